# Model-written and model-labelled: Agro Buriti, a fictional farm supplier.
- entries:
  - question: "Quanto custa o adubo 04-14-08?"
    answer: "R$ 118 o saco de 50 kg."
    asked: ["Qual o preço do adubo 04-14-08?", "Por quanto sai o saco do NPK 4-14-8?", "4 14 8 ta qnt", "Vou plantar 3 hectares de feijão e não sei o valor do 04-14-08 este mês."]
  - question: "Quanto custa o adubo 20-05-20?"
    answer: "R$ 164 o saco de 50 kg."
    asked: ["Quanto está o fertilizante 20-05-20?", "Queria a cotação do NPK 20-5-20", "preco 20 05 20", "O agrônomo Élcio receitou 20-05-20 para meus 8 mil pés de café. Quanto é o saco?"]
  unanswerable: ["Não pedi adubo 20-05-20, veio trocado", "Quanto custa o adubo 10-10-10?", "qnt d 4-14-8 vai por cova"]
- entries:
  - question: "Como vendo minha soja para vocês?"
    answer: "Leve uma amostra ao armazém e feche o preço do dia."
    asked: ["Como negocio a venda da minha soja para vocês?", "Colhi soja e estou atrás de comprador", "vcs compra soja? cm faz", "Tenho 900 sacas de soja em Rio Verde e não quero mais segurar. Como passo para vocês?"]
  - question: "Como compro semente de soja?"
    answer: "Reserve a cultivar com o vendedor até agosto."
    asked: ["Como adquiro semente de soja?", "Preciso de semente para a próxima lavoura de soja", "qro semente d soja", "Arrendei 60 hectares para plantar soja em outubro e ainda não tenho semente. Como encomendo?"]
  unanswerable: ["Não vendam minha soja que está no armazém", "Como vendo meu gado para vocês?", "qual a germinacao da semente d soja"]
- entries:
  - question: "Qual ração dar para bezerros?"
    answer: "A Buriti Inicial, com 20% de proteína."
    asked: ["Que ração é indicada para bezerros?", "O que ponho no cocho dos terneiros novos?", "racao p bezerrinho", "Apartei 14 bezerros de 2 meses e não sei que ração comprar."]
  - question: "Qual ração dar para vacas em lactação?"
    answer: "A Buriti Leite, com 24% de proteína."
    asked: ["Qual ração usar para vacas em lactação?", "Que concentrado serve para o gado que estou ordenhando?", "racao p vaca d leite parida", "Minhas 22 girolandas dão 15 litros por dia e queria a ração certa para elas."]
  unanswerable: ["Não mandem mais a ração dos bezerros", "Qual ração dar para cavalos?", "racao d bezerro vence em qnt tempo"]
- entries:
  - question: "Como agendo a entrega na fazenda?"
    answer: "Escolha o dia em Pedidos > Frete e envie a localização."
    asked: ["Como marco a entrega na fazenda?", "Não tenho caminhão, quero combinar um dia para trazerem", "marca entrega no sitio", "Paguei 40 sacos de sal ontem e queria acertar a vinda deles à Fazenda Ipê."]
  - question: "Como cancelo a entrega na fazenda?"
    answer: "Clique em Suspender frete até as 16h da véspera."
    asked: ["Como desmarco a entrega na fazenda?", "Não precisa mais mandar o caminhão", "cancela o frete d amanha", "Meu genro vai à cidade quinta e pega os 12 rolos de arame, então dispenso a entrega marcada."]
  unanswerable: ["Não cancelem a entrega, a estrada já secou", "Como agendo a visita do veterinário?", "o motorista descarrega?"]
- entries:
  - question: "Que óleo usa a roçadeira R43?"
    answer: "Óleo dois tempos, misturado a 1:25."
    asked: ["Qual lubrificante usa a roçadeira R43?", "O que misturo na gasolina da R43?", "oleo da r43", "Comprei a R43 de um vizinho em 2025, sem manual, e não sei o óleo dela."]
  - question: "Que óleo usa a roçadeira R43 Pro?"
    answer: "Óleo 10W30 no cárter, sem mistura."
    asked: ["Qual óleo vai na roçadeira R43 Pro?", "Com o que lubrifico o motor da R43 Pro?", "r43 pro qual oleo", "Minha R43 Pro fez 50 horas roçando pasto e quero comprar o óleo certo."]
  unanswerable: ["Não troquem o óleo da minha R43 na revisão", "Que óleo usa a roçadeira R52?", "qnt pesa a r43 pro"]
- entries:
  - question: "Quanto custa a análise de solo?"
    answer: "R$ 65 por amostra."
    asked: ["Qual o valor da análise de solo?", "Quanto cobram para examinar a terra?", "analise d solo eh qnt", "Tenho 5 talhões que nunca foram analisados. Quanto gasto por amostra?"]
  - question: "Quanto demora a análise de solo?"
    answer: "O laudo sai em oito dias úteis."
    asked: ["Quanto tempo leva a análise de solo?", "Em quantos dias recebo o laudo da terra?", "laudo do solo sai qnd", "Deixei 3 saquinhos de terra com o Zé dia 4 e ainda não tive retorno. Qual o prazo?"]
  unanswerable: ["Não façam a análise, mandei a terra errada", "Quanto custa a análise de água?", "q fundura cavo p tira amostra"]
