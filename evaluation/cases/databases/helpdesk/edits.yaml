# Added to the drafted catalog. Model-written.
companies:
  synonyms: [cliente]
  columns: {plan: {values: {free: [gratuito], basic: [básico]}}}
contacts:
  columns: {full_name: {default: true}, last_login_at: {synonyms: [logou, último acesso]}}
teams: {synonyms: [time]}
agents:
  synonyms: [agente, analista]
  relationships: {manager_id: {inverse: [subordinado]}}
tickets:
  columns: {created_at: {synonyms: [aberto em]}, rating: {synonyms: [avaliação]}, due_at: {synonyms: [SLA]}, status: {values: {waiting_customer: [aguardando o cliente]}}}
  conditions:
    - {terms: [em aberto, pendente], where: {status: [new, in_progress, waiting_customer]}}
    - {terms: [atrasado, SLA estourado], where: {status: [new, in_progress, waiting_customer], due_at: {"<": hoje}}}
  relationships:
    contact_id: {verbs: [abrir, aberto]}
    assignee_id: {default: true, verbs: [atender, atribuir]}
    reviewer_id: {verbs: [revisar]}
tags: {synonyms: [etiqueta]}
time_entries:
  measures:
    - {terms: [tempo trabalhado, tempo apontado, minutos apontados, trabalhar], of: [minutes]}
  relationships: {agent_id: {verbs: [apontar]}}
