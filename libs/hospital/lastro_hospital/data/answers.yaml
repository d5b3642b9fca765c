# How gestores put an answer. Expressions see plain words: folded, and written out in full.
terms:
  weekday: segunda|terca|quarta|quinta|sexta|sabado|domingo
  has: tem|temos|ha|existem?|possui|possuem|dispoe|oferecem?|fornecem?|servem?|dao|rola|disponibilizam?|contempla|conta com|contamos com|dispomos|possuimos|oferecemos|fornecemos|servimos
  find_out: ver|verificar|checar|confirmar|conferir|perguntar|consultar|averiguar|apurar|descobrir|olhar|sondar|levantar|pesquisar|me informar|saber
  # What comes between the verb and its "não" in "tem chuveiro no repouso não".
  denied: '(?!sim|so|mas)\w+(?: la| aqui| (?:n[oa]|pr[ao]) \w+)? nao$'
  filler: ah|e|mas|olha|entao|bom|opa|ops|bah|oxe|uai|eita|vixe|ixi|po|rapaz|egua|infelizmente|ja|la|aqui|agora|hoje em dia|pior que|na verdade|alias|por enquanto|ainda|atualmente|no momento

# What is asked

opens_talk: 'voces?|tu|el[ea]s?|alguem|sabem?|sera|ess[ea]|isso|nao|gente|pessoal'
# As in "até três combinado Lia?", whose question mark asks nothing.
ends_in_a_tag: '(?<=\w )(?:viu|visse|ne|ok|beleza|combinado|fechado|certo|entendeu|esta bom)(?: \w+){0,2}$'
checks_they_heard: '(?<=\w )(?:viu|visse|ok|beleza|entendeu|esta|esta bom)(?: dra?| doutora?)? \w+$'
open_question: '^(?:e |ate |pra |de |a |com |em |por )?(?:onde|cade|quem|qual|quais|quant[oa]s?|que horas?|que dia|quando|como|o que)|(?:é|e|custa|paga|fica|sai) (?:quanto|onde|quando)$|que horas?'
asks_if_there_is: '<has>|onde|cade|da pra|posso|pode|consigo|fazem?|aceitam?|direito|climatizad[oa]'
asks_about_a_trait: 'precis[ao]|necessario|obrigatorio|levo|falta|pag[oa]r?|cobra\w*|gratis|gratuit[oa]|de graca|sem(?! fio)'
asks_if_it_lacks: '(?:levar|levo|trazer|trago) (?:\w+ )?(?:marmita|comida|almoco|janta|jantar|cafe|lanche)|tiraram|cortaram'
asks_for_opinion: '(?:é|e|sao) (?:bom|boa|bons|boas|legal|gostos[oa]|ruim|confortavel|gente boa|decente)$|presta|vale a pena|gosta|acha'
asks_for_a_name: 'nome|referencia|pra onde|endereco|bairro|rua|(?:qual|que) (?:é |e )?(?:o )?hospital'
asks_for_a_code: 'senha|codigo|rede'
asks_about_phones: 'operadoras?|celular|sinal|chip'
asks_where: 'onde|cade'
asks_how: 'como|o que'
asks_when: 'quando|que dia|qual (?:é |e )?o dia|prazo|data'
asks_whom: 'com quem|pra quem|quem (?:eu )?(?:\w+o|cuida|resolve|responde)|como (?:eu )?(?:sei|descubro|confirmo|fico sabendo)'
asks_the_way: 'como|quem|onde|o que|faco'

# What may come off

greeting: 'oi+e*|ola+|bo[ma] (?:dia|tarde|noite)|prezad[oa]s?|e ai$|(?:car[oa]|opa|fala|salve)(?= (?:dra?|doutora?|doc)\b)|desculp[ae] (?:a|pela) demora|obrigad[oa] pel[oa] (?:contato|pergunta|mensagem)'
how_are_you: '^tudo (?:bem|bom|joia)(?: com voce| doutora?| dra?)?$'
sign_off:
  - '(?:um |forte |grande )?(?:abracos?|abracao|beijos?)|att|atenciosamente|cordialmente|(?:muito )?obrigad[oa]|valeu|grat[oa]|ate logo|(?:bom|otimo) (?:plantao|trabalho|descanso)|boa semana|espero ter ajudado|disponha'
  - '(?:qualquer (?:coisa|duvida)|se precisar) (?:(?:é so |e so |pode )?(?:me|nos) (?:chama|avisa|fala|liga|pergunta)r?|(?:estou|estamos) (?:aqui|por aqui|a disposicao))|(?:fico|estou|estamos|ficamos|seguimos) a disposicao'
