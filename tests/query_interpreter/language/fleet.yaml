# Two links to one table, a table linked to itself, and a table named after its value.
tables:
  - name: filiais
    synonyms: [filial]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text, unique: true, values: {Londrina: [], Santos: []}}
      - {name: vagas, type: integer}
  - name: motoristas
    synonyms: [motorista]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text}
      - {name: filial_id, type: integer}
      - {name: gestor_id, type: integer}
      - {name: admitido_em, type: date}
      - {name: nascimento, type: date}
    relationships:
      - {table: filiais, on: {filial_id: id}}
      - {table: motoristas, on: {gestor_id: id}}
  - name: viagens
    synonyms: [viagem]
    columns:
      - {name: id, type: integer}
      - {name: motorista_id, type: integer}
      - {name: origem_id, type: integer}
      - {name: destino_id, type: integer}
      - {name: situacao, type: text, values: {A: [aberta], C: [cancelada]}}
      - {name: aberta_em, type: date, required: true, default: true}
      - {name: data_fim, type: date, required: true}
    relationships:
      - {table: motoristas, on: {motorista_id: id}}
      - {table: filiais, on: {origem_id: id}}
      - {table: filiais, on: {destino_id: id}}
  - name: multas
    synonyms: [multa]
    columns:
      - {name: id, type: integer}
      - {name: viagem_id, type: integer}
      - {name: numero_multa, type: integer}
      - {name: situacao, type: text, values: {P: [pendente]}}
      - {name: vencimento, type: date}
    relationships:
      - {table: viagens, on: {viagem_id: id}}
  - name: notas
    synonyms: [nota]
    columns:
      - {name: id, type: integer}
      - {name: motorista_id, type: integer}
      - {name: valor_nota, type: number, default: true}
    relationships:
      - {table: motoristas, on: {motorista_id: id}}
  - name: checkins
    columns:
      - {name: id, type: integer}
