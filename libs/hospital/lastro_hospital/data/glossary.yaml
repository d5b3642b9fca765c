# The trade's words. Lists are separated by commas. A verb is given as its infinitive and found in any
# regular form; other words are found in either number and gender. Of two phrases that overlap, the
# longer one counts, which is how "carro de parada" is no car.
# The screening of answers takes a word of this file or of topics.yaml for a plain one. Put a delicate word in fields.yaml.

# Left out inside a phrase, so that "bater ponto" is also "bater o meu ponto".
glue: o a os as um uma de do da dos das no na nos nas em pra pro pras pros ao aos meu minha meus minhas seu sua
# Except where the phrase is listed with one of these: "paga dia 15" is not "pagar em dia".
binding_glue: em no na

# Words that say nothing of what is asked.
fillers: >-
  e é ou que se com por pelo pela pelos pelas num numa uns umas la ai aqui ali dai isso isto esse essa esses essas este nesse
  nessa neste nesta desse dessa deste desta disso nisso aquele aquela eu voce voces a gente nos me mim te lhe ele ela eles elas
  dele dela deles delas nosso comigo teu tua tu qual quais algum alguma alguns algumas algo mesmo mesma tambem ja ainda so
  somente apenas bem muito muita meio tipo assim entao mas ne sim ok tal certo certinho direito direitinho exatamente realmente
  afinal geralmente normalmente atualmente costuma costumam sempre tem ter tenho temos tinha teria tera tiver tenha ha haver
  existe existem possui possuem dispoe dispoem conta contam sao ser sera seria era for seja sendo esta estao estou estar estiver
  fica ficam ficar fico vou vai vao vamos ir indo dou da dar dao faco faz fazem fazer posso pode podem podemos poder poderia
  possivel consigo consegue conseguem conseguir rola rolam sabe sabem saber saberia sei queria quero quer gostaria diz dizer
  informar informa informacao confirmar confirma confirmando duvida pergunta perguntar favor gentileza preciso precisa precisam
  precisar precisando necessario obrigatorio devo deve funciona funcionam funcionar funcionando oferece oferecem disponivel
  disponiveis disponibiliza disponibilizam usa usam usar uso utiliza utilizam lugar local canto cantinho espaco jeito esquema
  coisa coisas caso questao sobre hospital unidade upa servico instituicao plantao plantoes turno plantonista plantonistas
  medico medicos medica medicas doutor doutora dr dra pessoal galera povo durante dentro nao ate cada todo toda todos todas tudo
  alguem acesso trabalhar trabalho trabalha porque pois senao sabendo verdade vem vez hein po cara acaso sou somos fui foi foram
  fosse fiz fez feito feita feitos feitas faca fazendo fizer fizeram tive teve tinham tendo tivesse terei havia houver havera
  estava estavam estarei estara esteja serei serao seriam iria irei ia vim vir venho vindo vier veio dando deu dei der deram
  daria dara puder pudesse possa conseguiria conseguimos querendo quiser querem queira quis sabia soube digam dizem disse
  disseram dizendo diga ficaria ficou fiquei ficando fique ficamos precisava precisaria precise precisamos devem deveria existir
  existiria usando usado usada usei mta mtas mtos muitos muitas bastante demais super basicamente praticamente simplesmente
  principalmente especificamente efetivamente obrigatoriamente necessariamente habitualmente inclusive enfim talvez porventura
  daqui dali ca nele nela neles nelas naquele naquela daquele daquela aqueles aquelas aquilo nossa nossos nossas seus suas teus tuas
  si lo los las nois vossa senhor senhora senhores staff doutores doutoras time turma qualquer nenhum nenhuma nada logo pouco
  pouquinho tanto ideia nocao curiosidade interesse chance possibilidade necessidade disponibilizado respeito referente exemplo
  real afim oxe uai bah tche mano vei ue kkk kkkk rs haha oi ola hospitais instituto enquanto enqto infelizmente felizmente
  sinceramente gentilmente cordialmente atenciosamente prezados prezada estarao socorro pf urgentemente porfavor certeza
  eventualmente vcs desde buenas quiseram quiserem sincero sincera daquelas daqueles dessas desses visse viu égua rapaz eita ôxe
  oxente vixe ixi opa bora beleza tranquilamente facilmente obviamente particularmente frequentemente usualmente comumente

# Regular verbs that say nothing in any of their forms.
filler_verbs: >-
  pensar perguntar informar confirmar gostar funcionar precisar utilizar oferecer disponibilizar costumar rolar existir
  trabalhar pretender imaginar explicar esclarecer descobrir tentar depender atuar necessitar comentar conhecer entender lembrar
  desejar verificar checar

filler_phrases: >-
  tem onde, ter onde, tem como, teria como, como é que é, por favor, equipe médica, corpo clínico, pra gente, que tipo,
  qual tipo, mais ou menos, ou não, em geral, no geral, por acaso, de fato, na verdade, na prática, no caso, ou nada,
  ou algo assim, alguma coisa, algum tipo, de alguma forma, tem direito, tenho direito, dá direito, ter direito, por lá, por aí,
  no momento, vale a pena, em relação, com relação, de vez em quando, santa casa, antes de aceitar, antes de fechar,
  à disposição, tem problema, dá problema, algum problema, tudo bem, pra quem vem de fora, pra quem vai, pra quem está,
  pra quem fica, pra quem faz, pra quem dá, pra quem trabalha, pra quem é, quem sabe, tem condição, tem jeito, tenho chance,
  tem chance, é obrigado, sou obrigado, sou obrigada, ponto de interrogação, por gentileza, ou o que, ou como é, ou nem, de boas,
  é verdade, me tira uma dúvida, já já, ou coisa assim, ou algo do tipo, ou similar, passar o tempo, ouvi dizer, ouvi falar,
  me falaram, me disseram, sendo sincero, sendo sincera, pra ser sincero, e tal, de vez, pelo menos, ao menos, nem que seja,
  à vontade, por curiosidade, só pra saber, só por garantia, por garantia, na real, de verdade, se precisar, se for preciso,
  se necessário, caso precise, caso eu precise, quando precisar, quando precisa, como sempre, no fim das contas, por favorzinho,
  antes de confirmar, antes de decidir, antes de pegar

# Words that can help to tell a question's topic, and add nothing to it once that is known.
light: >-
  ver, olhar, falar, ouvir, contar, aceitar, valer, servir, adotar, acontecer, aparecer, normal, comum, geral, padrão, exato,
  atual, bom, melhor, decente, fácil, rápido, opção, forma, maneira, modo, situação, orientação, detalhe, ajuda, problema,
  próprio, casa, rotina, pessoa, parte, permitir, exigir, pegar, passar, deixar, colocar, botar, tirar, mexer, seguir, tocar,
  rodar, resolver, topar, combinar, curtir, morar, novo, primeiro dia, inteiro, direto, mais, empresa, agência, equipe, procurar,
  arrumar, dica, ideal, correto, específico, básico, oficial, suficiente, adequado, ajudar, chance, manter, hoje em dia, vale,
  critério, prestar, viver, costume, estilo, antes de tudo, de cara, atualizado, vigente, previsto, principal, virar, querer,
  profissional

# The same, where the topic is a thing that a hospital has or lacks.
light_for_things: >-
  fornecer, pedir, levar, chegar, chamar, atender, abrir, aberto, realizar, prédio, funcionário, estrutura, presencial, descolar,
  reservar, exclusivo, ativo, operante, aparelho, equipamento, máquina, kit, material, estoque, suspeita, urgente, grave,
  garantir, instalar, acessar, pronto, físico, sala, setor, área, emergencial, ceder, instalação, recurso, apoio, suporte,
  destinado, dedicado, montar, equipar, prestar, pequeno, simples, confiável, fixo

# Words that are one letter from a listed word, and no typos of it.
no_typos: >-
  dente, atrás, escola, chão, impresso, ótimo, braço, expediente, reação, ferida, metal, verba, comparar, programar, camarão,
  aditivo, concentrador, adaptador, solar, campanha, votar, caldeira, meditação, anestésico, cento, enterro, revisar, tenda,
  planta, prato, corte, canal, porteira, calça, grau, tela, praia, plano, trauma, prata, carta, carga, pasta, posto, cela,
  prisão, mapa, mal, sol, sabão, diarreia, cheia, fachada, ureia, salada, verso, servidor, sucesso, terreno, quintal, tombo,
  compressa, extubação, bactéria, porão, excelente, transparência, passear, alocar, barro, lenço, macacão, cuidador, licitação,
  interação, compartimento, bolão, desmontar, cumprido, residencial, debitar, adoro, confirmação, verificação, arterial,
  assistencial, alargar, cessão, pescada, ordenar, demarcar, estampar, garrafão, puxador, pegador, variado, Pereira, Carlinhos,
  missão, pais, sonda, balança, mercado, Alberto, Mário, Milena, Prado

