# A fictional manual, and customers' questions. Model-written and model-labelled.
manual: |
  # Pedalume: manual do ciclista

  ## Sobre o serviço

  A Pedalume aluga bicicletas elétricas compartilhadas em Porto das Garças desde março de 2021. A rede tem 86 estações e 940 bicicletas, montadas pela cooperativa Roda Serena. As retiradas funcionam das 5h às 23h30, mas a devolução pode ser feita a qualquer hora. A maior estação fica na Praça do Farol e tem 42 vagas. Durante alertas de tempestade da Defesa Civil, as retiradas são suspensas, e avisamos os clientes por notificação.

  ## Cadastro

  A idade mínima para usar o serviço é de 16 anos. Estrangeiros sem CPF podem se cadastrar com o passaporte. A análise dos documentos leva até 40 minutos.

  1. Baixe o aplicativo e toque em Quero pedalar.
  2. Informe seu celular e digite o código recebido.
  3. Fotografe um documento e cadastre a forma de pagamento.

  ## Planos e preços

  | Plano | Preço | Tempo incluído por viagem |
  |---|---|---|
  | Avulso | R$ 6,50 | 20 minutos |
  | Turista | R$ 27 por dia | 90 minutos |
  | Rotina | R$ 49 por mês | 45 minutos |
  | Fiel | R$ 420 por ano | 60 minutos |

  Cada minuto excedente custa R$ 0,35. Estudantes têm desconto de 40% no plano Rotina, mediante comprovante de matrícula renovado a cada semestre. Os assinantes podem fazer quantas viagens quiserem, desde que respeitem um intervalo de dez minutos entre elas. Os preços são revistos sempre em fevereiro.

  ## Pagamento

  Aceitamos Pix, cartão de crédito e cartão de débito. Na primeira viagem, bloqueamos uma caução de R$ 80, liberada em três dias úteis. Não aceitamos boleto porque a compensação é demorada. Para substituir o cartão:

  1. Abra a Carteira e escolha Adicionar cartão.
  2. Preencha os dados e marque o novo como principal.
  3. Deslize o antigo para a esquerda para removê-lo.

  ## Reserva

  A reserva é gratuita e segura a bicicleta por 12 minutos. Quem deixa três reservas vencerem no mesmo dia fica sem essa função até a manhã seguinte.

  1. Toque em uma estação no mapa.
  2. Compare a carga das bicicletas disponíveis.
  3. Selecione uma delas e confirme em Guardar para mim.

  ## Retirada

  Cada conta pode liberar até duas bicicletas ao mesmo tempo, e o titular responde por ambas. Antes de sair, teste os freios e ajuste o selim.

  1. Aponte a câmera para o código no guidão.
  2. Espere a luz da vaga ficar verde.
  3. Puxe a bicicleta para trás com firmeza.

  ## A bicicleta

  O modelo Garça 3 pesa 24 kg e suporta ciclistas de até 120 kg. A cesta dianteira leva no máximo 8 kg. O motor ajuda até 25 km/h, e uma carga completa rende cerca de 55 km. Quando a bateria cai abaixo de 10%, o motor desliga para preservar a energia dos faróis e da trava. A recarga acontece na própria estação. As luzes acendem sozinhas quando a roda começa a girar. Os pneus têm faixas refletivas, e a campainha fica junto à manopla esquerda. O painel mostra a carga restante e a duração da viagem.

  ## Regras de uso

  Recomendamos o uso de capacete em todos os trajetos. É proibido:

  - levar passageiros, inclusive crianças;
  - pedalar depois de consumir álcool;
  - circular na areia da praia, pois o sal corrói o motor;
  - emprestar a conta a outra pessoa.

  O descumprimento dessas regras suspende a conta por 30 dias. A área de circulação termina na Ponte dos Remadores; depois dela, o painel emite um aviso sonoro. Dê sempre preferência aos pedestres e use a ciclovia onde houver.

  ## Parada rápida

  Você pode estacionar fora de uma estação por até 25 minutos, sem encerrar a viagem. O tempo continua sendo cobrado normalmente.

  1. Passe o cabo de aço por um paraciclo.
  2. Encaixe o pino na trava traseira.
  3. Toque em Pausar e, ao voltar, em Retomar.

  ## Devolução

  A bicicleta pode ser entregue em qualquer estação. Se todas as vagas estiverem ocupadas, o aplicativo concede 15 minutos extras para chegar à próxima. O abandono na rua gera multa de R$ 150.

  1. Empurre a roda dianteira até o fundo da vaga.
  2. Aguarde dois bipes e a luz azul.
  3. Confira no aplicativo se a viagem terminou.

  ## Defeitos

  Viagens devolvidas por defeito nos primeiros quatro minutos não são cobradas. Toda a frota passa por revisão a cada seis semanas, na oficina do bairro Alto da Figueira. Para avisar sobre um problema:

  1. Prenda a bicicleta em uma vaga livre.
  2. Aperte o botão com desenho de chave inglesa.
  3. Indique no aplicativo a peça com problema.

  ## Acidentes e furto

  Todas as viagens têm cobertura da seguradora Âncora Clara, que reembolsa despesas médicas de até R$ 12.000. Em caso de furto, o cliente paga uma franquia de R$ 600, desde que comunique o fato em até 48 horas. Se a bicicleta for levada:

  1. Ligue para a central e peça o bloqueio remoto.
  2. Registre um boletim de ocorrência.
  3. Envie uma cópia pelo menu Segurança.

  ## Contestação de cobrança

  Você tem 60 dias para questionar um valor. A equipe responde em cinco dias úteis e, se o erro for nosso, devolve o dinheiro pelo mesmo meio de pagamento.

  1. Localize a viagem na aba Histórico.
  2. Toque em Não concordo com o valor.
  3. Descreva o ocorrido e anexe fotos, se tiver.

  ## Pontos Vaga-lume

  Quem leva uma bicicleta a uma estação vazia ganha 20 pontos. Com 300 pontos, é possível resgatar um mês do plano Rotina. Os pontos expiram após 18 meses e não podem ser transferidos. Aos domingos, a pontuação é dobrada. As estações que dão pontos aparecem no mapa com uma estrela amarela.

  ## Cancelamento

  O plano mensal pode ser cancelado sem custo. No plano Fiel, retemos 15% do saldo restante e devolvemos a diferença. O acesso continua até o fim do mês em curso.

  1. Entre em Perfil e abra Minha assinatura.
  2. Escolha a opção Encerrar renovação.
  3. Confirme com a sua senha.

  ## Atendimento

  A central atende pelo 0800 555 0173, todos os dias, das 6h à meia-noite. Objetos esquecidos nas cestas ficam guardados por 45 dias na loja da Rua dos Jasmins, 218. Para retirá-los, apresente um documento com foto.
