# Model-written and model-labelled: Autoescola Via Mansa, a fictional driving school.
- entries:
  - question: "Quanto custa o curso da categoria A?"
    answer: "O curso de moto custa R$ 1.400."
    asked: ["Qual o preço do curso para a categoria A?", "Quanto gasto para me habilitar em moto?", "cnh so d moto ta qnt"]
  - question: "Quanto custa o curso da categoria B?"
    answer: "O curso de carro custa R$ 2.100."
    asked: ["Qual o valor do curso da categoria B?", "Tirar carteira de carro sai por quanto?", "nao qro moto, so carro, preço?"]
  unanswerable: ["Não contratei a categoria A, por que cobraram?", "Quanto ganha um instrutor da categoria B?", "Quanto custa o curso de mecânica básica?", "Qual o preço da habilitação de barco na Marinha?", "Quanto custa o curso da categoria D?"]
- entries:
  - question: "Como marco uma aula prática?"
    answer: "Escolha um horário livre em Agenda."
    asked: ["Como agendo uma aula prática pelo app?", "Quero reservar um horário para treinar ao volante", "n acho onde marca aula d rua"]
  - question: "Como desmarco uma aula prática?"
    answer: "Em Agenda, toque na aula e em Cancelar."
    asked: ["Como cancelo a aula prática de amanhã?", "Estou gripada e quero liberar meu horário de direção", "tira minha aula d volante das 15h"]
  unanswerable: ["Não desmarquem minha aula prática", "Por que o instrutor desmarcou minha aula?", "Como desmarco o exame médico?", "Quero agendar aula de natação", "Posso fazer cinco aulas práticas seguidas?"]
- entries:
  - question: "O que acontece se eu reprovar na prova teórica?"
    answer: "Você refaz a teórica após pagar R$ 60."
    asked: ["Como fica se eu for reprovado no exame teórico?", "Não atingi a nota no teste de legislação, e agora?", "rodei na teorica, faço oq"]
  - question: "O que acontece se eu reprovar na prova prática?"
    answer: "Marcamos um novo exame de direção por R$ 250."
    asked: ["Como fica se eu não passar no exame prático?", "O examinador me eliminou no percurso, qual o próximo passo?", "bombei na baliza e agr"]
  unanswerable: ["Não reprovei, corrijam meu resultado", "O que acontece se eu passar na prova prática?", "O que acontece se eu reprovar no psicotécnico?", "Fui mal na prova da OAB, e agora?", "Há limite de cinco reprovações?"]
- entries:
  - question: "Quanto dura uma aula prática?"
    answer: "Cada aula tem 50 minutos."
    asked: ["Qual é a duração da aula prática?", "Fico quantos minutos dirigindo em cada treino?", "aula d rua é 1h?"]
  - question: "Quanto custa uma aula prática avulsa?"
    answer: "A aula avulsa custa R$ 80."
    asked: ["Qual o preço de uma aula prática extra?", "Pago quanto por um treino a mais ao volante?", "nao qro pacote, 1 aula so é qnt"]
  unanswerable: ["Minha aula não foi até o fim, quero reclamar", "Posso vender uma aula prática que sobrou?", "Quanto dura uma aula teórica?", "Qual o preço de uma aula avulsa de violão?", "Quanto custa o pacote de 15 aulas extras?"]
- entries:
  - question: "Como transfiro meu processo para a Via Mansa?"
    answer: "Traga o Renach e a declaração da escola anterior."
    asked: ["Como trago meu processo de outra autoescola?", "Comecei em outro lugar e quero terminar com vocês", "qro sai da minha auto e i p vcs"]
  - question: "Como transfiro meu processo para outra autoescola?"
    answer: "Peça a carta de liberação na secretaria."
    asked: ["Como levo meu processo daqui para outra autoescola?", "Sou aluno de vocês, mas quero concluir em outro CFC", "nao qro continua ai, vou p outra auto"]
  unanswerable: ["Não transfiram meu processo", "Como desfaço um pedido de transferência?", "Como transfiro minhas aulas para meu irmão?", "Quero mudar de faculdade", "Posso estudar em duas autoescolas ao mesmo tempo?"]
