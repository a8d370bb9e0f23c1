# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Como bloqueio meu cartão?"
    answer: "No app, em Cartões > Bloquear."
    asked: ["como travo meu cartao", "Não sei como bloquear meu cartão", "Meu cartão, como bloqueio hoje?", "como bloqeio o cartão"]
  unanswerable: ["Como desbloqueio meu cartão?", "Bloqueei meu cartão e não adiantou", "como bloqueio meu cheque", "Por que bloquearam meu cartão?"]
- entries:
  - question: "Como aumento o limite do Pix?"
    answer: "Toque em Pix > Aumentar limite."
    asked: ["como subo o limite do pix", "n sei aumentar o limite do pix", "Quero aumentar meu limite do Pix", "O limite do Pix, como amplio?"]
  unanswerable: ["Como diminuo o limite do Pix?", "n quero que aumentem o limite do pix", "Como aumento o limite do saque?", "Quero aumentar meu limite do crédito"]
- entries:
  - question: "Posso sacar sem o cartão?"
    answer: "Sim, usando a biometria."
    asked: ["da pra sacar sem cartao", "Não tenho o cartão, posso sacar?", "Posso tirar dinheiro sem o cartão?", "Sem o cartão eu consigo sacar?"]
  unanswerable: ["Posso sacar com o cartão?", "Tenho o cartão mas não a biometria, posso sacar?", "posso depositar sem o cartao", "Posso sacar sem saldo?"]
- entries:
  - question: "Qual o valor mínimo para investir no CDB?"
    answer: "R$ 100."
    asked: ["qual o menor valor pra investir no cdb", "Valor mínimo pra aplicar no CDB?", "Sou cliente há 2 anos, qual o mínimo para investir no CDB?", "qual o valor minino do CDB"]
  unanswerable: ["Qual o valor máximo para investir no CDB?", "qual o valor minimo pra resgatar do cdb", "Qual o valor mínimo para investir no Tesouro?", "Qual o prazo mínimo do CDB?"]
- entries:
  - question: "Tem tarifa para enviar dinheiro ao exterior?"
    answer: "Sim, R$ 20 por envio."
    asked: ["tem taxa pra mandar dinheiro pro exterior", "Enviar dinheiro ao exterior tem tarifa?", "Cobram tarifa para enviar grana ao exterior?", "n sei se tem tarifa pra enviar dinheiro ao exterior"]
  unanswerable: ["Tem tarifa para receber dinheiro do exterior?", "tem tarifa pra trazer dinheiro do exterior", "Tem limite para enviar dinheiro ao exterior?", "Tem tarifa para enviar dinheiro a outro estado?"]
- entries:
  - question: "Posso antecipar o check-in?"
    answer: "Sim, a partir das 10h."
    asked: ["posso adiantar o checkin", "Não dá pra antecipar o check-in?", "Posso fazer o check-in mais cedo?", "Somos 2, podemos antecipar o check-in?"]
  unanswerable: ["Posso atrasar o check-in?", "posso fazer o checkin mais tarde", "Posso antecipar o check-out?", "Posso antecipar o pagamento?"]
- entries:
  - question: "Quanto custa a diária com café?"
    answer: "R$ 320."
    asked: ["quanto sai a diaria c/ cafe", "Com café, quanto custa a diária?", "Quanto custa a diária incluindo o café?", "Qual o preço da diária com café?"]
  unanswerable: ["Quanto custa a diária sem café?", "Não quero café, quanto custa a diária?", "quanto custa a diaria com jantar", "Quanto custa o mês com café?"]
- entries:
  - question: "Vocês têm quarto para não fumantes?"
    answer: "Sim, no segundo andar."
    asked: ["vcs tem quarto pra nao fumante", "Têm quarto para quem não fuma?", "Há suíte para não fumantes?", "Quero um quarto para não fumantes, têm?"]
  unanswerable: ["Vocês têm quarto para fumantes?", "Têm quarto para quem fuma?", "vcs tem quarto pra cadeirante", "Vocês têm terraço para não fumantes?"]
