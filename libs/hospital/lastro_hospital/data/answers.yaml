# How gestores put an answer. Expressions see one clause's words, folded and written out in full.
terms:
  weekday: segunda|terca|quarta|quinta|sexta|sabado|domingo
  has: tem|temos|ha|existem?|possui|possuem|dispoe|oferecem?|fornecem?|servem?|dao|rola|disponibilizam?|contempla
  find_out: ver|verificar|checar|confirmar|conferir|perguntar|consultar|averiguar|apurar|descobrir|olhar|sondar|levantar|pesquisar|me informar|saber
  filler: ah|e|mas|olha|entao|bom|opa|ops|bah|oxe|uai|eita|vixe|ixi|po|rapaz|egua|infelizmente|ja|la|aqui|agora|hoje em dia|pior que|na verdade|por enquanto|ainda|atualmente|no momento

greeting: ['oi+e*|ola+|bo[ma] (?:dia|tarde|noite)|tudo (?:bem|bom|joia)(?: com voce)?|prezad[oa]s?|car[oa](?= dra?| doutora?)|e ai$|salve|opa(?= dra?| doutora?| ju| julia)|desculp[ae] (?:a|pela) demora|obrigad[oa] pel[oa] (?:contato|pergunta|mensagem)']
sign_off:
  - '(?:um |forte |grande )?(?:abracos?|abracao|beijos?)|att|atenciosamente|cordialmente|(?:muito )?obrigad[oa]|valeu|grat[oa]|ate (?:mais|logo)|(?:bom|otimo) (?:plantao|trabalho|descanso)|boa semana|espero ter ajudado|de nada|disponha'
  - '(?:qualquer (?:coisa|duvida)|se precisar)(?: (?:é so |e so |pode )?(?:me |nos )?(?:chama|avisa|fala|liga|pergunta)r?(?: aqui)?| (?:estou|estamos) (?:aqui|por aqui|a disposicao))|(?:fico|estou|estamos|ficamos|seguimos) a disposicao'
# What a doctor is called, before a name or in its place.
forms_of_address: dr dra doutor doutora doc querido querida amigo amiga

