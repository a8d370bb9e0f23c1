# Model-written and model-labelled: Rango Já, a fictional food delivery app.
- entries:
  - question: "Como adiciono um item ao pedido?"
    answer: "Toque em Complementar antes de o preparo começar."
    asked: ["Como incluo um item no pedido?", "Fechei a compra e não pus a bebida", "bota + uma coca", "Pedi 2 pizzas há 3 minutos e quero também um pudim."]
  - question: "Como removo um item do pedido?"
    answer: "Deslize o item antes de o preparo começar."
    asked: ["Como tiro um item do pedido?", "Não quero mais a sobremesa, só o resto", "tira a batata do pedido", "Acabei de pedir 3 lanches, mas a Ana foi embora e bastam 2."]
  unanswerable: ["Não removam nenhum item do meu pedido", "Como adiciono um restaurante aos favoritos?", "qts calorias tem esse item"]
- entries:
  - question: "Meu pedido chegou frio"
    answer: "Relate em Ajuda > Qualidade para receber crédito."
    asked: ["Minha comida chegou fria", "A sopa não estava nem morna", "lanche veio gelado", "Paguei 86 reais numa parmegiana e tive de requentar tudo."]
  - question: "Meu pedido chegou trocado"
    answer: "Envie uma foto e mandamos o prato certo."
    asked: ["Meu pedido veio errado", "Isto não é o que eu pedi", "pedi frango veio peixe", "Abri a sacola às 20h e, em vez do meu sushi, tinha um X-tudo."]
  unanswerable: ["Meu pedido não chegou", "Meu pedido chegou salgado demais", "a embalagem eh reciclavel?"]
- entries:
  - question: "Como dou gorjeta?"
    answer: "Escolha o valor na tela de avaliação."
    asked: ["Como deixo gorjeta?", "Quero dar um extra ao motoboy", "caixinha pro entregador", "O Wesley veio na chuva e eu não tinha trocado. Como dou 10 reais pelo app?"]
  - question: "Como estorno uma gorjeta?"
    answer: "Peça em Ajuda em até duas horas."
    asked: ["Como cancelo uma gorjeta?", "Quero de volta o extra que dei ao motoboy", "dei gorjeta sem qrer", "Não era para dar 50 de caixinha, meu dedo escorregou. Desfaçam."]
  unanswerable: ["Não estornem a gorjeta, ele merece", "Como dou gorjeta no Uber?", "gorjeta vai toda pro motoboy?"]
- entries:
  - question: "Quanto custa o Passe?"
    answer: "R$ 12 mensais."
    asked: ["Qual o preço do Passe?", "De quanto é a mensalidade do Passe simples?", "passe eh qnt", "Peço 8 vezes por mês e não sei o valor do Passe."]
  - question: "Quanto custa o Passe Turbo?"
    answer: "R$ 25 mensais."
    asked: ["Qual o valor do Passe Turbo?", "Quanto pago por mês no Turbo?", "turbo qto", "Meu colega Ian assina o Passe Turbo desde maio e me indicou. Sai por quanto?"]
  unanswerable: ["Não assinei o Passe Turbo", "Quanto custa o Passe Duo?", "passe da frete gratis?"]
- entries:
  - question: "Como cadastro meu restaurante?"
    answer: "Envie CNPJ e cardápio no portal de parceiros."
    asked: ["Como registro meu restaurante?", "Quero vender meus pratos no app", "por minha lanchonete no app", "Tenho uma pizzaria em Santos há 6 anos e ainda não estou com vocês."]
  - question: "Como me cadastro como entregador?"
    answer: "Envie CNH e selfie no app de entregas."
    asked: ["Como me inscrevo como entregador?", "Quero trabalhar levando pedidos", "qro se motoboy d vcs", "Tenho 24 anos, uma Biz e não trabalho à noite. Como começo a entregar?"]
  unanswerable: ["Não autorizei o cadastro do meu restaurante", "Como cadastro minha farmácia?", "entregador ganha qnt"]
- entries:
  - question: "Como abro a loja no app?"
    answer: "No painel, mude o status para Aberta."
    asked: ["Como deixo a loja aberta no app?", "A cozinha está pronta, quero começar a receber pedidos hoje", "por loja online", "São 18h, o forno está quente e minha loja ainda não aparece aberta."]
  - question: "Como pauso a loja no app?"
    answer: "No painel, toque em Pausar e escolha a duração."
    asked: ["Como suspendo a loja no app por um tempo?", "Não quero receber pedidos na próxima hora", "fecha loja rapidinho", "Acabou o gás, tenho 14 comandas na fila e preciso segurar novas vendas."]
  unanswerable: ["Não pausei a loja, por que vocês pausaram?", "Como abro uma loja no Instagram?", "como mudo o logo da loja"]
