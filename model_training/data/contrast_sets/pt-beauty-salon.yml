# Model-written and model-labelled: Salão Flor de Caju, a fictional beauty salon.
- entries:
  - question: "Quanto custa o corte feminino?"
    answer: "Custa R$ 90."
    asked: ["Qual o preço do corte de cabelo para mulher?", "Minha esposa quer cortar o cabelo, sai por quanto?", "corte fem qnt ta"]
  - question: "Quanto custa o corte masculino?"
    answer: "Custa R$ 50."
    asked: ["Qual o valor do corte para homem?", "Meu marido vai pagar quanto para cortar o cabelo?", "corte masc sem barba qnt é"]
  unanswerable: ["Não gostei do corte, quero meu dinheiro", "Quanto vocês pagam pelo cabelo cortado?", "Quanto custa o penteado feminino?", "Qual o preço do corte na barbearia da esquina?", "Quanto custa o corte para bebê?"]
- entries:
  - question: "Quanto custa colocar unhas de gel?"
    answer: "Custa R$ 160."
    asked: ["Qual o preço da aplicação de unha em gel?", "Quero fazer alongamento de gel, pago quanto?", "por unha d gel qnt fica"]
  - question: "Quanto custa remover unhas de gel?"
    answer: "Custa R$ 40."
    asked: ["Qual o valor da retirada do gel das unhas?", "Cansei do alongamento de gel, tirar sai por quanto?", "nao qro mais o gel, qnt p tirar"]
  unanswerable: ["Minha unha de gel não durou nada", "Quanto custa a manutenção das unhas de gel?", "Quanto custa remover extensão de cílios?", "Qual o preço do kit de gel na Shopee?", "Quanto custa colocar unhas de fibra?"]
- entries:
  - question: "Como marco um horário?"
    answer: "Escolha serviço e data no app."
    asked: ["Onde faço o agendamento?", "Quero reservar uma vaga com a cabeleireira", "como agenda c a rita"]
  - question: "Como desmarco um horário?"
    answer: "Toque em Agenda > Cancelar."
    asked: ["Onde cancelo meu agendamento?", "Tive um imprevisto, podem liberar minha vaga", "nao vou as 15h cancela pfv"]
  unanswerable: ["Não desmarquei, por que meu horário sumiu?", "Como recupero um horário que cancelei?", "Como cancelo a compra de um xampu?", "Onde desmarco meu dentista?", "da p fechar o salao p 15 madrinhas?"]
- entries:
  - question: "Quanto tempo leva para fazer a progressiva?"
    answer: "Cerca de três horas."
    asked: ["Fico quantas horas no salão para a progressiva?", "A aplicação da progressiva é demorada?", "progressiva faz em 2h?"]
  - question: "Quanto tempo dura o efeito da progressiva?"
    answer: "Cerca de três meses."
    asked: ["Por quantos meses o cabelo fica liso com progressiva?", "O resultado da progressiva se mantém até quando?", "progressiva segura qts meses"]
  unanswerable: ["A progressiva não alisou, vocês refazem?", "Como reverto a progressiva?", "Quanto tempo dura o efeito da tintura?", "Quanto tempo dura uma cristalização de carro?", "pode fazer 2 progressivas no msm mes?"]
- entries:
  - question: "O que inclui o pacote Noiva?"
    answer: "Penteado e maquiagem."
    asked: ["Quais serviços vêm no Noiva básico?", "Fechando o pacote Noiva simples, tenho direito a quê?", "noiva sem ser o premium vem oq"]
  - question: "O que inclui o pacote Noiva Premium?"
    answer: "Penteado, maquiagem, massagem e prévia."
    asked: ["O que está contemplado no Noiva Premium?", "Quais serviços recebo na versão Premium para noivas?", "noiva premium tem oq, caso dia 8"]
  unanswerable: ["Não vou mais casar, devolvem o sinal?", "Como troco o Noiva Premium pelo mais barato?", "O que inclui o pacote Debutante?", "O que vem no pacote de noiva do Jacques Janine?", "O que inclui o pacote Noiva Express?"]
