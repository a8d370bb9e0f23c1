# Model-written development set: Banco Jatobá, a fictional digital bank (Brazilian Portuguese).
entries:
  - question: "Como abro uma conta?"
    phrasings: ["Abrir conta", "Quero ser cliente", "Documentos para abertura", "Negativado pode abrir conta?", "Idade mínima", "Prazo de análise do cadastro", "Meu cadastro foi recusado", "Criar conta digital"]
    answer: "Baixe o app e envie um documento com foto e uma selfie; a análise leva até dois dias úteis."
    asked: ["qro fazer uma conta", "to com nome sujo consigo entrar no banco de vcs", "mandei a foto do rg faz 4 dia e nada de aprovar", "cadastrar", "Minha irmã usa o Jatobá e falou super bem, aí fiquei com vontade de ter também, o que precisa", "serve cnh pra abri", "tenho 17 anos posso ter"]
  - question: "Como encerro minha conta?"
    phrasings: ["Encerrar conta", "Cancelar conta", "Não quero mais ser cliente", "Comprovante de encerramento"]
    answer: "Zere o saldo e vá em Perfil, Encerrar conta."
    asked: ["fexar conta", "quero sair desse banco", "nao uso mais pode excluir tudo", "Abri só por causa de um emprego e já saí de lá, não tem por que continuar com ela aberta", "desativa minha conta pra sempre", "enceramento", "cansei de vcs vou ficar so com o outro banco cancela ai"]
  - question: "Não consigo acessar o aplicativo"
    phrasings: ["Esqueci a senha do app", "Recuperar acesso", "Erro no login", "Troquei de celular", "Autorizar novo aparelho", "Não recebo o código de verificação", "Reconhecimento facial não funciona", "App não abre", "Redefinir senha de acesso", "Aplicativo travando", "Errei a senha de login várias vezes", "Entrar na conta", "Biometria falhou"]
    answer: "Atualize o app e toque em Recuperar acesso na tela inicial."
    asked: ["n entra", "comprei um moto g novo e agora pede pra liberar dispositivo", "fica na tela verde e fecha sozinho", "a selfie nunca da certo ja tirei ate o oculos", "sms nao xega", "Faz meses que não mexo e não lembro mais o que eu coloco depois do CPF pra logar", "aplicatibo fora do ar?"]
  - question: "Como faço um Pix ou cadastro uma chave?"
    phrasings: ["Fazer Pix", "Cadastrar chave Pix", "Excluir chave", "Pix copia e cola", "Pagar com QR Code", "Agendar Pix", "Portabilidade de chave", "Receber por Pix", "Minhas chaves", "Chave aleatória"]
    answer: "Tudo isso fica na Área Pix do app."
    asked: ["como mando dinheiro pro meu filho pelo numero dele", "por meu cpf como chave", "qual e meu pix", "meu email ta de chave no outro banco queria trazer", "pics como faz", "A moça da loja mandou um código enorme no zap e falou pra eu colar, colo onde", "deixar pix programado pro dia 5"]
  - question: "Como altero meu limite do Pix?"
    phrasings: ["Limite Pix", "Aumentar limite de transferência", "Limite noturno", "Limite diário excedido", "Prazo para o novo limite do Pix valer"]
    answer: "Peça em Área Pix, Meus limites; aumentos valem após 24 horas."
    asked: ["so deixa mandar 1000 de noite", "preciso passar 18 mil da moto e diz q excede", "limte pix", "qual o maximo q posso transferir por dia", "Tenho saldo mas o app não deixa enviar tudo de uma vez, fala que passou do valor permitido", "baixar o teto do pix por segurança", "pedi ontem pra liberar mais valor no pix e continua igual"]
  - question: "Meu Pix não caiu ou foi para a pessoa errada"
    phrasings: ["Pix não chegou", "Pix em processamento", "Enviei Pix por engano", "Cancelar Pix enviado", "Devolução de Pix", "Valor debitado e não recebido", "Pix com valor errado", "Pix duplicado", "Recebi um Pix por engano"]
    answer: "Abra o Pix no extrato e toque em Relatar problema."
    asked: ["saiu da minha conta e o cara diz q nao recebeu", "errei um numero da chave e foi pra uma tal de marlene", "pix pendente", "era 50 mandei 500", "Meu patrão mostrou o comprovante, fez às 9h, já são 3 da tarde e aqui não apareceu nada", "estorna o pix pfv mandei errado", "pix sumiu"]
  - question: "Caí em um golpe. O que faço?"
    phrasings: ["Golpe do Pix", "Fui vítima de fraude", "Falsa central de atendimento", "Paguei um boleto falso", "Invadiram minha conta", "Mensagem suspeita", "Mecanismo Especial de Devolução", "Passei meus dados a um golpista"]
    answer: "Toque em Ajuda, Fui vítima de golpe, e registre um boletim de ocorrência."
    asked: ["paguei um iphone no insta e o vendedor me bloqueou", "se passaram pela minha filha no zap e eu mandei 900", "fui enganada", "abrir med", "Ligou um rapaz dizendo ser da segurança de vocês, mandou instalar um negócio e limparam meu saldo", "cliquei num link e botei minha senha e agora", "hackearam"]
  - question: "Como peço meu cartão e quando ele chega?"
    phrasings: ["Solicitar cartão", "Rastrear cartão", "Prazo de entrega do cartão", "Meu cartão não chegou", "Pedir cartão físico", "Código de rastreio", "Entrega devolvida"]
    answer: "Peça e acompanhe em Cartões; a entrega leva até dez dias úteis."
    asked: ["cade meu cartao", "20 dias e o correio nada", "quero o de plastico tbm", "O entregador passou e eu tava no serviço, ele volta ou tenho que pedir outro cartão", "rastreo", "ja enviaram meu cartaozinho?", "abri a conta hj o cartao vem sozinho pra casa?"]
  - question: "Perdi meu cartão ou ele foi roubado"
    phrasings: ["Bloquear cartão", "Cartão roubado", "Perda do cartão", "Segunda via do cartão", "Bloqueio temporário", "Cartão danificado", "Furto"]
    answer: "Bloqueie em Cartões e peça a segunda via na mesma tela."
    asked: ["levaram minha carteira no onibus", "bloqeia o cartao urgente", "nao acho meu cartão em lugar nenhum", "cachorro mastigou o chip", "Acho que esqueci na maquininha do bar ontem, queria travar até eu ir lá ver", "fui assaltado tava com o cartao", "2 via cartao"]
  - question: "Como desbloqueio o cartão ou vejo a senha dele?"
    phrasings: ["Ativar cartão", "Desbloquear cartão novo", "Esqueci a senha do cartão", "Senha de 4 dígitos", "Trocar senha do cartão", "Errei a senha na maquininha"]
    answer: "Vá em Cartões, Configurações, e confirme com a biometria."
    asked: ["chegou hj como libero pra usar", "qual os 4 numero pra passar na maquina", "desbloqeio cartao", "digitei errado 3x no mercado e travou", "Recebi o envelope mas não veio papel nenhum com a senha dentro", "achei o cartao q eu tinha travado quero voltar a usar", "pin do cartao"]
  - question: "Como aumento o limite do cartão de crédito?"
    phrasings: ["Aumento de limite", "Limite do cartão", "Meu limite diminuiu", "Consultar limite disponível", "Por que não tenho limite?", "Ajustar limite", "Análise de crédito", "Liberar função crédito", "Limite emergencial", "Limite garantido", "Aumento negado", "Reduzir limite do cartão"]
    answer: "Peça uma nova análise em Cartões, Limite."
    asked: ["400 reais nao da pra nada", "mais credito", "pago tudo em dia faz 1 ano e vcs nunca sobem", "tinha 3 mil agora ta 800 pq", "Queria parcelar uma geladeira de 2.700 mas só tenho 1.500 liberado no cartão", "almentar limite", "meu cartao e so debito quando vao aprovar o credito"]
  - question: "Como consulto e pago a fatura?"
    phrasings: ["Segunda via da fatura", "Boleto da fatura", "Valor da fatura", "Data de vencimento", "Mudar o vencimento", "Quando a fatura fecha?", "Melhor dia de compra", "Débito automático da fatura", "Antecipar fatura", "Paguei e a fatura continua aberta", "Fatura em PDF", "Faturas anteriores", "Pagar fatura com saldo", "Código de barras da fatura", "Fatura por e-mail", "Próxima fatura"]
    answer: "Veja em Cartões, Fatura."
    asked: ["qto deu o cartao esse mes", "fatira", "recebo dia 10 e vence dia 5 da pra trocar", "que dia vira o cartão", "manda o codigo pra eu pagar o cartao na loterica", "Paguei o cartão sexta por outro banco e até agora tá constando em aberto", "quero adiantar a de novembro"]
  - question: "Como parcelo a fatura ou negocio uma dívida?"
    phrasings: ["Parcelar fatura", "Renegociação", "Fazer um acordo", "Fatura atrasada", "Pagamento mínimo", "Juros do rotativo", "Limpar meu nome", "Não consigo pagar", "Desconto para quitar dívida", "Acordo em atraso", "Estou negativado pelo banco"]
    answer: "Confira as propostas em Negociar."
    asked: ["fiquei desempregado e to devendo 3 meses", "vcs me botaram no serasa", "dividir a fatura em 6x", "acordo", "Veio 2.300 e eu só tenho 800 esse mês, não quero virar bola de neve, o que dá pra fazer", "renegosiar", "se eu pagar a vista o atrasado tira os juro?"]
  - question: "Como contesto uma compra no cartão?"
    phrasings: ["Não reconheço uma compra", "Cobrança duplicada", "Estorno de compra", "Cartão clonado", "Compra cancelada continua na fatura", "Valor cobrado errado", "Acompanhar contestação", "Cobrança indevida", "Chargeback"]
    answer: "Toque na compra e escolha Contestar em até 90 dias."
    asked: ["tem um 89,90 aqui q nao fui eu", "passou 2x no posto", "que q e PAG*JSILVA", "clonaram", "Devolvi o tênis, a loja disse que já cancelou, mas as parcelas continuam vindo", "cancelei a netflix e segue cobrando", "extorno compra"]
  - question: "Como uso o cartão virtual?"
    phrasings: ["Gerar cartão virtual", "Cartão para compras online", "Onde vejo o CVV?", "Excluir cartão virtual", "Cartão temporário"]
    answer: "Crie em Cartões, Cartão virtual, e use na hora."
    asked: ["quero comprar na shopee sem o fisico", "codigo de 3 digito", "cartao vitual", "Não confio muito nesse site, tem como fazer um número que só vale pra uma compra", "onde pego os dados pra por no ifood", "apagar o digital e gerar outro", "cvv"]
  - question: "Como contrato um empréstimo?"
    phrasings: ["Empréstimo pessoal", "Simular empréstimo", "Taxa de juros do empréstimo", "Consignado", "Antecipação do FGTS", "Tenho empréstimo pré-aprovado?", "Número de parcelas", "Quando o empréstimo cai na conta?", "Empréstimo negado"]
    answer: "Simule na aba Empréstimos."
    asked: ["preciso de 5 mil", "vcs empresta dinheiro", "saque aniversario", "sou aposentada queria pegar descontando do inss", "imprestimo", "Meu carro quebrou e tô sem nada, se eu pegar 3 mil em 12 vezes fica quanto por mês", "tem algum valor liberado pra eu pegar"]
  - question: "Como faço meu dinheiro render?"
    phrasings: ["Investimentos", "Rendimento da conta", "CDB", "Cofrinho", "Quanto rende?", "Resgatar investimento", "Liquidez diária", "Tem garantia do FGC?", "Aplicação mínima", "Poupança"]
    answer: "Veja as opções na aba Investir."
    asked: ["1000 parado da quanto no mes", "100% do cdi?", "tirar do cofrinho", "quero juntar pra viagem separado do saldo", "Recebi uma rescisão e não vou usar agora, onde deixo pra ganhar um pouquinho sem risco", "envestir", "posso pegar de volta qnd quiser o q apliquei"]
  - question: "Como saco ou deposito dinheiro?"
    phrasings: ["Saque", "Caixa eletrônico", "Banco24Horas", "Tarifa de saque", "Depósito por boleto", "Depositar em espécie", "Limite de saque"]
    answer: "Saque no Banco24Horas por R$ 6,50 e deposite por boleto gerado no app."
    asked: ["onde tiro dinheiro vivo", "to com 600 em nota como ponho na conta", "da pra sacar na loterica", "sake", "Aqui na minha cidade o pedreiro só aceita em mãos, em qual caixa eu consigo retirar", "cobra pra retirar no 24h?", "depozito"]
  - question: "Onde encontro extratos e comprovantes?"
    phrasings: ["Extrato", "Comprovante de transferência", "Informe de rendimentos", "Extrato em PDF", "Histórico de movimentações", "Documento para o Imposto de Renda"]
    answer: "Veja em Conta, Documentos."
    asked: ["imobiliaria pediu os ultimos 3 meses da conta", "papel do ir", "estrato", "fechei a tela sem salvar o comprovante do pix", "Meu contador tá me cobrando aquele negócio do banco pra fazer a declaração", "ver tudo q entrou e saiu em março", "recibo do boleto q paguei ontem"]
  - question: "Como atualizo meus dados cadastrais?"
    phrasings: ["Alterar endereço", "Trocar e-mail", "Mudar número de telefone", "Atualizar renda", "Corrigir nome", "Nome social"]
    answer: "Edite em Perfil, Meus dados."
    asked: ["mudei de casa", "meu numero agora e outro", "casei e troquei o sobrenome", "esse hotmail nao uso mais", "Fui promovida e o salário que tá aí no cadastro ainda é o de estagiária", "cep errado no perfil", "atualisar cadastro"]
