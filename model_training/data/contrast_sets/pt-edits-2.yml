# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Como torno meu perfil privado?"
    answer: "Ative Conta privada."
    asked: ["como deixo meu perfil privado", "Não quero meu perfil público, como faço?", "Quero tornar meu perfil privado", "Como privo o meu perfil?"]
  unanswerable: ["Como torno meu perfil público?", "Não quero meu perfil privado, como faço?", "como torno meu grupo privado", "Como torno meu perfil comercial?"]
- entries:
  - question: "Como vejo quem me segue?"
    answer: "Toque em Seguidores."
    asked: ["como ver qm me segue", "Onde vejo quem está me seguindo?", "Não sei ver quem me segue", "Quem me segue, como confiro?"]
  unanswerable: ["Como vejo quem eu sigo?", "Como vejo quem não me segue?", "como vejo qm me bloqueou", "Como escondo quem me segue?"]
- entries:
  - question: "Como oculto uma foto?"
    answer: "No menu da foto, toque em Ocultar."
    asked: ["como escondo uma foto", "Como faço pra uma foto não aparecer?", "Quero ocultar uma foto de 2020", "como ocutar uma foto"]
  unanswerable: ["Como reexibo uma foto?", "Ocultei uma foto e ela não sumiu", "como oculto um comentario", "Como edito uma foto?"]
- entries:
  - question: "Não lembro minha senha, como entro?"
    answer: "Use Redefinir senha."
    asked: ["esqueci minha senha, como entro", "n sei minha senha, como acesso", "Como entro sem lembrar a senha?", "Não me lembro da palavra-passe, como entro?"]
  unanswerable: ["Lembro minha senha, mas não entra", "Sei minha senha, como saio?", "n lembro meu email, como entro", "Não lembro meu usuário, como entro?"]
- entries:
  - question: "Como aceito um pedido de amizade?"
    answer: "Toque em Confirmar no pedido."
    asked: ["como aprovo um pedido de amizade", "Recebi um pedido de amizade, como aceito?", "Quero aceitar um convite de amizade", "como aseito pedido de amizade"]
  unanswerable: ["Como recuso um pedido de amizade?", "Como envio um pedido de amizade?", "como aceito um pedido de mensagem", "Por que não aceitam meu pedido de amizade?"]
- entries:
  - question: "Preciso de jejum antes do exame de glicose?"
    answer: "Sim, 8 horas."
    asked: ["precisa jejuar antes do exame de glicose", "Não posso comer antes do exame de glicose?", "Antes do exame de glicose tem jejum?", "Preciso de jejum antes do teste de glicemia?"]
  unanswerable: ["Preciso de jejum depois do exame de glicose?", "Não fiz jejum antes do exame de glicose, perdi o valor?", "precisa de jejum antes do exame de urina", "Preciso de repouso antes do exame de glicose?"]
- entries:
  - question: "Meu teste de covid deu positivo, o que faço?"
    answer: "Isole-se e procure um médico."
    asked: ["teste de covid positivo, o q faço", "Positivei no teste de covid, e agora?", "Meu teste de covid deu positivo e não sei o que fazer", "Meu exame de covid deu positivo hoje"]
  unanswerable: ["Meu teste de covid deu negativo, o que faço?", "Meu teste de covid não deu positivo, e agora?", "meu teste de gravidez deu positivo, o q faço", "Meu teste de covid deu inconclusivo, o que faço?"]
- entries:
  - question: "Quanto custa o hemograma sem convênio?"
    answer: "R$ 35."
    asked: ["qto é o hemograma sem convenio", "Não tenho convênio, quanto custa o hemograma?", "Quanto custa o hemograma particular?", "Sem plano, qual o preço do hemograma?"]
  unanswerable: ["Quanto custa o hemograma com convênio?", "Tenho convênio, quanto custa o hemograma?", "qto é o ultrassom sem convenio", "Quanto demora o hemograma sem convênio?"]
- entries:
  - question: "Quais exames exigem agendamento?"
    answer: "Só a curva glicêmica."
    asked: ["quais exames precisam de agendamento", "Quais exames não faço sem agendamento?", "Agendamento é exigido em quais exames?", "que exames pedem hora marcada"]
  unanswerable: ["Quais exames dispensam agendamento?", "quais exames nao exigem agendamento", "Quais vacinas exigem agendamento?", "Quais exames exigem acompanhante?"]
