# Expressions over folded words, with chat spelling written out and "R$" as "reais".
# `asked` finds a facet in a question and `stated` in a fact.
terms:
  free: >-
    gratuit\w+|gratis|de graca|free|cortesia|0800|na faixa|sem (?:custo|cobranca|pagar|taxa)s?|isent\w+|inclus[oa]s?|incluid[oa]s?|por conta d[aeo]\w*(?: casa| hospital)?|custo zero
  paying: pag[oa]s?|pagar|pagam|pagando|cobr(?:a|am|ad[oa]s?|ar|anca)|descont(?:a|am|ad[oa]s?)|tarifa\w*|taxa
  amount: 'reais|\d+ (?:real|contos?|pilas?)|(?:custa|cobra|cobram|sai|diaria(?: de| e)?|valor(?: de| e)?|paga) \d+|(?:subiu|aumentou|baixou) pra \d{1,3}(?! \w)|\d+ (?:a|por|o) (?:diaria|dia|hora|periodo|plantao|refeicao|prato|quilo|kg)'

# What a fact admits to not knowing is not stated.
unknown: ['nao (?:sei|lembro|tenho certeza)(?: \w+){1,4}']

free_of_charge: ['(?<!nao e )(?<!nao esta )<free>', 'nao (?:e |sao |se |precisa )?(?:<paying>|tem custo)']

price:
  asked:
    - quanto (?:que )?(?:e que )?(?:custa\w*|e|eh|fica|sai|cobra\w*|esta|seria|(?:eu |se |a gente |vou )?(?:pag|gast)\w+|(?:eles|voces) cobram)
    - (?:custa|e|fica|sai|cobram?|pag[oa]|esta) quanto(?! tempo)
    - ^(?:e )?quanto$|precos?|valor(?:es)?|qual (?:e )?(?:o custo|a tarifa|a taxa|a diaria)|(?:e|muito|sai) (?:car[oa]|barat[oa])
  stated: ['(?<!nao e )(?<!nao esta )<free>', <amount>, 'nao (?:e |sao |se |precisa )?(?:<paying>|tem custo)']
charge:
  asked: [<free>, <paying>, 'tem (?:algum )?custo', 'do (?:meu|proprio) bolso', a parte]
  stated: [<free>, <paying>, <amount>, tem custo, a parte, do proprio bolso, 'liberad[oa] pr\w+ (?:os )?(?:medic|plantonist)\w+', 'hospital (?:fornece|oferece|banca|da)']
time:
  asked:
    - (?:que|qual|quais) (?:a |as |e a )?horas?|horarios?|ate quando|quando (?:abre|fecha|serve\w*|funciona|e servid[oa])
    - (?:abre|fecha) (?:quando|cedo|tarde)|(?:^e|funciona|abert[oa]|abre) 24 ?h\w*
  stated:
    - \d{1,2} ?(?:h|horas?)(?:\d\d)?|\d{1,2}h\d\d\w*|(?:as|das|ate) \d{1,2}|\d{1,2} da (?:manha|tarde|noite)
    - (?:as|das) (?:seis|sete|oito|nove|dez|onze)|meio dia|meia noite|(?:dia|noite|tempo) (?:tod[oa]|inteir[oa])|qualquer hora\w*|sempre abert[oa]|dia e noite
place:
  asked:
    - onde (?:e que |que )?(?:fica\w*|e(?! que)|esta|seria|encontro|acho)|(?:fica\w*|e) (?:onde|perto|longe|proximo)|cade|localizacao
    - (?:qual|que) (?:e )?(?:o |a )?(?:andar|bloco|predio|rua|ala|piso|lado|portao)|por onde|como (?:eu )?(?:chego|acho) n[oa]|^(?:e )?onde$
  stated:
    - andar(?:es)?|terreo|subsolo|bloco|anexo|ala|piso|mezanino|cobertura|fundos|corredor|portao|[gs]\d|esquina|sala \d+
    - (?:ao|do) lado|(?:em|na) frente|atras|pert(?:o|inho)|proxim[oa]|junto (?:a|ao|d[oa])|dentro d[oa]|rua (?!e |mesmo)\w+|avenida|av
    - fica\w* (?:n[oa]|em)|n[oa]s? (?:copa|recepcao|patio|conforto|uti|ps|pronto socorro|emergencia|centro cirurgico|sala d\w+|estar|refeitorio|predio|entrada|lateral|portaria|vestiario|posto)
password:
  asked: ['senhas?|password|(?:codigo|segredo) (?:de acesso|d[oa] (?:porta|portao|cadeado|armario|fechadura|cancela))']
  stated:
    - '(?<!com )(?<!tem )(?<!de )(?<!exige )senhas? \w+|senhas? (?!(?:pr[ao]s?|e|de|d[oa]s?|mas|so|individual|propria)\b)\w+|(?:sem|nao (?:tem|precisa(?: de)?|pede)) senha|(?:rede|e|wifi|internet) abert[oa]'
    - (?:ped\w+|peg\w+|solicit\w+|retir\w+|passa\w*|informa\w*|fornece\w*|da) (?:a )?senha|login (?:com|e|pelo)
person:
  asked: ['^quem|com quem|(?:fala|procur|pe[cg])\w+ (?:a |pra )?quem|(?:qual|que) (?:o |a |e o |e a )?(?:medic[oa]|colega|doutora?|plantonista)']
  stated: ['dra?|doutora?|enfermeir[oa]|coordenador\w*|secretari[oa]|recepcao|portaria|com [oa] \w+|e [oa] \w+']
