# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Como dou um lance no leilão?"
    answer: "Digite o valor e confirme."
    asked: ["como faço um lance no leilao", "Nunca dei lance no leilão, como é?", "Quero dar um lance de R$ 500 no leilão", "No leilão, como oferto um lance?"]
  unanswerable: ["Como retiro um lance do leilão?", "Dei um lance no leilão e não registrou", "como cadastro um lote no leilao", "Como vejo os lances do leilão?"]
- entries:
  - question: "Ganhei o leilão, e agora?"
    answer: "Pague o boleto em 48 horas."
    asked: ["venci o leilao, e agora", "Ganhei o leilão e não sei o que fazer", "Arrematei no leilão, e agora?", "Ganhei o leilão do lote 7, qual o próximo passo?"]
  unanswerable: ["Perdi o leilão, e agora?", "Não ganhei o leilão, e agora?", "ganhei o sorteio, e agora", "Suspenderam o leilão, e agora?"]
- entries:
  - question: "Há imóvel desocupado no leilão?"
    answer: "Sim, filtre por Desocupados."
    asked: ["tem imovel vazio no leilao", "Há imóvel sem morador no leilão?", "No leilão tem imóvel que não esteja ocupado?", "Procuro imóvel desocupado no leilão"]
  unanswerable: ["Há imóvel ocupado no leilão?", "Há imóvel com morador no leilão?", "tem imovel rural no leilao", "Há imóvel financiável no leilão?"]
- entries:
  - question: "Qual a comissão para quem vende?"
    answer: "10%."
    asked: ["qual a comissao do vendedor", "Vou vender, qual a comissão?", "Quem vende paga qual comissão?", "Qual a taxa de comissão pra quem vende?"]
  unanswerable: ["Qual a comissão para quem compra?", "Qual a comissão se eu não vender?", "qual a comissao pra quem indica", "Qual o prazo para quem vende?"]
- entries:
  - question: "Meu lote não recebeu lances, o que acontece?"
    answer: "Ele volta no próximo pregão."
    asked: ["meu lote n teve lance, o q acontece", "Meu lote ficou sem lances, o que acontece?", "Ninguém deu lance no meu lote, e aí?", "O que acontece com lote que tem zero lances?"]
  unanswerable: ["Meu lote recebeu lances, o que acontece?", "Meu lote recebeu dois lances iguais, o que acontece?", "meu lote n recebeu fotos, o q acontece", "Meu lote não foi pago, o que acontece?"]
- entries:
  - question: "Quanto custa fazer uma tatuagem pequena?"
    answer: "R$ 200."
    asked: ["qto é pra fazer uma tattoo pequena", "Fazer uma tatuagem pequena sai quanto?", "Quanto custa fazer uma tatuagem pequenininha?", "Nunca tatuei, quanto custa uma pequena?"]
  unanswerable: ["Quanto custa remover uma tatuagem pequena?", "Quanto custa fazer uma tatuagem grande?", "qto custa retocar uma tatuagem pequena", "Quanto demora fazer uma tatuagem pequena?"]
- entries:
  - question: "Onde dói menos tatuar?"
    answer: "No antebraço."
    asked: ["onde doi menos fazer tattoo", "Onde tatuar não dói tanto?", "Em que lugar dói menos tatuar?", "Tatuar dói menos onde?"]
  unanswerable: ["Onde dói mais tatuar?", "Onde tatuar é insuportável?", "onde doi menos furar", "Onde desbota menos tatuar?"]
- entries:
  - question: "Posso nadar com a tatuagem cicatrizada?"
    answer: "Sim, sem restrição."
    asked: ["da pra nadar com a tattoo cicatrizada", "A tatuagem já cicatrizou, posso nadar?", "Com a tatuagem sarada posso nadar?", "Não tem problema nadar com a tatuagem cicatrizada?"]
  unanswerable: ["Posso nadar com a tatuagem não cicatrizada?", "A tatuagem ainda não cicatrizou, posso nadar?", "da pra nadar com a tattoo inflamada", "Posso doar sangue com a tatuagem cicatrizada?"]
