# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Preciso de visto para entrar no país?"
    answer: "Sim, o de turista."
    asked: ["precisa de visto pra entrar no pais", "Não posso entrar no país sem visto?", "Para entrar no país é exigido visto?", "Vou ficar 10 dias, preciso de visto para entrar?"]
  unanswerable: ["Preciso de visto para sair do país?", "Tenho visto e não me deixaram entrar no país", "precisa de vacina pra entrar no pais", "Preciso de visto para trabalhar no país?"]
- entries:
  - question: "Como tiro passaporte sem ter o antigo?"
    answer: "Apresente o boletim de extravio."
    asked: ["como tirar passaporte sem o antigo", "Não tenho o antigo, como tiro passaporte?", "Sem o anterior, como faço o passaporte?", "Como tiro passaporte se perdi o antigo?"]
  unanswerable: ["Como tiro passaporte tendo o antigo?", "Ainda tenho o antigo, como tiro passaporte?", "como tiro passaporte sem ter titulo", "Como tiro RG sem ter o antigo?"]
- entries:
  - question: "Como adquiro a cidadania?"
    answer: "Comprove cinco anos de residência."
    asked: ["como obtenho a cidadania", "Não tenho a cidadania, como adquiro?", "Quero adquirir a nacionalidade", "Como consigo a cidadania?"]
  unanswerable: ["Como renuncio à cidadania?", "Como se perde a cidadania?", "como adquiro a residencia", "Como comprovo que já tenho a cidadania?"]
- entries:
  - question: "Estrangeiro pode agendar no consulado?"
    answer: "Sim, pelo guichê de vistos."
    asked: ["gringo pode agendar no consulado", "Sou estrangeiro, posso agendar no consulado?", "Quem não é nacional pode agendar no consulado?", "Estrangeiro consegue marcar no consulado?"]
  unanswerable: ["Cidadão nacional pode agendar no consulado?", "Não sou estrangeiro, posso agendar no consulado?", "estrangeiro pode trabalhar no consulado", "Estrangeiro pode votar no consulado?"]
- entries:
  - question: "O que faço se o visto for concedido?"
    answer: "Retire o passaporte em 5 dias."
    asked: ["o q faço se o visto for aprovado", "Meu visto foi concedido, o que faço?", "Se concederem o visto, faço o quê?", "O que faço se o visto sair?"]
  unanswerable: ["O que faço se o visto for negado?", "O que faço se o visto não for concedido?", "o q faço se o asilo for concedido", "O que faço se o visto for furtado?"]
- entries:
  - question: "Quais sessões são legendadas?"
    answer: "As das 19h e 21h."
    asked: ["quais sessoes tem legenda", "Que sessões passam legendadas?", "Não sei quais sessões são legendadas", "As sessões com legenda são quais?"]
  unanswerable: ["Quais sessões são dubladas?", "quais sessoes nao tem legenda", "Quais sessões são em 3D?", "Quais sessões estão esgotadas?"]
- entries:
  - question: "Posso entrar depois de o filme começar?"
    answer: "Sim, até 15 minutos."
    asked: ["da pra entrar dps q o filme começa", "O filme já começou, posso entrar?", "Posso entrar com o filme iniciado?", "Não cheguei a tempo, posso entrar após o filme começar?"]
  unanswerable: ["Posso entrar antes de o filme começar?", "O filme ainda não começou, posso entrar?", "da pra sair dps q o filme começa", "Posso cancelar depois de o filme começar?"]
- entries:
  - question: "Quanto é a pipoca doce?"
    answer: "R$ 22."
    asked: ["qto custa a pipoca doce", "A pipoca doce sai quanto?", "Quanto é a pipoca docinha?", "Qual o valor das pipocas doces?"]
  unanswerable: ["Quanto é a pipoca salgada?", "Quanto é a pipoca sem ser doce?", "qto é o algodao doce", "Quanto é o refil da pipoca doce?"]
