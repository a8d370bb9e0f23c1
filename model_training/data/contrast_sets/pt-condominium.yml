# Model-written and model-labelled: Residencial Sapucaia, a fictional condominium.
- entries:
  - question: "Como reservo o salão de festas?"
    answer: "Escolha a data em Áreas comuns > Salão."
    asked: ["Como agendo o salão de festas para maio?", "Quero garantir o espaço de eventos para o meu aniversário", "nao acho onde marca o salao"]
  - question: "Como cancelo a reserva do salão de festas?"
    answer: "Em Minhas reservas, toque em Desistir ao lado do salão."
    asked: ["Como desmarco o salão de festas?", "A comemoração não vai acontecer, podem liberar o salão", "salao dia 14 nao qro mais"]
  unanswerable: ["Não cancelem minha reserva do salão", "Como recupero a reserva do salão que cancelei?", "Como reservo a quadra?", "Quero desmarcar meu horário no salão de beleza", "O salão de festas comporta 150 pessoas?"]
- entries:
  - question: "Como tiro a segunda via do boleto?"
    answer: "Baixe em Financeiro > Boletos."
    asked: ["Como emito outra via do boleto do condomínio?", "Perdi a cobrança deste mês e preciso do código de barras", "boleto do 302 nao chego, manda dnv"]
  - question: "Quando vence o boleto?"
    answer: "Vence todo dia 10."
    asked: ["Qual é o vencimento do boleto do condomínio?", "Até que data pago a cota mensal?", "condominio vence q dia msm"]
  unanswerable: ["E se eu não pagar o boleto?", "Como emito uma cobrança contra o condomínio?", "Como tiro a segunda via da tag da garagem?", "Qual é a data limite do IPVA?", "Como mudo o vencimento para o dia 25?"]
- entries:
  - question: "Como autorizo a entrada de um visitante?"
    answer: "Cadastre o nome em Portaria > Visitantes."
    asked: ["Como libero a entrada de uma visita?", "Minha sogra chega às 15h, deixem ela subir", "avisar portaria q o Leo pode entra"]
  - question: "Como bloqueio a entrada de um visitante?"
    answer: "Inclua o nome em Portaria > Restrições."
    asked: ["Como proíbo a entrada de uma visita?", "Não quero que meu ex passe da portaria", "barrar uma pessoa de subir no meu ap"]
  unanswerable: ["Não autorizei essa visita, quem deixou entrar?", "Como registro a saída de um visitante?", "Como autorizo a entrada de um caminhão de concreto?", "Quero liberar visita para meu pai no hospital", "Visitante pode ficar hospedado por 90 dias?"]
- entries:
  - question: "Até que horas posso fazer obra no sábado?"
    answer: "Aos sábados, até as 13h."
    asked: ["Até que horário a reforma é permitida aos sábados?", "Sábado o pedreiro tem que parar quando?", "furadeira sabado pode ate q hr"]
  - question: "Até que horas posso fazer obra em dia útil?"
    answer: "De segunda a sexta, até as 17h."
    asked: ["Até que horário posso reformar de segunda a sexta?", "Durante a semana, quando o pedreiro deve encerrar?", "obra na terça vai ate qdo"]
  unanswerable: ["Não fiz obra no sábado, por que fui advertido?", "A partir de que horas posso fazer obra no sábado?", "Até que horas posso usar a sauna no sábado?", "Quando a prefeitura para a obra da avenida?", "Posso fazer obra no domingo?"]
- entries:
  - question: "Qual é a taxa dos apartamentos de 2 quartos?"
    answer: "A cota é de R$ 620."
    asked: ["Quanto é o condomínio da unidade de 2 quartos?", "Quem mora em dois dormitórios paga quanto por mês?", "ap 2 qts, cota é qnt"]
  - question: "Qual é a taxa dos apartamentos de 3 quartos?"
    answer: "A cota é de R$ 840."
    asked: ["Qual o valor do condomínio para 3 quartos?", "Comprei um de três dormitórios, qual será a despesa condominial?", "o meu nao é de 2, é de 3 quartos, pago qnt"]
  unanswerable: ["Se eu não morar no apartamento, fico isento?", "Quanto o condomínio devolve do que sobra?", "Qual é a taxa das lojas do térreo?", "Quanto é o IPTU de um imóvel de 2 quartos?", "Qual é a taxa dos apartamentos de 4 quartos?"]
