# Where each public dictionary comes from. `members` picks the data out of a whole repository.
# Repositories are pinned to the commits whose formats the readers were written for.
dicionario-aberto:
  url: https://raw.githubusercontent.com/ambs/Dicionario-Aberto/6506959f9bb7dcf4207e338df3ef895e692731f2/Resources/xmls.zip
  file: dicionario-aberto.zip
  members: "*.xml"
openwordnet-pt:
  url: https://codeload.github.com/own-pt/own-pt/tar.gz/bcdf2230daab520c4b154991a3951291cc927490
  file: openwordnet-pt.tar.gz
  members: "src/*"
morphobr:
  url: https://codeload.github.com/LR-POR/MorphoBr/tar.gz/19089869ba11dd5bcd9d0570f23c938fd3d60213
  file: morphobr.tar.gz
  members: "[anv]*s/*.dict" # adjectives, nouns and verbs
wikcionario:
  url: https://kaikki.org/ptwiktionary/raw-wiktextract-data.jsonl.gz
  file: wikcionario.jsonl.gz
  members: "*"