- entries:
  - question: "Como deixo o quarto mais frio?"
    answer: "Aperte o floco de neve no painel."
    asked: ["como deixo o quarto mais gelado", "Não sei deixar o quarto mais frio", "Como esfrio o quarto?", "Tô no 302, como deixo o quarto mais frio?"]
  unanswerable: ["Como deixo o quarto mais quente?", "como deixo o quarto menos frio", "Como deixo o frigobar mais frio?", "Como deixo o quarto mais escuro?"]
- entries:
  - question: "Que horas sai a van do hotel para o aeroporto?"
    answer: "Às 6h e às 14h."
    asked: ["q horas parte a van do hotel pro aeroporto", "A van do hotel para o aeroporto sai quando?", "Que horas sai a van daqui para o aeroporto?", "Horário da van do hotel ao aeroporto?"]
  unanswerable: ["Que horas sai a van do aeroporto para o hotel?", "q horas volta a van do aeroporto", "Que horas sai a van do hotel para a praia?", "Quanto custa a van do hotel para o aeroporto?"]
- entries:
  - question: "O que é proibido na mala de mão?"
    answer: "Facas e inflamáveis."
    asked: ["o q é vetado na mala de mao", "O que não é permitido na mala de mão?", "Na bagagem de mão, o que é proibido?", "O que não pode ir na mala de mão?"]
  unanswerable: ["O que é obrigatório na mala de mão?", "O que é proibido tirar da mala de mão?", "o que é proibido na mala despachada", "O que é proibido na sala VIP?"]
- entries:
  - question: "Como adiciono uma mala à reserva?"
    answer: "Em Minhas viagens > Comprar bagagem."
    asked: ["como incluo uma mala na reserva", "Não achei como adicionar mala à reserva", "Quero adicionar uma mala à reserva", "como adiciono 1 mala na rezerva"]
  unanswerable: ["Como removo uma mala da reserva?", "Adicionei uma mala à reserva e não apareceu", "Como adiciono um bebê à reserva?", "como adiciono um seguro na reserva"]
- entries:
  - question: "Criança pode viajar sem os pais?"
    answer: "Sim, com autorização em cartório."
    asked: ["criança pode voar sem os pais", "Sem os pais, criança pode viajar?", "Criança pode viajar se os pais não forem?", "crianca pd viajar desacompanhada dos pais"]
  unanswerable: ["Criança pode viajar com os pais?", "Criança pode viajar no colo dos pais?", "criança pode viajar sem documento", "Cachorro pode viajar sem os donos?"]
- entries:
  - question: "Qual o primeiro voo para Recife?"
    answer: "O das 5h40."
    asked: ["qual o 1o voo pra recife", "Qual o voo mais cedo para Recife?", "Para Recife, qual é o primeiro voo?", "Vou a trabalho, qual o primeiro voo para Recife?"]
  unanswerable: ["Qual o último voo para Recife?", "Qual o primeiro voo saindo de Recife?", "qual o primeiro voo pra natal", "Qual o voo mais barato para Recife?"]
- entries:
  - question: "Como transformo pontos em milhas?"
    answer: "Em Fidelidade > Comprar milhas com pontos."
    asked: ["como converto pontos em milhas", "Como troco meus pontos por milhas?", "Quero transformar pontos em milhas", "como trasformo ponto em milha"]
  unanswerable: ["Como transformo milhas em pontos?", "Transformei pontos em milhas e não caiu", "Como transformo pontos em dinheiro?", "como transformo vouchers em milhas"]
- entries:
  - question: "Como ativo o roaming?"
    answer: "Envie ATIVAR para 400."
    asked: ["como habilito o roaming", "Não sei como ativar o roaming", "Viajo dia 12, como ativo o roaming?", "como ativo o roming"]
  unanswerable: ["Como desativo o roaming?", "Não quero ativar o roaming, como recuso?", "como ativo o 5G", "Como ativo a caixa postal?"]
- entries:
  - question: "Não consigo fazer chamadas, o que faço?"
    answer: "Confira se há saldo para ligar."
    asked: ["n consigo fazer ligação, o q faço", "Minhas chamadas não saem, o que faço?", "Tá impossível fazer chamadas, e agora?", "Desde ontem não consigo fazer chamadas"]
  unanswerable: ["Não consigo receber chamadas, o que faço?", "Consigo fazer chamadas, mas não ouço nada", "n consigo fazer recarga, o q faço", "Não consigo gravar chamadas, o que faço?"]
