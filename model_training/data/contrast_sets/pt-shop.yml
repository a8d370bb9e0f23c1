# Model-written and model-labelled: Loja Maracatu, a fictional online shop.
- entries:
  - question: "Como cancelo um pedido?"
    answer: "Em Minhas compras, toque em Desistir antes do despacho."
    asked: ["Como cancelo uma compra?", "Não quero mais o que acabei de comprar, ainda nem saiu daí", "cancela meu pedido pfv", "Fiz o pedido 88213 há 20 minutos, mas meu marido já tinha comprado a mesma panela. Dá para desistir?"]
  - question: "Como reativo um pedido cancelado?"
    answer: "Abra o pedido em Minhas compras e toque em Restaurar em até 24 horas."
    asked: ["Como recupero um pedido cancelado?", "Desisti da compra e me arrependi, quero que ela siga", "cancelei sem qrer, tem como volta?", "Meu filho apertou cancelar no pedido do tênis Nike hoje cedo e eu não quero perder essa compra."]
  unanswerable: ["Por favor, não cancelem meu pedido", "Como cancelo um pedido do iFood?", "da pra embrulhar o pedido p presente?"]
- entries:
  - question: "Reembolso no cartão não recebido"
    answer: "O estorno aparece em até duas faturas. Depois disso, envie-nos as faturas pelo chat."
    asked: ["Estorno no cartão não recebido", "O valor devolvido ainda não apareceu na fatura", "cade o estorno do cartao", "Devolvi um liquidificador de R$ 189 em 4 de maio, pago no Visa, e o crédito até agora nada."]
  - question: "Reembolso por Pix não recebido"
    answer: "A devolução cai na conta de origem em dois dias úteis. Veja o comprovante no pedido."
    asked: ["Reembolso via Pix não chegou", "Paguei com Pix, devolvi e sigo sem o dinheiro", "n caiu o pix da devolucao", "A atendente Carla prometeu na segunda devolver meus 72 reais por Pix e a conta continua zerada."]
  unanswerable: ["Não quero reembolso, quero que consertem o produto", "Reembolso de boleto não recebido", "Por que descontaram uma taxa do reembolso que recebi?"]
- entries:
  - question: "Quanto custa a entrega expressa?"
    answer: "A tarifa é fixa, de R$ 24,90 por pedido."
    asked: ["Qual o preço da entrega expressa?", "Quanto pago a mais pelo frete rápido?", "frete expresso eh qnt", "Tenho 3 livros no carrinho e não achei o valor do envio expresso para Campinas."]
  - question: "Quanto demora a entrega expressa?"
    answer: "Chega em um dia útil nas capitais e em três no interior."
    asked: ["Quanto tempo leva a entrega expressa?", "Com o frete rápido, recebo em quantos dias?", "expressa chega qnd", "O aniversário da minha mãe é quinta, em Recife. Qual o prazo se eu escolher a expressa?"]
  unanswerable: ["Não escolhi entrega expressa e cobraram mesmo assim", "Quanto custa a entrega internacional?", "qual transportadora faz a expressa"]
- entries:
  - question: "Como adiciono um cartão à minha conta?"
    answer: "Vá a Perfil > Carteira > Novo e digite os dados."
    asked: ["Como cadastro um cartão na minha conta?", "Não quero digitar os números do cartão a cada compra", "salvar cartao novo", "Chegou ontem meu Mastercard novo e queria deixá-lo guardado no site para a Black Friday."]
  - question: "Como removo um cartão da minha conta?"
    answer: "Em Perfil > Carteira, toque na lixeira ao lado dele."
    asked: ["Como excluo um cartão da minha conta?", "Não quero meus dados de cartão guardados aí", "apaga cartao salvo", "Usei o cartão da minha sogra uma vez em 2025 e ele continua aparecendo no pagamento. Como tiro?"]
  unanswerable: ["Não removam meu cartão da conta", "Como adiciono um cartão ao Apple Pay?", "em qts vezes parcela no cartao"]
