known: "{hospital}: {sentence}"
known_several: "{hospital}:\n{sentence}"
free_topic: isso
labelled: "{label}: {value}"
escalated: "Ainda não tenho essa informação ({hospital}). Já perguntei ao gestor e aviso assim que ele responder."
escalated_rest: "Sobre {questions}, ainda não tenho a informação. Já perguntei ao gestor e aviso assim que ele responder."
personal: "Isso é com o gestor. Já encaminhei a sua mensagem e aviso assim que ele responder."
personal_rest: "Encaminhei {questions} ao gestor e aviso assim que ele responder."
personal_also: "Encaminhei ao gestor a parte que é com ele."
question: "“{text}”"
which_hospital: "De qual hospital você está falando?"
which_of: "Qual destes hospitais?\n{choices}"
unknown_hospital: "Não encontrei “{name}” entre os hospitais que conheço. Pode me dizer o nome completo?"
unknown_or_these: "Não encontrei “{name}” entre os hospitais que conheço. É um destes?\n{choices}"
choice: "{number}. {name}"
listening: "Certo, {hospital}. O que você quer saber?"
across: "O que sei sobre {label} nos hospitais:"
across_negated: "Hospitais que, pelo que sei, não têm {label}:"
across_line: "- {hospital}: {sentence}"
across_more: "Há outros. Pergunte por um hospital pelo nome."
across_none: "Sobre {label}, ainda não sei de nenhum hospital assim. Diga qual interessa, e eu pergunto ao gestor."
fact_corrected: "Correção do que passei antes ({hospital}): {sentence}"
fact_withdrawn: "Desconsidere o que passei antes ({hospital}): “{value}”. O gestor retirou essa informação."
dated: "{sentence} (informação de {day:%d/%m/%Y})"
confirming: "Como faz tempo, pedi ao gestor que confirme."
disputed: "Obrigada por avisar. Pedi ao gestor que confira o que tenho sobre {label} ({hospital})."
social:
  greeting: "Olá! O que você precisa saber?"
  thanks: "De nada! Se precisar, é só chamar."
  farewell: "Até mais!"
  acknowledgement: "Certo! Se precisar, é só chamar."

# How people pick from a numbered list, in order.
ordinals:
  - ["1", "1o", primeiro, primeira]
  - ["2", "2o", segundo, segunda]
  - ["3", "3o", terceiro, terceira]
  - ["4", "4o", quarto, quarta]
  - ["5", "5o", quinto, quinta]
choice_filler: [e, eh, o, a, no, na, do, da, opcao, numero, hospital, esse, isso, mesmo, pfv, por, favor]
agreement: [sim, s, isso, esse, essa, exato, correto]
