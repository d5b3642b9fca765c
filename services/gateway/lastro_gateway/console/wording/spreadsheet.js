import { counted } from "./common.js";

export const text = {
  importTitle: "Importar",
  importIntro: "Você vê o que vai mudar antes de gravar. A planilha entra inteira ou não entra.",
  file: "Escolha ou arraste uma planilha",
  formats: "CSV ou Excel (.xlsx), até 20 MB",
  layouts: (attributes) =>
    "Use as colunas Hospital, Atributo e Valor, ou então Hospital e uma coluna por atributo: " +
    `${attributes.join(", ")}.`,
  tooLarge: "O arquivo passa de 20 MB. Divida-o em partes.",
  unreadable: "Não foi possível abrir o arquivo. Escolha-o de novo.",
  phases: {
    sending: "Enviando…",
    waiting: "Na fila…",
    reading: "Lendo a planilha…",
    checking: "Conferindo as linhas…",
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
  confirm: "Confirmar importação",
  seeHospitals: "Ver os hospitais",
  totals: { added: "Fatos novos", changed: "Alterados", unchanged: "Iguais", refused: "Recusados" },
  newHospitals: (count) => counted(count, "hospital novo", "hospitais novos"),
  lists: {
    refusals: { title: "Recusas", columns: ["Onde", "Motivo"] },
    warnings: { title: "Avisos", columns: ["Onde", "Aviso"] },
    changes: { title: "Alterações", columns: ["Onde", "Hospital", "Atributo", "Antes", "Depois"] },
    additions: { title: "Fatos novos", columns: ["Onde", "Hospital", "Atributo", "Valor"] },
  },
  row: (number) => `Linha ${number}`,
  wholeFile: "Arquivo",
  suggestions: (list) => `Talvez: ${list.join("; ")}`,
  firstOnly: (shown, total) => `A lista traz ${shown} de ${total}.`,
};
