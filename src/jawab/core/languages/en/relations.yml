# English labels, question templates and answer templates of each relation (model-written).
# The format is in ../__init__.py.

birth_date:
  labels: ["date of birth", "birth date", "born", "birthday", "birthdate"]
  ask: ["when was {s} born", "what year was {s} born", "what is the date of birth of {s}",
    "when is the birthday of {s}", "what is the birth date of {s}", "on what day was {s} born"]
  say:
    any: "The date of birth of {s} is {v}."
    day: "{s} was born on {v}."
    year: "{s} was born in {v}."
    many: "The dates of birth given for {s} are {v}."

birth_place:
  labels: ["place of birth", "birth place", "birthplace", "born in"]
  ask: ["where was {s} born", "in which city was {s} born", "what is the birthplace of {s}", "where is {s} from",
    "what is the place of birth of {s}", "in what town was {s} born"]
  say:
    any: "{s} was born in {v}."
    many: "The birthplace of {s} is given as {v}."

death_date:
  labels: ["date of death", "death date", "died"]
  ask: ["when did {s} die", "what year did {s} die", "when did {s} pass away", "date of death of {s}",
    "on what day did {s} die", "when was the death of {s}"]
  say:
    any: "The date of death of {s} is {v}."
    day: "{s} died on {v}."
    year: "{s} died in {v}."
    many: "The dates of death given for {s} are {v}."

death_place:
  labels: ["place of death", "death place", "deathplace", "died in"]
  ask: ["where did {s} die", "in which city did {s} die", "where was {s} killed", "place of death of {s}",
    "where did {s} pass away", "in what place did {s} die"]
  say:
    any: "The place of death of {s} is {v}."
    many: "The place of death of {s} is given as {v}."

death_cause:
  labels: ["cause of death", "death cause"]
  kin: ["manner of death"]
  ask: ["how did {s} die", "what did {s} die of", "what killed {s}", "cause of death of {s}", "why did {s} die",
    "what caused the death of {s}"]
  say:
    any: "The cause of death of {s} was {v}."
    many: "The causes of death given for {s} are {v}."

burial_place:
  labels: ["place of burial", "resting place", "burial place", "buried", "burial site"]
  ask: ["where is {s} buried", "where is the grave of {s}"]
  say:
    any: "The resting place of {s} is {v}."
    many: "The resting place of {s} is given as {v}."

citizenship:
  labels: ["citizenship", "country of citizenship", "nationality", "nationalities"]
  ask: ["what nationality is {s}", "what is the citizenship of {s}", "which country is {s} from", "where is {s} from",
    "what is the nationality of {s}", "of which country is {s} a citizen"]
  say:
    any: "The nationality of {s} is given as {v}."
    many: "The nationalities given for {s} are {v}."

occupation:
  labels: ["occupation", "profession", "occupations", "occupation(s)", "professions"]
  ask: ["what does {s} do", "what is the occupation of {s}", "what was the job of {s}", "who is {s}",
    "what is {s} known for", "what is the profession of {s}", "what does {s} do for a living", "what is {s} famous for"]
  say:
    any: "The occupation of {s} is given as {v}."
    many: "The occupations given for {s} are {v}."

field_of_work:
  labels: ["field of work", "fields of work"]
  kin: ["field", "fields", "main interests"]
  ask: ["what field does {s} work in", "what does {s} specialize in"]
  say:
    any: "The field of work of {s} is {v}."
    many: "The fields of work of {s} include {v}."

employer:
  labels: ["employer", "workplaces", "employers", "employer(s)", "work institutions"]
  kin: ["institutions"]
  ask: ["who does {s} work for", "where does {s} work"]
  say:
    any: "The employer given for {s} is {v}."
    many: "The employers given for {s} are {v}."

work_location:
  labels: ["work location", "place of work"]
  ask: ["in which city did {s} work", "where does {s} work"]
  say:
    any: "The place of work given for {s} is {v}."
    many: "The places of work given for {s} are {v}."

educated_at:
  labels: ["educated at", "alma mater"]
  kin: ["education"]
  ask: ["where did {s} study", "which university did {s} attend", "where did {s} go to school",
    "where did {s} graduate from", "what college did {s} go to", "what is the alma mater of {s}"]
  say:
    any: "{s} was educated at {v}."
    many: "{s} was educated at {v}."

residence:
  labels: ["residence", "place of residence", "residences", "residence(s)"]
  ask: ["where does {s} live", "where did {s} reside"]
  say:
    any: "The residence given for {s} is {v}."
    many: "The residences given for {s} are {v}."

religion:
  labels: ["religion", "religion or worldview", "religions", "religious affiliation"]
  kin: ["denomination"]
  ask: ["what is the religion of {s}", "what religion is {s}", "what faith does {s} follow", "what does {s} believe in"]
  say:
    any: "The religion of {s} is given as {v}."
    many: "The religions given for {s} are {v}."

ethnic_group:
  labels: ["ethnic group", "ethnicity"]
  kin: ["ethnic groups"]
  ask: ["what is the ethnicity of {s}", "which ethnic groups live in {s}"]
  say:
    any: "The ethnic group given for {s} is {v}."
    many: "The ethnic groups given for {s} are {v}."

