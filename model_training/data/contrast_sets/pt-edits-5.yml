# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Quanto custa o botijão trocando o casco?"
    answer: "R$ 110."
    asked: ["qto é o botijao com troca do casco", "Tenho o casco pra trocar, quanto custa o botijão?", "Trocando o vasilhame, quanto sai o botijão?", "Qual o preço do botijão trocando o casco?"]
  unanswerable: ["Quanto custa o botijão sem trocar o casco?", "Não tenho casco, quanto custa o botijão?", "qto custa o galao trocando o casco", "Quanto custa só o casco do botijão?"]
- entries:
  - question: "Como abro o registro do gás?"
    answer: "Ponha a alavanca paralela ao cano."
    asked: ["como abrir o registro de gas", "Não sei abrir o registro do gás", "O registro do gás, como abro?", "Como abro a válvula do gás?"]
  unanswerable: ["Como fecho o registro do gás?", "Abri o registro do gás e não sai nada", "como troco o registro do gas", "Como abro o medidor do gás?"]
- entries:
  - question: "O aquecedor não acende, o que faço?"
    answer: "Troque as pilhas da ignição."
    asked: ["o aquecedor n liga, o q faço", "O aquecedor parou de acender, e agora?", "Nada de o aquecedor acender, o que faço?", "O esquentador não acende desde ontem"]
  unanswerable: ["O aquecedor não apaga, o que faço?", "O aquecedor acende sozinho, o que faço?", "o forno n acende, o q faço", "O aquecedor acende, mas pinga. O que faço?"]
- entries:
  - question: "Como guardo o botijão vazio?"
    answer: "De pé, em local ventilado."
    asked: ["como armazeno botijao vazio", "Como guardo o botijão sem gás?", "O botijão está vazio, como guardo?", "Qual o jeito de guardar botijão vazio?"]
  unanswerable: ["Como descarto o botijão vazio?", "Não quero guardar o botijão vazio, recolhem?", "como vendo o botijao vazio", "Como sei se o botijão está vazio?"]
- entries:
  - question: "Por que minha conta de gás aumentou?"
    answer: "No inverno o consumo sobe."
    asked: ["pq minha conta de gas subiu", "Não entendi por que a conta de gás aumentou", "Por que a fatura de gás veio mais cara?", "Minha conta de gás aumentou 30%, por quê?"]
  unanswerable: ["Por que minha conta de gás diminuiu?", "Por que minha conta de gás não aumentou?", "pq minha conta de gas atrasou", "Por que minha caução de gás aumentou?"]
- entries:
  - question: "Como faço a barra subir no varal elétrico?"
    answer: "Aperte a seta para cima."
    asked: ["como subo a barra do varal eletrico", "Não sei fazer a barra do varal elétrico subir", "Como ergo a barra no varal elétrico?", "Quero que a barra do varal elétrico suba"]
  unanswerable: ["Como faço a barra descer no varal elétrico?", "Apertei e a barra não sobe no varal elétrico", "como faço a barra subir no varal manual", "Como faço a barra secar no varal elétrico?"]
- entries:
  - question: "Como dobro a escada articulada?"
    answer: "Solte as travas e una as pontas."
    asked: ["como fecho a escada articulada", "Quero dobrar a escada articulada", "A escada articulada dobra como?", "como dobra a escada articulda"]
  unanswerable: ["Como desdobro a escada articulada?", "Como impeço a escada articulada de dobrar?", "como dobro a mesa articulada", "Como lubrifico a escada articulada?"]
- entries:
  - question: "Quanto custa a furadeira sem fio?"
    answer: "R$ 399."
    asked: ["qto é a furadeira s/ fio", "Quanto custa a furadeira que não tem fio?", "A furadeira sem fio sai quanto?", "Qual o preço do berbequim sem fio?"]
  unanswerable: ["Quanto custa a furadeira com fio?", "Quanto custa a furadeira que vai na tomada?", "qto custa a lixadeira sem fio", "Quanto pesa a furadeira sem fio?"]
