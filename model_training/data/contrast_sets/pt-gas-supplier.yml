# Model-written and model-labelled: Gás Jatobá, a fictional gas supplier.
- entries:
  - question: "Quanto custa a recarga do P13?"
    answer: "A recarga do P13 custa R$ 110."
    asked: ["Qual o preço do gás de 13 quilos?", "Tenho um P13 vazio, pago quanto pela troca?", "gas 13kg ta qnt hj"]
  - question: "Quanto custa a recarga do P45?"
    answer: "A recarga do P45 custa R$ 430."
    asked: ["Por quanto sai o gás de 45 quilos?", "Meu cilindro P45 acabou, qual o valor da reposição?", "nao é o pequeno, qro preço do p45"]
  unanswerable: ["Não quero mais a recarga do P45", "Quanto vocês pagam pelo meu P13 vazio?", "Qual o valor do carrinho para transportar o P13?", "A Ultragaz está cobrando quanto pelo de 13 quilos?", "Quanto custa a recarga do P20?"]
- entries:
  - question: "Como agendo uma entrega?"
    answer: "Escolha data e hora em Pedidos > Agendar."
    asked: ["Onde marco o dia para trazerem o gás?", "Quero deixar um horário reservado para receber o botijão", "como programa entrega p amanha 10h"]
  - question: "Como cancelo uma entrega agendada?"
    answer: "Abra o agendamento e toque em Cancelar."
    asked: ["Onde desmarco a entrega que programei?", "Desisti de receber o botijão que deixei marcado", "nao precisa mais trazer o gas agendado, cancela"]
  unanswerable: ["Não cancelei minha entrega, quem fez isso?", "Como agendo a coleta de um botijão velho?", "Onde desmarco a vistoria da tubulação?", "como cancela entrega marcada no mercado livre", "Dá para programar uma carreta com 300 botijões?"]
- entries:
  - question: "Qual é o horário de sábado?"
    answer: "Aos sábados, das 8h às 18h."
    asked: ["Até que horas vocês funcionam aos sábados?", "Vou aí no sábado, a partir de quando está aberto?", "sabado fecha q hrs"]
  - question: "Qual é o horário de domingo?"
    answer: "Aos domingos, das 8h ao meio-dia."
    asked: ["Que horas o depósito abre aos domingos?", "Queria saber o expediente de vocês no domingo", "oi é a cida, domingo vai ate q hora"]
  unanswerable: ["Por que ninguém respondeu meu e-mail no sábado?", "Qual horário de domingo tem menos fila?", "A ouvidoria atende até que horas no sábado?", "a loterica do lado abre q hrs sabado", "Qual é o horário de quarta?"]
- entries:
  - question: "Posso pagar a entrega com Pix?"
    answer: "Sim, o entregador apresenta o QR code."
    asked: ["O entregador aceita Pix?", "Queria acertar o gás por Pix na porta de casa", "nao tenho dinheiro aqui, pode ser pix"]
  - question: "Posso pagar a entrega com cheque?"
    answer: "Não aceitamos cheques."
    asked: ["Vocês recebem cheque pelo botijão?", "Pensei em dar uma folha de cheque ao motoboy, serve?", "aceita cheque d 110 reais"]
  unanswerable: ["Meu Pix não foi reconhecido e estão me cobrando", "Posso receber o troco por Pix?", "Posso pagar a entrega com vale-alimentação?", "A companhia de água recebe em cheque?", "da p pagar com 2 cartoes diferentes"]
- entries:
  - question: "Quanto custa a mangueira de gás?"
    answer: "Custa R$ 25."
    asked: ["Qual o valor da mangueira para o fogão?", "Preciso de uma mangueira nova, vou gastar quanto?", "so a mangueira qnt é"]
  - question: "Qual é a validade da mangueira de gás?"
    answer: "Cinco anos a partir da fabricação."
    asked: ["De quanto em quanto tempo se troca a mangueira?", "A mangueira do botijão vence em quantos anos?", "mangueira dura qts ano"]
  unanswerable: ["A mangueira não encaixa no meu fogão", "Como devolvo uma mangueira que comprei?", "Qual é a validade do regulador de gás?", "Uma mangueira de jardim sai por quanto?", "mangueira industrial d 10 metros qnt fica"]
