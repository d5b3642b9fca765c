# What end users read.
summary:
  rows: "{table}"
  every: "lista de {table}"
  columns: "{columns} de {table}"
  each: "{columns} de cada {table}"
  distinct: "{columns} sem repetição de {table}"
  extras: ", incluindo {}"
  group: ", por {}"
  having: ", só os grupos {}"
  order: ", em ordem {}"
  up: crescente de {column}
  down: decrescente de {column}
  shuffle: ", ao acaso"
  limit: ", no máximo {} linhas"
  limit_one: ", só 1 linha"
  limit_per: " para cada {}"
  all: " (sem filtro)"
  correction: ' Li "{typed}" como "{read_as}".'
  aside: ' Entendi "{aside}" como o motivo do pedido, e não como filtro.'
  definition: '"{term}" são {rows}.'
  moving: ' As datas acompanham o dia do pedido, pois guardei "{words}".'
functions:
  count: quantidade
  count_column: quantidade de valores de {column}
  count_distinct: quantidade de {column} sem repetição
  sum: soma de {column}
  avg: média de {column}
  min: mínimo de {column}
  max: máximo de {column}
  share: percentual
  share_column: percentual da soma de {column}
operands:
  average: média geral
  average_within: média de seu {key}
  average_among: média do grupo filtrado
  role: "{table} de {role}"
  now: agora
  ago: "{count} {unit} atrás"
  ahead: "daqui a {count} {unit}"
  hours: horas
  minutes: minutos
  route: "{offer} (por {tables})"
parts:
  day: dia
  week: semana
  month: mês
  quarter: trimestre
  year: ano
  month_of_year: mês do ano
  day_of_month: dia do mês
  weekday: dia da semana
  hour: hora
  time: horário
weekdays: [segunda, terça, quarta, quinta, sexta, sábado, domingo]
comparisons:
  "=": com {column} igual a {value}
  "!=": com {column} diferente de {value}
  ">": com {column} acima de {value}
  ">=": com {column} de pelo menos {value}
  "<": com {column} abaixo de {value}
  "<=": com {column} de até {value}
  IN: com {column} igual a {value}
  NOT IN: com {column} diferente de {value}
  BETWEEN: com {column} entre {value}
  IS NULL: com {column} em branco
  IS NOT NULL: com {column} preenchido
  empty: sem {column}
  filled: com {column} preenchido
  called: com {column} {value}
  by_name: com {column} igual a {value} (ou, se não houver, com essas palavras)
  "true": com {column} igual a sim
  "false": com {column} igual a não
dates:
  "=": com {column} em {value}
  ">": com {column} depois de {value}
  ">=": com {column} a partir de {value}
  "<": com {column} antes de {value}
  "<=": com {column} até {value}
patterns:
  "%{}%": com {column} que {denial}contém "{value}"
  "{}%": com {column} que {denial}começa com "{value}"
  "%{}": com {column} que {denial}termina com "{value}"
  other: com {column} que {denial}segue o padrão "{value}"
related: {some: "com {table}", none: "sem {table}"}
words: {and: e, nor: e de, or: ou, not: "não ", empty: vazio, number: número}

# Each reason, with its code and whether a better reader could still get somewhere.
refusals:
  vague: {message: "Não entendi quais dados você procura. Diga o que quer e com qual condição. Conheço: {options}."}
  no filter: {message: "Falta dizer que {table} você procura. Acrescente uma condição."}
  ambiguous: {message: "O pedido tem mais de uma leitura. Você quer {offers}?"}
  unsure: {message: "Não tenho certeza do que você pediu. Você quer {offers}?", retry: true}
  unknown table: {code: UNRECOGNIZED_TABLES, message: "Não encontrei {words} no catálogo. Conheço: {options}.", retry: true}
  table: {code: UNRECOGNIZED_TABLES, message: "Não encontrei a tabela {words} no catálogo. Conheço: {options}."}
  unknown: {code: UNRECOGNIZED_COLUMNS, message: "Não reconheci {words} como coluna nem como termo de {table}, e não ignoro parte de um pedido.", retry: true}
  column: {code: UNRECOGNIZED_COLUMNS, message: "Não existe a coluna {words} em {table}."}
  value: {code: UNRECOGNIZED_COLUMNS, message: "O valor {words} não existe em {column}, segundo o catálogo."}
  operator: {message: "Não dá para comparar {column} desse jeito.", retry: true}
  aggregate: {message: "Não dá para fazer esse cálculo com {words}."}
  shape: {message: "Não consegui combinar as colunas, os cálculos e a ordem que você pediu. Peça uma coisa de cada vez.", retry: true}
  limit: {message: "A quantidade de linhas precisa ser de 1 para cima, e veio {words}."}
  unrelated: {message: "O catálogo não liga {table} a {words}. Faça um pedido para cada um.", retry: true}
  many: {message: "Cada linha de {table} pode ter mais de um valor de {column}. Peça pela tabela {words}."}
  sensitive: {message: "{column} é um dado sensível: só posso buscar por um valor inteiro de cada vez, sem trechos, faixas nem ordenação."}
  follow-up: {message: "Não consegui juntar isso ao pedido anterior sem mudar o sentido. Escreva o pedido inteiro."}
  unclear: {message: "Não entendi o papel de {words} no pedido. Pode dizer de outro jeito?", retry: true}
  purpose: {message: "Não sei se {words} é uma condição ou só o motivo do pedido. Diga como condição, ou retire.", retry: true}
  date: {message: "A data {words} não existe no calendário. Use dia/mês/ano."}
  contradiction: {message: "Há uma contradição no pedido: não existem {table} {options} ao mesmo tempo."}
  misspelt: {message: "Precisei supor demais para entender o pedido. Confira a grafia e tente de novo.", retry: true}
  too long: {message: "O pedido tem condições demais. Divida em pedidos menores."}
  write: {code: WRITE_NOT_ALLOWED, message: "Eu só consulto dados, e {words} pede uma alteração."}
  sql: {code: WRITE_NOT_ALLOWED, message: "Não executo SQL escrito à mão. Descreva em português os dados que você procura."}
  taken: {message: "{words} já tem um significado, e não pode ganhar outro."}
  guess: {message: "A resposta parece um palpite. Só aprendo {words} com uma definição dada com certeza."}
  no definition: {message: 'Não encontrei uma condição na resposta. Diga a que {words} equivale, usando os termos do catálogo.'}
