# How people ask about concepts. Expressions see folded words with chat spelling written out:
# "é" is "e", "para" is "pra" and "pq" is "porque". `<name>` stands for one of the terms.
terms:
  article: o|a|os|as|um|uma|uns|umas
  determiner: o|a|os|as|um|uma|uns|umas|esse|essa|esses|essas|este|tal de
  of: de|do|da|dos|das|duma?
  to: pra|pro|pras|pros|ao|aos|a|as|em|no|na|nos|nas
  about: sobre|a respeito d[eoa]s?|acerca d[eoa]s?|de|do|da|dos|das
  pronoun: (?:d|n)?(?:el[ea]s?|isso|isto|aquilo)|(?:d|n)?es[st][ea]s? (?:coisa|negocio|troco|trem|bicho|conceito|assunto|tema|termo|palavra|processo|fenomeno)s?|(?:o )?(?:assunto|tema)|a respeito|uma? (?:(?:coisa|negocio|troco|trem|bicho) )?des[st][ea]s
  is: e|sao|seria|seriam|era|eram|vem a ser|significa|significam|sig?nifica|quer dizer|querem dizer|se entende por|voce entende por|define|caracteriza|(?:se chama|chamamos|chamam) de
  what: '(?:(?:o )?que|o qui|uq|^qualquer(?= e ))(?: (?:diabos?|raios?|exatamente|afinal|realmente|mesmo))?(?: (?:e )?que)?'
  why: '(?:por ?que|poq|a troco de que|por qual (?:motivo|razao)|por que (?:motivo|razao))(?: (?:motivo|razao|sera))?(?: (?:e )?que)?'
  how: '(?:como|komo|^com(?= (?:<pronoun> \w|funciona|se \w|e que ))|de (?:que|qual) (?:forma|jeito|maneira|modo))(?: sera)?(?: (?:e )?que)?'
  link: relacao|relacoes|ligacao|conexao|vinculo|diferenca|diferencas|semelhanca|associacao|elo
  linked: relacionam?|ligam?|conectam?|associam?|(?:relacionad|ligad|conectad|associad)[oa]s?
  tell: fal[ae]r?|cont[ae]r?|diga|diz|dizer|expli(?:ca|que|car)|descrev[ae]r?|coment[ae]r?|discorra|disserte|inform[ae]|pesquis[ae]|resum[ae]|resumir|esclare[cs][ae]r?|apresent[ae]|mostr[ae]r?
  want: (?:quero|queria|gostaria de|preciso|qro) (?:saber|entender|conhecer|ouvir|aprender|falar)|(?:vamos|bora) (?:falar|conversar|ver)|(?:tenho (?:uma )?)?(?:duvida|curiosidade)|ajud[ae] a entender
  deepen: continu[ae]r?|prossiga|prossegue|prosseguir|siga|segue|seguir|aprofund[ae]r?|detalh[ae]r?|desenvolv[ae]r?|elabor[ae]r?|expand[aei]r?|explor[ae]r?|ampli[ae]r?|complement[ae]r?|avan[cs][ae]r?
  more: mais|melhor|um pouco|um pouquinho|de novo|novamente|tudo|algo|alguma coisa|coisas?|com detalhes|em detalhes|direito|direitinho|rapidinho|ai|aqui|de (?:outro jeito|outra forma|outro modo|(?:um jeito|(?:uma )?forma|(?:uma )?maneira) (?:mais )?\w+)|com outras palavras|pra mim|agora|entao|tambem|so
  back: volt(?:a|e|ar|ando|emos)|retom(?:a|e|ar|ando)|retorn(?:a|e|ar|ando)
  linked_as: sinonimos?|antonimos?|contrario|oposto|partes|componentes|tipos
  sense: sentidos?|significados?|acepcao|acepcoes|definicao|definicoes
  short: curt[oa]s?|curtinh[oa]s?|breves?|objetiv[oa]s?|diret[oa]s?|resumid[oa]s?|sucint[oa]s?|concis[oa]s?
  long: long[oa]s?|complet[oa]s?|detalhad[oa]s?|normais|normal|maiores
  answer: respostas?|respond[ae]r?|seja|ser|fal[ae]r?|explicacoes|mensagens|textos?
  onward: <deepen>|mais|melhor|resto|restante|frente|adiante|alem|fundo|detalhes?|detalhadamente|continuacao|continuando|prosseguimento|sequencia|informacoes|tudo|acrescent[ae]|complet[ae]|termin[ae]
  # What a request to go on is padded with.
  urging: '<tell>|<want>|<more>|<pronoun>|<article>|me|eu|nos|voce|pode|por favor|quero|queria|gostaria|preciso|saber|ouvir|entender|aprender|vai|va|vamos|bora|toca|toque|manda|mande|da|de|traz|traga|tem|entr[ae]|em|com|pra|sobre(?= <pronoun>)|no|que|sabe|puder|estava|falando|explicando|contando|dizendo|explicacao|historia|raciocinio|alguns|algumas|outr[oa]s|uns|tiquinho|pouco|coisas?|ainda|bem|ir|logo|ja'
  # Verbs that take no object, so that the noun after one is its subject.
  happens: funcionam?|existem?|acontecem?|ocorrem?|surgem?|surgiu|surgiram|nascem?|crescem?|aparecem?|comecam?|comecou|agem?|atuam?|se \w+|(?:e|sao|foi|foram) (?:\w+(?:ad|id)|feit|escrit|descobert|compost)[oa]s?|ha
  copula: e|sao|foi|foram|era|eram|esta|estao|tem|nao|se|fica|ficam|pode|podem
  # A name put ahead of its question, with no comma: "pulmões o que são?".
  fronted: '(?!(?:e|<tell>|<pronoun>|<people>|sabe|saber|sei|entendi|entendo|lembra|esqueci|pergunt\w+|ensin\w+|defin\w+|so|nao|sim|mas)\b)(?:<article> )?\w+(?: <of> \w+)?'
  causing: (?:causa|provoca|gera)m?|podem? (?:causar|provocar|gerar)|(?:e|sao) (?:causad|provocad|gerad)[oa]s? (?:por|pel[oa]s?)
  people: a gente|as pessoas|nos|eu|voce|alguem|todo mundo|os humanos

