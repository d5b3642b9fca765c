# Added to the drafted catalog. Model-written.
convenios:
  synonyms: [plano de saúde, plano]
  columns: {contrato_ate: {synonyms: [vencimento do contrato, contrato, vence]}}
medicos:
  synonyms: [doutor]
  columns: {nome: {default: true}}
pacientes:
  columns: {nome: {default: true}, sexo: {values: {F: [mulher], M: [homem]}}, fumante: {synonyms: [fuma]}}
  conditions:
    - {terms: [particular], where: {convenio_id: {IS NULL: true}}}
pacientes_alergias:
  relationships: {paciente_id: {verbs: [alérgico]}}
consultas:
  synonyms: [atendimento]
  columns: {status: {values: {nao_compareceu: [falta, faltou, no-show]}}, modalidade: {values: {online: [teleconsulta]}}, valor: {synonyms: [preço]}}
  measures:
    - {terms: [faturamento, faturar], of: [valor]}
    - {terms: [ticket médio], of: [valor], function: avg}
  relationships:
    medico_id: {verbs: [atender]}
    paciente_id: {verbs: [consultar]}
exames:
  columns: {preco: {synonyms: [valor]}}
  conditions:
    - {terms: [atrasado], where: {situacao: [1, 2], prazo: {"<": hoje}}}
  relationships:
    medico_solicitante_id: {verbs: [solicitar, pedir], default: true}
    medico_laudo_id: {verbs: [laudar, assinar]}
cobrancas:
  conditions:
    - {terms: [vencida, atrasada, em atraso], where: {status: A, vencimento: {"<": hoje}}}
  measures:
    - {terms: [recebido, total recebido], of: [valor_pago]}