- entries:
  - question: "Como cadastro meu carro?"
    answer: "Informe a placa em Minha unidade > Veículos."
    asked: ["Como registro meu carro novo no condomínio?", "Preciso que a garagem reconheça a placa do meu automóvel", "comprei um hb20, onde ponho a placa"]
  - question: "Como excluo meu carro do cadastro?"
    answer: "Em Minha unidade > Veículos, toque em Remover."
    asked: ["Como removo meu carro do sistema?", "Vendi o automóvel e a placa ainda consta aí", "tirar o gol antigo do app"]
  unanswerable: ["Não excluam meu carro do cadastro", "Como descubro o dono de um carro cadastrado?", "Como cadastro meu cachorro?", "Preciso dar baixa do carro no Detran", "Cabem três carros na minha vaga?"]
- entries:
  - question: "Onde retiro minhas encomendas?"
    answer: "Na sala de correspondência, ao lado da portaria."
    asked: ["Onde pego as encomendas que chegaram?", "Entregaram um pacote para mim, busco em que lugar?", "chego caixa pro 71, ta onde"]
  - question: "Por quanto tempo guardam minhas encomendas?"
    answer: "Guardamos por 15 dias."
    asked: ["Por quantos dias as encomendas ficam guardadas?", "Estou viajando, qual o prazo para buscar um pacote?", "nao consigo pega a caixa hj, seguram ate qdo"]
  unanswerable: ["Não recebam encomendas no meu nome", "Onde deixo uma encomenda para ser enviada?", "Por quanto tempo guardam as imagens das câmeras?", "Quantos dias a agência dos Correios segura um pacote?", "A portaria aceita encomenda de 80 quilos?"]
- entries:
  - question: "Como registro uma reclamação de barulho?"
    answer: "Abra um relato em Ocorrências > Barulho."
    asked: ["Como faço uma queixa de barulho do vizinho?", "O som do apartamento de cima não me deixa dormir, a quem recorro?", "502 c funk as 2h, qro denuncia"]
  - question: "Como contesto uma multa por barulho?"
    answer: "Envie a defesa em Ocorrências > Recursos."
    asked: ["Como recorro de uma multa por ruído?", "Fui penalizado por som alto injustamente e quero me defender", "nem tava em casa e tomei multa d barulho, como recorro"]
  unanswerable: ["Não quero reclamar, quero elogiar o vizinho", "Como retiro uma reclamação de barulho?", "Como contesto a leitura do gás?", "Quero recorrer de uma multa de radar", "De quanto é a terceira multa por barulho?"]
- entries:
  - question: "Que horas a piscina abre?"
    answer: "Abre às 8h."
    asked: ["A partir de que horário a piscina funciona?", "Quero nadar cedinho, quando posso descer?", "piscina libera q hrs"]
  - question: "Que horas a academia abre?"
    answer: "Abre às 5h."
    asked: ["Qual o horário de abertura da academia do prédio?", "A partir de quando dá para malhar de manhã?", "n sei q hr abre a sala d musculaçao"]
  unanswerable: ["Por que a piscina não abriu hoje?", "Que horas a academia fecha?", "Que horas a brinquedoteca abre?", "Quando começa o expediente da Smart Fit?", "A piscina tem raia de 50 metros?"]
- entries:
  - question: "Como agendo a mudança de entrada?"
    answer: "Envie o contrato e a data em Mudanças > Chegada."
    asked: ["Como marco minha mudança para o prédio?", "Sou morador novo e preciso de uma data para trazer os móveis", "to chegando no 104, agendar caminhao"]
  - question: "Como agendo a mudança de saída?"
    answer: "Informe a data em Mudanças > Saída."
    asked: ["Como marco minha mudança para fora do prédio?", "Vou desocupar o apartamento e preciso de data para levar os móveis", "nao vou mais mora ai, marcar o caminhao"]
  unanswerable: ["E se eu não agendar a mudança?", "Como desmarco a mudança de saída?", "Como agendo a dedetização?", "Quero marcar a mudança de endereço da internet", "Podem ocorrer duas mudanças no mesmo horário?"]
- entries:
  - question: "Como voto na assembleia?"
    answer: "Abra Assembleias > Votação no dia da reunião."
    asked: ["Como registro meu voto na assembleia online?", "Quero dar meu sim ou não nas pautas da reunião", "kd o botao d votar"]
  - question: "Onde leio a ata da assembleia?"
    answer: "Em Documentos > Atas."
    asked: ["Onde encontro a ata da última assembleia?", "Quero ver o que ficou decidido na reunião de moradores", "nao fui na reuniao, tem a ata?"]
  unanswerable: ["O que acontece se eu não votar?", "Como retiro meu voto na assembleia?", "Onde leio o contrato do elevador?", "Quero votar na assembleia do meu sindicato", "Quem tem dois apartamentos vota duas vezes?"]
