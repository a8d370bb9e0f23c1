# Model-written and model-labelled: Quadrela, a fictional project management SaaS.
- entries:
  - question: "Como convido um usuário?"
    answer: "Em Equipe, clique em Convidar e digite o e-mail."
    asked: ["Como adiciono um usuário?", "Uma colega nova precisa de acesso ao nosso espaço", "por mais gente no time", "O Henrique começa segunda no marketing e ainda não tem login. Como o coloco para dentro?"]
  - question: "Como removo um usuário?"
    answer: "Em Equipe, abra o menu da pessoa e clique em Revogar acesso."
    asked: ["Como excluo um usuário?", "Um ex-funcionário não pode mais entrar no nosso espaço", "tira fulano do time", "O contrato da Paula acabou dia 15 e ela continua vendo nossos 12 projetos. Quero cortar o acesso."]
  unanswerable: ["Não removam meu usuário, só estou de licença", "Como removo um usuário do Windows?", "convite expira em qnt tempo"]
- entries:
  - question: "Como exporto tarefas para CSV?"
    answer: "No menu do projeto, clique em Baixar planilha."
    asked: ["Como baixo as tarefas em CSV?", "Quero levar os cartões daqui para uma planilha", "export csv cade", "Minha diretora não usa a ferramenta e pediu as 240 tarefas num CSV até as 17h."]
  - question: "Como importo tarefas de um CSV?"
    answer: "Clique em Novo > De arquivo e associe as colunas."
    asked: ["Como carrego tarefas de um CSV?", "Tenho uma planilha e quero que cada linha vire um cartão", "subir csv d tarefas", "Temos 600 pendências num CSV do sistema antigo e não quero digitar uma por uma."]
  unanswerable: ["Não quero que estagiários exportem tarefas, como proíbo?", "Como exporto tarefas para PDF?", "Como importo contatos de um CSV?"]
- entries:
  - question: "Quanto armazenamento tem o plano Time?"
    answer: "São 50 GB por espaço de trabalho."
    asked: ["Quanto espaço tem o plano Time?", "Quantos gigas de anexos cabem no Time?", "plano time qts gb", "Somos 8 arquitetos no plano Time e não sei qual é nossa cota de arquivos."]
  - question: "Quanto armazenamento tem o plano Time Pro?"
    answer: "São 500 GB por espaço de trabalho."
    asked: ["Qual o armazenamento do plano Time Pro?", "Qual é a cota de arquivos no Time Pro?", "time pro tem qnt d espaco", "Nossa produtora gera 30 GB por mês e pensamos no Time Pro. Quanto cabe nele?"]
  unanswerable: ["Não nos migrem para o Time Pro", "Quanto armazenamento tem o plano Enterprise?", "Quantas automações tem o plano Time Pro?"]
- entries:
  - question: "Como arquivo um projeto?"
    answer: "Em Configurações do projeto, clique em Arquivar. Ele fica somente leitura."
    asked: ["Como arquivo um projeto concluído?", "Não quero apagar o projeto, só guardá-lo fora da lista", "arquiva projeto como", "A campanha de Natal 2026 acabou e quero mandar o projeto para o arquivo, mantendo o histórico."]
  - question: "Como desarquivo um projeto?"
    answer: "Filtre por Arquivados e clique em Reabrir."
    asked: ["Como restauro um projeto arquivado?", "Preciso voltar a trabalhar num projeto que guardei", "tira projeto do arquivo", "O cliente Boticário voltou após 6 meses e o projeto dele, arquivado, não deixa editar nada."]
  unanswerable: ["Não arquivem meu projeto por inatividade", "Como duplico um projeto?", "projeto arquivado conta na cobranca?"]
- entries:
  - question: "A API retorna erro 401"
    answer: "O token expirou ou está incorreto. Gere outro em Desenvolvedor."
    asked: ["A API responde com erro 401", "Minhas requisições voltam como Unauthorized", "api dando 401", "Nosso script em Python rodou 90 dias sem falha e desde as 3h só recebe HTTP 401."]
  - question: "A API retorna erro 429"
    answer: "Você passou de 100 chamadas por minuto. Respeite o cabeçalho Retry-After."
    asked: ["A API devolve status 429", "Estou tomando Too Many Requests", "429 na api oq faco", "Não consigo sincronizar 4.000 tarefas pelo n8n, no meio começa a vir 429."]
  unanswerable: ["A API não retorna erro, mas a lista vem vazia", "A API retorna erro 409", "a api do mercado livre ta dando 401"]
- entries:
  - question: "Como ativo a verificação em duas etapas?"
    answer: "Em Perfil > Segurança, leia o QR code com seu autenticador."
    asked: ["Como habilito a verificação em duas etapas?", "Quero um código extra além da senha ao entrar", "liga 2fa", "A auditoria de março exige segundo fator de todos e eu ainda não configurei o meu."]
  - question: "Como desativo a verificação em duas etapas?"
    answer: "Em Perfil > Segurança, clique em Desligar e informe um último código."
    asked: ["Como desabilito a verificação em duas etapas?", "Não quero mais digitar código a cada login", "tira o 2fa", "Entro 10 vezes por dia e abrir o Authy toda hora cansa. Quero voltar a usar só a senha."]
  unanswerable: ["Não desativem minha verificação em duas etapas, mesmo que alguém peça", "Como ativo a verificação em duas etapas no WhatsApp?", "2fa eh cobrado a parte?"]
