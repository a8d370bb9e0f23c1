# Model-written and model-labelled: Gráfica Urucum, a fictional print shop.
- entries:
  - question: "Quanto custam 500 cartões de visita?"
    answer: "Quinhentos cartões custam R$ 69."
    asked: ["Qual o preço de 500 cartões de visita?", "Meio milheiro de cartão de visita sai por quanto?", "500 cartao pro meu salao, qnt fica"]
  - question: "Quanto custam 1.000 cartões de visita?"
    answer: "Mil cartões custam R$ 99."
    asked: ["Qual o valor de mil cartões de visita?", "Quanto cobram pelo milheiro de cartão profissional?", "nao 500, 1000 cartao, preço"]
  unanswerable: ["Não pedi 1.000 cartões, a quantidade veio errada", "Vocês recompram 500 cartões que sobraram?", "Quanto custam 500 envelopes?", "Qual o preço do milheiro de cartões na Printi?", "Quanto custam 5.000 cartões de visita?"]
- entries:
  - question: "Como envio minha arte?"
    answer: "Anexe o PDF em Pedidos > Enviar arquivo."
    asked: ["Como mando o arquivo da minha arte?", "O layout está pronto, onde faço o upload?", "nao acho onde sobe o pdf"]
  - question: "Por que minha arte foi reprovada?"
    answer: "Reprovamos arquivos sem sangria ou com baixa resolução."
    asked: ["Por que recusaram a arte que mandei?", "Qual o motivo de o layout não passar na conferência?", "arquivo volto rejeitado 2x pq"]
  unanswerable: ["Não divulguem minha arte", "Como baixo a arte que enviei?", "Por que meu pagamento foi reprovado?", "O Instagram rejeitou meu anúncio, qual o motivo?", "Como divido um arquivo de 8 GB em partes?"]
- entries:
  - question: "Quanto custa a impressão A4 colorida?"
    answer: "Custa R$ 1,50 por página."
    asked: ["Qual o preço da página A4 em cores?", "Pago quanto por folha colorida tamanho A4?", "a4 color ta qnt"]
  - question: "Quanto custa a impressão A3 colorida?"
    answer: "Custa R$ 4 por página."
    asked: ["Qual o valor da impressão A3 em cores?", "Uma folha colorida no formato A3 sai por quanto?", "a3 colorido p trabalho da facul, qnto"]
  unanswerable: ["Não imprimam colorido", "Quanto custa digitalizar uma folha A4 colorida?", "Quanto custa a plastificação A3?", "Qual o preço de uma impressora A4 na Kalunga?", "Quanto custa a impressão A2 colorida?"]
- entries:
  - question: "Como aprovo a prova digital?"
    answer: "Abra a prova no pedido e clique em Aprovar."
    asked: ["Como confirmo a prova digital do pedido?", "A prévia ficou ótima, como autorizo a impressão?", "ta td certo c a prova, onde dou ok"]
  - question: "Como rejeito a prova digital?"
    answer: "Abra a prova e clique em Pedir correção."
    asked: ["Como recuso a prova digital?", "A prévia veio com erro e não pode ser impressa assim", "prova c telefone errado, onde reprovo"]
  unanswerable: ["E se eu não responder à prova digital?", "Como desfaço a rejeição da prova?", "Como aprovo o orçamento?", "Quero contestar minha prova do Enem", "Quanto custa a quarta prova digital?"]
- entries:
  - question: "Qual é o prazo de produção de um banner?"
    answer: "Fica pronto em dois dias úteis."
    asked: ["Em quanto tempo produzem um banner?", "Pedindo o banner hoje, fica pronto quando?", "banner demora qts dia"]
  - question: "Qual é o preço de um banner?"
    answer: "Custa R$ 55 por metro quadrado."
    asked: ["Quanto custa um banner de lona?", "Vou gastar quanto para fazer um banner para a loja?", "nao é o prazo, qro o valor do banner"]
  unanswerable: ["Não produzam o banner ainda", "Em quanto tempo um banner desbota?", "Qual é o prazo de produção de um troféu?", "Quanto custa um banner no site do UOL?", "Vocês fazem banner de 12 metros sem emenda?"]
