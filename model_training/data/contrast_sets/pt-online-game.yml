# Model-written and model-labelled: Reinos de Anhangá, a fictional online game.
- entries:
  - question: "Como entro num clã?"
    answer: "Candidate-se em Social > Clãs."
    asked: ["Como ingresso num clã?", "Não quero jogar solo, quero uma guilda", "entra em cla como", "Cheguei ao nível 20 e quero me juntar aos Lobos do Sul."]
  - question: "Como saio de um clã?"
    answer: "Clique em Abandonar na página dele."
    asked: ["Como deixo um clã?", "Não quero mais ficar na minha guilda", "kitar do cla", "O líder sumiu há 3 meses e quero cair fora da guilda."]
  unanswerable: ["Não saí do clã, quem me expulsou?", "Como entro num torneio?", "cla cabe qts"]
- entries:
  - question: "Como bloqueio um jogador?"
    answer: "Clique no nome e em Ignorar."
    asked: ["Como dou bloqueio num jogador?", "Não quero mais mensagens de um sujeito", "da block no cara", "O Dark77 me amola desde ontem e quero cortar o contato."]
  - question: "Como desbloqueio um jogador?"
    answer: "Remova-o de Social > Ignorados."
    asked: ["Como tiro o bloqueio de um jogador?", "Quero voltar a falar com quem ignorei", "desfaz block", "Bloqueei meu primo após 2 derrotas e agora ele não consegue me chamar."]
  unanswerable: ["Não bloqueei ninguém e meu chat sumiu", "Como desbloqueio um personagem?", "qts posso bloquear"]
- entries:
  - question: "Como envio um presente?"
    answer: "Na loja, clique no laço e escolha o amigo."
    asked: ["Como mando um presente?", "Quero dar uma skin a um amigo", "giftar skin", "A Mari faz 18 anos sábado e não sei como presenteá-la no jogo."]
  - question: "Como recebo um presente?"
    answer: "Abra o Correio e clique em Coletar."
    asked: ["Como resgato um presente?", "Me deram uma skin e não sei onde pegar", "ganhei gift cade", "Meu irmão me mandou uma montaria às 15h. Como aceito?"]
  unanswerable: ["Não quero receber presentes de estranhos", "Como envio um print?", "presente tem taxa?"]
- entries:
  - question: "Erro 3001 ao entrar"
    answer: "O servidor está cheio. Aguarde na fila."
    asked: ["Código 3001 ao entrar", "O login falha mostrando 3001", "deu 3001", "Desde as 19h não logo, já tentei 5 vezes e vem 3001."]
  - question: "Erro 3010 ao entrar"
    answer: "Há arquivos corrompidos. Use Reparar."
    asked: ["Erro 3010 ao logar", "O que é o 3010 da tela inicial?", "3010 aki socorro", "Faltou luz no patch de 12 GB e agora só aparece 3010."]
  unanswerable: ["Não dá erro ao entrar, mas fico sem som", "Erro 3100 ao entrar", "meu excel deu erro 3001"]
- entries:
  - question: "O que vem na edição Herói?"
    answer: "O jogo base e uma montaria."
    asked: ["O que inclui a edição Herói?", "Que conteúdo levo na versão Herói comum?", "ed heroi vem oq", "A edição Herói está por 79 reais, mas não vi o conteúdo."]
  - question: "O que vem na edição Herói Deluxe?"
    answer: "O jogo, duas expansões e a trilha sonora."
    asked: ["O que traz a edição Herói Deluxe?", "Quais os itens da versão Deluxe?", "deluxe tem oq", "Meu filho de 15 anos pediu a Herói Deluxe. O que há nela?"]
  unanswerable: ["Não comprei a Herói Deluxe", "O que vem na edição Lenda?", "deluxe entra em promo qnd"]
- entries:
  - question: "Por que fui banido?"
    answer: "O motivo aparece em Conta > Sanções."
    asked: ["Por que fui suspenso?", "Não sei a razão da minha punição", "ban pq??", "Jogo há 4 anos e hoje acordei banido. Qual o motivo?"]
  - question: "Quanto dura o banimento?"
    answer: "Sete dias na primeira vez e 30 na segunda."
    asked: ["Qual a duração do banimento?", "Quando acaba minha suspensão?", "ban d qts dias", "Levei meu primeiro ban dia 5 e não sei quando volto."]
  unanswerable: ["Não banam meu amigo, denunciei sem querer", "Por que fui banido do Discord?", "banido perde as skins?"]
