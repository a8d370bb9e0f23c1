# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Onde é o embarque em Santos?"
    answer: "Na plataforma 4."
    asked: ["onde embarco em santos", "Não sei onde é o embarque em Santos", "Em Santos, o embarque fica onde?", "Qual o local de embarque em Santos?"]
  unanswerable: ["Onde é o desembarque em Santos?", "Onde é o embarque para Santos?", "onde é o embarque em campinas", "Onde é o guichê em Santos?"]
- entries:
  - question: "Posso cancelar só a ida?"
    answer: "Sim, e a volta continua válida."
    asked: ["da pra cancelar apenas a ida", "Posso cancelar a ida e não a volta?", "Quero cancelar somente a ida", "Só a ida, posso cancelar?"]
  unanswerable: ["Posso cancelar só a volta?", "Posso cancelar tudo menos a ida?", "da pra remarcar so a ida", "Posso cancelar só o seguro?"]
- entries:
  - question: "Quanto demora o ônibus sem paradas?"
    answer: "Quatro horas."
    asked: ["qto demora o onibus direto", "Quanto demora o ônibus que não para?", "O ônibus sem paradas leva quanto tempo?", "Quanto demora o autocarro sem paragens?"]
  unanswerable: ["Quanto demora o ônibus com paradas?", "Quanto demora o ônibus que vai parando?", "qto custa o onibus sem paradas", "Quanto demora a van sem paradas?"]
- entries:
  - question: "Perdi um objeto no ônibus, o que faço?"
    answer: "Descreva-o no formulário de perdas."
    asked: ["esqueci um objeto no onibus, o q faço", "Não acho um objeto que deixei no ônibus", "O que faço se perdi algo no ônibus?", "Perdi um objeto no ônibus das 7h"]
  unanswerable: ["Achei um objeto no ônibus, o que faço?", "Encontrei um objeto que não é meu no ônibus", "perdi o onibus, o q faço", "Quebrei um objeto no ônibus, o que faço?"]
- entries:
  - question: "O piso superior tem poltrona leito?"
    answer: "Não, só executiva."
    asked: ["o andar de cima tem poltrona leito", "Tem poltrona leito no piso superior?", "O piso superior não tem poltrona leito?", "piso superior tem assento leito"]
  unanswerable: ["O piso inferior tem poltrona leito?", "o andar de baixo tem poltrona leito", "O piso superior tem banheiro?", "O piso superior tem tomada na poltrona?"]
- entries:
  - question: "Bati no carro de outra pessoa, o seguro paga?"
    answer: "Sim, pela cobertura de terceiros."
    asked: ["bati no carro de alguem, o seguro cobre", "O seguro paga se eu bater no carro de outra pessoa?", "Não freei e bati no carro de outro, o seguro paga?", "Ontem bati no carro de outra pessoa, o seguro paga?"]
  unanswerable: ["Outra pessoa bateu no meu carro, o seguro paga?", "Bati no carro de outra pessoa e o seguro não pagou", "bati na minha garagem, o seguro paga", "Bati com o carro de outra pessoa, o seguro paga?"]
- entries:
  - question: "O que o seguro não cobre?"
    answer: "Desgaste e rachas."
    asked: ["o q o seguro n cobre", "O que fica fora do seguro?", "O que o seguro deixa de cobrir?", "Que coisas não são cobertas pelo seguro?"]
  unanswerable: ["O que o seguro cobre?", "O que está incluído no seguro?", "o q a garantia n cobre", "O que o guincho não leva?"]
- entries:
  - question: "Pago franquia em perda total?"
    answer: "Não paga."
    asked: ["tem franquia em perda total", "Em perda total eu pago franquia?", "Não pago franquia em perda total, né?", "Deu PT, pago franquia?"]
  unanswerable: ["Pago franquia em perda parcial?", "Não foi perda total, pago franquia?", "pago ipva em perda total", "Pago franquia em troca de vidro?"]
