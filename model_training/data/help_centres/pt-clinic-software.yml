# Model-written and model-labelled: the Brazilian Portuguese help centre of Clinavera, a fictional clinic-management product.
articles:
  - markdown: |
      # Visão geral da Agenda
      A Agenda reúne os atendimentos de todos os profissionais da clínica. Nela você marca e remarca consultas, cria encaixes, bloqueia períodos, acompanha confirmações e abre o prontuário ou a cobrança do paciente.

      ## Visualizações
      Use Dia para ver até oito profissionais lado a lado, Semana para acompanhar um só profissional e Lista para imprimir a programação.

      ## Cores
      Cinza indica agendado; verde, confirmado; amarelo, aguardando na recepção; azul, em atendimento; vermelho, falta. As cores de status são fixas. A grade de horários e as sessões recorrentes também podem ser consultadas no aplicativo.
    asked: ["pq tem paciente q fica amarelo e outro verde??", "Tem como enxergar os horários de vários médicos na mesma tela?"]
  - markdown: |
      # Configurar a grade de horários
      A grade define quando cada profissional atende e é usada pela recepção e pelo agendamento online.

      ## Passo a passo
      1. Abra Configurações > Profissionais > Grade.
      2. Marque os dias da semana e informe início, fim e intervalo de almoço.
      3. Escolha a duração padrão, a partir de 5 minutos.
      4. Informe a data em que a grade passa a valer.

      Para atender em semanas alternadas, selecione Quinzenal. Mudar a grade não move as consultas existentes. Para ausências pontuais, use um bloqueio em vez de alterar a grade.
    asked: ["Contratamos uma dermato que vem um sábado sim, outro não. Já criei o login dela e subi o certificado. Como faço pra aparecer vaga só nesses dias?", "Minhas consultas são de 40 min mas o sistema divide tudo de 30 em 30"]
  - markdown: |
      # Como remarcar ou cancelar uma consulta?
      Arraste o agendamento para o novo horário ou abra-o e clique em Editar para trocar a data ou o profissional. O pagamento antecipado acompanha a consulta, e o status de confirmação volta para Agendado.

      Para cancelar, escolha Cancelar e informe o motivo. O horário é liberado imediatamente, mas nenhum valor é devolvido automaticamente. Um cancelamento feito por engano pode ser desfeito em Agenda > Cancelados em até 72 horas, se o horário continuar vago.
    asked: ["desmarquei a paciente errada socorro tem como voltar", "Um senhor pagou adiantado por Pix e agora ligou pedindo pra vir na sexta em vez de quarta. Se eu trocar o dia, o que ele pagou vai junto?"]
    values: [["Quanto tempo tenho pra reverter uma consulta desmarcada sem querer?", "até 72 horas"]]
  - markdown: |
      # Bloqueios, férias e feriados
      Em Agenda > Novo bloqueio, selecione o profissional e o período em que ele não atenderá. O bloqueio vale para a recepção e para o agendamento online. Consultas já marcadas no período não são canceladas: elas aparecem na lista Conflitos para que a equipe fale com cada paciente.

      Feriados nacionais são bloqueados automaticamente. Feriados estaduais e municipais devem ser incluídos em Configurações > Feriados. Para atender em um feriado, desmarque a data nessa mesma tela.
    asked: ["Vou pra um congresso semana que vem, como impeço que marquem gente pra mim?", "dia 25 é aniversario da cidade e ta deixando marcar normal, n vamos abrir"]
  - markdown: |
      # Posso agendar várias sessões de uma vez?
      Sim. Ao criar o agendamento, ative Repetir e escolha os dias da semana e a quantidade de sessões. Cada série aceita até 52 sessões. Datas que coincidem com feriados ou bloqueios são puladas e acrescentadas ao fim da série.

      Ao remarcar ou cancelar uma sessão, escolha Somente esta ou Esta e as seguintes. A série apenas reserva os horários; para cobrar tudo antecipadamente, venda um pacote no Financeiro.
    asked: ["Sou psicóloga e tenho um paciente fixo toda terça às 15h. Os lembretes funcionam bem, mas cansei de lançar o nome dele semana por semana. Tem jeito mais fácil?", "pct da fisio teve alta, da p tirar tds os horarios fixos dele q sobraram de uma vez?"]
  - markdown: |
      # Agenda no aplicativo
      No aplicativo para Android e iOS, toque em Agenda para consultar o dia, marcar, remarcar ou cancelar. Deslize um agendamento para a direita para registrar a chegada. O profissional recebe uma notificação quando a recepção registra a chegada, desde que Perfil > Notificações > Sala de espera esteja ativo.

      Sem internet, ficam disponíveis somente para leitura os agendamentos de hoje e de amanhã. A grade de horários e os feriados só podem ser alterados pelo computador.
    asked: ["Meu celular pode apitar quando o paciente chegar na clínica?", "Faço visita domiciliar na zona rural e lá não pega sinal. O prontuário eu preencho depois, mas consigo pelo menos ver no telefone quem é o próximo?"]
  - markdown: |
      # Por que aparece "Horário indisponível"?
      A mensagem surge quando a recepção tenta salvar uma consulta que conflita com outro registro.

      ## O que verificar
      - A duração do procedimento pode avançar sobre o almoço ou sobre um bloqueio.
      - A sala ou o equipamento pode estar reservado por outro profissional.
      - O profissional pode ter atendimento em outra unidade.
      - Uma reserva online aguardando pagamento pode estar segurando a vaga.

      ## Marcar mesmo assim
      Ative Encaixe para colocar dois pacientes no mesmo horário. O encaixe não ignora bloqueios nem reservas de sala.
    asked: ["as 14h ta VAZIO e nao deixa eu salvar a consulta que raiva", "Apareceu uma urgência e a doutora está lotada. Posso pôr duas pessoas às 10h?"]
  - markdown: |
      # Sincronização com calendários externos
      Não há sincronização em duas vias com Google Agenda, Outlook ou iCloud. Compromissos criados nesses serviços não bloqueiam horários no Clinavera. É possível apenas assinar um calendário de leitura, copiando o endereço em Perfil > Calendário. Ele é atualizado a cada 6 horas e mostra somente as iniciais dos pacientes.
    asked: ["Se eu anotar um compromisso pessoal no Google, a secretária vê que estou ocupado?", "no calendario do iphone so vem as letras do nome e demora p atualizar, é assim msm?"]
    values: [["De quanto em quanto tempo o calendário assinado no Outlook atualiza?", "a cada 6 horas"]]
  - markdown: |
      # O que é o agendamento online?
      É uma página da clínica em que o paciente escolhe profissional, procedimento e horário sem falar com a recepção. Ele não precisa instalar aplicativo nem criar senha: basta informar nome, CPF e o código recebido no celular.

      A página consulta a grade e os bloqueios em tempo real. Você pode definir regras de antecedência, exigir sinal, oferecer teleconsulta e permitir cancelamentos. As reservas entram na Agenda com um ícone de globo e recebem os mesmos lembretes das demais consultas.
    asked: ["Meus pacientes são idosos. Pra marcar sozinhos eles têm que baixar alguma coisa ou fazer login?", "q bolinha de mundo é essa do lado de umas consultas"]
  - markdown: |
      # Publicar a página de agendamento
      1. Abra Configurações > Agendamento online e escolha o endereço da página.
      2. Envie o logotipo e escreva a apresentação da clínica.
      3. Selecione os profissionais e procedimentos e clique em Publicar.

      ## Divulgação
      Em Compartilhar, copie o link para redes sociais, baixe o QR code ou obtenha o código de incorporação para seu site. Cada profissional também tem um link próprio. Se você alterar o endereço da página, os links e QR codes anteriores deixam de funcionar.
    asked: ["Quero botar na bio do insta um jeito do pessoal marcar comigo, onde pego?", "Estamos refazendo o site da clínica e o rapaz perguntou se dá pra colocar a marcação de consultas lá dentro. Hoje fazemos tudo pelo WhatsApp. O que eu mando pra ele?"]
  - markdown: |
      # Alterar as regras do agendamento online
      Em Configurações > Agendamento online > Regras, defina a antecedência mínima e até quando a agenda fica aberta. O padrão é aceitar reservas de 2 horas a 60 dias à frente.

      Ative Aprovação manual para que a recepção aceite cada solicitação. Também é possível restringir a página a pacientes já cadastrados, ocultar preços e limitar as vagas diárias de cada convênio. As regras valem apenas para novas reservas e não afetam consultas marcadas pela recepção.
    asked: ["povo marcando pelo site em cima da hora e eu nem vejo, tem como travar", "Dá pra secretária dar um ok antes de valer o horário que a pessoa pegou na internet?"]
  - markdown: |
      # Como exigir um sinal na reserva online?
      Com a conta Clinavera Pay aprovada, abra o procedimento e ative Cobrar na reserva. Escolha um valor fixo ou uma porcentagem do preço. O paciente paga por Pix ou cartão, e a vaga fica reservada por 20 minutos. Sem pagamento nesse prazo, ela volta a ser oferecida.

      O sinal é abatido do total no dia da consulta. Boleto não é aceito nessa etapa, e reservas por convênio não geram sinal. Aplicam-se as tarifas normais de recebimento.
    asked: ["Muita gente pega horário pelo link e não aparece, mesmo recebendo lembrete. Estou tendo prejuízo. Posso só garantir a vaga de quem pagar metade antes?", "O paciente consegue pagar a entrada no boleto quando marca pelo site?"]
    values: [["Por quanto tempo a vaga fica segura esperando o Pix do sinal?", "20 minutos"]]
  - markdown: |
      # Profissional ou horários não aparecem na página
      Se a recepção vê vagas, mas o paciente não, confira os itens abaixo.

      ## O profissional não aparece
      Ele precisa estar selecionado na página, ter o registro do conselho preenchido e oferecer ao menos um procedimento público.

      ## Não há horários
      Confirme que os turnos da grade estão marcados como Disponível online e que o procedimento cabe inteiro no intervalo livre. Verifique também a antecedência configurada e se a cota diária do convênio já foi atingida. Use Ver como paciente para conferir o resultado.
    asked: ["Aqui pra mim a quinta está toda livre, mas a paciente mandou print do link dizendo que não tem vaga nenhuma. Já olhei e não tem férias lançadas. O que houve?", "dr paulo sumiu do link de marcar, os outros tao la"]
  - markdown: |
      # O paciente pode cancelar ou remarcar sozinho?
      Sim, pelo botão Gerenciar consulta no comprovante da reserva, desde que a opção Autoatendimento esteja ativa. Por padrão, o botão funciona até 24 horas antes do atendimento; depois disso, a página exibe o telefone da clínica.

      Cada consulta pode ser remarcada pelo paciente duas vezes, sempre com o mesmo profissional. A recepção é avisada de cada mudança. Se houve sinal, ele acompanha a remarcação; em cancelamentos, a devolução depende de estorno feito pela clínica.
    asked: ["A pessoa consegue trocar o próprio horário sem ligar pra gente?", "paciente ja mudou o dia 2x pelo link e agr diz q n consegue mais"]
  - markdown: |
      # Como funcionam as mensagens aos pacientes?
      O Clinavera envia lembretes de consulta, pedidos de confirmação e campanhas por WhatsApp, SMS e e-mail. Você escolhe o momento do envio, edita os modelos e pode conectar o número da clínica. Alguns canais consomem créditos.

      ## Confirmações
      Quando o paciente toca em Confirmar, o status muda na Agenda. Se tocar em Não vou, a recepção recebe um alerta, mas o horário continua ocupado até alguém cancelá-lo. A falta de resposta nunca cancela a consulta. Todo envio fica registrado em Mensagens > Histórico.
    asked: ["Se a pessoa ignorar o zap de confirmação ela perde a vaga?", "ela clicou q nao vem e o nome continua na agenda pq"]
  - markdown: |
      # Ativar lembretes automáticos
      Abra Mensagens > Lembretes > Nova regra, escolha o canal e informe quanto tempo antes da consulta o aviso deve sair. É possível manter até três regras por profissional, por exemplo, uma na véspera e outra duas horas antes.

      Os envios acontecem entre 7h e 21h. Ative Antecipar fim de semana para que as consultas de segunda sejam lembradas na sexta. Marque SMS como alternativa para alcançar quem não usa WhatsApp. As regras também valem para consultas já marcadas.
    asked: ["Minha recepcionista gasta a tarde inteira ligando pros pacientes do dia seguinte. A agenda já está toda no sistema. Como faço pra ele avisar o pessoal sozinho?", "Dá pra avisar duas vezes, um dia antes e de novo no próprio dia?"]
  - markdown: |
      # Editar o texto dos lembretes
      Em Mensagens > Modelos, abra o lembrete e altere o texto. Use as variáveis {paciente}, {data}, {hora} e {endereco}. Para incluir instruções de preparo, crie um modelo e vincule-o ao procedimento correspondente.

      Alterações em modelos de WhatsApp passam por aprovação da Meta, que leva até 48 horas. Enquanto isso, a versão anterior continua sendo enviada. Modelos de SMS e e-mail mudam imediatamente. Textos promocionais em lembretes costumam ser reprovados.
    asked: ["Queria que o aviso de quem vai fazer ultrassom falasse pra vir em jejum", "mudei a msg hj cedo e continua indo a velha!!!"]
    values: [["Quanto demora a aprovação de um texto novo de WhatsApp?", "até 48 horas"]]
  - markdown: |
      # Posso usar o número de WhatsApp da clínica?
      Sim. Por padrão, os lembretes saem de um número compartilhado do Clinavera, que não encaminha respostas escritas. Para usar o seu, abra Mensagens > Canais > Conectar número e entre com a conta empresarial da Meta. Telefones fixos são aceitos e verificados por ligação.

      Depois da conexão, o paciente vê o nome e a foto da clínica, e os textos e áudios que ele enviar chegam em Mensagens > Conversas. Cada unidade pode conectar um número. O consumo de créditos não muda.
    asked: ["Os pacientes acham que é golpe porque a confirmação chega de um telefone desconhecido. Teve gente que nem abriu o link da teleconsulta por isso. Tem como sair com a nossa identificação?", "paciente falou q respondeu o lembrete c audio e n chegou nada aqui"]
  - markdown: |
      # Por que o lembrete não foi entregue?
      Abra Mensagens > Histórico e procure o paciente para ver o motivo.

      ## Motivos comuns
      - Número inválido: confira o DDD e o nono dígito.
      - Fora do prazo: a consulta foi criada depois do momento previsto para o envio.
      - Descadastrado: o paciente respondeu SAIR. Ele mesmo precisa enviar VOLTAR para receber novamente.
      - Sem saldo: os créditos da clínica acabaram.

      Depois de corrigir a causa, clique em Reenviar. Mensagens com falha não são repetidas automaticamente.
    asked: ["Todo mundo de amanhã recebeu o aviso, menos a dona Célia. Por quê?", "o cara digitou sair sem querer e agr n recebe mais nada da gente"]
  - markdown: |
      # Créditos de mensagens: preços e validade
      Cada profissional contratado dá direito a 200 créditos mensais, compartilhados pela clínica. A franquia não acumula de um mês para o outro.

      ## Consumo
      Um lembrete por WhatsApp ou SMS usa um crédito. Mensagens de campanha por WhatsApp usam três. E-mails são gratuitos, e envios com falha não são descontados.

      ## Recarga
      Em Mensagens > Saldo, compre 500 créditos por R$ 65,00 ou ative a recarga automática. Créditos comprados valem por 12 meses e só são usados depois da franquia.
    asked: ["Vocês cobram por cada zap que sai?", "Em janeiro fechamos pra reforma e quase não teve consulta nem lembrete. Achei que ia ter o dobro de envios em fevereiro. O que sobrou se perde?"]
    values: [["Quanto custa a recarga de 500 créditos?", "R$ 65,00"]]
  - markdown: |
      # Como enviar campanhas de retorno e aniversário?
      Em Mensagens > Campanhas, escolha o público por data da última consulta, procedimento, idade ou mês de nascimento. Escreva o texto e defina se o envio será único ou automático. Pacientes com consulta futura são excluídos das campanhas de retorno.

      Só recebem campanhas os pacientes com a opção Aceita comunicações marcada no cadastro. Essa autorização é independente dos lembretes de consulta. Antes do disparo, a tela mostra o total de destinatários e os créditos necessários.
    asked: ["Quero chamar de volta todo mundo que não pisa aqui há mais de seis meses", "da p mandar parabens automatico pros pcts?"]
  - markdown: |
      # Conheça o prontuário eletrônico
      O prontuário reúne anamneses, evoluções, exames anexados, receitas e atestados em uma linha do tempo. Abra-o pela Agenda, clicando em Iniciar atendimento, ou pelo aplicativo.

      ## Resumo clínico
      Alergias, doenças crônicas e medicamentos em uso registrados no Resumo ficam fixados em uma faixa no topo em todos os atendimentos.

      ## Recursos
      Você pode criar modelos, restringir registros sigilosos, acrescentar adendos e exportar o histórico. A busca da linha do tempo localiza palavras e códigos CID em todas as evoluções do paciente.
    asked: ["Onde anoto que a paciente não pode com dipirona pra ficar sempre à vista?", "Acompanho um senhor há seis anos e a ficha dele é enorme, cheia de exame e receita. Preciso achar em qual consulta escrevi sobre tontura. Tenho que abrir uma por uma?"]
  - markdown: |
      # Criar modelos de anamnese
      Em Configurações > Prontuário > Modelos, comece do zero ou copie um modelo da sua especialidade. Adicione campos de texto, múltipla escolha, escala ou cálculo, como IMC, e marque os obrigatórios.

      Ative Pré-consulta para que o paciente responda ao formulário por um link antes do atendimento. As respostas ficam pendentes até o profissional revisá-las. Alterações em um modelo valem apenas para os próximos atendimentos; registros anteriores mantêm as perguntas originais.
    asked: ["Sou nutri e as perguntas que vêm na ficha não me servem, posso montar as minhas?", "tem como o pct preencher o questionario de saude em casa antes d vir"]
  - markdown: |
      # Como corrigir uma evolução finalizada?
      O autor pode reabrir e editar uma evolução em até 24 horas após finalizá-la, desde que ela não tenha sido assinada digitalmente. Depois disso, use Adicionar adendo: o texto original permanece, acompanhado da correção, da data e do autor.

      Se o registro foi feito no paciente errado, escolha Invalidar e justifique. Ele aparecerá riscado e você poderá registrá-lo no prontuário certo. Evoluções finalizadas não podem ser apagadas, nem pelo administrador ou pelo suporte.
    asked: ["Atendi duas Marias seguidas e escrevi a consulta de uma na ficha da outra. Só percebi quando fui fazer a receita. E agora?", "esqueci d por a pressao no atendimento da semana passada e ta travado"]
    values: [["Qual o prazo pra reabrir uma evolução que eu já fechei?", "até 24 horas"]]
  - markdown: |
      # Anexos do prontuário: formatos e limites
      Na aba Arquivos, envie exames e documentos em PDF, JPG, PNG ou MP4. Cada arquivo pode ter até 50 MB. Arquivos ZIP e imagens DICOM não são aceitos; exporte as imagens em JPG ou anexe o laudo em PDF.

      A clínica dispõe de 20 GB por profissional, somados em um único espaço. Ao atingir o limite, novos envios são bloqueados, mas os arquivos existentes continuam acessíveis. Blocos adicionais de 50 GB podem ser contratados em Configurações > Armazenamento.
    asked: ["Consigo subir a tomografia do jeito que vem no CD?", "video da endoscopia n sobe diz q é mt grande"]
    values: [["Qual o tamanho máximo de um exame anexado?", "50 MB"]]
  - markdown: |
      # Prontuário no celular e no tablet
      No aplicativo, abra o paciente e toque em Prontuário para ler o histórico ou escrever uma evolução. O ícone de microfone converte seu ditado em texto.

      Use Câmera para fotografar lesões ou documentos. As imagens vão direto para o prontuário e não ficam na galeria do aparelho. Em Comparar, selecione duas fotos para vê-las lado a lado. É preciso estar conectado à internet, e os modelos de anamnese só podem ser criados no computador.
    asked: ["Trabalho com estética e tiro foto de antes e depois em toda sessão do pacote. Meu filho mexe no meu telefone. Se eu tirar pelo app, elas ficam no rolo da câmera?", "Posso falar em vez de digitar o atendimento no iPad?"]
  - markdown: |
      # O texto do atendimento sumiu. Como recuperar?
      Durante o atendimento, um rascunho é salvo a cada 15 segundos. Se a aba fechou ou houve queda de energia, abra Prontuário > Rascunhos com o mesmo usuário. Rascunhos não aparecem na linha do tempo até serem finalizados.

      Se a internet caiu, o texto fica guardado apenas no navegador. Volte ao mesmo computador e não limpe os dados de navegação. Se você editou em duas abas, abra Versões do rascunho para escolher qual manter.
    asked: ["ACABOU A LUZ e perdi tudo q tava escrevendo da paciente", "Digitei a consulta inteira ontem, fechei o notebook e hoje não tem nada no histórico dele"]
  - markdown: |
      # Quem pode ver minhas anotações clínicas?
      Por padrão, todos os profissionais de saúde da clínica podem ler as evoluções. Os perfis Recepção e Financeiro veem apenas dados cadastrais e agendamentos.

      Marque Sigiloso em uma evolução para limitar a leitura a você e aos colegas que indicar. Nem o administrador vê o conteúdo. Para aplicar a restrição a todos os novos registros, ative Perfil > Sigilo por padrão. Os demais profissionais continuam vendo a data do atendimento e as alergias do Resumo.
    asked: ["Sou psicóloga numa clínica com vários médicos e dividimos a agenda e os pacientes. Não quero que eles leiam o que escrevo das sessões. Isso é possível?", "a secretaria consegue ler oq eu escrevo na consulta?"]
  - markdown: |
      # Imprimir ou exportar o prontuário de um paciente
      No prontuário, clique em Mais > Exportar, escolha o período e marque se deseja incluir receitas e anexos. O PDF traz páginas numeradas e a identificação de cada autor. Registros sigilosos só entram quando a exportação é feita por quem tem acesso a eles.

      Informe o solicitante para gerar um termo de entrega. Essa função exporta um paciente por vez; para obter a base inteira da clínica, use a exportação de dados da conta.
    asked: ["Uma paciente vai mudar de estado e pediu cópia de tudo dela pra levar ao médico novo", "advogado pediu o historico completo d um pct, como tiro em pdf"]
  - markdown: |
      # Receitas e documentos digitais
      Durante o atendimento, clique em Prescrever para emitir receitas, pedidos de exame e atestados. Busque o medicamento, informe a posologia e assine com seu certificado, no computador ou no aplicativo. Você pode personalizar o layout e emitir receitas de controle especial.

      ## Entrega
      O paciente recebe um link por WhatsApp ou e-mail e o abre com os quatro primeiros dígitos do CPF. A farmácia confere a assinatura pelo QR code. Sem certificado, imprima o documento e assine à mão.

      ## Uso contínuo
      Clique em Repetir em uma receita anterior para emiti-la com a data de hoje.
    asked: ["Todo mês passo os mesmos cinco remédios pra mesma senhora, preciso digitar tudo de novo?", "mandei a receita no zap e ta pedindo senha p abrir, qual é"]
  - markdown: |
      # Como cadastrar meu certificado digital?
      Abra Perfil > Assinatura digital. O certificado precisa ser ICP-Brasil e estar no CPF do profissional; o e-CNPJ da clínica não assina documentos clínicos.

      ## Tipos aceitos
      - A1: envie o arquivo .pfx e informe a senha.
      - A3 em token ou cartão: instale o Assinador Clinavera no Windows ou macOS.
      - Em nuvem: escolha o provedor, como VIDaaS ou BirdID, e autorize a conexão.

      Ao renovar o certificado, remova o antigo e repita o cadastro. Documentos já assinados continuam válidos.
    asked: ["O contador fez um certificado da empresa pra gente emitir nota. Agora quero começar a mandar receita pelo celular do paciente. Serve esse mesmo?", "tenho o vidaas do crm, onde coloco"]
  - markdown: |
      # Posso personalizar o receituário?
      Em Configurações > Documentos > Layout, envie o logotipo e edite cabeçalho, rodapé, tamanho da fonte e formato do papel, A4 ou A5. Cada profissional pode ter um layout por unidade.

      Se você usa papel timbrado de gráfica, ative Ocultar cabeçalho na impressão e ajuste as margens em milímetros. O PDF enviado ao paciente mantém o cabeçalho. Nome, conselho e RQE vêm do perfil do profissional. As mudanças não alteram documentos já emitidos.
    asked: ["Já tenho bloco com a minha marca e o texto sai impresso em cima do desenho", "da p aumentar a letra da receita? os velhinho n enxerga"]
  - markdown: |
      # Como prescrever medicamentos de controle especial?
      Ao selecionar um antimicrobiano ou um medicamento das listas C1 e C5, o Clinavera aplica o formulário correspondente e o separa dos medicamentos comuns. Para controle especial, preencha o CPF e o endereço completo do paciente; sem esses dados, o botão Emitir fica desativado.

      O envio digital exige certificado ICP-Brasil. Na impressão, saem duas vias, uma para a farmácia e outra para o paciente. Medicamentos que exigem notificação de receita seguem outro procedimento.
    asked: ["Passei antibiótico e um xarope e saíram em folhas separadas, uma delas em dobro. Tá certo?", "sertralina n deixa emitir botao cinza, dipirona vai normal"]
  - markdown: |
      # Notificações de receita A e B não são emitidas
      O Clinavera não emite notificações de receita amarela (A) nem azul (B), usadas para medicamentos como metilfenidato e clonazepam. Continue usando o talonário autorizado pela vigilância sanitária. Para manter o histórico, registre o medicamento no prontuário com a opção Prescrito em talonário e anote o número da notificação.
    asked: ["tarja preta da p mandar digital?", "Sou psiquiatra e atendo muito por vídeo. Meu certificado já está funcionando pros antidepressivos. Consigo fazer a da Ritalina por aí também?"]
  - markdown: |
      # Erros ao assinar documentos
      Identifique a mensagem exibida ao clicar em Assinar.

      ## Dispositivo não encontrado
      Reconecte o token, confirme que o Assinador Clinavera está aberto e atualize o driver do fabricante.

      ## PIN bloqueado
      Use o PUK no programa da certificadora. Nosso suporte não tem acesso a essa senha.

      ## Farmácia não valida a assinatura
      Envie o link ou o PDF original. Fotos, capturas de tela e arquivos gerados com Imprimir como PDF perdem a assinatura. Confira também se o certificado estava válido na emissão.
    asked: ["paciente ta no balcao da drogaria e dizem q a receita n vale!! urgente", "Até ontem eu assinava normal, hoje espeto o pendrive do certificado e ele não reconhece"]
  - markdown: |
      # Como emitir atestados e declarações?
      No atendimento, escolha Prescrever > Atestado e informe os dias de afastamento. O CID só é incluído se você marcar Paciente autorizou. Apenas profissionais habilitados podem emitir atestados.

      A recepção pode emitir uma declaração de comparecimento pelo menu do agendamento, sem abrir o prontuário. Ela mostra os horários de chegada e saída e pode sair em nome do acompanhante. Para corrigir um documento, clique em Revogar e emita outro; o QR code anterior passa a indicar a revogação.
    asked: ["A mãe trouxe o filho na pediatra e precisa de um papel pro patrão dizendo que esteve aqui. A doutora já finalizou a ficha e foi embora. Eu da recepção posso fazer?", "Dei 3 dias de afastamento e eram 5, tem como arrumar?"]
  - markdown: |
      # Teleconsulta: visão geral
      A teleconsulta permite atender por vídeo com o prontuário aberto ao lado. Você agenda, envia o link, cobra antecipadamente e emite receitas no mesmo lugar, pelo computador ou celular. A chamada é criptografada e desconta minutos da franquia.

      ## Durante a chamada
      Use Compartilhar tela para mostrar exames e o chat para trocar arquivos. O paciente fica em uma sala de espera até você clicar em Admitir, por isso nunca entra no atendimento de outra pessoa. Antes de entrar, ele aceita o termo de consentimento, que fica salvo no prontuário.
    asked: ["Se eu atrasar, o próximo pode cair no meio da chamada do anterior?", "da p mostrar o raio x pro pct durante o video?"]
  - markdown: |
      # Como agendar uma teleconsulta e enviar o link?
      Ative o módulo em Configurações > Teleconsulta. Ao marcar a consulta, selecione a modalidade Vídeo. Para converter uma consulta presencial, edite o agendamento e troque a modalidade.

      O link é enviado ao paciente 30 minutos antes do horário. Para mandá-lo antes ou reenviá-lo, abra o agendamento e clique em Copiar link. Cada consulta tem um endereço próprio, mantido em caso de remarcação. Ative Exigir pagamento para liberar a entrada somente após a quitação.
    asked: ["A paciente estava marcada pra vir aqui amanhã, já confirmou e pagou. Agora gripou e quer fazer de casa. Preciso desmarcar e criar outra?", "cade o endereço da sala p eu passar pro paciente"]
    values: [["Com que antecedência o paciente recebe o link da chamada?", "30 minutos antes"]]
  - markdown: |
      # Teleconsulta pelo celular
      O paciente abre o link no Chrome para Android ou no Safari para iPhone, sem instalar nada. O profissional usa o aplicativo Clinavera e toca em Iniciar vídeo no agendamento.

      Toque no ícone de setas para alternar entre as câmeras frontal e traseira. Uma ligação telefônica recebida pausa o vídeo; ative Não perturbe antes de começar. No celular não há compartilhamento de tela. Em rede móvel, meia hora de chamada consome cerca de 350 MB.
    asked: ["Estou viajando sem notebook, consigo atender por vídeo só com o telefone?", "atender online no 4g gasta mt internet?"]
  - markdown: |
      # Por que a chamada está sem áudio ou vídeo?
      ## Permissões
      Clique no cadeado ao lado do endereço e permita câmera e microfone. Feche outros programas de reunião. Se o paciente abriu o link dentro de uma rede social, peça que o abra no navegador.

      ## Dispositivo errado
      Na engrenagem da sala, escolha o microfone e a saída de som. Fones conectados depois do início precisam ser selecionados manualmente.

      ## Travamentos e eco
      Desligue a VPN e use fones. Se a conexão continuar instável, ative Somente áudio. Recarregar a página não encerra a consulta.
    asked: ["eu vejo ela mas ela n me escuta", "Hoje tive três atendimentos à distância e em todos a imagem ficou congelando. A agenda e o prontuário abriam normalmente. O que posso fazer?"]
  - markdown: |
      # Limites e custos da teleconsulta
      O plano Clínica inclui 600 minutos mensais por profissional. Cada minuto excedente custa R$ 0,12 e é cobrado na fatura seguinte. A chamada não é interrompida quando a franquia acaba, e o tempo na sala de espera não conta.

      Uma sala comporta até quatro participantes, incluindo o profissional, em aparelhos diferentes. O consumo não aumenta com o número de pessoas. Cada chamada pode durar até três horas. Acompanhe o uso em Configurações > Teleconsulta > Consumo.
    asked: ["Faço terapia de casal e cada um está numa cidade. Dá pra entrarem os dois no vídeo comigo?", "se acabar meus minutos a ligaçao cai no meio?"]
    values: [["Quanto pago por minuto de vídeo além da franquia?", "R$ 0,12"]]
  - markdown: |
      # É possível gravar a teleconsulta?
      Não. O Clinavera não grava nem armazena o áudio ou o vídeo das chamadas, mesmo com autorização do paciente, e o suporte não consegue recuperá-los. Ficam registrados apenas os horários de entrada e saída, o consentimento e as mensagens do chat. Para comprovar o atendimento, baixe o Registro da chamada no agendamento.
    asked: ["Queria rever a sessão online de ontem pra levar à supervisão, onde fica o vídeo?", "Uma paciente pediu o dinheiro de volta dizendo que eu nunca apareci na chamada. Eu atendi e até fiz receita. Vocês têm a filmagem ou algo que prove?"]
  - markdown: |
      # Como funciona o faturamento de convênios?
      O faturamento segue o padrão TISS e tem cinco etapas: cadastrar a operadora e seus preços, preencher as guias, agrupá-las em lotes, enviar o XML e conciliar o pagamento, recorrendo das glosas quando necessário.

      ## Situação das guias
      Aberta é a guia ainda editável; Em lote, a que aguarda envio; Faturada, a entregue à operadora; Paga ou Glosada, a já conciliada. O painel Convênios soma os valores por situação e por operadora, mostrando quanto a clínica ainda tem a receber. Atendimentos particulares não passam por esse módulo.
    asked: ["Sempre fomos só particular e vamos começar a aceitar plano. Nunca mexi com isso. Qual é o caminho todo, do atendimento até o dinheiro entrar?", "qual a diferença de faturada p paga nas guias"]
  - markdown: |
      # Como cadastrar uma operadora?
      Em Convênios > Operadoras > Nova, informe o registro ANS, o código do prestador no contrato e a versão TISS exigida. Adicione os planos aceitos e marque os profissionais credenciados; os demais não poderão ser agendados por esse convênio.

      Defina também o prazo de pagamento e o período de retorno sem cobrança. Depois, vincule uma tabela de preços. Em caso de descredenciamento, use Inativar: a operadora sai das opções de agendamento, mas as guias pendentes continuam disponíveis.
    asked: ["Fechamos contrato com a Amil, como faço pra ela virar opção na hora de marcar?", "paramos d atender um plano, como tiro da lista sem perder oq falta receber"]
  - markdown: |
      # Atualizar a tabela de preços do convênio
      Abra a operadora, entre em Tabelas e clique em Nova vigência. Informe a data inicial e edite os valores por código TUSS, aplique um percentual geral ou importe uma planilha. Para contratos CBHPM, informe a edição, o valor da UCO e o deflator.

      O preço de cada guia depende da data do atendimento. Guias abertas podem ser atualizadas com Recalcular; guias já faturadas não mudam. A tabela particular é mantida separadamente no Financeiro.
    asked: ["A Unimed deu 6% de aumento a partir de março. Tenho que mudar exame por exame?", "plano reajustou e as guia continua saindo c valor velho"]
  - markdown: |
      # Como preencher guias de consulta e SP/SADT?
      No agendamento, clique em Gerar guia. Use a guia de consulta para consultas simples e a SP/SADT para exames, terapias e procedimentos. Carteirinha e dados do profissional são copiados dos cadastros.

      ## Autorização
      Digite a senha fornecida pela operadora, sua validade e a quantidade autorizada.

      ## Tratamentos em série
      Uma única SP/SADT pode reunir até dez sessões. Vincule cada agendamento à mesma guia para acompanhar o saldo. Clique em Imprimir para colher a assinatura do beneficiário.
    asked: ["O plano liberou oito sessões de fono pra um menino. Já deixei todas marcadas na agenda. Faço um formulário pra cada dia ou pode ir tudo num só?", "onde ponho a senha q o convenio passou"]
  - markdown: |
      # Gerar e enviar lotes TISS
      Em Convênios > Lotes > Novo, escolha a operadora, o período e o tipo de guia. Cada lote aceita até 100 guias do mesmo tipo. Clique em Fechar lote e em Baixar XML.

      Envie o arquivo pelo portal da operadora e registre o protocolo no Clinavera para marcar as guias como faturadas. Para incluir ou retirar uma guia antes do envio, clique em Reabrir e gere o XML novamente. A capa do lote pode ser impressa na mesma tela.
    asked: ["Fim do mês chegou, como junto todos os atendimentos do Bradesco num arquivo pra cobrar deles?", "fechei a remessa e ficou uma guia d fora, ainda n mandei, da p por?"]
    values: [["Quantas guias cabem em um lote?", "até 100"]]
  - markdown: |
      # Por que a operadora rejeitou meu XML?
      A rejeição acontece no envio, antes da análise das guias, e é diferente de uma glosa.

      ## Erros frequentes
      - Hash inválido: o arquivo foi alterado depois de gerado. Baixe-o novamente e não o edite.
      - Versão não suportada: ajuste a versão TISS no cadastro da operadora.
      - CBO ou CNES ausente: complete o cadastro do profissional ou da unidade.
      - Lote duplicado: gere uma nova numeração.

      Após a correção, reabra o lote, clique em Validar e envie o novo arquivo.
    asked: ["site do plano n aceita o arquivo de jeito nenhum, fala de hash", "Vi uma carteirinha errada e arrumei direto no bloco de notas pra ganhar tempo. Agora o portal da SulAmérica dá erro quando subo o faturamento. O prazo é hoje."]
  - markdown: |
      # Conciliação e recurso de glosas
      Quando a operadora pagar, importe o demonstrativo em Convênios > Retornos ou informe manualmente o valor recebido por guia. As diferenças aparecem como glosas, com o código e o motivo.

      Para contestar, selecione os itens, clique em Criar recurso, escreva a justificativa e anexe os comprovantes. Envie o recurso pelo portal da operadora, dentro do prazo do seu contrato. Se concordar com o desconto, escolha Acatar para encerrar o saldo e registrar a perda no Financeiro.
    asked: ["Cobramos 12 mil do plano e depositaram 9. Como descubro o que cortaram e brigo por isso?", "convenio n pagou 2 consultas e n vou recorrer, como tiro da pendencia"]
  - markdown: |
      # O sistema consulta elegibilidade ou pede autorização?
      Não. O Clinavera não se conecta às operadoras para verificar se o beneficiário está ativo, consultar carências ou solicitar autorização prévia. Faça essas operações no portal ou na central da operadora. O aviso de carteirinha vencida considera apenas a data digitada no cadastro do paciente e não garante cobertura.
    asked: ["Dá pra saber por aí se o plano da pessoa está em dia antes de atender?", "vcs pedem a liberaçao do exame direto no convenio ou tenho q entrar no site deles"]
  - markdown: |
      # Financeiro e Clinavera Pay
      O Financeiro registra receitas de consultas, despesas, pacotes e repasses. Com o Clinavera Pay, você também cobra por Pix, boleto e cartão, acompanha tarifas, faz estornos e dispara notas fiscais.

      ## Recebimentos externos
      O Pay é opcional. Para valores recebidos em dinheiro ou na sua própria maquininha, clique em Receber no agendamento. É possível dividir o total entre várias formas de pagamento, sem tarifa.

      ## Fechamento do dia
      Em Financeiro > Caixa, confira os totais por forma de pagamento e por atendente e clique em Fechar caixa.
    asked: ["pagou metade em dinheiro metade no debito aqui no balcao como lanço", "Já tenho maquininha com taxa boa. Sou obrigada a usar a cobrança de vocês?"]
  - markdown: |
      # Como ativar o Clinavera Pay?
      O administrador deve abrir Financeiro > Pay > Ativar e enviar documento com foto, selfie e, para empresas, contrato social. Aceitamos pessoas físicas e jurídicas. A conta bancária precisa ter o mesmo CPF ou CNPJ do cadastro; contas de sócios ou parentes são recusadas.

      A análise leva até 3 dias úteis. Após a aprovação, o botão Enviar cobrança aparece nos agendamentos e gera um link de pagamento por Pix, boleto ou cartão.
    asked: ["Acabei de me formar e ainda não abri empresa. Por enquanto uso só a agenda e o prontuário. Posso mandar link de cartão pros pacientes só com CPF?", "Posso cadastrar a conta do meu marido pra cair o dinheiro das consultas?"]
    values: [["Quanto tempo leva a análise do cadastro no Pay?", "até 3 dias úteis"]]
  - markdown: |
      # Tarifas e prazos de recebimento
      O Clinavera Pay não tem mensalidade. A tarifa é descontada de cada cobrança paga.

      ## Por forma de pagamento
      - Pix: R$ 0,99, disponível no mesmo dia.
      - Boleto: R$ 2,49, disponível em dois dias úteis. Boletos não pagos não têm custo.
      - Crédito à vista: 2,89%, disponível em 30 dias.
      - Crédito em até 12 parcelas: 3,49%, com uma parcela liberada por mês.

      ## Antecipação
      É possível antecipar vendas no cartão por 1,7% ao mês. A transferência para a conta bancária é gratuita.
    asked: ["Se o paciente dividir em 6x eu recebo tudo junto ou pingado?", "cobrei 300 e veio 291 e pouco, q desconto é esse"]
    values: [["Qual a tarifa de um boleto pago?", "R$ 2,49"]]
  - markdown: |
      # Como devolver um pagamento ao paciente?
      Abra o recebimento e clique em Estornar. Informe o valor total ou parcial. Pagamentos por Pix e cartão feitos pelo Pay podem ser estornados em até 90 dias, desde que haja saldo. O Pix volta à conta de origem; no cartão, o crédito pode levar duas faturas.

      Boletos e pagamentos externos devem ser devolvidos por fora e registrados como Devolução manual. Se o paciente preferir, escolha Manter como crédito para usar em outra consulta. O estorno não cancela a nota fiscal.
    asked: ["O médico passou mal e desmarcamos a tarde toda. Uma moça tinha pago o sinal pelo site e não quer outra data. Como mando o dinheiro de volta?", "cobrei 50 a mais no cartao da p voltar so a diferença?"]
  - markdown: |
      # Pagamento feito, mas cobrança em aberto
      Boletos levam até dois dias úteis para compensar. No Pix, confira se o comprovante é de uma transferência concluída, e não agendada.

      Se o paciente pagou diretamente na chave Pix da clínica, sem usar o QR code da cobrança, não há baixa automática. Abra a cobrança e escolha Baixa manual para encerrar os avisos de atraso. Se ele usou o link correto, clique em Atualizar status. Persistindo a pendência, envie o comprovante com o identificador da transação ao suporte.
    asked: ["mulher ja pagou mandou comprovante e o sistema segue cobrando ela q vergonha", "O Pix está no extrato do meu banco, mas o paciente aparece como devedor"]
  - markdown: |
      # Como calcular o repasse dos profissionais?
      Em Financeiro > Repasses > Regras, defina um percentual ou valor fixo por profissional, procedimento e convênio. Escolha se o cálculo usa o valor bruto ou desconta tarifas e materiais, e se o repasse é devido no atendimento ou somente após o recebimento.

      No fim do período, clique em Apurar para gerar o demonstrativo de cada profissional e a conta a pagar. Estornos e glosas são abatidos na apuração seguinte. A transferência ao profissional é feita pela clínica, em seu próprio banco.
    asked: ["Aqui os médicos ficam com 70% e a casa com 30%. Hoje eu tiro o relatório da agenda e faço na planilha. O sistema faz essa conta?", "Dá pra só pagar a comissão da fisio depois que o plano pagar a gente?"]
  - markdown: |
      # Como vender pacotes de sessões?
      Crie o pacote em Financeiro > Pacotes, com procedimento, quantidade, preço e validade. Para vendê-lo, abra o paciente e clique em Vender pacote. Cada atendimento finalizado desconta uma sessão, e o saldo aparece no agendamento.

      Faltas só consomem sessões se a opção Descontar faltas estiver ativa. O administrador pode prorrogar a validade ou transferir o saldo a outro paciente. A venda não reserva horários: use a repetição de agendamentos para marcar as datas.
    asked: ["A cliente pagou 10 drenagens adiantado, onde vejo quantas ainda tem?", "comprou 8 usou 3 e quer passar o resto p irma, pode?"]
  - markdown: |
      # Notas fiscais e recibos
      O Clinavera emite NFS-e para clínicas com CNPJ e recibos simples para qualquer conta. Após configurar os dados fiscais, você pode emitir notas, cancelá-las, substituí-las e acompanhar rejeições em Financeiro > Documentos fiscais.

      ## Para a contabilidade
      Selecione o mês e clique em Baixar tudo para obter os XMLs e PDFs em um ZIP. Informe o e-mail do contador para enviá-los mensalmente.

      ## Para o paciente
      O Extrato anual, na aba Financeiro do paciente, reúne os pagamentos do ano e os números das notas, para a declaração de imposto de renda.
    asked: ["contador quer tds as notas d setembro, tenho q baixar 1 por 1??", "Paciente pediu um resumo de tudo que gastou aqui no ano passado pro IR"]
  - markdown: |
      # Configurar a emissão de NFS-e
      Antes da primeira nota, solicite à prefeitura a liberação da emissão por sistema externo.

      ## Dados necessários
      Em Configurações > Fiscal, informe CNPJ, inscrição municipal, regime tributário, código de serviço e alíquota de ISS. Envie o certificado e-CNPJ A1; tokens A3 não são aceitos para notas. Se você usava outro emissor, informe o último número de RPS.

      ## Emissão automática
      Escolha se a nota deve ser gerada ao receber o pagamento, ao finalizar o atendimento ou apenas manualmente.
    asked: ["Hoje eu dou baixa no pagamento aí e depois entro no site da prefeitura pra digitar tudo de novo. São umas vinte por dia. O que preciso pra nota sair sozinha?", "O token que uso pra assinar receita serve pra tirar nota?"]
  - markdown: |
      # Posso emitir a nota em nome de outra pessoa?
      Sim. No recebimento, clique em Emitir nota e altere o campo Tomador para o CPF ou CNPJ de quem pagou. O nome e o CPF do paciente entram na descrição do serviço, o que permite usá-la em pedidos de reembolso.

      Para repetir a escolha nas próximas notas, preencha Responsável financeiro no cadastro do paciente. Cada nota tem um único tomador; se duas pessoas dividem a despesa, registre dois recebimentos e emita uma nota para cada.
    asked: ["Atendo uma criança de pais separados e cada um paga metade. Os dois querem o documento fiscal no próprio CPF. Como faço?", "nf pode sair no cnpj da firma do paciente?"]
  - markdown: |
      # Cancelar ou substituir uma nota emitida
      Uma nota autorizada não pode ser editada. Para corrigir valor, tomador ou descrição, abra-a em Documentos fiscais e clique em Substituir. A original é cancelada e a nova recebe outro número. Se o serviço não aconteceu ou houve duplicidade, escolha Cancelar.

      O prazo depende do município. Depois dele, é necessário abrir um processo na prefeitura e marcar a nota como Cancelada externamente. Cancelar a nota não devolve o pagamento nem desmarca a consulta.
    asked: ["saiu nf de 2500 era 250 e agora", "Eu e a outra recepcionista tiramos nota da mesma consulta sem perceber, dá pra anular uma?"]
  - markdown: |
      # Por que minha nota foi rejeitada ou está processando?
      ## Processando
      O serviço da prefeitura pode estar indisponível. Repetimos o envio automaticamente por 36 horas. Não emita a mesma nota no portal municipal nesse período, para evitar duplicidade.

      ## Rejeitada
      Abra a nota e leia o retorno. Em RPS já utilizado, avance a numeração nas configurações fiscais. Em Endereço do tomador inválido, corrija o CEP. Em Falha de autenticação, confira a validade do e-CNPJ. Depois, clique em Reenviar. Uma nota rejeitada não tem valor fiscal e não precisa ser cancelada.
    asked: ["nota rodando desde cedo e nada, faço direto na prefeitura?", "Semana passada tirei algumas notas por fora porque estava sem acesso. Voltei a usar o sistema, os pagamentos entram normal, mas toda nota volta em vermelho falando de RPS."]
    values: [["Por quanto tempo vocês tentam reenviar a nota se a prefeitura estiver fora do ar?", "36 horas"]]
  - markdown: |
      # Receita Saúde e Carnê-Leão
      O Clinavera não transmite recibos ao Receita Saúde nem calcula o Carnê-Leão. O recibo simples do sistema não substitui o documento exigido de profissionais que atendem como pessoa física. Emita-o no aplicativo da Receita Federal. Para facilitar o preenchimento, exporte o relatório Recebimentos por CPF, com pagador, beneficiário, data e valor.
    asked: ["Sou autônoma, sem CNPJ. O recibo que faço aí já vai pro governo ou tenho que lançar de novo?", "vcs calculam o imposto mensal d quem atende no cpf?"]
  - markdown: |
      # Quais são os perfis de acesso da equipe?
      A conta tem quatro perfis. Administrador gerencia usuários, assinatura e exportações. Profissional usa agenda, prontuário, receitas e teleconsulta. Recepção cuida de cadastros, agendamentos e recebimentos do dia. Financeiro acessa convênios, notas, repasses e relatórios de faturamento.

      Em Configurações > Equipe > Permissões, ajuste cada item por pessoa, como ver totais financeiros, conceder descontos ou acessar a agenda de colegas. Um usuário pode acumular perfis. As mudanças valem no próximo login e não liberam registros clínicos sigilosos.
    asked: ["Não quero que a secretária saiba quanto a clínica ganha por mês, tem como esconder?", "recepçao ta dando desconto sem eu deixar, como trava isso"]
  - markdown: |
      # Adicionar e desativar usuários
      Em Configurações > Equipe > Convidar, informe o e-mail e o perfil. O convite vale por 7 dias e pode ser reenviado. Cada pessoa deve ter seu próprio acesso.

      ## Desligamento
      Clique em Desativar para encerrar imediatamente as sessões no computador e no aplicativo. Os prontuários e lançamentos feitos pela pessoa permanecem na clínica, com a autoria preservada. Se houver consultas futuras, o sistema pede que você escolha outro profissional para assumi-las. Um usuário desativado pode ser reativado depois.
    asked: ["Um dos ortopedistas saiu da sociedade e ainda entra pelo celular. Ele tem centenas de fichas e gente marcada até dezembro. Se eu tirar ele, perco isso?", "entrou menina nova na recepçao como crio o login dela"]
    values: [["Por quantos dias vale o convite de um novo usuário?", "7 dias"]]
  - markdown: |
      # Não consigo entrar. O que fazer?
      Clique em Esqueci minha senha e procure o e-mail de redefinição, inclusive no spam. Após cinco tentativas incorretas, o acesso fica bloqueado por 15 minutos.

      ## Verificação em duas etapas
      Se perdeu o aparelho autenticador, use um código de recuperação ou peça ao administrador que redefina a verificação em Equipe. Se você é o único administrador, envie um documento com foto ao suporte.

      ## Sessão encerrada
      Cada usuário pode ficar conectado em um computador e um celular. Entrar em um segundo computador desconecta o primeiro.
    asked: ["roubaram meu cel e o sistema pede o codigo de 6 numeros", "Toda vez que minha colega abre o sistema na outra sala, o meu cai"]
  - markdown: |
      # Planos e cobrança da assinatura
      O plano Consultório custa R$ 109 por profissional de saúde ao mês e inclui agenda, lembretes, prontuário e receitas. O plano Clínica custa R$ 179 e acrescenta teleconsulta, convênios, repasses e notas fiscais. Usuários de recepção e financeiro são gratuitos e ilimitados.

      ## Mudanças
      Troque de plano em Configurações > Assinatura. Upgrades e novos profissionais são cobrados proporcionalmente aos dias restantes; reduções valem no próximo ciclo. No pagamento anual, há 15% de desconto. Créditos de mensagens e minutos excedentes são cobrados à parte.
    asked: ["Se eu colocar mais uma secretária a mensalidade sobe?", "Estou no mais barato e só uso agenda e ficha. Mês que vem começo a atender plano de saúde e por vídeo. Quanto vou passar a pagar?"]
  - markdown: |
      # Como trazer dados de outro sistema?
      Para importar cadastros de pacientes, baixe a planilha modelo em Configurações > Importar, preencha-a e envie o arquivo. Linhas com CPF já cadastrado atualizam o paciente existente.

      Prontuários, anexos e agendamentos são migrados pela nossa equipe, sem custo, a partir do backup do fornecedor anterior. O trabalho leva até 10 dias úteis, e você pode usar o Clinavera nesse período. Históricos financeiros e guias de convênio não são migrados. Fichas em papel devem ser digitalizadas e anexadas pela clínica.
    asked: ["Tenho oito anos de histórico no programa antigo e medo de perder na troca. Vocês puxam tudo?", "tenho 900 pcts no excel vou ter q digitar um por um?"]
  - markdown: |
      # Encerrar a conta e exportar os dados
      O administrador cancela em Configurações > Assinatura > Encerrar. O plano mensal não tem multa e funciona até o fim do período pago. No anual, devolvemos os meses restantes, descontando o benefício já concedido.

      ## Exportação completa
      Em Configurações > Exportar dados, solicite um arquivo com cadastros, agenda e financeiro em CSV, além de prontuários em PDF e anexos. A exportação é gratuita e também está disponível para contas ativas. Após o encerramento, o acesso de leitura permanece por 180 dias; depois, os dados são eliminados.
    asked: ["Vou me aposentar e fechar o consultório. Já avisei os pacientes e bloqueei a agenda. Se eu parar de pagar, como fico com as fichas de todo mundo?", "quero sair dessa porcaria, tem fidelidade?"]
  - markdown: |
      # Como saber quem acessou ou alterou um registro?
      O administrador encontra o histórico em Configurações > Auditoria. Filtre por usuário, paciente ou período para ver logins, aberturas de prontuário, exportações, cancelamentos de consultas e alterações em recebimentos.

      Cada evento mostra data, hora, endereço IP e, nas alterações administrativas, os valores anterior e novo. O conteúdo de evoluções sigilosas não é exibido. Os eventos não podem ser editados nem apagados e podem ser baixados em CSV para uma apuração interna.
    asked: ["alguem mexeu no valor d um pagamento e ninguem assume, da p descobrir?", "Atendemos uma pessoa conhecida na cidade e a história vazou. Consigo ver quais funcionários abriram a ficha dela?"]
