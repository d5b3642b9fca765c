# Chat spellings and what they stand for. Only whole words are replaced, never inside a password.
shorthand: {
  "n": não, ñ: não, nn: não, nao: não, naum: não, nop: não, nope: não, nops: não, "s": sim, ss: sim,
  sss: sim, ssim: sim, si: sim, "yes": sim, yep: sim, q: que, oq: o que, pq: porque, qdo: quando,
  qnd: quando, qto: quanto, qnt: quanto, qm: quem, tb: também, tbm: também, tmb: também, tds: todos, td: todo,
  vc: você, vcs: vocês, hj: hoje, amn: amanhã, dps: depois, agr: agora, msm: mesmo, mt: muito,
  mto: muito, mta: muita, ngm: ninguém, nd: nada, cmg: comigo, ctz: certeza, eh: é, axo: acho,
  ach: acho, p: pra, "p/": para, "c/": com, "s/": sem, fds: fim de semana, hrs: horas, smp: sempre,
  msg: mensagem, qq: qualquer, qlq: qualquer, qlqr: qualquer, vdd: verdade, tme: tem, tm: tem, ten: tem,
  arcondicionado: ar-condicionado, descanço: descanso, estac: estacionamento,
  cê: você, ocê: você, carece: precisa, ladim: lado, repouzo: repouso, chuvero: chuveiro,
  xuveiro: chuveiro, almoso: almoço, jamta: janta, garajem: garagem, cafezim: cafezinho,
  cafézinho: cafezinho, refeiçao: refeição, refeicão: refeição, gratuíto: gratuito,
  hosp: hospital, wi fi: wi-fi, uaifai: wifi, wify: wifi, wiffi: wifi,
  so: só, ate: até, ja: já, la: lá, ta: tá, to: tô, ne: né, ha: há, dao: dão, sao: são, voce: você,
  tambem: também, amanha: amanhã, manha: manhã, cafe: café, terreo: térreo, predio: prédio,
  patio: pátio, gratis: grátis, medico: médico, medicos: médicos, plantao: plantão, cracha: crachá,
  recepcao: recepção, armario: armário, armarios: armários, horario: horário, refeicao: refeição,
  refeicoes: refeições, almoco: almoço, consultorio: consultório, consultorios: consultórios,
  sabado: sábado, diaria: diária, maquina: máquina, opcao: opção, proprio: próprio, atras: atrás,
  ninguem: ninguém, seguranca: segurança, graca: graça, area: área, convenio: convênio,
}
# Words long enough to be recognised through a typo.
long_words: [
  condicionado, estacionamento, refeitório, vestiário, dormitório, manobrista, provavelmente,
  internet, climatizado, climatizada, climatização, climatizar, climatizou, climatizaram, climatiza,
]
# A gesture counts as a word only when it opens the answer.
gestures:
  sim: ["👍", "✅", "✔", "👌", ":+1:", ":thumbsup:", ":white_check_mark:"]
  não: ["👎", "❌", "🚫", ":-1:", ":thumbsdown:", ":x:"]
# What a tick and a cross say, before and after the items of a list.
marks: {before: [", tem ", ", não tem "], after: [" sim, ", " não, "]}
# Words that are stretched even by one letter: "simm". Other known words need two.
stretched: [sim, tem, não, nao, pode, claro, nada]
# What a picture stands for when it heads an item of a list.
pictures:
  estacionamento: ["🚗", "🚘", "🚙", "🅿", ":car:", ":red_car:", ":parking:"]
  refeição: ["🍽", "🍴", "🍛", "🍲", "🍱", ":knife_fork_plate:", ":fork_and_knife:"]
  chuveiro: ["🚿", ":shower:"]
  wifi: ["📶", "🛜", ":signal_strength:"]
  ar-condicionado: ["❄", ":snowflake:"]
  café: ["☕", ":coffee:"]
  repouso: ["🛏", "🛌", "💤", ":bed:", ":zzz:"]
  entrada: ["⏰", "🕖", ":alarm_clock:"]