- entries:
  - question: "Quanto custa o ingresso para não sócio?"
    answer: "R$ 44."
    asked: ["qto é o ingresso pra nao socio", "Não sou sócio, quanto custa o ingresso?", "Quanto custa o ingresso sem ser sócio?", "Quem não é associado paga quanto no ingresso?"]
  unanswerable: ["Quanto custa o ingresso para sócio?", "Sou sócio, quanto custa o ingresso?", "qto custa o combo pra nao socio", "Quanto custa o ingresso para idoso?"]
- entries:
  - question: "Como reclino a poltrona?"
    answer: "Aperte o botão de trás."
    asked: ["como deito a poltrona", "Não sei reclinar a poltrona", "Quero reclinar minha poltrona", "Como inclino a poltrona pra trás?"]
  unanswerable: ["Como endireito a poltrona?", "Apertei o botão e a poltrona não reclina", "como reservo a poltrona", "Como aqueço a poltrona?"]
- entries:
  - question: "Como acumulo pontos no mercado?"
    answer: "Informe o CPF no caixa."
    asked: ["como junto pontos no mercado", "Não tenho pontos, como acumulo no mercado?", "Quero acumular pontos no mercado", "Como ganho pontos no supermercado?"]
  unanswerable: ["Como gasto pontos no mercado?", "Por que não acumulei pontos no mercado?", "como acumulo selos no mercado", "Como acumulo pontos no posto?"]
- entries:
  - question: "Autorizo substituir item em falta, como aviso?"
    answer: "Marque Aceito similares."
    asked: ["aceito substituir item em falta, como aviso", "Não me importo que substituam item em falta, como aviso?", "Como aviso que podem substituir item em falta?", "Quero autorizar a troca de item em falta"]
  unanswerable: ["Não autorizo substituir item em falta, como aviso?", "Proíbo substituir item em falta, como aviso?", "autorizo deixar na portaria, como aviso", "Autorizei substituir item em falta e não trocaram"]
- entries:
  - question: "Vocês vendem frango sem osso?"
    answer: "Sim, a R$ 24 o quilo."
    asked: ["vcs tem frango desossado", "Vendem frango que não tenha osso?", "Frango sem osso vocês vendem?", "Quero 2 kg de frango sem osso, vendem?"]
  unanswerable: ["Vocês vendem frango com osso?", "Vendem frango não desossado?", "vcs vendem pernil sem osso", "Vocês vendem frango sem tempero?"]
- entries:
  - question: "Posso pedir banana madura?"
    answer: "Sim, escolha Pronta para comer."
    asked: ["da pra pedir banana madura", "Posso pedir banana que não esteja verde?", "Quero pedir a banana bem madura", "Banana madura, posso encomendar?"]
  unanswerable: ["Posso pedir banana verde?", "Posso pedir banana que não esteja madura?", "da pra pedir banana organica", "Posso devolver banana madura?"]
- entries:
  - question: "Qual o preço do arroz no atacado?"
    answer: "R$ 4 o quilo."
    asked: ["qto custa o arroz no atacado", "No atacado, o arroz sai quanto?", "Qual o valor do arroz por atacado?", "Tenho um bar, qual o preço do arroz no atacado?"]
  unanswerable: ["Qual o preço do arroz no varejo?", "Qual o preço do arroz sem ser no atacado?", "qual o preço do feijao no atacado", "Qual o mínimo de arroz no atacado?"]
- entries:
  - question: "Tem turma de inglês para iniciante?"
    answer: "Sim, o nível A1."
    asked: ["tem turma de ingles pra principiante", "Não sei nada de inglês, tem turma de iniciante?", "Para iniciante tem turma de inglês?", "Há classe de inglês para iniciantes?"]
  unanswerable: ["Tem turma de inglês para avançado?", "Não sou iniciante, tem turma de inglês?", "tem turma de alemao pra iniciante", "Tem livro de inglês para iniciante?"]