# The wider scope that each of these lies in. What holds for the weekend holds for Sunday, and not the other way round.
within: {manhã: diurno, tarde: diurno, sábado: fim de semana, domingo: fim de semana,
  segunda: dia útil, terça: dia útil, quarta: dia útil, quinta: dia útil, sexta: dia útil,
  Natal: feriado, Ano Novo: feriado, Carnaval: feriado, até que horas: horário}

# What goes without saying beside each of these.
entailed: {jantar: noturno, ceia: noturno, almoço: diurno, café da manhã: manhã, corrigir: errado}

# Read only in capitals, since in lower case they are other words.
acronyms: {IA: inteligência artificial, DO: declaração de óbito, DOs: declaração de óbito, PA: pronto atendimento, PF: pessoa física, US: ultrassom, GO: obstetra, AC: ar condicionado, BO: boletim de ocorrência, CC: centro cirúrgico, VM: ventilação mecânica,
  CG: cirurgia geral, CH: concentrado de hemácias, HD: hemodiálise, IR: imposto de renda, OS: organização social, DT: diretor técnico, USA: samu, CAT: comunicação de acidente de trabalho,
  ME: morte encefálica, CO: centro obstétrico, RC: responsabilidade civil}

pictures: {☕: café, 🚗: carro, 🚙: carro, 🏍: moto, 🛵: moto, 🅿: estacionamento, 📶: wifi, 🚿: chuveiro, 🛏: cama, 🍽: refeição, ❄: ar condicionado}

irregular:
  {mais: mais, fccs: fccs, quantos: quantos, quantas: quantos, saindo: sair, caindo: cair, peco: pedir, durmo: dormir, durmir: dormir, saio: sair, sai: sair, saem: sair, saiu: sair, cai: cair, caem: cair, caiu: cair, trago: trazer,
   traz: trazer, vejo: ver, ve: ver, veem: ver, visto: vestir, ponho: colocar, poe: colocar, perco: perder, cubro: cobrir, sirvo: servir,
   sigo: seguir, subo: subir, sobe: subir, transfiro: transferir, corrijo: corrigir, chegue: chegar, cheguei: chegar, pague: pagar, paguei: pagar,
   troque: trocar, troquei: trocar, comeco: começar, esqueco: esquecer, aqueco: aquecer, desco: descer, peguei: pegar, ouco: ouvir,
   trouxe: trazer, trouxeram: trazer, trouxer: trazer, vi: ver, viu: ver, vendo: ver, caia: cair, caio: cair, sair: sair, saia: sair,
   amiga: amigo, aluna: aluno, filha: filho, nova: novo, mista: misto, unica: único, outra: outro, outras: outro, caros: caro, boa: bom,
   almosso: almoço, almoso: almoço, internete: internet, almossar: almoçar, veja: ver, assumo: assumir, substituo: substituir, almosar: almoçar, descanco: descanso, descancar: descansar, ospital: hospital, prox: próximo, vlr: valor}

# What is asked about a thing. An answer has to state it.
facets:
  preço: >-
    quanto, quanto paga, quanto pagam, paga quanto, pagam quanto, pagando quanto, quanto está pagando, quanto estão pagando,
    preço, valor, custar, quanto custa, custo, tarifa, caro, barato, quantos reais, quanto sai, sai quanto, quanto fica,
    fica quanto, quanto rende, rende quanto, quanto tira, quanto cobram, quanto cobra, quanto vale, a quanto, facada,
    quanto morre, quanto ganha, ganha quanto, quanto recebo, quanto vocês pagam, quanto eles pagam, quanto fatura, quanto faturo,
    quanto ganho, quanto eu ganho, quanto que paga, quanto tá pagando, quanto oferecem, quanto estão oferecendo, quantos contos,
    faixa de valor, faixa salarial
  pago: >-
    pagar, cobrar, cobrança, taxa, tem custo, próprio bolso, bolso, por minha conta, descontar, tarifado, levar dinheiro,
    por conta própria, por nossa conta, desembolsar, à parte
  grátis: >-
    grátis, gratuito, de graça, free, cortesia, na faixa, sem custo, incluso, incluído, isento, por conta do hospital,
    por conta deles, por conta da casa, bancar, gratuidade, isenção, sem pagar, por conta de vocês, por conta da empresa,
    por conta da agência, 0800, por conta da unidade, por conta da prefeitura, de grátis, é dado, sem cobrar, sem cobrança,
    sem taxa, custo zero
  horário: >-
    horário, que horas, qual hora, que horário, a hora que, que hora, qual a hora, hora certa, abre e fecha,
    que horas abre, abre que horas, horário de funcionamento
  até que horas: >-
    até que horas, até que hora, até que horário, até qual horário, que horas fecha, fecha que horas, horário de fechamento,
    que horas encerra, encerra que horas
  onde: >-
    onde, cadê, localização, que andar, qual andar, qual sala, que sala, qual bloco, que lugar, qual lugar, qual portão,
    que parte, que local, qual local, que setor, qual setor, que ala, qual ala, qual prédio, que prédio, que canto
  quem: >-
    quem, responsável, qual colega, qual médico, que médico, qual plantonista, qual doutor, que colega, é comigo, sou eu,
    fica comigo, é com o plantonista, é do plantonista, sobra pra mim, de quem, com quem
  quantos: quantos, quantas, quantidade, número de, quanta gente, quantas pessoas
  prazo: >-
    prazo, quanto tempo, demorar, demora, quantos dias, quantos minutos, antecedência, até quando, até que dia, data limite,
    tempo de espera, demorado, quantas semanas, que prazo, tempo médio, deadline, último dia, dia limite, tempo máximo,
    quanto demora, demora quanto, leva quanto, quanto leva, quanto tempo leva, quanto tempo demora, leva quanto tempo,
    de quanto em quanto tempo, quanto em quanto, em quanto tempo, com quanto tempo, por quanto tempo, quanto tempo antes,
    quantos dias antes, quantas horas antes, quantos meses, tempo de resposta, tempo de resultado, tempo limite, limite de tempo,
    sai em quanto tempo, fica pronto em quanto tempo
  quando: >-
    quando, que dia, qual dia, data, qual data, que data, que época, quais dias, que dias, em que dia, que mês, qual mês,
    dia certo, data certa
  senha: senha, password
  como: >-
    como, fluxo, procedimento pra, passo a passo, regra, processo, proceder, política, trâmite, burocracia, qual o procedimento,
    qual procedimento, qual o caminho pra, fluxograma, norma, o que faço, o que eu faço, faço o que, o que fazer,
    o que devo fazer, qual a conduta, de que forma, de que jeito, como proceder, como agir, qual a orientação, qual o esquema,
    e agora

