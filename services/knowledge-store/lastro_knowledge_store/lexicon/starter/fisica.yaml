# Model-written.
area: física
terms:
  - term: energia
    definition: capacidade de realizar trabalho
    relations:
      related: [trabalho, força]
  - term: trabalho
    definition: transferência de energia que ocorre quando uma força desloca um corpo
    relations:
      definition: [força, deslocamento]
  - term: força
    definition: interação capaz de alterar o movimento de um corpo ou de deformá-lo
    relations:
      cause: [aceleração, deformação]
  - term: energia cinética
    definition: energia que um corpo tem por estar em movimento
    relations:
      kind_of: [energia]
      related: [velocidade]
  - term: energia potencial
    definition: energia armazenada em razão da posição ou da configuração de um sistema
    relations:
      kind_of: [energia]
      related: [gravidade]
  - term: energia térmica
    definition: energia associada à agitação das partículas de um corpo
    relations:
      kind_of: [energia]
      related: [temperatura]
  - term: energia elétrica
    definition: energia associada a cargas elétricas, em repouso ou em movimento
    relations:
      kind_of: [energia]
      related: [eletricidade]
  - term: potência
    definition: quantidade de energia transferida por unidade de tempo
    relations:
      definition: [tempo]
      related: [trabalho]
  - term: matéria
    definition: tudo o que tem massa e ocupa lugar no espaço
    relations:
      definition: [massa, volume]
  - term: massa
    definition: medida da inércia de um corpo, expressa em quilogramas
    relations:
      kind_of: [grandeza]
      related: [inércia]
  - term: peso
    definition: força com que a gravidade atrai um corpo
    relations:
      kind_of: [força]
      related: [massa]
  - term: volume
    definition: medida do espaço que um corpo ocupa
    relations:
      kind_of: [grandeza]
  - term: densidade
    definition: razão entre a massa de um corpo e o seu volume
    relations:
      kind_of: [grandeza]
      definition: [massa, volume]
  - term: grandeza
    definition: propriedade que pode ser medida e expressa por um número e uma unidade
  - term: tempo
    definition: grandeza que ordena os acontecimentos e mede a sua duração
    relations:
      kind_of: [grandeza]
  - term: movimento
    definition: mudança da posição de um corpo ao longo do tempo, em relação a um referencial
    relations:
      definition: [tempo]
      antonym: [repouso]
  - term: repouso
    definition: estado de um corpo cuja posição não muda em relação a um referencial
  - term: deslocamento
    definition: variação da posição de um corpo entre dois instantes
    relations:
      related: [movimento]
  - term: velocidade
    definition: deslocamento de um corpo por unidade de tempo
    relations:
      kind_of: [grandeza]
      definition: [deslocamento, tempo]
  - term: aceleração
    definition: variação da velocidade por unidade de tempo
    relations:
      kind_of: [grandeza]
      definition: [velocidade]
  - term: inércia
    definition: tendência de um corpo a manter o seu estado de repouso ou de movimento retilíneo uniforme
    relations:
      related: [movimento]
  - term: gravidade
    definition: atração mútua entre corpos que têm massa
    relations:
      cause: [peso, maré, órbita]
      related: [massa]
  - term: atrito
    definition: força que se opõe ao deslizamento entre superfícies em contato
    relations:
      kind_of: [força]
      cause: [aquecimento]
  - term: deformação
    definition: mudança na forma ou no tamanho de um corpo
  - term: pressão
    definition: força exercida por unidade de área
    relations:
      kind_of: [grandeza]
      definition: [força]
  - term: empuxo
    definition: força para cima que um fluido exerce sobre um corpo mergulhado nele
    relations:
      kind_of: [força]
      related: [densidade]
  - term: calor
    definition: energia que passa de um corpo a outro por diferença de temperatura
    relations:
      definition: [temperatura]
      cause: [aquecimento, fusão, evaporação, ebulição]
      related: [energia térmica]
  - term: temperatura
    definition: medida da agitação média das partículas de um corpo
    relations:
      kind_of: [grandeza]
  - term: aquecimento
    definition: aumento da temperatura de um corpo
    relations:
      cause: [dilatação]
      antonym: [resfriamento]
      definition: [temperatura]
  - term: resfriamento
    definition: diminuição da temperatura de um corpo
    relations:
      cause: [condensação, solidificação]
  - term: dilatação
    definition: aumento das dimensões de um corpo, em geral quando ele é aquecido
    relations:
      related: [volume]
  - term: onda
    definition: perturbação que se propaga e transporta energia sem transportar matéria
    relations:
      related: [frequência]
  - term: frequência
    definition: número de repetições de um fenômeno por unidade de tempo
    relations:
      kind_of: [grandeza]
  - term: vibração
    definition: movimento rápido de vaivém em torno de uma posição de equilíbrio
    relations:
      kind_of: [movimento]
      cause: [som]
  - term: som
    definition: onda mecânica que se propaga em um meio material e pode ser ouvida
    relations:
      kind_of: [onda]
  - term: eco
    definition: som refletido que se ouve separado do som original
    relations:
      kind_of: [som]
  - term: luz
    definition: radiação eletromagnética que o olho humano consegue perceber
    relations:
      kind_of: [radiação]
      related: [cor, onda]
  - term: radiação
    definition: energia que se propaga na forma de ondas ou de partículas
  - term: cor
    definition: percepção visual que depende dos comprimentos de onda da luz que chega aos olhos
    relations:
      related: [olho]
  - term: reflexão
    definition: retorno de uma onda ao encontrar uma superfície
    relations:
      cause: [eco]
      related: [espelho, luz]
  - term: refração
    definition: mudança de velocidade, e em geral de direção, de uma onda ao passar de um meio a outro
    relations:
      cause: [arco-íris]
      related: [lente, luz]
  - term: espelho
    definition: superfície polida que reflete a luz de modo regular e forma imagens
  - term: lente
    definition: peça transparente de faces curvas que faz a luz convergir ou divergir
  - term: eletricidade
    definition: conjunto dos fenômenos ligados às cargas elétricas
    relations:
      definition: [carga elétrica]
      related: [magnetismo]
  - term: carga elétrica
    definition: propriedade da matéria responsável pela atração e pela repulsão elétricas
    relations:
      related: [elétron, próton]
  - term: corrente elétrica
    definition: movimento ordenado de cargas elétricas
    relations:
      definition: [carga elétrica]
      cause: [campo magnético]
  - term: tensão elétrica
    definition: diferença de potencial elétrico entre dois pontos, medida em volts
    relations:
      cause: [corrente elétrica]
  - term: resistência elétrica
    definition: oposição que um material oferece à passagem da corrente elétrica
    relations:
      definition: [corrente elétrica]
  - term: magnetismo
    definition: conjunto dos fenômenos de atração e repulsão ligados a ímãs e a correntes elétricas
    relations:
      related: [ímã]
  - term: campo magnético
    definition: campo que exerce força sobre ímãs e sobre cargas elétricas em movimento
    relations:
      related: [magnetismo]
  - term: ímã
    definition: objeto que produz um campo magnético e atrai o ferro
    relations:
      cause: [campo magnético]
      related: [ferro]
  - term: motor
    definition: máquina que converte alguma forma de energia em movimento
    relations:
      kind_of: [máquina]
      cause: [movimento]
  - term: máquina
    definition: dispositivo que transmite ou transforma força ou energia para realizar uma tarefa
  - term: alavanca
    definition: barra rígida que gira em torno de um ponto de apoio para transmitir uma força
    relations:
      kind_of: [máquina]
