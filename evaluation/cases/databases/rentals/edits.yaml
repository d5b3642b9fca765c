# Added to the drafted catalog, from the schema alone. Model-written.
tb_boletos:
  columns:
    data_vencimento: {default: true}
    status: {values: {emitido: [em aberto]}}
  conditions:
    - {terms: [vencido, atrasado, em atraso], where: {status: emitido, data_vencimento: {"<": hoje}}}
  measures:
    - {terms: [recebido, receita, arrecadado], of: [valor_pago]}
tb_chamados:
  columns:
    prioridade: {values: {1: [baixa], 2: [normal], 3: [alta], 4: [urgente]}}
    custo: {default: true}
  conditions:
    - {terms: [em aberto, pendente], where: {data_conclusao: {IS NULL: true}}}
tb_clientes:
  columns:
    nome: {default: true}
    renda_mensal: {type: money, synonyms: [renda], default: true}
tb_contratos:
  synonyms: [locação]
  columns:
    status: {values: {1: [vigente, ativo], 2: [encerrado], 3: [rescindido]}}
    indice_reajuste: {synonyms: [índice, reajuste, reajustado]}
    valor_mensal: {default: true}
    data_termino: {synonyms: [término, termina, vence]}
  relationships:
    cod_inquilino: {synonyms: [inquilino, locatário], verbs: [alugar], default: true}
    cod_corretor: {verbs: [fechar]}
    cod_contrato_anterior: {synonyms: [contrato anterior], inverse: [renovação]}
tb_corretores:
  columns:
    nome: {default: true}
    perc_comissao: {synonyms: [comissão]}
    ativo: {values: {N: [inativo]}}
tb_imoveis:
  columns:
    tipo: {values: {apartamento: [apto]}}
    area_util: {synonyms: [área, metragem], units: [m², m2, metro quadrado, metro]}
    qtde_quartos: {synonyms: [quarto, dormitório]}
    qtde_vagas: {synonyms: [vaga, vaga de garagem]}
    valor_aluguel: {synonyms: [aluguel, preço], default: true}
    valor_condominio: {synonyms: [condomínio]}
    data_anuncio: {synonyms: [anunciado em]}
  relationships: {cod_proprietario: {synonyms: [dono]}}
tb_visitas:
  relationships: {cod_cliente: {verbs: [visitar]}, cod_imovel: {verbs: [visitar]}}
