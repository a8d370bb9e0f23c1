# Model-written development set: Feirão Azul, a fictional online marketplace (Brazilian Portuguese).
entries:
  # Delivery
  - question: "Qual é o prazo de entrega do meu pedido?"
    answer: "De 2 a 5 dias úteis nas capitais e até 12 no interior. A contagem começa na aprovação do pagamento e não inclui sábados, domingos e feriados."
    asked: ["Em quantos dias a compra costuma chegar?", "qnto tempo demora pra chega", "Oi! O aniversário da minha afilhada é daqui a dez dias e ela mora em Recife. Se eu comprar a boneca hoje, dá tempo?"]
  - question: "Quanto custa o frete e quando ele é grátis?"
    answer: "O valor depende do CEP e do peso e aparece no carrinho. Acima de R$ 99 em itens do mesmo vendedor, você não paga nada."
    asked: ["frete gratis valor minimo", "Meu carrinho deu 130 reais, de duas lojas diferentes, e mesmo assim estão cobrando pra entregar. Por quê?", "Como sei quanto vou pagar pelo envio?"]
  - question: "Como rastrear meu pedido?"
    answer: "Abra Minhas compras > Acompanhar. O código aparece até 24 horas depois da postagem."
    asked: ["Queria ver em que cidade o pacote está agora", "Onde acompanho o trajeto da minha encomenda?", "codigo rastreiu"]
  - question: "Meu pedido está atrasado. O que eu faço?"
    answer: "Toque em Não chegou na página da compra. A transportadora tem 3 dias úteis para localizar o pacote; depois disso você escolhe entre reenvio e dinheiro de volta."
    asked: ["A data prevista já passou e não recebi a compra, e agora?", "Gente, era pra ter vindo na terça. Fiquei em casa a semana toda, perdi até dentista, e o negócio segue parado em Cajamar. Alguém resolve?", "entrega atrazada"]
  - question: "Meu pedido consta como entregue, mas não recebi. O que eu faço?"
    answer: "Confira com a portaria e os vizinhos e conteste em até 7 dias em Não reconheço a entrega. Verificamos a foto e a assinatura em 48 horas."
    asked: ["ta como entregue mais nao chegou", "Aparece que um tal de Carlos assinou ontem às 15h. Não tem Carlos nenhum aqui em casa!", "O app diz que a encomenda foi entregue, só que ela não está comigo."]
  - question: "Posso mudar o endereço de entrega depois da compra?"
    answer: "Sim, enquanto o vendedor não emitir a etiqueta, em Minhas compras > Editar destino. O novo CEP precisa ser do mesmo estado."
    asked: ["Acabei de fechar o pedido e vi que tá indo pro apartamento do meu ex, socorro", "Dá para mandar para outro lugar um pedido que já fiz?", "coloquei numero da casa errado"]
  - question: "O que acontece se não houver ninguém para receber o pedido?"
    answer: "São feitas três tentativas em dias úteis seguidos. Depois, o pacote fica 7 dias na agência mais próxima e volta ao vendedor."
    asked: ["E se eu não estiver em casa na hora da entrega?", "destinatario ausente", "Trabalho o dia todo e meu prédio não tem porteiro. O moço passou hoje e deu com a cara na porta. Ele volta?"]
  # Payment
  - question: "Quais formas de pagamento são aceitas?"
    answer: "Pix, boleto, saldo da carteira e cartões de crédito Visa, Mastercard e Elo. Não aceitamos vale-alimentação nem pagamento na entrega."
    asked: ["aceita elo", "Posso dar o dinheiro pro motoboy quando ele chegar?", "De que jeitos eu posso pagar uma compra?"]
  - question: "Em quantas vezes posso parcelar no cartão?"
    answer: "Em até 6 vezes sem juros ou de 7 a 12 com juros de 1,99% ao mês. A parcela mínima é de R$ 20."
    asked: ["Tô de olho numa geladeira mas à vista não rola. Se eu dividir em dez fica mais caro?", "Qual o número máximo de prestações no crédito?", "parcela sem juro ate qnts x"]
  - question: "Por que meu pagamento com cartão foi recusado?"
    answer: "Os motivos mais comuns são falta de limite, CVV incorreto ou bloqueio preventivo do banco. Você tem 24 horas para tentar de novo sem perder a reserva."
    asked: ["Por que a compra no crédito não foi aprovada?", "cartao nao passa", "Já tentei três vezes e só dá transação não autorizada. Usei o mesmo Visa na padaria hoje cedo e foi normal."]
  - question: "Quanto tempo leva para o pagamento por boleto ser aprovado?"
    answer: "Até 3 dias úteis. Não é preciso enviar comprovante: o banco nos avisa."
    asked: ["compensacao boleto demora", "Paguei na lotérica sexta à tarde e o pedido continua aguardando. Mando foto do papelzinho?", "Em quanto tempo vocês reconhecem um boleto pago?"]
  - question: "Meu boleto venceu. Posso emitir a segunda via?"
    answer: "Não. O pedido é cancelado sem multa e você precisa refazer a compra, pelo preço do dia."
    asked: ["Era pra eu ter pago até ontem, mas o salário só caiu hoje e o banco não aceita mais o código de barras.", "2 via boleto", "Como gero outro boleto se perdi o vencimento?"]
  - question: "Paguei com Pix e o pedido não foi confirmado. O que eu faço?"
    answer: "Espere 30 minutos e envie o ID da transação em Ajuda > Pagamentos. Valores pagos com QR Code expirado voltam em 24 horas."
    asked: ["Fiz o Pix, mas a compra continua pendente.", "Escaneei o QR, o dinheiro saiu da conta na hora e vocês seguem me mandando mensagem pra pagar", "pix nao constou"]
  - question: "Fui cobrado duas vezes pelo mesmo pedido. O que eu faço?"
    answer: "Em geral, um dos lançamentos é uma pré-autorização que some em 5 dias. Se os dois continuarem, envie a fatura em Ajuda > Pagamentos."
    asked: ["cobranca duplicada", "Bom dia. Fui conferir o extrato com meu marido e tem 189,90 de vocês e logo embaixo 189,90 de novo. Só comprei um liquidificador.", "A mesma compra apareceu em dobro no cartão."]
  # Returns and refunds
  - question: "Como cancelar uma compra?"
    answer: "Antes do envio, toque em Minhas compras > Cancelar. Se o pacote já estiver a caminho, basta recusá-lo na porta."
    asked: ["Meu filho de 5 anos pegou o celular e pediu um videogame agora há pouco. Ainda nem despacharam. Como desfaço isso?", "Quero desistir de um pedido que ainda não saiu.", "canselar pedido"]
  - question: "Qual é o prazo para devolver um produto?"
    answer: "São 30 dias corridos a partir do recebimento para itens novos e 7 dias para usados."
    asked: ["Até quando posso mandar um item de volta?", "qts dias pra devolucao", "A jaqueta chegou faz três semanas, eu tava viajando e só abri hoje. Não curti. Já era?"]
  - question: "Como devolver um produto?"
    answer: "Toque em Devolver na página da compra e leve o pacote aos Correios com o código de postagem. Não precisa ser a caixa original."
    asked: ["passo a passo devolucao", "Qual o procedimento para mandar de volta algo que recebi?", "Não vou ficar com o abajur, mas já joguei a caixa fora. Embalo em outra e levo aonde?"]
  - question: "Quem paga o frete da devolução?"
    answer: "Nós pagamos as três primeiras de cada mês. A partir da quarta, descontamos R$ 15 do reembolso, exceto em caso de defeito."
    asked: ["Mandei uma blusa de 80 de volta e só me estornaram 65. Que 15 reais são esses?", "Tenho algum custo para devolver uma compra?", "devolucao e gratis"]
  - question: "Quais produtos não podem ser devolvidos?"
    answer: "Perecíveis, itens personalizados, códigos digitais já revelados, roupas íntimas e cosméticos sem lacre."
    asked: ["Existe algum tipo de item que vocês não aceitam de volta?", "Encomendei uma caneca com a foto do meu namorado, só que a gente terminou kkk. Aceitam de volta?", "pode devolver calcinha"]
  - question: "Quando recebo o reembolso de uma compra cancelada ou devolvida?"
    answer: "No Pix e no boleto, em até 3 dias úteis. No cartão, o crédito aparece em até duas faturas."
    asked: ["prazo estorno", "Em quanto tempo o dinheiro volta para mim?", "O vendedor já pegou a mercadoria de volta dia 2. Minha fatura fechou hoje e o valor continua lá. É normal?"]
  # Product problems
  - question: "Posso trocar um produto por outro tamanho ou cor?"
    answer: "Sim, uma vez por item, se houver estoque no mesmo anúncio. Toque em Trocar e escolha a nova variação."
    asked: ["O tênis é lindo mas ficou apertando o dedão, precisava de um 39", "Comprei M e quero G, tem como substituir?", "troca numeracao"]
  - question: "O produto chegou quebrado ou danificado. O que eu faço?"
    answer: "Envie fotos do item e da embalagem em até 7 dias em Tive um problema > Avaria. Mandamos outro ou devolvemos o valor."
    asked: ["Minha compra veio avariada, como resolvo?", "veio quebrado", "Esperei tanto pelo jogo de pratos! A caixa chegou toda amassada e quando abri era só caco. Tô arrasada."]
  - question: "Recebi um produto diferente do anunciado ou incompleto. O que eu faço?"
    answer: "Abra Tive um problema > Item divergente e fotografe a etiqueta. O vendedor tem 2 dias úteis para despachar o item certo ou o que faltou."
    asked: ["veio errado faltando peca", "Paguei por um kit de cinco panelas e na caixa só tinha três", "Me mandaram um item que não é o que eu pedi."]
  - question: "Como acionar a garantia de um produto com defeito?"
    answer: "Nos primeiros 90 dias, use Tive um problema > Defeito. Depois disso, procure a assistência técnica do fabricante."
    asked: ["Usei a air fryer numa boa por dois meses e hoje ela simplesmente não liga mais.", "Como peço conserto de algo que ainda está na garantia?", "garantia como funsiona"]
  - question: "Como denunciar um produto falsificado?"
    answer: "Toque em Denunciar no fim do anúncio e escolha Pirataria. A denúncia é anônima e analisada em 72 horas."
    asked: ["Onde aviso que uma loja está vendendo réplica como original?", "Tem um cara anunciando perfume importado a 40 conto, com o nome da marca escrito errado no frasco. Se eu dedurar ele fica sabendo?", "denuncia pirata"]
  - question: "Onde encontro a nota fiscal da minha compra?"
    answer: "Em Minhas compras > Documentos, em PDF e XML, após o envio. Vendedores pessoa física fornecem apenas declaração de conteúdo."
    asked: ["baixar nf", "O financeiro da firma quer o XML do monitor que eu comprei", "Como consigo a nota de um pedido que fiz?"]
  # Account
  - question: "Esqueci minha senha. Como recuperar o acesso à conta?"
    answer: "Toque em Esqueci a senha na tela de entrada. O link chega por e-mail e vale por 1 hora."
    asked: ["Faz uns dois anos que não entro e nenhuma combinação que eu tento funciona", "Não lembro a senha, como crio outra?", "redefinir cenha"]
  - question: "Como alterar o e-mail ou o celular da minha conta?"
    answer: "Vá em Perfil > Dados de contato. Se você não tem mais acesso ao contato antigo, pedimos uma selfie com documento."
    asked: ["Quero atualizar meu telefone no cadastro.", "trocar email", "Mudei de operadora e perdi o chip. Os SMS de vocês continuam indo pro número velho."]
  - question: "Acho que invadiram minha conta. O que eu faço?"
    answer: "Use Segurança > Encerrar todas as sessões e crie outra senha. Compras não reconhecidas são canceladas se você avisar em até 30 dias."
    asked: ["fui hackeado", "Acordei com aviso de dois iPhones pedidos no meu nome pra Manaus. Eu moro em Curitiba e tava dormindo!!", "Outra pessoa entrou no meu perfil sem autorização."]
  - question: "Como excluir minha conta?"
    answer: "Em Perfil > Privacidade > Excluir, sem pedidos em aberto nem saldo. Os dados são apagados em 30 dias, conforme a LGPD."
    asked: ["Não pretendo usar mais isso e não quero que fiquem com nada meu guardado aí", "Como encerro meu cadastro de vez?", "deletar conta"]
  # Membership and coupons
  - question: "Quanto custa o Clube Azul e quais são os benefícios?"
    answer: "Custa R$ 14,90 por mês ou R$ 149 por ano. Inclui 3% de cashback e acesso antecipado às ofertas."
    asked: ["O que eu ganho assinando o clube e qual a mensalidade?", "preco clube azul", "Compro aí toda semana e vive aparecendo convite pra virar assinante. Vale a pena?"]
  - question: "Como cancelar o Clube Azul?"
    answer: "Em Perfil > Assinatura > Não renovar. Não há multa e os benefícios continuam até o fim do período pago."
    asked: ["sair do clube", "Todo mês vem 14,90 no meu cartão por um troço que eu nem uso. Quero que pare.", "Como encerro minha assinatura?"]
  - question: "Como usar um cupom de desconto?"
    answer: "Digite o código no campo Adicionar cupom, na última tela antes de pagar."
    asked: ["Uma blogueira passou o código AZUL10 mas não acho onde escreve isso", "Em que etapa da compra eu aplico o cupom?", "onde poe cupon"]
  - question: "Por que meu cupom de desconto não funciona?"
    answer: "Ele pode estar vencido, exigir um valor mínimo ou já ter sido usado no seu CPF. Cupons não são cumulativos nem valem para celulares."
    asked: ["Por que o site está rejeitando meu código promocional?", "cupom invalido", "Digitei certinho o BEMVINDO20, igual veio no email, e o total do smartphone não baixou um centavo."]
  # Selling: listings
  - question: "Quem pode vender no Feirão Azul?"
    answer: "Qualquer maior de 18 anos com CPF ou CNPJ, inclusive MEI. Acima de R$ 12 mil por mês, o CNPJ é obrigatório."
    asked: ["precisa cnpj pra vender", "Faço crochê em casa, não tenho firma aberta nem nada. Minhas amigas falam pra eu botar na internet. Vocês me aceitam?", "Quais os requisitos para ser vendedor?"]
  - question: "Como criar um anúncio?"
    answer: "Em Vender > Novo anúncio, informe título, preço e estoque e inclua de 1 a 10 fotos com fundo branco. Ele entra no ar em até 2 horas."
    asked: ["Já abri a lojinha, agora como coloco minhas coisas na vitrine? Pode foto com qualquer fundo?", "Como cadastro um produto para venda?", "publicar anunsio"]
  - question: "Quais produtos não podem ser anunciados?"
    answer: "Armas, medicamentos, animais vivos, cigarros eletrônicos e réplicas de marcas."
    asked: ["O que é proibido vender no site?", "pode vender vape", "Minha cachorra deu cria, são seis filhotes lindos e vacinados. Posso oferecer aí?"]
  - question: "Como pausar meus anúncios?"
    answer: "Ative o Modo férias em Minha loja, por até 60 dias. Sua posição na busca é mantida, e as vendas já feitas precisam ser enviadas."
    asked: ["modo ferias", "Vou operar o joelho e ficar um mês de molho, sem condição de embalar nada. Não queria que entrasse pedido nesse tempo.", "Dá para tirar a loja do ar temporariamente?"]
  - question: "Por que meu anúncio foi removido?"
    answer: "Removemos anúncios duplicados, com fotos de terceiros ou com telefone e links externos. O motivo aparece em Infrações, onde você pode recorrer em 10 dias."
    asked: ["Botei meu zap na descrição e no dia seguinte o produto sumiu do site", "Tiraram minha publicação do ar, qual foi o motivo?", "anuncio derrubado recorrer"]
  - question: "Como destacar meu anúncio nas buscas?"
    answer: "Contrate o Impulso, a partir de R$ 5 por dia. Você só paga pelos cliques recebidos."
    asked: ["Tem como pagar para meu produto aparecer primeiro?", "patrocinar anuncio", "Minhas capinhas ficam lá na página 9 e ninguém vê. O concorrente tá sempre no topo. Como faço igual?"]
  # Selling: money
  - question: "Qual é a comissão cobrada por venda?"
    answer: "É de 12% do preço, mais R$ 4 fixos em itens abaixo de R$ 79. Não há mensalidade."
    asked: ["taxa vendedor", "Quanto vocês ficam de cada produto que eu vendo?", "Saiu uma camiseta minha por 50 e só entraram 40. Cadê o resto?"]
  - question: "Quando o dinheiro da venda é liberado?"
    answer: "Sete dias após a entrega, ou 14 nas suas dez primeiras vendas. Você recebe tudo de uma vez, mesmo que o comprador parcele."
    asked: ["Minha cliente dividiu em 6x. Vou ter que esperar seis meses pra ver a cor da grana?", "Em quantos dias recebo pelo que vendi?", "saldo a liberar qdo cai"]
  - question: "Como sacar o dinheiro das minhas vendas?"
    answer: "Em Carteira > Sacar, para uma conta ou chave Pix do mesmo titular. O mínimo é de R$ 10."
    asked: ["Como transfiro meu saldo para o banco?", "fazer saque", "Tenho 600 disponíveis aí na carteira. Posso mandar direto pra poupança da minha mãe?"]
  - question: "Quanto custa sacar o dinheiro das minhas vendas?"
    answer: "O primeiro saque de cada semana é gratuito. Os demais custam R$ 2,50 cada."
    asked: ["tarifa de saque", "Tirei dinheiro segunda e veio certinho, tirei de novo quinta e comeram 2,50", "Vocês cobram para transferir o saldo ao meu banco?"]
  - question: "Posso antecipar o dinheiro das minhas vendas?"
    answer: "Sim, após três meses de loja, com taxa de 2,9%. Use Carteira > Antecipar e o valor fica disponível na hora."
    asked: ["Tenho fornecedor pra pagar amanhã e uns 3 mil presos aí até semana que vem. Pago uma taxa se precisar, tem jeito?", "É possível receber antes da data de liberação?", "antecipacao recebiveis"]
  # Selling: orders
  - question: "Qual é o prazo para enviar um produto que vendi?"
    answer: "Dois dias úteis após a aprovação do pagamento. No quinto dia sem postagem, a venda é cancelada automaticamente."
    asked: ["Até quando tenho que despachar uma venda?", "Caiu um pedido na minha loja sexta à noite e aqui o correio só abre segunda. Dá problema?", "prazo postagem vendedor"]
  - question: "Como gerar a etiqueta de envio de uma venda?"
    answer: "Em Vendas > A enviar > Imprimir etiqueta, em A4 ou impressora térmica. Sem impressora, mostre o QR Code no ponto de coleta."
    asked: ["imprimir etiketa", "Onde pego a etiqueta para despachar o que vendi?", "Fiz minha primeira venda, eba! Já embalei tudo. Só que não tenho impressora, posso escrever o endereço de caneta?"]
  - question: "Como cancelar uma venda?"
    answer: "Em Vendas > Detalhes > Cancelar, informando o motivo. O comprador é reembolsado e o cancelamento pesa na sua reputação."
    asked: ["Compraram um vaso meu que eu já tinha vendido na loja física. Não tenho outro pra mandar.", "Sou vendedor e preciso anular um pedido, como faço?", "cancelar venda sem estoque"]
  - question: "Como é calculada a reputação do vendedor?"
    answer: "Consideramos reclamações, atrasos e cancelamentos dos últimos 60 dias. Para ter o selo verde, cada índice precisa ficar abaixo de 3%."
    asked: ["Quais critérios definem a nota da minha loja?", "reputacao caiu pq", "Eu era verdinho até semana passada e hoje acordei amarelo. O que conta pra isso?"]
  - question: "Posso remover uma avaliação negativa de um comprador?"
    answer: "Não, a menos que contenha ofensas ou dados pessoais; nesse caso, use Pedir revisão. Você pode responder publicamente uma vez."
    asked: ["Uma mulher me deu uma estrela e ainda me xingou de ladrão pra todo mundo ver. Vai ficar lá?", "Tem como apagar um comentário ruim da minha loja?", "tirar avaliacao ruim"]
