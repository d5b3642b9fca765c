# The trade's words. Lists are separated by commas. A verb is given as its infinitive and found in any
# regular form; other words are found in either number and gender. Of two phrases that overlap, the
# longer one counts, which is how "carro de parada" is no car.

# Left out inside a phrase, so that "bater ponto" is also "bater o meu ponto".
glue: o a os as um uma de do da dos das no na nos nas em pra pro pras pros ao aos meu minha meus minhas seu sua

# Words that say nothing of what is asked.
fillers: >-
  e é ou que se com por pelo pela pelos pelas num numa uns umas la ai aqui ali dai isso isto esse essa esses essas
  este nesse nessa neste nesta desse dessa deste desta disso nisso aquele aquela eu voce voces a gente nos me mim te
  lhe ele ela eles elas dele dela deles delas nosso nossa comigo teu tua tu qual quais algum alguma alguns algumas algo
  mesmo mesma tambem ja ainda so somente apenas bem muito muita meio tipo assim entao mas ne sim ok tal certo certinho
  direito direitinho exatamente realmente afinal geralmente normalmente atualmente costuma costumam sempre
  tem ter tenho temos tinha teria tera tiver tenha ha haver existe existem possui possuem dispoe dispoem conta contam
  sao ser sera seria era for seja sendo esta estao estou estar estiver fica ficam ficar fico
  vou vai vao vamos ir indo dou da dar dao faco faz fazem fazer posso pode podem podemos poder poderia possivel consigo consegue
  conseguem conseguir rola rolam sabe sabem saber saberia sei queria quero quer gostaria diz dizer informar informa informacao
  confirmar confirma confirmando duvida pergunta perguntar favor gentileza preciso precisa precisam precisar precisando
  necessario obrigatorio devo deve funciona funcionam funcionar funcionando oferece oferecem disponivel disponiveis disponibiliza
  disponibilizam usa usam usar uso utiliza utilizam lugar local canto cantinho espaco jeito esquema coisa coisas caso questao sobre
  hospital hospitais unidade unidades upa servico instituicao plantao plantoes turno plantonista plantonistas medico medicos medica medicas
  doutor doutora dr dra pessoal galera povo durante dentro nao ate cada todo toda todos todas tudo alguem acesso
  trabalhar trabalho trabalha porque pois senao sabendo verdade vem vez hein po cara acaso

filler_phrases: tem onde, ter onde, tem como, teria como, como é que é, por favor, equipe médica, corpo clínico, pra gente, que tipo, qual tipo, mais ou menos, ou não

# Read only in capitals, since in lower case they are other words.
acronyms: {DO: declaração de óbito, DOs: declaração de óbito, PA: pronto atendimento, PF: pessoa física, US: ultrassom, GO: obstetra, AC: ar condicionado, BO: boletim de ocorrência, CC: centro cirúrgico, VM: ventilação mecânica}

pictures: {☕: café, 🚗: carro, 🚙: carro, 🏍: moto, 🛵: moto, 🅿: estacionamento, 📶: wifi, 🚿: chuveiro, 🛏: cama, 🍽: refeição, ❄: ar condicionado}

irregular:
  {quantos: quantos, quantas: quantos, saindo: sair, caindo: cair, peco: pedir, durmo: dormir, durmir: dormir, saio: sair, sai: sair, saem: sair, saiu: sair, cai: cair, caem: cair, caiu: cair, trago: trazer,
   traz: trazer, vejo: ver, ve: ver, veem: ver, visto: vestir, ponho: colocar, poe: colocar, perco: perder, cubro: cobrir, sirvo: servir,
   sigo: seguir, subo: subir, sobe: subir, transfiro: transferir, corrijo: corrigir, chegue: chegar, cheguei: chegar, pague: pagar, paguei: pagar,
   troque: trocar, troquei: trocar, comeco: começar, esqueco: esquecer, aqueco: aquecer, desco: descer, peguei: pegar, ouco: ouvir}

