# Model-written and model-labelled: Cartório Buriti, a fictional notary office.
- entries:
  - question: "Quanto custa reconhecer firma por semelhança?"
    answer: "Custa R$ 8."
    asked: ["Qual o valor do reconhecimento por semelhança?", "Pago quanto para conferirem a assinatura por semelhança?", "firma semelhança qnt ta"]
  - question: "Quanto custa reconhecer firma por autenticidade?"
    answer: "Custa R$ 21."
    asked: ["Qual a taxa do reconhecimento por autenticidade?", "Exigiram assinatura reconhecida por autenticidade, sai por quanto?", "nao é semelhança, autenticidade qnt fica"]
  unanswerable: ["Por que não reconheceram minha firma por semelhança?", "Quanto custa anular um reconhecimento de firma?", "Quanto custa uma ata notarial?", "Qual a taxa de reconhecimento de assinatura no consulado?", "tem desconto p 50 firmas?"]
- entries:
  - question: "Como faço uma procuração?"
    answer: "Traga seu RG e os dados do procurador."
    asked: ["Quero dar poderes para meu irmão me representar", "Qual o procedimento para nomear um procurador?", "preciso passa procuraçao p minha mae"]
  - question: "Como revogo uma procuração?"
    answer: "Traga seu RG e a procuração para lavrar a revogação."
    asked: ["Quero retirar os poderes que dei ao meu irmão", "Qual o procedimento para cancelar uma procuração?", "nao qro mais ele d procurador como tira"]
  unanswerable: ["O banco não aceitou minha procuração", "Sou o procurador, como renuncio?", "Como revogo uma doação?", "Como cancelo uma procuração no e-CAC da Receita?", "procuraçao d 2010 ainda vale?"]
- entries:
  - question: "Quais documentos levo para o divórcio?"
    answer: "RG, CPF e certidão de casamento atualizada."
    asked: ["Que papéis pedem para eu me divorciar?", "Vamos desfazer o casamento, o que apresentar?", "docs p divorcio quais sao"]
  - question: "Preciso de advogado para o divórcio?"
    answer: "Sim, é obrigatório."
    asked: ["Dá para se divorciar no cartório sem advogado?", "A presença de advogado é exigida ao dissolver o casamento?", "nao temos adv, da p divorciar?"]
  unanswerable: ["Meu marido não aceita o divórcio, e agora?", "Quais documentos levo para o casamento?", "Preciso de advogado para o inventário?", "Preciso de advogado no Procon?", "casei faz 2 meses, tem prazo minimo p divorciar?"]
- entries:
  - question: "Quanto custa a certidão de nascimento?"
    answer: "A segunda via custa R$ 45."
    asked: ["Qual o preço da segunda via do registro de nascimento?", "Perdi minha certidão de nascimento, pago quanto por outra?", "2 via nascimento qnt é"]
  - question: "Quanto custa a certidão de casamento?"
    answer: "A segunda via custa R$ 52."
    asked: ["Qual o valor de outra via da certidão de casamento?", "Preciso do registro de casamento atualizado, sai por quanto?", "certidao d casado 2 via preço"]
  unanswerable: ["Não pedi certidão de casamento e fui cobrada", "Quanto custa cancelar um registro de nascimento?", "Quanto custa a certidão de óbito?", "Qual o preço da certidão de batismo na paróquia?", "certidao d nascimento d 1890 vcs tem?"]
- entries:
  - question: "Como agendo um atendimento?"
    answer: "Escolha o horário na página Agenda."
    asked: ["Onde marco hora com o escrevente?", "Quero reservar um horário para ir ao cartório", "como marca p dia 9"]
  - question: "Como desmarco um atendimento?"
    answer: "Use o link do e-mail de confirmação."
    asked: ["Onde cancelo a hora que reservei?", "Surgiu um imprevisto, liberem meu horário", "nao vou poder ir cancela meu horario"]
  unanswerable: ["Não fui atendido na hora marcada", "Como avalio um atendimento?", "Como cancelo um pedido de certidão?", "Onde marco hora no Detran?", "cabem 12 pessoas na sala d assinatura?"]
