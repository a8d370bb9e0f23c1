# Model-written and model-labelled: Andorinha Entregas, a fictional courier.
- entries:
  - question: "Como agendo uma coleta?"
    answer: "Em Coletas, escolha endereço e turno."
    asked: ["Como marco uma coleta em casa?", "Podem vir buscar um pacote aqui?", "tenho 3 caixa p vcs pega amanha"]
  - question: "Como cancelo uma coleta?"
    answer: "Em Coletas, toque em Desmarcar."
    asked: ["Como desmarco a coleta de hoje?", "O motorista não precisa mais vir buscar nada", "n acho onde cancela a retirada aqui em casa"]
  unanswerable: ["Não cancelem minha coleta", "Como reativo uma coleta desmarcada?", "Como cancelo meu contrato empresarial?", "Quero marcar coleta de sangue em domicílio", "Fazem coleta às três da madrugada?"]
- entries:
  - question: "Quanto custa enviar um pacote de 1 kg?"
    answer: "Custa R$ 22."
    asked: ["Qual o frete de um pacote de 1 kg?", "Minha caixa pesa um quilo, pago quanto?", "1kg fica qnt"]
  - question: "Quanto custa enviar um pacote de 10 kg?"
    answer: "Custa R$ 68."
    asked: ["Qual o preço para despachar 10 kg?", "Uma caixa de livros com dez quilos sai por quanto?", "nao é 1, sao 10kg, valor?"]
  unanswerable: ["Meu pacote não tem 10 kg, pesaram errado", "Quanto o entregador ganha por pacote de 1 kg?", "Quanto custa armazenar um pacote de 10 kg?", "Qual o preço de um quilo pela DHL?", "Quanto custa enviar um pacote de 25 kg?"]
- entries:
  - question: "Qual é o prazo do serviço Veloz?"
    answer: "O Veloz entrega em dois dias úteis."
    asked: ["Quanto demora a entrega pelo Veloz?", "Postando na modalidade Veloz comum, chega quando?", "veloz normal qts dia"]
  - question: "Qual é o prazo do serviço Veloz 10?"
    answer: "O Veloz 10 entrega até as 10h do dia útil seguinte."
    asked: ["Em quanto tempo o Veloz 10 entrega?", "Se eu mandar de Veloz 10, recebem quando?", "veloz10 chega qdo"]
  unanswerable: ["Não mandem pelo Veloz", "Qual é o prazo para devolver ao remetente?", "Qual é o preço do serviço Veloz?", "Em quanto tempo chega o Sedex 10?", "Qual é o prazo do serviço Veloz 12?"]
- entries:
  - question: "Como altero o endereço de entrega?"
    answer: "No rastreio, toque em Mudar destino."
    asked: ["Como corrijo o endereço de entrega do pacote?", "Quero receber no trabalho em vez de em casa", "botei numero 51 e é 15, arruma"]
  - question: "Como altero a data de entrega?"
    answer: "No rastreio, toque em Reagendar."
    asked: ["Como mudo o dia da entrega?", "Não estarei em casa na quinta, tragam na sexta", "entrega outro dia pfv"]
  unanswerable: ["Não alterem o endereço de entrega", "Como altero o endereço do remetente?", "Como altero a data da fatura?", "Quero mudar meu endereço no título de eleitor", "Posso dividir a entrega entre dois endereços?"]
- entries:
  - question: "O que faço se o pacote chegou danificado?"
    answer: "Envie fotos em Ocorrências > Avaria."
    asked: ["Como procedo com uma encomenda avariada?", "A caixa veio amassada e o vaso em cacos", "chego td quebrado e agr"]
  - question: "O que faço se o pacote foi extraviado?"
    answer: "Abra uma busca em Ocorrências > Extravio."
    asked: ["Como procedo com uma encomenda perdida?", "Vocês sumiram com a minha caixa no caminho", "rastreio diz extraviado, faço oq"]
  unanswerable: ["O pacote não foi extraviado, encerrem a ocorrência", "Recebi um pacote que não é meu, o que faço?", "O que faço se o entregador danificou meu portão?", "A companhia aérea perdeu minha mala", "O que faço se o pacote chegou em duplicidade?"]
