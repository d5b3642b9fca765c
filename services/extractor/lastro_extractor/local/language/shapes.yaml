# The shapes of clauses, by the stage that looks for them. Written as the cues in grammar.yaml are.

# phrase
credential: ['(?P<what>senha|password|rede|ssid|login|usuario)\b(?: (?:d[aoe] [\w-]+|wi-?fi|la|agora|atual))*(?P<told> ?[:=] ?| e:? | (?:mudou|trocou) (?:pra|para) | )(?P<secret>[^\s,;()]+)']
password: ['senha']
stretchable: ['${exists}|${echo}|${yes}|${no}|${agreement}|${free}|${opener}|acho|talvez|tudo|muito|cafe|wifi']

# references
lone_verb: ['(?P<no>nao )?(?P<verb>\w{3,}(?:ou|iu|[ae]m?)|vem|sai|faz)(?: sim| nao)?(?=[,.!]|$)']
case_then_verdict: ['(?P<case>(?:pr[ao]s?|para)(?: \w+){1,3}) (?:(?P<no>nao)(?: e)?|e|sim|e sim)(?=[.!,]|$)']
ordinal: ['(?:(?:pr[ao]|[oa]) )(?:(?P<first>primeir[oa]|1[oa])|segund[oa]|2[oa]|ultim[oa]|outr[oa])(?: pergunta)?(?= (?:sim|nao|tem|tambem|e)\b|[,.!]|$)']
save_for: ['(?:tirando|fora|afora|menos|exceto|salvo)(?: [oa]s?)?|(?:com|a) excecao d[aeo]s?']
has_it_all: ['(?:(?:o|de) resto )?(?:tem|temos) (?:de )?tudo']
all_but: ['${has_it_all},? ${save_for} (?P<thing>[\w -]+)']
but_for: ['${save_for} (?P<thing>[\w -]+?),? (?:${has_it_all}|o resto tem)']
two_verdicts: ['(?P<first>sim|nao)(?: e | ?/ ?)(?P<second>sim|nao)[.!]*']

# clauses
# Matched as typed, since folding makes "e" of "é".
typed_and: ['[eE] (?!s[oó]|pag|gr[aá]t|de gra|n[oa] |por )']
typed_is: ['[éÉ]']
additive: ['e']
and_or_nor: [' e | (?=nem )']
conjunction: [' e | ou | (?=nem )']
by_the_way: ['alias|ah e|outra coisa(?= (?:tem|nao|[oa]) )|a proposito|lembrando que|so(?= nao (?:fala|conta|diz|comenta))']
if_he_wants: ['se (?:el[ea] )?(?:quiser|precisar)(?: \w+){1,4} ${exists}(?: ${article})?']
reason_with_a_verdict: [' porque (?=(?:${here} )?nao ${exists} )']
next_item: [' e (?=\w{3})']
before_a_copula: ['o que (?:nao )?tem$|(?:que|nao|so|la)$']
yes_then_turn: ['(?:\w+ ){1,2}sim(?= (?:${guess}|${deferral}) \w)|(?:${exists} )?tudo(?= menos | exceto )']
# Opens a clause of its own, which may be a remark for the team.
new_actor: ['d?el[ea]|a gente|noss[oa]s?|meu|minha|ess[ea]|ninguem|to|estou|(?!temos|damos|servimos|oferecemos|fornecemos)\w{3,}[aei]mos|${someone}']
an_answer: ['${exists}|${yes}|^pode|^nao$|^(?:as )?${hour}|^(?:[oa] )?${titled_name}']
tells_it: ['e|fica|custa|n[oa]|r\$|\d+']
after_an_answer: ['(?:${yes}|^nao tem(?= [oa] )|\w+(?= porque )|${concrete}|${titled_name}(?= $)|em ponto|\w+(?= e ))(?P<gap> e | )']
goes_on: ['${preposition}|${condition}|caso|que|quando|onde']
exists_or_not: ['(?:nao )?${exists}']
verdict: [' (?:nao|sim|tambem|${exists})']

