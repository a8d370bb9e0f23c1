# Model-written and model-labelled: the help centre of Faturela, a fictional invoicing web app.
articles:
  - markdown: |
      # Faturas: emitir a primeira fatura
      Antes de começar, confirme que os dados fiscais da empresa estão preenchidos.

      ## Passo 1
      Abra Vendas > Nova fatura e escolha o cliente. Se o comprador não quiser indicar o NIF, selecione Consumidor final.

      ## Passo 2
      Adicione os artigos, as quantidades e os preços. Pode aplicar um desconto em cada linha ou sobre o total.

      ## Passo 3
      Clique em Finalizar. Enquanto não o fizer, o documento fica em rascunho, sem número nem valor fiscal. Os rascunhos são apagados ao fim de 90 dias.
    asked: ["Como faço para faturar uma venda a um cliente?", "Estou com dificuldade em faturar a uma pessoa que não quer dar o contribuinte.", "por desconto so numa linha", "Bom dia, preenchi ontem os produtos e os preços de uma venda, mas o documento aparece como rascunho e não tem número. Falta-me fazer alguma coisa? Obrigada, Rita"]
    values: [["Durante quanto tempo guardam um rascunho?", "90 dias"]]
  - markdown: |
      # Como anulo uma fatura?
      Abra o documento, escolha Mais ações > Anular e indique o motivo. A anulação destina-se a documentos emitidos por engano que ainda não foram entregues ao cliente, e está disponível durante 5 dias após a emissão. Se existir um recibo associado, tem de o anular primeiro. O documento continua na lista com a marca Anulado e o seu número nunca é reutilizado. Não é possível apagar documentos finalizados nem reverter uma anulação.
    asked: ["Posso invalidar um documento que emiti sem querer e ainda não enviei?", "Não consigo anular, diz que há um recibo associado.", "apagar fatura duplicada", "Boa tarde, anulei a fatura errada esta manhã e gostava de saber se há forma de voltar atrás ou de aproveitar o mesmo número. Cumprimentos."]
    values: [["Qual é o prazo para anular uma fatura?", "5 dias"]]
  - markdown: |
      # Notas de crédito
      Use uma nota de crédito para reduzir o valor de uma fatura já entregue, por exemplo numa devolução.

      ## Emitir
      1. Abra a fatura original e escolha Creditar.
      2. Mantenha todas as linhas ou ajuste as quantidades para um crédito parcial.
      3. Escreva o motivo e finalize.

      ## O cliente tem de confirmar?
      Sim. Para recuperar o IVA precisa de prova de que o cliente tomou conhecimento. O botão Pedir confirmação envia-lhe uma ligação válida por 30 dias.
    asked: ["Como registo a devolução de parte de uma encomenda já faturada?", "Cobrei a mais numa fatura que o cliente já recebeu e não sei como baixar o valor.", "creditar fatura", "Olá, o meu contabilista diz que para recuperar o IVA de uma devolução preciso de provar que o cliente soube do crédito. Consigo obter essa prova pelo programa?"]
    values: [["Quanto tempo dura o link para o cliente confirmar a nota de crédito?", "30 dias"]]
  - markdown: |
      # Notas de débito
      A nota de débito acrescenta valor a uma fatura já finalizada: portes esquecidos, um preço abaixo do acordado ou juros de mora. Abra a fatura, escolha Mais ações > Debitar e introduza apenas a diferença, nunca o total corrigido. O novo documento faz referência ao original e tem a sua própria data de vencimento. Os juros não são calculados automaticamente, pelo que deve indicar o montante numa linha separada.
    asked: ["Como cobro a diferença quando faturei a menos?", "Esqueci-me dos portes e a fatura já está fechada.", "cobrar juros de mora", "Bom dia, faturei um serviço por 200 euros quando o combinado eram 260. Vou debitar o cliente, mas não sei se escrevo o total certo ou só o que falta. Podem ajudar?"]
    values: []
  - markdown: |
      # Faturas: avenças e documentos recorrentes
      Uma avença emite a mesma fatura a intervalos regulares.

      ## Configuração
      1. Vá a Vendas > Avenças > Nova.
      2. Escolha o cliente, os artigos e a periodicidade.
      3. Defina a data de início e, se quiser, a de fim.

      ## Notas
      A emissão ocorre às 07:00. Se o dia escolhido não existir nesse mês, usamos o último dia. Escreva {mes} na descrição para inserir o nome do mês. O botão Suspender interrompe a avença sem perder a configuração.
    asked: ["Dá para faturar sozinho todos os meses ao mesmo cliente?", "Estou com dificuldade em fazer o nome do mês mudar na descrição da mensalidade.", "pausar avença", "Olá, tenho uma escola de música e programei as mensalidades para o dia 31. O que acontece em fevereiro e nos outros meses mais curtos? Obrigado."]
    values: [["A que horas saem as faturas automáticas?", "07:00"]]
  - markdown: |
      # Como transformo um orçamento em fatura?
      Em Vendas > Orçamentos, abra a proposta aceite e clique em Converter. O cliente, as linhas e os descontos são copiados para uma nova fatura. Para faturar por fases, escolha Conversão parcial e indique a percentagem; o restante fica pendente no orçamento. Por predefinição, os orçamentos são válidos por 15 dias. Um orçamento expirado só pode ser convertido depois de clicar em Prolongar validade.
    asked: ["O cliente aceitou a proposta, posso faturá-la sem escrever tudo outra vez?", "O meu orçamento expirou e o botão de converter está cinzento.", "faturar metade do orçamento", "Boa tarde, temos uma obra orçamentada que será paga em três fases. Gostaria de ir faturando uma percentagem da proposta de cada vez. Como procedo?"]
    values: [["Qual é a validade normal de um orçamento?", "15 dias"]]
  - markdown: |
      # Recibos e pagamentos parciais
      Emita um recibo sempre que receber dinheiro relativo a uma fatura.

      ## Registar um pagamento
      Abra a fatura, clique em Receber e indique a data, o meio e o montante. Se o montante for inferior ao total, o estado passa a Parcialmente paga.

      ## Várias faturas de uma vez
      Na ficha do cliente, escolha Liquidar documentos. Um único recibo pode incluir até 40 faturas. Qualquer valor recebido em excesso fica como saldo a favor do cliente.
    asked: ["Como marco uma fatura como paga?", "O cliente transferiu mais do que devia e não sei onde fica a diferença.", "passar recibo", "Bom dia, recebi uma só transferência que cobre seis faturas da mesma empresa. Queria dar quitação de todas num único documento, é possível?"]
    values: [["Quantas faturas cabem num só recibo?", "40"]]
  - markdown: |
      # Guias de transporte
      A guia acompanha a mercadoria e deve ser emitida antes de a viatura sair.

      ## Emitir a guia
      1. Abra Logística > Nova guia.
      2. Preencha os locais de carga e descarga e a hora de partida.
      3. Indique os artigos e, se a souber, a matrícula.

      ## Notas
      A hora de partida tem de estar pelo menos 10 minutos no futuro. Depois de finalizar, o código de transporte aparece no topo e pode ser enviado ao motorista por SMS.
    asked: ["Que documento tiro para levar mercadoria na carrinha?", "Dá-me erro na hora de partida quando tento fechar a guia.", "mandar codigo ao motorista", "Olá, amanhã vamos entregar móveis a um cliente e ainda não sei que viatura vai. Posso preparar o documento para a estrada sem a matrícula?"]
    values: [["Com que antecedência mínima tenho de emitir a guia?", "10 minutos"]]
  - markdown: |
      # Séries e numeração
      Cada série tem a sua própria sequência de números. Crie uma em Definições > Séries, com um prefixo de até 12 caracteres, sem espaços nem acentos. Pode ter uma série por loja ou começar uma nova todos os anos. A numeração começa sempre em 1, mesmo que venha de outro programa. Dentro da mesma série, nenhum documento pode ter data anterior à do último emitido. As séries usadas podem ser arquivadas, mas não apagadas.
    asked: ["Como recomeço a contagem das faturas no ano novo?", "Não consigo emitir com data da semana passada, diz que já há um documento mais recente.", "numeraçao separada por loja", "Boa tarde, no meu software antigo ia na fatura 842 e gostava de continuar a partir da 843 aqui. Há maneira de o fazer?"]
    values: [["Qual o tamanho máximo do prefixo de uma série?", "12 caracteres"]]
  - markdown: |
      # Como ligo a conta à Autoridade Tributária?
      A ligação permite comunicar cada documento no momento da emissão.

      ## Passo 1
      No Portal das Finanças, crie um subutilizador com a permissão WFA. Não use as credenciais principais da empresa.

      ## Passo 2
      Em Definições > Comunicação fiscal, introduza os dados desse subutilizador e clique em Testar ligação.

      ## Notas
      Apenas os documentos emitidos depois da ativação são comunicados por esta via. Os anteriores não são enviados retroativamente.
    asked: ["Como ativo o envio automático das faturas para as Finanças?", "Não percebo que utilizador devo pôr no ecrã da comunicação fiscal.", "configurar ligaçao AT", "Bom dia, ativei hoje a comunicação em tempo real. As faturas que passei no início do mês, antes de ativar, também vão seguir? Obrigado."]
    values: [["Que permissão precisa de ter o subutilizador das Finanças?", "WFA"]]
  - markdown: |
      # Resolver erros de comunicação com a AT
      Um triângulo vermelho ao lado do documento indica que a comunicação falhou.

      ## Mensagens frequentes
      | Código | Causa | Solução |
      |---|---|---|
      | E11 | Senha do subutilizador expirada | Renove-a no portal e atualize-a na Faturela |
      | E24 | Documento já comunicado | Marque como resolvido |
      | E50 | Portal indisponível | Aguarde |

      ## Novas tentativas
      Repetimos o envio a cada 2 horas. Para repetir de imediato, clique em Comunicar agora. A fatura continua válida e não deve ser emitida outra vez.
    asked: ["Porque aparece um triângulo vermelho nas minhas faturas?", "As faturas deixaram de chegar às Finanças, até ontem funcionava.", "erro E11", "Boa tarde, o portal das Finanças esteve em baixo e três documentos ficaram por comunicar. Tenho de os emitir novamente ou continuam válidos?"]
    values: [["De quanto em quanto tempo voltam a tentar comunicar à AT?", "2 horas"]]
  - markdown: |
      # Exportar o ficheiro SAF-T
      Em Relatórios > SAF-T, escolha o mês ou o ano completo e clique em Gerar. O ficheiro XML segue a versão 1.04_01 e inclui todas as séries, bem como os documentos anulados. Os ficheiros grandes são entregues em ZIP e a ligação de descarga é válida por 48 horas. Para não repetir a tarefa, ative Envio mensal e indique o endereço do gabinete de contabilidade. Mesmo num mês sem vendas é possível gerar o ficheiro.
    asked: ["Onde tiro o XML mensal que a contabilidade pede?", "O link para descarregar o SAF-T já não funciona.", "saft anual", "Olá, todos os meses me esqueço de mandar o SAF-T ao gabinete. Existe alguma opção para ele seguir sozinho por e-mail? Obrigada."]
    values: [["Em que versão sai o SAF-T?", "1.04_01"]]
  - markdown: |
      # Como faturo sem IVA?
      Na linha do artigo, escolha a taxa Isento e selecione o motivo de isenção. Sem motivo, o documento não pode ser finalizado. Os pequenos negócios abrangidos pelo artigo 53.º usam o código M10. Se toda a sua atividade for isenta, defina o motivo predefinido em Definições > Impostos. A mesma fatura pode conter linhas isentas e linhas tributadas, e a menção legal é impressa automaticamente no rodapé.
    asked: ["Sou isenta, como tiro o imposto das minhas faturas?", "Ponho a taxa a zero e não me deixa finalizar, pede um motivo.", "isençao iva por defeito", "Bom dia, dou formação isenta mas também vendo livros com imposto. Posso juntar as duas coisas no mesmo documento ou tenho de fazer dois?"]
    values: [["Qual é o código de isenção do artigo 53?", "M10"]]
  - markdown: |
      # Impostos: retenção na fonte
      A retenção é a parte do valor que o cliente entrega diretamente ao Estado.

      ## Aplicar
      Na fatura, abra Opções fiscais, ative Retenção e escreva a percentagem. Pode guardá-la na ficha do cliente para a usar sempre.

      ## Como é calculada?
      Incide sobre o valor sem IVA e apenas nos artigos do tipo Serviço. O total a pagar diminui, mas o IVA não muda. O Mapa de retenções mostra os totais anuais por cliente.
    asked: ["Como desconto o IRS que o cliente retém?", "A retenção não está a ser aplicada a uma das linhas.", "reter irs sempre neste cliente", "Boa tarde, sou arquiteta e estou a preparar a declaração anual. Preciso de ver o total que cada empresa me reteve no ano passado. Onde encontro isso?"]
    values: []
  - markdown: |
      # Posso faturar noutra moeda ou língua?
      Sim. Na ficha do cliente, abra Preferências e escolha a moeda e o idioma dos documentos. Suportamos 28 moedas e modelos em inglês, francês e espanhol. O câmbio vem do Banco Central Europeu e pode ser substituído à mão antes de finalizar. O resumo de impostos aparece sempre também em euros. Traduzimos os cabeçalhos, mas as descrições dos artigos ficam tal como as escreveu.
    asked: ["Como passo uma fatura em dólares?", "O documento saiu em francês mas os nomes dos produtos continuam em português.", "fatura em ingles", "Olá, combinei com um cliente de Londres uma taxa de câmbio fixa para todo o projeto. Consigo usar essa em vez da que o sistema sugere?"]
    values: [["Quantas moedas têm disponíveis?", "28"], ["De que entidade vem a taxa de câmbio?", "Banco Central Europeu"]]
  - markdown: |
      # Enviar documentos por e-mail
      Os documentos finalizados podem seguir diretamente para o cliente em PDF.

      ## Enviar
      Clique no envelope, reveja a mensagem e indique até 8 destinatários. Pode juntar outros anexos, num total de 15 MB. Para receber uma cópia, assinale Enviar para mim.

      ## Texto e respostas
      Altere a mensagem predefinida em Definições > E-mail. No campo Responder a, escreva o endereço onde quer receber as respostas dos clientes.
    asked: ["Como faço chegar o PDF ao cliente a partir do programa?", "As respostas dos clientes estão a ir para o endereço errado.", "mudar texto do mail da fatura", "Bom dia, gostaria de mandar a folha de horas juntamente com a fatura e ficar com uma cópia na minha caixa de correio. É possível?"]
    values: [["Qual é o limite de tamanho dos anexos?", "15 MB"], ["Para quantas pessoas posso mandar a mesma fatura?", "8"]]
  - markdown: |
      # Porque é que o cliente não recebeu o e-mail?
      Consulte o separador Histórico do documento. Entregue significa que o servidor do cliente aceitou a mensagem: peça-lhe que procure no spam e autorize o remetente envios@faturela.example. Devolvido indica um endereço errado ou uma caixa cheia. Após 3 devoluções seguidas, o endereço fica bloqueado; corrija-o na ficha do cliente e clique em Desbloquear. Em caso de urgência, copie a ligação pública do documento e partilhe-a por outro meio.
    asked: ["Como confirmo se a mensagem com a fatura chegou mesmo?", "As minhas faturas vão parar ao lixo eletrónico dos clientes.", "email devolvido", "Boa tarde, um cliente teve a caixa cheia durante semanas e agora o endereço dele aparece como bloqueado. Ele já libertou espaço, como volto a enviar?"]
    values: [["De que endereço saem os e-mails com as faturas?", "envios@faturela.example"]]
  - markdown: |
      # Lembretes de cobrança
      A Faturela pode avisar os clientes que têm faturas por pagar.

      ## Criar uma regra
      1. Abra Definições > Lembretes.
      2. Escolha quantos dias antes ou depois do vencimento sai o aviso.
      3. Escreva a mensagem e guarde. Pode ter até 4 regras.

      ## Exceções
      Para excluir alguém, ative Não enviar lembretes na respetiva ficha. Os avisos param quando a fatura fica liquidada. Os que calham ao fim de semana seguem na segunda-feira.
    asked: ["Posso avisar automaticamente quem está atrasado a pagar?", "Programei um aviso de dívida para sábado e não saiu.", "aviso antes do vencimento", "Olá, temos um cliente importante que ficou aborrecido com os avisos de atraso. Queria desligá-los só para ele e manter para os restantes."]
    values: [["Quantas regras de lembrete posso criar?", "4"]]
  - markdown: |
      # Receber por referência Multibanco
      Ative as referências em Definições > Pagamentos online e carregue um comprovativo do IBAN. Depois da aprovação, cada nova fatura inclui entidade, referência e montante. Cobramos 0,45 € por referência paga; as que não forem usadas são gratuitas. O dinheiro é transferido para a sua conta em 2 dias úteis. A referência só aceita o valor exato e não é acrescentada a faturas emitidas antes da ativação.
    asked: ["Como ponho entidade e referência nas faturas?", "As faturas antigas não mostram os dados para pagar no Multibanco.", "ativar ref mb", "Bom dia, um cliente tentou pagar só metade na caixa automática com a referência da fatura e a operação foi recusada. Isto é normal?"]
    values: [["Qual é a comissão por cada pagamento Multibanco?", "0,45 €"], ["Quanto demora o dinheiro das referências a chegar-me?", "2 dias úteis"]]
  - markdown: |
      # Conciliação bancária
      Compare os movimentos do banco com os documentos em aberto.

      ## Ligar o banco
      Em Tesouraria > Bancos, escolha a instituição e autorize a consulta. O acesso é só de leitura e tem de ser renovado a cada 180 dias. Se o banco não constar da lista, carregue um extrato OFX.

      ## Confirmar correspondências
      Sugerimos pares com base no montante e no nome do ordenante. Aceite a sugestão ou clique em Ignorar nos movimentos pessoais.
    asked: ["Como cruzo o extrato com as faturas em aberto?", "O meu banco não aparece na lista de instituições.", "movimentos do banco pararam", "Boa tarde, antes de associar a conta bancária da empresa queria ter a certeza de que vocês só conseguem consultar e não movimentar dinheiro. Confirmam?"]
    values: [["De quanto em quanto tempo renovo a autorização do banco?", "180 dias"]]
  - markdown: |
      # Clientes: importar de uma folha de cálculo
      Traga a sua lista de clientes de uma só vez.

      ## Preparar o ficheiro
      Descarregue o modelo em Clientes > Importar. Só a coluna Nome é obrigatória. Cada ficheiro pode ter até 5000 linhas. Guarde-o como CSV em UTF-8, para que os acentos não fiquem trocados.

      ## Carregar
      Associe as colunas e confirme. Quando o NIF já existe, a ficha é atualizada. No final, pode descarregar um relatório com as linhas rejeitadas.
    asked: ["Como passo os meus contactos do Excel para aqui?", "Depois de carregar a lista, os nomes ficaram com símbolos no lugar dos acentos.", "csv clientes modelo", "Olá, vou carregar uma lista em que alguns clientes já estão registados com o mesmo contribuinte. O que acontece a essas fichas durante a importação?"]
    values: [["Quantos clientes posso importar por ficheiro?", "5000"]]
  - markdown: |
      # Clientes: editar, juntar e arquivar
      Abra a ficha e clique em Editar para mudar a morada ou os contactos. As alterações aplicam-se apenas a documentos futuros. O NIF fica bloqueado após a primeira fatura; se estiver errado, crie outra ficha. Para unir duplicados, selecione as duas fichas e escolha Fundir, o que junta também os históricos. Os clientes com documentos não podem ser apagados, mas a opção Arquivar retira-os das pesquisas.
    asked: ["Como atualizo a morada de um cliente?", "O campo do contribuinte do cliente está bloqueado e tem um dígito errado.", "cliente repetido 2 fichas", "Bom dia, tenho dezenas de clientes antigos que já não compram e só atrapalham quando pesquiso. Há forma de os esconder sem perder o histórico?"]
    values: []
  - markdown: |
      # Como controlo o stock dos artigos?
      Na ficha do artigo, ative Gerir existências e indique a quantidade inicial. Cada venda finalizada desconta as unidades automaticamente. Registe compras, quebras e contagens em Artigos > Acertos. Se definir uma quantidade mínima, recebe um alerta quando ela for atingida. Por predefinição, é permitido vender com saldo negativo; para o impedir, ative Bloquear venda sem existências. Pode distribuir os artigos por um máximo de 6 armazéns.
    asked: ["Posso ser avisado quando um produto está a acabar?", "O programa deixa-me vender coisas que já não tenho e fico com quantidades negativas.", "acertar inventario", "Boa tarde, partiram-se algumas garrafas no armazém e preciso de as retirar das existências sem fazer nenhuma venda. Onde registo isso?"]
    values: [["Quantos armazéns posso ter?", "6"]]
  - markdown: |
      # Personalizar o aspeto dos documentos
      As opções estão em Definições > Modelos e afetam apenas novos documentos.

      ## Logótipo e cores
      Carregue uma imagem PNG ou JPG até 2 MB. Para evitar que fique desfocada, use uma largura mínima de 600 píxeis. Escolha depois a cor dos títulos.

      ## Rodapé e papel
      O rodapé aceita texto livre, como o IBAN ou as condições de venda. Para impressoras térmicas, troque o formato A4 por Talão.
    asked: ["Como coloco a imagem da minha marca nas faturas?", "O logo sai desfocado no PDF.", "iban no rodape", "Olá, comprámos uma impressora térmica para o balcão e as faturas saem minúsculas porque estão em A4. Dá para mudar o formato?"]
    values: [["Qual é o peso máximo do logótipo?", "2 MB"]]
  - markdown: |
      # Como dou acesso a colegas ou ao contabilista?
      Em Definições > Equipa, clique em Convidar, escreva o e-mail e escolha um perfil. O convite expira em 72 horas e pode ser reenviado.

      ## Perfis
      | Perfil | Permissões |
      |---|---|
      | Administrador | Todas |
      | Vendedor | Emite e vê apenas os próprios documentos |
      | Contabilista | Consulta e exporta, sem emitir |

      ## Remover alguém
      Clique em Revogar junto ao nome. A sessão termina de imediato e os documentos que essa pessoa emitiu mantêm-se.
    asked: ["Posso adicionar um funcionário que só veja as vendas dele?", "A minha sócia diz que o convite já expirou.", "novo utilizador", "Bom dia, um colaborador saiu da empresa ontem e quero impedi-lo de entrar. As faturas que ele passou desaparecem se eu o remover?"]
    values: [["Por quanto tempo é válido o convite para a equipa?", "72 horas"]]
  - markdown: |
      # Esqueci-me da palavra-passe. E agora?
      No ecrã de entrada, clique em Recuperar acesso e escreva o e-mail da conta. Enviamos uma ligação válida por 45 minutos; se fizer vários pedidos, só a mais recente funciona. A nova palavra-passe deve ter pelo menos 10 caracteres. Depois de cinco tentativas erradas, a conta fica temporariamente bloqueada, mas a recuperação desbloqueia-a logo. Ao concluir, terminamos as sessões abertas em todos os outros dispositivos.
    asked: ["Como defino uma senha nova se não sei a antiga?", "Errei a senha várias vezes e fiquei com a conta bloqueada.", "nao sei a pass", "Boa noite, pedi a recuperação três vezes, abri o primeiro e-mail que chegou e diz que a ligação é inválida. O que estou a fazer mal?"]
    values: [["Quantos caracteres tem de ter a senha?", "10 caracteres"]]
  - markdown: |
      # Segurança: verificação em dois passos
      Proteja a conta com um código adicional em cada entrada.

      ## Ativar
      1. Abra Perfil > Segurança.
      2. Leia o código QR com uma aplicação de autenticação.
      3. Guarde os códigos de reserva num local seguro.

      ## E se perder o telemóvel?
      Entre com um código de reserva e configure o novo aparelho. Se os códigos da aplicação forem sempre recusados, ative a hora automática no telemóvel. Não enviamos códigos por SMS.
    asked: ["Posso exigir um código além da senha para entrar?", "Os números do autenticador dão sempre inválido.", "ligar 2fa", "Olá, roubaram-me o telemóvel onde tinha a aplicação dos códigos. Sei a palavra-passe mas não passo do segundo ecrã. Como entro?"]
    values: []
  - markdown: |
      # Subscrição: mudar de plano
      O titular pode trocar de plano em Conta > Subscrição.

      ## Planos
      | Plano | Mensalidade | Documentos por mês |
      |---|---|---|
      | Solo | 7 € | 30 |
      | Negócio | 19 € | 500 |
      | Total | 39 € | Ilimitados |

      ## Quando se aplica a mudança?
      A subida é imediata e paga apenas a diferença proporcional aos dias que faltam. A descida só entra em vigor na renovação seguinte. Ao atingir o limite de documentos, a emissão fica suspensa até subir de plano ou começar outro mês.
    asked: ["Como passo para um pacote superior?", "Atingi o limite de documentos e não consigo emitir mais.", "upgrade", "Boa tarde, pedi na semana passada para descer para o Solo, mas a conta continua a mostrar o Negócio. O pedido ficou registado?"]
    values: [["Quanto custa o plano Negócio?", "19 €"]]
  - markdown: |
      # Como cancelo a subscrição?
      Em Conta > Subscrição, clique em Desativar renovação. Não existe fidelização e pode continuar a emitir até ao fim do período pago. Depois disso, a conta passa a modo de consulta: os documentos ficam disponíveis para descarregar durante 10 anos. Não devolvemos mensalidades, mas o pagamento anual é reembolsado se desistir nos primeiros 14 dias. Para regressar, basta reativar a renovação, sem perder dados.
    asked: ["Se deixar de pagar, continuo a ver as faturas antigas?", "Fechei a atividade e não encontro onde desistir do serviço.", "quero sair, parem de cobrar", "Bom dia, paguei o ano inteiro há três dias e afinal o programa não serve para o meu negócio. Gostaria de desistir e reaver o dinheiro."]
    values: [["Por quantos anos guardam os documentos depois de eu cancelar?", "10 anos"]]
  - markdown: |
      # O que acontece se o pagamento da subscrição falhar?
      Avisamos o titular por e-mail e voltamos a tentar a cobrança diariamente. A conta funciona normalmente durante 7 dias; depois, a emissão é suspensa até à regularização. Para trocar um cartão expirado, abra Conta > Método de pagamento, introduza o novo e clique em Pagar agora. Alguns bancos exigem que confirme a operação na respetiva aplicação. O acesso é reposto assim que a cobrança for aceite, sem penalização.
    asked: ["Como troco o cartão com que vos pago?", "A minha conta foi suspensa por falta de pagamento.", "cartao recusado mensalidade", "Olá, recebi um e-mail a dizer que não conseguiram cobrar a mensalidade, apesar de eu ter saldo. Vou pagar alguma multa? O que devo fazer?"]
    values: [["Quantos dias de tolerância tenho se a cobrança falhar?", "7 dias"]]
