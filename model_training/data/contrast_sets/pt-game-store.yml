# Model-written and model-labelled: Fase Bônus, a fictional game store.
- entries:
  - question: "Quanto custa o console Vega 5?"
    answer: "O Vega 5 custa R$ 3.499."
    asked: ["Qual é o preço do videogame Vega 5?", "Por quanto sai o Vega 5 padrão?", "vega 5 normal, nao o pro, ta qnt"]
  - question: "Quanto custa o console Vega 5 Pro?"
    answer: "O Vega 5 Pro custa R$ 5.299."
    asked: ["Qual o valor do Vega 5 Pro na loja?", "Quanto preciso juntar para levar a versão Pro do Vega 5?", "vega5 pro preço"]
  unanswerable: ["Não pedi o Vega 5 Pro, veio errado", "Quanto vocês pagam pelo meu Vega 5?", "Quanto custa a capa do Vega 5?", "Por quanto a Kabum vende o Vega 5 Pro?", "Quanto custa o console Vega 5 Slim?"]
- entries:
  - question: "Como vendo um jogo usado para a loja?"
    answer: "Leve a mídia ao balcão para avaliação."
    asked: ["Como vendo meus games usados para vocês?", "Tenho discos que já zerei e queria fazer dinheiro com eles", "vcs compra jogo? tenho 6 parado"]
  - question: "Como compro um jogo usado da loja?"
    answer: "Escolha na seção Seminovos do site."
    asked: ["Como adquiro um jogo seminovo com vocês?", "Onde ficam os títulos de segunda mão à venda?", "nao quero lacrado, quero compra usado"]
  unanswerable: ["Não vendam o jogo que deixei aí", "Como desfaço a venda do meu jogo?", "Como vendo uma cadeira gamer para a loja?", "Quero anunciar meus jogos na OLX", "Tem desconto no atacado para 300 jogos usados?"]
- entries:
  - question: "Como faço a pré-venda de um jogo?"
    answer: "Clique em Reservar na página do lançamento."
    asked: ["Como compro um jogo na pré-venda?", "Quero garantir minha cópia antes do lançamento", "reservar o game q sai em março como"]
  - question: "Como cancelo a pré-venda de um jogo?"
    answer: "Em Pedidos > Reservas, clique em Cancelar."
    asked: ["Como desisto de um jogo em pré-venda?", "Reservei um lançamento mas perdi o interesse", "n acho onde cancela a pre venda"]
  unanswerable: ["Não cancelem minha pré-venda", "Como reativo uma pré-venda cancelada?", "Como cancelo o conserto do console?", "Quero desistir da reserva que fiz na Steam", "Posso pagar só 10% da pré-venda?"]
- entries:
  - question: "Como resgato um código de jogo?"
    answer: "Digite-o em Biblioteca > Resgatar."
    asked: ["Como ativo a chave de um jogo?", "Ganhei uma key, onde digito?", "to c o codigo aki e nao sei onde por"]
  - question: "Por que meu código de jogo é inválido?"
    answer: "Ele pode já ter sido usado ou ser de outra região."
    asked: ["Por que a chave do jogo aparece como inválida?", "Qual o motivo de a key ser rejeitada?", "digitei 3x e o codigo nao pega pq"]
  unanswerable: ["Não resgatem o código por mim", "Como desfaço o resgate de um código?", "Por que meu CEP é inválido?", "O token do meu banco está sendo rejeitado", "Como gero 50 códigos para o meu jogo?"]
- entries:
  - question: "Qual é a garantia dos consoles?"
    answer: "Consoles têm 12 meses de garantia."
    asked: ["Qual é o prazo de garantia de um console?", "Por quanto tempo o videogame fica coberto contra defeito?", "console tem qts meses d garantia"]
  - question: "Qual é a garantia dos controles?"
    answer: "Controles têm 6 meses de garantia."
    asked: ["Quanto dura a garantia de um controle?", "Até quando o joystick fica coberto contra defeito?", "nao do console, do controle, garantia d qnt tempo"]
  unanswerable: ["Não quero usar a garantia, quero pagar o reparo", "Que garantia devo dar ao vender meu console?", "Qual é a garantia dos headsets?", "Por quanto tempo a LG cobre o controle da TV?", "Quanto custa a garantia estendida de 3 anos?"]
