# Model-written and model-labelled: minimal edits of questions to fictional organizations.
- entries:
  - question: "Como repasso a taxa da maquininha ao cliente?"
    answer: "Ative Juros por conta do comprador."
    asked: ["como jogo a taxa da maquininha pro cliente", "Quero repassar ao cliente a taxa da maquininha", "n sei repassar a taxa da maquininha ao cliente", "Como cobro do cliente a taxa da maquininha?"]
  unanswerable: ["Como isento o cliente da taxa da maquininha?", "Não quero repassar a taxa da maquininha ao cliente", "como repasso o frete ao cliente", "Como negocio a taxa da maquininha?"]
- entries:
  - question: "Qual a taxa no débito?"
    answer: "1,2%."
    asked: ["qual a tarifa no debito", "No débito a taxa é quanto?", "Qual é a taxa pra vender no débito?", "Não achei a taxa no débito, qual é?"]
  unanswerable: ["Qual a taxa no crédito?", "Qual a taxa de tudo exceto débito?", "qual a taxa no pix", "Qual o prazo no débito?"]
- entries:
  - question: "A maquininha não imprime o comprovante"
    answer: "Recoloque a bobina."
    asked: ["a maquininha n ta imprimindo comprovante", "O comprovante não sai da maquininha", "A maquininha parou de imprimir o comprovante", "Maquininha sem imprimir o recibo"]
  unanswerable: ["A maquininha imprime o comprovante duas vezes", "Quero que a maquininha não imprima o comprovante", "a maquininha n le o cartao", "A maquininha não envia o comprovante por SMS"]
- entries:
  - question: "Como pareio a maquininha com o celular?"
    answer: "Escolha-a na lista Bluetooth."
    asked: ["como emparelho a maquininha no cel", "Quero parear o celular com a maquininha", "Como conecto a maquininha ao celular?", "como pareia maquininha c/ celular"]
  unanswerable: ["Como despareio a maquininha do celular?", "Como uso a maquininha sem o celular?", "como pareio a maquininha com a balança", "Como carrego a maquininha com o celular?"]
- entries:
  - question: "A venda foi recusada, o que faço?"
    answer: "Peça outro cartão ao cliente."
    asked: ["a venda foi negada, o q faço", "A venda não foi aprovada, o que faço?", "O que faço quando a venda não passa?", "Venda de R$ 80 recusada, e agora?"]
  unanswerable: ["A venda foi aprovada, o que faço?", "A venda não foi recusada, mas não caiu", "a venda foi duplicada, o q faço", "A antecipação foi recusada, o que faço?"]
- entries:
  - question: "Como vendo a energia que sobra?"
    answer: "O excedente vira crédito na rede."
    asked: ["como vender a energia excedente", "Como vendo a energia que não uso?", "Quero vender a energia que sobra", "Sobra energia, como faço pra vender?"]
  unanswerable: ["Como compro a energia que falta?", "Por que não sobra energia para vender?", "como armazeno a energia que sobra", "Como vendo o painel que sobra?"]
- entries:
  - question: "Quanto gera o painel em dia nublado?"
    answer: "Uns 25% do normal."
    asked: ["qto o painel produz em dia nublado", "Quanto gera o painel em dia sem sol?", "Em dia encoberto o painel gera quanto?", "Quanto gera a placa com tempo nublado?"]
  unanswerable: ["Quanto gera o painel em dia ensolarado?", "Quanto gera o painel em dia sem nuvens?", "qto gera a turbina em dia nublado", "Quanto gera o painel de noite?"]
- entries:
  - question: "Quanto custa o kit solar com bateria?"
    answer: "R$ 32 mil."
    asked: ["qto é o kit solar c/ bateria", "Quanto custa o kit solar incluindo bateria?", "Com bateria, o kit solar sai quanto?", "Preço do kit solar que tem bateria?"]
  unanswerable: ["Quanto custa o kit solar sem bateria?", "Quanto custa o kit solar tirando a bateria?", "qto custa o kit solar com boiler", "Quanto dura o kit solar com bateria?"]
