# Model-written and model-labelled: Eletro Tucano, a fictional appliance maker.
- entries:
  - question: "Erro E2 na lavadora"
    answer: "Não entra água. Abra a torneira."
    asked: ["Código E2 na lavadora", "A máquina de roupa parou mostrando E2", "lavadora deu e2", "Pus 3 toalhas para lavar e o ciclo não começa, só pisca E2."]
  - question: "Erro E3 na lavadora"
    answer: "A água não escoa. Limpe a bomba de drenagem."
    asked: ["Falha E3 na lavadora", "O que é E3 no visor da máquina de lavar?", "e3 na maquina d roupa", "Minha lavadora tem 2 anos e desde sábado apita com E3."]
  unanswerable: ["A lavadora não dá erro, mas rasga as roupas", "Erro E8 na lavadora", "micro-ondas ta dando e2"]
- entries:
  - question: "Como ativo a trava infantil do forno?"
    answer: "Segure o cadeado por três segundos."
    asked: ["Como ligo a trava infantil do forno?", "Não quero que meu filho mexa nos botões do forno", "bloquea painel do forno", "A Lia, de 2 anos, já alcança o forno e preciso travar as teclas."]
  - question: "Como desativo a trava infantil do forno?"
    answer: "Segure cadeado e relógio juntos."
    asked: ["Como tiro a trava infantil do forno?", "O forno mostra um cadeado e as teclas não respondem", "destrava forno", "Meu neto travou o painel do forno e tenho um bolo para as 16h."]
  unanswerable: ["Peçam ao técnico para não desativar a trava do forno", "Como ativo a trava infantil do carro?", "forno chega a qts graus"]
- entries:
  - question: "Qual a capacidade da geladeira Polar?"
    answer: "São 340 litros."
    asked: ["Qual o volume da geladeira Polar?", "Quantos litros cabem na Polar comum?", "polar qts litro", "Somos 3 em casa e não achei a litragem da Polar."]
  - question: "Qual a capacidade da geladeira Polar Plus?"
    answer: "São 460 litros."
    asked: ["Qual a litragem da geladeira Polar Plus?", "Quanto cabe na Polar Plus?", "polar plus litros", "Vi a Polar Plus por R$ 3.900 no Magalu. De quantos litros ela é?"]
  unanswerable: ["Não comprei a Polar Plus, veio trocada", "Qual a capacidade da geladeira Polar Mini?", "polar gasta qts kwh"]
- entries:
  - question: "Como limpo o filtro do purificador?"
    answer: "Enxágue-o em água corrente, sem sabão."
    asked: ["Como lavo o filtro do purificador?", "Não quero trocar o refil do purificador, só higienizar", "limpa filtro purificador", "Após 2 dias de água barrenta, quero lavar o filtro do purificador."]
  - question: "Como troco o filtro do purificador?"
    answer: "Gire o refil para a esquerda e encaixe o novo."
    asked: ["Como substituo o filtro do purificador?", "Comprei refil novo do purificador e não sei pôr", "troca refil purificador", "O filtro do purificador tem 9 meses e o novo chegou hoje. Como instalo?"]
  unanswerable: ["Não troquem o filtro do purificador na visita", "Como limpo o filtro da coifa?", "qnt custa o refil"]
- entries:
  - question: "Como deixo o freezer mais frio?"
    answer: "Gire o termostato para 5."
    asked: ["Como deixo o freezer mais gelado?", "O sorvete fica mole, quero baixar a temperatura do freezer", "freezer gela mais como", "Vou guardar 20 kg de carne e o freezer não está frio o bastante."]
  - question: "Como deixo o freezer menos frio?"
    answer: "Gire o termostato para 1."
    asked: ["Como deixo o freezer menos gelado?", "Não preciso de tanto frio no freezer", "freezer gelando dms como ajusta", "O freezer está em 28 negativos, tudo vira pedra e quero subir a temperatura."]
  unanswerable: ["Não mexi no freezer e ele começou a dar choque", "Como deixo o ar-condicionado mais frio?", "freezer pode ir deitado na mudanca?"]
- entries:
  - question: "Como agendo a visita técnica?"
    answer: "Informe modelo e CEP em Assistência."
    asked: ["Como marco a visita técnica?", "Preciso que alguém venha consertar meu fogão", "chama tecnico", "Minha secadora de 2024 não gira e quero um técnico aqui quinta."]
  - question: "Como cancelo a visita técnica?"
    answer: "Responda 2 ao SMS de confirmação."
    asked: ["Como desmarco a visita técnica?", "O técnico não precisa mais vir", "cancela o tecnico", "Era só a tomada, meu cunhado resolveu, então dispenso a visita do dia 9."]
  unanswerable: ["Não cancelem a visita técnica", "Como agendo uma visita à fábrica?", "visita tecnica eh cobrada?"]
