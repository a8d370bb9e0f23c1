# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Posso comprar dipirona sem receita?"
    answer: "Sim, a venda é livre."
    asked: ["vende dipirona sem receita", "Não tenho receita, posso comprar dipirona?", "Sem prescrição dá pra comprar dipirona?", "posso compra dipirona s/ receita"]
  unanswerable: ["Tenho receita, a dipirona sai de graça?", "Posso comprar dipirona com receita do convênio?", "posso comprar antibiotico sem receita", "Posso comprar morfina sem receita?"]
- entries:
  - question: "Quanto dura a insulina aberta?"
    answer: "28 dias."
    asked: ["qto tempo dura a insulina aberta", "Quanto dura a insulina depois de abrir?", "Abri a insulina, quanto dura?", "Não sei quanto dura a insulina aberta"]
  unanswerable: ["Quanto dura a insulina fechada?", "Não abri a insulina, quanto dura?", "qto dura o colirio aberto", "Quanto dura o xarope aberto?"]
- entries:
  - question: "Tem remédio para prender o intestino?"
    answer: "Sim, peça um antidiarreico."
    asked: ["tem remedio pra segurar o intestino", "Tem algo que prenda o intestino?", "Para prender o intestino tem remédio?", "Vocês não têm remédio para prender o intestino?"]
  unanswerable: ["Tem remédio para soltar o intestino?", "Tem remédio que não prenda o intestino?", "tem chá pra prender o intestino", "Tem remédio para limpar o intestino?"]
- entries:
  - question: "Qual xampu serve para cabelo oleoso?"
    answer: "O Menta Fresh."
    asked: ["qual shampoo é bom pra cabelo oleoso", "Meu cabelo é oleoso, qual xampu serve?", "Que champô serve para cabelo oleoso?", "Para cabelo oleoso, qual xampu indicam?"]
  unanswerable: ["Qual xampu serve para cabelo seco?", "Qual xampu não serve para cabelo oleoso?", "qual condicionador serve pra cabelo oleoso", "Qual xampu serve para cabelo tingido?"]
- entries:
  - question: "Para quem a vacina da gripe é indicada?"
    answer: "Para todos a partir dos 6 meses."
    asked: ["pra qm a vacina da gripe é recomendada", "A vacina da gripe é indicada para quem?", "Quem deve tomar a vacina da gripe?", "Para quem vocês indicam a vacina da gripe?"]
  unanswerable: ["Para quem a vacina da gripe é contraindicada?", "Quem não deve tomar a vacina da gripe?", "pra qm a vacina da dengue é indicada", "Para quem a vacina da gripe é gratuita?"]
- entries:
  - question: "Como desbloqueio a bicicleta?"
    answer: "Leia o QR code do guidão."
    asked: ["como solto a bike", "Não sei como desbloquear a bicicleta", "Como libero a bicicleta 214?", "Quero destravar a bicicleta"]
  unanswerable: ["Como bloqueio a bicicleta?", "Li o código e a bicicleta não desbloqueou", "como desbloqueio minha conta", "Como reservo a bicicleta?"]
- entries:
  - question: "A estação está lotada, o que faço?"
    answer: "Devolva na seguinte, com 15 minutos extras."
    asked: ["a estaçao ta cheia, o q faço", "A estação não tem vaga, o que faço?", "O que faço com a estação lotada?", "Estação 12 lotada, e agora?"]
  unanswerable: ["A estação está vazia, o que faço?", "A estação não tem bicicleta, o que faço?", "a estaçao ta suja, o q faço", "A ciclovia está lotada, o que faço?"]
- entries:
  - question: "Posso pedalar sem capacete?"
    answer: "Pode, mas recomendamos usar."
    asked: ["da pra pedalar sem capacete", "Não trouxe capacete, posso pedalar?", "Sem capacete é permitido pedalar?", "Posso andar de bike sem capacete?"]
  unanswerable: ["Posso pedalar com meu capacete de moto?", "Onde pego capacete para pedalar?", "da pra pedalar sem celular", "Posso pedalar sem cadastro?"]
