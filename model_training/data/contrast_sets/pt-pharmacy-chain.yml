# Model-written and model-labelled: Drogarias Camomila, a fictional pharmacy chain.
- entries:
  - question: "Como cancelo um pedido?"
    answer: "Em Meus pedidos, toque em Cancelar antes da separação."
    asked: ["Como cancelo um pedido feito hoje cedo?", "Desisti da compra, podem suspender o envio?", "n acho onde cancela o pedido 88213"]
  - question: "Como rastreio um pedido?"
    answer: "Em Meus pedidos, toque em Ver trajeto."
    asked: ["Como acompanho um pedido pelo app?", "Queria saber por onde anda a minha compra", "cade meu pedido gente, tem rastreio?"]
  unanswerable: ["Não cancelem meu pedido", "Como reativo um pedido cancelado?", "Como cancelo uma teleconsulta?", "Quero ver onde está minha encomenda da Shopee", "Como junto dois pedidos em um?"]
- entries:
  - question: "Quanto custa a vacina da gripe?"
    answer: "A dose custa R$ 89."
    asked: ["Qual é o preço da vacina da gripe?", "Quanto vou pagar para me imunizar contra influenza?", "vacina gripe ta qnt? é pra minha mae"]
  - question: "Como agendo a vacina da gripe?"
    answer: "Escolha loja e horário em Serviços > Gripe."
    asked: ["Como marco a vacina da gripe pelo site?", "Preciso reservar um horário para a dose contra influenza", "nao to achando a agenda pra vacina de gripe"]
  unanswerable: ["E se eu não tomar a vacina da gripe?", "Como desmarco a vacina da gripe?", "Quanto custa a vacina da dengue?", "Queria marcar a dose da gripe no posto do SUS", "Quanto custa a vacina da gripe para 200 funcionários?"]
- entries:
  - question: "Como ativo o lembrete de remédio?"
    answer: "Ligue a chave em Saúde > Lembretes."
    asked: ["Como habilito o lembrete de medicamento?", "O app pode me avisar na hora de tomar o comprimido?", "nao quero esquecer o remedio, liga o aviso ai"]
  - question: "Como desativo o lembrete de remédio?"
    answer: "Desligue a chave em Saúde > Lembretes."
    asked: ["Como desligo o lembrete de remédio no app?", "Terminei o tratamento, chega de alertas de dose", "app apita td dia 8h pro remedio, faz parar"]
  unanswerable: ["Não fui eu que desativei o lembrete, quem foi?", "Como eu mando um lembrete para o farmacêutico?", "Como desativo o login por biometria?", "Quero tirar o despertador da Alexa", "Como ativo um segundo toque 15 minutos após o lembrete?"]
- entries:
  - question: "Quanto custa o Clube Camomila?"
    answer: "O plano básico custa R$ 9,90 por mês."
    asked: ["Qual é a mensalidade do Clube Camomila?", "Quanto se paga para ser sócio no plano básico?", "nao quero o plus, so o clube normal, qnt é"]
  - question: "Quanto custa o Clube Camomila Plus?"
    answer: "O Plus custa R$ 24,90 por mês."
    asked: ["Qual é o valor mensal do Clube Camomila Plus?", "Assinando a versão Plus, gasto quanto?", "clube plus preço pfv"]
  unanswerable: ["Não quero entrar no Clube, parem de oferecer", "Quanto recebo por indicar o Clube Camomila?", "Quanto custa o cartão de crédito Camomila?", "Qual é a mensalidade do clube da Drogasil?", "Quanto custa o Clube Camomila Família?"]
- entries:
  - question: "Como envio a receita médica?"
    answer: "Anexe a foto ou o PDF no carrinho."
    asked: ["Como mando a receita médica em PDF?", "Onde anexo a prescrição do doutor?", "to c a receita da dra Ana aqui, mando por onde"]
  - question: "Por que minha receita foi recusada?"
    answer: "Recusamos receitas vencidas, ilegíveis ou sem assinatura."
    asked: ["Por que rejeitaram minha receita ontem?", "Qual o motivo de a prescrição não passar na análise?", "deu receita invalida, nao entendi pq"]
  unanswerable: ["Não repassem minha receita a ninguém", "Como pego de volta a receita que entreguei?", "Como envio meu currículo?", "Por que a Receita Federal rejeitou minha declaração?", "Posso usar a mesma receita em três compras?"]
