# A plural ending, with and without its accent, and the singular endings that it may stand for.
plurals:
  ões: [ão]
  oes: [ão]
  ães: [ão]
  aes: [ão]
  ais: [al]
  éis: [el]
  eis: [el, il]
  óis: [ol]
  ois: [ol]
  uis: [ul]
  is: [il]
  ízes: [iz]
  res: [r]
  zes: [z]
  ses: [s]
  ns: [m]
  s: [""]

irregular:
  mães: mãe
  maes: mãe
  mamães: mamãe
  mamaes: mamãe
  males: mal
  cônsules: cônsul
  consules: cônsul
  pais: pai
  reis: rei
  leis: lei
  bois: boi

# Words that end in "s" and are nobody's plural.
invariable: >-
  mais menos mas nos vos as os às aos das dos nas pois depois dois seis três tres após apos atrás
  atras trás tras antes apenas aliás alias jamais demais cais lápis lapis tênis tenis pênis penis
  vírus virus ônibus onibus bônus bonus ônus onus atlas pires oásis oasis íris iris bílis bilis
  sífilis sifilis grátis gratis simples ourives pâncreas pancreas diabetes herpes caos cosmos deus
  mês mes gás gas país paris status campus

# Plurals that mean something else, and so keep their own entry if a dictionary has one.
plural_headwords: óculos férias costas parabéns fezes trevas núpcias arredores bens pêsames atlas custas bodas cócegas finanças honorários algemas

# They say nothing about which sense is meant.
function_words: >-
  que com sem por para pra pelo pela pelos pelas uma uns umas dos das nos nas aos num numa seu sua
  seus suas ele ela eles elas dele dela isso isto esse essa este esta aquele aquela aquelle aquella
  aquillo aquilo qual quais como onde quando porque quem mais menos muito mesmo sobre entre ser sao
  tem ter nao sim mas etc outro outra outros outras algum alguma qualquer cada todo toda coisa acto
  ato effeito efeito especie nome diz faz fazer fale fala explique explica significa funciona
  relacao voce sabe quer dizer sentido