- entries:
  - question: "Como aperto o selim?"
    answer: "Gire a trava no sentido horário."
    asked: ["como apertar o banco da bike", "O selim não está firme, como aperto?", "Preciso apertar o selim", "Como deixo o selim mais apertado?"]
  unanswerable: ["Como afrouxo o selim?", "Apertei o selim e ele continua solto", "como aperto o freio", "Como troco o selim?"]
- entries:
  - question: "Onde encho o pneu?"
    answer: "Na bomba de cada estação."
    asked: ["onde enxo o pneu", "Onde ponho ar no pneu?", "Preciso encher o pneu, onde vou?", "O pneu tá sem ar, onde encho?"]
  unanswerable: ["Como esvazio o pneu?", "Enchi o pneu e ele não segura o ar", "onde encho a garrafa", "Onde remendo o pneu?"]
- entries:
  - question: "Como transfiro meu ingresso a um amigo?"
    answer: "Toque em Enviar ingresso."
    asked: ["como passo meu ingresso pra um amigo", "Não vou mais, como transfiro o ingresso a um amigo?", "Quero transferir meu bilhete a um amigo", "Para um amigo, como transfiro o ingresso?"]
  unanswerable: ["Como recebo o ingresso de um amigo?", "Transferi meu ingresso a um amigo e não chegou", "como transfiro meu saldo a um amigo", "Como pego de volta o ingresso que transferi?"]
- entries:
  - question: "O show foi adiado, meu ingresso vale?"
    answer: "Sim, para a nova data."
    asked: ["adiaram o show, meu ingresso vale", "Meu ingresso vale se o show for adiado?", "O show foi adiado, não perco o ingresso?", "O show ficou pra depois, o ingresso vale?"]
  unanswerable: ["O show foi antecipado, meu ingresso vale?", "O show não foi adiado e faltei, meu ingresso vale?", "o show foi cancelado, meu ingresso vale", "O show foi adiado, meu estacionamento vale?"]
- entries:
  - question: "Quanto custa a meia-entrada na pista?"
    answer: "R$ 90."
    asked: ["qto é a meia na pista", "Na pista, quanto sai a meia-entrada?", "Qual o preço da meia-entrada na pista?", "Tenho direito a meia, quanto custa a pista?"]
  unanswerable: ["Quanto custa a inteira na pista?", "Não tenho direito a meia, quanto custa a pista?", "qto é a meia no camarote", "Quanto custa a meia-entrada na arquibancada?"]
- entries:
  - question: "Entro no show sem imprimir o ingresso?"
    answer: "Sim, mostre no celular."
    asked: ["da pra entrar no show sem imprimir ingresso", "Não imprimi o ingresso, entro no show?", "Entro no show com ingresso não impresso?", "Sem imprimir o bilhete consigo entrar?"]
  unanswerable: ["Entro no show com o ingresso impresso?", "Imprimi o ingresso, entro no show sem celular?", "entro no show sem comprar o ingresso", "Entro no show sem mostrar o RG?"]
- entries:
  - question: "Qual setor fica mais perto do palco?"
    answer: "O Premium."
    asked: ["qual setor é mais proximo do palco", "Qual setor fica menos longe do palco?", "Que área fica mais perto do palco?", "Quero ficar perto do palco, qual setor?"]
  unanswerable: ["Qual setor fica mais longe do palco?", "Não quero ficar perto do palco, qual setor?", "qual setor fica mais perto do banheiro", "Qual portão fica mais perto do palco?"]
- entries:
  - question: "Como compacto um arquivo?"
    answer: "Clique em Criar ZIP."
    asked: ["como zipo um arquivo", "Não sei compactar um arquivo", "Quero comprimir um ficheiro", "Como compacto um arquivo de 2 GB?"]
  unanswerable: ["Como descompacto um arquivo?", "Como envio um arquivo sem compactar?", "como renomeio um arquivo", "Como assino um arquivo?"]
- entries:
  - question: "Como envio fotos do celular para a nuvem?"
    answer: "Ative o backup da câmera."
    asked: ["como subo fotos do cel pra nuvem", "Como mando para a nuvem as fotos do celular?", "Quero enviar fotos do telemóvel para a nuvem", "Como envio 300 fotos do celular à nuvem?"]
  unanswerable: ["Como baixo fotos da nuvem para o celular?", "Como não enviar fotos do celular para a nuvem?", "como envio contatos do cel pra nuvem", "Como envio fotos do notebook para a nuvem?"]
