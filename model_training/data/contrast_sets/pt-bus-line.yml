# Model-written and model-labelled: Viação Seriema, a fictional bus line.
- entries:
  - question: "Quanto custa a passagem de Goiânia para Brasília?"
    answer: "Custa R$ 62."
    asked: ["Qual a tarifa saindo de Goiânia rumo a Brasília?", "Estou em Goiânia, pago quanto para ir a Brasília?", "goiania p bsb qnt ta"]
  - question: "Quanto custa a passagem de Goiânia para Uberlândia?"
    answer: "Custa R$ 118."
    asked: ["Qual o valor do bilhete Goiânia a Uberlândia?", "Ir até Uberlândia partindo de Goiânia sai por quanto?", "preço gyn p uberlandia so ida"]
  unanswerable: ["Não comprei passagem para Brasília e fui cobrado", "Quanto custa a passagem de Brasília para Goiânia?", "Quanto custa enviar uma encomenda de Goiânia para Brasília?", "Qual o preço do voo da Gol de Goiânia a Uberlândia?", "Quanto custa a passagem de Goiânia para Uberaba?"]
- entries:
  - question: "Como remarco minha passagem?"
    answer: "Use Minhas viagens > Alterar data."
    asked: ["Onde mudo o dia da minha viagem?", "Preciso viajar em outra data com o mesmo bilhete", "nao qro cancelar, so passar p dia 12"]
  - question: "Como cancelo minha passagem?"
    answer: "Use Minhas viagens > Cancelar."
    asked: ["Desisti da viagem, como anulo o bilhete?", "Onde faço o cancelamento da compra da passagem?", "nao vou mais viajar cancela ai"]
  unanswerable: ["Não remarquei nada, por que minha data mudou?", "Como reativo uma passagem cancelada?", "Como cancelo o seguro de viagem?", "Onde mudo o dia do meu voo da Latam?", "tem multa na terceira remarcaçao?"]
- entries:
  - question: "Qual é o peso máximo no bagageiro?"
    answer: "Até 30 kg."
    asked: ["Quantos quilos posso despachar?", "A mala que vai embaixo do ônibus pode pesar quanto?", "mala d 28kg passa no bagageiro?"]
  - question: "Qual é o peso máximo da bagagem de mão?"
    answer: "Até 5 kg."
    asked: ["Quantos quilos levo comigo na cabine?", "A mochila que sobe comigo pode pesar quanto?", "bolsa d mao ate qts kg"]
  unanswerable: ["Não me deram a etiqueta da bagagem", "Como retiro a mala do bagageiro numa parada?", "Qual é o peso máximo que a poltrona suporta?", "Quantos quilos posso despachar na Azul?", "qnt paga por 15kg d excesso"]
- entries:
  - question: "O que a classe Leito oferece?"
    answer: "Poltrona de 150 graus e manta."
    asked: ["Quais as comodidades do Leito comum?", "O que tenho direito viajando de Leito tradicional?", "leito normal vem c oq"]
  - question: "O que a classe Leito Cama oferece?"
    answer: "Poltrona de 180 graus, cortina e lanche."
    asked: ["Quais os confortos do Leito Cama?", "Pagando pela categoria Cama, o que recebo?", "leito cama tem oq, nunca fui"]
  unanswerable: ["Paguei Leito e não viajei nessa classe, quero a diferença", "Como desço de Leito Cama para uma classe mais barata?", "O que a sala VIP oferece?", "Quais as comodidades do leito da Cometa?", "O que a classe Semileito oferece?"]
- entries:
  - question: "Posso viajar com meu gato?"
    answer: "Sim, em caixa de transporte."
    asked: ["Gatos são aceitos a bordo?", "Queria levar minha gatinha comigo no ônibus", "gato d 4kg pd ir junto"]
  - question: "Posso levar minha bicicleta?"
    answer: "Sim, desmontada e embalada."
    asked: ["Vocês transportam a bike do passageiro?", "Vou pedalar no destino, a bicicleta embarca comigo?", "bike vai no onibus?"]
  unanswerable: ["Não quero sentar perto de gato, tenho alergia", "Vocês alugam bicicleta no destino?", "Posso levar minha prancha de surfe?", "O metrô deixa entrar com bike?", "da p levar 12 bicicletas da equipe"]