form_of_address: '^(?:dra?|doutora?|doc|querid[oa]|amig[oa])$'
# Around a name that only calls the asker: what is complete before it, and what goes on after it.
complete: '(?:sim|viu|visse|esta bom|ok|beleza|hein|ne|tem nao|^nao|^tem|^pode)$'
before_a_noun: '(?:[oa]s?|uma?|d[aeo]|pr[ao]|ao|com|pel[oa]|é|e|sem|so|outr[oa]|cada|tem|como)$'
goes_on: '^(?:tem sim|tem nao|sim|pode sim|[oa]s? \w+ (?:é|e|fica|sai|vai|custa))'
replies: '^(?:<has>|sim|nao tem|nao$|pode|é|fica|sao|[oa]s?|n[oa]s?|d[ae]s?|pel[oa]|em|so|ate|todo|toda|custa|r(?=\$)|\d\S*|e|mas)'
yes_or_no: '^(?:<has>|sim|nao|pode)'
# Beside these, a name is whom to ask.
contact: 'ramal|bip|tel|telefone|celular|whatsapp|contato|fala|falar|procura|chama|liga|com [oa]|responsavel|chefe|el[ea]'

# What teaches nothing

# An answer with one of these teaches nothing. The first kind that fits a clause counts.
stances:
  personal:
    - '(?:so|somente|apenas|exclusivamente) (?:pra|com) (?:ele|ela|voce|ti|es[st][ea] (?:medic[oa]|doutora?|colega))|(?:so|somente|apenas) (?:pr[oa]|pra [oa]) (?:dra?|doutora?)|(?:so )?no (?:caso del[ea]|seu caso)'
  deferral:
    - '(?:vou|irei|vamos|preciso|tenho que|deixa eu|deixe me|xo|fiquei de|ter que)(?: \w+){0,2}? (?:<find_out>|ligar|falar|pedir|cobrar|atras|uma olhada)|(?:estou|estamos) (?:vendo|verificando|checando|confirmando|perguntando|apurando|tentando|aguardando|esperando|dirigindo|em reuniao|entrando em reuniao|de ferias|de folga)|^(?:verificando|checando|aguardando)|no aguardo'
    - '(?:te|lhe|ja|depois|logo|eu|e|amanha|mais tarde) (?:falo|digo|aviso|respondo|confirmo|informo|vejo|volto|verifico|checo|olho|pergunto|descubro)|(?:te|ja) (?:retorno|passo|mando)|vejo (?:isso|se|com|amanha)|assim que (?:eu |me )?(?:souber|puder|responderem|tiver (?:a )?resposta)|assim que .* (?:mando|aviso|falo)'
    - '^pera(?:i| ai)$|perai que|^(?:so )?(?:um|1) (?:minut\w+|moment\w+|instante|segund\w+)$|^segura ai|^(?:me )?da (?:um|1|uns) (?:minut|segund|instante|temp)\w+|sem (?:info|informacao|noticias?|confirmacao)|nada (?:confirmado|definido|certo)|^esqueci$|^(?:aguard[ae]|espera)(?: ai| um pouco| [oa] (?:comunicado|aviso|retorno|resposta|confirmacao|definicao))?$|^ja ja|a confirmar|sem (?:resposta|retorno)|mandei (?:mensagem|e mail|email|whatsapp)|perguntei|encaminhei|abri (?:um )?chamado|me (?:cobra|lembra) (?:isso|mais|amanha|depois)|resposta automatica|mensagem automatica|nosso horario de atendimento'
    - 'nao sei(?! se| quem)|sei nao|nao (?:faco|tenho) (?:a (?:menor|minima) )?ideia|desconheco|nao tenho (?:essa|a) (?:info\w*|resposta)|boa pergunta|me pegou|em (?:analise|verificacao)|nao (?:foi |esta )?(?:confirmad|definid|decidid)[oa]|ainda (?:nao (?:definiram|decidiram|informaram)|(?:vai|vao) (?:definir|decidir|informar))|sem essa (?:info|informacao)|^depois (?:\w+ ){1,2}(?:informa|avisa|confirma)$'
  guess:
    - '(?:acho|creio|acredito|imagino|suponho|presumo|penso|diria|aposto|desconfio|axo)(?: eu)?(?: que|$)|chut(?:e|o|ando|aria)|palpite|(?<!senha )(?<!senha é )talvez|provave\w+|possivelmente|aparentemente|supostamente|teoricamente|em tese|n?[ae]m? teoria|a principio|(?:é|e|bem) capaz|^capaz de|quem sabe$|sei la|vai saber|se bobear|se pa|tenho (?:a )?impressao|cara de que'
    - 'se (?:eu )?(?:nao (?:me engano|me falha|estou enganad[oa]|mud\w+)|bem me lembro)|salvo engano|(?:ate onde|pelo que|que) (?:eu )?(?:me )?(?:sei|saiba|lembr[oe]|vi|entendi|ouvi|soube|falaram|disseram|dizem)|pelo (?:visto|jeito)|tudo indica|de cabeca$|parece|dizem|diz o povo|(?:me )?(?:disseram|falaram)|ouvi (?:dizer|falar)'
    - '(?:deve|devem|deveria|devia) (?:ter|haver|existir|custar|ser (?!\w+[ai]d[oa]|feit|pag|entreg)|estar (?!com|em dia)|dar|servir|rolar)\w*|^deve(?: sim)?$|^pode ser$|pode ser que|era pra (?:ter|ser)|(?:nao tenho|sem|quase|nao (?:te )?dou) (?:\w+ )?(?:certeza|ctz)|nao (?:te )?(?:garanto|cravo|posso garantir|confirmei|boto a mao)|nao (?:me )?(?:lembro|recordo)|nao sei se|na duvida$|^ou (?:era|sera)|posso estar|nunca (?:fui|vi|reparei|conferi)|(?:algo|coisa) assim|^por ai$|de chance|\d+ (?:% )?de certeza|^\d+ % que|ultima vez que|tinha em 20\d\d'
  opinion:
    - 'acho|achei(?! que)|opiniao|(?:pra|por) mim|particularmente|^pessoalmente \w+|sinceramente|gosto|gostei|adoro|amo|curto$|detesto|odeio|prefiro|recomendo|sou suspeit[oa]|vale a pena|deixa a desejar|(?:ninguem|todo mundo) (?:elogia|gosta|reclama)|da pro gasto|nota (?:dez|zero|mil)|^mais ou menos$'
    - 'otim[oa]s?|excelentes?|maravilh\w+|delici\w+|gostos[oa]s?|bacana|pessim[oa]s?|horrive\w+|horroros[oa]|ruim|ruins|nojent[oa]|absurd[oa]|ridicul[oa]|sofrivel|razoavel|sem graca|meia boca|uma? (?:roubo|lixo|porcaria|vergonha|luxo|horror|piada|amor)|(?:é|e|muito|bem) (?:bom|boa|legal)$|(?:caro|fraco|fraca|cedo|lento|frio|quente) demais|^(?:é |e |achei )?(?:meio|meia|bem) (?:caid|fraqu?|ruinz|lent|suj|velh|apertad)\w+|da pra (?:comer|encarar|engolir)$'
  one_off:
    - 'excepcional\w*|(?:é|e|uma|como|por) excecao|[dn]?es[st]a vez|(?:so|somente|apenas) (?:por )?(?:hoje|amanha)|(?<!ate )(?<!partir de )(?<!desde )(?:hoje(?! em dia)|amanha)|agora (?:de manha|a tarde|a noite|ha pouco|cedo)|vou (?:mandar|levar|deixar|liberar|emprestar|pagar)|[dn]?es[st][ea] (?:<weekday>|dia|semana|mes|noite|madrugada|feriado|plantao|fim de semana)|proxim[oa] (?:<weekday>)|(?:<weekday>) que vem|nao vira regra|nao (?:se )?acostum\w+|que nao se repita|quebra galho|quebrar o galho'
  other:
    - '^(?:<filler> )*(?:tem que |melhor |so |favor )?(?:pergunt(?:a|ar|e)|confirm(?:a|ar|e)|verifi(?:ca|car|que)|se informa|ve|ver|veja)(?: isso| direto| la)? (?:n[oa]|pr[ao]|com)|e perguntar?$|que (?:el[ea]s? |la )?(?:te )?(?:informam?|sabem?|diz\w*)$|nao (?:é|e) comigo|nao sou eu|nao cuido|quem sabe (?:isso|disso|é|e)|sabe (?:te )?(?:dizer|informar)'