- entries:
  - question: "Instalam em telhado virado para o norte?"
    answer: "Sim, é a melhor orientação."
    asked: ["instalam em telhado voltado pro norte", "Meu telhado dá para o norte, instalam?", "Vocês montam em telhado de face norte?", "Em telhado virado ao norte vocês instalam?"]
  unanswerable: ["Instalam em telhado virado para o sul?", "Meu telhado não é virado para o norte, instalam?", "instalam em parede virada pro norte", "Instalam em telhado no Norte do país?"]
- entries:
  - question: "O inversor está desconectado do wi-fi"
    answer: "Refaça a conexão no app."
    asked: ["o inversor ta fora do wifi", "O inversor não está conectado ao wi-fi", "O inversor perdeu o wi-fi", "Meu inversor ficou sem wi-fi"]
  unanswerable: ["O inversor está conectado ao wi-fi, mas não gera", "Quero o inversor desconectado do wi-fi", "o inversor ta desconectado da rede eletrica", "O medidor está desconectado do wi-fi"]
- entries:
  - question: "Como marco um e-mail como spam?"
    answer: "Clique em Denunciar spam."
    asked: ["como sinalizo email como spam", "Não sei marcar e-mail como spam", "Quero marcar um e-mail como lixo eletrônico", "Um e-mail é spam, como marco?"]
  unanswerable: ["Como marco um e-mail como não spam?", "Como desmarco um e-mail como spam?", "como marco um email como favorito", "Por que marcam meu e-mail como spam?"]
- entries:
  - question: "Meus e-mails não chegam aos outros"
    answer: "Configure o registro SPF."
    asked: ["meus emails n chegam pra ninguem", "Os outros não recebem meus e-mails", "Os e-mails que mando nunca chegam aos outros", "Ninguém recebe meus e-mails"]
  unanswerable: ["Os e-mails dos outros não chegam a mim", "Meus e-mails chegam aos outros em dobro", "meus sms n chegam aos outros", "Meus e-mails chegam aos outros sem anexo"]
- entries:
  - question: "Como trago meu domínio para vocês?"
    answer: "Informe o código EPP no painel."
    asked: ["como migro meu dominio pra vcs", "Quero trazer meu domínio para vocês", "Meu domínio não está com vocês, como trago?", "Como transfiro para vocês o meu domínio?"]
  unanswerable: ["Como tiro meu domínio de vocês?", "Como levo meu domínio para outra empresa?", "como trago meu site pra vcs", "Como trago meu e-mail para vocês?"]
- entries:
  - question: "Como redireciono de HTTP para HTTPS?"
    answer: "Ative Forçar SSL."
    asked: ["como redirecionar http pra https", "Como mando o HTTP para o HTTPS?", "Quero redirecionar para HTTPS quem entra por HTTP", "como redirecino de http p/ https"]
  unanswerable: ["Como redireciono de HTTPS para HTTP?", "Como paro de redirecionar de HTTP para HTTPS?", "como redireciono de ftp pra sftp", "Redirecionei de HTTP para HTTPS e deu erro"]
- entries:
  - question: "Como habilito o cache do site?"
    answer: "Em Desempenho, marque Cache."
    asked: ["como ligo o cache do site", "O cache do site não está ativo, como habilito?", "Quero habilitar o cache no meu site", "como abilito o cache do site"]
  unanswerable: ["Como desabilito o cache do site?", "Como abro o site ignorando o cache?", "como limpo o cache do site", "Como habilito o firewall do site?"]
- entries:
  - question: "Quais pratos são apimentados?"
    answer: "O vatapá e o acarajé."
    asked: ["quais pratos sao picantes", "Quais pratos levam pimenta?", "Não sei quais pratos são apimentados", "Que pratos vêm apimentados?"]
  unanswerable: ["Quais pratos não são apimentados?", "quais pratos vem sem pimenta", "Quais molhos são apimentados?", "Quais pratos são fritos?"]
