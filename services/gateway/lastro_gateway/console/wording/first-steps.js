/** @satisfies {Record<string, any>} */
export const text = {
  title: "Por onde começar",
  steps: {
    sheet: [
      "Importe a planilha que você já tem",
      "Ela cadastra os hospitais e o que se sabe deles. Você confere tudo antes de gravar.",
    ],
    hospital: [
      "Ou cadastre um hospital",
      "Em Conhecimento, use “Novo hospital” e escreva as respostas que você mais repete.",
    ],
    documents: [
      "Traga manuais e conversas do WhatsApp",
      "O Lastro propõe respostas a partir deles, e você aprova as que valem.",
    ],
    ask: [
      "Pergunte como um médico",
      "O que o Lastro não souber vai para Pendências. Você responde uma vez, e ele aprende.",
    ],
  },
};
