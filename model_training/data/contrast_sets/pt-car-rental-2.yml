# Model-written and model-labelled: Rota Seriema, a fictional car rental company.
- entries:
  - question: "Como faço uma reserva?"
    answer: "Informe loja e datas no site e escolha o carro."
    asked: ["Como reservo um carro pelo site?", "Preciso garantir um veículo para as férias", "qro aluga um carro dia 12, como faz"]
  - question: "Como cancelo uma reserva?"
    answer: "Em Minhas reservas, clique em Cancelar."
    asked: ["Como desmarco uma reserva de carro?", "A viagem caiu e não vou mais precisar do veículo", "n acho onde cancela a reserva KX391"]
  unanswerable: ["Não cancelem minha reserva, estou chegando", "Como alugo meu carro para vocês?", "Como cancelo meu cadastro?", "Quero desistir do quarto que reservei no Ibis", "Como faço uma reserva de ônibus de 46 lugares?"]
- entries:
  - question: "Quanto custa a diária do grupo B?"
    answer: "A diária do grupo B é R$ 119."
    asked: ["Qual o valor da diária do grupo B?", "Um dia com carro da categoria B sai por quanto?", "grupo b qnt o dia"]
  - question: "Quanto custa a diária do grupo B Plus?"
    answer: "A diária do B Plus é R$ 149."
    asked: ["Qual o preço da diária do grupo B Plus?", "Pago quanto por 24 horas na categoria B Plus?", "nao quero o B simples, o b plus ta qnt"]
  unanswerable: ["Não me troquem para o grupo B", "Quanto vocês pagam por um carro do grupo B?", "Quanto custa a diária do GPS?", "Qual o preço do grupo B na Localiza?", "Quanto custa a diária do grupo D?"]
- entries:
  - question: "Como prorrogo a locação?"
    answer: "Em Contrato, toque em Estender e escolha a data."
    asked: ["Como estendo a locação em andamento?", "Preciso ficar com o carro mais uns dias", "nao vou devolver sexta, quero ate domingo"]
  - question: "Como antecipo a devolução?"
    answer: "Em Contrato, toque em Devolver antes."
    asked: ["Como adianto a devolução do carro?", "Vou embora mais cedo e quero entregar o veículo antes", "era ate dia 20 mas qro entrega dia 17"]
  unanswerable: ["Não prorroguem minha locação", "Como antecipo a retirada?", "Como prorrogo o vencimento do boleto?", "Quero renovar o aluguel do meu apartamento", "Como converto a locação em assinatura de 36 meses?"]
- entries:
  - question: "Qual é o valor da caução?"
    answer: "Bloqueamos R$ 1.000 no cartão."
    asked: ["De quanto é a caução do aluguel?", "Quanto fica retido no cartão como garantia?", "vcs travam qnt de limite?"]
  - question: "Quando a caução é liberada?"
    answer: "Em até dez dias úteis após a devolução."
    asked: ["Em quanto tempo a caução é desbloqueada?", "Já entreguei o carro, que dia meu limite volta?", "devolvi dia 3 e a caucao nao voltou, prazo?"]
  unanswerable: ["E se eu não quiser deixar caução?", "Em que momento a caução é bloqueada?", "Qual é o valor da taxa de lavagem?", "Quando a imobiliária devolve o depósito do apartamento?", "Posso dividir a caução em três cartões?"]
- entries:
  - question: "Como incluo um condutor adicional?"
    answer: "Apresente a CNH dele em qualquer loja."
    asked: ["Como acrescento um motorista adicional?", "Minha esposa vai revezar o volante comigo, como autorizo?", "por o Jorge p dirigir tb"]
  - question: "Como retiro um condutor adicional?"
    answer: "Em Contrato > Condutores, toque em Excluir."
    asked: ["Como removo o motorista extra do contrato?", "Meu cunhado não vai mais dirigir, apaguem o nome dele", "tirar 2o motorista como"]
  unanswerable: ["Não tirem minha esposa do contrato", "Como trabalho de motorista para vocês?", "Como incluo um rack de teto?", "Quero pôr meu filho no seguro do meu carro particular", "Quanto custa o quarto condutor adicional?"]