- entries:
  - question: "Qual é o horário de segunda a sexta?"
    answer: "Das 9h às 17h."
    asked: ["Qual o expediente nos dias úteis?", "Vou na quinta, até que horas atendem?", "dia d semana abre q hrs"]
  - question: "Qual é o horário de sábado?"
    answer: "Das 9h ao meio-dia."
    asked: ["Até que horas o cartório abre aos sábados?", "Só posso no sábado, quando encontro vocês?", "sabado fecha q hr"]
  unanswerable: ["Não me telefonem no sábado", "Que horário de sexta tem menos fila?", "Qual é o horário das cerimônias de casamento no sábado?", "Qual o expediente do fórum nos dias úteis?", "Qual é o horário do plantão de domingo?"]
- entries:
  - question: "Como protesto um título?"
    answer: "Apresente o título original e os dados do devedor."
    asked: ["Quero levar a protesto um cheque sem fundos", "Um cliente me deve uma duplicata, como faço o protesto?", "o cara nao pagou a promissoria qro protestar"]
  - question: "Como cancelo um protesto?"
    answer: "Traga a carta de anuência e pague as custas."
    asked: ["Quitei a dívida, como dou baixa no protesto?", "Quero limpar meu nome protestado, já paguei o credor", "ja paguei como tira o protesto"]
  unanswerable: ["Por que não fui intimado antes do protesto?", "Como consulto se alguém tem protesto?", "Como cancelo uma hipoteca?", "Como peço à prefeitura autorização para um protesto de rua?", "protesto caduca em 5 anos?"]
- entries:
  - question: "Quanto custa o apostilamento?"
    answer: "R$ 130 por documento."
    asked: ["Qual o preço da Apostila de Haia?", "Vou apostilar meu diploma, pago quanto?", "apostila haia qnt sai"]
  - question: "Quanto demora o apostilamento?"
    answer: "Um dia útil."
    asked: ["Qual o prazo da Apostila de Haia?", "Deixando o diploma para apostilar, busco quando?", "apostilar leva qts dia, viajo dia 20"]
  unanswerable: ["Portugal não aceitou meu apostilamento", "Como removo a apostila de um documento?", "Quanto demora a escritura?", "Qual o preço da apostila do cursinho?", "apostila feita em 2017 ainda vale?"]
- entries:
  - question: "Posso pagar com Pix?"
    answer: "Sim, no caixa."
    asked: ["O cartório recebe por Pix?", "Queria quitar os emolumentos via Pix", "to sem dinheiro, pix pd?"]
  - question: "Posso pagar com cartão de crédito?"
    answer: "Sim, com a taxa da operadora."
    asked: ["Vocês passam crédito?", "Queria lançar as custas na fatura do cartão", "aceita credito? nao debito"]
  unanswerable: ["Meu Pix não foi identificado", "Posso receber a restituição por Pix?", "Posso pagar com cheque?", "A prefeitura recebe o ITBI no crédito?", "aceita nota d 100 dolares"]
- entries:
  - question: "Quantas testemunhas preciso para o testamento público?"
    answer: "Duas."
    asked: ["Qual o número de testemunhas no testamento público?", "Levo quantas pessoas para testemunhar meu testamento público?", "testamento publico 1 testemunha basta?"]
  - question: "Quantas testemunhas preciso para o testamento particular?"
    answer: "Três."
    asked: ["Qual o número de testemunhas no testamento particular?", "Escrevi um testamento particular, quantos devem testemunhar?", "testamento particular é qts testemunha"]
  unanswerable: ["Quem não pode ser testemunha de testamento?", "Como revogo o testamento público?", "Quantas testemunhas preciso para o casamento?", "Levo quantas testemunhas à audiência trabalhista?", "Quantas testemunhas preciso para o testamento marítimo?"]
- entries:
  - question: "Vocês autenticam cópia sem o original?"
    answer: "Não, o original é obrigatório."
    asked: ["Preciso levar o documento original para autenticar?", "Só tenho a xerox, consigo a autenticação?", "nao trouxe original autentica msm assim"]
  - question: "Vocês autenticam cópia de documento plastificado?"
    answer: "Sim, se estiver legível."
    asked: ["RG plastificado serve para tirar cópia autenticada?", "Plastifiquei a certidão, ainda aceitam para autenticação?", "doc plastificado autentica?"]
  unanswerable: ["Não devolveram meu original após a autenticação", "Vocês removem o plástico de um documento?", "Vocês autenticam cópia de documento rasurado?", "A faculdade faz matrícula sem o original?", "autenticar 40 paginas fica qnt"]
