# Messages about the conversation itself: regular expressions over folded words, written out in full.

# Asks after an answer that is still due. It must be all that the message says, padding aside.
nudge:
  - '(?:tem |teve |temos )?(?:alguma |algum )?(?:novidades?|noticias?|retorno|resposta|posicao|previsao)(?: d(?:o|a) gestora?)?'
  - '(?:conseguiu|conseguiram|deu pra) (?:ver|saber|confirmar|descobrir|perguntar|falar com (?:o gestor|a gestora|el[ea]))'
  - '(?:o gestor |a gestora |el[ea] |ninguem )?(?:ja |nao |ainda nao )?(?:te )?(?:respondeu|responderam|retornou)'
  - 'nada ainda|ainda nada|nada ate agora|cade a resposta|vai demorar(?: muito)?|esqueceu de mim|(?:estou|continuo|sigo) (?:esperando|aguardando)'
padding: ['e|ai|oi|ola|opa|bo[ma] (?:dia|tarde|noite)|entao|ja|ainda|voces?|sobre isso|disso|isso|pra mim|por favor']

# Puts another hospital in place of the one just answered for.
correction: ['quis dizer|me refiro|me referia|na verdade|me enganei|errei|desculpa|^nao|era (?:no|na|o|a|do|da)']

# Replies to "qual hospital?" without naming one, and asks nothing of its own.
no_name:
  - 'nao (?:sei|lembro|tenho certeza)|sei la|o nome|vou (?:ver|olhar|confirmar)|tanto faz|qualquer um|nenhum\w*|(?:[no]?os|n?as) (?:dois|duas)|ambos|todos'
  - 'hospital|unidade|^(?:e |eh )?(?:n?ess[ea]|n?aquel[ea]|o mesmo|[oa] de|[oa] d[oa]|em|um em|aqui|outro|\d+)'
