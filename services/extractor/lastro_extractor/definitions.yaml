# What keeps a gestor's answer from becoming a definition. Patterns match folded words, with chat
# spelling written out. A definition may well say "ver" or "talvez", so most cues need the first
# person, or the start or the end of a sentence.

deferral:
  - '(?:vou|vo|irei|vamos|preciso|tenho que|teria que|deixa eu|deixe me|xeu|fiquei de)(?: \w+){0,2}? (?:ver|verificar|checar|confirmar|conferir|perguntar|consultar|averiguar|apurar|descobrir|olhar|olhada|pesquisar|pesquisada|procurar|buscar|informar|responder|retornar|falar|ligar|pensar|atras)'
  - '(?:estou|to|estamos|tamo) (?:vendo|verificando|checando|confirmando|perguntando|pesquisando|procurando|aguardando|ocupad[oa]|dirigindo|em reuniao|de ferias|de folga)|^(?:verificando|checando|aguardando|pesquisando)'
  - '(?:te|lhe|ja|depois|logo|amanha|mais tarde) (?:eu )?(?:te )?(?:falo|digo|aviso|respondo|confirmo|explico|vejo|verifico|olho|pergunto|defino|escrevo|mando|volto)|^(?:eu )?(?:vejo|verifico|pergunto|respondo)|verificarei|assim que (?:eu )?(?:souber|puder|der)'
  - '^(?:perai|pera|calma|aguarde|aguarda)(?: \w+){0,2}$|^espera(?: ai| um \w+)?$|^(?:so )?(?:um|1) (?:minut\w+|moment\w+|instante|segundo)$|me da (?:um|uns|\d+) \w+|^deixa comigo|a confirmar$|^depois$|^ja ja$'
unknown:
  - 'nao sei(?! se)|sei nao|nem sei|sei la|(?:nao faco|nao tenho|sem|nem)(?: a)?(?: menor| minima)? (?:ideia|nocao)|^a menor ideia|desconheco|nao (?:conheco|saberia|sabemos|conhecemos|encontrei|achei|entendi|lembro|me lembro|recordo)|nunca (?:ouvi|vi|escutei)|boa pergunta|me pegou|fico devendo|ficar devendo|nem imagino|^ninguem (?:aqui )?sabe|^(?:tambem )?queria saber'
other:
  - '^(?:\w+ )?(?:pergunte|pergunta|perguntar|fale|fala|veja|ve|confirme|confirma|ligue|liga) (?:isso )?(?:pra|pro|com|ao|no|na)|^(?:procure|procura|pesquise|pesquisa|olhe|olha|veja|consulte|joga|jogue|busca|busque) (?:la |ai )?(?:no|na|o|a) (?:google|internet|dicionario|wikipedia|manual|site|planilha|drive|grupo)|^(?:isso )?e com [oa]|nao e comigo|^quem sabe (?:disso )?e'
  - '^(?:(?:isso|ess[ae] (?:palavra|termo)|a palavra|o termo|\w+) )?(?:nao|nem) (?:existe|significa nada|quer dizer nada|faz sentido|e (?:nada|uma palavra|palavra|um termo))|erro de digitacao$|digit(?:ou|aram|ado) errado|escreve(?:u|ram) errado|quis dizer|^(?:pode )?(?:ignor|desconsider|esquec|cancel|descart)(?:a|e|ar|er)(?: \w+){0,2}$|^(?:e )?(?:spam|teste|so um teste)$|^depende'
  - '^(?:eu )?(?:nao )?(?:gosto|adoro|odeio|detesto|prefiro)|na minha opiniao|^pra mim|^(?:e )?(?:uma )?(?:bobagem|besteira|frescura|porcaria)$'
chatter:
  - '^(?:alguem|algum de voces|voces?|(?:pessoal|galera|gente|meninas)(?! (?:que|d[aeo]s?|com|sem|responsavel)\b))|^que (?:pergunta|palavra|isso|estranho|coisa|engracado)|^(?:eu |ja |nao )*(?:vou|vamos|bora|estou|estamos|fui|cheguei|vi|mandei|respondi|falei|posso|consigo|quero|tenho)|^(?:me|te) \w+|^(?:responde|responda|assume|pega|olha|ve) (?:ai|essa|isso|esse|aqui|so)|^essa e (?:sua|boa|nova|com)|^bom (?:fim de semana|descanso|trabalho|almoco)|^ate (?:amanha|logo|mais)'
  - '^qualquer (?:coisa|duvida)(?: \w+){0,3}? (?:cham|avis|fal|pergunt|lig|procur|estou|estamos)\w*|^se (?:precisar|tiver (?:mais |alguma )?duvida)|^(?:fico )?a disposicao$|^espero ter ajudado|^bom plantao'

# A tag, as typed, which does not make a question of the sentence before it.
tag: ',\s*(?:t[aá]|t[aá] bom|ok|viu|beleza|blz|entendeu|sabe)\s*\?+'

# For the team's eyes. From such a cue on, nothing is kept.
aside:
  - '(?:ca |aqui |so |fica )?entre nos|em off|(?:obs|nota|observacao) interna|nao (?:fala|fale|conta|conte|diga|diz|repassa|repasse|comenta|comente) (?:isso|nada|pra|pro|com)|(?:esse|essa) (?:medic[oa]|doutora?|cara|usuari[oa]) (?:e|vive|so|sempre|ja|nao)|^(?:obs|ps)'

# A sentence made only of these says nothing.
filler: >-
  ok okay certo sim nao isso e eh beleza valeu obrigado obrigada de nada oi ola bom boa dia tarde
  noite pessoal gente entao opa ah ahn hum hm hmm eita nossa vixe ue show top joia otimo legal
  perfeito combinado entendi entendido claro exato exatamente verdade tudo bem ta esta pronto feito
  resolvido respondido abraco abracos abs att mesmo ai la aqui tambem pois com certeza por favor
  desculpa desculpe tchau visto ciente anotado teste doutor doutora dr dra facil simples olha

# What may stand before the definition, as typed. TERM is the word that was asked about.
greeting: '(?:oi|olá|opa|bom dia|boa tarde|boa noite|então|entao|olha|sim|claro|ah|bom|na verdade|corrigindo|correção|desculpa|desculpe|confirmei|verifiquei)(?:,? (?:pessoal|gente|doutora?))?\s*[,:!]+'
openings:
  - '(?:(?:o|a|os|as|um|uma|o termo|a palavra|a sigla) )?["“*_]*TERM["”*_]*\s*(?:[:=–—]|- |(?:é|e|eh|são|sao|significa|quer dizer)\b:?)'
  - '(?:(?:isso|aqui) )?(?:é|eh|são(?= (?:os|as|uns|umas|aquel))|e(?= (?:o|a|um|uma|quando)\b)|significa|quer dizer|trata-se de)\b:?'

reasons:
  deferral: A resposta promete verificar, mas ainda não define o termo.
  unknown: A resposta diz que não sabe; o pedido continua aberto para quem souber.
  guess: A resposta parece um palpite. Só guardo uma definição dada com certeza.
  other: A resposta não define o termo. Se ele não precisa de definição, cancele o pedido.
  chatter: A mensagem não parece uma definição do termo.
