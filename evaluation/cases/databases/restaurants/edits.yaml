# Added to the drafted catalog, from the schema alone. Model-written.
avaliacao:
  columns: {nota: {default: true, units: [estrela]}}
  relationships: {pedido_id: {verbs: [avaliar]}}
cliente:
  synonyms: [usuário, consumidor]
  columns:
    nome: {default: true}
    telefone: {synonyms: [celular]}
    criado_em: {synonyms: [data de cadastro, cadastrado em]}
cupom:
  synonyms: [voucher]
  columns:
    valor: {synonyms: [desconto]}
    limite_usos: {synonyms: [limite, limite de uso]}
    expira_em: {synonyms: [validade, vencimento, vence]}
entregador:
  synonyms: [motoboy]
  columns:
    nome: {default: true}
    veiculo: {values: {BICICLETA: [bike]}}
    turno: {values: {N: [noite]}}
    data_admissao: {synonyms: [contratado em]}
    validade_cnh: {synonyms: [cnh]}
  conditions:
    - {terms: [offline], where: {online: false}}
pedido:
  columns:
    status: {values: {A_CAMINHO: [em rota]}}
    forma_pagamento: {synonyms: [pagamento, meio de pagamento], values: {2: [cartão de crédito], 3: [cartão de débito], 5: [VR]}}
    taxa_entrega: {type: money, synonyms: [frete, taxa]}
    gorjeta: {type: money}
    distancia_km: {synonyms: [distância], units: [km]}
    previsao_entrega: {synonyms: [previsão]}
  conditions:
    - {terms: [frete grátis, entrega grátis], where: {taxa_entrega: 0}}
  measures:
    - {terms: [faturamento, receita, faturar, gastar], of: [valor_total]}
    - {terms: [ticket médio], of: [valor_total], function: avg}
  relationships:
    cliente_id: {verbs: [pedir, comprar]}
    restaurante_id: {verbs: [vender]}
    entregador_id: {verbs: [entregar]}
    substituto_id: {synonyms: [substituto, entregador substituto]}
    cupom_id: {verbs: [usar]}
prato:
  synonyms: [produto]
  columns:
    contem_gluten: {synonyms: [glúten]}
    calorias: {units: [kcal]}
reclamacao:
  synonyms: [chamado, queixa]
  columns:
    situacao: {synonyms: [status]}
    valor_reembolso: {synonyms: [reembolso], default: true}
restaurante:
  synonyms: [loja, estabelecimento]
  columns:
    culinaria: {synonyms: [cozinha], values: {Japonesa: [japonês]}}
    aceita_retirada: {synonyms: [retirada]}
