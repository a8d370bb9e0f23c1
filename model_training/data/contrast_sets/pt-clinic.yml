# Model-written and model-labelled: Clínica Ipê Branco, a fictional clinic.
- entries:
  - question: "Como marco uma consulta?"
    answer: "Escolha especialidade e horário em Agenda, no site."
    asked: ["Como agendo uma consulta?", "Preciso passar com um médico", "qro marca dermato", "Não vou ao cardiologista desde 2023 e queria um horário na próxima semana."]
  - question: "Como desmarco uma consulta?"
    answer: "Em Meus horários, toque em Cancelar até 24 horas antes."
    asked: ["Como cancelo uma consulta?", "Não vou mais ao médico, podem liberar meu horário", "desmarca a d amanha pfv", "Tenho a doutora Helena quinta às 14h, mas já melhorei e quero desistir."]
  unanswerable: ["Não desmarquem minha consulta, estou a caminho", "Como marco uma consulta no posto do SUS?", "qnt tempo dura a consulta"]
- entries:
  - question: "Qual é o preparo para a endoscopia?"
    answer: "Jejum de oito horas e um acompanhante adulto."
    asked: ["Como é a preparação para a endoscopia?", "O que faço na véspera do exame da câmera no estômago?", "endoscopia precisa jejum?", "Minha endoscopia é sexta às 7h e não recebi as orientações do que fazer antes."]
  - question: "Qual é o preparo para a colonoscopia?"
    answer: "Dieta líquida na véspera e o laxante prescrito."
    asked: ["Qual a preparação para a colonoscopia?", "Como limpo o intestino antes do exame?", "preparo colono", "Meu pai, de 67 anos, faz colonoscopia dia 12 e não sabemos o que ele pode comer antes."]
  unanswerable: ["Não quero sedação na endoscopia", "Qual é o preparo para a ressonância?", "colonoscopia doi?"]
- entries:
  - question: "Quanto custa o hemograma?"
    answer: "No particular, R$ 32."
    asked: ["Qual o preço do hemograma?", "Quanto pago pelo hemograma sem convênio?", "hemograma ta qnt", "Não tenho plano e o doutor Ivo pediu hemograma para meus 2 filhos. Qual o valor de cada?"]
  - question: "Quando sai o resultado do hemograma?"
    answer: "No mesmo dia, até as 19h."
    asked: ["Quando fica pronto o resultado do hemograma?", "Qual o prazo do laudo do hemograma?", "hemograma demora p sair?", "Colhi o hemograma hoje às 7h20 e ainda não saiu. Até que horas liberam?"]
  unanswerable: ["Não mandem o resultado do hemograma para minha mãe", "Quanto custa o ecocardiograma?", "oq significa leucocito alto no hemograma"]
- entries:
  - question: "Vocês aceitam o convênio Vitalis?"
    answer: "Sim, apenas para consultas."
    asked: ["Vocês atendem o convênio Vitalis?", "Minha carteirinha é Vitalis, serve aí?", "pega vitalis?", "Entrei dia 3 numa firma que dá o Vitalis comum e não sei se vocês são credenciados."]
  - question: "Vocês aceitam o convênio Vitalis Top?"
    answer: "Sim, para consultas, exames e pequenas cirurgias."
    asked: ["A clínica aceita o plano Vitalis Top?", "Posso ser atendida pelo Vitalis Top?", "vitalis top passa ai?", "Meu marido migrou a família para o Vitalis Top em julho. Vocês estão na rede dele?"]
  unanswerable: ["Não cobrem do meu convênio Vitalis, vou pagar particular", "Vocês aceitam o convênio Unimed?", "qual a carencia do vitalis top"]
- entries:
  - question: "Como acesso meus exames?"
    answer: "Entre em Resultados com seu CPF e a senha do protocolo."
    asked: ["Como vejo meus exames?", "Quero baixar os meus laudos", "n acho meu resultado no site", "Fiz um ultrassom dia 9 e queria abrir o laudo no celular para mostrar à minha médica."]
  - question: "Como acesso os exames do meu filho?"
    answer: "Vincule o menor em Família, com a certidão, e os laudos aparecem no seu login."
    asked: ["Como vejo os exames da minha filha?", "Não são os meus laudos que quero, são os do meu menino", "resultado do meu bb onde ve", "A Sofia, minha filha de 6 anos, fez raio X ontem e preciso do laudo para o pediatra."]
  unanswerable: ["Não quero meus exames na internet, apaguem", "Como acesso os exames do meu funcionário?", "por qts anos vcs guardam os exames"]
- entries:
  - question: "Como ativo os lembretes por WhatsApp?"
    answer: "Marque WhatsApp em Perfil > Avisos."
    asked: ["Como ligo os lembretes por WhatsApp?", "Não quero esquecer a consulta, me avisem no zap", "qro lembrete no zap", "Já perdi 2 horários este ano e queria passar a receber mensagem no WhatsApp na véspera."]
  - question: "Como desativo os lembretes por WhatsApp?"
    answer: "Responda SAIR a qualquer lembrete."
    asked: ["Como desligo os lembretes por WhatsApp?", "Não me mandem mais aviso no zap", "para c os lembrete no whats", "Faço fisioterapia 3 vezes por semana, sei os horários de cor e dispenso as mensagens no WhatsApp."]
  unanswerable: ["Não desativem meus lembretes por WhatsApp", "Como ativo os lembretes por ligação?", "o lembrete veio c nome d outra pessoa"]
