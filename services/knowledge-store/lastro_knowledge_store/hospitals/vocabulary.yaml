# The words around and inside hospitals' names, folded.

# Spellings that stand for one word. Every saint's title is "s", which is how all are abbreviated.
same_word:
  hospital: h hosp hptal hospt hospial hosptal hopital hospitla hostpital hospitl ospital hsopital hospita
  s: sao santo santa sto sta snta sant senhora sra ns nsa nsra
  clinica: clin
  maternidade: mat matern
  instituto: inst
  municipal: mun munic
  estadual: est
  regional: reg
  universitario: univ
  jardim: jd
  vila: vl

# What a place is. They announce a name, and tell apart names that are otherwise the same.
kinds: hospital clinica maternidade instituto upa ubs ama policlinica sanatorio
# Left out of names, since people leave them out.
connectors: de do da dos das e
units: unidade unid und un filial
titles: dr dra doutor doutora prof professor professora
our: nossa n

# Before a word, these suggest that it is a place.
locatives: "no na pro pra ao"
articles: o a do da pelo sobre
# Before a name, these make it a street, a town or a person.
elsewhere: rua av avenida bairro cidade estacao metro praca em sou chamo
pointers: esse este nesse neste desse deste aquele naquele daquele outro qual que algum um cada todo mesmo meu seu nosso minha sua nossa

# Over folded text: the question is about another hospital, which it does not name.
the_other: '^\W*e (?:n?[oa]|naquel[ea]) outr[oa] (?:hospital|unidade)\b|\bn?[oa] outr[oa] (?:hospital|unidade)(?: tem\b| ?\?)'

# What doctors call famous hospitals, often in lower case. On record or not, these are names.
well_known: >-
  einstein sirio oswaldo beneficencia samaritano incor icesp moinhos mater sabara hcor
  pazzanese sancta leforte sabin unimed hapvida prevent intermedica sepaco cema biocor felicio
  inca mandaqui heliopolis

# After "e no", these are a part of the hospital or of the day. Any other strange word is a name.
inner_places: >-
  elevador corredor anexo patio saguao hall bercario necroterio auditorio alojamento dormitorio
  estar posto postinho isolamento acolhimento box leito trauma choque internamento atendimento
  piso mezanino terraco primeiro segundo terceiro quinto ultimo resto restante entorno bairro
  celular notebook computador tablet cartao credito debito dinheiro cracha intervalo periodo
  vespertino matutino pernoite sobreaviso verao inverno calor frio reveillon desjejum cardapio
  feminino masculino bicicletario shopping metro frigobar pre pos cme raio

# Set phrases, whose words name no hospital.
phrases: >-
  bom dia, boa tarde, boa noite, boa semana, bom plantao, vale refeicao, vale alimentacao,
  vale transporte, vale a pena, central de regulacao, central de vagas, central de material,
  central de atendimento, ar central, condicionado central, acesso central, centro cirurgico,
  centro obstetrico, clinica medica, clinica geral, clinica cirurgica, clinico geral, cirurgia geral,
  raio x, gracas a deus, em geral, no geral, sala vermelha, sala verde, zona azul, conforto medico

# The verbs that a name is most often the subject of.
anchors: tem possui oferece fornece serve aceita fica paga cobra disponibiliza tinha eh

# Words that end a name: verbs, grammar, and what doctors ask about.
plain: >-
  a o as os um uma uns umas no na nos nas em ao aos pra pro para por pelo pela com sem ou mas que q
  se nao sim ja so ainda tambem tb tbm la ai ali aqui onde quando como qual quais quanto quantos quem
  porque pq eu ele ela eles elas voce voces vc vcs me te lhe meu minha seu sua dele dela deles esse
  essa este esta isso nesse nessa desse dessa outro outra mesmo mesma todo toda todos tudo algum
  alguma nenhum mais menos muito bem mal ate apos antes depois durante entre sobre dentro fora perto
  longe sempre nunca agora hoje hj amanha ontem cedo tarde noite dia dias semana mes hora horas hr hrs
  hs ne entao oi ola ok obrigado obrigada obg valeu favor pf pfv blz acaso ser sera era foi sao ter
  tenho temos tera teria ha havia estou to ta tava estava estao vai vou vamos ir faz faco fazer fez
  da dao pode posso podem consigo consegue precisa preciso sei sabe saber quero queria gostaria
  existe rola libera permite exige pede usa atende abre fecha funciona costuma conta dispoe deixa
  servem fornecem oferecem recebe emite reembolsa providencia garante inclui cobre banca continua
  parece mudou trabalha chego chegar entro entrar levo levar estacionar dormir comer falei disse
  estacionamento garagem vaga vagas carro moto valet refeicao refeitorio almoco janta jantar ceia
  comida marmita lanche cantina restaurante vestiario armario chuveiro banheiro banho wifi wi fi
  internet rede senha ar condicionado cafe cafezinho descanso repouso conforto cama quarto sala
  plantao plantoes plantonista turno escala horario entrada saida anterior medico medica medicos
  paciente pacientes equipe enfermagem gestor recepcao portaria andar terreo subsolo bloco predio
  setor ala uti cti ps pa cc ti rh crm cpf rg pj clt pix nf sus tc rx usg ecg hiv hpv has hma hpp hd
  hda hgt hb ht hcg emergencia urgencia pronto socorro consultorio ambulatorio enfermaria farmacia
  laboratorio pediatria ortopedia cirurgia tomografia prontuario sistema cracha jaleco valor
  pagamento endereco telefone contato uber whatsapp whats zap google waze maps app ifood tasy mv
  natal pascoa carnaval ano feriado segunda terca quarta quinta sexta sabado domingo fds janeiro
  fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro diurno noturno
  proximo proxima inteiro grande pequeno publico privado particular certo errado ruim cheio lotado
  gratuito gratis pago proprio caso fim final comeco inicio meio lado local brasil julia

# Everyday words that also occur in names. Alone, they need a clear sign to count as one.
homonyms: >-
  s copa luz vale boa bom bela belo nova novo vida saude paz casa centro norte sul leste oeste
  campo monte serra rio mar sol lago parque jardim vila praia porto ponte alto verde azul branco
  real vista esperanca amparo coracao crianca mulher olhos rim cancer trabalhador servidor base
  familia amor cruz graca gracas dores unidos uniao cidade zona estrela flor flores mae deus lar
  clinicas escola campanha modelo primavera
# Adjectives that name a hospital after "no": "no Central".
adjectives: central geral municipal estadual federal regional universitario infantil militar metropolitano

# People's names, which are never a typo of one another: Marta is not Maria.
given_names: >-
  maria marta mario marcia marcio marcos marina mariana lucia luzia lucio lucas luisa luiza paulo
  paula pedro clara carla carlos rita rosa joao joana jose jorge julio juliana helena helia elisa
  isabel teresa tereza antonio antonia bento benta camilo camila cecilia celia monica vicente
  francisco francisca rafael miguel gabriel mateus tiago andre bruno barbara catarina cristina
  marcelina marcelino albert alberto fatima lourdes ines ana luis luiz rute irene