# question
or: ['ou']
"not": ['nao']
indefinite: ['algum|alguma']
hospital_lead: ['(?:(?:[nd]?[oa]|[nd]?es[st][ea]|em) )?']
before_own_name: ['(?:^|\b(?=[nd][oa] ))${hospital_lead}']
hospital_word: ['${hospital_lead}(?:hospital|upa|${saint}(?= \w)(?<!^sao)|(?<=[oa] )unidade)']
after_hospital: ['${question_verb}|${open_question}|pr[ao]|para|com']
of_something_else: [' d[aeo]s? (?!la|casa|madr)']
owner: ['^(?!.*(?:${place}|quarto|repouso|conforto|vestiario|refeitorio|garagem).* ${exists}).+?(?= ${exists})']
purpose: ['(?<!da )(?:pr[ao]s?|para|onde)(?: ${article})?(?: eu| gente| medicos?| plantonistas?)? (?:\w{2,}[aei]r(?:em)?|por)(?: .*)?|entre .*|n[oa] plantao de \w+']
describes: ['e|sao|fica']
obliges: ['tem que.*|precisa.*']
has_to: ['tem (?:que|custo|taxa)']

# replies
verbal_reply: ['(?:(?:${yes}|${here}|nao(?= nao)) )*(?P<no>(?:nao|nunca|nem) )?(?P<verb>${exists}|${echo})(?!-)(?: (?:sim|mais(?! de)|(?P<none>(?:e )?nada|coisa nenhuma|nenhuma?)|isso|mesmo|${both}|${here}|ainda)(?= |$|:))*(?P<late> nao(?=$| (?!${exists}|${echo}|sei|so)\w+$))?(?: uma?(?= ${adjunct}|$))?']
particle_reply: ['(?:(?:${here}|${both}) )*(?:(?P<no>${no}(?: nao| mais| mesmo| senhora?)*(?: ${both})?(?=$|:))|${yes}(?: sim)*|(?P<agrees>${agreement}(?=$))|${both}(?=$))']
takes_a_complement: ['e|sao|esta|ta|pega|paga|da|leva']
emphasis: ['(?<= )sim']

# discretion
it_ended: ['${removed}(?: ${since})*']
bare_hour: ['(?:e |vira |comeca )?(?:as )?${hour}(?: em ponto)?']
about_someone: ['(?:(?:porque|alias|e) )?${new_actor}']
large_sum: ['\d[\d.]{2,}|mil|%']
titled_name: ['(?:dra?|doutora?) +\w+']
typed_name: ['${as_the_subject}[oaOA] [A-ZÀ-Ú][a-zà-ú]{2,}']
for_this_doctor: ['(?:pr[ao]|para|com) es[st][ea] \w+']

# subjects and topics
before_a_lead: ['(?:(?:${article}|${exists}|${here}|nao|nem|sem|so|se|ja|sao|pr[ao]|para) )*']
lists_its_contents: ['com|(?!(?:nao|so|${here}) )\w{4,} tem(?= \w)(?! sim)']
beside_a_name: ['${article}|sala|de|tambem|ate|medico|e']
says_more: ['${exists}|${detail}|${negation}|sim|sao|fica']
own_statement: ['^(?:${here} )?${exists}|${exists}$|${negation}|sim|tambem|fica|ficam|e (?:n[oa]|${price})']
also: ['(?<= )tambem']