- entries:
  - question: "Como tranco minha matrícula?"
    answer: "Solicite em Secretaria > Trancamento."
    asked: ["Como suspendo minha matrícula por um tempo?", "Vou viajar e preciso pausar o curso", "da p congela o curso uns 2 mes?"]
  - question: "Como destranco minha matrícula?"
    answer: "Solicite em Secretaria > Retorno."
    asked: ["Como reativo a matrícula trancada?", "Pausei o curso e estou pronto para voltar", "tranquei em abril, qro volta"]
  unanswerable: ["Não tranquem minha matrícula", "Como cancelo de vez minha matrícula?", "Como destranco o volante do carro?", "Quero trancar o semestre na universidade", "Há multa no segundo trancamento?"]
- entries:
  - question: "Como troco de instrutor?"
    answer: "Escolha outro nome em Perfil > Instrutor."
    asked: ["Como mudo de instrutor no meio do curso?", "Não me adaptei ao professor e prefiro outro", "nao qro mais aula c o Gilson"]
  - question: "Como troco de turno?"
    answer: "Escolha o período em Perfil > Turno."
    asked: ["Como mudo o turno das minhas aulas?", "Arrumei emprego de dia e agora só posso estudar à noite", "passa eu d manha p tarde"]
  unanswerable: ["Não troquem meu instrutor", "Por que meu instrutor pediu para trocar de aluno?", "Como troco de marcha?", "Quero outro personal na academia", "Posso ter dois instrutores na mesma aula?"]
- entries:
  - question: "O que inclui o pacote Direção?"
    answer: "Inclui a teoria e 20 aulas práticas."
    asked: ["O que vem no pacote Direção?", "Fechando o plano Direção básico, tenho direito a quê?", "direçao normal tem oq"]
  - question: "O que inclui o pacote Direção Plus?"
    answer: "Inclui a teoria, 30 aulas práticas e um reteste."
    asked: ["O que faz parte do pacote Direção Plus?", "A versão Plus do plano me dá direito a quê?", "nao entendi oq vem no plus"]
  unanswerable: ["Não me passem para o Direção Plus", "Como volto do Plus para o pacote comum?", "O que inclui a taxa do Detran?", "O que vem no pacote Plus da Sky?", "O que inclui o pacote Direção Express?"]
- entries:
  - question: "Que documentos levo para a matrícula?"
    answer: "RG, CPF e comprovante de residência."
    asked: ["Qual a documentação para fazer a matrícula?", "Que papéis separo para me inscrever?", "docs p matricula"]
  - question: "Que documentos levo para a prova prática?"
    answer: "Documento com foto e a licença de aprendizagem."
    asked: ["Qual documentação apresento no exame prático?", "Que papéis o examinador pede no teste de direção?", "prova d rua é terça, levo q doc"]
  unanswerable: ["E se eu não levar documento na prova?", "Como pego de volta os documentos da matrícula?", "Que documentos levo para o exame toxicológico?", "Quais papéis a creche pede na matrícula?", "Serve um RG emitido há 25 anos?"]
- entries:
  - question: "Tem aula no sábado?"
    answer: "Sim, aos sábados das 7h às 13h."
    asked: ["Vocês dão aulas aos sábados?", "Consigo treinar num sábado de manhã?", "nao posso na semana, sabado rola?"]
  - question: "Tem aula no domingo?"
    answer: "Não há aulas aos domingos."
    asked: ["Há aulas aos domingos?", "Algum instrutor atende alunos em dia de domingo?", "domingo da p treina?"]
  unanswerable: ["Não marquem minhas aulas no sábado", "Posso dar aula para vocês aos sábados?", "Tem exame médico no sábado?", "O Senai tem curso aos domingos?", "Tem aula na Quarta-Feira de Cinzas?"]
- entries:
  - question: "Como acesso o simulado online?"
    answer: "Entre em Área do aluno > Simulados."
    asked: ["Como abro o simulado pela internet?", "Quero treinar com questões parecidas com as do Detran", "kd o simulado nao acho"]
  - question: "Por que o simulado online trava?"
    answer: "Ele trava em navegadores desatualizados."
    asked: ["Por que o simulado fica congelando?", "Qual a causa de o teste de treino parar no meio?", "simulado empaca na questao 12 pq"]
  unanswerable: ["E se eu não fizer o simulado?", "Como apago minhas notas do simulado?", "Por que o leitor biométrico trava?", "Onde faço simulado do Enem?", "Existe simulado com 100 questões?"]
