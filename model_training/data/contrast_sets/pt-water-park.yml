# Model-written and model-labelled: Águas do Boto, a fictional water park.
- entries:
  - question: "Quanto custa o ingresso de adulto?"
    answer: "O ingresso de adulto custa R$ 140."
    asked: ["Qual o preço da entrada de adulto?", "Tenho 35 anos, pago quanto para passar o dia?", "adulto é qnt"]
  - question: "Quanto custa o ingresso de criança?"
    answer: "O ingresso infantil custa R$ 70."
    asked: ["Qual o valor da entrada infantil?", "Minha filha de 8 anos paga quanto?", "nao o meu, o do menino, qnt fica"]
  unanswerable: ["Não pedi ingresso de criança, veio errado", "Quanto recebo ao devolver um ingresso de adulto?", "Quanto custa o almoço de criança?", "Qual o preço da entrada do Beach Park?", "Quanto custa o ingresso de adulto para três dias?"]
- entries:
  - question: "Qual é a altura mínima do toboágua Sucuri?"
    answer: "É preciso ter 1,20 m."
    asked: ["Que altura precisa ter para descer o Sucuri?", "Meu filho mede 1,15, já pode ir no Sucuri?", "sucuri normal altura minima"]
  - question: "Qual é a altura mínima do toboágua Sucuri Turbo?"
    answer: "É preciso ter 1,40 m."
    asked: ["Qual a estatura exigida no Sucuri Turbo?", "Com 1,35 deixam descer o Sucuri Turbo?", "o turbo pede qnt d altura"]
  unanswerable: ["Não deixem meu filho descer o Sucuri", "Qual é a altura máxima permitida no Sucuri?", "Qual é a altura mínima da tirolesa?", "Que estatura a montanha-russa do Hopi Hari exige?", "Qual é a altura mínima do toboágua Sucuri Kids?"]
- entries:
  - question: "Quanto custa o armário pequeno?"
    answer: "Custa R$ 25 por dia."
    asked: ["Qual o preço do aluguel do armário pequeno?", "Pago quanto pelo menor guarda-volumes?", "locker P qnt"]
  - question: "Quanto custa o armário grande?"
    answer: "Custa R$ 45 por dia."
    asked: ["Qual o valor da diária do armário grande?", "Somos 5 e precisamos do maior guarda-volumes, sai quanto?", "pequeno nao cabe, o locker G é qnto"]
  unanswerable: ["Não usei o armário e fui cobrado", "Como devolvo a chave do armário grande?", "Quanto custa a boia grande?", "Qual o preço do guarda-volumes da rodoviária?", "Quanto custa o armário médio?"]
- entries:
  - question: "Como remarco minha visita?"
    answer: "Em Meus ingressos, toque em Trocar data."
    asked: ["Como reagendo minha ida ao parque?", "Surgiu um imprevisto e quero ir outro dia", "nao qro cancela, so passa do dia 8 pro 15"]
  - question: "Como cancelo minha visita?"
    answer: "Em Meus ingressos, toque em Cancelar compra."
    asked: ["Como cancelo a visita que comprei pelo site?", "Desistimos de vez do passeio", "nao vamo mais, cancela ai"]
  unanswerable: ["Não cancelem minha visita", "Como desfaço o cancelamento da visita?", "Como remarco a massagem no spa?", "Quero mudar a data do meu voo", "Paga taxa para remarcar pela quarta vez?"]
- entries:
  - question: "Que horas o parque abre?"
    answer: "Abre às 10h."
    asked: ["Qual o horário de abertura do parque?", "A partir de quando posso entrar de manhã?", "abre q hrs ai"]
  - question: "Que horas o parque fecha?"
    answer: "Fecha às 17h."
    asked: ["Qual o horário de encerramento do parque?", "Até quando dá para ficar aí à tarde?", "vai ate q hr"]
  unanswerable: ["Por que o parque não abriu ontem?", "Posso sair do parque e voltar depois?", "Que horas o restaurante fecha?", "Quando abre o Parque Ibirapuera?", "Que horas termina a festa de Réveillon?"]
