# Model-written and model-labelled: Prefeitura de Serra Clara, a fictional public office.
- entries:
  - question: "Como emito a segunda via do IPTU?"
    answer: "Informe a inscrição do imóvel em Tributos > Guias e baixe o PDF."
    asked: ["Como tiro a segunda via do IPTU?", "O carnê do imposto da casa não chegou e preciso de outro", "2 via iptu", "Meu cachorro rasgou o boleto do IPTU de R$ 640 que vence dia 10. Onde imprimo de novo?"]
  - question: "Como peço isenção do IPTU?"
    answer: "Protocole o requerimento com comprovante de renda até 31 de março."
    asked: ["Como solicito isenção do IPTU?", "Sou aposentado e quero ser dispensado do imposto predial", "como fica isento d iptu", "Minha mãe, dona Cida, tem 81 anos e ganha um salário. Como faz para ela não precisar pagar IPTU?"]
  unanswerable: ["Não tenho mais direito à isenção do IPTU, como abro mão dela?", "Como emito a segunda via do IPVA?", "pq o iptu subiu tanto"]
- entries:
  - question: "Como peço a poda de uma árvore?"
    answer: "Abra um chamado em Meio Ambiente > Poda, com foto e endereço."
    asked: ["Como solicito a poda de uma árvore?", "Não quero derrubar a árvore, só aparar os galhos", "podar arvore da calcada", "Os galhos da mangueira em frente ao 212 da Rua Sete estão entrando pela janela. Vocês aparam?"]
  - question: "Como peço o plantio de uma árvore?"
    answer: "Escolha a espécie em Meio Ambiente > Mudas e a equipe planta na sua calçada."
    asked: ["Como solicito o plantio de uma árvore?", "Queria uma muda na frente de casa para fazer sombra", "vcs planta arvore na calcada?", "Moro há 2 anos no Jardim Sol e a rua não tem verde nenhum. Como consigo que ponham um ipê aqui?"]
  unanswerable: ["Não podem a árvore da minha rua, tem ninho nela", "Como peço o corte do mato de um terreno?", "qual a multa por derrubar arvore"]
- entries:
  - question: "Quanto custa o alvará de funcionamento?"
    answer: "A taxa é de R$ 180 por estabelecimento."
    asked: ["Qual o valor do alvará de funcionamento?", "Quanto pago pela licença para abrir meu comércio?", "taxa alvara funcionamento", "Vou abrir uma padaria de 60 m² em abril e não sei quanto reservar para o alvará de funcionamento."]
  - question: "Quais documentos preciso para o alvará de funcionamento?"
    answer: "CNPJ, contrato social e laudo dos bombeiros."
    asked: ["Que papéis preciso para o alvará de funcionamento?", "O que levo para licenciar minha loja?", "docs p alvara d funcionamento", "Eu e minha sócia Tânia alugamos um ponto para um salão. Que papelada juntamos para a licença de funcionamento?"]
  unanswerable: ["Não cassem meu alvará de funcionamento", "Quanto custa o alvará de construção?", "Quanto tempo vale o alvará de funcionamento?"]
- entries:
  - question: "Como matriculo meu filho na creche?"
    answer: "Faça a inscrição em Educação > Vagas com a certidão de nascimento."
    asked: ["Como inscrevo meu filho na creche?", "Preciso de vaga no berçário municipal", "por minha bb na creche", "Minha licença acaba em junho e não tenho com quem deixar o Theo, de 7 meses. Como consigo creche?"]
  - question: "Como cancelo a matrícula do meu filho na creche?"
    answer: "Assine o termo de desistência na secretaria da unidade."
    asked: ["Como encerro a matrícula do meu filho na creche?", "Minha filha não vai mais frequentar a creche e quero liberar a vaga", "tirar meu filho da creche", "Vamos nos mudar para Goiânia dia 30 e preciso dar baixa da Alice na creche Pingo de Gente."]
  unanswerable: ["Não cancelem a matrícula do meu filho, ele só está doente", "Como matriculo meu filho no ensino médio?", "a creche da almoço?"]
