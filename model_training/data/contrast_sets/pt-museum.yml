# Model-written and model-labelled: Museu do Rio Manso, a fictional museum.
- entries:
  - question: "Quanto custa o ingresso da exposição permanente?"
    answer: "Custa R$ 20."
    asked: ["Qual o preço para ver o acervo permanente?", "Pago quanto para visitar a mostra fixa?", "so a permanente qnt é"]
  - question: "Quanto custa o ingresso da exposição temporária?"
    answer: "Custa R$ 35."
    asked: ["Qual o valor da entrada na mostra temporária?", "Visitar a temporária sai por quanto?", "nao a fixa, a temporaria qnt ta"]
  unanswerable: ["Meu ingresso da temporária não passou na catraca", "Quanto pagam ao artista por uma exposição temporária?", "Quanto custa o catálogo da exposição permanente?", "Qual o preço para ver o acervo do MASP?", "Quanto custa o passaporte de 3 dias?"]
- entries:
  - question: "A que horas o museu abre?"
    answer: "Às 10h."
    asked: ["A visitação começa em que horário?", "Quero chegar cedo, a partir de quando posso entrar?", "abre q hrs d manha"]
  - question: "A que horas o museu fecha?"
    answer: "Às 18h."
    asked: ["A visitação termina em que horário?", "Até que horas posso ficar nas galerias?", "fecha q hrs, saio do trampo as 5"]
  unanswerable: ["Por que o museu não abriu ontem?", "A que horas o museu fica mais vazio?", "A que horas a biblioteca fecha?", "A Pinacoteca abre em que horário?", "vai ter virada d 24 horas esse ano?"]
- entries:
  - question: "Posso fotografar sem flash?"
    answer: "Sim, para uso pessoal."
    asked: ["Fotos com o flash desligado são permitidas?", "Queria registrar as obras só com a luz ambiente", "foto d celular s flash pd?"]
  - question: "Posso fotografar com flash?"
    answer: "Não, o flash é proibido."
    asked: ["É permitido disparar o flash nas galerias?", "A sala é escura, posso ligar o flash?", "pd usar flash so 1 vez"]
  unanswerable: ["Não quero aparecer nas fotos do museu", "Posso vender minhas fotos ao museu?", "Posso desenhar com carvão nas galerias?", "O Louvre permite flash?", "pode tripé d 2 metros?"]
- entries:
  - question: "Como agendo uma visita escolar?"
    answer: "Preencha o formulário em Educativo."
    asked: ["Sou professora e quero levar minha turma", "Onde reservo data para excursão do colégio?", "como marca p 30 alunos"]
  - question: "Como cancelo uma visita escolar?"
    answer: "Responda ao e-mail de confirmação pedindo o cancelamento."
    asked: ["Onde desmarco a excursão do colégio?", "Minha turma desistiu do passeio reservado", "os alunos nao vao mais, desmarca"]
  unanswerable: ["O monitor não apareceu na visita escolar", "O museu pode visitar a minha escola?", "Como cancelo a inscrição na oficina?", "Onde reservo excursão do colégio ao zoológico?", "o patio comporta 6 onibus?"]
- entries:
  - question: "Quanto custa o audioguia?"
    answer: "Custa R$ 10."
    asked: ["Qual o valor do aluguel do guia em áudio?", "Pago quanto pelo aparelho com a narração?", "audioguia é pago? qnt"]
  - question: "Em quais idiomas há audioguia?"
    answer: "Português, inglês e espanhol."
    asked: ["O guia em áudio fala que línguas?", "Meu amigo só entende inglês, o audioguia serve?", "audioguia tem espanhol?"]
  unanswerable: ["O audioguia não liga", "Onde devolvo o audioguia?", "Em quais idiomas há folheto?", "Qual o valor do audioguia no Coliseu?", "a faixa 12 do audioguia fala d qual obra"]