- entries:
  - question: "Como renovo a apólice?"
    answer: "Aceite a proposta no app."
    asked: ["como renovar a apolice", "Quero renovar minha apólice", "Como faço pra não ficar sem renovar a apólice?", "A apólice vence dia 5, como renovo?"]
  unanswerable: ["Como faço para não renovar a apólice?", "Como cancelo a apólice?", "como imprimo a apolice", "Como renovo a vistoria?"]
- entries:
  - question: "Tem desconto para quem nunca teve sinistro?"
    answer: "Sim, 15%."
    asked: ["tem desconto pra qm nao teve sinistro", "Jamais tive sinistro, tem desconto?", "Tem desconto para cliente sem nenhum sinistro?", "Quem nunca teve sinistro ganha desconto?"]
  unanswerable: ["Tem desconto para quem já teve sinistro?", "Tive sinistro, tem desconto?", "tem desconto pra qm nunca teve multa", "Tem desconto para quem nunca teve seguro?"]
- entries:
  - question: "Como equipo uma arma?"
    answer: "Arraste-a para a mão do personagem."
    asked: ["como equipar arma", "n sei equipar uma arma", "Sou nível 4, como equipo uma arma?", "Quero equipar uma arma nova"]
  unanswerable: ["Como desequipo uma arma?", "Equipei uma arma e o dano não mudou", "como equipo uma capa", "Como conserto uma arma?"]
- entries:
  - question: "Como entro em um clã?"
    answer: "Abra Clãs e toque em Participar."
    asked: ["como ingresso num cla", "Não tenho clã, como entro em um?", "Quero entrar em um clã", "Como faço pra me juntar a um clã?"]
  unanswerable: ["Como saio de um clã?", "Dá pra jogar sem entrar em um clã?", "como entro em um torneio", "Como crio um clã?"]
- entries:
  - question: "Quantos pontos vale uma vitória?"
    answer: "Trinta."
    asked: ["qts pontos da uma vitoria", "Uma vitória vale quantos pontos?", "Quantos pontos vale vencer?", "Quantos pontos rende cada vitória?"]
  unanswerable: ["Quantos pontos vale uma derrota?", "Quantos pontos levo se não vencer?", "qts pontos vale um empate", "Quantas moedas vale uma vitória?"]
- entries:
  - question: "Comprei gemas e não recebi"
    answer: "Toque em Restaurar compras."
    asked: ["comprei gemas e n chegaram", "Paguei as gemas e nada de receber", "Comprei 500 gemas e fiquei sem elas", "Não recebi as gemas que comprei"]
  unanswerable: ["Recebi gemas e não comprei", "Comprei gemas e recebi em dobro", "ganhei gemas no evento e n recebi", "Comprei gemas e não quero mais"]
- entries:
  - question: "Como deixo o jogo mais fácil?"
    answer: "Escolha o modo Passeio."
    asked: ["como facilito o jogo", "Como deixo o jogo menos difícil?", "Quero o jogo mais fácil", "Não consigo vencer, como deixo o jogo mais fácil?"]
  unanswerable: ["Como deixo o jogo mais difícil?", "como deixo o jogo menos facil", "Como deixo o jogo mais leve?", "Como deixo o jogo mais claro?"]
- entries:
  - question: "Quanto custa clarear o cabelo?"
    answer: "A partir de R$ 280."
    asked: ["qto é pra clarear o cabelo", "Quanto custa deixar o cabelo mais claro?", "Clarear o cabelo sai quanto?", "Qual o valor para clarear meu cabelo?"]
  unanswerable: ["Quanto custa escurecer o cabelo?", "Quanto custa tingir o cabelo sem clarear?", "qto é pra clarear a sobrancelha", "Quanto demora clarear o cabelo?"]
- entries:
  - question: "Vocês fazem progressiva sem formol?"
    answer: "Sim, a orgânica."
    asked: ["vcs tem progressiva sem formol", "Fazem progressiva que não leva formol?", "Não quero formol, fazem progressiva?", "Progressiva zero formol vocês fazem?"]
  unanswerable: ["Vocês fazem progressiva com formol?", "Fazem progressiva que leva formol?", "vcs fazem tintura sem amonia", "Vocês vendem esmalte sem formol?"]
