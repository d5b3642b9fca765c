# Added to the drafted catalog, from the schema alone. Model-written.
professor:
  synonyms: [docente]
  columns:
    nm_professor: {default: true}
    tp_titulacao: {values: {G: [graduado, graduação], E: [especialista], M: [mestre, mestrado], D: [doutor, doutorado]}}
  relationships: {id_coordenador: {verbs: [coordenar], inverse: [coordenado]}}
responsavel:
  columns: {dh_ultimo_acesso: {synonyms: [último acesso, acessou]}}
turma:
  columns: {tp_turno: {synonyms: [período], values: {M: [matutino], T: [vespertino]}}}
  relationships:
    id_prof_titular: {synonyms: [professor titular, titular], default: true}
    id_prof_auxiliar: {synonyms: [professor auxiliar, auxiliar]}
aluno:
  synonyms: [estudante]
  columns:
    nm_aluno: {default: true}
    st_aluno: {synonyms: [status], values: {M: [ativo]}}
    fl_bolsista: {synonyms: [bolsa]}
    fl_transporte: {synonyms: [transporte escolar]}
disciplina:
  synonyms: [matéria]
  columns: {qt_carga_horaria: {units: [hora]}}
nota:
  columns: {vl_nota: {type: number, default: true, synonyms: [nota]}}
  relationships: {id_aluno: {verbs: [tirar]}}
oficina:
  columns: {vl_taxa: {default: true, synonyms: [preço]}}
aluno_oficina:
  synonyms: [inscrição]
  relationships: {id_aluno: {verbs: [inscrito, participar, frequentar]}}
mensalidade:
  columns:
    st_mensalidade: {synonyms: [status], values: {P: [em aberto], Q: [paga]}}
    dt_vencto: {default: true}
  conditions:
    - {terms: [vencida, atrasada, em atraso], where: {st_mensalidade: P, dt_vencto: {"<": hoje}}}
  measures:
    - {terms: [receita, arrecadação, arrecadado, recebido], of: [vl_pago]}
ocorrencia:
  relationships: {id_professor: {verbs: [registrar]}}