unanswerable:
  - "Vocês entregam fora do Brasil?"
  - "Posso agendar o horário da entrega do meu pedido?"
  - "como mudar a data de vencimento do clube azul"
  - "Quanto custa a garantia estendida?"
  - "Posso dividir a mesma assinatura do Clube Azul com minha esposa?"
  - "Como corrijo o CPF que saiu errado na nota fiscal?"
  - "tem embalagem pra presente"
  - "Como transfiro minha loja para outro dono?"
  - "Boa tarde, tenho uns 800 produtos no meu ERP. Vocês têm API pra sincronizar o estoque?"
  - "Onde baixo o informe de rendimentos das minhas vendas pro imposto de renda?"
  - "O saldo da carteira rende juros?"
  - "Como bloquear um comprador?"
  - "qual o peso maximo do pacote q posso enviar"
  - "Comprei um guarda-roupa e chegou tudo certinho. Vocês mandam alguém pra montar?"
  - "Quando expira meu cashback?"
  - "Como crio um cupom de desconto para os clientes da minha loja?"
  - "vou pagar imposto de importacao em produto da china"
  - "Como apagar um cartão salvo na minha conta?"
  - "Quero ser entregador, onde me cadastro?"
  - "Como recebo aviso quando um produto esgotado voltar?"
  - "receita de bolo de cenoura"
  - "Quem ganhou o jogo do Flamengo ontem?"
  - "Como tiro a segunda via do RG?"
  - "Oi, tô com dor de garganta desde domingo e hoje deu febre. Posso tomar dipirona?"
  - "quando posso sacar meu fgts"
  - "Me ajuda com uma equação de segundo grau?"
  - "Qual ônibus vai pra rodoviária?"
  - "kkjsd asdh qq"
  - "entao mas e o meu"
  - "??? 000"
