# Model-written and model-labelled: Alarmes Quero-Quero, a fictional security alarm company.
- entries:
  - question: "Como armo o alarme?"
    answer: "Toque no cadeado fechado do app."
    asked: ["Vou sair de casa, como ativo o sistema?", "O que aperto para ligar a proteção?", "nao sei liga o alarme"]
  - question: "Como desarmo o alarme?"
    answer: "Toque no cadeado aberto e digite a senha."
    asked: ["Cheguei em casa, como desativo o sistema?", "O que aperto para desligar a proteção?", "como desliga o alarme p eu entrar"]
  unanswerable: ["Não desarmei o alarme, quem foi?", "Como devolvo o alarme?", "Como ligo a cerca elétrica?", "Como desativo o alarme do meu Onix?", "o alarme suporta 64 zonas?"]
- entries:
  - question: "Quanto custa o plano Vigia?"
    answer: "R$ 89 por mês."
    asked: ["Qual a mensalidade do Vigia básico?", "Pago quanto pelo Vigia comum?", "vigia sem ser o pro qnt é"]
  - question: "Quanto custa o plano Vigia Pro?"
    answer: "R$ 149 por mês."
    asked: ["Qual o valor mensal do Vigia Pro?", "A versão Pro do monitoramento sai por quanto?", "vigia pro preço"]
  unanswerable: ["Não contratei o Vigia Pro e fui cobrado", "Quanto custa cancelar o plano Vigia?", "Quanto custa o sensor de fumaça?", "Qual a mensalidade da Verisure?", "Quanto custa o plano Vigia Max?"]
- entries:
  - question: "Como adiciono um contato de emergência?"
    answer: "Use Contatos > Novo."
    asked: ["Quero incluir meu irmão entre os avisados no disparo", "Onde cadastro mais alguém para a central ligar?", "como poe a lu nos contato d emergencia"]
  - question: "Como removo um contato de emergência?"
    answer: "Toque no contato e em Excluir."
    asked: ["Quero tirar meu ex da lista de avisados", "Onde apago uma pessoa dos telefones de emergência?", "nao é mais p ligar p joao, tira da lista"]
  unanswerable: ["Por que não ligaram para meu contato de emergência?", "Como inverto a ordem dos contatos?", "Como removo um cartão de crédito?", "Onde cadastro contato de emergência no iPhone?", "o limite é 5 contatos?"]
- entries:
  - question: "A sirene dispara sem motivo, o que faço?"
    answer: "Peça o ajuste de sensibilidade dos sensores."
    asked: ["O alarme toca sozinho toda noite", "Estou tendo muitos disparos falsos", "sirene toco 3x e nao tinha ninguem"]
  - question: "A sirene não toca no disparo, o que faço?"
    answer: "Desative o modo silencioso."
    asked: ["O alarme dispara, mas fica mudo", "Testei uma invasão e não saiu som nenhum", "disparo no app e sirene nada"]
  unanswerable: ["Não quero a sirene instalada na fachada", "Como mudo o toque da sirene?", "O holofote acende sem motivo, o que faço?", "O despertador do celular não toca", "tem sirene d 120 db?"]
- entries:
  - question: "Quanto custa a instalação?"
    answer: "Custa R$ 199."
    asked: ["Qual a taxa para montar o alarme?", "Pago quanto para o técnico instalar o sistema?", "instalar fica qnt"]
  - question: "Quanto tempo leva a instalação?"
    answer: "Cerca de três horas."
    asked: ["O técnico monta o alarme em quantas horas?", "Qual a duração do serviço de instalar o sistema?", "instalar demora? so tenho ate 12h"]
  unanswerable: ["Não gostei do acabamento da instalação", "Quanto custa a desinstalação?", "Quanto tempo leva a análise de crédito?", "Qual a taxa de instalação da Vivo Fibra?", "instalando em 10 lojas tem desconto?"]
