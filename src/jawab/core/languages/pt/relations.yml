# Portuguese labels, question templates and answer templates of each relation (model-written).
# The format is in ../__init__.py.

birth_date:
  labels: ["data de nascimento", "nascimento", "nascimento data", "data nascimento"]
  ask: ["quando nasceu {s}", "em que ano {s} nasceu", "qual é a data de nascimento de {s}",
    "quando é o aniversário de {s}", "em que dia {s} nasceu", "quando {s} nasceu", "data de nascimento de {s}"]
  say:
    any: "{s} tem como data de nascimento {v}."
    day: "{s} nasceu em {v}."
    year: "{s} nasceu em {v}."
    many: "As datas de nascimento indicadas para {s} são {v}."

birth_place:
  labels: ["local de nascimento", "lugar de nascimento", "naturalidade", "nascimento local", "local nascimento"]
  kin: ["cidade natal", "cidadenatal"]
  ask: ["onde nasceu {s}", "em que cidade {s} nasceu", "qual é a cidade natal de {s}", "de onde é {s}",
    "onde {s} nasceu", "qual é o local de nascimento de {s}"]
  say:
    any: "{s} tem como local de nascimento {v}."
    many: "{s} tem como local de nascimento {v}."

death_date:
  labels: ["data de morte", "data de falecimento", "morte", "morte data", "data morte", "data da morte", "falecimento"]
  ask: ["quando morreu {s}", "em que ano {s} morreu", "quando faleceu {s}", "qual é a data da morte de {s}",
    "quando {s} morreu", "em que dia faleceu {s}"]
  say:
    any: "{s} tem como data de morte {v}."
    day: "{s} morreu em {v}."
    year: "{s} morreu em {v}."
    many: "As datas de morte indicadas para {s} são {v}."

death_place:
  labels: ["local de morte", "local da morte", "local de falecimento", "morte local", "local morte", "lugar de morte"]
  ask: ["onde morreu {s}", "em que cidade {s} morreu", "onde faleceu {s}", "qual foi o local da morte de {s}",
    "onde {s} morreu", "em que lugar faleceu {s}"]
  say:
    any: "{s} tem como local de morte {v}."
    many: "{s} tem como local de morte {v}."

death_cause:
  labels: ["causa da morte", "causa de morte", "causa morte", "morte causa"]
  ask: ["como morreu {s}", "de que morreu {s}", "qual foi a causa da morte de {s}", "o que matou {s}",
    "{s} morreu de quê", "por que {s} morreu"]
  say:
    any: "{s} teve como causa da morte {v}."
    many: "{s} teve como causas da morte {v}."

burial_place:
  labels: ["local de sepultamento", "local de enterro", "sepultamento", "sepultado em", "lugar de sepultamento",
    "local sepultamento"]
  ask: ["onde está enterrado {s}", "onde fica o túmulo de {s}"]
  say:
    any: "{s} tem como local de sepultamento {v}."
    many: "{s} tem como local de sepultamento {v}."

citizenship:
  labels: ["nacionalidade", "país de nacionalidade", "país de cidadania", "cidadania", "nacionalidades"]
  ask: ["qual é a nacionalidade de {s}", "qual é a cidadania de {s}", "de que país é {s}", "de onde é {s}",
    "que nacionalidade tem {s}", "de que país {s} é cidadão"]
  say:
    any: "A nacionalidade indicada para {s} é {v}."
    many: "As nacionalidades indicadas para {s} são {v}."

occupation:
  labels: ["ocupação", "profissão", "ocupações", "ocupação(ões)", "profissões"]
  ask: ["qual é a profissão de {s}", "o que faz {s}", "em que trabalha {s}", "quem é {s}", "qual era a ocupação de {s}",
    "o que {s} faz da vida"]
  say:
    any: "A ocupação indicada para {s} é {v}."
    many: "As ocupações indicadas para {s} são {v}."

field_of_work:
  labels: ["área de trabalho", "campo de trabalho", "área de atuação", "campo de atuação"]
  kin: ["campo(s)", "campo", "principais interesses"]
  ask: ["em que área atua {s}", "qual é a especialidade de {s}"]
  say:
    any: "{s} tem como área de atuação {v}."
    many: "{s} tem como áreas de atuação {v}."

employer:
  labels: ["empregador", "empregadores", "empregador(a)", "instituição trabalho"]
  kin: ["instituições"]
  ask: ["para quem trabalha {s}", "onde trabalha {s}"]
  say:
    any: "O empregador indicado para {s} é {v}."
    many: "Os empregadores indicados para {s} são {v}."

work_location:
  labels: ["local de trabalho", "locais de trabalho"]
  ask: ["em que cidade trabalhou {s}", "onde trabalha {s}"]
  say:
    any: "O local de trabalho indicado para {s} é {v}."
    many: "Os locais de trabalho indicados para {s} são {v}."

educated_at:
  labels: ["alma mater", "instituição de ensino", "educado em", "escola frequentada"]
  kin: ["formação", "educação"]
  ask: ["onde estudou {s}", "em que universidade {s} estudou", "onde se formou {s}", "que escola {s} frequentou",
    "que faculdade {s} fez", "onde {s} estudou"]
  say:
    any: "{s} teve como instituição de ensino {v}."
    many: "{s} teve como instituições de ensino {v}."

residence:
  labels: ["residência", "morada", "local de residência", "residências"]
  ask: ["onde mora {s}", "onde viveu {s}"]
  say:
    any: "A residência indicada para {s} é {v}."
    many: "As residências indicadas para {s} são {v}."

religion:
  labels: ["religião", "religião ou visão de mundo", "religiões", "religião ou mundividência"]
  ask: ["qual é a religião de {s}", "que religião {s} segue", "qual é a fé de {s}", "em que acredita {s}"]
  say:
    any: "A religião indicada para {s} é {v}."
    many: "As religiões indicadas para {s} são {v}."

ethnic_group:
  labels: ["etnia", "grupo étnico", "etnias"]
  kin: ["grupos étnicos"]
  ask: ["qual é a etnia de {s}", "que grupos étnicos vivem em {s}"]
  say:
    any: "{s} tem como grupo étnico {v}."
    many: "{s} tem como grupos étnicos {v}."