- entries:
  - question: "Como formalizo uma união estável?"
    answer: "Compareçam os dois com RG e CPF."
    asked: ["Moramos juntos e queremos oficializar sem casar", "Qual o procedimento da escritura de união estável?", "eu e a ju qremos fazer uniao estavel"]
  - question: "Como dissolvo uma união estável?"
    answer: "Compareçam os dois com um advogado."
    asked: ["Terminamos e queremos encerrar a união estável", "Qual o procedimento para desfazer a união registrada?", "nao tamo mais junto como cancela uniao estavel"]
  unanswerable: ["O plano de saúde não aceitou minha união estável", "Como converto união estável em casamento?", "Como formalizo uma emancipação?", "Como dissolvo uma empresa na Junta Comercial?", "uniao estavel d 3 pessoas é permitida?"]
- entries:
  - question: "Minha certidão saiu com o nome errado, o que faço?"
    answer: "Peça a retificação no balcão."
    asked: ["Há um erro de grafia no meu nome na certidão", "Como corrijo o sobrenome digitado errado na certidão?", "é luiz nao luis, certidao ta errada"]
  - question: "Minha certidão não chegou pelo correio, o que faço?"
    answer: "Envie o protocolo no chat para rastrearmos."
    asked: ["A entrega da certidão está atrasada", "Pedi a certidão por via postal e nada até agora", "15 dias e cade a certidao"]
  unanswerable: ["Não enviem minha certidão pelo correio", "Recebi a certidão de outra pessoa, como devolvo?", "Meu recibo saiu com o valor errado, o que faço?", "Meu passaporte veio com erro no nome", "chegou 1 certidao mas cobraram 2 fretes"]
- entries:
  - question: "Posso assinar a escritura por videoconferência?"
    answer: "Sim, pelo e-Notariado."
    asked: ["Dá para fazer a escritura online?", "Estou longe e queria assinar a escritura por chamada de vídeo", "escritura pela internet rola?"]
  - question: "O tabelião pode ir ao hospital colher assinatura?"
    answer: "Sim, dentro do município."
    asked: ["Vocês fazem diligência para paciente internado?", "Meu pai está internado, alguém leva o livro para ele assinar?", "vcs vem no hospital p minha vo assinar"]
  unanswerable: ["Não autorizo divulgar o vídeo da minha assinatura", "Posso desistir da escritura depois de assinar?", "O tabelião pode ir ao presídio colher assinatura?", "Dá para assinar o financiamento da Caixa online?", "a videochamada dura mais d 30 min?"]
- entries:
  - question: "Como abro firma?"
    answer: "Traga RG e CPF e assine a ficha."
    asked: ["Quero cadastrar minha assinatura no cartório pela primeira vez", "O que preciso para criar o cartão de assinatura?", "nao tenho firma ai como abre"]
  - question: "Como atualizo minha firma?"
    answer: "Traga um documento recente e renove a ficha."
    asked: ["Minha assinatura mudou, preciso renovar o cadastro", "Como refaço meu cartão de assinatura antigo?", "assino diferente agr, como atualiza a firma"]
  unanswerable: ["Não reconheçam minha firma sem me avisar", "Como cancelo minha firma?", "Como abro um inventário?", "Como atualizo minha assinatura no Outlook?", "posso ter firma em 3 cartorios?"]
- entries:
  - question: "Como faço autorização de viagem nacional para menor?"
    answer: "Um dos pais assina o formulário com firma reconhecida."
    asked: ["Meu filho viaja sozinho dentro do Brasil, como autorizo?", "Qual o procedimento para liberar criança em voo doméstico?", "filha d 12 vai p bahia sem mim, como autoriza"]
  - question: "Como faço autorização de viagem internacional para menor?"
    answer: "Ambos os pais assinam duas vias com firma reconhecida."
    asked: ["Meu filho vai ao exterior sem os pais, como autorizo?", "Qual o procedimento para liberar criança a sair do país?", "filho d 14 vai p disney nos eua, como autoriza"]
  unanswerable: ["O pai não quer assinar a autorização, como recorro?", "Como revogo uma autorização de viagem?", "Como faço autorização para vender o carro de um menor?", "Como autorizo meu filho a usar o Nubank?", "autorizaçao d viagem vale por 2 anos?"]
