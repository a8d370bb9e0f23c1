# Model-written and model-labelled: Catraca Azul, a fictional event ticketing service.
- entries:
  - question: "Como transfiro meu ingresso para outra pessoa?"
    answer: "Abra o ingresso, toque em Transferir e informe o e-mail."
    asked: ["Como repasso meu ingresso a um amigo?", "Minha prima vai no meu lugar e a entrada precisa ficar com ela", "nao vou pode ir, passa pro Rafa como"]
  - question: "Como aceito um ingresso transferido?"
    answer: "Em Convites, toque em Aceitar."
    asked: ["Como recebo um ingresso que me transferiram?", "Uma colega me mandou a entrada dela, como confirmo?", "me passaram um ingresso, nao acho onde aceita"]
  unanswerable: ["Não transferi meu ingresso e ele sumiu", "Como recuso um ingresso transferido?", "Como transfiro meus créditos para outra pessoa?", "Quero passar minha passagem aérea para meu irmão", "Há taxa para transferir pela terceira vez?"]
- entries:
  - question: "Quanto custa a Pista?"
    answer: "A Pista custa R$ 180."
    asked: ["Qual o preço do ingresso de Pista?", "Para ficar na pista comum, pago quanto?", "pista normal ta qnt"]
  - question: "Quanto custa a Pista Premium?"
    answer: "A Pista Premium custa R$ 390."
    asked: ["Qual o valor da Pista Premium?", "Ver o show do setor Premium da pista sai por quanto?", "nao a comum, a pista premium é qnto"]
  unanswerable: ["Não comprei Pista Premium, cobraram errado", "Quanto recebo revendendo minha Pista?", "Quanto custa o guarda-volumes?", "Qual o preço da pista de kart do shopping?", "Quanto custa a Pista Premium Gold?"]
- entries:
  - question: "Como peço reembolso do ingresso?"
    answer: "Em Pedidos, toque em Solicitar reembolso."
    asked: ["Como solicito o estorno do meu ingresso?", "Desisti do show e quero o dinheiro de volta", "comprei errado ontem, devolve a grana"]
  - question: "Quanto demora o reembolso do ingresso?"
    answer: "O valor volta em até 15 dias."
    asked: ["Qual é o prazo do estorno do ingresso?", "Já pedi a devolução, quando o dinheiro cai?", "estorno pedido dia 2 e nd, qts dias leva"]
  unanswerable: ["Não estornem meu ingresso, eu vou ao show", "Como desisto do pedido de reembolso?", "Como peço reembolso da camiseta oficial?", "Quando a Latam devolve o valor da passagem?", "O reembolso pode ser pago em euros?"]
- entries:
  - question: "Como comprovo a meia de estudante?"
    answer: "Mostre a carteira estudantil válida na entrada."
    asked: ["Que documento comprova a meia-entrada de estudante?", "Faço faculdade, o que apresento para valer o desconto?", "meia estudante leva oq"]
  - question: "Como comprovo a meia de idoso?"
    answer: "Mostre um documento com foto e data de nascimento."
    asked: ["Qual documento vale para a meia-entrada de idoso?", "Minha mãe tem 68 anos, o que ela mostra para pagar metade?", "meia 60+ precisa d q doc"]
  unanswerable: ["E se eu não comprovar a meia?", "Como troco minha meia por inteira?", "Como comprovo a meia de professor?", "Que papel levo para o passe de idoso no metrô?", "Posso comprar seis meias com uma carteirinha?"]
- entries:
  - question: "Que horas os portões abrem no sábado?"
    answer: "No sábado, abrem às 14h."
    asked: ["Qual o horário de abertura dos portões no sábado?", "Sábado, a partir de quando dá para entrar no festival?", "sabado libera a entrada q hr"]
  - question: "Que horas os portões abrem no domingo?"
    answer: "No domingo, abrem às 12h."
    asked: ["Quando abrem os portões do festival no domingo?", "Domingo já posso entrar a partir de que horário?", "o meu nao é sabado é domingo, abre qdo"]
  unanswerable: ["E se eu não chegar a tempo no sábado?", "Que horas os portões fecham no domingo?", "Que horas a praça de alimentação abre no sábado?", "Quando abrem os portões do Enem no domingo?", "Que horas os portões abrem na sexta?"]
