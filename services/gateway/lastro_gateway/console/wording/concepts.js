import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  title: "Conceitos",
  intro: "As definições e relações em que o Lastro se apoia. As da equipe vêm primeiro.",
  search: "Buscar um termo",
  source: "Fonte",
  anySource: "Todas as fontes",
  back: "← Todos os conceitos",
  none: ["Nenhum termo começa assim", "Você pode escrever a definição."],
  credits: "Fontes e créditos",
  unknown: (term) => `Ainda não há definição de “${term}”`,
  nearMisses: "Você quis dizer:",
  senses: "Sentidos",
  showSense: "Ver relações deste sentido",
  shownSense: "Sentido em foco",
  printedAs: (form) => `na fonte: ${form}`,
  neighbourhood: "Vizinhança",
  drawing: (term) =>
    `Vizinhança de “${term}”. As relações diretas estão também na lista “Relações”.`,
  truncated: "O desenho mostra só os vizinhos mais próximos.",
  relations: "Relações",
  noRelations: "Este sentido ainda não se liga a nenhum outro conceito.",
  moreRelations: (count) => `E mais ${counted(count, "relação", "relações")}.`,
  inferred: "inferida",

  // How a relation reads from its subject, and from its object.
  types: {
    kind_of: ["é um tipo de", "abrange"],
    part_of: ["é parte de", "tem como parte"],
    cause: ["causa", "resulta de"],
    example: ["é exemplo de", "tem como exemplo"],
    definition: ["define-se por", "ajuda a definir"],
    synonym: ["é sinônimo de", "é sinônimo de"],
    antonym: ["é o oposto de", "é o oposto de"],
    related: ["tem a ver com", "tem a ver com"],
  },

  sense: {
    add: "Nova definição",
    edit: "Corrigir a definição",
    editHint: "Ela passa a ser da equipe, e mantém as suas relações.",
    term: "Termo",
    definition: "Definição",
    partOfSpeech: "Classe gramatical (opcional)",
    area: "Área (opcional)",
    removing: {
      title: "Remover este sentido?",
      consequence:
        "As suas relações saem com ele. O Lastro deixa de usá-lo, mesmo que a fonte seja importada de novo.",
      verb: "Remover",
    },
  },

  relation: {
    add: "Nova relação",
    edit: "Corrigir a relação",
    type: "Relação",
    object: "Outro termo",
    sense: "Em qual sentido?",
    senseHint: (term) => `“${term}” tem mais de um sentido, e a relação vale só para um.`,
    chooseSense: "Escolha…",
    removing: (sentence) => ({
      title: "Remover esta relação?",
      consequence: sentence,
      verb: "Remover",
    }),
  },
};