- entries:
  - question: "Qual tinta uso em parede interna?"
    answer: "A Látex Lar."
    asked: ["q tinta passo em parede interna", "Qual tinta uso na parede de dentro?", "Não sei qual tinta usar em parede interna", "Parede interna de 12 m, qual tinta uso?"]
  unanswerable: ["Qual tinta uso em parede externa?", "Qual tinta não devo usar em parede interna?", "q tinta uso em piso interno", "Qual massa uso em parede interna?"]
- entries:
  - question: "Como engrosso a argamassa?"
    answer: "Acrescente mais pó."
    asked: ["como deixo a argamassa mais grossa", "A argamassa não está grossa, como engrosso?", "Preciso engrossar a argamassa", "como engroço a argamassa"]
  unanswerable: ["Como diluo a argamassa?", "Como deixo a argamassa menos grossa?", "como engrosso o verniz", "Como aplico a argamassa?"]
- entries:
  - question: "Como me candidato a uma vaga?"
    answer: "Clique em Candidatar-se."
    asked: ["como me inscrevo numa vaga", "Nunca me candidatei a uma vaga, como faço?", "Quero me candidatar a uma vaga", "Como concorro a uma vaga?"]
  unanswerable: ["Como desisto de uma vaga?", "Me candidatei a uma vaga e não tive resposta", "como anuncio uma vaga", "Como denuncio uma vaga?"]
- entries:
  - question: "Tem vaga para quem não tem experiência?"
    answer: "Sim, filtre Primeiro emprego."
    asked: ["tem vaga pra qm é inexperiente", "Tem vaga para gente sem experiência?", "Não tenho experiência, tem vaga?", "Há vagas para quem tem zero experiência?"]
  unanswerable: ["Tem vaga para quem tem experiência?", "Sou experiente, tem vaga?", "tem vaga pra qm nao tem diploma", "Tem curso para quem não tem experiência?"]
- entries:
  - question: "Como deixo meu currículo visível?"
    answer: "Ative Mostrar a recrutadores."
    asked: ["como torno meu curriculo visivel", "Como faço pro meu currículo não ficar oculto?", "Quero meu CV visível", "Meu currículo, como deixo à mostra?"]
  unanswerable: ["Como deixo meu currículo invisível?", "Não quero meu currículo visível", "como deixo meu salario visivel", "Como deixo meu currículo atraente?"]
- entries:
  - question: "Como mando mensagem ao recrutador?"
    answer: "Use Falar com a empresa."
    asked: ["como envio msg pro recrutador", "Não dá pra mandar mensagem ao recrutador?", "Quero escrever ao recrutador", "Ao recrutador, como mando uma mensagem?"]
  unanswerable: ["Como o recrutador me manda mensagem?", "Mandei mensagem ao recrutador e ele não leu", "como mando mensagem ao suporte", "Como apago a mensagem ao recrutador?"]
- entries:
  - question: "Fui aprovado na entrevista, e agora?"
    answer: "Envie os documentos de admissão."
    asked: ["passei na entrevista, e agora", "Fui aprovado na entrevista e não sei o que fazer", "Me aprovaram na entrevista, qual o próximo passo?", "Fui aprovada na entrevista de ontem, e agora?"]
  unanswerable: ["Fui reprovado na entrevista, e agora?", "Não fui aprovado na entrevista, e agora?", "fui chamado pra entrevista, e agora", "Fui aprovado na triagem, e agora?"]
- entries:
  - question: "Qual a altura mínima no toboágua?"
    answer: "1,20 m."
    asked: ["qual a altura minima pro toboagua", "Abaixo de que altura não pode ir no toboágua?", "A partir de que altura pode no toboágua?", "No toboágua, qual é a menor altura aceita?"]
  unanswerable: ["Qual a altura máxima no toboágua?", "Acima de que altura não pode ir no toboágua?", "qual a idade minima no toboagua", "Qual a altura mínima na tirolesa?"]
- entries:
  - question: "Onde fica a piscina rasa?"
    answer: "Ao lado do quiosque."
    asked: ["onde é a piscina rasa", "Onde fica a piscina que não é funda?", "A piscina rasinha fica onde?", "Não achei a piscina rasa, onde fica?"]
  unanswerable: ["Onde fica a piscina funda?", "Onde fica a piscina que não é rasa?", "onde fica a piscina aquecida", "Quando abre a piscina rasa?"]
