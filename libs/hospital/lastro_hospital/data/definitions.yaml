# What tells a definition from any other statement. Patterns match whole words in lower case.

# A definition holds for anyone at any time. These tie a text to people, to a moment or to a deal.
particular:
  - eu|me|mim|meus?|minhas?|n[oó]s(?= \w+mos)|noss[oa]s?|conosco|(?:a|da|pra) gente(?! que)|voc[eê]s?|vcs?|te|teus?|tuas?
  - (?:n|d)?ess[ea]s?|(?:n|d)?estes?|daqui|dra?\.? \w+|(?:n|d)?el[ea]s?
  - hoje|hj|ontem|amanh[aã]|agora|(?:semana|m[eê]s|ano) (?:passad[oa]|que vem)|(?:segunda|ter[cç]a|quarta|quinta|sexta) que vem
  - r\$.*|\d+ ?(?:%|por cento|reais|mil|contos?)|\d{4,5}-?\d{4}|(?:a|por) \d[\d.]{2,}|\S+@\S+
  - (?:senha|c[óo]digo) \S*\d\S*|margem d[ao] \w+|(?:d|pel)[ao] (?:agência|agencia|diretora?|chefe|dono)|apelido d[oa]
  # Verdicts and tales.
  - aqui|nunca|sempre|ninguém|ninguem|ruim|péssim[oa]|chat[oa]|escondid[oa]|por fora|sem (?:avisar|contar|saber)
  # One member of staff, where a definition would say "um enfermeiro" or name the role at its start.
  - (?<=\s)(?:[oa]|d[oa]|pel[oa]) (?:coordenador|enfermeir|diretor|gestor|gerente|supervisor|chefe|t[ée]cnic|recepcionista|secretári|colega|moç|menin|cara)[oa]?
  - porque|pq|por isso|(?:tipo|como) (?:o|a)|que nem|igual (?:o|a|ao)|fica a dica|cuidado com
subordinator:
  - que|q|quem(?! \w+ d?isso)|quando|qdo|onde|cuj[oa]s?|n[oa]s? qua(?:l|is)|se(?! \w+(?:m|a|e)\b)|enquanto
finite_verb:
  - é|eh|são(?! (?:paulo|josé|joão))|está|estão|t[aá]|tão|era|eram|foi|foram|será|tem|têm|tinha|teve|há|vai|vão|vem|veio|fez|faz|deu|dá
  - vence|preciso|acho|vou|estou|t[oô]|cuida|fica|custa|paga|cai|sai|abre|fecha|começa|termina|funciona|precisa|pode|deve|quer|sabe|ganha|recebe|cobra|vive|anda|rouba|bebe|odeia|gosta
  - lembr[ae]|avis[ae]|mand[ae]|fal[ae]|cham[ae]|lig[ae]|pe[dç][ea]|olh[ae]|esque[cç][ae]|favor|segue
  - \w{2,}(?:ou|aram|eram|iram|avam?|rão)|(?!r?amos|extremos|termos|mesmos|m[íi]nimos|m[áa]ximos|[úu]ltimos|pr[óo]ximos)\w+[aei]mos|(?!pneu|europeu|museu)\w{2,}[ei]u
# A bare phrase that opens so is about something else.
own_subject:
  - "[oa]s?|seus?|suas?|tod[oa]s?|ninguém|sem|não|nao|já|ja|só|so"
# In a bare phrase, these make a notice of it: "café na copa", "reunião cancelada".
whereabouts:
  - \w+(?:ad|id)[oa]s?$|pag[oa]$|n[oa]s?|às|as \d\w*|até|ate|pr[oa]|dia \d+
# A sentence or clause that opens so goes on about the term.
elaboration:
  - (?:também |tambem |tb )?(?:exigem?|indicam?|(?:é |são )?(?:chamad|conhecid|usad|utilizad|feit|indicad|formad|compost)[oa]s?|servem?|significa|quer dizer|inclui|duram?|ocorre|acontece|vem d[eoa]|vale (?:para|pra))
  - '(?:em geral|geralmente|normalmente)(?: (?:é|são|dura|tem))?|costuma(?: ser)?|ou seja|isto é|por exemplo|exemplos?|ex|sinônimo|sigla|o mesmo que|o (?:contrário|oposto)'
# How a phrase opens that only adds to a description: "de polpa amarela", "cobrado à parte".
modifier:
  - d[eoa]s?|com|sem|em|n[oa]s?|por|pel[oa]s?|para|pra|entre|como|ou|\w{2,}(?:ad|id)[oa]s?
