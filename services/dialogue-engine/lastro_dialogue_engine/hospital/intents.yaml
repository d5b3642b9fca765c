# Messages that are not a question about one matter. Expressions see a clause's plain words.
terms:
  is: é|e
  cannot: '(?:nao|nem) (?:\w+ )?(?:(?:vou|irei|vamos|devo) (?:mais )?(?:conseguir|consegui|poder|pode|ter como|ter condic\w+|dar conta)|vai (?:mais )?(?:dar|da|rolar|ser possivel|ter como)|conseguirei|poderei|consigo|posso|terei (?:como|condic\w+)|tenho (?:como|(?:a menor )?condic\w+)|estou (?:conseguindo|em condic\w+|podendo)|sera possivel)|sem condic\w+|impossibilitad[oa]|impossivel'
  attend: 'ir(?! (?:de|a pe|com|sem|embora|ao banheiro|almocar|jantar))|comparecer|comparecimento|aparecer|assumir|trabalhar|cobrir|estar (?:ai|la|presente|no plantao)|chegar(?! (?:de|antes|cedo|mais cedo))|(?:fazer|dar|pegar|cumprir|manter|terminar|continuar|honrar|ficar) (?:\w+ ){0,2}<shift>'
  shift: plantao|plantoes|turno|noturno|diurno|escala
  soon: hoje|amanha|agora|logo mais|mais tarde|daqui a \w+|(?:n?essa|n?esta|a|de) (?:noite|tarde|manha)|segunda|terca|quarta|quinta|sexta|sabado|domingo|fim de semana
  will: vou|irei|devo|vamos|posso(?= me atrasar| atrasar uns)|(?:vou ter|terei|tenho|tive) (?:que|de)|preciso|precisarei|vou precisar|vou acabar
  staff: seguranca|porteir[oa]|portaria|vigia|vigilante|guarda|recepcao|recepcionista|ninguem|guarita
  door: portas?|portao|portoes|portaria|entrada|catraca|recepcao|guarita
  relief: rendicao|rendeiro|colega|substitut[oa]|plantonista|(?:medic[oa]|pessoa) (?:que|d[oa]) \w+|quem (?:ia|vai|vem) me render
  online: wi ?fi|internet|rede|sistema|site|app|aplicativo|portal|prontuario|e ?mail|link|grupo|computador|conta|login|contato|acordo|detalhes?|tasy|mv|plataforma
  person: 'alguem|algum(?:a)? (?:pessoa|atendente|gestora?|humano|responsavel)|(?:ser )?humano|pessoa|gente(?: de verdade)?|atendente|gestora?|gestao|responsavel|supervisora?|gerente|operadora?|escalista|suporte|voces|equipe|agencia|coordenador(?:a)?|coordenacao'
  place: '(?:(?:[nd]?es[st][ea]|[nd]?aquel[ea]|[nd]?[oa]|pr[oa]) )?(?:hospital|lugar|local|unidade|servico|plantao|upa)|d?(?:e )?la|d?ai|d?aqui'
  title: dra?|doutora?|sra?|dona|medic[oa]