- entries:
  - question: "Qual é o horário da linha 210?"
    answer: "Sai do terminal a cada 20 minutos, das 5h às 23h."
    asked: ["Quais são os horários da linha 210?", "De quanto em quanto tempo passa o ônibus 210?", "q hrs passa o 210", "Entro às 6h30 na fábrica e não sei a que horas sai o primeiro 210."]
  - question: "Qual é o horário da linha 210A?"
    answer: "Sai do terminal de hora em hora, das 6h às 20h."
    asked: ["Qual é o horário do ônibus 210A?", "Até que horas roda o 210A?", "horario busao 210a", "Minha aula no campus termina às 19h15 e só o 210A me serve. Quando ele passa?"]
  unanswerable: ["O motorista da linha 210 não parou no ponto, quero reclamar", "Qual é o horário da linha 201?", "o 210a tem elevador p cadeirante?"]
- entries:
  - question: "Como tiro o cartão de estacionamento de idoso?"
    answer: "Quem tem 60 anos ou mais pede em Trânsito > Credenciais, com o RG."
    asked: ["Como solicito o cartão de estacionamento de idoso?", "Fiz 60 anos e quero usar as vagas reservadas", "credencial vaga idoso", "Meu pai, seu Antônio, tem 72 anos e ainda não tem a credencial de idoso para pôr no painel do Corolla."]
  - question: "Como tiro o cartão de estacionamento de pessoa com deficiência?"
    answer: "Envie o laudo médico em Trânsito > Credenciais > PcD."
    asked: ["Como tiro o cartão de estacionamento de PcD?", "Sou cadeirante e preciso de autorização para a vaga especial", "cartao vaga deficiente cm pede", "Tenho 34 anos, amputei a perna em 2025 e voltei a dirigir. Como obtenho a credencial para estacionar?"]
  unanswerable: ["Meu pai faleceu e não usa mais o cartão de idoso, onde devolvo?", "Como tiro o cartão de estacionamento de gestante?", "cartao de idoso vale em outro estado?"]
- entries:
  - question: "Como pago uma multa de trânsito?"
    answer: "Gere o boleto pela placa em Trânsito > Infrações."
    asked: ["Como quito uma multa de trânsito?", "Não vou recorrer, só quero o boleto da infração", "paga multa do radar onde", "Fui multado em R$ 130 na Avenida Brasil dia 2 e quero acertar logo para vender o carro."]
  - question: "Como contesto uma multa de trânsito?"
    answer: "Apresente a defesa com provas em Trânsito > Recursos, em até 30 dias."
    asked: ["Como recorro de uma multa de trânsito?", "Não concordo com a autuação que recebi", "multa injusta qro recorre", "Chegou uma multa de 14 de agosto, mas meu Gol estava na oficina nesse dia e tenho a nota. Como me defendo?"]
  unanswerable: ["Não quero mais contestar a multa, como retiro o recurso?", "Como pago uma multa eleitoral?", "qts pontos perco por avancar sinal"]
- entries:
  - question: "Que dia passa a coleta de lixo comum?"
    answer: "Às segundas, quartas e sextas, a partir das 19h."
    asked: ["Em quais dias passa a coleta de lixo comum?", "Quando ponho os sacos de resto de comida na rua?", "lixeiro do lixo normal passa qnd", "Mudei para a Vila Nova no sábado e ainda não sei os dias do caminhão de lixo orgânico."]
  - question: "Que dia passa a coleta seletiva?"
    answer: "Às terças, das 7h ao meio-dia."
    asked: ["Quando passa a coleta seletiva?", "Em que dia recolhem papel, vidro e plástico?", "dia do reciclavel?", "Juntei 4 sacos de garrafas PET depois da festa da minha filha. Quando vem o caminhão da reciclagem?"]
  unanswerable: ["Não deixem o caminhão de lixo parado na minha garagem", "Que dia passa a coleta de entulho?", "Para onde vai o material da coleta seletiva?"]