- entries:
  - question: "Vocês abrem na segunda-feira?"
    answer: "Não, fechamos às segundas."
    asked: ["O salão funciona às segundas?", "Minha folga é segunda, tem atendimento?", "segunda ta aberto?"]
  - question: "Vocês abrem no domingo?"
    answer: "Sim, das 9h às 14h."
    asked: ["Há expediente aos domingos?", "Só consigo ir no domingo, o salão atende?", "domingo abre? sabado nao da"]
  unanswerable: ["Não me mandem mensagem no domingo", "Posso alugar o salão para dar um curso?", "A loja online entrega no domingo?", "A farmácia ao lado funciona às segundas?", "Vocês abrem na terça-feira?"]
- entries:
  - question: "Grávida pode fazer luzes?"
    answer: "Só com autorização médica."
    asked: ["Vocês fazem mechas em gestante?", "Estou esperando bebê, posso clarear com luzes?", "gravida d 5 meses faz luzes ai?"]
  - question: "Menor de idade pode fazer luzes?"
    answer: "Só com o responsável presente."
    asked: ["Vocês fazem mechas em adolescente?", "Minha filha tem 15 anos e quer luzes, é permitido?", "tenho 16 posso faze luzes"]
  unanswerable: ["Minhas luzes não ficaram no tom combinado", "Como escureço o cabelo depois das luzes?", "Grávida pode fazer drenagem?", "Menor de idade pode fazer tatuagem no estúdio vizinho?", "com 80 anos pode fazer luzes?"]
- entries:
  - question: "Vocês fazem depilação com cera?"
    answer: "Sim, quente e fria."
    asked: ["O salão oferece depilação a cera?", "Queria tirar os pelos da perna com cera aí", "tem cera p axila?"]
  - question: "Vocês fazem depilação a laser?"
    answer: "Não trabalhamos com laser."
    asked: ["Há remoção de pelos a laser no salão?", "Procuro sessões de laser para os pelos", "nao cera, laser vcs tem"]
  unanswerable: ["Quem não pode se depilar com cera?", "Vocês compram aparelho de laser usado?", "Vocês fazem limpeza de pele?", "A Espaçolaser também depila com cera?", "Vocês fazem depilação com linha?"]
- entries:
  - question: "Vou chegar atrasada, o que acontece?"
    answer: "A tolerância é de 15 minutos."
    asked: ["Qual a tolerância para atraso da cliente?", "Estou presa no trânsito, vocês me esperam?", "vou atrasar 10 min td bem?"]
  - question: "Faltei sem avisar, o que acontece?"
    answer: "O sinal não é devolvido."
    asked: ["Existe penalidade por não comparecer?", "Esqueci do horário e não apareci, perco o sinal?", "dei bolo ontem, tem multa?"]
  unanswerable: ["Não faltei, por que consta ausência?", "Vou chegar adiantada, o que acontece?", "A manicure atrasou, ganho desconto?", "Qual a tolerância de atraso no Enem?", "pode remarcar pela 4a vez?"]
- entries:
  - question: "Como assino o Clube da Escova?"
    answer: "Toque em Clube > Assinar no app."
    asked: ["Quero entrar no plano mensal de escovas", "Onde faço a adesão ao Clube da Escova?", "como vira socia do clube d escova"]
  - question: "Como cancelo o Clube da Escova?"
    answer: "Toque em Clube > Encerrar no app."
    asked: ["Quero sair do plano mensal de escovas", "Onde encerro a assinatura do Clube da Escova?", "nao qro mais o clube d escova"]
  unanswerable: ["Por que minha adesão ao clube não foi aprovada?", "Como transfiro o Clube da Escova para minha irmã?", "Como assino o Clube da Unha?", "Onde encerro minha assinatura da Glambox?", "o clube cobre 8 escovas por mes?"]
- entries:
  - question: "Posso levar meu próprio esmalte?"
    answer: "Sim, pode."
    asked: ["A manicure usa o esmalte da cliente?", "Queria pintar as unhas com um vidrinho que tenho em casa", "posso leva meu esmalte da risque"]
  - question: "Posso levar minha própria tinta de cabelo?"
    answer: "Sim, cobramos só a aplicação."
    asked: ["Vocês aplicam coloração comprada pela cliente?", "Já tenho a tintura, dá para usar a minha?", "levo minha tinta 7.1 vcs passa?"]
  unanswerable: ["Não devolveram o esmalte que levei", "Posso levar o esmalte do salão para casa?", "Posso levar meu próprio alicate?", "Posso levar esmalte no avião?", "2 tubos d tinta bastam p cabelo longo?"]
