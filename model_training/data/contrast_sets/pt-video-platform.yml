# Model-written and model-labelled: Pipocaflix, a fictional video platform.
- entries:
  - question: "Como ativo as legendas?"
    answer: "Durante o vídeo, toque no balão e escolha o idioma."
    asked: ["Como ligo as legendas?", "Não escuto bem e preciso ler as falas", "bota legenda como", "Vejo série às 2h com o bebê dormindo e a TV no mudo. Queria o texto dos diálogos na tela."]
  - question: "Como desativo as legendas?"
    answer: "Toque no balão e marque Nenhuma."
    asked: ["Como desligo as legendas?", "Não quero esse texto embaixo do filme", "tira a legenda", "Estudo inglês há 3 anos e quero ver Friends só de ouvido, sem nada escrito."]
  unanswerable: ["Não ativei as legendas, por que ligam sozinhas?", "Como ativo a audiodescrição?", "legenda ta atrasada"]
- entries:
  - question: "Como cancelo minha assinatura?"
    answer: "Vá a Conta > Plano > Encerrar. O acesso segue até o fim do ciclo."
    asked: ["Como encerro minha assinatura?", "Não quero mais ser cliente nem ser cobrado", "qro cancela o pipocaflix", "Assinei só para ver a final de novembro e são 39 reais à toa. Quero sair de vez."]
  - question: "Como reativo minha assinatura?"
    answer: "Entre com o mesmo e-mail e toque em Voltar a assinar."
    asked: ["Como retomo minha assinatura?", "Saí há uns meses e quero voltar", "cancelei mas qro d novo", "Encerrei o plano em março, mas estreou a 3ª temporada de Sertão e não posso perder."]
  unanswerable: ["Não cancelem minha assinatura, pago amanhã", "Como cancelo minha assinatura do Spotify?", "da p pagar a assinatura c boleto"]
- entries:
  - question: "Quantas telas tem o plano Família?"
    answer: "Três aparelhos podem assistir ao mesmo tempo."
    asked: ["Quantas telas simultâneas tem o plano Família?", "No Família, quantas pessoas veem juntas em aparelhos diferentes?", "familia qts telas", "Temos 2 TVs e 2 tablets e não sei quantos rodam de uma vez no plano Família."]
  - question: "Quantas telas tem o plano Família Plus?"
    answer: "Seis aparelhos podem assistir ao mesmo tempo."
    asked: ["Quantas telas permite o plano Família Plus?", "Qual o máximo de acessos simultâneos no Família Plus?", "familia plus da qts tela", "Moro numa república com 5 amigos e queremos o Família Plus. Quantos assistem na mesma hora?"]
  unanswerable: ["Não pedi o plano Família Plus", "Quantas telas tem o plano Estudante?", "Quanto custa o plano Família?"]
- entries:
  - question: "Erro P-101 ao reproduzir"
    answer: "A conexão caiu. Reinicie o roteador e tente de novo."
    asked: ["Código P-101 ao reproduzir", "O filme não começa e mostra P-101", "deu p101 aki", "Na minha LG de 50 polegadas, desde ontem, todo episódio para com P-101."]
  - question: "Erro P-110 ao reproduzir"
    answer: "O aplicativo está desatualizado. Instale a versão mais recente."
    asked: ["Falha P-110 ao reproduzir", "Aperto o play e surge P-110", "oq eh erro p110", "Minha avó tenta ver a novela das 9 no tablet e não consegue por causa de um tal P-110."]
  unanswerable: ["Não aparece erro, só fica sem cor", "Erro P-111 ao reproduzir", "meu playstation da erro ao ler o disco"]
- entries:
  - question: "Como crio um perfil?"
    answer: "Na tela Quem está vendo, toque no sinal de mais."
    asked: ["Como adiciono um perfil?", "Minha namorada quer um espaço só dela na conta", "faze perfil novo", "Meu primo Léo veio morar aqui em janeiro e não quero misturar as séries dele com as minhas. Como abro outro perfil?"]
  - question: "Como excluo um perfil?"
    answer: "Em Gerenciar perfis, toque no lápis e em Apagar."
    asked: ["Como apago um perfil?", "Não quero mais o bonequinho do meu ex na tela de entrada", "deleta perfil como", "Temos 5 perfis e o chamado Visitas ninguém usa desde 2025. Quero sumir com ele."]
  unanswerable: ["Excluí um perfil sem querer, como recupero?", "Como excluo um perfil do Facebook?", "trocar foto do perfil"]
- entries:
  - question: "Como baixo um filme?"
    answer: "Na página do título, toque na seta para baixo."
    asked: ["Como faço download de um filme?", "Quero assistir onde não tem internet", "salva filme offline", "Pego um voo de 11 horas no sábado e queria levar uns desenhos no iPad."]
  - question: "Como apago um filme baixado?"
    answer: "Em Downloads, deslize o título para a esquerda."
    asked: ["Como removo um filme baixado?", "Os vídeos offline lotaram meu celular, quero liberar espaço", "limpar downloads", "Baixei 14 filmes para as férias, já vi todos e não preciso mais deles no Motorola."]
  unanswerable: ["Não apaguem meus filmes baixados", "Como baixo a trilha sonora de um filme?", "por qts dias o download vale"]