unanswerable: [
  "tem conta pj pra mei", "financiamento de imovel", "vcs tem seguro de carro", "consorcio de moto", "como recebo dinheiro do exterior", "comprar dolar", "maquininha de cartao", "recarga de celular pelo app", "portabilidade de salario", "tem talao de cheque",
  "qual o codigo do banco", "cartao tem anuidade?", "programa de pontos milhas", "sala vip aeroporto", "cartao adicional pra minha esposa", "funciona no apple pay", "desligar aproximação", "meu pai faleceu e tinha conta ai", "bloqueio judicial no saldo", "telefone da ouvidoria",
  "falar com atendente", "tem agencia fisica", "trabalhe conosco", "o que e open finance", "indique e ganhe", "parem de me ligar oferecendo coisa", "conta conjunta tem?", "qual o iof de compra internacional", "pagar ipva por ai", "tag de pedagio",
  "cashback nao caiu", "seguro de vida cancelar", "bolsa familia pode cair ai", "modo escuro no app", "tem cheque especial", "o banco vai falir?", "quero ser correspondente de vcs", "aceita procuração", "comprar gift card free fire", "vou viajar pro chile preciso avisar",
  "sim", "qual deles", "Recife", "Maria Aparecida", "37", "blz", "esse mesmo", "nao", "e ai", "opção 2", "ontem", "joao", "pera", "0042", "como assim",
  "que horas e o jogo do flamengo", "receita de bolo de cenoura", "vai chover amanha", "minha internet caiu", "resultado da mega sena", "vc tem namorado", "quero uma pizza de calabresa", "quando sai a nota do enem", "mae ja to chegando", "remedio pra dor de cabeça",
  "kkkkkkk", "asdfçlk", "???", "hjhj 77 nn", "zzxq wpt"
]
