# How a question shows itself when it has no question mark.
opens_question:
  - (?:la |ai |eles |voces |o hospital |no hospital |nesse hospital |esse hospital |nao )?(?:<has>|<can>)
  - onde|cade|quem|qual|quais|quant[oa]s?|quando(?! (?:eu )?(?:chegar|puder|der|sair|terminar))|como|sera que|o que|que (?:horas?|horario|dia|andar|medic[oa]|colega|sistema|rede|tipo|\w+ (?:eles|voces|tem|usa\w*|e usad[oa]))
  - (?:a|ate|de|com|pra|por|em|a partir de) (?:que|qual|quem|onde|quando|quanto)
  - se (?:la |eles |o hospital )?(?:<has>|<can>|dao|servem|precisa|e pag[oa])|(?:a )?hora (?:que|d[ae])|cabe|(?:arrumaram|consertaram|instalaram)|ja (?:arrumaram|consertaram|instalaram|colocaram|liberaram|tem)|precisa|preciso (?:levar|trazer|chegar|estar|pagar)|devo|levo|tenho que (?:levar|chegar|estar|pagar)|e (?:pra|preciso|necessario|obrigatorio)
  - (?:eles |voces )?(?:dao|bancam|carimbam|validam|emprestam|servem?|aceitam?|atendem?|usam?|cobram?|liberam?|deixam|exigem?|pedem|fazem|faz(?! \w+ (?:dias|horas|meses))|pagam)
  - <missing>|(?:acho|encontro|arranjo|arrumo) (?!que|melhor)(?:\w+ ){1,4}(?:la|ai|ou)
  - (?:so |agora )?me (?:diz|fala|passa|informa|conta|manda|confirma|explica|lembra|ve)|(?:favor )?(?:informar|informe|confirma|confirmar)|sabe\w*|poderia
holds_question:
  - (?:queria|quero|gostaria de|preciso|precisava|pra) (?:saber|confirmar|perguntar)|(?:sabe\w*|ver?|dizer|informar|confirma\w*|duvida e?) se|sera que|duvida sobre|(?:minha|a|unica) (?:duvida|pergunta|preocupacao) e
  - que horas?|qual|quais|quant[oa]s?|quem|onde|tem como|\w+[aei]r o que( la)?$|^(?:eu )?vou (?:achar|encontrar|conseguir|ter|poder|precisar|passar|sofrer) (?:\w+ ){0,4}(?:la|no hospital)|^(?:o |a )?(?:nome|contato|telefone|senha|horario) d\w+|como (?:e|funciona|faco|fica)|da pra|consigo|(?:quando|tem|ou nao|rola|certo|correto|atrasad[oa] ne)$|^(?:e verdade|procede|confere)$|^se eu (?:chegar|for|quiser|precisar)|ou (?:eles|la|voces|da|rola|e|vou|como|ja|tem|preciso|levo|tenho que|e melhor|so|vou ter)
  - (?:la|hospital|eles|voces|ps|uti|consultorios?|plantao|plantonistas?|medicos?|se) <has>|tem (?:la|ai|no hospital)|esqueci (?:o horario|a hora|a senha)|tem onde|(?:e|funciona) 24 ?h\w*$|nao sei (?:se|o horario|a senha)
  # Alternatives, an indefinite, or an admission of not knowing.
  - ou (?:eu |ja |so |nao |me |nem )?(?:troco|visto|posso|pode|devo|consigo|deixo|paro|peco|compro|trago|uso|fico|durmo|almoco|janto|chego|entro|servem|dao|fornecem|precisa|melhor|existe|o hospital|a gente|cada um|adianta|tomo|como|acabou|esquece|sem chance|nada)|\d\w* ou (?:as |de )?\d\w*|(?:seis|sete|oito) ou|(?<=\w )(?:e|sao) (?:\w+ ){1,3}ou \w+|ou (?:esta|continua|ainda) \w+
  - em algum (?:lugar|canto|local)|algum (?:lugar|canto|jeito)|que horario|(?:podem?|posso) usar|(?:nao (?:sei|lembro|achei)|esqueci|estou sem|faltou|me informaram) (?:\w+ ){0,3}(?:a hora|o horario)|(?:saber|informacao|informacoes|info) (?:d[aoe]s?|sobre|quanto a)|(?:vou|vai) ter (?!que)\w+

