# Two roles of one table, and a city in two tables.
tables:
  - name: clientes
    synonyms: [cliente]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text}
      - {name: cidade, type: text, values: {Recife: [], Natal: []}}
      - {name: ativo, type: boolean, synonyms: [ativo]}
  - name: corretores
    synonyms: [corretor]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text}
      - {name: cidade, type: text, values: {Recife: [], Natal: []}}
      - {name: percentual_comissao, type: number}
  - name: apolices
    synonyms: [apólice]
    columns:
      - {name: id, type: integer}
      - {name: segurado_id, type: integer, required: true}
      - {name: condutor_id, type: integer, required: true}
      - {name: corretor_id, type: integer, required: true}
      - {name: cancelada_em, type: date}
    relationships:
      - {table: clientes, on: {segurado_id: id}}
      - {table: clientes, on: {condutor_id: id}}
      - {table: corretores, on: {corretor_id: id}}