- entries:
  - question: "Vocês usam tinta sem origem animal?"
    answer: "Sim, todas são veganas."
    asked: ["vcs usam tinta vegana", "Usam tinta que não tem origem animal?", "A tinta de vocês é livre de origem animal?", "Tinta sem nada de origem animal vocês usam?"]
  unanswerable: ["Onde compro tinta com origem animal?", "Por que a tinta tem cheiro animal?", "vcs usam luva sem latex", "Vocês usam tinta sem níquel?"]
- entries:
  - question: "Perco o sinal se eu avisar que vou faltar?"
    answer: "Não, ele vale para outra data."
    asked: ["perco o sinal avisando q vou faltar", "Avisei que vou faltar, perco o sinal?", "Se eu avisar que não vou, perco o sinal?", "Perco o depósito se faltar com aviso?"]
  unanswerable: ["Perco o sinal se eu não avisar que vou faltar?", "Perco o sinal se faltar sem aviso?", "perco o sinal se eu mudar o desenho", "Perco o brinde se eu avisar que vou faltar?"]
- entries:
  - question: "Posso aumentar o número de convidados?"
    answer: "Sim, pagando por pessoa extra."
    asked: ["da pra subir o numero de convidados", "Não dá pra aumentar o número de convidados?", "Quero aumentar em 20 o número de convidados", "Posso ampliar a quantidade de convidados?"]
  unanswerable: ["Posso reduzir o número de convidados?", "Aumentei o número de convidados e não atualizou", "da pra aumentar o numero de garçons", "Posso aumentar o número de parcelas?"]
- entries:
  - question: "O que está incluso no pacote da festa?"
    answer: "Salão, bufê e som."
    asked: ["o q vem incluido no pacote da festa", "O pacote da festa inclui o quê?", "Não entendi o que está incluso no pacote da festa", "O que faz parte do pacote da festa?"]
  unanswerable: ["O que não está incluso no pacote da festa?", "O que é cobrado à parte do pacote da festa?", "o q ta incluso no pacote de fotos", "O que está incluso no seguro da festa?"]
- entries:
  - question: "Quanto custa o salão sem bufê?"
    answer: "R$ 3.000."
    asked: ["qto é o salao sem buffet", "Não quero bufê, quanto custa o salão?", "Quanto custa o salão tirando o bufê?", "Sem bufê o salão sai quanto?"]
  unanswerable: ["Quanto custa o salão com bufê?", "Quanto custa o bufê sem salão?", "qto custa o salao sem decoraçao", "Quanto custa o jardim sem bufê?"]
- entries:
  - question: "Qual o horário mais cedo para começar a festa?"
    answer: "10h."
    asked: ["qual o horario mais cedo pra iniciar a festa", "A festa não pode começar antes de que horário?", "A partir de que horário a festa pode começar?", "O mais cedo que a festa começa é que horário?"]
  unanswerable: ["Qual o horário mais tarde para começar a festa?", "Qual o horário mais cedo para terminar a festa?", "qual o horario mais cedo pra começar a montagem", "Qual o horário mais barato para começar a festa?"]
- entries:
  - question: "E se chover no dia da festa?"
    answer: "Montamos a tenda."
    asked: ["e se cair chuva no dia da festa", "Chovendo no dia da festa, como fica?", "E se não parar de chover no dia da festa?", "Se no dia da festa chover, o que acontece?"]
  unanswerable: ["E se não chover no dia da festa?", "E se fizer sol no dia da festa?", "e se faltar luz no dia da festa", "E se eu adoecer no dia da festa?"]
- entries:
  - question: "Como justifico que não votei?"
    answer: "Use o app em 60 dias."
    asked: ["como justificar q n votei", "Deixei de votar, como justifico?", "Como justifico ter ficado sem votar?", "Não votei domingo, como justifico?"]
  unanswerable: ["Como comprovo que votei?", "Votei, preciso justificar?", "como justifico q n fui mesario", "Como justifico que não me alistei?"]
