# How a fact's value is cut into details, and how details are compared.
# Patterns are regular expressions over folded text.

# What a detail is about. Two details that differ along one of these never contradict each other.
matters:
  thing:
    almoco: 'almoc\w*'
    jantar: 'janta\w*'
    ceia: 'ceias?'
    desjejum: 'cafe da manha|desjejum'
    lanche: 'lanches?|lanchinho'
    chuveiro: 'chuveiros?|duchas?|banho'
    armario: 'armarios?|lockers?'
    moto: 'motos?|motocicletas?'
    bicicleta: 'bicicletas?|bikes?|bicicletario'
    carro: 'carros?'
    valet: 'valet|manobristas?'
    cantina: 'cantina|lanchonete|restaurante'
  shift:
    day: 'diurn[oa]s?|(?:de|durante o|plantao do|turno do) dia|(?<!cafe da )manha|matutino'
    afternoon: 'tarde|vespertino'
    night: 'noturn[oa]s?|noite|madrugada'
  days:
    weekdays: 'dias? ut(?:il|eis)|(?:durante a|na|dias? de) semana|seg(?:unda)? a sex(?:ta)?'
    saturday: 'sabados?|fi(?:m|ns|nal|nais) de semana|fds'
    sunday: 'domingos?|fi(?:m|ns|nal|nais) de semana|fds'
    holiday: 'feriados?'
  people:
    doctors: '(?:para|pra|pros?|aos?|dos) (?:os? )?(?:medicos?|plantonistas?)'
    visitors: 'visitantes?|acompanhantes?|pacientes?'
    women: 'feminin[oa]|mulheres'
    men: 'masculin[oa]|homens'

# The things that can be missing while their attribute is there.
parts: [jantar, ceia, desjejum, lanche, cantina, chuveiro, armario, moto, bicicleta, valet]
# The things with terms of their own: what is said of one says nothing of the whole.
extras: [moto, bicicleta]
several: ' (?:nem|ou|e) '

# The shift that an hour gives away when none is named.
shift_by_hour:
  day: '\b0?[5-9] ?(?:h|:)'
  night: '\b(?:1[89]|2[0-3]) ?(?:h|:)'

# Ways to say one thing, rewritten in this order before words are compared.
same_meaning:
  - ['\bwi-fi\b', 'wifi']
  - ['\bnao (?:e |sao |esta |estao )?(?:mais )?(?:gratuit\w+|gratis|de graca|inclu[si]\w+)', 'pago']
  - ['\b(?:nao (?:e |sao |se |precisa )?(?:mais )?(?:pag|cobr)\w+(?: nada| mais)?|sem (?:custo|cobranca|pagar)|gratuit\w+|gratis|de graca|cortesia|inclu[si]\w+|free)\b', 'gratuito']
  - ['(?:r\$ ?(\d+)(?:,00)?|\b(\d+)(?:,00)? (?:reais|contos?|pilas?))', 'pago \1\2']
  - ['\b(?:(?:subiu|aumentou|baixou|caiu|passou|mudou|foi) (?:pra|para|a)|agora (?:e|sao|ta|esta|custa)|custa|ta|sai) (\d{2,3}(?:,\d\d)?)(?=$| (?:agora|a diaria|o dia|por ))', 'pago \1']
  - ['\b(?:pag[oa]s?|pagar|cobra\w*)\b', 'pago']
  - ['\b0?(\d{1,2})(?: ?(?:horas?|hrs?|hs?)|:)(?:00h?)?(?!\w)', '\1h']
  - ['\b0?(\d{1,2})[h:](\d\d)(?:h|min)?\b', '\1h\2']