- entries:
  - question: "Quais brinquedos gestante deve evitar?"
    answer: "Toboáguas e ondas."
    asked: ["quais brinquedos gravida deve evitar", "Em quais brinquedos gestante não pode ir?", "Que brinquedos são vetados para gestante?", "Sou gestante, quais brinquedos evito?"]
  unanswerable: ["Quais brinquedos gestante pode usar?", "Quais brinquedos são liberados para gestante?", "quais brinquedos cardiaco deve evitar", "Quais lanches gestante deve evitar?"]
- entries:
  - question: "Como ponho crédito na pulseira?"
    answer: "Pague no totem de recarga."
    asked: ["como boto credito na pulseira", "Estou sem crédito na pulseira, como ponho?", "Como carrego R$ 50 de crédito na pulseira?", "Quero pôr saldo na pulseira"]
  unanswerable: ["Como resgato o crédito da pulseira?", "Pus crédito na pulseira e não entrou", "como vejo o credito na pulseira", "Como ponho meu nome na pulseira?"]
- entries:
  - question: "Quanto é o ingresso na alta temporada?"
    answer: "R$ 180."
    asked: ["qto custa o ingresso na alta temporada", "Na alta temporada o ingresso é quanto?", "Quanto é o bilhete na época alta?", "Quanto sai a entrada na alta temporada?"]
  unanswerable: ["Quanto é o ingresso na baixa temporada?", "Quanto é o ingresso fora da alta temporada?", "qto é o armario na alta temporada", "Quanto é o bangalô na alta temporada?"]
- entries:
  - question: "Quais documentos preciso para casar?"
    answer: "RG e certidão de nascimento."
    asked: ["q documentos precisa pra casar", "Não sei quais documentos levar para casar", "Para casar, preciso de quais papéis?", "Quero casar em maio, quais documentos?"]
  unanswerable: ["Quais documentos preciso para divorciar?", "Quais documentos são dispensados para casar?", "q documentos preciso pra adotar", "Quantas testemunhas preciso para casar?"]
- entries:
  - question: "Como faço uma procuração?"
    answer: "Venha com RG e os dados do procurador."
    asked: ["como emito uma procuraçao", "Nunca fiz uma procuração, como é?", "Preciso fazer uma procuração", "Como lavro uma procuração?"]
  unanswerable: ["Como desfaço uma procuração?", "Como revogo uma procuração?", "como faço uma escritura", "Como traduzo uma procuração?"]
- entries:
  - question: "Como é o inventário sem testamento?"
    answer: "Pode ser feito direto no cartório."
    asked: ["como funciona inventario sem testamento", "Não há testamento, como é o inventário?", "Como é o inventário de quem não deixou testamento?", "Sem testamento, como fica o inventário?"]
  unanswerable: ["Como é o inventário com testamento?", "Como é o inventário de quem deixou testamento?", "como é o inventario sem acordo", "Como é o inventário sem herdeiros?"]
- entries:
  - question: "O que o comprador leva para a escritura?"
    answer: "RG e guia do ITBI."
    asked: ["o q o comprador traz pra escritura", "Sou o comprador, o que levo para a escritura?", "O que quem compra leva para a escritura?", "Para a escritura, o comprador leva o quê?"]
  unanswerable: ["O que o vendedor leva para a escritura?", "Não sou o comprador, o que levo para a escritura?", "o q o corretor leva pra escritura", "Quanto o comprador paga pela escritura?"]
- entries:
  - question: "Quanto custa a cópia autenticada?"
    answer: "R$ 5 por folha."
    asked: ["qto é a copia autenticada", "Quanto custa a cópia com autenticação?", "A xerox autenticada sai quanto?", "Qual o valor da fotocópia autenticada?"]
  unanswerable: ["Quanto custa a cópia não autenticada?", "qto é a copia sem autenticar", "Quanto custa a firma reconhecida?", "Quanto tempo vale a cópia autenticada?"]