- entries:
  - question: "Como adiciono o seguro ao ingresso?"
    answer: "Marque Ingresso protegido no pedido."
    asked: ["Como contrato o seguro do ingresso?", "Quero proteger minha compra caso eu adoeça", "por seguro no ingresso onde"]
  - question: "Como retiro o seguro do ingresso?"
    answer: "Desmarque Ingresso protegido no pedido."
    asked: ["Como removo o seguro da minha compra?", "Não quero essa proteção que veio marcada", "tira o seguro d 14 reais pfv"]
  unanswerable: ["Não tirem o seguro do meu ingresso", "Como recebo a indenização do seguro?", "Como adiciono estacionamento ao ingresso?", "Quero cancelar o seguro do meu celular", "O seguro cobre um atraso de duas horas?"]
- entries:
  - question: "Como recarrego a pulseira de consumo?"
    answer: "Em Pulseira, toque em Recarregar."
    asked: ["Como ponho crédito na pulseira do evento?", "Preciso de mais saldo para gastar no bar", "bota 100 na pulseira como"]
  - question: "Como resgato o saldo da pulseira de consumo?"
    answer: "Após o evento, toque em Pulseira > Resgatar."
    asked: ["Como saco o crédito que restou na pulseira?", "Não gastei tudo no bar e quero a sobra", "sobro 37 na pulseira, devolve?"]
  unanswerable: ["Não recarreguei a pulseira e fui cobrado", "Como passo meu saldo para a pulseira de outro?", "Como resgato o copo de brinde?", "Quero pôr crédito no Bilhete Único", "Posso usar duas pulseiras com o mesmo saldo?"]
- entries:
  - question: "Qual é a idade mínima para o festival?"
    answer: "O festival é para maiores de 16 anos."
    asked: ["Qual é a classificação etária do festival?", "Minha filha de 14 tem idade para o festival?", "festival entra c qts anos"]
  - question: "Qual é a idade mínima para o stand-up?"
    answer: "O stand-up é para maiores de 14 anos."
    asked: ["Qual é a classificação indicativa do stand-up?", "A partir de quantos anos se assiste ao show de comédia?", "tenho 15, posso ve o standup?"]
  unanswerable: ["Não me deixaram entrar, quero reclamar do segurança", "Qual é a idade máxima para o festival?", "Qual é a idade mínima para o rodeio?", "Com quantos anos se entra no Rock in Rio?", "Qual é a idade mínima para a festa pós-festival?"]
- entries:
  - question: "Como entro na lista de espera?"
    answer: "Toque em Avise-me no evento esgotado."
    asked: ["Como me inscrevo na lista de espera do show?", "Esgotou, podem me chamar se sobrar lugar?", "acabo td, me poe na espera"]
  - question: "Como saio da lista de espera?"
    answer: "Em Minhas listas, toque em Sair."
    asked: ["Como retiro meu nome da lista de espera?", "Já consegui entrada, não preciso mais aguardar desistência", "me tira da espera"]
  unanswerable: ["Não me tirem da lista de espera", "Por que me excluíram da lista de espera?", "Como entro na lista de imprensa?", "Quero entrar na fila de espera da creche", "Como passo para a primeira posição da lista?"]
- entries:
  - question: "Posso entrar com garrafa de água?"
    answer: "Sim, de plástico transparente e até 500 ml."
    asked: ["É permitido levar garrafa de água ao show?", "Deixam passar na revista com minha garrafinha de água?", "nao qro compra agua la, pode leva?"]
  - question: "Posso entrar com câmera profissional?"
    answer: "Não, câmeras de lente removível são proibidas."
    asked: ["É permitido levar câmera profissional?", "Minha Canon com teleobjetiva passa na revista?", "dslr entra?"]
  unanswerable: ["Não me filmem durante o evento", "Posso sair com a garrafa que comprei lá?", "Posso entrar com guarda-chuva?", "O Masp deixa entrar com câmera?", "Quanto custa a água de 1,5 litro?"]
- entries:
  - question: "Onde vejo o QR code do ingresso?"
    answer: "Em Meus ingressos, toque no evento."
    asked: ["Onde encontro o QR code da minha entrada?", "Em que tela fica o código que mostro na catraca?", "paguei e nao sei kd o qr"]
  - question: "Por que o QR code do ingresso foi recusado?"
    answer: "Capturas de tela e códigos já lidos são recusados."
    asked: ["Por que rejeitaram meu QR code na entrada?", "A catraca acusou código inválido, qual a causa?", "qr deu vermelho no leitor pq"]
  unanswerable: ["Não mandem meu QR code por e-mail", "Como leio o QR code dos meus convidados?", "Onde vejo o mapa dos banheiros?", "Por que o QR do meu cartão de embarque falhou?", "Dá para unir quatro ingressos num só QR code?"]