# Facts that differ in one of these are different facts.
scopes:
  period:
    diurno: >-
      diurno, sd, de dia, durante o dia, plantão dia, turno dia, 7 19, 7h 19h, 7 às 19, 7h às 19h, 07 19, 07h 19h,
      horário comercial, período dia, escala dia, pelo dia, 7 manhã, 7h manhã, 8 manhã, 10 manhã, 7 19h
    noturno: >-
      noturno, sn, noite, madrugada, madruga, noitada, virar noite, 19 7, 19h 7h, 19 às 7, 19h às 7h, 19 07, 19h 07h, meia noite,
      fora do horário comercial, 1 manhã, 2 manhã, 3 manhã, 4 manhã, 5 manhã, 1h manhã, 2h manhã, 3h manhã, 4h manhã, 5h manhã,
      duas manhã, três manhã, quatro manhã, 22h, 23h, 1 madrugada, 2 madrugada, 3 madrugada, 4 madrugada, 2h madrugada,
      3h madrugada, 4h madrugada, 10 noite, 11 noite, tarde noite, altas horas, meio noite, noite toda, noite inteira, noitão,
      corujão, noitinha, 7 noite, 19h 07, 19 7h, depois da meia noite, após meia noite, 19 às 07, 19h às 07h, 7 da noite,
      plantão noite, de noitão
    manhã: manhã, matutino, manhãzinha
    tarde: tarde, vespertino
  days:
    dia útil: >-
      dia útil, dias úteis, durante a semana, dia de semana, meio da semana, segunda a sexta, seg a sex, em dia útil,
      em dia de semana, seg sex, dia normal, dia comum
    fim de semana: >-
      fim de semana, final de semana, findi, finde, fins de semana, finais de semana, sábado e domingo, sab e dom,
      sábado ou domingo
    feriado: >-
      feriado, feriadão, tiradentes, finados, páscoa, sexta santa, corpus christi, 7 de setembro, 12 de outubro, 15 de novembro,
      1 de maio, feriado prolongado, dia santo
    segunda: segunda, segunda feira
    terça: terça, terça feira
    quarta: quarta, quarta feira
    quinta: quinta, quinta feira
    sexta: sexta, sexta feira
    sábado: sábado, sab, sabadão
    domingo: domingo, dom, domingão
    Natal: natal
    Ano Novo: réveillon, ano novo, virada do ano
    Carnaval: carnaval
  length:
    6h: 6h, 6 horas, seis horas, meio plantão, meio período, cinderela
    12h: 12h, 12 horas, doze horas, 12hs, 12hrs, plantão 12, 12 h, o de 12
    24h: >-
      24h, 24 horas, 24hs, 24hrs, vinte e quatro horas, dia e noite, tempo todo, dia todo, dia inteiro, qualquer hora,
      qualquer horário, plantão 24, 24 h, 24/7, 24x7, ininterrupto, full time, diária inteira, diária completa, 24 direto,
      24h direto, 24 horas direto, o de 24
  sector:
    PS: >-
      ps, pronto socorro, emergência, pronto atendimento, porta, urgência, psa, porta do ps, pronto-socorro, porta clínica,
      porta do pa
    UTI: uti, cti, terapia intensiva, intensiva, unidade intensiva, uco, unidade coronariana, unidade de terapia intensiva
    enfermaria: enfermaria, internados, unidade de internação, pacientes internados, pacientes do andar
    ambulatório: ambulatório
    sala vermelha: >-
      sala vermelha, vermelha, sala de emergência, sala de estabilização, sala de choque, sala de trauma, eixo vermelho,
      box de emergência, estabilização, sala de reanimação, eixo crítico, área vermelha, sala de graves, sala de parada,
      área crítica, ala vermelha
    centro cirúrgico: centro cirúrgico, bloco cirúrgico, sala de cirurgia, centro obstétrico
  vehicle:
    carro: >-
      carro, veículo, automóvel, suv, caminhonete, picape, dirigir, carango, possante, motorizado, de auto, caranga, sedan,
      camionete, 4x4, o auto, meu auto
    moto: >-
      moto, motocicleta, motoca, scooter, biz, lambreta, motoqueiro, motociclista, motinha, duas rodas, pcx, nmax, titan, vespa,
      motoneta
    bicicleta: bicicleta, bike, bicicletário, paraciclo, pedalar, magrela, ciclista, bici, pedal
  patients:
    adulto: adulto
    criança: >-
      criança, pediátrico, pediatria, ped, infantil, bebê, lactente, neném, menor de idade, adolescente, bb, molecada, criançada,
      guri, piá, pirralho
    neonatal: neonatal, neo, recém nascido, rn, prematuro, neonato, utin
    gestante: gestante, grávida, obstétrico, gravidez, buchuda
  meal:
    almoço: almoço, almoçar, meio dia, refeição do meio dia, comida do meio dia, hora do almoço
    jantar: jantar, janta, jantinha, jantado, refeição da noite, comida da noite, refeição noturna
    ceia: ceia
    café da manhã: café da manhã, desjejum, pão com café, café com pão, pão com manteiga, breakfast