- entries:
  - question: "Para quem o voto é facultativo?"
    answer: "Jovens de 16 e 17 anos, maiores de 70 e analfabetos."
    asked: ["pra qm o voto é opcional", "Para quem o voto não é obrigatório?", "O voto é facultativo para quem?", "Quem vota só se quiser?"]
  unanswerable: ["Para quem o voto é proibido?", "Para quem o voto não é facultativo?", "pra qm a biometria é facultativa", "Para quem o voto é prioritário?"]
- entries:
  - question: "Quero ser mesário, como faço?"
    answer: "Inscreva-se como voluntário."
    asked: ["quero virar mesario, como faço", "Nunca fui mesário e quero ser, como faço?", "Como faço para ser mesário?", "Gostaria de ser mesário em outubro"]
  unanswerable: ["Não quero ser mesário, como faço?", "Quero deixar de ser mesário, como faço?", "quero ser candidato, como faço", "Quero ser fiscal, como faço?"]
- entries:
  - question: "Meu título está irregular, o que faço?"
    answer: "Pague a multa e peça a regularização."
    asked: ["meu titulo ta irregular, e agora", "Meu título não está regular, o que faço?", "O que faço com o título em situação irregular?", "Consta irregular no meu título, como resolvo?"]
  unanswerable: ["Meu título está regular, o que faço?", "Meu título não está irregular, preciso fazer algo?", "meu cpf ta irregular, o q faço", "Meu título está rasgado, o que faço?"]
- entries:
  - question: "Posso votar com a biometria cadastrada?"
    answer: "Sim, basta usar a digital."
    asked: ["da pra votar com biometria cadastrada", "Cadastrei a biometria, posso votar?", "Com a biometria feita eu posso votar?", "Já tenho biometria cadastrada, voto?"]
  unanswerable: ["Posso votar sem a biometria cadastrada?", "Não cadastrei a biometria, posso votar?", "da pra votar com a biometria de outro", "Posso votar com a inscrição cancelada?"]
- entries:
  - question: "Como adiciono uma música à playlist?"
    answer: "Toque no + da faixa."
    asked: ["como boto uma musica na playlist", "Não sei adicionar música à playlist", "Quero incluir uma faixa na playlist", "Na playlist, como adiciono uma música?"]
  unanswerable: ["Como apago uma música da playlist?", "Adicionei uma música à playlist e ela sumiu", "como adiciono uma capa a playlist", "Como adiciono um amigo à playlist?"]
- entries:
  - question: "Como permito músicas explícitas?"
    answer: "Ative Conteúdo explícito."
    asked: ["como libero musicas explicitas", "Como paro de bloquear músicas explícitas?", "Quero permitir faixas explícitas", "Músicas explícitas, como autorizo?"]
  unanswerable: ["Como proíbo músicas explícitas?", "Como paro de permitir músicas explícitas?", "como permito musicas locais", "Como identifico músicas explícitas?"]
- entries:
  - question: "Como ouço o álbum fora de ordem?"
    answer: "Ative o modo aleatório."
    asked: ["como escuto o album embaralhado", "Como ouço o álbum sem seguir a ordem?", "Quero ouvir o álbum fora de ordem", "Como toco o disco fora da ordem?"]
  unanswerable: ["Como ouço o álbum na ordem?", "Não quero ouvir o álbum fora de ordem", "como ouço o album fora do pais", "Como ouço o álbum fora do app?"]
- entries:
  - question: "Como curto um artista?"
    answer: "Toque no coração do perfil."
    asked: ["como dou like num artista", "Quero curtir um artista", "Como faço pra curtir um cantor?", "n acho onde curtir um artista"]
  unanswerable: ["Como descurto um artista?", "Como aviso que não curto um artista?", "como contato um artista", "Como curto um podcast?"]
- entries:
  - question: "Como reforço os graves?"
    answer: "Suba as faixas à esquerda do equalizador."
    asked: ["como aumento os graves", "Quase não tem graves, como reforço?", "Quero reforçar os graves", "Como realço o grave?"]
  unanswerable: ["Como atenuo os graves?", "Como reforço os agudos?", "como corto os graves", "Como reforço a voz?"]