- entries:
  - question: "Como adiciono saldo à carteira?"
    answer: "Em Carteira, toque em Recarregar."
    asked: ["Como coloco créditos na carteira da loja?", "Quero deixar um dinheiro na conta para compras futuras", "por 50 conto na carteira"]
  - question: "Como saco o saldo da carteira?"
    answer: "Em Carteira, toque em Sacar e informe sua chave Pix."
    asked: ["Como retiro o saldo da carteira?", "Quero meus créditos da loja de volta no banco", "nao vou compra nd, manda meu saldo pro pix"]
  unanswerable: ["Não usem o saldo da minha carteira", "Como passo saldo para a carteira de um amigo?", "Como adiciono um jogo aos favoritos?", "Quero sacar meu FGTS", "Posso manter saldo em dólar na carteira?"]
- entries:
  - question: "Quanto custa o conserto do controle?"
    answer: "O reparo custa R$ 90."
    asked: ["Qual o preço do reparo de um controle?", "Meu joystick está com drift, quanto cobram para arrumar?", "arruma controle é qnt"]
  - question: "Quanto tempo leva o conserto do controle?"
    answer: "Fica pronto em cinco dias úteis."
    asked: ["Quanto demora o reparo de um controle?", "Deixando o joystick hoje, busco quando?", "controle fica qts dia na assistencia"]
  unanswerable: ["Não consertem meu controle sem me ligar", "Quanto vocês pagam por controle quebrado?", "Quanto custa o conserto do volante?", "Em quantos dias o chaveiro arruma controle de portão?", "Há desconto para consertar quatro controles?"]
- entries:
  - question: "Como ativo o controle parental?"
    answer: "Crie um PIN em Conta > Família."
    asked: ["Como habilito o controle dos pais?", "Não quero que meu filho veja jogos de adulto", "travar jogo +18 pro menino de 9 anos"]
  - question: "Como desativo o controle parental?"
    answer: "Em Conta > Família, digite o PIN e desligue."
    asked: ["Como removo o controle parental da conta?", "Minha filha fez 18 e pode ficar sem restrição de idade", "tira o bloqueio infantil pfv"]
  unanswerable: ["Não deixem meu filho desativar o controle parental, me avisem se tentar", "Como meu filho vê o que eu jogo?", "Como desativo a verificação em duas etapas?", "Quero restringir a Netflix das crianças", "O controle parental aceita PIN de oito dígitos?"]
- entries:
  - question: "Como peço reembolso de um jogo digital?"
    answer: "Solicite em Biblioteca > Reembolso em até 14 dias."
    asked: ["Como solicito o estorno de um jogo digital?", "Baixei um game, detestei e quero o dinheiro de volta", "refund d jogo baixado como"]
  - question: "Como peço reembolso de um jogo físico?"
    answer: "Gere a etiqueta em Pedidos e poste a mídia."
    asked: ["Como solicito o estorno de um jogo em mídia física?", "Quero mandar o disco de volta e reaver o que paguei", "nao é digital, é d caixinha, qro reembolso"]
  unanswerable: ["Não quero reembolso, quero que o jogo funcione", "Como devolvo um reembolso recebido em dobro?", "Como peço reembolso de um boneco colecionável?", "Quero o dinheiro de um app da Play Store", "Posso reembolsar só um jogo do pacote de cinco?"]
- entries:
  - question: "Quando sai Lenda do Sertão 2?"
    answer: "O lançamento é em 18 de março."
    asked: ["Qual é a data de lançamento de Lenda do Sertão 2?", "Que dia chega o segundo Lenda do Sertão?", "lenda do sertao 2 vem qdo"]
  - question: "Quando sai Lenda do Sertão Remaster?"
    answer: "O lançamento é em 7 de agosto."
    asked: ["Quando lançam Lenda do Sertão Remaster?", "A versão remasterizada de Lenda do Sertão chega que dia?", "data do remaster do lenda pfv"]
  unanswerable: ["Não me avisem sobre Lenda do Sertão 2", "Quando Lenda do Sertão 2 deixa de ser vendido?", "Quando sai o livro de arte de Lenda do Sertão?", "Que dia estreia o filme Lenda do Sertão no cinema?", "Quando sai Lenda do Sertão 3?"]