facts:
  - ["Desde quando vocês operam na cidade?", "março de 2021"]
  - ["quantos pontos de retirada existem", "86"]
  - ["Em que horário dá para pegar uma bike?", "das 5h às 23h30"]
  - ["Meu filho quer ir de bike para a escola. Com quantos anos ele pode ter conta?", "16 anos"]
  - ["Sou argentina e não tenho CPF. Que documento eu uso?", "passaporte"]
  - ["quanto demora pra aprovarem meu cadastro", "até 40 minutos"]
  - ["Quanto sai a assinatura anual?", "R$ 420"]
  - ["No Turista, quanto pode durar cada corrida sem pagar a mais?", "90 minutos"]
  - ["se eu passar do tempo pago quanto por minuto", "R$ 0,35"]
  - ["Faço faculdade. De quanto é o abatimento para mim?", "40%"]
  - ["Quais são as formas de pagar?", "Pix, cartão de crédito e cartão de débito"]
  - ["Quando o depósito de garantia volta para mim?", "três dias úteis"]
  - ["por que não dá pra pagar com boleto", "a compensação é demorada"]
  - ["Por quanto tempo a bike reservada fica me esperando?", "12 minutos"]
  - ["Vou passear com a minha namorada. Quantas bikes consigo tirar com um só login?", "até duas"]
  - ["Qual é o limite de peso da pessoa?", "120 kg"]
  - ["quanto aguenta a cestinha", "8 kg"]
  - ["Qual é a autonomia da bateria?", "cerca de 55 km"]
  - ["Até que velocidade vai a assistência elétrica?", "25 km/h"]
  - ["Por que a assistência corta quando a carga está no fim?", "para preservar a energia dos faróis e da trava"]
  - ["Qual o motivo de não poder andar na praia?", "o sal corrói o motor"]
  - ["qual a punição se me pegarem com alguém na garupa", "suspende a conta por 30 dias"]
  - ["Quanto tempo posso deixar a bike parada enquanto vou ao mercado?", "até 25 minutos"]
  - ["Cheguei e a estação está lotada. Quanto tempo ganho para achar outra?", "15 minutos"]
  - ["Quanto pago se largar a bike na calçada e for embora?", "R$ 150"]
  - ["De quanto em quanto tempo vocês fazem manutenção?", "a cada seis semanas"]
  - ["qual empresa faz o seguro", "Âncora Clara"]
  - ["Se eu cair e for parar no hospital, até que valor vocês cobrem?", "R$ 12.000"]
  - ["Quanto fica por minha conta se furtarem a bike?", "R$ 600"]
  - ["Qual o prazo para reclamar de um débito errado?", "60 dias"]
  - ["quantos pontos preciso juntar pra ganhar uma mensalidade", "300"]
  - ["Qual é a validade da pontuação?", "18 meses"]
  - ["Quanto eu perco se desistir do anual no meio?", "15% do saldo restante"]
  - ["telefone do sac", "0800 555 0173"]
  - ["Deixei meu casaco na cesta ontem. Onde fica o achados e perdidos?", "Rua dos Jasmins, 218"]