# An answer with one of these teaches nothing. The first kind that fits a clause counts.
stances:
  personal:
    - '(?:so|somente|apenas|exclusivamente) (?:pra|com) (?:ele|ela|voce|ti|es[st][ea] (?:medic[oa]|doutora?|colega))|(?:so|somente|apenas) (?:pr[oa]|pra [oa]) (?:dra?|doutora?)|(?:so )?no (?:caso del[ea]|seu caso)'
  deferral:
    - '(?:vou|irei|vamos|preciso|tenho que|deixa eu|deixe me|xo|fiquei de|ter que)(?: \w+){0,2}? (?:<find_out>|ligar|falar|pedir|cobrar|atras|uma olhada)|(?:estou|estamos) (?:vendo|verificando|checando|confirmando|perguntando|apurando|tentando|aguardando|esperando|dirigindo|em reuniao|entrando em reuniao|de ferias|de folga)|^(?:verificando|checando|aguardando)|no aguardo'
    - '(?:te|lhe|ja|depois|logo|eu|e|amanha|mais tarde) (?:falo|digo|aviso|respondo|confirmo|informo|vejo|volto|verifico|checo|olho|pergunto|descubro)|(?:te|ja) (?:retorno|passo|mando)|vejo (?:isso|se|com|amanha)|assim que (?:eu |me )?(?:souber|puder|responderem|tiver (?:a )?resposta)|assim que .* (?:mando|aviso|falo)'
    - '^pera(?:i| ai)$|perai que|^(?:so )?(?:um|1) (?:minut\w+|moment\w+|instante|segund\w+)$|^segura ai|^aguard[ae]$|^ja ja|a confirmar|sem (?:resposta|retorno)|mandei (?:mensagem|e mail|email|whatsapp)|perguntei|encaminhei|abri (?:um )?chamado|me (?:cobra|lembra) (?:isso|mais|amanha|depois)|resposta automatica|mensagem automatica|nosso horario de atendimento'
    - 'nao sei(?! se| quem)|sei nao|nao (?:faco|tenho) (?:a (?:menor|minima) )?ideia|desconheco|nao tenho (?:essa|a) (?:info\w*|resposta)|boa pergunta|me pegou|em (?:analise|verificacao)'
  guess:
    - '(?:acho|creio|acredito|imagino|suponho|presumo|penso|diria|aposto|desconfio|axo)(?: eu)?(?: que|$)|chut(?:e|o|ando|aria)|palpite|(?<!senha )(?<!senha é )talvez|provave\w+|possivelmente|aparentemente|supostamente|teoricamente|em tese|n?[ae]m? teoria|a principio|(?:é|e|bem) capaz|^capaz de|quem sabe$|sei la|vai saber|se bobear|se pa|tenho (?:a )?impressao|cara de que'
    - 'se (?:eu )?(?:nao (?:me engano|me falha|estou enganad[oa]|mud\w+)|bem me lembro)|salvo engano|(?:ate onde|pelo que|que) (?:eu )?(?:me )?(?:sei|saiba|lembr[oe]|vi|entendi|ouvi|soube|falaram|disseram|dizem)|pelo (?:visto|jeito)|tudo indica|de cabeca$|parece(?: que|$| ter| ser)|dizem|diz o povo|(?:me )?(?:disseram|falaram)|ouvi (?:dizer|falar)'
    - '(?:deve|devem|deveria|devia) (?:ter|haver|existir|custar|ser (?!\w+[ai]d[oa]|feit|pag|entreg)|estar (?!com|em dia)|dar|servir|rolar)\w*|^deve(?: sim)?$|^pode ser$|pode ser que|era pra (?:ter|ser)|(?:nao tenho|sem|quase|nao (?:te )?dou) (?:\w+ )?(?:certeza|ctz)|nao (?:te )?(?:garanto|cravo|posso garantir|confirmei|boto a mao)|nao (?:me )?(?:lembro|recordo)|nao sei se|na duvida$|^ou (?:era|sera)|posso estar|nunca (?:fui|vi|reparei|conferi)|algo assim|ultima vez que|tinha em 20\d\d'
  opinion:
    - 'acho|achei|opiniao|(?:pra|por) mim|particularmente|^pessoalmente \w+|sinceramente|gosto|gostei|adoro|amo|curto$|detesto|odeio|prefiro|recomendo|sou suspeit[oa]|vale a pena|deixa a desejar|da pro gasto|nota (?:dez|zero|mil)|^mais ou menos$'
    - 'otim[oa]s?|excelentes?|maravilh\w+|delici\w+|gostos[oa]s?|bacana|pessim[oa]s?|horrive\w+|horroros[oa]|ruim|ruins|nojent[oa]|absurd[oa]|ridicul[oa]|sofrivel|razoavel|sem graca|meia boca|uma? (?:roubo|lixo|porcaria|vergonha|luxo|horror|piada|amor)|(?:é|e|muito|bem) (?:bom|boa|legal)$|caro demais'
  one_off:
    - 'excepcional\w*|(?:é|e|uma|como|por) excecao|[dn]?es[st]a vez|(?:so|somente|apenas) (?:por )?(?:hoje|amanha)|(?<!ate )(?<!partir de )(?<!desde )(?:hoje(?! em dia)|amanha)|vou (?:mandar|levar|deixar|liberar|emprestar|pagar)|[dn]?es[st][ea] (?:<weekday>|dia|semana|mes|noite|madrugada|feriado|plantao|fim de semana)|proxim[oa] (?:<weekday>)|(?:<weekday>) que vem|nao vira regra|nao (?:se )?acostum\w+|que nao se repita|quebra galho|quebrar o galho'
  other:
    - '^(?:<filler> )*(?:tem que |melhor |so |favor )?(?:pergunt(?:a|ar|e)|confirm(?:a|ar|e)|verifi(?:ca|car|que)|se informa|ve|ver|veja)(?: isso| direto| la)? (?:n[oa]|pr[ao]|com)|e perguntar?$|nao (?:é|e) comigo|nao sou eu|nao cuido|quem sabe (?:isso|disso|é|e)|sabe (?:te )?(?:dizer|informar)'
# To a question that asks for a way or a person, these are answers like any other.
referral: ['^(?:<filler> )*(?:lig(?:a|ar|ue)|fal(?:a|ar|e)|procur[ae]|entr[ae] em contato)(?: la| direto)? (?:n[oa]|pr[ao]|com|[oa])(?: [oa])? \w+$']
changes_later: ['a partir|em diante|virando o|(?:vai|passa a) ser|vai (?:passar|mudar|subir)']
asks_the_way: ['como|com quem|pra quem|quem (?:eu )?(?:\w+o|cuida|resolve|responde)|onde|o que|faco|qual']
asks_for_opinion: ['(?:é|e|sao) (?:bom|boa|bons|boas|legal|gostos[oa]|ruim|confortavel|gente boa|decente)$|presta|vale a pena|gosta|acha']

