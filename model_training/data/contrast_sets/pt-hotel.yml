# Model-written and model-labelled: Hotel Maresia Velha, a fictional hotel.
- entries:
  - question: "A que horas é o check-in?"
    answer: "A partir das 15h."
    asked: ["Qual é a hora do check-in?", "Quando posso entrar no quarto?", "checkin a q horas", "Chegamos de Braga às 13h com 2 crianças e não sei quando dão a chave."]
  - question: "A que horas é o check-out?"
    answer: "Até às 11h."
    asked: ["Qual é a hora limite do check-out?", "Até quando tenho de deixar o quarto?", "saida ate q horas", "No domingo o comboio é só às 17h. A que horas temos de entregar a chave?"]
  unanswerable: ["Não fiz check-out e o cartão deixou de abrir a porta", "A que horas é o jantar?", "q documentos pedem no checkin"]
- entries:
  - question: "Como acrescento uma noite à reserva?"
    answer: "Escolha Prolongar no link da confirmação."
    asked: ["Como adiciono uma noite à reserva?", "Não quero ir já embora, fico mais um dia", "ficar + 1 noite", "Reservei de 4 a 6, mas o congresso estende-se e preciso de dormir aí até 7."]
  - question: "Como retiro uma noite da reserva?"
    answer: "Escolha Encurtar até 48 horas antes da chegada."
    asked: ["Como removo uma noite da reserva?", "Vamos ficar menos um dia do que o previsto", "encurtar estadia", "Marquei 5 noites em agosto, mas a Rita não tem folga e serão só 4."]
  unanswerable: ["Não retirem nenhuma noite da minha reserva", "Como acrescento um berço à reserva?", "ha desconto p 7 noites?"]
- entries:
  - question: "Qual é a área do quarto Duplo?"
    answer: "Tem 20 m²."
    asked: ["Qual é o tamanho do quarto Duplo?", "Quantos metros tem o Duplo normal?", "duplo qts m2", "Levamos 3 malas e não sei se o Duplo é espaçoso. Quanto mede?"]
  - question: "Qual é a área do quarto Duplo Superior?"
    answer: "Tem 32 m²."
    asked: ["Qual é a dimensão do quarto Duplo Superior?", "Quanto mede o Duplo Superior?", "duplo superior m2", "Fazemos 25 anos de casados e pensei no Duplo Superior. De que tamanho é?"]
  unanswerable: ["Não reservei o Duplo Superior", "Qual é a área da Suite?", "o duplo tem banheira?"]
- entries:
  - question: "Quanto custa o pequeno-almoço?"
    answer: "São 14 euros por pessoa."
    asked: ["Qual é o preço do pequeno-almoço?", "Quanto pago pelo buffet da manhã?", "peq almoço qt e", "A minha tarifa de 80 euros não inclui pequeno-almoço. Quanto acresce?"]
  - question: "Onde é servido o pequeno-almoço?"
    answer: "No terraço do quinto piso."
    asked: ["Em que sala é servido o pequeno-almoço?", "Para onde vou comer de manhã?", "peq almoço e em q piso", "Estou no 208, já desci à receção e não encontro a sala do pequeno-almoço."]
  unanswerable: ["Não tomei pequeno-almoço e está na conta", "Quanto custa o almoço?", "ha pao sem gluten d manha?"]
- entries:
  - question: "Como peço transporte do aeroporto para o hotel?"
    answer: "Envie o número do voo e o motorista espera nas chegadas."
    asked: ["Como reservo transfer do aeroporto para o hotel?", "Podem ir buscar-me quando aterrar?", "buscam no aeroporto?", "Aterramos em Faro às 23h40 e não queremos táxi até aí."]
  - question: "Como peço transporte do hotel para o aeroporto?"
    answer: "Marque na receção até à véspera."
    asked: ["Como marco transfer do hotel para o aeroporto?", "Podem levar-me ao avião no fim da estadia?", "levam ao aeroporto?", "O voo de regresso é sexta às 6h e não tenho como ir daqui."]
  unanswerable: ["Já não preciso do transporte, não mandem o motorista", "Como peço transporte do hotel para a praia?", "qt custa o transfer"]
- entries:
  - question: "Como ligo o ar condicionado?"
    answer: "Insira o cartão na ranhura e prima ON."
    asked: ["Como ativo o ar condicionado?", "Está um forno e quero o ar a trabalhar", "ligar ac", "Estão 36 graus lá fora e não percebo como pôr o ar do 114 a funcionar."]
  - question: "Como desligo o ar condicionado?"
    answer: "Prima OFF durante três segundos."
    asked: ["Como paro o ar condicionado?", "Não quero o ar a soprar de noite", "apagar o ac", "São 2h, a minha filha está constipada e quero o ar condicionado parado."]
  unanswerable: ["Digam à empregada para não desligar o ar condicionado", "Como ligo a televisão?", "o ac ta a pingar"]