- entries:
  - question: "Como aumento a quantidade do pedido?"
    answer: "Em Editar pedido, escolha Acrescentar e pague a diferença."
    asked: ["Como elevo a tiragem do meu pedido?", "Encomendei pouco e preciso de mais unidades", "pedi 200 mas qro 400"]
  - question: "Como diminuo a quantidade do pedido?"
    answer: "Em Editar pedido, escolha Reduzir antes da impressão."
    asked: ["Como reduzo a tiragem do pedido?", "Exagerei na encomenda e quero menos unidades", "nao preciso d 300, so 150"]
  unanswerable: ["Não diminuam a quantidade do meu pedido", "Por que vocês reduziram minha tiragem?", "Como aumento a gramatura do papel?", "Quero mais itens no meu pedido do iFood", "Como divido o pedido em três endereços?"]
- entries:
  - question: "Quanto custa a encadernação em espiral?"
    answer: "Custa R$ 8."
    asked: ["Qual o preço para encadernar com espiral?", "Quanto cobram para pôr mola na apostila?", "espiral é qnt"]
  - question: "Quanto custa a encadernação em capa dura?"
    answer: "Custa R$ 55."
    asked: ["Qual o valor para encadernar em capa dura?", "Meu TCC precisa de capa rígida, sai por quanto?", "nao quero espiral, capa dura fica qnto"]
  unanswerable: ["Não encadernem meu trabalho", "Quanto custa tirar a espiral de uma apostila?", "Quanto custa o corte a laser?", "Qual o preço de um caderno de capa dura na Amazon?", "Quanto custa a encadernação com costura japonesa?"]
- entries:
  - question: "Como converto meu arquivo de RGB para CMYK?"
    answer: "No editor, use Cores > Converter para CMYK."
    asked: ["Como passo a arte de RGB para CMYK?", "Minhas cores estão no modo de tela e preciso do modo de impressão", "ta em rgb, nao sei por em cmyk"]
  - question: "Como converto meu arquivo de Word para PDF?"
    answer: "Use Arquivo > Salvar como > PDF."
    asked: ["Como transformo um documento do Word em PDF?", "Só tenho o docx e vocês pedem PDF, o que faço?", "word p pdf como faz"]
  unanswerable: ["Não convertam minhas cores", "Como converto meu arquivo de PDF para Word?", "Como converto meu texto em curvas?", "Quero ajustar o RGB do meu teclado", "Como converto meu arquivo de RGB para Pantone?"]
- entries:
  - question: "Vocês estampam camisetas?"
    answer: "Sim, a partir de dez camisetas."
    asked: ["Vocês fazem camisetas personalizadas?", "Dá para pôr meu logo nas camisas da equipe?", "faz estampa em camiseta ai?"]
  - question: "Vocês estampam canecas?"
    answer: "Sim, a partir de uma caneca."
    asked: ["Vocês personalizam canecas com foto?", "Queria o rosto da minha avó numa caneca, é possível?", "caneca c nome vcs faz?"]
  unanswerable: ["Não estampem as costas da camiseta", "Vocês removem estampa de camisetas?", "Vocês estampam bonés?", "A Renner personaliza camisetas?", "Tem caneca de 700 ml?"]
- entries:
  - question: "Como cancelo um pedido?"
    answer: "Clique em Cancelar na página do pedido antes da produção."
    asked: ["Como anulo um pedido feito ontem?", "O evento foi suspenso e desisti dos impressos", "cancela o 5521 pfv"]
  - question: "Como repito um pedido?"
    answer: "Em Histórico, clique em Pedir de novo."
    asked: ["Como refaço um pedido antigo igualzinho?", "Acabaram os impressos e quero outra leva idêntica", "msm coisa do mes passado, como peço"]
  unanswerable: ["Não cancelem o pedido, vou pagar hoje", "Por que vocês cancelaram meu pedido?", "Como cancelo a newsletter?", "Quero repetir minha última compra no Mercado Livre", "Como junto três pedidos num só frete?"]
- entries:
  - question: "Que horas o balcão abre na segunda?"
    answer: "Na segunda, abre às 8h."
    asked: ["Qual o horário de abertura do balcão às segundas?", "Segunda cedo, a partir de quando atendem?", "segunda abre q hr"]
  - question: "Que horas o balcão abre no sábado?"
    answer: "No sábado, abre às 9h30."
    asked: ["A que horas o balcão começa a atender no sábado?", "Sábado de manhã já encontro alguém aí a partir de quando?", "nao posso na semana, sabado abre qdo"]
  unanswerable: ["Por que o balcão não abriu na segunda?", "Que horas o balcão fecha no sábado?", "Que horas o motoboy sai na segunda?", "Quando o cartório começa a atender no sábado?", "Que horas o balcão abre no domingo?"]