# What is asked about a thing. An answer has to state it.
facets:
  preço: quanto, quanto paga, quanto pagam, paga quanto, pagam quanto, pagando quanto, quanto está pagando, quanto estão pagando, preço, valor, custar, quanto custa, custo, tarifa, caro, barato, quantos reais
  pago: pagar, cobrar, cobrança, taxa, tem custo, próprio bolso, bolso, por minha conta, descontar
  grátis: grátis, gratuito, de graça, free, cortesia, na faixa, sem custo, incluso, incluído, isento, por conta do hospital, por conta deles, por conta da casa, bancar
  horário: horário, que horas, qual hora, que horário, a hora que
  onde: onde, cadê, localização, que andar, qual andar, qual sala, que sala, qual bloco, que lugar, qual lugar, qual portão, que parte
  quem: quem, responsável
  quantos: quantos, quantas, quantidade, número de
  prazo: prazo, quanto tempo, demorar, demora, quantos dias, quantos minutos, antecedência, até quando, até que dia, data limite, tempo de espera
  quando: quando, que dia, qual dia, data
  senha: senha, password
  como: como, fluxo, procedimento pra, passo a passo, regra, processo, proceder, política

# Facts that differ in one of these are different facts.
scopes:
  period:
    diurno: diurno, sd, de dia, durante o dia, plantão dia, turno dia, 7 19, 7h 19h, 7 às 19, 7h às 19h, 07 19, 07h 19h, manhã, tarde, matutino, vespertino, horário comercial
    noturno: noturno, sn, noite, madrugada, madruga, noitada, virar noite, 19 7, 19h 7h, 19 às 7, 19h às 7h, 19 07, 19h 07h, meia noite, fora do horário comercial
  days:
    dia útil: dia útil, dias úteis, durante a semana, dia de semana, meio da semana, segunda a sexta, seg a sex, segunda, terça, quarta, quinta, sexta, segunda feira, terça feira, quarta feira, quinta feira, sexta feira
    fim de semana: fim de semana, final de semana, findi, finde, sábado, domingo, sab, dom
    feriado: feriado, feriadão, tiradentes, finados, páscoa, sexta santa, corpus christi, 7 de setembro, 12 de outubro, 15 de novembro, 1 de maio
    festas: natal, réveillon, ano novo, virada do ano, fim de ano, carnaval
  length:
    6h: 6h, 6 horas, seis horas, meio plantão, meio período, cinderela
    12h: 12h, 12 horas, doze horas, 12hs, 12hrs
    24h: 24h, 24 horas, 24hs, 24hrs, vinte e quatro horas, dia e noite, tempo todo, dia todo, dia inteiro, qualquer hora, qualquer horário
  sector:
    PS: ps, pronto socorro, emergência, pronto atendimento, porta, urgência
    UTI: uti, cti, terapia intensiva, intensiva, unidade intensiva
    enfermaria: enfermaria, internados, unidade de internação
    ambulatório: ambulatório
    sala vermelha: sala vermelha, vermelha, sala de emergência, sala de estabilização, sala de choque, sala de trauma
    centro cirúrgico: centro cirúrgico, bloco cirúrgico, sala de cirurgia
  vehicle:
    carro: carro, veículo, automóvel, suv, caminhonete, picape, dirigir, carango, possante, motorizado
    moto: moto, motocicleta, motoca, scooter, biz, lambreta, motoqueiro, motociclista
    bicicleta: bicicleta, bike, bicicletário, paraciclo, pedalar, magrela
  patients:
    adulto: adulto
    criança: criança, pediátrico, pediatria, ped, infantil, bebê, lactente, neném, menor de idade, adolescente
    neonatal: neonatal, neo, recém nascido, rn
    gestante: gestante, grávida, obstétrico
  meal:
    almoço: almoço, almoçar, meio dia
    jantar: jantar, janta, jantinha
    ceia: ceia
    café da manhã: café da manhã, desjejum