- entries:
  - question: "Traduzem do português para o francês?"
    answer: "Sim, a R$ 0,40 por palavra."
    asked: ["vcs traduzem de portugues pra frances", "Traduzem para o francês um texto em português?", "Fazem tradução do português ao francês?", "Não traduzem do português para o francês?"]
  unanswerable: ["Traduzem do francês para o português?", "Traduzem para o português um texto em francês?", "traduzem do portugues pro japones", "Traduzem do russo para o francês?"]
- entries:
  - question: "Ganho certificado sem fazer a prova?"
    answer: "Só o de participação."
    asked: ["recebo certificado sem fazer prova", "Não fiz a prova, ganho certificado?", "Ganho certificado se pular a prova?", "Sem fazer o exame tenho certificado?"]
  unanswerable: ["Ganho certificado ao fazer a prova?", "Fiz a prova, ganho certificado?", "ganho certificado sem pagar a taxa", "Ganho desconto sem fazer a prova?"]
- entries:
  - question: "Como acelero o áudio da lição?"
    answer: "Escolha 1,5x."
    asked: ["como deixo o audio da liçao mais rapido", "Quero acelerar o áudio da lição", "Não sei acelerar o áudio da lição", "O áudio da lição, como acelero?"]
  unanswerable: ["Como desacelero o áudio da lição?", "como deixo o audio da liçao mais lento", "Como repito o áudio da lição?", "Como baixo o áudio da lição?"]
- entries:
  - question: "Quanto custa a aula individual?"
    answer: "R$ 100."
    asked: ["qto é a aula particular", "Quanto custa a aula sem ser em grupo?", "A aula individual sai quanto?", "Qual o preço de uma aula individual?"]
  unanswerable: ["Quanto custa a aula em grupo?", "Quanto custa a aula não individual?", "qto dura a aula individual", "Quanto custa a prova individual?"]
- entries:
  - question: "Como passo a doar todo mês?"
    answer: "Escolha Doação mensal."
    asked: ["como começo a doar todo mes", "Quero passar a doar mensalmente", "Ainda não doo todo mês, como começo?", "Como passo a doar R$ 30 todo mês?"]
  unanswerable: ["Como deixo de doar todo mês?", "Não quero mais doar todo mês", "como passo a doar todo ano", "Como passo a receber ajuda todo mês?"]
- entries:
  - question: "Como ofereço ajuda à ONG?"
    answer: "Cadastre-se como voluntário."
    asked: ["como ofereço apoio pra ong", "Quero oferecer minha ajuda à ONG", "Como posso dar ajuda à ONG?", "n sei como oferecer ajuda a ong"]
  unanswerable: ["Como peço ajuda à ONG?", "Como a ONG me oferece ajuda?", "como ofereço um imovel a ong", "Ofereci ajuda à ONG e ninguém respondeu"]
- entries:
  - question: "Aceitam brinquedo quebrado?"
    answer: "Não, só em bom estado."
    asked: ["aceitam brinquedo estragado", "Aceitam brinquedo que não funciona?", "Brinquedo com defeito vocês aceitam?", "Tenho 3 brinquedos quebrados, aceitam?"]
  unanswerable: ["Aceitam brinquedo inteiro?", "Aceitam brinquedo que não está quebrado?", "consertam brinquedo quebrado", "Aceitam brinquedo importado?"]
- entries:
  - question: "Posso doar sem me identificar?"
    answer: "Sim, marque Anônimo."
    asked: ["da pra doar anonimamente", "Não quero me identificar, posso doar?", "Sem me identificar eu consigo doar?", "Posso doar sem dar meu nome?"]
  unanswerable: ["Posso doar e me identificar?", "Quero ser identificado ao doar, posso?", "da pra doar sem cartao", "Posso visitar sem me identificar?"]
- entries:
  - question: "Quais doações são dedutíveis?"
    answer: "As feitas ao fundo da infância."
    asked: ["quais doaçoes da pra deduzir", "Que doações posso deduzir?", "Dedutíveis são quais doações?", "Quais donativos são dedutíveis?"]
  unanswerable: ["Quais doações são indedutíveis?", "quais doaçoes nao posso deduzir", "Quais doações são urgentes?", "Quais despesas são dedutíveis?"]
