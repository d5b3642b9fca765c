# Model-written.
area: química
terms:
  - term: átomo
    definition: menor unidade de um elemento químico, formada por um núcleo e por elétrons
    relations:
      part_of: [molécula, matéria]
  - term: molécula
    definition: grupo de átomos unidos por ligações químicas
    relations:
      definition: [ligação química]
  - term: elétron
    definition: partícula de carga elétrica negativa que fica ao redor do núcleo do átomo
    relations:
      part_of: [átomo]
  - term: próton
    definition: partícula de carga elétrica positiva que fica no núcleo do átomo
    relations:
      part_of: [átomo]
  - term: nêutron
    definition: partícula sem carga elétrica que fica no núcleo do átomo
    relations:
      part_of: [átomo]
  - term: íon
    definition: átomo ou grupo de átomos com carga elétrica, por ter ganhado ou perdido elétrons
    relations:
      definition: [átomo, carga elétrica]
  - term: elemento químico
    definition: conjunto dos átomos que têm o mesmo número de prótons
    relations:
      definition: [átomo, próton]
  - term: substância
    definition: porção de matéria de composição química definida
    relations:
      kind_of: [matéria]
  - term: mistura
    definition: reunião de duas ou mais substâncias que conservam a sua identidade química
    relations:
      definition: [substância]
  - term: solução
    definition: mistura homogênea de um soluto em um solvente
    relations:
      kind_of: [mistura]
  - term: ligação química
    definition: interação que mantém átomos unidos
    relations:
      related: [elétron]
  - term: reação química
    definition: transformação em que substâncias dão origem a outras
    relations:
      definition: [substância]
  - term: catalisador
    definition: substância que acelera uma reação química sem ser consumida
    relations:
      related: [reação química]
  - term: combustão
    definition: reação de um combustível com um comburente, em geral o oxigênio, que libera calor
    relations:
      kind_of: [reação química]
      cause: [fogo, fumaça]
      related: [oxigênio]
  - term: fogo
    definition: luz e calor liberados por uma combustão, em geral com chama
    relations:
      related: [calor]
  - term: fumaça
    definition: mistura de gases e partículas que se desprende do que queima
    relations:
      kind_of: [mistura]
  - term: oxidação
    definition: perda de elétrons por uma substância em uma reação química
    relations:
      kind_of: [reação química]
      cause: [ferrugem]
  - term: ferrugem
    definition: camada avermelhada que se forma no ferro exposto ao oxigênio e à umidade
    relations:
      related: [ferro]
  - term: ácido
    definition: substância que, em água, libera íons de hidrogênio
    relations:
      kind_of: [substância]
      related: [pH, base]
  - term: base
    definition: substância capaz de receber íons de hidrogênio e neutralizar um ácido
    relations:
      kind_of: [substância]
      related: [pH]
  - term: pH
    definition: escala que indica quão ácida ou básica é uma solução em água
    relations:
      related: [solução]
  - term: sal
    definition: composto iônico que pode resultar da reação de um ácido com uma base, como o cloreto de sódio usado na cozinha
    relations:
      kind_of: [substância]
      related: [íon]
  - term: água
    definition: substância formada por hidrogênio e oxigênio (H₂O), essencial aos seres vivos
    relations:
      example: [substância]
      related: [gelo, vapor]
  - term: gelo
    definition: água em estado sólido
    relations:
      example: [sólido]
  - term: vapor
    definition: forma gasosa de uma substância que costuma ser líquida ou sólida
    relations:
      kind_of: [gás]
  - term: oxigênio
    definition: elemento químico que, como gás, é usado na respiração e na combustão
    relations:
      example: [elemento químico]
      part_of: [água, ar]
  - term: hidrogênio
    definition: o mais leve dos elementos químicos, com um só próton
    relations:
      example: [elemento químico]
      part_of: [água]
  - term: carbono
    definition: elemento químico que forma a estrutura das moléculas orgânicas
    relations:
      example: [elemento químico]
      part_of: [gás carbônico]
  - term: nitrogênio
    definition: elemento químico que, como gás, forma cerca de 78% do ar
    relations:
      example: [elemento químico]
      part_of: [ar]
  - term: gás carbônico
    definition: gás formado por carbono e oxigênio (CO₂), liberado na respiração e na combustão
    relations:
      example: [gás]
      cause: [efeito estufa]
  - term: metal
    definition: material em geral brilhante e maleável, bom condutor de calor e de eletricidade
  - term: ferro
    definition: metal magnético, de símbolo Fe, que é o principal componente do aço
    relations:
      example: [metal]
  - term: ouro
    definition: metal amarelo, de símbolo Au, denso e muito resistente à corrosão
    relations:
      example: [metal]
  - term: sólido
    definition: estado da matéria com forma e volume definidos
    relations:
      kind_of: [estado físico]
  - term: líquido
    definition: estado da matéria com volume definido e a forma do recipiente
    relations:
      kind_of: [estado físico]
  - term: gás
    definition: estado da matéria sem forma nem volume definidos
    relations:
      kind_of: [estado físico]
  - term: estado físico
    definition: forma em que a matéria se apresenta, conforme a temperatura e a pressão
    relations:
      definition: [matéria]
  - term: fusão
    definition: passagem do estado sólido ao líquido
    relations:
      antonym: [solidificação]
      definition: [sólido, líquido]
  - term: solidificação
    definition: passagem do estado líquido ao sólido
    relations:
      cause: [gelo]
  - term: evaporação
    definition: passagem lenta de um líquido ao estado gasoso, a partir da sua superfície
    relations:
      cause: [vapor]
      antonym: [condensação]
      part_of: [ciclo da água]
  - term: ebulição
    definition: passagem rápida de um líquido ao estado gasoso, com formação de bolhas
    relations:
      cause: [vapor]
  - term: condensação
    definition: passagem do estado gasoso ao líquido
    relations:
      cause: [nuvem, orvalho]
      part_of: [ciclo da água]
