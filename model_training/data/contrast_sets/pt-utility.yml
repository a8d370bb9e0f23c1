# Model-written and model-labelled: Luz do Zêzere, a fictional electricity and gas utility.
- entries:
  - question: "Como aumento a potência contratada?"
    answer: "Escolha o escalão superior em Contrato > Potência. Pode ser exigida certificação."
    asked: ["Como subo a potência contratada?", "Preciso de mais kVA para ligar tudo ao mesmo tempo", "qero mais potencia", "Comprei uma placa de indução em maio e os 3,45 kVA já não chegam. Como passo a 6,9?"]
  - question: "Como reduzo a potência contratada?"
    answer: "Peça o escalão inferior em Contrato > Potência. A alteração é remota."
    asked: ["Como baixo a potência contratada?", "Não preciso de tantos kVA", "descer potencia cm faço", "Os meus 2 filhos saíram de casa e 10,35 kVA é um exagero para mim. Quero um escalão abaixo."]
  unanswerable: ["Não me reduzam a potência contratada", "Como aumento a pressão da água?", "qt custa por dia a potencia de 6,9"]
- entries:
  - question: "Como comunico a leitura da eletricidade?"
    answer: "Introduza os valores em kWh em Leituras > Luz."
    asked: ["Como envio a leitura da eletricidade?", "Quero dar-vos os números do contador da luz", "dar contagem da luz", "Não quero mais estimativas. O contador elétrico marca hoje 18432, onde registo?"]
  - question: "Como comunico a leitura do gás?"
    answer: "Introduza só os algarismos de fundo preto em Leituras > Gás."
    asked: ["Como dou a leitura do gás?", "Onde ponho os metros cúbicos do contador do gás?", "mandar contagem gas", "O técnico veio dia 6 e eu não estava, por isso anotei 912 no contador do gás. Como vos passo isto?"]
  unanswerable: ["Não fui eu que comuniquei essa leitura do gás", "Como comunico a leitura da água?", "O visor do contador da luz está partido"]
- entries:
  - question: "Como adiro ao débito direto?"
    answer: "Indique o IBAN em Pagamentos e assine a autorização."
    asked: ["Como ativo o débito direto?", "Não quero preocupar-me com prazos, tirem da conta todos os meses", "por a luz em debito direto", "Estive 3 semanas internado e falhei uma fatura. Queria que passassem a sair sozinhas do banco."]
  - question: "Como cancelo o débito direto?"
    answer: "Revogue a autorização em Pagamentos e passa a receber uma referência."
    asked: ["Como desativo o débito direto?", "Não quero que continuem a tirar dinheiro da conta automaticamente", "acabar c debito direto", "A reforma só entra dia 8 e prefiro ser eu a pagar à mão em vez de me debitarem."]
  unanswerable: ["Não cancelem o meu débito direto", "Como cancelo o débito direto do ginásio?", "debitaram me 2 vezes"]
- entries:
  - question: "Quais são as horas de vazio na tarifa bi-horária?"
    answer: "Das 22h às 8h, todos os dias."
    asked: ["Qual é o período de vazio na tarifa bi-horária?", "Com bi-horário, quando é a luz mais barata?", "vazio bi horario horas", "Tenho bi-horária desde 2023 e não sei a que horas compensa ligar a máquina da loiça."]
  - question: "Quais são as horas de vazio na tarifa tri-horária?"
    answer: "Da meia-noite às 7h, todos os dias."
    asked: ["Qual é o horário de vazio na tarifa tri-horária?", "No tri-horário, em que altura pago menos?", "tri horaria vazio e qd", "Carrego um Renault Zoe 2 vezes por semana e estou na tri-horária. Quando começa o período barato?"]
  unanswerable: ["Não pedi a tarifa bi-horária", "Quais são as horas de ponta na tarifa tri-horária?", "preço do kwh no vazio"]
- entries:
  - question: "Como faço um contrato novo?"
    answer: "Preencha a adesão online com o NIF e o código CPE."
    asked: ["Como celebro um contrato novo?", "Quero passar a ser vosso cliente", "aderir a luz do zezere", "Recebo as chaves de um T2 em Tomar dia 1 e ainda não tenho fornecedor. Como contrato convosco?"]
  - question: "Como rescindo o contrato?"
    answer: "Peça a cessação em Contrato > Terminar, indicando a data."
    asked: ["Como termino o contrato?", "Vendi a casa e já não quero o fornecimento", "dar baixa do contrato", "Entrego o apartamento ao senhorio a 31 de julho e vou emigrar. Quero fechar tudo convosco."]
  unanswerable: ["Não rescindam o meu contrato", "Como rescindo o contrato de arrendamento?", "preciso d uma copia do contrato"]
- entries:
  - question: "Quanto custa a religação após um corte?"
    answer: "São 24 euros, cobrados na fatura seguinte."
    asked: ["Qual o preço da religação após um corte?", "Que taxa pago para me reporem a luz cortada?", "religar fica em qt", "Cortaram-me a luz por 86 euros em atraso e não sei quanto acresce pelo restabelecimento."]
  - question: "Quanto demora a religação após um corte?"
    answer: "Até 12 horas depois de confirmado o pagamento."
    asked: ["Quanto tempo leva a religação após um corte?", "Já paguei a dívida, quando volta a luz?", "paguei, qd religam", "Liquidei as 2 faturas às 10h e tenho a arca cheia de peixe. Em quantas horas repõem o serviço?"]
  unanswerable: ["Não religuem a luz, a casa está em obras", "Quanto custa a religação da água?", "Com quantos dias de antecedência avisam do corte?"]
