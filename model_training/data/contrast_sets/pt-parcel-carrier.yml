# Model-written and model-labelled: Sabiá Entregas, a fictional parcel carrier.
- entries:
  - question: "Como agendo uma coleta?"
    answer: "Informe endereço e turno em Enviar > Coleta."
    asked: ["Como marco uma coleta?", "Não posso ir à agência, venham buscar o pacote", "busca caixa aki em casa?", "Vendi 9 peças no brechó e queria que pegassem tudo amanhã."]
  - question: "Como cancelo uma coleta?"
    answer: "Abra o agendamento e toque em Desistir."
    asked: ["Como desmarco uma coleta?", "Não precisam mais vir buscar a caixa", "cancela a coleta d hj", "O comprador desistiu às 9h e a retirada da tarde ficou sem sentido."]
  unanswerable: ["Não cancelem a coleta, já estou descendo", "Como agendo uma coleta de sangue?", "coleta tem taxa?"]
- entries:
  - question: "Qual o peso máximo no Sabiá Rápido?"
    answer: "Dez quilos por volume."
    asked: ["Qual o limite de peso no Sabiá Rápido?", "Até quantos quilos vão pelo Rápido?", "rapido aceita qts kg", "Tenho uma caixa com 12 livros e não sei quanto peso o Rápido aceita."]
  - question: "Qual o peso máximo no Sabiá Rápido Max?"
    answer: "Cinquenta quilos por volume."
    asked: ["Qual o peso permitido no Sabiá Rápido Max?", "Quantos quilos o Rápido Max leva?", "rapido max ate qts kg", "Quero mandar um motor de 38 kg a Belém pelo Rápido Max. Está no limite?"]
  unanswerable: ["Não escolhi o Rápido Max e paguei por ele", "Qual o peso máximo no Sabiá Econômico?", "Qual o prazo do Sabiá Rápido?"]
- entries:
  - question: "Como altero o endereço de entrega?"
    answer: "No rastreio, toque em Redirecionar."
    asked: ["Como mudo o endereço de entrega?", "Quero que o pacote vá para outro lugar", "pus cep errado e agr", "Não moro mais na Rua Piauí, 40, e a encomenda está indo para lá."]
  - question: "Como altero a data de entrega?"
    answer: "No rastreio, toque em Reagendar."
    asked: ["Como troco o dia da entrega?", "Não estarei em casa, tragam outro dia", "entrega so sexta pode?", "A previsão é dia 14, mas volto de Maceió dia 16. Podem adiar?"]
  unanswerable: ["Não alterei o endereço, quem fez isso?", "Como altero o nome do remetente?", "entregador sobe no apto?"]
- entries:
  - question: "O que significa Em trânsito?"
    answer: "O pacote viaja entre dois centros de distribuição."
    asked: ["O que quer dizer Em trânsito?", "Meu rastreio diz em trânsito e não entendi", "em transito eh oq", "O tênis do meu filho aparece Em trânsito desde o dia 3. Que etapa é essa?"]
  - question: "O que significa Retido?"
    answer: "A fiscalização parou o pacote para conferir a nota."
    asked: ["O que indica o status Retido?", "Apareceu retido no rastreio, como interpreto?", "retido?? oq eh isso", "Comprei um drone de 2 mil e hoje consta Retido. Não sei o que é."]
  unanswerable: ["Não aparece status nenhum no rastreio", "O que significa Extraviado?", "posso ver no mapa o caminhao em transito?"]
- entries:
  - question: "Como contrato o seguro do envio?"
    answer: "Marque Proteger e declare o valor ao gerar a etiqueta."
    asked: ["Como adiciono seguro ao envio?", "Não quero despachar sem proteção", "por seguro no pacote", "Vou mandar um violão de R$ 3.000 e quero que viaje segurado."]
  - question: "Como aciono o seguro do envio?"
    answer: "Abra uma ocorrência com a nota fiscal em 30 dias."
    asked: ["Como uso o seguro do envio após um dano?", "Meu pacote segurado quebrou e quero a indenização", "sumiu e tinha seguro qro recebe", "Paguei seguro no envio do dia 5 e o monitor não chegou inteiro. Como sou ressarcido?"]
  unanswerable: ["Não contratei seguro e ele foi cobrado", "Como aciono o seguro do carro?", "qnt custa o seguro"]
- entries:
  - question: "Como autorizo a entrega ao vizinho?"
    answer: "Informe nome e número da casa em Preferências."
    asked: ["Como permito a entrega ao vizinho?", "Se eu não estiver, podem deixar na casa ao lado", "dexa c a vizinha", "Trabalho até as 19h e a dona Zilda, do 32, recebe por mim. Como libero?"]
  - question: "Como proíbo a entrega ao vizinho?"
    answer: "Ative Só em mãos em Preferências."
    asked: ["Como impeço a entrega ao vizinho?", "Não deixem nada com o pessoal ao lado", "vizinho nao, so p mim", "Briguei com o morador do 14 e meus pacotes nunca mais podem ficar com ele."]
  unanswerable: ["O vizinho não quer me devolver o pacote", "Como autorizo a entrega num armário inteligente?", "o vizinho precisa mostrar rg?"]
