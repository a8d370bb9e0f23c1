# Model-written development set: a fictional social-security and pensions office (European Portuguese).
# The rules and amounts are invented.
entries:
  # Old-age pension
  - question: "Qual é a idade normal de acesso à pensão de velhice?"
    answer: "É de 66 anos e 7 meses. O limite é revisto todos os anos em função da esperança média de vida e é igual para homens e mulheres."
    asked: ["Com quantos anos é que uma pessoa se pode reformar, pela regra geral?", "idade reforma", "A minha vizinha teima que as mulheres podem deixar de trabalhar mais novas do que os homens. Isso ainda é assim?"]
  - question: "Qual é o prazo de garantia exigido para a atribuição da pensão de velhice?"
    answer: "São necessários 15 anos civis, seguidos ou interpolados, com registo de remunerações. Cada ano conta se tiver pelo menos 120 dias declarados."
    asked: ["minimo anos descontos pra ter reforma", "Boa tarde. Trabalhei numa fábrica nove anos, depois fiquei em casa a criar os filhos e mais tarde fiz outros sete numa escola. Isto somado chega para ter alguma coisa quando for velha?", "Durante quanto tempo tenho de ter contribuído para ter direito à pensão de velhice?"]
  - question: "Como e onde pode ser apresentado o requerimento da pensão de velhice?"
    answer: "No Portal, em Pensões > Novo pedido, ou em qualquer balcão. Pode ser entregue com a antecedência máxima de três meses face à data pretendida para o início."
    asked: ["Atinjo a idade em setembro, posso meter já os papéis em junho?", "Onde me devo dirigir para pedir a reforma?", "pedir pensao velhise pela net"]
  - question: "Que documentos devem acompanhar o requerimento da pensão de velhice?"
    answer: "Documento de identificação, comprovativo de IBAN em nome do requerente e o modelo PV-10. Se não souber ou não puder assinar, é ainda necessária a identificação de quem assina a rogo."
    asked: ["Que papelada tenho de juntar ao pedido de reforma?", "O meu pai vai tratar da reforma na quinta-feira e eu vou com ele. Ele nunca aprendeu a escrever o nome. O que temos de levar?", "docs necessarios reforma velhice"]
  - question: "Em quanto tempo é proferida a decisão sobre o requerimento da pensão de velhice?"
    answer: "Em média, em 60 dias. Se o processo ultrapassar 90 dias, é atribuída uma pensão provisória, sendo os retroativos pagos com a decisão final."
    asked: ["qto tempo demora aprovar reforma", "Quanto tempo levam a responder a um pedido de pensão de velhice?", "Entreguei tudo para me reformar em janeiro, estamos em maio e nem uma carta. Já saí da empresa e estou a viver das poupanças. Não adiantam nada entretanto?"]
  - question: "Como é calculado o montante da pensão de velhice?"
    answer: "Multiplica-se a média revalorizada dos 40 melhores anos de salários por uma taxa de 2% a 2,3% por cada ano de carreira. O simulador do Portal apresenta uma estimativa."
    asked: ["Contam só os últimos ordenados ou os da vida toda?", "simular valor reforma", "Gostaria de saber como se fazem as contas ao que vou receber quando me reformar."]
  - question: "É possível desistir do requerimento da pensão de velhice depois de entregue?"
    answer: "Sim, por declaração escrita, até ao primeiro pagamento. Pode apresentar outro pedido mais tarde, sem qualquer prejuízo."
    asked: ["Meti os papéis para a reforma na semana passada, mas o patrão fez-me uma boa proposta para ficar mais um ano. Ainda vou a tempo de voltar atrás?", "Posso retirar o pedido de pensão que já submeti?", "anular pedido reforma"]
  # Early and late retirement
  - question: "Quem pode requerer a pensão antecipada ao abrigo do regime de flexibilização?"
    answer: "Os beneficiários com pelo menos 60 anos de idade e 40 anos de registo de remunerações."
    asked: ["Quais são as condições para me reformar antes da idade legal?", "reforma antecipada requesitos", "Tenho 61 anos, 41 de casa sempre a descontar, e estou farto. Já me posso vir embora?"]
  - question: "Qual é a penalização aplicada à pensão antecipada?"
    answer: "É aplicada uma redução de 0,5% por cada mês de antecipação. A redução é definitiva e mantém-se depois de atingida a idade normal."
    asked: ["corte reforma antecipada", "Se sair aos 63, o que me tiram é para sempre ou devolvem quando chegar aos 66?", "Quanto perco por me reformar dois anos mais cedo?"]
  - question: "Em que condições podem os desempregados de longa duração antecipar a pensão?"
    answer: "A partir dos 57 anos, desde que tenham esgotado o subsídio de desemprego, continuem inscritos no centro de emprego e contem 22 anos de contribuições."
    asked: ["Bom dia. A fábrica fechou há três anos, o subsídio acaba para o mês que vem e com 59 anos ninguém me dá trabalho. Há maneira de passar já a pensionista?", "Quem está sem emprego há muito tempo pode reformar-se mais cedo?", "reforma por desemprego longa duracao"]
  - question: "Que profissões beneficiam de um regime especial de antecipação da pensão?"
    answer: "Mineiros, trabalhadores de pedreiras, pescadores, bailarinos e controladores de tráfego aéreo. A idade de acesso situa-se entre os 50 e os 58 anos, conforme a atividade."
    asked: ["Que trabalhos são considerados de desgaste rápido para efeitos de reforma?", "Andei a vida inteira ao mar, na pesca da sardinha. Tenho de esperar tanto como os outros?", "reforma mineiros idade"]
  - question: "Existe alguma bonificação para quem requer a pensão depois da idade normal?"
    answer: "Sim. Cada mês adicional de trabalho, até aos 70 anos, acrescenta entre 0,33% e 1% ao montante."
    asked: ["bonus adiar reforma", "Ganho mais se me reformar mais tarde?", "Já podia estar em casa, mas sinto-me bem e gosto do que faço. Compensa aguentar até aos 69 antes de pedir?"]
  - question: "A pensão de velhice pode ser acumulada com rendimentos de trabalho?"
    answer: "Sim, sem limite. Tratando-se de pensão antecipada, não pode trabalhar para a mesma empresa ou grupo nos três anos seguintes."
    asked: ["Já estou aposentado e o meu antigo patrão quer que eu lá vá fazer umas manhãs. Cortam-me alguma coisa?", "reformado pode trabalhar", "Posso receber a reforma e um ordenado ao mesmo tempo?"]
  # Invalidity
  - question: "Quem tem direito à pensão de invalidez?"
    answer: "Quem tenha incapacidade permanente para o trabalho, de causa não profissional, e conte cinco anos de contribuições, ou três no caso de incapacidade absoluta."
    asked: ["Quais são os requisitos para uma pessoa ser reformada por invalidez?", "Tenho 48 anos, tive um AVC e os médicos dizem que nunca mais volto ao serviço. Descontei doze anos. Tenho direito a alguma coisa?", "condicoes pensao invalides"]
  - question: "Que documentos devem acompanhar o requerimento da pensão de invalidez?"
    answer: "O modelo PI-20, a informação clínica preenchida pelo médico assistente e os exames complementares realizados há menos de seis meses."
    asked: ["papeis para reforma invalidez", "Tenho uma ressonância do ano passado, serve para juntar ao processo ou tem de ser mais recente?", "O que é preciso entregar com o pedido de pensão por invalidez?"]
  - question: "Qual é a diferença entre invalidez relativa e invalidez absoluta?"
    answer: "A relativa impede de obter mais de um terço do salário na profissão habitual e permite exercer outra atividade. A absoluta abrange toda e qualquer profissão e não permite trabalhar."
    asked: ["Na carta vem escrito «relativa». Isso quer dizer que ainda posso arranjar um emprego mais leve?", "O que distingue os dois tipos de invalidez?", "invalidez absoluta vs relativa"]
  - question: "O que sucede se o beneficiário faltar ao exame da junta médica?"
    answer: "Dispõe de 10 dias úteis para justificar a ausência e obter nova data. Sem justificação, o processo é arquivado."
    asked: ["Não compareci à junta médica, quais são as consequências?", "faltei a junta e agora", "Estava convocada para ser vista pelos vossos médicos ontem às nove. Houve greve dos comboios e não consegui chegar. Perdi tudo?"]
  - question: "Como se pode recorrer da deliberação da junta médica?"
    answer: "Deve requerer uma comissão de recurso no prazo de 10 dias, podendo indicar um médico da sua confiança. Se o parecer se mantiver, suporta 45 euros de despesas."
    asked: ["recurso junta medica", "Olharam para mim cinco minutos e deram-me como apto, eu que mal me tenho de pé. Quero ser visto por outros.", "Não concordo com o resultado da junta, como o contesto?"]
  - question: "O exame da junta médica pode ser realizado no domicílio?"
    answer: "Sim, quando o beneficiário esteja acamado ou internado. Envie uma declaração clínica até cinco dias antes da data da convocatória."
    asked: ["Boa noite, a minha mãe foi chamada para a avaliação de incapacidade no dia 20. Acontece que ela não sai da cama desde o Natal e moramos num terceiro andar sem elevador. Como fazemos?", "Os médicos da junta podem deslocar-se a minha casa?", "junta medica em casa"]
  # Death
  - question: "Quem tem direito à pensão de sobrevivência?"
    answer: "O cônjuge, quem vivia em união de facto há mais de dois anos, o ex-cônjuge que recebia alimentos e os filhos. Na falta destes, os ascendentes a cargo do falecido."
    asked: ["Que familiares podem ficar a receber pensão por morte de um beneficiário?", "Vivi vinte anos com o meu companheiro, mas nunca casámos. Ele partiu em março. Fico sem nada?", "divorciada tem direito pensao viuvez"]
  - question: "Qual é o montante da pensão de sobrevivência?"
    answer: "Corresponde a 60% da pensão do falecido para o cônjuge. Para os filhos é de 20%, 30% ou 40%, consoante sejam um, dois ou mais."
    asked: ["valor pensao viuva", "Que percentagem da reforma do falecido é paga à família?", "O meu marido recebia 900 euros. Agora que ele cá não está, com quanto é que eu fico por mês?"]
  - question: "Qual é o prazo para requerer a pensão de sobrevivência?"
    answer: "Pode ser pedida a todo o tempo. Só é paga desde o mês seguinte ao óbito se for requerida nos primeiros seis meses; depois disso, conta a data do pedido."
    asked: ["Enviuvei há quase dois anos e na altura não tive cabeça para tratar de nada. Ainda vou a tempo? Pagam o que ficou para trás?", "ate quando pedir pensao sobrevivencia", "Há alguma data-limite para pedir a pensão de viuvez?"]
  - question: "Até que idade podem os descendentes receber a pensão de sobrevivência?"
    answer: "Até aos 18 anos, ou até aos 25 se estudarem, e aos 27 em mestrado ou doutoramento. Não há limite para os descendentes com deficiência."
    asked: ["Quando é que um órfão deixa de receber a pensão?", "Recebo pelo meu falecido pai desde pequeno e vou agora começar o mestrado, com 24. Continua a vir?", "pensao orfao limite idade"]
  - question: "A pensão de sobrevivência cessa em caso de novo casamento?"
    answer: "Sim, e também com o início de uma união de facto. A alteração deve ser comunicada em 30 dias e não afeta a parte dos filhos."
    asked: ["viuva casar outra vez perde pensao", "Estou viúvo há seis anos e conheci uma senhora. Estamos a pensar juntar os trapinhos. Isso mexe no que recebo pela minha mulher?", "Se voltar a casar continuo a receber a pensão de viuvez?"]
  - question: "Como se obtém o reembolso das despesas de funeral?"
    answer: "Quem as pagou deve apresentar o recibo original da agência e o modelo RF-5 no prazo de 90 dias. O limite é de 1500 euros e não é exigido parentesco."
    asked: ["O meu vizinho não tinha ninguém e fui eu que paguei o enterro. Posso reaver algum?", "Como peço a devolução do que gastei com a funerária?", "ajuda custos funeral"]
  - question: "Como deve ser comunicado o falecimento de um pensionista?"
    answer: "Os óbitos registados no país são comunicados automaticamente pelo registo civil. Se ocorreu no estrangeiro, a família deve enviar a certidão no prazo de 30 dias."
    asked: ["Tenho de vos avisar de que a minha mãe, reformada, faleceu?", "comunicar obito", "O meu avô morreu durante umas férias no Brasil e acho que vocês ainda não sabem. A quem mando a certidão?"]
  # Payment
  - question: "Em que dia do mês são pagas as pensões?"
    answer: "No dia 8. Se coincidir com um fim de semana ou feriado, o pagamento é feito no dia útil anterior."
    asked: ["qd cai a reforma", "Este mês o 8 calha a um domingo, o dinheiro vem antes ou depois?", "Qual é a data de pagamento da pensão?"]
  - question: "O que deve fazer o pensionista se a pensão não for creditada na data prevista?"
    answer: "Aguarde três dias úteis e confirme junto do banco. Se o valor continuar em falta, participe em Pagamentos > Reportar falha; a reemissão demora cinco dias."
    asked: ["Fui hoje ao multibanco, já estamos a 14, e a conta está a zeros. Nunca tal me aconteceu em dez anos de reformado. Tenho a renda por pagar!", "Este mês não me pagaram a pensão, o que faço?", "nao recebi a reforma"]
  - question: "Como se altera a conta bancária em que a pensão é paga?"
    answer: "Em Perfil > IBAN ou num balcão, com comprovativo de titularidade. Os pedidos feitos até ao dia 15 produzem efeitos no mês seguinte."
    asked: ["Quero passar a receber a reforma noutro banco.", "mudar nib", "A agência cá da terra fechou e abri conta noutro lado. Como faço para o dinheiro passar a ir para lá?"]
  - question: "A pensão pode ser paga por vale postal?"
    answer: "Sim, a quem não indique uma conta bancária. O vale segue para a morada registada e pode ser levantado nos correios durante 30 dias."
    asked: ["receber reforma pelos correios", "É possível receber a pensão sem ter conta no banco?", "A minha tia não quer nada com bancos, gostava era que o carteiro lhe trouxesse o papel para levantar, como antigamente. Ainda existe?"]
  - question: "Quando são pagos os subsídios de férias e de Natal aos pensionistas?"
    answer: "Em julho e em dezembro, respetivamente, juntamente com a pensão e em valor igual. Não são pagos em duodécimos."
    asked: ["Quais são os meses em que vem a dobrar?", "13 mes reformados data", "Em que altura do ano recebem os reformados o subsídio de Natal?"]
  - question: "Como é feita a atualização anual do valor das pensões?"
    answer: "É automática, em janeiro, com base na inflação e no crescimento económico. As pensões iniciadas no ano anterior também são abrangidas."
    asked: ["Quando é que as reformas são aumentadas?", "Está tudo cada vez mais caro, do pão à luz. O que recebo vai acompanhar os preços ou fica sempre igual?", "aumento pensoes janeiro"]
  - question: "Pode um terceiro receber a pensão em nome do pensionista?"
    answer: "Sim, mediante procuração com assinatura reconhecida ou sentença de maior acompanhado. A representação é confirmada de dois em dois anos."
    asked: ["procuracao levantar reforma", "O meu pai tem Alzheimer e já não sabe lidar com dinheiro. Sou filha única. Posso ficar eu a tomar conta do que ele recebe?", "Posso autorizar outra pessoa a receber a minha pensão?"]
  # Tax, deductions and statements
  - question: "As pensões estão sujeitas a retenção na fonte de IRS?"
    answer: "Sim, acima de 870 euros mensais, segundo as tabelas em vigor. Pode optar por uma taxa superior em Perfil > Dados fiscais."
    asked: ["Todos os anos acabo a pagar às Finanças. Podiam tirar-me um bocadinho mais por mês para não ter a surpresa?", "A partir de que valor se desconta imposto na reforma?", "reforma desconta irs"]
  - question: "Onde se obtém a declaração anual de rendimentos de pensões para efeitos de IRS?"
    answer: "Fica disponível em Documentos > Declarações fiscais até 20 de janeiro, com os totais pagos e retidos no ano anterior. Só é enviada em papel a pedido."
    asked: ["Preciso da declaração da pensão para preencher o IRS, onde a tiro?", "declaracao anual irs", "O contabilista pediu-me a folha com tudo o que recebi no ano passado. Dantes vinha pelo correio e este ano nada."]
  - question: "Como se obtém um comprovativo da situação de pensionista?"
    answer: "Em Documentos > Emitir comprovativo, de forma gratuita e imediata. Indica o tipo de pensão e o valor mensal atual e é válido por três meses."
    asked: ["comprovativo pencionista", "Para me fazerem o desconto no passe querem um papel a dizer que sou reformada. Onde o arranjo?", "Como peço um documento que prove que recebo pensão e quanto?"]
  - question: "A pensão pode ser objeto de penhora?"
    answer: "Sim, até um terço, por ordem de tribunal ou de agente de execução. Fica sempre salvaguardado um valor igual ao salário mínimo."
    asked: ["Fui fiador do meu genro e ele deixou de pagar a casa. Agora o banco ameaça-me com o tribunal. Podem ir-me à reforma?", "Que parte da pensão me podem penhorar?", "penhora reforma limite"]
  - question: "Como se procede à restituição de prestações pagas indevidamente?"
    answer: "Utilize a referência Multibanco da nota de reposição no prazo de 30 dias. Pode pedir o fracionamento até 36 meses, sem juros."
    asked: ["Como devolvo dinheiro que me pagaram por engano?", "Chegou uma carta a dizer que recebi 1200 euros a mais e que tenho de os repor. Não tenho isso de uma vez, pode ser aos poucos?", "nota de reposicao pagar"]
  # Abroad
  - question: "É possível receber a pensão residindo no estrangeiro?"
    answer: "Sim, por transferência para qualquer país, indicando o IBAN e o código SWIFT. Fora da zona euro, os custos de câmbio ficam a cargo do titular."
    asked: ["receber reforma fora do pais", "A minha filha quer que eu vá de vez para ao pé dela, no Canadá. O dinheiro vai lá ter?", "Se emigrar continuo a receber a minha pensão?"]
  - question: "Os períodos de trabalho no estrangeiro são considerados para a pensão?"
    answer: "Sim, se cumpridos na União Europeia, na Suíça ou em país com acordo bilateral. Os períodos somam-se para abrir o direito e cada país paga a sua parte."
    asked: ["Estive onze anos nas obras em França e mais quatro no Luxemburgo antes de voltar. Esse tempo foi para o lixo?", "Os descontos que fiz noutro país contam para a reforma de cá?", "anos suica contam reforma"]
  - question: "Quem está obrigado a fazer a prova de vida?"
    answer: "Apenas os pensionistas residentes no estrangeiro, qualquer que seja a idade. Os residentes no território nacional estão dispensados."
    asked: ["Todos os reformados têm de fazer prova de vida?", "quem faz prova d vida", "Ouvi na televisão que agora é preciso mostrar que estamos vivos. Eu moro em Viseu e nunca saí de cá, também é comigo?"]
  - question: "De que formas pode ser realizada a prova de vida?"
    answer: "Por reconhecimento facial na aplicação móvel, presencialmente num consulado ou pelo envio de um certificado autenticado por notário local."
    asked: ["prova de vida online como", "Moro a seiscentos quilómetros do consulado mais próximo. Há outra maneira de vos mostrar que ainda cá ando?", "Como é que faço a prova de vida?"]
  - question: "Em que período do ano deve ser realizada a prova de vida?"
    answer: "Entre 1 de maio e 15 de setembro de cada ano. É enviado um lembrete em abril."
    asked: ["Fiz a prova de vida em agosto passado. Quando é que me toca outra vez?", "Até que data tenho de entregar a prova de vida?", "prazo prova vida"]
  - question: "Quais são as consequências da não realização da prova de vida?"
    answer: "O pagamento é suspenso a partir de novembro. É retomado, com os meses em atraso, até 30 dias após a regularização."
    asked: ["O que acontece se eu não fizer a prova de vida?", "Vivo na Venezuela, estive doente e deixei passar aquilo de confirmar que estou vivo. Desde novembro que não vem nada. Recupero esses meses?", "esqueci prova de vida suspenderam"]
  # Supplements
  - question: "Quem pode beneficiar do complemento solidário para idosos?"
    answer: "Os pensionistas em idade normal de reforma, residentes no país há seis anos, com recursos inferiores a 7500 euros anuais. Os rendimentos dos filhos não são considerados."
    asked: ["csi quem tem direito", "Quais são as condições de acesso ao complemento para idosos?", "Tenho 74 anos e 340 euros por mês não dão para nada. Disseram-me que há um reforço para os mais pobres, mas o meu filho ganha bem. Isso impede-me?"]
  - question: "Qual é o montante do complemento solidário para idosos?"
    answer: "Corresponde à diferença entre 7500 euros e os recursos anuais do beneficiário, dividida por 12 mensalidades. O máximo é de 625 euros por mês."
    asked: ["Aprovaram-me o CSI e à minha irmã também, mas ela recebe mais 80 euros do que eu. Como chegam a estes números?", "valor maximo csi", "Quanto se recebe de complemento solidário?"]
  - question: "Que benefícios adicionais têm os titulares do complemento solidário para idosos?"
    answer: "Medicamentos comparticipados gratuitos, reembolso de 75% de óculos e próteses dentárias e tarifa social de eletricidade."
    asked: ["Que outras regalias dá o complemento solidário?", "Recebo o CSI e preciso de uma placa nova para os dentes. Ajudam nisso?", "csi desconto farmacia oculos"]
  - question: "Quem pode beneficiar do complemento por dependência?"
    answer: "Os pensionistas que necessitem de outra pessoa para a higiene, a alimentação ou a locomoção, ainda que vivam num lar. Não depende dos rendimentos."
    asked: ["complemento dependencia condicoes", "A minha sogra já não toma banho nem come sozinha e tivemos de meter uma senhora lá em casa. Ela é reformada. Existe algum apoio para isto?", "A quem é atribuído o complemento por dependência?"]
  - question: "Qual é o montante do complemento por dependência?"
    answer: "É de 125 euros mensais no 1.º grau e de 225 euros no 2.º grau, aplicável a acamados ou a casos de demência grave."
    asked: ["O meu marido passou do primeiro para o segundo grau. Que diferença faz ao fim do mês?", "Quanto pagam de complemento a uma pessoa dependente?", "valor complemento dependecia"]
  - question: "A que apoio pode aceder na velhice quem nunca efetuou descontos?"
    answer: "À pensão social, de 255 euros mensais, desde que resida no país e tenha rendimentos inferiores a 210 euros por mês."
    asked: ["Quem nunca contribuiu tem direito a alguma reforma?", "pensao social", "A minha mãe trabalhou sempre no campo, por conta dela, sem papéis nenhuns. Vai fazer 67 anos. Fica de mãos a abanar?"]
  # Contribution record
  - question: "Como se consulta a carreira contributiva?"
    answer: "Em Carreira > Extrato, onde constam os salários e os dias declarados por cada empregador. O extrato pode ser guardado em PDF."
    asked: ["ver meus descontos", "Entrei numa empresa nova há três meses e queria espreitar o que andam a declarar em meu nome.", "Onde vejo quantos anos de contribuições já tenho?"]
  - question: "Como se corrigem períodos em falta ou errados na carreira contributiva?"
    answer: "Apresente o modelo CC-3 com recibos de vencimento ou contratos da época. A pesquisa em arquivo demora até 120 dias e é possível mesmo que a empresa já não exista."
    asked: ["Estive a ver o extrato e há um buraco de 1988 a 1992. Nessa altura eu estava numa serralharia que entretanto faliu. E agora?", "Como peço a retificação do meu histórico de descontos?", "faltam anos d descontos"]
  - question: "O tempo de serviço militar obrigatório é contado na carreira contributiva?"
    answer: "Sim, gratuitamente, mediante apresentação da caderneta ou de certidão militar. O tempo em zona de combate conta a dobrar."
    asked: ["O serviço militar entra na contagem para a pensão?", "tropa conta pra reforma", "Estive dois anos na Guiné, de arma na mão. Isso vale alguma coisa no meu tempo?"]
  - question: "É possível contribuir voluntariamente sem exercer atividade profissional?"
    answer: "Sim, através do seguro social voluntário. Escolhe um de dez escalões e paga mensalmente 26,9% do respetivo valor."
    asked: ["descontar sem estar a trabalhar", "Vou deixar o emprego uns anos para me dedicar à casa, mas não queria que a contagem parasse. Posso ir pagando do meu bolso?", "Como adiro ao seguro social voluntário?"]
  - question: "Como podem ser regularizadas as dívidas de contribuições?"
    answer: "De uma só vez ou através de um plano até 60 prestações, pedido em Conta-corrente > Acordos. São devidos juros de mora, e a falta de três prestações anula o acordo."
    asked: ["Passei recibos verdes durante dois anos e nunca vos paguei nada. Agora aparecem lá 4000 euros. Queria endireitar a vida, mas só consigo aos bocados.", "Posso pagar as contribuições em atraso faseadamente?", "plano prestacoes divida contribuicoes"]
  # Sickness
  - question: "Quais são as condições de atribuição do subsídio de doença?"
    answer: "É necessário ter seis meses de contribuições e um certificado de incapacidade temporária, que o médico transmite eletronicamente. Não é preciso apresentar requerimento."
    asked: ["Quem tem direito a baixa paga?", "Comecei no meu primeiro emprego há quatro meses e parti um pé a jogar à bola. Pagam-me enquanto estiver parado?", "requisitos subsidio doenca"]
  - question: "Qual é o montante do subsídio de doença?"
    answer: "É de 55% da remuneração de referência até ao 30.º dia, de 60% até ao 90.º e de 70% daí em diante."
    asked: ["baixa medica quanto recebo", "Que percentagem do ordenado é paga durante a baixa?", "Ganho mil euros e vou ficar dois meses em casa a recuperar de uma operação. Queria saber com o que posso contar para organizar as despesas."]
  - question: "A partir de que dia é devido o subsídio de doença?"
    answer: "A partir do 4.º dia de incapacidade. Em caso de internamento ou de cirurgia de ambulatório, é devido desde o primeiro."
    asked: ["Estive cinco dias de cama com gripe e só me pagaram dois. Enganaram-se?", "primeiros 3 dias baixa sao pagos", "A baixa começa a ser paga logo no início?"]
  - question: "Qual é a duração máxima do subsídio de doença?"
    answer: "É de 1095 dias para trabalhadores por conta de outrem e de 365 para independentes. Em caso de tuberculose não há limite."
    asked: ["Durante quanto tempo se pode estar de baixa?", "Ando nisto dos tratamentos há quase três anos, sempre sem poder ir ao serviço. Chega uma altura em que deixam de pagar?", "limite dias baixa"]
  - question: "O beneficiário pode ausentar-se do domicílio enquanto recebe o subsídio de doença?"
    answer: "Só para tratamentos ou, com autorização médica, das 11h às 15h e das 18h às 21h. A ausência detetada em fiscalização faz cessar o pagamento."
    asked: ["sair de casa de baixa horario", "Estou com atestado por depressão e o psiquiatra manda-me caminhar. E se o fiscal me bate à porta e eu não estou?", "Sou obrigado a ficar em casa durante a baixa?"]
  # Unemployment
  - question: "Quais são as condições de atribuição do subsídio de desemprego?"
    answer: "A perda do emprego tem de ser involuntária e são exigidos 360 dias de contribuições nos últimos 24 meses. Quem se demite sem justa causa não tem direito."
    asked: ["Já não aguento o meu chefe e estou a pensar entregar a carta. Fico a receber alguma coisa até arranjar outro sítio?", "O que é preciso para ter direito ao fundo de desemprego?", "subs desemprego quem tem direito"]
  - question: "Qual é o prazo para requerer o subsídio de desemprego?"
    answer: "É de 90 dias seguidos após o fim do contrato. Os dias de atraso são descontados no período de concessão."
    asked: ["Até quando posso meter o pedido de subsídio de desemprego?", "prazo pedir fundo desemprego", "Mandaram-me embora em fevereiro e fui deixando andar, convencido de que arranjava logo outra coisa. Estamos em junho. Já é tarde?"]
  - question: "Qual é a duração do subsídio de desemprego?"
    answer: "Varia entre 150 e 540 dias, conforme a idade e a carreira. A partir dos 50 anos, acrescem 60 dias por cada cinco anos de contribuições."
    asked: ["qtos meses de desemprego tenho", "Fui despedida aos 52 anos e comecei a receber em abril. Quando é que a torneira fecha?", "Por quanto tempo é pago o subsídio de desemprego?"]
  - question: "O subsídio de desemprego pode ser pago de uma só vez?"
    answer: "Sim, para criação do próprio emprego, com projeto aprovado pelo centro de emprego. A atividade tem de ser mantida durante três anos."
    asked: ["Fiquei sem trabalho e queria abrir um cabeleireiro, só me falta o capital. Adiantam-me os meses todos?", "Posso levantar a totalidade do subsídio de desemprego?", "desemprego tudo d uma vez negocio"]
  # Portal and service
  - question: "Como se efetua o primeiro registo no Portal?"
    answer: "Escolha Aderir e indique o número de beneficiário e um telemóvel. O código de ativação é enviado por carta em cinco dias úteis."
    asked: ["Como crio uma conta no vosso site?", "Nunca usei isto da internet convosco, mas o meu neto diz que é mais fácil. Por onde começo?", "aderir portal codigo ativacao"]
  - question: "Como se recupera a palavra-passe de acesso ao Portal?"
    answer: "Escolha Recuperar acesso para receber um código por SMS. Após cinco tentativas erradas, a conta fica bloqueada durante 24 horas."
    asked: ["esqueci me da pass", "Fartei-me de tentar entrar e agora diz que estou bloqueado.", "Perdi a senha do Portal, como obtenho uma nova?"]
  - question: "Como se altera a morada registada nos serviços?"
    answer: "Basta atualizá-la no Cartão de Cidadão; a alteração é recebida em cinco dias. Quem não tenha esse cartão deve entregar o modelo MD-2."
    asked: ["As vossas cartas continuam a ir parar à casa que vendi no verão.", "atualizar morada", "Mudei de residência, como vos comunico o novo endereço?"]
  - question: "Como se agenda ou desmarca um atendimento presencial?"
    answer: "Em Atendimento > Marcações ou pelo 210 000 450, nos dias úteis, das 9h às 17h. A desmarcação deve ser feita até à véspera."
    asked: ["Quero marcar uma hora para ser atendido ao balcão.", "Tinha ficado de ir aí na terça às dez, mas apareceu-me uma consulta no hospital à mesma hora. Dá para passar para outro dia?", "marcacao balcao"]
  - question: "Quem tem direito a atendimento prioritário nos balcões?"
    answer: "Grávidas, pessoas com crianças de colo, pessoas com incapacidade igual ou superior a 60% e maiores de 65 anos com limitações evidentes. Não precisam de marcação."
    asked: ["Tenho 81 anos, ando de canadianas e não aguento estar de pé. Se aparecer aí, tenho de ir para o fim da fila?", "senha prioritaria gravida", "Que pessoas podem passar à frente no atendimento?"]
  - question: "Como se apresenta uma reclamação sobre o atendimento?"
    answer: "No livro de reclamações de qualquer balcão ou em Atendimento > Reclamações. A resposta é dada em 15 dias úteis."
    asked: ["livro reclamacoes", "Onde posso fazer queixa do serviço que me prestaram?", "Estive aí ontem de manhã e o senhor do guichê 3 gritou comigo à frente de toda a gente. Isto não pode ficar assim."]
