# Model-written and model-labelled: Banco Jequitibá, a fictional bank.
- entries:
  - question: "Como bloqueio meu cartão?"
    answer: "Em Cartões > Segurança, toque no cadeado. Novas compras passam a ser recusadas na hora."
    asked: ["Como travo meu cartão?", "Não quero que ninguém consiga comprar com o cartão que perdi", "perdi o cartao qro bloquea agr", "Voltei de um show no sábado e o cartão final 4412 sumiu da carteira. Como impeço que usem?"]
  - question: "Como desbloqueio meu cartão?"
    answer: "Em Cartões > Segurança, escolha Liberar e confirme com a biometria."
    asked: ["Como desbloqueio meu cartão pelo app?", "Achei o cartão que tinha travado e preciso voltar a usá-lo", "nao acho onde libera o cartao bloqueado", "Bloqueei o cartão ontem por susto, mas estava no carro da minha irmã Lúcia. Quero ele funcionando de novo."]
  unanswerable: ["Não bloqueiem meu cartão, por favor", "Como desbloqueio meu cartão do ônibus?", "de q material eh feito o cartao"]
- entries:
  - question: "Como aumento o limite do Pix?"
    answer: "Peça o novo teto em Pix > Meus limites. A análise leva de 24 a 48 horas."
    asked: ["Como elevo o limite do Pix?", "Preciso mandar por Pix mais do que o app deixa", "limite do pix ta mto baixo, sobe ai", "Vou comprar uma moto de R$ 14 mil na sexta e meu Pix não passa de 5 mil por dia. O que faço?"]
  - question: "Como diminuo o limite do Pix?"
    answer: "Arraste a barra para a esquerda em Pix > Meus limites. A redução é imediata."
    asked: ["Como reduzo o limite do Pix?", "Não quero um teto tão alto nas transferências por Pix", "abaixar limite pix como faz", "Vou para o carnaval de Salvador e, com medo de assalto, queria deixar o Pix em no máximo 200 reais."]
  unanswerable: ["Não pedi para diminuir o limite do Pix, quem mexeu?", "Como aumento o limite do cheque especial?", "Preciso de um relatório com todos os limites que já tive no Pix desde 2022 para mostrar ao meu advogado."]
- entries:
  - question: "Qual é a anuidade do cartão Ouro?"
    answer: "São 12 parcelas de R$ 19."
    asked: ["Quanto é a anuidade do cartão Ouro?", "Quanto se paga por ano para manter o Ouro?", "anuidade ouro qnt ta", "O gerente Paulo me ofereceu o cartão Ouro no dia 3, mas não disse quanto custa a anuidade."]
  - question: "Qual é a anuidade do cartão Ouro Plus?"
    answer: "São 12 parcelas de R$ 45."
    asked: ["Qual é o valor da anuidade do cartão Ouro Plus?", "Não quero o Ouro comum, quero saber o custo anual do Ouro Plus", "ouro plus cobra qto por ano", "Viajo umas 6 vezes por ano e me interessei pelo Ouro Plus. Quanto ele cobra de anuidade?"]
  unanswerable: ["Não autorizei a troca do meu cartão pelo Ouro Plus", "Qual é a anuidade do cartão Ouro Max?", "o ouro da acesso a sala vip?"]
- entries:
  - question: "Quais documentos preciso para abrir uma conta?"
    answer: "RG ou CNH, CPF e um comprovante de residência recente."
    asked: ["Que documentação preciso para abrir uma conta?", "O que devo apresentar para virar correntista?", "docs pra abri conta", "Começo num emprego novo dia 10 e vou abrir conta aí, mas não sei que papéis separar."]
  - question: "Quanto tempo leva para abrir uma conta?"
    answer: "A análise do cadastro termina em até três dias úteis."
    asked: ["Quanto tempo demora para abrir uma conta?", "Em quantos dias meu cadastro de correntista é aprovado?", "abertura d conta demora mto?", "Mandei o RG e a selfie na segunda às 9h para abrir a conta e ainda não tive resposta. Qual é o prazo?"]
  unanswerable: ["Eu nunca pedi para abrir conta nenhuma com vocês", "Quais documentos preciso para abrir uma empresa?", "Quanto ganho de bônus ao abrir uma conta?"]