# One name for each thing.
synonyms:
  pegar: pegar, retirar, buscar, obter, arrumar, arranjar, achar, encontrar
  pedir: pedir, solicitar, requisitar, solicitação, pedido
  enviar: enviar, mandar, envio, entregar
  levar: levar, trazer
  chamar: chamar, acionar, contatar
  exigir: exigir, exigência, requisito, pré requisito, obrigar
  permitir: permitir, liberar, autorizar, autorização, liberação
  fornecer: fornecer, emprestar, providenciar
  guardar: guardar, trancar
  começar: começar, iniciar, início
  terminar: terminar, encerrar, término, finalizar
  quebrado: quebrar, pifar, estragar, defeito, danificado, enguiçar, inoperante
  consertar: consertar, conserto, manutenção, reparo
  esquecer: esquecer
  corrigir: corrigir, correção, regularizar, retificar
  perto: perto, pertinho, próximo, redondezas, arredores, região
  próprio: próprio, na casa, interno
  paciente: paciente, doente, pac, pcte
  acompanhante: acompanhante, familiar, família, parente
  colega: colega, amigo, parceiro, outra pessoa, outro médico
  celular: celular, cel, smartphone
  notebook: notebook, note, laptop, tablet, ipad
  computador: computador, pc, micro computador
  aplicativo: aplicativo, app
  email: email, e mail
  telefone: telefone, fone, tel, ramal, contato, whatsapp
  limite: limite, máximo, teto
  feminino: feminino, fem, mulher
  masculino: masculino, masc, homem
  coberto: coberto
  vegetariano: vegetariano, veggie, sem carne
  vegano: vegano, vegan
  glúten: glúten, celíaco
  estacionamento: estacionamento, estacionar, garagem, parking, estac, estapar
  manobrista: manobrista, valet, vallet, manobrar
  carregador: carregador, carregar, recarga, recarregar, eletroposto, wallbox
  refeição: refeição, alimentação, comida, comer, rango, rangar, boia, alimentar, comidinha
  refeitório: refeitório, bandejão, bandeco, restaurante
  cantina: cantina, lanchonete
  marmita: marmita, quentinha, marmitex, vianda
  lanche: lanche, lanchar, lanchinho
  delivery: delivery, ifood, rappi, entregador, motoboy
  micro-ondas: microondas, micro ondas, micro, esquentar, aquecer
  geladeira: geladeira, frigobar, refrigerador
  armário: armário, locker, escaninho, guarda volumes, porta volumes, armarinho
  pertences: pertences, mochila, bolsa, mala, bagagem, minhas coisas
  chuveiro: chuveiro, ducha, banho, tomar banho, banhar, me lavar, se lavar, chuveirada, tomar ducha
  roupa de cama: roupa de cama, lençol, travesseiro, cobertor, fronha, coberta pra dormir, enxoval, manta, edredom
  wifi: wifi, wi fi, internet, wireless, rede sem fio, net, wlan
  ar-condicionado: ar condicionado, arcondicionado, ar cond, split, climatização, climatizar, refrigeração, refrigerado, ar central, arzinho
  café: café, cafezinho, cafezin, cafeína, expresso, espresso, coado, capuccino, cappuccino
  cafeteira: cafeteira, máquina de café, nespresso, dolce gusto
  repouso: repouso, conforto, conforto médico, dormitório, alojamento, estar médico, sala de descanso, quarto de descanso, quartinho
  dormir: dormir, deitar, cochilar, cochilo, soneca, pestana, esticar as costas, esticar as pernas
  cama: cama, beliche, colchão
  pagamento: pagamento, repasse, honorários, depósito, depositar, dinheiro, grana, salário, recebimento
  remuneração: remuneração, remunerar, diária, ganhar
  adicional: adicional, acréscimo, a mais, paga mais, dobrado, em dobro, diferenciado
  antecipar: antecipar, antecipação, adiantar, adiantamento, à vista
  PJ: pj, pessoa jurídica, cnpj, pejota
  CLT: clt, carteira assinada, assinar carteira, celetista
  pessoa física: pessoa física, rpa, autônomo
  nota fiscal: nota fiscal, nf, nfe, nfs, nfse, nota, faturar
  imposto: imposto, iss, inss, irrf, tributo, retenção, reter
  contador: contador, contabilidade
  reembolso: reembolso, reembolsar, ressarcir, ajuda de custo, auxílio, custear
  combustível: combustível, gasolina, km, quilometragem
  hospedagem: hospedagem, hospedar, hotel, pousada, casa de apoio, estadia
  documento: documento, documentação, doc, docs, papelada
  cadastro: cadastro, cadastrar, credenciamento, credenciar, admissão
  RQE: rqe, título de especialista, título, especialização
  recém-formado: recém formado, acabei de formar, acabei de me formar, me formei, generalista
  ACLS: acls, suporte avançado de vida, savc
  crachá: crachá, credencial, cartão de acesso, tag
  carimbo: carimbo, carimbar
  certificado digital: certificado digital, assinatura digital, assinatura eletrônica, assinar digitalmente, vidaas, birdid, bird id, token, e cpf
  primeiro dia: primeiro dia, primeiro plantão, primeira vez, 1o dia, 1o plantão, 1a vez, nunca fui, nunca vim, novato, médico novo, estreia, estrear
  trocar: trocar, permuta, permutar
  cancelar: cancelar, cancelamento, desmarcar, desistir, desistência, devolver
  faltar: faltar, furar, furo, no show, não aparecer, não comparecer, dar cano, dar bolo, ausência
  multa: multa, multar, penalidade, punição, penalizar, punir, sanção
  atraso: atraso, atrasar
  ponto: ponto, bater ponto, checkin, check in, checkout, check out, folha de ponto, folha de presença, frequência, presença
  biometria: biometria, reconhecimento facial, facial
  prontuário: prontuário, prontuário eletrônico, pep
  sistema: sistema, programa, software
  prescrever: prescrever, prescrição
  evoluir: evoluir, evolução
  login: login, usuário, logar, user
  fora do ar: fora do ar, contingência, offline, travar
  volume: volume, movimento, demanda, movimentado, fluxo de pacientes, fluxo de atendimento
  puxado: puxado, pesado, corrido, lotado, lotar, cheio, bombar, pauleira, insano, correria, punk, tenso, caótico
  tranquilo: tranquilo, calmo, sossegado, de boa, suave, leve
  atender: atender, atendimento, consulta
  sozinho: sozinho, solo, único médico, só eu
  quantos médicos: quantos médicos, quantos plantonistas, quantos clínicos, quantos colegas, número de médicos, quantos somos, quantidade de médicos
  enfermagem: enfermagem, enfermeiro, enf
  triagem: triagem, triar, classificação de risco, classificação, manchester, acolhimento
  internar: internar, internação, aih
  transferir: transferir, transferência, regulação, regular, remoção, remover, cross, sisreg, vaga externa, vaga zero, central de vagas, central de leitos
  ambulância: ambulância, uti móvel, usa móvel, viatura
  retaguarda: retaguarda, sobreaviso, backup, interconsulta, parecer, especialista
  ortopedista: ortopedista, orto, ortopedia, traumato, traumatologista, traumatologia
  cirurgião: cirurgião, cirurgia geral, cirurgião geral
  obstetra: obstetra, obstetrícia, ginecologista, gineco, ginecologia
  anestesista: anestesista, anestesiologista, anestesia, anestesio
  cardiologista: cardiologista, cardio, cardiologia
  neurologista: neurologista, neuro, neurologia
  neurocirurgião: neurocirurgião, neurocirurgia
  psiquiatra: psiquiatra, psiquiatria, psiq
  oftalmologista: oftalmologista, oftalmo, oftalmologia
  otorrino: otorrino, otorrinolaringologista
  urologista: urologista, uro, urologia
  nefrologista: nefrologista, nefro, nefrologia
  fisioterapeuta: fisioterapeuta, fisio, fisioterapia
  assistente social: assistente social, serviço social, assistência social
  tomografia: tomografia, tomógrafo, tc, tomo, tomografia computadorizada, tomografar
  ressonância: ressonância, rm, rnm, ressonância magnética
  raio-x: raio x, raiox, rx, radiografia, radiografar, chapa
  ultrassom: ultrassom, ultrassonografia, usg, ultra, ultrasom, ecografia
  POCUS: pocus, beira leito, point of care, fast
  laboratório: laboratório, lab, exame de sangue, laboratorial, labs
  troponina: troponina, tropo, enzimas, marcador cardíaco
  gasometria: gasometria, gaso, gasômetro
  ECG: ecg, eletro, eletrocardiograma, eletrocardiógrafo
  laudo: laudo, laudar, radiologista, telerradiologia
  endoscopia: endoscopia, eda, endoscopista
  hemodinâmica: hemodinâmica, cateterismo, cate, angioplastia
  diálise: diálise, hemodiálise, dialisar
  transfusão: transfusão, transfundir, banco de sangue, agência transfusional, hemocomponente, hemoderivado, bolsa de sangue, concentrado de hemácias, hemácias, hemocentro, hemoterapia
  respirador: respirador, ventilador mecânico, ventilação mecânica, ventilador pulmonar, ventilador de transporte
  intubar: intubar, entubar, intubação, entubação, iot
  videolaringoscópio: videolaringoscópio, videolaringo, video laringo, video laringoscópio
  via aérea: via aérea, via aérea difícil, vad
  VNI: vni, bipap, cpap, ventilação não invasiva
  carrinho de parada: carrinho de parada, carro de parada, carrinho de emergência, carro de emergência, carrinho de pcr
  desfibrilador: desfibrilador, dea, cardioversor, desfibrilar, cardioverter
  oxigênio: oxigênio, o2, rede de gases, gases medicinais
  bomba de infusão: bomba de infusão, bic, bomba infusora
  sutura: sutura, suturar, dar ponto
  estetoscópio: estetoscópio, esteto
  EPI: epi, n95, pff2, equipamento de proteção
  medicação: medicação, medicamento, remédio, droga, fármaco
  trombolítico: trombolítico, trombólise, trombolisar, alteplase, tenecteplase, rtpa, actilyse, metalyse, fibrinolítico
  antibiótico: antibiótico, atb, antimicrobiano
  controlado: controlado, psicotrópico, tarja preta, entorpecente
  receita: receita, receituário, talão, talonário, receitar
  antiveneno: antiveneno, antiofídico, soro antiofídico, antibotrópico, anticrotálico, botrópico, crotálico, ofídico, jararaca, cascavel, serpente, picada de cobra, mordida de cobra, soro de cobra
  escorpião: escorpião, antiescorpiônico, escorpiônico, soro antiescorpiônico, escorpionismo
  antirrábica: antirrábico, raiva, mordida de cachorro, mordedura, mordida de cão
  AVC: avc, derrame, avci, stroke
  infarto: infarto, iam, supra, dor torácica, dor no peito, sca, infartado, iamcsst
  sepse: sepse, séptico, sepsis
  óbito: óbito, falecer, falecimento, morrer, morte
  declaração de óbito: declaração de óbito, atestado de óbito
  necrotério: necrotério, morgue, câmara mortuária
  notificação: notificação, notificar, sinan, compulsória, vigilância epidemiológica
  acidente biológico: acidente biológico, perfurocortante, perfuro, material biológico, me furei, me furar, acidente de trabalho, acidente com agulha, picada de agulha
  convênio: convênio, plano de saúde, operadora de saúde, unimed
  vigilante: vigilante, vigia, guarda municipal, segurança armado, vigilância
  agressão: agressão, agredir, agressivo, ameaça, ameaçar, violento, briga, barraco
  polícia: polícia, pm, policial, delegacia, delegado
  preso: preso, detido, custodiado, detento, presidiário, algemado, presídio, escolta
  scrub: scrub, pijama, pijama cirúrgico, privativo, roupa privativa
  calçado: calçado, sapato, tênis, crocs, sandália
  adorno: adorno, aliança, brinco, anel, piercing, colar
  ônibus: ônibus, busão, transporte público, condução, coletivo, linha de ônibus
  metrô: metrô, trem, estação
  uber: uber, táxi
  estudante: estudante, acadêmico, aluno, estagiário, estágio, estagiar, doutorando, internato
  gerador: gerador, apagão, blecaute, nobreak, queda de energia, acabar luz, faltar luz, cair energia, faltar energia, acabar energia, cair luz, sem energia, sem luz
  intérprete: intérprete, tradutor, traduzir, tradução
  libras: libras, surdo, língua de sinais, deficiente auditivo
  estrangeiro: estrangeiro, gringo, imigrante, turista
  imprensa: imprensa, repórter, jornalista, entrevista, mídia
  helicóptero: helicóptero, heliponto, aeromédico, aeronave
  obeso: obeso, obesidade, bariátrico
  fumar: fumar, fumante, cigarro, fumódromo, vape
  animal: animal, pet, cachorro, cão, gato, bicho
  religioso: religioso, capela, capelão, padre, pastor, rezar, orar, oração, oratório, capelania
  amamentar: amamentar, amamentação, ordenha, ordenhar, lactante, tirar leite, leite materno
  achados e perdidos: achados e perdidos
  impressora: impressora, imprimir, impressão, toner
  indígena: indígena, aldeia, índio

# Phrases in which a word does not have its usual sense.
idioms: >-
  falta de ar, ar ambiente, ar comprimido, ar livre, no ar, rede pública, rede privada, rede social, rede básica, rede credenciada,
  rede canalizada, rede elétrica, borra de café, repouso absoluto, cuidados de conforto, dieta enteral, intoxicação alimentar,
  banho no leito, porta de entrada, dar entrada, bolsa de colostomia, acidente de carro, acidente de moto, seguro do carro,
  auto clave, ponto de ônibus, em ponto, ponto facultativo, carga horária, hora extra, segunda via, segunda vez, quinto dia útil,
  senha de atendimento, senha do painel, copa do mundo, acesso central, acesso venoso, boa noite, boa tarde, mais tarde, hoje em dia,
  porta aberta, porta fechada, outro estado, imposto de renda, cadeira de rodas, corpo de delito, conselho tutelar
