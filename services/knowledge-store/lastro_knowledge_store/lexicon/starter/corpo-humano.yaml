# Model-written.
area: corpo humano
terms:
  - term: coração
    definition: órgão muscular que bombeia o sangue pelo corpo
    relations:
      kind_of: [órgão]
      cause: [circulação]
      related: [sangue]
  - term: sangue
    definition: tecido líquido que leva oxigênio e nutrientes às células e recolhe resíduos
    relations:
      kind_of: [tecido]
      related: [circulação]
  - term: circulação
    definition: movimento do sangue pelo coração e pelos vasos
    relations:
      related: [artéria, veia]
  - term: artéria
    definition: vaso que leva o sangue do coração para o resto do corpo
    relations:
      related: [pressão arterial]
  - term: veia
    definition: vaso que traz o sangue de volta ao coração
  - term: hemácia
    definition: célula do sangue que transporta oxigênio
    relations:
      kind_of: [célula]
      part_of: [sangue]
  - term: pressão arterial
    definition: pressão que o sangue exerce sobre a parede das artérias
    relations:
      kind_of: [pressão, sinal vital]
  - term: hipertensão
    definition: pressão arterial persistentemente elevada
    relations:
      kind_of: [doença]
      definition: [pressão arterial]
      cause: [AVC]
  - term: pulmão
    definition: órgão em que o sangue recebe oxigênio do ar e elimina gás carbônico
    relations:
      kind_of: [órgão]
      related: [respiração, ar]
  - term: respiração
    definition: troca de oxigênio e gás carbônico entre um organismo e o ambiente
    relations:
      related: [oxigênio, gás carbônico]
  - term: cérebro
    definition: órgão do sistema nervoso que processa os sentidos e comanda o pensamento e os movimentos voluntários
    relations:
      kind_of: [órgão]
  - term: neurônio
    definition: célula que transmite impulsos nervosos
    relations:
      kind_of: [célula]
      part_of: [cérebro]
  - term: olho
    definition: órgão da visão, que capta a luz
    relations:
      kind_of: [órgão]
  - term: rim
    definition: órgão que filtra o sangue e produz a urina
    relations:
      kind_of: [órgão]
      related: [sangue]
  - term: fígado
    definition: órgão que produz a bile, armazena nutrientes e transforma substâncias do sangue
    relations:
      kind_of: [órgão]
      related: [metabolismo]
  - term: estômago
    definition: órgão que recebe o alimento e inicia a digestão das proteínas
    relations:
      kind_of: [órgão]
      related: [digestão]
  - term: digestão
    definition: quebra dos alimentos em substâncias que o corpo consegue absorver
    relations:
      related: [nutriente, enzima]
  - term: osso
    definition: peça rígida do esqueleto dos vertebrados
    relations:
      related: [músculo]
  - term: músculo
    definition: órgão formado por fibras que se contraem
    relations:
      kind_of: [órgão]
      cause: [movimento]
  - term: hormônio
    definition: substância produzida no corpo que regula a atividade de outras células
    relations:
      kind_of: [substância]
  - term: insulina
    definition: hormônio do pâncreas que faz a glicose passar do sangue para as células
    relations:
      example: [hormônio]
      related: [glicose, diabetes]
  - term: diabetes
    definition: doença em que a glicose do sangue fica elevada por falta de insulina ou por resistência a ela
    relations:
      kind_of: [doença]
  - term: saúde
    definition: estado de bem-estar físico, mental e social
    relations:
      antonym: [doença]
  - term: doença
    definition: alteração do funcionamento normal do organismo
    relations:
      cause: [sintoma]
  - term: sintoma
    definition: manifestação de uma doença que o próprio paciente percebe
    relations:
      related: [diagnóstico]
  - term: dor
    definition: experiência sensorial e emocional desagradável, ligada a uma lesão real ou possível
    relations:
      example: [sintoma]
  - term: febre
    definition: elevação da temperatura do corpo acima do normal, regulada pelo próprio organismo
    relations:
      related: [temperatura, sintoma]
  - term: infecção
    definition: invasão e multiplicação de microrganismos no corpo
    relations:
      cause: [febre, inflamação, sepse]
  - term: inflamação
    definition: reação do corpo a uma agressão, em geral com vermelhidão, calor, inchaço e dor
    relations:
      cause: [dor]
  - term: gripe
    definition: infecção respiratória provocada pelo vírus influenza
    relations:
      kind_of: [infecção]
      cause: [febre]
  - term: sepse
    definition: disfunção de órgãos, com risco de morte, provocada por uma resposta desregulada a uma infecção
    relations:
      example: [emergência]
  - term: isquemia
    definition: falta de sangue suficiente em um tecido
    relations:
      cause: [infarto, AVC]
      related: [circulação]
  - term: infarto
    definition: morte de parte de um tecido, como o músculo do coração, por falta de sangue
    relations:
      example: [emergência]
      related: [coração]
  - term: AVC
    definition: "acidente vascular cerebral: lesão do cérebro por entupimento ou rompimento de um vaso"
    relations:
      example: [emergência]
      related: [cérebro]
  - term: imunidade
    definition: capacidade do organismo de se defender de um agente infeccioso
    relations:
      related: [anticorpo]
  - term: anticorpo
    definition: proteína de defesa que reconhece uma substância estranha ao corpo e se liga a ela
    relations:
      kind_of: [proteína]
  - term: vacina
    definition: preparação que ensina o sistema imune a reconhecer um agente causador de doença
    relations:
      cause: [imunidade]
  - term: antibiótico
    definition: medicamento que mata bactérias ou impede a sua multiplicação
    relations:
      kind_of: [medicamento]
      related: [bactéria]
  - term: medicamento
    definition: produto usado para prevenir, tratar ou aliviar uma doença
    relations:
      synonym: [remédio]
  - term: remédio
    definition: aquilo que se usa para tratar ou aliviar uma doença
  - term: sono
    definition: estado periódico de repouso em que a consciência e a resposta a estímulos diminuem
    relations:
      related: [cérebro]
  - term: privação de sono
    definition: condição de quem dorme menos do que o corpo precisa
    relations:
      cause: [fadiga]
      definition: [sono]
  - term: fadiga
    definition: cansaço físico ou mental que reduz a capacidade de agir