native_language:
  labels: ["native language", "mother tongue", "first language"]
  ask: ["what is the native language of {s}", "what language does {s} speak", "what is the language of {s}"]
  say:
    any: "The native language of {s} is {v}."
    many: "The native languages of {s} are {v}."

languages_spoken:
  labels: ["languages spoken", "languages spoken, written or signed", "languages", "spoken languages"]
  ask: ["which languages does {s} know", "what language does {s} speak", "what is the language of {s}"]
  say:
    any: "The language given for {s} is {v}."
    many: "The languages given for {s} are {v}."

spouse:
  labels: ["spouse", "wife", "husband", "spouses", "spouse(s)", "married to"]
  ask: ["who is {s} married to", "who is the wife of {s}", "who is the husband of {s}", "who did {s} marry",
    "who is the spouse of {s}", "who was {s} married to", "what is the name of the wife of {s}"]
  say:
    any: "{s} married {v}."
    many: "{s} married {v}."

partner:
  labels: ["partner", "unmarried partner", "domestic partner", "partner(s)"]
  kin: ["partners"]
  ask: ["who is the partner of {s}", "who is {s} dating"]
  say:
    any: "The partner given for {s} is {v}."
    many: "The partners given for {s} are {v}."

child:
  labels: ["child", "children", "offspring"]
  kin: ["son", "daughter", "issue"]
  ask: ["who are the children of {s}", "who is the son of {s}", "who is the daughter of {s}",
    "what are the names of the kids of {s}", "what children did {s} have", "who are the sons and daughters of {s}"]
  say:
    any: "The children of {s} are given as {v}."
    many: "The children of {s} include {v}."

father:
  labels: ["father"]
  ask: ["who is the father of {s}", "who was the dad of {s}", "whose son is {s}", "who are the parents of {s}",
    "what is the name of the father of {s}", "father of {s}"]
  say:
    any: "The father of {s} is {v}."
    many: "The father of {s} is given as {v}."

mother:
  labels: ["mother"]
  ask: ["who is the mother of {s}", "whose son is {s}", "who are the parents of {s}",
    "what is the name of the mother of {s}", "who gave birth to {s}"]
  say:
    any: "The mother of {s} is {v}."
    many: "The mother of {s} is given as {v}."

sibling:
  labels: ["sibling", "siblings", "sibling(s)"]
  kin: ["brother", "sister", "brothers", "sisters"]
  ask: ["who are the siblings of {s}", "who is the brother of {s}", "who is the sister of {s}"]
  say:
    any: "The siblings of {s} include {v}."
    many: "The siblings of {s} include {v}."

position_held:
  labels: ["position held", "office", "offices held", "positions held"]
  ask: ["what office did {s} hold", "what was the job of {s}"]
  say:
    any: "{s} has held the position of {v}."
    many: "The positions held by {s} include {v}."

political_party:
  labels: ["political party", "member of political party", "party", "political parties"]
  ask: ["which party does {s} belong to", "what is the political party of {s}"]
  say:
    any: "The political party given for {s} is {v}."
    many: "The political parties given for {s} are {v}."

member_of:
  labels: ["member of", "membership", "memberships"]
  ask: ["what is {s} a member of", "which organizations does {s} belong to"]
  say:
    any: "The memberships of {s} include {v}."
    many: "The memberships of {s} include {v}."

influenced_by:
  labels: ["influenced by", "influences"]
  ask: ["who influenced {s}", "who was {s} inspired by"]
  say:
    any: "{s} was influenced by {v}."
    many: "{s} was influenced by {v}."

movement:
  labels: ["movement", "literary movement", "art movement", "movements"]
  ask: ["which movement did {s} belong to", "what style is {s}"]
  say:
    any: "The movement associated with {s} is {v}."
    many: "The movements associated with {s} are {v}."

award:
  labels: ["award", "award received", "awards", "honours", "awards received", "honors", "notable awards", "prizes"]
  ask: ["what awards did {s} win", "which prize did {s} receive", "what has {s} won", "awards of {s}",
    "what honors has {s} received", "which awards were given to {s}"]
  say:
    any: "The awards of {s} include {v}."
    many: "The awards of {s} include {v}."

notable_work:
  labels: ["notable work", "notable works", "notable work(s)", "major works"]
  kin: ["known for"]
  ask: ["what did {s} write", "what are the most famous works of {s}", "what is {s} known for", "notable works of {s}",
    "what is {s} famous for", "what is the best known work of {s}"]
  say:
    any: "{s} is known for {v}."
    many: "{s} is known for {v}."

instrument:
  labels: ["instrument", "instruments", "instrument(s)"]
  ask: ["what instrument does {s} play", "what does {s} play"]
  say:
    any: "The instrument given for {s} is {v}."
    many: "The instruments given for {s} are {v}."

record_label:
  labels: ["record label", "record labels"]
  kin: ["labels", "label"]
  ask: ["what label is {s} signed to", "which record label released {s}"]
  say:
    any: "The record label given for {s} is {v}."
    many: "The record labels given for {s} are {v}."