- entries:
  - question: "Como restauro uma pasta apagada?"
    answer: "Na Lixeira, clique em Restaurar."
    asked: ["como recupero uma pasta deletada", "Apaguei uma pasta sem querer, como restauro?", "Quero restaurar uma pasta excluída", "Não dá pra restaurar uma pasta apagada?"]
  unanswerable: ["Como apago uma pasta restaurada?", "Como restauro uma pasta que não está na lixeira?", "como restauro uma conta apagada", "Como elimino de vez uma pasta apagada?"]
- entries:
  - question: "Como crio um link sem senha?"
    answer: "Escolha Link aberto."
    asked: ["como gero link sem senha", "Como crio um link que não peça senha?", "Quero criar um link sem senha", "Link sem senha, como faço um?"]
  unanswerable: ["Como crio um link com senha?", "Como crio um link que peça senha?", "como crio um link sem validade", "Como apago um link sem senha?"]
- entries:
  - question: "Como pauso a sincronização?"
    answer: "Clique em Pausar no ícone."
    asked: ["como suspendo a sincronizaçao", "Quero pausar a sincronização por 1 hora", "n achei como pausar a sincronização", "Como dou pausa na sincronização?"]
  unanswerable: ["Como retomo a sincronização?", "A sincronização pausou e não fui eu", "como pauso a assinatura", "Como acelero a sincronização?"]
- entries:
  - question: "Qual planta gosta de sol?"
    answer: "A lavanda."
    asked: ["q planta curte sol", "Qual planta se dá bem no sol?", "Quero uma planta que goste de sol", "Não sei qual planta gosta de sol"]
  unanswerable: ["Qual planta gosta de sombra?", "Qual planta não gosta de sol?", "q planta gosta de vento", "Qual peixe de lago gosta de sol?"]
- entries:
  - question: "Reguei demais a orquídea, e agora?"
    answer: "Deixe as raízes secarem."
    asked: ["molhei demais a orquidea, e agora", "Exagerei na rega da orquídea, o que faço?", "Sem querer reguei demais a orquídea", "Reguei a orquídea em excesso, e agora?"]
  unanswerable: ["Reguei de menos a orquídea, e agora?", "Esqueci de regar a orquídea, e agora?", "adubei demais a orquidea, e agora", "Reguei demais o gramado, e agora?"]
- entries:
  - question: "Quais flores não são tóxicas para gatos?"
    answer: "Rosa e girassol."
    asked: ["quais flores sao atoxicas pra gato", "Quais flores são seguras para gatos?", "Que flores não fazem mal a gatos?", "Para gatos, quais flores não são venenosas?"]
  unanswerable: ["Quais flores são tóxicas para gatos?", "Que flores fazem mal a gatos?", "quais flores nao sao toxicas pra aves", "Quais adubos não são tóxicos para gatos?"]
- entries:
  - question: "Como atraio abelhas para o jardim?"
    answer: "Plante manjericão."
    asked: ["como chamo abelhas pro jardim", "Quero atrair abelhas ao meu jardim", "Não tenho abelhas no jardim, como atraio?", "Como trago mais abelhas para o jardim?"]
  unanswerable: ["Como afasto abelhas do jardim?", "Não quero abelhas no jardim, como faço?", "como atraio passaros pro jardim", "Como alimento abelhas no jardim?"]
- entries:
  - question: "Posso mandar o buquê com meu nome?"
    answer: "Sim, ele vai no cartão."
    asked: ["da pra enviar o buque com meu nome", "Posso pôr meu nome no buquê?", "Quero mandar o buquê com o meu nome", "Posso mandar o buquê assinado com meu nome?"]
  unanswerable: ["Posso mandar o buquê sem meu nome?", "Posso mandar o buquê ocultando meu nome?", "da pra mandar o buque com minha foto", "Posso mandar o buquê com meu presente?"]