# stances
named_place: ['(?:n[oa]|^[oa]|(?<=e )[oa]|pr[oa]) (?:(?P<facility>${facility}) )?(?P<name>(?:${saint} +)?\w+)']
common_noun: ['${detail}|${function_word}|${person}|dra?|${facility}']
has_it: ['(?: \w+)? (?:e que |nao |sim )?(?:tem|sim)']
owns_it: ['(?:quem|que) tem|^(?:so )?tem $']
former_one: ['(?:ess[ea]|aquel[ea]|(?P<old>[oa] (?:antig[oa]|velh[oa]|de antes)))(?: \w+)? (?:ja )?(?:nao \w+ mais|${removed})']
owes_it: ['(?:ficar|fico) (?:te )?devendo']
never_had: ['nunca (?:teve|existiu|houve|tivemos)']
tag_question: ['ne']
states_terms: ['${exists}|${procedure}|tudo']
today: ['hoje']
sum_or_hour: ['r\$ ?\d+|\d+ (?:reais|contos?)|${hour}']
checked: ['certeza|garant\w+|(?:confirm|verifi|che[cq])\w*']
changed: ['mudou|mudaram|passou|passaram|trocaram|trocou|virou|${restored}|assumiu|quem ficou|desde entao']

# polarity
is_not_before: ['nao (?:e|sao) $']
negated_verb: ['(?:nao(?! so)|nunca|ninguem|nenhuma?)(?: \w+){1,3}']
double_negative: ['(?:nao|nunca) falta|(?:nao|nunca|ninguem) (?:deix|fic)\w+ (?:\w+ )?sem|${not_one} sem(?= (?:${article} )?$)']
not_one: ['(?:nao ${exists}(?: nem)?(?: ${article}| nenhuma?)?(?: unic[oa]| so)?|nenhuma?|nem uma?) (?:${place}|lugar|canto|quarto|box|dia|noite|plantao|turno|medico)(?: (?:sequer|${here}|dentro|fica|ficou|esta|ta|que (?:fique|esteja)))*']
never_without: ['${not_one} (?:(?:que|onde|em que) (?:nao (?:tenha|pegue|funcione|sirvam|saia)|falte)|sem(?! ser))']
became: ['(?<!nao )(?:virou|viraram|transformaram (?:em|n[oa]))(?: ${article})?']
ends_a_denial: ['mais|nao|nada|${here}']
restored: ['(?<!nao )(?<!nunca )(?<!nem )(?<!mais )(?:reabri(?:u|ram)|reativ(?:ou|aram)|volt(?:ou|aram)(?= a \w+r\b|$)|${installed} (?:uma? )?(?:nov|outr)[oa])']
installed: ['(?<!nao )(?<!nunca )(?:instal|coloc|bot|mont|inaugur|implant)(?:ou|aram)|(?<!nao )(?<!nunca )(?:abriram|puseram|fizeram|construiram)']
it_began: ['(?:volt(?:ou|aram)(?: a (?:ter|servir|funcionar|oferecer))?|reabri(?:u|ram)|reativ(?:ou|aram)|${installed})(?: sim| ${since})*']
what_else_ends: ['${price}|${password}|taxa|obras?|reforma|fila|chamado|ticket|atendimento']
nowhere_to: ['onde|como|(?:lugar|local|espaco) (?:pra|para|de)']
nobody: ['(?:de )?ninguem(?= ?$|,| antes)|(?:nao (?:tem|ha|existe|fica|rende)|sem) (?:ninguem|(?:plantao|turno|medico|plantonista) (?:anterior|antes)|rendicao|passagem)']
agreement_with_another: ['conveni\w*']
nowhere: ['(?:lugar|canto|setor) (?:nenhum|algum)|nenhum (?:outro )?(?:lugar|canto|setor)']
only_there: ['(?:\w+:? )*(?:${place}|resto|demais) (?:tem|sim)$|(?:so|somente|apenas) n[oa]s? (?!rua|padaria|sala d[oa] (?:diret|chef))${place}']
affirms: ['${exists}|${yes}|${detail}']
no_offer: ['${negation}|${off_site}|${removed}|${closed}']
whoever: ['quem']

