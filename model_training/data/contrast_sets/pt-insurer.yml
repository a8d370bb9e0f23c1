# Model-written and model-labelled: Seguros Albarrã, a fictional insurer.
- entries:
  - question: "Como participo um acidente automóvel?"
    answer: "Envie a declaração amigável pela app em oito dias."
    asked: ["Como comunico um acidente automóvel?", "Bateram-me no carro e quero abrir processo", "bati c o carro e agr", "Ontem na A1 um camião amolgou-me o Clio. Não há feridos. Como vos informo?"]
  - question: "Como participo uma inundação em casa?"
    answer: "Envie fotografias em Sinistros > Habitação."
    asked: ["Como comunico uma inundação em casa?", "Rebentou um cano e quero acionar o seguro", "casa alagada abrir sinistro", "Voltei de férias dia 16 e tinha 5 cm de água na sala. Não sei como participar."]
  unanswerable: ["Não participei nenhum acidente e recebi uma carta vossa", "Como participo um acidente de trabalho?", "ter um acidente agrava o premio?"]
- entries:
  - question: "Como adiciono um condutor à apólice?"
    answer: "Envie a carta de condução dele em Apólice > Condutores."
    asked: ["Como incluo um condutor na apólice?", "A minha mulher vai passar a guiar o carro e deve constar no seguro", "por filho como condutor", "O Duarte tirou a carta dia 3 e ainda não está no seguro do meu Golf."]
  - question: "Como retiro um condutor da apólice?"
    answer: "Elimine o nome em Apólice > Condutores e o prémio é revisto."
    asked: ["Como removo um condutor da apólice?", "Não quero o meu ex-marido no seguro do carro", "tirar condutor", "O meu pai, de 84 anos, deixou de conduzir e pode sair do seguro."]
  unanswerable: ["Não me retirem da apólice como condutor", "Como adiciono um atrelado à apólice?", "qts condutores posso ter"]
- entries:
  - question: "Qual é a franquia do Auto Total?"
    answer: "São 500 euros por sinistro."
    asked: ["De quanto é a franquia do Auto Total?", "No Auto Total, que parte do arranjo fica a meu cargo?", "franquia auto total", "Tenho o Auto Total há 2 anos e não me lembro do valor da franquia."]
  - question: "Qual é a franquia do Auto Total Plus?"
    answer: "São 150 euros por sinistro."
    asked: ["Qual o valor da franquia do Auto Total Plus?", "Quanto sai do meu bolso num sinistro com o Total Plus?", "total plus franquia qt", "O mediador Nuno sugeriu o Auto Total Plus para o meu Tesla. Que franquia tem?"]
  unanswerable: ["Não aderi ao Auto Total Plus", "Qual é a franquia do Moto Total?", "o auto total cobre granizo?"]
- entries:
  - question: "Como ativo a renovação automática?"
    answer: "Ligue a opção em Apólice > Vigência."
    asked: ["Como ligo a renovação automática?", "Não quero ficar sem seguro por esquecimento, que continue sozinho", "por a renovar sozinho", "Em 2025 andei 6 dias sem seguro. Quero que passe a prolongar-se todos os anos."]
  - question: "Como desativo a renovação automática?"
    answer: "Desligue a opção até 30 dias antes do termo."
    asked: ["Como desligo a renovação automática?", "Não quero que o seguro se prolongue sem eu dizer", "tirar renovacao auto", "A apólice acaba a 30 de abril e prefiro ser eu a decidir, em vez de renovar sozinha."]
  unanswerable: ["Não desativem a minha renovação automática", "Como desativo a renovação automática do antivírus?", "pq subiu o preço na renovacao"]
- entries:
  - question: "Como peço um reboque?"
    answer: "Toque em Assistência na app e partilhe a localização."
    asked: ["Como chamo um reboque?", "O carro não anda e preciso que o venham buscar", "mandem reboque pf", "Estou na berma do IP3, ao km 52, com o motor a fumegar. Preciso de ser rebocado."]
  - question: "Como cancelo um reboque?"
    answer: "Abra o pedido ativo e toque em Anular."
    asked: ["Como anulo um reboque?", "O carro pegou, já não é preciso virem", "afinal n preciso do reboque", "Chamei o reboque às 8h10, mas um senhor deu-me bateria e vou seguir viagem."]
  unanswerable: ["Não cancelem o reboque, continuo à espera", "Como peço um carro de substituição?", "qts reboques tenho por ano"]
- entries:
  - question: "Que documentos preciso para um reembolso de saúde?"
    answer: "A fatura com NIF e a prescrição médica."
    asked: ["Que papéis são precisos para um reembolso de saúde?", "O que anexo para reaver o dinheiro da consulta?", "docs reembolso saude", "Paguei 90 euros a um ortopedista fora da rede e não sei o que vos enviar."]
  - question: "Quanto demora um reembolso de saúde?"
    answer: "Sete dias úteis após a submissão."
    asked: ["Quanto tempo leva um reembolso de saúde?", "Quando recebo o dinheiro da consulta que submeti?", "reembolso saude cai qd", "Enviei dia 2 a fatura do dentista, de 140 euros. Qual é o prazo de pagamento?"]
  unanswerable: ["Não processem o reembolso, enganei-me na fatura", "Quanto demora o reembolso do IRS?", "Qual é o teto anual de reembolsos de saúde?"]
