# Messages that are not a question about one matter. Expressions see a clause's plain words.
terms:
  is: é|e
  soon: hoje|amanha|agora|logo mais|mais tarde|daqui a \w+|(?:n?essa|n?esta|a|de) (?:noite|tarde|manha)|segunda|terca|quarta|quinta|sexta|sabado|domingo|fim de semana
  wish: 'solicito|vou querer|desejo|quero|qro|queria|preciso|precisava|gostaria de|posso|poderia|consigo|da pra|tem como|prefiro|deixa eu|me deixa|possivel|como|me (?:coloca|poe|bota)'
  person: 'alguem|algum(?:a)? (?:pessoa|atendente|gestora?|humano|responsavel)|(?:ser )?humano|pessoa|gente(?: de verdade)?|atendente|gestora?|gestao|responsavel|supervisora?|gerente|operadora?|escalista|suporte|financeiro|voces|equipe|agencia|coordenador(?:a)?|coordenacao'
  place: '(?:(?:[nd]?es[st][ea]|[nd]?aquel[ea]|[nd]?[oa]|pr[oa]) )?(?:hospital|lugar|local|unidade|servico|plantao|upa)|d?(?:e )?la|d?ai|d?aqui'
  specialist: 'medic[oa]|plantonista|clinic[oa](?: geral)?|pediatra|obstetra|psiquiatra|cirurgia?[oa]|residente|\w+(?:logista|pedista|sista|vista)'
  title: dra?|doutora?|sra?|dona|medic[oa]

# A call for a person. One of the hospital's own people, or at some later time, is a question.
person:
  - '(?:<wish>|^) ?(?:\w+ ){0,2}(?:(?:fal(?:ar|o)|convers(?:ar|o)|tratar|ser atendid[oa]|contato) (?:\w+ )?(?:com|por|c)|ligar pr[oa](?= alguem| voces)|(?<=solicito )contato d[eoa]) (?:um |uma |o |a )?(?:<person>|(?:el[ea]|_)$)(?! (?:d[oae]|n[oa]|la) (?!voces|agencia|equipe|verdade|carne|time|escala|financeiro))(?! (?:\w+ )?(?:quando|se|antes|ao|pra (?:entrar|pegar|internar)))'
  - '(?:cham|pass|transf[ei]r|encaminh|coloc|bot|conect|acion)(?:a|e|ar|ir) (?:\w+ ){0,2}(?:(?:pr[oa]|com) )?(?:um |uma |o |a )?<person>(?: (?:ai|humano|pra mim|por favor|de verdade|da agencia|que .*))*$|me transf[ei]r\w+$'
  - '(?:quero|queria|preciso de|prefiro|cade) (?:um |uma |algum |alguma |o |a )?(?:atendente|humano|ser humano|pessoa|gestora?)(?: mesmo| por favor)?$|(?:pessoa|alguem|gente|atendente) (?:de verdade|real|de carne e osso)|(?:tem|algum|um) (?:ser )?humano|tem (?:um |algum |alguma )?atendente(?: ai| disponivel| online)?$|atendimento (?:humano|com (?:uma )?pessoa)|(?:suporte|ajuda|contato) human[oa]|^(?:tem )?(?:um |uma |algum |alguma )?(?:gestora?|atendente) (?:online|disponivel|ai|por ai)$|^(?:um |uma )?(?:atendente|humano|gestora?)(?: por favor)?$'
  - '(?:nao quero|cansei d[eo]|chega de) (?:\w+ ){0,3}(?:robo|bot|maquina|ia|automatic[oa]s?)|<person> com quem (?:eu )?(?:possa|posso) (?:falar|conversar)'
  - '^(?:(?:pode|podem|poderia|consegue|por favor|voces) )*me (?:lig(?:a|ar|ue|uem)|telefon\w+)|<person> (?:\w+ ){0,3}(?:(?:fal|convers)\w+ comigo|me (?:atend(?:er|a|esse)|lig(?:ar|a|ue|asse)|cham(?:ar|e|asse)|retorn(?:ar|e)|respond(?:er|a|esse))|entr\w+ em contato)(?: (?:por favor|agora|hoje|aqui|comigo))*$'
# From here to the clause's end, nothing is being asked for.
supposing: ['(?:se|caso|em caso de|sempre que|com quem eu falo) .*']

# A request for everything at once.
briefing:
  - '(?:o )?que (?:mais )?(?:é que |que )?(?:eu |a gente )?(?:preciso|precisa|devo|deveria|tenho (?:que|de)|tem que|<is> (?:bom|importante|preciso)|vale a pena) (?:eu )?saber|(?:algo|alguma coisa) (?:\w+ )?(?:que (?:eu )?(?:precis[eo]|dev[ao]|deveria|tenha que)|pra (?:eu )?) ?saber|o que (?:voce )?(?:sabe|tem(?= sobre)|tem de informac\w+|(?:pode|tem pra) me (?:dizer|falar|contar|passar))|o que (?:eu )?(?:devo |posso )?esperar|o que me espera'
  - '(?:fal[ae]r?|cont[ae]r?|pass[ae]r?|mand[ae]r?|diz|dizer|diga|explic(?:a|ar)|explique|saber|envi[ae]r?) (?:ai |logo )?(?:de )?tudo(?: (?:o )?que (?:voce )?(?:sabe|souber|tem|tiver))?|^tudo(?= sobre)|(?:fal[ae]r?|(?<!por )(?<!na )cont[ae]r?|saber) (?:um pouco |mais )*(?=(?!sobre plantao)(?:sobre )?<place>$)'
  - '(?<!faz o )resum(?:o|ao|inho|e|ir)|briefing|panorama|visao geral|overview|(?:um|uma) geral|apanhado|(?<!tem )o (?:basico|essencial|principal)|passo a passo(?= <place>)|(?:guia|manual|regras|normas|rotina)(?= (?:de )?<place>$)|caminho das pedras|(?:todas as|principais) (?:informacoes|infos|orientacoes|dicas|pontos)|(?:ficha|dossie|relatorio)(?: complet[oa])?(?= <place>$)|(?:informacoes|infos|orientacoes|dicas) (?:gerais|basicas|principais|iniciais|importantes|uteis)|(?:informac\w+|infos?|orientac\w+|dicas?)(?= (?:sobre )?<place>$)|me (?:situa|atualiza|orienta|explica)(?= sobre <place>$| <place>$)|me situa|me (?:coloca|poe|deixa) (?:a par|por dentro)'
  - 'como (?:<is> que )?(?:<is>|funciona|funcionam|sao) (?:as coisas |tudo |o esquema |trabalhar )?(?:por )?(?:la|(?:n?o|n?es[st]e) hospital)$|como (?:sao|funcionam) as coisas$'
