# Model-written and model-labelled: Pião Dourado, a fictional toy shop.
- entries:
  - question: "Quanto custa o quebra-cabeça de 500 peças?"
    answer: "Custa R$ 49."
    asked: ["Qual o preço do puzzle de quinhentas peças?", "Quero o quebra-cabeça com 500 peças, pago quanto?", "puzzle 500 pçs qnt ta"]
  - question: "Quanto custa o quebra-cabeça de 1.000 peças?"
    answer: "Custa R$ 79."
    asked: ["Por quanto sai o puzzle de mil peças?", "Qual o valor daquele quebra-cabeça com mil peças?", "nao o de 500, o de 1000 pçs é qnt"]
  unanswerable: ["Não consigo montar o quebra-cabeça de 500 peças", "Quanto pagam pelo meu puzzle de mil peças usado?", "Quanto custa a caixa de blocos de 500 peças?", "Qual o preço do puzzle de mil peças na Ri Happy?", "Quanto custa o quebra-cabeça de 2.000 peças?"]
- entries:
  - question: "Que pilhas o Robô Zig usa?"
    answer: "Duas pilhas AAA."
    asked: ["Qual a alimentação do Zig comum?", "Preciso comprar quais pilhas para o Zig básico?", "zig normal vai pilha palito?"]
  - question: "Que pilhas o Robô Zig Pro usa?"
    answer: "Quatro pilhas AA."
    asked: ["O Zig Pro funciona com qual tipo de pilha?", "Quantas pilhas vão na versão Pro do Zig?", "pilha do zig pro qual é"]
  unanswerable: ["O Zig Pro não anda nem com pilha nova", "Como retiro as pilhas do Robô Zig?", "Que pilhas o trenzinho usa?", "O controle do Xbox funciona com qual pilha?", "Que pilhas o Robô Zig Mini usa?"]
- entries:
  - question: "Como peço embalagem de presente?"
    answer: "Marque É presente no carrinho."
    asked: ["Quero que o brinquedo venha embrulhado", "Onde seleciono o papel de presente na compra?", "é p niver do leo, como pede embrulho"]
  - question: "Como tiro a embalagem de presente do pedido?"
    answer: "Desmarque É presente no carrinho."
    asked: ["Marquei embrulho sem querer, como removo?", "Prefiro receber sem o papel de presente que selecionei", "nao qro mais embrulho tira ai"]
  unanswerable: ["Paguei a embalagem de presente e ela não veio", "Vocês recolhem embalagens para reciclar?", "Como tiro a garantia estendida do pedido?", "Onde seleciono embrulho na Amazon?", "qnt custa um laço gigante d 1 metro"]
- entries:
  - question: "Para que idade é a massinha?"
    answer: "A partir de três anos."
    asked: ["Qual a faixa etária da massa de modelar?", "Com quantos anos a criança pode brincar de massinha?", "massinha serve p bebe d 2 anos?"]
  - question: "A massinha contém glúten?"
    answer: "Sim, é feita com trigo."
    asked: ["A massa de modelar leva trigo?", "Meu filho é celíaco, a massinha é livre de glúten?", "massinha tem gluten ou nao"]
  unanswerable: ["A massinha não sai do sofá", "Como amoleço a massinha que secou?", "Para que idade é o slime?", "A massa de pastel da feira leva trigo?", "tem massinha em balde d 5kg?"]
- entries:
  - question: "Como crio uma lista de aniversário?"
    answer: "Acesse Listas > Nova."
    asked: ["Quero montar a lista de presentes da minha filha", "Onde cadastro os brinquedos desejados para a festa?", "como faz listinha d niver d 6 anos"]
  - question: "Como apago uma lista de aniversário?"
    answer: "Abra a lista e clique em Excluir."
    asked: ["A festa passou, quero excluir a lista de presentes", "Onde removo do site a lista do aniversariante?", "nao vai ter festa, deleta a lista"]
  unanswerable: ["Meus convidados não acham a lista", "Como recupero uma lista de aniversário apagada?", "Como apago uma avaliação?", "Quero montar uma lista no Spotify", "a lista aceita mais d 200 itens?"]