- entries:
  - question: "Como ativo o débito automático da fatura?"
    answer: "Em Fatura > Pagamento, marque Debitar da conta. Vale a partir do próximo vencimento."
    asked: ["Como habilito o débito automático da fatura?", "Não quero mais ter que lembrar de pagar o cartão, dá para sair da conta sozinho?", "por fatura no debito automatico", "Atrasei a fatura em março e abril e paguei 80 reais de juros. Queria que descontassem direto do saldo todo mês."]
  - question: "Como desativo o débito automático da fatura?"
    answer: "Desmarque Debitar da conta em Fatura > Pagamento até dois dias antes do vencimento."
    asked: ["Como desligo o débito automático da fatura?", "Não quero mais que a fatura saia sozinha do meu saldo", "tira minha fatura do deb automatico pfv", "Meu salário agora cai dia 15, então prefiro pagar o cartão manualmente em vez de ser debitado."]
  unanswerable: ["Não desativem o débito automático da minha fatura", "Como desativo a renovação automática da Netflix?", "a fatura foi debitada duas vezes, quero estorno"]
- entries:
  - question: "Esqueci a senha do cartão"
    answer: "Veja os quatro dígitos em Cartões > Ver senha, após o reconhecimento facial."
    asked: ["Não lembro a senha do cartão", "Me deu branco nos números que digito na maquininha", "eskeci senha do cartao", "Estou no caixa do Carrefour com 300 reais em compras e não recordo a senha do meu cartão."]
  - question: "Esqueci a senha do aplicativo"
    answer: "Toque em Recuperar acesso na tela inicial e informe o código recebido por SMS."
    asked: ["Esqueci a senha de acesso ao aplicativo", "Preciso redefinir o código que uso para entrar no app", "n lembro a senha do app", "Fiquei oito meses morando em Dublin sem abrir o aplicativo e agora não sei mais a senha de login."]
  unanswerable: ["Não esqueci a senha, o aplicativo é que fecha sozinho", "Esqueci a senha do gov.br", "Vocês guardam as senhas dos clientes com criptografia?"]
- entries:
  - question: "Como envio dinheiro para o exterior?"
    answer: "Use Câmbio > Nova remessa e informe o IBAN ou a conta do destinatário."
    asked: ["Como mando dinheiro para o exterior?", "Preciso transferir para uma pessoa na Itália", "mandar grana pra fora como", "Minha filha Bia estuda em Toronto e preciso fazer chegar 900 dólares a ela, mas não acho a opção."]
  - question: "Como recebo dinheiro do exterior?"
    answer: "Passe ao remetente o SWIFT e o IBAN exibidos em Câmbio > Meus dados."
    asked: ["Como recebo valores do exterior?", "Um cliente americano quer me pagar, que dados passo?", "meu tio vai manda dolar pra mim cm recebo", "Fiz um freela de 1.200 euros para uma agência de Berlim e eles querem depositar na minha conta daqui."]
  unanswerable: ["Não enviei dinheiro para o exterior e apareceu uma remessa no extrato", "Como envio uma encomenda para o exterior?", "qnt ta o iof da remessa internacional"]
- entries:
  - question: "Como agendo uma transferência?"
    answer: "Antes de confirmar o envio, toque em Data e escolha o dia."
    asked: ["Como programo uma transferência?", "Não quero transferir hoje, só na semana que vem. Dá para deixar pronto?", "agenda transf pra amanha tem como", "Estarei num cruzeiro no dia 5 e queria deixar marcada a transferência de R$ 1.800 do aluguel."]
  - question: "Como cancelo uma transferência agendada?"
    answer: "Em Extrato > Futuros, abra o lançamento e toque em Excluir até a véspera."
    asked: ["Como excluo uma transferência agendada?", "Desisti do envio que deixei programado para sexta", "agendei transf errada qro apaga", "Programei 650 reais para o pedreiro no dia 20, mas já paguei em espécie e esse valor não pode sair."]
  unanswerable: ["Não cancelem a transferência que agendei", "Como agendo uma reunião com o gerente?", "Quantas transferências posso ter agendadas ao mesmo tempo?"]