genre:
  labels: ["genre", "genres", "genre(s)"]
  ask: ["what genre is {s}", "what kind of music does {s} play", "what is the genre of {s}", "what style is {s}",
    "what type of film is {s}", "which genre does {s} belong to"]
  say:
    any: "The genre of {s} is {v}."
    many: "The genres of {s} are {v}."

sport:
  labels: ["sport", "sports"]
  ask: ["what sport does {s} play", "what does {s} play"]
  say:
    any: "The sport of {s} is {v}."
    many: "The sports of {s} are {v}."

sports_team:
  labels: ["team", "member of sports team", "club", "current team", "clubs", "current club", "currentclub"]
  kin: ["teams"]
  ask: ["which team does {s} play for", "what clubs did {s} play for", "who does {s} play for", "where does {s} play",
    "what team is {s} on", "which teams has {s} played for"]
  say:
    any: "The team given for {s} is {v}."
    many: "The teams given for {s} are {v}."

playing_position:
  labels: ["playing position", "position played on team / speciality"]
  kin: ["position", "position(s)"]
  ask: ["what position does {s} play", "what is the playing position of {s}"]
  say:
    any: "The position given for {s} is {v}."
    many: "The positions given for {s} are {v}."

medical_condition:
  labels: ["medical condition", "illness", "medical conditions"]
  ask: ["what disease did {s} have", "what did {s} suffer from"]
  say:
    any: "The medical condition recorded for {s} is {v}."
    many: "The medical conditions recorded for {s} are {v}."

height:
  labels: ["height", "stature"]
  ask: ["how tall is {s}", "what is the height of {s}", "how high is {s}", "height of {s}",
    "how many metres tall is {s}", "what height is {s}"]
  say:
    any: "The height of {s} is {v}."
    many: "The heights given for {s} are {v}."

capital:
  labels: ["capital", "capital city", "capital and largest city"]
  kin: ["seat", "administrative centre", "administrative center"]
  ask: ["what is the capital of {s}", "which city is the capital of {s}", "capital of {s}",
    "what is the capital city of {s}", "name the capital of {s}", "which city serves as the capital of {s}"]
  say:
    any: "The capital of {s} is {v}."
    many: "The capitals given for {s} are {v}."

capital_of:
  labels: ["capital of"]
  ask: ["what is {s} the capital of", "which country has {s} as its capital"]
  say:
    any: "{s} is listed as the capital of {v}."
    many: "{s} is listed as the capital of {v}."

largest_city:
  labels: ["largest city", "biggest city", "capital and largest city", "most populous city"]
  ask: ["what is the largest city in {s}", "what is the most populous city of {s}", "what is the biggest city in {s}",
    "which city in {s} has the most people"]
  say:
    any: "The largest city of {s} is {v}."
    many: "The largest cities given for {s} are {v}."

country:
  labels: ["country", "sovereign state", "countries"]
  ask: ["which country is {s} in", "in what country is {s} located", "which country is {s} from", "where is {s}",
    "where is {s} located", "what country does {s} belong to", "in which nation is {s}"]
  say:
    any: "The country of {s} is {v}."
    many: "The countries given for {s} are {v}."

located_in:
  labels: ["located in", "located in the administrative territorial entity"]
  kin: ["state", "province", "region", "county", "district"]
  ask: ["which state is {s} in", "in which region is {s}", "which city is {s} in", "where is {s}",
    "where is {s} located", "what province is {s} in", "what county is {s} in"]
  say:
    any: "{s} is located in {v}."
    many: "{s} is located in {v}."

location:
  labels: ["location"]
  kin: ["place", "venue", "locations"]
  ask: ["where did {s} take place", "where was {s} held", "which city is {s} in", "where is {s}",
    "where is {s} located"]
  say:
    any: "The location of {s} is {v}."
    many: "The location of {s} is given as {v}."

continent:
  labels: ["continent", "continents"]
  ask: ["which continent is {s} in", "where is {s}", "where is {s} located", "on what continent is {s} located",
    "what continent does {s} belong to"]
  say:
    any: "The continent of {s} is {v}."
    many: "The continents given for {s} are {v}."

population:
  labels: ["population", "total population", "inhabitants", "population total", "number of inhabitants"]
  kin: ["population estimate", "population census"]
  ask: ["what is the population of {s}", "how many people live in {s}", "how many inhabitants does {s} have",
    "population of {s}", "how many residents does {s} have", "how populous is {s}", "how big is the population of {s}"]
  say:
    any: "The population of {s} is {v}."
    many: "The population figures given for {s} are {v}."

area:
  labels: ["area", "total area", "area total"]
  kin: ["surface area"]
  ask: ["what is the area of {s}", "how big is {s}", "how many square kilometres is {s}", "how large is {s}",
    "what is the total area of {s}", "what is the size of {s}", "how much area does {s} cover"]
  say:
    any: "The area of {s} is {v}."
    many: "The areas given for {s} are {v}."