- entries:
  - question: "Minha mãe pode buscar meu laudo?"
    answer: "Sim, com a sua autorização."
    asked: ["minha mae pode pegar meu laudo", "Meu laudo pode ser buscado pela minha mãe?", "Não posso ir, minha mãe pode buscar meu laudo?", "Minha mãe pode retirar meu laudo amanhã?"]
  unanswerable: ["Posso buscar o laudo da minha mãe?", "Minha mãe pode buscar meu laudo sem eu autorizar?", "minha mae pode entregar minha amostra", "Minha mãe pode alterar meu laudo?"]
- entries:
  - question: "Onde retiro o carro alugado?"
    answer: "No pátio A."
    asked: ["onde pego o carro alugado", "Não sei onde retirar o carro alugado", "Onde levanto o carro alugado?", "Chego às 9h, onde retiro o carro alugado?"]
  unanswerable: ["Onde devolvo o carro alugado?", "Não retirei o carro alugado, e agora?", "onde retiro a moto alugada", "Onde abasteço o carro alugado?"]
- entries:
  - question: "Pago taxa se devolver com o tanque vazio?"
    answer: "Sim, R$ 9 por litro."
    asked: ["tem taxa se entregar com tanque vazio", "Pago taxa se devolver sem nada no tanque?", "Se devolver com o tanque vazio, pago taxa?", "Cobram taxa devolvendo de tanque zerado?"]
  unanswerable: ["Pago taxa se devolver com o tanque cheio?", "Pago taxa se o tanque não estiver vazio?", "tem taxa se devolver com pneu vazio", "Pago taxa se devolver com o banco sujo?"]
- entries:
  - question: "Posso alugar sem cartão de crédito?"
    answer: "Sim, com caução por Pix."
    asked: ["da pra alugar sem cartao de credito", "Não tenho cartão de crédito, posso alugar?", "Sem cartão de crédito consigo locar?", "Posso alugar mesmo não tendo cartão de crédito?"]
  unanswerable: ["Posso alugar com cartão de crédito?", "Tenho cartão de crédito, posso alugar com ele?", "da pra alugar sem habilitação", "Posso alugar sem seguro?"]
- entries:
  - question: "Como prolongo a locação?"
    answer: "Toque em Mais diárias."
    asked: ["como estendo a locaçao", "Quero prolongar a locação em 2 dias", "Não dá pra prolongar a locação?", "Como faço pra prorrogar a locação?"]
  unanswerable: ["Como encurto a locação?", "Não quero prolongar a locação, preciso avisar?", "como prolongo a garantia", "Como parcelo a locação?"]
- entries:
  - question: "Quanto custa a quilometragem ilimitada?"
    answer: "R$ 30 por dia."
    asked: ["qto custa a km ilimitada", "Quanto custa a quilometragem sem limite?", "Quanto custa a quilometragem livre?", "A quilometragem ilimitada sai quanto?"]
  unanswerable: ["Quanto custa a quilometragem limitada?", "qto custa a quilometragem com limite", "Quanto custa a cobertura ilimitada?", "Quanto custa a quilometragem excedente?"]
- entries:
  - question: "Como incluo um dependente no plano?"
    answer: "Envie a certidão dele ao RH."
    asked: ["como adiciono um dependente no plano", "n sei incluir dependente no plano", "Quero pôr um dependente no plano", "Dependente, como incluo no plano?"]
  unanswerable: ["Como excluo um dependente do plano?", "Incluí um dependente no plano e ele não consta", "como incluo um dependente no imposto de renda", "Como incluo dentista no plano?"]
- entries:
  - question: "O que recebo se for demitido sem justa causa?"
    answer: "Aviso, férias e multa do FGTS."
    asked: ["o q ganho se for demitido sem justa causa", "Fui demitido e não foi justa causa, o que recebo?", "O que recebo se for dispensado sem justa causa?", "Na demissão sem justa causa recebo o quê?"]
  unanswerable: ["O que recebo se for demitido por justa causa?", "Fui demitido e foi justa causa, o que recebo?", "o q recebo se eu pedir demissao", "O que assino se for demitido sem justa causa?"]