- entries:
  - question: "Qual é a garantia da fritadeira Crocante 4L?"
    answer: "São 12 meses a partir da entrega."
    asked: ["Qual é o prazo de garantia da fritadeira Crocante 4L?", "Por quanto tempo a Crocante de quatro litros fica coberta?", "garantia airfryer crocante 4l", "Comprei a Crocante 4L há 6 meses para minha tia e não sei até quando vai a garantia."]
  - question: "Qual é a garantia da fritadeira Crocante 6L?"
    answer: "São 24 meses a partir da entrega."
    asked: ["Quanto dura a garantia da fritadeira Crocante 6L?", "A Crocante de seis litros tem cobertura contra defeito até quando?", "crocante 6l qts meses d garantia", "Somos 4 em casa e vou levar a Crocante 6L preta. Qual o período de garantia dela?"]
  unanswerable: ["Não quero a garantia estendida que puseram no meu carrinho", "Qual é a garantia da fritadeira Crocante 12L?", "Qual é a voltagem da fritadeira Crocante 4L?"]
- entries:
  - question: "Como troco uma roupa por outro tamanho?"
    answer: "No pedido, escolha Trocar > Tamanho e poste a peça com a etiqueta gerada."
    asked: ["Como troco uma roupa por outra numeração?", "A calça não serviu, preciso de uma maior", "veio P e preciso d M, troca?", "O vestido azul para o casamento do dia 18 é lindo, mas o 42 ficou largo. Queria o 40."]
  - question: "Como troco uma roupa por outra cor?"
    answer: "No pedido, escolha Trocar > Cor e veja as opções em estoque."
    asked: ["Como troco uma peça por outra cor?", "O tamanho não é o problema, só prefiro a blusa em preto", "trocar camisa verde pela branca", "Dei um moletom G vermelho ao meu irmão no Natal e ele só usa cinza. Dá para substituir?"]
  unanswerable: ["Não quero trocar a roupa, só deixar uma avaliação", "Como troco um colchão por outro tamanho?", "essa blusa desbota na maquina?"]
- entries:
  - question: "Como assino os e-mails de ofertas?"
    answer: "Marque Promoções em Perfil > Comunicações."
    asked: ["Como me inscrevo nos e-mails de ofertas?", "Não quero perder nenhuma promoção, me avisem por e-mail", "qro recebe newsletter", "Minha amiga Ju soube da liquidação de janeiro por e-mail e eu queria entrar nessa lista também."]
  - question: "Como cancelo os e-mails de ofertas?"
    answer: "Clique em Descadastrar no rodapé de qualquer mensagem."
    asked: ["Como desativo os e-mails de ofertas?", "Não me mandem mais propaganda por e-mail", "chega d spam no meu email", "Comprei uma única caneca em 2024 e desde então chegam 5 e-mails promocionais por semana. Quero sair."]
  unanswerable: ["Não me tirem da lista de e-mails de ofertas", "Como cancelo os SMS de ofertas?", "Em que dia da semana saem os e-mails de ofertas?"]
- entries:
  - question: "Como uso um cupom de desconto?"
    answer: "Digite o código no campo Cupom, abaixo do total do carrinho."
    asked: ["Como aplico um cupom de desconto?", "Tenho um código promocional e não vejo onde colocar", "onde poe o cupom", "Ganhei o código BEMVINDO10 num panfleto e vou fazer minha primeira compra, de 150 reais. Em que etapa ele entra?"]
  - question: "Por que meu cupom foi recusado?"
    answer: "Ele pode ter expirado, já ter sido usado ou exigir um valor mínimo."
    asked: ["Por que meu cupom foi rejeitado?", "Digitei o código promocional e aparece inválido", "cupom n pega pq", "Tentei 4 vezes o VERAO20 numa compra de duas toalhas e o site não aceita de jeito nenhum."]
  unanswerable: ["Não quero gastar o cupom agora, como tiro do carrinho?", "Como uso um cupom da Shopee?", "sou influencer, como crio um cupom c meu nome"]