- entries:
  - question: "Como instalo o regulador no botijão?"
    answer: "Rosqueie com a mão, no sentido horário."
    asked: ["Qual o jeito certo de encaixar o regulador?", "O gás novo chegou e preciso conectar o registro nele", "nao sei por o regulador no bujao"]
  - question: "Como retiro o regulador do botijão?"
    answer: "Feche o registro e gire a borboleta no sentido anti-horário."
    asked: ["Qual o jeito certo de desrosquear o regulador?", "Preciso soltar o registro do botijão vazio", "p q lado gira p tirar o regulador"]
  unanswerable: ["Não autorizei o entregador a levar meu regulador", "Onde descarto o regulador que retirei?", "Como instalo a capa no botijão?", "Preciso soltar o regulador de voltagem da moto", "como liga 4 cilindro na mesma central"]
- entries:
  - question: "Como ativo o lembrete de recarga?"
    answer: "Ligue a opção Lembrete no perfil."
    asked: ["Quero ser avisado quando for hora de repor o gás", "Onde habilito o aviso de recarga?", "sempre esqueço, como liga o lembrete"]
  - question: "Como desativo o lembrete de recarga?"
    answer: "Desligue a opção Lembrete no perfil."
    asked: ["Parem de me avisar que é hora de repor o gás", "Onde desabilito o aviso de recarga?", "nao qro mais lembrete d gas"]
  unanswerable: ["Ativei o lembrete, mas ele não chega", "Como respondo ao lembrete de recarga?", "Onde desligo o login por biometria?", "quero tirar o aviso de recarga da tim", "Dá para ter três lembretes em datas diferentes?"]
- entries:
  - question: "O que inclui o Clube Chama?"
    answer: "Inclui 5% de desconto nas recargas."
    asked: ["Quais as vantagens do Clube Chama comum?", "O que ganho assinando o Chama básico?", "clube chama sem ser o plus da direito a q"]
  - question: "O que inclui o Clube Chama Plus?"
    answer: "Inclui 10% de desconto e entrega prioritária."
    asked: ["Quais os benefícios do Chama Plus?", "Assinando a versão Plus do clube, tenho direito a quê?", "chama plus vem oq"]
  unanswerable: ["Não assinei o Chama Plus e fui cobrado", "Como saio do Clube Chama?", "Quais as vantagens do cartão-presente?", "O que ganho assinando o Clube iFood?", "O que inclui o Clube Chama Empresas?"]
- entries:
  - question: "A chama está amarela, o que faço?"
    answer: "Desligue o fogão e limpe os queimadores frios."
    asked: ["O fogo ficou amarelado, como resolvo?", "Em vez de azul, a chama sai amarela", "fogo amarelo nas 4 boca e agr"]
  - question: "A chama está fraca, o que faço?"
    answer: "Confira se o registro está totalmente aberto."
    asked: ["O fogo está muito baixo, como resolvo?", "Mesmo no máximo a boca fica com pouca chama", "fogo fraquinho nao ferve nem agua"]
  unanswerable: ["A chama não apaga quando fecho o botão", "A chama está alta demais, o que faço?", "O botijão está amassado, como resolvo?", "A água do chuveiro está saindo amarela", "fogo ta saindo verde e agr"]
- entries:
  - question: "Vocês entregam no Centro?"
    answer: "Sim, atendemos todo o Centro."
    asked: ["O Centro faz parte da área de entrega?", "Moro na região central, o gás chega aqui?", "traz aqui no centro? rua 7"]
  - question: "Vocês entregam na zona rural?"
    answer: "Não atendemos a zona rural."
    asked: ["A área rural está na rota de vocês?", "Moro num sítio fora da cidade, levam gás até lá?", "nao to na cidade, entrega na roça?"]
  unanswerable: ["Não toquem a música do caminhão aqui no Centro", "Vocês recolhem sucata no Centro?", "Estão contratando vendedor para a zona rural?", "Os Correios levam encomenda até sítio?", "Vocês entregam no Jardim Europa?"]
- entries:
  - question: "Como adiciono um endereço?"
    answer: "Toque em Endereços > Novo."
    asked: ["Onde cadastro outro local de entrega?", "Quero incluir a casa da minha mãe nos meus endereços", "como poe mais 1 endereço no app"]
  - question: "Como excluo um endereço?"
    answer: "Toque no endereço e em Excluir."
    asked: ["Onde apago um local de entrega salvo?", "Quero tirar a casa antiga do meu cadastro", "nao moro mais la, como remove o endereço"]
  unanswerable: ["Não passem meu endereço a outras empresas", "Como exporto meus endereços?", "Como excluo um cartão?", "Onde cadastro outro local no Waze?", "da p importar 200 endereço por planilha"]