- entries:
  - question: "Como fico sócio do clube?"
    answer: "Preencha a proposta de adesão."
    asked: ["como viro socio do clube", "Não sou sócio do clube, como fico?", "Quero me associar ao clube", "Como me torno sócia do clube?"]
  unanswerable: ["Como deixo de ser sócio do clube?", "Como frequento o clube sem ser sócio?", "como fico atleta do clube", "Como fico patrocinador do clube?"]
- entries:
  - question: "Por onde entra a torcida visitante?"
    answer: "Pelo portão 9."
    asked: ["por onde entra o torcedor visitante", "A torcida visitante entra por onde?", "Por onde entra a torcida que não é da casa?", "Qual a entrada da torcida visitante?"]
  unanswerable: ["Por onde entra a torcida mandante?", "Por onde sai a torcida visitante?", "por onde entra a imprensa visitante", "Onde estaciona a torcida visitante?"]
- entries:
  - question: "Quanto custa a camisa sem nome?"
    answer: "R$ 250."
    asked: ["qto é a camisa s/ nome", "Não quero nome, quanto custa a camisa?", "Quanto custa a camisola sem nome?", "A camisa que não leva nome sai quanto?"]
  unanswerable: ["Quanto custa a camisa com nome?", "Quero meu nome, quanto custa a camisa?", "qto custa a camisa sem patrocinio", "Quanto custa a caneca sem nome?"]
- entries:
  - question: "Tem setor para assistir sentado?"
    answer: "Sim, as cadeiras oeste."
    asked: ["tem setor pra ver sentado", "Tem setor pra não assistir em pé?", "Quero assistir sentado, tem setor?", "Para assistir sentada tem alguma área?"]
  unanswerable: ["Tem setor para assistir em pé?", "Não quero assistir sentado, tem setor?", "tem setor pra assistir com bebe", "Tem setor para assistir de graça?"]
- entries:
  - question: "Como cedo minha cadeira a outro sócio?"
    answer: "Use Liberar assento."
    asked: ["como empresto minha cadeira pra outro socio", "Não vou ao jogo, como cedo a cadeira a outro sócio?", "Quero ceder minha cadeira a um sócio", "A outro sócio, como cedo meu lugar?"]
  unanswerable: ["Como peço a cadeira de outro sócio?", "Como cedo minha cadeira a quem não é sócio?", "como cedo minha vaga de garagem a outro socio", "Como retomo minha cadeira de outro sócio?"]
- entries:
  - question: "Quanto custa o bolo com recheio?"
    answer: "R$ 80 o quilo."
    asked: ["qto é o bolo recheado", "Com recheio, quanto custa o bolo?", "Quanto custa o bolo que tem recheio?", "Qual o preço do bolo c/ recheio?"]
  unanswerable: ["Quanto custa o bolo sem recheio?", "Quanto custa o bolo não recheado?", "qto custa o churro com recheio", "Quanto pesa o bolo com recheio?"]
- entries:
  - question: "Quanto dura a torta fora da geladeira?"
    answer: "Duas horas."
    asked: ["qto aguenta a torta fora da geladeira", "Quanto dura a torta sem geladeira?", "Quanto dura a torta se eu não puser na geladeira?", "Fora do frigorífico a torta dura quanto?"]
  unanswerable: ["Quanto dura a torta dentro da geladeira?", "Quanto dura a torta se eu não tirar da geladeira?", "qto dura o pao fora da geladeira", "Quanto dura o brigadeiro fora da geladeira?"]
- entries:
  - question: "Como congelo o pão?"
    answer: "Fatie e guarde em saco vedado."
    asked: ["como congelar pao", "Não sei congelar o pão", "Quero congelar 10 pães, como faço?", "Qual o jeito de congelar o pão?"]
  unanswerable: ["Como descongelo o pão?", "Como conservo o pão sem congelar?", "como congelo o pudim", "Como asso o pão?"]
- entries:
  - question: "Vendem coxinha crua?"
    answer: "Sim, congelada para fritar."
    asked: ["vcs tem coxinha crua", "Vendem coxinha sem fritar?", "Vendem coxinha ainda não frita?", "Coxinha crua vocês vendem?"]
  unanswerable: ["Vendem coxinha frita?", "Vendem coxinha que não seja crua?", "vendem esfiha crua", "Vendem coxinha vegana?"]
