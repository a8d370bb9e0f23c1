# Model-written and model-labelled: the help centre of Rodaí, a fictional city mobility app.
articles:
  - markdown: |
      # Cadastro: criando sua conta
      Baixe o aplicativo Rodaí e informe seu número de celular para começar.

      ## Passo 1
      Digite o código recebido por SMS e preencha nome, CPF e data de nascimento. É preciso ter pelo menos 18 anos. Cada CPF pode ter apenas uma conta.

      ## Passo 2
      Aceite os termos de uso e escolha uma forma de pagamento.

      ## Observações
      Estrangeiros sem CPF podem tocar em Sou visitante e usar o passaporte. Números de telefone internacionais são aceitos.
    asked: ["Como faço para me registrar e começar a usar?", "Estou tentando me inscrever e diz que meu CPF já está em uso.", "abrir conta", "Olá, minha amiga argentina vem passar uma semana aqui e não tem CPF nem chip brasileiro. Ela consegue se cadastrar mesmo assim?"]
    values: [["Qual a idade mínima para usar?", "18 anos"]]
  - markdown: |
      # Por que meu documento foi recusado?
      Antes da primeira viagem de patinete, pedimos uma selfie e uma foto do RG ou da CNH. As recusas mais comuns acontecem por reflexo, bordas cortadas ou uso de cópia. Tire o documento do plástico e fotografe sobre uma superfície escura. Na selfie, retire óculos e boné. Você tem 3 tentativas; depois disso, o caso segue para análise manual, que leva até 24 horas. Não é necessário ter habilitação.
    asked: ["Como tiro a foto do RG para ela ser aprovada?", "Minha selfie não passa na verificação de jeito nenhum.", "cnh reprovada", "Boa tarde, já mandei minha identidade três vezes e agora o aplicativo não deixa enviar de novo. O que acontece com a minha verificação?"]
    values: [["Quanto tempo leva a análise manual do documento?", "até 24 horas"]]
  - markdown: |
      # Problemas para entrar no aplicativo
      O acesso é feito por um código enviado ao seu celular, sem senha.

      ## O código não chega
      Confira o DDD e desative bloqueadores de mensagens. Aguarde um minuto e toque em Receber por ligação para ouvir o código.

      ## O código é inválido
      Cada código vale por 5 minutos e só o último enviado funciona. Depois de muitas tentativas, o acesso fica bloqueado por uma hora. Reinstalar o aplicativo não remove esse bloqueio.
    asked: ["Tem outro jeito de receber o código de login?", "Digito os números que chegaram e dá inválido.", "sms nao chega", "Oi, tentei entrar várias vezes seguidas e agora aparece uma mensagem de excesso de tentativas. Já apaguei e instalei o app e continua igual."]
    values: [["Por quanto tempo vale o código do SMS?", "5 minutos"]]
  - markdown: |
      # Como altero meu telefone ou e-mail?
      Em Perfil > Dados pessoais, toque no campo desejado e confirme o novo contato com o código que enviarmos. Saldo, assinatura e histórico são mantidos. Se você perdeu a linha antiga e está fora da conta, toque em Mudei de número na tela inicial e confirme pelo e-mail cadastrado. Por segurança, o telefone só pode ser trocado uma vez a cada 30 dias. O nome social pode ser incluído na mesma tela; o CPF não pode ser alterado.
    asked: ["Troquei de chip, como passo a conta para o número novo?", "Não tenho mais minha linha antiga e fiquei sem acesso.", "atualizar email", "Olá, gostaria que o aplicativo mostrasse meu nome social em vez do nome de registro. Onde consigo fazer essa alteração? Obrigada."]
    values: [["De quanto em quanto tempo posso trocar o número?", "30 dias"]]
  - markdown: |
      # Excluir a conta e baixar seus dados
      Acesse Perfil > Privacidade > Excluir conta. Não pode haver viagem em andamento nem valor em aberto. Você tem 15 dias para desistir: basta entrar novamente. Após esse prazo, apagamos seu perfil e seus trajetos, e mantemos apenas os registros fiscais exigidos por lei. Para receber uma cópia das suas informações, toque antes em Solicitar meus dados. Desinstalar o aplicativo não exclui a conta.
    asked: ["Como peço uma cópia de tudo o que vocês guardam sobre mim?", "Desinstalei o app, mas meu cadastro continua existindo.", "apagar meu cadastro", "Bom dia, pedi o encerramento do meu perfil anteontem e me arrependi, porque vou continuar morando na cidade. Ainda dá para voltar atrás?"]
    values: [["Qual o prazo para desistir da exclusão da conta?", "15 dias"]]
  - markdown: |
      # Bicicletas: retirada na estação
      O mapa mostra as estações e quantas bicicletas há em cada uma. As elétricas têm o símbolo de raio.

      ## Como retirar
      1. Confira pneus e freios.
      2. Toque em Escanear e leia o QR code do guidão.
      3. Quando a luz piscar, puxe a bicicleta em até 20 segundos.

      ## Ajuste do selim
      Abra a alavanca sob o banco, deixe-o na altura do quadril e feche com firmeza. Se a bicicleta estiver presa na doca, levante um pouco a roda traseira ao puxar.
    asked: ["Como pego uma bike pela primeira vez?", "A luz pisca, mas a bicicleta não sai da doca quando puxo.", "subir o banco da bike", "Oi, moro numa ladeira e só consigo subir com as elétricas. Tem como saber pelo mapa se há alguma antes de ir até a estação?"]
    values: [["Quanto tempo tenho para puxar a bike depois de liberar?", "20 segundos"]]
  - markdown: |
      # Bicicletas: devolução e estação lotada
      Você pode devolver em qualquer estação, mesmo que não seja a da retirada.

      ## Devolver
      Empurre a roda dianteira na doca até ouvir um bipe e ver a luz verde. Luz vermelha indica que a trava não fechou: tente outra doca. Nunca deixe a bicicleta presa a postes.

      ## E se não houver vaga?
      Perto da estação, toque em Estação cheia. Você ganha 12 minutos sem custo para chegar a outra, e o mapa indica as vagas mais próximas.
    asked: ["Posso deixar a bike numa estação diferente da que peguei?", "Cheguei e todas as docas estão ocupadas.", "luz vermelha ao encaixar bike", "Olá, é minha primeira semana usando as bicicletas e fico insegura na hora de entregar. Como tenho certeza de que ela ficou bem travada?"]
    values: [["Quantos minutos extras ganho se a estação estiver cheia?", "12 minutos"]]
  - markdown: |
      # Como ando de patinete?
      Leia o QR code e recolha o apoio lateral. Coloque um pé na base, dê dois impulsos com o outro e só então pressione o acelerador, à direita: o motor não liga com o patinete parado. Para frear, aperte as duas manetes e leve o peso para trás. A velocidade máxima é de 20 km/h. Na primeira viagem, o Modo Iniciante reduz a aceleração; você pode desligá-lo na tela da viagem. O farol acende sozinho.
    asked: ["Nunca usei patinete, como acelero e freio?", "Desbloqueei, aperto o acelerador e ele não sai do lugar.", "tirar modo iniciante", "Boa noite, vou voltar do trabalho de patinete depois de escurecer e não achei nenhum botão para a luz da frente. Como ela funciona?"]
    values: [["A quanto chega o patinete?", "20 km/h"]]
  - markdown: |
      # Patinetes: onde estacionar
      Os patinetes devem ficar nos pontos marcados com P no mapa.

      ## Ao chegar
      1. Deixe o veículo em pé, sobre o apoio.
      2. Mantenha livres rampas, garagens e o piso tátil.
      3. Toque em Finalizar e fotografe o patinete inteiro. À noite, use o flash.

      ## Estacionamento irregular
      Na primeira ocorrência enviamos uma advertência. Nas seguintes, cobramos R$ 25. É proibido guardar o patinete dentro de prédios ou condomínios.
    asked: ["Posso largar o patinete em qualquer calçada?", "Recebi uma advertência por estacionar mal e não entendi a regra.", "pra que a foto no final", "Olá, uso o patinete toda manhã e queria saber se posso deixá-lo na garagem do meu condomínio durante a noite. Tem algum problema?"]
    values: [["Qual o valor da multa por estacionar errado?", "R$ 25"]]
  - markdown: |
      # O veículo não desbloqueia
      Veja a mensagem exibida depois da leitura do código.

      ## Causas comuns
      | Mensagem | O que fazer |
      |---|---|
      | Código ilegível | Digite os 6 dígitos impressos abaixo do QR code |
      | Muito longe | Ative a localização precisa |
      | Sem comunicação | Ligue o Bluetooth e aproxime o celular |
      | Em manutenção | Escolha outro veículo |

      ## Observações
      Se a câmera não abrir, conceda a permissão nos ajustes do celular. Tentativas que falham não geram cobrança.
    asked: ["O QR está riscado, tem outra forma de liberar?", "Estou do lado do patinete e o app diz que estou longe.", "camera nao abre pra escanear", "Bom dia, tentei liberar três veículos hoje cedo e em todos apareceu sem comunicação. O que devo fazer da próxima vez? Vou pagar por essas tentativas?"]
    values: []
  - markdown: |
      # Não consigo encerrar a viagem
      Se o cronômetro continua correndo depois que você parou, siga as orientações abaixo antes de se afastar.

      ## O aplicativo travou
      Feche o aplicativo e abra de novo. Troque o Wi-Fi pelos dados móveis e toque outra vez em Finalizar. Entre prédios altos, o GPS pode levar alguns instantes para se ajustar.

      ## O celular descarregou
      Entre na sua conta em outro aparelho ou ligue para 0800 555 0142 e informe o código do veículo. Um atendente encerra a viagem remotamente, a qualquer hora.

      ## Já fui embora
      Abra a viagem ativa e toque em Já devolvi. Consultamos os sensores e consideramos o horário em que o veículo parou de se mover. Patinetes sem movimento e fora do modo de pausa têm a viagem encerrada automaticamente após 25 minutos.
    asked: ["Como finalizo a corrida se meu celular morreu?", "Já parei faz tempo e o relógio continua contando.", "botao finalizar travado", "Oi, cheguei em casa e percebi que a viagem ainda aparece ativa, mas o veículo ficou lá no centro. Não tenho como voltar agora. Podem parar a contagem?"]
    values: [["Qual o telefone para encerrarem a viagem por mim?", "0800 555 0142"]]
  - markdown: |
      # Posso reservar um veículo?
      Sim. Toque em um patinete ou em uma bicicleta elétrica no mapa e escolha Reservar. O veículo fica separado por 10 minutos, sem custo, e some do mapa dos outros usuários. Ao chegar perto, use Tocar campainha para localizá-lo. Se você não aparecer, a reserva expira sozinha. Após três reservas perdidas no mesmo dia, a função fica indisponível até o dia seguinte. Não é possível agendar para outro horário.
    asked: ["Dá para segurar um patinete enquanto caminho até ele?", "O botão de reserva sumiu depois que deixei algumas vencerem.", "reservei e nao acho o patinete", "Olá, tenho uma entrevista amanhã às oito e queria deixar uma bike elétrica garantida desde hoje à noite. Vocês fazem agendamento?"]
    values: [["Quanto tempo dura a reserva?", "10 minutos"]]
  - markdown: |
      # Pausar durante o trajeto
      Precisa entrar em uma loja? Toque em Pausar para travar o patinete sem liberá-lo para outras pessoas. A pausa custa R$ 0,30 por minuto e pode durar até 40 minutos; depois disso, a viagem termina. Para seguir, toque em Retomar, sem pagar outro desbloqueio. Nas bicicletas, passe o cabo da cesta por um paraciclo antes de pausar. Durante a parada, o veículo continua sob sua responsabilidade.
    asked: ["Posso dar uma parada no mercado sem perder o patinete?", "Deixei em pausa para almoçar e quando voltei a corrida tinha acabado.", "travar rapidinho e continuar", "Oi, no caminho de casa sempre passo na farmácia de bicicleta e não há estação por perto. Como deixo a bike segura por alguns minutos?"]
    values: [["Quanto custa o minuto parado?", "R$ 0,30"], ["Qual a duração máxima de uma pausa?", "40 minutos"]]
  - markdown: |
      # O que significam as cores do mapa?
      As cores mostram onde e como você pode circular.

      ## Zonas
      | Cor | Regra |
      |---|---|
      | Sem cor | Circulação normal |
      | Amarela | Velocidade limitada a 8 km/h |
      | Vermelha | O motor desliga |
      | Cinza | Fora da área de operação |

      ## Saí da área
      O veículo apita e perde a tração aos poucos. Empurre-o de volta para que o motor volte a funcionar. Em dias de evento, podem surgir zonas temporárias.
    asked: ["Por que o patinete fica lento quando entro no parque?", "Começou a apitar e o motor cortou depois que cruzei a ponte.", "area amarela é oq", "Boa tarde, faço o mesmo caminho todo dia e hoje apareceu uma mancha vermelha em volta do estádio que não existia. Isso é permanente?"]
    values: [["Qual o limite de velocidade na zona amarela?", "8 km/h"]]
  - markdown: |
      # Viagens em grupo
      Você pode liberar até 4 veículos com uma única conta.

      ## Como funciona
      1. Inicie a sua viagem e toque em Adicionar convidado.
      2. Peça ao convidado que aceite os termos na sua tela.
      3. Escaneie o veículo dele.

      ## Cobrança
      Todas as viagens são cobradas de você, pela tarifa avulsa para os convidados. Cada uma pode ser finalizada separadamente. Os convidados precisam ser maiores de idade e não precisam instalar o aplicativo.
    asked: ["Consigo liberar uma bike para minha namorada pelo meu celular?", "Meu amigo quer parar antes e não sei encerrar só o veículo dele.", "2 patinetes mesma conta", "Olá, meus pais vêm me visitar e não têm o aplicativo. Queria passear com eles no domingo e pagar tudo junto. Como funciona?"]
    values: [["Quantos veículos libero ao mesmo tempo?", "4"]]
  - markdown: |
      # Tarifas avulsas
      Sem assinatura, você paga uma taxa de desbloqueio mais o tempo de uso.

      ## Valores
      | Veículo | Desbloqueio | Minuto |
      |---|---|---|
      | Bicicleta comum | R$ 1,50 | R$ 0,22 |
      | Bicicleta elétrica | R$ 2,50 | R$ 0,48 |
      | Patinete | R$ 3,20 | R$ 0,79 |

      ## Como calculamos
      A distância não influencia o preço. Frações de minuto são arredondadas para cima, e o tempo no semáforo conta normalmente. Não há tarifa dinâmica em horários de pico ou feriados.
    asked: ["Vocês cobram por tempo ou por quilômetro?", "Não entendo por que 7 minutos e 10 segundos viraram 8 minutos.", "fica mais caro no pico?", "Bom dia, pretendo usar só de vez em quando, sem plano nenhum. Podem me explicar como é formado o preço de uma corrida?"]
    values: [["Quanto é o minuto do patinete?", "R$ 0,79"], ["Qual a taxa para desbloquear a bike elétrica?", "R$ 2,50"]]
  - markdown: |
      # Assinatura: Rodaí Todo Dia
      O plano custa R$ 42,90 por mês e inclui viagens de bicicleta comum de até 45 minutos cada. O tempo excedente é cobrado à parte. Entre duas viagens incluídas, é preciso aguardar quinze minutos. Em patinetes e bicicletas elétricas, o desbloqueio é gratuito, mas os minutos continuam sendo pagos. Para assinar, abra Carteira > Planos. O benefício é pessoal, começa na hora e é renovado todos os meses.
    asked: ["O que está incluído no plano mensal?", "Sou assinante e mesmo assim paguei os minutos do patinete.", "quero assinar o mensal", "Olá, tenho o plano e queria saber se posso devolver a bicicleta e pegar outra logo em seguida para continuar pedalando sem pagar a mais."]
    values: [["Qual o preço da mensalidade?", "R$ 42,90"], ["Quanto tempo posso pedalar por viagem no plano?", "45 minutos"]]
  - markdown: |
      # Como cancelo minha assinatura?
      Abra Carteira > Planos > Gerenciar e toque em Cancelar renovação. Não há multa, e os benefícios continuam até o fim do mês já pago. Se você assinou há menos de 7 dias e não fez nenhuma viagem, devolvemos o valor integral. Vai sair de férias? Na mesma tela, a opção Congelar suspende o plano e as cobranças por até 2 meses, uma vez por ano.
    asked: ["Pago multa se sair do plano?", "Não acho onde desligar a renovação automática.", "parar mensalidade", "Oi, vou passar seis semanas fora do país e não queria pagar o plano nesse período, mas pretendo voltar a usar depois. Existe alguma opção?"]
    values: [["Por quanto tempo posso congelar o plano?", "até 2 meses"]]
  - markdown: |
      # Quem tem direito à tarifa social?
      Estudantes e pessoas inscritas no CadÚnico têm 60% de desconto na assinatura mensal.

      ## Como solicitar
      Em Perfil > Benefícios, envie a declaração de matrícula ou o comprovante do CadÚnico em seu nome. Boletos da faculdade não são aceitos.

      ## Renovação
      O benefício vale por 6 meses. Avisamos antes do vencimento para você enviar um comprovante atualizado; sem ele, volta a valer o preço cheio. O desconto não se aplica a viagens avulsas.
    asked: ["Universitário paga menos?", "Mandei o boleto da faculdade e negaram meu desconto.", "desconto cadunico", "Boa tarde, eu pagava o valor de estudante e neste mês a mensalidade veio cheia. Continuo matriculada. O que preciso fazer para recuperar o benefício?"]
    values: [["De quanto é o desconto de estudante?", "60%"]]
  - markdown: |
      # Perguntas frequentes sobre pagamento
      ## Quais cartões são aceitos?
      Aceitamos crédito Visa, Mastercard e Elo. Cadastre em Carteira > Cartões.

      ## Posso usar Pix?
      Sim, para colocar saldo na carteira. A recarga mínima é de R$ 15 e o saldo é usado antes do cartão.

      ## Como troco o cartão principal?
      Toque no cartão desejado e escolha Tornar principal. Não é possível remover cartões durante uma viagem.

      ## O saldo expira?
      Não. O dinheiro das recargas fica disponível por tempo indeterminado e pode ser resgatado para uma conta de mesma titularidade.

      ## Posso pagar em dinheiro?
      Não. As estações não recebem notas nem moedas, e nossas equipes de rua não fazem recargas.
    asked: ["Não tenho cartão de crédito, consigo usar mesmo assim?", "Estou com dificuldade para mudar o cartão em que vocês cobram.", "aceita pix", "Olá, coloquei cinquenta reais na carteira e acabei usando só uma parte. Esse dinheiro vence? Consigo mandar o que sobrou para o meu banco?"]
    values: [["Qual o valor mínimo de recarga?", "R$ 15"]]
  - markdown: |
      # Por que há um valor reservado no meu cartão?
      Ao iniciar uma viagem, fazemos uma pré-autorização de R$ 18 para confirmar que o cartão está ativo. Ela não é uma cobrança. Quando a viagem termina, cobramos o preço real e liberamos a reserva, por isso dois lançamentos podem aparecer ao mesmo tempo. A maioria dos bancos devolve o limite no mesmo dia, mas alguns levam até 7 dias úteis. Quem paga com saldo da carteira não tem pré-autorização.
    asked: ["Por que o banco me notificou de 18 reais assim que comecei a andar?", "Fiz uma corrida só e aparecem dois lançamentos, um deles pendente.", "caução no cartao", "Bom dia, meu limite é baixo e toda vez que desbloqueio um veículo uma parte fica presa. Existe alguma maneira de evitar essa retenção?"]
    values: [["De quanto é a pré-autorização?", "R$ 18"]]
  - markdown: |
      # Contestar o valor de uma viagem
      Se o preço de uma viagem concluída parece errado, peça uma revisão em até 20 dias.

      ## Como pedir
      1. Abra Histórico e escolha a viagem.
      2. Toque em Revisar cobrança.
      3. Explique o ocorrido e anexe imagens, se tiver.

      ## Resultado
      Respondemos em 3 dias úteis. Se o pedido for aprovado, você escolhe entre crédito imediato na carteira e estorno no cartão, que pode aparecer só na fatura seguinte. Um pedido negado pode ser reaberto uma vez, com novas informações.
    asked: ["Como peço reembolso de uma corrida cobrada errado?", "Andei dez minutos ontem e me cobraram quase uma hora.", "quero estorno", "Prezados, minha solicitação de revisão foi negada, mas agora encontrei um print que comprova o horário em que parei. Posso recorrer da decisão?"]
    values: [["Qual o prazo para reclamar de uma cobrança?", "20 dias"]]
  - markdown: |
      # Pagamento recusado e débito em aberto
      Quando o banco recusa a cobrança de uma viagem, novos desbloqueios ficam suspensos até a quitação. Abra Carteira > Pendências e toque em Pagar agora, usando outro cartão ou um código Pix. A conta é liberada assim que o pagamento é confirmado. Não cobramos juros. Cartões virtuais de uso único costumam causar recusas, pois o código de segurança muda. Também repetimos a cobrança automaticamente a cada 48 horas.
    asked: ["Como quito a corrida que ficou devendo?", "Minha conta está suspensa por pendência financeira.", "cartao virtual recusado", "Olá, meu cartão estava sem limite na semana passada e uma viagem ficou sem pagar. Só recebo na sexta. A dívida vai aumentar até lá?"]
    values: [["De quanto em quanto tempo tentam cobrar de novo?", "48 horas"]]
  - markdown: |
      # Onde encontro os recibos?
      Em Histórico, escolha a viagem e toque em Recibo para baixar um PDF com data, trajeto e valor. Para prestar contas no trabalho, use Exportar período e receba uma planilha com todas as viagens selecionadas. A nota fiscal é emitida uma vez por mês, até o dia 10, e reúne os gastos do mês anterior. Se ela precisar sair com CNPJ, preencha Perfil > Dados fiscais antes do fechamento do mês.
    asked: ["Como consigo um comprovante de uma corrida?", "A nota fiscal veio no meu CPF e eu precisava do CNPJ.", "nf do mes", "Boa tarde, minha empresa reembolsa deslocamentos e pediu uma relação de todas as viagens de março com os valores. Tem como baixar tudo de uma vez?"]
    values: [["Até que dia sai a nota fiscal?", "dia 10"]]
  - markdown: |
      # Cupons e indicação de amigos
      Créditos promocionais são descontados automaticamente da próxima viagem.

      ## Usar um cupom
      Digite o código em Carteira > Promoções antes de desbloquear. Ele não vale para viagens passadas nem para assinaturas, e só um cupom é usado por vez.

      ## Indicar alguém
      Compartilhe seu link em Perfil > Indique. Você recebe R$ 8 quando a pessoa concluir a primeira viagem paga. Os créditos promocionais expiram em 60 dias e não podem ser sacados.
    asked: ["Onde coloco um código promocional?", "Minha irmã se cadastrou pelo meu link e não ganhei nada.", "cupom nao pegou", "Oi, ganhei um voucher num evento mas só lembrei dele depois de terminar a corrida. Dá para aplicar o desconto nessa viagem que já fiz?"]
    values: [["Quanto ganho por amigo indicado?", "R$ 8"]]
  - markdown: |
      # Informar um defeito no veículo
      Se notar freio fraco, pneu furado ou guidão solto, pare de usar o veículo. No aplicativo, toque no ícone de ferramenta, leia o código e marque a peça com problema. Nas estações, você também pode apertar o botão vermelho da doca logo após devolver. O veículo fica bloqueado até a vistoria. Viagens encerradas por defeito nos primeiros 3 minutos não são cobradas. Não tente fazer o conserto por conta própria.
    asked: ["Como aviso que uma bike está quebrada?", "Peguei um patinete e o freio quase não funciona.", "pneu furado", "Olá, a corrente soltou logo que saí e devolvi a bicicleta um minuto depois. Queria evitar que outra pessoa a pegue e saber se pago por essa viagem."]
    values: [["Até quantos minutos a viagem com defeito sai de graça?", "3 minutos"]]
  - markdown: |
      # Sofri um acidente. O que faço?
      Sua segurança vem primeiro. Saia da via, se puder, e ligue para o SAMU, no 192, caso alguém esteja ferido.

      ## No local
      Fotografe o veículo, a rua e os danos. Se houver outras pessoas envolvidas, anote nomes, telefones e placas. Não assine acordos nem volte a usar o veículo, mesmo que ele pareça intacto. Nossa equipe fará o recolhimento.

      ## Avise a Rodaí
      Toque no escudo na tela da viagem e escolha Acidente. A cobrança é interrompida nesse momento. Se você não puder usar o celular, um familiar pode fazer o registro depois, informando seu CPF.

      ## Seguro
      Toda viagem inclui um seguro de acidentes pessoais, que reembolsa despesas médicas e odontológicas até R$ 6.000. Danos causados a terceiros também são analisados pela seguradora. Objetos pessoais, como celular e óculos, não são cobertos.

      ## Documentos
      1. Boletim de ocorrência.
      2. Relatório do atendimento médico.
      3. Notas fiscais de consultas, exames e remédios.

      Envie tudo em até 90 dias pelo link que mandamos após o registro. A seguradora entra em contato por e-mail se faltar alguma coisa.
    asked: ["Vocês pagam o hospital se eu me machucar andando?", "Bati o patinete num carro e não sei como agir.", "cai da bike e me machuquei", "Boa tarde, levei um tombo na semana passada e gastei com raio-x e remédios. Quais papéis preciso juntar para pedir o ressarcimento?"]
    values: [["Qual o teto do seguro para despesas médicas?", "R$ 6.000"]]
  - markdown: |
      # Roubo ou furto durante a viagem
      Nunca reaja nem tente recuperar o veículo sozinho.

      ## O que fazer
      1. Vá para um local seguro e ligue para a polícia.
      2. No aplicativo, toque no escudo e escolha Veículo roubado.
      3. Envie o boletim de ocorrência em até 72 horas. A versão eletrônica é aceita.

      ## Vou pagar pelo veículo?
      Com o boletim entregue no prazo, não. Sem ele, ou se o veículo foi deixado destravado, cobramos uma taxa de reposição de R$ 950.
    asked: ["Tenho que pagar se levarem a bicicleta enquanto está comigo?", "Fui assaltado e levaram o patinete.", "roubaram a bike", "Olá, furtaram a bicicleta que eu estava usando hoje de manhã. Não consigo ir à delegacia; o boletim feito pela internet serve para vocês?"]
    values: [["Qual a taxa de reposição de um veículo furtado?", "R$ 950"], ["Qual o prazo para mandar o BO do roubo?", "72 horas"]]
  - markdown: |
      # Perguntas frequentes sobre regras de circulação
      ## Preciso usar capacete?
      Recomendamos em todas as viagens. Os veículos não vêm com capacete, então leve o seu.

      ## Posso levar alguém na garupa?
      Não. Cada veículo leva uma única pessoa, com peso total de até 120 kg. Crianças no colo também são proibidas.

      ## Posso andar na calçada?
      Use ciclovias e ciclofaixas. Onde elas não existirem, siga pela direita da rua, no sentido dos carros. Na calçada, desça e empurre.

      ## Posso usar depois de beber?
      Não. De madrugada, o aplicativo pode pedir um teste de reflexo antes de liberar a viagem.

      ## Posso levar compras ou animais?
      A cesta da bicicleta suporta 7 kg. Animais não são permitidos, e sacolas não devem ser penduradas no guidão.
    asked: ["Duas pessoas podem ir no mesmo patinete?", "Não tem ciclovia no meu caminho e não sei por onde devo andar.", "capacete é obrigatorio?", "Oi, tenho um cachorro bem pequeno e queria levá-lo na cestinha até o parque no fim de semana. Isso é permitido?"]
    values: [["Qual o peso máximo que o patinete aguenta?", "120 kg"], ["Quantos quilos posso pôr na cesta?", "7 kg"]]
  - markdown: |
      # Achados e perdidos
      Esqueceu algo na cesta ou no suporte de celular? Abra a viagem em Histórico, toque em Esqueci um objeto e descreva o item. Nossa equipe verifica o veículo na próxima ronda. Os objetos encontrados ficam guardados por 45 dias na Oficina Central e são entregues mediante documento com foto. Outra pessoa pode retirar com uma autorização assinada. Se você encontrou algo de outro usuário, avise pelo chat e informe o código do veículo.
    asked: ["Como recupero uma coisa que deixei na bicicleta?", "Minha mochila ficou na cestinha e a bike já não está na estação.", "achei uma carteira na bike", "Bom dia, vocês avisaram que localizaram minhas chaves, mas estou viajando. Meu irmão pode buscá-las no meu lugar?"]
    values: [["Por quanto tempo guardam objetos esquecidos?", "45 dias"]]