# Said before or after the question, and no part of it.
openings:
  - oi+e?|ola|opa|ei|e ai|bom dia|boa tarde|boa noite|tudo bem|antonia|julia|lastro|mano|cara|amig[oa]|moca|gente|vei|professora?(?= \w+ \w)
  - ok|okay|certo|beleza|entendi|entendido|saquei|legal|show|otimo|perfeito|interessante|massa|bacana|nossa|uau|esta bom|esta bem|ah+|hum+|hm+|eita|valeu|obrigad[oa]|desculpa|perdao
  - (?:esta|ta|bom|boa|bem|sim|nao)(?= (?:mas|agora|entao|e o que|e como|e porque|o que|como|porque|por que|qual)\b)
  - 'mas|agora|entao|afinal(?: de contas)?|enfim|alias|tipo|so|por favor|por gentileza|por fim|por ultimo|primeiro(?= \w+ \w)|aproveitando|mudando de assunto|resumindo|em resumo|de novo|rapidinho|uma (?:duvida|pergunta)(?! sobre)|outra (?:duvida|pergunta|coisa)|ultima(?: pergunta)?|vem ca'
  - (?:sera que )?(?:voce )?(?:pode|poderia|podia|consegue|conseguiria|sabe|saberia)(?= \w)|(?:da pra|tem como)(?= (?:voce )?(?:me )?(?:<tell>|<deepen>))|me|nos(?= <tell>)