- entries:
  - question: "Como reservo um bangalô?"
    answer: "Escolha no mapa em Extras > Bangalôs."
    asked: ["Como faço a reserva de um bangalô?", "Quero garantir uma cabana privativa para a família", "n acho onde aluga o bangalo"]
  - question: "O que o bangalô inclui?"
    answer: "Inclui frigobar, cofre e quatro espreguiçadeiras."
    asked: ["O que vem no aluguel do bangalô?", "Que comodidades a cabana privativa oferece?", "bangalo tem oq dentro"]
  unanswerable: ["Não quero bangalô, há sombra gratuita?", "Como cancelo a reserva do bangalô?", "Como reservo uma cadeira de rodas?", "Quero alugar um chalé pelo Airbnb", "Existe bangalô para 30 pessoas?"]
- entries:
  - question: "Posso levar comida?"
    answer: "Só papinhas e alimentos de dieta médica."
    asked: ["É permitido entrar com alimentos?", "Deixam passar com sanduíches feitos em casa?", "pode leva marmita?"]
  - question: "Posso levar minha boia?"
    answer: "Sim, boias individuais são permitidas."
    asked: ["É permitido entrar com boia própria?", "Meu inflável de flamingo pode ir comigo?", "nao qro aluga boia, levo a minha?"]
  unanswerable: ["Não joguem fora a comida que deixei na portaria", "Posso levar para casa a boia do parque?", "Posso levar caixa de som?", "O cinema deixa entrar com lanche?", "Vocês vendem boia tripla?"]
- entries:
  - question: "Como renovo o passe anual?"
    answer: "Em Meu passe, toque em Renovar."
    asked: ["Como faço a renovação do passe anual?", "Meu passe está vencendo e quero mais um ano", "passe acaba dia 30, qro continua"]
  - question: "Como cancelo o passe anual?"
    answer: "Em Meu passe, toque em Encerrar."
    asked: ["Como encerro meu passe anual?", "Mudei de cidade e não quero mais o plano de um ano", "sair do passe anual como"]
  unanswerable: ["Não cancelem meu passe anual", "Como transfiro o passe anual para meu irmão?", "Como renovo o exame de pele?", "Quero encerrar o plano anual da academia", "Como renovo o passe de verão?"]
- entries:
  - question: "Como ponho crédito na pulseira?"
    answer: "Use os totens de recarga ou o app."
    asked: ["Como recarrego a pulseira do parque?", "Acabou meu saldo para lanches, onde abasteço?", "por 80 na pulseira onde"]
  - question: "Como recupero o crédito que sobrou na pulseira?"
    answer: "Peça a devolução no caixa da saída."
    asked: ["Como resgato o saldo restante da pulseira?", "Carreguei demais e quero o troco ao ir embora", "nao gastei td, pego d volta onde"]
  unanswerable: ["Não deixem meu filho recarregar a pulseira", "Como passo o crédito para outra pulseira?", "Como recupero os óculos que perdi?", "Quero pôr crédito no meu celular TIM", "Ganho bônus numa recarga de R$ 1.000?"]
- entries:
  - question: "Qual é a profundidade da piscina de ondas?"
    answer: "Chega a 1,80 m."
    asked: ["Quão funda é a piscina de ondas?", "Até quantos metros vai a água onde tem onda?", "a d ondas é mto funda?"]
  - question: "Qual é a temperatura da piscina de ondas?"
    answer: "A água fica a 29 °C."
    asked: ["A quantos graus fica a piscina de ondas?", "A água onde tem onda é quentinha?", "nao gosto d frio, a d ondas é gelada?"]
  unanswerable: ["Por que a piscina de ondas não está funcionando?", "Podem esfriar a piscina de ondas?", "Qual é a profundidade do rio lento?", "A quantos graus está o mar em Ubatuba?", "Qual é a temperatura da piscina infantil?"]
- entries:
  - question: "Quanto custa estacionar um carro?"
    answer: "Carros pagam R$ 40."
    asked: ["Qual o valor do estacionamento para carro?", "Vou com meu Corolla, pago quanto pela vaga?", "estacionamento carro qnt"]
  - question: "Quanto custa estacionar uma moto?"
    answer: "Motos pagam R$ 20."
    asked: ["Qual o preço do estacionamento de moto?", "Deixar minha Biz aí sai por quanto?", "nao vou d carro, vou d moto, a vaga é qnt"]
  unanswerable: ["E se eu não pagar o estacionamento?", "Como tiro o carro depois que o pátio fecha?", "Quanto custa lavar um carro?", "Qual o preço da vaga de moto no aeroporto?", "Quanto custa estacionar um ônibus?"]