- entries:
  - question: "Como aumento meu limite de crédito?"
    answer: "Apresente as notas da última safra ao gerente."
    asked: ["Como amplio meu limite de crédito?", "Preciso comprar a prazo mais do que me liberaram", "sobe meu limite ai", "Dobrei a área de milho e os 50 mil de crédito não dão mais."]
  - question: "Como reduzo meu limite de crédito?"
    answer: "Informe o novo teto por escrito na loja."
    asked: ["Como diminuo meu limite de crédito?", "Não quero tanto crédito aberto no meu nome", "baixa meu limite", "Meu capataz compra na minha ficha e prefiro descer o teto de 80 para 20 mil."]
  unanswerable: ["Não reduzam meu limite de crédito", "Como aumento meu limite no Banco do Brasil?", "qual o juro da compra a prazo"]
- entries:
  - question: "Onde devolvo embalagens vazias de defensivo?"
    answer: "No galpão 2, lavadas e furadas."
    asked: ["Onde entrego embalagens vazias de agrotóxico?", "O que faço com os galões de veneno que acabaram?", "galao vazio d veneno leva onde", "Juntei 70 frascos vazios de glifosato e não posso queimar. Quem recebe?"]
  - question: "Onde devolvo defensivo vencido?"
    answer: "Na central de resíduos, com agendamento."
    asked: ["Onde entrego agrotóxico vencido?", "Tenho veneno cheio fora da validade, como descarto?", "herbicida venceu levo aonde", "Achei no paiol do meu pai 4 litros de inseticida lacrados que expiraram em 2022."]
  unanswerable: ["Não devolvi as embalagens e fui multado, como recorro?", "Onde devolvo pneus velhos?", "precisa d receita p compra defensivo?"]
- entries:
  - question: "Como ligo o modo automático da irrigação?"
    answer: "Gire o seletor do controlador para AUTO."
    asked: ["Como ativo o modo automático da irrigação?", "Não quero mais abrir a água na mão todo dia", "por irrigacao no automatico", "Viajo 10 dias em julho e a horta precisa ser molhada sozinha pelo controlador."]
  - question: "Como desligo o modo automático da irrigação?"
    answer: "Gire o seletor do controlador para MANUAL."
    asked: ["Como desativo o modo automático da irrigação?", "Não quero que os aspersores liguem sozinhos", "tira irrigacao do auto", "Choveu 90 mm e o sistema segue molhando às 5h. Quero eu mesmo comandar."]
  unanswerable: ["Avisem o técnico para não desligar o automático da irrigação", "Como ligo o modo automático da chocadeira?", "irrigacao gasta qnts litro por hora"]
- entries:
  - question: "A bomba não liga"
    answer: "Confira o disjuntor e o capacitor."
    asked: ["A bomba não dá partida", "Aperto o botão da bomba e nada acontece", "bomba morta nem ronca", "Depois do raio de domingo, a bomba de 2 cv do poço ficou parada e muda."]
  - question: "A bomba não desliga"
    answer: "A boia travou. Corte a energia e solte-a."
    asked: ["A bomba não para", "A caixa transborda e o motor segue rodando", "bomba fica ligada direto", "Desde as 4h a bomba trabalha sem parar, com os 5 mil litros já cheios."]
  unanswerable: ["A bomba liga e desliga normal, mas a água sai barrenta", "O trator não liga", "qual a garantia da bomba"]
- entries:
  - question: "Como alugo uma plantadeira?"
    answer: "Reserve as diárias em Máquinas e pague a caução."
    asked: ["Como faço a locação de uma plantadeira?", "Não quero comprar plantadeira, só usar por uns dias", "aluga plantadera?", "Tenho só 15 hectares e preciso de uma plantadeira de 5 linhas por um fim de semana."]
  - question: "Como devolvo a plantadeira alugada?"
    answer: "Traga-a limpa ao pátio para a vistoria."
    asked: ["Como entrego de volta a plantadeira alugada?", "Acabei o plantio, como retorno a máquina de vocês?", "devolve plantadera onde", "Peguei a plantadeira dia 8, terminei antes e não preciso mais dela."]
  unanswerable: ["Não busquem a plantadeira ainda, quero mais dias", "Como alugo uma colheitadeira?", "plantadeira pede trator d qts cv"]
- entries:
  - question: "Como me cadastro como produtor pessoa física?"
    answer: "Traga CPF e inscrição de produtor rural."
    asked: ["Como me registro como produtor pessoa física?", "Não tenho empresa, quero abrir ficha no meu CPF", "cadastro c cpf", "Toco sozinho um sítio de 7 alqueires e quero ser cliente em meu próprio nome."]
  - question: "Como cadastro uma cooperativa?"
    answer: "Envie estatuto, CNPJ e ata da diretoria."
    asked: ["Como registro uma cooperativa?", "Nossa cooperativa quer abrir ficha com vocês", "cadastro d coop", "Presido a Coopervale, de 130 cooperados, e ainda não somos clientes. Como entramos?"]
  unanswerable: ["Não quero mais ter cadastro, apaguem", "Como cadastro uma prefeitura?", "cooperativa tem desconto?"]
