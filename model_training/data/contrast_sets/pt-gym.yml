# Model-written and model-labelled: Academia Fôlego, a fictional gym chain.
- entries:
  - question: "Como congelo meu plano?"
    answer: "Em Plano > Pausa, escolha até 60 dias."
    asked: ["Como pauso meu plano?", "Não quero cancelar, só dar um tempo nos treinos", "tranca plano 1 mes", "Torci o pé dia 6 e ficarei 5 semanas parado. Dá para suspender?"]
  - question: "Como descongelo meu plano?"
    answer: "Toque em Retomar agora e a catraca libera na hora."
    asked: ["Como tiro meu plano da pausa?", "Suspendi a academia, mas já quero treinar", "despausa meu plano", "Congelei até dia 30, só que voltei antes de Cuiabá e não quero esperar."]
  unanswerable: ["Não congelem meu plano", "Como congelo meu plano de celular?", "tem taxa p congelar?"]
- entries:
  - question: "Quanto custa o plano Fit?"
    answer: "R$ 89 por mês."
    asked: ["Qual o preço do plano Fit?", "De quanto é a mensalidade do Fit simples?", "fit ta qnt", "Treino só 2 vezes por semana e o Fit basta. Quanto sai?"]
  - question: "Quanto custa o plano Fit Black?"
    answer: "R$ 149 por mês."
    asked: ["Qual o valor do plano Fit Black?", "Quanto pago por mês no Black?", "fit black qto", "Minha prima Lara tem o Fit Black, mas não lembra a mensalidade. Qual é?"]
  unanswerable: ["Não contratei o Fit Black", "Quanto custa o plano Fit Kids?", "fit black tem fidelidade?"]
- entries:
  - question: "Como reservo uma aula?"
    answer: "Toque na turma em Grade, até 48 horas antes."
    asked: ["Como agendo uma aula?", "Quero garantir vaga no spinning", "marca aula d zumba", "O pilates das 19h vive lotado e não quero ficar de fora na terça."]
  - question: "Como cancelo a reserva de uma aula?"
    answer: "Em Minhas aulas, toque em Liberar vaga."
    asked: ["Como desmarco a reserva de uma aula?", "Não vou conseguir ir à turma que agendei", "tira meu nome do spinning", "Marquei ioga às 7h com a Bruna, mas surgiu reunião e cedo minha vaga."]
  unanswerable: ["Não cancelei minha aula, por que sumiu?", "Como reservo uma massagem?", "qts alunos cabem na aula"]
- entries:
  - question: "Que horas abre no sábado?"
    answer: "Às 8h."
    asked: ["A que horas abre aos sábados?", "Sábado posso treinar a partir de quando?", "sabado abre q hr", "Tenho casamento sábado às 11h e não sei a que horas vocês abrem."]
  - question: "Que horas fecha no sábado?"
    answer: "Às 17h."
    asked: ["A que horas encerra no sábado?", "Sábado dá para treinar até quando?", "sabado vai ate q hrs", "Saio do plantão sábado às 15h30. Ainda pego a academia antes de fechar?"]
  unanswerable: ["Não me liguem no sábado", "Que horas abre no domingo?", "sabado eh mto cheio?"]
- entries:
  - question: "Como alugo um armário?"
    answer: "Escolha um na recepção e assine o termo."
    asked: ["Como faço a locação de um armário?", "Não quero carregar mochila, quero um armário fixo", "qro locker mensal", "Venho de bicicleta 5 dias por semana e queria um armário só meu."]
  - question: "Como devolvo um armário?"
    answer: "Esvazie-o e entregue a chave na recepção."
    asked: ["Como entrego um armário alugado?", "Não preciso mais do meu armário", "encerra aluguel do locker", "Tenho o armário 27 desde março, quase nunca uso e quero liberar."]
  unanswerable: ["Não esvaziem meu armário", "Como alugo uma toalha?", "arrombaram meu armario"]
- entries:
  - question: "Quanto custa a avaliação física?"
    answer: "R$ 70."
    asked: ["Qual o valor da avaliação física?", "Quanto cobram para tirar minhas medidas?", "avaliacao fisica eh paga?", "Perdi 6 kg e quero nova avaliação física, mas não sei o preço."]
  - question: "Quanto dura a avaliação física?"
    answer: "Cerca de 40 minutos."
    asked: ["Quanto tempo leva a avaliação física?", "Em quantos minutos tiram minhas medidas?", "avaliacao demora?", "Minha avaliação com o Igor é 12h10 e volto ao serviço às 13h. Dá tempo?"]
  unanswerable: ["Não quero fazer avaliação física", "Quanto custa a consulta com nutricionista?", "q roupa uso na avaliacao"]