elevation:
  labels: ["elevation", "elevation above sea level", "altitude", "height above sea level"]
  ask: ["what is the elevation of {s}", "how high is {s}", "how tall is {s}", "what is the height of {s}",
    "how far above sea level is {s}", "what is the altitude of {s}", "how many metres tall is {s}",
    "what height is {s}"]
  say:
    any: "The elevation of {s} is {v}."
    many: "The elevations given for {s} are {v}."

length:
  labels: ["length", "total length"]
  ask: ["how long is {s}", "what is the length of {s}", "how many kilometres long is {s}", "length of {s}"]
  say:
    any: "The length of {s} is {v}."
    many: "The lengths given for {s} are {v}."

currency:
  labels: ["currency", "currencies", "official currency"]
  ask: ["what is the currency of {s}", "what money is used in {s}", "which currency does {s} use", "currency of {s}",
    "what is the money of {s} called", "what currency do they use in {s}"]
  say:
    any: "The currency of {s} is {v}."
    many: "The currencies given for {s} are {v}."

official_language:
  labels: ["official language", "official languages", "official language(s)", "official language and national language"]
  ask: ["what is the official language of {s}", "what language is spoken in {s}", "what do they speak in {s}",
    "what is the language of {s}", "what are the official languages of {s}", "which languages are official in {s}"]
  say:
    any: "The official language of {s} is {v}."
    many: "The official languages of {s} are {v}."

calling_code:
  labels: ["calling code", "country calling code", "dialing code", "dialling code", "telephone code"]
  kin: ["local dialing code", "area code", "area codes", "area code(s)"]
  ask: ["what is the calling code of {s}", "what is the dialing code for {s}"]
  say:
    any: "The calling code of {s} is {v}."
    many: "The calling codes of {s} are {v}."

time_zone:
  labels: ["time zone", "located in time zone", "timezone", "time zones"]
  ask: ["what time zone is {s} in", "what is the time zone of {s}"]
  say:
    any: "The time zone of {s} is {v}."
    many: "The time zones given for {s} are {v}."

borders:
  labels: ["borders", "shares border with", "neighbours", "neighbors", "bordering countries"]
  ask: ["which countries border {s}", "what does {s} border", "who are the neighbours of {s}",
    "what shares a border with {s}", "which countries are next to {s}", "what are the neighboring countries of {s}"]
  say:
    any: "{s} shares a border with {v}."
    many: "{s} shares borders with {v}."

diplomatic_relation:
  labels: ["diplomatic relation", "diplomatic relations"]
  ask: ["who does {s} have diplomatic relations with", "which countries have diplomatic ties with {s}"]
  say:
    any: "{s} has diplomatic relations with {v}."
    many: "{s} has diplomatic relations with {v}."

twin_city:
  labels: ["twin city", "twinned administrative body", "sister city", "twin towns", "sister cities", "twin cities",
    "twinned with"]
  ask: ["what are the sister cities of {s}", "which city is {s} twinned with"]
  say:
    any: "{s} is twinned with {v}."
    many: "{s} is twinned with {v}."

head_of_state:
  labels: ["head of state"]
  kin: ["president", "monarch"]
  ask: ["who is the president of {s}", "who is the king of {s}", "who is the head of state of {s}", "who leads {s}",
    "who is the head of {s}", "who is the queen of {s}", "who is the monarch of {s}", "who rules {s}"]
  say:
    any: "The head of state of {s} is {v}."
    many: "The heads of state given for {s} are {v}."

head_of_government:
  labels: ["head of government"]
  kin: ["prime minister", "mayor", "governor"]
  ask: ["who is the prime minister of {s}", "who is the mayor of {s}", "who leads {s}", "who is the head of {s}",
    "who is the governor of {s}", "who is the head of government of {s}", "who rules {s}", "who runs {s}"]
  say:
    any: "The head of government of {s} is {v}."
    many: "The heads of government given for {s} are {v}."

body_of_water:
  labels: ["body of water", "located in or next to body of water", "located in/on body of water"]
  ask: ["which river flows through {s}", "what body of water is {s} on"]
  say:
    any: "{s} lies in or next to {v}."
    many: "{s} lies in or next to {v}."

inception:
  labels: ["inception", "founded", "established", "founding date", "foundation", "formed", "established date",
    "date founded", "founded date", "year founded"]
  kin: ["formation"]
  ask: ["when was {s} founded", "when was {s} built", "what year was {s} established", "when was {s} created",
    "when did {s} start", "when did {s} come out", "in what year was {s} founded", "when was {s} formed",
    "what is the founding date of {s}"]
  say:
    any: "The founding date of {s} is {v}."
    day: "{s} was founded on {v}."
    year: "{s} was founded in {v}."
    many: "The dates given for the origin of {s} are {v}."

opening_date:
  labels: ["opening date", "date of official opening", "opened", "opened date", "inaugurated", "inauguration date"]
  kin: ["opening"]
  ask: ["when did {s} open", "when was {s} founded", "when was {s} built"]
  say:
    any: "The opening date of {s} is {v}."
    day: "{s} opened on {v}."
    year: "{s} opened in {v}."
    many: "The opening dates given for {s} are {v}."

