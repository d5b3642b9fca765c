# How doctors say that a fact is wrong: regular expressions over folded words, written out in full.

# Says so outright.
denial:
  - '(?:esta|ta|tava|estava|estao|tao|e|isso|informacao|info|dado|senha|valor|preco|horario) (?:\w+ )?(?:errad|incorret|desatualizad|invalid|furad)\w+'
  - '^(?:errad|incorret|desatualizad)\w+'
  - 'nao (?:e|era) (?:bem )?(?:verdade|isso|assim|ess[ea])'
  - 'nao (?:procede|confere|bate|bateu)'
  - 'mentira'
  - '(?:voce|voces) (?:errou|erraram|se enganou|se enganaram|me passou errado)'

# Tells what the doctor found there.
experience:
  - '(?:cobraram|cobrou|cobrando|paguei|tive que pagar|fui cobrad[oa]|custou)'
  - 'nao (?:tinha|havia|teve|funcionou|funcionava|conectou|deixaram|serviram|deram|liberaram|aceitaram)'
  - '(?:estava|tava) (?:fechad|quebrad|interditad|trancad|desligad)\w+'
  - '(?:mudou|mudaram|trocaram|tiraram|cortaram|fecharam|desativaram|aumentou|subiu)'

# Contradicts only right after the fact was given; at any other time it may be a question.
retort:
  - 'na verdade'
  - 'nao (?:tem|existe|funciona|e) mais'
  - '^nao (?:tem|existe|funciona|e) (?:\w+ ){0,3}nao$'
  - 'senha (?:\w+ ){0,2}nao (?:\w+ )?(?:funciona|pega|entra|funcionando)'
  - 'agora (?:e|sao|custa|cobram|esta|ta)'

# Contradicts a fact that says there is no such thing.
affirmation:
  - '^(?:mas |la |mas la )?(?:tem|existe) (?:\w+ ){0,3}sim'
  - '^(?:agora|ja) tem(?! que)'

# A question about a change, or about another place, disputes nothing.
not_a_dispute:
  - '(?:sabe|saber|sera|duvida|qual|quanto|quando|se mudou)'
  - '(?:outro|outra|ultimo|antigo) (?:hospital|lugar|unidade)'
  - '(?:de|em|minha) (?:casa|apartamento|predio|condominio|consultorio particular)'

# The figures that can replace a disputed one, over folded text. Any other dispute, if upheld, removes the fact.
corrections:
  - attributes: [estacionamento, refeicao]
    given: '(?:r\$|\b(?:cobr|pag|cust|subiu|aumentou|agora|verdade)\w*(?: [a-z]+){0,2}(?<! dia)(?<! no)(?<! as)) ?(\d{1,3}(?:,\d\d)?)(?![\dh:º°o])'
    value: "{label} custa R$ {figure}"
  - attributes: [horario_entrada]
    given: '\b(?:e|era|as|pra|para) (\d{1,2}(?:h(?:\d\d)?|:\d\d))\b'
    value: "entrada às {figure}"
