# Topics, in the order that a doctor needs them. Any other comes last.
arrival: [chegada, endereco, portaria, horario_entrada, cracha, documentos, estacionamento, transporte, integracao, ponto]
next: [coordenacao, passagem_plantao, vestimenta, prontuario, login_sistema, refeicao, descanso, vestiario, wifi]
# They find what the agency has said for every hospital.
arrival_questions:
  - onde me apresento quando chegar?
  - quais documentos preciso levar?
  - como pego o crachá?
  - como bato o ponto?

title: "{hospital}: o que você precisa saber"
headings: {arrival: Chegada, notices: Avisos, rest: No plantão}
line: "- Sobre {about}: {value}"
dated_line: "- Sobre {about}: {value} (informado em {day:%d/%m/%Y})"
more: "Também sei sobre: {labels}. É só perguntar."
empty: "Ainda não tenho informações sobre {hospital}."
