# Model-written and model-labelled: Laboratório Aroeira, a fictional medical laboratory.
- entries:
  - question: "Quanto custa o exame de vitamina D?"
    answer: "Custa R$ 70."
    asked: ["Qual o preço da dosagem de vitamina D?", "Quero medir minha vitamina D, vou pagar quanto?", "vit d particular qnt ta"]
  - question: "Quanto custa o exame de vitamina B12?"
    answer: "Custa R$ 45."
    asked: ["Por quanto sai a dosagem de B12?", "O médico pediu B12, qual o valor?", "nao tenho plano, b12 fica qnto"]
  unanswerable: ["Não pedi vitamina D e veio na conta", "Quanto pagam a voluntários de pesquisa sobre B12?", "Quanto custa o exame de ferritina?", "Qual o preço da vitamina D na Drogasil?", "Quanto custa o exame de vitamina B6?"]
- entries:
  - question: "Preciso de jejum para o hemograma?"
    answer: "Não, o hemograma dispensa jejum."
    asked: ["Posso comer antes de colher o hemograma?", "O hemograma exige estômago vazio?", "ja almocei, da p fazer hemograma"]
  - question: "Quando sai o resultado do hemograma?"
    answer: "Em até seis horas."
    asked: ["Qual o prazo do laudo do hemograma?", "Depois de colher o hemograma, espero quanto tempo?", "hemograma fica pronto em qts hrs"]
  unanswerable: ["Não entendi os números do meu hemograma", "Posso treinar depois do hemograma?", "Preciso de jejum para a glicemia?", "O hemograma do Fleury fica pronto em quanto tempo?", "Quando sai o resultado do mielograma?"]
- entries:
  - question: "Como agendo a coleta domiciliar?"
    answer: "Use Agendar > Em casa, no site."
    asked: ["Como marco para colherem sangue na minha casa?", "Quero reservar uma visita do coletor em domicílio", "minha vó nao anda, como marca coleta em casa"]
  - question: "Como cancelo a coleta domiciliar?"
    answer: "Abra Meus agendamentos e clique em Cancelar."
    asked: ["Onde desmarco a coleta na minha residência?", "Desisti da visita do coletor em casa", "nao precisa mais vir colher aqui, desmarca"]
  unanswerable: ["O coletor não apareceu na minha casa", "Como me candidato a fazer coleta domiciliar?", "Como cancelo o ultrassom?", "Onde desmarco a visita do técnico da Claro?", "como marca coleta p 80 funcionarios na fabrica"]
- entries:
  - question: "Vocês aceitam Unimed?"
    answer: "Sim, aceitamos Unimed."
    asked: ["O laboratório é credenciado à Unimed?", "Meu convênio é Unimed, posso usar aí?", "atende unimed?? sou a bia"]
  - question: "Vocês aceitam Amil?"
    answer: "Não atendemos Amil."
    asked: ["Vocês têm convênio com a Amil?", "Queria passar os exames pela carteirinha da Amil", "amil passa ai"]
  unanswerable: ["A Unimed não autorizou a guia, como recorro?", "Como peço reembolso à Amil?", "Vocês aceitam cheque?", "O Hospital São Luiz atende Amil?", "Vocês aceitam SulAmérica?"]
- entries:
  - question: "Como baixo meu laudo?"
    answer: "Entre em Resultados e clique em PDF."
    asked: ["Onde faço o download do resultado?", "Quero salvar o laudo dos exames no celular", "nao acho o pdf do resultado onde baixa"]
  - question: "Como envio meu pedido médico?"
    answer: "Anexe uma foto em Pré-atendimento."
    asked: ["Onde faço o upload da requisição do médico?", "Quero mandar a foto da solicitação de exames", "to c pedido da dra ana, mando por onde"]
  unanswerable: ["Não mostrem meu laudo a ninguém da família", "Como apago o pedido médico que enviei?", "Como baixo minha nota fiscal?", "Quero mandar meu atestado ao INSS", "vcs ainda guardam laudo de 1998?"]
