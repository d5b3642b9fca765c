# The sources' own labels, in the words that people read.

# By the first abbreviation in Dicionário Aberto's `gramGrp`.
grammar:
  m: substantivo
  f: substantivo
  adj: adjetivo
  v: verbo
  adv: advérbio
  loc: locução
  interj: interjeição
  pron: pronome
  prep: preposição
  conj: conjunção
  art: artigo
  pref: prefixo
  suf: sufixo

# Dicionário Aberto's `usg type="dom"`. Any other is shown before the definition, as printed.
domains:
  Agr: agricultura
  Anat: anatomia
  Archit: arquitetura
  Arith: aritmética
  Astron: astronomia
  Biol: biologia
  Bot: botânica
  Carp: carpintaria
  Chím: química
  Cir: cirurgia
  Constr: construção
  Geogr: geografia
  Geol: geologia
  Geom: geometria
  Gram: gramática
  Heráld: heráldica
  Hist. Nat: história natural
  Jur: direito
  Mathem: matemática
  Med: medicina
  Miner: mineralogia
  Mús: música
  Náut: náutica
  Pesc: pesca
  Pharm: farmácia
  Philol: filologia
  Philos: filosofia
  Phýs: física
  Physiol: fisiologia
  Rhet: retórica
  Veter: veterinária
  Zool: zoologia

# OpenWordnet-PT's file names and wiktextract's `pos`. Earlier ones rank first.
parts_of_speech:
  noun: substantivo
  adj: adjetivo
  verb: verbo
  adv: advérbio
  name: nome próprio
  num: numeral
  pron: pronome
  prep: preposição
  conj: conjunção
  article: artigo
  intj: interjeição
  abbrev: abreviatura
  phrase: locução
  prefix: prefixo
  suffix: sufixo

# A glossary's column headings, folded, without punctuation.
columns:
  term: [termo, termos, palavra, palavras, conceito, verbete, sigla, expressao, nome, term, word]
  definition: [definicao, definicoes, significado, descricao, explicacao, o que e, o que significa, definition, meaning, description]
  part_of_speech: [classe, classe gramatical, categoria gramatical, part of speech, pos]
  area: [area, area tematica, tema, assunto, categoria, dominio, domain, topic]
  kind_of: [tipo de, e um tipo de, kind of]
  part_of: [parte de, faz parte de, part of]
  cause: [causa, causa de, cause, cause of, causes]
  example: [exemplo de, example of]
  synonym: [sinonimo, sinonimos, synonym, synonyms]
  antonym: [antonimo, antonimos, antonym, antonyms]
  related: [relacionado, relacionados, termos relacionados, ver tambem, veja tambem, related, see also]