dissolution_date:
  labels: ["dissolved", "dissolved, abolished or demolished date", "dissolved, abolished or demolished", "defunct",
    "dissolution", "disbanded", "abolished", "disestablished"]
  ask: ["when was {s} dissolved", "when did {s} end"]
  say:
    any: "The end of {s} is dated to {v}."
    day: "{s} ceased to exist on {v}."
    year: "{s} ceased to exist in {v}."
    many: "The dates given for the end of {s} are {v}."

start_date:
  labels: ["start date", "start time", "began"]
  ask: ["when did {s} start", "when did {s} begin", "when was {s}", "when did {s} come out"]
  say:
    any: "The start date of {s} is {v}."
    year: "The start year of {s} is {v}."
    many: "The start dates given for {s} are {v}."

end_date:
  labels: ["end date", "end time", "ended"]
  ask: ["when did {s} end", "when did {s} finish"]
  say:
    any: "The end date of {s} is {v}."
    year: "The end year of {s} is {v}."
    many: "The end dates given for {s} are {v}."

event_date:
  labels: ["date", "point in time", "dates"]
  ask: ["when did {s} happen", "when did {s} take place", "when was {s}"]
  say:
    any: "The date of {s} is {v}."
    year: "The year of {s} is {v}."
    many: "The dates given for {s} are {v}."

discovery_date:
  labels: ["discovery date", "time of discovery or invention", "discovered", "date of discovery"]
  ask: ["when was {s} discovered", "when was {s} invented"]
  say:
    any: "The discovery or invention of {s} dates from {v}."
    day: "{s} was discovered or invented on {v}."
    year: "{s} was discovered or invented in {v}."
    many: "The dates given for the discovery or invention of {s} are {v}."

discoverer:
  labels: ["discoverer", "discoverer or inventor", "discovered by", "inventor", "invented by", "discoverers"]
  ask: ["who discovered {s}", "who invented {s}"]
  say:
    any: "{s} is credited to {v}."
    many: "{s} is credited to {v}."

publication_date:
  labels: ["publication date", "release date", "published", "released", "release dates", "pub date",
    "date of publication", "initial release", "first published"]
  ask: ["when was {s} published", "when was {s} released", "what is the release date of {s}", "when did {s} come out",
    "what year did {s} come out", "in what year was {s} released"]
  say:
    any: "The release date of {s} is {v}."
    day: "{s} came out on {v}."
    year: "{s} came out in {v}."
    many: "The release dates given for {s} are {v}."

founder:
  labels: ["founder", "founded by", "founders", "founder(s)"]
  ask: ["who founded {s}", "who is the founder of {s}", "who started {s}", "who created {s}", "who established {s}",
    "who are the founders of {s}"]
  say:
    any: "{s} was founded by {v}."
    many: "{s} was founded by {v}."

formation_place:
  labels: ["place of formation", "location of formation", "founding location"]
  ask: ["where was {s} founded", "where was {s} formed"]
  say:
    any: "{s} was formed in {v}."
    many: "The place where {s} was formed is given as {v}."

headquarters:
  labels: ["headquarters", "headquarters location", "head office", "hq location", "hq location city", "headquarter"]
  ask: ["where is {s} headquartered", "where are the headquarters of {s}", "where is {s} based", "which city is {s} in",
    "where is {s}", "where is {s} located", "where is the head office of {s}", "in which city is {s} headquartered"]
  say:
    any: "The headquarters location of {s} is {v}."
    many: "The headquarters location of {s} is given as {v}."

owner:
  labels: ["owner", "owned by", "owners", "owner(s)"]
  ask: ["who owns {s}", "who is the owner of {s}"]
  say:
    any: "{s} is owned by {v}."
    many: "The owners given for {s} are {v}."

parent_organization:
  labels: ["parent organization", "parent organization or unit", "parent company", "parent organisation", "parent"]
  ask: ["what is the parent company of {s}", "who owns {s}"]
  say:
    any: "The parent organization of {s} is {v}."
    many: "The parent organizations given for {s} are {v}."

chairperson:
  labels: ["chairperson", "chairman", "chair", "chairwoman"]
  kin: ["chief executive officer", "CEO", "president"]
  ask: ["who chairs {s}", "who is the CEO of {s}", "who is the president of {s}", "who leads {s}",
    "who is the head of {s}", "who runs {s}", "who is the chairman of {s}"]
  say:
    any: "{s} is headed by {v}."
    many: "The leaders given for {s} are {v}."

industry:
  labels: ["industry", "sector", "industries"]
  ask: ["what industry is {s} in", "what does {s} do"]
  say:
    any: "The industry of {s} is {v}."
    many: "The industries of {s} are {v}."

products:
  labels: ["products", "product or material produced", "product or material produced or service provided", "product"]
  ask: ["what does {s} produce", "what does {s} make"]
  say:
    any: "The products of {s} include {v}."
    many: "The products of {s} include {v}."

manufacturer:
  labels: ["manufacturer", "made by", "manufacturers", "manufactured by"]
  ask: ["who manufactures {s}", "who made {s}", "who created {s}"]
  say:
    any: "The manufacturer of {s} is {v}."
    many: "The manufacturers of {s} are {v}."

