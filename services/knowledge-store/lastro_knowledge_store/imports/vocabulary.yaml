# What spreadsheets call things. Case, accents, plurals and punctuation do not matter.
columns:
  # Of several, the first listed wins.
  hospital: [hospital, hospitais, nome do hospital, hospital nome, hospital name, hospital/unidade, nome da unidade, unidade de saúde, estabelecimento, nome do estabelecimento, instituição, nome fantasia, unidade, nome, local, cliente]
  aliases: [apelido, outros nomes, sigla, conhecido como, também conhecido como, nome curto, alias, aliases]
  city: [cidade, município, cidade/UF]
  attribute: [atributo, attribute, assunto, item, tema, tópico, comodidade]
  value: [valor, value, informação, resposta, descrição]
  available: [disponível, available, tem]
  source: [fonte, source, origem]
  author: [autor, author, criado por]
  question: [pergunta, question]
  agency_wide: [todos os hospitais, agency wide]
# Besides "hospital", "UPA" and the like, these start a hospital's name.
name_openings: [santa casa, pronto socorro, pronto atendimento, casa de, centro medico, centro de, complexo hospitalar, beneficencia portuguesa]
# Left out of a header when it is compared, as in "Tem wifi?".
fillers: [tem, possui, ha, de, do, da]

# Titles for a whole topic, besides its name and label. They are listed, and not read as a doctor's
# question is, since in a sheet "Valor", "Responsável" or "Observações" may be the agency's own.
topics:
  estacionamento: [garagem]
  refeicao: [alimentação, refeitório, comida, refeição inclusa, alimentação inclusa]
  wifi: [internet, rede sem fio]
  ar_condicionado: [climatização]
  descanso: [repouso, repouso médico, conforto médico, quarto de descanso, descanso médico, dormitório, estar médico, sala de repouso]
  horario_entrada: [início do plantão, horário do plantão, horário de chegada]
  horario_saida: [hora de saída, fim do plantão, término do plantão]
  valor_plantao: [valor por plantão, valor ao médico, valor pago ao médico, remuneração do médico]
  dia_pagamento: [data de pagamento, prazo de pagamento, pagamento ao médico]
  vinculo: [contratação, tipo de contratação, regime de contratação, tipo de vínculo, PJ/CLT, PJ ou CLT]
  documentos: [documentação, documentos exigidos, documentos necessários, documentação exigida]
  cursos: [certificações exigidas]
  chegada: [onde se apresentar]
  portaria: [entrada de médicos, entrada dos médicos]
  troca_plantao: [regra de troca, política de trocas]
  cancelamento: [política de cancelamento]
  ponto: [controle de ponto]
  duracao_plantao: [carga horária, carga horária do plantão]
  coordenacao: [coordenador médico, coordenador, chefe de plantão]
  prontuario: [prontuário eletrônico, PEP, sistema]
  volume: [volume médio, média de atendimentos, atendimentos por plantão, atendimentos por dia, atendimentos/dia, volume de pacientes]
  equipe: [médicos por plantão, plantonistas por turno, número de médicos, nº de médicos]
  perfil_pacientes: [perfil de pacientes, perfil dos pacientes, perfil de atendimento]
  triagem: [classificação de risco]
  transferencia: [hospital de referência, referência para transferência]
  retaguarda: [especialistas, sobreaviso, especialidades de retaguarda]
  tomografia: [tomógrafo, TC]
  raio_x: [RX, radiografia]
  ultrassom: [USG, ultrassonografia]
  laboratorio: [exames laboratoriais]
  respirador: [ventilador mecânico]
  transfusao: [banco de sangue, agência transfusional]
  vestimenta: [uniforme, dress code, traje]
  endereco: [endereço completo, logradouro, localização]
# Titles for a part of a topic: "chuveiro: não" denies no changing room.
parts:
  estacionamento: [manobrista, bicicletário]
  refeicao: [almoço, jantar, ceia, café da manhã, lanche, cantina]
  vestiario: [chuveiro, armário]
  descanso: [cama, roupa de cama]