- entries:
  - question: "Erro 51 ao pagar com o cartão"
    answer: "Indica saldo ou limite insuficiente. Confira o disponível e tente um valor menor."
    asked: ["Código 51 ao pagar com o cartão", "A maquininha recusou e mostrou 51, o que significa?", "deu erro 51 na compra", "Tentei pagar 54 reais na farmácia hoje cedo e não passou, saiu erro 51 no papel."]
  - question: "Erro 54 ao pagar com o cartão"
    answer: "O cartão está vencido. Use a nova via enviada ao seu endereço."
    asked: ["Erro 54 ao comprar com o cartão", "O que quer dizer a recusa de número 54?", "cartao n passa, cod 54", "No posto Shell da BR-101 o frentista tentou 3 vezes e só aparecia erro 54."]
  unanswerable: ["Não dá erro nenhum ao pagar, mas o comprovante não aparece", "Erro 57 ao pagar com o cartão", "minha impressora ta dando erro 51"]
- entries:
  - question: "Como aplico no CDB?"
    answer: "Em Investir > Renda fixa, escolha o título e digite o valor, a partir de R$ 50."
    asked: ["Como invisto no CDB?", "Quero pôr minhas economias num CDB", "cm boto dinheiro no cdb", "Recebi 4 mil de décimo terceiro e não quero deixar parado, quero colocar no CDB de vocês."]
  - question: "Como resgato o CDB?"
    answer: "Em Investir > Minha carteira, abra o título e toque em Retirar."
    asked: ["Como saco o CDB?", "Preciso de volta na conta o que está no CDB", "tirar grana do cdb", "A geladeira queimou e vou precisar de 2.500 dos 10 mil que apliquei no CDB em maio."]
  unanswerable: ["Não resgatem meu CDB no vencimento", "Como resgato o FGTS?", "cdb paga imposto de renda?"]
- entries:
  - question: "Como peço um cartão adicional para meu filho?"
    answer: "Em Cartões > Família > Filhos, informe o CPF dele. A idade mínima é 12 anos."
    asked: ["Como solicito um cartão adicional para meu filho?", "Quero que minha filha tenha um cartão ligado ao meu", "adicional pro meu moleque como pede", "O Davi, meu filho de 16 anos, vai viajar com a escola em julho e queria dar a ele um adicional."]
  - question: "Como peço um cartão adicional para meu cônjuge?"
    answer: "Em Cartões > Família > Cônjuge, envie o convite. A pessoa aceita com uma selfie."
    asked: ["Como peço um cartão adicional para minha esposa?", "Meu marido precisa de um cartão na mesma fatura que eu", "qro adicional p minha mulher", "Casei em outubro com a Renata e não sei onde pedir um adicional para ela."]
  unanswerable: ["Não quero mais o adicional do meu filho, podem cancelar", "Como peço um cartão adicional para meu funcionário?", "Minha esposa consegue ver as minhas compras pelo adicional dela?"]
- entries:
  - question: "Qual é a taxa de juros do empréstimo pessoal?"
    answer: "Vai de 2,1% a 5,9% ao mês, conforme o perfil."
    asked: ["Quais são os juros do empréstimo pessoal?", "Quantos por cento ao mês custa o crédito pessoal?", "juros emprestimo pessoal qnt", "Quero pegar 8 mil no crédito pessoal para reformar a cozinha e estou comparando taxas. Qual é a de vocês?"]
  - question: "Por que meu empréstimo pessoal foi recusado?"
    answer: "As causas mais comuns são restrição no CPF e renda já comprometida."
    asked: ["Por que meu empréstimo pessoal foi negado?", "Não aprovaram meu crédito pessoal e queria entender o motivo", "pq negaram meu emprestimo", "Sou cliente há 9 anos, pedi 3 mil emprestado na terça e veio reprovado. Qual a razão?"]
  unanswerable: ["Não contratei esse empréstimo pessoal", "Qual é a taxa de juros do financiamento imobiliário?", "Sobrou um dinheiro este mês e queria quitar de uma vez as 7 parcelas restantes do empréstimo."]