- entries:
  - question: "Como cadastro minha digital?"
    answer: "Leve um documento à recepção e use o leitor."
    asked: ["Como registro minha digital?", "Quero passar na catraca com o dedo", "faze biometria", "Me matriculei pelo site dia 2 e ainda não colhi a digital."]
  - question: "Como apago minha digital?"
    answer: "Peça em Perfil > Privacidade > Biometria."
    asked: ["Como excluo minha digital?", "Não quero minha biometria guardada com vocês", "deleta minha digital", "Li sobre um vazamento ontem e prefiro minha digital fora do sistema."]
  unanswerable: ["Não apaguem minha digital", "Como cadastro minha digital no iPhone?", "qual empresa fabrica o leitor d digital"]
- entries:
  - question: "Posso levar um amigo para treinar?"
    answer: "Sim, com um dos dois convites mensais do app."
    asked: ["Posso trazer um amigo para malhar?", "Uma colega que não é aluna pode treinar comigo?", "leva um parça pode?", "Meu amigo Rafa, de 30 anos, passa o fim de semana aqui e queria ir junto."]
  - question: "Posso levar meu personal trainer?"
    answer: "Sim, se ele apresentar o CREF e se credenciar."
    asked: ["Posso trazer meu próprio personal?", "Meu treinador particular pode me dar aula aí?", "personal d fora pode?", "Treino há 4 anos com a personal Dani, que não é da equipe. Ela pode entrar?"]
  unanswerable: ["Não deixem ninguém entrar como meu convidado", "Posso levar meu cachorro?", "qnt ganho se indicar amigo"]
- entries:
  - question: "Como mudo o dia do vencimento?"
    answer: "Escolha 5, 15 ou 25 em Cobrança."
    asked: ["Como altero a data do vencimento?", "Quero pagar em outra altura do mês", "muda vencimento p dia 15", "Meu salário não sai mais dia 1º e preciso que a cobrança venha depois."]
  - question: "Como mudo a forma de pagamento?"
    answer: "Selecione cartão, Pix ou boleto em Cobrança."
    asked: ["Como troco o meio de pagamento?", "Não quero mais boleto, prefiro cartão", "passa a paga no pix", "Encerrei meu cartão do Inter em junho e quero pagar de outro jeito."]
  unanswerable: ["Não mudem meu dia de vencimento", "Como mudo o vencimento da conta de luz?", "qual a multa por atraso"]
- entries:
  - question: "Tem piscina na unidade Savassi?"
    answer: "Sim, aquecida, de 25 metros."
    asked: ["Há piscina na unidade Savassi?", "Dá para nadar na Savassi?", "savassi tem piscina?", "O médico mandou nadar 3 vezes por semana e não sei se a Savassi tem onde."]
  - question: "Tem piscina na unidade Pampulha?"
    answer: "Não, ali há só musculação e aulas coletivas."
    asked: ["Existe piscina na unidade Pampulha?", "Consigo nadar na Pampulha?", "pampulha tem piscina", "Mudo dia 10 para perto da unidade Pampulha e queria saber se lá há piscina."]
  unanswerable: ["Não desativem a piscina da Savassi, por favor", "Tem piscina na unidade Barreiro?", "Tem sauna na unidade Savassi?"]
- entries:
  - question: "Perdi um objeto na academia"
    answer: "Descreva-o na recepção, que guarda achados por 30 dias."
    asked: ["Esqueci um objeto na academia", "Não acho meu fone desde o treino", "dexei minha garrafa ai", "Ontem às 20h larguei um casaco Adidas no vestiário e fui embora."]
  - question: "Achei um objeto na academia"
    answer: "Entregue-o a um funcionário, que registra o local."
    asked: ["Encontrei um objeto na academia", "Tem um celular na esteira que não é meu", "achei uma chave entrego p qm", "Vi uma aliança no chão do chuveiro 2 e quero que volte ao dono."]
  unanswerable: ["Não perdi nada, parem de me ligar", "Perdi um objeto no Uber", "vcs vendem cadeado?"]
- entries:
  - question: "Como peço um treino novo?"
    answer: "Toque em Ficha > Renovar e o professor monta em dois dias."
    asked: ["Como solicito uma ficha nova?", "Enjoei dos exercícios e quero outros", "troca meu treino", "Faço a mesma série há 4 meses e não evoluo mais."]
  - question: "Como recupero um treino antigo?"
    answer: "Abra Ficha > Histórico e toque em Reativar."
    asked: ["Como restauro um treino anterior?", "Não gostei da série nova, quero a de antes", "volta minha ficha velha", "A ficha que o Léo montou em fevereiro era ótima e queria usá-la de novo."]
  unanswerable: ["Não mexam no meu treino", "Como peço uma dieta nova?", "da p imprimir o treino?"]