# One name for each thing.
synonyms:
  pegar: pegar, retirar, buscar, obter, arrumar, arranjar, achar, encontrar, catar, localizar, descolar
  pedir: pedir, solicitar, requisitar, solicitação, pedido
  enviar: enviar, mandar, envio, entregar, remeter, submeter, fazer upload, upload
  levar: levar, trazer
  chamar: chamar, acionar, contatar, contactar, bipar, convocar, entrar em contato, telefonar
  exigir: exigir, exigência, requisito, pré requisito, obrigar, obrigatoriedade, requerer, mandatório, imprescindível, indispensável
  permitir: permitir, liberar, permissão, proibir, vetar, implicar, tolerar, permitido, liberado, proibido
  fornecer: fornecer, emprestar, providenciar
  guardar: guardar, trancar, armazenar, acomodar
  começar: começar, iniciar, início
  terminar: terminar, encerrar, término, finalizar
  quebrado: quebrar, pifar, estragar, defeito, danificado, enguiçar, inoperante
  consertar: consertar, conserto, manutenção, reparo, engenharia clínica
  esquecer: esquecer
  primeiro: primeiro, 1o, 1a
  urgente: de urgência
  corrigir: corrigir, correção, regularizar, retificar
  perto: perto, pertinho, próximo, redondezas, arredores, região
  próprio: próprio, na casa
  paciente: paciente, doente, pcte, usuário do sus, enfermo
  acompanhante: acompanhante, familiar, família, parente
  colega: colega, amigo, parceiro, outra pessoa, outro médico, coleguinha, conhecido, outro plantonista, outro colega
  celular: celular, cel, smartphone
  notebook: notebook, note, laptop, tablet, ipad
  computador: computador, pc, micro computador
  aplicativo: aplicativo, app
  email: email, e mail
  telefone: >-
    telefone, fone, tel, ramal, contato, whatsapp, número de telefone, número do telefone, qual o número, número do ramal,
    como ligo, ligo pra que número
  limite: limite, máximo, teto, máx, no máximo
  feminino: feminino, fem, mulher
  masculino: masculino, masc, homem
  coberto: coberto
  vegetariano: vegetariano, veggie, sem carne, não como carne, ovolacto, ovolactovegetariano, vegetarianismo, veg
  vegano: vegano, vegan, plant based, veganismo
  glúten: glúten, celíaco
  estacionamento: >-
    estacionamento, estacionar, garagem, parking, estac, estapar, garage, estacio, estacionamto, estaciono, parqueamento,
    bolsão de vagas
  manobrista: manobrista, valet, vallet, manobrar
  carregador: carregador, carregar, recarga, recarregar, eletroposto, wallbox, plugar, ponto de recarga, estação de recarga, carregamento
  refeição: >-
    refeição, alimentação, comida, comer, rango, rangar, boia, alimentar, comidinha, dicumê, de comer, gororoba,
    bandeja de comida, prato feito, forrar o estômago, matar a fome, larica, ranguinho, bóia, encher a barriga,
    fazer uma boquinha, algo pra comer, o que comer, tem de comer, varado de fome, morrendo de fome, passar fome
  refeitório: refeitório, bandejão, bandeco, restaurante
  cantina: cantina, lanchonete, cafeteria, quiosque
  marmita: marmita, quentinha, marmitex, vianda
  lanche: lanche, lanchar, lanchinho, merenda, beliscar, snack, salgado, sanduíche, petisco
  delivery: delivery, ifood, rappi, entregador, motoboy, tele entrega, telentrega, uber eats, entrega de comida, pedir pizza
  micro-ondas: microondas, micro ondas, micro, esquentar, aquecer
  geladeira: geladeira, frigobar, refrigerador, freezer, congelador
  armário: >-
    armário, locker, escaninho, guarda volumes, porta volumes, armarinho, tem guarda volumes, um guarda volumes,
    algum guarda volumes, guarda roupa, tem guarda roupa
  pertences: pertences, mochila, bolsa, mala, bagagem, minhas coisas, objetos pessoais, coisas pessoais, tralha, trecos, mochilão
  chuveiro: >-
    chuveiro, ducha, banho, tomar banho, banhar, me lavar, se lavar, chuveirada, tomar ducha, duchar, me banhar, jogar uma água,
    banhinho, me refrescar, me higienizar, lavar o cabelo, asseio, me assear, higiene pessoal
  roupa de cama: >-
    roupa de cama, lençol, travesseiro, cobertor, fronha, coberta pra dormir, enxoval, manta, edredom, lençol e coberta,
    cobre leito, colcha
  wifi: >-
    wifi, wi fi, internet, wireless, rede sem fio, net, wlan, wi fii, starlink, hotspot, banda larga, wi fy, conectividade, web
  ar-condicionado: >-
    ar condicionado, arcondicionado, ar cond, split, climatização, climatizar, refrigeração, refrigerado, ar central, arzinho,
    a/c, condicionador de ar, ar gelado, arcon, ar refrigerado, ar ligado, climatizador, termostato, resfriamento, resfriar,
    conforto térmico, climatizadinho, refrigerada
  café: >-
    café, cafezinho, cafezin, cafeína, expresso, espresso, coado, capuccino, cappuccino, cafezim, cafezão, pretinho, café preto,
    café passado, coffee, nescafé, descafeinado, pingado, cappucino, cafezito, chafé
  cafeteira: cafeteira, máquina de café, nespresso, dolce gusto, máquina de expresso, máquina de espresso, máquina de cápsula
  repouso: >-
    repouso, conforto, conforto médico, dormitório, alojamento, estar médico, sala de descanso, quarto de descanso, quartinho,
    sala dos médicos, sala de repouso, quarto do plantonista, quarto dos médicos, quarto médico, sala de estar, área de descanso,
    descanso médico, qto dos médicos, qto do médico, lounge médico, lounge, estar dos médicos, aposento
  dormir: >-
    dormir, deitar, cochilar, cochilo, soneca, pestana, esticar as costas, esticar as pernas, tirar um sono, tirar um cochilo,
    esticar o esqueleto, encostar a cabeça, pregar o olho, fechar o olho, capotar, repousar, dormida, dar uma deitada,
    deitadinha, dormidinha, soninho, sesta, tirar uma pestana, esticar o corpo, descansar o esqueleto, encostar o corpo
  cama: cama, beliche, colchão, treliche, bicama, colchonete, caminha
  pagamento: >-
    pagamento, repasse, honorários, depósito, depositar, dinheiro, grana, salário, recebimento, dindin, din din, bufunfa,
    cascalho, proventos, ordenado
  remuneração: remuneração, remunerar, diária, ganhar, cachê, hora médica, valor hora, valor da hora
  adicional: >-
    adicional, acréscimo, a mais, paga mais, dobrado, em dobro, diferenciado, paga melhor, pagam mais, pagam melhor, ganha mais,
    plus, majorado, valor maior, dobro, valor diferente
  antecipar: >-
    antecipar, antecipação, adiantar, adiantamento, à vista, adiantado, receber na hora,
    receber no mesmo dia, receber no dia do plantão
  PJ: pj, pessoa jurídica, cnpj, pejota, pejotizar, pejotização, empresa aberta, abrir empresa, ter empresa
  CLT: clt, carteira assinada, assinar carteira, celetista, carteira de trabalho, registro em carteira, ctps
  pessoa física: pessoa física, rpa, autônomo, recibo de autônomo, pelo cpf, no cpf
  nota fiscal: nota fiscal, nf, nfe, nfs, nfse, nota, faturar, nfs e, nf e, notinha, faturamento, nota de serviço
  imposto: imposto, iss, inss, irrf, tributo, retenção, reter, pis, cofins, csll, tributação, tributar, encargos, retido, retém
  contador: contador, contabilidade
  reembolso: reembolso, reembolsar, ressarcir, ajuda de custo, auxílio, custear, ressarcimento, vale transporte, subsídio, subsidiar
  combustível: combustível, gasolina, km, quilometragem, etanol, abastecer, km rodado
  hospedagem: >-
    hospedagem, hospedar, hotel, pousada, casa de apoio, estadia, casa dos médicos, república, airbnb, flat, acomodação, moradia,
    pernoite, alojamento na cidade, lugar pra ficar na cidade, onde ficar na cidade, quitinete, kitnet, hostel, ape
  documento: documento, documentação, doc, docs, papelada
  cadastro: cadastro, cadastrar, credenciamento, credenciar, me cadastrar, ficha cadastral, homologação do cadastro
  RQE: >-
    rqe, título de especialista, título, especialização, titulado, titulação, registro de especialista, ser especialista,
    residência completa, residência concluída
  recém-formado: >-
    recém formado, acabei de formar, acabei de me formar, me formei, generalista, colei grau, sair da faculdade, sair da facul,
    recém graduado, crm novo, crm recente, formei, formado há pouco, sem experiência, sem residência
  ACLS: acls, suporte avançado de vida, savc
  crachá: >-
    crachá, credencial, cartão de acesso, tag, cartão de identificação, identificação funcional, badge, crachazinho,
    cartão da catraca, cartão de entrada, carteirinha funcional
  carimbo: carimbo, carimbar, trodat
  certificado digital: >-
    certificado digital, assinatura digital, assinatura eletrônica, assinar digitalmente, vidaas, birdid, bird id, token, e cpf,
    certificado em nuvem, certificado a1, certificado a3, certificado do cfm, safeid, icp brasil
  primeiro dia: >-
    primeiro dia, primeiro plantão, primeira vez, 1o dia, 1o plantão, 1a vez, nunca fui, nunca vim, novato, médico novo, estreia,
    estrear, primeira noite, nunca trabalhei, nunca dei plantão, sou novo, sou nova, estreante
  trocar: trocar, permuta, permutar, inverter, swap
  cancelar: >-
    cancelar, cancelamento, desmarcar, desistir, desistência, devolver, largar plantão, soltar plantão, entregar plantão,
    abrir mão, dar pra trás, desmarcação
  faltar: faltar, furar, furo, no show, não aparecer, não comparecer, dar cano, dar bolo, ausência, dar furo, falta
  multa: multa, multar, penalidade, punição, penalizar, punir, sanção, advertência, castigo, gancho, retaliação
  atraso: atraso, atrasar, atrasadinho, chegar tarde, chegar mais tarde, depois do horário, depois da hora
  ponto: >-
    ponto, bater ponto, checkin, check in, checkout, check out, folha de ponto, folha de presença, frequência, presença,
    relógio de ponto, ponto eletrônico, livro de ponto, lista de presença, bater cartão, cartão de ponto, controle de horário,
    controle de jornada
  biometria: biometria, reconhecimento facial, facial, biométrico, impressão digital, leitor de digital
  prontuário: prontuário, prontuário eletrônico, pep, registro eletrônico, prontuário digital
  sistema: sistema, programa, software, plataforma, erp
  prescrever: prescrever, prescrição
  evoluir: evoluir, evolução
  login: login, usuário, logar, user, credenciais de acesso
  fora do ar: fora do ar, contingência, offline, travar, queda do sistema, sistema caiu, pane, indisponível, instabilidade, bugar
  volume: >-
    volume, movimento, demanda, movimentado, fluxo de pacientes, fluxo de atendimento, movimentação, rotatividade, giro,
    fluxo da porta, fluxo do ps, número de fichas, carga de trabalho, número de atendimentos, fluxo de gente, fluxo da upa,
    carga de pacientes, ritmo, fluxo médio
  puxado: >-
    puxado, pesado, corrido, lotado, lotar, cheio, bombar, pauleira, insano, correria, punk, tenso, caótico, pegado, paulera,
    porrada, pancada, frenético, superlotado, superlotação, lotação, loucura, rojão, ralar, cansativo, bombado, fervo, sufoco,
    pedreira, moedor, pesadão, osso duro, estourado de gente, fila grande, bucha
  tranquilo: tranquilo, calmo, sossegado, de boa, suave, leve, tranquilão, sussa, light, manso, tranks, suavão, moleza
  atender: atender, atendimento, consulta
  sozinho: >-
    sozinho, solo, único médico, só eu, único plantonista, única médica, única doutora, único clínico, só um médico, um médico só,
    sem ninguém, alone
  quantos médicos: >-
    quantos médicos, quantos plantonistas, quantos clínicos, quantos colegas, número de médicos, quantos somos,
    quantidade de médicos, quantos doutores, somos quantos, quantos de nós, número de plantonistas
  enfermagem: enfermagem, enfermeiro, enf
  triagem: >-
    triagem, triar, classificação de risco, classificação, manchester, acolhimento, cor da pulseira, accr, esi,
    classificar risco
  internar: internar, internação, aih, admissão, admitir, hospitalizar, hospitalização, baixar paciente
  transferir: >-
    transferir, transferência, regulação, regular, remoção, remover, cross, sisreg, vaga externa, vaga zero, central de vagas,
    central de leitos, transferência externa, regulador, sures, gerint, susfácil, sus fácil, central de regulação, transf,
    referenciar
  ambulância: ambulância, uti móvel, usa móvel, viatura, ambulancha
  retaguarda: >-
    retaguarda, sobreaviso, backup, interconsulta, parecer, especialista, back up, de bip, alcançável, plantão à distância,
    matriciamento, plantão alcançável, acionado em casa, sobre aviso, ficar à distância
  ortopedista: ortopedista, orto, ortopedia, traumato, traumatologista, traumatologia, ortop, ortopédico
  cirurgião: cirurgião, cirurgia geral, cirurgião geral, cir geral, equipe cirúrgica, equipe da cirurgia
  obstetra: obstetra, obstetrícia, ginecologista, gineco, ginecologia, tocoginecologista
  anestesista: anestesista, anestesiologista, anestesia, anestesio, anest
  cardiologista: cardiologista, cardio, cardiologia
  neurologista: neurologista, neuro, neurologia
  neurocirurgião: neurocirurgião, neurocirurgia, ncr, neurocx, neuro cirurgião, neuro cirurgia, neurocirúrgico
  psiquiatra: psiquiatra, psiquiatria, psiq
  oftalmologista: oftalmologista, oftalmo, oftalmologia
  otorrino: otorrino, otorrinolaringologista
  urologista: urologista, uro, urologia
  nefrologista: nefrologista, nefro, nefrologia
  fisioterapeuta: fisioterapeuta, fisio, fisioterapia
  assistente social: assistente social, serviço social, assistência social
  tomografia: tomografia, tomógrafo, tc, tomo, tomografia computadorizada, tomografar, ct
  ressonância: ressonância, rm, rnm, ressonância magnética, resso, ressonador, mri
  raio-x: raio x, raiox, rx, radiografia, radiografar, chapa, raios x, raio xis, radiologia
  ultrassom: ultrassom, ultrassonografia, usg, ultra, ultrasom, ecografia, ultrassonografista, ultra som, ultrassonográfico, aparelho de us
  POCUS: pocus, beira leito, point of care, fast
  laboratório: laboratório, lab, exame de sangue, laboratorial, labs, análises clínicas, exames laboratoriais, bioquímica
  troponina: troponina, tropo, enzimas, marcador cardíaco, marcadores de necrose, enzima cardíaca, trop
  gasometria: gasometria, gaso, gasômetro
  ECG: ecg, eletro, eletrocardiograma, eletrocardiógrafo, ekg, traçado, eletro de 12, 12 derivações, eletrocardio
  laudo: laudo, laudar, radiologista, telerradiologia, telelaudo
  endoscopia: endoscopia, eda, endoscopista
  hemodinâmica: >-
    hemodinâmica, cateterismo, cate, angioplastia, hemodinamicista, cineangio, cateterismo cardíaco, hemo dinâmica,
    cineangiocoronariografia, icp primária, angioplastia primária, sala de hemodinâmica
  diálise: >-
    diálise, hemodiálise, dialisar, trs, terapia renal substitutiva, dialítico, hemodialisar, rim artificial, máquina de diálise,
    crrt, sled
  transfusão: >-
    transfusão, transfundir, banco de sangue, agência transfusional, hemocomponente, hemoderivado, bolsa de sangue,
    concentrado de hemácias, hemácias, hemocentro, hemoterapia, hemotransfusão, bolsa de o neg, sangue o negativo,
    bolsas de o negativo
  respirador: respirador, ventilador mecânico, ventilação mecânica, ventilador pulmonar, vm, vent mecânica, ventilação invasiva
  intubar: intubar, entubar, intubação, entubação, iot, tubar, sequência rápida
  videolaringoscópio: >-
    videolaringoscópio, videolaringo, video laringo, video laringoscópio, glidescope, mcgrath, c mac, king vision,
    videolaringoscopia
  via aérea: via aérea, via aérea difícil, vad
  VNI: vni, bipap, cpap, ventilação não invasiva
  carrinho de parada: carrinho de parada, carro de parada, carrinho de emergência, carro de emergência, carrinho de pcr
  desfibrilador: desfibrilador, dea, cardioversor, desfibrilar, cardioverter, desfib
  oxigênio: oxigênio, o2, rede de gases, gases medicinais, oxigenoterapia, o 2, bala de oxigênio
  bomba de infusão: bomba de infusão, bic, bomba infusora
  sutura: sutura, suturar, dar ponto, costurar, fcc, ferimento corto contuso, dou ponto, dá ponto, dar uns pontos
  estetoscópio: estetoscópio, esteto
  EPI: epi, n95, pff2, equipamento de proteção, óculos de proteção, capote, face shield, luva, máscara
  medicação: medicação, medicamento, remédio, droga, fármaco
  trombolítico: >-
    trombolítico, trombólise, trombolisar, alteplase, tenecteplase, rtpa, actilyse, metalyse, fibrinolítico, tnk,
    estreptoquinase, fibrinólise, reperfusão química
  antibiótico: antibiótico, atb, antimicrobiano
  controlado: controlado, psicotrópico, tarja preta, entorpecente, controlada
  receita: receita, receituário, talão, talonário, receitar
  antiveneno: >-
    antiveneno, antiofídico, soro antiofídico, antibotrópico, anticrotálico, botrópico, crotálico, ofídico, jararaca, cascavel,
    serpente, picada de cobra, mordida de cobra, soro de cobra, acidente ofídico, acidente botrópico, picado por cobra,
    picado de cobra, soro pra cobra, veneno de cobra, ofidismo, acidente com cobra
  escorpião: >-
    escorpião, antiescorpiônico, escorpiônico, soro antiescorpiônico, escorpionismo, saesc, picada de escorpião,
    acidente escorpiônico
  antirrábica: antirrábico, raiva, mordida de cachorro, mordedura, mordida de cão
  AVC: avc, derrame, avci, stroke, ave isquêmico, código avc, acidente vascular, déficit focal
  infarto: infarto, iam, supra, dor torácica, dor no peito, sca, infartado, iamcsst, infartar, enfarte, síndrome coronariana, código iam
  sepse: sepse, séptico, sepsis, choque séptico, código sepse
  óbito: óbito, falecer, falecimento, morrer, morte, falecido, morto, defunto
  declaração de óbito: declaração de óbito, atestado de óbito
  necrotério: necrotério, morgue, câmara mortuária, câmara fria, sala de óbito, sala do corpo
  notificação: notificação, notificar, sinan, compulsória, vigilância epidemiológica
  acidente biológico: >-
    acidente biológico, perfurocortante, perfuro, material biológico, me furei, me furar,
    acidente com agulha, picada de agulha, furar com agulha, me espetei, me espetar, me cortei, me acidentei, me acidentar,
    exposição ocupacional, exposição biológica, furei o dedo, furar o dedo
  convênio: convênio, plano de saúde, operadora de saúde, unimed, conveniado, saúde suplementar, hapvida, amil, sulamérica, ipasgo
  vigilante: >-
    vigilante, vigia, guarda municipal, segurança armado, vigilância, guardinha, segurança patrimonial, gcm,
    controlador de acesso, guarda armado, guarda na porta, tem guarda, um guarda, algum guarda, porteiro armado
  agressão: >-
    agressão, agredir, agressivo, ameaça, ameaçar, violento, briga, barraco, partir pra cima, hostil, bater em médico, bater no médico, xingar,
    tumulto
  polícia: polícia, pm, policial, delegacia, delegado
  preso: preso, detido, custodiado, detento, presidiário, algemado, presídio, escolta, apenado, reeducando, penitenciária, sob custódia
  scrub: >-
    scrub, pijama, pijama cirúrgico, privativo, roupa privativa, roupa do bloco, roupa cirúrgica, conjunto cirúrgico, pijaminha,
    farda cirúrgica, roupa do centro cirúrgico, roupa verde
  calçado: calçado, sapato, tênis, crocs, sandália, chinelo, papete, rasteirinha, sapatilha, sapato fechado
  adorno: >-
    adorno, aliança, brinco, anel, piercing, correntinha, bijuteria, relógio de pulso, acessório, gravata, corrente no pescoço
  ônibus: ônibus, busão, transporte público, condução, coletivo, linha de ônibus
  metrô: metrô, trem, estação
  uber: uber, táxi
  estudante: >-
    estudante, acadêmico, aluno, estagiário, estágio, estagiar, doutorando, internato, interno de medicina, graduando, acadêmica,
    ligante, aluno de medicina, estudante de medicina, meu interno, sextanista, quintanista
  gerador: gerador, apagão, blecaute, nobreak, queda de energia, acabar luz, faltar luz, cair energia, faltar energia, acabar energia, cair luz, sem energia, sem luz
  intérprete: intérprete, tradutor, traduzir, tradução
  libras: libras, surdo, língua de sinais, deficiente auditivo
  estrangeiro: estrangeiro, gringo, imigrante, turista
  imprensa: imprensa, repórter, jornalista, entrevista, mídia
  helicóptero: helicóptero, aeromédico, aeronave, uti aérea, resgate aéreo, remoção aérea, transporte aéreo
  obeso: obeso, obesidade, bariátrico
  fumar: fumar, fumante, cigarro, fumódromo, vape, pitar, cigarro eletrônico, um trago
  animal: animal, pet, cachorro, cão, gato, bicho
  religioso: >-
    religioso, capelão, padre, pastor, capelania, religião, benzer, benzedeira, rezadeira,
    pai de santo, mãe de santo, rabino, extrema unção, assistência religiosa
  amamentar: amamentar, amamentação, ordenha, ordenhar, lactante, tirar leite, leite materno
  achados e perdidos: achados e perdidos, objetos perdidos, objeto esquecido, coisas perdidas, perdidos e achados
  impressora: impressora, imprimir, impressão, toner
  indígena: indígena, aldeia, índio
  avisar: avisar, comunicar, sinalizar, aviso, reportar, dar ciência, dar um toque
  registrar: registrar, registro, anotar, lançar
  aprovar: aprovar, aprovação, validar, homologar
  assinar: assinar, assinatura
  emitir: emitir, emissão, gerar
  preencher: preencher, preenchimento
  comprovar: comprovar, comprovação
  comprar: comprar, vender, venda
  lavar: lavar, lavanderia, lavagem, lavadeira, máquina de lavar, tanquinho
  separado: separado, separar, misto, unissex, compartilhar
  perigoso: perigoso, perigo, arriscado, barra pesada, sinistro, área de risco
  assalto: assalto, assaltar, roubo, roubar, furto, furtar, arrastão
  banheiro: banheiro, wc, toalete, sanitário, lavabo, suíte
  televisão: televisão, tv, televisor, smart tv
  aquecedor: aquecedor, calefação, ar quente, aquecimento, estufa
  mosquito: mosquito, mosquiteiro, pernilongo, muriçoca, carapanã, cortinado, repelente, borrachudo, inseto
  tomada: tomada, benjamim, extensão
  cadeado: cadeado, tranca, fechadura
  bebedouro: bebedouro, filtro de água, água potável, água gelada, água filtrada, água mineral, purificador, galão, beber água
  elétrico: elétrico, híbrido, byd, tesla, plug in
  mensalista: mensalista, mensalidade, plano mensal, pacote mensal
  vale-refeição: vale refeição, vale alimentação, voucher, vr, ticket refeição, tíquete
  cooperativa: cooperativa, cooperado, cooperar, cota parte, coop
  MEI: mei, microempreendedor, microempreendedor individual
  reajuste: >-
    reajuste, reajustar, aumento, aumentar, dissídio, ipca, inflação, correção anual, atualização do valor, valor vai subir,
    valor sobe
  calote: >-
    calote, atraso de pagamento, atraso no pagamento, pagamento atrasado, pagamento atrasa, pagamento costuma atrasar,
    atrasar pagamento, pagar em dia, pagamento em dia, pagar certinho, inadimplência, meses atrasado, mês atrasado,
    meses atrasados, repasse atrasado, salário atrasado, pagam atrasado, paga atrasado, atrasar repasse, atrasar salário,
    pagamento pontual
  demonstrativo: demonstrativo, holerite, olerite, contracheque, contra cheque, extrato
  telemedicina: telemedicina, telessaúde, teleconsultoria, teleinterconsulta, teleconsulta, segunda opinião, tele
  pediatra: pediatra, neonatologista
  dentista: dentista, odonto, odontologia, odontológico, cirurgião dentista, dentário, dor de dente
  psicólogo: psicólogo, psicologia, psico
  nutricionista: nutricionista, nutri
  fonoaudiólogo: fonoaudiólogo, fono, fonoaudiologia
  maqueiro: maqueiro, padioleiro
  alto fluxo: alto fluxo, cateter de alto fluxo, cânula de alto fluxo, cateter nasal de alto fluxo, cnaf, caf, optiflow, airvo
  marcapasso: marcapasso, marca passo
  código azul: código azul, time de resposta rápida, equipe de parada, time de parada, trr
  acesso central: acesso central, acesso venoso central, cvc, cateter central, duplo lúmen, cateter duplo lúmen, intracath, subclávia
  opioide: opioide, opiáceo
  receita azul: >-
    receita azul, receituário azul, receita b, receituário b, notificação b, notificação de receita b, talão azul, bloco azul,
    folha azul, notificação azul, receita b1, notificação tipo b, receita tipo b, talão b, bloquinho azul
  receita amarela: >-
    receita amarela, receituário amarelo, notificação amarela, talão amarelo, notificação tipo a, receita tipo a,
    notificação de receita amarela
  receita digital: receita digital, receita eletrônica, receituário digital, memed
  morte encefálica: morte encefálica, morte cerebral, doador de órgãos, doação de órgãos, cihdott
  corpo: corpo, cadáver
  maus tratos: maus tratos, negligência, espancamento, abuso infantil, violência infantil
  violência sexual: violência sexual, estupro, abuso sexual
  contenção: contenção, contenção mecânica, contenção física, conter paciente, amarrar, conter no leito
  tiroteio: tiroteio, confronto, operação policial, bala perdida
  jaleco: jaleco, avental, guarda pó
  bermuda: bermuda, short, shorts
  van: van, fretado, shuttle, translado, traslado, circular, topique, micro ônibus, transfer
  estrada: estrada, rodovia, br, pista, serra, trajeto, estrada de terra, estrada de chão
  barco: barco, lancha, balsa, voadeira
  avião: avião, voo, passagem aérea, aéreo
  residente: residente, r1, r2, r3, r4
  coordenador: >-
    coordenador, coordenação, coord, chefia, chefe, chefe de plantão, chefe de equipe, líder, responsável técnico, rt,
    gerente médico, gestor médico, supervisor médico, chefe médico, chefe da escala médica, coordenação médica
  escala: escala, grade, escalação
  publicar: publicar, publicação, divulgar, divulgação, soltar, postar, anunciar
  rescisão: >-
    rescisão, rescindir, distrato, aviso prévio, desligamento, me desligar, descredenciar, descredenciamento, encerrar contrato,
    quebrar contrato
  férias: férias, recesso, licença
  vacina: >-
    vacina, vacinação, imunização, vacinal, imunizante, caderneta, caderneta de vacina, carteira de vacina, cartão de vacina,
    carteira vacinal, carteira de vacinação, cartão vacinal
  treinamento: treinamento, integração, ambientação, onboarding, capacitação
  gesso: gesso, engessar, gesseiro, tala, imobilização, imobilizar, calha gessada
  parto: parto, parir, parindo, trabalho de parto, parturiente, expulsivo, nascimento, nascer, dar à luz, ganhar neném, ganhar bebê
  observação: observação, obs, sala de observação
  diarista: diarista, rotineiro, horizontal, médico da rotina
  ficha: ficha, boletim de atendimento, bam
  arco cirúrgico: arco cirúrgico, arco em c, escopia, intensificador de imagem, fluoroscopia, radioscopia
  PACS: pacs, visualizador, ver imagem, abrir imagem, imagens dos exames
  sedação: sedação, sedar, sedativo, sedoanalgesia
  ASO: aso, exame admissional, admissional, exame ocupacional, atestado de saúde ocupacional
  atestado: atestado, atestado médico, afastamento, afastar
  boletim médico: >-
    boletim médico, boletim pra família, dar notícia, passar notícia, conversar com a família, conversar com os familiares,
    falar com a família
  falta de água: falta de água, faltar água, acabar água, sem água, cisterna, caminhão pipa, carro pipa, caixa d água, racionamento
  caixa eletrônico: >-
    caixa eletrônico, sacar, saque, dinheiro vivo, banco 24h, dinheiro em espécie, banco 24 horas, banco24h,
    caixa 24h, terminal de saque
  academia: academia, malhar, musculação, sala de ginástica
  isolamento: >-
    isolamento, isolar, pressão negativa, leito de isolamento, quarto de isolamento, sala de isolamento, precaução de contato,
    quarto com pressão negativa, leito com pressão negativa,
    precaução respiratória, precaução de aerossol, isolamento respiratório
  evasão: evasão, evadir, alta a pedido, fugir, fuga, à revelia, sumir do leito, sair sem alta, ir embora sem alta
  sinal: sinal, cobertura de celular, área de cobertura
  autoclave: autoclave, auto clave, esterilização, esterilizar, cme
  descrição: descrição, descrever, discriminação, discriminar, descritivo, corpo da nota, corpo da nf
  glosa: glosa, glosar
  agendar: agendar, agendamento, marcação, precisa reservar, preciso reservar, tem que reservar, fazer reserva
  indicação: indicação, indicar colega, indicar amigo, indicar médico, trazer colega, trazer amigo, indique e ganhe
  traqueostomia: traqueostomia, traqueo, tqt
  tuberculose: tuberculose, bk, baar, baciloscopia, tb, tbc, bacilífero
  air fryer: air fryer, airfryer, fritadeira
  barulho: barulho, barulhento, ruído, silêncio, silencioso
  renovar: renovar, renovação, recredenciamento, recadastramento, atualizar
  greve: greve, paralisação
  porta aberta: porta aberta, demanda espontânea, livre demanda
  cardiotocografia: cardiotocografia, cardiotocógrafo, cardiotoco, ctg, traçado fetal, monitor fetal, monitorização fetal
  DNV: dnv, declaração de nascido vivo, declaração de nascimento
  inteligência artificial: inteligência artificial, chatgpt, chat gpt, gpt, gemini, copilot
  rede social: rede social, instagram, insta, tiktok, story, stories, reels, facebook
  filmar: filmar, filmagem, gravar vídeo, fotografar, tirar foto, selfie
  rendição: rendição, rendeiro, próximo plantonista, plantonista seguinte, colega seguinte, próximo colega, próximo médico
  errado: errado, errar, incorreto, equivocado, engano
  bloquear: bloquear, bloqueio, desbloquear, desbloqueio
  resetar: resetar, reset, redefinir, trocar senha, nova senha, mudar senha
  alagar: alagar, alagamento, enchente, inundar, inundação
  chuva: chuva, chover, temporal, tempestade, toró
  creche: creche, berçário pra filho, espaço kids, escolinha
  incêndio: >-
    incêndio, pegar fogo, rota de fuga, saída de emergência, plano de evacuação, evacuar, plano de abandono,
    princípio de incêndio, alarme de fogo
  ouvidoria: ouvidoria, canal de denúncia, canal de ética, sac, compliance
  CCIH: ccih, scih, controle de infecção
  almoxarifado: almoxarifado, almox
  voltagem: voltagem, 110 ou 220, 127 ou 220, 110v, 220v, 220 ou 110, 127v, bivolt, tensão da tomada, volts
  heliponto: heliponto, heliporto
  atribuições: >-
    atribuições, atribuição, o que o plantonista faz, o que faz o plantonista, função do plantonista, papel do plantonista,
    minhas funções, minha função, escopo
  CNES: cnes
  PET-CT: pet ct, pet scan, pet tc, petscan
  chimarrão: chimarrão, chimas, tereré, cuia
  chaleira: chaleira, jarra elétrica, ebulidor
  biblioteca: biblioteca, sala de estudo, centro de estudos, sala de leitura
  eletroconvulsoterapia: eletroconvulsoterapia, ect, eletrochoque
  portocath: portocath, port a cath, portacath, cateter implantado, cateter totalmente implantável
  não reanimar: não reanimar, onr, dnr, ordem de não reanimar, limitação de suporte, diretiva antecipada, suporte limitado
  bônus: bônus, bonificação, gratificação, premiação, prêmio, incentivo
  a menos: >-
    a menos, veio menos, recebi menos, pagamento errado, valor errado no pagamento, diferença no pagamento, contestar,
    contestação, divergência
  conta PJ: conta pj, conta jurídica, conta da empresa, conta da pj, conta empresarial
  conta pessoal: conta pessoal, conta física, conta pf, conta de pessoa física, pix do cpf, minha conta pessoal, conta do cpf
  cirurgião pediátrico: cirurgião pediátrico, cipe, cirurgia pediátrica, cirurgião infantil
  noradrenalina: noradrenalina, nora, norepinefrina
  meropenem: meropenem, mero, meronem
  vancomicina: vancomicina, vanco
  vínculo: >-
    vínculo, vínculo empregatício, tipo de contrato, modelo de contrato, modalidade de contrato, regime de trabalho,
    regime de contratação
  tolerância: tolerância, carência, margem de atraso
  colocar: colocar, botar
  autorizar: autorizar, autorização, liberação, aval
  sucessor: >-
    depois de mim, depois que eu sair, assume depois, entra depois, quando eu sair, plantão seguinte, próximo turno,
    fica no meu lugar
  tomador: tomador, qual cnpj, que cnpj, cnpj do hospital, cnpj de vocês, cnpj do tomador, cnpj da empresa de vocês
  reclamar: reclamar, reclamação, fazer queixa, registrar queixa, prestar queixa
  UpToDate: uptodate, dynamed, whitebook, base de consulta, base de evidência, clinicalkey, bmj
  reunião: reunião, reunião clínica, sessão clínica, reunião de equipe, reunião científica, reunião mensal
  grupo: grupo do whatsapp, grupo do zap, grupo do whats, grupo do telegram
  TI: informática, suporte técnico, help desk, helpdesk, suporte de ti, suporte de informática, pessoal da ti, a ti, tem ti
  recusar: recusar, recusa, negar
  testemunha de Jeová: testemunha de jeová, jeová, tj
  consentimento: consentimento, termo de consentimento, tcle, consentimento informado, termo de autorização
  desacompanhado: desacompanhado, sem responsável, sem os pais, sem acompanhante, sem adulto, sem a mãe
  ordem judicial: >-
    ordem judicial, liminar, mandado judicial, um mandado, oficial de justiça, decisão judicial, determinação judicial,
    ordem do juiz
  cópia: cópia, copiar
  xerox: xerox, xerocar, fotocópia, copiadora
  scanner: scanner, escanear, digitalizar
  paliativo: paliativo, cuidados paliativos, paliativista, paliação, paliar
  incubadora: incubadora, isolete
  berço aquecido: berço aquecido, berço de calor radiante, calor radiante
  fototerapia: fototerapia, bilitron, banho de luz, biliberço
  pezinho: pezinho, teste do pezinho, triagem neonatal
  mamografia: mamografia, mamógrafo, mamo, mmg
  densitometria: densitometria, dexa
  cintilografia: cintilografia, cintilo, medicina nuclear
  eletroencefalograma: eletroencefalograma, eeg, eletroencéfalo
  broncoscopia: broncoscopia, broncoscópio, bronco, broncofibroscópio
  colonoscopia: colonoscopia, colono
  nebulização: nebulização, nebulizador, nebulizar, inalação, inalador, nbz
  supermercado: supermercado, mercado perto, mercadinho, mercearia, minimercado
  plano de saúde do médico: >-
    plano de saúde pro médico, plano de saúde pra gente, convênio médico pra gente, direito a plano de saúde,
    dão plano de saúde, oferecem plano de saúde, plano de saúde pro plantonista, dão convênio médico, dão plano,
    plano pro médico
  décimo terceiro: décimo terceiro, 13o salário, 13 salário, pagam 13o, tem 13o, recebo 13o, abono de natal
  insalubridade: insalubridade, adicional de insalubridade, insalubre
  ausentar: >-
    ausentar, saidinha, escapada, escapadinha, sair do hospital, sair da unidade, sair do prédio, sair da upa, dar um pulo,
    sair rapidinho, deixar a unidade, sair no meio do plantão, sair durante o plantão
  evento adverso: >-
    evento adverso, incidente, erro de medicação, queda de paciente, near miss, quase erro, núcleo de segurança, notivisa,
    evento sentinela
  dosímetro: dosímetro, dosimetria
  avental de chumbo: avental de chumbo, avental plumbífero, capote de chumbo, colete de chumbo, proteção radiológica
  sonda vesical: sonda vesical, svd, foley, sondagem vesical, cateterismo vesical, sonda de demora
  sonda enteral: sonda enteral, sonda nasoenteral, sne, sng, sonda nasogástrica
  sonda: sonda, sondagem, sondar
  balança: balança, pesar, pesagem
  glicosímetro: glicosímetro, dextro, hgt, glicemia capilar, hemoglicoteste
  limpeza: limpeza, limpar, faxina, faxineira, higienização, camareira
  pesquisa: >-
    pesquisa, tcc, relato de caso, trabalho científico, artigo científico, comitê de ética em pesquisa, plataforma brasil,
    mestrado, doutorado, projeto de pesquisa
  representante: representante, propagandista, representante de laboratório, representante farmacêutico, indústria farmacêutica
  desempenho: desempenho, avaliação de desempenho, feedback, sou avaliado, sou avaliada, performance
  contraste: contraste, contrastado, contraste iodado, gadolínio
  parenteral: parenteral, nutrição parenteral, npt, npp, dieta parenteral
  câmera: câmera, cftv, circuito interno, videomonitoramento, câmera de segurança
  catástrofe: >-
    catástrofe, desastre, múltiplas vítimas, várias vítimas, muitas vítimas, imv, plano de catástrofe, acidente em massa
  encomenda: correspondência, mercado livre, amazon, shopee, correios, sedex, receber encomenda, chegar encomenda
  sumário de alta: sumário de alta, resumo de alta, relatório de alta, sumário, carta de alta, epicrise
  profilaxia do HIV: antirretroviral, arv, profilaxia pós exposição, profilaxia pra hiv, profilaxia de hiv, kit pep
  covid: covid, corona, coronavírus, covid 19, sars cov 2
  influenza: influenza, h1n1
  punção lombar: punção lombar, agulha de raqui, raquicentese
  retorno ambulatorial: >-
    retorno ambulatorial, seguimento, consulta de retorno, marcar retorno, agendar retorno, encaminhar retorno,
    ambulatório pra retorno, ambulatório de egressos, contrarreferência
  porte: porte, tamanho do hospital, hospital é grande, hospital é pequeno, hospital grande
  presente: brinde, lembrancinha, aceitar presente, ganhei presente, receber presente
  amostra grátis: amostra grátis
  intoxicação: intoxicação, envenenamento, intoxicado, ciatox, ceatox, toxicologia, centro de intoxicação
  queimado: queimado, queimadura, grande queimado, ctq
  quimioterapia: quimioterapia, quimio, qt, quimioterápico
  radioterapia: radioterapia, rdt
  biópsia: biópsia, anatomopatológico, anátomo, patologia, peça cirúrgica
  cancelado pelo hospital: >-
    plantão cancelado, hospital cancelar, hospital cancela, vocês cancelarem, hospital desmarcar, cancelarem meu plantão,
    tirarem meu plantão
  angiotomografia: angiotomografia, angiotc, angio tc, angiotomo
  acidente de trabalho: acidente de trabalho, comunicação de acidente de trabalho, trabalhador acidentado
  congresso: congresso, simpósio, educação continuada, educação permanente
  ordem verbal: >-
    ordem verbal, prescrição verbal, prescrever por telefone, prescrição por telefone, prescrição por whats,
    prescrição por whatsapp
  dreno: >-
    dreno de tórax, drenar tórax, drenagem de tórax, drenagem torácica, dreno torácico, kit de drenagem, selo d água,
    drenar pneumotórax, toracostomia
  abscesso: abscesso, furúnculo, drenar abscesso, drenagem de abscesso
  sonar: sonar, sonar fetal, doppler fetal, detector fetal, bcf
  lavagem de ouvido: lavagem de ouvido, lavagem otológica, cerume, cerúmen, rolha de cera, lavar ouvido
  lavagem gástrica: lavagem gástrica
  padronização: padronização, remume, lista de medicamentos, lista de remédios
  barba: barba, barbudo, bigode, cavanhaque
  máquina de lanche: >-
    máquina de lanche, máquina de snack, vending, vending machine, máquina de salgadinho, máquina de refrigerante,
    máquina de refri
  restaurante: restaurante, self service, por quilo
  quilômetro: quilômetro, quantos km, quantos quilômetros, horas de viagem, tempo de viagem
  clima: clima, agasalho, faz frio, faz muito frio, roupa de frio
  carregar celular: carregar celular, carregar cel, celular pra carregar, cel pra carregar, recarregar celular, carregar notebook
  organização social: organização social, oss, mantenedora
  confraternização: confraternização, confra, festa de fim de ano, festa da firma
  descarte: descarte, descartar, descarpack, lixo, resíduo, jogar fora, descarte de perfurocortante
  processo seletivo: processo seletivo, seleção, prova de seleção, entrevista de seleção, entrevista pra entrar, prova pra entrar
  período de experiência: >-
    período de experiência, fase de experiência, período probatório, estágio probatório, plantão teste, plantão de teste,
    período de teste
  licença-maternidade: licença maternidade, licença gestante, licença paternidade
  laudo para perícia: >-
    laudo pro inss, relatório pro inss, laudo pra perícia, relatório pra perícia, laudo pra benefício, laudo pra aposentadoria,
    laudo pra bpc
  atestado de aptidão: >-
    atestado de aptidão, atestado pra academia, atestado pra atividade física, atestado pra piscina, aptidão física
  declaração de acompanhante: >-
    declaração de acompanhante, atestado de acompanhante, atestado pra acompanhante, acompanhante ganha atestado,
    declaração pro acompanhante
  renovar receita: >-
    renovar receita, renovação de receita, trocar receita, troca de receita, repetir receita, receita de uso contínuo,
    renovar receita de uso contínuo
  sala de medicação: sala de medicação, sala de hidratação, poltrona de medicação
  painel de chamada: painel de chamada, painel de senha, chamar paciente, chamada dos pacientes
  tempo de consulta: >-
    tempo de consulta, tempo por consulta, tempo por paciente, tempo de atendimento, tempo máximo de consulta,
    minutos por consulta, minutos por paciente, duração da consulta, quanto tempo por paciente, quantos minutos por consulta
  fuso horário: fuso horário, fuso, horário de brasília
  exame externo: exame externo, exame fora, apac, exame de alto custo
  funcionário: funcionário, colaborador
  más notícias: má notícia, notícia do óbito, comunicar óbito, comunicação de óbito, notícia ruim, avisar família da morte
  leitos por médico: leitos por médico, leitos por plantonista, leitos pra cada médico, relação médico paciente
  capela: capela, rezar, orar, oração, oratório

