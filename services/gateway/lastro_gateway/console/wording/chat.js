import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  title: "Conversa",
  intro: "Pergunte como um médico perguntaria. Cada resposta mostra de onde veio.",
  restart: "Nova conversa",
  restartedWithoutHospital: "Começou uma nova conversa, sem hospital.",
  hospital: "Hospital",
  anyHospital: "Nenhum em especial",
  transcript: "Mensagens",
  message: "Sua mensagem",
  placeholder: "Escreva uma pergunta",
  send: "Enviar",
  sending: "Enviando…",
  welcome: "O que você quer saber?",
  welcomeHint: "Sobre um hospital, o sentido de uma palavra ou os dados de um catálogo.",
  examples: ["Tem estacionamento?", "Tem refeição?", "Qual o horário de entrada?"],
  about: (hospital, question) => `${hospital}: ${question}`,
  authors: { user: "Você", assistant: "Lastro" },
  outcomes: {
    partial: "Parte foi ao gestor",
    escalated: "Foi ao gestor",
    unknown: "Sem fonte",
  },
  answerAsGestor: "Responder como gestor",
  choices: "Opções de resposta",

  history: {
    title: "Conversas anteriores",
    open: "Anteriores",
    subtitle: "As deste aparelho. Uma resposta prometida chega mesmo com a conversa fechada.",
    none: "Nenhuma conversa por aqui",
    news: "Resposta nova",
  },

  sources: {
    count: (count) => counted(count, "fonte", "fontes"),
    kinds: {
      fact: "Fato",
      gestor: "Resposta do gestor",
      definition: "Definição",
      relation: "Relação",
      catalog: "Catálogo",
    },
    version: (version) => `versão ${version}`,
    openQuery: "Ver SQL e linhas",
    stale: "pode estar desatualizado",
  },

  guide: {
    title: "Veja o Lastro aprender",
    steps: [
      ["Pergunte algo que ele não sabe", "Em vez de inventar, ele leva a pergunta ao gestor."],
      ["Responda como gestor", "A resposta chega a quem perguntou e vira um fato."],
      ["Pergunte de novo", "Agora ele responde na hora, e mostra a fonte."],
    ],
    done: " (feito)",
    again: "Perguntar de novo",
    finished: "É isso: quem fizer essa pergunta já não espera por ninguém.",
    noHospitals: "Antes, cadastre um hospital",
    gestorSide: "Do lado do gestor",
  },
};