unanswerable:
  - "Tem fila de espera que chama o próximo sozinha quando alguém desmarca?"
  - "da p chamar o paciente pelo nome numa tv na recepçao?"
  - "Dou aula de pilates pra turmas de seis e já vendo os pacotes por aí. Como crio uma turma com lista de presença?"
  - "Temos uma unidade em Manaus e outra em São Paulo. Como configuro um fuso diferente pra cada agenda?"
  - "Como coloco o pixel do Facebook na página de marcação?"
  - "link de agendar tem em ingles? atendo mt gringo"
  - "Os horários livres podem aparecer também no meu perfil da Doctoralia?"
  - "Lancei uma promoção no Instagram e o link de marcar já está na bio. Onde crio um cupom pra pessoa digitar na reserva?"
  - "lembrete vai por telegram tb?"
  - "Quanto custa mandar SMS pra paciente com número de Portugal?"
  - "Os avisos de véspera estão chegando certinho. Agora queria pedir uma nota de 0 a 10 depois da consulta e ver a média de cada médico. Onde fica isso?"
  - "tem odontograma?"
  - "Sou pediatra e anoto peso e altura em toda consulta. Os pais sempre pedem o gráfico. Como gero a curva de crescimento da OMS?"
  - "a msm paciente ta com 2 fichas como junta"
  - "O prontuário de vocês tem certificação SBIS?"
  - "O resultado do laboratório pode cair direto na ficha, sem eu anexar?"
  - "Ele me avisa se eu passar dois remédios que interagem entre si?"
  - "consigo ver se o pct ja comprou o remedio da receita?"
  - "Já assino tudo com certificado em nuvem. Uma paciente precisa pegar medicação de alto custo no SUS. Onde preencho a LME?"
  - "como borra o fundo na chamada"
  - "Tenho um paciente surdo marcado por vídeo na quinta, ele já recebeu o link. Dá pra ligar legenda automática?"
  - "Como gero o BPA dos atendimentos do SUS?"
  - "O plano cobra coparticipação e o paciente paga essa parte no balcão. Como separo isso na guia?"
  - "paciente contestou a compra no banco, qual a taxa d chargeback"
  - "Como coloco juros e multa no boleto atrasado?"
  - "Fecho o caixa todo dia e confiro com o banco na mão. Demora demais. Consigo importar o extrato OFX do Itaú?"
  - "vcs geram o arquivo da dmed?"
  - "Vendemos dermocosméticos na recepção além das consultas. A nota de serviço já sai normal. Como emito a de produto?"
  - "Dá pra deixar os funcionários entrarem só pelo wi-fi da clínica e em horário comercial?"
  - "como mudo o dia d vencimento da mensalidade d vcs"
