# A message made of these and nothing else gets a short reply. The first kind found wins.
thanks:
  - obrigad\w+|agradec\w+|grat[oa]|gratidao|valeu|thanks|thx|tks|(?:me )?ajudou|salvou|deus (?:te )?(?:abencoe|pague)
  - pel[ao]s? (?:ajuda|informac\w+|info|retorno|atencao|resposta|forca|aviso|dicas?)|por (?:tudo|avisar|responder|enquanto)|voce é (?:demais|dez|10|top|otima|um anjo|fera)
farewell:
  - tchau\w*|xau|ate (?:mais|logo|amanha|breve|a proxima|depois|ja)|falou|fui|abracos?|beijos?|nos falamos|a gente se fala|fica com deus
  - (?:bom|boa|otim[oa]|excelente) (?:semana|fim de semana|final de semana|descanso|trabalho|feriado|domingo|plantao)|boas festas|feliz (?:natal|ano novo|pascoa)
greeting:
  - oi+e*|ola+|opa|ei|hey|hello|alo|salve|e ai|eai|eae|fala|bo[ma]+ (?:dia+|tarde+|noite+)|bomdia|boanoite|boatarde|^boas?$
  - 'tudo (?:bem|bom|joia|certinho|tranquilo|certo)(?: por (?:aqui|ai))?|contigo|como (?:vai|esta|voce esta|vao as coisas)'
acknowledgement:
  - 'ok\w*|certo|certinho|beleza|entendi\w*|combinado|fechado|fechou|perfeito|otim[oa]|show(?: de bola)?|top|joia|legal|massa|maravilha|bacana|excelente'
  - esta (?:bom|bem)|^esta$|tranquilo|de boa|sem problemas?|anotado|ciente|recebido|aham|uhum|hum+|hm+|sim|nao|isso|claro|pode (?:ser|deixar)|que bom|boa|demorou|suave|saquei|de nada|ah
  - (?:fico no |no |eu )?aguardo|(?:vou |fico )?aguarda(?:r|ndo)|era (?:so )?isso|so isso|bom saber
padding: [<assistant>, 'é|e|a|o|ai|la|com|pra|por|voce|voces|muito|muitissimo|mesmo|entao|viu|demais|tambem|ja|tudo|esta|equipe|todos|um|uma|tenha|bem|mais|vez|de novo|desde|so|ne|hein|gente|que']

# For a message with no words at all.
signs: {🙏: thanks, ❤: thanks, 👋: greeting, "?": greeting}
