# Signs that a message is not yet an answer, though nothing in it is private. Any of them holds it for review.

# These three see the text as it was typed.
# Doubt, irony, an attachment, words struck out, and a no that follows its subject: "wifi ❌".
marks: '[🤔🤷🤡❓❔👆☝📎]|\w\.(?:pdf|docx?|xlsx?|jpe?g|png)\b|:(?:thinking\w*|shrug|\w+_shrugging|question):|(?<=\w)\W+(?:[❌👎🚫]|:x:|:-1:)|(?<!\S)~[^\W\d][^~\n]*~|(?<!\S)/s$'
cut_off: '(?:[,@(]|\w:|\b[oa] \w+ é|R\$(?: ?\d\.)?|\(1/[2-9]\)|(?<!\S)\d\))\s*$'
leads_on: >-
  o a os as de do da dos das no na nos nas em ao à às pra para pro pelo pela por com até e ou mas porém porem que q se
  uns umas d s exceto salvo quando desde porque pq

unsettled:
  # A question with no question mark, or one that only wants a yes.
  - '^(?:sera que|de qual|qual|quais|quanto (?:esta|é|custa|paga))|^(?:onde|quem|como) .* mesmo$|ou nao$|(?<=\w )(?:ne(?: \w+)?|(?<!tudo )(?<!esta )certo|lembra|é isso)$'
  - '^(?:é )?(?:\w+ )?[^ ]+ ou [^ ]+(?: um dos dois)?$'
  - '^sim (?:e )?nao$|^tem(?: \w+)?(?: mas)? nao tem(?: \w+)?$|pera$|so que nao$'
  # A guess, a plan or a promise to find out.
  - 'duvido|pela logica|nao costuma ter$|pendente de|em apuracao|^em breve|n[oa] projeto$|^a proposta é|^pedimos (?:r\$ )?\d+|se (?:aprovarem|aceitarem)|^retorno ate|^(?:olhando|seguindo|testando|exemplo)'
  # One occasion.
  - '^(?:n[oa] |so )?(?:semana|mes) que vem$|(?:<weekday>) agora|daqui a (?:pouco|\d+)|^[oa] (?:proxim[oa]|de (?:<month>))|^so em (?:<month>)|^(?:n[oa] )?dia \d+ (?:vai|tem)|^(?:dia )?\d\d?/\d\d$|^no momento (?:sem|tem \d+)|^caiu'
  # It points at something that the next doctor will not have.
  - '(?:segue|em) anexo|n[oa] (?:print|audio|foto)|mesm[oa]s? d[ea] (?:antes|cima|sempre)|igual (?:a |ao de )?sempre|mensagem (?:fixada|acima|anterior)|enviad[oa] anteriormente'
  - '^(?:teste|up|duplicad[oa]|pode (?:fechar|ajudar)|a todos)$'

past: '(?<!que )(?:era|eram|tinha|havia|antigamente)|foi (?:dia|as|r\$|\d\S*)|^na pandemia|tabela (?:antiga|de 20\d\d)'
now: 'agora|hoje|atualmente|mas|mais|mudou|virou|tiraram|cortaram|fecharam'

# To these, an answer may open with anything.
asks_for_anything: 'quem|como|o que|onde|referencia'
before_a_subject: '(?:nao )?(?:tem|precisa de)|[oa]'

other_hospitals: '^(?:la )?n[oa]s? outr[oa]s? (?:é|tem|sao|paga\w*|usa\w*)|^(?:\w+ ){0,2}(?:outr[oa]s? (?:hospita\w+|unidades?)|hospital vizinho|maioria d\w+ (?:hospitais|unidades)|n[oa] (?:matriz|filial|vizinho))'
# What comes before a place that is the answer's setting or its subject, and not where to send someone.
before_a_setting: '(?:la )?(?:no|na|pro|pra|o|a|[oa] \w+ d[oa])'
hospital_names: '(?:hospital|upa|santa|santo|sao|maternidade) \w+|regional|municipal'
# Here a hospital's name may be the answer.
asks_for_a_place: 'onde|qual hospital|referencia|transf\w+|encaminh\w+|mando|vai pra'
