# Model-written and model-labelled: Móveis Peroba, a fictional furniture store.
- entries:
  - question: "Como agendo a montagem?"
    answer: "Escolha a data em Pedidos > Montagem."
    asked: ["Como marco a montagem do guarda-roupa?", "As caixas chegaram e preciso de alguém para montar", "nao acho onde chama o montador"]
  - question: "Como cancelo a montagem?"
    answer: "Em Pedidos > Montagem, toque em Desmarcar."
    asked: ["Como desmarco a montagem de amanhã?", "Meu pai já montou tudo, o técnico não precisa vir", "dispensa o montador d sexta"]
  unanswerable: ["Não cancelem a montagem", "Como agendo a desmontagem?", "Como cancelo a visita do decorador?", "Quero marcar a instalação da internet", "Podem mandar dois montadores em vez de um?"]
- entries:
  - question: "Quanto custa o sofá Ipê de 2 lugares?"
    answer: "Custa R$ 1.890."
    asked: ["Qual o preço do sofá Ipê de dois lugares?", "Por quanto sai o estofado Ipê para duas pessoas?", "ipe 2 lug qnt"]
  - question: "Quanto custa o sofá Ipê de 3 lugares?"
    answer: "Custa R$ 2.490."
    asked: ["Qual o valor do sofá Ipê de três lugares?", "Pago quanto no Ipê em que sentam três?", "o d 2 nao serve, o ipe d 3 ta qnto"]
  unanswerable: ["Não pedi o Ipê de 3 lugares, veio trocado", "Quanto vocês pagam pelo meu sofá Ipê usado?", "Quanto custa a capa do sofá Ipê?", "Qual o preço de um sofá de 2 lugares na Tok&Stok?", "Quanto custa o sofá Ipê de 5 lugares?"]
- entries:
  - question: "Quais são as medidas da mesa Lume?"
    answer: "Ela mede 120 × 80 cm."
    asked: ["Quais as dimensões da mesa Lume?", "Quanto espaço a Lume tradicional ocupa na sala?", "lume normal mede qnt"]
  - question: "Quais são as medidas da mesa Lume Max?"
    answer: "Ela mede 200 × 100 cm."
    asked: ["Qual o tamanho da mesa Lume Max?", "Que comprimento e largura tem a Lume Max?", "nao achei a medida da lume max"]
  unanswerable: ["A mesa Lume não passou na porta, e agora?", "Vocês encurtam uma mesa Lume?", "Quais são as medidas da cadeira Lume?", "Que tamanho tem uma mesa oficial de sinuca?", "Quais são as medidas da mesa Lume Mini?"]
- entries:
  - question: "Como adio a entrega?"
    answer: "Em Pedidos > Entrega, escolha uma data posterior."
    asked: ["Como postergo a entrega dos móveis?", "A obra atrasou e só posso receber mês que vem", "nao traz dia 5, traz dia 20"]
  - question: "Como antecipo a entrega?"
    answer: "Em Pedidos > Entrega, toque em Pedir encaixe."
    asked: ["Como adianto a entrega da minha cama?", "Preciso dos móveis antes do dia combinado", "ta p dia 28, da p vim antes?"]
  unanswerable: ["Não autorizei adiar a entrega, quero indenização", "Como cancelo de vez a entrega?", "Como antecipo as parcelas do carnê?", "Quero adiar a entrega do meu TCC", "Podem entregar à meia-noite?"]
- entries:
  - question: "Como limpo um sofá de couro?"
    answer: "Use pano úmido com sabão neutro."
    asked: ["Como higienizo meu sofá de couro?", "O que passo no estofado de couro para tirar a sujeira?", "caiu cafe no sofa d couro, limpo c oq"]
  - question: "Como limpo um sofá de linho?"
    answer: "Aspire e aplique espuma seca."
    asked: ["Como faço a limpeza de um sofá de linho?", "Meu estofado de linho encardiu, o que uso?", "nao é couro é linho, como lava"]
  unanswerable: ["E se eu nunca limpar o sofá de couro?", "Como deixo o couro com aspecto envelhecido?", "Como limpo um tampo de mármore?", "Quero lavar minha camisa de linho", "Como limpo um sofá de veludo?"]