native_language:
  labels: ["língua materna", "língua nativa", "idioma materno", "idioma nativo"]
  ask: ["qual é a língua materna de {s}", "que língua fala {s}", "qual é a língua de {s}"]
  say:
    any: "{s} tem como língua materna {v}."
    many: "{s} tem como línguas maternas {v}."

languages_spoken:
  labels: ["línguas faladas", "línguas faladas, escritas ou assinadas", "idiomas", "idiomas falados"]
  kin: ["línguas"]
  ask: ["quais idiomas {s} fala", "que língua fala {s}", "qual é a língua de {s}"]
  say:
    any: "O idioma indicado para {s} é {v}."
    many: "Os idiomas indicados para {s} são {v}."

spouse:
  labels: ["cônjuge", "esposa", "marido", "cônjuges", "cônjuge(s)", "esposo", "casado com", "casada com"]
  ask: ["quem é a esposa de {s}", "quem é o marido de {s}", "com quem {s} se casou", "com quem é casado {s}",
    "quem é o cônjuge de {s}", "como se chama a mulher de {s}", "com quem é casada {s}"]
  say:
    any: "{s} casou-se com {v}."
    many: "{s} casou-se com {v}."

partner:
  labels: ["companheiro", "companheira", "parceira", "companheiro(a)", "parceiro(a)"]
  kin: ["parceiro"]
  ask: ["quem é a namorada de {s}", "com quem {s} namora"]
  say:
    any: "Consta que {s} tem ou teve um relacionamento com {v}."
    many: "Consta que {s} tem ou teve relacionamentos com {v}."

child:
  labels: ["filhos", "filho", "descendência", "filho(a)", "filho(s)", "filho(a)(s)", "filhos(as)"]
  kin: ["filha", "filhas"]
  ask: ["quem são os filhos de {s}", "quem é o filho de {s}", "quem é a filha de {s}",
    "como se chamam os filhos de {s}", "que filhos {s} teve", "qual é o nome dos filhos de {s}"]
  say:
    any: "{s} tem como descendência {v}."
    many: "{s} tem como filhos {v}."

father:
  labels: ["pai", "nome pai", "nome do pai"]
  ask: ["quem é o pai de {s}", "como se chama o pai de {s}", "de quem {s} é filho", "quem são os pais de {s}",
    "quem foi o pai de {s}", "qual é o nome do pai de {s}"]
  say:
    any: "{s} tem como pai {v}."
    many: "{s} tem como pais {v}."

mother:
  labels: ["mãe", "nome mãe", "nome da mãe"]
  ask: ["quem é a mãe de {s}", "de quem {s} é filho", "quem são os pais de {s}", "como se chama a mãe de {s}",
    "quem foi a mãe de {s}"]
  say:
    any: "{s} tem como mãe {v}."
    many: "{s} tem como mães {v}."

sibling:
  labels: ["irmãos", "irmão", "irmão(ã)", "irmão(s)"]
  kin: ["irmã", "irmãs"]
  ask: ["quem são os irmãos de {s}", "quem é a irmã de {s}"]
  say:
    any: "{v} e {s} são irmãos."
    many: "{s} tem como irmãos {v}."

position_held:
  labels: ["cargo", "cargo ocupado", "cargos", "cargos ocupados"]
  ask: ["que cargo {s} ocupou", "qual é o cargo de {s}"]
  say:
    any: "O cargo indicado para {s} é {v}."
    many: "Os cargos indicados para {s} são {v}."

political_party:
  labels: ["partido", "partido político", "membro do partido político", "filiação partidária", "partidos",
    "partidos políticos"]
  ask: ["qual é o partido de {s}", "a que partido pertence {s}"]
  say:
    any: "O partido indicado para {s} é {v}."
    many: "Os partidos indicados para {s} são {v}."

member_of:
  labels: ["membro de"]
  kin: ["afiliação", "afiliações", "afiliação(ões)"]
  ask: ["de que organizações {s} é membro", "de que {s} faz parte"]
  say:
    any: "{s} tem como afiliação {v}."
    many: "{s} tem como afiliações {v}."

influenced_by:
  labels: ["influenciado por", "influências", "influenciada por", "influenciado(a) por"]
  ask: ["quem influenciou {s}", "em quem {s} se inspirou"]
  say:
    any: "{s} teve como influência {v}."
    many: "{s} teve como influências {v}."

movement:
  labels: ["movimento", "movimento literário", "movimento estético", "movimento artístico", "movimentos"]
  ask: ["a que movimento pertence {s}", "qual é o estilo de {s}"]
  say:
    any: "{s} tem como movimento {v}."
    many: "{s} tem como movimentos {v}."

award:
  labels: ["prêmios", "prémio recebido", "prêmio recebido", "prémios", "prêmio", "prémio", "premiações",
    "prêmios recebidos"]
  ask: ["que prêmios {s} ganhou", "quais prêmios recebeu {s}", "que prémio venceu {s}", "prêmios de {s}",
    "que premiações {s} conquistou", "quais são os prêmios de {s}"]
  say:
    any: "{s} recebeu a distinção {v}."
    many: "{s} recebeu as distinções {v}."

notable_work:
  labels: ["obras notáveis", "obra destacada", "magnum opus", "principais trabalhos", "obras destacadas",
    "obra notável", "principais obras", "trabalhos notáveis"]
  ask: ["quais são as principais obras de {s}", "o que escreveu {s}", "qual é a obra mais famosa de {s}",
    "obras de {s}", "que livros {s} escreveu", "qual é o trabalho mais conhecido de {s}"]
  say:
    any: "{s} tem como obra de destaque {v}."
    many: "{s} tem como obras de destaque {v}."

instrument:
  labels: ["instrumento", "instrumentos", "instrumento(s)", "instrumento musical"]
  ask: ["que instrumento {s} toca", "o que toca {s}"]
  say:
    any: "{s} tem como instrumento {v}."
    many: "{s} tem como instrumentos {v}."

