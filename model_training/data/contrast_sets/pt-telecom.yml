# Model-written and model-labelled: Ondaluz, a fictional telecom operator.
- entries:
  - question: "Como ativo o roaming?"
    answer: "Envie MUNDO para o 1270. O serviço fica disponível em dez minutos."
    asked: ["Como ligo o roaming?", "Não quero ficar sem rede quando sair do país", "por roaming a funcionar como e", "Parto para a Suíça dia 14 com a minha mulher e preciso que o telemóvel funcione lá."]
  - question: "Como desativo o roaming?"
    answer: "Envie FIM para o 1270 e o cartão deixa de se registar em redes estrangeiras."
    asked: ["Como desligo o roaming?", "Não quero que o telemóvel se ligue a redes estrangeiras", "tirar roaming pf", "Moro em Elvas, a 8 km da fronteira, e estou sempre a apanhar rede espanhola. Quero cortar isso."]
  unanswerable: ["Não me desativem o roaming", "Como ativo o 5G?", "qt custa o minuto em roaming em angola"]
- entries:
  - question: "Quanto custa a Fibra 200?"
    answer: "A mensalidade é de 26 euros."
    asked: ["Qual é o preço da Fibra 200?", "Quanto pago por mês pelos 200 megas?", "fibra 200 preco", "Somos 2 estudantes num T1 em Coimbra e a Fibra 200 chega-nos. Em quanto fica?"]
  - question: "Quanto custa a Fibra 500?"
    answer: "A mensalidade é de 34 euros."
    asked: ["Quanto custa por mês a Fibra 500?", "Não me interessa a de 200, só o valor da de 500 megas", "qt e a net de 500", "O meu vizinho Rui tem a Fibra 500 desde 2024 e gosta muito. Qual seria a minha mensalidade nesse pacote?"]
  unanswerable: ["Não aderi à Fibra 500 e estão a cobrá-la", "Quanto custa a Fibra 1000?", "Qual é a velocidade de upload da Fibra 200?"]
- entries:
  - question: "Como altero a palavra-passe do Wi-Fi?"
    answer: "Na app, abra Router > Segurança e escreva a nova chave."
    asked: ["Como mudo a palavra-passe do Wi-Fi?", "O vizinho descobriu a chave da minha rede sem fios e quero outra", "trocar pass do wifi", "Tive inquilinos em casa até agosto e não quero que o código do Wi-Fi continue o mesmo."]
  - question: "Como altero o nome do Wi-Fi?"
    answer: "Na app, abra Router > Identificação e edite o campo SSID."
    asked: ["Como troco o nome do Wi-Fi?", "Queria que a minha rede aparecesse como Casa Silva", "mudar ssid da rede", "No prédio há 7 redes chamadas Ondaluz qualquer coisa e nunca sei qual é a minha. Posso rebatizá-la?"]
  unanswerable: ["Não alterei o nome do Wi-Fi e ele mudou sozinho, porquê?", "Como altero a palavra-passe do Gmail?", "o wifi n chega ao quarto"]
- entries:
  - question: "Como trago o meu número para a Ondaluz?"
    answer: "Entregue numa loja o código de portabilidade do operador atual."
    asked: ["Como transfiro o meu número para a Ondaluz?", "Quero ser vosso cliente sem perder o contacto que tenho", "vir p voces c o mm numero", "Estou na Vodafone há 11 anos e quero mudar-me para aí, mas não posso ficar sem o meu 91."]
  - question: "Como levo o meu número para outro operador?"
    answer: "Dê ao novo operador o código CVP impresso na nossa fatura."
    asked: ["Como passo o meu número para outro operador?", "Vou deixar-vos e quero conservar o contacto", "sair dai e levar o nr", "A empresa onde trabalho tem acordo com a MEO e em março quero pôr lá o número que tenho convosco."]
  unanswerable: ["Não autorizo que levem o meu número para outro operador", "Como trago o meu e-mail para a Ondaluz?", "Quantos dias demora a portabilidade?"]
