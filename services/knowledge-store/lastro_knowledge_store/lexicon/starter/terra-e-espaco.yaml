# Model-written.
area: Terra e espaço
terms:
  - term: universo
    definition: "conjunto de tudo o que existe: espaço, tempo, matéria e energia"
  - term: galáxia
    definition: sistema de estrelas, gás, poeira e matéria escura unidos pela gravidade
    relations:
      part_of: [universo]
  - term: estrela
    definition: astro que produz luz própria por fusão nuclear
    relations:
      part_of: [galáxia]
      cause: [luz]
  - term: sol
    definition: estrela que fica no centro do sistema solar
    relations:
      example: [estrela]
      part_of: [sistema solar]
      cause: [luz, evaporação]
  - term: sistema solar
    definition: conjunto formado pelo Sol e pelos corpos que giram ao seu redor
    relations:
      part_of: [galáxia]
  - term: planeta
    definition: astro arredondado, sem luz própria, que gira ao redor de uma estrela e domina a sua órbita
    relations:
      related: [órbita]
  - term: Terra
    definition: terceiro planeta do sistema solar, onde vivemos
    relations:
      example: [planeta]
      part_of: [sistema solar]
  - term: lua
    definition: satélite natural da Terra
    relations:
      example: [satélite]
      cause: [maré]
      related: [Terra]
  - term: satélite
    definition: corpo, natural ou artificial, que gira ao redor de um planeta
    relations:
      definition: [órbita]
  - term: órbita
    definition: trajetória de um corpo ao redor de outro, sob a ação da gravidade
  - term: rotação
    definition: movimento de um corpo ao redor do próprio eixo
    relations:
      kind_of: [movimento]
      cause: [noite]
      related: [Terra]
  - term: noite
    definition: período em que o Sol fica abaixo do horizonte
    relations:
      related: [sol]
  - term: eclipse
    definition: ocultação de um astro por outro ou pela sombra de outro
    relations:
      related: [sol, lua]
  - term: atmosfera
    definition: camada de gases que envolve um planeta
    relations:
      part_of: [Terra]
      related: [ar, pressão atmosférica]
  - term: ar
    definition: mistura de gases que forma a atmosfera da Terra
    relations:
      example: [mistura]
  - term: pressão atmosférica
    definition: pressão exercida pelo peso do ar
    relations:
      kind_of: [pressão]
  - term: diferença de pressão
    definition: desigualdade entre as pressões de dois pontos
    relations:
      definition: [pressão]
      cause: [vento]
  - term: vento
    definition: ar em movimento
    relations:
      definition: [ar]
      cause: [erosão]
  - term: nuvem
    definition: conjunto visível de gotículas de água ou de cristais de gelo suspensos no ar
    relations:
      cause: [chuva]
      related: [água]
  - term: chuva
    definition: água que cai das nuvens em gotas
    relations:
      part_of: [ciclo da água]
      cause: [erosão, enchente]
      related: [água]
  - term: orvalho
    definition: gotas de água que se formam sobre superfícies frias, em geral à noite
  - term: ciclo da água
    definition: circulação contínua da água entre a superfície da Terra e a atmosfera
    relations:
      definition: [água]
  - term: raio
    definition: descarga elétrica intensa na atmosfera
    relations:
      cause: [trovão]
      related: [nuvem, eletricidade]
  - term: trovão
    definition: estrondo produzido pela expansão súbita do ar que um raio aquece
    relations:
      kind_of: [som]
  - term: arco-íris
    definition: arco colorido que aparece quando gotas de água refratam e refletem a luz do Sol
    relations:
      related: [chuva, cor]
  - term: clima
    definition: padrão das condições atmosféricas de uma região ao longo de muitos anos
    relations:
      related: [atmosfera]
  - term: efeito estufa
    definition: retenção, por gases da atmosfera, de parte do calor que a superfície emite
    relations:
      cause: [aquecimento global]
  - term: aquecimento global
    definition: aumento de longo prazo da temperatura média da Terra, pela intensificação do efeito estufa
    relations:
      related: [clima]
  - term: mar
    definition: grande extensão de água salgada
    relations:
      related: [água, sal, maré]
  - term: maré
    definition: subida e descida periódica do nível do mar
  - term: rio
    definition: curso natural de água que corre para o mar, para um lago ou para outro rio
    relations:
      related: [água, mar]
  - term: enchente
    definition: elevação das águas de um rio, que pode fazê-lo transbordar
    relations:
      related: [rio]
  - term: solo
    definition: camada superficial da Terra, feita de minerais e matéria orgânica, onde as plantas crescem
    relations:
      related: [rocha]
  - term: rocha
    definition: agregado natural de um ou mais minerais
  - term: erosão
    definition: desgaste e transporte do solo e das rochas pela água, pelo vento ou pelo gelo
    relations:
      related: [solo]
  - term: placa tectônica
    definition: cada um dos grandes blocos móveis da camada rígida externa da Terra
    relations:
      part_of: [Terra]
      cause: [terremoto, vulcão]
  - term: terremoto
    definition: tremor do solo provocado por uma liberação súbita de energia no interior da Terra
  - term: vulcão
    definition: abertura na crosta por onde saem magma, gases e cinzas
    relations:
      related: [magma]
  - term: magma
    definition: rocha derretida que fica no interior da Terra
    relations:
      related: [rocha]