- entries:
  - question: "Como mudo do pré para o pós?"
    answer: "Escolha um plano pós no app."
    asked: ["como migro do pre pro pos", "Estou no pré, como mudo para o pós?", "Como mudo para o pós saindo do pré?", "Quero passar do pré para o pós"]
  unanswerable: ["Como mudo do pós para o pré?", "Mudei do pré para o pós e me arrependi", "como mudo do pre pro controle", "Como mudo do chip para o eSIM?"]
- entries:
  - question: "Quanto custa o plano sem fidelidade?"
    answer: "R$ 119 por mês."
    asked: ["qto é o plano sem fidelidade", "Não quero fidelidade, quanto custa o plano?", "Qual o preço do plano sem fidelidade?", "O plano que não tem fidelidade custa quanto?"]
  unanswerable: ["Quanto custa o plano com fidelidade?", "Aceito a fidelidade, quanto custa o plano?", "quanto custa o plano sem TV", "Quanto custa a instalação sem fidelidade?"]
- entries:
  - question: "O que significa a luz do modem acesa?"
    answer: "Que a conexão está ativa."
    asked: ["o q quer dizer a luz do modem acesa", "A luz do modem não apaga, o que significa?", "O que significa a luz do modem ligada?", "Luz acesa no modem significa o quê?"]
  unanswerable: ["O que significa a luz do modem apagada?", "A luz do modem não acende, o que significa?", "o que significa a luz do modem piscando", "O que significa a luz do decodificador acesa?"]
- entries:
  - question: "Como pego um livro emprestado?"
    answer: "Leve o livro e a carteirinha ao balcão."
    asked: ["como retiro um livro emprestado", "Nunca peguei livro emprestado, como faço?", "Quero pegar um livro emprestado", "como pego 1 livro imprestado"]
  unanswerable: ["Como devolvo um livro emprestado?", "Não tenho carteirinha, como pego um livro emprestado?", "Como pego um tablet emprestado?", "como renovo um livro emprestado"]
- entries:
  - question: "Posso renovar o livro antes do vencimento?"
    answer: "Sim, pelo site."
    asked: ["da pra renovar o livro antes de vencer", "O livro ainda não venceu, posso renovar?", "Antes do vencimento posso renovar o livro?", "Posso prorrogar o livro antes do vencimento?"]
  unanswerable: ["Posso renovar o livro depois do vencimento?", "O livro já venceu, posso renovar?", "posso devolver o livro antes do vencimento", "Posso renovar a carteirinha antes do vencimento?"]
- entries:
  - question: "Quem não é aluno pode usar a sala de estudo?"
    answer: "Sim, com cadastro de visitante."
    asked: ["nao aluno pode usar a sala de estudo", "Não sou aluno, posso usar a sala de estudo?", "Dá pra usar a sala de estudo sem ser aluno?", "Quem não é estudante usa a sala de estudo?"]
  unanswerable: ["Quem é aluno pode usar a sala de estudo?", "Sou aluno, posso usar a sala de estudo?", "quem nao é aluno pode usar a impressora", "Quem não é aluno pode levar livros?"]
- entries:
  - question: "Que horas a biblioteca abre no sábado?"
    answer: "Às 9h."
    asked: ["q hrs a biblioteca abre sabado", "No sábado a biblioteca abre que horas?", "A que horas abre a biblioteca ao sábado?", "Que horas a biblioteca começa a atender no sábado?"]
  unanswerable: ["Que horas a biblioteca fecha no sábado?", "Por que a biblioteca não abriu no sábado?", "q hrs a biblioteca abre domingo", "Que horas a cantina abre no sábado?"]
- entries:
  - question: "Posso doar livros à biblioteca?"
    answer: "Sim, entregue na recepção."
    asked: ["posso dar livros pra biblioteca", "Não posso doar livros à biblioteca?", "Tenho 30 livros, posso doar à biblioteca?", "A biblioteca aceita que eu doe livros?"]
  unanswerable: ["A biblioteca pode me doar livros?", "Posso vender livros à biblioteca?", "posso doar moveis pra biblioteca", "Doei livros à biblioteca, posso pegar de volta?"]
