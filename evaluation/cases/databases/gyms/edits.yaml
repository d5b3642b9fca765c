# Added to the drafted catalog, from the schema alone. Model-written.
acessos:
  synonyms: [check-in, checkin, entrada]
  columns:
    metodo: {values: {qrcode: [qr code], facial: [reconhecimento facial]}}
  conditions:
    - {terms: [negado, barrado], where: {liberado: false}}
  relationships: {aluno_id: {verbs: [treinar, acessar]}}
alunos:
  synonyms: [cliente]
  columns:
    nome: {default: true}
    celular: {synonyms: [telefone]}
    sexo: {values: {F: [mulher, aluna], M: [homem]}}
    criado_em: {synonyms: [cadastro, cadastrado], default: true}
  relationships:
    personal_id: {synonyms: [personal, personal trainer]}
aulas:
  columns:
    inicio: {default: true}
    duracao_minutos: {synonyms: [duração], units: [minuto, min]}
  relationships: {instrutor_id: {verbs: [dar, ministrar]}}
instrutores:
  synonyms: [professor]
  columns:
    nome: {default: true}
    valor_hora: {synonyms: [valor da hora, hora-aula], default: true}
    data_admissao: {synonyms: [admitido, contratado], default: true}
  conditions:
    - {terms: [ativo], where: {data_desligamento: {IS NULL: true}}}
  relationships:
    supervisor_id: {synonyms: [supervisor, coordenador], inverse: [subordinado]}
matriculas:
  synonyms: [contrato]
  columns:
    canal: {values: {app: [aplicativo], recepcao: [balcão]}}
    desconto_percentual: {synonyms: [desconto]}
    data_inicio: {synonyms: [início, começa], default: true}
    data_fim: {synonyms: [término, termina, vence]}
    motivo_cancelamento: {synonyms: [motivo]}
mensalidades:
  synonyms: [cobrança, parcela]
  columns:
    valor: {default: true}
    data_vencimento: {default: true}
    situacao: {synonyms: [status], values: {1: [pendente]}}
    forma_pagamento: {values: {cartao_credito: [cartão, cartão de crédito]}}
  conditions:
    - {terms: [vencida, atrasada, em atraso], where: {situacao: 1, data_vencimento: {"<": hoje}}}
  measures:
    - {terms: [faturamento, receita, faturar], of: [valor], where: {situacao: 2}}
planos:
  columns:
    preco_mensal: {synonyms: [preço, custa], default: true}
    duracao_meses: {synonyms: [duração], units: [mês]}
reservas:
  synonyms: [agendamento]
  columns:
    status: {values: {F: [no-show], E: [em espera]}}
  relationships: {aluno_id: {verbs: [reservar, agendar]}}
unidades:
  synonyms: [academia, filial]
  columns:
    tem_piscina: {synonyms: [piscina]}
    data_inauguracao: {synonyms: [inaugurada]}