- entries:
  - question: "Qual é o horário de coleta no sábado?"
    answer: "Das 7h às 11h."
    asked: ["Até que horas tiram sangue aos sábados?", "Sábado a coleta começa quando?", "sabado colhe ate q hrs"]
  - question: "Qual é o horário de coleta de segunda a sexta?"
    answer: "Das 6h às 16h."
    asked: ["Em dias úteis, a partir de que horas colhem?", "Quero tirar sangue na terça, vai até quando?", "dia d semana coleta abre q hr"]
  unanswerable: ["Não me liguem aos sábados", "Em qual horário de sábado a fila é menor?", "Qual é o horário de vacinação no sábado?", "Até que horas passa a coleta de lixo na segunda?", "Qual é o horário de coleta no domingo?"]
- entries:
  - question: "Como colho a amostra de urina?"
    answer: "Despreze o primeiro jato e colha o jato médio."
    asked: ["Qual o jeito correto de coletar a urina?", "Preciso de instruções para fazer xixi no potinho", "nunca fiz exame d urina como coleta"]
  - question: "Como colho a amostra de fezes?"
    answer: "Use a pazinha e coloque uma porção no frasco."
    asked: ["Qual o procedimento para coletar fezes?", "Preciso de instruções para pôr o cocô no pote", "exame d fezes como faz p colher"]
  unanswerable: ["Por que não aceitaram minha amostra de urina?", "Como descarto uma amostra de fezes?", "Como colho a amostra de escarro?", "Como coleto a água da piscina para testar o cloro?", "urina de 24 horas precisa d qts frascos"]
- entries:
  - question: "O que inclui o Check-up Vida?"
    answer: "Hemograma, glicemia e colesterol."
    asked: ["Quais exames vêm no Check-up Vida simples?", "O pacote Vida básico cobre o quê?", "checkup vida, nao o max, tem oq"]
  - question: "O que inclui o Check-up Vida Max?"
    answer: "Hemograma, glicemia, colesterol, TSH e ferritina."
    asked: ["Quais exames compõem o Vida Max?", "Comprando o pacote Max, o que será analisado?", "vida max vem c oq"]
  unanswerable: ["Não quero mais o Vida Max, devolvem o dinheiro?", "Como troco o Vida Max pelo pacote menor?", "O que inclui o pacote de vacinas?", "O seguro de vida do Itaú cobre o quê?", "O que inclui o Check-up Vida Kids?"]
- entries:
  - question: "Posso beber água durante o jejum?"
    answer: "Sim, com moderação."
    asked: ["Água quebra o jejum do exame?", "Se der sede antes da coleta, um copo d'água atrapalha?", "tomei 2 gole d agua no jejum tem problema"]
  - question: "Posso tomar café durante o jejum?"
    answer: "Não, nem sem açúcar."
    asked: ["Café preto quebra o jejum do exame?", "Um cafezinho é liberado enquanto jejuo para a coleta?", "cafe sem açucar no jejum pd"]
  unanswerable: ["Não tinha água no bebedouro da unidade", "Vocês servem café depois da coleta?", "Posso fumar durante o jejum?", "Café é permitido no jejum da Quaresma?", "fiquei 20 horas d jejum, ainda vale?"]
- entries:
  - question: "Esqueci a senha do portal, o que faço?"
    answer: "Clique em Esqueci a senha."
    asked: ["Como recupero a senha do portal de resultados?", "Não lembro minha senha do site", "perdi a senha como faz outra"]
  - question: "Perdi o número do protocolo, o que faço?"
    answer: "Informe seu CPF na recepção para recuperá-lo."
    asked: ["Como recupero o protocolo do atendimento?", "Joguei fora o papel com o número do protocolo", "nao sei meu protocolo sumiu o papel"]
  unanswerable: ["Não quero usar senha, posso entrar por biometria?", "Achei o protocolo de outro paciente, o que faço?", "Esqueci meu casaco na unidade, o que faço?", "Não lembro a senha do gov.br", "tenho 2 protocolos, da p juntar num so"]
- entries:
  - question: "Quanto custa o teste de paternidade?"
    answer: "Custa R$ 390."
    asked: ["Qual o valor do DNA de paternidade?", "Quero confirmar se sou o pai, pago quanto?", "dna pai e filho qnt é"]
  - question: "Quais documentos levo ao teste de paternidade?"
    answer: "RG dos adultos e certidão da criança."
    asked: ["Que papéis exigem para o DNA de paternidade?", "O que apresento de documentação no exame de paternidade?", "dna d pai precisa d qual doc"]
  unanswerable: ["O pai se recusa a fazer o DNA, e agora?", "Como contesto um teste de paternidade?", "Quanto custa o teste do pezinho?", "Quais documentos levo para pedir licença-paternidade?", "dna entre 2 irmaos qnt é"]
