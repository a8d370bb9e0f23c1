# Model-written and model-labelled: Ótica Lente Serena, a fictional optician. Nothing is trained or fitted on it.
entries:
  - question: "Quanto custa a caixa com 30 lentes de contato?"
    answer: "A caixa com 30 lentes custa R$ 140."
    paraphrases: ["qual o valor do pacote de trinta lentes de contato?", "quero trinta lentinhas descartáveis, sai por quanto", "preço lente de contato 30 unidades"]
    near_misses: [["number", "Quanto custa a caixa com 90 lentes de contato?"], ["number", "Quanto custa a caixa com 6 lentes de contato?"], ["object", "Quanto custa a caixa com 30 lenços de limpeza?"]]
  - question: "Tenho receita. Como encomendo meus óculos?"
    answer: "Envie a foto da receita pelo site e escolha a armação."
    paraphrases: ["o oftalmo já passou meu grau, como faço o pedido?", "estou com a prescrição em mãos e quero mandar fazer os óculos", "pra onde mando o papel do médico pra fazer os óculos"]
    near_misses: [["negation", "Não tenho receita. Como encomendo meus óculos?"], ["opposite", "Tenho receita. Como cancelo a encomenda dos meus óculos?"], ["negation", "Como encomendo meus óculos sem receita?"]]
  - question: "Vocês apertam a armação?"
    answer: "Sim, apertamos armações frouxas na hora por R$ 10."
    paraphrases: ["meus óculos ficam escorregando, dá pra ajustar?", "as hastes estão folgadas, vocês arrumam", "o óculos tá largo e cai do rosto"]
    near_misses: [["opposite", "Vocês alargam a armação?"], ["object", "Vocês soldam a ponte da armação?"], ["negation", "Não pedi para apertar a armação, por que cobraram?"]]
  - question: "Quero lentes com antirreflexo."
    answer: "Marque Antirreflexo no pedido. O tratamento acrescenta R$ 90."
    paraphrases: ["dá pra colocar aquela camada que tira o reflexo?", "como incluo o tratamento contra reflexos", "queria óculos que não refletem a luz"]
    near_misses: [["negation", "Não quero lentes com antirreflexo."], ["object", "Quero lentes com filtro de luz azul."], ["opposite", "Quero tirar o antirreflexo das lentes."]]
  - question: "Como coloco as lentes de contato?"
    answer: "Lave as mãos, segure a pálpebra e encoste a lente no olho com a ponta do dedo."
    paraphrases: ["qual o jeito certo de pôr a lente no olho?", "primeira vez usando lente, como boto", "me ensina a encaixar a lentinha no olho"]
    near_misses: [["opposite", "Como retiro as lentes de contato?"], ["object", "Como coloco o cordão nos óculos?"], ["negation", "Não coloquei as lentes de contato no estojo, elas estragaram?"]]
  - question: "Posso parcelar em 3 vezes?"
    answer: "Sim, em 3 vezes não há juros no cartão."
    paraphrases: ["dá pra dividir em três no cartão?", "vocês fazem em 3x", "queria pagar em três prestações"]
    near_misses: [["number", "Posso parcelar em 12 vezes?"], ["number", "Posso parcelar em 18 vezes?"], ["negation", "Não parcelei em 3 vezes, por que a fatura veio dividida?"]]
  - question: "Qual lente serve para 2 graus de miopia?"
    answer: "Para 2 graus de miopia indicamos a lente de resina 1.56."
    paraphrases: ["sou míope de dois graus, que lente escolho?", "meu grau é -2, qual material vocês indicam", "lente recomendada pra miopia 2,00"]
    near_misses: [["number", "Qual lente serve para 9 graus de miopia?"], ["number", "Qual lente serve para 14 graus de miopia?"], ["object", "Qual lente serve para 2 graus de astigmatismo?"]]
  - question: "Como marco um exame de vista?"
    answer: "Escolha o dia e o horário na página Agenda do site."
    paraphrases: ["quero agendar pra medir meu grau", "tem horário pra avaliar minha visão?", "preciso reservar um teste de visão"]
    near_misses: [["opposite", "Como desmarco um exame de vista?"], ["negation", "Não marquei exame de vista, por que recebi uma confirmação?"], ["object", "Como marco uma cirurgia de vista?"]]
  - question: "Vocês vendem óculos de sol?"
    answer: "Sim, vendemos óculos de sol a partir de R$ 120."
    paraphrases: ["tem óculos escuros aí?", "queria comprar um óculos pra usar no sol", "trabalham com modelos solares"]
    near_misses: [["opposite", "Vocês compram óculos de sol?"], ["object", "Vocês vendem óculos de natação?"], ["object", "Vocês vendem óculos de solda?"]]
  - question: "Quanto custa contratar a garantia de 1 ano?"
    answer: "A garantia estendida de 1 ano custa R$ 45."
    paraphrases: ["qual o valor da proteção por doze meses?", "quero cobertura de um ano pros óculos, quanto fica", "preço da garantia anual"]
    near_misses: [["number", "Quanto custa contratar a garantia de 3 anos?"], ["number", "Quanto custa contratar a garantia de 5 anos?"], ["opposite", "Quanto custa cancelar a garantia de 1 ano?"]]
off_topic: ["qual a capital da Noruega?", "como fazer pão de queijo", "quem escreveu Dom Casmurro", "meu vizinho faz barulho demais", "xpt vrum kkz", "quanto é 48 vezes 7", "por que o mar é salgado?", "me conta uma piada", "como trocar o chuveiro", "meu time perdeu de novo", "o que é a taxa Selic?", "quando acabou a Segunda Guerra", "55 ;; ghjk", "indica uma série de suspense", "quanto vive uma tartaruga", "estou com saudade da minha avó", "como plantar manjericão?", "regras do truco", "quantas luas tem Júpiter", "o ônibus atrasou hoje"]