record_label:
  labels: ["gravadora", "editora discográfica", "gravadoras", "gravadora(s)", "selo discográfico"]
  ask: ["qual é a gravadora de {s}", "que gravadora lançou {s}"]
  say:
    any: "A gravadora indicada para {s} é {v}."
    many: "As gravadoras indicadas para {s} são {v}."

genre:
  labels: ["gênero", "género", "gênero artístico", "género artístico", "gênero musical", "gêneros", "géneros",
    "gênero(s)", "género(s)", "gênero literário", "género literário"]
  ask: ["qual é o gênero de {s}", "que tipo de música {s} toca", "a que género pertence {s}", "qual é o estilo de {s}",
    "que tipo de filme é {s}", "qual é o gênero musical de {s}"]
  say:
    any: "{s} pertence ao gênero {v}."
    many: "{s} pertence aos gêneros {v}."

sport:
  labels: ["esporte", "desporto", "modalidade", "esportes", "desportos"]
  ask: ["que esporte {s} pratica", "qual é o desporto de {s}"]
  say:
    any: "{s} tem como esporte {v}."
    many: "{s} tem como esportes {v}."

sports_team:
  labels: ["clube", "membro da equipa desportiva", "membro da equipe esportiva", "clubes", "clube atual", "clubeatual",
    "actualclube", "equipe atual"]
  kin: ["time", "equipe", "equipa"]
  ask: ["em que time joga {s}", "em que clubes {s} jogou", "qual é o clube de {s}", "onde joga {s}",
    "por quais times {s} passou", "em que equipa joga {s}"]
  say:
    any: "A equipe indicada para {s} é {v}."
    many: "As equipes indicadas para {s} são {v}."

playing_position:
  labels: ["posição", "posição de jogo", "posição na equipe"]
  kin: ["posições"]
  ask: ["em que posição joga {s}", "qual é a posição de {s}"]
  say:
    any: "A posição indicada para {s} é {v}."
    many: "As posições indicadas para {s} são {v}."

medical_condition:
  labels: ["condição médica", "doença", "problema de saúde", "doenças"]
  ask: ["que doença {s} tinha", "de que sofria {s}"]
  say:
    any: "A condição médica registrada para {s} é {v}."
    many: "As condições médicas registradas para {s} são {v}."

height:
  labels: ["altura", "estatura"]
  ask: ["qual é a altura de {s}", "quanto mede {s}", "quantos metros de altura tem {s}", "altura de {s}",
    "quanto {s} tem de altura", "que altura tem {s}"]
  say:
    any: "A altura indicada para {s} é {v}."
    many: "As alturas indicadas para {s} são {v}."

capital:
  labels: ["capital", "cidade capital", "capitais"]
  ask: ["qual é a capital de {s}", "que cidade é a capital de {s}", "como se chama a capital de {s}", "capital de {s}",
    "qual a capital de {s}", "qual é o nome da capital de {s}"]
  say:
    any: "{s} tem como capital {v}."
    many: "As capitais indicadas para {s} são {v}."

capital_of:
  labels: ["capital de"]
  ask: ["{s} é a capital de que país", "de onde {s} é capital"]
  say:
    any: "{s} consta como capital de {v}."
    many: "{s} consta como capital de {v}."

largest_city:
  labels: ["maior cidade", "cidade mais populosa"]
  ask: ["qual é a maior cidade de {s}", "qual é a cidade mais populosa de {s}", "que cidade de {s} tem mais habitantes",
    "maior cidade de {s}"]
  say:
    any: "{s} tem como maior cidade {v}."
    many: "{s} tem como maiores cidades {v}."

country:
  labels: ["país", "países", "estado soberano"]
  ask: ["em que país fica {s}", "a que país pertence {s}", "de que país é {s}", "onde fica {s}",
    "onde está localizado {s}", "em qual país está {s}", "{s} fica em que país", "qual é a localização de {s}"]
  say:
    any: "{s} tem como país {v}."
    many: "Os países indicados para {s} são {v}."

located_in:
  labels: ["unidade administrativa", "localizado na unidade administrativa"]
  kin: ["estado", "região", "província", "distrito", "município", "unidade federativa", "concelho", "condado"]
  ask: ["em que estado fica {s}", "em que região fica {s}", "em que cidade fica {s}", "onde fica {s}",
    "onde está localizado {s}", "em que província fica {s}", "a que município pertence {s}",
    "qual é a localização de {s}"]
  say:
    any: "{s} tem como localização {v}."
    many: "{s} tem como localização {v}."

location:
  labels: ["localização", "local"]
  kin: ["lugar"]
  ask: ["onde aconteceu {s}", "onde foi realizado {s}", "em que cidade fica {s}", "onde fica {s}",
    "onde está localizado {s}", "onde ocorreu {s}", "qual é a localização de {s}"]
  say:
    any: "{s} tem como local {v}."
    many: "{s} tem como localização {v}."

continent:
  labels: ["continente", "continentes"]
  ask: ["em que continente fica {s}", "onde fica {s}", "onde está localizado {s}", "a que continente pertence {s}",
    "{s} fica em qual continente"]
  say:
    any: "{s} tem como continente {v}."
    many: "{s} tem como continentes {v}."

population:
  labels: ["população", "habitantes", "população total", "número de habitantes", "população residente"]
  kin: ["população estimada", "população estimativa", "população censo"]
  ask: ["qual é a população de {s}", "quantos habitantes tem {s}", "quantas pessoas vivem em {s}", "população de {s}",
    "quantas pessoas moram em {s}", "qual é o número de habitantes de {s}", "quantos moradores tem {s}"]
  say:
    any: "{s} tem como população {v}."
    many: "Os números de população indicados para {s} são {v}."

area:
  labels: ["área", "área total", "área territorial"]
  kin: ["superfície"]
  ask: ["qual é a área de {s}", "qual é o tamanho de {s}", "quantos quilômetros quadrados tem {s}", "área de {s}",
    "qual é a extensão territorial de {s}", "que área ocupa {s}", "qual é a superfície de {s}"]
  say:
    any: "{s} tem uma área de {v}."
    many: "As áreas indicadas para {s} são {v}."