- entries:
  - question: "Quando abre o segundo lote?"
    answer: "Abre em 5 de abril, ao meio-dia."
    asked: ["Quando começa a venda do segundo lote?", "Que dia liberam a segunda leva de ingressos?", "lote 2 sai qdo"]
  - question: "Quando abre o terceiro lote?"
    answer: "Abre em 3 de maio, ao meio-dia."
    asked: ["Qual a data de início do terceiro lote?", "A terceira leva de entradas fica disponível que dia?", "perdi o 2, o lote 3 vem qdo"]
  unanswerable: ["Não quero alertas sobre o segundo lote", "Quando acabou o primeiro lote?", "Quando abre a venda de camisetas?", "Que dia sai o terceiro lote da restituição?", "Quando abre o quarto lote?"]
- entries:
  - question: "Como publico um evento?"
    answer: "No painel do produtor, clique em Publicar."
    asked: ["Como coloco meu evento no ar?", "Organizo uma festa e quero começar a vender com vocês", "evento ta em rascunho, qro solta"]
  - question: "Como cancelo um evento que organizo?"
    answer: "No painel do produtor, clique em Cancelar evento."
    asked: ["Como cancelo o evento que criei?", "A banda desistiu e minha festa não vai mais acontecer", "sou produtor, preciso cancela o show d sexta"]
  unanswerable: ["Não publiquem meu evento ainda", "Como reativo um evento cancelado?", "Como publico uma avaliação?", "Quero apagar um evento do Google Agenda", "Como adio meu evento em duas semanas?"]
- entries:
  - question: "Qual é a taxa de serviço no site?"
    answer: "No site, a taxa é de 12%."
    asked: ["De quanto é a taxa de conveniência no site?", "Comprando pela internet, pago quanto a mais?", "taxa online é qts %"]
  - question: "Qual é a taxa de serviço na bilheteria?"
    answer: "Na bilheteria não há taxa."
    asked: ["Quanto é a taxa comprando na bilheteria?", "Indo ao guichê pessoalmente, há acréscimo?", "no guiche tem taxa tb?"]
  unanswerable: ["Não concordo com a taxa, vou ao Procon", "Como recebo comissão sobre a taxa de serviço?", "Qual é a taxa de entrega da pulseira?", "Quanto a Sympla cobra de conveniência?", "Qual é a taxa de serviço por telefone?"]
- entries:
  - question: "Como troco meu assento?"
    answer: "Abra o ingresso e toque em Mudar lugar."
    asked: ["Como altero a poltrona que escolhi?", "Queria sentar em outro lugar no teatro", "peguei a F12 mas qro outra cadeira"]
  - question: "Como troco a data do ingresso?"
    answer: "Abra o ingresso e toque em Outra sessão."
    asked: ["Como mudo o dia do meu ingresso?", "Comprei para quinta e só posso na sessão de sábado", "nao é o lugar, é o dia q qro muda"]
  unanswerable: ["Não troquem meu assento", "Por que vocês mudaram a data do show?", "Como troco a forma de pagamento?", "Quero outra poltrona no ônibus da Cometa", "O assento aguenta 180 quilos?"]
- entries:
  - question: "Quanto custa o passaporte de 2 dias?"
    answer: "Custa R$ 320."
    asked: ["Qual o preço do passaporte para dois dias?", "Ir em duas datas do festival com o combo sai quanto?", "passe 2 dias qnt"]
  - question: "Quanto custa o passaporte de 4 dias?"
    answer: "Custa R$ 580."
    asked: ["Qual o valor do passaporte de quatro dias?", "Pago quanto no combo das quatro datas?", "eu e a Ju qremos o d 4 dias, é qnto cada"]
  unanswerable: ["E se eu não for em um dos dias?", "Como desmembro o passaporte em ingressos avulsos?", "Quanto custa o camping de 4 dias?", "Qual o preço do passe de 2 dias do Beto Carrero?", "Quanto custa o passaporte de 3 dias?"]