developer:
  labels: ["developer", "developers", "developed by", "developer(s)"]
  ask: ["who developed {s}", "who made {s}", "who created {s}"]
  say:
    any: "{s} was developed by {v}."
    many: "{s} was developed by {v}."

creator:
  labels: ["creator", "created by", "artist", "creators", "creator(s)"]
  ask: ["who painted {s}", "who made {s}", "who created {s}"]
  say:
    any: "{s} was created by {v}."
    many: "{s} was created by {v}."

author:
  labels: ["author", "authors", "written by", "author(s)", "writer"]
  ask: ["who wrote {s}", "who is the author of {s}", "who was {s} written by", "author of {s}",
    "which writer wrote {s}", "who authored {s}"]
  say:
    any: "{s} was written by {v}."
    many: "{s} was written by {v}."

director:
  labels: ["director", "directed by", "directors", "director(s)"]
  ask: ["who directed {s}", "who is the director of {s}", "who was {s} directed by", "director of {s}",
    "who was the director of the film {s}", "which filmmaker directed {s}"]
  say:
    any: "The director of {s} is {v}."
    many: "The directors of {s} are {v}."

cast_member:
  labels: ["cast member", "starring", "cast", "cast members", "actors"]
  ask: ["who starred in {s}", "who acted in {s}", "who is in the cast of {s}", "which actors are in {s}",
    "who plays in {s}", "who are the stars of {s}"]
  say:
    any: "The cast of {s} includes {v}."
    many: "The cast of {s} includes {v}."

original_broadcaster:
  labels: ["original broadcaster", "original network", "original channel"]
  kin: ["network"]
  ask: ["which channel aired {s}", "what network is {s} on"]
  say:
    any: "The broadcaster of {s} is {v}."
    many: "The broadcasters of {s} are {v}."

original_language:
  labels: ["original language", "original language of film or TV show", "original languages"]
  ask: ["what is the original language of {s}", "what language is {s} in", "what is the language of {s}"]
  say:
    any: "The original language of {s} is {v}."
    many: "The original languages of {s} are {v}."

work_language:
  labels: ["language", "language of work or name", "languages"]
  ask: ["what language was {s} written in", "what language is {s} in", "what is the language of {s}"]
  say:
    any: "The language of {s} is {v}."
    many: "The languages of {s} are {v}."

origin_country:
  labels: ["country of origin", "countries of origin"]
  kin: ["place of origin"]
  ask: ["where did {s} originate", "which country is {s} from", "where is {s} from"]
  say:
    any: "{s} comes from {v}."
    many: "The origin of {s} is given as {v}."

narrative_location:
  labels: ["narrative location", "set in"]
  kin: ["setting"]
  ask: ["where is {s} set", "where does the story of {s} take place"]
  say:
    any: "{s} is set in {v}."
    many: "{s} is set in {v}."

named_after:
  labels: ["named after", "named for", "eponym", "namesake"]
  ask: ["who is {s} named after", "how did {s} get its name"]
  say:
    any: "{s} is named after {v}."
    many: "{s} is named after {v}."

part_of:
  labels: ["part of", "partof"]
  ask: ["what is {s} part of", "what does {s} belong to"]
  say:
    any: "{s} is part of {v}."
    many: "{s} is part of {v}."

has_part:
  labels: ["has part", "has part(s)", "has parts", "consists of", "components"]
  ask: ["what does {s} consist of", "what are the parts of {s}"]
  say:
    any: "{s} includes {v}."
    many: "{s} includes {v}."

instance_of:
  labels: ["instance of", "type"]
  ask: ["what is {s}", "what kind of thing is {s}"]
  say:
    any: "{s} is classified as {v}."
    many: "{s} is classified as {v}."

subclass_of:
  labels: ["subclass of", "kind of"]
  ask: ["what is {s} a type of", "what is {s}"]
  say:
    any: "{s} is a kind of {v}."
    many: "{s} is a kind of {v}."

architectural_style:
  labels: ["architectural style", "architecture style", "architectural style(s)"]
  ask: ["what architectural style is {s}", "what style is {s}"]
  say:
    any: "The architectural style of {s} is {v}."
    many: "The architectural styles of {s} are {v}."

mass:
  labels: ["mass"]
  kin: ["weight"]
  ask: ["what is the mass of {s}", "how much does {s} weigh"]
  say:
    any: "The mass of {s} is {v}."
    many: "The masses given for {s} are {v}."

radius:
  labels: ["radius"]
  kin: ["mean radius"]
  ask: ["what is the radius of {s}", "how big is {s}", "what is the size of {s}"]
  say:
    any: "The radius of {s} is {v}."
    many: "The radii given for {s} are {v}."

volume:
  labels: ["volume", "volume as quantity"]
  ask: ["what is the volume of {s}", "how big is {s}", "what is the size of {s}"]
  say:
    any: "The volume of {s} is {v}."
    many: "The volumes given for {s} are {v}."