- entries:
  - question: "Como baixo minhas fotos do parque?"
    answer: "Digite o número da pulseira em Fotos e toque em Baixar."
    asked: ["Como faço download das fotos tiradas no parque?", "Quero no celular os cliques que o fotógrafo fez", "kd as foto do toboagua p salva"]
  - question: "Como apago minhas fotos do parque?"
    answer: "Em Fotos, toque em Excluir galeria."
    asked: ["Como excluo minhas fotos do sistema de vocês?", "Não quero que guardem as imagens da minha família", "deleta minhas foto ai"]
  unanswerable: ["Não apaguem minhas fotos", "Como envio minhas fotos para o mural do parque?", "Como baixo o mapa do parque?", "Quero apagar minhas fotos do Facebook", "Imprimem a foto em 30 por 40?"]
- entries:
  - question: "Como chego ao parque de ônibus saindo do centro?"
    answer: "Pegue a linha 410 no terminal central."
    asked: ["Que ônibus vai do centro até o parque?", "Estou no centro sem carro, qual linha me leva aí?", "busao centro pro parque qual"]
  - question: "Como volto do parque para o centro de ônibus?"
    answer: "Pegue a linha 411 em frente à portaria."
    asked: ["Que ônibus sai do parque para o centro?", "Na hora de ir embora, qual linha me deixa no centro?", "to saindo dai, q busao vai pro centro"]
  unanswerable: ["O ônibus não parou para mim, onde reclamo?", "O parque manda alguém me buscar em casa?", "Como chego ao parque de barco?", "Qual linha vai do centro ao zoológico?", "Como chego ao parque de ônibus saindo do aeroporto?"]
- entries:
  - question: "Qual é o desconto para grupos de 20 pessoas?"
    answer: "Grupos de 20 têm 10% de desconto."
    asked: ["Quanto de abatimento tem um grupo de 20?", "Vamos em vinte, fica quanto mais barato?", "20 pessoa tem desconto d qnt"]
  - question: "Qual é o desconto para grupos de 50 pessoas?"
    answer: "Grupos de 50 têm 20% de desconto."
    asked: ["Quanto de desconto ganha um grupo de 50?", "Nossa excursão tem cinquenta pagantes, quanto abatem?", "somo 50 da igreja, cai qnt o preço"]
  unanswerable: ["Não aplicaram o desconto do grupo, quero estorno", "Há acréscimo se o grupo diminuir no dia?", "Qual é o desconto para aniversariantes?", "A churrascaria vizinha dá desconto para 20 pessoas?", "Qual é o desconto para grupos de 8 pessoas?"]
- entries:
  - question: "O que acontece se chover?"
    answer: "Com chuva comum, as atrações seguem abertas."
    asked: ["O parque funciona em dia de chuva?", "A previsão é de garoa, dá para brincar mesmo assim?", "chovendo abre?"]
  - question: "O que acontece se houver raios?"
    answer: "Esvaziamos as piscinas até 30 minutos após o último raio."
    asked: ["Qual é o procedimento quando caem raios?", "Se começar a relampejar, tiram a gente da água?", "e c trovoada e raio, como fica"]
  unanswerable: ["Não choveu, por que fecharam o toboágua?", "O que acontece se faltar água?", "O que acontece se acabar a luz?", "O jogo do Flamengo é adiado se chover?", "Vai chover no dia 22?"]
- entries:
  - question: "Como funciona o Fura-Fila?"
    answer: "Ele dá um acesso rápido por atração."
    asked: ["O que o Fura-Fila comum oferece?", "Com o passe rápido básico, tenho direito a quê?", "fura fila simples é como"]
  - question: "Como funciona o Fura-Fila Max?"
    answer: "Ele dá acessos rápidos ilimitados o dia todo."
    asked: ["O que o Fura-Fila Max oferece?", "A versão Max do passe rápido dá direito a quê?", "nao entendi o fura fila max"]
  unanswerable: ["Não quero Fura-Fila, tirem do carrinho", "Como devolvo o Fura-Fila Max?", "Como funciona o open food?", "Como é o passe rápido da Disney?", "Como funciona o Fura-Fila Família?"]
