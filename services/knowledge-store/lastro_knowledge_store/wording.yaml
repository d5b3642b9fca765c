prompt_heading: "INFORMAÇÕES CONHECIDAS SOBRE O HOSPITAL:"

# Why an answer taught nothing: by its kind, or by what became of its statements.
reasons:
  factual: Não encontrei na resposta um fato sobre o hospital para guardar.
  opinion: A resposta é uma opinião, e eu só guardo fatos.
  guess: A resposta não dá certeza, então não guardei nada.
  deferral: A resposta ficou para depois, então o pedido continua aberto.
  one_off: A resposta vale só para esta ocasião, então não a guardei.
  personal: A resposta vale só para quem perguntou, então não a guardei.
  chatter: A mensagem não responde à pergunta, então o pedido continua aberto.
  other: A resposta não traz um fato que sirva para outros médicos.
  retracted: A resposta foi retirada, e o que ela ensinou deixou de valer.
  unreadable: Não consegui ler a resposta. Pode enviá-la de novo?
  not_stored: Não consegui guardar a resposta. Pode enviá-la de novo?
  no_hospital: Não sei de qual hospital a resposta fala, então não guardei nada.
  unknown_attribute: A resposta fala de um assunto que não está na lista de atributos.
  stale: Já existe uma versão mais recente desta resposta.
  pending: Fiquei em dúvida sobre a resposta, então ela aguarda revisão.
  rejected: O que a resposta dizia foi recusado na revisão.
  lapsed: O prazo que a resposta indicava já passou.
  outdated: Há uma informação mais recente sobre isso, e é ela que vale.