# The same, from someone who says that they are new there.
briefing_if_new:
  - 'dicas?|orientac\w+|instruc\w+|recomendac\w+|informac\w+|infos?|conselhos?|bizus?|macetes?|toques?|me (?:orient|ajud|explic|gui)\w+|como (?:<is>|funciona|faco|procedo|proceder)$|o que (?:eu )?(?:faco|devo fazer|preciso)$|por onde comeco|nao sei (?:de )?nada'
new_there:
  - '(?:primeir[oa]|1[oa]?) (?:vez|plantao|dia|turno)|nunca (?:fui|trabalhei|dei plantao|fiz plantao|estive|atendi|pisei|peguei)|nao conheco|sou nov[oa]|novat[oa]|estre(?:ia|io|ar|ando)|(?:vou comecar|comeco|comecando)'
# What may follow such a request without narrowing it to one matter.
whole_place:
  - '(?:(?:sobre|a respeito|de|pra|em|antes de|antes do|no|pro|quanto ao) )?(?:<place>|(?:(?:o|meu|minha|a) )*(?:primeir[oa] )?(?:vez|plantao|dia)|ir|chegar|comecar|assumir|trabalhar|atender|dar plantao|mim|eu|<soon>|ele|dele|tudo|quem (?:\w+ )*\w+)|por favor|antes|geral|rapido|importante|que (?:eu )?(?:preciso|devo) saber|que voce (?:tem|tiver|sabe)|me (?:dar|passar)'

# Small talk. A message is that if nothing is left once these are taken out.
introducing:
  - '(?:(?:aqui )?(?:quem (?:fala|esta falando) )?<is>|(?:eu )?sou|me chamo|meu nome <is>|aqui) (?:[oa] )?(?:<title> )?_(?: (?:falando|aqui|<specialist>))*|(?:<title> )?_(?: (?:aqui|falando|na area|na linha|<specialist>))*|<title>|(?:muito )?prazer|crm(?: [a-z]{2})? \d+(?: [a-z]{2})?'
  - 'sou (?:[oa] )?<specialist>(?: (?:<specialist>|nov[oa]|aqui|[dn]a (?:agencia|equipe)))*|prezad[oa]s?|car[oa]s|senhor(?:a|es)?|querid[oa]|amig[oa]|pessoal|time|chefe|moc[oa]|flor|linda'
before_a_name: ['(?:<title>|sou [oa]|aqui <is>(?: [oa])?|me chamo|nome <is>|^oi|^ola|^bo[ma] (?:dia|tarde|noite))$']
someone_else: ['(?:<is> )?(?:[oa] (?:<title> )?_|<title> _ esta)']
about_to_ask:
  - '(?:(?:eu|so|mais|tenho|estou com|fiquei com|surgiu|queria|quero|gostaria de|preciso|posso|pode|poderia|consegue|da pra|deixa eu|voce|me|te|lhe|tirar?|fazer|esclarecer) )*(?:(?:uma|umas|um|outra|algumas|duas|ultima) )*(?:pequena |rapida )?(?:duvidas?|duvidinhas?|perguntas?|perguntinhas?|informacao|ajuda|ajudinha|help|favor|questao)(?: rapidas?| rapidinhas?| aqui)*'
  - '(?:(?:sera que|voces?|pode|poderia|consegue|podem) )*me (?:ajuda|ajudar|ajude)(?: (?:com|em) uma (?:coisa|duvida)| aqui| numa coisa)?|preciso de (?:uma )?(?:ajuda|informacao)|(?:posso|deixa eu|queria|quero|preciso|vou) (?:te |lhe )?(?:perguntar|saber)(?: (?:uma coisa|algo|um negocio))?|(?:me (?:diz|fala|diga) )?(?:so |mais )?(?:uma|outra) (?:coisa|coisinha)'
  - '(?:voce )?(?:esta|estao) (?:por )?(?:ai|online|on|disponivel)|(?:tem )?alguem (?:por )?ai|tem um (?:minuto|minutinho|tempinho)|pode falar|(?:com )?licenca|desculp[ae] (?:incomodar|o incomodo|a hora|o horario)|por (?:favor|gentileza)|seguinte|rapidinho'
holding_on:
  - '(?:so )?um (?:momento|minuto|minutinho|instante|segundo)|pera(?:i| ai)?|ja (?:volto|te falo|resolvi|consegui|achei)|deixa (?:pra la|quieto)|esquece|(?:era |foi )engano|deu (?:tudo )?certo|sem pressa|(?:estou|fico) no aguardo|vou (?:ver|esperar)|qualquer coisa (?:eu )?(?:te )?(?:chamo|aviso|falo)'