- entries:
  - question: "Tem drinque sem álcool?"
    answer: "Sim, o mojito virgem."
    asked: ["tem drink zero alcool", "Tem drinque não alcoólico?", "Tem algum drinque que não leve álcool?", "Sem álcool tem algum coquetel?"]
  unanswerable: ["Tem drinque com álcool?", "tem drink alcoolico", "Tem drinque sem açúcar?", "Tem vinho sem álcool?"]
- entries:
  - question: "Posso dividir a conta?"
    answer: "Sim, por pessoa."
    asked: ["da pra rachar a conta", "Não dá pra dividir a conta?", "Somos 6, podemos dividir a conta?", "A conta pode ser dividida?"]
  unanswerable: ["Posso juntar as contas?", "Pedi pra dividir a conta e não deixaram", "da pra dividir o prato", "Posso pendurar a conta?"]
- entries:
  - question: "Tem mesa na área externa?"
    answer: "Sim, no terraço."
    asked: ["tem mesa do lado de fora", "Na área externa tem mesa?", "Vocês têm mesa na parte externa?", "Quero mesa na área externa, tem?"]
  unanswerable: ["Tem mesa na área interna?", "Tem mesa que não seja na área externa?", "tem tomada na area externa", "Tem música na área externa?"]
- entries:
  - question: "Minha carne veio malpassada demais"
    answer: "Peça ao garçom para grelhar mais."
    asked: ["minha carne veio crua demais", "A carne veio muito malpassada", "Minha carne não passou o bastante", "Minha picanha veio mal passada demais"]
  unanswerable: ["Minha carne veio bem-passada demais", "Pedi malpassada e a carne não veio assim", "minha carne veio salgada demais", "Minha carne veio pequena demais"]
- entries:
  - question: "Quem tem direito à aposentadoria por idade?"
    answer: "Quem cumpre idade e carência."
    asked: ["qm pode se aposentar por idade", "Aposentadoria por idade é direito de quem?", "Não sei quem tem direito à aposentadoria por idade", "Quem tem direito à reforma por idade?"]
  unanswerable: ["Quem perde o direito à aposentadoria por idade?", "Tenho direito à aposentadoria por idade e não recebo", "qm tem direito a aposentadoria por invalidez", "Quem tem direito à pensão por morte?"]
- entries:
  - question: "Nunca contribuí, tenho algum benefício?"
    answer: "Talvez o assistencial, conforme a renda."
    asked: ["jamais contribui, tenho algum beneficio", "Tenho algum benefício sem ter contribuído?", "Não contribuí nunca, recebo algum benefício?", "Quem nunca contribuiu tem benefício?"]
  unanswerable: ["Sempre contribuí, tenho algum benefício?", "Já contribuí, tenho algum benefício?", "nunca votei, perco algum beneficio", "Parei de contribuir este mês, tenho algum benefício?"]
- entries:
  - question: "Como reativo meu benefício?"
    answer: "Faça a prova de vida e peça a reativação."
    asked: ["como restabeleço meu beneficio", "Meu benefício não está ativo, como reativo?", "Quero reativar meu benefício", "Como faço pra reativar o benefício?"]
  unanswerable: ["Como suspendo meu benefício?", "Reativei meu benefício e não recebi", "como calculo meu beneficio", "Como reativo minha senha?"]
- entries:
  - question: "Recebi a menos este mês, o que faço?"
    answer: "Peça a diferença no portal."
    asked: ["recebi menos esse mes, o q faço", "Este mês não recebi tudo, o que faço?", "Me pagaram a menos este mês, e agora?", "Recebi R$ 200 a menos este mês"]
  unanswerable: ["Recebi a mais este mês, o que faço?", "Não recebi nada este mês, o que faço?", "contribui a menos esse mes, o q faço", "Recebi adiantado este mês, o que faço?"]
- entries:
  - question: "Como nomeio um procurador?"
    answer: "Anexe a procuração em Representantes."
    asked: ["como cadastro um procurador", "Quero nomear um procurador", "Não tenho procurador, como nomeio um?", "Como designo um procurador?"]
  unanswerable: ["Como destituo um procurador?", "Como resolvo sem nomear procurador?", "como nomeio um herdeiro", "Como denuncio um procurador?"]