- entries:
  - question: "Qual é a garantia do colchão?"
    answer: "Colchões têm cinco anos de garantia."
    asked: ["Quanto dura a garantia do colchão?", "Por quantos anos o colchão fica coberto contra defeitos?", "colchao tem qnt tempo d garantia"]
  - question: "Como aciono a garantia do colchão?"
    answer: "Envie fotos e nota em Assistência."
    asked: ["Como uso a garantia do meu colchão?", "Meu colchão afundou e quero abrir um chamado", "mola solto c 4 meses, aciono onde"]
  unanswerable: ["Não quero garantia estendida, tirem do pedido", "Como desisto do chamado de garantia?", "Qual é a garantia da cômoda?", "Preciso acionar a garantia do meu iPhone", "Posso comprar mais dez anos de garantia?"]
- entries:
  - question: "Como devolvo um móvel?"
    answer: "Peça a coleta em Pedidos > Devolver."
    asked: ["Como faço a devolução de um móvel?", "Me arrependi da estante e quero que levem de volta", "nao qro troca, qro devolve o rack"]
  - question: "Como troco a cor de um móvel comprado?"
    answer: "Em Pedidos > Trocar, escolha a nova cor."
    asked: ["Como mudo a cor do móvel que comprei?", "Pedi a cômoda branca, mas prefiro a preta", "rack cinza nao combino, manda o marrom"]
  unanswerable: ["Não venham buscar o móvel, vou ficar com ele", "Como recompro o móvel que devolvi?", "Como devolvo um vale-presente?", "Quero devolver uma geladeira às Casas Bahia", "Como troco a cama por uma de outro tamanho?"]
- entries:
  - question: "Quanto peso a estante Tora aguenta?"
    answer: "Cada prateleira suporta 25 kg."
    asked: ["Qual a carga máxima da estante Tora?", "Quantos quilos de livros posso pôr na Tora?", "tora guenta qts kg"]
  - question: "Quanto pesa a estante Tora?"
    answer: "Ela pesa 38 kg."
    asked: ["Qual é o peso da estante Tora vazia?", "Vou carregar a Tora na escada, ela tem quantos quilos?", "a tora é mto pesada?"]
  unanswerable: ["Minha estante Tora não aguentou e quebrou, quem paga?", "Como deixo a estante Tora mais leve?", "Quanto peso o beliche aguenta?", "Quantos quilos tem a estante Billy da Ikea?", "Quanto pesa a estante Tora Slim?"]
- entries:
  - question: "Como peço um projeto de cozinha planejada?"
    answer: "Envie a planta em Planejados > Cozinha."
    asked: ["Como solicito o projeto de uma cozinha sob medida?", "Quero que desenhem os armários da minha cozinha", "qro planeja a cozinha, começo onde"]
  - question: "Quanto custa um projeto de cozinha planejada?"
    answer: "O projeto custa R$ 300."
    asked: ["Qual o preço do projeto de cozinha sob medida?", "Cobram quanto só para desenhar minha cozinha?", "projeto da cozinha é pago? qnt"]
  unanswerable: ["Não comecem o projeto da minha cozinha ainda", "Como desisto do projeto de cozinha?", "Quanto custa um projeto de closet?", "Preciso de um projeto elétrico para a casa", "Quanto custa a terceira revisão do projeto?"]
- entries:
  - question: "Em quantas vezes parcelo no cartão?"
    answer: "No cartão, em até 12 vezes."
    asked: ["Em até quantas parcelas divido no cartão de crédito?", "Com meu Mastercard, qual o máximo de prestações?", "cartao faz em qts x"]
  - question: "Em quantas vezes parcelo no carnê?"
    answer: "No carnê, em até 24 vezes."
    asked: ["Qual o número máximo de parcelas no carnê?", "O crediário da loja vai até quantas prestações?", "nao tenho cartao, no carne faz em qts"]
  unanswerable: ["E se eu não pagar uma parcela?", "Como quito o carnê de uma vez?", "Em quantas vezes parcelo no Pix?", "Em quantas prestações a Caixa financia um imóvel?", "De quanto são os juros em 18 vezes?"]
- entries:
  - question: "Como incluo a impermeabilização no pedido?"
    answer: "Marque Impermeabilizar em Serviços."
    asked: ["Como acrescento a impermeabilização à compra?", "Quero que o sofá já venha protegido contra líquidos", "tenho 2 gato, poe impermeabilizaçao"]
  - question: "Como retiro a impermeabilização do pedido?"
    answer: "Desmarque Impermeabilizar em Serviços."
    asked: ["Como excluo a impermeabilização da compra?", "Desisti daquele tratamento contra líquidos", "nao qro mais impermeabiliza, tira"]
  unanswerable: ["A impermeabilização não funcionou, o sofá manchou", "Como removo o impermeabilizante já aplicado no tecido?", "Como incluo almofadas no pedido?", "Quero impermeabilizar a laje de casa", "A impermeabilização dura cinco anos?"]