- entries:
  - question: "Qual é o prazo da entrega expressa?"
    answer: "Chega em até duas horas."
    asked: ["Quanto demora a entrega expressa?", "Escolhendo o envio expresso, recebo em quanto tempo?", "expressa chega rapido? qts horas"]
  - question: "Qual é a taxa da entrega expressa?"
    answer: "A taxa é de R$ 12."
    asked: ["Quanto custa o frete da entrega expressa?", "Pago quanto a mais pelo envio expresso?", "nao perguntei o prazo, quero o valor da expressa"]
  unanswerable: ["Não mandem por entrega expressa", "Qual é o prazo da coleta de devolução?", "Qual é a taxa de aplicação de injeção?", "Em quanto tempo chega um Sedex dos Correios?", "Qual é o prazo da entrega econômica?"]
- entries:
  - question: "Como adiciono um dependente?"
    answer: "Em Perfil > Dependentes, toque em Incluir."
    asked: ["Como incluo um dependente no cadastro?", "Quero que meu filho passe a constar na minha conta", "por o Davi de 7 anos como dependente, como faz"]
  - question: "Como removo um dependente?"
    answer: "Em Perfil > Dependentes, toque na lixeira ao lado do nome."
    asked: ["Como excluo um dependente do meu perfil?", "Meu ex-marido não deve mais constar na minha conta", "n consigo acha onde tira dependente"]
  unanswerable: ["Não removam minha filha dos dependentes", "Como viro titular sendo dependente?", "Como removo um cartão salvo?", "Quero incluir meu filho no imposto de renda", "Existe taxa a partir do sexto dependente?"]
- entries:
  - question: "Que horas a loja do Centro abre no sábado?"
    answer: "Aos sábados, abre às 7h."
    asked: ["A que horas abre a unidade do Centro aos sábados?", "Sábado, a partir de quando atendem no Centro?", "sabado centro abre q hrs"]
  - question: "Que horas a loja do Centro abre no domingo?"
    answer: "Aos domingos, abre às 9h."
    asked: ["Qual o horário de abertura da loja do Centro no domingo?", "Domingo cedo, quando começa o expediente da filial Centro?", "nao vou sabado, vou domingo, o centro abre qdo"]
  unanswerable: ["Por que a loja do Centro não abriu ontem?", "Que horas a loja do Centro fecha no sábado?", "Que horas a loja do aeroporto abre no domingo?", "Quando começa a feira do Centro aos sábados?", "Que horas a loja do Centro abre na terça?"]
- entries:
  - question: "Como troco pontos por desconto?"
    answer: "Marque Usar pontos ao pagar."
    asked: ["Como converto meus pontos em desconto?", "Dá para abater a compra com a pontuação acumulada?", "tenho 1200 pts quero usa no carrinho"]
  - question: "Quando meus pontos expiram?"
    answer: "Eles vencem 12 meses após a compra."
    asked: ["Quando vencem os meus pontos?", "Por quanto tempo a pontuação continua valendo?", "nao quero perder os ponto, vale ate qdo"]
  unanswerable: ["Não usem meus pontos nesta compra", "Como transformo meu desconto em pontos?", "Quando meu vale-presente expira?", "Qual é a validade das milhas Smiles?", "Que brinde ganho com 5 mil pontos?"]
- entries:
  - question: "Posso devolver um cosmético?"
    answer: "Sim, lacrado e em até 30 dias."
    asked: ["Posso fazer a devolução de um cosmético lacrado?", "Me arrependi do batom, vocês aceitam de volta?", "comprei base errada nem abri, da p devolver?"]
  - question: "Posso devolver um antibiótico?"
    answer: "Antibióticos só são aceitos de volta com defeito de fabricação."
    asked: ["Vocês aceitam a devolução de um antibiótico?", "Comprei amoxicilina à toa, recebem de volta e reembolsam?", "medico trocou o antibiotico, devolvo a caixa?"]
  unanswerable: ["Não quero devolver o creme, só saber como usar", "Posso recomprar o cosmético que devolvi?", "Posso devolver um nebulizador?", "O Boticário aceita de volta perfume comprado lá?", "Posso comprar só meia caixa de antibiótico?"]
- entries:
  - question: "Quanto custa a fralda Nino tamanho M?"
    answer: "O pacote M custa R$ 49."
    asked: ["Qual o preço do pacote de fralda Nino M?", "Por quanto sai a Nino de tamanho médio?", "fralda nino m ta qnto hj"]
  - question: "Quanto custa a fralda Nino tamanho G?"
    answer: "O pacote G custa R$ 56."
    asked: ["Qual o valor da fralda Nino G?", "Meu bebê passou para a Nino G, quanto vou gastar no pacote?", "nino G, nao a M, preço?"]
  unanswerable: ["Não quero fralda Nino, tem outra marca?", "Vocês compram fralda Nino M que sobrou?", "Quanto custa o lenço umedecido Nino?", "Por quanto o Carrefour vende a Nino G?", "Quanto custa a fralda Nino tamanho XG?"]