urgent:
  # Will miss a shift.
  - '<cannot> (?:(?:mais|de|pra|eu|mesmo|<soon>) )*<attend>|<cannot> (?:mais |mesmo )?(?:(?:pr[oa]|[oa]|no|meu) )*(?:<soon>|<shift>)$|<cannot> (?:(?:pr[oa]|[oa]|no|meu) )+<shift>'
  - 'nao sei se (?:eu )?(?:vou conseguir|consigo|vou poder|vai dar(?: pra)?) <attend>|nao sei se (?:eu )?chego'
  - 'nao (?:vou|irei|comparecerei|chego|chegarei|estarei)(?: mais)?(?: (?:<soon>|a tempo|no horario|na hora|comparecer|aparecer|assumir|trabalhar|chegar|(?:pro|ao|no) (?:meu )?(?:<shift>|hospital)))|<soon> (?:eu )?nao (?:vou|irei|vai dar|consigo)(?: mais| nao)?$'
  - '(?<!nao )<will> (?:faltar|me ausentar|furar|abandonar|(?:cancelar|desmarcar|desistir|largar|passar|repassar|devolver|entregar|sair) (?:(?:d?[oa]|meu|d?esse|d?este) )+<shift>|(?:cancelar|desmarcar) <soon>|(?:sair|ir embora) (?:agora|correndo|as pressas))|faltarei|(?:cancela|desmarca|me tira) (?:\w+ ){0,2}<shift> (?:de |d[oa] )?<soon>'
  - '(?:preciso|precisando|arruma\w*|acha\w*|consegue\w*|tem|ve|manda) (?:de )?(?:alguem|um substituto|uma substituta|outro medico|um colega) (?:\w+ ){0,2}(?:me (?:cobrir|cubra|substitu\w+)|(?:cobrir|cubra|assumir|assuma|ficar com) (?:o )?meu|no meu lugar)|alguem (?:\w+ )?me (?:cobr\w+|substitu\w+)|preciso (?:de )?(?:um |uma )?(?:substitut[oa]|cobertura)|preciso ser substituid[oa]|nao cont(?:e|a|em) comigo'
  - '(?:esqueci|perdi) (?:d?o |que (?:eu )?(?:tinha|tenho) |meu )+<shift>|<relief> (?:\w+ ){0,4}nao (?:chegou|veio|apareceu)|ninguem (?:veio|chegou|apareceu) (?:pra )?(?:me )?(?:render|assumir)|<shift> (?:esta|vai ficar|ficou) (?:descoberto|sem medico)'
  # Is late.
  - '(?<!nao )(?:<will>|estou) (?:(?:me|chegar|chegando|ficar|um|pouco|pouquinho|meio|bem|muito|super|uns|umas|\d+\w*|minutos|horas?|meia|uma|mega|bastante) )*(?:atrasar|atrasando|atrasad[oa]|atrasadissim[oa]|atrasadinh[oa])(?! (?:com|na entrega|[oa] (?:envio|nota|entrega|documen\w+)))|^(?:eu |ja |muito )?atrasad[oa](?: aqui| \d+|$)|(?:me )?atrasarei|(?:me |^)atrasei'
  - '(?:chego|chegarei|(?:vou|devo|irei) (?:conseguir )?chegar) (?:\w+ ){0,4}(?:atrasad[oa]|(?:mais )?tarde(?<!a tarde)(?<!de tarde)|atraso|depois do horario)|so (?:chego|(?:vou|consigo|devo) (?:conseguir )?chegar)|vou demorar|(?:terei|vou ter|estou com) (?:um )?(?:pequeno )?atraso|(?:avis\w+|informo) (?:\w+ ){0,2}(?:meu|do|de um) atraso'
  - '(?:pres[oa]|parad[oa]|travad[oa]|agarrad[oa]|retid[oa]|ilhad[oa]) (?:aqui )?(?:n[oa]|num|numa|em) (?:transito|engarrafamento|congestionamento|estrada|rodovia|marginal|br|aeroporto|outro (?:plantao|hospital)|cirurgia|enchente|alagamento)|perdi (?:a hora|o (?:horario|voo|onibus|trem))|dormi demais|despertador nao'
  - '(?:carro|moto|onibus|uber) (?:\w+ )?(?:quebrou|pifou|enguicou|morreu|ferveu|nao (?:pega|liga|quer pegar))|pneu (?:\w+ ){0,2}(?:furou|estourou)|fur(?:ou|ei) (?:o |um |meu )*pneu|bati (?:o|meu|a|de) (?:carro|moto)|bateram no meu carro|sofri um acidente|voo (?:\w+ )?(?:cancelado|atrasou|atrasado)'
  # Is locked out.
  - '(?:nao (?:estou conseguindo|consigo|consegui)|sem conseguir|nao tenho como) (?:entrar|passar (?:d|pel|n)[ao] <door>|acessar o (?:hospital|predio))(?! (?:n[oa]|em|com) (?:meu |minha )?<online>)'
  - 'nao (?:\w+ ){0,2}(?:deixa|deixam|deixou|deixaram|deixando|deixar|libera|liberam|liberou|liberaram|liberando|liberar|autoriz\w+) (?:eu |a |minha )*(?:entrar|passar|subir|entrada)(?! (?:de|com|acompanh\w+|visita\w*))|<staff> nao (?:\w+ )?me (?:libera|deixa)\w*'
  - '(?:fui|estou|fiquei|sendo) (?:barrad|impedid|trancad)[oa]|^(?:barrad|trancad)[oa]|me (?:barr(?:ou|aram)|barrando|trancaram)|(?:estou|fiquei|pres[oa]) (?:aqui )?(?:d[oe] lado de|pra|de) fora|pres[oa] n[oa] (?:<door>|elevador)'
  - '<door> (?:\w+ ){0,2}(?:esta|estao) (?:\w+ )?(?:trancad|fechad|travad)[oa]s?|<door> (?:trancad|fechad)[oa]s? e|ninguem (?:\w+ )?(?:abre|abrir|abriu|atende o interfone)|(?:cracha|biometria|digital|catraca) nao (?:\w+ )?(?:passa|passou|passando|libera|liberou|liberando|abre|abriu)'
  - 'meu nome nao (?:esta|consta) n[ao] (?:lista|portaria|recepcao)|(?:nao (?:tem|acham|acharam|achou|encontr\w+)) (?:o )?meu (?:nome|cadastro)'
  # Says so.
  - '^(?:muito |super )?urgente$|(?<!nao )(?<!que )é (?:muito |bem |super )?urgente|(?:ajuda|alguem|liga|ligar) (?:\w+ )?(?:urgente|com urgencia)|^socorro$|(?:tive|tenho|estou com|surgiu|aconteceu|(?<!nao )é) uma (?:emergencia|urgencia)(?! \w+ica)|emergencia (?:familiar|na familia)'
