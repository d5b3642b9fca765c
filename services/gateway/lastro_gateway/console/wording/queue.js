import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  title: "Pendências",
  intro: "O que o Lastro não soube responder. Responda uma vez, e ele não pergunta de novo.",
  tabs: {
    abertas: "Perguntas",
    revisoes: "Revisões",
    respondidas: "Respondidas",
    canceladas: "Descartadas",
  },
  single: "Pergunta",
  missing: ["Esta pergunta não existe", "O link pode estar errado, ou ela foi apagada."],
  back: "← Todas as pendências",
  order: "Ordem",
  orders: { waiting: "Mais antigas", demand: "Mais perguntadas" },
  kind: "Assunto",
  kinds: {
    "": "Assunto: todos",
    hospital: "Hospitais",
    term: "Conceitos",
    catalog_term: "Consultas",
  },
  empty: {
    open: [
      "Ninguém está esperando",
      "Quando o Lastro não souber algo, a pergunta aparece aqui na hora.",
    ],
    ofThisKind: ["Nenhuma pergunta sobre este assunto", "Há perguntas à espera nos outros."],
    answered: [
      "Nenhuma pergunta respondida",
      "As respostas ficam aqui, onde podem ser corrigidas.",
    ],
    cancelled: ["Nenhuma pergunta descartada"],
    reviews: [
      "Nada para revisar",
      "Respostas retidas e fatos antigos ou contestados esperam aqui pela sua palavra.",
    ],
  },

  request: {
    kinds: { term: "Conceito", catalog_term: "Termo de consulta" },
    statuses: { answered: "Respondida", cancelled: "Descartada" },
    termIn: (term, prompt) => `O que significa “${term}” em “${prompt}”?`,
    personal: "Assunto pessoal",
    urgent: "Urgente",
    unnamed: "Ver conversa",
    demand: (times) => `perguntada ${counted(times, "vez", "vezes")}`,
    waiting: (people) => `${counted(people, "pessoa", "pessoas")} esperando`,
    known: "O que já se sabia: ",
    answer: "Sua resposta",
    placeholders: {
      hospital: "Responda com as suas palavras",
      term: "Explique o que o termo significa",
      catalog_term: "Explique com palavras do catálogo",
    },
    send: "Responder",
    verbatim: "Enviar também o texto exato ao médico",
    cancel: "Descartar",
    reopen: "Reabrir",
    cancelling: {
      title: "Descartar a pergunta?",
      consequence: "Ela sai da fila sem resposta, e nada é aprendido. Em Descartadas, pode ser reaberta.",
      verb: "Descartar",
    },
  },

  answer: {
    results: {
      pending: "Lendo a resposta…",
      learned: "Aprendido",
      review: "Aguarda revisão",
      nothing: "Nada foi guardado",
      failed: "Não foi possível ler",
    },
    retracted: "Resposta retirada",
    correct: "Corrigir",
    correcting: "Corrigir a resposta",
    correctingHint: "Quem recebeu a informação antiga é avisado.",
    retract: "Retirar",
    retracting: {
      title: "Retirar a resposta?",
      consequence: "O Lastro esquece o que aprendeu com ela e avisa quem a recebeu.",
      verb: "Retirar",
    },
  },

  candidates: {
    title: "Alguma resposta guardada serve?",
    here: "Neste hospital",
    elsewhere: (hospital) => `Em outro hospital: ${hospital}`,
    reuse: "Usar esta",
  },
};
