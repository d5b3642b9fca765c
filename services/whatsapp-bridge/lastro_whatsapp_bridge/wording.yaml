# What doctors read.
stopped: "Certo, não envio mais mensagens. Se mudar de ideia, é só escrever de novo."
unreadable: "Não consegui ler essa mensagem. Pode escrever de novo, em texto?"
old_choice: "Essa opção é de uma mensagem anterior. Pode escrever a sua pergunta de novo?"
choose: "Escolha uma opção:"
open_list: "Ver opções"

# What stands in the conversation for something that is not text.
said:
  audio: "[áudio]"
  image: "[imagem]"
  video: "[vídeo]"
  document: "[documento]"
  location: "[localização] {place}"
  contacts: "[contato] {people}"
  unreadable: "[mensagem que o WhatsApp não repassou]"
  sticker: "👍"

# What gestores read.
reasons:
  invited: "Faz mais de 24 horas que a pessoa não escreve. Ela recebeu um convite, e a mensagem segue quando responder."
  no_template: "Não entregue: faz mais de 24 horas que a pessoa não escreve, e não há um modelo de convite configurado. A mensagem segue quando ela escrever."
  invitation_failed: "Não entregue: o WhatsApp recusou o convite (erro {code}). A mensagem segue quando a pessoa escrever."
  stopped: "Não entregue: a pessoa pediu para não receber mensagens. Segue se ela voltar a escrever."
  retrying: "Aguardando: o WhatsApp ainda não aceitou a mensagem. O Lastro segue tentando."
  held: "Aguardando: há um problema na conta do WhatsApp. Avise quem administra o Lastro."
  refused: "Não entregue: o WhatsApp recusou a mensagem (erro {code})."
  unconfirmed: "O WhatsApp não confirmou o envio, depois de várias tentativas."
media:
  missing: "Este arquivo não existe."
  coming: "O arquivo ainda está sendo baixado do WhatsApp. Tente de novo em instantes."
  too_large: "O arquivo passa do limite de {megabytes} MB. Peça que seja enviado de outra forma."
  too_many: "A pessoa passou de {megabytes} MB de arquivos em um dia. Peça que este seja enviado de outra forma."
  lost: "O WhatsApp não entregou o arquivo. Peça que seja enviado de novo."

# A whole message that asks us to stop, in plain words. "Cancelar" and "quero sair" may be about a shift.
stop:
  - '(?:por favor )?(?:(?:quero |pode )?parar|para|pare|parem|sair|stop|descadastrar|me descadastr[ae])(?: por favor)?'
  - '(?:por favor )?(?:pode )?(?:parar?|pare|parem) de (?:me )?(?:mandar|enviar|escrever)(?: (?:mensagem|mensagens|avisos?))?(?: por favor)?'
  - 'nao (?:quero|desejo) (?:mais receber|receber mais|receber|mais(?= mensage))(?: (?:essas |suas )?(?:mensagem|mensagens|avisos?|nada))?'
  - 'nao me (?:mande|manda|mandem|envie|envia|enviem) mais(?: (?:mensagem|mensagens|nada))?'
  - '(?:quero )?(?:sair da lista|cancelar (?:a )?inscricao|cancelar (?:as )?mensagens)|me (?:tira|tire|remova|remove) da lista'

# After that, a message of these words alone is not a wish to be written to again.
courtesy:
  - '(?:muito )?obrigad[oa]|obg|brigad[oa]|grat[oa]|valeu|vlw|tchau'
  - 'ok|okay|certo|blz|beleza|combinado|entendi|perfeito|ta bom|ta'
