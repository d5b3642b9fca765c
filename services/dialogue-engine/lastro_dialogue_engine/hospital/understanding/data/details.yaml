# The specifics that a question can ask for. `asked` finds one in a question or in a fact, and
# `stated` lists further ways for a fact to address it. See `Detail` for the other fields.
details:
  estacionamento:
    cobert: {asked: 'cobert[oa]s?|descobert[oa]s?|ceu aberto', stated: 'subsolo|ar livre|subterrane[oa]'}
    valet: {asked: 'valet|vallet|manobristas?', thing: manobrista}
    moto: {asked: 'motos?|motocicletas?|scooter|motoca', thing: vaga de moto, part: true}
    bicicleta: {asked: 'bicicletas?|bike|bicicletario|paraciclo|magrela', thing: bicicletário}
    eletrico: {asked: 'eletricos?|carregador|recarga|wallbox|hibrido'}
    seguranca: {asked: 'segur[oa]|seguranca|vigia\w*|cameras?', stated: 'fechado|monitorado|guarita'}
    cadastro: {asked: 'cadastr\w+|placa|credencial|adesivo|selo|tag', stated: cracha}
    convenio: {asked: 'conveni\w+|desconto|carimb\w+|valid(?:a|am|ar)', stated: 'gratuito|gratis|isento'}
    noite: {asked: 'noite|madrugada|24 ?h\w*|pernoite', stated: noturno}
    lotacao: {asked: 'lot(?:a|ado)|cheio|quantas vagas', stated: '\d+ vagas|poucas vagas|sobra\w*|limitadas'}
    dias: {asked: '(?:\d+|dois|tres|varios|alguns) dias'}
    acessivel: {asked: 'pcd|deficientes?|cadeirantes?'}
  refeicao:
    almoco: {asked: 'almoc\w+', stated: '1[1-4] ?h\w*|meio dia|todas as refeicoes|24 ?h\w*', thing: almoço, part: true, typical: true}
    jantar: {asked: 'jant\w+|a noite|noturno', stated: '(?:1[89]|2[0-2]) ?h\w*|todas as refeicoes|24 ?h\w*', thing: jantar, part: true}
    ceia: {asked: 'ceia|madrugada', stated: 'todas as refeicoes|24 ?h\w*|lanche (?:noturno|da noite|a noite)', thing: ceia}
    desjejum: {asked: 'cafe da manha|desjejum', stated: todas as refeicoes, thing: café da manhã}
    lanche: {asked: 'lanches?|lanchinho|merenda', stated: 'lanchonete|cantina', thing: lanche}
    vegetarian: {asked: 'vegetarian\w+|sem carne|veggie', stated: 'vegan\w+'}
    vegan: {asked: 'vegan\w+'}
    gluten: {asked: 'gluten|celiac[oa]s?'}
    sobremesa: {asked: 'sobremesas?'}
    lactose: {asked: lactose}
    cardapio: {asked: 'cardapio|menu'}
    microondas: {asked: 'micro ?ondas|esquentar|aquecer'}
    geladeira: {asked: 'geladeira|frigobar|guardar (?:a |minha |a minha )?(?:marmita|comida)'}
    ticket: {asked: '(?:precisa|preciso|pego|retiro) (?:\w+ ){0,2}(?:ticket|tiquete|voucher|ficha)', stated: 'tickets?|tiquetes?|voucher|fichas?|cracha'}
    entrega: {asked: '(?:<can>|aceitam?|entregam?|chega) (?:pedir )?(?:ifood|delivery)', stated: 'ifood|delivery'}
    fimdesemana: {asked: 'fi(?:m|ns|nal) de semana|feriados?|(?:no|nos|aos|de) (?:sabados?|domingos?)', stated: 'todos os dias|todo dia|sabados?|domingos?|segunda a sexta'}
    qualidade: {asked: 'e (?:boa|bom|gostos[oa]|ruim|decente)|presta'}
  vestiario:
    chuveiro: {asked: 'chuveir\w+|duchas?|banh(?:oz)?inho|banho|assear|lavar|banhar', thing: chuveiro}
    armario: {asked: 'armari\w+|lockers?|escaninhos?|(?:guarda|porta) volumes?|guard(?:ar|o)|trancar|deix(?:ar|o)', thing: armário}
    cadeado: {asked: 'cadeados?|chaves?|tranca', stated: senha}
    toalha: {asked: 'toalhas?', stated: enxoval}
    quente: {asked: 'quente|aquecid[oa]', stated: 'eletrico|fri[oa]|gas'}
    separado: {asked: 'feminino|masculino|separad[oa]s?|misto|unissex|mulheres|sexo'}
    individual: {asked: 'individua\w+|compartilhad\w+|rotativos?', stated: cada medico}
  wifi:
    velocidade: {asked: 'rapid[oa]|lent[oa]|velocidade|estavel|e (?:boa|bom|ruim)|aguenta|(?:pega|funciona) bem|presta', stated: 'mega|mb|mbps|fibra|instavel|oscila|frac[oa]|bom|boa'}
    rede: {asked: 'nome da rede|qual (?:e )?(?:a )?rede|ssid', stated: 'rede (?!sem|aberta|e aberta|wifi|interna|liberada|pr[ao]|d[eo])\w+'}
    login: {asked: 'abert[oa]|login|logar|cadastr\w+|como (?:\w+ ){0,3}(?:conect|acess)\w+', stated: 'senha|abert[oa]|liberad[oa]|cpf|crm|voucher'}
    bloqueio: {asked: 'bloque\w+|vpn'}
    uti: &uti {asked: 'uti|cti', stated: &everywhere 'tod[oa]s? (?:o |os |as |a )?\w+|(?:hospital|predio) (?:todo|inteiro)|em tudo|central', part: true}
    emergencia: &emergencia {asked: 'ps|pronto socorro|emergencia', stated: *everywhere, part: true}
    repouso: &repouso {asked: 'quartos?|repouso|conforto|descanso|dormitorio|alojamento', stated: *everywhere, part: true}
  ar_condicionado:
    controle: {asked: 'regul\w+|control\w+|ajust\w+|mexer'}
    noite: {asked: 'noite|madrugada|24 ?h\w*'}
    aquecimento: {asked: 'calefacao|aquec\w+|quente e frio'}
    consultorio: {asked: 'consultorios?|ambulatorio', stated: *everywhere, part: true, typical: true}
    enfermaria: {asked: 'enfermarias?', stated: *everywhere, part: true}
    uti: *uti
    emergencia: *emergencia
    repouso: *repouso
  cafe:
    maquina: {asked: 'nespresso|dolce gusto|capsulas?|e[sx]presso|capp?ucc?ino', stated: maquina}
    noite: {asked: 'noite|madrugada|24 ?h\w*', stated: '(?:dia|tempo) (?:todo|inteiro)|sempre|noturno'}
    cha: {asked: 'chas?'}
    leite: {asked: leite}
    descafeinado: {asked: descafeinado}
    adocante: {asked: 'adocante|acucar'}
    microondas: {asked: 'micro ?ondas'}
    geladeira: {asked: 'geladeira|frigobar'}
  descanso:
    cama: {asked: 'camas?|beliches?|poltronas?|sofas?|colch\w+', typical: true}
    individual: {asked: 'individua\w+|compartilhad\w+|privativ[oa]|coletivo|dividid[oa]|divido|so (?:pra mim|meu)|cada (?:medico|um)', stated: 'beliches?|\d+ camas|(?:duas|tres|quatro) camas'}
    separado: {asked: 'feminino|masculino|separad[oa]s?|misto|mulheres|sexo'}
    enxoval: {asked: 'lenc(?:ol|ois)|travesseiros?|cobertor\w*|edredom|fronhas?|roupa de cama|enxoval'}
    banheiro: {asked: 'banheiros?|suite'}
    tomada: {asked: 'tomadas?'}
    televisao: {asked: 'tv|televisao'}
    quantidade: {asked: 'quant[oa]s (?:camas|beliches|quartos|lugares)', stated: '(?:\d+|uma?|dois|duas|tres|quatro|cinco|seis) (?:camas?|beliches?|quartos?)'}
  plantao_anterior:
    uti: {asked: 'uti|cti', part: true}
    emergencia: {asked: 'ps|pronto socorro|emergencia', part: true}
    enfermaria: {asked: enfermaria, part: true}
    contato: {asked: 'contato|telefone|whatsapp|celular|numero|ramal', stated: '\d{4,}'}
  horario_entrada:
    noturno: {asked: 'noturno|noite', stated: '(?:1[89]|2[0-2]) ?(?:h\w*|\d\d)|as (?:1[89]|2[0-2])'}
    diurno: {asked: 'diurno|manha|de dia', stated: '0?[5-9] ?(?:h\w*|\d\d)|as (?:0?[5-9]|seis|sete|oito)'}
    tarde: {asked: '(?:da|a|de) tarde|vespertino', stated: '1[2-4] ?(?:h\w*|\d\d)'}
    antecedencia: {asked: 'antecedencia|(?:tempo|minutos|chegar|chego) antes|mais cedo', stated: 'antes|cheg\w+ (?:as|ate)'}
    tolerancia: {asked: 'tolerancia|atrasos?'}
    fimdesemana: {asked: 'fi(?:m|ns|nal) de semana|feriados?', stated: 'todos os dias|todo dia|sabados?|domingos?'}

