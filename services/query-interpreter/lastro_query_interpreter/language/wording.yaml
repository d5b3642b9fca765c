# What end users read.
summary:
  rows: "{table}"
  columns: "{columns} de {table}"
  distinct: "valores distintos de {columns} de {table}"
  aggregate: "{aggregates} de {table}"
  group: ", por {columns}"
  order: ", em ordem {keys}"
  up: crescente de {column}
  down: decrescente de {column}
  limit: ", no máximo {limit} linhas"
  limit_one: ", só a primeira linha"
  all: " (sem filtro)"
  correction: ' Li "{typed}" como "{read_as}".'
  purpose: ' Entendi "{purpose}" como o motivo do pedido, e não como filtro.'
  definition: '"{term}" são {rows}.'
functions:
  count: quantidade
  count_column: quantidade de valores de {column}
  count_distinct: quantidade de valores distintos de {column}
  sum: soma de {column}
  avg: média de {column}
  min: mínimo de {column}
  max: máximo de {column}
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
  IS NULL: sem valor em {column}
  IS NOT NULL: com algum valor em {column}
  empty: sem {column}
  filled: com algum valor em {column}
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
words: {and: e, nor: e de, or: ou, not: "não ", empty: vazio}

# Each reason, with its code and whether a better reader could still get somewhere.
refusals:
  vague: {message: "Não entendi quais dados você procura. Diga o que quer e com qual condição. Conheço: {options}."}
  no filter: {message: "Falta dizer que {table} você procura. Acrescente uma condição."}
  which table: {message: '{words} pode se referir a {options}. Diga de qual se trata.'}
  which column: {message: '{words} pode se referir a {options}. Diga de qual se trata.', retry: true}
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
  two tables: {message: "O pedido fala de {table} e de {words}, e cada consulta traz uma tabela só. Faça um pedido para cada uma.", retry: true}
  unclear: {message: "Não entendi o papel de {words} no pedido. Pode dizer de outro jeito?", retry: true}
  no column: {message: "Não sei a qual coluna de {table} {words} se refere. Diga o nome dela.", retry: true}
  zero or missing: {message: '{words} pode ser zero ou estar em branco. Diga, por exemplo, "acima de 0" ou "em branco".'}
  scope: {message: 'O pedido tem mais de uma leitura perto de {words}. Use parênteses para mostrar até onde vai cada "ou" e cada negação.'}
  and or: {message: 'Não sei se {words} valem ao mesmo tempo ou se basta uma das condições. Ligue-as com "e" ou com "ou".'}
  correction: {message: "Não sei se {words} corrige ou completa o que veio antes. Escreva o pedido de novo, só com o que vale."}
  two sets: {message: 'O pedido tem mais de uma leitura, porque {words} parece abrir outro grupo. Use "ou" para juntar os dois grupos, ou diga as condições em seguida.'}
  purpose: {message: "Não sei se {words} é uma condição ou só o motivo do pedido. Diga como condição, ou retire.", retry: true}
  date: {message: "A data {words} não existe no calendário. Use dia/mês/ano."}
  which year: {message: "Não sei de que ano é {words}, pois o pedido cita outro ano. Diga o ano de cada data."}
  contradiction: {message: "Há uma contradição no pedido: não existem {table} {options} ao mesmo tempo."}
  unsure: {message: "Precisei supor demais para entender o pedido. Confira a grafia e tente de novo.", retry: true}
  too long: {message: "O pedido tem condições demais. Divida em pedidos menores."}
  write: {code: WRITE_NOT_ALLOWED, message: "Eu só consulto dados, e {words} pede uma alteração."}
  sql: {code: WRITE_NOT_ALLOWED, message: "Não executo SQL escrito à mão. Descreva em português os dados que você procura."}
  taken: {message: "{words} já tem um significado, e não pode ganhar outro."}
  guess: {message: "A resposta parece um palpite. Só aprendo {words} com uma definição dada com certeza."}
  no definition: {message: 'Não encontrei uma condição na resposta. Diga a que {words} equivale, usando os termos do catálogo.'}