- entries:
  - question: "O que faço se o pneu furar?"
    answer: "Use o estepe e troque o carro na loja mais próxima."
    asked: ["Como procedo com um pneu furado na estrada?", "Passei num prego e a roda murchou, e agora?", "furo o pneu aki na br 101"]
  - question: "O que faço se a bateria descarregar?"
    answer: "Peça a recarga em Assistência no app."
    asked: ["Como procedo se a bateria do carro arriar?", "Deixei o farol aceso a noite toda e ficou sem carga", "carro nao liga, bateria morreu"]
  unanswerable: ["O pneu não furou, por que cobraram?", "Enchi demais o pneu, como esvazio?", "O que faço se o para-brisa trincar?", "A bateria do meu notebook arriou", "Quanto pago se estragar os quatro pneus?"]
- entries:
  - question: "O que a proteção Básica cobre?"
    answer: "Cobre roubo e colisão, com coparticipação."
    asked: ["Quais são as coberturas da proteção Básica?", "Contratando a Básica, fico segurado contra o quê?", "a basica inclui oq"]
  - question: "O que a proteção Total cobre?"
    answer: "Cobre roubo, colisão, vidros e terceiros."
    asked: ["O que está incluído na proteção Total?", "Que prejuízos o seguro Total paga?", "nao a basica, a total cobre oq?"]
  unanswerable: ["E se eu não contratar proteção nenhuma?", "Como tiro a proteção Total do contrato?", "O que a taxa de aeroporto cobre?", "Quais as coberturas do meu plano de saúde básico?", "O que a proteção Total Max cobre?"]
- entries:
  - question: "Como pago uma multa de trânsito?"
    answer: "Use o boleto disponível em Infrações."
    asked: ["Como quito uma multa que levei com o carro alugado?", "Fui pego no radar e quero acertar o valor", "multa de 195 chego, pago onde"]
  - question: "Como contesto uma multa de trânsito?"
    answer: "Em Infrações, baixe a procuração e apresente recurso ao órgão."
    asked: ["Como recorro de uma multa de trânsito?", "Essa autuação é injusta e quero me defender", "nao quero pagar a multa, quero recorrer"]
  unanswerable: ["O que acontece se eu não pagar a multa?", "Como desisto do recurso da multa?", "Como contesto a cobrança de combustível?", "Quero quitar minha multa eleitoral", "Posso pagar a multa em dez vezes?"]
- entries:
  - question: "Qual é a idade mínima para alugar um carro?"
    answer: "Para carros, é preciso ter 21 anos."
    asked: ["Com que idade já posso alugar um carro?", "Sou novo demais para locar um automóvel aos 19?", "tenho 20 anos, pego carro ai?"]
  - question: "Qual é a idade mínima para alugar uma moto?"
    answer: "Para motos, é preciso ter 23 anos."
    asked: ["A partir de que idade posso alugar uma moto?", "Meu filho de 22 já tem idade para locar motocicleta?", "moto precisa te qts anos"]
  unanswerable: ["Não quero informar minha idade", "Qual é a idade máxima para alugar um carro?", "Qual é a idade mínima para ir no banco da frente?", "Com quantos anos posso alugar um apartamento?", "Qual é a idade mínima para alugar um caminhão?"]
- entries:
  - question: "Posso retirar em São Paulo e devolver no Rio?"
    answer: "Sim, com taxa de R$ 380 nesse sentido."
    asked: ["Dá para pegar em São Paulo e entregar no Rio?", "Saio da capital paulista e deixo o carro no Rio, pode?", "pego sp largo rj, rola?"]
  - question: "Posso retirar no Rio e devolver em São Paulo?"
    answer: "Sim, com taxa de R$ 290 nesse sentido."
    asked: ["Dá para pegar no Rio e entregar em São Paulo?", "Quero terminar em São Paulo uma locação iniciada no Rio", "so ida rj pra sp, pode?"]
  unanswerable: ["Não vou mais devolver no Rio, estornem a taxa", "Vocês me pagam para levar um carro ao Rio?", "Posso pagar em São Paulo uma fatura do Rio?", "Tem ônibus saindo do Rio para São Paulo?", "Posso retirar em São Paulo e devolver em Salvador?"]
- entries:
  - question: "Quanto custa a cadeirinha infantil?"
    answer: "Custa R$ 25 por dia."
    asked: ["Qual é o preço do aluguel da cadeirinha infantil?", "Pago quanto pelo assento de criança?", "cadeirinha p minha filha de 3 anos, qnt"]
  - question: "Como instalo a cadeirinha infantil?"
    answer: "Encaixe-a nos ganchos Isofix do banco traseiro."
    asked: ["Como fixo a cadeirinha infantil no carro?", "Qual o jeito certo de prender o assento de criança?", "nao sei encaixa a cadeirinha"]
  unanswerable: ["Não coloquem cadeirinha no meu carro", "Como desinstalo a cadeirinha infantil?", "Quanto custa o suporte de bicicleta?", "Por quanto a Amazon vende cadeirinha?", "Cabem três cadeirinhas no banco de trás?"]
