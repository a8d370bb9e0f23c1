# Model-written and model-labelled: Toada, a fictional music streaming service.
- entries:
  - question: "Como cancelo a assinatura?"
    answer: "Em Conta > Plano, toque em Encerrar."
    asked: ["Como encerro minha assinatura pelo site?", "Não quero mais pagar pelo Toada", "qro sair do plano, kd o cancelar"]
  - question: "Como reativo a assinatura?"
    answer: "Em Conta > Plano, toque em Assinar de novo."
    asked: ["Como reativo a assinatura que encerrei em maio?", "Saí e me arrependi, quero voltar a ser assinante", "cancelei sem querer, volta meu plano"]
  unanswerable: ["Não cancelem minha assinatura", "Como transfiro a assinatura para outra pessoa?", "Como cancelo o ingresso do festival?", "Quero parar de pagar a Netflix", "Posso ter duas assinaturas no mesmo CPF?"]
- entries:
  - question: "Quanto custa o plano Duo?"
    answer: "O Duo custa R$ 27,90 por mês."
    asked: ["Qual é a mensalidade do plano Duo?", "Eu e minha esposa pagaríamos quanto no Duo?", "duo ta qnt"]
  - question: "Quanto custa o plano Duo HiFi?"
    answer: "O Duo HiFi custa R$ 39,90 por mês."
    asked: ["Qual é o preço do plano Duo HiFi?", "Assinar o Duo na versão HiFi sai por quanto?", "nao o duo comum, o duo hifi, valor?"]
  unanswerable: ["Não me mudem para o plano Duo", "Quanto o artista recebe por ouvinte do Duo?", "Quanto custa um audiolivro avulso?", "Qual é o preço do Duo no Spotify?", "Quanto custa o plano Solo HiFi?"]
- entries:
  - question: "Como baixo músicas para ouvir offline?"
    answer: "Toque na seta ao lado do álbum ou da playlist."
    asked: ["Como faço download de músicas para escutar offline?", "Vou pegar um voo e quero meu som sem internet", "nao acho onde baixa as musica"]
  - question: "Como apago as músicas baixadas?"
    answer: "Em Ajustes > Armazenamento, toque em Remover downloads."
    asked: ["Como excluo as faixas baixadas no celular?", "Quero liberar o espaço que os álbuns offline ocupam", "12gb de download aqui, como limpo"]
  unanswerable: ["Não apaguem minhas músicas baixadas", "Como subo minhas próprias músicas?", "Como baixo a nota fiscal?", "Quero salvar vídeos do YouTube no celular", "Como aumento o limite para 20 mil músicas offline?"]
- entries:
  - question: "Como deixo uma playlist pública?"
    answer: "No menu da playlist, escolha Tornar pública."
    asked: ["Como torno pública minha playlist de forró?", "Quero que qualquer pessoa encontre a lista que montei", "playlist ta privada, qro abrir p geral"]
  - question: "Como deixo uma playlist privada?"
    answer: "No menu da playlist, escolha Tornar privada."
    asked: ["Como torno uma playlist particular?", "Não quero que ninguém veja a lista que montei", "esconder playlist dos outros como"]
  unanswerable: ["Não pedi para publicar minha playlist, quem fez isso?", "Como vejo a playlist privada de outra pessoa?", "Como deixo minha foto de perfil privada?", "Quero abrir meu Instagram para todo mundo", "Como deixo uma playlist pública por só 24 horas, com expiração automática?"]
- entries:
  - question: "Como adiciono alguém ao plano Família?"
    answer: "Envie o convite em Conta > Família."
    asked: ["Como incluo uma pessoa no plano Família?", "Minha irmã quer entrar no nosso grupo familiar", "bota o Caio no familia, como faz"]
  - question: "Como removo alguém do plano Família?"
    answer: "Em Conta > Família, toque no nome e em Remover."
    asked: ["Como retiro um membro do plano Família?", "Meu ex ainda usa uma vaga do grupo familiar e quero cortar", "n acho como tira a Bia do familia"]
  unanswerable: ["Não removam meu pai do plano Família", "Por que me removeram do plano Família?", "Como removo alguém dos meus seguidores?", "Quero pôr minha mãe no plano família da Vivo", "Como adiciono alguém ao plano Empresas?"]
