# Added to the drafted catalog. Model-written.
clientes:
  columns: {nome: {default: true}, tipo_pessoa: {values: {F: [PF], J: [PJ, empresa]}}}
produtos:
  conditions:
    - {terms: [esgotado], where: {estoque: 0}}
pedidos:
  synonyms: [venda, compra]
  measures:
    - {terms: [faturamento, receita, faturar, gastar, gasto], of: [valor_total]}
    - {terms: [ticket médio], of: [valor_total], function: avg}
  relationships:
    cliente_id: {verbs: [comprar]}
    endereco_entrega_id: {default: true}
itens_pedido:
  measures:
    - {terms: [unidades vendidas, quantidade vendida, vendido], of: [quantidade]}
  relationships:
    produto_id: {verbs: [vender]}
pagamentos:
  columns: {metodo: {synonyms: [forma de pagamento, meio de pagamento], values: {cartao_credito: [cartão de crédito, crédito], cartao_debito: [cartão de débito, débito]}}}