- entries:
  - question: "Como ativo os avisos por SMS?"
    answer: "Ligue SMS em Notificações."
    asked: ["Como habilito os alertas por SMS?", "Quero um torpedo a cada movimentação do pacote", "me avisa por sms, onde liga"]
  - question: "Como desativo os avisos por SMS?"
    answer: "Desligue SMS em Notificações."
    asked: ["Como desligo os alertas por SMS?", "Não quero mais torpedos de vocês", "chega d sms, ja foram 9 hj"]
  unanswerable: ["Não pedi para desativar o SMS, quem foi?", "Como mando um SMS para o entregador?", "Como desativo os avisos por e-mail?", "Quero parar os torpedos do meu banco", "Os avisos podem ir para três celulares?"]
- entries:
  - question: "Como imprimo a etiqueta?"
    answer: "Em Envios, clique em Imprimir etiqueta."
    asked: ["Como faço a impressão da etiqueta de envio?", "Preciso do papel com código de barras para colar na caixa", "paguei e nao acho a etiqueta p imprimi"]
  - question: "Qual é a validade da etiqueta?"
    answer: "Ela vale por sete dias."
    asked: ["Por quantos dias a etiqueta é válida?", "Gerei o rótulo hoje, até quando posso postar?", "etiqueta vence?"]
  unanswerable: ["Se eu não usar a etiqueta, recebo o dinheiro?", "Como anulo uma etiqueta?", "Como imprimo a declaração de conteúdo?", "Quanto tempo vale o código de postagem da Shein?", "A etiqueta pode ser reutilizada em dois pacotes?"]
- entries:
  - question: "Posso enviar perfume?"
    answer: "Sim, apenas por via terrestre."
    asked: ["É permitido despachar perfume?", "Vocês transportam um frasco de colônia?", "vendi um perfume, vcs leva?"]
  - question: "Posso enviar bateria de lítio?"
    answer: "Somente instalada no aparelho."
    asked: ["É permitido despachar baterias de lítio?", "Vocês transportam bateria avulsa de celular?", "bateria d notebook pode manda?"]
  unanswerable: ["Não enviei perfume, por que retiveram a caixa?", "Vocês compram baterias de lítio usadas?", "Posso enviar plantas?", "A Azul deixa levar perfume na mala de mão?", "Posso enviar bateria de chumbo de caminhão?"]
- entries:
  - question: "Como envio do Brasil para Portugal?"
    answer: "Escolha Exportar e preencha a declaração aduaneira."
    asked: ["Como despacho uma caixa daqui do Brasil para Portugal?", "Estou em Recife e quero que um presente chegue a Lisboa", "manda d sp pra portugal como"]
  - question: "Como envio de Portugal para o Brasil?"
    answer: "Escolha Importar e entregue a caixa a um parceiro português."
    asked: ["Como despacho um pacote de Portugal ao Brasil?", "Moro em Lisboa e quero que algo chegue à minha mãe em Goiânia", "to em portugal, qro manda pro br"]
  unanswerable: ["Não mandem meu pacote para Portugal", "Como faço voltar um pacote já a caminho de Portugal?", "Como envio dinheiro para Portugal?", "Quero uma passagem de Lisboa para o Brasil", "Como envio do Brasil para o Japão?"]
- entries:
  - question: "Como autorizo um vizinho a receber?"
    answer: "Informe nome e casa em Preferências > Vizinho."
    asked: ["Como permito a entrega a um vizinho?", "A dona Cida, da casa ao lado, pode ficar com o pacote?", "nao vo ta em casa, deixa c o vizinho"]
  - question: "Como proíbo a entrega a vizinhos?"
    answer: "Marque Somente em mãos em Preferências."
    asked: ["Como impeço que entreguem a um vizinho?", "Não deixem nada meu com o pessoal da casa ao lado", "so na minha mao, vizinho nao"]
  unanswerable: ["Não autorizei vizinho nenhum, quem ficou com o pacote?", "Como faço para receber o pacote do meu vizinho?", "Como autorizo um débito em conta?", "O iFood pode deixar o lanche com o vizinho?", "Um vizinho de 12 anos pode assinar?"]
- entries:
  - question: "Quanto custa o seguro da encomenda?"
    answer: "Custa 1% do valor declarado."
    asked: ["Qual o preço do seguro do envio?", "Pago quanto a mais para proteger a mercadoria?", "seguro fica qnt"]
  - question: "Como contrato o seguro da encomenda?"
    answer: "Informe o valor declarado ao criar o envio."
    asked: ["Como incluo seguro no meu envio?", "Vou mandar algo caro e quero que vá protegido", "nao achei onde poe seguro"]
  unanswerable: ["E se eu não contratar o seguro?", "Como retiro o seguro da encomenda?", "Quanto custa o aviso de recebimento?", "Quero fazer seguro para meu carro", "O seguro aceita itens de R$ 200 mil?"]