- entries:
  - question: "Quanto tempo dura o teste grátis?"
    answer: "O teste dura 30 dias."
    asked: ["Qual é a duração do teste gratuito?", "Por quantos dias posso experimentar sem pagar?", "o gratis vai ate qts dias"]
  - question: "Como começo o teste grátis?"
    answer: "Toque em Experimentar na tela inicial e cadastre um cartão."
    asked: ["Como inicio o teste gratuito?", "Onde me inscrevo para experimentar sem pagar?", "nao quero pagar ainda, quero ativar o teste"]
  unanswerable: ["Não quero teste grátis, posso pagar logo?", "Como passo meu teste grátis para um amigo?", "Quanto tempo dura o vale-presente?", "A Deezer deixa experimentar por quantos dias?", "Tenho direito a um segundo teste grátis?"]
- entries:
  - question: "Como conecto o Toada à TV?"
    answer: "Instale o app na TV e leia o QR code."
    asked: ["Como ligo o Toada à minha smart TV?", "Quero que as músicas toquem no televisor da sala", "por na tv samsung como q faz"]
  - question: "Como conecto o Toada ao carro?"
    answer: "Use o Android Auto ou o CarPlay e abra o Toada."
    asked: ["Como pareio o Toada com o carro?", "Quero minhas músicas na multimídia enquanto dirijo", "nao sei por o app pra toca no meu onix"]
  unanswerable: ["Não deixem ninguém conectar na minha TV", "Como desconecto o Toada da TV?", "Como conecto o Toada ao relógio?", "Quero usar o Waze na tela do carro", "Como toco o Toada em três TVs sincronizadas?"]
- entries:
  - question: "Como ativo o filtro de conteúdo explícito?"
    answer: "Ligue Filtrar explícitas em Ajustes."
    asked: ["Como ligo o filtro de músicas explícitas?", "Não quero que meu filho escute palavrão", "bloquear musica +18 onde"]
  - question: "Como desativo o filtro de conteúdo explícito?"
    answer: "Desligue Filtrar explícitas em Ajustes."
    asked: ["Como desligo o filtro de faixas explícitas?", "Sou adulto e quero liberar os raps com palavrão", "tira essa censura das explicita pfv"]
  unanswerable: ["Não mexam no meu filtro de conteúdo explícito", "Como marco como explícita uma música que lancei?", "Como desativo o equalizador?", "Quero barrar conteúdo adulto no TikTok", "Existe filtro específico para a faixa de 12 anos?"]
- entries:
  - question: "Como resolvo o erro 104?"
    answer: "Saia da conta e entre de novo."
    asked: ["Como corrijo o erro 104 no app?", "Surge o código 104 na tela, qual a solução?", "deu 104 aqui e nao toca nd"]
  - question: "Como resolvo o erro 140?"
    answer: "Desligue a VPN e reinicie o aplicativo."
    asked: ["Como conserto o erro 140?", "O player para com o código 140, o que faço?", "erro 140 dnv, 3a vez hj"]
  unanswerable: ["Não é erro 104, a tela só fica branca", "Como provoco o erro 140 para testar?", "Como resolvo uma cobrança de R$ 104?", "Minha impressora mostra o código 140", "Como resolvo o erro 401?"]
- entries:
  - question: "Como troco o cartão de pagamento?"
    answer: "Em Conta > Pagamento, toque em Trocar cartão."
    asked: ["Como altero o cartão de cobrança?", "Quero que a mensalidade caia em outro Visa", "cartao novo final 9021, onde ponho"]
  - question: "Por que meu cartão foi recusado?"
    answer: "A recusa ocorre por falta de limite, dados errados ou bloqueio do banco."
    asked: ["Por que meu cartão de crédito foi negado?", "Qual o motivo de a cobrança não passar no meu Visa?", "cartao nao passa ai, pq"]
  unanswerable: ["Não troquem meu cartão de pagamento", "Como recebo pagamento pelas minhas músicas?", "Por que meu podcast foi recusado?", "Preciso mudar o cartão cadastrado no Uber", "Posso dividir a mensalidade em dois cartões?"]
- entries:
  - question: "Como vejo a letra da música?"
    answer: "Deslize o player para cima."
    asked: ["Como exibo a letra da música que está tocando?", "Quero ler os versos para cantar junto", "kd a letra, nao acho"]
  - question: "Como vejo os créditos da música?"
    answer: "No menu da faixa, toque em Ficha técnica."
    asked: ["Como consulto os créditos de uma faixa?", "Onde descubro quem compôs e produziu a canção?", "nao quero a letra, quero ver o compositor"]
  unanswerable: ["Não quero aparecer nos créditos da música", "Como escondo a letra da música?", "Como vejo a cifra da música?", "Onde consulto os créditos do meu celular pré-pago?", "Como traduzo a letra para o japonês?"]