- entries:
  - question: "Como avalio meu gestor?"
    answer: "No portal, em Avaliar liderança."
    asked: ["como avalio meu chefe", "Onde faço a avaliação do meu gestor?", "Quero avaliar o meu gestor", "Como dou nota ao meu gestor?"]
  unanswerable: ["Como meu gestor me avalia?", "Posso não avaliar meu gestor?", "como avalio meu estagiario", "Como troco meu gestor?"]
- entries:
  - question: "O que acontece com saldo positivo de horas?"
    answer: "Vira folga."
    asked: ["o q rola com saldo positivo de horas", "Tenho saldo positivo de horas, o que acontece?", "O que acontece com as horas sobrando no saldo?", "Não entendi o que acontece com saldo positivo de horas"]
  unanswerable: ["O que acontece com saldo negativo de horas?", "O que acontece com as horas que estou devendo?", "o q acontece com saldo positivo do vale", "O que acontece com saldo zerado de horas?"]
- entries:
  - question: "Como justifico falta com atestado?"
    answer: "Anexe o atestado no portal."
    asked: ["como abono falta com atestado", "Tenho atestado, como justifico a falta?", "Não fui trabalhar, como justifico com atestado?", "como justifico ausencia c/ atestado"]
  unanswerable: ["Como justifico falta sem atestado?", "Não tenho atestado, como justifico a falta?", "Como justifico falta com boletim de ocorrência?", "como justifico hora extra"]
- entries:
  - question: "Como importo contatos?"
    answer: "Em Contatos > Enviar CSV."
    asked: ["como faço pra importar contatos", "Não sei importar contatos", "Como importo meus 500 contatos?", "como inporto contato"]
  unanswerable: ["Como exporto contatos?", "Importei contatos e não apareceram", "como importo faturas", "Como mesclo contatos?"]
- entries:
  - question: "Como arquivo um projeto?"
    answer: "Clique em Arquivar no menu dele."
    asked: ["como arquivar projeto", "Preciso arquivar um projeto antigo", "Um projeto, como mando pro arquivo?", "Como é que se arquiva um projeto?"]
  unanswerable: ["Como desarquivo um projeto?", "Como evito que arquivem um projeto?", "como arquivo uma conversa", "Como duplico um projeto?"]
- entries:
  - question: "Posso usar o sistema sem internet?"
    answer: "Sim, no modo offline."
    asked: ["da pra usar o sistema offline", "Não tenho internet, posso usar o sistema?", "O sistema funciona sem internet?", "Posso usar o sistema desconectado da internet?"]
  unanswerable: ["Posso usar o sistema pela internet?", "da pra usar o sistema online", "Posso usar o sistema sem licença?", "Posso instalar o sistema sem internet?"]
- entries:
  - question: "Como dou acesso de administrador a alguém?"
    answer: "Clique em Promover ao lado do nome."
    asked: ["como concedo acesso de admin a alguem", "Quero dar acesso de administrador a um colega", "Como libero acesso de administrador pra alguém?", "n acho como dar acesso de administrador a alguém"]
  unanswerable: ["Como revogo o acesso de administrador de alguém?", "Como peço acesso de administrador a alguém?", "como dou acesso de leitor a alguem", "Como dou acesso a alguém sem ser de administrador?"]
- entries:
  - question: "Como ordeno a lista em ordem crescente?"
    answer: "Clique uma vez na coluna."
    asked: ["como boto a lista em ordem crescente", "Como ordeno a lista do menor para o maior?", "Quero a lista em ordem crescente", "Em ordem crescente, como classifico a lista?"]
  unanswerable: ["Como ordeno a lista em ordem decrescente?", "Como ordeno a lista do maior para o menor?", "como ordeno a lista em ordem aleatoria", "Como ordeno as abas em ordem crescente?"]
