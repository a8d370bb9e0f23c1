# Model-written and model-labelled: Asas do Atlântico, a fictional airline.
- entries:
  - question: "Qual é o peso máximo da bagagem de mão?"
    answer: "Oito quilos por passageiro."
    asked: ["Qual é o limite de peso da bagagem de mão?", "Quantos quilos posso levar comigo na cabine?", "kg mala d cabine", "Vou 3 dias a Paris e não despacho nada. Quanto pode pesar o trólei que vai comigo?"]
  - question: "Qual é o peso máximo da bagagem de porão?"
    answer: "Vinte e três quilos por volume."
    asked: ["Qual é o peso permitido da bagagem de porão?", "Quantos quilos pode ter a mala despachada?", "mala porao qts kg", "Levo bacalhau e azeite à minha irmã em Boston e não sei até quanto pode pesar a mala grande."]
  unanswerable: ["Não mandem a minha bagagem de mão para o porão", "Qual é o peso máximo da bagagem na Ryanair?", "Quais são as medidas máximas da bagagem de mão?"]
- entries:
  - question: "Como faço o check-in online?"
    answer: "Introduza o apelido e o código da reserva a partir de 36 horas antes."
    asked: ["Como efetuo o check-in pela internet?", "Não quero ir ao balcão, quero tirar o cartão de embarque em casa", "checkin no site cm e", "Voo amanhã às 6h40 para o Funchal com o meu marido e queria tratar já do check-in no computador."]
  - question: "Como anulo o check-in online?"
    answer: "Em Gerir reserva, escolha Desfazer check-in."
    asked: ["Como cancelo o check-in online?", "Já tenho cartão de embarque mas preciso de voltar atrás no check-in", "desfazer checkin", "Fiz o check-in dos 4 ontem, mas o do Vasco não era para fazer. Como o reverto?"]
  unanswerable: ["Não anulem o meu check-in, estou na fila da segurança", "Como faço o check-in no hotel?", "checkin ao balcao paga se?"]
- entries:
  - question: "A tarifa Leve é reembolsável?"
    answer: "Não, só as taxas de aeroporto são devolvidas."
    asked: ["A tarifa Leve dá direito a reembolso?", "Se desistir de um bilhete Leve, devolvem o dinheiro?", "leve tem reembolso?", "Paguei 59 euros na tarifa Leve para Madrid e talvez não possa ir. Recupero o valor?"]
  - question: "A tarifa Leve Flex é reembolsável?"
    answer: "Sim, na totalidade, até três horas antes da partida."
    asked: ["A tarifa Leve Flex permite reembolso?", "Com a Leve Flex recebo o dinheiro se não viajar?", "leve flex devolvem o guito?", "A reunião de dia 17 em Milão ainda é incerta. Comprando Leve Flex, restituem-me o bilhete?"]
  unanswerable: ["Não escolhi a tarifa Leve Flex, porque a cobraram?", "A tarifa Executiva é reembolsável?", "a leve flex inclui refeicao?"]
- entries:
  - question: "A minha mala não chegou"
    answer: "Abra um processo no balcão de perdidos, com a etiqueta, e iniciamos a busca."
    asked: ["A minha bagagem não apareceu", "O tapete parou e fiquei de mãos vazias", "perderam m a mala", "Aterrei no Porto às 23h, vindo de Genebra, e da Samsonite azul nem sinal."]
  - question: "A minha mala chegou danificada"
    answer: "Envie fotografias em sete dias para reparação ou substituição."
    asked: ["A minha mala chegou estragada", "Recolhi a bagagem com uma roda partida", "mala toda rachada e agr", "A mala custou 180 euros e, depois do voo de sábado, tem um rasgão e o fecho não corre."]
  unanswerable: ["A mala não é minha, trouxe a de outra pessoa por engano", "A minha encomenda dos CTT não chegou", "onde plastifico a mala"]
- entries:
  - question: "Como ganho milhas?"
    answer: "Associe o número de sócio a cada reserva antes de voar."
    asked: ["Como acumulo milhas?", "Quero que as minhas viagens passem a dar pontos", "juntar milhas cm", "Vou a Bruxelas 2 vezes por mês e não estou a somar milha nenhuma. Como começo?"]
  - question: "Como gasto milhas?"
    answer: "Ao pesquisar o voo, ative Pagar com milhas."
    asked: ["Como utilizo milhas?", "Quero trocar os pontos por um bilhete", "pagar voo c milhas", "Tenho 42 mil milhas paradas e não sei como usá-las para ir aos Açores em agosto."]
  unanswerable: ["Não gastei estas milhas, alguém entrou na minha conta", "Como gasto os pontos do Continente?", "as milhas caducam?"]
- entries:
  - question: "Como altero a data do voo?"
    answer: "Em Gerir reserva > Voos, escolha outro dia e pague a diferença."
    asked: ["Como mudo o dia do voo?", "Preciso de viajar uma semana mais tarde", "passar voo p sexta", "O exame da minha filha passou para 14 de junho e não podemos partir a 13. Quero remarcar."]
  - question: "Como corrijo o nome no bilhete?"
    answer: "Envie o documento de identificação em Gerir reserva > Passageiros."
    asked: ["Como retifico o nome no bilhete?", "O meu apelido ficou mal escrito na reserva", "nome c gralha no bilhete", "Comprei à pressa o voo para Roma e ficou Souza, que não é o Sousa do passaporte."]
  unanswerable: ["Não aceito a nova data que deram ao meu voo, quero indemnização", "Como altero o destino do voo?", "Como corrijo o NIF na fatura?"]