closings:
  - 'mesmo|afinal(?: de contas)?|\w{3,}(?:a|el|al|e|r)mente|de (?:verdade|fato|novo)|por favor|por gentileza|pra mim|ai|hein|ne|entao|agora|tambem|direito|resumindo|em resumo|em poucas palavras|hoje em dia|da gente|na (?:verdade|pratica|real)|em si|rapidinho|mano|cara|vei|antonia|julia|obrigad[oa]|valeu|voce sabe|sabe|de (?:forma|um jeito|jeito|maneira|modo) (?:mais )?\w+|em (?:termos|palavras|linguagem|portugues)(?: \w+)?|pra (?:leigos?|voce|uma crianca)|com (?:detalhes|calma)|em detalhes|outra vez|assim'

# Tried in order on each clause; the first that spans the whole clause wins. `x` is the concept,
# `y` the other end of a relation, and `rest` a sentence whose subject is the concept.
forms:
  - start_over:
      - '(?:vamos |bora |quero )?(?:recomec(?:a|e|ar)|reinici(?:a|e|ar)|reset\w*|zer(?:a|e|ar)|limp(?:a|e|ar))(?: (?:tudo|do zero|a conversa|o assunto|o contexto))?'
      - (?:vamos |bora |quero )?comec(?:a|e|ar) (?:tudo )?(?:de novo|do zero|outra vez|do inicio|do comeco)
      - 'esquec[ae](?: (?:tudo|isso|tudo isso))?|(?:vamos |bora |quero )?(?:mud|troc)(?:a|e|ar) de (?:assunto|tema)|(?:outro|novo) (?:assunto|tema)|nova conversa'
  - answer_fully:
      - (?:.* )?<answer> (?:\w+ ){0,4}?<long>
      - (?:nao (?:quero|precisa)|chega de) (?:\w+ ){0,2}?<answer> (?:\w+ )?<short>
  - answer_briefly:
      - '(?:.* )?<answer> (?:(?:mais|bem|sempre|so|de|forma|maneira|modo|um|jeito) ){0,4}<short>(?: .*)?'
      - mais <short>|fal[ae] menos|menos texto|sem enrolacao|direto ao ponto
  - choose:
      - '(?:(?:e|quero) )?(?:(?:o|a|no|na) )?(?:<sense> |opcao |numero )?(?P<n>\d{1,2}|primeir[oa]|segund[oa]|terceir[oa]|quart[oa]|quint[oa])(?: <sense>| opcao)?'
  - other_sense:
      - '(?:.* )?(?:outr[oa]s?|mais|demais|proxim[oa]) <sense>(?: (?:<of>|pra) (?P<x>.+))?'
      - (?:e )?(?P<x>.+?) (?:tem|possui) (?:algum )?(?:outr[oa]s?|mais de um) <sense>
      - 'nao (?:e|era) (?:n?ess[ea]|isso)(?: (?:o |a )?<sense>| que eu (?:quis dizer|queria|perguntei))?|nao n?esse sentido|<what> mais (?:pode significar|significa)'
      - (?:e |(?:eu )?(?:quis dizer|quero|digo) )?no sentido (?:<of> )?(?P<hint>.+)
  - challenge:
      - '(?:e )?(?:qua(?:l|is) (?:e |sao )?(?:as? )?(?:suas? )?fontes?|cade a fonte|de onde (?:voce )?(?:tirou|pegou)|quem (?:disse|falou|escreveu)|como voce sabe)(?: <pronoun>)?'
      - '(?:(?:voce )?tem )?certeza(?: <pronoun>)?|(?:<pronoun> )?(?:esta|e) (?:errad[oa]|mentira|verdade|confiavel)|<pronoun> esta cert[oa]|voce (?:inventou|esta inventando)(?: <pronoun>)?'
  - correct:
      - (?:nao )?(?:na verdade )?(?:eu )?(?:quis dizer|queria dizer|quero dizer|me referia? <to>|estava falando <of>|estou falando <of>|perguntei (?:sobre|<of>)|digo|corrigindo|ou melhor|errei era|na verdade (?:e|era)) (?P<x>.+)
  - go_back:
      - '(?:e )?(?:vamos |bora |quero |podemos )?<back>(?: (?:la|um pouco|atras))?(?: <to>)?(?: (?:o|a))?(?: (?:assunto|tema|conceito|topico))?(?: (?:anterior|de antes))?|(?:e )?(?:o )?(?:assunto |tema |conceito )?anterior'
      - '(?:e )?(?:vamos |bora |quero |podemos )?<back>(?: (?:la|agora|entao|um pouco))?(?: (?:a|pra) falar)?(?: (?:<to>|<about>))?(?: (?:o |a )?(?:assunto|tema|conceito|topico)(?: <of>)?)? (?P<x>.+)'
  - debug:
      - '(?!<what> <is> |(?:.* )?<about> contradic)(?:.* )?(?:contradic\w+|inconsistenc\w+|incoerenc\w+|debugador\w?|(?:ha|tem|existem?|algum|procur\w+|verifi\w+|ach[ae]|busque) (?:\w+ )?(?:ciclos?|conflitos?))(?: (?:ou|e) (?:ciclos?|contradic\w+))?(?: (?:no grafo|nas relacoes))?(?: (?:<about>|em|n[oa]s?|com|envolvendo) (?P<x>.+)| <pronoun>)?'
      - '(?:debug(?:a|ue|ar)?|depur(?:a|e|ar)|debugadora)(?: o grafo(?: <of>)?)?(?: (?P<x>.+))?'
  - gaps:
      - '(?!<what> <is> )(?:.* )?(?:lacunas|questionador\w?|(?:alguma|tem|ha) lacuna)(?: (?:existem|ha|tem|voce tem))?(?: no grafo)?(?: (?:<about>|em|n[oa]s?) (?P<x>.+)| <pronoun>)?'
      - '(?:e )?<what> (?:(?:ainda )?falta (?:saber|definir|aprender)|voce (?:ainda )?nao sabe)(?: <about> (?P<x>.+)| <pronoun>)?|<what> (?:ainda )?falta sobre (?P<x>.+)'
      - 'question(?:e|a|adora)(?: <about>)?(?: (?P<x>.+))?'
  - teach:
      - 'ensin(?:a|e|ar)(?: me)?(?: <more>)*(?: <about>)?(?: (?P<x>(?!o que ).+))?'
      - '(?:(?:da|de|dar|quero|queria|faz|faca|monta|monte|prepara|prepare) (?:me )?)?(?:uma )?(?:aula|licao)(?: <about> (?P<x>.+)| <pronoun>)?'
      - '(?:modo|seja|papel de|vira|como|aja como|atue como)(?: (?:uma|minha))? professora?(?: <about>)?(?: (?P<x>.+))?|professora'
      - '<tell> (?:(?P<x>.+) )?(?:passo a passo|como (?:uma )?professora?)|quero (?:aprender|estudar)(?: <about>)? (?P<x>.+)'
  - suggest:
      - '(?:e )?(?:<what> (?:mais )?(?:voce )?(?:me )?(?:sugere|recomenda)|<what> (?:mais )?(?:eu )?(?:posso|devo) (?:ver|estudar|aprender|explorar)|(?:alguma )?sugest(?:ao|oes)|su(?:gira|gere))(?: .*)?'
      - (?:.* )?(?:conceitos relacionados|proximos? conceitos?)|(?:vamos |bora )?(?:seguimos|seguir|segue|siga|vamos) (?:adiante|em frente)|adiante|por onde (?:sigo|continuo|seguir)
  - relate:
      - (?:.* )?<link> (?:(?:que )?(?:existe|ha|tem) )?entre (?P<x>.+?) (?:e|com) (?P<y>.+)
      - (?:.* )?<link> (?:(?:que )?tem )?(?:<of> (?P<x>.+?)|<pronoun>) (?:com|e|pra|pro) (?P<y>.+)
      - (?:e )?(?:(?:<what>|qual|que <link>|sera que) )?(?:(?P<x>.+?) )??(?:tem|teria) (?:(?:algo|alguma|algum|alguma coisa) )?(?:a ver|haver|<link>) com (?P<y>.+)
      - (?:.* )?<link> (?:que )?(?:(?:<pronoun>|(?P<x>.+?)) tem |tem )?com (?P<y>.+)
      - (?:e )?(?:<how> )?(?P<x>.+?) e (?P<y>.+?) (?:(?:se|estao|sao) <linked>|tem (?:alguma |algo )?(?:<link>|a ver|em comum))
      - (?:e )?<what> (?P<x>.+?) e (?P<y>.+?) tem (?:em comum|a ver)
      - (?:e )?<what> (?P<x>.+?) tem em comum com (?P<y>.+)
      - (?:e )?onde (?P<y>.+) entra (?:<pronoun>|nessa historia)
      - (?:e )?(?:<how> )?(?:(?P<x>.+?) )??(?:se|esta|estao|e|sao) <linked> (?:com|<to>) (?P<y>.+)
      - (?:relacion[ae]|compar[ae]|conect[ae]|<what> (?:liga|conecta|une)) (?:(?P<x>.+?) )?(?:com|e|aos?) (?P<y>.+)
      - '(?:e )?(?P<x>(?!(?:o )?que |qual |quem |como |porque |por que |onde |quando )(?:<article> )?\w+(?: (?:<of> )?\w+)?) e (?:um tipo de|uma especie de|uma?) (?P<y>\w+(?: (?:<of> )?\w+)?)'
      - '(?:e )?qual (?:e )?a <link>(?: entre <pronoun>| entre os dois| <pronoun>)?'
  - links:
      - '(?:e )?(?:qua(?:l|is)(?: e| sao)?|(?:<tell>|da|de|cite|liste)(?: me)?|tem|existem?) (?:(?:<article>|algum|alguns) )?(?:<linked_as>)(?: <pronoun>| (?:<of>|pra) (?P<x>.+))?'
      - '(?:e )?(?:<article> )?(?:sinonimos?|antonimos?|contrario|oposto)(?: <pronoun>| (?:<of>|pra) (?P<x>.+))'
  - why:
      - '(?:e )?qua(?:l|is) (?:e |sao )?(?:as? consequencias?|os? efeitos?)(?: <pronoun>| <of> (?P<x>.+))?'
      - (?:e )?qual (?:e )?(?:a causa|o motivo|a razao) (?:de |pra )?<pronoun> .+
      - '(?:.* )?(?:<what> (?:causa|provoca|gera|origina)|qua(?:l|is) (?:e |sao )?(?:as? causas?|o motivo|a razao|a origem))(?: <of>)?(?: (?P<x>.+))?'
      - (?:e )?<what> (?P<x>(?!<is> ).+?) (?:causa|provoca)m?
      - '(?:e |.*(?:<tell>|<want>|sabe|pergunt\w+)(?: me| ai| pra mim)? (?:o )?)?<why>(?: (?P<rest>.+))?'
      - (?P<rest>.+) por ?que
      - (?:e )?(?P<x><fronted>) <why> (?:<pronoun> )?<happens>
      - '(?:e )?(?:qual (?:e |seria )?a explicacao (?:pra )?<pronoun>|<what> (?:faz|leva)(?: a| com que)? <pronoun>(?: .*)?)'
  - define:
      - (?:e )?(?P<x><fronted>) (?=o que)<what> <is>
      - (?:e )?<what> (?:(?:a palavra|o termo) )?(?P<x>(?!<is> ).+?) (?:significam?|quer dizer)
      - '(?:e |.*? (?=o que))??<what> <is>(?: que e)?(?: (?:mesmo|exatamente|afinal|entao))?(?: (?P<x>.+))?'
      - (?:e )?<what> (?P<x><pronoun>) <is>
      - (?:e )?(?P<x>.+?) <is> (?:mesmo )?o que
      - (?:.* )?(?:significado|definicao|conceito|sentido) (?:<of> (?P<x>.+)|<pronoun>)|(?:e )?qual (?:e )?(?:o significado|a definicao)
      - '(?:e )?(?:em que consistem?|d[eo] que se trata|que (?:negocio|historia|coisa|papo|trem) e ess[ea] de|def(?: <of>)?|significado|definicao) (?P<x>.+)'
      - (?P<x><fronted>) (?:significado|definicao)
      - '(?:como (?:se |voce )?)?defin(?:a|e|ir|iria)(?: me| pra mim| ai)?(?: (?P<x>.+))?'
  - how:
      - (?:e )?como assim
      - '(?:e |.*(?:<tell>|<want>|sabe|pergunt\w+|ensina)(?: me| ai| pra mim| melhor)? )?<how>(?: (?P<rest>.+))?'
      - '(?:e )?pra que (?:que )?(?:servem?(?: uma?| (?P<x>.+))?|(?P<x>.+) servem?)|(?:e )?(?:(?P<x>.+) )??servem? pra que'
      - '(?:e )?(?:qual (?:e )?a (?:funcao|importancia|utilidade)|de onde (?:vem|surge|surgiu)|do que (?:e|sao) feit[oa]s?)(?: <of>)?(?: (?P<x>.+))?'
      - (?:e )?(?P<x><fronted>) <how> (?:<pronoun> )?<happens>
      - (?P<rest>.*(?:<happens>|<pronoun> \w+)) como
  - examples:
      - '(?:e )?(?:(?:da|de|dar|tem|cite|cita|quero|mostra|mostre|manda|por) (?:me )?)?(?:(?:um|uns|algum|alguns|mais|outro) )?exemplos?(?: <of> (?P<x>.+)| <pronoun>)?'
  - more:
      - 'e (?:ai |entao )?(?:(?:fora|tirando|alem|depois|apos) <pronoun>(?: tudo)?|(?:dai|dali) (?:em diante|pra frente)|o que (?:vem|acontece) (?:depois|a seguir|em seguida)|pra (?:terminar|fechar|finalizar|concluir)|por ultimo)'
      - 'e (?:depois|dai|ai|entao|agora|o que mais|que mais|mais|o resto|em seguida|tem mais|assim|so isso|por fim|no fim|no final|com isso)|(?:e )?(?:o )?que mais(?: tem| voce sabe| acontece)?|(?:tem|ha) mais(?: alguma coisa| algo)?|(?:algo|alguma coisa) mais|mais (?:alguma coisa|algo)|e'
      - '(?:e )?(?:(?:vamos|bora|quero) )?(?:<deepen>|<tell>|<want>|manda|mande|quero|da|de|traz|traga|vai|va)(?: (?:me|<more>|detalhes|informacoes|fundo|a fundo|alem|falando|explicando|contando|ver|bala))*(?: (?:sobre |com |em )?<pronoun>)?(?: <more>)*'
      - '(?:um pouco )?mais(?: (?:detalhes?|informac\w+|um pouco|um pouquinho|info))?(?: (?:sobre )?<pronoun>)?|detalhes|nao entendi(?: \w+)?|(?:repet[ae]|repita|repetir)(?: <pronoun>)?'
      - '(?=(?:.* )?<onward>\b)(?:(?:e|<urging>|<onward>)(?: |$)){2,8}'
  - tell:
      - '(?:e )?(?:<tell>|<want>|<deepen>|<what> voce sabe|mais(?: detalhes| informacoes)?|informacoes)(?: (?:me|<more>|falando))* <about> (?P<x>.+)'
      - '(?:e )?(?:expli(?:ca|que|car)|descrev[ae]r?|resum[ae]|conceitu[ae]|aprofund[ae]|detalh[ae]|explor[ae]r?|(?:quero|queria|ajud[ae] a) entender)(?: (?:me|<more>))* (?P<x>.+)'
      - sobre (?P<x>.+)
      - '(?:pass[ae]|mud[ae]|vamos|bora) (?:pro|pra o) (?:tema|assunto)(?: <of>)? (?P<x>.+)'
  - why:
      - (?:e )?(?:sera que )?(?P<x><fronted>) <causing> .+
  - agree:
      - '(?:(?:sim|s|ss|claro|quero|pode|pode ser|isso|isso mesmo|exato|com certeza|aham|uhum|bora|vamos|por favor|esse|essa|correto|e isso)(?: |$))+'
  - decline:
      - 'nao(?: (?:precisa|quero|obrigad[oa]|valeu))*|nao sei|sei la|chega|basta|ja (?:deu|chega)|deixa(?: pra la)?'
  - move:
      - 'e (?:quanto (?:a|ao|aos|as) |sobre )?(?P<x>(?:<article> )?(?!que |n[oa]s? |<pronoun>\b|se |quando |onde |quem |qual |quanto |tem |pra )\w+(?: (?:<of> )?\w+){0,2})'
  - name:
      - '(?:.* )?(?:ouvi falar|falou|falaram|comentou|comentaram|li) (?:<about>|em) (?P<x>\w+(?: (?:<of> )?\w+)?)'
      - '(?P<x>(?!<copula>\b|(?:quem|onde|quando|quant[oa]s?|qua(?:l|is)) )(?:<article> )?\w+(?: (?:<of> )?\w+)?)'