# Things too rarely asked about to be topics. An answer that does not name one is never taken to cover it.
rare_things: >-
  isolamento, onde fumar, assistência religiosa, capela, missa, academia,
  sala de estudo, biblioteca, sala de amamentação, creche, caixa eletrônico, voltagem, achados e perdidos,
  plano de incêndio, incêndio, extintor, plano de catástrofe, catástrofe, ouvidoria, bases de consulta, UpToDate, reuniões,
  reunião, grupo dos plantonistas, suporte de informática, TI, manutenção, limpeza, termo de consentimento, consentimento,
  menor desacompanhado, ordem judicial, cópia do prontuário, evasão de paciente, evasão, ordem de não reanimar, não reanimar,
  cuidados paliativos, paliativo, notificação de incidentes, evento adverso, sair durante o plantão, ausentar, benefícios,
  benefício, décimo terceiro, insalubridade, periculosidade, fgts, previdência, gympass,
  avaliação de desempenho, desempenho, pesquisa e publicação, pesquisa, visita de representantes,
  representante, presentes de pacientes, presente, falar com a imprensa, imprensa, fotos e redes sociais,
  uso de inteligência artificial, inteligência artificial, intérprete, libras, inglês, espanhol, heliponto, câmeras, câmera,
  falta de água, alagamentos, alagar, mosquitos, mosquito, comércio por perto, comércio, supermercado, posto de gasolina,
  shopping, drogaria, receber encomendas, encomenda, copiadora, xerox, scanner, porte do hospital, porte,
  retorno ambulatorial, sumário de alta, exames especiais, mamografia, densitometria, cintilografia, eletroencefalograma,
  broncoscopia, PET-CT, holter, espirometria, biópsia, eletroneuromiografia, teste ergométrico, tratamentos especiais,
  quimioterapia, radioterapia, eletroconvulsoterapia, ecmo, hiperbárica, plasmaférese, parenteral, nebulização,
  cuidados do recém-nascido, incubadora, berço aquecido, fototerapia, pezinho, surfactante, banco de leite, orelhinha,
  apoio a congressos, ordem verbal, tempo de consulta, procedimentos do plantonista, abscesso, lavagem de ouvido,
  lavagem gástrica, paracentese, toracocentese, pequenos procedimentos, curativo, retirada de pontos, distância, quilômetro,
  clima da cidade, clima, tomadas, carregar celular, administração do hospital, organização social, SAMU na cidade,
  confraternização, descarte de resíduos, descarte, processo seletivo, período de experiência, painel de chamada,
  fuso horário, exame externo, más notícias, sala de medicação

