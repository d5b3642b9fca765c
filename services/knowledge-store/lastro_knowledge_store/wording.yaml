prompt_heading: "INFORMAÇÕES CONHECIDAS SOBRE O HOSPITAL:"
from_day: "A partir de {day:%d/%m/%Y}: {value}"
no_label: outro assunto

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
  omits: A resposta não diz o que foi perguntado, então o pedido continua aberto.
  stale: Já existe uma versão mais recente desta resposta.
  pending: A resposta aguarda revisão, e ninguém a recebeu ainda.
  rejected: O que a resposta dizia foi recusado na revisão.
  lapsed: O prazo que a resposta indicava já passou.
  outdated: Há uma informação mais recente sobre isso, e é ela que vale.

# Why a review waits.
reviews:
  held: Ninguém recebeu esta resposta ainda.
  screened: Esta resposta foi guardada antes da triagem atual, e ninguém a recebe até você decidir.
  low_confidence: Não sei se a nova mensagem acrescenta ou corrige. Confira o texto inteiro.
  conflict: O valor informado difere do que um gestor disse.
  merged: Dois cadastros foram unidos e diziam coisas diferentes. Até você decidir, vale o valor atual.
  stale: Faz tempo que isso foi dito, e um médico acaba de perguntar. Ainda vale?
  notice: Este aviso está sendo passado aos médicos há dias. Ainda vale?
  disputed: Um médico disse que a informação está errada.
  proposed: Ninguém recebe esta resposta até você aprovar.
concerns:
  addressed: Ela parece falar com um médico em particular, ou dele.
  person: Ela cita ou comenta outra pessoa.
  private: Ela pode tratar da saúde, da família, do dinheiro ou da conduta de alguém.
  team: Ela pode ter um recado para a equipe ou um assunto interno.
  strays: Parte dela pode ser sobre outro assunto ou outro hospital.
  unsure: Ela pode estar pela metade, ser pergunta, palpite ou opinião, ou não valer sempre.
  incomplete: A conversa diz mais sobre isso, depois ou num áudio, e ela pode estar incompleta ou superada.
  scope: Ela valeria para todos os hospitais, mas pode ser sobre um só.
  question: A pergunta, que os outros médicos também veriam, pode ser pessoal.
