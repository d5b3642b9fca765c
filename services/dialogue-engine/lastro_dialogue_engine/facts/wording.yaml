# No full stop follows a value: after a password, it would read as part of it.
about_question: "“{question}”"
answer: "{hospital}, sobre {about}:\n{body}"
body: "{value}\n{source}"
source: "(Fonte: {author}, {day:%d/%m/%Y}{scope})"
agency_wide: "; vale para todos os hospitais"
origins: {gestor: gestor, medico: um médico, sistema: sistema}
corrected: "Correção do que passei antes. {answer}"
withdrawn: "Desconsidere o que passei antes sobre {label} ({hospital}): essa informação deixou de valer."
withdrawn_value: "Desconsidere o que passei antes: essa informação deixou de valer."
upheld: "O gestor conferiu, e você tinha razão. {outcome}"
upheld_removal: "Retirei o que eu tinha sobre {label} ({hospital})."
overruled: "O gestor conferiu e manteve a informação. {answer}"
changed: "O que você contestou foi atualizado. {outcome}"
