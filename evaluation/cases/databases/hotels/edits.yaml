# Added to the drafted catalog, from the schema alone. Model-written.
avaliacao:
  columns: {nota: {default: true}}
consumo:
  relationships: {reserva_id: {verbs: [consumir]}}
funcionario:
  synonyms: [colaborador]
  columns: {nome: {default: true}, admitido_em: {synonyms: [contratado em]}}
  relationships: {gestor_id: {synonyms: [gestor, chefe], inverse: [subordinado]}}
hospede:
  synonyms: [cliente]
  columns:
    nome_completo: {synonyms: [nome], default: true}
    pais: {values: {Brasil: [brasileiro], Argentina: [argentino], Chile: [chileno], França: [francês], Portugal: [português]}}
    nivel_fidelidade: {synonyms: [nível, fidelidade]}
    created_at: {synonyms: [data de cadastro, cadastrado em]}
  conditions:
    - {terms: [estrangeiro], where: {pais: {"!=": Brasil}}}
hotel:
  columns: {aceita_pet: {synonyms: [pet friendly, aceita animais]}}
pagamento:
  columns:
    meio: {synonyms: [forma de pagamento, meio de pagamento], values: {CREDITO: [cartão de crédito], DEBITO: [cartão de débito]}}
    status: {values: {40: [estornado]}}
quarto:
  columns:
    valor_diaria: {synonyms: [diária, preço], default: true}
    capacidade: {units: [pessoa]}
reserva:
  synonyms: [estadia, hospedagem]
  columns:
    origem: {synonyms: [canal]}
    data_checkin: {synonyms: [check-in, checkin, entrada]}
    data_checkout: {synonyms: [check-out, checkout, saída]}
    qtd_adultos: {synonyms: [adulto]}
    qtd_criancas: {synonyms: [criança]}
    inclui_cafe: {synonyms: [café, café da manhã, café incluso]}
  measures:
    - {terms: [faturamento, receita, faturar, gastar], of: [valor_total]}
    - {terms: [ticket médio], of: [valor_total], function: avg}
  relationships:
    hospede_id: {verbs: [reservar, hospedar]}
    quarto_id: {verbs: [reservar]}
    recepcionista_id: {synonyms: [recepcionista], verbs: [atender]}
    aprovador_id: {synonyms: [aprovador], verbs: [aprovar]}
