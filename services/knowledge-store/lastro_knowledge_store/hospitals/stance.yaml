# How a message stands towards a hospital that it names. Patterns over folded words with single spaces.

# Over the clause's words before the name.
denied_before: >-
  \b(?:nao|n) (?:e|eh|era|foi|sera|seria|quis dizer|falei|to|estou|vou|quero(?: saber)?)(?: mais)?(?: (?:[nd]?[oa]|pr[oa]|sobre [oa]))?$|\b(?:menos|exceto|e nao|nem|em vez|ao inves) [nd]?[oa]$|^nao n[oa]$
compared: >-
  \b(?:igual|igualzinho|que nem|tipo|\w+ como|diferente|parecid[oa] com|[oa] mesm[oa](?: \w+){0,3}|(?:mais|menos|melhor|pior|maior|menor)(?: \w+){0,2} (?:que|q))(?: (?:tem|e|era))?(?: (?:[nd]?[oa]|ao))+$
origin: >-
  \b(?:venho|vindo|vim|veio|vem|transferido|transferida)(?: \w+){0,3} d[oa]$|\b(?:moro|morando|formei|formad[oa]|fiz (?:residencia|faculdade|internato)) [nd][oa]$
destination: >-
  \b(?:transf\w+|encaminh\w+|regul\w+|remov\w+|remocao|pacientes?|ambulancia)(?: \w+){0,3} (?:pr[oa]|ao|para [oa])$
past: >-
  \b(?:fui|estive|tava|estava|trabalhei|trabalhava|dei|dava|fiz|fazia|passei|ontem|passad[oa]|antigamente|saindo)\b
present: >-
  \b(?:to|tou|estou|estamos|cheguei|aqui|agora|hoje|hj)(?: \w+){0,2} (?:[nd][oa]|ao)$

# Over the clause's words after the name.
denied_after: >-
  ^(?:e que )?nao(?: e| eh)?(?:$| (?:e|eh|e sim) [nd]?[oa]\b)
# Between a name and the one that replaces it.
correction: >-
  \b(?:ops|opa|oops|digo|alias|quer dizer|quis dizer|na verdade|ou melhor|errei|corrigindo|desculpa|perdao|me enganei)\b
# Where the writer is, or the hospital that they have been talking about.
here: >-
  \b(?:aqui|aki|daqui|(?:n|d)?es[st]e (?:hospital|aqui)|nes[st]e(?= tem| tambem| tb|$))\b

# The words of a reply to a list of hospitals.
ordinals:
  - 1 1o 1a um primeiro primeira
  - 2 2o 2a dois segundo segunda
  - 3 3o 3a tres terceiro terceira
  - 4 4o 4a quatro quarto quarta
  - 5 5o 5a cinco quinto quinta
  - 6 6o 6a seis sexto sexta
  - 7 7o 7a sete setimo setima
  - 8 8o 8a oito oitavo oitava
  - 9 9o 9a nove nono nona
  - 10 10o 10a dez decimo decima
from_the_end: {ultimo: 1, ultima: 1, baixo: 1, penultimo: 2, penultima: 2}
top: cima
middle: meio
other: outro outra
agreement: sim s ss sss isso esse essa este esta ele ela exato exatamente correto certo aham uhum positivo claro confirmo
denial: nao n nem menos exceto negativo errado
none: nenhum nenhuma
all: ambos ambas todos todas os as nos qualquer
filler: >-
  e eh era o a no na do da de dos das em opcao numero item lista hospital hosp unidade mesmo mesma msm
  pfv pf por favor obrigado obrigada obg valeu ah ops opa oi desculpa acho que q ser seria quis dizer
  quero falei falo eu to estou vou pro pra ai la aqui deles desses destes delas dessas entao sei fica