- entries:
  - question: "Quanto custa levar um animal na cabine?"
    answer: "São 45 euros por trajeto."
    asked: ["Qual o preço de levar um animal na cabine?", "Quanto pago para o gato ir aos meus pés?", "cao na cabine preço", "A Nina pesa 4 kg e não a quero no porão. Qual é a taxa para ir comigo?"]
  - question: "Quanto custa levar um animal no porão?"
    answer: "São 120 euros por trajeto."
    asked: ["Qual é a taxa para levar um animal no porão?", "Quanto pago para despachar o cão na caixa?", "animal no porao qt e", "Mudo-me para a Terceira em maio com um labrador de 32 kg, que irá no porão. Em quanto fica?"]
  unanswerable: ["Não quero ir ao lado de animais, sou alérgico", "Quanto custa levar uma bicicleta no porão?", "q vacinas precisa o cao p voar"]
- entries:
  - question: "Como peço assistência em cadeira de rodas?"
    answer: "Marque Mobilidade reduzida na reserva até 48 horas antes."
    asked: ["Como solicito assistência em cadeira de rodas?", "Não consigo andar até à porta de embarque", "preciso cadeira d rodas no aeroporto", "A minha mãe tem 88 anos, foi operada à anca e precisa que a levem até ao avião."]
  - question: "Como peço acompanhamento para um menor sozinho?"
    answer: "Preencha o formulário de menor não acompanhado, dos 5 aos 11 anos."
    asked: ["Como solicito acompanhamento para uma criança sozinha?", "O meu filho vai voar sem adultos e precisa de quem olhe por ele", "miudo viaja sozinho cm peço hospedeira", "A Inês, de 9 anos, vai ter com os avós a Faro dia 2 e eu não posso ir com ela."]
  unanswerable: ["Já não preciso da cadeira de rodas, retirem o pedido", "Como peço um intérprete de língua gestual?", "qt custa o acompanhamento d menores"]
- entries:
  - question: "Como adiciono uma mala à reserva?"
    answer: "Compre-a em Gerir reserva > Extras até quatro horas antes."
    asked: ["Como acrescento uma mala à reserva?", "Afinal preciso de despachar bagagem", "comprar mala extra", "Fiz compras a mais em Londres e não cabem na mochila. Quero juntar 1 mala ao voo de domingo."]
  - question: "Como retiro uma mala da reserva?"
    answer: "Elimine-a em Extras e o valor fica em crédito."
    asked: ["Como removo uma mala da reserva?", "Já não vou levar a bagagem que paguei", "tirar mala q comprei a mais", "Pus 2 malas por engano na ida a Dublin e só preciso de uma."]
  unanswerable: ["Não retirem a mala da minha reserva", "Como adiciono um bebé à reserva?", "posso levar vinho na mala?"]
- entries:
  - question: "De que terminal partem os voos em Lisboa?"
    answer: "Todos saem do Terminal 2."
    asked: ["De que terminal saem os voos em Lisboa?", "Em Lisboa, vou embarcar no T1 ou no T2?", "terminal partidas lisboa", "Parto de Lisboa às 7h e não sei em que terminal o táxi me deve deixar."]
  - question: "A que terminal chegam os voos em Lisboa?"
    answer: "Os passageiros desembarcam no Terminal 1."
    asked: ["Em que terminal aterram os voos em Lisboa?", "Vou buscar alguém ao aeroporto de Lisboa, em que terminal espero?", "chegadas lisboa qual terminal", "O meu irmão vem de Zurique às 22h15 e não me disse por que terminal de Lisboa sai."]
  unanswerable: ["Não consigo sair do terminal em Lisboa, perdi o passaporte", "De que terminal partem os voos em Madrid?", "ha farmacia no terminal em lisboa?"]
- entries:
  - question: "Como escolho o meu lugar?"
    answer: "Abra o mapa da cabine em Gerir reserva > Lugares."
    asked: ["Como seleciono o meu assento?", "Quero garantir que vou à janela", "marcar lugar no aviao", "Tenho 1,95 m e não quero ir no meio até ao Recife. Onde reservo a coxia?"]
  - question: "Como escolho a minha refeição?"
    answer: "Selecione o menu em Gerir reserva > A bordo, até 24 horas antes."
    asked: ["Como seleciono a minha refeição?", "Não como carne e quero reservar o prato vegetariano", "pedir menu sem gluten", "No voo de 8 horas para Newark queria deixar já escolhido o jantar."]
  unanswerable: ["Não me acordem para a refeição", "Como escolho o meu lugar no comboio?", "os bancos tem tomada?"]
- entries:
  - question: "Como uso um voucher?"
    answer: "Insira o código no passo de pagamento."
    asked: ["Como aplico um voucher?", "Tenho um vale vosso e quero pagar o bilhete com ele", "onde meto o voucher", "Deram-me um vale de 150 euros em abril e não vejo onde o descontar na ida a Viena."]
  - question: "Qual é a validade de um voucher?"
    answer: "Doze meses desde a emissão."
    asked: ["Qual é o prazo de um voucher?", "Até quando posso gastar o vale?", "voucher caduca qd", "Encontrei no e-mail um voucher de 80 euros de março passado e não sei se já expirou."]
  unanswerable: ["Não quero voucher, quero o dinheiro na conta", "Como uso um voucher da Booking?", "posso dar o voucher a minha prima?"]
