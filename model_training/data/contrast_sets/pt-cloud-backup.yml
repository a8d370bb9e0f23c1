# Model-written and model-labelled: Cofre Tatu, a fictional cloud backup service.
- entries:
  - question: "Como ativo o backup automático?"
    answer: "Ligue Automático em Ajustes > Backup."
    asked: ["Como habilito o backup automático no notebook?", "Quero que as cópias sejam feitas sem eu precisar lembrar", "nao qro faze na mao, deixa salvando sozinho"]
  - question: "Como desativo o backup automático?"
    answer: "Desligue Automático em Ajustes > Backup."
    asked: ["Como desligo o backup automático?", "Prefiro que só copie quando eu mandar", "faz ele para d subi td sozinho"]
  unanswerable: ["Não desativei o backup automático, quem foi?", "Como ativo a restauração automática?", "Como desativo a renovação automática?", "Quero desligar o backup do WhatsApp", "O backup automático pode rodar a cada cinco minutos?"]
- entries:
  - question: "Quanto custa o plano de 200 GB?"
    answer: "Custa R$ 11 por mês."
    asked: ["Qual a mensalidade do plano de 200 GB?", "Duzentos gigas saem por quanto?", "200gb qnt ta"]
  - question: "Quanto custa o plano de 2 TB?"
    answer: "Custa R$ 39 por mês."
    asked: ["Qual o preço do plano de 2 TB?", "Pago quanto para ter dois teras?", "200gb nao da, o d 2tb é qnto"]
  unanswerable: ["Não contratei 2 TB, estornem", "Recebo algo pelos gigas que não uso?", "Quanto custa o HD de recuperação de 2 TB?", "Qual o preço de 200 GB no iCloud?", "Quanto custa o plano de 20 TB?"]
- entries:
  - question: "Como restauro um arquivo apagado?"
    answer: "Na Lixeira, selecione-o e clique em Restaurar."
    asked: ["Como recupero um arquivo excluído?", "Deletei uma planilha por engano e preciso dela de volta", "apaguei o tcc.docx socorro"]
  - question: "Como apago um arquivo para sempre?"
    answer: "Na Lixeira, clique em Excluir definitivamente."
    asked: ["Como excluo um arquivo de forma permanente?", "Quero sumir com um documento sem chance de recuperação", "nao qro na lixeira, qro deleta d vez"]
  unanswerable: ["Não apaguem meus arquivos", "Como desfaço uma restauração?", "Como restauro uma conta encerrada?", "Quero recuperar um e-mail excluído no Gmail", "Quanto demora para restaurar 900 GB?"]
- entries:
  - question: "Como instalo no Windows?"
    answer: "Baixe e execute o instalador .exe."
    asked: ["Como faço a instalação no Windows 11?", "Quero pôr o programa no meu PC com sistema da Microsoft", "nao acho o instalador p windows"]
  - question: "Como instalo no Mac?"
    answer: "Baixe o .dmg e arraste para Aplicativos."
    asked: ["Como faço a instalação no macOS?", "Quero pôr o programa no meu computador da Apple", "macbook air, instala como"]
  unanswerable: ["Não quero instalar nada, funciona no navegador?", "Como desinstalo no Windows?", "Como instalo a extensão do Outlook?", "Quero pôr o Dropbox no meu Mac", "Como instalo no Linux?"]
- entries:
  - question: "Quantos dispositivos o plano Casa permite?"
    answer: "O Casa permite três dispositivos."
    asked: ["Qual o limite de aparelhos do plano Casa?", "Em quantas máquinas posso usar o Casa comum?", "casa normal da p qts pc"]
  - question: "Quantos dispositivos o plano Casa Pro permite?"
    answer: "O Casa Pro permite dez dispositivos."
    asked: ["Quantos aparelhos cabem no Casa Pro?", "Tenho 7 computadores, o Casa Pro dá conta?", "casa pro limite d aparelho"]
  unanswerable: ["Não me migrem para o Casa Pro", "Quantas contas um mesmo dispositivo aceita?", "Quantos links o plano Casa permite?", "Em quantas telas posso usar o Globoplay?", "Quantos dispositivos o plano Casa Lite permite?"]