- entries:
  - question: "Como tranco meu plano da academia?"
    answer: "Peça a pausa na recepção."
    asked: ["como congelo meu plano da academia", "n sei como trancar o plano da academia", "Preciso trancar meu plano da academia", "Como pauso o plano da academia?"]
  unanswerable: ["Como destranco meu plano da academia?", "Tranquei meu plano e a cobrança não parou", "Como tranco meu armário da academia?", "como transfiro meu plano da academia"]
- entries:
  - question: "Tem treino para ganhar peso?"
    answer: "Sim, o programa Massa."
    asked: ["tem treino pra aumentar o peso", "Para ganhar peso tem algum treino?", "Tenho 25 anos, tem treino para ganhar peso?", "Não tem treino para ganhar peso?"]
  unanswerable: ["Tem treino para perder peso?", "Tem treino para não ganhar peso?", "tem dieta pra ganhar peso", "Tem treino para ganhar flexibilidade?"]
- entries:
  - question: "Posso fazer spinning sem agendar?"
    answer: "Sim, se sobrar bicicleta."
    asked: ["posso fazer spinning sem marcar", "Não agendei, posso fazer spinning?", "Sem agendar dá pra fazer spining?", "Posso fazer a aula de spinning sem reserva?"]
  unanswerable: ["Agendei, posso não fazer o spinning?", "Posso agendar para fazer spinning?", "posso fazer pilates sem agendar", "Posso fazer spinning sem tênis?"]
- entries:
  - question: "Qual o horário mais vazio da academia?"
    answer: "Das 14h às 16h."
    asked: ["qual o horario menos cheio da academia", "Em que horário a academia não lota?", "Qual a hora mais vazia da academia?", "A academia fica mais vazia em qual horário?"]
  unanswerable: ["Qual o horário mais cheio da academia?", "qual o horario menos vazio da academia", "Qual o dia mais vazio da academia?", "Qual o horário mais vazio da sauna?"]
- entries:
  - question: "Menor de 16 anos pode treinar?"
    answer: "Só acompanhado do responsável."
    asked: ["menor de 16 pode malhar", "Quem não tem 16 anos ainda pode treinar?", "Pode treinar com menos de 16 anos?", "Meu filho é menor de 16, pode treinar?"]
  unanswerable: ["Maior de 16 anos pode treinar?", "Pode treinar com mais de 16 anos?", "menor de 16 anos pode fazer sauna", "Maior de 60 anos pode treinar?"]
- entries:
  - question: "O que acontece se eu reprovar na prova teórica?"
    answer: "Você refaz após 15 dias."
    asked: ["e se eu rodar na prova teorica", "O que acontece se eu não passar na prova teórica?", "O que acontece se eu chumbar na prova teórica?", "Se eu reprovar na teórica, o que acontece?"]
  unanswerable: ["O que acontece se eu passar na prova teórica?", "Não reprovei na prova teórica, o que acontece agora?", "e se eu reprovar na prova pratica", "O que acontece se eu faltar na prova teórica?"]
- entries:
  - question: "Como marco uma aula de direção?"
    answer: "Em Agenda > Nova aula."
    asked: ["como agendo uma aula de direçao", "Quero marcar uma aula de direção", "Como marco uma aula de condução?", "Aula de direção, como faço pra marcar?"]
  unanswerable: ["Como desmarco uma aula de direção?", "Marquei uma aula de direção e o instrutor não veio", "como marco o exame de direção", "Como marco uma aula de legislação?"]
- entries:
  - question: "Nunca dirigi, qual pacote escolho?"
    answer: "O Iniciante, de 30 aulas."
    asked: ["nunca guiei, qual pacote pego", "Qual pacote escolho se jamais dirigi?", "Sem experiência em dirigir, qual pacote escolho?", "Tenho 40 anos e nunca dirigi, qual pacote?"]
  unanswerable: ["Já dirigi, qual pacote escolho?", "sempre dirigi, qual pacote pego", "Nunca pilotei moto, qual pacote escolho?", "Nunca dirigi, qual seguro escolho?"]