unanswerable:
  - "Posso processar os salários dos funcionários aqui?"
  - "Têm integração com o Shopify?"
  - "Onde está a documentação da API?"
  - "app para android existe?"
  - "Como registo as faturas dos meus fornecedores a partir de uma fotografia?"
  - "Bom dia, gostava de marcar uma formação presencial para a minha equipa. Fazem isso?"
  - "Em que país ficam os vossos servidores?"
  - "Dá para calcular comissões dos vendedores?"
  - "modo escuro"
  - "Como faço o fecho de caixa ao fim do dia?"
  - "Têm programa de parceiros para revendedores?"
  - "Preciso de calcular as amortizações dos equipamentos."
  - "Como envio faturas CIUS-PT para uma câmara municipal?"
  - "Os meus clientes podem pagar as faturas por MB WAY?"
  - "Como importo um SAF-T de outro programa?"
  - "Há desconto no plano para associações sem fins lucrativos?"
  - "Os lembretes de cobrança podem seguir por WhatsApp?"
  - "Consigo controlar lotes e datas de validade dos artigos?"
  - "Como altero o e-mail com que entro na conta?"
  - "Olá, queria que as avenças subissem automaticamente com a inflação todos os anos. É possível?"
  - "Posso pôr fotografias dos produtos nos orçamentos?"
  - "Como defino um limite de crédito para um cliente?"
  - "assinatura digital qualificada no pdf"
  - "Como transfiro a titularidade da conta para o meu sócio?"
  - "Qual é a coima por comunicar faturas fora do prazo?"