affirms: ['^(?:<filler> )*(?:sim|ss|s|isso|exato|claro|positivo|afirmativo|correto|com certeza|certeza|opa|aham|uhum|<has>|pode|da|é|esta|consegue|precisa|faz|aceitam?)(?! nao$| nada| nao (?:viu|visse|dra?|doutora?|senhor\w*|infelizmente|mais))|sim$|(?:tem|pode|da|é) sim|nunca falta|nao falta|ninguem fica sem|nao é que nao|capaz que nao|voltou a']
denies: ['^(?:<filler> )*(?:nao|negativo|nops|nada|nenhuma?|nem|nunca|zero|sem|quem dera|ninguem|tinha|so ventilador)|(?:<has>|pode|da|precisa) (?:nao|nada)(?: \w+)?$|(?:obvio|claro) que nao|nao$']
lacks: ['(?:nao|nunca|nem) (?:\w+ )?(?:<has>|teve|tinha|da|fazem|fizeram)|(?:<has>) (?:nao|nada)$|nenhuma? \w+ tem|cortaram|cortou|fecharam|fechou(?! as| pra)|que nada|tiraram|cortad[oa]|desativ\w+|acabou|extint[oa]|virou (?:deposito|almoxarifado|\w+ria)|^(?:<filler> )*(?:é |e )?(?:sem|nem|nada de|zero)|(?:nao|zero|nada|nenhuma?)$']
slip: ['^(?:ah nao|ops|opa|minto|alias|quer dizer|na verdade|corrigindo|errei|confundi|pera)']
bare_yes: ['^(?:sim|ss|isso|tem|tem sim|pode|pode sim|claro|ok|positivo|é|é sim)$']
asks_if_there_is: ['<has>|onde|cade|tem como|da pra|posso|pode|consigo|fazem?|aceitam?|direito|climatizad[oa]']
asks_about_a_trait: ['precis[ao]|necessario|obrigatorio|levo|falta|pag[oa]r?|cobra\w*|gratis|gratuit[oa]|de graca|sem']
asks_if_it_lacks: ['(?:levar|levo|trazer|trago) (?:\w+ )?(?:marmita|comida|almoco|janta|jantar|cafe|lanche)|tiraram|cortaram']
open_question: ['^(?:e |ate |pra |de |a |com |em )?(?:onde|cade|quem|qual|quais|quant[oa]s?|que horas?|que dia|quando|como|o que)']
put_off: ['nao sei|vou (?:<find_out>)|te (?:falo|aviso|passo|mando)|depois|a confirmar']

# Before an amenity's name in a remark that stands alone, and after it.
remark_opening: ['^(?:(?:<filler>|que|so|tambem|alias|adianto|avisa|em compensacao|quanto a[o]?|o que|sim|nao|nem|sem|<has>|é|o|a|os|as|um|uma|lugar|onde|sala|pra|de|maquina|aproveitando|(?:os )?consultorios|todos|hospital)(?: |$))*$']
remark_predicate: ['^(?:<has>|sim|nao|zero|tambem|é|e|sao|fica\w*|custa|sai|n[oa]s?|das|as|gratis|gratuit[oa]|liberad[oa]|de graca|pag[oa]|so|a vontade|o hospital|senha|rede|funciona|abre|pel[oa]|com|em|servid[oa]|(?:medico|feminino|masculino) \w+|\d\S*|r\$)']

remark_subjects:
  horario_entrada: ['^(?:e |mas )?(?:[ao] )?(?:horario de )?entrada (?:do plantao |do \w+urno )?(?:é |e )?(?:as )?\d\S*|^(?:e )?(?:o )?plantao comeca (?:as )?\d\S*']
  plantao_anterior: ['^(?:e |mas )?quem (?:te )?passa o plantao (?:é|e)']
# Where a remark begins with no punctuation before it.
remark_break: ['(?:nao )?tem \w+|\w+ (?:nao )?tem']
leads_on: ['<has>|nao|que|so|se|e|mas|nem|ja|tambem|la|[oa]s?|[dn][oa]s?|de|pr[oa]|com|sem|hospital|consultorios|todos']
has: ['<has>']
# Parts that people take for the whole amenity.
stands_for: {almoço: refeicao, jantar: refeicao, ceia: refeicao, cafeteira: cafe}

agency_wide: ['(?:todos (?:os )?(?:nossos )?hospitais|todas (?:as )?(?:nossas )?unidades|qualquer (?:hospital|unidade)|toda a (?:agencia|rede)|(?:regra|padrao|politica) (?:geral )?da agencia|todos os (?:nossos )?contratos)']
exception: ['menos|exceto|salvo|fora|tirando|nem|nao (?:é |e |sao |vale )?(?:em |pra )?tod\w+|quase|mas (?:aqui|ai|la|ness[ea]|nest[ea])|outr[oa]s']

