# Model-written and model-labelled: Faculdade Aroeira, a fictional university.
- entries:
  - question: "Como tranco a matrícula?"
    answer: "Abra o requerimento de trancamento até a quarta semana de aula."
    asked: ["Como suspendo a matrícula?", "Não quero desistir, só parar por um semestre", "tranca facul como", "Vou ter bebê em abril e preciso pausar o 5º período de Direito."]
  - question: "Como destranco a matrícula?"
    answer: "Peça a reabertura no portal antes do início do semestre."
    asked: ["Como reabro a matrícula trancada?", "Parei o curso e quero retomar", "tranquei e qro volta", "Tranquei Enfermagem em 2025 e não sei como retornar em agosto."]
  unanswerable: ["Não tranquem minha matrícula", "Como tranco a matrícula da academia?", "trancado paga mensalidade?"]
- entries:
  - question: "Como adiciono uma disciplina?"
    answer: "Marque-a em Grade > Ofertas no período de ajuste."
    asked: ["Como incluo uma disciplina?", "Quero cursar uma matéria a mais", "puxar materia como", "Minhas quartas ficaram livres e Libras ainda não está na minha grade."]
  - question: "Como removo uma disciplina?"
    answer: "Clique no X ao lado dela em Grade > Atual."
    asked: ["Como retiro uma disciplina?", "Não dou conta de tantas matérias, quero largar uma", "dropar materia", "Arrumei estágio de 6 horas e preciso sair de Estatística neste semestre."]
  unanswerable: ["Não removi nenhuma disciplina e uma sumiu da grade", "Como adiciono um curso ao Lattes?", "onde vejo a ementa da disciplina"]
- entries:
  - question: "Qual é a carga horária de Cálculo I?"
    answer: "São 90 horas."
    asked: ["Qual a carga horária total de Cálculo I?", "Quantas horas tem o primeiro Cálculo?", "calculo 1 qts hrs", "Sou calouro de Engenharia, turma 2, e não achei as horas de Cálculo I."]
  - question: "Qual é a carga horária de Cálculo II?"
    answer: "São 60 horas."
    asked: ["Quantas horas tem Cálculo II?", "O segundo Cálculo soma quantas horas-aula?", "ch d calc 2", "Falta 1 matéria para fechar minha grade e queria saber as horas de Cálculo II."]
  unanswerable: ["Não me matriculem em Cálculo II", "Qual é a carga horária de Cálculo III?", "quem da aula d calculo 1"]
- entries:
  - question: "Como peço o diploma?"
    answer: "Após a colação, solicite em Secretaria > Concluintes."
    asked: ["Como solicito o diploma?", "Me formei e quero o canudo oficial", "pedi diploma onde", "Colei grau dia 15 e ainda não dei entrada no diploma. Qual o caminho?"]
  - question: "Como peço o histórico escolar?"
    answer: "Gere o PDF em Secretaria > Documentos."
    asked: ["Como emito o histórico escolar?", "Preciso do documento com todas as matérias e notas", "tira historico", "Um intercâmbio no Chile exige meu histórico dos 4 semestres até sexta."]
  unanswerable: ["Não imprimam meu diploma ainda, vou mudar de nome", "Como peço a carteirinha de estudante?", "o diploma vale em portugal?"]
- entries:
  - question: "Quanto custa a prova substitutiva?"
    answer: "R$ 60 por disciplina."
    asked: ["Qual a taxa da prova substitutiva?", "Quanto pago pela segunda chamada?", "sub custa qnt", "Não fiz a P1 de Anatomia dia 8 e queria o valor da substitutiva."]
  - question: "Quando é a prova substitutiva?"
    answer: "No último sábado do semestre."
    asked: ["Qual a data da prova substitutiva?", "Em que dia aplicam a segunda chamada?", "sub eh q dia", "Já paguei os 60 reais da substitutiva e preciso da data para pedir folga."]
  unanswerable: ["Não vou mais fazer a substitutiva, cancelem", "Quando é a prova do Enem?", "oq cai na sub"]
- entries:
  - question: "Como me transfiro para a Aroeira?"
    answer: "Envie histórico e ementas no edital de ingresso externo."
    asked: ["Como faço transferência para a Aroeira?", "Estudo em outra faculdade e quero ir para a de vocês", "vim d outra facul p ai como", "Fiz 3 semestres na Unip, não me adaptei e quero continuar aí."]
  - question: "Como me transfiro da Aroeira para outra faculdade?"
    answer: "Apresente a declaração de vaga e retire a guia."
    asked: ["Como mudo da Aroeira para outra instituição?", "Vou sair daqui e terminar o curso em outro lugar", "transferi daqui p outra facul", "Passei na transferência da UFMG e não fico mais com vocês. Como saio?"]
  unanswerable: ["Desisti de me transferir, não emitam a guia", "Como transfiro meu filho de escola?", "transferido ganha desconto?"]