steps:
  - ["Como faço para abrir uma conta?", "Baixe o aplicativo e toque em Quero pedalar"]
  - ["Meu cartão venceu. Como coloco outro?", "Abra a Carteira e escolha Adicionar cartão"]
  - ["como garanto uma bike antes de chegar na estação", "confirme em Guardar para mim"]
  - ["Como desbloqueio a bike para começar a andar?", "Aponte a câmera para o código no guidão"]
  - ["Como tranco a bike para entrar na padaria sem finalizar a corrida?", "Passe o cabo de aço por um paraciclo"]
  - ["como entrego a bike no fim do passeio", "Empurre a roda dianteira até o fundo"]
  - ["O pneu está furado. Como informo vocês?", "Aperte o botão com desenho de chave inglesa"]
  - ["Roubaram a bike que eu estava usando, como devo proceder?", "Ligue para a central e peça o bloqueio"]
  - ["Como peço estorno de uma corrida cobrada a mais?", "Toque em Não concordo com o valor"]
  - ["como faço pra sair do plano", "Escolha a opção Encerrar renovação"]
unanswerable:
  - "Como mudo o e-mail da minha conta?"
  - "como emito a nota fiscal das viagens"
  - "Como faço para sugerir uma estação no meu bairro?"
  - "Como conecto o aplicativo ao Strava?"
  - "Esqueci minha senha. Como crio outra?"
  - "como dou um plano de presente"
  - "Como coloco o aplicativo em inglês?"
  - "Quanto tempo a bateria leva para carregar por completo?"
  - "Quantas marchas tem a bicicleta?"
  - "qual o desconto para idosos"
  - "Tenho uma firma com 30 funcionários. Quanto custa o plano corporativo?"
  - "Qual é a altura mínima para pedalar?"
  - "posso entrar no metrô com a bike"
  - "Vocês têm triciclos adaptados?"
  - "Em quantas vezes dá para parcelar o plano Fiel?"
  - "Qual versão do Android o aplicativo exige?"
  - "Quem fundou a Pedalume?"
  - "quantos pontos ganho por indicar um amigo"
  - "Por quanto tempo vocês guardam os dados dos meus trajetos?"
  - "Tem suporte de celular no guidão?"