- entries:
  - question: "Posso trocar roupa com etiqueta?"
    answer: "Sim, em 30 dias."
    asked: ["da pra trocar roupa c/ etiqueta", "Não tirei a etiqueta, posso trocar a roupa?", "A roupa está com etiqueta, posso trocar?", "Posso trocar peça ainda com etiqueta?"]
  unanswerable: ["Posso trocar roupa sem etiqueta?", "Tirei a etiqueta, posso trocar a roupa?", "da pra trocar perfume com etiqueta", "Posso lavar roupa com etiqueta?"]
- entries:
  - question: "A calça ficou apertada, vocês ajustam?"
    answer: "Sim, alargamos até 2 cm."
    asked: ["a calça ficou justa, vcs ajustam", "Vocês ajustam calça apertada?", "A calça não fecha de apertada, ajustam?", "A calça 40 ficou apertada, arrumam?"]
  unanswerable: ["A calça ficou folgada, vocês ajustam?", "A calça não ficou apertada, só comprida. Ajustam?", "o sapato ficou apertado, vcs ajustam", "A calça ficou manchada, vocês limpam?"]
- entries:
  - question: "Meu cupom não foi aplicado, por quê?"
    answer: "Ele exige compra de R$ 100."
    asked: ["meu cupom n entrou, pq", "Por que meu cupom foi recusado?", "Meu cupom não pegou, por quê?", "O cupom deixou de ser aplicado, por quê?"]
  unanswerable: ["Meu cupom foi aplicado sozinho, por quê?", "Meu cupom foi aplicado, como tiro?", "meu cashback n foi aplicado, pq", "Meu cupom não foi enviado, por quê?"]
- entries:
  - question: "Qual o frete para compras acima de R$ 200?"
    answer: "É grátis."
    asked: ["qual o frete pra compra de mais de 200", "Acima de R$ 200, quanto é o frete?", "Qual o frete para pedidos superiores a R$ 200?", "Quais os portes para compras acima de R$ 200?"]
  unanswerable: ["Qual o frete para compras abaixo de R$ 200?", "Qual o frete se a compra não chega a R$ 200?", "qual o frete pra compras acima de 20", "Qual o brinde para compras acima de R$ 200?"]
- entries:
  - question: "Quero receber as promoções por e-mail"
    answer: "Assine a newsletter no rodapé."
    asked: ["quero receber as ofertas por email", "Não quero perder as promoções por e-mail", "Como recebo as promoções por e-mail?", "me mandem as promoçoes por email"]
  unanswerable: ["Não quero receber as promoções por e-mail", "Quero parar de receber as promoções por e-mail", "quero receber as promoções por whats", "Quero receber as notas fiscais por e-mail"]
- entries:
  - question: "A creche aceita cão não castrado?"
    answer: "Só até os 7 meses."
    asked: ["a creche aceita cachorro sem castrar", "Meu cão não é castrado, a creche aceita?", "Cão não castrado pode ir à creche?", "a creche recebe cao nao castrado"]
  unanswerable: ["A creche aceita cão castrado?", "Meu cão já é castrado, a creche aceita?", "a creche aceita cao nao vacinado", "A creche aceita gato não castrado?"]
- entries:
  - question: "Quanto custa castrar gato macho?"
    answer: "R$ 250."
    asked: ["qto é pra castrar gato macho", "Castrar gato macho sai quanto?", "Quanto custa a castração de gato macho?", "Não sei quanto custa castrar gato macho"]
  unanswerable: ["Quanto custa castrar gata fêmea?", "Quanto custa castrar gato que não é macho?", "qto é pra castrar coelho macho", "Quanto custa vacinar gato macho?"]
- entries:
  - question: "Meu cachorro não quer comer, o que faço?"
    answer: "Se a falta de apetite passar de 24h, traga-o."
    asked: ["meu cachorro n come, o q faço", "Meu cachorro recusa comida, o que faço?", "Meu cão parou de comer, e agora?", "O que faço com cachorro sem vontade de comer?"]
  unanswerable: ["Meu cachorro só quer comer, o que faço?", "Meu cachorro não para de comer, o que faço?", "meu cachorro n quer andar, o q faço", "Meu jabuti não quer comer, o que faço?"]
