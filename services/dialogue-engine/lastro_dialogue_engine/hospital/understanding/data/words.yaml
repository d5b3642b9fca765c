# Every word and expression in these files is folded: lower case, with no accents.

# `<name>` in any expression stands for one of these.
terms:
  has: tem|tera|teria|ha|havera|existe|existem|possui|possuem|dispoe|dispoem|oferece|oferecem|fornece|fornecem|disponibiliza|disponibilizam|rola|conta com|vai ter
  can: da pra|daria pra|posso|pode|podemos|consigo|consegue|conseguimos|tem como|e possivel|vou conseguir|vou poder|sera possivel|e permitido
  car: carros?|motos?|veiculos?|automove(?:l|is)|auto|caminhonete|carango|possante|viatura|motoca|motocicleta|bike|bicicleta|scooter|suv|picape|caranga|corolla|civic|gol|onix|hb20|hilux|corsa|palio|uno|celta|fusca|jeep|compass|renegade|creta|kwid|sandero|fiesta|polo|tracker|kombi|sw4|s10|byd|bmw|biz|cg|honda|yamaha|harley|vespa|magrela|argo|mobi|fox|ka|kicks|duster|toro|saveiro|strada|ranger|amarok|etios|yaris|nivus|virtus|jetta|audi|volvo|fiat|toyota|camionete|pcx|nmax
  my: (?:o |a |os |as )?(?:meu |minha |meus |minhas )?
  stuff: mochilas?|bolsas?|sacolas?|bugigangas|trecos?|trocos|(?<!essas )coisas|pertences|mala|trem|trens|tralhas?|capacete|objetos|bagagem|carteira|roupas?|malinha|bagulhos?
  shift: plantao|turno|noturno|diurno|expediente|jornada|cinderela|escala|atendimento|ambulatorio
  peer: medic[oa]|doc|colega|doutora?|dra?|plantonista|profissional|pessoa|clinic[oa]|pediatra|intensivista|cara
  patient: pacientes?|acompanhantes?|internad[oa]s?|gestantes?|recem nascidos?|rn|bebes?|idos[oa]s?|doentes?|puerperas?|leito \d+
  staff: entre (?:um|os) \w+|meu|minha|medic[oa]s?|plantonistas?|equipe|corpo clinico|gente|sou|eu|me|mim|levo|posso|consigo|staff|funcionarios?
  when: que horas?|qual (?:e |seria |sera |vai ser )?(?:o |a )?(?:horario|hora)|que horario|quando|horarios?
  department: laboratorio|farmacia|financeiro|rh|faturamento|tomografia|raio x|ultrassom|endoscopia|cirurgiao|anestesista|ortopedista|coordenadora?|enfermagem|fisio\w*|tecnic[oa]|ambulancia
  missing: (?:(?:so |ainda |agora )+(?:me )?(?:falta|faltou|preciso|precisava)|falta|faltou) (?:saber|(?:voce )?me (?:dizer|falar|passar|mandar)|d?[oa] (?:senha|horario|hora|nome|contato|endereco|informacao))
  order: (?:(?:pedir|solicitar|tirar) (?:uma? )?)?
  weekday: segunda|terca|quarta|quinta|sexta|sabado|domingo
  month: janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  assistant: julia|ju|juju|julinha|lastro|querida|amiga|moca|prezad[oa]s?|linda|flor|pessoal|amigo|minha cara