- entries:
  - question: "Abrem todos os dias menos segunda?"
    answer: "Isso, fechamos só na segunda."
    asked: ["abrem todo dia exceto segunda", "Só não abrem na segunda?", "Tirando segunda, abrem todos os dias?", "Funcionam todos os dias salvo segunda?"]
  unanswerable: ["Abrem só na segunda?", "Fecham todos os dias menos segunda?", "abrem todos os dias menos domingo", "Entregam todos os dias menos segunda?"]
- entries:
  - question: "Como encurto o prazo do empréstimo?"
    answer: "Amortize escolhendo Reduzir prazo."
    asked: ["como reduzo o prazo do emprestimo", "Quero encurtar o prazo do meu empréstimo", "Não dá pra encurtar o prazo do empréstimo?", "Como abrevio o prazo do empréstimo?"]
  unanswerable: ["Como alongo o prazo do empréstimo?", "Como amortizo sem encurtar o prazo do empréstimo?", "como encurto o prazo do consorcio", "Como consulto o prazo do empréstimo?"]
- entries:
  - question: "Qual o juro do empréstimo sem garantia?"
    answer: "4% ao mês."
    asked: ["qual a taxa do emprestimo sem garantia", "Não tenho garantia, qual o juro do empréstimo?", "Empréstimo sem garantia tem qual juro?", "Qual o juro do empréstimo não garantido?"]
  unanswerable: ["Qual o juro do empréstimo com garantia?", "Tenho garantia, qual o juro do empréstimo?", "qual o teto do emprestimo sem garantia", "Qual o juro do empréstimo sem carência?"]
- entries:
  - question: "Reconheço a dívida, como negocio?"
    answer: "Escolha um acordo no app."
    asked: ["assumo a divida, como negociar", "Não nego a dívida, como negocio?", "A dívida é minha mesmo, como negocio?", "Reconheço a dívida de R$ 700 e quero negociar"]
  unanswerable: ["Não reconheço a dívida, como contesto?", "Desconheço a dívida, preciso negociar?", "reconheço a divida, como declaro no IR", "Quitei a dívida, como comprovo?"]
- entries:
  - question: "Fui contemplado no consórcio, e agora?"
    answer: "Envie os documentos para usar a carta."
    asked: ["fui sorteado no consorcio, e agora", "Fui contemplada no consórcio, o que faço?", "Minha cota 45 foi contemplada no consórcio", "Fui contemplado no consórcio e não sei o que fazer"]
  unanswerable: ["Nunca fui contemplado no consórcio, e agora?", "Ainda não fui contemplado no consórcio, e agora?", "fui excluido do consorcio, e agora", "Fui cobrado no consórcio, e agora?"]
- entries:
  - question: "A parcela prefixada muda com o tempo?"
    answer: "Não, fica igual."
    asked: ["a parcela prefixada varia com o tempo", "Com o tempo a parcela prefixada muda?", "A parcela prefixada não muda com o tempo?", "A prestação pré-fixada se altera com o tempo?"]
  unanswerable: ["A parcela pós-fixada muda com o tempo?", "A parcela não prefixada muda com o tempo?", "a parcela do seguro muda com o tempo", "A parcela prefixada muda se eu atrasar?"]
- entries:
  - question: "Estou trancado do lado de fora, vocês abrem?"
    answer: "Sim, abrimos pela rua em 30 minutos."
    asked: ["to trancado pra fora, vcs abrem", "Fiquei trancado fora e não entro, vocês abrem?", "Vocês abrem pra quem ficou trancado de fora?", "Estou trancada do lado de fora desde as 22h"]
  unanswerable: ["Estou trancado do lado de dentro, como saio?", "Não estou trancado, só quero cópia. Vocês fazem?", "meu cofre ta trancado, vcs abrem", "Estou trancado fora do carro, vocês abrem?"]