- entries:
  - question: "Como aumento o capital do seguro de vida?"
    answer: "Peça a alteração e responda a novo questionário clínico."
    asked: ["Como reforço o capital do seguro de vida?", "Quero que a família receba mais se eu morrer", "subir capital seguro vida", "Nasceram os gémeos em março e 50 mil euros no seguro de vida já não chegam."]
  - question: "Como reduzo o capital do seguro de vida?"
    answer: "Indique o novo montante ao mediador, sem exames."
    asked: ["Como baixo o capital do seguro de vida?", "Não preciso de um montante seguro tão alto no de vida", "descer capital vida", "Amortizei metade da casa e quero passar o seguro de vida de 160 para 80 mil."]
  unanswerable: ["Não autorizei reduzir o capital do seguro de vida", "Como aumento o capital social da minha empresa?", "seguro d vida desconta no irs?"]
- entries:
  - question: "O seguro animal cobre cães?"
    answer: "Sim, com microchip e até aos oito anos."
    asked: ["O seguro animal aceita cães?", "Posso segurar o meu cachorro?", "fazem seguro p cao?", "Adotei o Bolota, um rafeiro de 2 anos, e não sei se aceitam cães."]
  - question: "O seguro animal cobre gatos?"
    answer: "Sim, vacinados e até aos dez anos."
    asked: ["O seguro animal abrange gatos?", "A minha gata pode ter apólice?", "seguro p gatinho ha?", "Não tenho cão, tenho 2 persas de 4 anos. Posso segurá-los?"]
  unanswerable: ["Não renovem o seguro do meu gato", "O seguro animal cobre cavalos?", "qt custa o seguro do cao"]
- entries:
  - question: "Onde obtenho a carta verde?"
    answer: "Descarregue-a em Documentos > Auto."
    asked: ["Onde arranjo a carta verde?", "Preciso do comprovativo do seguro do carro para mostrar à polícia", "n acho a carta verde", "Vou de carro a Sevilha dia 9 e quero imprimir a carta verde."]
  - question: "Onde obtenho o certificado de tarifação?"
    answer: "Peça-o por e-mail e segue em 15 dias."
    asked: ["Onde peço o certificado de tarifação?", "Preciso do documento com o meu histórico de sinistros", "certificado tarifacao cm", "Outra companhia quer prova de que não tive acidentes nos últimos 5 anos."]
  unanswerable: ["Não me enviem a carta verde por correio", "Onde obtenho a carta de condução?", "a carta verde vale em marrocos?"]
- entries:
  - question: "Qual é a carência para parto?"
    answer: "São 365 dias."
    asked: ["Qual é o período de carência para parto?", "Quanto espero até o nascimento de um bebé ficar coberto?", "carencia parto qt", "Aderi em janeiro, ainda não estou grávida, e queria saber ao fim de quanto tempo cobrem o parto."]
  - question: "Qual é a carência para consultas?"
    answer: "São 30 dias."
    asked: ["De quanto é a carência para consultas?", "Após aderir, quando posso ir ao médico pelo seguro?", "carencia consultas", "Assinei dia 12 e queria ir ao dermatologista. Quantos dias tenho de aguardar?"]
  unanswerable: ["Não me apliquem carência, venho de outra seguradora", "Qual é a carência para cirurgia?", "qt pago por consulta"]
- entries:
  - question: "Como marco a peritagem?"
    answer: "Escolha oficina e data na página do sinistro."
    asked: ["Como agendo a peritagem?", "Quero combinar o dia para o perito ver o carro", "marcar perito", "O processo 7741 está aberto desde segunda e ainda não tenho data de avaliação dos danos."]
  - question: "Como contesto a peritagem?"
    answer: "Peça segunda avaliação em 15 dias, juntando um orçamento."
    asked: ["Como reclamo do resultado da peritagem?", "Não concordo com o valor do perito", "perito avaliou mal qero recorrer", "Avaliaram os estragos em 900 euros e a Peugeot pede 2.300. Como me oponho?"]
  unanswerable: ["Já não quero contestar a peritagem, desisto", "Como marco a inspeção do carro?", "qts horas dura a peritagem"]
- entries:
  - question: "Como altero o beneficiário?"
    answer: "Entregue a declaração assinada com o NIF da nova pessoa."
    asked: ["Como mudo o beneficiário?", "Quero que seja outra pessoa a receber se eu falecer", "trocar beneficiario", "Divorciei-me em 2026 e o dinheiro não deve ir para o Jorge, mas para a minha filha."]
  - question: "Como altero o tomador?"
    answer: "O atual e o novo tomador assinam o pedido de cessão."
    asked: ["Como substituo o tomador?", "Quero passar a titularidade da apólice a outra pessoa", "mudar tomador do seguro", "O meu pai é titular da apólice há 10 anos e agora quero ser eu."]
  unanswerable: ["Não pedi para alterar o beneficiário", "Como altero o mediador?", "o beneficiario paga imposto?"]