# Words that are mended when mistyped. They keep their "ç", for its sound.
spelled: >-
  estacionamento estacionar estaciona estaciono garagem manobrista refeição refeições refeitorio
  alimentação almoço almoçar jantar comida marmita restaurante lanchonete cantina vestiario
  armario armarios chuveiro internet wireless conexao condicionado arcondicionado climatizado
  climatizada climatização refrigeração refrigerado cafezinho cafeteira descanso descansar repouso dormitorio
  dormir alojamento conforto cochilo beliche anterior plantao plantonista horario entrada começa
  inicio chegar passagem hospital hospitais gratuito incluso inclusa vegetariana obrigado obrigada
  pagamento tomografia tomografo ressonancia ultrassom laboratorio endereco prontuario farmacia
  pediatra ortopedista anestesista cardiologista neurologista nefrologista urologista endoscopia
  janta carro senha trocar banho ducha cochilar soneca travesseiro cafeina expresso lanche render veiculo
  automovel ventilador calor quentinha roupa mochila toalha turno noturno diurno antecedencia
  parking valet bicicletario caminhonete dirigindo bandejao cardapio marmitex escaninho cadeado pertences
  chuveirada conectar roteador notebook abafado temperatura cafezin pretinho capsula cappuccino nespresso
  quartinho colchao deitar repousar acomodação pernoite rendição substituir antecede assumir chegada

# Real words that look like typos of those.
not_typos: >-
  vale valer valeu valete dirigido conecta conector deixar deitado deitam feitar peitar ditar deita temperado
  cadeia cadeira capsular quartilho chegado chamada assumi assumo assumiu pertence abalado abanado rendimento
  condicao redacao retencao repassar repensar substitui antecedeu digitando colcha colchete pernoita
  descaso juntar cantar comido comigo comica corrida cortina cantiga armado amaro interne interno
  interna confronto conforme reposto repouse interior entrava estrada entrado comece indicio
  chega cegar checar chagar passarem pastagem plantio planta plantar pensamento condicional
  condicionador condicionada relacao rejeicao reeleicao refacao afeicao aleitamento alinhamento
  alongamento ajustamento estacionario estacionaria honorario sonha tenha venha lenha senhor sinha
  senta tocar troca trocas trocam trocou troco trotar ganho banco banda ranho cozinho chaveiro
  vender prender pender tender rendeu renda valor color calmo calos calar caloria lance lanca lancha
  ducto bucha rouca roupao poupa touca torno turbo turvo turma soturno impresso excesso expressa
  expressao boneca caneca cochichar vinculo ventilado ventilada talha folha falha quentinho
  santa manta tanta canta junta planta conta jantam carta caro barro sarro corro cargo carga curso
  carne jarro narro garra amarro barra farra carreira carroca carros caros anta antecedente antecedentes inclusao incluir pediatria jantei jantou almocei almocou dormi dormiu convexao vestigio carimbo
  cabeceira cabeleira caneleira caloteira encaminho radiologista gestacional internato primarios
  afogamento alagamento alisamento arejamento alienacao lamentacao pavimentacao vazamento ligamento
  pavimento parlamento apagamento fotografia topografia monografia fotografo perfeicao repeticao
  repeticoes retencoes recepcoes rejeicoes repertorio descartar descontar descascar contestar concertar
  contentar editar debitar alocar aloco bando canina chaveiros comoda cozida comia dormia quietinha
  doentinha quadrinho pertinho prontinho paragem paisagem massagem cena penha sena sina rouba tracar
  dividindo obrigacao expressivo substituto substituta plantas platao valem vales carlo carmo inacio
  rotacionar equacionar encadeado conformo tralha vestuario cometa enteada

# One spelling for what people write in several.
joined:
  wifi: (?:wi|wy|uai|wai|w|ui) (?:fi+|fy|fai|fe)|wf|wi f|wfi
  ar condicionado: arcondic\w+|ar condicion(?!ado\b)\w+|ar cond|arcond|ar condic|ar codicionado|(?<=tem )a com$|a com(?= (?:na|no|nas|nos|funciona)\b)
  que horas: 'as quantas(?: horas)?|(?:que|qui|ki) hora|(?:qui|ki) horas|(?:qu|k)[ie]h?oras?|qual hora'
  tenho que: tenho (?:qui|ki)
  chegar: (?<=tenho qui )chega|(?<=tenho que )chega|(?<=preciso )chega|(?<=devo )chega
  4g: (?:tres|quatro|cinco) g
  dormir: durmi|durmir|drumi|(?<=onde )dormi|(?<=pra )dormi
  descansar: (?<=onde )descansa|(?<=pra )descansa
  carro: (?<=\bo )caro|(?<=\bmeu )caro(?=\s(?:fica|la|onde))|(?<=\bpr[ao] )caro|(?<=\bde )caro
  estacionamento: estac|estacio|estacionamto

