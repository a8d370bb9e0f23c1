# Model-written development set: a fictional vehicle registry and driving licence authority (European Portuguese).
# Clusters of near-identical questions, asked as plain rewordings. The rules and amounts are invented.
entries:
  # Renewing a driving licence
  - question: "Quanto custa a revalidação da carta de condução?"
    answer: "Pela revalidação é devida a taxa de 30 euros, reduzida em 10% nos pedidos eletrónicos. A taxa não abrange o atestado médico nem a emissão de segunda via."
    asked: ["Qual é o custo da revalidação da carta de condução?", "preço renovar carta", "Que valor vou ter de pagar para renovar a carta?"]
  - question: "Que documentos são necessários para a revalidação da carta de condução?"
    answer: "O título atual, o documento de identificação, o número fiscal e o atestado médico transmitido eletronicamente. Se o título se tiver extraviado, aplica-se também o regime da segunda via."
    asked: ["docs revalidaçao carta", "Para renovar a carta, que papéis tenho de levar?", "Que documentos são precisos para revalidar a carta de condução?"]
  - question: "Onde posso pedir a revalidação da carta de condução?"
    answer: "No Portal do Condutor, nos balcões regionais ou num Espaço Cidadão. Os mesmos locais recebem pedidos de substituição."
    asked: ["onde renovo a carta", "A que sítio me dirijo para renovar a minha carta?", "Onde é que se pode pedir a revalidação da carta de condução?"]
  - question: "Com que antecedência pode ser pedida a revalidação da carta de condução?"
    answer: "Nos seis meses que antecedem o termo da validade. Os pedidos apresentados mais cedo são indeferidos."
    asked: ["Quantos meses antes de expirar é que já dá para renovar a carta?", "antecedencia renovar carta", "Com quanta antecedência posso pedir a revalidação da carta de condução?"]
  - question: "Quanto tempo demora a emissão da carta de condução após o pedido de revalidação?"
    answer: "O novo título é expedido, em média, em 15 dias úteis. Entretanto, o condutor utiliza a guia de substituição."
    asked: ["qto demora revalidação carta", "Renovei a carta, ao fim de quantos dias a recebo?", "Após o pedido de revalidação, quanto tempo leva a ser emitida a carta de condução?"]
  - question: "Com que idades devem os condutores do grupo 1 (categorias AM, A1, A2, A, B1, B e BE) revalidar a carta de condução?"
    answer: "De 15 em 15 anos até aos 60, aos 65 e aos 70 anos, e depois de dois em dois anos. Quem seja igualmente titular de categorias do grupo 2 observa, quanto a estas, prazos próprios."
    asked: ["idades revalidar cat B", "Só guio ligeiros e motas, com quantos anos tenho de ir renovando a carta?", "Em que idades têm os condutores do grupo 1 de revalidar a carta de condução?"]
  - question: "Com que idades devem os condutores do grupo 2 (categorias C1, C, CE, D1, D e DE) revalidar a carta de condução?"
    answer: "De cinco em cinco anos até aos 70 e, depois, de dois em dois. As categorias de pesados de passageiros cessam aos 67 anos."
    asked: ["Com que idade é que os condutores do grupo 2 revalidam a carta de condução?", "idades revalidação cat C e D", "De quantos em quantos anos renova a carta um motorista de pesados?"]
  - question: "Posso revalidar uma carta de condução caducada há mais de dois anos e há menos de cinco?"
    answer: "Sim, mediante aprovação em exame especial, composto por prova prática, nos termos do artigo 37.º do Regulamento."
    asked: ["carta caducada ha 4 anos revalidar", "É possível revalidar a carta de condução que caducou há mais de dois anos, mas há menos de cinco?", "A minha carta perdeu a validade há três anos, ainda a consigo renovar?"]
  - question: "Posso revalidar uma carta de condução caducada há mais de dez anos?"
    answer: "Não. O título considera-se definitivamente cancelado, devendo o interessado obter nova habilitação."
    asked: ["Uma carta de condução caducada há mais de dez anos pode ser revalidada?", "Deixei expirar a carta há doze anos, ainda vou a tempo de a renovar?", "carta caducada +10 anos"]
  - question: "Posso revalidar a carta de condução portuguesa se residir no estrangeiro?"
    answer: "Só se residir fora do Espaço Económico Europeu, por intermédio do posto consular. Nos restantes casos é competente o Estado de residência."
    asked: ["revalidar carta a viver no estrangero", "Sou emigrante no Canadá, dá para renovar a carta sem ir a Portugal?", "Residindo no estrangeiro, posso revalidar a minha carta de condução portuguesa?"]
  # Duplicate and replacement licences
  - question: "Quanto custa a segunda via da carta de condução?"
    answer: "A taxa é de 30 euros, independentemente de o pedido resultar de perda, furto ou destruição. A segunda via não vale como revalidação."
    asked: ["Perdi a carta, quanto pago por um duplicado?", "custo 2a via carta", "Qual é o preço da segunda via da carta de condução?"]
  - question: "Que documentos são necessários para pedir a segunda via da carta de condução?"
    answer: "Documento de identificação e declaração de extravio ou cópia da participação policial. Ao contrário da revalidação, não é exigido atestado médico."
    asked: ["documentos 2ª via carta", "Roubaram-me a carta, que papelada entrego para ter outra?", "Que documentos tenho de apresentar para pedir a segunda via da carta de condução?"]
  - question: "Onde posso pedir a segunda via da carta de condução?"
    answer: "No Portal do Condutor ou em qualquer balcão regional, mediante marcação."
    asked: ["Onde se pede a segunda via da carta de condução?", "Em que local trato de um duplicado da carta que perdi?", "onde pedir 2 via carta"]
  - question: "Quanto tempo demora a emissão da segunda via da carta de condução?"
    answer: "Dez dias úteis a contar do pagamento. O título anterior fica sem efeito na data do pedido."
    asked: ["Quanto tempo leva a ser emitida a segunda via da carta de condução?", "Quantos dias vou ficar à espera do duplicado da carta?", "demora 2ª via carta"]
  - question: "Encontrei a carta de condução original depois de ter recebido a segunda via. O que devo fazer?"
    answer: "O original deve ser entregue nos serviços em dez dias. Ninguém pode deter mais de um título de condução."
    asked: ["achei carta original ja tenho 2a via", "Afinal a carta antiga apareceu e agora fiquei com duas, tenho de devolver alguma?", "O que faço se encontrar a carta de condução original depois de receber a segunda via?"]
  - question: "Tenho de substituir a carta de condução quando mudo de morada?"
    answer: "Não. A residência é atualizada oficiosamente a partir da identificação civil."
    asked: ["mudar morada carta conduçao", "Se mudar de morada, tenho de substituir a carta de condução?", "Fui viver para outra casa, é preciso pedir uma carta nova?"]
  - question: "Tenho de substituir a carta de condução quando mudo de nome?"
    answer: "Sim, em 60 dias. A substituição por alteração de elementos mantém a validade do título e não se confunde com a revalidação."
    asked: ["Casei e fiquei com o apelido do meu marido, preciso de atualizar a carta?", "Se mudar de nome, sou obrigado a substituir a carta de condução?", "alterar nome na carta"]
  - question: "Quanto custa a substituição da carta de condução por mau estado de conservação?"
    answer: "São devidos 25 euros, contra a entrega do título deteriorado. Na falta deste cobra-se a taxa da segunda via."
    asked: ["Tenho a carta partida e ilegível, por quanto fica uma nova?", "preço substituir carta estragada", "Qual o custo de substituir a carta de condução em mau estado de conservação?"]
  - question: "O que é a guia de substituição?"
    answer: "É o documento provisório que comprova a habilitação enquanto decorre a revalidação, a troca ou a emissão de segunda via. Vale por 120 dias."
    asked: ["Em que consiste a guia de substituição?", "guia substituiçao o q é", "Para que serve o papel provisório que dão enquanto a carta não chega?"]
  - question: "Posso conduzir no estrangeiro com a guia de substituição da carta de condução?"
    answer: "Não, a guia apenas produz efeitos em território nacional."
    asked: ["guia vale no estrangeiro?", "A guia de substituição da carta de condução permite conduzir no estrangeiro?", "Vou a Espanha e só tenho o papel provisório da carta, posso guiar lá?"]
  # Exchanging foreign licences
  - question: "Quanto custa a troca de uma carta de condução emitida por um Estado-Membro da União Europeia?"
    answer: "A taxa é de 30 euros e inclui a verificação do título junto da autoridade emissora."
    asked: ["preço troca carta UE", "Quanto pago para passar a minha carta francesa para portuguesa?", "Qual é o custo da troca de uma carta de condução emitida num país da União Europeia?"]
  - question: "Quanto custa a troca de uma carta de condução emitida por um país não pertencente à União Europeia?"
    answer: "A taxa é de 45 euros. Acrescem as taxas de exame quando a troca dependa de prestação de provas."
    asked: ["preço troca carta fora da UE", "Quanto se paga pela troca de uma carta de condução de um país que não pertence à União Europeia?", "Em quanto fica converter a minha carta brasileira numa portuguesa?"]
  - question: "Que documentos são necessários para a troca de uma carta de condução emitida por um Estado-Membro da União Europeia?"
    answer: "O título original, a identificação e o comprovativo de residência. É dispensado o certificado de autenticidade exigido aos títulos de países terceiros."
    asked: ["Que documentos preciso para trocar uma carta de condução emitida por um Estado-Membro da União Europeia?", "docs troca carta europeia", "Tenho carta alemã e quero a portuguesa, o que devo apresentar?"]
  - question: "Que documentos são necessários para a troca de uma carta de condução emitida por um país não pertencente à União Europeia?"
    answer: "O título original, a autorização de residência, o atestado médico e o certificado de autenticidade emitido pela entidade emissora ou pelo consulado."
    asked: ["Que papéis me pedem para converter a carta que tirei em Angola?", "Quais os documentos para trocar uma carta de condução emitida fora da União Europeia?", "docs troca carta país terceiro"]
  - question: "Qual é o prazo para pedir a troca da carta de condução estrangeira após a fixação de residência em Portugal?"
    answer: "Dois anos a contar da fixação de residência. Findo esse prazo, a troca depende de prova prática."
    asked: ["Vim morar para cá em março, até quando posso converter a carta do meu país?", "prazo trocar carta estrangeira", "Depois de fixar residência em Portugal, que prazo tenho para pedir a troca da carta de condução estrangeira?"]
  - question: "Onde posso pedir a troca da carta de condução estrangeira?"
    answer: "Exclusivamente no formulário do Portal do Condutor. A recolha de dados biométricos é depois agendada num balcão."
    asked: ["onde trocar carta estranjeira", "Onde é pedida a troca da carta de condução estrangeira?", "A que serviço me dirijo para converter a carta do meu país?"]
  - question: "É necessário traduzir a carta de condução estrangeira para efeitos de troca?"
    answer: "Sim, com tradução certificada, salvo se estiver redigida em português, espanhol, francês ou inglês."
    asked: ["A minha carta está escrita em ucraniano, aceitam-na assim ou tenho de ir a um tradutor?", "traduçao carta troca", "Para efeitos de troca, tenho de traduzir a carta de condução estrangeira?"]
  - question: "A carta de condução estrangeira é devolvida ao titular depois da troca?"
    answer: "Não. É remetida à autoridade que a emitiu."
    asked: ["Depois da troca devolvem a carta de condução estrangeira ao titular?", "Quando me derem a portuguesa, posso ficar também com a do meu país?", "troca devolvem carta original?"]
  - question: "Posso trocar uma carta de condução estrangeira cuja validade já tenha terminado?"
    answer: "Apenas se tiver sido emitida no Espaço Económico Europeu, caso em que a troca segue as regras da revalidação."
    asked: ["trocar carta estrangeira caducada", "É possível trocar uma carta de condução estrangeira com a validade terminada?", "A carta do meu país já expirou, ainda a convertem numa portuguesa?"]
  - question: "Um turista pode conduzir em Portugal com carta de condução estrangeira sem proceder à respetiva troca?"
    answer: "Sim, durante os 185 dias seguintes à entrada no país, desde que não seja residente e o título esteja válido."
    asked: ["Os turistas podem conduzir em Portugal com a carta de condução estrangeira sem a trocar?", "O meu primo vem de férias dos Estados Unidos, pode guiar cá com a carta dele?", "turista conduzir carta estrangeira"]
  # International permit and tachograph cards
  - question: "Quanto custa a licença internacional de condução?"
    answer: "A emissão custa 35 euros, qualquer que seja o número de categorias constantes da carta de condução."
    asked: ["Qual é o valor da licença internacional de condução?", "Quanto tenho de desembolsar pela carta internacional?", "preço LIC"]
  - question: "Qual é a validade da licença internacional de condução?"
    answer: "Um ano, sem poder exceder a validade da carta nacional. Não admite revalidação."
    asked: ["Durante quanto tempo posso usar a carta internacional até expirar?", "Que validade tem a licença internacional de condução?", "validade licensa internacional"]
  - question: "Quem pode pedir a licença internacional de condução?"
    answer: "Os residentes em Portugal titulares de carta válida emitida no Espaço Económico Europeu. A guia de substituição não é suficiente."
    asked: ["Quem é que pode requerer a licença internacional de condução?", "quem pode ter LIC", "Qualquer condutor tem direito à carta internacional ou há condições?"]
  - question: "Onde posso pedir a licença internacional de condução?"
    answer: "Nos balcões regionais e nos clubes automóveis autorizados, que a entregam no próprio dia."
    asked: ["Onde se pede a licença internacional de condução?", "Em que sítio é que se tira a carta internacional?", "onde pedir licença internacional"]
  - question: "Quanto custa o cartão tacográfico de condutor?"
    answer: "A taxa é de 55 euros. O cartão é pessoal e não substitui o cartão de empresa."
    asked: ["preço cartao tacografo condutor", "Qual o custo do cartão tacográfico de condutor?", "Sou motorista, quanto pago pelo meu cartão do tacógrafo?"]
  - question: "Quanto custa o cartão tacográfico de empresa?"
    answer: "A taxa é de 80 euros por cartão, podendo cada transportador deter vários."
    asked: ["Qual é o preço do cartão tacográfico de empresa?", "custo cartao tacografo empresa", "Quanto paga uma transportadora pelo cartão do tacógrafo da firma?"]
  - question: "Qual é a validade do cartão tacográfico de condutor?"
    answer: "Cinco anos. A renovação é independente da revalidação da carta de condução."
    asked: ["validade cartão tacografo motorista", "Por quanto tempo é válido o cartão tacográfico de condutor?", "Ao fim de quantos anos caduca o cartão do tacógrafo de um motorista?"]
  - question: "Qual é a validade do cartão tacográfico de centro de ensaio?"
    answer: "Um ano, enquanto se mantiver o reconhecimento da oficina como instalador ou reparador."
    asked: ["Que validade tem o cartão tacográfico de centro de ensaio?", "Quanto tempo dura o cartão de uma oficina que calibra tacógrafos?", "validade cartao centro ensaio"]
  - question: "O que devo fazer em caso de perda ou furto do cartão tacográfico de condutor?"
    answer: "Deve comunicar o facto e pedir a substituição em sete dias. Pode conduzir sem cartão até 15 dias, imprimindo os registos diários."
    asked: ["perdi cartao tacografo", "Levaram-me a carteira com o cartão do tacógrafo, como procedo?", "O que fazer se o cartão tacográfico de condutor for perdido ou furtado?"]
  - question: "O que devo fazer em caso de avaria do cartão tacográfico de condutor?"
    answer: "Deve entregá-lo para análise em sete dias. Ao contrário do que sucede na perda ou furto, a substituição é gratuita se houver defeito de fabrico."
    asked: ["cartao tacografo avariado", "O tacógrafo dá erro e deixou de ler o meu cartão, e agora?", "O que faço se o cartão tacográfico de condutor avariar?"]
  # Driving tests
  - question: "Quanto custa a prova teórica do exame de condução?"
    answer: "A taxa é de 15 euros por prova, não incluindo os valores cobrados pela escola de condução."
    asked: ["Qual é o custo da prova teórica do exame de condução?", "Quanto se paga para ir a exame de código?", "preço exame teorico"]
  - question: "Quanto custa a prova prática do exame de condução?"
    answer: "A taxa é de 30 euros e só é liquidada após aprovação na prova teórica."
    asked: ["Qual é o preço da prova prática do exame de condução?", "taxa exame pratico", "Já passei no código, quanto pago agora pelo exame ao volante?"]
  - question: "Qual é a duração da prova teórica do exame de condução?"
    answer: "Trinta minutos, para um teste de 30 questões de escolha múltipla."
    asked: ["Quantos minutos dão para responder ao teste de código?", "Quanto dura a prova teórica do exame de condução?", "duraçao exame codigo"]
  - question: "Qual é a duração da prova prática do exame de condução?"
    answer: "Pelo menos 40 minutos, incluindo as manobras e a circulação em via pública."
    asked: ["Quantos minutos vou andar a guiar com o examinador?", "duração exame pratico", "Quanto tempo dura a prova prática do exame de condução?"]
  - question: "Quantas respostas posso errar na prova teórica?"
    answer: "No máximo três. As questões não respondidas contam como erradas."
    asked: ["Na prova teórica, quantas respostas se podem errar?", "Com quantas perguntas falhadas se chumba no código?", "max erradas codigo"]
  - question: "Durante quanto tempo é válida a aprovação na prova teórica?"
    answer: "Um ano, dentro do qual o candidato deve obter aprovação na prova prática."
    asked: ["Por quanto tempo fica válida a aprovação na prova teórica?", "Passei no código em maio, quando é que isso caduca?", "validade exame codigo"]
  - question: "Posso realizar a prova teórica numa língua estrangeira?"
    answer: "Sim, em inglês ou com intérprete ajuramentado, a expensas do candidato."
    asked: ["É possível fazer a prova teórica em língua estrangeira?", "exame codigo em ingles", "Não leio bem português, dá para fazer o código noutro idioma?"]
  - question: "Posso realizar a prova prática num veículo com caixa automática?"
    answer: "Sim. É averbada na carta a restrição 78, que impede a condução de veículos de caixa manual."
    asked: ["exame pratico carro automatico", "A prova prática pode ser feita num veículo de caixa automática?", "Deixam-me ir a exame num carro sem mudanças manuais?"]
  - question: "O que acontece se faltar a uma prova do exame de condução?"
    answer: "Perde a taxa paga, salvo se justificar a falta em três dias úteis. A falta não equivale a reprovação."
    asked: ["O que sucede se eu faltar a uma das provas do exame de condução?", "faltei ao exame conduçao", "Fiquei doente e não apareci no dia do exame, quais são as consequências?"]
  - question: "Como posso reclamar da reprovação numa prova do exame de condução?"
    answer: "Por escrito e de forma fundamentada, no centro de exames, em 48 horas. Sendo deferida a reclamação, a prova é repetida sem custos."
    asked: ["O examinador chumbou-me injustamente, de que forma contesto?", "Como se reclama de uma reprovação numa prova do exame de condução?", "reclamar chumbo exame"]
  # Registering ownership
  - question: "Quanto custa o registo de transferência de propriedade de um automóvel?"
    answer: "O emolumento é de 65 euros, incluindo o novo certificado de matrícula. O registo de hipoteca ou de reserva de propriedade é pago à parte."
    asked: ["Qual é o custo do registo de transferência de propriedade de um automóvel?", "preço transferencia propriedade carro", "Quanto pago para pôr no meu nome o carro que comprei?"]
  - question: "Quanto custa o registo de transferência de propriedade de um ciclomotor ou motociclo com cilindrada não superior a 50 cm³?"
    answer: "O emolumento é de 30 euros. Acima dessa cilindrada é devido o valor fixado para os automóveis."
    asked: ["custo transferencia ciclomotor 50cc", "Comprei uma motorizada de 50, em quanto fica passá-la para o meu nome?", "Quanto se paga pelo registo de transferência de propriedade de um ciclomotor até 50 cm³?"]
  - question: "Qual é o prazo para registar a transferência de propriedade de um veículo?"
    answer: "Sessenta dias a contar da venda. O registo fora de prazo implica o pagamento do emolumento em dobro."
    asked: ["prazo registo propriedade", "Que prazo tenho para registar a transferência de propriedade do veículo?", "Comprei um usado ontem, quantos dias tenho para o pôr em meu nome?"]
  - question: "Que documentos são necessários para registar a transferência de propriedade de um veículo por compra e venda?"
    answer: "O requerimento único assinado por comprador e vendedor, o certificado de matrícula e a identificação de ambos."
    asked: ["Vou comprar um carro a um particular, que papéis temos de entregar para mudar o dono?", "Que documentos preciso para registar a transferência de propriedade de um veículo numa compra e venda?", "docs registo compra e venda carro"]
  - question: "Que documentos são necessários para registar a transferência de propriedade de um veículo por herança?"
    answer: "A habilitação de herdeiros, a prova da participação do óbito às Finanças e o certificado de matrícula. Havendo partilha, junta-se o respetivo título."
    asked: ["O meu pai faleceu, que papéis levo para ficar com o carro dele em meu nome?", "docs carro herança", "Quais são os documentos para registar a transferência de propriedade de um veículo herdado?"]
  - question: "Que documentos são necessários para registar a transferência de propriedade de um veículo por doação?"
    answer: "O documento escrito de doação, o certificado de matrícula e, quando devido, o comprovativo do imposto do selo."
    asked: ["Quero oferecer o meu carro à minha filha, que papelada é precisa?", "documentos doaçao carro", "Que documentos tenho de entregar para registar a transferência de propriedade de um veículo doado?"]
  - question: "Onde posso registar a transferência de propriedade de um veículo?"
    answer: "No Portal do Veículo, com autenticação digital, ou em qualquer conservatória, independentemente da residência."
    asked: ["Aonde vou para passar o carro para o meu nome?", "Onde se regista a transferência de propriedade de um veículo?", "onde mudar proprietario carro"]
  - question: "Vendi o meu veículo e o comprador não registou a transferência de propriedade dentro do prazo legal. Posso ser eu, enquanto vendedor, a pedir o registo?"
    answer: "Sim, pelo procedimento especial, com base em documentos que indiciem a venda. O comprador é notificado para se opor em 15 dias; frustrando-se o registo, pode ser ordenada a apreensão."
    asked: ["Se o comprador não registar a transferência de propriedade no prazo, pode o vendedor pedir o registo?", "Vendi o carro há meio ano e continua em meu nome, consigo tratar da mudança sozinho?", "comprador nao registou carro"]
  - question: "Um veículo pode ser registado em nome de mais do que uma pessoa?"
    answer: "Sim, em compropriedade, com indicação da quota de cada titular."
    asked: ["Posso registar um veículo em nome de mais de uma pessoa?", "carro com 2 proprietarios", "Eu e a minha irmã podemos constar ambas como donas do carro?"]
  - question: "Um veículo pode ser registado em nome de um menor?"
    answer: "Sim, sendo o requerimento assinado pelos representantes legais. A venda posterior carece de autorização judicial."
    asked: ["O meu filho tem 15 anos, pode figurar como dono de um carro?", "É possível registar um veículo em nome de um menor?", "carro em nome de menor"]
  # Charges on a vehicle
  - question: "O que é a reserva de propriedade?"
    answer: "É a cláusula pela qual o alienante conserva a propriedade até ao pagamento integral do preço. Distingue-se da hipoteca, em que o veículo já pertence ao devedor."
    asked: ["O que significa reserva de propriedade?", "reserva propriedade significado", "Nos papéis do carro aparece uma reserva a favor da financeira, isso quer dizer o quê?"]
  - question: "Quanto custa o registo de hipoteca sobre um veículo?"
    answer: "O emolumento é de 65 euros por veículo, não incluindo o futuro cancelamento."
    asked: ["Quanto se paga para hipotecar o carro?", "Qual o custo de registar uma hipoteca sobre um veículo?", "preço registo hipoteca carro"]
  - question: "Quanto custa o cancelamento do registo de hipoteca sobre um veículo?"
    answer: "São devidos 40 euros por cada inscrição hipotecária a cancelar."
    asked: ["Em quanto fica tirar a hipoteca do carro?", "custo cancelar hipoteca", "Quanto se paga para cancelar o registo de hipoteca de um veículo?"]
  - question: "Quanto custa o cancelamento do registo de reserva de propriedade?"
    answer: "São devidos 45 euros, valor que inclui um certificado de matrícula sem menção do encargo."
    asked: ["Qual é o preço do cancelamento do registo de reserva de propriedade?", "Acabei de pagar o crédito, quanto me cobram para tirar a reserva do carro?", "valor extinçao reserva"]
  - question: "Que documentos são necessários para cancelar o registo de hipoteca sobre um veículo?"
    answer: "O documento de distrate, com assinatura reconhecida do credor, e o certificado de matrícula."
    asked: ["O que tenho de apresentar para o carro deixar de estar hipotecado?", "docs cancelar hipoteca", "Que documentos são precisos para o cancelamento do registo de hipoteca de um veículo?"]
  - question: "Que documentos são necessários para cancelar o registo de reserva de propriedade?"
    answer: "A declaração de extinção emitida pelo titular da reserva e o certificado de matrícula. Não basta o recibo da última prestação."
    asked: ["docs tirar reserva propriedade", "Quais os documentos necessários ao cancelamento do registo de reserva de propriedade?", "Que papéis peço à financeira para levantar a reserva do carro?"]
  - question: "Que documentos são necessários para cancelar o registo de penhora de um veículo?"
    answer: "Certidão judicial ou comunicação do agente de execução que ateste o levantamento da penhora."
    asked: ["Que documentos devo apresentar para cancelar o registo de penhora do veículo?", "Já liquidei a dívida, o que entrego para o carro deixar de constar como penhorado?", "docs levantar penhora carro"]
  - question: "Posso vender um veículo sobre o qual recaia uma penhora?"
    answer: "Sim, mas a venda é inoponível à execução e a penhora acompanha o veículo, tal como sucede com a hipoteca."
    asked: ["É possível vender um veículo que tenha uma penhora?", "Tenho o carro penhorado e apareceu um comprador, posso fechar negócio?", "vender carro penhorado"]
  - question: "Quem deve pedir o registo da locação financeira de um veículo?"
    answer: "A entidade locadora, que figura como proprietária. O locatário consta do certificado como utilizador."
    asked: ["A quem cabe pedir o registo da locação financeira do veículo?", "Num leasing, sou eu ou o banco que trata de registar o contrato?", "quem regista leasing"]
  - question: "Como posso saber se um veículo tem ónus ou encargos registados?"
    answer: "Pedindo a certidão permanente pela matrícula. Dela constam as hipotecas, penhoras, reservas de propriedade e locações em vigor."
    asked: ["Antes de comprar um usado, há maneira de ver se tem penhoras ou hipotecas?", "consultar onus veiculo", "Como sei se um veículo tem ónus ou encargos registados?"]
  # Registration certificate and registry extract
  - question: "O que é o certificado de matrícula?"
    answer: "É o documento único automóvel (DUA), que reúne as características do veículo e a identificação do proprietário."
    asked: ["Em que consiste o certificado de matrícula?", "Podem explicar-me para que serve o documento único automóvel?", "o q é o DUA"]
  - question: "Quanto custa a segunda via do certificado de matrícula?"
    answer: "A segunda via do documento único automóvel custa 30 euros, ou 25 euros se pedida por via eletrónica."
    asked: ["Qual é o custo da segunda via do certificado de matrícula?", "Perdi o documento único do carro, quanto pago por outro?", "preço 2a via DUA"]
  - question: "Onde posso pedir a segunda via do certificado de matrícula?"
    answer: "No Portal do Veículo ou numa conservatória. Só o titular inscrito ou o seu procurador a pode requerer."
    asked: ["Aonde me dirijo para obter um duplicado do documento único do carro?", "Onde se pede uma segunda via do certificado de matrícula?", "onde pedir 2ª via DUA"]
  - question: "Quanto tempo demora a emissão do certificado de matrícula?"
    answer: "Cerca de cinco dias úteis após o registo, seguindo por correio para a morada do titular."
    asked: ["Quanto tempo leva a ser emitido o certificado de matrícula?", "Em quantos dias me chega a casa o documento único do carro?", "qto demora DUA"]
  - question: "Tenho de atualizar o certificado de matrícula quando mudo de morada?"
    answer: "Sim, em 60 dias. Ao contrário da carta de condução, a residência do proprietário não é alterada oficiosamente."
    asked: ["Mudei de casa, é preciso alterar o endereço nos documentos do carro?", "Se mudar de morada tenho de atualizar o certificado de matrícula?", "mudar morada DUA"]
  - question: "Tenho de atualizar o certificado de matrícula quando mudo a cor do veículo?"
    answer: "Sim, por se tratar de alteração de características, ainda que feita com película."
    asked: ["Se mudar a cor do veículo, tenho de atualizar o certificado de matrícula?", "alterar cor DUA", "Pintei de preto o carro que era branco, isso tem de ficar nos documentos?"]
  - question: "Sou obrigado a trocar o livrete e o título de registo de propriedade pelo certificado de matrícula?"
    answer: "Não. Mantêm-se válidos até ao próximo ato de registo."
    asked: ["É obrigatório trocar o livrete e o título de registo de propriedade pelo certificado de matrícula?", "O meu carro ainda tem os dois documentos antigos em papel, continuam a servir?", "livrete antigo ainda vale"]
  - question: "Quanto custa a certidão permanente do registo automóvel?"
    answer: "Dez euros por veículo. A certidão não substitui o certificado de matrícula para efeitos de circulação."
    asked: ["Que valor cobram pelo código de acesso à certidão de um carro?", "Qual é o preço da certidão permanente do registo automóvel?", "custo certidao permanente"]
  - question: "Qual é a validade da certidão permanente do registo automóvel?"
    answer: "Seis meses, durante os quais a informação é continuamente atualizada."
    asked: ["Quando é que expira o código da certidão do carro?", "validade certidao permanente", "Por quanto tempo é válida a certidão permanente do registo automóvel?"]
  - question: "Como posso corrigir um erro no certificado de matrícula?"
    answer: "Mediante pedido de retificação, gratuito quando o erro seja imputável aos serviços. Não deve pedir segunda via."
    asked: ["O documento único veio com o meu apelido mal escrito, como resolvo?", "Como se corrige um erro no certificado de matrícula?", "DUA dados errados"]
  # Assigning a registration number
  - question: "Quanto custa a atribuição de matrícula a um veículo importado?"
    answer: "A taxa é de 45 euros, havendo certificado de conformidade, ou de 165 euros, na falta deste. Não inclui o imposto nem o registo inicial de propriedade."
    asked: ["Quanto pago para pôr matrícula portuguesa num carro que trouxe de fora?", "Qual é o custo da atribuição de matrícula a um veículo importado?", "preço matricular importado"]
  - question: "Que documentos são necessários para a atribuição de matrícula a um veículo usado importado de um Estado-Membro da União Europeia?"
    answer: "O certificado de matrícula de origem, o certificado de conformidade, a ficha de inspeção e a declaração aduaneira do veículo."
    asked: ["Comprei um carro em segunda mão na Alemanha, que papéis são precisos para o legalizar?", "docs matricular usado UE", "Que documentos preciso para atribuir matrícula a um veículo usado importado da União Europeia?"]
  - question: "Que documentos são necessários para a atribuição de matrícula a um veículo usado importado de um país não pertencente à União Europeia?"
    answer: "Além dos exigidos para veículos da União Europeia, a prova do desalfandegamento e a homologação individual."
    asked: ["Quais os documentos para atribuir matrícula a um veículo usado importado de fora da União Europeia?", "docs matricular carro país terceiro", "Mandei vir um carro usado dos Estados Unidos, o que apresento para o legalizar?"]
  - question: "Qual é o prazo para pedir a atribuição de matrícula a um veículo importado?"
    answer: "Vinte dias úteis após a entrada em território nacional."
    asked: ["O carro chegou ontem do estrangeiro, quantos dias tenho para iniciar a legalização?", "prazo legalizar importado", "Que prazo há para pedir a atribuição de matrícula de um veículo importado?"]
  - question: "O que é o certificado de conformidade?"
    answer: "É a declaração do fabricante (COC) de que o veículo corresponde a um modelo com homologação europeia. Instrui o pedido de matrícula."
    asked: ["O que se entende por certificado de conformidade?", "Pedem-me um tal COC da marca do carro, de que se trata?", "o que e COC"]
  - question: "Quanto custa a atribuição de matrícula a um reboque?"
    answer: "A taxa é de 40 euros, abrangendo reboques e semirreboques sujeitos a matrícula própria."
    asked: ["preço matricula reboque", "Quanto se paga pela atribuição de matrícula a um reboque?", "Em quanto fica matricular um atrelado?"]
  - question: "Os reboques com peso bruto não superior a 300 kg necessitam de matrícula própria?"
    answer: "Não. Exibem a matrícula do veículo trator."
    asked: ["Tenho um atrelado pequeno, de 250 quilos, sou obrigado a matriculá-lo?", "Um reboque com peso bruto até 300 kg precisa de matrícula própria?", "reboque ate 300kg precisa matricula?"]
  - question: "Posso escolher a matrícula do meu veículo?"
    answer: "Não, a atribuição é sequencial."
    asked: ["É possível escolher a matrícula do veículo?", "matricula personalizada", "Gostava de ter as minhas iniciais na chapa do carro, dá?"]
  - question: "Quem pode pedir uma matrícula de trânsito para exportação?"
    answer: "O proprietário ou o exportador de veículo destinado a sair definitivamente do país pelos seus próprios meios."
    asked: ["As chapas temporárias para levar um carro para fora são só para comerciantes ou um particular também as obtém?", "quem pede matricula transito", "Quem é que pode requerer a matrícula de trânsito para exportação?"]
  - question: "Qual é a validade da matrícula de trânsito para exportação?"
    answer: "Trinta dias improrrogáveis, desde que o seguro se mantenha em vigor."
    asked: ["validade matricula transito", "Por quanto tempo é válida a matrícula de trânsito para exportação?", "Quantos dias posso circular com as chapas temporárias de exportação?"]
  # Cancelling and restoring a registration number
  - question: "Quanto custa o cancelamento da matrícula?"
    answer: "A taxa é de dez euros, estando isentos os veículos entregues em centro de abate. A reposição está sujeita a taxa própria."
    asked: ["Qual é o custo do cancelamento da matrícula?", "Quanto se paga para dar baixa de um carro?", "preço cancelar matricula"]
  - question: "Quanto custa a reposição de uma matrícula cancelada?"
    answer: "A taxa é de 75 euros, a que acresce a tarifa da inspeção extraordinária."
    asked: ["custo repor matricula", "Dei baixa do carro e quero voltar a andar com ele, quanto pago para o reativar?", "Qual o preço da reposição de uma matrícula cancelada?"]
  - question: "Que documentos são necessários para o cancelamento da matrícula de um veículo em fim de vida?"
    answer: "O certificado de destruição emitido por operador autorizado e o certificado de matrícula."
    asked: ["Que documentos são precisos para cancelar a matrícula de um veículo em fim de vida?", "docs cancelar matricula abate", "Vou mandar o carro para a sucata, que papéis preciso para lhe dar baixa?"]
  - question: "Que documentos são necessários para o cancelamento da matrícula de um veículo exportado?"
    answer: "Cópia do certificado de matrícula emitido no país de destino ou a declaração aduaneira de exportação."
    asked: ["Que documentos apresento para cancelar a matrícula de um veículo exportado?", "docs cancelar matricula exportaçao", "Levei o carro de vez para a Suíça, o que tenho de enviar para lhe dar baixa em Portugal?"]
  - question: "Que documentos são necessários para o cancelamento da matrícula de um veículo furtado?"
    answer: "O auto de participação e a declaração policial de que o veículo permanece por localizar há mais de seis meses."
    asked: ["Roubaram-me o carro e nunca apareceu, que comprovativos levo para dar baixa?", "Quais são os documentos para cancelar a matrícula de um veículo furtado?", "docs baixa carro roubado"]
  - question: "Quem pode pedir o cancelamento da matrícula?"
    answer: "O proprietário inscrito, os seus herdeiros ou procurador bastante. Havendo hipoteca ou reserva, exige-se o consentimento do credor."
    asked: ["Quem tem legitimidade para pedir o cancelamento da matrícula?", "Tem de ser o dono a dar baixa do carro ou pode ser outra pessoa?", "quem pode cancelar matricula"]
  - question: "Onde posso pedir o cancelamento da matrícula?"
    answer: "Nos balcões regionais ou no Portal do Veículo. Em caso de abate, o operador remete o pedido."
    asked: ["Onde se pede o cancelamento da matrícula?", "onde cancelar matricla", "A que serviço vou para dar baixa de um automóvel?"]
  - question: "Durante quanto tempo pode manter-se o cancelamento temporário da matrícula?"
    answer: "Até cinco anos. Não sendo pedida a reposição, converte-se em definitivo."
    asked: ["Qual é o período máximo em que posso ter o carro parado com baixa provisória?", "duraçao cancelamento temporario", "Por quanto tempo se pode manter o cancelamento temporário da matrícula?"]
  - question: "Tenho de continuar a pagar o imposto único de circulação após o cancelamento da matrícula?"
    answer: "Não, sem prejuízo do imposto já vencido à data do cancelamento."
    asked: ["IUC matricula cancelada", "Se der baixa do carro, deixam de me cobrar o selo?", "Depois do cancelamento da matrícula continuo a pagar o imposto único de circulação?"]
  - question: "Posso pedir a reposição da matrícula de um veículo para o qual tenha sido emitido certificado de destruição?"
    answer: "Não. O cancelamento por abate é irreversível."
    asked: ["É possível repor a matrícula de um veículo com certificado de destruição emitido?", "Um carro já dado como abatido pode voltar a ser legalizado?", "repor matricula carro abatido"]
  # Inspections
  - question: "Com que periodicidade devem os automóveis ligeiros de passageiros ser apresentados à inspeção periódica?"
    answer: "Quatro anos após a primeira matrícula, de dois em dois anos até aos oito e, depois, anualmente."
    asked: ["De quanto em quanto tempo tenho de levar o meu carro de família à vistoria?", "Qual a periodicidade da inspeção periódica dos automóveis ligeiros de passageiros?", "periodicidade IPO ligeiro passageiros"]
  - question: "Com que periodicidade devem os automóveis ligeiros de mercadorias ser apresentados à inspeção periódica?"
    answer: "Dois anos após a primeira matrícula e, em seguida, anualmente. Não lhes aproveita o calendário dos ligeiros de passageiros."
    asked: ["Uma carrinha comercial tem de ir à vistoria todos os anos?", "Com que frequência vão os automóveis ligeiros de mercadorias à inspeção periódica?", "periodicidade IPO ligeiro mercadorias"]
  - question: "Com que periodicidade devem os automóveis pesados ser apresentados à inspeção periódica?"
    answer: "Anualmente, desde a primeira matrícula. Os pesados de passageiros com mais de sete anos são inspecionados semestralmente."
    asked: ["Qual é a periodicidade da inspeção periódica dos automóveis pesados?", "De quantos em quantos meses vai um camião à vistoria?", "frequencia inspeçao pesados"]
  - question: "Quanto custa a inspeção periódica?"
    answer: "A tarifa é de 36 euros para ligeiros e de 54 euros para pesados, igual em todos os centros. Não abrange a reinspeção."
    asked: ["Qual é o preço da inspeção periódica?", "Quanto vou pagar pela vistoria anual do carro?", "preço IPO"]
  - question: "Quanto custa a reinspeção?"
    answer: "Nove euros, desde que realizada no centro que efetuou a inspeção periódica."
    asked: ["O carro chumbou, quanto pago quando lá voltar?", "Qual é o custo da reinspeção?", "valor reinspeçao"]
  - question: "Quanto custa a inspeção extraordinária?"
    answer: "A tarifa é de 125 euros, qualquer que seja a categoria do veículo."
    asked: ["Quanto se paga por uma inspeção extraordinária?", "preço insp extraordinaria", "Em quanto fica a vistoria especial que exigem depois de um acidente?"]
  - question: "Em que casos é obrigatória a inspeção extraordinária?"
    answer: "Após acidente que afete a estrutura, a direção ou a travagem, em caso de transformação e para reposição de matrícula. Não dispensa a inspeção periódica."
    asked: ["quando é precisa insp extraordinaria", "Em que situações é obrigatório fazer a inspeção extraordinária?", "Que motivos levam um carro a ter de ir a uma vistoria especial, fora do calendário normal?"]
  - question: "Qual é o prazo para apresentar o veículo a reinspeção após a reprovação na inspeção periódica?"
    answer: "Trinta dias, reduzidos a 15 se as deficiências não tiverem sido corrigidas na reinspeção anterior."
    asked: ["Após reprovar na inspeção periódica, que prazo tenho para levar o veículo à reinspeção?", "prazo reinspeçao", "O carro chumbou hoje, quantos dias tenho para o arranjar e voltar ao centro?"]
  - question: "Posso circular com um veículo reprovado na inspeção periódica por deficiências graves nos sistemas de direção, de suspensão ou de travagem enquanto aguardo a realização da reinspeção?"
    answer: "Apenas sem passageiros nem carga. Sendo a deficiência muito grave, só é permitida a deslocação até ao local de reparação."
    asked: ["circular com inspeçao reprovada", "Enquanto aguardo a reinspeção, posso circular com o veículo reprovado por deficiências graves na direção ou na travagem?", "O carro chumbou por causa dos travões, posso continuar a andar com ele?"]
  - question: "Os veículos de interesse histórico estão sujeitos a inspeção periódica?"
    answer: "Não, desde que certificados por entidade reconhecida."
    asked: ["carro historico isento IPO", "Tenho um clássico de 1965 certificado, sou obrigado a levá-lo à vistoria?", "Um veículo de interesse histórico está sujeito à inspeção periódica?"]
unanswerable:
  - "Quanto custa a troca de uma carta de condução militar?"
  - "Que documentos são necessários para pedir a licença internacional de condução?"
  - "Qual é a validade do cartão tacográfico de empresa?"
  - "Com que periodicidade devem os tratores agrícolas ir à inspeção?"
  - "Quantos pontos tenho na carta de condução?"
  - "Como posso pagar uma multa de estacionamento em prestações?"
  - "idade minima carta de mota"
  - "Quanto tempo demora a troca da carta estrangeira?"
  - "Onde peço o cartão de estacionamento para pessoas com deficiência?"
  - "Quero mudar de escola de condução, perco as aulas que já fiz?"
  - "preço cancelar registo de penhora"
  - "Que documentos são necessários para matricular um reboque?"
  - "Como se calcula o imposto de um carro elétrico importado?"
  - "Quanto custa o certificado de motorista de táxi?"
  - "Posso fazer a inspeção periódica do meu carro em Espanha?"