# confidence
another_business: ['shopping|padaria|(?:super)?mercado|igreja|posto de gasolina|vizinh[oa]|ifood']
arranged: ['${agreement_with_another}|${handed_over}|${price}|parceria|alug\w+|vale']
# With no subject, it says where the thing that was asked about is.
locates_it: ['ficam? (?:la |ali )?(?:n[oa]s?|em|fora|atras|perto)']
limits_a_no: ['${restored}|${period}|${hour}|${whoever}|${agreement_with_another}|${handed_over}']
replacement: ['(?:agora|hoje|atualmente) (?:e|fica|funciona|usa\w*|se chama)|[oa] (?:nov[oa]|atual) (?:e|fica)|(?:mud(?:ou|aram)|foi|pass(?:ou|aram)|transferiram) (?:pr[oa]|para)']
# A no is not trusted beside these.
sounds_like_a_yes: ['(?:nao|nunca|ninguem|jamais) (?!${exists})(?:\w+ ){1,4}sem|(?:nao|nunca) (?:deix|par)\w+ de|(?:esta |segue |: )disponivel']
flat_denial: ['(?:(?:o hospital|a unidade|${here}) )?nao ${exists} (?:nem \w+|nada$|\w+ nenhuma?$|coisa nenhuma)|nem \w+ ${exists}$']
no_trouble: ['fila|senha|erro|problema|custo|taxa|limite|burocracia|cadastro']
jest: ['so que nao(?= ?$| ?[^\w ])|sqn|brincadeira|(?:to|estou) (?:brincando|zoando)|brinks|zoeira|ironia|pegadinha|vai (?:nessa|sonhando)|so na (?:propaganda|imaginacao)']
sweeping: ['nem|nenhuma?|${reason}']
asserts: ['^so|^sobr(?:ou|aram)|${exists}|${detail}|${closed}|sim|tambem|tudo|ficam?|nao falta|no (?:local|hospital)']
opens_like_an_answer: ['(?:\w+ ){0,2}(?:${term}|${identifier}|${closed})|${exists}|${predicate}.* (?:${detail}|sim|tem|pode)|${condition}']
depends: ['depende|varia']
outright_denial: ['(?:[\w ]+: )?sem \w+$|(?:\w+ ){0,3}(?:nao|nunca) ${exists}']
where_first: ['(?:${here} )?(?:fica |e )?(?:n[oa]s?|em|pel[oa]|ao|entre|(?:atras|perto|dentro|depois) d[aeo]s?) (?:\w+ )?(?!rua)${place}']
on_the_house: ['^(?: e \w+)?(?: e| sao)? (?:${free}|inclus[oa]s?)$']
figure: ['${price}|${hour}|${identifier}']
there_is: ['(?:${here} )*${exists} (?:sim )?(?:${article} )?']
of_the_shift: ['s[dn]|troca|virada|rendicao|${tells_the_matter}|diurno|noturno|vespertino|matutino|ponto|passagem|apresentacao']
in_the: ['n[oa]s?']
hour_first: ['(?:(?:e|s[dn]|pega(?: de)?|vira|(?:pass|mud)ou (?:pr[ao]|para)) )?${hour}|(?:uns )?${lead_time} (?:antes|de)']
one_person: ['${titled_name}|(?:pra|para) (?:ele|ela)']
names_the_relief: ['(?:(?:voce|ele|ela) )?(?:recebe|pega|assume) d[oa] (?:dra? +)?(?!${detail})\w+|(?:[oa] (?:fix[oa]|diarista|titular)|quem (?:assumiu|ficou|passa|entrega))(?: \w+){0,5} (?:e|foi)(?: sempre)? [oa] ${titled_name}(?: \w+)?']
typed_full_name: ['(?:(?:[ÉéEe]|[Ss]empre|[Cc]om|[Dd]?[oa]|[OA]|[Dd]ra?\.?|[Dd]outora?) )*[A-ZÀ-Ú]\w+(?: (?:d[aeo]s? )?[A-ZÀ-Ú]\w+)*']
# Before an hour, these make it some other business's.
another_timetable: ['(?:rh|ti|secretaria|administra\w+|recepcao|escritorio|financeiro|coordena\w+|farmacia|portaria|portao)(?: \w+){0,2} (?:abre|fecha|chega|sai|atende|funciona)|${someone_arrives}']
someone_arrives: ['^[oa]s? (?!${of_the_shift}|${on_duty})\w+(?: \w+){0,3} (?:entram?|chegam?|volta|sai|abre|atende)(?= (?:as |umas |la pelas |depois das )?${hour})']
on_duty: ['medic[oa]s?|plantonistas?|dra?|doutora?|colegas?|(?:pessoal|povo|equipe|turma|galera)(?! d[aeo] (?!${period}|dia|plantao))|gente|clinic[oa]s?|pediatras?|troca|escala|cinderela|${period}|dia|certo|ideal|normal|combinado']
no_longer_so: ['^nao (?:e|sao)|nao e mais$|saiu']
not_the_value: ['${no_longer_so}|${another_timetable}']
name_by_article: ['(?:(?:e|sempre|com) )*d?[oa] (?!${detail}|escala|mesm)\w+(?: \w+)?']