# How a statement shows itself.
tells:
  - ^(?:eu |ja |so |hoje |ontem |amanha |agora |ainda |nao |depois |te |me )*(?:estou|estava|estive|vou(?! (?:ter|precisar|passar (?:fome|calor|frio)|ficar (?:com|sem|off|desc)|conseguir|poder|suar|assar|derreter|fritar|cozinhar dentro|depender|viver|achar|encontrar))|vamos|fui|tive|tenho(?! direito| que)|sou|fiz|vim|vi|acabei|moro|acho|quero|prefiro|adoro|amo|odeio|detesto|gosto|consegui|fico|(?!chegando|indo)\w{3,}(?:ei|ando|endo|indo)|dormi|comi|perdi|esqueci|bati|sai|pedi|recebi|vendi)
  - ^(?:o |a )?(?:meu|minha|meus|minhas)(?! (?:<car>|<stuff>|<shift>) (?:\w+ )?(?:fica|ficam|pode|entra|cabe|dorme|passa|comeca|inicia|vai)\b)|^(?:eu )?sei que|^nunca|(?:cafe|banho) tomado|eu (?:ja |nao |nem )?(?:conheco|sei|tomo|levo|trago|uso|dispenso|resolvo)$|^(?:nao|nem) (?:durmo|como|tomo|bebo|aguento|gosto|tenho)|^(?:que|obrigad[oa]|valeu|parabens|desculpa\w*|qualquer|bom|boa|bora|pena|ainda bem)
  - ontem|(?:no|nao|em) outro hospital|hospital que tem|semana passada|ultima vez|estava|estavam|foi|era|caiu|quebrou|acabou|pifou|parou|queimou|estragou|furou|sumiu|ficou|deu|horrivel|pessim[oa]|uma (?:delicia|porcaria)|otim[oa]|maravilhos[oa]|excelente
  - (?!estou\b)\w{3,}(?:ou|aram|eram|iram|ei)|saiu|abriu|veio|fez|aqui (?:em|no|na|esta)|aqui$|preciso (?:de (?:um|uns)|descansar|repousar|dormir)|me (?:deixa|mata|faz mal|da (?:sono|azia|alergia|rinite|dor))|daqui|nao sou|e (?:vida|tudo)$|(?:<weekday>) (?:eu )?tenho(?! que)|e ja (?:saio|volto|vou)|esta (?:me )?matando|a gente se fala|^pel[oa]|valeu|obrigad[oa]|ja (?:sei|vi|vejo|volto|respondo)|te (?:devo|ligo|respondo|aviso|falo|chamo|retorno|mando)|a gente (?:toma|marca|conversa|se fala|almoca)

# A clause that only gives a reason or checks a premise, however much it looks like a question.
aside: ['^quem (?:sabe|dera)(?! (?:a|o|se|me|onde|qual)\b)|^(?:so )?(?:pra (?:eu )?(?:saber|ver|decidir|me)|porque|pois|e que|senao|pergunto|caso contrario)|antes que eu esqueca$|^preciso saber (?:pra|hoje|logo|urgente|antes|ate)|[a-z] ne$']

# An item of a list has no verb of its own.
verb: ['^[oa] \w+ (?:de la )?e(?! [oa]\b)|queria|quero|digo|sao|esta|fica|funciona|pega|abre|comeca|custa']
plural_verb: ['sao|estao|ficam|custam|funcionam']

# After "quanto custa o almoço?", what "e o jantar?" asks. Shown to the gestor, so not folded.
same_facet: {price: quanto custa, charge: precisa pagar, time: que horas é, place: onde fica}

# A question with only a subject, which takes the rest from the one before.
elliptical: ['[oa]s? \w+(?: de \w+| da manha)?', '(?:[oa]s? )?\w+(?: de \w+| da manha)? (?:tambem(?: e)?|idem)(?: ou .+)?']

# After "e" or "mas", these begin another question.
starts_anew:
  - (?:se |la |eles |voces |tambem )?(?:<has>|<can>|dao|servem|precisa|preciso (?:levar|chegar))|(?:a |de |com |ate |em )?(?:quem|qual|quais|que horas?)|onde (?!e\b)\w+|quant[oa]s? \w+|quando \w+|como (?:e|faco|funciona)|queria saber|me (?:diz|fala|passa|manda)|a partir de que|(?:no lugar|depois) de quem
  - '[oa] (?!que\b)\w+(?: (?!e\b)\w+){0,3} (?:e|tem|fica|funciona|pega|esta|abre) \w+|(?:chego|entro|comeca) que horas|levo \w+|(?:qual|que) a \w+'

# In dictation, these show where the story ends and the question begins.
announces:
  - (?:(?:mas|ai|dai|entao|por isso|agora) )*(?:o que )?(?:eu )?(?:so )?(?:(?:queria|quero|gostaria de|preciso|precisava) (?:muito |mesmo |so |era )?(?:saber|ver se|confirmar|perguntar)|<missing>)
  - (?:(?:mas|ai|dai|entao) )*(?:(?:voce )?(?:sabe|saberia) (?:me )?(?:dizer|informar)|voce sabe|(?:so )?me (?:diz|fala|confirma|informa) (?:se|uma coisa|qual|quem|que horas)|(?:a )?(?:minha )?(?:duvida|pergunta) e|era pra (?:eu|mim) (?:estar|chegar|entrar)|o (?:que importa|importante) e)

# These may begin another question with nothing before them, unless what came first is unfinished.
bare_opening: ['(?:la |ai |eles |voces |o hospital )?(?:<has>|da pra|consigo|dao|servem)|qual|onde|(?:de )?quem|que horas?|sera que|sabe se|como (?:e|faco|funciona)|[oa] \w+ (?:de )?la (?:e|tem)']
unfinished: ['(?:ou|se|que|onde|quem|nao|ja|so|ainda|nem|de|com|pra|porque|e|como|quando|[oa]|tem|eu|saber|ver)$|^(?:eu |pra mim )?(?:ja sei|ja vi|tanto faz|(?:nao|pouco) (?:me )?(?:importa|interessa))$']
awaits_verb: ['(?:la|ai|aqui|eles|voces)$|^(?:[oa] )?(?:meu|minha)(?: \w+){1,2}$']