# The subject of what follows "como" or "por que". The first that fits wins.
subjects:
  - (?:nao )?<happens> (?P<x>.+)
  - (?:<people> )(?:nao )?(?:se )?\w+ (?:<of> |tant[oa]s? )?(?P<x>.+)
  - (?P<x><determiner> (?!gente\b|pessoas\b).+)
  - (?:nao )?\w+mos (?:<of> |tant[oa]s? )?(?P<x>.+)
  - '(?P<x>(?!<copula>\b|<people>\b)\w+(?: (?:<of> )?\w+)?) (?:<copula>|<happens>)(?: .*)?'
  - (?:nao )?(?:e|sao|\w+) (?P<x><article> .+)
  - '(?P<x>(?!<copula>\b|<people>\b)\w+s \w+m(?: .*)?)'
  - '(?P<x>(?!<copula>\b|<people>\b|tao\b|tanto\b|mesmo\b)\w+[ol] (?!pra\b|de\b|da\b|na\b|que\b)\w+[ae](?: .*)?)'

# What stands where a subject might, and is none.
adverbials: '(?:em|n[oa]s?|com|sem|pra|por|pel[oa]s?|<of>|tao|tanto|muito|quando|se|la|dentro|assim|bem|mal)(?: .*)?|o processo|a coisa|uma?'
# Words around a concept's name that are no part of it.
lead_ins: (?:(?:a parte <of>|<determiner>|tant[oa]s|muit[oa]s|tod[oa]s|tal d[eoa]|isso de|(?:palavra|termo|expressao|conceito de|ideia de|(?:negocio|coisa|historia) de)(?= \w)) )+
# What comes after one of these only says which sense is meant: "manga na botânica".
qualifiers: em|n[oa]s?|pra|pro|segundo|quando|que|e|ou|como|porque|por que|<copula>
# A "por que", less its concept, that asks for the concept's effects, or for no more than its causes.
asks_effects: importantes?|importam?|perigos[oa]s?|(?:faz|fazem) mal|ruim|que (?:(?:<article>|<pronoun>) )+(?:causa|provoca)m?|efeitos?|consequencias?
asks_causes: '(?:.* )?(?:<why>|<what> (?:causa|provoca|gera|origina)|causas?|motivo|razao|origem)(?: (?:<happens>|<article>|<pronoun>|<of>|<people>|chove|venta|neva|troveja|relampeja|tanto|temos|tem|sentimos|sente|da|assim|mesmo|afinal))*|(?:(?:<happens>|<article>|<pronoun>) )+<why>'
# Where a "por que" names both ends of a cause: it denies the link, or says which end is the cause.
denies: nao|nunca|jamais|sem
says_it_causes: (?<!que )(?<!\ba )(?:causa|provoca|gera)[mr]?|produz(?:em)?
says_it_is_caused: (?:causad|provocad|gerad|produzid)[oa]s?
# The relations that a question asks for by name: their type, and whether only incoming ones count.
linked_as:
  synonyms: {asked: 'sinonimos?', types: [synonym], incoming: false}
  antonyms: {asked: 'antonimos?|contrario|oposto', types: [antonym], incoming: false}
  parts: {asked: partes|componentes, types: [part_of], incoming: true}
  examples: {asked: 'exemplos?', types: [kind_of, example], incoming: true}
  kinds: {asked: tipos, types: [kind_of, example], incoming: true}
