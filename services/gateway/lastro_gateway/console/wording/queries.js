import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  title: "Consultas",
  intro: "Descreva os dados de que precisa. O Lastro mostra o que entendeu e só lê, nunca altera.",
  tabs: { consultar: "Consultar", vocabulario: "Vocabulário", termos: "Termos aprendidos" },
  noCatalog: [
    "Nenhum catálogo configurado",
    "Quem administra o Lastro descreve o banco num catálogo; “lastro up --demo” traz um de exemplo.",
  ],

  prompt: "O que você procura?",

  run: "Consultar",
  examples: "Para começar",
  recent: "Recentes",
  phases: { interpreting: "Interpretando", validating: "Validando", executing: "Buscando" },
  progress: "Andamento",
  interrupted: "A conexão caiu antes do fim. Consulte de novo.",
  refused: "Esta consulta não foi feita",
  suggestions: "Sugestões",
  understood: "O que entendi",
  refineHint: "Para refinar, continue: “agora só…”.",
  steps: "Como cheguei a isso",
  sql: "SQL",
  copySql: "Copiar SQL",
  copyLink: "Copiar link",
  copyFailed: "O navegador não permitiu copiar. Selecione o texto e copie.",

  rows: {
    label: "Resultado",
    count: (count) => counted(count, "linha", "linhas"),
    range: (first, last) => `Linhas ${first.toLocaleString("pt-BR")} a ${last.toLocaleString("pt-BR")}`,
    partial: "há mais",
    masked: (columns) => `Colunas mascaradas: ${columns.join(", ")}`,
    limit: "Limite de linhas",
    limits: { "": "Limite padrão", 10: "Até 10", 500: "Até 500", 1000: "Até 1.000" },
    csv: "Baixar CSV",
    csvHint: "O CSV traz todas as páginas, até 50.000 linhas.",
    saved: (count) => `O arquivo tem o resultado inteiro: ${counted(count, "linha", "linhas")}.`,
    cut: (count) =>
      `O arquivo tem só as primeiras ${counted(count, "linha", "linhas")}. Divida a consulta para ter as outras.`,
    file: (id) => `consulta-${id.slice(0, 8)}.csv`,
    none: "Nenhuma linha atende ao pedido",
  },

  vocabulary: {
    search: "Buscar tabela, coluna ou palavra",
    columns: ["Coluna", "Como chamar", "Valores"],
    calledAs: (terms) => `Chame de: ${terms.join(", ")}.`,
    conditions: "Expressões prontas",
    sensitive: "mascarada",
    learned: "aprendida",
    none: "Nada no catálogo com essa palavra",
  },

  terms: {
    columns: ["Termo", "Significa", "Quem ensinou", "Ações"],
    none: [
      "Nenhum termo aprendido",
      "Quando uma consulta usa uma palavra nova, o Lastro pergunta em Pendências.",
    ],
    forget: "Esquecer",
    forgetting: (term) => ({
      title: `Esquecer “${term}”?`,
      consequence: "As consultas que usam este termo voltam a ser recusadas.",
      verb: "Esquecer",
    }),
  },
};