- entries:
  - question: "Quanto custa lavar e passar camisa?"
    answer: "R$ 18."
    asked: ["qto é pra lavar e passar camisa", "Quanto custa camisa lavada e passada?", "Lavar e passar uma camisa sai quanto?", "Qual o preço de lavar e engomar camisa?"]
  unanswerable: ["Quanto custa lavar sem passar a camisa?", "Quanto custa passar a camisa, mas não lavar?", "qto custa lavar e passar terno", "Quanto demora lavar e passar camisa?"]
- entries:
  - question: "Minha blusa encolheu, o que faço?"
    answer: "Traga-a para um banho de relaxamento."
    asked: ["minha blusa diminuiu, o q faço", "Minha blusa encolheu e não serve mais", "O que faço com a blusa que encolheu?", "A blusa ficou menor, o que faço?"]
  unanswerable: ["Minha blusa alargou, o que faço?", "O que faço pra blusa não encolher?", "minha blusa desbotou, o q faço", "Minha blusa sumiu, o que faço?"]
- entries:
  - question: "Posso pedir lavagem sem amaciante?"
    answer: "Sim, marque Sem amaciante."
    asked: ["da pra lavar sem amaciante", "Posso pedir pra não usar amaciante na lavagem?", "Não quero amaciante na lavagem, pode?", "Posso pedir lavagem dispensando o amaciante?"]
  unanswerable: ["Posso pedir lavagem com amaciante?", "Quero mais amaciante na lavagem, pode?", "da pra pedir lavagem sem agua", "Posso pedir lavagem sem centrifugar?"]
- entries:
  - question: "Até que horas posso deixar a roupa?"
    answer: "Recebemos peças até as 17h."
    asked: ["ate q hrs da pra deixar a roupa", "Posso deixar a roupa até que horas?", "Até que horário posso levar a roupa aí?", "Não sei até que horas posso deixar a roupa"]
  unanswerable: ["A partir de que horas posso deixar a roupa?", "Até que horas posso buscar a roupa?", "ate q hrs posso usar a secadora", "Até quantos dias posso deixar a roupa?"]
- entries:
  - question: "A mancha não saiu, vocês refazem?"
    answer: "Sim, relavamos de graça."
    asked: ["a mancha n saiu, vcs lavam de novo", "A mancha continua, vocês refazem?", "Vocês refazem se a mancha ficou?", "A mancha não sumiu, refazem a lavagem?"]
  unanswerable: ["A mancha saiu, mas rasgou. Vocês pagam?", "A mancha saiu, vocês impermeabilizam?", "a costura soltou, vcs refazem", "A nota não saiu, vocês refazem?"]
- entries:
  - question: "Quanto custa rebaixar a suspensão?"
    answer: "R$ 800."
    asked: ["qto é pra rebaixar a suspensao", "Quanto custa baixar a suspensão?", "Rebaixar a suspensão sai quanto?", "Quero rebaixar a suspensão, qual o preço?"]
  unanswerable: ["Quanto custa elevar a suspensão?", "Quanto custa trocar a suspensão sem rebaixar?", "qto custa revisar a suspensao", "Quanto demora rebaixar a suspensão?"]
- entries:
  - question: "Quanto é a pastilha dianteira?"
    answer: "R$ 160."
    asked: ["qto custa a pastilha da frente", "A pastilha dianteira sai quanto?", "Não sei quanto é a pastilha dianteira", "Qual o preço da pastilha dianteira?"]
  unanswerable: ["Quanto é a pastilha traseira?", "qto custa a pastilha de tras", "Quanto é o amortecedor dianteiro?", "Quanto dura a pastilha dianteira?"]
- entries:
  - question: "O carro não pega com o motor frio"
    answer: "Teste a bateria e a partida a frio."
    asked: ["o carro n liga com motor frio", "Com o motor frio o carro não dá partida", "O carro se recusa a pegar de motor frio", "Meu carro 2015 não pega com o motor frio"]
  unanswerable: ["O carro não pega com o motor quente", "O carro só pega com o motor frio", "o carro n freia com o motor frio", "O carro pega, mas fuma com o motor frio"]