- entries:
  - question: "Como emito uma nota fiscal de serviço?"
    answer: "No portal NFS-e, clique em Nova e preencha tomador e valor."
    asked: ["Como gero uma nota fiscal de serviço?", "Meu cliente pediu nota pelo trabalho que fiz", "tirar nfse como", "Sou eletricista, fiz um serviço de 900 reais num condomínio e não sei fazer a nota."]
  - question: "Como cancelo uma nota fiscal de serviço?"
    answer: "No portal NFS-e, localize o documento e clique em Anular, indicando o motivo."
    asked: ["Como anulo uma nota fiscal de serviço?", "O trabalho não aconteceu e a nota que soltei precisa deixar de valer", "emiti nfse duplicada, cm cancela", "Gerei ontem a nota 457 para a Construtora Lima, mas eles desistiram do serviço. Como invalido?"]
  unanswerable: ["Eu não emiti essa nota fiscal, usaram meu CNPJ", "Como emito uma nota fiscal de produtor rural?", "qual a aliquota do iss"]
- entries:
  - question: "Poste com a luz apagada à noite"
    answer: "Informe o número do poste em Iluminação > Reparo e trocamos a lâmpada em 72 horas."
    asked: ["Poste com a lâmpada queimada à noite", "Minha rua está um breu, a iluminação não acende", "poste sem luz aki", "Faz 10 dias que minha filha volta da faculdade no escuro, porque a luminária da esquina pifou."]
  - question: "Poste com a luz acesa de dia"
    answer: "Registre em Iluminação > Sensor para trocarmos o relé."
    asked: ["Poste com a lâmpada ligada de dia", "A iluminação da rua não apaga nunca", "poste aceso meio dia, desperdicio", "Desde o dia 3 as duas luminárias da Praça Tiradentes ficam ligadas com sol a pino."]
  unanswerable: ["Não instalem poste na frente da minha janela", "Semáforo com a luz apagada", "Quanto pago de taxa de iluminação pública?"]
- entries:
  - question: "Como agendo a castração do meu gato?"
    answer: "Reserve em Bem-estar Animal > Felinos. As cirurgias são às terças."
    asked: ["Como marco a castração do meu gato?", "Não quero que minha gata tenha mais filhotes", "castrar gatinho como marca", "Resgatei a Mel, uma siamesa de 8 meses, e queria operá-la pela prefeitura antes do cio."]
  - question: "Como agendo a castração do meu cachorro?"
    answer: "Reserve em Bem-estar Animal > Cães. As cirurgias são às quintas."
    asked: ["Como agendo a castração do meu cão?", "Quero esterilizar minha cadela", "marca castracao do dog", "O Thor, meu pitbull de 3 anos e 28 kg, vive fugindo e o veterinário mandou castrar. Onde marco?"]
  unanswerable: ["Não vou mais castrar meu gato, podem desmarcar", "Como agendo a castração do meu coelho?", "qnt tempo o cachorro fica de cone dps de castrar"]
- entries:
  - question: "Como pego um livro emprestado na biblioteca?"
    answer: "Apresente um documento no balcão e leve até três títulos."
    asked: ["Como retiro um livro emprestado na biblioteca?", "Não quero ler lá, quero levar o livro para casa", "emprestimo d livro como faz", "Meu filho precisa ler Dom Casmurro para a prova do dia 22 e vi que a biblioteca tem. Como levamos?"]
  - question: "Como devolvo um livro à biblioteca?"
    answer: "Deixe-o na caixa coletora da entrada, aberta 24 horas."
    asked: ["Como entrego um livro de volta à biblioteca?", "Terminei de ler o que peguei, onde deixo?", "devolve livro onde", "Estou com 2 romances da biblioteca e só saio do trabalho às 22h. Como faço a devolução?"]
  unanswerable: ["Não quero devolver o livro ainda, dá para renovar?", "Como pego um notebook emprestado na biblioteca?", "Tenho 40 livros do meu avô e gostaria de doá-los ao acervo."]