# Sides of an attribute, beyond those in lastro_hospital.facets, that have one answer at a time.
sides:
  charge: '\b(?:pago|gratuito)\b'
  person: '\b(?:dra?|doutora?|enfermeir[oa])\b'
  place: '\b(?:fica|ficam|(?<!senha )(?<!rede )mudou|agora e) (?:n[oa]s?|em|ao|atras|perto|pr[oa]|para)\b|\b(?:n[oa]s?|pel[oa]s?) (?:lateral|fundos|frente|rua|avenida|predio|anexo|ala|sala|patio|recepcao|corredor)\b'
  cover: '\b(?:des)?cobert[oa]s?\b|ar livre|ceu aberto'
  ownership: '\b(?:propri[oa]|conveniad[oa]|terceirizad[oa])\b'
  sharing: '\b(?:individua(?:l|is)|privativ[oa]s?|compartilhad[oa]s?|coletiv[oa]s?|mist[oa]|unissex|separad[oa]s?)\b'
  state: '\b(?:funciona\w*|quebrad[oa]s?|quebrou|consert\w+|manutencao|reforma|fechad[oa]|interditad[oa]|reabriu)\b'
  quality: '\b(?:rapid[oa]|lent[oa]|(?:in)?estavel|instavel)\b'
  when: '\b(?:so|somente|apenas) (?:\w+ ){0,3}(?:noite|dia|noturno|diurno|manha|tarde|semana|uteis)\b|\bdia (?:todo|inteiro)\b|\b24h\b|\bqualquer (?:hor\w+|turno)|\btodos os (?:dias|turnos|plantoes)\b'
  notice: '\b(?:min|minutos?|minutinhos|meia hora|pouco) antes\b|\bantecedencia\b|\btolerancia\b'
  heat: '\b(?:quente|fri[oa]|gelad[oa])\b'

negation: '\b(?:nao|sem|nem|nenhum|nenhuma|nunca|acabou|acabaram|tiraram)\b'

# Where one detail ends and the next begins.
boundary: '\s*[;\n]\s*|(?<!\bdr)(?<!\bdra)(?<!\bav)(?<!\bsr)(?<!\bsra)(?<!\b\w)\.\s+|,\s+(?:mas |porem |e )?|\s+[-–—/]\s+| mas '
# Within a clause, these begin a detail when what comes before them says something too.
inner_boundary: ' (?:e|com) (?=(?:a )?senha)| (?=senha\b)| e (?=(?:[oa] )?(?:almoco|janta|ceia|diurno|noturno|a noite|de noite|nao |fica |custa ))| (?=(?:por|custa) r\$)| (?=n[oa] (?:\w+ andar|terreo|subsolo|bloco|refeitorio|copa)\b)'
# A clause that starts so only qualifies the one before it.
qualifier: '^(?:so|somente|apenas|se|caso|desde|exceto|menos|salvo|mediante|para|pra|por (?:dia|hora|mes|plantao)|ate|quando|que|ou)\b'
conditional: '\b(?:so|somente|apenas|se|caso|desde|exceto|salvo)\b'

# Words that open a value and say no more than that the thing exists.
opening: '(?:sim,? )?(?:(?:tem|ha|possui|existe) )?(?:[oa] )?'
# Whether a value that came with no `available` plainly says that the thing exists, or not.
plainly_absent: '^(?:nao(?:[,.!]|$)|(?:nao (?:tem|ha|possui|existe|oferece|fornece)|sem)(?: mais)?(?: {thing}\b(?! (?:gratuit|gratis|cobert|inclus|propri|para|pra|a noite|n[oa]s? ))|[,.!]|$)|{thing} (?:indisponivel|inexistente|desativad[oa]|nao tem$))'
plainly_present: '^(?:sim\b|(?:tem|ha|possui)(?: sim\b| {thing}\b|[,.!]|$)|(?:{thing},? )?(?:e )?(?:gratuit|gratis|pag[oa]\b|inclus|disponivel|r\$))'

# Words that carry nothing to compare.
empty_words: >-
  a o as os um uma de do da dos das em no na nos nas ao aos e eh sao que com por pelo pela para pra
  pro dao servem serve pode tomar tem ha possui existe oferece fornece sim nao sem nem mais la ja agora ainda tambem fica ficam
  esta estao custa sai r hospital disponivel mas ser foi se mudou