- entries:
  - question: "O brinquedo veio com peça faltando, o que faço?"
    answer: "Informe a peça no chat e enviamos a reposição."
    asked: ["O jogo chegou incompleto", "Abri a caixa e nem todas as peças estavam lá", "faltou 2 peça no brinquedo"]
  - question: "Recebi o brinquedo errado, o que faço?"
    answer: "Peça a troca gratuita em Meus pedidos."
    asked: ["Entregaram um produto diferente do que comprei", "Encomendei uma boneca e chegou um carrinho", "nao foi esse brinquedo q pedi"]
  unanswerable: ["Meu filho não gostou do brinquedo, e agora?", "O brinquedo veio com peça sobrando, o que faço?", "Recebi o boleto errado, o que faço?", "O armário da Tok&Stok chegou incompleto", "fui cobrada 2x pelo mesmo brinquedo"]
- entries:
  - question: "Qual é o horário da loja no sábado?"
    answer: "Das 9h às 20h."
    asked: ["Até que horas abrem aos sábados?", "Quero passar aí no sábado, qual o expediente?", "sabado abre q hrs"]
  - question: "Qual é o horário da loja no domingo?"
    answer: "Das 13h às 19h."
    asked: ["A que horas a loja fecha aos domingos?", "No domingo encontro vocês abertos a partir de quando?", "domingo ate q hrs, nao posso d manha"]
  unanswerable: ["Não entreguem meu pedido no domingo", "Qual horário de sábado é mais vazio?", "Qual é o horário da contação de histórias no sábado?", "Que horas o zoológico fecha aos domingos?", "Qual é o horário da loja na segunda?"]
- entries:
  - question: "Vocês têm patinete?"
    answer: "Sim, de duas e três rodas."
    asked: ["Há patinetes à venda?", "Estou procurando um patinete infantil", "tem patinete p menina d 7"]
  - question: "Vocês têm patins?"
    answer: "Não vendemos patins."
    asked: ["A loja trabalha com patins?", "Queria comprar um par de patins para minha sobrinha", "patins vcs vende?"]
  unanswerable: ["O patinete não freia direito", "Vocês compram patins usados?", "Vocês têm skate?", "A Decathlon trabalha com patins?", "o patinete aguenta 90kg?"]
- entries:
  - question: "Qual é o prazo para trocar um presente?"
    answer: "Trinta dias."
    asked: ["Tenho quantos dias para fazer a troca do presente?", "Até quando aceitam trocar um brinquedo ganhado?", "ganhei faz 20 dia ainda da tempo d trocar"]
  - question: "Preciso da nota para trocar um presente?"
    answer: "Não, basta o selo de troca."
    asked: ["Exigem cupom fiscal na troca de presente?", "Ganhei o brinquedo sem comprovante, consigo trocar?", "nao tenho nota troca msm assim?"]
  unanswerable: ["Não contem a quem me presenteou que troquei", "Posso desfazer uma troca de presente?", "Qual é o prazo para retirar um pedido?", "A Renner exige nota na troca?", "posso trocar o msm presente pela 3a vez"]
- entries:
  - question: "Como compro um vale-presente?"
    answer: "Escolha o valor na página Vale-presente."
    asked: ["Quero dar um cartão-presente da loja", "Onde adquiro um gift card de vocês?", "qro compra vale d 100 p meu afilhado"]
  - question: "Como uso um vale-presente?"
    answer: "Digite o código no pagamento."
    asked: ["Ganhei um cartão-presente, como gasto?", "Onde insiro o código do gift card?", "nao sei paga com o vale q ganhei"]
  unanswerable: ["Por que meu vale-presente não tem saldo?", "Como converto um vale-presente em dinheiro?", "Como uso meus pontos de fidelidade?", "Onde insiro um gift card do Roblox no jogo?", "vale d 2021 ainda ta na validade?"]
- entries:
  - question: "Como encho a piscina inflável?"
    answer: "Encaixe uma bomba manual na válvula."
    asked: ["Qual o jeito de inflar a piscininha?", "Preciso colocar ar na piscina que comprei", "como poe ar na piscina inflavel"]
  - question: "Como esvazio o ar da piscina inflável?"
    answer: "Abra a válvula e aperte a base dela."
    asked: ["Qual o jeito de desinflar a piscininha?", "Quero murchar a piscina para guardar", "nao sei tira o ar da piscina"]
  unanswerable: ["A piscina inflável não veio com a capa", "Como remendo a piscina inflável?", "Como encho a bola de futebol?", "Qual o jeito de desinflar o pneu do carro?", "a piscina d 1000 litros cabe qts criança"]