- entries:
  - question: "Como conecto o robô aspirador ao Wi-Fi?"
    answer: "No app, toque em Parear e escolha a rede de 2,4 GHz."
    asked: ["Como ligo o robô aspirador ao Wi-Fi?", "Quero pôr o robozinho na internet de casa", "parea robo no wifi", "Ganhei o robô dia 25 e não sei colocá-lo na rede da Vivo."]
  - question: "Como desconecto o robô aspirador do Wi-Fi?"
    answer: "No app, toque em Esquecer rede."
    asked: ["Como tiro o robô aspirador do Wi-Fi?", "Não quero o robô ligado à internet", "dexa robo offline", "Vou dar o robô à minha tia sábado e antes quero removê-lo da minha rede."]
  unanswerable: ["Não conectei o robô a nada e ele anda sozinho de noite", "Como conecto a impressora ao Wi-Fi?", "robo sobe em tapete?"]
- entries:
  - question: "Quanto dura a bateria do aspirador V8?"
    answer: "Rende 35 minutos de uso."
    asked: ["Qual a autonomia da bateria do aspirador V8?", "Quanto tempo aspiro com o V8 sem recarregar?", "v8 aguenta qts min", "Meu apartamento tem 90 m² e não sei quantos minutos o V8 funciona."]
  - question: "Quanto demora a recarga do aspirador V8?"
    answer: "Quatro horas na base."
    asked: ["Quanto leva a recarga do aspirador V8?", "Por quantas horas deixo o V8 na tomada?", "v8 carrega em qnt tempo", "Pus o V8 zerado na base às 9h. Quando estará cheio?"]
  unanswerable: ["O aspirador V8 não recarrega mais", "Quanto dura a bateria do aspirador V10?", "onde descarto a bateria do v8"]
- entries:
  - question: "Onde baixo o manual?"
    answer: "Busque o modelo em Suporte > Downloads."
    asked: ["Onde encontro o manual em PDF?", "Perdi o livrinho de instruções", "manual cade", "Comprei usada uma lava-louças de vocês, de 2022, e não veio manual."]
  - question: "Onde fica o número de série?"
    answer: "Na etiqueta prateada traseira."
    asked: ["Onde vejo o número de série?", "Não acho o serial do aparelho", "n d serie fica onde", "A atendente Joana pediu o serial do meu fogão de 5 bocas. Onde olho?"]
  unanswerable: ["Não mandem manual impresso, é desperdício", "Onde baixo a nota fiscal?", "oq significam as letras do serial"]
- entries:
  - question: "Posso pôr vidro no micro-ondas?"
    answer: "Sim, se for refratário."
    asked: ["Posso usar vidro no micro-ondas?", "Pirex vai ao micro-ondas?", "pote d vidro pode no micro", "Não uso plástico e levo o almoço em 2 potes de vidro. Podem ir ao micro-ondas?"]
  - question: "Posso pôr alumínio no micro-ondas?"
    answer: "Não, ele provoca faíscas."
    asked: ["Posso colocar alumínio no micro-ondas?", "Marmitex metálica vai ao micro-ondas?", "papel aluminio no micro pode", "Sobrou lasanha de domingo na bandeja de alumínio. Esquento no micro-ondas assim?"]
  unanswerable: ["Não pus nada no micro-ondas e o vidro da porta trincou", "Posso pôr isopor no micro-ondas?", "Posso pôr alumínio na lava-louças?"]
- entries:
  - question: "Como contrato a garantia estendida?"
    answer: "Compre no site em até 11 meses após a nota."
    asked: ["Como compro a garantia estendida?", "Quero mais anos de cobertura", "qro estende garantia", "Minha adega faz 10 meses e não quero ficar sem cobertura depois."]
  - question: "Como cancelo a garantia estendida?"
    answer: "Peça pelo chat e receba o valor proporcional."
    asked: ["Como desisto da garantia estendida?", "Não quero mais a cobertura extra que paguei", "cancela garantia extra", "Aceitei 2 anos a mais de garantia por R$ 299 e me arrependi."]
  unanswerable: ["Não cancelem minha garantia estendida", "Como cancelo o seguro do celular?", "a estendida cobre raio?"]
- entries:
  - question: "Como converto o fogão para gás encanado?"
    answer: "A autorizada instala injetores para GN."
    asked: ["Como adapto o fogão para gás encanado?", "Meu prédio não aceita botijão, só gás natural. E o fogão?", "fogao d glp p gn", "Mudo dia 1º para um apartamento com Comgás e o fogão é de botijão."]
  - question: "Como converto o fogão para botijão?"
    answer: "A autorizada instala injetores para GLP e o regulador."
    asked: ["Como adapto o fogão para botijão?", "Meu fogão é de gás natural e a casa nova não tem encanado", "fogao d gn p glp", "Vou levar ao sítio o fogão de gás de rua, e lá só há botijão de 13 kg."]
  unanswerable: ["Não convertam meu fogão, desisti", "Como converto o aquecedor para botijão?", "botijao dura qts meses"]