- entries:
  - question: "Como adiciono canais de desporto?"
    answer: "Na box, vá a Loja > Desporto e confirme a subscrição."
    asked: ["Como subscrevo canais de desporto?", "Quero passar a ter os canais que dão a bola", "meter canais d desporto", "O meu sogro vem cá no domingo ver o Benfica e ainda não tenho os canais desportivos. Como adiro?"]
  - question: "Como removo canais de desporto?"
    answer: "Na box, vá a Subscrições > Desporto > Terminar. O acesso acaba no fim do mês."
    asked: ["Como retiro canais de desporto?", "Já não quero pagar pelos canais de futebol", "cancelar pack desporto", "O campeonato acabou em maio e são 25 euros por mês deitados fora nos canais desportivos. Quero acabar com eles."]
  unanswerable: ["Não removam os meus canais de desporto", "Como adiciono canais infantis?", "os canais de desporto dao em 4k?"]
- entries:
  - question: "Como reinicio a Box Vista?"
    answer: "Prima o botão traseiro durante cinco segundos."
    asked: ["Como faço reboot à Box Vista?", "A Vista encravou e quero que arranque de novo", "reiniciar box vista", "Estava a ver o telejornal às 20h e a Box Vista congelou. Não sei como se reinicia."]
  - question: "Como reinicio a Box Vista Pro?"
    answer: "No comando, prima OK e Menu em simultâneo até a luz piscar."
    asked: ["Como reinicio a minha Box Vista Pro?", "Preciso de forçar um novo arranque na Vista Pro", "vista pro bloqueou cm reinicio", "O técnico instalou a Vista Pro dia 2 e disse para a reiniciar se ficasse lenta, mas não explicou como."]
  unanswerable: ["Não reiniciem a minha Box Vista à distância, estou a gravar", "Como reinicio a Box Vista Mini?", "Quantas horas de gravação cabem na Vista Pro?"]
- entries:
  - question: "Quanto custa a instalação da fibra?"
    answer: "É gratuita com fidelização; sem ela, são 90 euros."
    asked: ["Qual é o custo da instalação da fibra?", "Paga-se alguma coisa para o técnico vir montar a internet?", "instalacao e a borla?", "Comprei casa em Viseu em novembro e não percebi se me cobram por instalar a fibra."]
  - question: "Quanto tempo demora a instalação da fibra?"
    answer: "O técnico fica cerca de duas horas em sua casa."
    asked: ["Quanto tempo leva a instalação da fibra?", "Quantas horas fica cá o técnico a montar tudo?", "instalar fibra demora mt?", "A instalação é quinta às 9h e tenho dentista às 13h. Chega para acabarem o trabalho?"]
  unanswerable: ["Não venham instalar a fibra amanhã", "Quanto custa a instalação do gás?", "e preciso furar a parede p instalar?"]
- entries:
  - question: "Como bloqueio um número que me liga?"
    answer: "Acrescente-o em Chamadas > Lista de barrados, na app."
    asked: ["Como barro um número que me liga?", "Não quero receber mais chamadas de uma certa pessoa", "bloquear nr chato", "Há 3 semanas que o mesmo 96 me telefona de madrugada a vender colchões. Como o impeço?"]
  - question: "Como desbloqueio um número que barrei?"
    answer: "Em Chamadas > Lista de barrados, toque no contacto e escolha Permitir."
    asked: ["Como desbloqueio um contacto que barrei?", "Quero voltar a receber chamadas de alguém que pus na lista negra", "bloqueei a minha mae sem qerer e agr", "Zanguei-me com o Tiago no Natal e barrei-o. Já fizemos as pazes, mas ele não me consegue ligar."]
  unanswerable: ["Eu não barrei ninguém, são todas as chamadas que caem", "Como bloqueio uma pessoa no Instagram?", "A pessoa fica a saber que a bloqueei?"]