- entries:
  - question: "Posso lavar o urso de pelúcia na máquina?"
    answer: "Sim, no ciclo delicado."
    asked: ["O ursinho pode ir à lavadora?", "A pelúcia sujou, dá para bater na máquina de lavar?", "urso vai na maquina d lavar?"]
  - question: "Posso pôr o urso de pelúcia na secadora?"
    answer: "Não, seque à sombra."
    asked: ["O ursinho aguenta a máquina de secar?", "A pelúcia está molhada, uso a secadora?", "urso na secadora estraga?"]
  unanswerable: ["O urso de pelúcia não toca mais a música", "Posso tingir o urso de pelúcia?", "Posso lavar a fantasia na máquina?", "Meu tênis Nike aguenta secadora?", "tem urso d 2 metros?"]
- entries:
  - question: "Quanto custa o frete para São Paulo?"
    answer: "Custa R$ 12."
    asked: ["Qual a taxa de entrega para São Paulo?", "Moro em São Paulo, pago quanto de envio?", "frete p sp qnt fica"]
  - question: "Qual é o prazo de entrega para São Paulo?"
    answer: "Dois dias úteis."
    asked: ["Em quantos dias o pedido chega a São Paulo?", "Estou em São Paulo, vou esperar muito pela encomenda?", "p sp demora qts dia"]
  unanswerable: ["Não deixem meu pedido de São Paulo com o porteiro", "Quanto custa devolver um pedido a partir de São Paulo?", "Quanto custa a montagem em São Paulo?", "Em quantos dias a Shein entrega em São Paulo?", "Quanto custa o frete para São Luís?"]
- entries:
  - question: "Como ativo o aviso de reposição?"
    answer: "Clique em Avise-me na página do produto."
    asked: ["Quero ser notificado quando o brinquedo voltar ao estoque", "Onde peço alerta para um item esgotado?", "me avisa qnd a boneca voltar, como faz"]
  - question: "Como desativo o aviso de reposição?"
    answer: "Remova-o em Conta > Avisos."
    asked: ["Parem de me notificar sobre volta ao estoque", "Onde cancelo o alerta de item esgotado?", "ja comprei, nao qro mais aviso d estoque"]
  unanswerable: ["O link do aviso de reposição não abre", "Como aviso vocês de que tenho estoque para fornecer?", "Como desativo minha conta?", "Onde cancelo o alerta de preço do Buscapé?", "qual o limite d avisos, da p ter 50?"]
- entries:
  - question: "Quantas pessoas jogam o Ilha Maluca?"
    answer: "De duas a seis."
    asked: ["O Ilha Maluca é para quantos jogadores?", "Qual o número de participantes no Ilha Maluca?", "ilha maluca da p jogar em 5?"]
  - question: "Quanto dura uma partida de Ilha Maluca?"
    answer: "Cerca de 40 minutos."
    asked: ["Leva quanto tempo para terminar o Ilha Maluca?", "O Ilha Maluca é um jogo demorado?", "ilha maluca acaba em qts min"]
  unanswerable: ["Não entendi as regras do Ilha Maluca", "Quem começa a partida de Ilha Maluca?", "Quantas pessoas jogam o Fazenda Feliz?", "Quanto dura uma partida de vôlei?", "Quantas pessoas jogam o Ilha Maluca Júnior?"]
- entries:
  - question: "Posso doar brinquedos usados na loja?"
    answer: "Sim, há uma caixa de doações na entrada."
    asked: ["Vocês recebem doação de brinquedo antigo?", "Meus filhos cresceram, queria deixar os brinquedos para caridade", "aceita doaçao d 3 boneca usada"]
  - question: "Posso consertar brinquedos usados na loja?"
    answer: "Não fazemos consertos."
    asked: ["Vocês reparam brinquedo antigo?", "A boneca velha quebrou, tem oficina aí?", "arruma carrinho usado q nao anda?"]
  unanswerable: ["Não publiquem meu nome entre os doadores", "Minha creche pode receber brinquedos doados por vocês?", "Posso doar roupas usadas na loja?", "O sapateiro ao lado repara mochila?", "doando 10 brinquedo ganho desconto?"]
