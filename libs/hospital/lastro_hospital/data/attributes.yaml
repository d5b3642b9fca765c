# The attributes that every installation has. `keywords` are names for the thing itself.
- name: estacionamento
  label: estacionamento
  keywords: [garagem, valet, manobrista]
  lifetime_days: 180
  examples: ["tem estacionamento?", "onde deixo o carro?"]
- name: refeicao
  label: refeição
  keywords: [refeitório, almoço, jantar, janta, ceia, comida, restaurante, cantina]
  lifetime_days: 180
  examples: ["tem refeição inclusa?", "levo marmita?"]
- name: vestiario
  label: vestiário
  keywords: [armário, chuveiro, ducha]
  lifetime_days: 365
  examples: ["tem vestiário?", "onde troco de roupa?"]
- name: wifi
  label: wifi
  keywords: [wi-fi, internet, wireless, rede sem fio]
  lifetime_days: 365
  examples: ["tem wifi?", "qual a senha da internet?"]
- name: ar_condicionado
  label: ar-condicionado
  keywords: [ar condicionado, split, climatização]
  lifetime_days: 365
  examples: ["tem ar-condicionado?", "o consultório é climatizado?"]
- name: cafe
  label: café
  keywords: [cafezinho, cafeteira, copa]
  lifetime_days: 180
  examples: ["tem café?", "tem copa no andar?"]
- name: descanso
  label: sala de descanso
  keywords: [descanso, repouso, conforto médico, dormitório]
  lifetime_days: 365
  examples: ["tem sala de descanso?", "tem onde dormir?"]
- name: plantao_anterior
  label: plantão anterior
  keywords: [médico anterior, turno anterior]
  yes_no: false
  lifetime_days: 2
  examples: ["quem faz o plantão anterior?", "quem eu vou render?"]
- name: horario_entrada
  label: horário de entrada
  keywords: [hora de entrada, horário de início]
  yes_no: false
  lifetime_days: 180
  examples: ["qual o horário de entrada?", "que horas eu entro?"]