elevation:
  labels: ["altitude", "altitude acima do nível do mar", "elevação", "elevação acima do nível do mar"]
  ask: ["qual é a altitude de {s}", "a que altitude fica {s}", "qual é a altura de {s}",
    "quantos metros acima do nível do mar fica {s}", "altitude de {s}", "que altura tem {s}",
    "quanto {s} tem de altura"]
  say:
    any: "{s} tem uma altitude de {v}."
    many: "As altitudes indicadas para {s} são {v}."

length:
  labels: ["comprimento", "comprimento total"]
  kin: ["extensão"]
  ask: ["qual é o comprimento de {s}", "qual é a extensão de {s}", "quanto mede {s}", "quantos quilômetros tem {s}",
    "comprimento de {s}"]
  say:
    any: "{s} tem uma extensão de {v}."
    many: "As extensões indicadas para {s} são {v}."

currency:
  labels: ["moeda", "unidade monetária", "moedas", "moeda oficial"]
  ask: ["qual é a moeda de {s}", "que moeda se usa em {s}", "qual é o dinheiro de {s}", "moeda de {s}",
    "como se chama a moeda de {s}", "qual é a moeda oficial de {s}"]
  say:
    any: "{s} tem como moeda {v}."
    many: "As moedas indicadas para {s} são {v}."

official_language:
  labels: ["língua oficial", "idioma oficial", "línguas oficiais", "idiomas oficiais", "língua(s) oficial(is)"]
  ask: ["qual é a língua oficial de {s}", "que idioma se fala em {s}", "quais são os idiomas oficiais de {s}",
    "qual é a língua de {s}", "que língua se fala em {s}", "qual é o idioma oficial de {s}"]
  say:
    any: "{s} tem como língua oficial {v}."
    many: "{s} tem como línguas oficiais {v}."

calling_code:
  labels: ["código telefônico", "indicativo telefónico", "código telefônico do país", "código telef", "cód. telef.",
    "código telefónico", "DDI", "indicativo"]
  kin: ["DDD", "código de área"]
  ask: ["qual é o código telefônico de {s}", "qual é o DDI de {s}"]
  say:
    any: "{s} tem como código telefônico {v}."
    many: "{s} tem como códigos telefônicos {v}."

time_zone:
  labels: ["fuso horário", "fuso", "fusos horários", "localizado no fuso horário"]
  ask: ["qual é o fuso horário de {s}", "em que fuso fica {s}"]
  say:
    any: "{s} tem como fuso horário {v}."
    many: "{s} tem como fusos horários {v}."

borders:
  labels: ["faz fronteira com", "fronteiras", "limítrofes", "fronteira", "municípios limítrofes", "países vizinhos",
    "vizinhos"]
  ask: ["com quem {s} faz fronteira", "que países fazem fronteira com {s}", "quais são os vizinhos de {s}",
    "fronteiras de {s}", "quais países são vizinhos de {s}", "com que territórios {s} faz divisa"]
  say:
    any: "{s} faz fronteira com {v}."
    many: "{s} faz fronteira com {v}."

diplomatic_relation:
  labels: ["relação diplomática", "relações diplomáticas"]
  ask: ["com quem {s} tem relações diplomáticas", "que países mantêm relações com {s}"]
  say:
    any: "{s} tem relações diplomáticas com {v}."
    many: "{s} tem relações diplomáticas com {v}."

twin_city:
  labels: ["cidade-irmã", "cidade geminada", "cidades-irmãs", "geminação", "cidades geminadas", "cidades gêmeas"]
  ask: ["quais são as cidades-irmãs de {s}", "com que cidade {s} é geminada"]
  say:
    any: "{s} tem geminação com {v}."
    many: "{s} tem geminação com {v}."

head_of_state:
  labels: ["chefe de Estado", "presidente"]
  kin: ["monarca", "presidente da República", "rei"]
  ask: ["quem é o presidente de {s}", "quem é o rei de {s}", "quem governa {s}", "quem lidera {s}",
    "quem é o chefe de Estado de {s}", "quem é a rainha de {s}", "quem é o monarca de {s}", "quem comanda {s}"]
  say:
    any: "{s} tem como chefe de Estado {v}."
    many: "Os chefes de Estado indicados para {s} são {v}."

head_of_government:
  labels: ["chefe de governo", "chefe do governo"]
  kin: ["primeiro-ministro", "prefeito", "governador", "primeira-ministra", "prefeita", "prefeito(a)", "governadora"]
  ask: ["quem é o primeiro-ministro de {s}", "quem é o prefeito de {s}", "quem governa {s}", "quem lidera {s}",
    "quem é o governador de {s}", "quem é o chefe de governo de {s}", "quem comanda {s}"]
  say:
    any: "{s} tem como chefe de governo {v}."
    many: "Os chefes de governo indicados para {s} são {v}."

body_of_water:
  labels: ["corpo de água", "banhado por", "localizado junto ao corpo de água", "corpo d'água"]
  ask: ["que rio passa por {s}", "que mar banha {s}"]
  say:
    any: "{s} tem como corpo de água associado {v}."
    many: "{s} tem como corpos de água associados {v}."

inception:
  labels: ["fundação", "data de criação ou fundação", "data de fundação", "data de criação", "criação", "fundado em",
    "fundada em", "data fundação", "ano de fundação"]
  ask: ["quando foi fundado {s}", "quando foi construído {s}", "em que ano foi fundada {s}", "quando foi criado {s}",
    "quando começou {s}", "quando surgiu {s}", "qual é a data de fundação de {s}", "quando {s} foi fundada",
    "desde quando existe {s}"]
  say:
    any: "{s} tem como data de criação {v}."
    day: "{s} surgiu em {v}."
    year: "{s} surgiu em {v}."
    many: "As datas de criação indicadas para {s} são {v}."

