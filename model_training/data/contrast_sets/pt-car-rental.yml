# Model-written and model-labelled: Roda Solta, a fictional car rental company.
- entries:
  - question: "Onde retiro o carro no aeroporto?"
    answer: "No balcão 6 do desembarque."
    asked: ["Onde pego o carro no aeroporto?", "Pousei, aonde vou buscar o veículo?", "retirada no aeroporto onde", "Meu voo da Gol chega às 22h e não sei onde apanho a chave."]
  - question: "Onde devolvo o carro no aeroporto?"
    answer: "No bolsão C do estacionamento."
    asked: ["Onde entrego o carro no aeroporto?", "Antes de embarcar, onde deixo o veículo?", "devolucao aeroporto onde", "A locação acaba hoje, voo às 18h e não sei onde largar o Onix."]
  unanswerable: ["Não retirei o carro e fui cobrado", "Onde retiro minha mala no aeroporto?", "balcao do aeroporto fecha q hrs"]
- entries:
  - question: "Qual a diária do grupo B?"
    answer: "R$ 119."
    asked: ["Qual o preço da diária do grupo B?", "Quanto sai por dia a categoria B?", "grupo b qnt o dia", "Somos 2 e não precisamos de luxo. Quanto é o dia do grupo B?"]
  - question: "Qual a diária do grupo BX?"
    answer: "R$ 159."
    asked: ["Quanto é a diária do grupo BX?", "Quanto pago por dia na categoria BX?", "bx ta qnt", "Vou a Gramado em julho por 4 dias e queria o valor diário do BX."]
  unanswerable: ["Não reservei o grupo BX", "Qual a diária do grupo C?", "grupo b tem ar?"]
- entries:
  - question: "Como incluo um motorista adicional?"
    answer: "Envie a CNH dele em Reserva > Condutores."
    asked: ["Como cadastro um motorista adicional?", "Não quero dirigir sozinho, minha esposa vai revezar", "por outro condutor", "São 900 km até Vitória e o Beto também vai guiar. Como registro?"]
  - question: "Como excluo um motorista adicional?"
    answer: "Toque em Remover ao lado do nome."
    asked: ["Como removo um motorista adicional?", "Meu irmão não vai mais dirigir, tirem do contrato", "tira 2o condutor", "Pus a Carol como condutora dia 2, mas ela desistiu da viagem."]
  unanswerable: ["Não excluam meu motorista adicional", "Como incluo uma cadeirinha?", "condutor extra custa qnt"]
- entries:
  - question: "Como prorrogo a locação?"
    answer: "Toque em Estender antes do fim do contrato."
    asked: ["Como estendo a locação?", "Preciso do carro por mais dias", "fica c o carro ate segunda", "Meu Fiesta não sai da oficina dia 12, então quero seguir com o de vocês."]
  - question: "Como encerro a locação antes do prazo?"
    answer: "Leve o carro à loja e recalculamos as diárias."
    asked: ["Como termino a locação mais cedo?", "Não preciso do carro por todos os dias contratados", "devolve antes pode?", "Aluguei por 10 dias, mas a obra acabou no sexto e quero entregar."]
  unanswerable: ["Não pedi para prorrogar a locação", "Como prorrogo o aluguel do apartamento?", "qual a idade minima p locacao"]
- entries:
  - question: "O pneu furou"
    answer: "Use o estepe ou peça o borracheiro pelo app."
    asked: ["O pneu estourou", "Passei num prego e a roda murchou", "pneu furado e agr", "Estou no km 80 da Dutra e o pneu traseiro não tem mais ar."]
  - question: "A bateria descarregou"
    answer: "Peça a recarga pelo app, sem custo."
    asked: ["A bateria arriou", "Deixei o farol aceso e o carro não pega", "carro sem bateria", "O rádio ficou ligado 8 horas na pousada e a bateria morreu."]
  unanswerable: ["O pneu não furou, só quero saber a calibragem", "O para-brisa trincou", "qual a marca da bateria"]
- entries:
  - question: "Como ativo a tag de pedágio?"
    answer: "Ligue Passagem automática no app."
    asked: ["Como habilito a tag de pedágio?", "Não quero pegar fila no pedágio", "liga a tag", "São 7 pedágios até Ribeirão e quero passar direto pela cancela."]
  - question: "Como desativo a tag de pedágio?"
    answer: "Desligue Passagem automática no app."
    asked: ["Como desabilito a tag de pedágio?", "Não quero usar a tag, pago na cabine", "desliga tag", "A firma só reembolsa recibo de cabine, então preciso da tag desligada nos 3 dias."]
  unanswerable: ["Não desativem a tag do meu carro", "Como ativo o GPS?", "tag cobrou pedagio em dobro"]
