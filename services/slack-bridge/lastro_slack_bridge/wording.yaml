request:
  no_hospital: Hospital não informado
  urgent: "🚨 Urgente: {hospital}"
  someone: Um médico
  question: "{who} perguntou: “{question}”"
  others:
    one: "Também perguntou: {names}"
    many: "Também perguntaram: {names}"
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
urgent_reminder: "🚨 Urgente: um médico ainda aguarda esta resposta ({hospital})."
review_reminder: "⏰ Lembrete: uma resposta aguarda revisão, e ninguém a recebeu ainda ({hospital})."

candidates:
  title: Alguma destas respostas guardadas serve?
  here: "Neste hospital, sobre “{about}”:\n{value}"
  agency_wide: "Em todos os hospitais, sobre “{about}”:\n{value}"
  elsewhere: "Em outro hospital ({hospital}), sobre “{about}”:\n{value}"
  reuse: Usar esta

outcome:
  learned: "Aprendi: {lessons}"
  nothing: Não guardei nada desta resposta.
  how: Se algo estiver errado, edite a resposta ou desfaça.
  superseded: A resposta mudou depois desta mensagem.
  undo: Desfazer

review:
  current: "O que vale hoje: {value}"
  statuses:
    approved: ✅ Aprovado.
    rejected: 🚫 Recusado.
    withdrawn: A informação mudou, e esta revisão não é mais necessária.
  question: "Os médicos leem a resposta junto com esta pergunta: “{question}”"
  edit: Editar
  asker_only: Só para quem perguntou
  remove: Remover a informação
  form:
    title: Editar o texto
    question: Pergunta que os médicos vão ler
    text: Texto que os médicos vão receber
    submit: Salvar e enviar
    close: Cancelar
  held: &held
    ask: Posso guardar este texto e passá-lo a qualquer médico que perguntar?
    approve: Guardar
    reject: Recusar
  screened: *held
  low_confidence: *held
  passed_on:
    ask: Posso repassar este texto a quem aguarda a resposta? Ele não será guardado.
    approve: Repassar
    reject: Recusar
  notice:
    ask: Este aviso ainda vale?
    approve: Ainda vale
    reject: Já foi resolvido
    approved: ✅ O aviso continua valendo.
    rejected: ✅ O aviso foi retirado.
  conflict:
    ask: "Recebi uma informação diferente da que tenho. Posso trocar por esta?"
    approve: Aprovar
    reject: Recusar
  merged:
    ask: "Dois cadastros foram unidos, e o outro dizia algo diferente. Troco por isto?"
    approve: Trocar
    reject: Manter como está
  stale:
    ask: "Esta informação é antiga. Ela ainda vale?"
    approve: Ainda vale
    reject: Não vale mais
    approved: "✅ Confirmado: a informação ainda vale."
    rejected: 🚫 A informação foi removida.
  disputed:
    ask: "Um médico contestou uma informação: “{question}”"
    replaces: "Se ele tiver razão, passa a valer: {value}"
    removes: Ele não disse o que vale no lugar. Se tiver razão, a informação é removida.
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
  unusable: O texto precisa ter de 1 a 2.000 caracteres, então não mudei nada.
  with_text: "{objection}\nO que você escreveu: {text}"
  review_closed: Esta revisão já foi encerrada.
  form_not_opened: Não consegui abrir o formulário a tempo. Clique em Editar de novo, ou use o console.
  already_answered: Esta pergunta já foi respondida ou encerrada, então não mudei nada.
  candidate_changed: Essa resposta guardada mudou, então não a usei. Confira a mensagem acima.
  marked_password: >-
    Mantive os * e _ em volta da senha, porque podem fazer parte dela.
    Se eram só negrito ou itálico, edite a resposta e tire a formatação.