opening_date:
  labels: ["inauguração", "data de abertura oficial", "data de inauguração", "data de abertura", "data inauguração"]
  kin: ["abertura"]
  ask: ["quando foi inaugurado {s}", "quando foi fundado {s}", "quando foi construído {s}", "quando {s} foi fundada"]
  say:
    any: "{s} tem como data de inauguração {v}."
    day: "{s} teve sua inauguração em {v}."
    year: "{s} teve sua inauguração em {v}."
    many: "As datas de inauguração indicadas para {s} são {v}."

dissolution_date:
  labels: ["extinção", "data de dissolução, abolição ou demolição", "data de extinção", "dissolução",
    "data de dissolução", "encerramento", "extinto em"]
  ask: ["quando foi extinto {s}", "quando acabou {s}"]
  say:
    any: "{s} tem como data de extinção {v}."
    day: "{s} deixou de existir em {v}."
    year: "{s} deixou de existir em {v}."
    many: "As datas de extinção indicadas para {s} são {v}."

start_date:
  labels: ["data de início", "data inicial", "início", "data início"]
  ask: ["quando começou {s}", "quando foi {s}", "quando surgiu {s}"]
  say:
    any: "{s} tem como data de início {v}."
    year: "{s} tem como ano de início {v}."
    many: "As datas de início indicadas para {s} são {v}."

end_date:
  labels: ["data de fim", "data final", "data de término", "fim", "término", "data fim"]
  ask: ["quando terminou {s}", "quando acabou {s}"]
  say:
    any: "{s} tem como data de término {v}."
    year: "{s} tem como ano de término {v}."
    many: "As datas de término indicadas para {s} são {v}."

event_date:
  labels: ["data", "data do evento", "momento", "datas"]
  ask: ["quando aconteceu {s}", "quando foi {s}"]
  say:
    any: "{s} tem como data {v}."
    year: "{s} data de {v}."
    many: "As datas indicadas para {s} são {v}."

discovery_date:
  labels: ["data de descoberta", "data de descoberta ou invenção", "descoberta", "data da descoberta",
    "data descoberta"]
  ask: ["quando foi descoberto {s}", "quando foi inventado {s}"]
  say:
    any: "{s} tem como data de descoberta ou invenção {v}."
    day: "{s} teve sua descoberta ou invenção em {v}."
    year: "{s} teve sua descoberta ou invenção em {v}."
    many: "As datas de descoberta ou invenção indicadas para {s} são {v}."

discoverer:
  labels: ["descobridor", "descobridor ou inventor", "inventor", "descoberto por", "inventado por", "descobridores"]
  ask: ["quem descobriu {s}", "quem inventou {s}"]
  say:
    any: "{s} tem sua descoberta ou invenção atribuída a {v}."
    many: "{s} tem sua descoberta ou invenção atribuída a {v}."

publication_date:
  labels: ["data de publicação", "lançamento", "data de lançamento", "estreia", "publicação", "data lançamento",
    "ano de lançamento", "data de estreia", "lançado"]
  ask: ["quando foi lançado {s}", "quando foi publicado {s}", "em que ano estreou {s}", "quando surgiu {s}",
    "quando saiu {s}", "qual é a data de lançamento de {s}", "em que ano foi lançado {s}"]
  say:
    any: "{s} tem como data de lançamento {v}."
    day: "{s} teve seu lançamento em {v}."
    year: "{s} teve seu lançamento em {v}."
    many: "As datas de lançamento indicadas para {s} são {v}."

founder:
  labels: ["fundador", "fundado por", "fundadores", "fundadora", "fundador(es)", "fundador(a)", "fundada por"]
  ask: ["quem fundou {s}", "quem é o fundador de {s}", "por quem foi fundada {s}", "quem criou {s}",
    "quem são os fundadores de {s}", "quem foi que fundou {s}"]
  say:
    any: "{s} deve sua fundação a {v}."
    many: "{s} tem como fundadores {v}."

formation_place:
  labels: ["local de fundação", "local de formação", "local fundação", "local de criação"]
  ask: ["onde foi fundada {s}", "onde se formou {s}"]
  say:
    any: "{s} tem como local de fundação {v}."
    many: "{s} tem como local de fundação {v}."

headquarters:
  labels: ["sede", "localização da sede", "sede social", "local da sede", "sede local"]
  ask: ["onde fica a sede de {s}", "onde está sediada {s}", "em que cidade fica {s}", "onde fica {s}",
    "onde está localizado {s}", "qual é a sede de {s}", "em que cidade fica a sede de {s}"]
  say:
    any: "{s} tem como sede {v}."
    many: "{s} tem como sede {v}."

owner:
  labels: ["proprietário", "propriedade de", "dono", "proprietários", "proprietário(s)", "proprietária"]
  ask: ["quem é o dono de {s}", "a quem pertence {s}"]
  say:
    any: "{s} pertence a {v}."
    many: "Os proprietários indicados para {s} são {v}."

parent_organization:
  labels: ["empresa-mãe", "organização-mãe", "controladora", "empresa mãe", "empresa controladora"]
  kin: ["holding"]
  ask: ["qual é a empresa-mãe de {s}", "a quem pertence {s}"]
  say:
    any: "{s} tem como organização-mãe {v}."
    many: "{s} tem como organizações-mãe {v}."

chairperson:
  labels: ["presidente", "presidente do conselho"]
  kin: ["diretor executivo", "CEO", "diretora executiva", "diretor-executivo"]
  ask: ["quem preside {s}", "quem é o presidente de {s}", "quem lidera {s}", "quem é o CEO de {s}", "quem comanda {s}"]
  say:
    any: "{s} tem como dirigente {v}."
    many: "Os dirigentes indicados para {s} são {v}."

industry:
  labels: ["indústria", "setor", "ramo de atividade", "ramo", "setor de atividade", "sector"]
  ask: ["em que setor atua {s}", "o que faz {s}"]
  say:
    any: "{s} tem como setor de atividade {v}."
    many: "{s} tem como setores de atividade {v}."

products:
  labels: ["produtos", "produto ou material produzido", "produto", "produto(s)"]
  ask: ["o que produz {s}", "quais são os produtos de {s}"]
  say:
    any: "{s} tem como produto {v}."
    many: "{s} tem como produtos {v}."

