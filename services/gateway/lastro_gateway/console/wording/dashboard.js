import { counted } from "./common.js";

export const text = {
  title: "Painel",
  intro: "Quanto o Lastro está aprendendo, semana a semana.",
  period: "Período dos gráficos",
  weeks: (count) => `Últimas ${count} semanas`,
  totals: {
    questions: "Perguntas recebidas",
    answers: "Respostas de gestores",
    current_facts: "Fatos conhecidos",
    open_requests: "Perguntas à espera",
  },
  metrics: {
    answered_without_gestor: ["Respondidas sem o gestor", "das perguntas, desde o início"],
    facts_per_week: ["Fatos aprendidos", "nos últimos 7 dias"],
    extraction_rate: ["Respostas que ensinaram algo", "das respostas, desde o início"],
    precision: ["Precisão", "dos fatos não precisaram de correção"],
    median_seconds_to_answer: ["Tempo até o gestor responder", "mediana, desde o início"],
  },
  met: (target) => `Acima da meta de ${target}`,
  missed: (target) => `Meta: falta passar de ${target}`,
  unmeasured: (target) => `Meta: mais de ${target}`,
  target: "meta",
  noData: "ainda sem dados",
  nothing: "–",
  chart: (title) => `${title}, por semana. Os valores estão na tabela “Números por semana”.`,
  weekOf: (day, value) => `Semana de ${day}: ${value}`,
  table: "Números por semana",
  week: "Semana",
  gaps: "O que mais perguntam sem resposta",
  noGaps: "Nenhuma pergunta está sem resposta.",
  times: (count) => counted(count, "vez", "vezes"),
};