- entries:
  - question: "Quanto custa alargar a aliança?"
    answer: "R$ 60."
    asked: ["qto é pra aumentar a aliança", "A aliança não entra, quanto custa alargar?", "Alargar a aliança sai quanto?", "Quanto custa alargar minha aliança de ouro?"]
  unanswerable: ["Quanto custa apertar a aliança?", "Quanto custa polir a aliança sem alargar?", "qto custa alargar a pulseira", "Quanto custa gravar a aliança?"]
- entries:
  - question: "Tem brinco para orelha não furada?"
    answer: "Sim, o de pressão."
    asked: ["tem brinco pra orelha sem furo", "Não furei a orelha, tem brinco?", "Para orelha não furada tem algum brinco?", "Tem brinco pra quem nunca furou a orelha?"]
  unanswerable: ["Tem brinco para orelha furada?", "Acabei de furar a orelha, tem brinco?", "tem piercing pra nariz nao furado", "Tem brinco para orelha alérgica?"]
- entries:
  - question: "Meu relógio está atrasando, o que é?"
    answer: "Bateria fraca."
    asked: ["meu relogio ta atrasando, o q é", "O que faz meu relógio atrasar?", "Meu relógio atrasa 5 minutos, o que é?", "Não sei por que meu relógio está atrasando"]
  unanswerable: ["Meu relógio está adiantando, o que é?", "Meu relógio não atrasa, mas faz ruído. O que é?", "meu relogio ta embaçando, o q é", "Meu pedido está atrasando, o que é?"]
- entries:
  - question: "Como empenho uma joia?"
    answer: "Traga-a para avaliação com RG."
    asked: ["como penhoro uma joia", "Quero empenhar uma joia", "Nunca empenhei joia, como faço?", "Como ponho uma joia no penhor?"]
  unanswerable: ["Como resgato uma joia empenhada?", "Empenhei uma joia e não consigo pagar", "como limpo uma joia", "Como empenho um carro?"]
- entries:
  - question: "Tem anel com acabamento fosco?"
    answer: "Sim, a linha Areia."
    asked: ["tem anel fosco", "Tem anel com acabamento sem brilho?", "Com acabamento fosco tem algum anel?", "Vocês têm anel de acabamento mate?"]
  unanswerable: ["Tem anel com acabamento brilhante?", "Tem anel sem acabamento fosco?", "tem colar com acabamento fosco", "Tem anel com acabamento rosé?"]
- entries:
  - question: "Perdi o tíquete do estacionamento, como saio?"
    answer: "Pague a taxa de perda no caixa."
    asked: ["perdi o ticket do estacionamento, como sair", "Não acho o tíquete do estacionamento, como saio?", "Como saio do estacionamento sem o tíquete?", "O tíquete do estacionamento sumiu, como saio?"]
  unanswerable: ["Tenho o tíquete do estacionamento, como saio?", "Achei um tíquete no estacionamento, o que faço?", "perdi a chave no estacionamento, como saio", "Paguei o tíquete do estacionamento, como saio?"]
- entries:
  - question: "Como vinculo uma placa à tag?"
    answer: "Em Veículos > Nova placa."
    asked: ["como associo uma placa na tag", "Quero vincular minha placa à tag", "Não sei vincular a placa à tag", "Como ligo uma placa à tag?"]
  unanswerable: ["Como desvinculo uma placa da tag?", "Vinculei uma placa à tag e não funcionou", "como vinculo um cartao a tag", "Como uso a tag sem vincular placa?"]
- entries:
  - question: "A cancela não abre na entrada"
    answer: "Aperte o interfone da entrada."
    asked: ["a cancela da entrada n levanta", "Na entrada a cancela fica sem abrir", "A cancela de entrada não quer abrir", "Estou na entrada e a cancela não sobe"]
  unanswerable: ["A cancela não fecha na entrada", "A cancela abre sozinha na entrada", "o elevador n abre na entrada", "A cancela bateu no carro na entrada"]
