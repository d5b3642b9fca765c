# What spreadsheets call things. Case, accents, plurals and punctuation do not matter.
columns:
  hospital: [hospital, nome, nome do hospital, hospital nome, hospital name, unidade, instituição, estabelecimento, local]
  attribute: [atributo, attribute, assunto, item, tema, tópico, comodidade]
  value: [valor, value, informação, resposta, descrição]
  available: [disponível, available, tem]
  source: [fonte, source, origem]
  author: [autor, author, criado por]
  question: [pergunta, question]
  agency_wide: [todos os hospitais, agency wide]
# Left out of a header when it is compared, as in "Tem wifi?".
fillers: [tem, possui, ha, de, do, da]

# Whole cells, folded.
"yes": [sim, s, tem, tem sim, ha, possui, disponivel, x, "1", verdadeiro, "true", "yes", ✓, ✔, ✔️, ✅]
"no": [nao, "n", nao tem, nao ha, nao possui, indisponivel, "0", falso, "false", "no", ✗, ✘, ❌]
unknown: ["-", "--", "---", –, —, "?", "??", n/a, n/d, n/i, s/i, na, nd, "null", nan, none, nao sei, nao informado, sem informacao, sem info, desconhecido, a confirmar, a verificar, a definir]
# In place of a hospital, these start a row that sums the others up.
totals: [total, total geral, subtotal, soma]

values:
  present: "Tem {label}"
  absent: "Não tem {label}"
  "yes": Sim
  "no": Não

file:
  xls: Este arquivo é um .xls antigo ou uma planilha protegida por senha. Salve-o como .xlsx, sem senha, ou como CSV.
  ods: Este arquivo é um .ods. Salve-o como .xlsx ou como CSV.
  not_a_workbook: Este arquivo não é uma planilha .xlsx nem um CSV. Salve-o em um desses formatos.
  damaged: Não consegui abrir a planilha, que parece corrompida ou incompleta. Salve-a de novo como .xlsx ou como CSV.
  bad_csv: "Não consegui ler o arquivo: {cause}."
  doctype: A planilha traz definições de XML (DOCTYPE) que nenhum editor grava, e por isso não foi aberta.
  inflated: Descompactada, a planilha é grande demais. Divida-a em arquivos menores.
  too_many_cells: A planilha passa do limite de 500.000 linhas ou de 3.000.000 de células. Divida-a em arquivos menores.
  too_many_facts: A planilha passa do limite de 500.000 fatos. Divida-a em arquivos menores.
  no_header: Não encontrei o cabeçalho. A planilha precisa das colunas hospital, atributo e valor, ou da coluna hospital e de uma coluna para cada atributo.
  interrupted: A importação foi interrompida várias vezes, e nada foi gravado. Envie o arquivo de novo.
  internal: Ocorreu um erro interno, e nada foi gravado.
  refused: "Nada foi importado. Problemas na planilha: {count}. O primeiro: {first}"

refusals:
  unknown_column: A coluna “{name}” não é um atributo cadastrado. Corrija o título, cadastre o atributo ou apague a coluna.
  misplaced_column: A coluna “{name}” não cabe em uma planilha com as colunas atributo e valor. Apague-a.
  half_long: A coluna “{name}” só vale em uma planilha que tenha as colunas atributo e valor.
  untitled_column: Há “{text}” na coluna {number}, que não tem título. Em um CSV, confira se faltam aspas em volta de um valor.
  second_header: Aqui começa outra tabela, com outras colunas. Passe-a para uma aba ou um arquivo só dela.
  twin_columns: "Duas colunas de mesmo sentido discordam: “{one}” e “{other}”."
  unknown_attribute: O atributo “{name}” não existe. Corrija o nome ou cadastre-o antes.
  no_attribute: Falta o atributo.
  no_hospital: Falta o nome do hospital.
  bad_hospital: “{name}” não serve como nome de hospital, que precisa ter letras ou números e até 200 caracteres.
  ambiguous_hospital: “{name}” pode ser mais de um hospital. Escreva o nome completo.
  similar_hospital: “{name}” não está cadastrado, mas lembra “{other}”. Corrija o nome ou, se for outro hospital, cadastre-o antes.
  cell_error: A célula mostra o erro {text} em vez de um valor.
  uncalculated: A célula tem uma fórmula que nunca foi calculada. Abra a planilha em um editor e salve-a de novo.
  long_value: O valor de {label} passa de 2.000 caracteres.
  long_answer: A resposta passa de 2.000 caracteres.
  long_author: O nome do autor passa de 200 caracteres.
  not_yes_no: “{text}” não diz qual é o {label}, que não se responde com sim ou não.
  bad_available: A coluna disponivel aceita sim, não ou nada, mas traz “{text}”.
  contradiction: O valor “{value}” contradiz a coluna disponivel. Corrija um dos dois.
  bad_source: A coluna fonte aceita gestor, medico ou sistema, mas traz “{text}”.
  conflict: "{hospital}, {label}: aqui consta “{value}”, mas {place} traz “{other}”. Deixe só um dos dois."
  outranked: "{hospital}, {label}: vale “{current}”, confirmado por um gestor. Para substituí-lo, a fonte precisa ser gestor."

warnings:
  sheet_skipped: Esta aba foi ignorada, porque não tem o cabeçalho esperado.
  sheet_hidden: Esta aba foi ignorada, porque está oculta.
  no_facts: A planilha não traz nenhum fato.
  row_skipped: A linha “{text}” foi ignorada, porque não traz nenhum fato.
  lookalike: “{name}” entra como um hospital novo, mas lembra “{other}”. Confira se são mesmo dois.

places:
  row: "a linha {row}"
  sheet: "a linha {row} da aba “{sheet}”"