- entries:
  - question: "O que o plano Amigo oferece?"
    answer: "Entrada livre por um ano."
    asked: ["Quais as vantagens do Amigo básico?", "O que ganho como sócio na categoria Amigo comum?", "plano amigo, nao o ouro, da oq"]
  - question: "O que o plano Amigo Ouro oferece?"
    answer: "Entrada livre com acompanhante e convites para aberturas."
    asked: ["Quais os benefícios do Amigo Ouro?", "Sendo sócio Ouro, tenho direito a quê?", "amigo ouro inclui oq"]
  unanswerable: ["Não renovem meu plano Amigo Ouro", "Como saio do plano Amigo?", "O que a colônia de férias oferece?", "Quais os benefícios do Smiles Ouro?", "O que o plano Amigo Prata oferece?"]
- entries:
  - question: "Onde deixo minha mochila?"
    answer: "No guarda-volumes do térreo."
    asked: ["Há lugar para guardar bolsas durante a visita?", "Não quero carregar a mochila pelas salas", "tem guarda volume? onde"]
  - question: "Onde deixo meu carro?"
    answer: "No estacionamento da Rua do Porto."
    asked: ["Há estacionamento para visitantes?", "Vou dirigindo, onde posso parar?", "onde estaciona ai"]
  unanswerable: ["Minha mochila não estava no armário quando voltei", "Como retiro meu carro sem o tíquete?", "Onde deixo meu cachorro?", "Onde guardo bolsas na rodoviária?", "o armario 27 ta emperrado"]
- entries:
  - question: "Professor paga ingresso?"
    answer: "Não, entra grátis com comprovante."
    asked: ["Docentes têm gratuidade?", "Dou aula na rede pública, preciso pagar a entrada?", "prof entra d graça?"]
  - question: "Estudante paga ingresso?"
    answer: "Paga meia com carteirinha."
    asked: ["Universitários têm desconto na entrada?", "Estou na faculdade, entro de graça ou pago meia?", "estudante é meia?"]
  unanswerable: ["Não aceitaram minha carteirinha, quero reclamar", "Estudante recebe bolsa para estagiar no museu?", "Professor paga estacionamento?", "Universitário tem desconto no Theatro Municipal?", "criança d 3 anos paga?"]
- entries:
  - question: "Como doo uma obra ao museu?"
    answer: "Envie fotos e o histórico à curadoria."
    asked: ["Quero ceder de graça um quadro para o acervo", "Herdei uma escultura e gostaria de doá-la a vocês", "qro doar 2 telas do meu avô"]
  - question: "Como doo dinheiro ao museu?"
    answer: "Use o Pix da página Apoie."
    asked: ["Quero contribuir financeiramente com vocês", "Para onde transfiro uma doação em reais?", "qro ajudar c 50 reais como faz"]
  unanswerable: ["Não divulguem meu nome como doador", "Como pego de volta uma obra que doei?", "Como doo livros à biblioteca?", "Quero contribuir com a Cruz Vermelha", "doaçao d 10 mil abate no imposto?"]
- entries:
  - question: "Como troco a data do ingresso?"
    answer: "Use Meus ingressos > Remarcar."
    asked: ["Quero usar minha entrada em outro dia", "Onde remarco a visita que comprei?", "comprei p dia 4 qro ir dia 6"]
  - question: "Como peço reembolso do ingresso?"
    answer: "Use Meus ingressos > Estornar."
    asked: ["Desisti da visita e quero o dinheiro de volta", "Onde solicito o estorno da entrada?", "nao vou mais, devolve o valor do ingresso"]
  unanswerable: ["Não pedi reembolso, por que anularam meu ingresso?", "Como desisto do pedido de reembolso?", "Como peço reembolso de um livro da loja?", "Onde remarco meu ingresso do Beto Carrero?", "um ingresso vale p 2 entradas no msm dia?"]