manufacturer:
  labels: ["fabricante", "fabricantes", "fabricado por"]
  ask: ["quem fabrica {s}", "quem fez {s}", "quem criou {s}"]
  say:
    any: "{s} tem como fabricante {v}."
    many: "{s} tem como fabricantes {v}."

developer:
  labels: ["desenvolvedor", "desenvolvedora", "desenvolvedores", "desenvolvedora(s)", "desenvolvedor(es)",
    "desenvolvido por"]
  kin: ["programador"]
  ask: ["quem desenvolveu {s}", "quem fez {s}", "quem criou {s}"]
  say:
    any: "{s} tem desenvolvimento de {v}."
    many: "{s} tem desenvolvimento de {v}."

creator:
  labels: ["criador", "criado por", "artista", "criadora", "criadores", "criador(es)", "criador(a)"]
  ask: ["quem pintou {s}", "quem fez {s}", "quem criou {s}"]
  say:
    any: "{s} é uma criação de {v}."
    many: "{s} é uma criação de {v}."

author:
  labels: ["autor", "autora", "autores", "autor(es)", "autor(a)", "autoria", "escrito por"]
  ask: ["quem escreveu {s}", "quem é o autor de {s}", "por quem foi escrito {s}", "autor de {s}",
    "de quem é o livro {s}", "quem é a autora de {s}"]
  say:
    any: "{s} é de autoria de {v}."
    many: "{s} é de autoria de {v}."

director:
  labels: ["diretor", "realizador", "realização", "diretora", "diretores", "realizadora", "dirigido por", "direcção"]
  kin: ["direção"]
  ask: ["quem dirigiu {s}", "quem é o diretor de {s}", "quem realizou {s}", "diretor de {s}",
    "quem é o realizador de {s}", "de quem é a direção de {s}"]
  say:
    any: "{s} tem direção de {v}."
    many: "{s} tem direção de {v}."

cast_member:
  labels: ["elenco", "membro do elenco", "atores", "estrelando", "elenco original", "elenco principal"]
  ask: ["quem atuou em {s}", "qual é o elenco de {s}", "quem são os atores de {s}", "quem estrelou {s}",
    "quem faz parte do elenco de {s}", "que atores participam de {s}"]
  say:
    any: "{s} tem no elenco {v}."
    many: "{s} tem no elenco {v}."

original_broadcaster:
  labels: ["emissora original", "emissora", "canal original", "emissora de televisão original", "rede original"]
  kin: ["canal"]
  ask: ["em que canal passou {s}", "que emissora exibiu {s}"]
  say:
    any: "{s} tem como emissora {v}."
    many: "{s} tem como emissoras {v}."

original_language:
  labels: ["idioma original", "língua original", "idioma original do filme ou programa de TV", "idiomas originais"]
  ask: ["qual é o idioma original de {s}", "em que língua foi escrito {s}", "qual é a língua de {s}"]
  say:
    any: "{s} tem como idioma original {v}."
    many: "{s} tem como idiomas originais {v}."

work_language:
  labels: ["idioma", "língua da obra ou do nome", "idioma da obra", "idioma(s)", "idiomas"]
  kin: ["língua"]
  ask: ["em que língua foi escrito {s}", "qual é a língua de {s}"]
  say:
    any: "{s} tem como idioma {v}."
    many: "{s} tem como idiomas {v}."

origin_country:
  labels: ["país de origem", "países de origem"]
  kin: ["origem", "local de origem"]
  ask: ["qual é o país de origem de {s}", "de que país é {s}", "de onde é {s}"]
  say:
    any: "{s} tem como origem {v}."
    many: "{s} tem como origem {v}."

narrative_location:
  labels: ["local da narrativa", "ambientação", "cenário da narrativa"]
  ask: ["onde se passa {s}", "em que cidade se passa a história de {s}"]
  say:
    any: "{s} tem como cenário {v}."
    many: "{s} tem como cenários {v}."

named_after:
  labels: ["nomeado em homenagem a", "origem do nome", "epônimo", "epónimo", "nomeado em referência a"]
  ask: ["de onde vem o nome de {s}", "quem deu nome a {s}"]
  say:
    any: "{s} tem como origem do nome {v}."
    many: "{s} tem como origem do nome {v}."

part_of:
  labels: ["parte de", "faz parte de"]
  ask: ["de que {s} faz parte", "{s} é parte de quê"]
  say:
    any: "{s} integra {v}."
    many: "{s} integra {v}."

has_part:
  labels: ["composto por", "tem parte", "partes", "tem a(s) parte(s)", "componentes", "consiste em"]
  ask: ["de que é composto {s}", "quais são as partes de {s}"]
  say:
    any: "{s} inclui {v}."
    many: "{s} inclui {v}."

instance_of:
  labels: ["instância de", "tipo"]
  ask: ["o que é {s}", "que tipo de coisa é {s}"]
  say:
    any: "{s} classifica-se como {v}."
    many: "{s} classifica-se como {v}."

subclass_of:
  labels: ["subclasse de", "tipo de"]
  ask: ["{s} é um tipo de quê", "o que é {s}"]
  say:
    any: "{s} é um tipo de {v}."
    many: "{s} é um tipo de {v}."

architectural_style:
  labels: ["estilo arquitetônico", "estilo arquitetónico", "estilo dominante", "estilo arquitectónico",
    "estilo de arquitetura"]
  ask: ["qual é o estilo arquitetônico de {s}", "qual é o estilo de {s}"]
  say:
    any: "{s} tem como estilo arquitetônico {v}."
    many: "{s} tem como estilos arquitetônicos {v}."

mass:
  labels: ["massa"]
  kin: ["peso"]
  ask: ["qual é a massa de {s}", "quanto pesa {s}"]
  say:
    any: "{s} tem uma massa de {v}."
    many: "As massas indicadas para {s} são {v}."