- entries:
  - question: "Como fico online para receber corridas?"
    answer: "Toque em Iniciar."
    asked: ["como fico disponivel pra receber corridas", "Não sei ficar online para receber corridas", "Quero ficar online e pegar corridas", "Para receber corridas, como fico on?"]
  unanswerable: ["Como fico offline para não receber corridas?", "Fico online e não recebo corridas", "como fico online pra receber entregas", "Como fico indisponível para corridas?"]
- entries:
  - question: "O passageiro não pagou, o que faço?"
    answer: "Informe o calote no app."
    asked: ["o passageiro n me pagou, e agora", "O passageiro saiu sem pagar, o que faço?", "O passageiro deu calote, o que faço?", "O que faço se o cliente não paga?"]
  unanswerable: ["O passageiro pagou a mais, o que faço?", "Sou passageiro e não paguei, o que faço?", "o passageiro n apareceu, o q faço", "O aplicativo não pagou, o que faço?"]
- entries:
  - question: "Por que minha nota caiu?"
    answer: "Houve avaliações ruins recentes."
    asked: ["pq minha nota baixou", "Não entendo por que minha nota caiu", "Minha nota caiu pra 4,6, por quê?", "Por que a minha nota diminuiu?"]
  unanswerable: ["Por que minha nota subiu?", "Por que minha nota não caiu?", "pq meu ganho caiu", "Por que minha nota sumiu?"]
- entries:
  - question: "Posso dirigir com carro no meu nome?"
    answer: "Sim, envie o seu CRLV."
    asked: ["posso rodar com carro no meu nome", "O carro está no meu nome, posso dirigir?", "Posso dirigir com carro próprio?", "Com carro em meu nome dá pra dirigir?"]
  unanswerable: ["Posso dirigir com carro que não está no meu nome?", "Posso dirigir sem carro no meu nome?", "posso rodar com moto no meu nome", "Posso dirigir com carro no nome da empresa?"]
- entries:
  - question: "Como escolho rotas sem pedágio?"
    answer: "Marque Evitar pedágios."
    asked: ["como pego rota sem pedagio", "Como escolho rotas que evitem pedágio?", "Não quero pedágio, como escolho a rota?", "Quero escolher trajetos sem portagem"]
  unanswerable: ["Como escolho rotas com pedágio?", "Como escolho rotas que passem pelo pedágio?", "como escolho rota sem balsa", "Como escolho rotas sem trânsito?"]
- entries:
  - question: "O que posso comer depois da extração?"
    answer: "Alimentos frios e pastosos."
    asked: ["o q da pra comer apos a extraçao", "Fiz a extração, o que posso comer?", "Não sei o que comer depois da extração", "Depois de extrair o dente, como o quê?"]
  unanswerable: ["O que posso comer antes da extração?", "O que não posso comer depois da extração?", "o q posso comer depois do clareamento", "Que remédio posso tomar depois da extração?"]
- entries:
  - question: "Quanto custa o aparelho fixo?"
    answer: "R$ 1.200."
    asked: ["qto é o aparelho fixo", "Quanto custa o aparelho que não sai?", "O aparelho fixo fica em quanto?", "Qual o valor do aparelho fixo?"]
  unanswerable: ["Quanto custa o aparelho removível?", "Quanto custa o aparelho que não é fixo?", "qto custa a protese fixa", "Quanto custa consertar o aparelho fixo?"]
- entries:
  - question: "A anestesia não passou, é normal?"
    answer: "A dormência pode durar 5 horas."
    asked: ["a anestesia ainda n passou, normal?", "Continuo sob anestesia, é normal?", "É normal a anestesia não ter passado?", "A anestesia segue fazendo efeito, é normal?"]
  unanswerable: ["A anestesia já passou, é normal?", "A anestesia não pegou, é normal?", "a dor n passou, é normal", "O inchaço não passou, é normal?"]
- entries:
  - question: "Como confirmo minha consulta?"
    answer: "Responda SIM ao SMS."
    asked: ["como confirmar a consulta", "Quero confirmar minha consulta das 10h", "Não vou faltar, como confirmo a consulta?", "Minha consulta, como confirmo?"]
  unanswerable: ["Como cancelo minha consulta?", "Não posso confirmar minha consulta, como aviso?", "como pago minha consulta", "Como confirmo meu orçamento?"]
