# Development set: fictional organisation, model-written and model-labelled.
# Luzerna, an electricity and gas utility (Brazilian Portuguese).
entries:
  - question: "Como emitir a segunda via da fatura de energia elétrica?"
    domain: faturas
    answer: "Acesse Faturas > Energia no aplicativo e escolha o mês. A emissão é gratuita."
    asked: ["Como faço para tirar a segunda via da fatura de energia?", "2 via conta de luz"]
  - question: "Como emitir a segunda via da fatura de gás canalizado?"
    domain: faturas
    answer: "Acesse Faturas > Gás no aplicativo e informe o código do imóvel. Se a medição for coletiva, peça o documento ao síndico."
    asked: ["Preciso da segunda via da fatura de gás", "Bom dia, perdi o boleto do gás deste mês, podem mandar outro?"]
  - question: "Como obter cópia de faturas emitidas antes de janeiro de 2022?"
    domain: faturas
    answer: "Essas faturas ficam no arquivo do sistema anterior. Peça em Faturas > Arquivo e enviaremos por e-mail em 10 dias úteis."
    asked: ["Como consigo cópia das faturas de antes de 2022?", "Meu advogado pediu as contas de 2020 e 2021 e elas não aparecem no app"]
  - question: "Quais são as formas de pagamento aceitas para faturas residenciais?"
    domain: faturas
    answer: "Pix, boleto, débito automático e cartão de crédito. O boleto também pode ser pago em lotéricas."
    asked: ["Quais formas de pagamento vocês aceitam para a conta residencial?", "posso pagar a conta de casa com pix?"]
  - question: "Quais são as formas de pagamento aceitas para faturas empresariais?"
    domain: faturas
    answer: "Boleto registrado, DDA, Pix e transferência identificada. Não aceitamos cartão em contratos de pessoa jurídica."
    asked: []
  - question: "Como cadastrar a fatura em débito automático?"
    domain: faturas
    answer: "Informe ao seu banco o código de débito impresso no rodapé. Continue pagando normalmente até a fatura trazer o aviso de débito programado."
    asked: ["Quero colocar minha fatura em débito automático", "Vivo esquecendo de pagar, tem como descontar direto do banco todo mês?"]
  - question: "Como cancelar o débito automático da fatura?"
    domain: faturas
    answer: "Cancele no seu banco ou em Pagamentos > Débito automático até 5 dias úteis antes do vencimento."
    asked: ["Como faço pra cancelar o débito automático?", "tirar debito automatico"]
  - question: "O que fazer quando o débito automático não é efetuado na data de vencimento?"
    domain: faturas
    answer: "Confira o saldo e a autorização no banco e pague a fatura por Pix ou boleto. Não fazemos segunda tentativa de débito."
    asked: ["O débito automático não foi feito no vencimento, o que eu faço?", "minha conta venceu ontem e o banco não debitou"]
  - question: "É possível alterar a data de vencimento da fatura residencial?"
    domain: faturas
    answer: "Sim, para os dias 1, 6, 11, 16, 21 ou 26, em Faturas > Vencimento. É permitida uma alteração a cada 12 meses."
    asked: ["Posso mudar a data de vencimento da conta da minha residência?", "Recebo a aposentadoria dia 10 e a conta de casa vence dia 6, queria passar pra depois"]
  - question: "É possível unificar a data de vencimento das faturas de várias unidades de uma mesma empresa?"
    domain: faturas
    answer: "Sim. Empresas com três ou mais unidades na mesma raiz de CNPJ podem pedir o vencimento único no Portal Empresas."
    asked: ["Dá para unificar o vencimento das faturas de todas as unidades da empresa?", "vencimento único para filiais"]
  - question: "Qual é o prazo para a compensação do pagamento de uma fatura?"
    domain: faturas
    answer: "O Pix é reconhecido em até uma hora. Boleto e cartão levam até 3 dias úteis."
    asked: ["Quanto tempo demora para compensar o pagamento da fatura?", "Paguei ontem na lotérica e ainda aparece em aberto"]
  - question: "Como proceder em caso de pagamento da mesma fatura em duplicidade?"
    domain: faturas
    answer: "O valor vira crédito na fatura seguinte. Se preferir depósito, peça em Pagamentos > Restituição."
    asked: ["Paguei a mesma fatura duas vezes, como proceder?", "pagamento em duplicidade"]
  - question: "Como proceder quando o pagamento foi realizado, por engano, na fatura de outro cliente?"
    domain: faturas
    answer: "Envie o comprovante e as duas faturas em Pagamentos > Correção. Transferimos o valor em até 10 dias úteis."
    asked: ["Paguei por engano a fatura de outro cliente, e agora?", "A conta do vizinho veio na minha caixinha e eu paguei sem olhar o nome"]
  - question: "Quais encargos incidem sobre a fatura de energia elétrica paga após o vencimento?"
    domain: faturas
    answer: "Multa de 2%, juros de 1% ao mês e correção pelo IPCA, cobrados na fatura seguinte."
    asked: ["Quais os encargos se eu pagar a fatura de energia depois do vencimento?", "multa e juros conta de luz atrasada"]
  - question: "Quais encargos incidem sobre a fatura de gás paga após o vencimento?"
    domain: faturas
    answer: "Multa de 2% e juros de 0,033% ao dia. A correção monetária só incide após 30 dias."
    asked: []
  - question: "Como parcelar débitos vencidos de uma unidade residencial?"
    domain: faturas
    answer: "Em Pagamentos > Negociar, dê 10% de entrada e divida o restante em até 24 vezes."
    asked: ["Quero parcelar os débitos vencidos da minha residência", "Fiquei desempregado e tô com 3 contas de casa atrasadas, dá pra dividir?"]
  - question: "Como parcelar débitos vencidos de uma unidade comercial ou industrial?"
    domain: faturas
    answer: "O representante legal faz o pedido no Portal Empresas. A entrada é de 30% e o saldo pode ser dividido em até 12 vezes."
    asked: ["Como parcelo os débitos do meu ponto comercial?", "parcelamento divida empresa"]
  - question: "O que acontece se uma parcela do acordo de negociação não for paga?"
    domain: faturas
    answer: "Após 30 dias de atraso, o acordo é desfeito e o saldo vence integralmente. Uma nova negociação exige entrada de 40%."
    asked: ["O que acontece se eu não pagar uma parcela do acordo?", "atrasei a parcela da negociação, perco o acordo?"]
  - question: "É possível antecipar as parcelas de um acordo com redução dos juros?"
    domain: faturas
    answer: "Sim. Gere o boleto em Pagamentos > Meus acordos; os juros futuros são descontados."
    asked: []
  - question: "Em quanto tempo o nome do titular é retirado dos órgãos de proteção ao crédito após a quitação?"
    domain: faturas
    answer: "Em até 5 dias úteis após a compensação da dívida ou da entrada do acordo."
    asked: ["Depois de quitar, em quanto tempo meu nome sai da proteção ao crédito?", "ja paguei tudo e continuo no serasa"]
  - question: "Como regularizar uma fatura encaminhada para protesto em cartório?"
    domain: faturas
    answer: "Pague a fatura e aguarde a carta de anuência, emitida em 3 dias úteis. As custas de cancelamento são pagas diretamente ao cartório."
    asked: ["Minha fatura foi para protesto no cartório, como regularizo?", "conta protestada"]
  - question: "Como obter a declaração anual de quitação de débitos?"
    domain: faturas
    answer: "Ela fica disponível a partir de maio em Documentos > Quitação, desde que as faturas do ano anterior estejam pagas."
    asked: ["Onde pego a declaração anual de quitação?", "Olá, preciso de um comprovante de que paguei todas as contas do ano passado"]
  - question: "Como contestar o valor de uma fatura de energia elétrica acima do consumo habitual?"
    domain: faturas
    answer: "Envie uma foto do medidor em Faturas > Contestar energia. A cobrança fica suspensa durante a análise, de até 5 dias úteis."
    asked: ["Quero contestar o valor da fatura de energia, veio muito acima do normal", "Sempre pago uns 150 de luz e esse mês veio 620, não pode estar certo"]
  - question: "Como contestar o valor de uma fatura de gás acima do consumo habitual?"
    domain: faturas
    answer: "Envie uma foto do medidor em Faturas > Contestar gás. Se o consumo tiver dobrado, faremos um teste de vazamento gratuito."
    asked: ["Como contesto uma fatura de gás acima do meu consumo habitual?", "conta de gas muito alta"]
  - question: "Como aderir ao recebimento da fatura por e-mail?"
    domain: faturas
    answer: "Ative a opção em Faturas > Fatura digital e confirme o link enviado. Vale a partir do mês seguinte."
    asked: ["Quero receber a fatura por e-mail", "como cadastro a fatura por emial"]
  - question: "Como voltar a receber a fatura impressa?"
    domain: faturas
    answer: "Desative a opção Fatura digital no aplicativo. A entrega no imóvel é gratuita."
    asked: ["Como volto a receber a fatura impressa?", "Minha mãe não mexe em celular e quer a conta em papel de novo"]
  - question: "É possível receber a fatura em endereço diferente do da unidade consumidora?"
    domain: faturas
    answer: "Sim, por R$ 3,80 ao mês. Informe o destino em Cadastro > Correspondência."
    asked: []
  - question: "Como solicitar a fatura em braile ou com letras ampliadas?"
    domain: faturas
    answer: "Peça pelo 0800 000 4100 ou em uma agência. O serviço é gratuito e dispensa laudo."
    asked: []
  - question: "É possível reunir as cobranças de energia elétrica e de gás em uma única fatura?"
    domain: faturas
    answer: "Sim, se o titular e o endereço forem os mesmos. Ative em Faturas > Conta única."
    asked: ["Posso juntar energia e gás em uma única fatura?", "luz e gás no mesmo boleto"]
  - question: "Como verificar se um boleto recebido em nome da Luzerna é autêntico?"
    domain: faturas
    answer: "Confira se o beneficiário é Luzerna Energia e Gás S.A. Você também pode colar o código em Pagamentos > Validar boleto."
    asked: ["Como sei se o boleto que recebi é autêntico?", "Chegou uma cobrança de vocês no zap com 50% de desconto, é golpe?"]
  - question: "O que é a contribuição de iluminação pública cobrada na fatura de energia?"
    domain: faturas
    answer: "É um tributo municipal que custeia a iluminação das ruas. A prefeitura define o valor e as isenções."
    asked: ["O que é essa contribuição de iluminação pública na minha fatura?", "cosip o que é"]
  - question: "Quais tributos incidem sobre a fatura de gás canalizado?"
    domain: faturas
    answer: "ICMS, PIS e Cofins, discriminados no quadro Tributos."
    asked: []
  - question: "Como a empresa pode obter o arquivo XML da nota fiscal de fornecimento?"
    domain: faturas
    answer: "Baixe em Portal Empresas > Notas fiscais, individualmente ou em lote."
    asked: ["Onde baixo o XML da nota fiscal da empresa?", "xml nota fiscal"]
  - question: "Como cancelar doações ou serviços de terceiros cobrados na fatura?"
    domain: faturas
    answer: "Remova o item em Faturas > Outras cobranças. Reemitimos a fatura em aberto sem esse valor."
    asked: ["Quero cancelar uma doação cobrada na fatura", "Tem um plano odontológico na minha conta que eu nunca pedi, quero tirar"]
  - question: "Como órgãos públicos devem informar a retenção de tributos na fonte sobre as faturas?"
    domain: faturas
    answer: "Envie o enquadramento legal pelo Portal Empresas. As faturas seguintes trarão o valor líquido."
    asked: []
  - question: "Por que foram emitidas duas faturas com vencimento no mesmo mês?"
    domain: faturas
    answer: "Isso ocorre após mudança de vencimento ou de rota de leitura. Cada fatura corresponde a um período diferente, e a segunda pode ser adiada em 30 dias."
    asked: ["Por que recebi duas faturas vencendo no mesmo mês?", "vieram 2 contas em março"]
  - question: "Como solicitar uma nova ligação de energia elétrica para imóvel residencial?"
    domain: contratos
    answer: "Com o padrão de entrada pronto, envie identidade, CPF e comprovante de posse em Serviços > Nova ligação. A ligação urbana é feita em até 5 dias úteis."
    asked: ["Como peço uma ligação nova de energia para minha residência?", "Terminei de construir minha casa e preciso colocar luz, nunca teve lá"]
  - question: "Como solicitar uma nova ligação de energia elétrica para estabelecimento comercial?"
    domain: contratos
    answer: "Envie contrato social, CNPJ e relação de cargas pelo Portal Empresas. Acima de 75 kW, é exigido projeto elétrico."
    asked: ["Quero solicitar ligação nova de energia para um estabelecimento comercial", "ligação nova luz loja cnpj"]
  - question: "Como solicitar uma nova ligação de energia elétrica em propriedade rural?"
    domain: contratos
    answer: "Apresente o documento da terra e as coordenadas do local. A vistoria ocorre em até 10 dias úteis."
    asked: ["Como solicitar ligação de energia em propriedade rural?", "Boa tarde, comprei um sítio sem luz, como faço pra puxar?"]
  - question: "Como solicitar uma nova ligação de gás canalizado para imóvel residencial?"
    domain: contratos
    answer: "Faça o pedido em Serviços > Quero gás. Após a aprovação da tubulação interna, instalamos o medidor em 7 dias úteis."
    asked: ["Como peço a ligação de gás canalizado na minha casa?", "quero largar o botijão e por gás encanado no apartamento"]
  - question: "Como solicitar uma nova ligação de gás canalizado para estabelecimento comercial?"
    domain: contratos
    answer: "Envie pelo Portal Empresas a lista de equipamentos e o projeto com ART. A proposta sai em 10 dias úteis."
    asked: ["Como solicito ligação de gás canalizado para o meu comércio?", "Vou abrir uma pizzaria e quero instalar o gás de vocês"]
  - question: "Como consultar se um endereço é atendido pela rede de gás canalizado?"
    domain: contratos
    answer: "Digite o CEP e o número em Serviços > Cobertura de gás."
    asked: ["Como sei se meu endereço é atendido pela rede de gás?", "passa gás encanado na minha rua?"]
  - question: "Como solicitar uma ligação provisória de energia para canteiro de obras?"
    domain: contratos
    answer: "Envie o alvará e a carga prevista em Serviços > Ligação provisória. Ela vale por 6 meses, renováveis."
    asked: ["Preciso de uma ligação provisória de energia para uma obra", "ligação provisoria obra"]
  - question: "Como solicitar uma ligação temporária de energia para feiras, circos e eventos?"
    domain: contratos
    answer: "Peça com 10 dias úteis de antecedência, apresentando a autorização da prefeitura. O consumo estimado é pago antes."
    asked: []
  - question: "Como transferir a titularidade de um contrato residencial de energia elétrica?"
    domain: contratos
    answer: "O novo titular envia identidade e contrato de aluguel ou escritura em Cadastro > Titularidade. A troca é gratuita e leva 3 dias úteis."
    asked: ["Como transfiro a titularidade da conta de energia de casa?", "Aluguei um apê e quero passar a luz pro meu nome"]
  - question: "Como transferir a titularidade de um contrato residencial de gás canalizado?"
    domain: contratos
    answer: "Envie identidade, comprovante de ocupação e foto do medidor em Gás > Titularidade. A troca leva 5 dias úteis."
    asked: ["Quero transferir a titularidade do gás do meu apartamento", "trocar nome conta de gás"]
  - question: "Como transferir a titularidade de um contrato empresarial para outro CNPJ?"
    domain: contratos
    answer: "A nova empresa envia o contrato social e o documento do imóvel pelo Portal Empresas. A análise leva 10 dias úteis."
    asked: ["Como transferir o contrato da empresa para outro CNPJ?", "troca de titularidade pj"]
  - question: "Como alterar a titularidade do contrato em caso de falecimento do titular?"
    domain: contratos
    answer: "Envie a certidão de óbito e o documento de quem mora no imóvel. Não é preciso concluir o inventário."
    asked: ["O titular faleceu, como altero a titularidade?", "Meu pai morreu em janeiro e as contas ainda vêm no nome dele"]
  - question: "O novo ocupante de um imóvel responde pelos débitos deixados pelo titular anterior?"
    domain: contratos
    answer: "Não. A dívida fica vinculada ao CPF ou CNPJ de quem contratou; basta comprovar a data de entrada no imóvel."
    asked: ["Tenho que pagar os débitos do titular anterior do imóvel?", "o antigo inquilino deixou 4 contas sem pagar, sobra pra mim?"]
  - question: "Como encerrar o contrato de fornecimento de energia elétrica?"
    domain: contratos
    answer: "Peça em Energia > Encerrar contrato. Desligamos em 3 dias úteis e emitimos a fatura final."
    asked: ["Quero encerrar meu contrato de energia", "Vou entregar a casa dia 30 e preciso mandar desligar a luz"]
  - question: "Como encerrar o contrato de fornecimento de gás canalizado?"
    domain: contratos
    answer: "Agende a lacração do medidor em Gás > Encerrar contrato. Um adulto deve receber o técnico."
    asked: ["Como faço para encerrar o fornecimento de gás?", "canselar contrato gas"]
  - question: "Há multa por rescisão antecipada de contratos empresariais de gás assinados antes de 1º de julho de 2024?"
    domain: contratos
    answer: "Sim, de 30% do consumo mínimo dos meses restantes. O aviso prévio é de 90 dias."
    asked: ["Tem multa para rescindir contrato empresarial de gás assinado antes de julho de 2024?", "Nossa padaria assinou o gás em 2023, quanto pagamos se sair antes do prazo?"]
  - question: "Há multa por rescisão antecipada de contratos empresariais de gás assinados a partir de 1º de julho de 2024?"
    domain: contratos
    answer: "Só nos primeiros 12 meses, no valor de uma fatura média. O aviso prévio é de 30 dias."
    asked: ["Qual a multa de rescisão para contrato empresarial de gás assinado depois de julho de 2024?", "multa rescisão gás empresa contrato de 2025"]
  - question: "É possível suspender temporariamente o fornecimento de gás de um imóvel desocupado?"
    domain: contratos
    answer: "Sim, por 30 a 180 dias, sem cobrança do mínimo. A reabertura custa R$ 45."
    asked: ["Posso suspender o gás temporariamente enquanto o imóvel está vazio?", "vou ficar 4 meses fora, dá pra pausar o gás?"]
  - question: "Como solicitar aumento de carga ou alteração de ligação monofásica para bifásica ou trifásica?"
    domain: contratos
    answer: "Informe os equipamentos em Serviços > Alterar carga. Adapte o padrão de entrada só depois da aprovação."
    asked: ["Como mudo minha ligação de monofásica para trifásica?", "aumento de carga"]
  - question: "Como solicitar o aumento da demanda contratada de uma unidade atendida em média tensão?"
    domain: contratos
    answer: "Peça pelo Portal Empresas. O estudo de rede leva até 30 dias e indica se há necessidade de obras."
    asked: []
  - question: "Como solicitar a redução da demanda contratada de uma unidade atendida em média tensão?"
    domain: contratos
    answer: "Peça pelo Portal Empresas com 90 dias de antecedência. É permitida uma redução por ano."
    asked: ["Como pedir redução da demanda contratada em média tensão?", "A fábrica contratou 500 kW e só usa 300, queremos baixar"]
  - question: "Quais são os requisitos para a migração de uma empresa para o mercado livre de energia?"
    domain: contratos
    answer: "A unidade deve ser atendida em média ou alta tensão. Avise-nos 180 dias antes do fim do contrato e adapte o sistema de medição."
    asked: ["Quais os requisitos para minha empresa migrar para o mercado livre de energia?", "migração mercado livre"]
  - question: "Quais são as condições para o retorno de um consumidor livre ao mercado regulado de energia?"
    domain: contratos
    answer: "O aviso deve ser dado com 5 anos de antecedência. Podemos aceitar prazo menor se houver energia disponível."
    asked: []
  - question: "Em quais situações é exigido depósito de garantia de clientes empresariais?"
    domain: contratos
    answer: "Quando há três ou mais faturas atrasadas em 12 meses. A garantia é devolvida após um ano de pagamentos em dia."
    asked: []
  - question: "Como obter uma cópia do contrato de fornecimento?"
    domain: contratos
    answer: "Baixe o PDF em Documentos > Contratos."
    asked: []
  - question: "Como individualizar a medição de gás em um condomínio com contrato coletivo?"
    domain: contratos
    answer: "O síndico envia a ata de aprovação da assembleia e agenda o estudo técnico. A adaptação da tubulação é paga pelo condomínio."
    asked: ["Como individualizar a medição do gás no condomínio?", "Sou síndica e os moradores querem que cada um pague o próprio gás"]
  - question: "Um procurador pode solicitar serviços em nome do titular do contrato?"
    domain: contratos
    answer: "Sim, com procuração assinada há menos de um ano e documento de identidade."
    asked: []
  - question: "O que fazer quando o padrão de entrada de energia é reprovado na vistoria?"
    domain: contratos
    answer: "Corrija os itens do relatório e peça nova vistoria em até 90 dias. A segunda visita é gratuita."
    asked: ["Meu padrão de entrada foi reprovado na vistoria, o que fazer?", "padrão reprovado"]
  - question: "Como comunicar falta de energia elétrica no imóvel ou na vizinhança?"
    domain: rede
    answer: "Confira os disjuntores e toque em Estou sem luz no aplicativo, ou ligue 0800 000 4196. Informamos a previsão de retorno no registro."
    asked: ["Quero comunicar falta de energia no meu imóvel", "acabou a luz aqui na rua toda"]
  - question: "Como comunicar interrupção no fornecimento de gás?"
    domain: rede
    answer: "Feche os queimadores, confira o registro geral e ligue 0800 000 4197."
    asked: ["Como aviso que o fornecimento de gás foi interrompido?", "Tô sem gás desde cedo, nem fogão nem aquecedor, e as contas estão pagas"]
  - question: "O que fazer ao sentir cheiro de gás dentro do imóvel?"
    domain: rede
    answer: "Não acenda chamas nem toque em interruptores. Abra as janelas, feche o registro e saia. Do lado de fora, ligue 0800 000 4197."
    asked: ["Estou sentindo cheiro de gás dentro de casa, o que faço?", "cheiro forte de gas na cozinha urgente"]
  - question: "O que fazer ao sentir cheiro de gás em via pública?"
    domain: rede
    answer: "Afaste-se, não fume nem ligue veículos por perto. Em local seguro, ligue 0800 000 4197."
    asked: ["Tem cheiro de gás na rua, o que devo fazer?", "vazamento de gás na calçada"]
  - question: "Como proceder ao encontrar um cabo de energia partido ou caído no chão?"
    domain: rede
    answer: "Fique a pelo menos 10 metros e não toque em nada próximo ao cabo. Ligue imediatamente para 0800 000 4196."
    asked: ["Tem um cabo de energia caído no chão, como proceder?", "um caminhão arrebentou o fio do poste e tá soltando faísca"]
  - question: "Como consultar os desligamentos programados de energia elétrica?"
    domain: rede
    answer: "Veja em Rede > Desligamentos. Avisamos com pelo menos 72 horas de antecedência."
    asked: ["Onde consulto os desligamentos programados de energia?", "vai ter desligamento de luz no meu bairro domingo?"]
  - question: "Como consultar as manutenções programadas na rede de gás?"
    domain: rede
    answer: "Veja em Rede > Obras de gás. Os imóveis afetados são avisados 5 dias antes."
    asked: []
  - question: "Após quantos dias de atraso o fornecimento de energia elétrica pode ser suspenso?"
    domain: rede
    answer: "O corte pode ocorrer 15 dias após o aviso de débito. Não cortamos às sextas, em fins de semana ou feriados."
    asked: ["Com quantos dias de atraso a energia pode ser suspensa?", "tô com uma conta vencida, quando cortam a luz?"]
  - question: "Após quantos dias de atraso o fornecimento de gás pode ser suspenso?"
    domain: rede
    answer: "Após 30 dias de atraso, com aviso enviado 15 dias antes."
    asked: ["Depois de quantos dias de atraso vocês suspendem o gás?", "prazo corte gás"]
  - question: "Como solicitar a religação de energia elétrica em área urbana após suspensão por falta de pagamento?"
    domain: rede
    answer: "Pague as faturas vencidas e toque em Serviços > Religar energia. O prazo é de 24 horas e a taxa, de R$ 12."
    asked: ["Como peço a religação da energia depois de pagar? Moro em área urbana", "Cortaram minha luz aqui no centro, já paguei, quando volta?"]
  - question: "Como solicitar a religação de energia elétrica em área rural após suspensão por falta de pagamento?"
    domain: rede
    answer: "Após pagar, peça pelo aplicativo ou pelo 0800 000 4100. O prazo é de 48 horas e a porteira deve estar acessível."
    asked: ["Como solicito a religação de energia na área rural?", "religar luz zona rural"]
  - question: "Como solicitar a religação do gás após suspensão por falta de pagamento?"
    domain: rede
    answer: "Quite o débito e agende em Serviços > Religar gás. A visita custa R$ 58 e ocorre em 2 dias úteis, com um adulto presente."
    asked: ["Como solicito a religação do gás cortado por falta de pagamento?", "oi, paguei as atrasadas, podem vir religar o gás?"]
  - question: "Como solicitar ressarcimento por equipamentos residenciais danificados por perturbação na rede elétrica?"
    domain: rede
    answer: "Informe data, hora, marca e modelo em Serviços > Danos elétricos. Guarde o aparelho para vistoria. Respondemos em 15 dias."
    asked: ["Como peço ressarcimento de aparelho de casa danificado pela rede elétrica?", "A luz caiu e quando voltou minha geladeira tinha queimado. Vocês pagam?"]
  - question: "Como solicitar ressarcimento por danos elétricos em unidades empresariais atendidas em média tensão?"
    domain: rede
    answer: "Envie laudo técnico e registros do relé de proteção pelo Portal Empresas. A análise leva 30 dias."
    asked: []
  - question: "Existe compensação na fatura quando as interrupções de energia ultrapassam os limites regulatórios?"
    domain: rede
    answer: "Sim. O crédito é automático e aparece em até dois meses."
    asked: ["Tem compensação na fatura quando a interrupção de energia passa do limite?", "Fiquei dois dias sem luz, vou ter desconto na conta?"]
  - question: "Como solicitar a verificação de oscilações ou de nível inadequado de tensão?"
    domain: rede
    answer: "Registre em Rede > Qualidade. Se necessário, instalamos um registrador por 7 dias, sem custo."
    asked: ["Quero pedir uma verificação de oscilação de tensão", "as lâmpadas ficam piscando e a energia tá fraca toda noite"]
  - question: "Como solicitar a poda de árvores em contato com a rede elétrica?"
    domain: rede
    answer: "Envie foto e endereço em Rede > Poda. Nunca corte os galhos por conta própria."
    asked: ["Como solicito poda de árvore encostando na rede elétrica?", "galhos na fiação"]
  - question: "A quem compete a manutenção de lâmpadas da iluminação pública?"
    domain: rede
    answer: "À prefeitura. Informe à ouvidoria municipal o endereço e o número do poste."
    asked: ["Quem faz a manutenção das lâmpadas da iluminação pública?", "poste da minha rua apagado faz uma semana"]
  - question: "Como solicitar o deslocamento de um poste por interesse do proprietário do imóvel?"
    domain: rede
    answer: "Peça em Rede > Deslocamento. O orçamento sai em 30 dias e a obra é paga pelo solicitante."
    asked: ["Como peço o deslocamento de um poste?", "Tem um poste bem onde vou abrir a garagem, dá pra mudar de lugar?"]
  - question: "Como comunicar a existência de poste inclinado, rachado ou danificado?"
    domain: rede
    answer: "Mantenha distância e ligue 0800 000 4196. Casos com risco de queda têm prioridade."
    asked: []
  - question: "Como cadastrar um morador que depende de equipamento elétrico essencial à vida?"
    domain: rede
    answer: "Envie o relatório médico em Cadastro > Suporte à vida. O imóvel passa a ter prioridade no restabelecimento e aviso individual de desligamentos."
    asked: ["Como cadastro um morador que depende de equipamento elétrico para viver?", "Meu filho usa respirador em casa e não pode ficar sem energia"]
  - question: "Com que frequência deve ser realizada a inspeção da instalação de gás em residências?"
    domain: rede
    answer: "A cada 5 anos, por empresa credenciada."
    asked: ["De quanto em quanto tempo preciso fazer a inspeção de gás na residência?", "inspeção periódica gás apartamento"]
  - question: "Com que frequência deve ser realizada a inspeção da instalação de gás em estabelecimentos comerciais?"
    domain: rede
    answer: "A cada 2 anos, ou anualmente em cozinhas industriais."
    asked: []
  - question: "Como solicitar a conversão de fogão ou aquecedor de GLP para gás natural?"
    domain: rede
    answer: "Agende em Gás > Conversão. É gratuita para dois aparelhos na primeira ligação; os demais custam R$ 90 cada."
    asked: ["Como peço a conversão do fogão de GLP para gás natural?", "meu fogão é de botijão, vocês adaptam pro encanado?"]
  - question: "Quais providências devem ser tomadas antes de realizar escavações nas proximidades da rede de gás?"
    domain: rede
    answer: "Peça o mapa da tubulação em Rede > Escavação segura com 5 dias úteis de antecedência. Um técnico fará a demarcação gratuita."
    asked: []
  - question: "O que fazer quando a chama dos aparelhos a gás está amarelada ou produz fuligem?"
    domain: rede
    answer: "Desligue o aparelho e ventile o ambiente, pois pode haver monóxido de carbono. Só volte a usá-lo após revisão técnica."
    asked: ["A chama do fogão está amarelada, o que fazer?", "o fogo tá laranja e deixando as panelas pretas"]
  - question: "Como denunciar ligações clandestinas ou furto de energia?"
    domain: rede
    answer: "Use Rede > Denúncia ou ligue 0800 000 4100. Não é preciso se identificar."
    asked: ["Quero denunciar furto de energia", "denuncia anonima gato de luz"]
  - question: "Qual é o valor da tarifa residencial de energia elétrica para consumo a partir de 1º de abril de 2025?"
    domain: tarifas
    answer: "R$ 0,79 por kWh, sem tributos nem adicional de bandeira."
    asked: ["Qual o valor da tarifa residencial de energia desde abril de 2025?", "preço do kwh residencial hoje"]
  - question: "Qual era o valor da tarifa residencial de energia elétrica para consumo até 31 de março de 2025?"
    domain: tarifas
    answer: "R$ 0,74 por kWh, sem tributos. Faturas que abrangem a data do reajuste são calculadas proporcionalmente."
    asked: []
  - question: "Qual é o valor da tarifa de energia elétrica para estabelecimentos comerciais em baixa tensão?"
    domain: tarifas
    answer: "R$ 0,82 por kWh, sem tributos nem adicional de bandeira."
    asked: ["Qual é a tarifa de energia para comércio em baixa tensão?", "valor kwh comercial"]
  - question: "Como é calculada a tarifa de gás canalizado para clientes residenciais?"
    domain: tarifas
    answer: "Por faixas: R$ 7,10 por m³ até 10 m³ e R$ 8,40 sobre o excedente."
    asked: ["Como é calculada a tarifa residencial de gás?", "quanto custa o metro cúbico do gás pra casa"]
  - question: "Como é calculada a tarifa de gás canalizado para clientes comerciais e industriais?"
    domain: tarifas
    answer: "Há uma parcela fixa de R$ 65 e outra variável, de R$ 4,20 a R$ 6,30 por m³, conforme o volume."
    asked: []
  - question: "Quando ocorre o reajuste da tarifa de energia elétrica?"
    domain: tarifas
    answer: "Todo ano, em 1º de abril, com índice aprovado pelo regulador."
    asked: ["Quando é o reajuste da tarifa de energia?", "em que mês a luz aumenta?"]
  - question: "Quando ocorre o reajuste da tarifa de gás canalizado?"
    domain: tarifas
    answer: "Em fevereiro e agosto, conforme o custo de compra e transporte do gás."
    asked: []
  - question: "O que são as bandeiras tarifárias e como elas afetam o valor da fatura de energia?"
    domain: tarifas
    answer: "Elas indicam o custo de geração no mês. A verde não tem acréscimo; a amarela e a vermelha somam um valor por kWh."
    asked: ["O que são as bandeiras tarifárias?", "pq tem bandeira vermelha na minha conta"]
  - question: "Quem tem direito à Tarifa Social de energia elétrica?"
    domain: tarifas
    answer: "Famílias do CadÚnico com renda de até meio salário mínimo por pessoa e beneficiários do BPC."
    asked: ["Quem tem direito à tarifa social de energia?", "Recebo Bolsa Família, tenho direito a desconto na luz?"]
  - question: "Como solicitar o cadastramento na Tarifa Social de energia elétrica?"
    domain: tarifas
    answer: "Informe o NIS ou o número do BPC em Benefícios > Tarifa Social. A análise leva 5 dias úteis."
    asked: ["Como me cadastro na Tarifa Social de energia?", "onde mando o NIS pra entrar na tarifa social da luz"]
  - question: "Por quais motivos o benefício da Tarifa Social pode ser cancelado?"
    domain: tarifas
    answer: "Por CadÚnico desatualizado há mais de dois anos, aumento de renda ou uso em dois imóveis. Regularize os dados no CRAS."
    asked: ["Por que minha Tarifa Social foi cancelada?", "o desconto de baixa renda sumiu da conta"]
  - question: "Existe tarifa social para o gás canalizado?"
    domain: tarifas
    answer: "Sim. Famílias do CadÚnico têm 30% de desconto nos primeiros 7 m³, mediante pedido em Benefícios > Gás Social."
    asked: ["Tem tarifa social para o gás também?", "desconto gás baixa renda"]
  - question: "O que é a Tarifa Branca e quais são os seus horários?"
    domain: tarifas
    answer: "É uma modalidade em que o preço varia ao longo dos dias úteis. É mais cara das 17h às 22h e mais barata nos demais horários e nos fins de semana."
    asked: ["Como funciona a Tarifa Branca e quais os horários?", "horarios tarifa branca"]
  - question: "Como aderir à Tarifa Branca?"
    domain: tarifas
    answer: "Peça em Energia > Modalidade. Trocamos o medidor gratuitamente em até 30 dias."
    asked: ["Quero aderir à Tarifa Branca", "como faço pra mudar pra tarifa branca?"]
  - question: "Como retornar da Tarifa Branca para a tarifa convencional?"
    domain: tarifas
    answer: "Peça em Energia > Modalidade. O retorno leva 30 dias, e uma nova adesão só é aceita após 180 dias."
    asked: []
  - question: "Por que há cobrança de valor mínimo na fatura de energia elétrica mesmo sem consumo?"
    domain: tarifas
    answer: "É o custo de disponibilidade da rede: 30 kWh em ligações monofásicas, 50 nas bifásicas e 100 nas trifásicas."
    asked: ["Por que cobram valor mínimo de energia mesmo sem consumo?", "A casa de praia ficou fechada com tudo desligado e veio conta de luz"]
  - question: "Por que há cobrança de valor mínimo na fatura de gás mesmo sem consumo?"
    domain: tarifas
    answer: "O mínimo de R$ 24 cobre a manutenção do ramal e a leitura."
    asked: ["Por que tem cobrança mínima de gás se eu não consumi nada?", "taxa mínima gás"]
  - question: "Qual é a diferença entre as modalidades tarifárias horárias verde e azul?"
    domain: tarifas
    answer: "Na verde, a demanda contratada é única. Na azul, há uma demanda para a ponta e outra para os demais horários."
    asked: []
  - question: "Como é calculada a cobrança por ultrapassagem da demanda contratada?"
    domain: tarifas
    answer: "Se a demanda medida superar a contratada em mais de 5%, o excedente é cobrado em dobro."
    asked: ["Como vocês calculam a ultrapassagem de demanda?", "multa ultrapassagem demanda contratada"]
  - question: "O que é a cobrança de energia reativa excedente nas faturas empresariais?"
    domain: tarifas
    answer: "Ela ocorre quando o fator de potência fica abaixo de 0,92. Um banco de capacitores costuma corrigir o problema."
    asked: ["O que é essa energia reativa excedente na fatura da empresa?", "cobrança reativo excedente"]
  - question: "Como obter o desconto tarifário para irrigação e aquicultura em horário noturno?"
    domain: tarifas
    answer: "Apresente a outorga de água e a licença ambiental. O desconto vale das 21h30 às 6h, com medidor exclusivo."
    asked: []
  - question: "Entidades filantrópicas e templos religiosos têm isenção de ICMS nas faturas?"
    domain: tarifas
    answer: "Sim, quando reconhecida pela Secretaria da Fazenda. Envie o ato de concessão pelo Portal Empresas."
    asked: []
  - question: "Como informar a autoleitura do medidor de energia elétrica?"
    domain: medicao
    answer: "Envie os números e uma foto do visor em Energia > Autoleitura, até dois dias antes da leitura prevista."
    asked: ["Como informo a autoleitura do medidor de energia?", "posso eu mesmo mandar os números do relógio de luz?"]
  - question: "Como informar a autoleitura do medidor de gás?"
    domain: medicao
    answer: "Digite apenas os algarismos de fundo preto em Gás > Autoleitura e anexe uma foto."
    asked: ["Como envio a autoleitura do medidor de gás?", "informar leitura gás"]
  - question: "Como consultar a data prevista para a próxima leitura do medidor?"
    domain: medicao
    answer: "Ela aparece no cabeçalho da fatura e em Consumo > Calendário."
    asked: ["Qual a data da próxima leitura do medidor?", "que dia o leiturista passa"]
  - question: "Por que a fatura foi emitida com base na média de consumo?"
    domain: medicao
    answer: "Sem acesso ao medidor, usamos a média dos últimos 12 meses. A diferença é acertada na próxima leitura real."
    asked: ["Por que minha fatura veio pela média de consumo?", "fatura por média, não entendi"]
  - question: "Como solicitar a aferição do medidor de energia elétrica?"
    domain: medicao
    answer: "Peça em Energia > Aferição; o teste ocorre em 30 dias. A taxa de R$ 35 só é cobrada se não houver defeito."
    asked: ["Quero solicitar a aferição do medidor de energia", "Acho que o relógio de luz tá marcando a mais, vocês podem testar?"]
  - question: "Como solicitar a aferição do medidor de gás?"
    domain: medicao
    answer: "Peça em Gás > Aferição. O medidor vai ao laboratório e deixamos outro no lugar. Se estiver correto, cobramos R$ 80."
    asked: []
  - question: "Como solicitar a mudança do local de instalação do medidor de energia elétrica?"
    domain: medicao
    answer: "Construa o novo padrão no limite com a via pública e agende em Energia > Mudar medidor."
    asked: ["Como peço para mudar o medidor de energia de lugar?", "vou refazer o muro e preciso passar o relógio de luz pro outro lado"]
  - question: "Como solicitar a mudança do local de instalação do medidor de gás?"
    domain: medicao
    answer: "Agende uma avaliação em Gás > Mudar medidor. O novo abrigo deve ser ventilado e o serviço é orçado na visita."
    asked: []
  - question: "O que fazer em caso de furto ou dano ao medidor de energia elétrica?"
    domain: medicao
    answer: "Não toque nos fios e ligue 0800 000 4196. Com o boletim de ocorrência, a reposição é gratuita."
    asked: ["Furtaram meu medidor de energia, o que faço?", "medidor de luz quebrado"]
  - question: "A substituição do medidor convencional por um medidor inteligente é obrigatória e tem algum custo?"
    domain: medicao
    answer: "A troca é obrigatória e gratuita. Avisamos com 30 dias de antecedência."
    asked: ["A troca pelo medidor inteligente é obrigatória? Tem custo?", "medidor inteligente paga?"]
  - question: "Como consultar o histórico de consumo de energia elétrica e de gás?"
    domain: medicao
    answer: "Em Consumo > Histórico, você vê e exporta os últimos 36 meses."
    asked: ["Onde vejo meu histórico de consumo?", "queria comparar quantos kwh gastei em cada mês do ano"]
  - question: "Como apresentar defesa contra um Termo de Ocorrência e Inspeção por irregularidade no medidor?"
    domain: medicao
    answer: "Envie a defesa em até 30 dias em Serviços > Recurso de TOI. A cobrança fica suspensa até a decisão."
    asked: ["Como apresento defesa contra um termo de ocorrência e inspeção?", "Recebi um TOI dizendo que mexi no relógio, nunca mexi, quero recorrer"]
  - question: "O que é o fator de correção aplicado ao volume de gás medido?"
    domain: medicao
    answer: "Ele ajusta o volume às condições de referência de pressão, temperatura e poder calorífico."
    asked: []
  - question: "Como identificar um leiturista ou técnico a serviço da Luzerna?"
    domain: medicao
    answer: "Todos usam uniforme e crachá, cuja matrícula pode ser conferida no aplicativo. Nenhum recebe pagamentos."
    asked: ["Como identifico se o técnico é mesmo da Luzerna?", "Tem um homem no portão querendo ver o medidor, como sei se é de vocês?"]
  - question: "Como solicitar a conexão de um sistema de microgeração solar de até 75 kW?"
    domain: solar
    answer: "O responsável técnico envia o projeto e o certificado do inversor pelo Portal Solar. O parecer sai em 15 dias."
    asked: ["Como solicito a conexão da minha microgeração solar?", "Coloquei 8 placas no telhado, como faço pra homologar?"]
  - question: "Como solicitar a conexão de um sistema de minigeração solar acima de 75 kW?"
    domain: solar
    answer: "Envie o projeto e o estudo de proteção pelo Portal Solar. O parecer sai em 45 dias."
    asked: []
  - question: "Como funciona a compensação de créditos para sistemas solares com pedido de conexão protocolado até 7 de janeiro de 2023?"
    domain: solar
    answer: "A energia injetada é compensada integralmente até o fim de 2045."
    asked: ["Como fica a compensação de créditos para sistema solar protocolado antes de janeiro de 2023?", "Meu solar é de 2021, continuo abatendo 100%?"]
  - question: "Como funciona a compensação de créditos para sistemas solares com pedido de conexão protocolado após 7 de janeiro de 2023?"
    domain: solar
    answer: "Parte do custo de distribuição, o Fio B, é cobrada sobre a energia compensada. O percentual sobe a cada ano."
    asked: ["Como funciona a compensação para sistema solar com pedido feito depois de janeiro de 2023?", "fio b solar instalado em 2024"]
  - question: "Qual é o prazo de validade dos créditos de energia solar?"
    domain: solar
    answer: "60 meses. Os mais antigos são usados primeiro."
    asked: ["Qual a validade dos créditos de energia solar?", "credito solar expira?"]
  - question: "Como destinar créditos de energia solar a outra unidade consumidora do mesmo titular?"
    domain: solar
    answer: "Cadastre as unidades e os percentuais em Portal Solar > Rateio. Vale a partir do ciclo seguinte."
    asked: ["Posso destinar meus créditos solares para outra unidade no meu nome?", "Sobra energia das placas da chácara e queria usar no meu apartamento"]
  - question: "O que acontece com os créditos de energia solar em caso de encerramento do contrato?"
    domain: solar
    answer: "Eles ficam em nome do titular até expirarem e podem ser usados em um novo contrato. Não são pagos em dinheiro."
    asked: []
  - question: "Como consultar o saldo de créditos de geração distribuída?"
    domain: solar
    answer: "Veja o quadro Geração da fatura ou Portal Solar > Extrato."
    asked: ["Onde consulto meu saldo de créditos de geração?", "saldo creditos solar"]
  - question: "É necessária nova aprovação para ampliar um sistema solar já conectado?"
    domain: solar
    answer: "Sim, sempre que a potência aumentar. Envie o projeto atualizado antes de instalar."
    asked: ["Preciso de nova aprovação para ampliar meu sistema solar?", "quero por mais 4 placas além das que já tenho, precisa avisar?"]
  - question: "Por que o sistema solar deixa de funcionar durante uma interrupção da rede elétrica?"
    domain: solar
    answer: "O inversor se desliga para proteger as equipes em campo. Só sistemas híbridos com bateria continuam operando."
    asked: []
  - question: "Como condomínios, cooperativas e consórcios podem aderir à geração compartilhada?"
    domain: solar
    answer: "Envie o ato constitutivo e a lista de participantes pelo Portal Solar. Todas as unidades devem estar em nossa área de concessão."
    asked: []
  - question: "Como criar uma conta de acesso ao aplicativo e à agência virtual?"
    domain: atendimento
    answer: "Toque em Primeiro acesso e informe o CPF e o número da unidade consumidora."
    asked: ["Como crio uma conta no aplicativo?", "primeiro acesso agencia virtual"]
  - question: "Como redefinir a senha de acesso ao aplicativo?"
    domain: atendimento
    answer: "Toque em Esqueci a senha e digite o código enviado por SMS ou e-mail."
    asked: ["Como redefino minha senha do aplicativo?", "esqeci a senha do app"]
  - question: "Como conceder a outros funcionários o acesso ao Portal Empresas?"
    domain: atendimento
    answer: "O administrador envia os convites em Configurações > Usuários."
    asked: []
  - question: "Como atualizar o telefone e o e-mail do cadastro?"
    domain: atendimento
    answer: "Altere em Cadastro > Contatos e confirme o código recebido."
    asked: ["Quero atualizar o telefone e o e-mail do meu cadastro", "Oi, troquei de celular, onde coloco o número novo?"]
  - question: "Onde encontrar o número da unidade consumidora?"
    domain: atendimento
    answer: "No canto superior direito da fatura ou na tela inicial do aplicativo."
    asked: ["Onde encontro o número da unidade consumidora?", "numero da UC"]
  - question: "Quais são os endereços e os horários de funcionamento das agências de atendimento presencial?"
    domain: atendimento
    answer: "As agências abrem em dias úteis, das 8h às 16h. Os endereços estão em Ajuda > Agências."
    asked: ["Qual o endereço e o horário das agências?", "tem atendimento presencial no sábado?"]
  - question: "Como acompanhar o andamento de uma solicitação pelo número de protocolo?"
    domain: atendimento
    answer: "Digite o número em Serviços > Meus pedidos."
    asked: ["Como acompanho minha solicitação pelo protocolo?", "consultar protocolo"]
  - question: "Como registrar uma reclamação na Ouvidoria?"
    domain: atendimento
    answer: "Ligue 0800 000 4199 com o protocolo do atendimento anterior. A resposta sai em 10 dias úteis."
    asked: ["Quero registrar uma reclamação na ouvidoria", "Já liguei cinco vezes e ninguém resolve, quero reclamar com uma instância acima"]
  - question: "Quais canais de atendimento estão disponíveis para pessoas com deficiência auditiva ou de fala?"
    domain: atendimento
    answer: "Há chat 24 horas e videochamada em Libras em dias úteis, das 8h às 18h."
    asked: []
  - question: "Como solicitar o acesso ou a exclusão de dados pessoais nos termos da LGPD?"
    domain: atendimento
    answer: "Faça o pedido em Cadastro > Privacidade. Respondemos em 15 dias; dados de guarda obrigatória são mantidos."
    asked: []
  - question: "Como reagendar ou cancelar uma visita técnica?"
    domain: atendimento
    answer: "Altere em Serviços > Visitas até as 18h da véspera."
    asked: ["Preciso reagendar a visita técnica", "O técnico vem amanhã mas não vou estar em casa, pode ser outro dia?"]
  - question: "Como ativar os avisos de vencimento por SMS ou WhatsApp?"
    domain: atendimento
    answer: "Escolha o canal em Cadastro > Notificações. O lembrete chega 3 dias antes do vencimento."
    asked: []