- entries:
  - question: "Qual a idade mínima para a vacina da gripe?"
    answer: "A partir dos seis meses de vida."
    asked: ["Qual é a menor idade para a vacina da gripe?", "Com quantos meses o bebê pode se imunizar contra influenza?", "vacina gripe apartir d q idade", "O Miguel tem 5 meses e ainda não sei se já tem idade para a vacina da gripe."]
  - question: "Qual a idade mínima para a vacina da dengue?"
    answer: "A partir dos quatro anos."
    asked: ["Qual a idade mínima para o imunizante da dengue?", "Criança de quantos anos já pode se vacinar contra dengue?", "vacina dengue idade minima", "Houve 12 casos de dengue no condomínio e minha filha tem 3 anos. Ela já tem idade para vacinar?"]
  unanswerable: ["Não autorizo a vacina da gripe no meu filho", "Qual a idade mínima para a vacina do HPV?", "vacina da dengue sao qts doses"]
- entries:
  - question: "Como peço a segunda via de uma receita?"
    answer: "Baixe a cópia assinada em Documentos > Prescrições."
    asked: ["Como solicito a segunda via de uma receita?", "Perdi o papel com os remédios que o médico passou", "2 via receita", "A receita do antibiótico de terça foi para a máquina de lavar e a farmácia não aceita assim."]
  - question: "Como peço a segunda via de um atestado?"
    answer: "Solicite à recepção por e-mail, informando a data do atendimento."
    asked: ["Como consigo a segunda via de um atestado?", "Sumiu o papel que justifica minha falta no trabalho", "perdi o atestado manda outro", "O RH quer até amanhã o atestado de 3 dias que o doutor Nunes deu, e não o encontro."]
  unanswerable: ["Não coloquem o CID no meu atestado", "Como peço a segunda via de um recibo?", "receita vale qts dias"]
- entries:
  - question: "Qual é o horário da unidade Centro?"
    answer: "De segunda a sábado, das 6h às 20h."
    asked: ["Qual o horário de funcionamento da unidade Centro?", "Até que horas fica aberta a clínica do Centro?", "centro abre q hrs", "Saio do serviço às 18h30 e não sei se pego a unidade Centro aberta."]
  - question: "Qual é o horário da unidade Lagoa?"
    answer: "De segunda a sexta, das 8h às 17h."
    asked: ["Qual é o expediente da unidade Lagoa?", "A clínica da Lagoa funciona em que dias e horas?", "lagoa abre sabado?", "Deixo meu neto na escola às 7h15 e queria ir direto à unidade Lagoa. Já estará aberta?"]
  unanswerable: ["Não me transfiram para a unidade Lagoa", "Qual é o horário da unidade Norte?", "a do centro tem estacionamento?"]
- entries:
  - question: "Como entro na teleconsulta?"
    answer: "Abra o link enviado por e-mail dez minutos antes."
    asked: ["Como acesso a teleconsulta?", "Onde clico para começar o atendimento por vídeo?", "consulta online entra por onde", "Tenho psiquiatra online às 16h, é minha primeira vez e não sei chegar à sala virtual."]
  - question: "A câmera não funciona na teleconsulta"
    answer: "Libere a permissão de câmera no navegador e recarregue a página."
    asked: ["A webcam não funciona na teleconsulta", "O médico me ouve mas não me vê", "minha camera n abre na consulta", "Estou na sala com a doutora Lia há 5 minutos, pelo Chrome, e meu vídeo continua preto."]
  unanswerable: ["Não quero que gravem minha teleconsulta", "O microfone não funciona na teleconsulta", "teleconsulta eh mais barata?"]
- entries:
  - question: "Como entro na lista de espera?"
    answer: "Na agenda do médico, toque em Avisar se vagar."
    asked: ["Como me inscrevo na lista de espera?", "Se alguém desistir, quero ser chamada", "me poe na fila d encaixe", "O doutor Prado não tem vaga até junho. Posso deixar meu nome para o caso de abrir uma?"]
  - question: "Como saio da lista de espera?"
    answer: "Em Meus horários > Espera, toque em Remover."
    asked: ["Como me retiro da lista de espera?", "Não preciso mais aguardar desistência", "tira meu nome da fila", "Consegui ortopedista em outro lugar dia 4, podem passar minha vez na espera para outra pessoa."]
  unanswerable: ["Não me tirem da lista de espera", "Como entro na lista de transplante?", "qual minha posicao na fila"]
- entries:
  - question: "O que inclui o Check-up 40?"
    answer: "Exames de sangue, eletrocardiograma e consulta clínica."
    asked: ["O que vem no Check-up 40?", "Quais exames compõem o pacote 40?", "checkup 40 tem oq", "Faço 43 anos em março e vi o Check-up 40 no folheto, mas não a lista de exames."]
  - question: "O que inclui o Check-up 60?"
    answer: "Exames de sangue, densitometria, teste de esforço e consulta geriátrica."
    asked: ["O que está incluído no Check-up 60?", "De que é feito o pacote 60?", "exames do checkup 60", "Quero dar o Check-up 60 à minha mãe, dona Neusa, de 71. O que ela vai fazer nele?"]
  unanswerable: ["Não contratei o Check-up 60", "O que inclui o Check-up 50?", "Quanto custa o Check-up 40?"]