- entries:
  - question: "Meu dente dói com gelado, o que é?"
    answer: "Costuma ser sensibilidade."
    asked: ["meu dente doi com coisa gelada, o q é", "Sinto dor no dente com gelado, o que é?", "Não posso tomar gelado que o dente dói, o que é?", "O que é quando o dente dói com frio?"]
  unanswerable: ["Meu dente dói com quente, o que é?", "Meu dente dói mesmo sem gelado, o que é?", "minha cabeça doi com gelado, o q é", "Meu dente sangra com a escova, o que é?"]
- entries:
  - question: "Como troco real por dólar?"
    answer: "Use Comprar dólar no app."
    asked: ["como converto real em dolar", "Tenho reais, como troco por dólar?", "Quero trocar real por dólar", "Como compro dólar com real?"]
  unanswerable: ["Como troco dólar por real?", "Tenho dólares, como troco por real?", "como troco real por iene", "Como troco euro por dólar?"]
- entries:
  - question: "Quanto tempo leva um depósito de bitcoin?"
    answer: "Cerca de 30 minutos."
    asked: ["qto demora um deposito de btc", "Depositar bitcoin leva quanto tempo?", "Não sei quanto tempo leva um depósito de bitcoin", "Quanto tempo leva pra cair o depósito de bitcoin?"]
  unanswerable: ["Quanto tempo leva um saque de bitcoin?", "Passou o tempo e o depósito de bitcoin não caiu", "qto tempo leva um deposito de ether", "Quanto custa um depósito de bitcoin?"]
- entries:
  - question: "Qual o limite da conta não verificada?"
    answer: "R$ 1.000 por mês."
    asked: ["qual o limite da conta sem verificaçao", "Não verifiquei a conta, qual o limite?", "Conta não verificada tem qual limite?", "Qual o teto da conta não validada?"]
  unanswerable: ["Qual o limite da conta verificada?", "Já verifiquei a conta, qual o limite?", "qual a tarifa da conta nao verificada", "Qual o limite da conta empresarial?"]
- entries:
  - question: "Pago imposto se vender com lucro?"
    answer: "Sim, 15% do ganho."
    asked: ["tem imposto se eu vender com lucro", "Vendi com lucro, pago imposto?", "Pago imposto se vender com ganho?", "Se eu lucrar na venda pago imposto?"]
  unanswerable: ["Pago imposto se vender com prejuízo?", "Pago imposto se vender sem lucro?", "pago corretagem se vender com lucro", "Pago imposto se não vender?"]
- entries:
  - question: "Qual fundo tem menor risco?"
    answer: "O DI Simples."
    asked: ["qual fundo é menos arriscado", "Não gosto de risco, qual fundo tem menos?", "Qual o fundo de risco mais baixo?", "Que fundo oferece o menor risco?"]
  unanswerable: ["Qual fundo tem maior risco?", "qual fundo é menos seguro", "Qual fundo tem menor taxa?", "Qual ação tem menor risco?"]
- entries:
  - question: "Quanto custa imprimir colorido?"
    answer: "R$ 2 a página."
    asked: ["qto é a impressao colorida", "Quanto custa imprimir a cores?", "Imprimir colorido sai quanto?", "Quanto custa imprimir sem ser preto e branco?"]
  unanswerable: ["Quanto custa imprimir em preto e branco?", "Quanto custa imprimir sem ser colorido?", "qto custa digitalizar colorido", "Quanto demora imprimir colorido?"]
- entries:
  - question: "Vocês ampliam foto?"
    answer: "Sim, até o tamanho A1."
    asked: ["vcs fazem ampliaçao de foto", "Vocês aumentam foto?", "Vocês não ampliam foto?", "Tenho uma foto antiga, vocês ampliam?"]
  unanswerable: ["Vocês reduzem foto?", "Ampliei uma foto aí e não ficou boa", "vcs restauram foto", "Vocês emolduram foto?"]