- entries:
  - question: "Qual o valor da caução?"
    answer: "R$ 900, bloqueados no cartão."
    asked: ["De quanto é a caução?", "Quanto prendem no cartão como garantia?", "calcao eh qnt", "Tenho 1.500 de limite e não sei quanto a caução ocupa."]
  - question: "Quando a caução é liberada?"
    answer: "Em até dez dias após a devolução."
    asked: ["Quando a caução é desbloqueada?", "Em quanto tempo volta o limite preso?", "caucao volta qnd", "Entreguei o HB20 dia 3 e os 900 reais ainda não voltaram."]
  unanswerable: ["Não bloqueiem a caução neste cartão", "Qual o valor da lavagem?", "caucao pode ser no cartao da minha mae?"]
- entries:
  - question: "O que cobre a Proteção Básica?"
    answer: "Colisão e roubo."
    asked: ["O que inclui a Proteção Básica?", "Com a Básica fico segurado contra o quê?", "basica cobre oq", "Minha reserva de 5 dias veio com a Básica e não li as coberturas."]
  - question: "O que cobre a Proteção Completa?"
    answer: "Colisão, roubo, vidros e terceiros."
    asked: ["O que abrange a Proteção Completa?", "Que riscos entram na Completa?", "completa cobre oq", "O atendente Davi ofereceu a Completa por 45 reais. O que vem nela?"]
  unanswerable: ["Não aceitei a Proteção Completa", "O que cobre a Proteção Executiva?", "Quanto custa a Proteção Básica?"]
- entries:
  - question: "Posso levar o carro para outro estado?"
    answer: "Sim, ele circula em todo o Brasil."
    asked: ["Posso viajar com o carro para outro estado?", "Pegando em São Paulo, posso rodar em Minas?", "pode sai do estado?", "Alugo em Recife dia 8 e não sei se posso ir até a Paraíba."]
  - question: "Posso levar o carro para outro país?"
    answer: "Não, é proibido cruzar a fronteira."
    asked: ["Posso ir com o carro para o exterior?", "Dá para entrar na Argentina com ele?", "pode ir pro paraguai?", "Estarei 6 dias em Pelotas e queria esticar de carro ao Uruguai."]
  unanswerable: ["Não levei o carro a outro estado, o rastreador errou", "Posso levar o carro para uma corrida?", "pode fuma no carro?"]
- entries:
  - question: "Estrangeiro precisa de quais documentos?"
    answer: "Passaporte e habilitação do país de origem."
    asked: ["Que documentos um estrangeiro apresenta?", "Não sou brasileiro, o que levo para alugar?", "docs p gringo aluga", "Meu sogro alemão chega dia 20 e quer alugar. Que papéis traz?"]
  - question: "Empresa precisa de quais documentos?"
    answer: "Contrato social e cartão CNPJ."
    asked: ["Que documentos uma empresa apresenta?", "O que envio para alugar como pessoa jurídica?", "docs p aluga no cnpj", "Nossa construtora quer 3 picapes e não sei que papelada mandar."]
  unanswerable: ["Não guardem cópia do meu passaporte", "Estrangeiro precisa de quais vacinas?", "empresa tem desconto?"]
- entries:
  - question: "Como pago uma multa?"
    answer: "Use o link de cobrança enviado por e-mail."
    asked: ["Como quito uma multa?", "Não vou discutir a infração, quero acertar", "paga multa do carro alugado", "Passei a 72 no radar com o Kwid de vocês e quero liquidar isso."]
  - question: "Como recorro de uma multa?"
    answer: "Peça nossa procuração e apresente defesa ao órgão."
    asked: ["Como contesto uma multa?", "Não cometi essa infração e quero me defender", "multa errada qro recorre", "Fui autuado dia 7 por estacionar, mas tinha o tíquete. Como reverto?"]
  unanswerable: ["Não recorram da multa em meu nome", "Como pago uma multa do condomínio?", "multa da qts pontos"]
- entries:
  - question: "Como troco por um carro maior?"
    answer: "Escolha Upgrade e pague a diferença."
    asked: ["Como mudo para um carro maior?", "As malas não cabem, preciso de mais espaço", "upgrade p suv", "Reservei um Mobi, mas agora vão 5 adultos."]
  - question: "Como troco por um carro menor?"
    answer: "Peça no balcão e a diferença vira crédito."
    asked: ["Como mudo para um carro menor?", "Não preciso de SUV, um compacto basta", "qro um menorzinho no lugar", "A Spin que peguei ontem não entra na garagem do hotel, é comprida demais."]
  unanswerable: ["Não troquem meu carro", "Como troco por uma moto?", "posso escolhe a cor?"]