- entries:
  - question: "Posso retirar meu pedido na loja?"
    answer: "Sim, escolha Retirada no carrinho e leve seu documento."
    asked: ["Posso buscar meu pedido na loja?", "Não quero entrega, prefiro ir eu mesmo pegar", "da p eu pega na loja fisica?", "Trabalho a 2 quadras da unidade da Paulista e queria passar lá para apanhar minha compra."]
  - question: "Outra pessoa pode retirar meu pedido na loja?"
    answer: "Sim, cadastre o nome e o CPF dela em Autorizar terceiro."
    asked: ["Um terceiro pode retirar meu pedido na loja?", "Não consigo ir ao balcão, meu irmão pode ir no meu lugar?", "minha mae pode busca p mim?", "Operei o joelho dia 7 e o micro-ondas está esperando na loja. Posso mandar meu vizinho Jorge?"]
  unanswerable: ["Não retirei meu pedido, mas consta como retirado", "Posso retirar meu pedido nos Correios?", "Por quantos dias a loja guarda o pedido?"]
- entries:
  - question: "Como compro um vale-presente?"
    answer: "Na seção Vales, escolha o valor e o e-mail do presenteado."
    asked: ["Como adquiro um vale-presente?", "Quero dar crédito da loja para uma amiga", "vcs vende gift card?", "Tirei o Marcos no amigo secreto e não sei do que ele gosta. Queria dar um vale de 100 reais."]
  - question: "Como resgato um vale-presente?"
    answer: "Informe os 16 dígitos em Perfil > Créditos."
    asked: ["Como utilizo um vale-presente?", "Ganhei um cartão-presente e quero gastar", "ganhei gift card cm usa", "Meus colegas me deram um vale de R$ 250 na despedida e quero usá-lo numa cafeteira."]
  unanswerable: ["Não comprei esse vale-presente que está na minha fatura", "Como resgato um vale-presente da Amazon?", "vale presente vence?"]
- entries:
  - question: "Meu produto chegou quebrado"
    answer: "Envie fotos em Ajuda > Avaria e mandamos outro sem custo."
    asked: ["Meu produto chegou danificado", "Abri a caixa e estava tudo em cacos", "veio trincado aff", "O espelho de 1,60 m entregue ontem pelo motorista não veio inteiro, tem uma rachadura enorme."]
  - question: "Meu produto chegou faltando peças"
    answer: "Marque os itens ausentes em Ajuda > Peças e nós os enviamos à parte."
    asked: ["Meu produto veio faltando partes", "Os parafusos da estante não estavam na caixa", "mesa veio so c 3 pes", "O montador veio sábado e parou no meio, porque o guarda-roupa tem 2 dobradiças a menos que no manual."]
  unanswerable: ["Meu produto não chegou", "Meu produto chegou em dobro", "Depois de dois anos de uso, queria saber como descartar o aparelho velho."]
- entries:
  - question: "Quanto custa o Clube Maracatu?"
    answer: "A assinatura sai por R$ 9,90 mensais."
    asked: ["Qual o valor do Clube Maracatu?", "Quanto pago por mês no clube básico?", "clube comum eh qnt", "Compro aí umas 3 vezes por mês e pensei no Clube Maracatu, o normal, não o Premium. Qual a mensalidade?"]
  - question: "Quanto custa o Clube Maracatu Premium?"
    answer: "A assinatura sai por R$ 29,90 mensais."
    asked: ["Qual o preço do Clube Maracatu Premium?", "De quanto é a mensalidade da versão Premium?", "premium ta qto", "Vi o anúncio do Clube Premium no intervalo do jogo de domingo, mas não falaram o preço."]
  unanswerable: ["Não renovem meu Clube Maracatu", "Quanto custa o Clube Maracatu Empresas?", "quais as vantagens do premium"]