- entries:
  - question: "Como compartilho uma pasta?"
    answer: "Clique nela com o botão direito e em Compartilhar."
    asked: ["Como compartilho uma pasta com um colega?", "Quero que minha contadora veja o diretório de notas", "libera a pasta Fotos p Marta como"]
  - question: "Como deixo de compartilhar uma pasta?"
    answer: "Em Compartilhamentos, clique em Revogar."
    asked: ["Como revogo o compartilhamento de uma pasta?", "Meu ex-sócio não deve mais enxergar aquele diretório", "corta o acesso do Igor na pasta"]
  unanswerable: ["Não compartilhei essa pasta, quem foi?", "Como peço acesso à pasta de outra pessoa?", "Como compartilho minha assinatura?", "Quero liberar uma pasta do Google Drive", "Há limite de 100 convidados por pasta?"]
- entries:
  - question: "Por quanto tempo a lixeira guarda os arquivos?"
    answer: "A lixeira guarda por 30 dias."
    asked: ["Quantos dias os arquivos ficam na lixeira?", "Depois que excluo algo, qual o prazo até sumir de vez?", "lixeira segura qnt tempo"]
  - question: "Por quanto tempo as versões antigas são guardadas?"
    answer: "As versões ficam por 180 dias."
    asked: ["Qual a retenção das versões anteriores?", "Até quando consigo voltar a uma edição passada?", "historico d versao dura qnt"]
  unanswerable: ["Não guardem versões antigas dos meus arquivos", "Como encurto o prazo da lixeira?", "Por quanto tempo os registros de acesso são guardados?", "Quantos dias dura a lixeira do OneDrive?", "Quanto custa reter versões por dez anos?"]
- entries:
  - question: "Como limito a velocidade de upload?"
    answer: "Defina o teto em Rede > Envio."
    asked: ["Como restrinjo a taxa de upload do programa?", "Quero que ele use menos banda ao enviar arquivos", "trava o upload em 2mb pfv"]
  - question: "Como limito a velocidade de download?"
    answer: "Defina o teto em Rede > Recebimento."
    asked: ["Como restrinjo a taxa de download?", "Quero que ele use menos banda ao baixar meus dados", "nao é o upload, é o download q qro limita"]
  unanswerable: ["Não limitei nada, por que o upload está lento?", "Como acelero o download?", "Como limito o uso de processador?", "Quero reduzir a banda que a Steam usa", "O serviço alcança 10 Gbps de upload?"]
- entries:
  - question: "O que significa o erro E21?"
    answer: "O E21 indica que sua cota está cheia."
    asked: ["O que quer dizer o código E21?", "O backup parou mostrando E21, qual a causa?", "deu e21 aki, q isso"]
  - question: "O que significa o erro E12?"
    answer: "O E12 indica um arquivo em uso por outro programa."
    asked: ["Qual o significado do erro E12?", "Surgiu E12 na tela durante a cópia, por quê?", "e12 dnv, nao sei oq é"]
  unanswerable: ["Não é o E21, não aparece código algum", "Como provoco o erro E12 num teste?", "O que significa o ícone cinza?", "Minha lava-louças mostra E21", "O que significa o erro E22?"]
- entries:
  - question: "Como ativo a verificação em duas etapas?"
    answer: "Leia o QR code em Segurança > Duas etapas."
    asked: ["Como ligo a autenticação de dois fatores?", "Quero que peça um código além da senha", "por 2fa na conta"]
  - question: "Como desativo a verificação em duas etapas?"
    answer: "Em Segurança > Duas etapas, clique em Desligar."
    asked: ["Como removo a autenticação de dois fatores?", "Não quero mais digitar código depois da senha", "tira o 2fa, enche o saco"]
  unanswerable: ["Não desativem minha verificação em duas etapas", "Como confirmo que um e-mail veio mesmo de vocês?", "Como ativo a verificação de integridade?", "Quero tirar o 2FA do Instagram", "Existe verificação em três etapas?"]
- entries:
  - question: "Como mudo do plano mensal para o anual?"
    answer: "Em Cobrança, escolha Anual e pague a diferença."
    asked: ["Como passo da cobrança mensal para a anual?", "Em vez de todo mês, prefiro pagar o ano de uma vez", "to no mensal qro anual"]
  - question: "Como mudo do plano anual para o mensal?"
    answer: "Em Cobrança, escolha Mensal para valer na renovação."
    asked: ["Como passo da cobrança anual para a mensal?", "Pagar o ano inteiro pesa, prefiro mês a mês", "nao qro mais anual, poe mensal"]
  unanswerable: ["Não mudem meu plano para anual", "Por que vocês me passaram para o mensal?", "Como mudo o relatório de mensal para anual?", "Quero passar meu Canva para o anual", "Como mudo do plano mensal para o vitalício?"]
