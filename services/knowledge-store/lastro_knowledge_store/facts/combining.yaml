# How a later message relates to what was said. Expressions see a text's plain words.
adds: ['^(?:ah |e |mas |so que |outra coisa|detalhe|obs|lembrando|so lembrando|ah e )\w*']
# With one of these, a new figure stands beside the old one: "no 2º andar", then "tem no 3º também".
as_well: ['tambem|alem disso|outr[oa]s? (?:n[oa]s?|em|fica|ficam)|mais uma? n[oa]']
corrects: ['na verdade|corrigindo|correcao|errei|me enganei|digo|quer dizer|ou melhor|minto|ops|mudou|mudaram|agora (?:é|e|sao|custa|fica)|nao (?:é|e|sao) \S+ (?:\S+ )?(?:é|e|sao)']
# Two short answers that open with one of these fill the same blank: "é Tasy", then "é MV".
fills_a_blank: ['^(?:é|sao|fica|ficam|usa|usam|usamos|procura|fala com)']
# Words around a figure that say nothing more.
around_figures: >-
  verdade, corrigindo, correção, errei, enganei, digo, melhor, minto, ops, mudou, mudaram, agora, passou, passa, subiu,
  aumentou, baixou, desculpa, custa, valor, paga, reais, r$, andar, horas, entrada, entra, começa, partir, dia, mês,
  janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro, amanhã,
  semana que vem, mês que vem, próxima semana, próximo mês, ano que vem