# Dropped from the start of a clause, or as a clause of their own.
courtesy:
  - 'oi+e*|ola+|opa|ei|salve|e ai|eai|bo[ma] (?:dia+|tarde+|noite+)|tudo (?:bem|bom|joia|certo)(?: com voce| por ai| contigo)?|como vai|<assistant>'
  - por (?:favor|gentileza)|(?:muito )?obrigad[oa]|valeu|grat[oa]|desde ja agradeco|beleza|ok|entendi|show|perfeito|otimo|certo|desculpa (?:incomodar|o incomodo)
  - '(?:so |mais |tenho |me tira |tira )*(?:uma |duas |tres |outra |umas |algumas |ultima )(?:duvidas?|perguntas?|coisas?|perguntinhas?|coisinhas?)(?: rapidas?)?|duvida(?: rapida)?$|rapidinho|me (?:diz|fala) uma coisa'
lead_in: ['(?:so )?pra (?:eu )?me (?:organizar|programar|planejar)|antes que eu esqueca|(?:e o )?seguinte$|pergunta (?:boba|besta|rapida)|desculpa a hora|e|ah|dai|visse|mas|entao|alias|aproveitando|olha|viu|escuta|mano|cara|vei|oxe|bah|uai|egua|eita|po|tche|meu rei|vem ca|ah sim']

# The opening words that the items of a list share.
shared_lead:
  - '(?:\w+ ){0,4}?<has>|(?:\w+ ){0,2}?(?:dao|servem|vou ter)|<can>|onde (?:fica|ficam|e)|quanto (?:custa|e|fica)|qual(?: e)?|como (?:e|funciona)'

# A follow-up that only qualifies what came before: "é amplo?".
qualifies: ['(?:(?:el[ea]s? )?(?:e|sao|fica|ficam|costuma ser)) (?:muito |bem )?\w+']

# Words that bring no subject to a follow-up.
no_subject:
  - funciona\w*|abre|abert[oa]|fecha|serve\w*|servid[oa]|precisa|preciso|medicos?|plantonistas?|dia|diaria|hora|periodo|plantao|onde|quanto|quando|custa|acesso|jeito|lugar|espaco|esquema|dao|liberad[oa]|levo|levar|trago|tenho|bom|boa|tranquilo|exatamente|chances?|(?:essas |dessas )?coisas?|os dois|as duas|os tres|as tres|verdade|certeza|melhorou|24 ?h\w*|pra isso|cabe|vaga$|confere|mudou|me (?:salvo|viro)|ambos|achar|encontrar|deixar|garantid[oa]|opcao|problema|outr[oa]|vaga pra el[ea]|possibilidade|isso|resolve\w*|procede|sabe|ajuda|ajudar|ver|esperar|guardar$|enfiar
  - tudo|todos|alternativa|solucao|saida$|estrutura|canto|cantinho|entra$|ficar|por$|botar|colocar|largar|faco|costuma\w*|servir|situacao|complicado|dificil|facil|viavel|de boa|sofrer|sobreviver|sobrevivo|garantia|abrigo|abastecem?|garantem?|providenciam?|bancam?|liberam?|repoem?

across_hospitals:
  - (?:quais|que|qual|quantos|algum|alguns|outros?|todos os|lista d\w+|nenhum) (?:sao )?(?:os |dos |desses |outros? )?(?:seus )?(?:hospitais|unidades|lugares|locais)
  - (?:que|qual|algum|outro|nenhum) (?:e )?(?:o )?hospital (?:\w+ ){0,3}?(?:<has>|com|sem|da|serve)|(?:em )?(?:qual|algum) hospital|hospitais (?:que|com|sem|onde)|(?:quais|qual) (?:deles|desses)|^(?:em )?quais (?:nao )?<has>
negated: ['nao (?:<has>|da|dao|servem?)|sem(?! fio| custo| pagar)|falta']
denies_a_detail: ['nao|nem|sem|descobert[oa]s?|ceu aberto']

# All that a message may hold, if it is only to say which hospital.
pointing:
  - hospital|e|o|a|no|na|do|da|de|em|pro|pra|ao|la|sobre|quanto ao|esse|nesse|mesmo|isso|sim|nao|seria|era|me refiro|quis dizer|falo|falando|digo|verdade|desculpa|agora|aqui|eu|um|uma|que|tambem|pelo|caso|ja
  - vou|irei|estou|estarei|estar|indo|dar|dou|fazer|faco|pegar|peguei|tenho|trabalhar|trabalho|atender|cobrir|comeco|comecar|escalad[oa]|fechei|meu|primeiro|primeira vez|proxim[oa]|plantao|noturno|diurno|vai ser|sera
  - hoje|amanha|depois|<weekday>|feira|semana|fim|essa|mes|vem|noite|manha|tarde|dia|\d+h?