# wording
only_a_verdict: ['(?:\W|${removed}|muito menos|^fora|^alem d[oa]|o que (?:mais tem|nao falta)|${article}|${exists}|${here}|${no}|sim|sem|de|e|que|sala|infelizmente|so(?= nao| $)|(?:so )?falta)*']
leaving: ['saida|sai|termina|acaba|ate']
paid: ['pag[oa]']
amount: ['(?:e |custa |sao )?(?P<number>\d+(?:[.,]\d+)?)(?P<more> (?:[ao]|por) .*)?']
common_word: ['${function_word}|${adjunct}|${exists}|${place}|${procedure}|${price}|ficam?|uma?|dois|duas|tres|cada|sempre|\w{4,}(?:mos|mente)']
tells_access: ['senha|rede|abert[oa]']
copula: ['e(?= )']
short_word: ['sim|nao|tem|pode']

# dates
month: ['janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro']
near_day: ['hoje|amanha|depois de amanha']
day: ['(?:[oa] )?(?:(?P<offset>${near_day})|(?:proxim[oa] )?(?P<weekday>${weekday})(?:[- ]feira)?(?: que vem)?|(?:dia |(?=\d\d?(?:/| de )))(?P<day>\d\d?)(?:/(?P<month>\d\d?)(?:/(?P<year>\d{4}|\d\d))?| de (?P<name>${month}))?)']
until_day: ['ate (?P<when>${day})']
from_day: ['a partir (?P<when>d[eoa] ${day})']
from_weekday: ['de ${weekday}']

# Read by themselves, values with these say that there is none, or which matter they are about.
says_no: ['nao|sem|nenhuma?|${closed}']
tells_the_matter: ['entrada|horario|inicio|plantao|turno']
# "De segunda a sexta sim" is "tem … de segunda a sexta".
closing_yes: ['(?<= )(?:tem sim|sim|tem)$']
furniture: ['camas?|beliches?|quart(?:o|inho)s?|lanches?']
only_does: ['(?:so|somente|apenas) (?:pega|funciona|abre|fica|liga|sai|e)']
offered: ['${only} (?:\w+ ){0,2}${period}|disponive\w+|liberad[oa]s?|inclus[oa]s?|permitid[oa]s?']
of_the: ['(?!${aspect}|rede|sinal|diaria|entrada|acesso|sala|quartos?|maquinas?|garrafas?|area|vagas?|vale|ticket|uso|servico|local)\w+ d[oa]s?']

# relay
passing_news: ['${concrete}|${closed}|${exists}|${exception}|${titled_name}|caiu|quebrou|pifou']