- entries:
  - question: "Como faço backup de um HD externo?"
    answer: "Conecte-o e marque-o em Origens."
    asked: ["Como incluo meu disco externo no backup?", "Quero na nuvem o que está no meu drive USB", "hd externo d 1tb, sobe como"]
  - question: "Como faço backup das fotos do celular?"
    answer: "No app, ligue Enviar galeria."
    asked: ["Como salvo as fotos do celular no Cofre Tatu?", "Quero uma cópia da galeria do meu telefone", "nao qro perde as foto do cel"]
  unanswerable: ["Não copiem as fotos do meu celular", "Como passo meu backup da nuvem para um HD externo?", "Como faço backup de um banco MySQL?", "Quero salvar minha galeria no Google Fotos", "Há taxa para o quinto HD externo?"]
- entries:
  - question: "Como altero minha senha?"
    answer: "Use Conta > Trocar senha."
    asked: ["Como troco a senha de login?", "Quero entrar com outra senha daqui para a frente", "senha ta fraca, mudo onde"]
  - question: "Como altero minha chave de criptografia?"
    answer: "Use Segurança > Gerar nova chave."
    asked: ["Como troco a chave de criptografia do backup?", "Quero cifrar meus dados com um segredo novo", "nao é a senha, é a chave d cripto q qro muda"]
  unanswerable: ["Não alterem minha chave de criptografia", "Como volto para a chave de criptografia anterior?", "Como altero meu nome de usuário?", "Preciso mudar a senha do wi-fi", "A chave pode ter 4096 bits?"]
- entries:
  - question: "Quanto tempo leva o primeiro backup?"
    answer: "Costuma levar de um a três dias."
    asked: ["Quanto demora o backup inicial?", "Acabei de instalar, em quanto tempo termina de subir tudo?", "1o backup demora mto?"]
  - question: "Por que o primeiro backup falhou?"
    answer: "Em geral, porque o computador hibernou durante o envio."
    asked: ["Por que o backup inicial deu falha?", "Minha primeira cópia não terminou, qual o motivo?", "instalei ontem e o 1o backup ja deu ruim pq"]
  unanswerable: ["Não iniciem o primeiro backup ainda", "Quanto tempo leva a primeira restauração?", "Por que o primeiro pagamento falhou?", "Quanto demora a cópia inicial do Time Machine?", "Quanto tempo leva o segundo backup?"]
- entries:
  - question: "Como adiciono um computador à conta?"
    answer: "Entre no aplicativo dele e confirme em Dispositivos."
    asked: ["Como vinculo mais um computador à minha conta?", "Comprei outro notebook e quero protegê-lo também", "por o pc do escritorio na conta"]
  - question: "Como removo um computador da conta?"
    answer: "Em Dispositivos, clique em Desvincular."
    asked: ["Como desvinculo um computador da minha conta?", "Vendi o notebook e ele ainda aparece na lista", "tira o dell velho dai"]
  unanswerable: ["Não removam meu computador da conta", "Quem removeu meu computador da conta?", "Como removo um cartão da conta?", "Quero desvincular meu PC da conta Microsoft", "Como instalo em 300 computadores por script?"]
- entries:
  - question: "Qual é o tamanho máximo de arquivo pelo navegador?"
    answer: "Pelo navegador, até 5 GB."
    asked: ["Qual o limite por arquivo no envio pelo navegador?", "Pelo site, consigo subir um vídeo de 8 gigas?", "no chrome sobe arquivo d ate qnt"]
  - question: "Qual é o tamanho máximo de arquivo pelo aplicativo?"
    answer: "Pelo aplicativo, até 500 GB."
    asked: ["Qual o limite por arquivo no aplicativo?", "O programa instalado aceita um vídeo de 90 gigas?", "nao no site, no app, arquivo max?"]
  unanswerable: ["Não comprimam meus arquivos grandes", "Qual é o tamanho mínimo de arquivo pelo navegador?", "Qual é o tamanho máximo do nome de uma pasta?", "Qual o limite de anexo do Gmail?", "Qual é o tamanho máximo de arquivo por FTP?"]