- entries:
  - question: "Como tranco o cofre?"
    answer: "Marque quatro dígitos e prima LOCK."
    asked: ["Como fecho o cofre?", "Quero deixar os passaportes fechados no cofre", "trancar cofre cm", "Pus 600 euros no cofre e não sei como o deixar seguro."]
  - question: "Como destranco o cofre?"
    answer: "Repita o código; se o esqueceu, chame a receção."
    asked: ["Como abro o cofre?", "Não consigo tirar as minhas coisas do cofre", "cofre fechado esqueci codigo", "Saio às 10h e o relógio do meu marido continua fechado no cofre."]
  unanswerable: ["Não autorizo o pessoal a abrir o meu cofre", "Como destranco o cacifo do spa?", "cabe um portatil no cofre?"]
- entries:
  - question: "As crianças pagam taxa turística?"
    answer: "Estão isentas até aos 12 anos."
    asked: ["Os miúdos pagam taxa turística?", "A taxa municipal aplica-se ao meu filho pequeno?", "bebe paga taxa turistica", "Vamos com a Leonor, de 7 anos, e não sei se conta para a taxa turística."]
  - question: "Os reformados pagam taxa turística?"
    answer: "Sim, dois euros por noite."
    asked: ["Os pensionistas pagam taxa turística?", "Estando aposentado, fico isento da taxa municipal?", "reformado paga taxa turistica?", "Os meus pais, reformados de 70 e 73 anos, ficam 3 noites. Cobram-lhes a taxa turística?"]
  unanswerable: ["Não me puseram a taxa turística na fatura, corrijam", "As crianças pagam o spa?", "p onde vai o dinheiro da taxa turistica"]
- entries:
  - question: "Como marco uma massagem?"
    answer: "Ligue a extensão 40."
    asked: ["Como reservo uma massagem?", "Queria uma hora com a massagista", "qero massagem hj", "Conduzi 6 horas e não aguento as costas. Como arranjo massagem?"]
  - question: "Como desmarco uma massagem?"
    answer: "Avise o spa até quatro horas antes."
    asked: ["Como cancelo uma massagem?", "Já não vou à massagista", "anular massagem", "Tinha massagem às 18h com a Sónia, mas apanhei um escaldão e desisto."]
  unanswerable: ["Não desmarquem a minha massagem", "Como marco uma aula de surf?", "qt dura a massagem"]
- entries:
  - question: "Há estacionamento para carros?"
    answer: "Sim, na garagem, por 12 euros diários."
    asked: ["Têm parque para automóveis?", "Onde deixo o carro?", "tem garagem p carro", "Vou de Leiria num Yaris e não quero deixá-lo na rua."]
  - question: "Há estacionamento para bicicletas?"
    answer: "Sim, gratuito, no pátio."
    asked: ["Há onde guardar bicicletas?", "Chego a pedalar, onde ponho a bicicleta?", "sitio p bike?", "Somos 4 ciclistas na Rota Vicentina e precisamos de arrumar as bicicletas à noite."]
  unanswerable: ["Não usei o estacionamento e cobraram-mo", "Há estacionamento para autocarros?", "alugam bicicletas?"]
- entries:
  - question: "Porque cobram uma caução?"
    answer: "Garante extras e eventuais danos."
    asked: ["Porque pedem uma caução?", "Para que serve o valor cativo no cartão?", "caucao pq", "Já paguei as 2 noites e não percebo a razão dos 100 euros de depósito."]
  - question: "Quando devolvem a caução?"
    answer: "Até cinco dias após a saída."
    asked: ["Quando libertam a caução?", "Em quantos dias recupero o depósito?", "caucao volta qd", "Saí dia 19 e os 100 euros ainda não voltaram ao Visa."]
  unanswerable: ["Não devolvam a caução para esse cartão, foi cancelado", "Quando é que o senhorio devolve a caução?", "caucao pode ser em notas?"]
- entries:
  - question: "Como peço a limpeza do quarto?"
    answer: "Pendure o cartão verde na porta."
    asked: ["Como solicito a limpeza do quarto?", "Queria que viessem fazer a cama e aspirar", "limpem o quarto pf", "Voltámos da praia às 16h e o 305 ficou cheio de areia. Podem arrumar?"]
  - question: "Como dispenso a limpeza do quarto?"
    answer: "Pendure o cartão vermelho na porta."
    asked: ["Como recuso a limpeza do quarto?", "Não quero que venham arrumar hoje", "hj sem limpeza", "Trabalho no quarto até às 18h e prefiro que a camareira salte o meu."]
  unanswerable: ["A limpeza partiu os meus óculos", "Como peço a limpeza de um fato?", "q detergentes usam na limpeza"]