unanswerable:
  - "Como envio meu currículo para trabalhar na Luzerna?"
  - "Vocês têm plano de energia pré-paga?"
  - "Onde ficam os pontos de recarga para carro elétrico?"
  - "preço do gnv no posto"
  - "Vocês entregam botijão de 13 kg?"
  - "segunda via conta de água"
  - "Existe programa de pontos para quem paga em dia?"
  - "Como participo do programa de troca de geladeira?"
  - "Vocês financiam a compra de painéis solares?"
  - "Qual a melhor marca de inversor solar?"
  - "Bom dia, sou professora e queria levar minha turma para conhecer uma subestação"
  - "cadastro de fornecedores licitação"
  - "Como compro ações da Luzerna?"
  - "Qual é a tensão na minha cidade, 127 ou 220?"
  - "Quanto um ar-condicionado consome por mês?"
  - "Vocês alugam gerador para casamento?"
  - "Sou provedor de internet e quero alugar espaço nos postes, com quem falo?"
  - "patrocínio projeto cultural"
  - "Como obtenho um certificado de energia renovável para minha empresa?"
  - "A equipe de vocês quebrou minha calçada e deixou o buraco aberto, quem conserta?"
  - "Um carro da Luzerna bateu no meu, como aciono o seguro de vocês?"
  - "Qual a indenização pela passagem de linha de transmissão no meu terreno?"
  - "vcs vendem aquecedor a gas?"
  - "Como contrato um seguro residencial com vocês?"
  - "Tem desconto se eu indicar um amigo?"
  - "Posso pagar um valor fixo todo mês e acertar a diferença no fim do ano?"
  - "Como faço para minha empresa virar instaladora credenciada de gás?"
  - "curso gratuito de eletricista"
  - "Oi, tem um enxame de abelhas no poste, vocês retiram?"
  - "Onde descarto lâmpadas fluorescentes queimadas?"
  - "Qual a distância mínima entre uma sacada e a rede elétrica?"
  - "Morar perto de torre de alta tensão faz mal à saúde?"
  - "Como limpar as placas solares?"
  - "o aplicativo tem modo escuro?"
  - "Meu aquecedor está mostrando erro E12, o que significa?"
  - "Qual disjuntor devo usar para um chuveiro de 7500 W?"
  - "Sou ex-funcionário e preciso do meu informe de rendimentos"
  - "relatorio de sustentabilidade"
  - "Qual a pressão do gás fornecido para indústrias?"
  - "Como migrar minha indústria para o mercado livre de gás?"
  - "Produzo biometano na fazenda, vocês compram?"
  - "Posso trocar material reciclável por desconto na fatura?"
  - "Como incluo meu nome social na fatura?"
  - "Boa tarde, vocês tem internet fibra tambem?"
  - "Quando a fiação do centro vai passar a ser subterrânea?"