- entries:
  - question: "Posso enviar perfume?"
    answer: "Sim, até 500 ml, só por via terrestre."
    asked: ["É permitido mandar perfume?", "Vocês transportam colônia?", "perfume pode?", "Revendo Natura e não sei se posso despachar 2 frascos de perfume."]
  - question: "Posso enviar bateria de lítio?"
    answer: "Apenas instalada no aparelho."
    asked: ["Posso despachar bateria de lítio?", "Aceitam bateria avulsa de celular?", "bateria litio pode manda", "Meu irmão esqueceu aqui a bateria do notebook Acer. Vocês levam?"]
  unanswerable: ["Não enviei perfume nenhum, por que me notificaram?", "Posso enviar plantas?", "vcs vende perfume?"]
- entries:
  - question: "Como gero uma etiqueta?"
    answer: "Preencha destino e medidas em Enviar e baixe o PDF."
    asked: ["Como emito uma etiqueta?", "Preciso do papel de postagem para colar na caixa", "faze etiqueta", "É minha 1ª venda, para Sorocaba, e não sei criar a etiqueta."]
  - question: "Como cancelo uma etiqueta?"
    answer: "Em Envios, toque em Anular e o valor volta à carteira."
    asked: ["Como anulo uma etiqueta?", "Não vou usar a etiqueta que paguei", "gerei etiqueta a mais qro cancela", "Emiti 2 etiquetas de R$ 27 para o mesmo pedido e quero desfazer uma."]
  unanswerable: ["Não cancelem a etiqueta, posto amanhã", "Como gero uma etiqueta dos Correios?", "etiqueta vale qts dia"]
- entries:
  - question: "Quanto ganha um entregador de moto?"
    answer: "R$ 6 por pacote."
    asked: ["Quanto recebe um entregador de moto?", "Qual o repasse para motoboy?", "d moto paga qnt", "Tenho uma CG 160 e estou sem emprego. Quanto tiro por entrega?"]
  - question: "Quanto ganha um entregador de van?"
    answer: "R$ 380 por rota."
    asked: ["Qual o ganho de um entregador de van?", "Quanto pagam a quem agrega um furgão?", "van tira qnt", "Não tenho moto, tenho uma van Master 2019. Quanto rende com vocês?"]
  unanswerable: ["Não quero mais ser entregador", "Quanto ganha um entregador de bicicleta?", "moto d q ano aceita"]
- entries:
  - question: "Consta entregue, mas não recebi"
    answer: "Conteste a baixa no rastreio e apuramos em 48 horas."
    asked: ["Aparece entregue, mas não chegou", "Deram baixa e estou sem o pacote", "entregue onde?? aki nada", "O site diz recebido às 14h por um tal Carlos, que ninguém conhece no prédio."]
  - question: "Recebi um pacote que não é meu"
    answer: "Informe o código da etiqueta e nós o recolhemos."
    asked: ["Chegou uma encomenda que não é minha", "Deixaram aqui uma caixa de outra pessoa", "veio pacote d outro", "Ontem largaram no meu portão algo para Sandra Melo, do número 310."]
  unanswerable: ["Recebi, mas não consta entregue", "Recebi um pacote meu todo molhado", "qro elogiar o entregador"]
- entries:
  - question: "Como coloco saldo na carteira?"
    answer: "Toque em Recarregar e pague o Pix."
    asked: ["Como adiciono saldo à carteira?", "Meus créditos de frete acabaram e quero mais", "recarga carteira", "Tenho 30 envios na segunda e não sobrou crédito. Quero pôr 500 reais."]
  - question: "Como retiro saldo da carteira?"
    answer: "Toque em Sacar e informe sua conta."
    asked: ["Como saco o saldo da carteira?", "Quero meus créditos de volta no banco", "tira grana da carteira", "Fechei a loja em maio e não vou usar os R$ 214 que sobraram aí."]
  unanswerable: ["Não retirei saldo e ele diminuiu", "Como coloco saldo no Bilhete Único?", "saldo expira?"]
- entries:
  - question: "Quantos dias o pacote fica na agência?"
    answer: "Sete dias corridos."
    asked: ["Por quanto tempo o pacote fica na agência?", "Até quando posso buscar minha encomenda?", "prazo p retira", "O aviso chegou dia 4 e não consigo ir antes do dia 9. Ainda estará lá?"]
  - question: "Que documento levo para retirar o pacote?"
    answer: "RG ou CNH, físicos ou digitais."
    asked: ["Qual documento apresento para retirar o pacote?", "O que mostro no balcão para pegar a encomenda?", "retira c cnh digital?", "Vou à agência às 16h e não estou com o RG. Que identificação serve?"]
  unanswerable: ["Não mandem meu pacote para a agência", "Que documento levo para retirar o passaporte?", "agencia abre sabado?"]
