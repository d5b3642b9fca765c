stranger: "Olá! Este canal atende os médicos cadastrados na agência, e ainda não encontrei o seu número. Deixei a sua mensagem com uma pessoa da equipe, e respondo assim que ela liberar o seu acesso."
attachment:
  audio: "Recebi o seu áudio. Não consigo ouvir, então passei para uma pessoa da equipe, que responde por aqui. Se preferir, escreva a sua dúvida."
  image: "Recebi a sua imagem. Uma pessoa da equipe vai olhar e responde por aqui."
  video: "Recebi o seu vídeo. Uma pessoa da equipe vai olhar e responde por aqui."
  document: "Recebi o seu documento. Uma pessoa da equipe vai olhar e responde por aqui."
