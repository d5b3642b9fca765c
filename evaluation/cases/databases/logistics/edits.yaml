# Added to the drafted catalog, from the schema alone. Model-written.
tb_cliente:
  columns:
    razao_social: {default: true, synonyms: [nome]}
    ind_bloqueado: {values: {S: [bloqueado], N: [desbloqueado, liberado]}}
tb_motorista:
  columns: {nome: {default: true}, cat_cnh: {synonyms: [categoria]}}
  conditions:
    - {terms: [CNH vencida], where: {dt_venc_cnh: {"<": hoje}}}
tb_veiculo:
  synonyms: [caminhão]
  columns:
    km_atual: {synonyms: [quilometragem]}
    km_prox_revisao: {synonyms: [km da próxima revisão, km da revisão]}
tb_viagem:
  columns: {vlr_pedagio: {synonyms: [pedágio]}, dist_km: {default: true}}
  measures:
    - {terms: [km rodados, rodar], of: [dist_km]}
  relationships:
    id_motorista: {verbs: [dirigir, viajar]}
tb_remessa:
  synonyms: [encomenda, carga]
  columns:
    sit: {values: {A: [aguardando coleta], T: [em trânsito], E: [entregue], D: [devolvida], X: [extraviada]}}
    vlr_frete: {default: true}
    nome_dest: {synonyms: [destinatário]}
  conditions:
    - {terms: [atrasada], where: {sit: [A, T], dt_prev_entrega: {"<": hoje}}}
  measures:
    - {terms: [faturamento, receita, gastar], of: [vlr_frete]}
  relationships:
    id_cliente: {verbs: [enviar, despachar]}
tb_motivo:
  columns: {descr: {synonyms: [nome]}}
tb_incidente:
  synonyms: [ocorrência]
  columns: {vlr_prejuizo: {default: true}}
  conditions:
    - {terms: [aberto, pendente], where: {encerrado: false}}
tb_curso: {synonyms: [treinamento]}