- entries:
  - question: "Quantos dias o pacote fica no armário inteligente?"
    answer: "Fica por três dias."
    asked: ["Por quanto tempo guardam o pacote no armário inteligente?", "Qual o prazo para eu buscar no locker?", "ta no locker, tenho ate qdo"]
  - question: "Quantos dias o pacote fica na agência?"
    answer: "Fica por dez dias."
    asked: ["Por quanto tempo a agência guarda minha encomenda?", "Qual o prazo para retirar no balcão de vocês?", "nao consigo i na agencia hj, seguram qts dia"]
  unanswerable: ["Não deixem meu pacote no armário inteligente", "Como deposito uma devolução no armário inteligente?", "Quantos dias o pacote fica na alfândega?", "Por quanto tempo o banco guarda meu cartão na agência?", "Cabe uma caixa de um metro no armário?"]
- entries:
  - question: "Quais são as medidas da caixa P?"
    answer: "Ela mede 20 × 15 × 10 cm."
    asked: ["Quais as dimensões da caixa P?", "Quantos centímetros tem a embalagem pequena?", "caixa p mede qnt"]
  - question: "Quais são as medidas da caixa G?"
    answer: "Ela mede 50 × 40 × 30 cm."
    asked: ["Qual o tamanho da caixa G em centímetros?", "Que altura e largura tem a embalagem grande?", "a P nao serve, medida da G?"]
  unanswerable: ["Não quero caixa, posso usar saco?", "Vocês aceitam de volta a caixa G vazia?", "Quais são as medidas do envelope G?", "Que tamanho tem a pizza grande?", "Quais são as medidas da caixa GG?"]
- entries:
  - question: "Como me cadastro como entregador?"
    answer: "Envie sua CNH pelo app Andorinha Parceiro."
    asked: ["Como me inscrevo para ser entregador?", "Tenho moto e quero trabalhar levando pacotes", "qro roda p vcs"]
  - question: "Como encerro meu cadastro de entregador?"
    answer: "No app Parceiro, toque em Conta > Encerrar."
    asked: ["Como excluo minha conta de entregador?", "Arrumei outro emprego e vou parar de fazer rotas", "nao qro mais entrega p vcs, me desliga"]
  unanswerable: ["Não encerrem meu cadastro de entregador", "Por que vocês me descredenciaram?", "Como me cadastro como ponto de retirada?", "Quero trabalhar de entregador na Rappi", "Como pauso meu cadastro de entregador por 15 dias?"]
- entries:
  - question: "Vocês entregam no sábado?"
    answer: "Sim, aos sábados até as 14h."
    asked: ["Há entregas aos sábados?", "O motorista passa aqui em dia de sábado?", "sabado chega algo?"]
  - question: "Vocês entregam no domingo?"
    answer: "Não há entregas aos domingos."
    asked: ["Fazem entrega aos domingos?", "Existe chance de o pacote aparecer num domingo?", "domingo o motoboy entrega?"]
  unanswerable: ["Não entreguem no sábado, por favor", "Vocês coletam no sábado?", "O telefone de vocês atende no domingo?", "A Amazon faz entrega aos domingos?", "Vocês entregam na terça de Carnaval?"]
- entries:
  - question: "Como rastreio uma encomenda?"
    answer: "Digite o código na página Rastrear."
    asked: ["Como acompanho minha encomenda pelo site?", "Queria saber por onde anda o meu pacote", "AN48213 ta onde, como vejo"]
  - question: "Por que meu código de rastreio é inválido?"
    answer: "O código só passa a valer após a primeira leitura na agência."
    asked: ["Por que o código de rastreamento dá inválido?", "O site diz que o número do meu pacote não existe, qual a razão?", "codigo nao encontrado pq"]
  unanswerable: ["Não passem meu código de rastreio a ninguém", "Como apago o histórico de rastreio?", "Por que meu cupom é inválido?", "Quero localizar meu celular roubado", "Como exporto o rastreio de 500 envios para uma planilha?"]