- entries:
  - question: "Como adiciono verniz ao pedido?"
    answer: "Marque Verniz em Acabamentos."
    asked: ["Como incluo verniz no meu impresso?", "Quero o material envernizado, onde escolho?", "esqueci d por verniz, da p coloca?"]
  - question: "Como retiro o verniz do pedido?"
    answer: "Desmarque Verniz em Acabamentos."
    asked: ["Como removo a opção de verniz do pedido?", "Mudei de ideia, prefiro o material sem envernizar", "marquei verniz sem qrer, tira"]
  unanswerable: ["Não pedi verniz e ele foi cobrado, quero estorno", "Como raspo o verniz de um cartão já pronto?", "Como adiciono um cupom ao pedido?", "Quero tirar o verniz de uma porta", "Quanto custam duas camadas de verniz?"]
- entries:
  - question: "Qual é a sangria de um panfleto?"
    answer: "Deixe 3 mm de cada lado."
    asked: ["Quanto de sangria devo deixar no panfleto?", "Que sobra para corte o flyer precisa ter?", "flyer sangra qts mm"]
  - question: "Qual é a resolução de um panfleto?"
    answer: "Use 300 dpi."
    asked: ["Que resolução devo usar no panfleto?", "Quantos pontos por polegada o flyer precisa ter?", "nao quero flyer borrado, qts dpi"]
  unanswerable: ["Não quero que vocês ajustem a sangria", "Como removo a sangria de um PDF?", "Qual é a sangria de uma capa de livro?", "Que resolução uso num story do Instagram?", "Quanto pesa um lote de 3.000 panfletos?"]
- entries:
  - question: "Quanto custa a criação de um logotipo?"
    answer: "A criação custa R$ 350."
    asked: ["Qual o preço para criar um logo?", "Quanto cobram para desenhar a marca da minha doceria?", "logo do zero é qnt"]
  - question: "Quanto demora a criação de um logotipo?"
    answer: "Entregamos em sete dias úteis."
    asked: ["Qual o prazo para criar um logo?", "Em quantos dias o designer desenha minha marca?", "inauguro em 1 mes, logo sai em qnt tempo"]
  unanswerable: ["Não alterem meu logotipo", "Quanto vocês me pagam para criar logotipos?", "Quanto custa a criação de um site?", "Quanto tempo o INPI leva para registrar uma marca?", "Quanto custa a quinta revisão do logotipo?"]
- entries:
  - question: "Como funciona a conta Revenda?"
    answer: "Ela dá 10% de desconto e embalagem neutra."
    asked: ["Quais as vantagens da conta Revenda?", "O que ganho como revendedor no nível básico?", "revenda comum da direito a oq"]
  - question: "Como funciona a conta Revenda Ouro?"
    answer: "Ela dá 20% de desconto e frete grátis."
    asked: ["Quais os benefícios da conta Revenda Ouro?", "O que recebe o revendedor do nível Ouro?", "revenda ouro tem oq d bom"]
  unanswerable: ["Não me coloquem na conta Revenda", "Como saio da conta Revenda Ouro?", "Como funciona a conta Estudante?", "Quais as vantagens de revender Natura?", "Como funciona a conta Revenda Diamante?"]
- entries:
  - question: "Como peço a nota fiscal?"
    answer: "Baixe em Pedidos > Nota fiscal."
    asked: ["Como obtenho a nota fiscal da compra?", "Meu contador precisa do documento fiscal dos impressos", "nf nao veio, pego onde"]
  - question: "Como corrijo a nota fiscal?"
    answer: "Em Pedidos > Nota fiscal, clique em Solicitar correção."
    asked: ["Como retifico os dados da nota fiscal?", "O documento fiscal saiu com o endereço errado", "nf c nome errado, arruma?"]
  unanswerable: ["Não ponham a nota fiscal dentro da caixa", "Como envio minha nota de fornecedor para vocês?", "Como corrijo o texto do convite?", "Preciso da nota do meu celular da Samsung", "Como parcelo em seis vezes o valor da nota?"]