# To a question that asks for the way, this is an answer like any other.
referral: '^(?:<filler> )*(?:lig(?:a|ar|ue)|fal(?:a|ar|e)|procur[ae]|olh[ae]|consult[ae]|confere|entr[ae] em contato)(?: la| direto)? (?:n[oa]|pr[ao]|com|[oa])(?: [oa])? [a-z]+$'
takes_it_back: '^(?:mas |porem |so que )?(?:eu )?(?:acho|creio|imagino|nao (?:te )?(?:garanto|tenho certeza|dou certeza)|sem certeza|se nao me engano|salvo engano|so hoje|so dessa vez|que nao se repita|excepcionalmente)(?: eu)?$'
only_flavour: '^(?:(?:<filler>|hum+|hm+|ih|nossa|cara|gente|calma|ok|certo)(?: |$))+$'
only_acknowledges: '^(?:ok|beleza|entendi|recebido|ciente|anotado)$'
asks_leave: 'posso|pode|da pra|consigo'
only_links: '^(?:(?:e|mas|ja|ah|so)(?: |$))+$'
states: '^(?:mas|porem)|<has>'
calls_the_team: '^(?:gente|pessoal|equipe|time|meninas|meninos|galera)$'
changes_later: 'a partir|em diante|virando o|(?:vai|passa a) ser|vai (?:passar|mudar|subir)'

