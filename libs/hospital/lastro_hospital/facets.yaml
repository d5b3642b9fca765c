# Regular expressions over folded text. `asked` finds a facet in a question, `stated` in a fact.
price:
  asked: 'quanto (custa|e|fica|sai|cobra)|\bpreco\b|\bvalor\b'
  stated: 'r\$|\breais\b|\bgratuit|\bgratis\b|de graca|\binclus[oa]|sem custo'
charge:
  asked: '\bpag[oa]\b|\bcobra|\bgratuit|\bgratis\b|de graca|\binclus[oa]'
  stated: 'r\$|\breais\b|\bgratuit|\bgratis\b|de graca|\binclus[oa]|sem custo|\bpag[oa]\b|\bcobra'
time:
  asked: '\bque horas?\b|\bhorario\b'
  stated: '\b\d{1,2} ?(h|hs|horas)\d{0,2}\b|\b\d{1,2}:\d\d\b'
place:
  asked: '\bonde (fica|e)\b|\bqual andar\b'
  stated: '\bandar\b|\bterreo\b|\bsubsolo\b|\bbloco\b|\bao lado\b'
password:
  asked: '\bsenha\b'
  stated: '\bsenha\b|\baberta\b'