- entries:
  - question: "Peça original tem garantia?"
    answer: "Sim, um ano."
    asked: ["peça genuina tem garantia", "Tem garantia na peça original?", "Peça original não tem garantia?", "A peça original vem com garantia?"]
  unanswerable: ["Peça não original tem garantia?", "peça paralela tem garantia", "Peça original tem desconto?", "Pneu recauchutado tem garantia?"]
- entries:
  - question: "Como calibro o pneu com o carro carregado?"
    answer: "Use 36 libras."
    asked: ["como calibrar pneu com carro cheio", "Com o carro carregado, como calibro o pneu?", "Como calibro o pneu levando carga no carro?", "Vou com o carro carregado, calibro como?"]
  unanswerable: ["Como calibro o pneu com o carro descarregado?", "Como calibro o pneu sem carga no carro?", "como calibro o pneu com a moto carregada", "Como regulo o farol com o carro carregado?"]
- entries:
  - question: "Como compro um carro usado de vocês?"
    answer: "Escolha no estoque e reserve."
    asked: ["como adquiro um carro usado de vcs", "Quero comprar um usado de vocês", "Como compro um carro de segunda mão de vocês?", "Não sei como comprar um carro usado de vocês"]
  unanswerable: ["Como vendo um carro usado para vocês?", "Vocês compram meu carro usado?", "como alugo um carro usado de vcs", "Como compro um carro zero de vocês?"]
- entries:
  - question: "Dá pra financiar sem entrada?"
    answer: "Sim, em até 48 vezes."
    asked: ["rola financiar sem dar entrada", "Não tenho entrada, dá pra financiar?", "Dá pra financiar com entrada zero?", "Sem entrada eu consigo financiar?"]
  unanswerable: ["Dá pra financiar com entrada?", "Tenho a entrada, dá pra financiar o resto?", "rola financiar sem cnh", "Dá pra financiar sem juros?"]
- entries:
  - question: "Qual modelo gasta menos combustível?"
    answer: "O Vela Híbrido."
    asked: ["qual modelo bebe menos combustivel", "Qual modelo economiza mais combustível?", "Que carro consome menos combustível?", "Qual o modelo que menos gasta combustível?"]
  unanswerable: ["Qual modelo gasta mais combustível?", "Qual modelo não usa combustível?", "qual modelo gasta menos pneu", "Qual caminhão gasta menos combustível?"]
- entries:
  - question: "Como engato o reboque?"
    answer: "Encaixe na esfera e baixe a trava."
    asked: ["como acoplo o reboque", "Nunca engatei o reboque, como faço?", "Preciso engatar o reboque", "Como prendo o reboque?"]
  unanswerable: ["Como desengato o reboque?", "Engatei o reboque e a luz não acende", "como engato a ré", "Como emplaco o reboque?"]
- entries:
  - question: "Posso financiar com nome sujo?"
    answer: "Só com avalista."
    asked: ["da pra financiar negativado", "Meu nome não está limpo, posso financiar?", "Com nome sujo consigo financiar?", "Posso financiar com restrição no nome?"]
  unanswerable: ["Posso financiar com nome limpo?", "Não tenho nome sujo, posso financiar?", "posso financiar com nome social", "Posso financiar com nome da empresa?"]
- entries:
  - question: "Como converto o livro de PDF para EPUB?"
    answer: "Use Gerar EPUB."
    asked: ["como passo o livro de pdf pra epub", "Tenho o livro em PDF, como converto para EPUB?", "Como transformo em EPUB o livro em PDF?", "Quero converter um livro PDF em EPUB"]
  unanswerable: ["Como converto o livro de EPUB para PDF?", "Converti o livro de PDF para EPUB e não abre", "como converto o livro de pdf pra audio", "Como converto o livro de DOC para EPUB?"]
- entries:
  - question: "Como aumento a letra no leitor?"
    answer: "Toque em A+."
    asked: ["como amplio a fonte no leitor", "Não enxergo bem, como aumento a letra no leitor?", "Quero a letra maior no leitor", "No leitor, como aumento a letra?"]
  unanswerable: ["Como diminuo a letra no leitor?", "Quero a letra menor no leitor", "como aumento o brilho no leitor", "Como aumento a margem no leitor?"]