- entries:
  - question: "Como peço bolsa de estudos?"
    answer: "Inscreva-se no edital de janeiro com comprovantes de renda."
    asked: ["Como solicito bolsa de estudos?", "Não consigo pagar o curso e quero concorrer a um auxílio", "qro bolsa cm faz", "Meu pai perdeu o emprego e R$ 1.100 por mês pesa. Como me candidato à bolsa?"]
  - question: "Por que minha bolsa foi cortada?"
    answer: "Ela cai com duas reprovações ou frequência abaixo de 75%."
    asked: ["Por que minha bolsa foi cancelada?", "Deixei de ser bolsista e não sei o motivo", "tiraram minha bolsa pq", "Tinha 50% de bolsa desde 2024 e em março ela sumiu do boleto. O que houve?"]
  unanswerable: ["Não preciso mais da bolsa, quero abrir mão", "Como peço o Bolsa Família?", "qts bolsas tem por ano"]
- entries:
  - question: "Como aluno, como acesso o Wi-Fi?"
    answer: "Use a rede Aroeira-Alunos com matrícula e senha do portal."
    asked: ["Sou aluno, como conecto no Wi-Fi?", "Estudo aqui e quero internet no campus", "wifi d aluno como entra", "Entrei em Psicologia dia 3 e não sei pôr meu notebook na rede sem fio."]
  - question: "Como visitante, como acesso o Wi-Fi?"
    answer: "Use a rede Aroeira-Visita e valide por SMS."
    asked: ["Sou visitante, como uso o Wi-Fi?", "Não estudo aí, mas preciso de internet durante um evento", "wifi p visita", "Vou assistir à banca da minha irmã sexta às 10h e queria usar a rede como convidado."]
  unanswerable: ["Não autorizo que monitorem meu uso do Wi-Fi", "Como aluno, como acesso a impressora?", "qual a velocidade do wifi"]
- entries:
  - question: "Como mudo para o turno da noite?"
    answer: "Peça em Secretaria > Turno, com declaração de trabalho."
    asked: ["Como passo para o noturno?", "Não posso mais estudar de dia, só depois das 19h", "ir p noite como", "Fui contratada das 8h às 17h e preciso trocar a manhã pela noite."]
  - question: "Como mudo para o turno da manhã?"
    answer: "Inscreva-se nas vagas remanescentes do matutino."
    asked: ["Como troco para o matutino?", "Quero ter aula cedo em vez de à noite", "muda p manha", "Não tem ônibus às 23h para meu bairro, então quero estudar de manhã."]
  unanswerable: ["Não pedi para mudar para a noite", "Como mudo para o ensino a distância?", "d manha eh mais caro?"]
- entries:
  - question: "Como reservo uma sala de estudo?"
    answer: "Escolha o horário em Biblioteca > Salas."
    asked: ["Como agendo uma sala de estudo?", "Meu grupo precisa garantir um espaço para estudar", "pega sala d estudo", "Somos 5, o seminário é dia 20 e não temos onde ensaiar. Como garanto uma salinha?"]
  - question: "Como cancelo a reserva de uma sala de estudo?"
    answer: "Clique em Liberar no e-mail de confirmação."
    asked: ["Como desfaço a reserva de uma sala de estudo?", "Não vamos mais usar a sala que agendei", "desmarca sala", "Reservei a sala 3 para as 15h, mas a Duda adoeceu e o encontro caiu."]
  unanswerable: ["Não cancelem nossa sala, vamos atrasar", "Como reservo a quadra?", "pode comer na sala d estudo?"]
- entries:
  - question: "Nota lançada errada"
    answer: "Peça a retificação em cinco dias, anexando a prova."
    asked: ["Nota registrada errada", "O portal mostra uma nota que não é a da minha prova", "tirei 8 e ta 3 no sistema", "O professor Aldo escreveu 9,5 na minha prova de maio, mas digitou 5,9."]
  - question: "Falta lançada errada"
    answer: "Peça ao professor que corrija o diário até o fim do mês."
    asked: ["Falta registrada por engano", "Eu não faltei, mas consta ausência", "tava na aula e levei falta", "Dia 11 apresentei trabalho em Economia e mesmo assim apareço como ausente."]
  unanswerable: ["A nota não está errada, só quero esconder dos meus pais", "Mensalidade lançada errada", "qual a media p passar"]
- entries:
  - question: "Qual é o prazo de entrega do TCC?"
    answer: "Até 20 de novembro."
    asked: ["Qual a data limite de entrega do TCC?", "Até quando posso depositar a monografia?", "tcc entrega ate qnd", "Faltam 2 capítulos e a orientadora não disse o último dia para entregar o TCC."]
  - question: "Quantas páginas deve ter o TCC?"
    answer: "De 40 a 80, sem anexos."
    asked: ["Qual o número de páginas do TCC?", "De que tamanho precisa ser a monografia?", "tcc minimo d pag", "Escrevi 33 páginas sobre logística e não sei se bastam para o TCC."]
  unanswerable: ["Não publiquem meu TCC no repositório", "Qual é o prazo de entrega do relatório de estágio?", "tcc pode ser em dupla?"]
