definition: "{term} ({part_of_speech}): {definition}"
bare_definition: "{term}: {definition}"
printed_as: "Na fonte, a grafia é “{printed_as}”."
origin: "Fonte: {name}"
credited_origin: "Fonte: {name}. {credit}"
dated: "{title}, {year}"
signed: "{name}, por {author}"
inferred: "{statement} (relação inferida de outro idioma)"
item: "- {text}"
numbered: "{number}. {text}"

connections: "Conexões diretas:"
structure: "Estrutura conceitual:"
link: "{label}: {term}"
degree: "  └─ {term} conecta a {count} outros conceitos"
degree_one: "  └─ {term} conecta a 1 outro conceito"
no_connections: "Ainda não tenho conexões registradas para {term}."
exhausted: "Isso é tudo o que tenho registrado sobre {term}."
invite_explicadora: "Quer mais detalhes ou seguimos adiante?"
invite_exploradora: "Posso explorar mais sobre {term} ou seguir para conceitos relacionados?"

no_causal_basis: "Eu ainda não tenho base suficiente para justificar causalmente."
causes: "Relações de causa que tenho registradas:"
no_basis: "Não tenho base para responder a isso. O que tenho sobre {term} é o seguinte."
examples: "Exemplos e tipos de {term}:"
no_examples: "Não tenho exemplos de {term} registrados."
path: "Relação entre {start} e {end}:"
no_path: "Não encontrei relação registrada entre {start} e {end}, nem direta nem por conceitos próximos."
same_concept: "{start} e {end} são o mesmo verbete."
relate_to_what: "A relação de {term} com o quê?"
senses: "Sentidos que tenho para {term} (responda com o número para escolher):"
only_sense: "Só tenho este sentido de {term}."
no_such_sense: "Não encontrei esse sentido de {term}."
alternatives: "Entendi “{phrase}” como {term}. Também existe: {terms}."
suggestions: "Podemos seguir para (responda com o número ou com o nome):"
suggestion: "{term} ({why})"
no_suggestions: "Não tenho outro conceito ligado a {term} para sugerir."

unknown: "Ainda não tenho uma definição para “{term}”. Já perguntei ao gestor e aviso assim que ele responder."
gestor_question: "O que é “{term}”?"
try_instead: "Se ajudar, pergunte por “{term}”."
near_miss: "Não encontrei “{term}”. Você quis dizer “{choice}”? Se não for isso, responda “não”, e eu pergunto ao gestor."
near_misses: "Não encontrei “{term}”. Você quis dizer uma destas? Se não for nenhuma, responda “não”, e eu pergunto ao gestor."
about_what: "Sobre qual conceito? Pergunte, por exemplo: “o que é energia?”."
which_one: "Qual das opções? Responda com o número ou com o nome."
nothing_earlier: "Ainda não falamos de outro conceito para eu voltar a ele."
started_over: "Certo, recomeçamos. Sobre o que você quer saber?"
fresh_start: "Não estou conseguindo avançar por aqui. Se quiser um novo ponto de partida, diga “recomeçar” ou pergunte por outro conceito."
acknowledged: "Certo. Quando quiser, pergunte por outro conceito."
answer_briefly: "Certo, vou responder de forma curta."
answer_fully: "Certo, volto a dar as respostas completas."

lesson: "Aula sobre {term}, passo a passo:"
lesson_reason: "   ({statement})"
lesson_alone: "Não tenho outros conceitos ligados a {term} para montar mais passos."
faults: "Problemas que encontrei no grafo em torno de {term}:"
cycle: "Ciclo: {statements}"
contradiction: "Contradição: {statements}"
no_faults: "Não encontrei ciclos nem contradições em torno de {term}. Relações examinadas: {count}."
partly_examined: "O grafo continua além do trecho que examinei."
gaps: "O que ainda falta no que sei sobre {term}:"
no_gaps: "Não encontrei lacunas em torno de {term}."
undefined_neighbour: "O que é {term}? Falta a definição, embora eu saiba que {statement}."
missing:
  class: "{term} é um tipo de quê?"
  cause: "O que causa {term}?"
  effect: "O que {term} causa?"
  parts: "De que {term} faz parte, ou que partes tem?"
  example: "Qual seria um exemplo de {term}?"

# For each type of relation: its label from the subject, its label from the object, its sentence.
relations:
  definition: [definido a partir de, entra na definição de, "{subject} se define a partir de {object}"]
  kind_of: [tipo de, tem como tipo, "{subject} é um tipo de {object}"]
  part_of: [parte de, tem como parte, "{subject} é parte de {object}"]
  cause: [causa, efeito de, "{subject} causa {object}"]
  example: [exemplo de, tem como exemplo, "{subject} é exemplo de {object}"]
  synonym: [sinônimo, sinônimo, "{subject} é sinônimo de {object}"]
  antonym: [antônimo, antônimo, "{subject} é antônimo de {object}"]
  related: [relacionado, relacionado, "{subject} tem relação com {object}"]