- entries:
  - question: "Pode dar banho antes da vacina?"
    answer: "Sim, até a véspera."
    asked: ["posso dar banho antes de vacinar", "Antes da vacina pode dar banho?", "Não tem problema dar banho antes da vacina?", "Pode dar banho nele antes da vacina de sexta?"]
  unanswerable: ["Pode dar banho depois da vacina?", "Já tomou a vacina, pode dar banho?", "posso dar banho antes da cirurgia", "Pode dar vermífugo antes da vacina?"]
- entries:
  - question: "Como adoto um filhote?"
    answer: "Preencha a ficha de adotante."
    asked: ["como faço pra adotar filhote", "Quero adotar um filhote", "Nunca adotei um filhote, como faço?", "Como adopto um filhotinho?"]
  unanswerable: ["Como doo um filhote?", "Adotei um filhote e não posso ficar com ele", "como adestro um filhote", "Como apadrinho um filhote?"]
- entries:
  - question: "Como o inquilino encerra o contrato?"
    answer: "Avisando o dono com 30 dias."
    asked: ["como o inquilino rescinde o contrato", "Sou inquilino, como encerro o contrato?", "Como o locatário encerra o contrato?", "O inquilino não quer mais o contrato, como encerra?"]
  unanswerable: ["Como o proprietário encerra o contrato?", "Como o inquilino renova o contrato?", "como o fiador encerra o contrato", "Como o inquilino evita que encerrem o contrato?"]
- entries:
  - question: "Dá para alugar sem fiador?"
    answer: "Sim, com seguro-fiança."
    asked: ["rola alugar sem fiador", "Não tenho fiador, dá para alugar?", "É possível arrendar sem fiador?", "Dá para alugar se ninguém for meu fiador?"]
  unanswerable: ["Dá para alugar com fiador?", "Tenho fiador, dá para alugar com ele?", "rola alugar sem renda", "Dá para alugar sem vistoria?"]
- entries:
  - question: "Quero comprar um apartamento, por onde começo?"
    answer: "Veja os anúncios e marque visitas."
    asked: ["quero comprar um apê, por onde começo", "Por onde começo pra adquirir um apartamento?", "Quero comprar um apartamento e não sei começar", "Quero comprar apartamento de 2 quartos, como começo?"]
  unanswerable: ["Quero vender um apartamento, por onde começo?", "Desisti de comprar um apartamento, o que faço?", "quero reformar um apê, por onde começo", "Quero comprar uma fazenda, por onde começo?"]
- entries:
  - question: "Tem casa mobiliada para alugar?"
    answer: "Sim, use o filtro Mobiliada."
    asked: ["tem casa com mobilia pra alugar", "Para alugar, tem casa mobiliada?", "Não tem casa mobiliada para alugar?", "Há casa mobilada para arrendar?"]
  unanswerable: ["Tem casa não mobiliada para alugar?", "tem casa sem mobilia pra alugar", "Tem casa mobiliada para comprar?", "Tem loja mobiliada para alugar?"]
- entries:
  - question: "Quando é a vistoria de entrada?"
    answer: "Dois dias antes de você se mudar para o imóvel."
    asked: ["qnd fazem a vistoria de entrada", "A vistoria de entrada é quando?", "Quando é a vistoria inicial?", "Quando acontece a inspeção de entrada?"]
  unanswerable: ["Quando é a vistoria de saída?", "qnd é a vistoria final", "Quando é o pagamento de entrada?", "Quanto é a vistoria de entrada?"]
- entries:
  - question: "Como ligo as legendas?"
    answer: "Toque no balão e escolha um idioma."
    asked: ["como ativo as legendas", "n sei ligar as legendas", "Como ponho legendas no filme?", "Quero ligar a legenda"]
  unanswerable: ["Como desligo as legendas?", "Liguei as legendas e não aparecem", "como ligo a audiodescrição", "Como aumento as legendas?"]
- entries:
  - question: "Quanto é o plano sem anúncios?"
    answer: "R$ 39."
    asked: ["qto custa o plano sem propaganda", "Não quero anúncios, quanto é o plano?", "Quanto é o plano que não tem anúncios?", "Preço do plano livre de anúncios?"]
  unanswerable: ["Quanto é o plano com anúncios?", "Não ligo pra anúncios, quanto é o plano que tem?", "qto é o plano sem futebol", "Quantas telas tem o plano sem anúncios?"]