# "Vírus é um ser vivo?", which no other kind of relation answers.
asks_class: '^(?!.*\b(?:<link>|<linked>|a ver|em comum|compar[ae]|relacion[ae]|conect[ae]|liga|une)\b).* e uma?'
# "Manga causa alergia?", a form that "atraso gera desconto?" has too.
asks_if_it_causes: '^(?!.*\b(?:<why>|<what>|qua(?:l|is))\b(?<!sera que)).+ <causing>'
# A qualifier that is a second concept: "massa e peso".
second_concept: e (?:<article> )?(?P<x>(?!<article>\b|que\b|como\b|porque\b|<pronoun>\b)\w+)
asks_difference: diferencas?|compar[ae]
# Verbs with no subject, and the concept that each stands for.
impersonal: {chove: chuva, venta: vento, neva: neve, troveja: trovão, relampeja: relâmpago}
# After one of these, as typed, a subject's name is sure to have ended.
name_ends: é|são|funcionam?|existem?|acontecem?|ocorrem?|surgem?
# A qualifier that narrows the concept: "dor no peito".
narrowing: (?:em|n[oa]s?|pa?ra|pro) (?!que\b).+
ordinals: [primeir, segund, terceir, quart, quint]
# A clause that needs the next one: "defina: energia".
unfinished: (?:.* )?(?:o que (?:e|sao|significa)|defina|sobre|palavra|termo|quis dizer)|definicao|significado|digo|corrigindo|ou melhor
# With no question mark, these make a command of a question: "explique o que é imposto".
orders: <tell>|<want>|ajud[ae]|^(?:eu )?(?:preciso|quero|queria|gostaria)|^(?:me )?(?:da|de|pass[ae]|mand[ae]|traz|traga) (?:me )?[oa]|defin[ae]|relacione|compare|repet[ae]|repita|ensin[ae]
# The words that only give a question its form. Any other must be in what the answer speaks of.
form_words: >-
  <determiner>|<of>|<to>|<pronoun>|<is>|<tell>|<link>|<linked>|<linked_as>|<sense>|<happens>|<about>|se|sera|que|qual|quais|como|porque|por|me|com|entre|tem|ver|haver|algo|alguma?|alguns|tipo|especie|exemplos?|<causing>|(?:causad|provocad|gerad)[oa]s?|pel[oa]s?|causas|causar|provocar|gerar|provocam?|gera|origina|origem|motivo|razao|efeitos?|consequencias?|quer|querem|quero|queria|saber|entender|voce|sabe|pode|defin\w+|palavra|termo|conceito|servem?|funcao|comum|compar[ae]|chove|venta|neva|troveja|mais|cite|liste
# The glossary's area whose terms each hospital does in its own way.
workplace_area: plantão médico