- entries:
  - question: "Quanto é a escova em cabelo curto?"
    answer: "R$ 50."
    asked: ["qto custa escova em cabelo curto", "Meu cabelo é curto, quanto é a escova?", "Quanto é a escova em cabelo curtinho?", "Não sei quanto é a escova em cabelo curto"]
  unanswerable: ["Quanto é a escova em cabelo comprido?", "Meu cabelo não é curto, quanto é a escova?", "qto é a hidratação em cabelo curto", "Quanto é o corte em cabelo curto?"]
- entries:
  - question: "Devo ir com o cabelo seco?"
    answer: "Sim, venha com ele seco."
    asked: ["tenho q ir de cabelo seco", "É para ir com o cabelo seco?", "Não é melhor ir com o cabelo seco?", "Marquei às 15h, vou com o cabelo seco?"]
  unanswerable: ["Devo dormir com o cabelo molhado?", "Não consegui ir com o cabelo seco, pago mais?", "devo ir com o cabelo preso", "Devo ir com a unha seca?"]
- entries:
  - question: "Quanto tempo leva para pôr unha de gel?"
    answer: "Duas horas."
    asked: ["qto tempo pra colocar unha de gel", "Pôr unha de gel leva quanto tempo?", "Quanto tempo leva para aplicar unha de gel?", "Nunca fiz, quanto tempo leva para pôr unha de gel?"]
  unanswerable: ["Quanto tempo leva para tirar unha de gel?", "Quanto tempo devo ficar sem pôr unha de gel?", "qto tempo leva pra por cilios", "Quanto tempo dura a unha de gel?"]
- entries:
  - question: "Como armo o alarme?"
    answer: "Digite a senha e aperte o cadeado fechado."
    asked: ["como aciono o alarme", "Não sei armar o alarme", "Vou sair, como armo o alarme?", "como faz pra armar o alarme"]
  unanswerable: ["Como desarmo o alarme?", "Como armo o alarme exceto no quarto?", "como testo o alarme", "Como armo a cerca elétrica?"]
- entries:
  - question: "A sirene não toca, o que faço?"
    answer: "Confira o cabo da sirene."
    asked: ["a sirene n dispara, o q faço", "A sirene está muda, o que faço?", "A sirene parou de tocar, e agora?", "O que faço se a sirene nunca toca?"]
  unanswerable: ["A sirene não para de tocar, o que faço?", "A sirene toca à toa, o que faço?", "o interfone n toca, o q faço", "A sirene não pisca, o que faço?"]
- entries:
  - question: "Como deixo o sensor mais sensível?"
    answer: "Gire o seletor até o 5."
    asked: ["como aumento a sensibilidade do sensor", "Quero o sensor mais sensível", "Como deixo o censor mais sensivel", "Não dá pra deixar o sensor mais sensível?"]
  unanswerable: ["Como deixo o sensor menos sensível?", "Não quero o sensor tão sensível", "como deixo o microfone mais sensivel", "Como deixo o sensor mais discreto?"]
- entries:
  - question: "A câmera grava de noite?"
    answer: "Sim, com infravermelho."
    asked: ["a camera filma a noite", "De noite a câmera grava?", "A câmera grava também no período noturno?", "Será que a câmera grava de noite?"]
  unanswerable: ["Como faço a câmera não gravar de noite?", "A câmera parou de gravar de noite", "a camera grava audio", "A câmera apita de noite?"]
- entries:
  - question: "O alarme funciona quando não há energia?"
    answer: "Sim, 12 horas na bateria."
    asked: ["o alarme funciona sem energia", "O alarme funciona quando falta luz?", "Se a energia cair o alarme funciona?", "Não havendo energia, o alarme segue ativo?"]
  unanswerable: ["O alarme reinicia quando volta a energia?", "Há energia, mas o alarme não funciona", "o alarme funciona quando nao ha internet", "O portão funciona quando não há energia?"]