- entries:
  - question: "Como importo playlists de outro serviço?"
    answer: "Use Biblioteca > Importar e escolha a origem."
    asked: ["Como trago playlists de outro aplicativo?", "Tenho listas na Deezer e quero todas aqui", "vim do spotify, da p puxar minhas 30 playlist?"]
  - question: "Como exporto playlists para outro serviço?"
    answer: "Use Biblioteca > Exportar e escolha o destino."
    asked: ["Como levo minhas playlists para outro aplicativo?", "Quero as listas que fiz aqui lá na Deezer", "passar playlist do toada pro spotify"]
  unanswerable: ["Não compartilhem minhas playlists com outras empresas", "Como desfaço uma importação de playlists?", "Como exporto meu histórico de pagamentos?", "Quero passar meus contatos para outro celular", "Como junto duas playlists em uma?"]
- entries:
  - question: "Como sigo um artista?"
    answer: "Toque em Seguir na página dele."
    asked: ["Como começo a seguir um cantor?", "Quero pôr a Liniker entre os artistas que acompanho", "onde da follow na banda"]
  - question: "Como bloqueio um artista?"
    answer: "Na página dele, escolha Não tocar."
    asked: ["Como bloqueio um cantor no app?", "Nunca mais quero ouvir essa dupla nas rádios", "banir banda das minhas recomendaçao"]
  unanswerable: ["Não quero bloquear o artista, quero denunciá-lo", "Como desbloqueio um artista?", "Como bloqueio um usuário?", "Quero acompanhar a Anitta no Instagram", "Como sigo 500 artistas de uma só vez?"]
- entries:
  - question: "Quanto custa o vale-presente de 3 meses?"
    answer: "Custa R$ 59."
    asked: ["Qual o preço do cartão-presente de 3 meses?", "Dar um trimestre de Toada a alguém sai por quanto?", "gift 3 meses qnt"]
  - question: "Quanto custa o vale-presente de 12 meses?"
    answer: "Custa R$ 199."
    asked: ["Qual o valor do vale-presente de doze meses?", "Quero presentear meu pai com um ano inteiro, pago quanto?", "gift card anual ta qto"]
  unanswerable: ["E se eu não usar o vale-presente?", "Posso vender de volta meu vale de 12 meses?", "Quanto custa a camiseta do Toada?", "Por quanto sai um gift card trimestral do Xbox?", "Quanto custa o vale-presente de 6 meses?"]
- entries:
  - question: "Como aumento a qualidade do áudio?"
    answer: "Em Ajustes > Áudio, escolha Máxima."
    asked: ["Como melhoro a qualidade do som?", "Quero ouvir com o maior bitrate possível", "som ta comprimido dms, poe no melhor"]
  - question: "Como diminuo a qualidade do áudio?"
    answer: "Em Ajustes > Áudio, escolha Econômica."
    asked: ["Como reduzo a qualidade do som no app?", "Prefiro um bitrate menor para poupar meus dados", "nao preciso de audio top, quero o mais leve"]
  unanswerable: ["Não autorizei baixarem minha qualidade, quero reembolso", "Como melhoro o áudio que eu gravo no podcast?", "Como aumento a qualidade dos videoclipes?", "Quero melhorar o som das chamadas do Zoom", "Como ativo o áudio em 7.1 canais?"]
- entries:
  - question: "Como recupero uma playlist excluída?"
    answer: "Em Conta > Lixeira, toque em Restaurar."
    asked: ["Como restauro uma playlist apagada?", "Deletei minha lista de treino por engano e a quero de volta", "apaguei a playlist sem qrer socorro"]
  - question: "Como renomeio uma playlist?"
    answer: "Toque no título da playlist e digite o novo nome."
    asked: ["Como mudo o nome de uma playlist?", "Queria dar outro título à minha lista", "playlist ta como Festa 2024, qro chamar de Churras"]
  unanswerable: ["Não restaurem a playlist que apaguei", "Como excluo uma playlist?", "Como recupero uma conta excluída?", "Quero mudar o nome de um grupo do WhatsApp", "Como vejo a terceira versão anterior de uma playlist?"]