# Urgent beside a word for a shift that is near.
mishap: ['(?:estou|acordei|fiquei|amanheci) (?:\w+ )?(?:doente|com (?:febre|covid|dengue|diarreia|virose|gripe|enxaqueca)|passando mal|vomitando|internad[oa]|de atestado|mal)|passei mal|testei positivo|(?:tive|surgiu|aconteceu|deu) um imprevisto|faleceu']
near_shift: ['<shift>|hoje|amanha']
# From here to the clause's end, nothing has happened.
supposing: ['(?<!sei )(?:se|caso|quando|em caso de|sempre que|supondo que|digamos que) .*']
long_ago: ['ontem|anteontem|(?:semana|mes|ano|plantao|vez) passad[oa]|ultim[oa] (?:vez|plantao)|outro dia|outra vez|uma vez']
now: ['<soon>|de novo|estou']

person:
  - '(?:quero|queria|preciso|precisava|gostaria de|posso|poderia|consigo|da pra|tem como|prefiro|deixa eu|me deixa|possivel|como (?:eu )?faco pra|^) ?(?:\w+ )?(?:falar|conversar|tratar|ser atendid[oa]) (?:\w+ )?(?:com|por) (?:um |uma |o |a )?<person>(?! (?:d[oae]|n[oa]|la) (?!agencia|equipe|verdade|carne|time|escala|financeiro))'
  - '(?:chama|chame|chamar|passa|passe|passar|transfere|transfira|transferir|encaminha|coloca|bota|conecta) (?:\w+ ){0,2}(?:pr[oa] |com )(?:um |uma |o |a )?<person>$|(?:chama|chame|chamar|aciona) (?:ai )?(?:um |uma |o |a )?<person>(?: (?:ai|pra mim|por favor|de verdade|da \w+))*$'
  - '(?:quero|queria|preciso de|prefiro|cade|tem) (?:um |uma |algum |alguma |o )?(?:atendente|(?:ser )?humano|pessoa (?:de verdade|real)|gente de verdade|alguem de verdade)|atendimento (?:humano|com (?:uma )?pessoa)|^(?:um |uma )?(?:atendente|humano|gestora?)(?: por favor)?$|(?:nao quero|cansei de|chega de) (?:mais )?(?:falar com )?(?:um |o )?(?:robo|bot|maquina|ia)'
  - '^(?:(?:alguem|pode|podem|poderia|consegue|por favor|voces) )*me (?:liga|ligar|ligue|liguem|telefon\w+)|(?:pede|peca|fala|pedir) pr[oa] (?:[oa] )?<person> (?:me (?:ligar|chamar|responder)|falar comigo|entrar em contato)|<person> (?:\w+ ){0,3}(?:falar comigo|me atender|me ligar)'

# A request for everything at once.
briefing:
  - '(?:o )?que (?:mais )?(?:é que |que )?(?:eu |a gente )?(?:preciso|precisa|devo|deveria|tenho (?:que|de)|tem que|<is> (?:bom|importante|preciso)|vale a pena) (?:eu )?saber|(?:algo|alguma coisa) (?:\w+ )?(?:que (?:eu )?(?:precis[eo]|dev[ao]|deveria|tenha que)|pra (?:eu )?) ?saber|o que (?:voce )?(?:sabe|tem de informac\w+|(?:pode|tem pra) me (?:dizer|falar|contar|passar))|o que (?:eu )?(?:devo |posso )?esperar'
  - '(?:fal[ae]r?|cont[ae]r?|pass[ae]r?|mand[ae]r?|diz|dizer|diga|explic(?:a|ar)|explique|saber|envi[ae]r?) (?:ai |logo )?(?:de )?tudo(?: (?:o )?que (?:voce )?(?:sabe|souber|tem|tiver))?|^tudo(?= sobre)|(?:fal[ae]r?|cont[ae]r?|saber) (?:um pouco |mais )*(?=(?!sobre plantao)(?:sobre )?<place>$)'
  - 'resum(?:o|ao|inho|e|ir)|briefing|panorama|visao geral|overview|(?:um|uma) geral|apanhado|o (?:basico|essencial|principal)|passo a passo(?= <place>)|guia(?= <place>)|caminho das pedras|(?:todas as|principais) (?:informacoes|infos|orientacoes|dicas)|(?:informacoes|infos|orientacoes|dicas) (?:gerais|basicas|principais|iniciais|importantes|uteis)|(?:informac\w+|infos?|orientac\w+|dicas?)(?= (?:sobre )?<place>$)|me situa|me (?:coloca|poe|deixa) (?:a par|por dentro)'
  - 'como (?:<is> que )?(?:<is>|funciona|funcionam|sao) (?:as coisas |tudo |o esquema |trabalhar )?(?:por )?(?:la|(?:n?o|n?es[st]e) hospital)$'