- entries:
  - question: "Quanto pago por menos de uma hora?"
    answer: "R$ 8."
    asked: ["qto é por menos de 1 hora", "Quanto pago se não der uma hora?", "Por menos de uma hora, pago quanto?", "Quanto custa ficar menos de 60 minutos?"]
  unanswerable: ["Quanto pago por mais de uma hora?", "Quanto pago se passar de uma hora?", "qto pago por menos de um mes", "Quanto pago por menos de uma semana?"]
- entries:
  - question: "Onde vejo as vagas livres?"
    answer: "No painel verde."
    asked: ["onde ver as vagas disponiveis", "Onde vejo as vagas desocupadas?", "Onde vejo as vagas que não estão ocupadas?", "As vagas livres aparecem onde?"]
  unanswerable: ["Onde vejo as vagas interditadas?", "Onde vejo as vagas que não estão livres?", "onde vejo as vagas de emprego", "Onde vejo os carregadores livres?"]
- entries:
  - question: "Quais exames têm carência?"
    answer: "Ressonância e tomografia."
    asked: ["quais exames tem periodo de carencia", "Em quais exames há carência?", "Não sei quais exames têm carência", "Que exames exigem carência?"]
  unanswerable: ["Quais exames não têm carência?", "quais exames sao isentos de carencia", "Quais cirurgias têm carência?", "Quais exames têm coparticipação?"]
- entries:
  - question: "Como consulto médico fora da rede?"
    answer: "Pague e peça reembolso."
    asked: ["como passo em medico fora da rede", "Como consulto médico que não é da rede?", "Como consulto médico não credenciado na rede?", "Quero consultar um médico de fora da rede"]
  unanswerable: ["Como consulto médico dentro da rede?", "como consulto medico credenciado na rede", "Como indico médico para a rede?", "Como consulto médico fora do país?"]
- entries:
  - question: "O que levo no dia da internação?"
    answer: "Documento e guia autorizada."
    asked: ["o q levar no dia de internar", "No dia da internação, levo o quê?", "O que não posso esquecer no dia da internação?", "Interno dia 8, o que levo?"]
  unanswerable: ["O que levo no dia da alta?", "O que não devo levar no dia da internação?", "o q levo no dia da pericia", "O que como no dia da internação?"]
- entries:
  - question: "Como mudo de enfermaria para apartamento?"
    answer: "Peça o upgrade de acomodação."
    asked: ["como troco enfermaria por apartamento", "Estou na enfermaria, como mudo para apartamento?", "Quero sair da enfermaria e ir pro apartamento", "Como passo para apartamento saindo da enfermaria?"]
  unanswerable: ["Como mudo de apartamento para enfermaria?", "Pedi pra mudar de enfermaria para apartamento e não deu", "como mudo de enfermaria pra uti", "Como mudo de regional para nacional?"]
- entries:
  - question: "Como incluo minha esposa como dependente?"
    answer: "Envie a certidão de casamento."
    asked: ["como ponho minha mulher de dependente", "Quero incluir minha esposa como dependente", "Minha esposa não é dependente, como incluo?", "Como cadastro a esposa como dependente?"]
  unanswerable: ["Como retiro minha esposa de dependente?", "Como viro dependente da minha esposa?", "como incluo minha sogra como dependente", "Como incluo minha esposa como titular?"]
- entries:
  - question: "Posso acampar sem barraca própria?"
    answer: "Sim, alugamos uma."
    asked: ["da pra acampar sem ter barraca", "Não tenho barraca, posso acampar?", "Sem tenda própria posso acampar?", "Posso acampar se não levar barraca?"]
  unanswerable: ["Posso acampar com barraca própria?", "Tenho barraca, posso acampar com ela?", "da pra acampar sem reserva", "Posso acampar sem adulto responsável?"]
- entries:
  - question: "Como acendo a fogueira?"
    answer: "Use o kit de gravetos da recepção."
    asked: ["como acender a fogueira", "Nunca acendi fogueira, como faço?", "Quero acender uma fogueira", "como ascendo a fogueira"]
  unanswerable: ["Como apago a fogueira?", "Acendi a fogueira e não consigo controlar", "como acendo o lampiao", "Como reservo a fogueira?"]