- entries:
  - question: "Como pago a mensalidade?"
    answer: "Use o Pix ou o boleto em Financeiro."
    asked: ["Como quito a parcela deste mês?", "Por quais meios acerto a prestação do curso?", "qro paga a d março, manda o pix"]
  - question: "Quando vence a mensalidade?"
    answer: "Vence todo dia 8."
    asked: ["Qual o dia de vencimento da mensalidade?", "Até que data acerto a prestação do curso?", "nao lembro q dia vence a parcela"]
  unanswerable: ["O que acontece se eu não pagar a mensalidade?", "Como recebo de volta uma mensalidade?", "Quando vence meu laudo médico?", "Quero pagar a mensalidade da escola do meu filho", "Tem desconto adiantando seis mensalidades?"]
- entries:
  - question: "Vocês têm carro automático?"
    answer: "Sim, temos dois carros automáticos."
    asked: ["Há aulas em carro de câmbio automático?", "Dá para aprender num veículo sem pedal de embreagem?", "nao qro manual, tem automatico?"]
  - question: "Vocês têm carro adaptado?"
    answer: "Sim, temos um com comandos manuais para PcD."
    asked: ["Há veículo adaptado para pessoas com deficiência?", "Sou cadeirante, existe carro em que eu possa aprender?", "tem carro pcd ai"]
  unanswerable: ["Não me ponham no carro automático", "Vocês compram meu carro automático?", "Vocês têm moto adaptada?", "A Movida aluga carro adaptado?", "Vocês têm carro elétrico?"]
- entries:
  - question: "Quantas horas tem o curso de reciclagem?"
    answer: "A reciclagem tem 30 horas."
    asked: ["Qual a carga horária do curso de reciclagem?", "Tive a carteira suspensa, o curso obrigatório dura quanto?", "reciclagem é qts hrs"]
  - question: "Quantas horas tem o curso de motofrete?"
    answer: "O curso de motofrete tem 35 horas."
    asked: ["Qual a duração do curso de motofrete?", "A formação para motoboy leva quanto tempo?", "motofrete qts hr d aula"]
  unanswerable: ["E se eu não terminar a reciclagem?", "Como desisto do curso de motofrete?", "Quantas horas tem o curso de transporte escolar?", "Quanto dura a reciclagem de vigilante?", "Posso faltar a quatro horas da reciclagem?"]
- entries:
  - question: "O instrutor pode me buscar em casa?"
    answer: "Sim, buscamos em um raio de 3 km."
    asked: ["O instrutor me pega na minha residência?", "A aula pode começar na porta do meu prédio?", "nao tenho como i ai, me busca em casa?"]
  - question: "O instrutor pode me deixar em casa?"
    answer: "Sim, se você combinar no início da aula."
    asked: ["O instrutor me leva para casa depois da aula?", "O treino pode terminar na porta do meu prédio?", "no fim me larga em casa?"]
  unanswerable: ["Não passem meu endereço ao instrutor", "Eu posso buscar o instrutor na casa dele?", "A apostila pode ser entregue em casa?", "A van da escola busca meu filho?", "O instrutor pode levar mais dois passageiros?"]
- entries:
  - question: "Como vejo o resultado da prova teórica?"
    answer: "Consulte Exames > Teórico."
    asked: ["Onde consulto a nota do exame teórico?", "Quero saber se passei no teste de legislação", "fiz a teorica ontem, vejo onde"]
  - question: "Como vejo a data da prova teórica?"
    answer: "Consulte Agenda > Próximos exames."
    asked: ["Onde consulto o dia do meu exame teórico?", "Para quando ficou marcado meu teste de legislação?", "esqueci q dia é minha teorica"]
  unanswerable: ["Não contem meu resultado aos meus pais", "Como contesto o resultado da prova teórica?", "Como vejo o resultado do exame de vista?", "Quero saber a data do vestibular da USP", "Como vejo a data da prova prática?"]