- entries:
  - question: "Quanto custa a aula em carro automático?"
    answer: "R$ 95."
    asked: ["qto é a aula em carro automatico", "Quanto custa a aula em carro que não é manual?", "Em carro automático, quanto sai a aula?", "Preço da aula em carro automático?"]
  unanswerable: ["Quanto custa a aula em carro manual?", "Quanto custa a aula em carro não automático?", "qto é o exame em carro automatico", "Quanto custa a aula em moto automática?"]
- entries:
  - question: "E se o instrutor cancelar minha aula?"
    answer: "Você ganha uma aula extra."
    asked: ["e se o instrutor desmarcar minha aula", "E se minha aula for cancelada pelo instrutor?", "O instrutor cancelou minha aula das 8h, e aí?", "e se o professor cancelar a aula"]
  unanswerable: ["E se eu cancelar a aula do instrutor?", "E se o instrutor não quiser cancelar minha aula?", "e se o detran cancelar minha prova", "E se o instrutor gravar minha aula?"]
- entries:
  - question: "Como peço para ligar a água?"
    answer: "Preencha o pedido de ligação no site."
    asked: ["como solicito pra ligar a agua", "Não sei onde pedir para ligar a água", "Mudei dia 3, como peço para ligar a água?", "Quero pedir a ligação da água"]
  unanswerable: ["Como peço para desligar a água?", "Pedi para ligar a água e ninguém veio", "como peço pra ligar o esgoto", "Como peço para analisar a água?"]
- entries:
  - question: "Não recebi a conta de água, e agora?"
    answer: "Baixe a segunda via no site."
    asked: ["n recebi a fatura de agua, e agora", "A conta de água não chegou, e agora?", "Fiquei sem receber a conta de água", "Nada de receber a conta de água, o que faço?"]
  unanswerable: ["Recebi a conta de água, e agora?", "Recebi duas contas de água, e agora?", "nao paguei a conta de agua, e agora", "Não recebi o reembolso da água, e agora?"]
- entries:
  - question: "Por que a pressão da água está baixa?"
    answer: "O filtro de entrada pode estar entupido."
    asked: ["pq a pressao da agua ta fraca", "Por que a água não tem pressão?", "A pressão da água está baixa, por quê?", "Por que a pressão da água caiu?"]
  unanswerable: ["Por que a pressão da água está alta?", "pq a pressao da agua subiu", "Por que a conta da água está baixa?", "Por que a pressão do gás está baixa?"]
- entries:
  - question: "Quem conserta vazamento dentro do imóvel?"
    answer: "Um encanador pago pelo morador."
    asked: ["quem arruma vazamento dentro do imovel", "Quem conserta vazamento interno no imóvel?", "Vazamento dentro de casa, quem conserta?", "quem concerta vasamento dentro do imóvel"]
  unanswerable: ["Quem conserta vazamento fora do imóvel?", "O vazamento não é dentro do imóvel, quem conserta?", "quem conserta hidrometro dentro do imovel", "Quem conserta vazamento na rua?"]
- entries:
  - question: "Como coloco a conta no débito automático?"
    answer: "Informe o código ao seu banco."
    asked: ["como ponho a conta no debito automatico", "Não dá pra colocar a conta no débito automático?", "Quero a conta no débito automático", "Como cadastro a conta no débito automático?"]
  unanswerable: ["Como tiro a conta do débito automático?", "Não quero a conta no débito automático", "como coloco a conta no meu nome", "Como coloco a conta no cartão de crédito?"]
- entries:
  - question: "Quais pizzas não levam lactose?"
    answer: "A marinara e a vegana."
    asked: ["quais pizzas sao sem lactose", "Quais pizzas são zero lactose?", "Que sabores de pizza não têm lactose?", "Quais as pizzas livres de lactose?"]
  unanswerable: ["Quais pizzas levam lactose?", "quais pizzas sao com lactose", "Quais pizzas não levam glúten?", "Quais sobremesas não levam lactose?"]
- entries:
  - question: "Quantas fatias tem a pizza grande?"
    answer: "Oito."
    asked: ["qts pedaços tem a pizza grande", "A pizza grande vem com quantas fatias?", "Não lembro quantas fatias tem a pizza grande", "Quantas fatias tem a pizza G?"]
  unanswerable: ["Quantas fatias tem a pizza pequena?", "qts fatias tem a pizza que nao é a grande", "Quantas calorias tem a pizza grande?", "Quantas fatias tem a torta grande?"]