- entries:
  - question: "Quanto tempo leva a subida da trilha?"
    answer: "Três horas."
    asked: ["qto tempo pra subir a trilha", "A subida da trilha demora quanto?", "Quanto tempo leva a trilha morro acima?", "Somos 3, quanto leva a subida da trilha?"]
  unanswerable: ["Quanto tempo leva a descida da trilha?", "qto tempo leva a trilha morro abaixo", "Quanto tempo leva a subida do teleférico?", "Quantos metros tem a subida da trilha?"]
- entries:
  - question: "Onde tem água potável?"
    answer: "No bebedouro azul."
    asked: ["onde acho agua potavel", "Onde tem água própria pra beber?", "Não achei água potável, onde tem?", "Água potável fica onde?"]
  unanswerable: ["Onde tem água não potável?", "Onde a água é imprópria pra beber?", "onde tem agua quente", "Onde tem água termal?"]
- entries:
  - question: "Que passeio fazer na maré baixa?"
    answer: "As piscinas naturais."
    asked: ["q passeio rola na mare baixa", "Na maré baixa, qual passeio fazer?", "Que passeio indicam com a maré seca?", "Que passeio dá pra fazer com maré baixa?"]
  unanswerable: ["Que passeio fazer na maré alta?", "Que passeio evitar na maré baixa?", "q passeio fazer na lua cheia", "Que pesca fazer na maré baixa?"]
- entries:
  - question: "Como declaro imposto sendo residente?"
    answer: "Use a declaração anual comum."
    asked: ["como declarar imposto como residente", "Sou residente, como declaro imposto?", "Residente declara imposto como?", "Sou residente e não sei declarar imposto"]
  unanswerable: ["Como declaro imposto sendo não residente?", "Deixei de ser residente, como declaro imposto?", "como parcelo imposto sendo residente", "Como declaro imposto sendo espólio?"]
- entries:
  - question: "Tenho imposto a restituir, o que faço?"
    answer: "Informe a conta para o crédito."
    asked: ["tenho imposto a receber, o q faço", "O que faço com imposto a restituir?", "Deu R$ 900 de imposto a restituir, e agora?", "Tenho restituição de imposto, o que faço?"]
  unanswerable: ["Tenho imposto a pagar, o que faço?", "Não tenho imposto a restituir, o que faço?", "tenho imposto a retificar, o q faço", "Tenho multa a restituir, o que faço?"]
- entries:
  - question: "Não entreguei a declaração no prazo, e agora?"
    answer: "Envie já e pague a multa."
    asked: ["n mandei a declaraçao no prazo, e agora", "Perdi o prazo da declaração, e agora?", "Deixei de entregar a declaração no prazo", "O prazo passou sem eu entregar a declaração"]
  unanswerable: ["Entreguei a declaração no prazo, e agora?", "Entreguei a declaração antes do prazo, e agora?", "n paguei a cota no prazo, e agora", "Não recebi a restituição no prazo, e agora?"]
- entries:
  - question: "Onde lanço o aluguel que recebo?"
    answer: "Em Rendimentos tributáveis."
    asked: ["onde declaro aluguel recebido", "O aluguel que recebo vai onde?", "Onde lanço o aluguel que me pagam?", "Não sei onde lançar o aluguel que recebo"]
  unanswerable: ["Onde lanço o aluguel que pago?", "Onde lanço o aluguel que não recebi?", "onde lanço a herança que recebo", "Onde lanço a bolsa que recebo?"]
- entries:
  - question: "Como declaro junto com meu marido?"
    answer: "Inclua-o como dependente."
    asked: ["como declarar em conjunto com meu marido", "Quero declarar junto com o marido", "Junto com meu esposo, como declaro?", "Como faço declaração conjunta com meu marido?"]
  unanswerable: ["Como declaro separado do meu marido?", "Não quero declarar junto com meu marido", "como declaro junto com meu socio", "Como declaro a dívida do meu marido?"]