- entries:
  - question: "Quanto custa a extensão de cílios?"
    answer: "Custa R$ 150."
    asked: ["Qual o valor para alongar os cílios?", "Quero colocar cílios fio a fio, gasto quanto?", "extensao cilios preço"]
  - question: "Como cuido da extensão de cílios?"
    answer: "Evite óleo e escove diariamente."
    asked: ["Quais os cuidados após alongar os cílios?", "O que faço em casa para conservar os cílios aplicados?", "nunca usei, como cuida dos cilios"]
  unanswerable: ["Por que não aceitaram aplicar cílios em mim?", "Quanto custa retirar a extensão de cílios?", "Como cuido do mega hair?", "Quanto custa uma extensão elétrica?", "tem cilios d 14mm?"]
- entries:
  - question: "Meu esmalte descascou, o que faço?"
    answer: "Refazemos grátis em até três dias."
    asked: ["A esmaltação lascou logo depois de feita", "Fiz as unhas ontem e a cor já está soltando", "esmalte saiu em 1 dia e agr"]
  - question: "Minha tintura desbotou, o que faço?"
    answer: "Retocamos grátis em até sete dias."
    asked: ["A coloração do cabelo perdeu a cor muito rápido", "Pintei o cabelo aí e o tom já foi embora", "ruivo desboto em 2 lavadas"]
  unanswerable: ["O esmalte não sai nem com acetona", "Minha tintura ficou escura demais, o que faço?", "Minha henna de sobrancelha desbotou, o que faço?", "A pintura da parede descascou", "tem 5 tons d ruivo p escolher?"]
- entries:
  - question: "Como compro um vale-presente?"
    answer: "Peça na recepção."
    asked: ["Quero presentear minha mãe com um voucher do salão", "Onde adquiro o cartão-presente?", "qro da um vale d 200, como compra"]
  - question: "Como uso um vale-presente?"
    answer: "Mostre o código ao pagar."
    asked: ["Ganhei um voucher do salão, como resgato?", "O que faço para pagar com o cartão-presente?", "tenho vale nao sei usar"]
  unanswerable: ["Não recebi o vale-presente que paguei", "Como devolvo um vale-presente?", "Como uso meus pontos?", "Ganhei um voucher do Boticário, como resgato?", "vale d 2 anos atras ta vencido?"]
- entries:
  - question: "Vocês atendem em domicílio?"
    answer: "Sim, com taxa de deslocamento."
    asked: ["A cabeleireira pode vir à minha casa?", "Queria fazer as unhas na minha residência", "nao posso sair, vcs vem em casa?"]
  - question: "Vocês atendem sem hora marcada?"
    answer: "Sim, se houver encaixe."
    asked: ["Posso aparecer sem agendamento?", "Estou passando na frente, aceitam por ordem de chegada?", "nao agendei, atende msm assim"]
  unanswerable: ["A profissional não chegou à minha casa", "Vocês me levam em casa depois do serviço?", "Vocês atendem em hospital?", "O pet shop vizinho atende sem agendar?", "qnt fica a taxa p 40km d distancia"]
- entries:
  - question: "Tem desconto para aniversariante?"
    answer: "Sim, 15% no mês do aniversário."
    asked: ["Pago menos no mês do meu aniversário?", "Faço anos esta semana, ganho algum abatimento?", "niver dia 3 tem promo?"]
  - question: "Tem desconto na primeira visita?"
    answer: "Sim, 10%."
    asked: ["Cliente nova paga menos?", "Nunca fui aí, há promoção de boas-vindas?", "1a vez tem desconto?"]
  unanswerable: ["Não me mandem mensagem de aniversário", "Posso ceder meu desconto de aniversário a uma amiga?", "Tem desconto para estudante?", "O Outback dá brinde a aniversariante?", "Tem desconto na décima visita?"]
