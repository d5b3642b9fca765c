# Verbs, measures, and rows with many related rows.
tables:
  - name: clientes
    synonyms: [cliente]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text, default: true}
      - {name: cpf, type: text, digits: true, unique: true}
      - {name: email, type: text}
      - {name: uf, type: text, values: {SP: [], SE: []}}
      - {name: nascimento, type: date}
  - name: categorias
    synonyms: [categoria]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text, unique: true, values: {Moda: [], Livros: []}}
      - {name: pai_id, type: integer}
    relationships:
      - {table: categorias, on: {pai_id: id}, inverse: [subcategoria]}
  - name: produtos
    synonyms: [produto]
    columns:
      - {name: id, type: integer}
      - {name: nome, type: text}
      - {name: marca, type: text}
      - {name: categoria_id, type: integer}
      - {name: preco, type: money, default: true}
      - {name: estoque, type: integer, synonyms: [estoque, estoque do produto]}
    relationships:
      - {table: categorias, on: {categoria_id: id}}
  - name: pedidos
    synonyms: [pedido, venda]
    columns:
      - {name: id, type: integer}
      - {name: cliente_id, type: integer, required: true}
      - {name: status, type: text, values: {pago: [], entregue: [], cancelado: []}}
      - {name: canal, type: text, values: {app: [], site: []}}
      - {name: total, type: money, default: true, synonyms: [total, valor]}
      - {name: parcela, type: integer}
      - {name: frete, type: money}
      - {name: observacao, type: text}
      - {name: criado_em, type: timestamp, required: true, default: true}
      - {name: prazo, type: date}
      - {name: entregue_em, type: timestamp}
    measures:
      - {terms: [faturamento, gastar], of: [total]}
    relationships:
      - {table: clientes, on: {cliente_id: id}, verbs: [comprar]}
  - name: itens
    synonyms: [item]
    columns:
      - {name: id, type: integer}
      - {name: pedido_id, type: integer}
      - {name: produto_id, type: integer}
      - {name: quantidade, type: integer}
      - {name: preco_unitario, type: money}
    measures:
      - {terms: [vendido], of: [quantidade]}
      - {terms: [subtotal], of: [quantidade, preco_unitario]}
    relationships:
      - {table: pedidos, on: {pedido_id: id}}
      - {table: produtos, on: {produto_id: id}, verbs: [vender]}
  - name: cupons
    synonyms: [cupom]
    columns:
      - {name: codigo, type: text, unique: true}
      - {name: percentual, type: number}
      - {name: valido_ate, type: date, synonyms: [válido até]}
      - {name: minimo, type: money, default: true}
