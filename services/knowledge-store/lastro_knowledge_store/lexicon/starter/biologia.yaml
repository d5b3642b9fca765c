# Model-written.
area: biologia
terms:
  - term: ser vivo
    definition: sistema formado por uma ou mais células, que tem metabolismo e provém de reprodução
    relations:
      definition: [célula]
      synonym: [organismo]
  - term: organismo
    definition: ser vivo considerado como um indivíduo
  - term: célula
    definition: menor unidade estrutural e funcional dos seres vivos
    relations:
      part_of: [tecido]
  - term: tecido
    definition: conjunto de células que atuam juntas em uma função
    relations:
      part_of: [órgão]
  - term: órgão
    definition: parte de um organismo, formada por tecidos, que cumpre funções determinadas
    relations:
      part_of: [organismo]
  - term: DNA
    definition: molécula que guarda a informação genética dos seres vivos
    relations:
      example: [molécula]
      part_of: [cromossomo]
  - term: gene
    definition: trecho de DNA com a informação para produzir uma proteína ou um RNA
    relations:
      part_of: [DNA]
      related: [proteína]
  - term: cromossomo
    definition: estrutura da célula formada por DNA e proteínas
    relations:
      part_of: [célula]
  - term: mutação
    definition: alteração na sequência do material genético
    relations:
      cause: [evolução]
      related: [gene]
  - term: evolução
    definition: mudança das características hereditárias de uma população ao longo das gerações
    relations:
      related: [espécie]
  - term: seleção natural
    definition: processo pelo qual os indivíduos mais ajustados ao ambiente tendem a deixar mais descendentes
    relations:
      cause: [evolução]
  - term: espécie
    definition: grupo de seres vivos capazes de cruzar entre si e de gerar descendentes férteis
    relations:
      definition: [ser vivo]
  - term: reprodução
    definition: processo pelo qual os seres vivos geram descendentes
    relations:
      related: [ser vivo]
  - term: metabolismo
    definition: conjunto das reações químicas que ocorrem em um organismo
    relations:
      definition: [reação química]
      related: [enzima]
  - term: proteína
    definition: molécula formada por uma ou mais cadeias de aminoácidos
    relations:
      kind_of: [molécula, nutriente]
  - term: enzima
    definition: molécula, quase sempre uma proteína, que acelera reações químicas nos seres vivos
    relations:
      kind_of: [catalisador]
      related: [proteína]
  - term: glicose
    definition: açúcar simples que é a principal fonte de energia das células
    relations:
      example: [nutriente]
  - term: nutriente
    definition: substância de que um organismo precisa para crescer e se manter
    relations:
      kind_of: [substância]
  - term: fotossíntese
    definition: processo em que plantas, algas e certas bactérias usam a luz para produzir açúcares a partir de água e gás carbônico
    relations:
      related: [luz, clorofila, planta, glicose, gás carbônico]
  - term: clorofila
    definition: pigmento verde que absorve a luz usada na fotossíntese
    relations:
      part_of: [folha]
  - term: planta
    definition: ser vivo de muitas células, com parede de celulose, que em geral faz fotossíntese
    relations:
      kind_of: [ser vivo]
  - term: árvore
    definition: planta de tronco lenhoso, que se ramifica acima do solo
    relations:
      kind_of: [planta]
  - term: raiz
    definition: órgão que fixa a planta e absorve água e sais minerais
    relations:
      part_of: [planta]
      related: [solo]
  - term: folha
    definition: órgão da planta, em geral verde e achatado, onde ocorre a maior parte da fotossíntese
    relations:
      part_of: [planta]
  - term: flor
    definition: estrutura reprodutiva das plantas que dão frutos
    relations:
      part_of: [planta]
      related: [polinização]
  - term: fruto
    definition: estrutura que se desenvolve do ovário da flor e protege as sementes
    relations:
      part_of: [planta]
      related: [flor]
  - term: semente
    definition: estrutura que contém o embrião de uma planta e uma reserva de alimento
    relations:
      part_of: [fruto]
  - term: polinização
    definition: transporte do pólen até a parte feminina de uma flor
    relations:
      related: [abelha, reprodução]
  - term: animal
    definition: ser vivo de muitas células que se alimenta de outros seres e em geral se locomove
    relations:
      kind_of: [ser vivo]
  - term: mamífero
    definition: animal vertebrado com pelos, cujas fêmeas produzem leite
    relations:
      kind_of: [animal]
  - term: ave
    definition: animal vertebrado com penas e bico, que põe ovos
    relations:
      kind_of: [animal]
  - term: peixe
    definition: animal vertebrado aquático, com nadadeiras, que em geral respira por brânquias
    relations:
      kind_of: [animal]
  - term: inseto
    definition: animal invertebrado com seis patas e o corpo dividido em cabeça, tórax e abdome
    relations:
      kind_of: [animal]
  - term: abelha
    definition: inseto que se alimenta de néctar e pólen; algumas espécies produzem mel
    relations:
      kind_of: [inseto]
  - term: fungo
    definition: ser vivo que se nutre absorvendo matéria orgânica, como os bolores e os cogumelos
    relations:
      kind_of: [ser vivo]
      cause: [decomposição]
  - term: bactéria
    definition: ser vivo de uma só célula, sem núcleo delimitado
    relations:
      kind_of: [ser vivo]
      cause: [infecção, decomposição]
  - term: vírus
    definition: agente infeccioso sem células, que só se multiplica dentro de uma célula hospedeira
    relations:
      cause: [infecção, gripe]
  - term: decomposição
    definition: transformação da matéria orgânica morta em substâncias mais simples
    relations:
      related: [solo]
  - term: ecossistema
    definition: conjunto dos seres vivos de um lugar, do ambiente e das relações entre eles
    relations:
      definition: [ser vivo]
  - term: cadeia alimentar
    definition: sequência de seres vivos em que cada um serve de alimento ao seguinte
    relations:
      part_of: [ecossistema]