- entries:
  - question: "O museu empresta cadeira de rodas?"
    answer: "Sim, na recepção."
    asked: ["Há cadeira de rodas disponível para visitantes?", "Minha avó anda pouco, conseguem uma cadeira de rodas?", "tem cadeira d roda p usar ai"]
  - question: "O museu empresta carrinho de bebê?"
    answer: "Não temos carrinhos."
    asked: ["Há carrinho infantil disponível para visitantes?", "Vou com neném de colo, vocês cedem um carrinho?", "nao levei carrinho d bb, vcs tem?"]
  unanswerable: ["A cadeira de rodas não freava, quero reclamar", "O museu compra cadeira de rodas usada?", "O museu empresta guarda-chuva?", "O shopping cede carrinho de bebê?", "a cadeira aguenta 150kg?"]
- entries:
  - question: "A que horas começa a visita guiada?"
    answer: "Às 11h e às 15h."
    asked: ["Quais os horários do tour com monitor?", "Quando sai o grupo acompanhado por guia?", "visita guiada é q hrs"]
  - question: "Quanto dura a visita guiada?"
    answer: "Uma hora."
    asked: ["O tour com monitor leva quanto tempo?", "Qual a duração do passeio com guia?", "guiada demora mto? so tenho 2h"]
  unanswerable: ["Não gostei da visita guiada", "Como me torno guia do museu?", "Quanto dura a sessão do planetário?", "Quando sai o tour do Maracanã?", "a guiada aceita grupo d 60?"]
- entries:
  - question: "Posso entrar com garrafa de água?"
    answer: "Sim, se estiver fechada."
    asked: ["É permitido levar água para as galerias?", "Queria ficar com minha garrafinha durante a visita", "agua 500ml entra?"]
  - question: "Posso entrar com comida?"
    answer: "Não, alimentos são proibidos nas galerias."
    asked: ["É permitido levar lanche para as salas?", "Queria comer um biscoito enquanto vejo as obras", "pd entra c salgadinho"]
  unanswerable: ["O bebedouro não está funcionando", "Posso vender comida na porta do museu?", "Posso entrar com skate?", "O estádio deixa entrar com água?", "o cafe serve almoço p 20 pessoas?"]
- entries:
  - question: "Perdi um objeto no museu, o que faço?"
    answer: "Descreva-o no formulário de achados e perdidos."
    asked: ["Esqueci meu casaco numa das salas", "Como recupero algo que deixei aí?", "meu oculos fico ai ontem"]
  - question: "Achei um objeto no museu, o que faço?"
    answer: "Entregue-o a um segurança."
    asked: ["Encontrei a carteira de alguém na galeria", "A quem entrego um pertence de outro visitante?", "tem um celular no banco, nao é meu"]
  unanswerable: ["Não quero que revistem meus objetos", "Quebrei um objeto no museu, o que faço?", "Perdi a senha do site, o que faço?", "Esqueci meu casaco no táxi", "dps d 90 dias os achados sao doados?"]
- entries:
  - question: "Posso alugar o auditório?"
    answer: "Sim, fale com o setor de eventos."
    asked: ["O auditório está disponível para locação?", "Queria contratar o auditório para uma palestra", "aluga o auditorio p empresa?"]
  - question: "Posso alugar o jardim?"
    answer: "Não, o jardim não é alugado."
    asked: ["Vocês fazem locação do jardim?", "Queria contratar a área verde para meu casamento", "jardim aluga p festa d 15"]
  unanswerable: ["O projetor do auditório não funcionou", "Posso alugar meu galpão para o museu?", "Posso alugar uma obra?", "O Sesc faz locação de auditório?", "cabe 400 pessoas no auditorio?"]
- entries:
  - question: "Como assino o boletim do museu?"
    answer: "Informe seu e-mail no rodapé do site."
    asked: ["Quero receber a programação por e-mail", "Onde me inscrevo na newsletter?", "me poe na lista d novidades"]
  - question: "Como cancelo o boletim do museu?"
    answer: "Clique em Descadastrar no fim do e-mail."
    asked: ["Parem de me enviar a programação por e-mail", "Onde me descadastro da newsletter?", "nao qro mais email d novidades"]
  unanswerable: ["As imagens do boletim não carregam", "Como publico um texto no boletim do museu?", "Como assino o livro de visitas?", "Onde me descadastro da newsletter da Folha?", "onde acho o boletim numero 14"]