- entries:
  - question: "Quanto custa usar a churrasqueira?"
    answer: "A churrasqueira comum custa R$ 60."
    asked: ["Qual é a taxa da churrasqueira comum?", "Pago quanto para assar uma carne na área simples?", "churrasqueira normal é qnt"]
  - question: "Quanto custa usar a churrasqueira Gourmet?"
    answer: "A Gourmet custa R$ 140."
    asked: ["Qual o valor da churrasqueira Gourmet?", "Fazer o churrasco no espaço Gourmet sai por quanto?", "nao a simples, a gourmet, preço?"]
  unanswerable: ["Não usei a churrasqueira, tirem a cobrança", "Como recebo de volta a taxa da churrasqueira?", "Quanto custa usar a lavanderia?", "Qual o preço de uma churrasqueira na Leroy?", "Quanto custa usar a churrasqueira Gourmet 2 da cobertura?"]
- entries:
  - question: "Qual é o dia da coleta de recicláveis?"
    answer: "Toda quarta-feira."
    asked: ["Em que dia recolhem o lixo reciclável?", "Quando passam para levar papel, lata e plástico?", "coleta seletiva é qdo"]
  - question: "Qual é o dia da coleta de entulho?"
    answer: "Toda sexta-feira."
    asked: ["Em que dia recolhem o entulho?", "Quando levam os restos da minha reforma?", "to c 4 saco d entulho, passa q dia"]
  unanswerable: ["E se eu não separar os recicláveis?", "Posso pegar recicláveis da lixeira para mim?", "Qual é o dia da limpeza da caixa-d'água?", "Quando o laboratório faz coleta de sangue?", "Quanto custa retirar duas toneladas de entulho?"]
- entries:
  - question: "Como ativo os avisos do condomínio?"
    answer: "Ligue Comunicados em Ajustes."
    asked: ["Como habilito as notificações do condomínio?", "Quero passar a receber os comunicados no celular", "nao quero perde os aviso, onde liga"]
  - question: "Como desativo os avisos do condomínio?"
    answer: "Desligue Comunicados em Ajustes."
    asked: ["Como silencio as notificações do condomínio?", "Chega de comunicado apitando no meu celular", "20 aviso por dia, faz para"]
  unanswerable: ["Não desativei os avisos, quem mexeu?", "Como envio um aviso aos vizinhos?", "Como desativo o interfone?", "Quero silenciar o grupo da escola", "Posso receber os avisos em espanhol?"]
- entries:
  - question: "Como falo com o síndico?"
    answer: "Use Contatos > Síndico no app."
    asked: ["Como entro em contato com o síndico?", "Preciso conversar com quem foi eleito para administrar o prédio", "nao quero o zelador, quero fala c o sindico"]
  - question: "Como falo com o zelador?"
    answer: "Disque o ramal 94."
    asked: ["Como contato o zelador do prédio?", "Qual o ramal da zeladoria?", "zelador, chamo por onde?"]
  unanswerable: ["Não passem meu telefone ao síndico", "Por que o zelador me ligou?", "Como falo com o jardineiro?", "Preciso do contato do síndico do prédio vizinho", "Como falo com o síndico de 2019?"]
- entries:
  - question: "Como alugo uma vaga de outro morador?"
    answer: "Veja as ofertas em Classificados > Vagas."
    asked: ["Como consigo alugar a vaga de um vizinho?", "Preciso de mais um lugar na garagem e posso pagar por mês", "to sem vaga pro 2o carro, alguem aluga?"]
  - question: "Como ofereço minha vaga para aluguel?"
    answer: "Publique em Classificados > Novo anúncio."
    asked: ["Como anuncio minha vaga para locação?", "Meu lugar na garagem está vazio e quero ganhar algo com ele", "nao tenho carro, qro por minha vaga p alugar"]
  unanswerable: ["Não aluguei minha vaga e tem um carro nela", "Como encerro o aluguel da vaga?", "Como alugo um depósito no subsolo?", "Quero uma vaga mensal no estacionamento do shopping", "Posso trocar minha vaga pela de número 48?"]