radius:
  labels: ["raio"]
  kin: ["raio médio"]
  ask: ["qual é o raio de {s}", "qual é o tamanho de {s}"]
  say:
    any: "{s} tem um raio de {v}."
    many: "Os raios indicados para {s} são {v}."

volume:
  labels: ["volume"]
  ask: ["qual é o volume de {s}", "qual é o tamanho de {s}"]
  say:
    any: "{s} tem um volume de {v}."
    many: "Os volumes indicados para {s} são {v}."

temperature:
  labels: ["temperatura"]
  kin: ["temperatura da superfície", "temperatura média", "temperatura superficial"]
  ask: ["qual é a temperatura de {s}", "quantos graus faz em {s}"]
  say:
    any: "{s} tem uma temperatura de {v}."
    many: "As temperaturas indicadas para {s} são {v}."

satellites:
  labels: ["satélites", "corpo astronômico filho", "luas", "satélites naturais", "corpo astronómico filho"]
  ask: ["quais são as luas de {s}", "o que gira em torno de {s}"]
  say:
    any: "Quanto a satélites, {s} tem {v}."
    many: "{s} tem como satélites {v}."

distance_from_earth:
  labels: ["distância da Terra", "distância à Terra"]
  kin: ["distância"]
  ask: ["qual é a distância da Terra até {s}", "a que distância fica {s}"]
  say:
    any: "{s} fica a uma distância de {v}."
    many: "As distâncias indicadas para {s} são {v}."

orbits:
  labels: ["orbita", "corpo astronômico pai", "satélite de", "corpo astronómico pai"]
  ask: ["em torno de que gira {s}", "de que planeta {s} é satélite"]
  say:
    any: "{s} orbita {v}."
    many: "{s} orbita {v}."

producer:
  labels: ["produtor", "produtores", "produtor(es)", "produtor(a)", "produzido por"]
  kin: ["produção"]
  ask: ["quem produziu {s}", "quem é o produtor de {s}", "de quem é a produção de {s}", "produtor de {s}"]
  say:
    any: "{s} tem produção de {v}."
    many: "{s} tem produção de {v}."

composer:
  labels: ["compositor", "compositores", "compositor(es)", "compositora"]
  kin: ["música", "composição"]
  ask: ["quem compôs {s}", "quem é o compositor de {s}", "quem fez a trilha sonora de {s}", "de quem é a música de {s}",
    "quem escreveu {s}"]
  say:
    any: "{s} tem música de {v}."
    many: "{s} tem música de {v}."

screenwriter:
  labels: ["roteirista", "roteiro", "argumentista", "argumento", "guionista", "guião", "roteiristas"]
  ask: ["quem escreveu o roteiro de {s}", "quem é o roteirista de {s}", "quem é o argumentista de {s}",
    "quem escreveu {s}", "por quem foi escrito {s}"]
  say:
    any: "{s} tem roteiro de {v}."
    many: "{s} tem roteiro de {v}."

publisher:
  labels: ["editora", "publicado por", "publicadora", "publicadora(s)", "editoras", "editora(s)"]
  ask: ["quem publicou {s}", "qual é a editora de {s}", "que editora lançou {s}", "editora de {s}"]
  say:
    any: "{s} tem como editora {v}."
    many: "{s} tem como editoras {v}."

performer:
  labels: ["intérprete", "intérpretes", "artista", "interpretado por"]
  ask: ["quem canta {s}", "quem gravou {s}", "quem interpreta {s}", "que banda lançou {s}", "de quem é a música {s}"]
  say:
    any: "{s} tem como intérprete {v}."
    many: "{s} tem como intérpretes {v}."

duration:
  labels: ["duração", "tempo de duração"]
  ask: ["quanto tempo dura {s}", "qual é a duração de {s}", "quantos minutos tem {s}", "duração de {s}"]
  say:
    any: "{s} tem duração de {v}."
    many: "As durações indicadas para {s} são {v}."

budget:
  labels: ["orçamento", "orçamento de produção"]
  ask: ["qual foi o orçamento de {s}", "quanto custou {s}", "quanto foi gasto para fazer {s}", "orçamento de {s}"]
  say:
    any: "{s} tem um orçamento de {v}."
    many: "Os orçamentos indicados para {s} são {v}."

revenue:
  labels: ["receita", "receita total", "faturamento", "faturação", "receitas", "volume de negócios"]
  ask: ["qual é o faturamento de {s}", "qual é a receita de {s}", "quanto fatura {s}", "faturamento de {s}"]
  say:
    any: "{s} tem uma receita de {v}."
    many: "As receitas indicadas para {s} são {v}."

employees:
  labels: ["número de empregados", "empregados", "funcionários", "número de funcionários", "num empregados"]
  ask: ["quantos funcionários tem {s}", "quantas pessoas trabalham em {s}", "quantos empregados tem {s}",
    "número de funcionários de {s}"]
  say:
    any: "O número de funcionários indicado para {s} é {v}."
    many: "Os números de funcionários indicados para {s} são {v}."

website:
  labels: ["site oficial", "página oficial", "website", "website oficial", "sítio oficial", "sítio", "homepage",
    "página web"]
  kin: ["site"]
  ask: ["qual é o site de {s}", "qual é a página oficial de {s}", "qual é o endereço de {s} na internet",
    "site oficial de {s}"]
  say:
    any: "{s} tem como site {v}."
    many: "{s} tem como sites {v}."

demonym:
  labels: ["gentílico", "gentílicos", "gentílico(s)", "adjetivo pátrio"]
  ask: ["qual é o gentílico de {s}", "como se chama quem nasce em {s}", "quem nasce em {s} é o quê",
    "como são chamados os habitantes de {s}"]
  say:
    any: "{s} tem como gentílico {v}."
    many: "{s} tem como gentílicos {v}."

population_density:
  labels: ["densidade populacional", "densidade demográfica", "densidade pop"]
  kin: ["densidade"]
  ask: ["qual é a densidade populacional de {s}", "qual é a densidade demográfica de {s}",
    "quantos habitantes por quilômetro quadrado tem {s}", "densidade populacional de {s}"]
  say:
    any: "{s} tem uma densidade de {v}."
    many: "As densidades indicadas para {s} são {v}."

