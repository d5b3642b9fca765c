import { counted } from "./common.js";

export const text = {
  title: "Médicos",
  intro: "Leia as conversas, veja quem espera por alguém e escreva você mesmo.",
  tabs: { conversas: "Caixa de entrada", cadastro: "Cadastro" },

  inbox: {
    list: "Conversas",
    search: "Buscar nome, telefone ou mensagem",
    onlyWaiting: "Só quem espera",
    none: ["Nenhuma conversa ainda", "Quando alguém escrever, a conversa aparece aqui na hora."],
    noMatch: ["Nenhuma conversa encontrada"],
    pick: ["Escolha uma conversa", "O que você escrever nela vai só para aquela pessoa."],
    urgent: "Urgente",
    stranger: "Fora do cadastro",
    undelivered: "Não entregue",
    waiting: "Esperando",
    takenBy: (gestor) => `Com ${gestor}`,
  },

  conversation: {
    back: "← Todas as conversas",
    missing: ["Esta conversa não existe", "O link pode estar errado, ou ela foi apagada."],
    unnamed: (client) => `Sem nome (${client})`,
    take: "Assumir",
    release: "Devolver ao Lastro",
    dismiss: "Marcar como resolvida",
    taken: (gestor, until) =>
      `${gestor} assumiu. O Lastro fica em silêncio, e volta às ${until} se ninguém escrever.`,
    stranger:
      "Esta pessoa não está no cadastro, e o Lastro não lhe conta nada. " +
      "O nome é o que ela mesma escolheu: confira o telefone.",
    admit: "Liberar acesso",
    admitted: "Acesso liberado. O Lastro responde agora ao que foi perguntado.",
    awaited: "Espera resposta: ",
    editDoctor: "Editar cadastro",
    earlier: "Mostrar mensagens anteriores",
    transcript: "Mensagens",
    message: "Mensagem para o médico",
    placeholder: "Escreva para esta pessoa",
    send: "Enviar",
    verbatim: "Vai como você escrever, e o Lastro não aprende com isso.",
    deliveries: {
      pending: "Enviando",
      invited: "Convite enviado",
      undelivered: "Não entregue",
      failed: "Não entregue",
      sent: "Enviada",
      delivered: "Entregue",
      read: "Lida",
    },
  },

  attachment: {
    open: {
      audio: "Ouvir o áudio",
      image: "Ver a imagem",
      video: "Ver o vídeo",
      document: "Baixar o documento",
    },
    names: { audio: "áudio", image: "imagem", video: "vídeo", document: "documento" },
    download: "Baixar",
  },

  keep: {
    action: "Guardar como resposta",
    subtitle: "Qualquer médico que fizer a pergunta vai ler este texto. Tire o que for pessoal.",
    hospital: "Hospital",
    choose: "Escolha o hospital",
    question: "Pergunta",
    answer: "Resposta",
    save: "Guardar",
  },

  briefing: {
    action: "Enviar resumo",
    title: "Enviar o resumo de um hospital",
    hospital: "Hospital",
    noHospitals: "Antes, cadastre um hospital em Conhecimento.",
    send: "Enviar pelo WhatsApp",
    sent: "O resumo está a caminho. A conversa mostra se foi entregue.",
  },

  doctors: {
    list: "Médicos cadastrados",
    search: "Buscar nome ou telefone",
    add: "Novo médico",
    edit: "Editar médico",
    none: ["Nenhum médico cadastrado", "No WhatsApp, o Lastro só responde a quem está aqui."],
    noMatch: ["Nenhum médico encontrado"],
    name: "Nome",
    phone: "Telefone",
    phoneHint: "O do WhatsApp, com DDD.",
    hiddenPhone: "Telefone oculto",
    hospitals: "Hospitais",
    hospitalsHint: "Com um só, o Lastro não pergunta de qual se trata.",
    findHospital: "Buscar hospital",
    conversation: "Ver conversa",
    saved: "Cadastro salvo.",
    removing: (name) => ({
      title: `Remover ${name}?`,
      consequence: "O Lastro deixa de responder a este número. A conversa continua guardada.",
      verb: "Remover",
    }),
  },

  spreadsheet: {
    action: "Importar planilha",
    subtitle: "Acrescenta médicos e atualiza os que já têm o telefone aqui. Ninguém é removido.",
    choose: "Escolha ou arraste uma planilha",
    hint: "CSV ou Excel, com as colunas Nome, Telefone e, se quiser, Hospitais.",
    totals: { added: "Novos", changed: "Alterados", unchanged: "Iguais", refused: "De fora" },
    problems: "Linhas que ficaram de fora",
    columns: ["Linha", "Motivo"],
    more: (count) => `E mais ${counted(count, "linha", "linhas")}.`,
  },
};