trouble: ['(?<!se )(?<!quando )(?:quebrou|pifou|queimou|estragou|parou de funcionar)|quebrad[oa]s?|pifad[oa]|estragad[oa]|com (?:defeito|problema)|(?:em|no|na) (?:manutencao|conserto|reforma|obras?)(?! (?:ramal|pel[oa]))(?<!fica na manutencao)|interditad[oa]s?|inoperante|fora do ar|sem funcionar|nao esta funcionando|em falta|(?:esta|estao|segue|continua) (?:fechad|parad|suspens|desligad)[oa]s?|(?:fechad|parad|suspens)[oa]s? (?:so )?(?:ate|por|pra|essa|esta|hoje)|temporariamente|(?<!que )(?:esta|estamos|estao) sem']
supposes: ['se|quando|caso|em caso']
about_the_trouble: ['previsao|sem data|enquanto|por ora|ate|volta\w*|desde|tecnico|peca|conserto|aguardando|nesse (?:periodo|meio tempo)']
mended: ['consertaram|arrumaram|resolveram|(?:foi|esta|ja) (?:consertad|arrumad|resolvid|normalizad|reabert)[oa]|voltou(?: a funcionar| ao normal|$)|normalizou|reabriu|reabriram|ja (?:esta funcionando|voltou|funciona)|funcionando (?:de novo|novamente)|acabou a (?:obra|reforma)|(?:obra|reforma) (?:ja )?(?:acabou|terminou)']
weekdays: [segunda, terca, quarta, quinta, sexta, sabado, domingo]
before_a_date: [o, a, de, do, da, dia, em, no, na, fim, final, proxima, proximo]
gone: ['(?:nao|nunca) (?:tem|teve|ha|existe)(?: mais| onde| nada)?$|tem nao$|fecharam|fechou|acabou|tiraram|cortaram|cortou|desativ\w+|virou']
starts: ['a partir|comecando|valendo']
ends: ['ate|volta(?:m)?(?: so)?']
says_how_it_is_now: ['hoje|por enquanto|por ora|atualmente|agora|ate la|antes|ainda|mas']
has_a_verb: ['é|e|sera|passa|vai|muda|sobe|fica|tem|r\$']
each_month: ['todo|toda|cada|seguinte|anterior|sempre']
next_one: ['proxim[oa]|que vem']
# With these, an end is that of the rule itself, and no deadline within it.
lapses: ['(?:vale|valido|valendo|so|apenas|somente|gratis|gratuit[oa]|de graca|liberad[oa]|promocao) ate']
# An answer that opens so, and has none of `settles_it`, has not given the figure that was asked for.
only_that_there_is: ['(?:sim|tem|é pag[oa]|pag[oa]|é cobrado|cobram|fica n[oa]|n[oa] (?:subsolo|terreo|patio))']
settles_it: ['nao|nada|nenhuma?|sem|depende|varia|livre|mesm[oa]|igual|tabela|portal|aplicativo|app|uma? (?:so|por|em cada)|mural|pede|pega|com [oa]|\w*\d\w*[a-z]\w*(?<!\do)|[a-z]+\d+|dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|vinte|trinta|manha|tarde|noite']
only_links: ['(?:(?:e|mas|ja|ah|so)(?: |$))+']
has_or_lacks: ['<has>|nem|sem']

# Around a name that is only a way of calling the asker: what is complete before it, what goes on after
# it, and what makes it a contact instead.
complete: ['(?:sim|nao|viu|visse|ta bom|esta bom|esta|ok|beleza|hein|ne|tem|pode)$']
goes_on: ['(?:tem sim|tem nao|nao tem|sim|pode sim|(?:o|a|os|as) \w+ (?:é|e|fica|sai|vai|custa))']
contact: ['ramal|bip|tel|telefone|celular|whatsapp|contato|fala|falar|procura|chama|liga|com [oa]|responsavel|chefe|que|el[ea]']

takes_it_back: ['^(?:mas |porem |so que )?(?:eu )?(?:acho|creio|imagino|nao (?:te )?(?:garanto|tenho certeza|dou certeza)|sem certeza|se nao me engano|salvo engano|so hoje|so dessa vez|que nao se repita|excepcionalmente)(?: eu)?$']
only_flavour: ['(?:(?:<filler>|hum+|hm+|ih|nossa|cara|gente|calma|ok|certo)(?: |$))+']
states: ['^(?:mas |porem )|<has>']
calls_the_team: ['gente|pessoal|equipe|time|meninas|meninos|galera|financeiro|juridico|cc']
of_course_not: ['(?:obvio|claro|logico) que nao']
replies: ['<has>|sim|nao tem|nao$|pode|é|fica|sao|[oa]s?|n[oa]s?|d[ae]s?|pel[oa]|em|so|ate|todo|toda|custa|r\$|\d\S*|e|mas']