# Other words of the trade, listed so that their forms and typos are read.
other_words: >-
  acender, assistência, espiritual, momento, ecumênico, treinar, esteira, exercício, frequentar, mesa,
  quieto, sentar, bombinha, leite, privacidade, extrair, bomba, berçário, 110, 220, 127, queimar,
  óculos, guarda-chuva, fone, brigada, correr, alarme, fumaça, fogo, contingência, canal, sugestão, pesquisar, periódico,
  adicionar, add, incluir, pau, pifar, defeito, sujeira, cumprir, identificar, sinalizar, relatar, 1h, medir,
  nota, indicador, comitê, projeto, estudo, visitar, conversar, agradecimento, conceder, assessoria, gravar,
  conteúdo, ferramenta, transcrever, colar, língua, idioma, português, comunicação, entender, pousar, pouso, aterrissar,
  monitorar, monitoramento, vigiar, torneira, frequência, seca, forte, região, padaria, próximo, compra, redigir, tratamento,
  auxílio, cronometrar, remover, drenar, inverno, administrar, município, gerir, dono, avançado, unidade móvel, convidar,
  jogar, etapa, painel

# Phrases in which a word does not have its usual sense.
idioms: >-
  falta de ar, ar ambiente, ar comprimido, ar livre, no ar, rede pública, rede privada, rede básica, rede credenciada,
  rede canalizada, rede elétrica, borra de café, repouso absoluto, cuidados de conforto, dieta enteral, intoxicação alimentar,
  banho no leito, porta de entrada, dar entrada, bolsa de colostomia, acidente de carro, acidente de moto, seguro do carro,
  ponto de ônibus, em ponto, ponto facultativo, carga horária, hora extra, segunda via, segunda vez, quinto dia útil,
  senha de atendimento, senha do painel, copa do mundo, acesso central, acesso venoso, boa noite, boa tarde, mais tarde,
  hoje em dia, porta aberta, porta fechada, outro estado, imposto de renda, cadeira de rodas, corpo de delito, conselho tutelar,
  médico do trabalho, pós graduação, banho de água fria, quarto ano, quarto andar, quarto dia, jogo da copa, copa d or,
  equipe de conforto, segunda chamada, tempo de serviço, passagem de ônibus, de dias, em dia, por dia, porta eletro,
  hora do rush, interno, passar mal, isolamento de contato, tomar um ar, café com leite, sem descanso, mesmo do plantão anterior,
  cama elétrica, cama hospitalar, rede de oxigênio, ar no mediastino, mais cedo, dieta zero, nota de corte, vaga de residência,
  vaga na uti, sala de parto, roupa de paciente, para raios, que horas são, qual rede pertence, parte de qual rede, de qual rede,
  entrada do carro, cama bariátrica, cadeira de banho, manta térmica, alojamento conjunto, sonda de alimentação, ar medicinal,
  entrada de ar, chuveiro lava olhos, chuveiro de descontaminação, citrato de cafeína, rede municipal, rede estadual,
  dor em repouso, repouso pós anestésico, jogos da copa, final da copa, quarto plantão, saiu do ar, colchão caixa de ovo,
  colchão pneumático, cancela meu, cancela pra mim, banho de leito, quarto de hora, quarto do paciente,
  sala de reunião, clima da equipe, pesquisa de clima, pesquisa de satisfação, agência dos correios, telefone fixo