- entries:
  - question: "O ônibus tem Wi-Fi?"
    answer: "Sim, em toda a frota."
    asked: ["Há internet a bordo?", "Preciso trabalhar conectado na viagem, existe rede sem fio?", "to sem 4g, tem wifi no busao?"]
  - question: "O ônibus tem tomada?"
    answer: "Sim, USB em cada poltrona."
    asked: ["Dá para carregar o celular a bordo?", "Existe ponto de energia nos assentos?", "tem onde por carregador no onibus"]
  unanswerable: ["A tomada queimou meu celular, quem paga?", "Como desconecto meu tablet do Wi-Fi do ônibus?", "O ônibus tem banheiro?", "O trem da Vale tem internet?", "o wifi chega a 100 mega?"]
- entries:
  - question: "A que horas sai o primeiro ônibus para Brasília?"
    answer: "Às 5h."
    asked: ["Qual a partida mais cedo rumo a Brasília?", "Quero ir a Brasília na primeira saída do dia, quando é?", "1o onibus p bsb q hrs"]
  - question: "A que horas sai o último ônibus para Brasília?"
    answer: "Às 23h."
    asked: ["Qual a partida mais tarde rumo a Brasília?", "Até que horas da noite consigo embarcar para Brasília?", "ultimo p bsb q hrs, nao posso perder"]
  unanswerable: ["Por que o último ônibus para Brasília não saiu ontem?", "A que horas sai o último ônibus de Brasília para cá?", "A que horas abre o guichê?", "Qual o primeiro voo para Brasília?", "A que horas sai o primeiro ônibus para Palmas?"]
- entries:
  - question: "Minha mala sumiu, o que faço?"
    answer: "Registre o extravio no guichê com a etiqueta."
    asked: ["Minha bagagem foi extraviada", "Desembarquei e a mala não estava no bagageiro", "cade minha mala, nao veio"]
  - question: "Minha mala foi danificada, o que faço?"
    answer: "Envie fotos pelo formulário de avarias."
    asked: ["A bagagem saiu rasgada do bagageiro", "Como reclamo de mala quebrada na viagem?", "quebraram 2 rodinha da minha mala"]
  unanswerable: ["Não quero que abram minha mala", "Trouxe a mala de outra pessoa, como devolvo?", "Meu cartão de fidelidade sumiu, o que faço?", "O hotel rasgou minha bagagem, como reclamo?", "pode despachar 6 malas?"]
- entries:
  - question: "Idoso tem desconto?"
    answer: "Sim, 50% para quem tem Carteira do Idoso."
    asked: ["A terceira idade paga menos na passagem?", "Tenho 68 anos, consigo tarifa reduzida?", "meu vô idoso paga meia?"]
  - question: "Estudante tem desconto?"
    answer: "Não há desconto estudantil."
    asked: ["Carteirinha da faculdade reduz a tarifa?", "Sou universitário, pago meia passagem?", "meia d estudante rola?"]
  unanswerable: ["Não quero mais o cadastro de estudante, apaguem", "Idoso tem ajuda para desembarcar?", "Militar tem desconto?", "Universitário paga meia no cinema?", "criança d 4 anos paga passagem?"]
- entries:
  - question: "Como escolho minha poltrona?"
    answer: "Toque no assento no mapa durante a compra."
    asked: ["Onde seleciono o assento ao comprar?", "Vou comprar agora e quero definir meu lugar", "como marca janela na hr da compra"]
  - question: "Como troco a poltrona já escolhida?"
    answer: "Use Minhas viagens > Trocar assento."
    asked: ["Já comprei, onde altero meu assento?", "Me arrependi do lugar que marquei", "peguei a 42 mas nao qro, como muda"]
  unanswerable: ["Minha poltrona não reclina", "Como volto o encosto da poltrona para cima?", "Como troco o nome do passageiro?", "Onde seleciono o assento no Cinemark?", "a poltrona 44 fica perto do banheiro?"]