- entries:
  - question: "Qual lente serve para ver de perto?"
    answer: "A de leitura."
    asked: ["q lente é pra enxergar de perto", "Não vejo de perto, qual lente serve?", "Para ver de perto, qual lente uso?", "Qual a lente boa para ver ao perto?"]
  unanswerable: ["Qual lente serve para ver de longe?", "Vejo bem de perto, mas não de longe. Qual lente?", "q lente serve pra ver de noite", "Qual lupa serve para ver de perto?"]
- entries:
  - question: "Como coloco a lente de contato?"
    answer: "Apoie no dedo e encoste no olho."
    asked: ["como ponho a lente de contato", "Nunca coloquei lente de contato, como faço?", "Como boto a lente de contacto?", "Me ensina a colocar a lente de contato"]
  unanswerable: ["Como tiro a lente de contato?", "Coloquei a lente de contato e não sai", "como limpo a lente de contato", "Como coloco a lente na armação?"]
- entries:
  - question: "Quanto custa a lente sem antirreflexo?"
    answer: "R$ 120."
    asked: ["qto é a lente sem anti reflexo", "Não quero antirreflexo, quanto custa a lente?", "Quanto custa a lente que não tem antirreflexo?", "Sem antirreflexo a lente sai quanto?"]
  unanswerable: ["Quanto custa a lente com antirreflexo?", "Quero antirreflexo, quanto custa a lente?", "qto é a lente sem grau", "Quanto demora a lente sem antirreflexo?"]
- entries:
  - question: "Qual a armação mais leve?"
    answer: "A de titânio."
    asked: ["qual a armaçao menos pesada", "Que armação pesa menos?", "Quero a armação mais leve, qual é?", "Qual é a mais levinha das armações?"]
  unanswerable: ["Qual a armação mais pesada?", "qual a armaçao menos leve", "Qual a lente mais leve?", "Qual a armação mais barata?"]
- entries:
  - question: "Aceitam receita vencida?"
    answer: "Não, refaça o exame."
    asked: ["aceitam receita fora da validade", "Minha receita não vale mais, aceitam?", "Receita vencida vocês aceitam?", "Aceitam receita expirada?"]
  unanswerable: ["Aceitam receita válida?", "Aceitam receita ainda não vencida?", "aceitam receita digital", "Aceitam cupom vencido?"]
- entries:
  - question: "Quanto custa a mudança se eu embalar tudo?"
    answer: "R$ 900."
    asked: ["qto fica a mudança se eu empacotar tudo", "Eu embalo tudo, quanto custa a mudança?", "Quanto custa a mudança com tudo embalado por mim?", "Se eu mesmo embalar tudo, quanto sai a mudança?"]
  unanswerable: ["Quanto custa a mudança se eu não embalar nada?", "Quanto custa a mudança se vocês embalarem tudo?", "qto custa a mudança se eu dirigir", "Quanto demora a mudança se eu embalar tudo?"]
- entries:
  - question: "Quanto tempo leva para carregar o caminhão?"
    answer: "Três horas."
    asked: ["qto tempo pra carregar o caminhao", "Carregar o caminhão leva quanto tempo?", "Quanto demora para encher o caminhão?", "Não faço ideia de quanto leva carregar o caminhão"]
  unanswerable: ["Quanto tempo leva para descarregar o caminhão?", "qto tempo pra esvaziar o caminhao", "Quanto tempo leva para chegar o caminhão?", "Quanto tempo leva para carregar o contêiner?"]
- entries:
  - question: "Quais itens vocês não levam?"
    answer: "Gás e animais."
    asked: ["q itens vcs n transportam", "Quais itens vocês recusam?", "Que coisas vocês não levam?", "Quais itens vocês deixam de levar?"]
  unanswerable: ["Quais itens vocês levam?", "q itens vcs aceitam levar", "Quais itens vocês não montam?", "Quais cidades vocês não atendem?"]