# Yes and no

gestures:
  sim: [👍, ✅, ✔, ':+1:']
  não: [👎, ❌, 🚫, ':-1:']
affirms:
  - '^(?:<filler> )*(?:sim|ss|s|isso|exato|claro(?! que nao)|te+m+|positivo|afirmativo|correto|com certeza|certeza|aham|uhum|<has>|pode|da|é|esta|consegue|precisa|faz|funciona|aceitam?)(?! (?:nada|sem|é (?:calor|sol|mosquito|nada)|nao(?: \w+)?$|<denied>)\b)'
  - '^(?:<filler> )*(?:nunca falta|nao falta|nao fica sem|\w+ sim|ninguem fica sem|nao é que nao|capaz que nao)|(?:tem|pode|da|é) sim|sim$|voltou a|desde \w+ (?:\w+ )?tem'
denies: '^(?:<filler> )*(?:nao(?! precisa (?:de )?(?:senha|pagar|reservar|cadastr\w+))|negativo|nops|nada|nadinha|nadica|inexistente|cada um por si|ventilador e olhe la|nenhuma?|nem|nunca|zero|(?:é )?sem(?! \w+r [oa] )|quem dera|que nada|ninguem(?! (?:sabe|reclama))|tinha|so (?:o |no |com )?(?:ventilador\w*|na rua|se (?:levar|trouxer|comprar)|banheiro comum|[345]g|dados moveis|(?:pr[ao]s?|pra [oa]s?|d[oa]) (?:diretoria|direcao|diretor\w*|ambulancias?|pacientes?|acompanhantes?|administrativo)))|(?:<has>|pode|da|precisa) (?:nao|nada)(?: \w+)?$|(?:obvio|claro) que nao|^(?:<has>) (?:<denied>|é (?:calor|sol|mosquito|nada))'
lacks:
  - '(?:nao|nunca|nem) (?:\w+ )?(?:<has>|teve|tinha|da|fazem|fizeram)|nenhuma? \w+ tem|^(?:<filler> )*(?:é |e )?(?:sem(?! \w+r [oa] )|nem|nada de|zero)|(?:nao|zero|nada|nenhuma?)$'
  - 'cortaram|cortou|fecharam|nunca (?:mais )?(?:reabriu|voltou)|tiraram|cortad[oa]|retirad[oa]$|retiraram|desativ\w+|acabou|extint[oa]|virou (?:deposito|almoxarifado|\w+ria)'