- entries:
  - question: "O alarme funciona sem energia?"
    answer: "Sim, a bateria dura 12 horas."
    asked: ["Se faltar luz, continuo protegido?", "A central segue ativa durante um apagão?", "cabo a luz, alarme ainda pega?"]
  - question: "O alarme funciona sem internet?"
    answer: "Sim, usa um chip 4G."
    asked: ["Se o Wi-Fi cair, continuo protegido?", "Preciso de banda larga para o sistema operar?", "nao tenho net em casa, funciona?"]
  unanswerable: ["Minha internet não funciona desde a instalação", "Quanta energia o alarme gasta?", "O portão automático funciona sem energia?", "A Alexa opera sem Wi-Fi?", "a central aceita 220v?"]
- entries:
  - question: "Como troco a senha do teclado?"
    answer: "Digite *5, a senha atual e a nova."
    asked: ["Quero outro código no painel da parede", "Como altero os dígitos que uso no teclado?", "mudar senha do tecladinho como"]
  - question: "Como troco a senha do aplicativo?"
    answer: "Use Perfil > Senha."
    asked: ["Quero outra senha de login no app", "Onde altero a senha de acesso do aplicativo?", "nao a do teclado, mudar senha do app"]
  unanswerable: ["Não troquei minha senha e recebi aviso de alteração", "Como elimino a exigência de senha?", "Como troco a palavra secreta da central?", "Onde altero a senha do Gmail?", "errar a senha 3x bloqueia?"]
- entries:
  - question: "Qual pilha vai no sensor de porta?"
    answer: "Uma CR2032."
    asked: ["Que bateria compro para o sensor da porta?", "O sensor de abertura usa qual modelo de pilha?", "bateria do sensor d porta qual é"]
  - question: "Qual pilha vai no sensor de movimento?"
    answer: "Uma CR123A."
    asked: ["Que bateria compro para o detector de presença?", "O sensor de movimento é alimentado por qual pilha?", "pilha do sensor d presença qual"]
  unanswerable: ["A tampa do sensor de porta não abre", "Onde descarto a pilha do sensor?", "Qual pilha vai no controle remoto?", "Que bateria vai na chave do Corolla?", "sensor d movimento alcança 15 metros?"]
- entries:
  - question: "Como agendo uma visita técnica?"
    answer: "Use Suporte > Agendar."
    asked: ["Onde marco a vinda de um técnico?", "Preciso que alguém venha revisar o sistema", "manda tecnico dia 14, como marca"]
  - question: "Como cancelo uma visita técnica?"
    answer: "Abra o chamado e toque em Cancelar."
    asked: ["Onde desmarco a vinda do técnico?", "Já resolvi, podem dispensar o técnico agendado", "nao precisa mais do tecnico"]
  unanswerable: ["O técnico não mostrou o crachá", "Como avalio uma visita técnica?", "Como cancelo o débito automático?", "Onde desmarco o técnico da Enel?", "a 2a visita no mes é cobrada?"]
- entries:
  - question: "Por quanto tempo as gravações ficam salvas?"
    answer: "Por 15 dias."
    asked: ["Os vídeos das câmeras são apagados após quantos dias?", "Qual o período de retenção das imagens?", "video d 10 dia atras ainda tem?"]
  - question: "Como baixo uma gravação?"
    answer: "Abra o vídeo e toque em Baixar."
    asked: ["Quero salvar o vídeo da câmera no celular", "Onde faço download das imagens gravadas?", "nao sei baixa o video"]
  unanswerable: ["Não autorizo que assistam às minhas gravações", "Como subo um vídeo do celular para o app?", "Como baixo meu contrato?", "Por quanto tempo o Zoom guarda gravações?", "a camera grava em 4k?"]
- entries:
  - question: "Meu gato vai disparar o sensor?"
    answer: "Não, o sensor ignora animais de até 20 kg."
    asked: ["O detector de movimento ignora gatos?", "Posso deixar a gata solta com o alarme armado?", "gato d 5kg dispara?"]
  - question: "O robô aspirador vai disparar o sensor?"
    answer: "Pode disparar; use-o com o alarme desarmado."
    asked: ["O detector de movimento acusa aspirador automático?", "Posso deixar o robô limpando com o alarme armado?", "roomba dispara o alarme?"]
  unanswerable: ["Como faço meu gato não roer os fios?", "O sensor faz mal ao meu gato?", "A cortina vai disparar o sensor?", "Meu gato aciona o alarme do carro?", "cavalo d 300kg dispara?"]