- entries:
  - question: "Fazem cópia da chave sem a original?"
    answer: "Sim, moldamos pela fechadura."
    asked: ["fazem copia de chave sem ter a original", "Não tenho a original, fazem cópia da chave?", "Perdi a original, fazem cópia da chave?", "Sem a chave original dá pra fazer cópia?"]
  unanswerable: ["Fazem cópia da chave com a original?", "Tenho a original, fazem cópia da chave?", "fazem copia do controle sem o original", "Fazem cópia da chave sem nota?"]
- entries:
  - question: "A chave não entra na fechadura"
    answer: "Veja se há algo preso no cilindro."
    asked: ["a chave n encaixa na fechadura", "Não consigo enfiar a chave na fechadura", "A chave deixou de entrar na fechadura", "Na fechadura a chave não entra"]
  unanswerable: ["A chave não sai da fechadura", "A chave entra na fechadura, mas não gira", "a pilha n entra na fechadura", "A chave quebrou na fechadura"]
- entries:
  - question: "Como cadastro uma digital na fechadura?"
    answer: "Aperte SET e encoste o dedo."
    asked: ["como registro uma digital na fechadura", "Quero cadastrar minha digital na fechadura", "Não sei cadastrar digital na fechadura", "Na fechadura, como gravo uma digital?"]
  unanswerable: ["Como descadastro uma digital da fechadura?", "Cadastrei uma digital e a fechadura não lê", "como cadastro um cartao na fechadura", "Como cadastro uma senha na fechadura?"]
- entries:
  - question: "Quanto custa o chamado noturno?"
    answer: "R$ 220."
    asked: ["qto é o chamado a noite", "O chamado noturno sai quanto?", "Quanto custa a visita noturna?", "Qual o valor do chamado de noite?"]
  unanswerable: ["Quanto custa o chamado diurno?", "Quanto custa o chamado sem ser de noite?", "qto demora o chamado noturno", "Quanto custa o vigia noturno?"]
- entries:
  - question: "Como assino o jornal impresso?"
    answer: "Escolha o plano Papel."
    asked: ["como faço assinatura do jornal impresso", "Não sou assinante, como assino o jornal impresso?", "Quero assinar o jornal em papel", "Como subscrevo o jornal impresso?"]
  unanswerable: ["Como cancelo o jornal impresso?", "Como assino o jornal sem o impresso?", "como assino o jornal digital", "Como anuncio no jornal impresso?"]
- entries:
  - question: "O jornal não chegou hoje"
    answer: "Avise até as 11h e reenviamos."
    asked: ["o jornal n veio hj", "Hoje fiquei sem o jornal", "Não entregaram o jornal hoje", "Nem sinal do jornal hoje"]
  unanswerable: ["O jornal chegou hoje, mas eu tinha cancelado", "O jornal chegou duplicado hoje", "o boleto n chegou hj", "O brinde não chegou hoje"]
- entries:
  - question: "Como interrompo a entrega nas férias?"
    answer: "Informe as datas em Pausar."
    asked: ["como suspendo a entrega nas ferias", "Não quero a entrega nas férias, como interrompo?", "Nas férias, como paro a entrega?", "Quero interromper a entrega nas férias de julho"]
  unanswerable: ["Como mantenho a entrega nas férias?", "Não quero interromper a entrega nas férias", "como retomo a entrega apos as ferias", "Como redireciono a entrega nas férias?"]
- entries:
  - question: "Como aceito os cookies do site?"
    answer: "Clique em Aceitar todos."
    asked: ["como concordo com os cookies do site", "Quero aceitar os cookies do site", "Os cookies do site, como autorizo?", "como aceito os cokies do site"]
  unanswerable: ["Como rejeito os cookies do site?", "Como navego sem aceitar os cookies do site?", "como aceito os termos do site", "Como limpo os cookies do site?"]
- entries:
  - question: "Como fixo um comentário?"
    answer: "Toque no alfinete."
    asked: ["como fixar comentario", "Quero deixar um comentário fixado", "Não sei fixar um comentário", "Como prendo um comentário no topo?"]
  unanswerable: ["Como desafixo um comentário?", "Fixei um comentário e ele não ficou no topo", "como fixo uma editoria", "Como denuncio um comentário?"]