- entries:
  - question: "A pizza veio fria, o que faço?"
    answer: "Avise no chat e enviamos outra."
    asked: ["a pizza chegou fria, o q faço", "A pizza não veio quente, o que faço?", "Minha pizza veio gelada, e agora?", "A pizza do pedido 88 veio fria"]
  unanswerable: ["A pizza não veio, o que faço?", "A pizza não veio fria, veio trocada. O que faço?", "a cerveja veio quente, o q faço", "A pizza veio cara, o que faço?"]
- entries:
  - question: "Tem desconto pagando à vista?"
    answer: "Sim, 5%."
    asked: ["rola desconto pagando a vista", "Tem desconto se eu não parcelar?", "Pagando à vista tem algum desconto?", "Tem abatimento pagando à vista?"]
  unanswerable: ["Tem desconto pagando a prazo?", "Tem desconto se eu não pagar à vista?", "tem brinde pagando a vista", "Tem desconto pagando com vale-refeição?"]
- entries:
  - question: "Vocês entregam no centro?"
    answer: "Sim, em 30 minutos."
    asked: ["vcs fazem entrega no centro", "Vocês não entregam no centro?", "Moro no centro, vocês entregam?", "No centro vocês entregam aqui?"]
  unanswerable: ["Vocês entregam fora do centro?", "Não moro no centro, vocês entregam?", "vcs entregam na zona rural", "Vocês têm salão no centro?"]
- entries:
  - question: "Como travo o painel da lavadora?"
    answer: "Segure Enxágue por 3 segundos."
    asked: ["como bloqueio o painel da lavadora", "Não descobri como travar o painel da lavadora", "Quero travar o painel da lavadora", "como travo o painel da maquina de lavar"]
  unanswerable: ["Como destravo o painel da lavadora?", "O painel da lavadora travou sozinho", "como travo o painel do forno", "Como limpo o painel da lavadora?"]
- entries:
  - question: "A lavadora não enche de água"
    answer: "Abra a torneira e limpe a mangueira de entrada."
    asked: ["a lavadora n ta enchendo de agua", "Não entra água na lavadora", "A lavadora parou de encher de água", "Minha lavadora de 12 kg não enche"]
  unanswerable: ["A lavadora não para de encher de água", "A lavadora não esvazia a água", "a lava-louças nao enche de agua", "A lavadora não aquece a água"]
- entries:
  - question: "Como instalo o filtro do purificador P20?"
    answer: "Encaixe e gire para a direita."
    asked: ["como coloco o filtro do purificador p20", "Como se instala o filtro no P20?", "Preciso instalar o filtro do purificador P20", "Purificador P20: como encaixo o filtro?"]
  unanswerable: ["Como retiro o filtro do purificador P20?", "Instalei o filtro do purificador P20 e não sai água", "como instalo o filtro do purificador p50", "Como instalo o suporte do purificador P20?"]
- entries:
  - question: "Como descongelo carne no micro-ondas?"
    answer: "Use a tecla Degelo."
    asked: ["como descongelar carne no microondas", "Nunca descongelei carne no micro-ondas, como faz?", "No micro-ondas, como descongelo a carne?", "Como descongelo 1 kg de carne no micro-ondas?"]
  unanswerable: ["Como descongelo carne sem micro-ondas?", "A carne não descongelou no micro-ondas", "como grelho carne no microondas", "Como descongelo carne na airfryer?"]
- entries:
  - question: "Meu fogão quebrou na garantia, o que faço?"
    answer: "Agende o reparo gratuito."
    asked: ["meu fogao estragou na garantia, o q faço", "Meu fogão não funciona e está na garantia", "O fogão avariou dentro da garantia, e agora?", "O que faço se o fogão quebrar na garantia?"]
  unanswerable: ["Meu fogão quebrou fora da garantia, o que faço?", "Meu fogão quebrou e não tem garantia", "meu fogao foi roubado na garantia, o q faço", "Meu fogão quebrou no transporte, o que faço?"]