- entries:
  - question: "Como carrego o telemóvel no Multibanco?"
    answer: "Escolha Pagamentos > Telemóveis > Ondaluz e indique o número."
    asked: ["Como faço um carregamento no Multibanco?", "Que opções escolho na caixa automática para pôr saldo?", "carregar saldo no atm", "Tenho 74 anos e não uso aplicações. Queria pôr 10 euros no telemóvel no Multibanco da praça."]
  - question: "Como carrego o telemóvel na app?"
    answer: "Toque em Saldo > Carregar e pague com cartão."
    asked: ["Como carrego o telemóvel na aplicação?", "Não quero ir ao Multibanco, quero pôr saldo pela app", "por guito no tlm pela app", "Estou no comboio para Braga com 12 cêntimos de saldo e tenho a vossa app instalada. Onde carrego?"]
  unanswerable: ["Não fiz este carregamento de 20 euros, quem foi?", "Como carrego o passe Navegante no Multibanco?", "o saldo tem validade?"]
- entries:
  - question: "Luz vermelha no router"
    answer: "Significa falta de sinal ótico. Verifique se o cabo da fibra está bem encaixado."
    asked: ["LED vermelho no router", "O aparelho da internet acendeu a encarnado", "router c luz vermelha e agr", "Depois da trovoada de ontem à noite o router não sai do vermelho, e às 10h tenho reunião."]
  - question: "Luz azul no router"
    answer: "Está a decorrer uma atualização. Aguarde 15 minutos sem o desligar."
    asked: ["Luz azul acesa no router", "O que quer dizer o indicador azulado do aparelho da net?", "pq e q o router ta azul", "Cheguei de férias no sábado e o router da sala, que costuma estar verde, tem agora um LED azul."]
  unanswerable: ["O router não acende luz nenhuma", "Luz laranja no router", "tenho uma luz vermelha na maquina da roupa"]
- entries:
  - question: "Como adiro à fatura eletrónica?"
    answer: "Indique o seu e-mail em Conta > Faturação > Digital."
    asked: ["Como ativo a fatura eletrónica?", "Não quero mais papel, mandem a conta por e-mail", "qero fatura por mail", "Passo 9 meses por ano no Luxemburgo e as cartas acumulam-se. Posso ter as faturas em formato digital?"]
  - question: "Como volto à fatura em papel?"
    answer: "Escolha Correio em Conta > Faturação e confirme a morada."
    asked: ["Como regresso à fatura em papel?", "Prefiro a conta na caixa do correio como antigamente", "fatura por carta outra vez pf", "O meu neto pôs-me as faturas no e-mail em janeiro, mas não me entendo com aquilo e quero-as impressas."]
  unanswerable: ["Não aderi à fatura eletrónica, quem deu essa ordem?", "Como adiro à fatura eletrónica da EDP?", "A fatura de dezembro traz o NIF errado e a contabilista pede que a corrijam."]
- entries:
  - question: "Onde encontro o PUK?"
    answer: "Está no suporte do cartão SIM e em Conta > Códigos."
    asked: ["Onde vejo o PUK?", "Falhei o PIN três vezes e agora pede outro código", "n sei o puk", "A minha filha de 4 anos andou a carregar nas teclas e o Samsung agora pede o PUK. Onde o arranjo?"]
  - question: "Onde encontro o número de cliente?"
    answer: "Aparece no canto superior direito de qualquer fatura."
    asked: ["Onde consulto o número de cliente?", "Pedem-me o identificador da minha conta convosco e não sei qual é", "nr d cliente ta onde", "Estou a preencher um formulário vosso de 3 páginas e falta-me só o número de cliente."]
  unanswerable: ["Não deem o meu PUK a ninguém que telefone", "Onde encontro o IMEI?", "Posso juntar dois números de cliente num só?"]