- entries:
  - question: "Falta de luz só em minha casa"
    answer: "Verifique o disjuntor geral e rearme-o com os aparelhos desligados."
    asked: ["Sem eletricidade só em minha casa", "Os vizinhos têm luz e eu não", "so eu e q tou as escuras", "Às 21h apagou-se tudo no meu 3.º esquerdo, mas o elevador e o resto do prédio funcionam."]
  - question: "Falta de luz em toda a rua"
    answer: "É uma avaria de rede. Comunique-a na linha de avarias e acompanhe no mapa."
    asked: ["Falha de eletricidade em toda a rua", "Não sou só eu, o bairro inteiro está sem corrente", "apagao na rua toda", "Desde o temporal das 18h nenhuma casa da Rua do Forno tem luz, nem o café do senhor Abílio."]
  unanswerable: ["A luz não falta, mas as tomadas dão choque", "Falta de água em toda a rua", "Pagam indemnização pela comida estragada no apagão?"]
- entries:
  - question: "O que cobre o plano Assistência?"
    answer: "Duas reparações elétricas urgentes por ano."
    asked: ["O que inclui o plano Assistência?", "A que tenho direito no Assistência simples?", "assistencia base cobre o q", "Pago 4 euros por mês pelo plano Assistência e nunca percebi que serviços traz."]
  - question: "O que cobre o plano Assistência Mais?"
    answer: "Reparações elétricas ilimitadas, eletrodomésticos e revisão do esquentador."
    asked: ["O que abrange o plano Assistência Mais?", "Que serviços vêm no Assistência Mais?", "assistencia mais da direito a q", "Ligaram-me na terça a propor o Assistência Mais, mas não explicaram as coberturas."]
  unanswerable: ["Não quero o plano Assistência Mais, retirem-no", "O que cobre o plano Assistência Negócios?", "Qual é a fidelização do plano Assistência?"]
- entries:
  - question: "Como peço a tarifa social?"
    answer: "Envie o comprovativo da Segurança Social em Contrato > Apoios."
    asked: ["Como solicito a tarifa social?", "Quero candidatar-me ao desconto para baixos rendimentos", "pedir tarifa social", "Fiquei desempregada em outubro, com 2 filhos, e não sei como requerer a tarifa social."]
  - question: "Porque perdi a tarifa social?"
    answer: "A revisão anual retira-a se o rendimento ou a potência excederem o limite."
    asked: ["Porque me retiraram a tarifa social?", "O desconto social deixou de vir na fatura, qual o motivo?", "tiraram m a tarifa social pq", "Tive tarifa social 5 anos e na conta de setembro já não aparece. O que se passou?"]
  unanswerable: ["Não quero a tarifa social, como renuncio?", "Como peço a tarifa social de internet?", "qual a percentagem d desconto da tarifa social"]
- entries:
  - question: "Como vendo o excedente dos painéis solares?"
    answer: "Registe a unidade em Solar > Excedente e assine o acordo de venda."
    asked: ["Como vendo a energia que sobra dos painéis solares?", "Produzo mais do que gasto e quero ser pago por isso", "vender kwh a rede", "Tenho 8 painéis em Évora e não quero continuar a oferecer à rede o que sobra."]
  - question: "Como compro painéis solares?"
    answer: "Peça uma visita técnica em Solar > Orçamento."
    asked: ["Como adquiro painéis solares?", "Quero pôr fotovoltaicos no telhado", "voces vendem paineis? qero", "A minha moradia tem 90 m² virados a sul e ainda não tem painéis. Como os encomendo?"]
  unanswerable: ["Não quero vender mais o excedente, como paro?", "Como compro uma bomba de calor?", "cm se limpam os paineis"]
- entries:
  - question: "Como passo o contrato para o meu inquilino?"
    answer: "Ele pede a alteração de titular, anexando o contrato de arrendamento."
    asked: ["Como transfiro o contrato para o meu inquilino?", "Arrendei a casa e a luz deve ficar em nome de quem lá mora", "por luz no nome do inquilino", "A dona Marta arrenda o meu T1 desde dia 1 e não quero as faturas em meu nome, mas no dela."]
  - question: "Como passo para mim o contrato de um familiar falecido?"
    answer: "Entregue a certidão de óbito e a habilitação de herdeiros."
    asked: ["Como transfiro para mim o contrato de um parente falecido?", "O meu pai morreu e a luz continua em nome dele", "fiquei viuva, mudar titular", "A minha avó faleceu em fevereiro, herdei a casa de Abrantes e quero ser eu o titular."]
  unanswerable: ["Não autorizo que o meu inquilino mude o titular", "Como passo o contrato para a minha empresa?", "o inquilino deixou dividas, quem paga?"]
- entries:
  - question: "Posso pagar uma fatura em prestações?"
    answer: "Sim, até seis, pedidas em Faturas > Acordo."
    asked: ["Posso dividir uma fatura em prestações?", "Não consigo pagar tudo de uma vez, dá aos poucos?", "pagar conta em 3x da?", "Veio um acerto de 410 euros em janeiro e queria reparti-lo por vários meses."]
  - question: "Posso adiar o prazo de uma fatura?"
    answer: "Sim, por dez dias, em Faturas > Prorrogar."
    asked: ["Posso prolongar o prazo de uma fatura?", "Não quero prestações, só mais uns dias para pagar", "posso pagar so pra semana?", "A conta de 63 euros vence dia 20 e o ordenado só entra a 25. Podem esperar?"]
  unanswerable: ["Não pedi prestações, anulem esse acordo", "Posso pagar o IMI em prestações?", "Há desconto se pagar a fatura adiantada?"]
