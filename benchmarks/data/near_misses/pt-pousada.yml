# Model-written and model-labelled: Pousada Maré de Junco, a fictional guesthouse. Nothing is trained or fitted on it.
entries:
  - question: "Quanto custa o quarto para 2 pessoas?"
    answer: "A diária do quarto para 2 pessoas custa R$ 280."
    paraphrases: ["qual a diária pra um casal?", "somos dois, quanto fica a noite", "valor do quarto duplo"]
    near_misses: [["number", "Quanto custa o quarto para 5 pessoas?"], ["number", "Quanto custa o quarto para 3 pessoas?"], ["object", "Quanto custa o jantar para 2 pessoas?"]]
  - question: "Qual é o horário de entrada?"
    answer: "O check-in começa às 14h."
    paraphrases: ["a partir de que horas posso chegar?", "que horas liberam o quarto pra gente", "quando começa o check-in"]
    near_misses: [["opposite", "Qual é o horário de saída?"], ["object", "Qual é o horário da piscina?"], ["negation", "Não fiz a entrada no dia marcado, perdi a reserva?"]]
  - question: "Quero incluir o café da manhã na reserva."
    answer: "Marque Café da manhã em Minha reserva. São R$ 30 por pessoa."
    paraphrases: ["dá pra acrescentar o desjejum?", "como faço pra ter café de manhã na estadia", "queria contratar o café matinal também"]
    near_misses: [["negation", "Não quero o café da manhã na reserva."], ["opposite", "Quero tirar o café da manhã da reserva."], ["object", "Quero incluir o almoço na reserva."]]
  - question: "Como ligo o ar-condicionado?"
    answer: "Insira o cartão do quarto no suporte da parede e escolha Frio no controle."
    paraphrases: ["tá calor no quarto, como faço o ar funcionar?", "como aciono o split", "o que aperto pra começar a gelar o quarto"]
    near_misses: [["opposite", "Como desligo o ar-condicionado?"], ["object", "Como ligo a hidromassagem?"], ["negation", "O ar-condicionado não liga nem com o cartão no suporte."]]
  - question: "Criança de 4 anos paga?"
    answer: "Não. Aos 4 anos a hospedagem é gratuita."
    paraphrases: ["meu filho tem quatro anos, cobram por ele?", "tem custo levar uma menina de 4 aninhos", "pequeno de quatro anos conta na diária?"]
    near_misses: [["number", "Criança de 11 anos paga?"], ["number", "Criança de 9 anos paga?"], ["number", "Adolescente de 14 anos paga?"]]
  - question: "Vocês buscam no aeroporto?"
    answer: "Sim, buscamos no desembarque por R$ 90. Informe o número do voo de chegada."
    paraphrases: ["tem transfer do aeroporto até a pousada?", "alguém pode me pegar quando o avião pousar", "preciso de carro na chegada do meu voo"]
    near_misses: [["opposite", "Vocês levam ao aeroporto?"], ["object", "Vocês buscam na rodoviária?"], ["negation", "Vocês não me buscaram no aeroporto, quero reembolso."]]
  - question: "Quero que limpem meu quarto hoje."
    answer: "Pendure a placa verde na porta e a camareira fará a limpeza."
    paraphrases: ["podem mandar a camareira?", "como peço arrumação do quarto", "a suíte tá precisando de uma faxina"]
    near_misses: [["negation", "Não quero que limpem meu quarto hoje."], ["object", "Quero que limpem meu carro hoje."], ["negation", "Não limparam meu quarto hoje, mesmo com a placa verde."]]
  - question: "Quanto custa o pacote de 7 noites?"
    answer: "O pacote de 7 noites custa R$ 1.650."
    paraphrases: ["qual o valor pra ficar uma semana?", "sete diárias saem por quanto", "preço do pacote semanal"]
    near_misses: [["number", "Quanto custa o pacote de 15 noites?"], ["number", "Quanto custa o pacote de 30 noites?"], ["opposite", "Quanto custa cancelar o pacote de 7 noites?"]]
  - question: "Como abro o cofre do quarto?"
    answer: "Digite o código do seu envelope de chegada e gire a maçaneta para a direita."
    paraphrases: ["como destravo o cofre?", "quero pegar minhas coisas no cofrinho, como faço", "qual o procedimento pra destrancar o cofre"]
    near_misses: [["opposite", "Como tranco o cofre do quarto?"], ["object", "Como abro a varanda do quarto?"], ["negation", "Não abri o cofre do quarto, mas ele estava aberto."]]
  - question: "Posso prolongar minha estadia?"
    answer: "Sim, peça as noites extras na recepção até a véspera da saída."
    paraphrases: ["queria ficar mais uns dias", "dá pra acrescentar outra noite?", "resolvemos ir embora depois, tem como estender"]
    near_misses: [["opposite", "Posso encurtar minha estadia?"], ["negation", "Não prolonguei minha estadia, por que cobraram outra noite?"], ["object", "Posso prolongar meu vale-presente?"]]
off_topic: ["quem inventou o telefone?", "receita de brigadeiro", "qual a raiz de 144", "meu celular não carrega", "fgh tlak wq", "como as aranhas fazem teia?", "o que é mitose", "escreve um poema sobre a lua", "preciso estudar para o Enem", "quem ganhou a Copa de 1970", "como declarar imposto de renda?", "o que significa efêmero", "31 ## mnbv", "como afinar um violão", "meu chefe anda nervoso", "por que os dinossauros sumiram?", "como se joga damas", "qual o símbolo químico do ouro", "sonhei que estava voando", "como fazer crochê"]