# An emoji counts only where it stands for a word ("tem ☕?"), or to settle a doubt.
emoji: {☕: cafe, 🚗: carro, 🚘: carro, 🚙: carro, 🏍: moto, 🛵: moto, 😴: descanso, 💤: descanso, 🥵: ar condicionado, 🍴: comida, 🍱: comida, ⏰: horario de entrada, 🧼: chuveiro, 🅿: estacionamento, 📶: wifi, 🛜: wifi, 🚿: chuveiro, 🛏: cama, 🛌: cama, 🍽: comida, 🍛: comida, ❄: ar condicionado}

# Words that do not say what a question is about.
fillers: >-
  a o as os um uma uns umas de do da dos das em no na nos nas ao aos pra pro pras pros por pelo
  pela com e ou que se ja la ai ali aqui ne so tambem mesmo ainda entao mas ate sobre eu me mim meu
  minha meus minhas gente nois voce voces eles elas ele ela dele dela deles lhe te seu sua esse essa
  este isso isto desse dessa deste desta nesse nessa neste nesta nele nela aquele naquele disso
  hospital hospitais instituicao unidade tem ter tera teria tinha ha havera existe existem possui
  possuem dispoe dispoem oferece oferecem fornece fornecem disponibiliza disponibilizam disponivel
  disponiveis rola conta ser sao seria sera esta estao estar vai vou vao fica ficam faz fazem fazer
  feito realiza realizam usa usam usar usado usada utiliza utilizam utilizado qual quais algum
  alguma alguns algumas algo saber sabe sabem saberia queria quero gostaria dizer diz fala falar
  informar informa informe passa manda confirma confirmar pode podem poderia posso consigo consegue
  possivel favor gentileza duvida pergunta obrigado obrigada valeu oi ola julia ju sim nao certo
  acaso tipo assim como dentro proprio propria hein ein mano cara kk doutor aparelho servico exame
  funcionando operante equipamento maquina
  exames upa ubs tche uai oxe visse bah vei ein mesma pelos pelas menos presente

# Words that add nothing to "is there one?", beyond those of the plain examples.
harmless: >-
  medico medica plantonista equipe corpo clinico staff funcionario profissional pj doutora pessoal
  hoje amanha segunda terca quarta quinta sexta sabado domingo semana vez primeira plantao turno
  local lugar espaco area sala estrutura opcao acesso direito liberado normal normalmente geralmente
  realmente verdade certeza funcionando funciona minimo menos basico decente jeito chance sorte
  urgente rapido novo nunca sempre tudo nada bem muito mais pouco agora depois antes querendo
  perguntar esqueci lembra lembrar avisa responde ajuda ajudar descobrir verificar checar ver
  informacao info detalhes respeito questao relacao quanto quantos onde quando sem nenhum outro
  todo toda inteiro inteira ir indo vem venho chegar chego ficar levar trazer usar utilizar pegar ter
  tenha tiver tivesse seja for fosse haja sendo dar dao deixam liberam permitem permitido servir
  serve servido fornecido oferecido disponibilizado destinado reservado conseguir conseguimos
  conseguiria precisar preciso necessario sei acho achar encontro encontrar esperar contar ouvi
  disseram falaram verdade costuma costumam nosso nossa colega novato externo terceirizado quem
  trabalha trabalhar atende atender durante intervalo noturno diurno noite predio dependencias
  instalacoes recinto gentil curiosidade importante principal pelo amor socorro help moco rapaz
  garantido instalado esperando disposicao vontade
  problema questao possibilidade tal qualquer bastante sozinho facil dificil tranquilo mundo
  levo levam emprestam emprestar uso ganho ganha recebe pego cantinho canto tipo modelo servicos
  caramba caraca danado demais super mega bem real serio basico afinal alias enfim porventura
  lista lugares locais unidades deus ceu amor senhor senhora meu bom boa dia tarde
