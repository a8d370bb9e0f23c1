# Model-written and model-labelled: Grupo Tramela, a fictional HR help desk.
- entries:
  - question: "Como marco minhas férias?"
    answer: "Escolha as datas em Portal > Ausências com 30 dias de antecedência."
    asked: ["Como agendo minhas férias?", "Quero tirar meus dias de descanso em julho", "pedir ferias onde", "Completei 1 ano de casa dia 5 e quero 15 dias para ir a Natal, mas não acho onde solicitar."]
  - question: "Como cancelo minhas férias?"
    answer: "Abra o período aprovado e clique em Desistir. O gestor confirma."
    asked: ["Como desmarco minhas férias?", "Não vou mais sair nos dias que reservei, quero trabalhar", "desisti das ferias e agr", "A viagem a Lisboa de 3 a 17 de maio furou e prefiro desfazer as férias já aprovadas."]
  unanswerable: ["Não cancelem minhas férias, já comprei passagem", "Como marco meu exame periódico?", "qnd cai o terço de ferias"]
- entries:
  - question: "Como incluo um dependente no plano de saúde?"
    answer: "Envie a certidão em Benefícios > Saúde > Novo dependente."
    asked: ["Como adiciono um dependente ao plano de saúde?", "Meu bebê nasceu e precisa entrar no convênio médico", "por esposa no plano d saude", "Casei dia 12 com o Felipe, que não tem convênio médico. Como ele passa a usar o meu?"]
  - question: "Como excluo um dependente do plano de saúde?"
    answer: "Assine o termo de exclusão em Benefícios > Saúde até o dia 15."
    asked: ["Como retiro um dependente do plano de saúde?", "Não quero mais meu ex no meu convênio médico", "tira filho do plano d saude", "Minha filha de 23 anos arrumou emprego com plano de saúde próprio e pode sair do meu."]
  unanswerable: ["Não excluam minha mãe do plano de saúde", "Como incluo um dependente no imposto de renda?", "Quanto desconta por dependente no plano de saúde?"]
- entries:
  - question: "Onde vejo meu holerite?"
    answer: "Em Portal > Pagamentos, a partir do dia 28."
    asked: ["Onde consulto meu holerite?", "Preciso do demonstrativo do salário deste mês", "n acho o contracheque", "A imobiliária pediu meus 3 últimos contracheques até sexta. De onde baixo?"]
  - question: "Onde vejo meu informe de rendimentos?"
    answer: "Em Portal > Documentos fiscais, no fim de fevereiro."
    asked: ["Onde baixo meu informe de rendimentos?", "Preciso do resumo anual para declarar à Receita", "informe pro ir cade", "Meu contador, o Sérgio, não quer os holerites, quer o informe do ano de 2026. Onde pego?"]
  unanswerable: ["Não mandem meu holerite para o meu chefe", "Onde vejo meu extrato do FGTS?", "meu informe veio c cpf errado"]
- entries:
  - question: "Quanto dura a licença-maternidade?"
    answer: "São 180 dias corridos."
    asked: ["Qual a duração da licença-maternidade?", "Estou grávida, quantos meses fico em casa após o parto?", "licenca maternidade qts dias", "Minha cesárea é em 9 de março e não sei por quanto tempo ficarei de licença."]
  - question: "Quanto dura a licença-paternidade?"
    answer: "São 20 dias corridos desde o nascimento."
    asked: ["Quantos dias tem a licença-paternidade?", "Vou ser pai, quanto tempo posso ficar fora?", "dias d licenca pro pai", "Sou o Caio, da expedição. Minha esposa está de 36 semanas e quero saber quantos dias terei quando o bebê nascer."]
  unanswerable: ["Não quero que avisem a equipe da minha licença-maternidade", "Quanto dura a licença por luto?", "q documento mando p licenca paternidade"]
- entries:
  - question: "Como aumento minha contribuição à previdência privada?"
    answer: "Escolha um percentual maior, até 12%, em Benefícios > Previdência."
    asked: ["Como elevo minha contribuição à previdência privada?", "Quero guardar mais por mês no plano de aposentadoria", "subir % da previdencia", "Fui promovida em agosto e quero passar de 4% para 8% na previdência da empresa."]
  - question: "Como reduzo minha contribuição à previdência privada?"
    answer: "Peça a redução por chamado. O mínimo é 1% do salário."
    asked: ["Como diminuo minha contribuição à previdência privada?", "Não consigo mais pôr tanto no plano de aposentadoria, quero pôr menos", "baixa meu desconto da previdencia privada", "O aluguel subiu 400 reais e preciso ir de 6% para 2% na previdência."]
  unanswerable: ["Não autorizei aumentar minha contribuição, quem alterou?", "Como reduzo minha contribuição sindical?", "qnt rendeu a previdencia esse ano"]
- entries:
  - question: "Esqueci de bater o ponto"
    answer: "Lance o horário em Ponto > Ajustes em até três dias."
    asked: ["Esqueci de registrar o ponto", "Saí ontem sem marcar a saída", "n bati o ponto hj cedo", "Cheguei às 8h na terça, fui direto para a reunião com a Ambev e nem lembrei do relógio de ponto."]
  - question: "Bati o ponto duas vezes"
    answer: "Em Ponto > Espelho, marque o registro repetido como Desconsiderar."
    asked: ["Registrei o ponto duas vezes", "Minha entrada ficou duplicada", "ponto em dobro sem qrer", "Achei que a digital não tinha pegado e repeti. Agora tenho marcação às 13h01 e às 13h02."]
  unanswerable: ["Não quero bater ponto, como peço dispensa do controle?", "Esqueci de bater o cartão do estacionamento", "qual a tolerancia d atraso no ponto"]