- entries:
  - question: "Posso pagar com vale-refeição?"
    answer: "Sim, cadastre o cartão na Carteira."
    asked: ["Aceitam vale-refeição?", "Dá para usar o tíquete de almoço da firma?", "pega vr?", "Sobraram 90 reais no VR e não quero usar o crédito hoje."]
  - question: "Posso pagar com dinheiro?"
    answer: "Sim, escolha Na entrega e informe o troco."
    asked: ["Aceitam pagamento em espécie?", "Não tenho cartão, só notas. Serve?", "paga em dinheiro pode", "Minha avó tem uma nota de 100 e quer pagar ao motoboy com ela."]
  unanswerable: ["Não debitem do meu vale-refeição, foi engano", "Posso pagar com cheque?", "qual o saldo do meu vr"]
- entries:
  - question: "Como amplio o raio de entrega?"
    answer: "Peça novas áreas em Painel > Logística."
    asked: ["Como aumento o raio de entrega?", "Quero que minha loja atenda bairros mais distantes", "entrega + longe como poe", "Minha hamburgueria só cobre 3 km e não alcança a universidade."]
  - question: "Como reduzo o raio de entrega?"
    answer: "Desmarque as áreas no mapa do painel."
    asked: ["Como diminuo o raio de entrega?", "Não quero mais atender tão longe", "encurta area d entrega", "Meu açaí derrete em 9 km e prefiro ficar nos 4."]
  unanswerable: ["Não reduzam meu raio de entrega", "Como amplio o alcance do Wi-Fi?", "o raio eh medido em linha reta?"]
- entries:
  - question: "Como publico uma avaliação?"
    answer: "Abra o pedido entregue e escolha as estrelas."
    asked: ["Como deixo uma avaliação?", "Quero dar nota ao restaurante", "avalia onde", "O baião de ontem estava ótimo e não acho onde dar 5 estrelas."]
  - question: "Como apago uma avaliação?"
    answer: "Em Perfil > Avaliações, toque na lixeira."
    asked: ["Como excluo uma avaliação?", "Não quero mais meu comentário no ar", "deleta minha review", "Dei 1 estrela com raiva na sexta e me arrependi. Quero retirar."]
  unanswerable: ["Não apaguem minha avaliação", "Como apago uma avaliação no Google?", "avaliar da cupom?"]
- entries:
  - question: "Qual a comissão cobrada dos restaurantes?"
    answer: "São 14% por pedido."
    asked: ["Qual a taxa cobrada dos restaurantes?", "Quanto vocês levam de cada venda minha?", "comissao qts %", "Vendo marmita a 22 reais e não sei que fatia fica com o app."]
  - question: "Quando é o repasse aos restaurantes?"
    answer: "Toda quarta-feira."
    asked: ["Que dia é o repasse aos restaurantes?", "Quando recebo pelas vendas da minha loja?", "repasse cai qnd", "Meu bistrô vendeu 3 mil no fim de semana. Em que dia depositam?"]
  unanswerable: ["Não façam o repasse na conta antiga", "Qual a comissão cobrada dos mercados?", "cade a nota fiscal da comissao"]
- entries:
  - question: "Como falo com o entregador?"
    answer: "Toque no balão sobre o mapa."
    asked: ["Como contato o entregador?", "Preciso mandar recado ao motoboy", "chat c motoboy", "O interfone do 71 não funciona e tenho de avisar quem está trazendo."]
  - question: "Como falo com o restaurante?"
    answer: "Toque em Conversar com a loja, no pedido."
    asked: ["Como contato o restaurante?", "Preciso mandar recado à cozinha", "chat c a loja", "Não é com o motoboy, quero perguntar à cantina se o molho leva nozes."]
  unanswerable: ["Não quero que o entregador veja meu telefone", "Como falo com a assessoria de imprensa?", "o restaurante tem alvara?"]
- entries:
  - question: "Como ativo as notificações?"
    answer: "Ligue Avisos em Ajustes."
    asked: ["Como habilito as notificações?", "Não quero perder os alertas do app, quero recebê-los", "liga notificacao", "O motoboy esperou 10 minutos ontem porque deixei os avisos desligados. Quero ligar."]
  - question: "Como desativo as notificações?"
    answer: "Desligue Avisos em Ajustes."
    asked: ["Como silencio as notificações?", "Não quero o app apitando", "chega d push", "Estou de dieta desde o dia 2 e os alertas de pizza atrapalham. Quero parar."]
  unanswerable: ["Não desativem minhas notificações", "Como desativo as notificações do TikTok?", "notificacao veio em ingles"]