unanswerable:
  - "Vocês alugam carros ou motos?"
  - "Como me candidato para trabalhar na manutenção?"
  - "Quando o serviço chega a Manaus?"
  - "da pra comprar passagem de metro no app?"
  - "Quero anunciar minha marca nas bicicletas."
  - "Olá, sou síndico e gostaria de pedir a instalação de uma estação na nossa rua. Como faço?"
  - "Vocês vendem patinetes usados?"
  - "O aplicativo sincroniza com o Strava?"
  - "Existe triciclo adaptado para pessoas com deficiência?"
  - "Como mudo o idioma do app para inglês?"
  - "Quanto CO2 eu já economizei?"
  - "Tem aplicativo para relógio?"
  - "Posso liberar a bike com o Bilhete Único?"
  - "Qual a autonomia da bateria do patinete?"
  - "Existe plano anual?"
  - "Idoso tem gratuidade?"
  - "Posso pagar com vale-transporte da empresa?"
  - "Como transfiro saldo para a conta de um amigo?"
  - "pode andar de patinete na chuva?"
  - "Posso entrar no ônibus com a bicicleta de vocês?"
  - "Boa tarde, minha assinatura vale também quando eu estiver em outra cidade?"
  - "Como compartilho meu trajeto em tempo real com a minha mãe?"
  - "Posso usar as bikes para fazer entregas de aplicativo?"
  - "Como paro de receber notificações de promoção?"
  - "Dá para carregar o celular na bike elétrica?"