postal_code:
  labels: ["código postal", "CEP", "códigos postais"]
  ask: ["qual é o código postal de {s}", "qual é o CEP de {s}", "que CEP tem {s}", "código postal de {s}"]
  say:
    any: "{s} tem como código postal {v}."
    many: "{s} tem como códigos postais {v}."

anthem:
  labels: ["hino", "hino nacional"]
  ask: ["qual é o hino de {s}", "como se chama o hino de {s}", "qual é o hino nacional de {s}", "hino de {s}"]
  say:
    any: "{s} tem como hino {v}."
    many: "Os hinos indicados para {s} são {v}."

motto:
  labels: ["lema", "lema nacional", "texto do lema", "mote"]
  ask: ["qual é o lema de {s}", "que lema tem {s}", "qual é o lema nacional de {s}", "lema de {s}"]
  say:
    any: "{s} tem como lema {v}."
    many: "Os lemas indicados para {s} são {v}."

government_form:
  labels: ["forma de governo", "forma básica de governo", "tipo de governo", "tipo governo", "sistema de governo"]
  kin: ["governo"]
  ask: ["qual é a forma de governo de {s}", "que tipo de governo tem {s}", "qual é o sistema político de {s}",
    "{s} é república ou monarquia"]
  say:
    any: "{s} tem como forma de governo {v}."
    many: "{s} tem como forma de governo {v}."

river_mouth:
  labels: ["foz", "foz do curso de água", "desembocadura", "deságua em", "foz local"]
  ask: ["onde deságua {s}", "onde fica a foz de {s}", "onde desemboca {s}", "onde termina {s}"]
  say:
    any: "{s} tem como foz {v}."
    many: "{s} tem como foz {v}."

river_source:
  labels: ["nascente", "nascente do curso de água", "origem do curso de água", "nascente local", "cabeceira"]
  ask: ["onde nasce {s}", "onde fica a nascente de {s}", "qual é a nascente de {s}", "onde começa {s}"]
  say:
    any: "{s} tem como nascente {v}."
    many: "Como nascente, {s} tem {v}."

depth:
  labels: ["profundidade", "profundidade vertical"]
  kin: ["profundidade máxima"]
  ask: ["qual é a profundidade de {s}", "quantos metros de profundidade tem {s}", "qual é a profundidade máxima de {s}",
    "profundidade de {s}"]
  say:
    any: "{s} atinge uma profundidade de {v}."
    many: "As profundidades indicadas para {s} são {v}."

capacity:
  labels: ["capacidade", "capacidade máxima", "lotação"]
  ask: ["qual é a capacidade de {s}", "quantas pessoas cabem em {s}", "quantos lugares tem {s}",
    "qual é a lotação de {s}"]
  say:
    any: "A capacidade indicada para {s} é {v}."
    many: "As capacidades indicadas para {s} são {v}."

stadium:
  labels: ["estádio", "mando de campo", "estádio principal"]
  kin: ["arena"]
  ask: ["qual é o estádio de {s}", "em que estádio joga {s}", "onde {s} manda seus jogos",
    "como se chama o estádio de {s}", "onde joga {s}"]
  say:
    any: "{s} tem como local dos jogos em casa {v}."
    many: "{s} tem como locais dos jogos em casa {v}."

coach:
  labels: ["treinador", "treinador principal", "treinadora", "treinador(a)"]
  kin: ["técnico"]
  ask: ["quem é o técnico de {s}", "quem é o treinador de {s}", "quem treina {s}", "técnico de {s}"]
  say:
    any: "{s} tem como técnico {v}."
    many: "Os técnicos indicados para {s} são {v}."

nickname:
  labels: ["alcunha", "alcunhas", "alcunha(s)", "cognome"]
  kin: ["apelido", "apelidos", "apelido(s)"]
  ask: ["qual é o apelido de {s}", "qual é a alcunha de {s}", "que apelidos tem {s}", "como {s} é conhecido"]
  say:
    any: "{s} tem como alcunha {v}."
    many: "{s} tem como alcunhas {v}."

full_name:
  labels: ["nome completo", "nomecompleto"]
  ask: ["qual é o nome completo de {s}", "qual é o nome inteiro de {s}", "como se chama {s} por extenso",
    "nome completo de {s}"]
  say:
    any: "{s} tem como nome completo {v}."
    many: "Os nomes completos indicados para {s} são {v}."

predecessor:
  labels: ["antecessor", "predecessor", "antecessora", "antecessor(a)", "precedido por", "predecessora"]
  ask: ["quem antecedeu {s}", "quem foi o antecessor de {s}", "o que veio antes de {s}", "a quem {s} sucedeu",
    "quem veio antes de {s}"]
  say:
    any: "{v} precedeu {s}."
    many: "{s} teve como antecessores {v}."

successor:
  labels: ["sucessor", "sucessora", "sucessor(a)", "sucedido por", "seguido por", "substituído por"]
  ask: ["quem sucedeu a {s}", "quem foi o sucessor de {s}", "o que veio depois de {s}", "quem substituiu {s}",
    "quem veio depois de {s}"]
  say:
    any: "{v} sucedeu a {s}."
    many: "{s} teve como sucessores {v}."

architect:
  labels: ["arquiteto", "arquitecto", "arquiteta", "arquitetos", "arquiteto(s)", "arquiteto(a)"]
  ask: ["quem projetou {s}", "quem foi o arquiteto de {s}", "que arquiteto desenhou {s}", "quem construiu {s}"]
  say:
    any: "{s} tem projeto arquitetônico de {v}."
    many: "{s} tem projeto arquitetônico de {v}."

diameter:
  labels: ["diâmetro"]
  kin: ["diâmetro médio", "diâmetro equatorial"]
  ask: ["qual é o diâmetro de {s}", "quanto {s} tem de diâmetro", "diâmetro de {s}", "qual é o tamanho de {s}",
    "quanto mede {s}"]
  say:
    any: "{s} tem um diâmetro de {v}."
    many: "Os diâmetros indicados para {s} são {v}."
