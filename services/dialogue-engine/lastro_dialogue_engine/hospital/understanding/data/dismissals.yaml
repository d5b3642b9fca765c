# A clause with no question mark sets its subject aside if it opens or closes in one of these ways.
opens:
  - (?:pra mim )?(?:tanto faz|e indiferente|(?:nao|pouco) (?:me )?(?:importa|interessa))|nao estou nem ai|(?:nao|nem) esquenta|deixa (?:\w+ ){1,3}(?:pra la|quieto|pra depois)|(?:com ou|mesmo) sem|esquece|desconsidera|ignora|nao (?:e|era) (?:sobre|pel[oa])|nao precisa (?:ver|perguntar|se preocupar|me (?:falar|dizer|passar))
  - (?:eu )?(?:nao|nem) (?:vou )?(?:(?:preciso|precisar) (?:mais )?(?:d[eoa]|saber)|(?:quero|queria) (?:mais )?saber|(?:faco|fazer) questao|ligo|me importo|(?:estou )?(?:perguntando|perguntei|falando) (?:d[eoa]|sobre))
  - (?:eu )?(?:dispenso|abro mao|(?:vivo|passo|sobrevivo|me viro) (?:bem )?sem|ja (?:sei|vi|descobri|anotei|resolvi|achei|peguei|consegui)(?! (?:que|se)\b))

closes:
  # It does not matter.
  - tanto faz|(?:nao|pouco|nem) (?:me )?(?:importa|interessa|preocupa|faz (?:falta|diferenca))|e (?:o de menos|indiferente|dispensavel|irrelevante|detalhe|secundario)|nao e (?:problema|prioridade|importante|essencial)|deixa (?:pra la|quieto)|(?:pode )?esquecer?|pode pular|pode pular (?:essa parte|isso)
  - '(?:nao|nem) (?:pre[cs]is[oa](?: saber| ver| olhar| perguntar)?|esquent[ao]|vou (?:precisar|usar|querer)|faco questao|ligo|me importo|quero(?: saber)?|uso|tomo|bebo|pergunto)|dispenso|abro mao|(?:vivo|passo|fico|sobrevivo) (?:bem )?sem'
  # The doctor sees to it.
  - eu (?:ja |mesm[oa] |sempre |nao |nem )?(?:levo|trago|tomo|faco|resolvo|uso|durmo|como|almoco|janto|peco|compro|tenho|passo|aguento|roteio|providencio|vou (?:levar|trazer|tomar|pedir|usar))|(?:ja )?(?:vou|chego) (?:jantad|almocad|alimentad|comid)[oa]|me viro|dou (?:um|meu) jeito|(?:levo|trago|uso|tenho) (?:o meu|a minha)|(?:tomo|faco|resolvo|deixo|troco) em casa
  # It is known already.
  - (?:eu|ja) (?:sei|vi|conheco|descobri|anotei|achei|resolvi|entendi)|ja (?:me )?(?:respond|pass|fal|diss|explic|inform|mand)(?:eu|ou|e|eram|aram)|(?:ja )?esta (?:resolvid|anotad)[oa]

# A clause like this withdraws the one before it, if the message goes on to another subject.
corrects: '(?:alias|ah) nao|corretor(?: \w+)?|digo|quer dizer|ou melhor|minto|ops|pera(?:i| ai)?|corrigindo|errei|me enganei|esquece(?: isso)?'
adds: 'tambem|outra coisa|mais uma|esqueci|faltou'

# What may follow the closing words.
trailing: 'nao|nunca|e de \w+|mesmo|mais|ja|entao|viu|muito|tambem|pra mim|por mim|agora|hoje|dessa vez|(?:em|de) casa|(?:por )?fora|antes|antes de (?:ir|sair)|depois|o meu|a minha|[dn]o (?:meu )?celular|(?:porque|por que|pois|ja que) .+|[45]g|n[oa] (?:rua|caminho|carro|academia|hotel|padaria|posto)|(?:pelo |no )?(?:ifood|delivery)|pront[oa]|de boa|obrigad[oa]'

# "Levo café ou não precisa" and "tem cama, qualquer uma, tanto faz" want an answer all the same.
still_asks:
  - '^(?:la |ai )?(?:<has>|<can>)|(?<!^com )ou(?! sem| nao(?: tanto faz)?$)|sera que|(?<!nao )(?<!nem )(?:quer|precis)\w+ saber|^(?:o )?que|^onde eu \w+$|(?<=\w )(?:onde|que|quando|se|como) eu \w+$'