# What a doctor falls back on. That the hospital lacks the attribute says nothing of these.
alternatives:
  estacionamento: ['na rua|zona azul', &nearby 'perto|pertinho|proxim[oa]s?|na regiao|nas redondezas|por ali|em frente|ao lado', 'bicicletas?|bike|bicicletario']
  refeicao: ['micro ?ondas|esquentar|aquecer', 'geladeira|frigobar', 'ifood|delivery', *nearby]
  wifi: ['[345]g|sinal de celular|operadora', 'computador\w*']
  cafe: [*nearby, 'micro ?ondas', 'geladeira|frigobar']

# Facets that every question about the attribute asks, and so tell none apart.
intrinsic:
  horario_entrada: [time]
  plantao_anterior: [person, time, place]

# What changes by the day: a fact answers for another day only if it names that day.
daily:
  attributes: [plantao_anterior]
  other_day: ['<weekday>|(?<=dia )\d{1,2}|(?:semana|mes)(?= que vem)|(?<=proxima )semana']

# From here on, a clause says why the doctor asks.
reasons:
  - porque|pois|ja que|que (?:eu|vou|estou)|pra (?:eu|mim|nao|poder|saber|\w+[aei]r)|ou (?:\w+ )?(?:paro|deixo|uso|vou|tenho|preciso|levo|melhor|so|nao|ja|como|devo|peco|e|fico)|caso|se (?:eu|a|o|der|tiver)|enquanto|antes d\w+|depois d\w+|entre um|sem (?:gastar|precisar|ter)|quando|que (?:aparece|\w+ar\b)