- entries:
  - question: "Quais disciplinas são obrigatórias?"
    answer: "Cálculo e Física."
    asked: ["quais materias sao obrigatorias", "Quais disciplinas não posso deixar de cursar?", "Que cadeiras são obrigatórias?", "As disciplinas obrigatórias são quais?"]
  unanswerable: ["Quais disciplinas são optativas?", "quais disciplinas nao sao obrigatorias", "Quais documentos são obrigatórios?", "Quais disciplinas são noturnas?"]
- entries:
  - question: "Como me transfiro para esta faculdade?"
    answer: "Inscreva-se no edital de ingresso."
    asked: ["como peço transferencia pra esta faculdade", "Quero me transferir para esta faculdade", "Estou no 3º período, como me transfiro pra cá?", "Para esta faculdade, como me transfiro?"]
  unanswerable: ["Como me transfiro desta faculdade?", "Como me transfiro para outra faculdade?", "como me transfiro pra outro turno", "Tentei me transferir para esta faculdade e negaram"]
- entries:
  - question: "Posso colar grau sem ter feito o Enade?"
    answer: "Só com dispensa oficial."
    asked: ["da pra colar grau sem o enade", "Não fiz o Enade, posso colar grau?", "Faltei ao Enade, posso colar grau?", "Sem ter feito o Enade eu me formo?"]
  unanswerable: ["Posso colar grau tendo feito o Enade?", "Já fiz o Enade, posso colar grau?", "da pra colar grau sem o estagio", "Posso pedir bolsa sem ter feito o Enade?"]
- entries:
  - question: "Quando começam as matrículas?"
    answer: "Em 10 de janeiro."
    asked: ["qnd abrem as matriculas", "As matrículas iniciam quando?", "Não vi quando começam as matrículas", "Que dia começam as matrículas?"]
  unanswerable: ["Quando terminam as matrículas?", "Por que não começaram as matrículas?", "qnd começam as aulas", "Quando começam as provas?"]
- entries:
  - question: "Quanto custa o curso presencial?"
    answer: "R$ 900 mensais."
    asked: ["qto é o curso presencial", "Quanto custa o curso que não é a distância?", "O curso presencial sai por quanto?", "Qual o valor do curso presencial?"]
  unanswerable: ["Quanto custa o curso a distância?", "Quanto custa o curso não presencial?", "qto dura o curso presencial", "Quanto custa o vestibular presencial?"]
- entries:
  - question: "Quanto custa montar um guarda-roupa?"
    answer: "R$ 150."
    asked: ["qto cobram pra montar guarda roupa", "Não sei montar guarda-roupa, quanto custa?", "Quanto custa a montagem de um roupeiro?", "Montar um guarda-roupa sai quanto?"]
  unanswerable: ["Quanto custa desmontar um guarda-roupa?", "Quanto custa um guarda-roupa sem montar?", "qto custa montar uma cama", "Quanto custa pintar um guarda-roupa?"]
- entries:
  - question: "Entregam sofá em prédio sem elevador?"
    answer: "Sim, pela escada, com taxa."
    asked: ["entregam sofa em predio so de escada", "Meu prédio não tem elevador, entregam o sofá?", "Em prédio sem elevador vocês levam o sofá?", "Moro no 3º sem elevador, entregam sofá?"]
  unanswerable: ["Entregam sofá em prédio com elevador?", "Meu prédio tem elevador, entregam o sofá?", "entregam sofa em predio sem porteiro", "Recolhem sofá em prédio sem elevador?"]
- entries:
  - question: "Qual o colchão mais firme?"
    answer: "O Ortho 45."
    asked: ["qual o colchao mais duro", "Qual o colchão menos macio?", "Dos colchões, qual é o mais firme?", "Quero o colchão mais firme, qual é?"]
  unanswerable: ["Qual o colchão mais macio?", "qual o colchao menos firme", "Qual o travesseiro mais firme?", "Qual o colchão mais vendido?"]
- entries:
  - question: "Como levanto o assento da cadeira?"
    answer: "Fique de pé e puxe a alavanca."
    asked: ["como subo o assento da cadeira", "Não sei levantar o assento da cadeira", "Quero o assento da cadeira mais alto", "como levanto o acento da cadeira"]
  unanswerable: ["Como abaixo o assento da cadeira?", "Levanto o assento da cadeira e ele não fica", "como levanto o braço da cadeira", "Como lavo o assento da cadeira?"]