unanswerable:
  - "Qual é o montante do subsídio de desemprego?"
  - "Que documentos devem acompanhar o requerimento da pensão de sobrevivência?"
  - "como se calcula o valor da pensao de invalidez"
  - "Quanto tempo demora a decisão sobre o complemento solidário para idosos?"
  - "Posso ir de férias ao estrangeiro enquanto recebo o subsídio de desemprego?"
  - "Qual é a duração do subsídio parental?"
  - "abono de familia escaloes"
  - "Boa tarde. Tenho um PPR no banco há doze anos e precisava do dinheiro para umas obras. Qual é a penalização se o resgatar antes da reforma?"
  - "A pensão de invalidez passa a pensão de velhice quando chegar à idade?"
  - "Como se obtém o cartão europeu de seguro de doença?"
  - "Quem paga o transporte para ir à junta médica?"
  - "taxa contribuicoes empregada domestica"
  - "O notário cobra quanto pelo certificado da prova de vida?"
  - "O meu ex-marido não paga a pensão de alimentos ao miúdo desde o verão. A quem me queixo?"
  - "Os anos de universidade podem ser comprados para a carreira contributiva?"
  - "Como elimino definitivamente a minha conta no Portal?"
  - "Em que dia do mês é pago o subsídio de desemprego?"
  - "vagas em lares comparticipados lista espera"
  - "Caí de um andaime na obra e o patrão não tinha seguro. Quem me paga a indemnização?"
  - "Um pensionista que seja preso continua a receber a pensão?"
  - "Onde renovo a carta de condução?"
  - "a que horas joga o benfica"
  - "Quanto tempo deve o bacalhau ficar de molho?"
  - "Bom dia, estou sem televisão desde ontem e a box tem uma luz vermelha. Podem mandar cá um técnico?"
  - "Procuro um quarto barato em Coimbra para o fim de semana."
  - "vai chover amanha no porto"
  - "Qual é o prazo de garantia de uma máquina de lavar?"
  - "sdfg hjkl çç"
  - "e então no caso de"
  - "qual é o"