- entries:
  - question: "Como assisto pelo Chromecast?"
    answer: "Na mesma rede Wi-Fi, toque no ícone de transmissão."
    asked: ["Como vejo pelo Chromecast?", "Quero jogar o vídeo do celular no Chromecast", "espelha no chromecast", "Ganhei um Chromecast de Natal, já liguei na HDMI 2, mas não sei mandar o filme para ele."]
  - question: "Como assisto pelo Xbox?"
    answer: "Instale nosso aplicativo pela loja do console e entre com o código da tela."
    asked: ["Como assisto no meu Xbox?", "Quero ver as séries no videogame da Microsoft", "roda no xbox? como", "Minha TV de 2012 não é smart, mas meu filho tem um Xbox. Como uso vocês nele?"]
  unanswerable: ["Não quero que meu filho assista pelo Xbox, como bloqueio o console?", "Como assisto pelo Nintendo Switch?", "onde compro um chromecast"]
- entries:
  - question: "Como aumento a qualidade do vídeo?"
    answer: "Em Ajustes > Reprodução, selecione Máxima."
    asked: ["Como melhoro a qualidade do vídeo?", "Quero a imagem mais nítida", "por resolucao mais alta", "Tenho 600 mega de fibra e não quero mais ver em 480p. Onde subo a definição?"]
  - question: "Como reduzo a qualidade do vídeo?"
    answer: "Em Ajustes > Reprodução, selecione Economia de dados."
    asked: ["Como diminuo a qualidade do vídeo?", "Não preciso de HD, quero gastar menos internet", "abaixa resolucao", "Vejo no ônibus e meus 8 GB da Claro acabam no dia 10. Aceito uma imagem mais simples."]
  unanswerable: ["Quem autorizou reduzir a qualidade do meu vídeo? Eu não pedi", "Como aumento a velocidade do vídeo?", "quais filmes tem em 4k"]
- entries:
  - question: "Quanto custa alugar um lançamento?"
    answer: "Cada título sai por R$ 14,90."
    asked: ["Qual o preço para alugar um lançamento?", "Quanto pago pela locação de um filme novo?", "aluguel d filme eh qnt", "Não consegui ir ao cinema ver Maré Alta 2 e queria saber o valor para alugar."]
  - question: "Quanto tempo dura o aluguel de um lançamento?"
    answer: "Você tem 48 horas depois do primeiro play."
    asked: ["Por quanto tempo vale o aluguel de um lançamento?", "Até quando posso ver o filme que loquei?", "filme alugado expira qnd", "Aluguei um filme sexta às 22h, dormi na metade e não sei se no domingo ainda estará lá."]
  unanswerable: ["Não aluguei esse filme e fui cobrado", "Quanto custa comprar um lançamento para sempre?", "posso dar o aluguel d presente?"]
- entries:
  - question: "Vídeo sem som"
    answer: "Troque o áudio de 5.1 para Estéreo no menu do player."
    asked: ["Vídeo sem áudio", "Vejo os atores mas não ouço nada", "filme ta mudo", "Liguei a soundbar JBL ontem, volume em 40, e só no app de vocês fica tudo em silêncio."]
  - question: "Vídeo sem imagem"
    answer: "Desligue a aceleração de hardware e confira o cabo HDMI."
    asked: ["Vídeo tocando sem imagem", "Ouço as falas mas a tela fica preta", "so sai audio, n aparece nada", "No notebook Dell o episódio 4 toca a música de abertura, mas fica tudo escuro."]
  unanswerable: ["O som não some, só está fora de sincronia", "Chamada do WhatsApp sem som", "Vídeo com imagem de cabeça para baixo"]
- entries:
  - question: "Como coloco um PIN no perfil?"
    answer: "Em Perfil > Bloqueio, crie um código de quatro dígitos."
    asked: ["Como defino um PIN no perfil?", "Não quero que as crianças entrem no meu perfil", "tranca perfil c senha", "Divido a conta com 3 colegas e eles vivem usando meu perfil. Quero exigir um código."]
  - question: "Como tiro o PIN do perfil?"
    answer: "Em Perfil > Bloqueio, desmarque a opção e confirme a senha da conta."
    asked: ["Como removo o PIN do perfil?", "Cansei de digitar código para abrir meu perfil", "desativa pin", "Moro sozinha desde abril e não preciso mais daqueles 4 números ao entrar no perfil."]
  unanswerable: ["Não tirem o PIN do meu perfil", "Como tiro o PIN do chip?", "qts vezes posso errar o pin"]
- entries:
  - question: "Como mudo o e-mail da conta?"
    answer: "Edite em Conta > Acesso e confirme pelo link enviado ao novo endereço."
    asked: ["Como altero o e-mail da conta?", "Quero entrar com meu Gmail em vez do Hotmail", "troca email", "Saio da empresa dia 31 e não terei mais o endereço corporativo que cadastrei aí."]
  - question: "Como mudo o cartão da conta?"
    answer: "Informe os novos dados em Conta > Cobrança."
    asked: ["Como troco o cartão da conta?", "Quero que a mensalidade caia em outro cartão de crédito", "atualiza cartao", "Meu Visa final 9031 vence este mês e não quero ficar sem acesso. Onde ponho o novo?"]
  unanswerable: ["Não fui eu que mudei o e-mail da conta", "Como mudo o país da conta?", "pq cobraram 1 real no meu cartao"]
