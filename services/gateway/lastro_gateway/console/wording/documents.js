import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  addTitle: "Trazer um manual ou uma conversa",
  addIntro: "O Lastro propõe respostas, e nenhum médico as recebe até você aprovar.",
  scope: "De qual hospital?",
  agency: "Toda a agência",
  chooseFirst: "Diga antes de qual hospital é o arquivo, ou se ele vale para toda a agência.",
  send: (name) => `Enviar ${name}`,
  file: "Escolha ou arraste um documento",
  formats: "PDF, Word, texto ou conversa do WhatsApp, até 20 MB",
  howTitle: "Como funciona",
  how: [
    ["Manuais", "Cada trecho vira uma resposta, nas palavras do manual e com a página."],
    [
      "Conversas",
      "No WhatsApp, abra a conversa e use Exportar conversa, sem mídia. " +
        "As perguntas mais feitas vêm primeiro, e a conversa não fica guardada.",
    ],
  ],

  list: "Documentos",
  columns: ["Documento", "Hospital", "Aprovadas", "À espera", "Enviado"],
  none: ["Nenhum documento ainda", "Os que você trouxer aparecem aqui."],
  chat: "Conversa do WhatsApp",
  edition: (number) => `${number}ª edição`,
  back: "← Todos os documentos",
  missing: ["Este documento não existe mais", "Ele pode ter sido removido."],
  inUse: (count) => counted(count, "resposta em uso", "respostas em uso"),
  newEdition: "Enviar nova edição",
  newEditionHint: "Você vê o que mudou antes de aprovar",
  outcome: ({ added, changed, unchanged, document }) =>
    `Arquivo lido: ${[
      counted(added, "resposta nova", "respostas novas"),
      changed && counted(changed, "alterada", "alteradas"),
      document.removed && counted(document.removed, "retirada", "retiradas"),
      unchanged && counted(unchanged, "igual", "iguais"),
    ]
      .filter(Boolean)
      .join(", ")}.`,
  remove: "Remover documento",
  removal: ({ name }) => ({
    title: `Remover ${name}?`,
    consequence: "As respostas que vieram dele deixam de valer, e quem as recebeu é avisado.",
    verb: "Remover",
  }),
  removed: "Documento removido.",

  waiting: (count) =>
    `${counted(count, "resposta proposta espera", "respostas propostas esperam")} em Documentos`,
  proposals: "Respostas propostas",
  nothingWaits: ["Nada à espera", "Os médicos já recebem o que foi aprovado."],
  tryIt: "Perguntar como um médico",
  unmarked: (count) =>
    `${counted(count, "proposta veio desmarcada", "propostas vieram desmarcadas")}: leia o aviso antes de aprovar.`,
  all: "Marcar todas",
  marked: (count, total) => `${count} de ${counted(total, "marcada", "marcadas")}`,
  noneMarked: "Marque ao menos uma proposta.",
  approve: "Aprovar marcadas",
  reject: "Descartar marcadas",
  decided: {
    approve: (count) => `${counted(count, "proposta aprovada", "propostas aprovadas")}.`,
    reject: (count) => `${counted(count, "proposta descartada", "propostas descartadas")}.`,
  },
  passedOver: " Algumas substituiriam uma resposta mais nova, e continuam à espera.",
  page: (number) => `p. ${number}`,
  asked: (count) => `perguntada ${counted(count, "vez", "vezes")}`,
  states: {
    changed: "Mudou nesta edição",
    removed: "Saiu desta edição",
    replaces: "Substitui a resposta atual",
  },
  before: "Hoje: ",
  willGo: "Ao aprovar, esta resposta deixa de valer.",
  edit: "Editar",
  editOne: (label) => `Editar: ${label}`,
  editing: { title: "Editar e aprovar", subtitle: "Os médicos leem a pergunta e a resposta." },
  question: "Pergunta ou assunto",
  value: "Resposta",
  save: "Salvar e aprovar",
};
