terms:
  free: gratuit\w+|gratis|de graca|cortesia|sem custo|isent[oa]
  number: '\d+(?:[.,]\d+)*'

# Values that a later message can put right. Expressions see folded text; the first kind that fits counts.
kinds:
  price: 'r\$ ?<number>|<number> (?:reais|real|contos?|pilas?|mil)\b|\b\d{1,2}\.\d{3}(?:,\d\d)?\b|\b<free>\b|(?:(?<=custa )|(?<=cobraram )|(?<=cobram )|(?<=paguei )|(?<=cobra ))<number>\b(?! ?[%h])'
  percent: '<number> ?%'
  time: '\b\d{1,2}(?::\d\d(?:h\b)?|h\d\d\b| ?(?:h|hs|hrs|horas)\b)'
  floor: '\b(?:\d{1,2}[oa°]|primeiro|segundo|terceiro|quarto|quinto)(?= (?:andar|piso))|\b\d{1,2}[o°](?!\w)|\b(?:terreo|subsolo|mezanino)\b'
  number: '(?<![\w-])<number>(?![\w-])'

# Opening hours, which say whether a thing is there at any time of day.
hours: ['(?:das?|de) \d{1,2}\S* (?:\w+ \w+ )?(?:as|a|ate) (?:as )?(?:\d{1,2}\S*|meia noite)|\d{1,2}h\S* (?:as |ate |a )?\d{1,2}h\S*|(?:(?:vai|funciona|aberto|aberta|fica|so) ate|fecha) (?:as )?\d{1,2}(?:h\d*|:\d\d)']

# How an answer states each facet, beyond the kinds above. Expressions see a text's plain words.
states:
  preço: ['<free>|inclus[oa]s?|incluid[oa]s?|por conta d[aoe]\w*|nao (?:é |sao |se |precisa )?(?:pag|cobr)\w+|r\$ \S+|(?<!ramal )(?<!senha )(?<!codigo )(?<!sala )(?<!porta )(?<!disca )(?<!bip )\d{3,4}(?! ?h)']
  pago: &charge ['<free>|inclus[oa]s?|incluid[oa]s?|por conta d[aoe]\w*|por nossa conta|pag[oa]s?|pagar|cobr(?:a|am|ad[oa]s?)|descont\w+|remunerad[oa]s?|a parte|r\$ \S+']
  grátis: *charge
  horário: ['(?:as|das|ate) (?:\d{1,2}|seis|sete|oito|nove|dez|onze)|meio dia|meia noite|(?:dia|noite|tempo) (?:tod[oa]|inteir[oa])|qualquer hora\w*']
  até que horas: ['(?:ate|fecha\w*|encerra\w*) (?:as |a |o )?(?:\d{1,2}\w*|meio dia|meia noite)|\d{1,2}\S* (?:as|a) (?:\d{1,2}\w*|meia noite)|\d{1,2}h\S* \d{1,2}h\w*|24 ?h\w*|(?:dia|noite|tempo) (?:tod[oa]|inteir[oa])|qualquer hora\w*']
  onde:
    - andar|bloco|anexo|ala|piso|fundos|corredor|portao|sala \w+|(?:ao|do) lado|(?:em|na) frente|atras|perto|rua \w+|avenida|fica\w* (?:n[oa]s?|em|com)
    - n[oa]s? (?:propri[oa] \w+|(?:box|sala|leito|posto|guiche|porta|setor) \w+|hospital \w+ \w+)
    - n[oa]s? (?:copa|recepcao|patio|conforto|repouso|uti|ps|emergencia|refeitorio|predio|lateral|portaria|vestiario|posto|farmacia|secretaria|portal|aplicativo|app|grupo|cofre|guarita|ti|rh|coordenacao|administracao|armario|gaveta|geladeira|rouparia|consultorio|maleta|lounge|saguao|almoxarifado|tesouraria|cozinha|salinha|garagem|estacionamento|laboratorio|triagem|enfermaria|supervisao|diretoria|site|carrinho|mural|quadro|entrada|estar|quarto|centro|pre parto|admissao|observacao|ambulatorio|radiologia|imagem|financeiro|faturamento|same|nir|ccih|sesmt|intranet|sistema|pasta|caixa|prateleira|balcao|cobertura|jardim|praca|esquina|estacao|rodoviaria|cantina|biblioteca|deposito|expurgo|cme|maternidade|pediatria|internacao|direcao|telefonia|manutencao|governanca|hotelaria|prefeitura|vigilancia|ubs|saida|antessala)
  quem: ['dra?|doutora?|enfermeir[oa]|coordenador\w*|secretari[oa]|supervisor\w*|(?:é|e) (?:sempre |so )?(?:[oa]|d[oa]|pel[oa]) (?:\w+ista|clinico|pediatra|obstetra|cirurgiao|medico|tecnico|residente|farmaceutic[oa])|(?:procura|chama|fala com|é com|fica com) (?:[oa] )?\w+']
  quantos: ['\d+|dois|duas|tres|quatro|cinco|seis|sete|oito|dez']
  prazo: ['\d+ ?(?:minutos|horas?|h|dias?|semanas?|mes|meses)|\d+h\d*|ate (?:o )?dia|na hora|(?:uma|meia) hora']
  quando: ['dia (?:\d+|util)|\d+o dia|toda (?:segunda|terca|quarta|quinta|sexta|semana)|todo dia|todos os dias|(?:segunda|terca|quarta|quinta|sexta|sabado|domingo)s?|seg a \w+|mes de \w+|\d+ dias']
  senha: ['senhas? \w+|(?:sem|precisa(?: de)?|pede) senha|(?:rede|é|wifi|internet) abert[oa]']
  como: ['pede|liga|preenche|avisa|manda|envia|procura|solicita|aciona|pega|basta|é so|pel[oa] (?:app|aplicativo|sistema|portal|grupo)']