- entries:
  - question: "Posso guardar o botijão deitado?"
    answer: "Não, mantenha-o sempre em pé."
    asked: ["Tem problema deixar o botijão na horizontal?", "Queria armazenar o gás tombado de lado, pode?", "bujao pode fica deitado"]
  - question: "Posso guardar o botijão em armário fechado?"
    answer: "Não, o local deve ser ventilado."
    asked: ["É seguro deixar o gás trancado no gabinete da pia?", "Queria esconder o botijão num móvel sem ventilação, pode?", "bujao dentro do armario fechado pd?"]
  unanswerable: ["O botijão não cabe na minha cozinha, trocam por outro?", "Posso pintar o botijão?", "Posso guardar o galão de água deitado?", "Tem problema transportar geladeira na horizontal?", "pode estocar 15 bujao em casa"]
- entries:
  - question: "Quanto tempo leva a entrega expressa?"
    answer: "Até 20 minutos."
    asked: ["Em quantos minutos chega o pedido expresso?", "Se eu escolher a expressa, espero quanto?", "expressa demora mto?"]
  - question: "Qual é a taxa da entrega expressa?"
    answer: "A taxa é de R$ 8."
    asked: ["Quanto cobram a mais pelo envio expresso?", "O frete da modalidade expressa sai por quanto?", "qnt paga na expressa, nao achei o valor"]
  unanswerable: ["Não escolhi a expressa, quero o estorno", "Qual é a taxa para devolver um pedido expresso?", "Em quantos dias chega o reembolso?", "O Sedex expresso leva quanto tempo?", "Quanto tempo leva a entrega econômica?"]
- entries:
  - question: "Vocês vendem galão de água de 20 litros?"
    answer: "Sim, temos em estoque."
    asked: ["Tem garrafão de 20 litros disponível?", "Queria pedir água de vinte litros junto com o gás", "tem agua 20l ai"]
  - question: "Vocês vendem galão de água de 10 litros?"
    answer: "Não trabalhamos com o de 10 litros."
    asked: ["Trabalham com garrafão de dez litros?", "Procuro água mineral no galão de 10 litros", "nao o grande, agua d 10l tem?"]
  unanswerable: ["O galão de 20 litros não veio lacrado", "Vocês compram galão de água de 20 litros?", "Tem bomba elétrica para garrafão?", "O Assaí tem garrafão de dez litros?", "Vocês vendem galão de água de 5 litros?"]
- entries:
  - question: "Como peço a segunda via da nota fiscal?"
    answer: "Baixe em Pedidos > Nota fiscal."
    asked: ["Perdi a nota da compra, onde pego outra?", "Preciso de uma cópia da NF do gás", "2 via da nota como faz"]
  - question: "Como corrijo o CPF na nota fiscal?"
    answer: "Envie o CPF correto ao setor fiscal pelo chat."
    asked: ["A nota saiu com o CPF errado", "Preciso retificar meu CPF na NF emitida", "esse cpf na nota nao é o meu, arruma"]
  unanswerable: ["Não quero receber nota fiscal impressa", "Como envio a vocês uma nota de fornecedor?", "Como peço a segunda via do boleto?", "Preciso retificar meu CPF na Receita Federal", "nota saiu com 3 botijao e comprei 1"]
- entries:
  - question: "Como compro um vale-gás?"
    answer: "Compre no app, em Vales > Comprar."
    asked: ["Onde adquiro um vale-gás de vocês?", "Quero dar um vale de botijão de presente", "qro compra 1 vale gas p minha tia"]
  - question: "Como resgato um vale-gás?"
    answer: "Digite o código do vale ao fechar o pedido."
    asked: ["Ganhei um vale-gás, como uso?", "Onde coloco o código do vale para pegar o botijão?", "to c vale aqui nao sei trocar pelo gas"]
  unanswerable: ["Meu vale-gás não foi aceito por estar vencido", "Como revendo um vale-gás?", "Onde troco meus pontos de fidelidade?", "Ganhei um vale da Renner, como uso?", "tem desconto levando 100 vales"]