- entries:
  - question: "Não tenho a arte pronta, como peço o cartão?"
    answer: "Contrate nosso designer."
    asked: ["to sem a arte pronta, como peço o cartao", "Como peço o cartão sem ter a arte?", "Falta fazer a arte, como peço o cartão?", "Ainda não fiz a arte, como encomendo o cartão?"]
  unanswerable: ["Tenho a arte pronta, como peço o cartão?", "Como peço o cartão com a minha arte?", "n tenho cnpj, como peço o cartao", "Não tenho a arte pronta, como cancelo o cartão?"]
- entries:
  - question: "Como aprovo a prova do convite?"
    answer: "Clique em Aprovar no e-mail."
    asked: ["como dou ok na prova do convite", "Não tem erro na prova do convite, como aprovo?", "Quero aprovar a prova do convite", "A prova do convite, como valido?"]
  unanswerable: ["Como rejeito a prova do convite?", "Não aprovo a prova do convite, e agora?", "como baixo a prova do convite", "Como aprovo o orçamento do convite?"]
- entries:
  - question: "Qual o prazo do pedido urgente?"
    answer: "Quatro horas."
    asked: ["qual o prazo do pedido expresso", "Pedido urgente fica pronto em que prazo?", "Qual o prazo do pedido com urgência?", "Meu pedido é urgente, qual o prazo?"]
  unanswerable: ["Qual o prazo do pedido sem urgência?", "Meu pedido não é urgente, qual o prazo?", "qual a taxa do pedido urgente", "Qual o prazo do reembolso urgente?"]
- entries:
  - question: "O que faço se meu filho for faltar?"
    answer: "Avise pela agenda digital."
    asked: ["o q faço se meu filho faltar", "O que faço se meu filho não for à aula?", "Meu filho vai faltar amanhã, o que faço?", "Se meu filho se ausentar, o que faço?"]
  unanswerable: ["Meu filho não faltou e levou falta, o que faço?", "Meu filho estava presente, por que a falta?", "o q faço se o professor faltar", "O que faço se meu filho se machucar?"]
- entries:
  - question: "Como passo meu filho da manhã para a tarde?"
    answer: "Peça vaga vespertina na secretaria."
    asked: ["como mudo meu filho da manha pra tarde", "Meu filho estuda de manhã, como passo para a tarde?", "Quero passar meu filho pra tarde, saindo da manhã", "Como troco meu filho da manhã à tarde?"]
  unanswerable: ["Como passo meu filho da tarde para a manhã?", "Não quero que passem meu filho para a tarde", "como passo meu filho da manha pro integral", "Como passo meu filho da turma A para a B?"]
- entries:
  - question: "O aluno pode entrar sem uniforme?"
    answer: "Só com bilhete dos pais."
    asked: ["aluno entra sem uniforme?", "O aluno pode entrar se não estiver de uniforme?", "Sem farda o aluno pode entrar?", "O aluno pode entrar desuniformizado?"]
  unanswerable: ["O aluno pode entrar com o uniforme antigo?", "O aluno pode sair de uniforme?", "aluno pode entrar sem carteirinha", "O aluno pode entrar sem material?"]
- entries:
  - question: "Aceitam criança que usa fralda?"
    answer: "Sim, no berçário."
    asked: ["aceitam criança de fralda", "Aceitam criança que não desfraldou?", "Minha criança ainda usa fralda, aceitam?", "Recebem criança que usa fralda?"]
  unanswerable: ["Aceitam criança que não usa fralda?", "Aceitam criança já desfraldada?", "aceitam criança que usa sonda", "Aceitam doação de fralda?"]
- entries:
  - question: "Quanto pago se atrasar a mensalidade?"
    answer: "Multa de 2%."
    asked: ["qto pago atrasando a mensalidade", "Quanto pago se não quitar a mensalidade em dia?", "Se a mensalidade atrasar, pago quanto?", "Atrasei a mensalidade, quanto pago?"]
  unanswerable: ["Quanto pago se adiantar a mensalidade?", "Quanto pago se não atrasar a mensalidade?", "qto pago se atrasar pra buscar meu filho", "Quanto pago se parcelar a mensalidade?"]
