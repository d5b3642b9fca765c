# Every word and expression in these files is folded: lower case, with no accents.

# `<name>` in any expression stands for one of these.
terms:
  has: tem|tera|teria|ha|havera|existe|existem|possui|possuem|dispoe|dispoem|oferece|oferecem|fornece|fornecem|disponibiliza|disponibilizam|rola|conta com|vai ter
  can: da pra|daria pra|posso|pode|podemos|consigo|consegue|conseguimos|tem como|e possivel|vou conseguir|vou poder|sera possivel|e permitido
  car: carros?|motos?|veiculos?|automove(?:l|is)|auto|caminhonete|carango|possante|viatura|motoca|motocicleta|bike|bicicleta|scooter|suv|picape|caranga
  my: (?:o |a |os |as )?(?:meu |minha |meus |minhas )?
  stuff: mochila|bolsa|coisas|pertences|mala|trem|trens|tralhas?|capacete|objetos|bagagem|carteira|roupas?|malinha|bagulhos?
  shift: plantao|turno|noturno|diurno|expediente|jornada|cinderela|escala|atendimento|ambulatorio
  peer: medic[oa]|colega|doutora?|dra?|plantonista|profissional|pessoa|clinic[oa]|pediatra|intensivista|cara
  patient: pacientes?|acompanhantes?|internad[oa]s?|gestantes?|recem nascidos?|rn|bebes?|idos[oa]s?|doentes?|puerperas?|leito \d+
  when: que horas?|qual (?:e |seria |sera |vai ser )?(?:o |a )?(?:horario|hora)|que horario|quando|horarios?
  weekday: segunda|terca|quarta|quinta|sexta|sabado|domingo
  month: janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  assistant: julia|ju|juju|julinha|lastro|querida|amiga|moca|prezad[oa]s?|linda|flor|pessoal|amigo|minha cara

# Words that are mended when mistyped.
spelled: >-
  estacionamento estacionar estaciona estaciono garagem manobrista refeicao refeicoes refeitorio
  alimentacao almoco almocar jantar comida marmita restaurante lanchonete cantina vestiario
  armario armarios chuveiro internet wireless conexao condicionado arcondicionado climatizado
  climatizada climatizacao refrigerado cafezinho cafeteira descanso descansar repouso dormitorio
  dormir alojamento conforto cochilo beliche anterior plantao plantonista horario entrada comeca
  inicio chegar passagem hospital hospitais gratuito incluso inclusa vegetariana obrigado obrigada
  pagamento tomografia tomografo ressonancia ultrassom laboratorio endereco prontuario farmacia
  pediatra ortopedista anestesista cardiologista neurologista nefrologista urologista endoscopia
  senha trocar banho

# Real words that look like typos of those.
not_typos: >-
  descaso juntar cantar comido comigo comica corrida cortina cantiga armado amaro interne interno
  interna confronto conforme reposto repouse interior entrava estrada entrado comece indicio
  chega cegar checar chagar passarem pastagem plantio planta plantar pensamento condicional
  condicionador condicionada relacao rejeicao reeleicao refacao afeicao aleitamento alinhamento
  alongamento ajustamento estacionario estacionaria honorario sonha tenha venha lenha senhor sinha
  senta tocar troca trocas trocam trocou troco trotar ganho banco banda ranho cozinho chaveiro
  inclusao incluir pediatria jantei jantou almocei almocou dormi dormiu convexao vestigio carimbo

# One spelling for what people write in several.
joined:
  wifi: wi fi|wi fy|uai fai|wai fai|w fi
  ar condicionado: arcondicionado|ar cond|arcond|ar condic|ar codicionado
  estacionamento: estac|estacio|estacionamto

# An emoji counts only where it stands for a word: "tem ☕?".
emoji: {☕: cafe, 🚗: carro, 🚘: carro, 🚙: carro, 🅿: estacionamento, 📶: wifi, 🛜: wifi, 🚿: chuveiro, 🛏: cama, 🛌: cama, 🍽: comida, 🍛: comida, ❄: ar condicionado}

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
  exames