- entries:
  - question: "Como me inscrevo no campeonato?"
    answer: "Preencha a ficha em Eventos > Campeonato."
    asked: ["Como faço a inscrição no torneio da loja?", "Quero competir no próximo evento de vocês", "bota eu no camp, nick Zeca77"]
  - question: "Qual é o prêmio do campeonato?"
    answer: "O campeão leva R$ 2.000."
    asked: ["Qual é a premiação do torneio?", "O que leva quem ficar em primeiro?", "ganha oq se vence o camp"]
  unanswerable: ["E se eu não aparecer no campeonato?", "Como retiro minha inscrição do campeonato?", "Como me inscrevo no curso de programação?", "Quanto ganha o campeão do Brasileirão?", "Qual é o prêmio do terceiro lugar?"]
- entries:
  - question: "Quanto custa o cartão de memória de 128 GB?"
    answer: "Custa R$ 129."
    asked: ["Qual o preço do cartão de memória de 128 GB?", "Por quanto sai o microSD de 128 gigas?", "sd 128 qnt ta"]
  - question: "Quanto custa o cartão de memória de 512 GB?"
    answer: "Custa R$ 379."
    asked: ["Qual o valor do cartão de memória de 512 GB?", "Pago quanto num microSD de meio tera?", "128 nao da, o sd de 512 é qnto"]
  unanswerable: ["Meu cartão de 128 GB não é reconhecido", "Vocês compram cartão de memória de 512 GB?", "Quanto custa o SSD de 512 GB?", "Qual o preço de um iPhone de 128 GB?", "Quanto custa o cartão de memória de 256 GB?"]
- entries:
  - question: "Como envio um jogo de presente?"
    answer: "Marque É presente no carrinho e informe o e-mail."
    asked: ["Como dou um jogo de presente a um amigo?", "Quero comprar um game que vá para a conta do meu sobrinho", "nao é pra mim, qro presentea a Lu"]
  - question: "Como aceito um jogo de presente?"
    answer: "Em Notificações, toque em Aceitar presente."
    asked: ["Como recebo um jogo que ganhei de presente?", "Meu tio me mandou um game, como ponho na biblioteca?", "me deram um jogo, onde aceita"]
  unanswerable: ["Não quero aceitar o presente, como recuso?", "Como pego de volta um jogo presenteado?", "Como aceito um pedido de amizade?", "Quero mandar flores de presente", "Como agendo o presente para chegar dia 25?"]
- entries:
  - question: "Como mudo meu apelido?"
    answer: "Edite o campo Apelido em Perfil."
    asked: ["Como altero meu nickname na loja?", "Cansei do nome que aparece para os outros jogadores", "troca meu nick xXdudaXx pfv"]
  - question: "Como mudo meu avatar?"
    answer: "Toque na imagem em Perfil e escolha outra."
    asked: ["Como troco o avatar do perfil?", "Quero outra imagem na minha conta", "nao acho onde muda a fotinha"]
  unanswerable: ["Não mudei meu apelido, quem mudou?", "Como escondo meu avatar de todos?", "Como mudo minha região?", "Quero trocar meu nick no Discord", "Posso ter dois apelidos ao mesmo tempo?"]
- entries:
  - question: "Como ligo a renovação automática do Passe?"
    answer: "Em Passe, marque Renovar automaticamente."
    asked: ["Como ativo a renovação automática do Passe?", "Quero que o Passe continue todo mês sem eu fazer nada", "deixa o passe renovando sozinho"]
  - question: "Como desligo a renovação automática do Passe?"
    answer: "Em Passe, desmarque Renovar automaticamente."
    asked: ["Como desativo a renovação automática do Passe?", "Não quero ser cobrado de novo quando o Passe acabar", "faz o passe para d renova"]
  unanswerable: ["Não autorizei a renovação, devolvam o dinheiro", "Como antecipo a renovação do Passe?", "Como desligo a atualização automática dos jogos?", "Quero parar a renovação do Amazon Prime", "O Passe pode renovar a cada seis meses?"]
- entries:
  - question: "Qual é o frete para Manaus?"
    answer: "O frete para Manaus é R$ 48."
    asked: ["Quanto custa a entrega em Manaus?", "Moro na capital do Amazonas, pago quanto de envio?", "frete manaus qnt"]
  - question: "Qual é o prazo de entrega para Manaus?"
    answer: "Chega em 12 dias úteis."
    asked: ["Quanto demora a entrega em Manaus?", "Em quantos dias a compra chega à capital amazonense?", "sou d manaus, demora mto?"]
  unanswerable: ["Não entreguem em Manaus, eu me mudei", "Quanto pago para mandar um console de Manaus até vocês?", "Qual é o prazo do estorno no cartão?", "Quanto custa a passagem para Manaus?", "Qual é o frete para Macapá?"]