- entries:
  - question: "Como suspendo o monitoramento?"
    answer: "Peça a pausa em Plano > Suspender."
    asked: ["Quero pausar o serviço durante a reforma", "Onde interrompo temporariamente o plano?", "qro congelar o plano 1 mes"]
  - question: "Como reativo o monitoramento suspenso?"
    answer: "Use Plano > Retomar."
    asked: ["A reforma acabou, quero tirar o serviço da pausa", "Onde retomo o plano que interrompi?", "plano ta pausado qro voltar"]
  unanswerable: ["Não pedi suspensão, por que pararam o serviço?", "Como transfiro o monitoramento ao novo morador?", "Como suspendo os e-mails promocionais?", "Onde pauso minha assinatura da Sky?", "pausa d 2 anos tem multa?"]
- entries:
  - question: "Vocês atendem apartamentos?"
    answer: "Sim, atendemos."
    asked: ["Instalam alarme em apartamento?", "Moro num prédio, posso contratar para minha unidade?", "serve p apto no 8 andar?"]
  - question: "Vocês atendem fazendas?"
    answer: "Não atendemos áreas rurais."
    asked: ["Instalam alarme em propriedade rural?", "Tenho uma fazenda, posso contratar para lá?", "nao é na cidade, atende na roça?"]
  unanswerable: ["O síndico não autorizou os furos, e agora?", "Vocês alugam apartamentos?", "Vocês atendem barcos?", "A Starlink instala em fazenda?", "atende galpao urbano d 5000m2?"]
- entries:
  - question: "Como obtenho a segunda via do boleto?"
    answer: "Baixe em Financeiro > Boletos."
    asked: ["Perdi a fatura, onde pego outra?", "Preciso reemitir a cobrança deste mês", "manda o boleto d novo nao achei"]
  - question: "Como mudo o vencimento do boleto?"
    answer: "Use Financeiro > Vencimento."
    asked: ["Quero pagar a mensalidade em outro dia do mês", "Onde altero a data da fatura?", "muda meu venc p dia 10"]
  unanswerable: ["O que acontece se eu não pagar o boleto?", "Como estorno um boleto pago?", "Como obtenho a segunda via do chaveiro?", "Onde altero a data da fatura do Nubank?", "pagando 12 meses tem desconto?"]
- entries:
  - question: "Qual é a garantia da câmera Olho 2?"
    answer: "Um ano."
    asked: ["A Olho 2 tem cobertura de defeitos por quanto tempo?", "Quantos meses de garantia vêm com a Olho 2?", "garantia olho 2 é d qnt"]
  - question: "Qual é a garantia da câmera Olho 3?"
    answer: "Dois anos."
    asked: ["Por quanto tempo cobrem defeitos da Olho 3?", "Comprei a Olho 3, a garantia dura quanto?", "nao a 2, olho 3 garantia qts ano"]
  unanswerable: ["Por que não aceitaram minha Olho 2 na garantia?", "Como devolvo a câmera Olho 3?", "Qual é a garantia da sirene?", "Quantos meses de garantia tem a GoPro?", "Qual é a garantia da câmera Olho 4?"]
- entries:
  - question: "Qual é o horário do setor de vendas?"
    answer: "Dias úteis, das 8h às 18h."
    asked: ["Até que horas o comercial atende?", "Em que período falo com um vendedor?", "vendas abre q hrs"]
  - question: "Qual é o horário do suporte técnico?"
    answer: "Todos os dias, das 7h às 22h."
    asked: ["Até que horas a assistência técnica atende?", "Em que período consigo ajuda técnica por telefone?", "suporte fecha q hrs"]
  unanswerable: ["Não quero ligações do setor de vendas", "Como me candidato ao suporte técnico?", "Qual é o horário da ouvidoria?", "Até que horas o suporte da Dell atende?", "o ramal 204 é d qual setor?"]