temperature:
  labels: ["temperature"]
  kin: ["surface temperature", "surface temp"]
  ask: ["what is the temperature of {s}", "how hot is {s}"]
  say:
    any: "The temperature of {s} is {v}."
    many: "The temperatures given for {s} are {v}."

satellites:
  labels: ["satellites", "child astronomical body", "moons", "known satellites", "natural satellites"]
  ask: ["what are the moons of {s}", "what orbits {s}"]
  say:
    any: "The satellites of {s} are given as {v}."
    many: "The satellites of {s} include {v}."

distance_from_earth:
  labels: ["distance from Earth"]
  kin: ["distance"]
  ask: ["how far is {s} from Earth", "how far away is {s}"]
  say:
    any: "The distance given for {s} is {v}."
    many: "The distances given for {s} are {v}."

orbits:
  labels: ["orbits", "parent astronomical body", "satellite of", "parent body"]
  ask: ["what does {s} orbit", "which planet is {s} a moon of"]
  say:
    any: "{s} orbits {v}."
    many: "{s} orbits {v}."

producer:
  labels: ["producer", "produced by", "producers", "producer(s)"]
  ask: ["who produced {s}", "who is the producer of {s}", "who was {s} produced by", "producer of {s}"]
  say:
    any: "{s} was produced by {v}."
    many: "{s} was produced by {v}."

composer:
  labels: ["composer", "music by", "composed by", "composers", "composer(s)"]
  kin: ["music"]
  ask: ["who composed {s}", "who wrote the music for {s}", "who is the composer of {s}",
    "who did the soundtrack of {s}", "who wrote {s}"]
  say:
    any: "The music of {s} was composed by {v}."
    many: "The music of {s} was composed by {v}."

screenwriter:
  labels: ["screenwriter", "screenplay by", "screenplay", "screenwriters", "written by", "writer"]
  ask: ["who wrote the screenplay for {s}", "who is the screenwriter of {s}", "who wrote the script of {s}",
    "who wrote {s}", "who was {s} written by"]
  say:
    any: "{s} was written by {v}."
    many: "{s} was written by {v}."

publisher:
  labels: ["publisher", "published by", "publishers", "publisher(s)"]
  ask: ["who published {s}", "who is the publisher of {s}", "which company published {s}", "publisher of {s}"]
  say:
    any: "The publisher of {s} is {v}."
    many: "The publishers of {s} are {v}."

performer:
  labels: ["performer", "performed by", "performers", "artist", "recording artist"]
  ask: ["who sings {s}", "who performed {s}", "who recorded {s}", "whose song is {s}", "which band released {s}"]
  say:
    any: "{s} is performed by {v}."
    many: "{s} is performed by {v}."

duration:
  labels: ["duration", "running time", "runtime", "run time", "length"]
  ask: ["how long is {s}", "what is the running time of {s}", "how long does {s} last", "how many minutes is {s}",
    "what is the length of {s}"]
  say:
    any: "The duration of {s} is {v}."
    many: "The durations given for {s} are {v}."

budget:
  labels: ["budget", "production budget"]
  ask: ["what was the budget of {s}", "how much did {s} cost to make", "how big is the budget of {s}", "budget of {s}"]
  say:
    any: "The budget of {s} is {v}."
    many: "The budget figures given for {s} are {v}."

revenue:
  labels: ["revenue", "total revenue", "revenues", "turnover"]
  ask: ["what is the revenue of {s}", "how much money does {s} make", "what is the turnover of {s}", "revenue of {s}"]
  say:
    any: "The revenue of {s} is {v}."
    many: "The revenue figures given for {s} are {v}."

employees:
  labels: ["employees", "number of employees", "num employees", "no. of employees"]
  ask: ["how many employees does {s} have", "how many people work at {s}", "how many people does {s} employ",
    "number of employees of {s}"]
  say:
    any: "The number of employees of {s} is {v}."
    many: "The employee counts given for {s} are {v}."

website:
  labels: ["official website", "website", "web site", "homepage", "official site"]
  ask: ["what is the website of {s}", "what is the official site of {s}", "what is the web address of {s}",
    "website of {s}"]
  say:
    any: "The website of {s} is {v}."
    many: "The websites of {s} are {v}."

demonym:
  labels: ["demonym", "demonyms", "demonym(s)", "population demonym", "population demonyms"]
  ask: ["what are people from {s} called", "what do you call someone from {s}", "what is the demonym of {s}",
    "what are the inhabitants of {s} called"]
  say:
    any: "The demonym for {s} is {v}."
    many: "The demonyms for {s} are {v}."

population_density:
  labels: ["population density", "pop density"]
  kin: ["density"]
  ask: ["what is the population density of {s}", "how densely populated is {s}",
    "how many people per square kilometre live in {s}", "population density of {s}"]
  say:
    any: "The density of {s} is {v}."
    many: "The densities given for {s} are {v}."

postal_code:
  labels: ["postal code", "postcode", "ZIP code", "postal codes", "ZIP codes", "post code", "postal code(s)"]
  ask: ["what is the postal code of {s}", "what is the zip code of {s}", "what postcode does {s} have",
    "postal code of {s}"]
  say:
    any: "The postal code of {s} is {v}."
    many: "The postal codes of {s} are {v}."