gone: '(?:nao|nunca) (?:tem|teve|ha|existe)(?: mais| onde| nada)?$|tem nao$|fecharam|nunca (?:mais )?(?:reabriu|voltou)|acabou|tiraram|retiraram|foi retirad[oa]$|cortaram|cortou|desativ\w+|virou'
# After a no, these say that there is one after all, unless it is `somewhere_else`.
but: 'mas|porem|so que'
one_like_it: '(?:<has>) (?:uma?|[oa]) (?:conveniad|pag|terceirizad|particular|alugad|emprestad|improvisad|compartilhad|d[aeo])\w*|(?:<has>) convenio|(?:agora|hoje|ja) (?:<has>)$'
only_there: '^(?:so|somente|apenas) n[oa]s?'
somewhere_else: 'padaria|lanchonete|restaurante|esquina|shopping|em casa|perto|outro hospital'
slip: '^(?:ah nao|ops|opa|minto|alias|quer dizer|na verdade|corrigindo|errei|confundi|pera)|(?:obvio|claro) que nao'
used_to: '^(?:antes|antigamente) (?:nao )?(?:tinha|era|havia)|^nao sei quem'
# With no yes or no, an answer that places the thing implies a yes, unless it says how to do without.
places_it: '^(?:fica |é |la |bem |so )?(?:n[oa]s?|em|ao lado|atras|perto|do lado|debaixo|embaixo|dentro)|^(?:pega|funciona)(?: so| bem)? n[oa]s?|de (?:monte|sobra)|nao falta|^(?:suite|patio|subsolo|terreo|bloco|anexo|copa|sala|central)|gratis|gratuit[oa]|de graca|liberad[oa]|a vontade|n[oa] (?:sala|copa|terreo|subsolo|patio|bloco|anexo|corredor|posto)|rede|senha|qr|^so pra|<has>$|^(?:os dois|as duas|ambos|tod[oa]s|em tod[oa]s)|dia (?:todo|todinho|inteiro)|(?:é|sao) d[eo]s? (?:voces|medicos?)'
makes_do: 'na rua|de casa|mesmo$|na base d[oa]|ifood|^so (?:se|pr[ao](?! quem| plantonista| medico)|agua)|^(?:vao|vai) \w+r|^n[oa] .* tem$|por conta do medico|lenda'
# What an answer to "onde?", "como?" or "quanto?" may go on, besides a figure or a place.
gives_a_way: '(?:n[oa]s?|pel[oa]s?|com|em|ao|as|ate|por|de|das) \w+|nada|nao|sem|metade|parte|cortesia|meio dia|meia noite|reais|conto|primeiro|segundo|terceiro|quarto|quinto|sexto|setimo|oitavo|nono|decimo|ultimo'
only_agrees: '^(?:isso|exato|sim|correto|é)$'
bare_yes: '^(?:sim|ss|isso|tem|tem sim|pode|pode sim|claro|ok|positivo|é|é sim)$'
bare_reply: '^(?:sim|nao|isso|ja|pronto|ok|tem|tem sim|(?:esta|tudo) (?:ok|certo|normal|funcionando)(?: normal\w*)?)$'

# An answer that opens so, and has none of `settles_it`, lacks the value that was asked for.
only_that_there_is: '^(?:sim|tem|(?:é |e )?(?:pag[oa]|cobrad[oa])(?: sim)?$|cobram|fica n[oa]|n[oa] (?:subsolo|terreo|patio))'
settles_it: 'nao|nada|nenhuma?|sem|so|depende|varia|livre|mesm[oa]|igual|tabela|portal|aplicativo|app|uma?|mural|pede|pega|com [oa]|[a-z]+\d\w*|dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|vinte|trinta|manha|tarde|noite|sempre|direto|vontade|colad[oa]|escrit[oa]|anotad[oa]|recepcao|ti'
put_off: 'nao sei|nao lembro|(?:vou|preciso|tenho que|deixa eu) (?:<find_out>)|(?:te|depois|ja) (?:falo|aviso|passo|mando|confirmo)|a confirmar'

# Remarks on another amenity

# Parts that people take for the whole.
stands_for: {almoço: refeicao, jantar: refeicao, ceia: refeicao, cafeteira: cafe}
# These show that it is there, though their lack does not show that it is not.
signs_of: {armário: vestiario, chuveiro: vestiario}
# In an answer about one of these, "sem ar" tells of that room and not of the hospital.
rooms: [descanso, vestiario]
# What may come before the amenity's name, and after it.
remark_opening: '^(?:(?:<filler>|que|so|tambem|adianto|avisa|em compensacao|quanto ao?|o que|sim|nao|nem|sem|<has>|é|[oa]s?|uma?|lugar|onde|sala|pra|de|maquina|aproveitando|consultorios|todos|hospital)(?: |$))*$'
remark_predicate: '^(?:<has>|sim|ok|incluso|inclusa|free|nao|zero|tambem|é|e|sao|esta|quebr\w+|fica\w*|custa|sai|n[oa]s?|das|as|gratis|gratuit[oa]|liberad[oa]|de graca|pag[oa]|so|a vontade|o hospital|senha|rede|funciona|abre|pel[oa]|com(?! (?:leite|pao|broa|bolo|biscoito))|em|servid[oa]|(?:medico|feminino|masculino) \w+|\d\S*|r(?=\$))'
has_or_lacks: '<has>|nem|sem'
remark_subjects:
  horario_entrada: '^(?:e |mas )?(?:[ao] )?(?:horario de )?entrada (?:do plantao |do \w+urno )?(?:é |e )?(?:as )?\d\S*|^(?:e )?entra (?:as )?\d+h\S*|^(?:e )?(?:o )?plantao comeca (?:as )?\d\S*'
  plantao_anterior: '^(?:e |mas )?quem (?:te )?passa (?:o plantao )?(?:é|e)'