- entries:
  - question: "Quanto custa subir um móvel pela escada?"
    answer: "Cobramos R$ 20 por andar."
    asked: ["Qual é a taxa para levar o móvel escada acima?", "Meu prédio não tem elevador, cobram quanto para carregar até em cima?", "4o andar d escada, paga qnt"]
  - question: "Quanto custa içar um móvel pela janela?"
    answer: "O içamento custa R$ 450."
    asked: ["Qual o preço do içamento de um móvel?", "Quanto cobram para puxar o sofá por fora, com cordas?", "nao passa na porta, iça é qnt"]
  unanswerable: ["Não subam o móvel, deixem na garagem", "Quanto custa descer meu móvel velho pela escada?", "Quanto custa fixar um móvel na parede?", "Qual o preço de uma escada de alumínio?", "Vocês conseguem içar até o 30º andar?"]
- entries:
  - question: "Onde baixo o manual do berço Nuvem?"
    answer: "Na página do berço Nuvem, em Documentos."
    asked: ["Onde encontro o manual do berço Nuvem?", "Perdi as instruções para montar o berço Nuvem", "pdf do berço nuvem kd"]
  - question: "Onde baixo o manual da cômoda Nuvem?"
    answer: "Na página da cômoda Nuvem, em Documentos."
    asked: ["Onde acho o manual da cômoda Nuvem?", "Preciso do passo a passo para montar o gaveteiro Nuvem", "comoda nuvem veio sem manual"]
  unanswerable: ["Não mandem manual impresso", "Como envio uma correção para o manual?", "Onde baixo o manual da poltrona Nuvem?", "Preciso das instruções do carrinho Galzerano", "Onde baixo o manual do berço Estrela?"]
- entries:
  - question: "O que faço se faltar um parafuso?"
    answer: "Peça um kit grátis em Assistência > Ferragens."
    asked: ["Como procedo se o móvel veio sem parafusos?", "O saquinho de ferragens está incompleto", "manual diz 12 parafuso, veio 9"]
  - question: "O que faço se o espelho vier quebrado?"
    answer: "Mande uma foto em Assistência > Vidros para reposição."
    asked: ["Como procedo se o espelho chegou trincado?", "Abri a caixa e a porta espelhada estava em cacos", "espelho veio rachado e agr"]
  unanswerable: ["Não faltou parafuso, cancelem o chamado", "O que faço se sobrar um parafuso?", "O que faço se o tecido vier rasgado?", "O retrovisor do meu carro quebrou", "Vendem espelho de dois metros?"]
- entries:
  - question: "Como crio uma lista de casamento?"
    answer: "Em Listas, toque em Criar e escolha os itens."
    asked: ["Como monto minha lista de casamento na loja?", "Vou casar e quero indicar os presentes que desejo", "caso em junho, qro faze lista"]
  - question: "Como compro de uma lista de casamento?"
    answer: "Em Listas, busque o nome dos noivos."
    asked: ["Como compro um presente da lista dos noivos?", "Sou convidado e quero dar algo que o casal escolheu", "nao acho a lista da Ana e do Beto p compra"]
  unanswerable: ["Não divulguem minha lista de casamento", "Como excluo uma lista de casamento?", "Como crio uma conta de arquiteto?", "Quero dar entrada no casamento no cartório", "Como junto duas listas de casamento?"]
- entries:
  - question: "Quanto custa o colchão Sereno queen?"
    answer: "O queen custa R$ 2.100."
    asked: ["Qual o preço do colchão Sereno tamanho queen?", "O Sereno na medida queen sai por quanto?", "sereno queen qnt ta"]
  - question: "Quanto custa o colchão Sereno king?"
    answer: "O king custa R$ 2.800."
    asked: ["Qual o valor do colchão Sereno king size?", "Para ter o Sereno na medida king, gasto quanto?", "queen nao, o sereno king, preço"]
  unanswerable: ["Não gostei do Sereno king, achei duro", "Quanto abatem se eu entregar meu colchão antigo?", "Quanto custa a cabeceira Sereno queen?", "Qual o preço de um king na Ortobom?", "Quanto custa o colchão Sereno de solteiro?"]
