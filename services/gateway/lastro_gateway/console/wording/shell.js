/** @satisfies {Record<string, any>} */
export const text = {
  pages: {
    conversa: "Conversa",
    pendencias: "Pendências",
    medicos: "Médicos",
    conhecimento: "Conhecimento",
    consultas: "Consultas",
    conceitos: "Conceitos",
    painel: "Painel",
  },
  navigation: "Principal",
  skip: "Pular para o conteúdo",
  waiting: " à espera",
  offline: "Sem conexão. Reconectando…",
  notFound: "Esta página não existe",
  notFoundHint: "Escolha uma das páginas do menu.",
  forbidden: "Sua chave não dá acesso a esta página",
  forbiddenHint: (scope) => `Peça a quem administra o Lastro uma chave com o escopo “${scope}”.`,

  key: {
    title: "Entre com a sua chave",
    intro: "Este Lastro só atende quem tem uma chave de acesso.",
    refused: "A chave em uso é inválida ou foi revogada. Informe outra para continuar.",
    label: "Chave de acesso",
    hint: "Quem administra o Lastro cria uma com “lastro keys create”.",
    malformed: "Isso não parece uma chave: ela não tem espaços nem acentos.",
    remember: "Lembrar neste aparelho",
    enter: "Entrar",
  },

  preferences: {
    title: "Preferências",
    author: "Seu nome",
    authorHint: "Assina as suas respostas e edições.",
    theme: "Tema",
    themes: { auto: "Igual ao do sistema", light: "Claro", dark: "Escuro" },
    access: (client, scopes) => `Chave de “${client}”, com acesso a: ${scopes.join(", ")}.`,
    signOut: "Sair",
  },
};