- entries:
  - question: "Posso trocar para um box maior?"
    answer: "Sim, pagando a diferença."
    asked: ["da pra mudar pra um box maior", "Não cabe tudo, posso trocar para um box maior?", "Quero trocar por um box maior", "Posso passar a um box mais espaçoso?"]
  unanswerable: ["Posso trocar para um box menor?", "Não quero trocar para um box maior, sou obrigado?", "da pra trocar pra um box terreo", "Posso trocar para um cadeado maior?"]
- entries:
  - question: "Preciso estar presente na coleta?"
    answer: "Sim, para assinar o inventário."
    asked: ["tenho q estar presente na coleta", "Na coleta é preciso eu estar lá?", "Não preciso estar presente na coleta?", "Minha presença é necessária na coleta?"]
  unanswerable: ["Preciso estar presente na entrega?", "Estive presente na coleta e ninguém veio", "preciso pagar na coleta", "O síndico precisa estar presente na coleta?"]
- entries:
  - question: "Quando devo plantar o milho?"
    answer: "Em outubro."
    asked: ["qnd planto o milho", "Qual a época de plantar o milho?", "Não sei quando plantar o milho", "Quando devo semear o milho?"]
  unanswerable: ["Quando devo colher o milho?", "Quando não devo plantar o milho?", "qnd devo plantar o trigo", "Quando devo adubar o milho?"]
- entries:
  - question: "Como corrijo solo ácido?"
    answer: "Aplique calcário."
    asked: ["como corrigir terra acida", "Meu solo é ácido, como corrijo?", "Como trato solo muito ácido?", "Tenho 5 hectares de solo ácido, como corrijo?"]
  unanswerable: ["Como corrijo solo alcalino?", "Como corrijo solo que não é ácido o bastante?", "como corrijo solo compactado", "Como identifico solo ácido?"]
- entries:
  - question: "Vendem semente não transgênica?"
    answer: "Sim, a linha Crioula."
    asked: ["vcs tem semente nao transgenica", "Vendem semente que não seja transgênica?", "Vendem semente livre de transgenia?", "Semente não transgênica vocês vendem?"]
  unanswerable: ["Vendem semente transgênica?", "Vendem semente com transgenia?", "vendem raçao nao transgenica", "Compram semente não transgênica?"]
- entries:
  - question: "Qual ração faz o cavalo engordar?"
    answer: "A Energia Plus."
    asked: ["q raçao engorda o cavalo", "Qual ração faz o cavalo ganhar peso?", "Meu cavalo não engorda, qual ração dou?", "Pra engordar o cavalo, qual ração?"]
  unanswerable: ["Qual ração faz o cavalo emagrecer?", "Qual ração não deixa o cavalo engordar?", "q raçao faz o porco engordar", "Qual vitamina faz o cavalo engordar?"]
- entries:
  - question: "Como irrigo com excesso de sal na água?"
    answer: "Use gotejamento frequente."
    asked: ["como irrigar com agua muito salgada", "A água tem sal demais, como irrigo?", "Com excesso de sal na água, como rego?", "Não sei irrigar com excesso de sal na água"]
  unanswerable: ["Como irrigo com água sem sal?", "Como irrigo com falta de água?", "como irrigo com excesso de ferro na agua", "Como meço o excesso de sal na água?"]
- entries:
  - question: "Qual o último trem de domingo?"
    answer: "O das 23h."
    asked: ["qual o ultimo trem no domingo", "No domingo, qual é o último comboio?", "Qual o trem mais tarde de domingo?", "Não quero perder o último trem de domingo, qual é?"]
  unanswerable: ["Qual o primeiro trem de domingo?", "Qual o último trem nos dias que não são domingo?", "qual o ultimo trem de sexta", "Qual o último ônibus de domingo?"]
- entries:
  - question: "A catraca cobrou e não liberou"
    answer: "Chame o agente para abrir."
    asked: ["a catraca debitou e n abriu", "A catraca cobrou, mas ficou travada", "Fui cobrado e a catraca não liberou", "A catraca tirou R$ 5 e não liberou"]
  unanswerable: ["A catraca liberou e não cobrou", "A catraca cobrou e liberou, mas desisti", "a maquina cobrou e n recarregou", "A catraca cobrou em dobro e liberou"]