- entries:
  - question: "Qual é o valor do vale-refeição?"
    answer: "São R$ 38 por dia trabalhado."
    asked: ["De quanto é o vale-refeição?", "Quanto recebo para almoçar em restaurante?", "qnt eh o vr", "Começo dia 1º no financeiro e a proposta não dizia o valor do VR."]
  - question: "Qual é o valor do vale-alimentação?"
    answer: "São R$ 620 por mês."
    asked: ["Quanto é o vale-alimentação?", "Quanto vem no cartão de supermercado?", "valor do va", "Faço compra no Assaí para 5 pessoas e queria saber com quanto de vale-alimentação posso contar."]
  unanswerable: ["Não quero receber vale-refeição", "Qual é o valor do vale-cultura?", "q dia cai o va"]
- entries:
  - question: "Como solicito o vale-transporte?"
    answer: "Informe trajeto e linhas em Benefícios > Transporte."
    asked: ["Como peço o vale-transporte?", "Queria que a empresa custeasse meu ônibus", "qro recebe vt", "Vendi o carro e não tenho mais como vir sem pegar 2 conduções. Como entro no VT?"]
  - question: "Como cancelo o vale-transporte?"
    answer: "Assine a renúncia em Benefícios > Transporte e o desconto de 6% cessa."
    asked: ["Como encerro o vale-transporte?", "Não preciso mais de passagem, quero sair do benefício", "corta meu vt pfv", "Mudei para 3 quadras do escritório em setembro e venho a pé, então dispenso o vale-transporte."]
  unanswerable: ["Não cortem meu vale-transporte", "Como solicito o auxílio-combustível?", "perdi o cartao do vt"]
- entries:
  - question: "Como peço reembolso de despesas de viagem?"
    answer: "Anexe os recibos em Despesas > Novo relatório."
    asked: ["Como solicito reembolso de gastos de viagem?", "Paguei o hotel do meu bolso a trabalho e quero de volta", "lancar uber da viagem p reembolso", "Visitei um cliente em Manaus de 4 a 6 e gastei R$ 512. Onde mando as notinhas?"]
  - question: "Quanto tempo leva o reembolso de despesas de viagem?"
    answer: "O depósito sai dez dias úteis após a aprovação."
    asked: ["Quanto demora o reembolso de despesas de viagem?", "Meu relatório de viagem foi aprovado, quando entra o dinheiro?", "reembolso d viagem cai qnd", "A Patrícia aprovou meus 830 reais de hotel na segunda e ainda não caíram. Qual o prazo?"]
  unanswerable: ["Não depositem o reembolso, lancei por engano", "Como peço reembolso de curso de inglês?", "Qual o teto de diária de hotel nas viagens?"]
- entries:
  - question: "Qual é a faixa salarial de Analista I?"
    answer: "De R$ 4.000 a R$ 5.200."
    asked: ["Qual é a faixa de salário de Analista I?", "Quanto ganha um analista de primeiro nível?", "salario analista 1", "Sou estagiária há 2 anos e posso ser efetivada como Analista I. Quanto paga?"]
  - question: "Qual é a faixa salarial de Analista II?"
    answer: "De R$ 5.300 a R$ 7.100."
    asked: ["Qual é a remuneração de Analista II?", "Entre que valores recebe um analista de segundo nível?", "analista 2 ganha qnt", "Abriu 1 vaga de Analista II em Curitiba, mas o anúncio não traz o salário."]
  unanswerable: ["Não quero ser promovido a Analista II", "Qual é a faixa salarial de Analista III?", "analista 2 precisa d ingles?"]
- entries:
  - question: "Como altero meu endereço no cadastro?"
    answer: "Envie um comprovante em Meus dados > Residência."
    asked: ["Como atualizo meu endereço no cadastro?", "Mudei de casa e preciso avisar o RH", "troca meu cep no sistema", "Desde o dia 8 não moro mais em Osasco, e sim na Rua Aurora, 55. Onde informo?"]
  - question: "Como altero minha conta bancária no cadastro?"
    answer: "Digite agência e conta em Meus dados > Banco até o dia 20."
    asked: ["Como mudo minha conta bancária no cadastro?", "Quero o salário em outro banco", "recebe no nubank cm faz", "Vou encerrar minha conta do Itaú dia 30 e o pagamento não pode mais ir para lá."]
  unanswerable: ["Não pedi para alterar minha conta bancária, isso é golpe?", "Como altero meu endereço no Detran?", "quem tem acesso ao meu endereço?"]
- entries:
  - question: "Como faço minha autoavaliação?"
    answer: "Responda ao formulário em Desempenho > Eu até 30 de novembro."
    asked: ["Como preencho minha autoavaliação?", "Onde dou nota ao meu próprio desempenho?", "auto avaliacao fica onde", "É meu primeiro ciclo, entrei em fevereiro, e não sei como avaliar a mim mesmo no sistema."]
  - question: "Como faço a avaliação do meu gestor?"
    answer: "Use o link anônimo em Desempenho > Liderança."
    asked: ["Como preencho a avaliação do meu gestor?", "Quero dar nota para a minha chefia", "avaliar chefe onde", "Já entreguei a minha dia 10, agora falta avaliar o Roberto, meu gerente."]
  unanswerable: ["Não concordo com a nota que recebi e quero recorrer", "Como faço a avaliação de um fornecedor?", "a autoavaliacao conta pro bonus?"]
