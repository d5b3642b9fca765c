import { counted } from "./common.js";

/** @satisfies {Record<string, any>} */
export const text = {
  importTitle: "Importar",
  importIntro: "Você vê o que vai mudar antes de gravar. A planilha entra inteira ou não entra.",
  file: "Escolha ou arraste uma planilha",
  formats: "Excel, LibreOffice ou CSV, até 20 MB",
  layouts:
    "Serve a planilha que você já tem: um hospital por linha ou por coluna, ou só a lista deles.",
  tooLarge: "O arquivo passa de 20 MB. Divida-o em partes.",
  unreadable: "Não foi possível abrir o arquivo. Escolha-o de novo.",
  phases: {
    sending: "Enviando…",
    waiting: "Na fila…",
    reading: "Lendo o arquivo…",
    checking: "Conferindo…",
    saving: "Gravando…",
    finished: "Concluindo…",
  },

  exportTitle: "Exportar",
  exportIntro:
    "Todos os fatos, senhas inclusive, num arquivo que pode ser editado e importado de volta.",
  exports: { xlsx: "Baixar Excel", csv: "Baixar CSV" },
  exportName: (format) => `fatos.${format}`,

  previewOf: (file) => `Prévia de ${file}`,
  resultOf: (file) => `Importação de ${file}`,
  ready: "Nada foi gravado ainda. Confira e confirme.",
  blocked: "Corrija o que foi recusado e envie a planilha de novo. Nada foi gravado.",
  noFacts: "Não há o que importar. Preencha as linhas abaixo do cabeçalho.",
  nothingNew: "O Lastro já sabe tudo o que há nesta planilha.",
  saved: "Planilha importada.",
  outdated:
    "Alguém mudou um destes fatos depois da prévia. Nada foi gravado: veja abaixo o que mudou.",
  previewAgain: "Refazer a prévia",
  columns: {
    title: "Colunas",
    heads: ["Coluna", "Exemplos", "Entra como"],
    unchosen: (count) =>
      `${counted(count, "coluna não foi reconhecida", "colunas não foram reconhecidas")}. ` +
      "Os médicos só leem as que você escolher. ",
    remembered: "Suas escolhas valem para as próximas planilhas.",
    what: (title) => `O que é a coluna ${title}`,
    include: (title) => `Incluir a coluna ${title}`,
    suggested: (label) => `Incluir como ${label.toLowerCase()}`,
    topics: "Assuntos",
  },
  roles: {
    ignore: "Não importar",
    new: "Assunto novo",
    hospital: "Nome do hospital",
    aliases: "Outros nomes do hospital",
    city: "Cidade",
  },
  fixedRoles: {
    attribute: "Assunto",
    value: "Valor",
    available: "Tem ou não tem",
    source: "Fonte",
    author: "Autor",
    question: "Pergunta",
    agency_wide: "Vale para todos os hospitais",
  },
  newAliases: (count) => `Mais ${counted(count, "sigla ou apelido", "siglas ou apelidos")}.`,
  confirm: "Confirmar importação",
  seeHospitals: "Ver os hospitais",
  totals: { added: "Fatos novos", changed: "Alterados", unchanged: "Iguais", refused: "Recusados" },
  newHospitals: (count) => counted(count, "hospital novo", "hospitais novos"),
  lists: {
    refusals: { title: "Recusas", columns: ["Onde", "Motivo"] },
    warnings: { title: "Avisos", columns: ["Onde", "Aviso"] },
    changes: { title: "Alterações", columns: ["Onde", "Hospital", "Assunto", "Antes", "Depois"] },
    additions: { title: "Fatos novos", columns: ["Onde", "Hospital", "Assunto", "Valor"] },
  },
  row: (number) => `Linha ${number}`,
  wholeFile: "Arquivo",
  suggestions: (list) => `Talvez: ${list.join("; ")}`,
  firstOnly: (shown, total) => `A lista traz ${shown} de ${total}.`,
};