- entries:
  - question: "Como ativo o aviso de resultado por SMS?"
    answer: "Marque SMS em Perfil > Avisos."
    asked: ["Quero receber um torpedo quando o laudo sair", "Onde habilito o SMS de exame pronto?", "me avisa por sms qnd ficar pronto, como liga isso"]
  - question: "Como desativo o aviso de resultado por SMS?"
    answer: "Desmarque SMS em Perfil > Avisos."
    asked: ["Parem de mandar torpedo quando o laudo sai", "Onde desabilito o SMS de exame pronto?", "nao qro sms d resultado"]
  unanswerable: ["O link do SMS de resultado não abre", "Posso mandar uma dúvida a vocês por SMS?", "Como desativo minha conta no portal?", "Quero parar os torpedos do Bradesco", "o aviso pode ir p 3 celulares diferentes?"]
- entries:
  - question: "Vocês têm vacina da gripe?"
    answer: "Sim, em todas as unidades."
    asked: ["A vacina contra influenza está disponível?", "Queria me imunizar contra a gripe aí", "tem vacina d gripe ai hj"]
  - question: "Vocês têm vacina da dengue?"
    answer: "Está em falta no momento."
    asked: ["A imunização contra dengue está disponível?", "Procuro onde me vacinar contra a dengue", "vacina dengue chego? é p meu filho"]
  unanswerable: ["Quem não deve tomar a vacina da gripe?", "Vocês compram doses excedentes de vacina da gripe?", "Vocês têm teste de dengue?", "O posto de saúde está vacinando contra gripe?", "Vocês têm vacina da febre amarela?"]
- entries:
  - question: "Meu braço ficou roxo após a coleta, o que faço?"
    answer: "Aplique compressa fria; se piorar, procure um médico."
    asked: ["Apareceu um hematoma onde tiraram sangue", "Como cuido da mancha roxa no local da agulha?", "braço roxo dps do exame oq passo"]
  - question: "Fiquei tonto após a coleta, o que faço?"
    answer: "Sente-se e chame nossa equipe."
    asked: ["Estou com tontura depois de tirar sangue", "Acabei de colher e está tudo girando", "to zonza dps da coleta e agr"]
  unanswerable: ["Não acharam minha veia, preciso voltar?", "Estou ansioso antes da coleta, o que faço?", "Tive alergia ao curativo, o que faço?", "Meu joelho ficou roxo no futebol", "faz mal tirar 12 tubos d uma vez?"]
- entries:
  - question: "Outra pessoa pode retirar meu resultado?"
    answer: "Sim, com autorização assinada."
    asked: ["Meu marido pode buscar o laudo por mim?", "Liberam o resultado impresso para um terceiro?", "nao posso ir, minha irma pega o resultado?"]
  - question: "Outra pessoa pode entregar minha amostra?"
    answer: "Sim, com o frasco identificado."
    asked: ["Minha esposa pode levar o material coletado por mim?", "Aceitam o potinho trazido por um terceiro?", "meu filho joao pd deixar minha amostra ai"]
  unanswerable: ["Não autorizei e entregaram meu laudo, quero reclamar", "Posso pegar minha amostra de volta?", "Outra pessoa pode pagar meus exames?", "Meu marido pode buscar meu passaporte na PF?", "da p imprimir 5 vias do resultado"]
- entries:
  - question: "Onde fica a unidade Centro?"
    answer: "Na Rua das Palmas, 40."
    asked: ["Qual o endereço do laboratório no Centro?", "Quero ir à unidade central, em que rua é?", "manda localizaçao da do centro"]
  - question: "A unidade Centro tem estacionamento?"
    answer: "Sim, gratuito."
    asked: ["Há vaga para carro no laboratório do Centro?", "Vou dirigindo à unidade central, tenho onde parar?", "na do centro da p estacionar?"]
  unanswerable: ["Não gostei do atendimento na unidade Centro", "Como saio do estacionamento sem o tíquete?", "A unidade Centro tem fraldário?", "Qual o endereço do Poupatempo do Centro?", "Onde fica a unidade Norte?"]