- entries:
  - question: "Onde vejo os livros não lidos?"
    answer: "Na aba Para ler."
    asked: ["onde ficam os livros nao lidos", "Onde vejo os livros que ainda não li?", "Onde vejo os livros por ler?", "Os livros que falta ler, onde vejo?"]
  unanswerable: ["Onde vejo os livros lidos?", "Onde vejo os livros que já li?", "onde vejo os livros nao pagos", "Onde vejo os avisos não lidos?"]
- entries:
  - question: "Como volto ao capítulo anterior?"
    answer: "Toque na seta esquerda."
    asked: ["como retorno pro capitulo anterior", "Quero voltar um capítulo", "Não sei voltar ao capítulo anterior", "Como vou ao capítulo de antes?"]
  unanswerable: ["Como pulo ao capítulo seguinte?", "Por que volta ao capítulo anterior sem eu pedir?", "como volto a versao anterior", "Como volto ao plano anterior?"]
- entries:
  - question: "Como publico meu livro?"
    answer: "Envie o original no Painel do autor."
    asked: ["como lanço meu livro", "Quero publicar meu livro de 200 páginas", "Meu livro, como faço pra publicar?", "como pubico meu livro"]
  unanswerable: ["Como despublico meu livro?", "Publiquei meu livro e ele não aparece", "como divulgo meu livro", "Como reviso meu livro?"]
- entries:
  - question: "Quem pode doar sangue?"
    answer: "Adultos saudáveis com 50 kg ou mais."
    asked: ["qm pode doar sangue", "Quem está apto a doar sangue?", "Não sei quem pode doar sangue", "Quem pode dar sangue?"]
  unanswerable: ["Quem está inapto a doar sangue?", "Quem pode receber sangue?", "qm pode doar medula", "Quem pode doar leite?"]
- entries:
  - question: "Que cuidados devo ter antes de doar?"
    answer: "Durma bem e tome café da manhã."
    asked: ["q cuidados tomar antes da doaçao", "Antes de doar, que cuidados devo ter?", "Ainda não doei, que cuidados ter antes?", "Quais os cuidados prévios para doar?"]
  unanswerable: ["Que cuidados devo ter depois de doar?", "Acabei de doar, que cuidados devo ter?", "q documentos devo ter antes de doar", "Que cuidados devo ter antes da transfusão?"]
- entries:
  - question: "Quantas vezes por ano homem pode doar?"
    answer: "Quatro."
    asked: ["qts vezes no ano homem doa", "Sou homem, quantas vezes por ano posso doar?", "Homem pode doar quantas vezes ao ano?", "Quantas doações por ano homem pode fazer?"]
  unanswerable: ["Quantas vezes por ano mulher pode doar?", "Não sou homem, quantas vezes por ano posso doar?", "qts vezes por mes homem pode doar", "Quantas vezes por ano homem pode doar plaquetas?"]
- entries:
  - question: "Posso doar sem saber meu tipo sanguíneo?"
    answer: "Sim, testamos na hora."
    asked: ["da pra doar sem saber o tipo sanguineo", "Não sei meu tipo sanguíneo, posso doar?", "Desconheço meu tipo sanguíneo, posso doar?", "Sem saber meu tipo de sangue eu doo?"]
  unanswerable: ["Sei meu tipo sanguíneo, posso pular o teste?", "Posso saber meu tipo sanguíneo sem doar?", "da pra doar sem ter dormido", "Posso doar sem mostrar meu documento?"]
- entries:
  - question: "Como entro na lista de convocação?"
    answer: "Marque Aceito contato no cadastro."
    asked: ["como me incluo na lista de convocaçao", "Não estou na lista de convocação, como entro?", "Quero entrar na lista de convocação", "Como faço parte da lista de convocação?"]
  unanswerable: ["Como saio da lista de convocação?", "Não quero estar na lista de convocação", "como entro na lista de transplante", "Como consulto a lista de convocação?"]