anthem:
  labels: ["anthem", "national anthem"]
  ask: ["what is the anthem of {s}", "what is the national anthem of {s}", "what is the anthem of {s} called",
    "anthem of {s}"]
  say:
    any: "The anthem of {s} is {v}."
    many: "The anthems given for {s} are {v}."

motto:
  labels: ["motto", "motto text", "national motto", "mottoes", "motto(s)"]
  ask: ["what is the motto of {s}", "what is the national motto of {s}", "what motto does {s} use", "motto of {s}"]
  say:
    any: "The motto of {s} is {v}."
    many: "The mottoes given for {s} are {v}."

government_form:
  labels: ["form of government", "basic form of government", "government type"]
  kin: ["government"]
  ask: ["what form of government does {s} have", "what type of government does {s} have",
    "what is the political system of {s}", "how is {s} governed", "is {s} a republic or a monarchy"]
  say:
    any: "The form of government of {s} is {v}."
    many: "The form of government of {s} is given as {v}."

river_mouth:
  labels: ["mouth", "mouth of the watercourse", "river mouth", "mouth location", "flows into"]
  ask: ["where is the mouth of {s}", "what does {s} flow into", "where does {s} empty", "where does {s} end"]
  say:
    any: "The mouth of {s} is at {v}."
    many: "The mouth of {s} is given as {v}."

river_source:
  labels: ["source", "origin of the watercourse", "river source", "source location", "headwaters"]
  ask: ["where is the source of {s}", "where does {s} rise", "where does {s} begin", "what is the source of {s}",
    "where did {s} originate"]
  say:
    any: "The source of {s} is {v}."
    many: "The sources given for {s} are {v}."

depth:
  labels: ["depth", "vertical depth"]
  kin: ["max. depth", "maximum depth", "max depth"]
  ask: ["how deep is {s}", "what is the depth of {s}", "what is the maximum depth of {s}", "depth of {s}"]
  say:
    any: "{s} reaches a depth of {v}."
    many: "The depths given for {s} are {v}."

capacity:
  labels: ["capacity", "maximum capacity", "seating capacity"]
  ask: ["what is the capacity of {s}", "how many people does {s} hold", "how many seats does {s} have",
    "how many spectators fit in {s}"]
  say:
    any: "The capacity of {s} is {v}."
    many: "The capacities given for {s} are {v}."

stadium:
  labels: ["home venue", "stadium", "ground", "home ground", "home stadium"]
  kin: ["arena"]
  ask: ["what is the stadium of {s}", "where does {s} play home games", "what is the home ground of {s}",
    "which stadium does {s} play in", "where does {s} play"]
  say:
    any: "The home venue of {s} is {v}."
    many: "The home venues given for {s} are {v}."

coach:
  labels: ["head coach", "coach", "coached by"]
  kin: ["manager"]
  ask: ["who is the coach of {s}", "who coaches {s}", "who is the manager of {s}", "who trains {s}"]
  say:
    any: "The coach or manager of {s} is {v}."
    many: "The coaches or managers given for {s} are {v}."

nickname:
  labels: ["nickname", "nicknames", "nickname(s)"]
  ask: ["what is the nickname of {s}", "what is {s} nicknamed", "what nicknames does {s} have",
    "what is {s} also known as"]
  say:
    any: "{s} is nicknamed {v}."
    many: "The nicknames of {s} include {v}."

full_name:
  labels: ["full name", "fullname", "complete name"]
  kin: ["birth name"]
  ask: ["what is the full name of {s}", "what is the complete name of {s}", "what is {s} called in full",
    "full name of {s}"]
  say:
    any: "The full name of {s} is {v}."
    many: "The full names given for {s} are {v}."

predecessor:
  labels: ["predecessor", "preceded by", "follows", "replaces", "predecessors"]
  ask: ["who preceded {s}", "who was the predecessor of {s}", "what came before {s}", "who did {s} succeed",
    "what did {s} replace"]
  say:
    any: "{s} was preceded by {v}."
    many: "{s} was preceded by {v}."

successor:
  labels: ["successor", "succeeded by", "followed by", "replaced by", "successors"]
  ask: ["who succeeded {s}", "who was the successor of {s}", "what came after {s}", "who replaced {s}",
    "who took over from {s}"]
  say:
    any: "{s} was followed by {v}."
    many: "{s} was followed by {v}."

architect:
  labels: ["architect", "architects", "architect(s)"]
  ask: ["who designed {s}", "who was the architect of {s}", "which architect designed {s}", "who built {s}"]
  say:
    any: "The architect of {s} is {v}."
    many: "The architects of {s} are {v}."

diameter:
  labels: ["diameter"]
  kin: ["mean diameter"]
  ask: ["what is the diameter of {s}", "how wide is {s}", "diameter of {s}", "how big is {s}",
    "what is the size of {s}"]
  say:
    any: "The diameter of {s} is {v}."
    many: "The diameters given for {s} are {v}."