- entries:
  - question: "Como vinculo minha conta à Steam?"
    answer: "Em Conexões, clique em Steam e autorize."
    asked: ["Como conecto minha conta à Steam?", "Quero usar o login da Steam no meu perfil", "linka steam", "Tenho conta desde 2024 e ela ainda não está ligada à Steam."]
  - question: "Como desvinculo minha conta da Steam?"
    answer: "Em Conexões, clique em Remover."
    asked: ["Como desconecto minha conta da Steam?", "Não quero mais a Steam associada", "deslinka steam", "Liguei por engano a Steam do meu irmão Gui e preciso separar."]
  unanswerable: ["Não desvinculem minha Steam", "Como vinculo minha conta à Twitch?", "linkar steam da premio?"]
- entries:
  - question: "Como mudo o nome do personagem?"
    answer: "Use um Pergaminho de Batismo."
    asked: ["Como altero o nome do personagem?", "Não gosto mais do meu nick", "troca nick", "Criei o Matador123 aos 12 anos e hoje tenho vergonha desse nome."]
  - question: "Como mudo a classe do personagem?"
    answer: "Fale com o Pajé na capital."
    asked: ["Como troco a classe do personagem?", "Cansei de ser mago, quero virar arqueiro", "muda d classe", "Meu grupo de 5 não tem curandeiro e quero converter meu guerreiro."]
  unanswerable: ["Não mudei o nome do personagem, quem foi?", "Como mudo o cabelo do personagem?", "qual classe eh mais forte"]
- entries:
  - question: "Como excluo um personagem?"
    answer: "Na seleção, clique em Apagar e digite o nome."
    asked: ["Como apago um personagem?", "Não quero mais um dos meus bonecos", "deleta char", "Meus 6 espaços estão cheios e quero me livrar do bardo."]
  - question: "Como recupero um personagem excluído?"
    answer: "Clique em Restaurar em até 30 dias."
    asked: ["Como restauro um personagem apagado?", "Deletei meu boneco e quero de volta", "apaguei char sem qrer", "Meu sobrinho excluiu minha druida nível 80 e não posso perdê-la."]
  unanswerable: ["Não excluam meu personagem por inatividade", "Como recupero um item vendido?", "posso vende meu char?"]
- entries:
  - question: "Como ligo o chat de voz?"
    answer: "Marque Voz em Opções > Áudio."
    asked: ["Como ativo o chat de voz?", "Não quero digitar, quero falar com o time", "habilita voip", "Comprei um headset HyperX ontem e quero conversar nas partidas."]
  - question: "Como desligo o chat de voz?"
    answer: "Desmarque Voz em Opções > Áudio."
    asked: ["Como desativo o chat de voz?", "Não quero ouvir ninguém falando", "tira o voip", "Jogo à 1h para relaxar e dispenso a gritaria dos outros no fone."]
  unanswerable: ["Não autorizo gravarem meu chat de voz", "Como desligo a música?", "voip gasta mta net?"]
- entries:
  - question: "Quais os requisitos no PC?"
    answer: "8 GB de RAM e placa de vídeo de 4 GB."
    asked: ["Quais os requisitos no computador?", "Que máquina Windows roda o jogo?", "config minima pc", "Meu desktop é de 2018 e não sei o que o jogo exige."]
  - question: "Quais os requisitos no Android?"
    answer: "Android 12 e 4 GB de RAM."
    asked: ["Quais as exigências no Android?", "Que celular Android aguenta o jogo?", "config minima android", "Não tenho PC, só um Galaxy A15. O que o aparelho precisa ter?"]
  unanswerable: ["Não instalem o antitrapaça no meu PC", "Quais os requisitos no iPhone?", "android joga junto c pc?"]
- entries:
  - question: "Como limito os gastos do meu filho?"
    answer: "Defina o teto em Controle parental > Compras."
    asked: ["Como restrinjo os gastos do meu filho?", "Não quero que minha filha compre tanto no jogo", "teto d compra pro meu filho", "O Enzo torrou 400 reais em gemas e quero fixar 30 por mês."]
  - question: "Como limito o tempo de jogo do meu filho?"
    answer: "Defina as horas em Controle parental > Horários."
    asked: ["Como restrinjo as horas de jogo do meu filho?", "Não quero minha filha jogando o dia todo", "limite d hora pro meu filho", "O Caio, de 11 anos, vira a noite aí e quero liberar só 2 horas."]
  unanswerable: ["Não pedi limite nenhum, sou adulto e me puseram como criança", "Como limito o tempo de YouTube do meu filho?", "qual a classificacao etaria do jogo"]