# The same, from someone who says that they are new there.
briefing_if_new:
  - 'dicas?|orientac\w+|instruc\w+|recomendac\w+|informac\w+|infos?|conselhos?|me (?:orient|ajud|explic|gui)\w+|como (?:<is>|funciona|faco|procedo|proceder)$|o que (?:eu )?(?:faco|devo fazer|preciso)$|por onde comeco|nao sei (?:de )?nada'
new_there:
  - '(?:primeir[oa]|1[oa]?) (?:vez|plantao|dia|turno)|nunca (?:fui|trabalhei|dei plantao|fiz plantao|estive|atendi|pisei|peguei)|nao conheco|sou nov[oa]|novat[oa]|estre(?:ia|io|ar|ando)|(?:vou comecar|comeco|comecando)'
# What may follow such a request without narrowing it to one matter.
whole_place:
  - '(?:(?:sobre|a respeito|de|pra|em|antes de|antes do|no|pro|quanto ao) )?(?:<place>|(?:(?:o|meu|minha|a) )*(?:primeir[oa] )?(?:vez|plantao|dia)|ir|chegar|comecar|assumir|trabalhar|atender|dar plantao|mim|eu|<soon>|ele|dele|tudo|quem (?:\w+ )*\w+)|por favor|antes|geral|rapido|importante|que (?:eu )?(?:preciso|devo) saber|que voce (?:tem|tiver|sabe)|me (?:dar|passar)'

# Small talk. A message is that if nothing is left once these are taken out.
introducing:
  - '(?:(?:aqui )?(?:quem (?:fala|esta falando) )?<is>|(?:eu )?sou|me chamo|meu nome <is>|aqui) (?:[oa] )?(?:<title> )?_(?: falando| aqui)?|(?:<title> )?_(?: (?:aqui|falando))?|<title>|(?:muito )?prazer'
  - '(?:sou )?(?:medic[oa]|plantonista|clinic[oa](?: geral)?|pediatra|\w+(?:logista|pedista|sista|vista))|querid[oa]|amig[oa]|pessoal|time|chefe|moc[oa]|flor|linda'
about_to_ask:
  - '(?:(?:eu|so|mais|tenho|estou com|fiquei com|surgiu|queria|quero|gostaria de|preciso|posso|pode|poderia|consegue|da pra|deixa eu|voce|me|te|lhe|tirar?|fazer|esclarecer) )*(?:(?:uma|umas|um|outra|algumas|duas|ultima) )*(?:pequena |rapida )?(?:duvidas?|duvidinhas?|perguntas?|perguntinhas?|informacao|ajuda|ajudinha|help|favor|questao)(?: rapidas?| rapidinhas?| aqui)*'
  - '(?:(?:voce|pode|poderia|consegue|podem) )*me (?:ajuda|ajudar|ajude)(?: (?:com|em) uma (?:coisa|duvida)| aqui| numa coisa)?|preciso de (?:uma )?(?:ajuda|informacao)|(?:posso|deixa eu|queria|quero|preciso|vou) (?:te |lhe )?(?:perguntar|saber)(?: (?:uma coisa|algo|um negocio))?|(?:me (?:diz|fala|diga) )?(?:so |mais )?(?:uma|outra) (?:coisa|coisinha)'
  - '(?:voce )?(?:esta|estao) (?:por )?(?:ai|online|on|disponivel)|(?:tem )?alguem (?:por )?ai|tem um (?:minuto|minutinho|tempinho)|pode falar|(?:com )?licenca|desculp[ae] (?:incomodar|o incomodo|a hora|o horario)|por (?:favor|gentileza)|seguinte|rapidinho'
holding_on:
  - '(?:so )?um (?:momento|minuto|minutinho|instante|segundo)|pera(?:i| ai)?|ja (?:volto|te falo|resolvi|consegui|achei)|deixa (?:pra la|quieto)|esquece|(?:era |foi )engano|deu (?:tudo )?certo|sem pressa|(?:estou|fico) no aguardo|vou (?:ver|esperar)|qualquer coisa (?:eu )?(?:te )?(?:chamo|aviso|falo)'