- entries:
  - question: "Qual é a franquia de quilômetros do plano semanal?"
    answer: "São 1.000 km por semana."
    asked: ["Qual é o limite de quilometragem do plano semanal?", "Quanto posso rodar no pacote de sete dias?", "semanal da qts km"]
  - question: "Qual é a franquia de quilômetros do plano mensal?"
    answer: "São 3.000 km por mês."
    asked: ["Quantos quilômetros o plano mensal inclui?", "Até que distância posso rodar no pacote de 30 dias?", "nao achei o limite de km do mensal"]
  unanswerable: ["Se eu não usar os quilômetros, recebo de volta?", "Como reduzo a franquia do plano mensal?", "Qual é o preço do plano semanal?", "Quantos gigas tem o plano mensal da Claro?", "Qual é a franquia de quilômetros do plano de fim de semana?"]
- entries:
  - question: "Como ativo a tag de pedágio?"
    answer: "Ligue a opção Tag em Contrato > Extras."
    asked: ["Como habilito a tag de pedágio do carro?", "Quero passar direto na cancela automática da rodovia", "nao quero fila no pedagio, libera a tag"]
  - question: "Como desativo a tag de pedágio?"
    answer: "Desligue a opção Tag em Contrato > Extras."
    asked: ["Como desabilito a tag de pedágio?", "Prefiro pagar na cabine, desliguem a cobrança automática do pedágio", "desliga essa tag ai nao vou usa"]
  unanswerable: ["Nunca ativei a tag, quero estorno", "Como transfiro créditos da tag para mim?", "Como ativo o wi-fi do carro?", "Quero cancelar o Sem Parar do meu carro próprio", "A tag funciona em pedágios da Argentina?"]
- entries:
  - question: "Até que horas a loja do aeroporto abre no sábado?"
    answer: "No sábado, fecha às 23h."
    asked: ["A que horas fecha a loja do aeroporto aos sábados?", "Sábado à noite, o balcão do aeroporto atende até quando?", "aeroporto sabado vai ate q hr"]
  - question: "Até que horas a loja do aeroporto abre no domingo?"
    answer: "No domingo, fecha às 21h."
    asked: ["Qual o horário de fechamento da loja do aeroporto no domingo?", "Pouso domingo tarde, quando encerra o balcão do aeroporto?", "domingo vcs fecha q hrs no aeroporto"]
  unanswerable: ["Por que ninguém me atendeu no aeroporto sábado?", "A partir de que horas a loja do aeroporto abre domingo?", "Até que horas a loja da rodoviária abre no sábado?", "Quando fecha o free shop do aeroporto no domingo?", "Até que horas a loja do aeroporto abre na quarta?"]
- entries:
  - question: "Como obtenho a segunda via do contrato?"
    answer: "Baixe o PDF em Histórico > Contrato."
    asked: ["Como consigo uma cópia do contrato?", "Perdi o termo de locação que assinei e preciso de outro", "manda o contrato dnv pfv"]
  - question: "Como obtenho a segunda via do recibo?"
    answer: "Baixe o PDF em Histórico > Recibos."
    asked: ["Como tiro outra via do recibo?", "Minha empresa pede o comprovante do que paguei e eu perdi", "nao é o contrato, é o recibo q preciso"]
  unanswerable: ["Não mandem o recibo para minha empresa", "Como envio a vocês o contrato assinado?", "Como obtenho a segunda via da chave?", "Preciso de cópia do meu contrato de trabalho", "Como obtenho o contrato traduzido para o alemão?"]
- entries:
  - question: "Posso viajar com cachorro no carro?"
    answer: "Sim, em caixa de transporte ou com cinto próprio."
    asked: ["É permitido levar meu cão no carro alugado?", "Meu labrador pode ir junto no veículo?", "nao quero deixa o dog em casa, pode ir?"]
  - question: "Posso fumar no carro?"
    answer: "Não, é proibido fumar em toda a frota."
    asked: ["É permitido fumar dentro do carro alugado?", "Tem problema acender um cigarro ao volante?", "cigarro c vidro aberto pode?"]
  unanswerable: ["Não fumei no carro, por que me cobraram?", "Vocês ficam com meu cachorro enquanto viajo?", "Posso puxar reboque com o carro?", "A Gol aceita cachorro na cabine?", "Quanto custa a limpeza se eu levar cinco cães?"]