- entries:
  - question: "Faltou parafuso na caixa, e agora?"
    answer: "Enviamos um kit grátis."
    asked: ["ta faltando parafuso na caixa", "Não veio parafuso na caixa, e agora?", "A caixa veio sem parafuso, o que faço?", "Faltaram 2 parafusos na caixa"]
  unanswerable: ["Sobrou parafuso na caixa, e agora?", "Veio parafuso a mais na caixa, e agora?", "faltou o manual na caixa, e agora", "Faltou uma porta na caixa, e agora?"]
- entries:
  - question: "Sou o remetente, como mudo o endereço?"
    answer: "Edite na área Meus envios."
    asked: ["sou remetente, como altero o endereço", "Eu que enviei, como mudo o endereço?", "Como o remetente muda o endereço?", "Sou o remetente e não sei mudar o endereço"]
  unanswerable: ["Sou o destinatário, como mudo o endereço?", "Não sou o remetente, como mudo o endereço?", "sou remetente, como mudo o peso", "Sou o remetente, como escondo o endereço?"]
- entries:
  - question: "E se não houver ninguém para receber?"
    answer: "Tentamos de novo no dia seguinte."
    asked: ["e se n tiver ninguem pra receber", "E se a casa estiver vazia na hora de receber?", "Sem ninguém para receber, o que acontece?", "E se ninguém puder receber?"]
  unanswerable: ["Havia gente para receber, por que não entregaram?", "E se houver outra pessoa para receber?", "e se n houver troco pra receber", "E se não houver ninguém na agência?"]
- entries:
  - question: "Quanto custa enviar do Brasil para Portugal?"
    answer: "R$ 180 por quilo."
    asked: ["qto custa mandar do brasil pra portugal", "Quanto custa enviar para Portugal saindo do Brasil?", "Do Brasil para Portugal, quanto é o envio?", "Preço pra enviar do Brasil a Portugal?"]
  unanswerable: ["Quanto custa enviar de Portugal para o Brasil?", "Quanto custa receber no Brasil de Portugal?", "qto custa enviar do brasil pra angola", "Quanto demora enviar do Brasil para Portugal?"]
- entries:
  - question: "Vocês transportam alimento não perecível?"
    answer: "Sim, no envio comum."
    asked: ["vcs levam alimento nao perecivel", "Transportam alimento que não estraga?", "Alimento não perecível vocês transportam?", "Tenho 5 kg de alimento não perecível, transportam?"]
  unanswerable: ["Vocês transportam alimento perecível?", "Transportam alimento que estraga?", "vcs transportam liquido nao inflamavel", "Vocês armazenam alimento não perecível?"]
- entries:
  - question: "Qual o peso máximo do pacote?"
    answer: "30 kg."
    asked: ["qual o limite de peso do pacote", "O pacote não pode passar de que peso?", "Até que peso vai o pacote?", "Qual o peso máximo da encomenda?"]
  unanswerable: ["Qual o peso mínimo do pacote?", "O pacote não pode ter menos que qual peso?", "qual o tamanho maximo do pacote", "Qual o peso máximo da carta?"]
- entries:
  - question: "Posso fotografar sem flash?"
    answer: "Sim, em todas as salas."
    asked: ["pode tirar foto sem flash", "Posso fotografar se não usar flash?", "Com o flash desligado posso fotografar?", "Sem flash é permitido fotografar?"]
  unanswerable: ["Posso fotografar com flash?", "Com o flash ligado posso fotografar?", "pode filmar com drone sem flash", "Posso fotografar sem ingresso?"]
- entries:
  - question: "Em que dia a entrada é gratuita?"
    answer: "Na quarta."
    asked: ["q dia a entrada é de graça", "Em que dia não se paga entrada?", "A entrada é grátis em qual dia?", "Em que dia a entrada é franca?"]
  unanswerable: ["Em que dia a entrada é paga?", "q dia a entrada nao é gratuita", "Em que dia o estacionamento é gratuito?", "Para quem a entrada é gratuita?"]
