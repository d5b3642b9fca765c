# The only words that a value may have beyond the question's and the gestor's.
templates:
  "yes": sim
  "no": não
  has: "tem {thing}"
  lacks: "não tem {thing}"
  paid: "{thing} pag{o}"
  free: "{thing} gratuit{o}"
  costs: "{thing} custa R$ {amount}"
  password: "senha do {thing}"
  no_password: "{thing} sem senha"
  negated: "não {verb}"
  from_day: "de {thing}"
  affirmed: "{thing}: sim"
  denied: "{thing}: não"
joints: {and: " e ", but: ", mas "}
# A verb that follows a thing agrees with it.
plurals: {fica: ficam, funciona: funcionam, custa: custam, abre: abrem, fecha: fecham, está: estão}
# A doctor's verb, as a statement puts it.
verbs:
  posso: pode
  consigo: consegue
  preciso: precisa
  devo: deve
  levo: precisa levar
  tenho: tem
  tenho que: precisa
  tenho de: precisa
  vou ter que: precisa
  tem que: precisa
  vai ter: tem
  vou ter: tem
  rola: tem
  entro: entra
  chego: chega
  e: é
  da pra: dá para
  ta: está
# Small words that Claude may add to make a sentence.
glue: >-
  o a os as um uma de do da dos das no na nos nas em ao aos para pra por pelo pela com e é são que
  tem há fica ficam está custa pode precisa disponível hospital r h reais