- entries:
  - question: "Com que antecedência devo chegar para embarcar?"
    answer: "Trinta minutos antes."
    asked: ["Quanto tempo antes preciso estar na plataforma?", "Devo me apresentar quantos minutos antes da partida?", "onibus é 14h chego q hrs na rodoviaria"]
  - question: "Qual documento apresento para embarcar?"
    answer: "Documento oficial com foto."
    asked: ["Que identificação o motorista exige?", "O que mostro para provar quem sou no embarque?", "to sem rg, cnh serve p embarcar?"]
  unanswerable: ["Não me deixaram embarcar, quero indenização", "Com que antecedência aviso que vou desembarcar?", "Qual documento apresento para retirar encomenda?", "Quanto tempo antes devo chegar ao aeroporto?", "da p comprar com 8 meses d antecedencia"]
- entries:
  - question: "Como acumulo pontos?"
    answer: "Informe o CPF em cada compra."
    asked: ["O que faço para ganhar pontos nas viagens?", "Quero que minhas passagens pontuem no programa", "como junta ponto"]
  - question: "Como resgato pontos?"
    answer: "Escolha Pagar com pontos."
    asked: ["Como troco meus pontos por passagem?", "Quero gastar o saldo do programa de fidelidade", "tenho 900 pts como usa"]
  unanswerable: ["Não quero participar do programa de pontos", "Como desfaço um resgate de pontos?", "Como resgato um cupom?", "Como troco meus pontos Livelo por produtos?", "ponto d 2019 ainda vale?"]
- entries:
  - question: "Posso parcelar a passagem?"
    answer: "Sim, em até seis vezes no cartão."
    asked: ["Dá para dividir o bilhete no cartão?", "Queria pagar a viagem em prestações", "faz em 3x a passagem?"]
  - question: "Posso pagar a passagem por boleto?"
    answer: "Não aceitamos boleto."
    asked: ["Vocês emitem boleto para a compra do bilhete?", "Queria quitar a viagem com boleto bancário", "nao tenho cartao, pd ser boleto"]
  unanswerable: ["Não pedi parcelamento e veio parcelado", "Como antecipo as parcelas da passagem?", "Posso parcelar o frete de uma encomenda?", "A CVC aceita boleto?", "Posso pagar a passagem em dólar?"]
- entries:
  - question: "Quanto tempo dura a viagem até Palmas?"
    answer: "Doze horas."
    asked: ["São quantas horas de estrada para Palmas?", "Demora muito para chegar a Palmas?", "ate palmas da qts hrs"]
  - question: "Quantas paradas há na viagem até Palmas?"
    answer: "Três paradas."
    asked: ["O ônibus para quantas vezes indo a Palmas?", "A linha para Palmas é direta ou tem paradas?", "p palmas para mto no caminho?"]
  unanswerable: ["O motorista não me esperou na parada", "A que horas parte o ônibus que volta de Palmas?", "Quantos motoristas vão na viagem até Palmas?", "De avião são quantas horas até Palmas?", "Quanto tempo dura a viagem até Belém?"]
- entries:
  - question: "Como envio uma encomenda?"
    answer: "Leve o pacote e a nota ao balcão de cargas."
    asked: ["Quero despachar um pacote sem viajar", "Qual o procedimento para mandar uma caixa pelo ônibus?", "como manda 1 caixa p minha tia por vcs"]
  - question: "Como rastreio uma encomenda?"
    answer: "Digite o código em Cargas > Rastrear."
    asked: ["Onde acompanho o pacote que despachei?", "Quero saber por onde anda minha caixa", "tenho codigo da encomenda vejo onde"]
  unanswerable: ["Como recuso uma encomenda que não pedi?", "Como cancelo o envio de uma encomenda?", "Como envio meu currículo?", "Onde acompanho meu pacote da Shopee?", "leva carga d 2 toneladas?"]
- entries:
  - question: "Posso comer dentro do ônibus?"
    answer: "Sim, lanches são permitidos."
    asked: ["É liberado lanchar a bordo?", "Queria levar um sanduíche para comer na viagem", "pd comer salgadinho no busao"]
  - question: "Posso fumar dentro do ônibus?"
    answer: "Não, é proibido."
    asked: ["Cigarro é permitido a bordo?", "Sou fumante, posso acender um durante o trajeto?", "da p fumar la no fundo do onibus"]
  unanswerable: ["Não recebi o lanche prometido", "Posso vender comida dentro do ônibus?", "Posso tocar violão dentro do ônibus?", "É liberado lanchar dentro do Uber?", "pode fumar na plataforma 3?"]