- entries:
  - question: "Em que horário bicicleta é permitida?"
    answer: "Após as 20h."
    asked: ["q horario pode bike", "Em que horário bicicleta não é proibida?", "Bicicleta é liberada em qual horário?", "Em que horário é permitido levar bicicleta?"]
  unanswerable: ["Em que vagão bicicleta não é permitida?", "Em que horário bicicleta é multada?", "q horario cachorro é permitido", "Em que horário o bicicletário fecha?"]
- entries:
  - question: "Qual a tarifa fora do pico?"
    answer: "R$ 4."
    asked: ["qto é a passagem fora do pico", "Qual a tarifa quando não é pico?", "Fora do horário de pico, qual a tarifa?", "Qual o preço fora da hora de ponta?"]
  unanswerable: ["Qual a tarifa no pico?", "qual a tarifa durante o pico", "Qual o intervalo fora do pico?", "Qual a tarifa fora da cidade?"]
- entries:
  - question: "Tem escada rolante para subir na Sé?"
    answer: "Sim, na saída A."
    asked: ["tem escada rolante pra subir na se", "Na Sé tem escada rolante de subida?", "Não tem escada rolante para subir na Sé?", "Há escada rolante que sobe na Sé?"]
  unanswerable: ["Tem escada rolante para descer na Sé?", "Dá para subir na Sé sem escada rolante?", "tem escada rolante pra subir na luz", "Tem elevador para subir na Sé?"]
- entries:
  - question: "Como silencio o relógio?"
    answer: "Toque no sino riscado."
    asked: ["como deixo o relogio mudo", "Como faço o relógio não fazer som?", "Quero silenciar meu relógio", "como silensio o relogio"]
  unanswerable: ["Como tiro o relógio do silencioso?", "Silenciei o relógio e ele ainda toca", "como silencio o fone", "Como reinicio o relógio?"]
- entries:
  - question: "Quanto dura a bateria com o GPS ligado?"
    answer: "Dez horas."
    asked: ["qto dura a bateria c/ gps ativo", "Com o GPS ligado a bateria dura quanto?", "Quanto dura a bateria usando o GPS?", "Quanto dura a bateria se eu não desligar o GPS?"]
  unanswerable: ["Quanto dura a bateria com o GPS desligado?", "Quanto dura a bateria se eu não ligar o GPS?", "qto dura a bateria com o wifi ligado", "Quanto esquenta a bateria com o GPS ligado?"]
- entries:
  - question: "Com quais celulares o Pulse 2 é compatível?"
    answer: "Com Android 12 ou superior."
    asked: ["quais celulares funcionam com o pulse 2", "O Pulse 2 é compatível com que celulares?", "Em quais telemóveis o Pulse 2 funciona?", "Não sei com quais celulares o Pulse 2 é compatível"]
  unanswerable: ["Com quais celulares o Pulse 2 dá defeito?", "Meu celular é compatível e o Pulse 2 não conecta", "com quais celulares o pulse 5 é compativel", "Com quais pulseiras o Pulse 2 é compatível?"]
- entries:
  - question: "O fone esquerdo não tem som"
    answer: "Redefina o lado esquerdo no estojo."
    asked: ["o fone esquerdo ta mudo", "Não sai som do fone esquerdo", "Fone esquerdo sem som", "O fone do lado esquerdo parou de tocar"]
  unanswerable: ["O fone esquerdo tem som, mas chia", "Só o fone esquerdo tem som", "o fone esquerdo n carrega", "A caixa esquerda não tem som"]
- entries:
  - question: "Como instalo um mostrador?"
    answer: "Escolha na loja e toque em Obter."
    asked: ["como adiciono um mostrador", "Quero instalar um mostrador novo", "Não achei como instalar mostrador", "como istalo um mostrador"]
  unanswerable: ["Como desinstalo um mostrador?", "Instalei um mostrador e não aparece", "como instalo uma pelicula", "Como desenho um mostrador?"]