# What a title may add to one of those, besides a scope such as "noturno".
aspects: [senha, valor, preco, horario, local, gratuito, e, o, a, "no", na, para]
# As a title, these are more often the agency's dealings with the hospital.
only_if_chosen: [contrato, impostos, nota_fiscal, seguro, produtividade, vagas, atraso, escala, crm, login_sistema, especialidade, antecipacao]
# A title with one of these is not even suggested.
internal: [margem, lucro, custo, faturamento, faturado, cobrado, comissao, taxa, repasse, interno, interna, confidencial, obs, observacao, nota, anotacao, comentario, status, situacao, cnpj, cpf, id, codigo, comercial, financeiro, vendedor, contrato, valor, inadimplencia, coluna]

# Whole cells, folded.
"yes": [sim, s, tem, tem sim, ha, possui, disponivel, x, "1", verdadeiro, "true", "yes", ✓, ✔, ✔️, ✅]
"no": [nao, "n", nao tem, nao ha, nao possui, indisponivel, "0", falso, "false", "no", ✗, ✘, ❌]
# A no that is kept in its own words.
lacking: [inexistente, nenhum, nenhuma, nao incluso, nao inclusa, nao incluido, nao incluida, nao existe, nao oferece, nao fornece, nao disponivel, ausente]
unknown: ["-", "--", "---", –, —, "?", "??", n/a, n/d, n/i, s/i, na, nd, "null", nan, none, nao sei, nao informado, sem informacao, sem info, desconhecido, a confirmar, a verificar, a definir]
# In place of a hospital, these start a row that sums the others up.
totals: [total, total geral, subtotal, soma]

values:
  present: "Tem {label}"
  absent: "Não tem {label}"
  titled: "{title}: {answer}"
  "yes": Sim
  "no": Não

file:
  locked: Este arquivo tem senha, ou não é uma planilha. Salve-o como .xlsx, sem senha.
  not_a_workbook: Este arquivo não é uma planilha .xlsx, .xls, .ods nem um CSV. Um manual ou uma conversa entra como documento.
  damaged: Não consegui abrir a planilha, que parece corrompida ou incompleta. Salve-a de novo como .xlsx ou como CSV.
  bad_csv: "Não consegui ler o arquivo: {cause}."
  doctype: A planilha traz definições de XML (DOCTYPE) que nenhum editor grava, e por isso não foi aberta.
  inflated: Descompactado, o arquivo é grande demais. Divida-o em arquivos menores.
  too_many_cells: A planilha passa do limite de 500.000 linhas ou de 3.000.000 de células. Divida-a em arquivos menores.
  too_many_facts: A planilha passa do limite de 500.000 fatos. Divida-a em arquivos menores.
  no_header: Não encontrei o cabeçalho, ou a coluna com o nome dos hospitais. Diga qual é ela, ou dê-lhe o título “Hospital”.
  unknown_choice: “{choice}” não é um assunto cadastrado, nem hospital, aliases, city, new ou ignore.
  interrupted: A importação foi interrompida várias vezes, e nada foi gravado. Envie o arquivo de novo.
  internal: Ocorreu um erro interno, e nada foi gravado.
  refused: "Nada foi importado. Problemas na planilha: {count}. O primeiro: {first}"

refusals:
  untitled: Há “{text}” na coluna {number}, que não tem título. Confira se faltam aspas em volta de um valor.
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
  changed_since_preview: "{hospital}, {label}: depois da prévia, alguém mudou isto para “{current}”. A planilha traz “{value}”."
  removed_since_preview: "{hospital}, {label}: depois da prévia, alguém removeu este fato. A planilha traz “{value}”."
  outranked: "{hospital}, {label}: vale “{current}”, confirmado por um gestor. Para substituí-lo, a fonte precisa ser gestor."

warnings:
  sheet_skipped: Esta aba foi ignorada, porque não tem o cabeçalho esperado.
  sheet_hidden: Esta aba foi ignorada, porque está oculta.
  no_facts: A planilha não traz nenhum fato.
  row_skipped: A linha “{text}” foi ignorada, porque não traz nenhum fato.
  alias_taken: “{alias}” não entra como outro nome de {hospital}, porque também é nome de outro hospital.
  alias_unfit: “{alias}” não entra como outro nome de {hospital}, que pode ter 50, de até 200 caracteres.
  no_such_column: A planilha não tem a coluna “{name}”.
  lookalike: “{name}” entra como um hospital novo, mas lembra “{other}”. Confira se são mesmo dois.

places:
  column: "Coluna {number}"
  row: "a linha {row}"
  sheet: "a linha {row} da aba “{sheet}”"