- entries:
  - question: "Onde fica a exposição permanente?"
    answer: "No térreo."
    asked: ["onde é a exposiçao permanente", "Não acho a exposição permanente, onde fica?", "A mostra permanente fica onde?", "Onde fica a exposição fixa?"]
  unanswerable: ["Onde fica a exposição temporária?", "Onde ficam as exposições, fora a permanente?", "onde fica a exposiçao infantil", "Quanto custa a exposição permanente?"]
- entries:
  - question: "Quanto dura a visita com guia?"
    answer: "90 minutos."
    asked: ["qto dura a visita guiada", "A visita com guia leva quanto tempo?", "Quanto dura o passeio com guia?", "Vamos em 4, quanto dura a visita com guia?"]
  unanswerable: ["Quanto dura a visita sem guia?", "Dispenso o guia, quanto dura a visita?", "qto custa a visita com guia", "Quanto dura a oficina com guia?"]
- entries:
  - question: "O museu empresta obras a colecionadores?"
    answer: "Não, nosso acervo só vai a instituições."
    asked: ["o museu cede obras a colecionadores", "Colecionador pega obra emprestada do museu?", "O museu não empresta obras a colecionadores?", "Sou colecionador, o museu me empresta obras?"]
  unanswerable: ["Colecionadores emprestam obras ao museu?", "O museu pega obras emprestadas de colecionadores?", "o museu restaura obras de colecionadores", "O museu empresta livros a colecionadores?"]
- entries:
  - question: "Como autorizo um visitante?"
    answer: "Cadastre-o em Liberações."
    asked: ["como libero um visitante", "Não sei como autorizar visitante", "Quero autorizar um visitante às 20h", "como autoriso uma visita"]
  unanswerable: ["Como barro um visitante?", "Autorizei um visitante e ele não pôde entrar", "como autorizo uma obra", "Como desautorizo um visitante?"]
- entries:
  - question: "Inadimplente pode votar na assembleia?"
    answer: "Não, só após quitar."
    asked: ["devedor pode votar na assembleia", "Quem não está em dia pode votar na assembleia?", "Estou inadimplente, voto na assembleia?", "Na assembleia, inadimplente vota?"]
  unanswerable: ["Adimplente pode votar na assembleia?", "Quem está em dia pode votar na assembleia?", "inquilino pode votar na assembleia", "Inadimplente pode falar na assembleia?"]
- entries:
  - question: "Como reclamo do barulho do vizinho?"
    answer: "Registre no livro da portaria."
    asked: ["como denuncio o barulho do vizinho", "Não aguento o barulho do vizinho, como reclamo?", "Quero reclamar do vizinho barulhento", "Como me queixo do ruído do vizinho?"]
  unanswerable: ["O vizinho reclamou do meu barulho, e agora?", "Reclamei do barulho do vizinho e nada mudou", "como reclamo do barulho do elevador", "Como retiro a reclamação do barulho do vizinho?"]
- entries:
  - question: "Posso fazer mudança em dia útil?"
    answer: "Sim, das 8h às 17h."
    asked: ["pode mudança em dia de semana", "Em dia útil posso fazer mudança?", "Não é proibido fazer mudança em dia útil, né?", "Posso fazer minha mudança num dia útil?"]
  unanswerable: ["Posso fazer mudança em dia não útil?", "pode fazer mudança no fim de semana", "Posso fazer festa em dia útil?", "Posso fazer obra em dia útil?"]
- entries:
  - question: "Quanto custa a vaga coberta?"
    answer: "R$ 200 por mês."
    asked: ["qto é a vaga coberta", "Quanto custa a vaga com cobertura?", "A vaga coberta sai por quanto?", "Qual o preço da vaga coberta?"]
  unanswerable: ["Quanto custa a vaga descoberta?", "qto é a vaga sem cobertura", "Quanto mede a vaga coberta?", "Quanto custa a quadra coberta?"]