- entries:
  - question: "Como avanço o vídeo?"
    answer: "Toque duas vezes à direita."
    asked: ["como adianto o video", "Como passo o vídeo pra frente?", "Quero avançar um pouco o vídeo", "O vídeo, como faço pra avançar?"]
  unanswerable: ["Como retrocedo o vídeo?", "Como passo o vídeo pra trás?", "como baixo o video", "Como pauso o vídeo?"]
- entries:
  - question: "O filme tem som, mas não tem imagem"
    answer: "Troque o cabo HDMI."
    asked: ["filme com som e sem imagem", "O filme não tem imagem, só som", "Ouço o som do filme, mas a imagem sumiu", "O filme tem áudio, mas nada de imagem"]
  unanswerable: ["O filme tem imagem, mas não tem som", "O filme não tem som nem carrega", "filme com som e sem legenda", "O filme tem som, mas a imagem atrasa"]
- entries:
  - question: "Como conecto a TV à minha conta?"
    answer: "Digite no site o código da TV."
    asked: ["como vinculo a tv na minha conta", "Não entendi como conectar a TV à conta", "Quero conectar minha TV à conta", "Como associo a televisão à minha conta?"]
  unanswerable: ["Como desconecto a TV da minha conta?", "Não conectei essa TV à minha conta, quem foi?", "como conecto o facebook na minha conta", "Como conecto a TV ao meu fone?"]
- entries:
  - question: "Quem é isento do IPTU?"
    answer: "Aposentados de baixa renda."
    asked: ["quem tem isençao de iptu", "Quem não precisa pagar IPTU?", "Quem fica dispensado do IPTU?", "Isento do IPTU é quem?"]
  unanswerable: ["Quem não é isento do IPTU?", "quem é obrigado a pagar iptu", "Quem é isento do ISS?", "Quem é o fiscal do IPTU?"]
- entries:
  - question: "Como abro uma empresa na prefeitura?"
    answer: "Use o formulário de abertura."
    asked: ["como abrir firma na prefeitura", "Quero abrir uma empresa na prefeitura", "Nunca abri empresa na prefeitura, como é?", "Na prefeitura, como abro minha empresa?"]
  unanswerable: ["Como fecho uma empresa na prefeitura?", "Abri uma empresa na prefeitura e o alvará não saiu", "como abro uma denuncia na prefeitura", "Como transfiro uma empresa na prefeitura?"]
- entries:
  - question: "Que dia passa a coleta de lixo reciclável?"
    answer: "Terça-feira."
    asked: ["q dia passa o caminhao do lixo reciclavel", "A coleta de lixo reciclável é que dia?", "Quando passa a recolha de lixo reciclável?", "Qual o dia da coleta de recicláveis?"]
  unanswerable: ["Que dia passa a coleta de lixo não reciclável?", "A coleta de lixo reciclável não passou no dia", "q dia passa a coleta de lixo hospitalar", "Que dia passa a coleta de entulho?"]
- entries:
  - question: "Meu pedido de alvará foi indeferido, e agora?"
    answer: "Recorra em 10 dias."
    asked: ["meu pedido de alvara foi negado, e agora", "Meu pedido de alvará não foi aprovado, e agora?", "Indeferiram meu pedido de alvará, o que faço?", "Meu pedido de alvará 512 foi indeferido"]
  unanswerable: ["Meu pedido de alvará foi deferido, e agora?", "Meu pedido de alvará não foi negado, qual o próximo passo?", "meu pedido de creche foi indeferido, e agora", "Meu pedido de alvará foi extraviado, e agora?"]
- entries:
  - question: "Como peço o plantio de uma árvore?"
    answer: "Peça uma muda no viveiro municipal."
    asked: ["como solicito plantio de arvore", "Quero pedir o plantio de uma árvore", "Como peço pra plantarem uma árvore?", "n sei como pedir o plantio de uma arvore"]
  unanswerable: ["Como peço o corte de uma árvore?", "Como impeço o plantio de uma árvore?", "como peço a poda de uma arvore", "Como peço o plantio de grama?"]
