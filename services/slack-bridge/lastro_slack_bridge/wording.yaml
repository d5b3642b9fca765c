request:
  no_hospital: Hospital não informado
  question: "Um médico perguntou: “{question}”"
  known: "O que já sei: {known}"
  waiting:
    one: 1 médico aguardando.
    many: "{count} médicos aguardando."
  how: Responda nesta thread, e eu repasso a resposta.
  personal: É um assunto pessoal, então a resposta não será guardada.
  answered: ✅ Respondido.
  answered_here: ✅ Respondido nesta thread.
  answered_elsewhere: "✅ Respondido por {author}, fora do Slack: “{text}”"
  cancelled: 🚫 Pedido cancelado, sem resposta.

reminder:
  one: "⏰ Lembrete: 1 médico ainda aguarda esta resposta ({hospital})."
  many: "⏰ Lembrete: {count} médicos ainda aguardam esta resposta ({hospital})."

outcome:
  learned: "Aprendi: {lessons}"
  nothing: Não guardei nada desta resposta.
  how: Se algo estiver errado, edite a sua resposta ou desfaça.
  superseded: A resposta mudou depois desta mensagem.
  undo: Desfazer

review:
  current: "O que vale hoje: {value}"
  statuses:
    approved: ✅ Aprovado.
    rejected: 🚫 Recusado.
    withdrawn: A informação mudou, e esta revisão não é mais necessária.
  low_confidence:
    ask: "Posso guardar isto?\n{value}"
    approve: Aprovar
    reject: Recusar
  held: &held
    ask: "Posso passar isto aos médicos?\n{value}"
    approve: Aprovar
    reject: Recusar
  screened: *held
  notice:
    ask: "Este aviso ainda vale?\n{value}"
    approve: Ainda vale
    reject: Já foi resolvido
  conflict:
    ask: "Recebi uma informação diferente da que tenho. Posso trocar por esta?\n{value}"
    approve: Aprovar
    reject: Recusar
  stale:
    ask: "Esta informação é antiga. Ela ainda vale?\n{value}"
    approve: Ainda vale
    reject: Não vale mais
    approved: "✅ Confirmado: a informação ainda vale."
    rejected: 🚫 A informação foi removida.
  disputed:
    ask: "Um médico contestou uma informação: “{question}”"
    replaces: "Se ele tiver razão, passa a valer: {value}"
    removes: Se ele tiver razão, removo a informação.
    approve: O médico tem razão
    reject: Manter como está
    approved: ✅ O médico tinha razão.
    rejected: A informação foi mantida.

digest:
  title: Termos que ainda não conheço
  term: "{number}. {term}"
  catalog_term: "{number}. {term} (consultas ao banco de dados)"
  asked:
    one: "{question}"
    many: "{question} (perguntado {count} vezes)"
  answered: ✅ Respondido.
  cancelled: 🚫 Descartado.
  dismiss: Descartar
  how: "Para ensinar, responda nesta thread com “termo: explicação” ou “1: explicação”, um por linha."

erased: Esta mensagem foi apagada junto com os dados de quem perguntou.

# Why a reply or a click had no effect.
notices:
  empty: Não encontrei texto nessa resposta, e não leio anexos. Pode escrevê-la aqui?
  too_long: >-
    Essa resposta passa de 2.000 caracteres, então não a usei. Pode editá-la ou enviar uma mais curta?
  not_a_teacher: Só quem está na lista de gestores pode me ensinar, então não mudei nada.
  which_term: "Não sei de qual termo você fala. Comece pelo termo ou pelo número dele: “1: explicação”."
  use_buttons: Aqui eu não leio respostas. Use os botões da mensagem acima.
  gone: Esta pergunta foi apagada, então não usei a resposta.
  outdated: A resposta mudou depois dessa mensagem, então não desfiz nada.
  refused: "Não consegui fazer isso. {reason}"
