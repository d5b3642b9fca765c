# Messages about the conversation itself. Expressions see a message's plain words.
terms:
  is: é|e|era|esta|estava|estao

# Asks after an answer that is still due. It must be all that the message says, padding aside.
nudge:
  - '(?:tem |teve |temos )?(?:alguma |algum )?(?:novidades?|noticias?|retorno|resposta|posicao|previsao|atualizac\w+)(?: d(?:o|a) gestora?)?'
  - '(?:conseguiu|conseguiram|deu pra) (?:ver|saber|confirmar|descobrir|perguntar|falar com (?:o gestor|a gestora|el[ea]))'
  - '(?:o gestor |a gestora |el[ea] |ninguem )?(?:ja |nao |ainda nao )?(?:te )?(?:respondeu|responderam|retornou|(?:deu|deram) (?:algum |alguma )?(?:retorno|resposta|noticias?)|(?:falou|disse) (?:algo|alguma coisa))'
  - '(?<=e ai )nada|nada ainda|ainda nada|nada ate agora|cade a resposta|vai demorar(?: muito)?|esqueceu de mim|(?:estou|continuo|sigo|ainda) (?:esperando|aguardando|no aguardo)|e (?:a |aquela |sobre |quanto a )+(?:minha )?(?:pergunta|duvida)|(?:a )?minha (?:pergunta|duvida) (?:ja )?foi respondida'
padding: ['ju|julia|lastro|tudo bem|é|e|ai|oi|ola|opa|bo[ma] (?:dia|tarde|noite)|entao|ja|ainda|voces?|sobre isso|disso|isso|pra mim|por favor']

# Puts another hospital in place of the one just answered for.
other_hospital: ['^e|quis dizer|quer dizer|me refiro|me referia|na verdade|me enganei|errei|desculpa|ops|opa|alias|digo|corrigindo|foi mal|^nao|era (?:no|na|o|a|do|da)']

# Replies to an offer. One that accepts must hold nothing else.
declines: ['^(?:\w+ )?(?:nao|nenhum[a]?|negativo|nada disso|nada a ver)(?! (?:tem|ha|existe|pode|precisa|da|sei se))|^no$|(?:pergunta|perguntar|manda|fala|ve) (?:pro|pra|ao|com o|com a) gestora?|outra coisa$']
accepts: ['sim|s|isso|ess[ea]|exato|exatamente|perfeito|respondeu?|resolveu?|serve|serviu|ajudou|ok|certo|beleza|show|valeu|obrigad[oa]|entendi|otimo']
around_a_choice: ['é|e|era|o|a|mesmo|opcao|resposta|numero|muito|ai|ju|julia|ja|que|eu|queria']
ordinals:
  - ["1", "1o", "1a", primeiro, primeira]
  - ["2", "2o", "2a", segundo, segunda]
  - ["3", "3o", "3a", terceiro, terceira]
last: [ultimo, ultima]

# The answer may be true, but is not to what was asked.
misapplied:
  - 'nao (?:é|e|era|foi) (?:bem )?(?:isso|essa|esse)(?! (?:o|a) (?:valor|preco|horario|senha))|nao (?:foi|é|e) (?:isso |o )?que (?:eu )?(?:perguntei|queria|pedi)|nao perguntei isso|(?:isso |voce )?nao respond(?:e|eu)(?: (?:a )?minha (?:pergunta|duvida))?$|perguntei outra coisa|nada a ver|voce nao entendeu'

# After "Não encontrei…": the word was not meant as a hospital's name.
no_name:
  - 'nao (?:é|e|era|(?:falei|falo|estou falando) de) (?:(?:o )?nome de )?(?:um |nenhum |outro )?hospital(?:$| (?:nao|nenhum|é|e|era)\b)'

# Says outright that a fact is wrong.
denial:
  - '(?:<is>|isso|informacao|info|dado|senha|valor|preco|horario) (?:\w+ )?(?:errad|incorret|desatualizad|invalid|furad)\w+|^(?:errad|incorret|desatualizad)\w+'
  - 'nao <is> (?:bem )?(?:verdade|assim|ess[ea] [oa])|nao (?:procede|confere|bate|bateu)|mentira|voces? (?:errou|erraram|se enganou|se enganaram|me passou errado)'
# Tells what the doctor found there.
experience:
  - 'cobraram|cobrou|cobrando|paguei|tive que pagar|fui cobrad[oa]|custou|mudou|mudaram|trocaram|tiraram|cortaram|fecharam|desativaram|aumentou|subiu'
  - 'nao (?:tinha|havia|teve|funcionou|funcionava|conectou|deixaram|serviram|deram|liberaram|aceitaram)|estava (?:fechad|quebrad|interditad|trancad|desligad)\w+'
# Contradicts only right after the fact was given; at any other time it may be a question.
retort:
  - 'na verdade|nao (?:tem|existe|funciona|é|e) mais|^nao (?:tem|existe|funciona|é|e) (?:\w+ ){0,3}nao$|agora (?:é|e|sao|custa|cobram|esta)'
  - 'senha (?:\w+ ){0,2}nao (?:\w+ )?(?:funciona|pega|entra|funcionando)|nao (?:é|e|sao) (?:\S+ ){1,4}(?:é|e|sao)'
# Contradicts a fact that says there is no such thing.
affirmation: ['^(?:mas |la |mas la )?(?:tem|existe) (?:\w+ ){0,3}sim|^(?:agora|ja) tem(?! que)']
# A question about a change, or a remark on another place, disputes nothing.
not_a_dispute:
  - 'sabe|saber|sera|duvida|qual|quanto|quando|se mudou|(?:outro|outra|ultimo|antigo) (?:hospital|lugar|unidade)|(?:de|em|minha) (?:casa|apartamento|predio|condominio|consultorio particular)'