# Where one begins with no punctuation before it, unless the word before leads on to it.
remark_break: '[oa] \w+ (?:é|fica)|(?:nao )?tem \w+|\w+ (?:nao )?tem|\w+ (?:sim|nao$)|(?:almoco|janta|wifi|repouso|vestiario|estacionamento) n[oa]'
leads_on: '<has>|nao|que|so|se|e|mas|nem|ja|tambem|la|[oa]s?|[dn][oa]s?|de|pr[oa]|com|sem|hospital|consultorios|todos'

# Where and when it holds

agency_wide: 'todos (?:os )?(?:nossos )?hospitais|todas (?:as )?(?:nossas )?unidades|qualquer (?:hospital|unidade)|toda a (?:agencia|rede)|(?:regra|padrao|politica) (?:geral )?da agencia|todos os (?:nossos )?contratos'
exception: 'exceto|salvo|tirando|(?:menos|fora) (?:n?[oa]s?|aqui|ess[ea])|nem (?:em )?tod\w+|nao (?:é |e |sao |vale )?(?:em |pra )?tod\w+|quase|aqui|ness[ea]|nest[ea]|mas (?:ai|la)|outr[oa]s|(?:pra|de) qualquer (?:hospital|unidade)'

starts: 'a partir|comecando|valendo'
will_change: 'vai|passa|sera|muda|sobe'
how_it_is_now: 'hoje|por enquanto|por ora|atualmente|agora|ate la|antes|ainda|mas|todo|toda|cada|sempre'
ends: 'ate|voltam?(?: so)?'
lapses: '(?:vale|valid[oa]|valendo|gratis|gratuit[oa]|de graca|liberad[oa]|promocao)(?: so)? ate'
recurs: 'todo|toda|cada|seguinte|anterior|sempre|depois'
before_a_date: [o, a, de, do, da, dia, em, no, na, fim, final, proxima, proximo]

trouble:
  - '(?<!nao )(?<!nao esta )(?<!nunca )(?:quebrou|pifou|queimou|estragou|parou de funcionar|quebrad[oa]s?|pifad[oa]|estragad[oa]|interditad[oa]s?|inoperante|com defeito|em (?:manutencao|conserto|reforma|obras?|falta)|fora do ar|sem funcionar|temporariamente)'
  - 'nao esta funcionando|ainda nao (?:consertaram|arrumaram|voltou|foi consertad[oa])|(?:esta|estao|foi) (?:n[oa]|pr[oa]) (?:manutencao|conserto)|(?<!que )(?:esta|estamos|estao) (?:sem|com problema)|sem previsao de (?:conserto|volta\w*|retorno)'
  - '(?<!nao )(?:esta|estao|segue|continua) (?:fechad|parad|suspens|desligad)[oa]s?(?! (?:a noite|aos|as|das|de|no fim|domingo|sabado)\b)|(?<!fica )(?:fechad|parad|suspens)[oa]s? (?:so )?(?:ate (?!as |meio|\d+h|\d+:)\w+|pra (?:reforma|obra|pintura|manutencao)|por (?:tempo|uns|enquanto))'
supposes: 'se|quando|caso|sempre que|as vezes|costuma'
mended: '(?<!nao )(?<!nunca )(?<!nunca mais )(?<!nao foi )(?<!nao esta )(?:consertaram|arrumaram|resolveram|consertad[oa]|arrumad[oa]$|resolvido|normalizad[oa]|normalizou|reabriu|reabriram|reabert[oa]|voltou(?: a funcionar| ao normal|$)|ja (?:esta funcionando|funciona)|funcionando (?:de novo|novamente)|acabou a (?:obra|reforma)|(?:obra|reforma) (?:ja )?(?:acabou|terminou))'
