# Model-written.
area: plantão médico
terms:
  - term: plantão
    definition: turno de trabalho, em geral de 6, 12 ou 24 horas, em que o médico fica no serviço de saúde para atender
    relations:
      kind_of: [turno]
      part_of: [escala]
      related: [plantonista, hospital]
  - term: turno
    definition: cada um dos períodos em que se divide o trabalho de um dia
  - term: plantonista
    definition: médico que cumpre um plantão
    relations:
      kind_of: [médico]
  - term: médico
    definition: profissional formado em medicina e registrado no CRM, que diagnostica e trata doenças
    relations:
      related: [CRM, paciente]
  - term: escala
    definition: tabela que distribui os plantões de um período entre os profissionais
    relations:
      related: [gestor]
  - term: plantão diurno
    definition: plantão cumprido de dia, em geral das 7h às 19h
    relations:
      kind_of: [plantão]
      antonym: [plantão noturno]
  - term: plantão noturno
    definition: plantão cumprido à noite, em geral das 19h às 7h
    relations:
      kind_of: [plantão]
      cause: [privação de sono]
  - term: plantão fixo
    definition: plantão que o mesmo médico assume de forma recorrente, no mesmo dia e horário
    relations:
      kind_of: [plantão]
      antonym: [plantão avulso]
  - term: plantão avulso
    definition: plantão assumido uma única vez, sem compromisso de repetição
    relations:
      kind_of: [plantão]
  - term: sobreaviso
    definition: regime em que o médico fica à disposição fora do hospital e comparece se for chamado
    relations:
      related: [plantão, retaguarda]
  - term: retaguarda
    definition: especialistas ou serviços a que o plantonista pode recorrer quando um caso exige
    relations:
      related: [especialista]
  - term: passagem de plantão
    definition: transmissão das informações sobre os pacientes, de quem sai para quem assume
    relations:
      part_of: [plantão]
      related: [rendição]
  - term: rendição
    definition: substituição do plantonista que termina o turno pelo que chega
    relations:
      related: [plantonista]
  - term: troca de plantão
    definition: acordo em que um médico assume o plantão de outro
    relations:
      related: [escala]
  - term: furo de escala
    definition: plantão que ficou sem profissional para cumpri-lo
    relations:
      definition: [escala]
      cause: [sobrecarga]
  - term: sobrecarga
    definition: volume de trabalho maior do que a equipe consegue atender bem
    relations:
      cause: [fadiga]
  - term: gestor
    definition: pessoa que organiza as escalas e responde pelas condições dos plantões
  - term: repasse
    definition: pagamento que a empresa ou o hospital faz ao médico pelos plantões cumpridos
    relations:
      related: [plantão]
  - term: diarista
    definition: médico que acompanha todos os dias os mesmos pacientes internados
    relations:
      kind_of: [médico]
      related: [enfermaria]
  - term: especialista
    definition: médico com formação e registro em uma especialidade
    relations:
      kind_of: [médico]
      related: [RQE]
  - term: intensivista
    definition: médico especializado no cuidado de pacientes graves
    relations:
      kind_of: [especialista]
      related: [UTI]
  - term: pediatra
    definition: médico especializado em crianças e adolescentes
    relations:
      kind_of: [especialista]
  - term: anestesista
    definition: médico especializado em anestesia e no cuidado do paciente durante uma cirurgia
    relations:
      kind_of: [especialista]
      related: [centro cirúrgico]
  - term: residência médica
    definition: pós-graduação em que o médico se especializa trabalhando sob supervisão
    relations:
      related: [especialista]
  - term: CRM
    definition: Conselho Regional de Medicina; também o número de registro do médico nesse conselho
  - term: RQE
    definition: Registro de Qualificação de Especialista, que comprova no CRM a especialidade de um médico
    relations:
      related: [CRM]
  - term: corpo clínico
    definition: conjunto dos médicos que atuam em uma instituição
    relations:
      part_of: [hospital]
      definition: [médico]
  - term: enfermeiro
    definition: profissional de nível superior que planeja e presta os cuidados de enfermagem
    relations:
      related: [triagem]
  - term: paciente
    definition: pessoa que recebe cuidados de saúde
  - term: hospital
    definition: estabelecimento de saúde com leitos para internar e tratar pacientes
    relations:
      related: [internação]
  - term: pronto-socorro
    definition: serviço que atende urgências e emergências sem hora marcada
    relations:
      part_of: [hospital]
      related: [urgência, emergência]
  - term: UPA
    definition: "Unidade de Pronto Atendimento: serviço 24 horas, intermediário entre a atenção básica e o hospital"
    relations:
      part_of: [SUS]
      related: [urgência]
  - term: UTI
    definition: "Unidade de Terapia Intensiva: setor para pacientes graves, que precisam de monitoramento contínuo"
    relations:
      part_of: [hospital]
  - term: enfermaria
    definition: setor de internação para pacientes que não precisam de terapia intensiva
    relations:
      part_of: [hospital]
  - term: ambulatório
    definition: serviço de consultas e procedimentos para pacientes não internados
    relations:
      related: [hospital]
  - term: centro cirúrgico
    definition: setor do hospital onde se fazem as cirurgias
    relations:
      part_of: [hospital]
  - term: sala vermelha
    definition: área destinada a estabilizar pacientes com risco imediato de morte
    relations:
      part_of: [pronto-socorro]
      related: [emergência]
  - term: conforto médico
    definition: aposento do hospital reservado ao descanso dos plantonistas
    relations:
      part_of: [hospital]
      related: [plantonista]
  - term: leito
    definition: cama destinada a um paciente em um serviço de saúde
    relations:
      part_of: [enfermaria, UTI]
  - term: falta de leitos
    definition: situação em que há menos leitos livres do que pacientes a internar
    relations:
      definition: [leito]
      cause: [superlotação]
  - term: superlotação
    definition: presença de mais pacientes do que o serviço tem capacidade de atender
    relations:
      cause: [sobrecarga]
      related: [pronto-socorro]
  - term: urgência
    definition: condição de saúde imprevista, com ou sem risco potencial de morte, que exige atendimento sem demora
    relations:
      related: [emergência]
  - term: emergência
    definition: condição com risco iminente de morte ou sofrimento intenso, que exige tratamento imediato
  - term: triagem
    definition: avaliação inicial que ordena o atendimento pela gravidade de cada paciente
    relations:
      related: [pronto-socorro, sinal vital]
  - term: sinal vital
    definition: medida de uma função básica do corpo, como pulso, respiração, temperatura ou pressão arterial
  - term: anamnese
    definition: entrevista em que o médico colhe a história do paciente
    relations:
      related: [diagnóstico]
  - term: diagnóstico
    definition: identificação de uma doença a partir da história, dos sinais e dos exames
    relations:
      definition: [doença]
  - term: prescrição
    definition: ordem escrita com os medicamentos e os cuidados indicados a um paciente
    relations:
      part_of: [prontuário]
      related: [medicamento]
  - term: prontuário
    definition: conjunto dos registros sobre a saúde e o atendimento de um paciente
    relations:
      related: [paciente]
  - term: intercorrência
    definition: problema inesperado que surge durante um tratamento ou uma internação
    relations:
      related: [plantonista]
  - term: internação
    definition: permanência de um paciente em um leito de hospital para tratamento
    relations:
      antonym: [alta]
      related: [leito]
  - term: alta
    definition: liberação do paciente ao fim de uma internação ou de um atendimento
  - term: regulação
    definition: serviço que distribui vagas e transferências entre as unidades de saúde
    relations:
      related: [leito, SUS]
  - term: SUS
    definition: "Sistema Único de Saúde: o sistema público de saúde do Brasil"
  - term: SAMU
    definition: Serviço de Atendimento Móvel de Urgência, chamado pelo telefone 192
    relations:
      part_of: [SUS]
      related: [urgência]