- entries:
  - question: "Como altero meu e-mail?"
    answer: "Edite o campo E-mail em Perfil e confirme pelo link."
    asked: ["Como atualizo o e-mail do cadastro?", "Tenho outro endereço eletrônico e quero usá-lo na conta", "meu email ai ta velho, quero por o novo"]
  - question: "Como altero minha senha?"
    answer: "Abra Perfil > Segurança > Nova senha."
    asked: ["Como mudo minha senha do aplicativo?", "Queria definir outra combinação secreta para entrar", "nao acho o botao d trocar senha"]
  unanswerable: ["Não alterem meu e-mail", "Qual é o e-mail de vocês?", "Como altero meu CPF?", "Preciso trocar a senha do gov.br", "Posso ter dois e-mails na mesma conta?"]
- entries:
  - question: "Como pauso a compra recorrente?"
    answer: "Em Recorrências, toque em Pausar."
    asked: ["Como suspendo por um tempo a compra recorrente?", "Vou viajar, segurem as remessas mensais até eu voltar", "da um tempo na recorrencia, sobrou remedio"]
  - question: "Como retomo a compra recorrente?"
    answer: "Em Recorrências, toque em Retomar."
    asked: ["Como reativo a compra recorrente pausada?", "Voltei de viagem e quero as remessas mensais de novo", "despausa minha recorrencia pfv"]
  unanswerable: ["Não pausem minha compra recorrente", "Como antecipo a compra recorrente?", "Como pauso as ofertas por SMS?", "Quero voltar a receber a ração mensal da Petz", "Existe compra recorrente a cada 45 dias?"]
- entries:
  - question: "Onde descarto remédios vencidos?"
    answer: "No coletor verde de qualquer loja."
    asked: ["Onde jogo fora medicamentos vencidos?", "Tenho comprimidos fora da validade, vocês recolhem?", "achei 5 xarope vencido, levo onde"]
  - question: "Onde descarto agulhas usadas?"
    answer: "Entregue ao farmacêutico em recipiente rígido."
    asked: ["Onde jogo fora agulhas de insulina usadas?", "Que destino dou aos perfurocortantes depois da aplicação?", "nao quero por agulha usada no lixo, levo onde?"]
  unanswerable: ["Não descartem o remédio que esqueci no balcão", "Onde compro agulhas novas?", "Onde descarto chapas de raio-X?", "Quem recolhe óleo de cozinha usado?", "Posso tomar remédio vencido há dois dias?"]
- entries:
  - question: "Como parcelo uma compra de R$ 100?"
    answer: "Nesse valor, escolha até 2 vezes no cartão."
    asked: ["Como divido uma compra de R$ 100?", "Deu cem reais, pago em quantas prestações?", "100 conto faz em qts x"]
  - question: "Como parcelo uma compra de R$ 500?"
    answer: "Nesse valor, escolha até 6 vezes no cartão."
    asked: ["Como divido no cartão uma compra de R$ 500?", "Quinhentos reais dá em quantas prestações?", "carrinho deu 500, nao quero a vista, parcela?"]
  unanswerable: ["Se eu não parcelar, ganho desconto?", "Como quito antes uma compra parcelada?", "Como parcelo a dívida do convênio?", "Dá para dividir 500 reais de IPVA?", "Em quantas vezes parcelo uma compra de R$ 5.000?"]
- entries:
  - question: "Quanto tempo demora o teste de covid?"
    answer: "O resultado sai em 20 minutos."
    asked: ["Quanto tempo leva o teste rápido de covid?", "Espero muito pelo resultado do exame de coronavírus?", "teste covid sai em qts min"]
  - question: "Quanto custa o teste de covid?"
    answer: "O teste custa R$ 59."
    asked: ["Qual é o preço do teste de covid na loja?", "Para saber se estou com coronavírus, pago quanto?", "to tossindo ha 3 dias, teste covid ta qnt"]
  unanswerable: ["Não quero fazer teste de covid, quero atestado", "Quanto tempo demora para o teste voltar a dar negativo?", "Quanto custa o teste de glicemia?", "Em quanto tempo o Fleury libera exame de covid?", "Quanto custa o teste combinado de covid e influenza?"]
