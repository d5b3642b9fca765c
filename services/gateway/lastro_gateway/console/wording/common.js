// What every page says. Each page's own words are in the file beside this one.

export const counted = (count, one, many) =>
  `${count.toLocaleString("pt-BR")} ${count === 1 ? one : many}`;

/** @satisfies {Record<string, any>} */
export const text = {
  product: "Lastro",
  defaultAuthor: "Gestor",
  cited: ({ document, page }) => (page ? `${document}, p. ${page}` : document),
  justNow: "agora há pouco",
  loading: "Carregando…",
  failed: "Não foi possível carregar",
  unreachable: "Sem conexão com o Lastro. Confira a rede e tente de novo.",
  keyChanged: "A chave mudou, e isto não foi enviado. Confira e envie de novo.",
  unexpectedStatus: (status) => `O servidor respondeu com o erro ${status}. Tente de novo.`,
  bug: "Algo deu errado no console. Recarregue a página.",
  retry: "Tentar de novo",
  more: "Mostrar mais",
  previous: "Anterior",
  next: "Próxima",
  pageNumber: (number) => `Página ${number}`,
  pages: "Páginas",
  close: "Fechar",
  back: "Voltar",
  choose: "Escolha…",
  save: "Salvar",
  edit: "Editar",
  remove: "Remover",
  copied: "Copiado.",
  onePerLine: "Um por linha.",
  agencyWide: "Vale em todos os hospitais",
  origins: { gestor: "Gestor", medico: "Médico", sistema: "Sistema" },
};