- entries:
  - question: "Como integro com o Slack?"
    answer: "Em Integrações > Slack, autorize e escolha o canal."
    asked: ["Como conecto com o Slack?", "Quero as novidades das tarefas num canal do Slack", "plugar slack", "Os 25 devs não leem e-mail, só Slack. Como faço os avisos chegarem lá?"]
  - question: "Como integro com o Google Agenda?"
    answer: "Copie o link iCal em Integrações e assine-o na sua agenda."
    asked: ["Como sincronizo com o Google Agenda?", "Quero ver os prazos no calendário do Google", "linkar google calendar", "Perdi 2 entregas em outubro porque os prazos não aparecem no meu Google Agenda. Como ligo os dois?"]
  unanswerable: ["Não quero mais a integração com o Slack", "Como integro com o Teams?", "Que dados meus o Google passa a ver com a integração?"]
- entries:
  - question: "Como mudo para a cobrança anual?"
    answer: "Em Assinatura > Ciclo, marque Anual. O saldo do mês vira crédito."
    asked: ["Como passo para a cobrança anual?", "Não quero pagar todo mês, prefiro o ano de uma vez", "mensal p anual como", "Sobrou verba em dezembro e o financeiro quer trocar o plano por um ciclo de 12 meses."]
  - question: "Como mudo para a cobrança mensal?"
    answer: "Em Assinatura > Ciclo, marque Mensal. Vale na próxima renovação."
    asked: ["Como troco para a cobrança mensal?", "Prefiro pagar mês a mês em vez do ano inteiro", "sair do anual p mensal", "A renovação de R$ 7.200 vem em abril e não temos caixa. Queremos passar a mensalidades."]
  unanswerable: ["Não autorizei a mudança para a cobrança anual", "Como mudo para a cobrança trimestral?", "cobram em dolar ou real?"]
- entries:
  - question: "Como recupero uma tarefa excluída?"
    answer: "Ela fica 30 dias na Lixeira. Clique em Restaurar."
    asked: ["Como restauro uma tarefa apagada?", "Deletei um cartão por engano e preciso dele", "apaguei task sem qrer", "Ontem às 18h o estagiário excluiu a tarefa do orçamento, com 9 anexos. Tem volta?"]
  - question: "Como impeço que excluam tarefas?"
    answer: "Em Permissões, desmarque Excluir para o papel Membro."
    asked: ["Como evito que apaguem tarefas?", "Não quero que a equipe possa deletar cartões", "bloquear exclusao d task", "Vão entrar 15 terceirizados em maio e quero garantir que nenhum consiga apagar tarefa."]
  unanswerable: ["Não quero recuperar a tarefa, quero saber quem a excluiu", "Como recupero um e-mail excluído?", "tem atalho d teclado p excluir tarefa?"]
- entries:
  - question: "Quanto tempo dura o teste grátis?"
    answer: "São 14 dias a partir do cadastro."
    asked: ["Qual a duração do teste grátis?", "Por quantos dias uso sem pagar?", "trial eh d qts dias", "Criei a conta dia 2 para mostrar ao meu sócio e não sei até quando vai a avaliação gratuita."]
  - question: "Preciso de cartão para o teste grátis?"
    answer: "Não, basta um e-mail válido."
    asked: ["O teste grátis exige cartão?", "Dá para experimentar sem informar dados de pagamento?", "trial pede cartao?", "Nossa ONG de 6 pessoas não tem cartão corporativo. Conseguimos testar assim mesmo?"]
  unanswerable: ["Não quero teste grátis, quero uma demonstração com vendedor", "Quanto tempo dura o teste grátis do Canva?", "quais recursos ficam bloqueados no trial"]
- entries:
  - question: "Como altero minha senha?"
    answer: "Em Perfil > Senha, digite a atual e a nova."
    asked: ["Como troco minha senha?", "Quero definir outra senha para o meu login", "muda minha senha", "Uso a mesma senha desde 2021 e não acho onde pôr uma mais forte."]
  - question: "Como altero a senha de outro usuário?"
    answer: "Administradores clicam em Equipe > Forçar redefinição, e a pessoa recebe um link."
    asked: ["Como redefino a senha de outro usuário?", "Sou admin e um colega precisa de senha nova", "reseta senha d funcionario", "Não é a minha senha, é a da Cláudia, do jurídico, que voltou de 30 dias de férias. Como troco?"]
  unanswerable: ["Não alterei minha senha e recebi aviso de troca", "Como altero minha senha do Outlook?", "Como vejo a senha atual de outro usuário?"]
- entries:
  - question: "Como torno um quadro público?"
    answer: "Em Compartilhar, marque Qualquer pessoa com o link."
    asked: ["Como deixo um quadro público?", "Quero que gente sem conta veja o quadro", "abrir quadro p geral", "Nossos 2 mil clientes não têm login e queremos mostrar a eles o quadro do roadmap."]
  - question: "Como torno um quadro privado?"
    answer: "Em Compartilhar, marque Somente convidados."
    asked: ["Como deixo um quadro privado?", "Não quero que qualquer um com o link veja o quadro", "fecha quadro so p convidado", "Descobri hoje que o quadro Salários 2027 está aberto na internet. Preciso restringir já."]
  unanswerable: ["Não tornei o quadro público, quem fez isso?", "Como torno meu Instagram privado?", "da p ver qts visitas o quadro publico teve"]
