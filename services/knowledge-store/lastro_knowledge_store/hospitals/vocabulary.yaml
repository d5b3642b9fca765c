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
  infantil: inf
  jardim: jd
  vila: vl
  associacao: assoc
  fundacao: fund
  sociedade: soc
  beneficente: benef
  irmandade: irm
  servidor: serv
  publico: pub publ
  francisco: fco
  presidente: pres
  governador: gov
  deputado: dep
  general: gal
  "1": i 1o primeiro
  "2": ii
  "3": iii
  "4": iv
  "11": xi
  "12": xii
  "13": xiii
  "15": xv
  "23": xxiii

# What a place is. They announce a name, and tell apart names that are otherwise the same.
kinds: hospital clinica maternidade instituto upa ubs ama policlinica sanatorio
# Kinds that are never a part of a hospital, so that "na UPA" alone is somewhere.
standalone_kinds: upa ubs policlinica instituto ama sanatorio
# What sort of hospital it is, or who owns it. People leave these out.
descriptors: >-
  central geral municipal estadual federal regional universitario infantil militar metropolitano
  distrital pediatrico pediatrica materno escola ensino israelita real irmandade associacao fundacao sociedade
  beneficente complexo conjunto hospitalar ltda eireli 24h
# Left out of names, since people leave them out.
connectors: de do da dos das e
units: unidade unid und un filial
titles: dr dra doutor doutora prof profa professor professora
our: nossa n

# Before a word, these suggest that it is a place.
locatives: "no na pro pra ao"
articles: o a do da pelo sobre
# Before a name, these make it a street, a town, a person or a date.
elsewhere: rua av avenida bairro cidade estacao metro praca rodovia em sou chamo dia feriado ate seu dona
pointers: >-
  esse este nesse neste desse deste aquele naquele daquele outro outra qual que algum um uma num numa
  cada todo mesmo meu seu nosso minha sua nossa
# The verbs that a name is most often the subject of.
anchors: tem possui oferece fornece serve aceita fica paga cobra disponibiliza tinha eh exige usa dah
# Other words that show that a name has ended.
openers: >-
  qual quais quanto quantos quantas qto como onde quem quando precisa pode posso consigo existe rola
  funciona atende hoje hj amanha nao tambem tb ainda ja
# What a hospital has. In "o wifi do ipiranga" and "ipiranga tem wifi", a strange word is a name.
belongings: >-
  plantao plantoes escala estacionamento garagem wifi wi internet refeitorio refeicao almoco janta cafe
  vestiario chuveiro repouso descanso conforto uti cti ps porta portaria endereco diurno noturno
  tomografia vaga paga coordenador coordenacao chefe diretor telefone ramal contato valor pagamento
  repasse recepcao emergencia enfermaria pediatria farmacia laboratorio equipe prontuario cracha
  comida cantina entrada movimento perto longe
# In "vou pro ipiranga", too.
goings: vou indo ir vamos chegar chego escalado escalada escalaram caminho onibus metro uber
# In "onde fica o ipiranga?", too.
topic_openers: e fica sobre conhece
# After a name, a number with one of these is no part of it, and nor is "de" with one of the next.
counted: hora h hr x vez dia meia min
adverbials: dia noite madrugada manha tarde carro moto onibus metro uber bike taxi plantao domingo sabado fim novo
# With one of these in a message, "o plantão do Rafael" is a colleague's.
colleague_signs: >-
  coberto cobrir cobre cubro cobri cobrindo trocar troca troquei troco pegar peguei pego passar passei
  passo assumir assumi assumo render rendo substituir lugar dividir ficar fiquei
# People have these too, and few hospitals are "a": "o telefone da Luciana".
personal_belongings: telefone contato ramal pagamento cracha equipe

# Places of care with no word of their own in `kinds`. What follows names one: "o PS Central".
facilities: ps pa pam spa cer pronto ame cais caps casa banco centro complexo litoral pequeno pequena posto
# These after one of them name a part of a hospital: "o PS infantil".
wards: >-
  intoxicacao infantil pediatrico adulto obstetrico ortopedico cirurgico clinico enfermagem sangue leite horas
  dados material materiais parto diagnostico custo cidade
# Parts of a hospital and of its work, with a capital too, and whatever follows: "o bloco norte".
parts: >-
  copa jardim central base mae familia geral bloco predio ala setor andar piso corredor portao patio lado
  elevador quarto anexo pavilhao eixo leito box subsolo terreo ambulatorio consultorio bercario posto
  pronto alojamento almoxarifado auditorio acolhimento isolamento sistema app aplicativo site pix
  codigo cartao formulario receituario protocolo livro grupo turno horario contrato financeiro conselho
# Homonyms that are no hospital after "no", unless they have a capital or more words.
ordinary_alone: centro jardim sol mundo campo rim pai filho menino verde azul alto senhor povo
# Any other short word with an "h" is a hospital's initials after "no", though it be "HAS" or "hrs".
no_initials: hall hiv hpv hgt hcg hora
# Illnesses and procedures that take "a", so that "o ICC" is an institute.
feminine_initials: iot icc irc itu sca ira drc lra cad eda vni
# Their ending says nothing of the article that they take.
either_gender: >-
  dia mapa trauma cracha pijama sofa cinderela extra clima colega caixa guarda vigia obstetra ultra coma
  alta fisioterapeuta intra meia plasma coracao cirurgia cardiopata pos menos mes onibus atlas pancreas
  ambos gas lapis virus tenis coringa curinga seguranca alerta dea balcao facao

# Over folded text: the question is about another hospital, which it does not name.
the_other: '^\W*e (?:n?[oa]|naquel[ea]) outr[oa] (?:hospital|unidade)\b|\bn?[oa] outr[oa] (?:hospital|unidade)(?: tem\b| ?\?)'

# What doctors call famous hospitals, often in lower case. On record or not, these are names.
well_known: >-
  einstein sirio oswaldo beneficencia samaritano incor icesp moinhos mater sabara hcor pazzanese
  sancta leforte sabin sepaco cema biocor felicio inca mandaqui heliopolis hc hu bp hspe hspm iamspe
  imip igesp graacc aacd sarah perinatal promatre nipo risoleta cajuru irmandade
# A name after "no" or "na", but a health plan or a school anywhere else.
networks: puc unimed hapvida prevent intermedica notredame

# Set phrases, whose words name no hospital.
phrases: >-
  bom dia, boa tarde, boa noite, boa semana, bom plantao, vale refeicao, vale alimentacao,
  vale transporte, vale a pena, central de regulacao, central de vagas, central de material,
  central de atendimento, central de leitos, ar central, condicionado central, acesso central,
  centro cirurgico, centro obstetrico, centro de imagem, centro de estudos, clinica medica,
  clinica geral, clinica cirurgica, clinico geral, cirurgia geral, raio x, gracas a deus, meu deus,
  em geral, no geral(?=\x2c|.(?:[oae]s?|como)\b),
  no show, sala vermelha, sala verde, sala amarela, zona azul, conforto medico, ano novo,
  sexta santa, semana santa, feira santa, banco do brasil, pega plantao, campo esteril,
  saude mental, saude da familia, plano de saude, porta aberta, mercado pago, dia das maes, pro labore,
  santa ceia, (?:epoca|festa|temporada|vespera|feriado|na semana) d[oa] (?:sao )?\w+

# How common nouns end, and how verbs and adverbs do. The names listed here are exempt.
ordinary_endings: >-
  cao coes ssao mento mentos agem orio ario erio logia logico logista grafia grafo grama scopia scopio metro
  terapia tomia iatra iatria ismo ista encia ancia idade ador edor avel ivel ico ivo ose ite emia
  zol pam lol pril cina lina xona mida
verb_endings: mente ndo aram eram ava avam ou am em aria eria
either_endings: ista iatra ema oma grama
feminine_endings: cao ssao agem ina idade encia ancia

# Words that end a name: grammar, verbs, and what doctors talk about. Plurals are understood.
plain: >-
  a o as os um uma uns umas no na nos nas em ao aos pra pro para p por pelo pela com c sem ou mas que q
  oq oque se nao n sim ja so ainda tambem tb tbm tmb la ai ali aqui aki daqui dai onde aonde cade quando
  qdo qnd como qual quais quanto quanta qto qnt qtos qtas quem porque pq pois eu ele ela voce vc vcs me
  mim te lhe meu minha seu sua dele dela esse essa este esta isso isto nesse nessa desse dessa outro
  outra mesmo mesma msm todo toda tudo algum alguma alguem algo nada ninguem nenhum nem mais menos
  muito mto bem mal ate apos antes depois dps durante entre sobre desde dentro fora perto longe atras
  frente cima baixo sempre nunca agora hoje hj amanha ontem cedo tarde noite madrugada manha dia semana
  mes vez vezes hora hr hrs hs minuto ne entao oi ola ok opa ops obrigado obrigada obg valeu vlw favor pf pfv blz
  kk kkk rs acaso tipo igual cmg comigo gente pessoal galera chefe amigo colega alias digo
  ser sera seria era foi fui sao ter tenho temos tera teria teve ha havia estou to ta tava estava estao
  vai vou vamos vem vim ir faz faco fazer fez da dah dao dou deu pode posso consigo consegue precisa preciso
  sei sabe quero quer queria gostaria existe rola libera permite pede peco atende atendo abre fecha
  funciona costuma conta dispoe deixa deixo recebe recebo emite reembolsa garante inclui
  cobre banca continua parece trabalha trabalho chego chega entro entra levo leva falei falo fala disse
  diz pega pego cai sai saio manda mando empresta contrata assina bate bato desconta demora comeca
  termina acaba roda muda troca lauda interna opera custa ganha fico paro durmo como janto acho vejo
  estacionamento garagem vaga carro moto bike bicicleta valet manobrista refeicao almoco janta ceia
  comida marmita lanche lanchonete cantina restaurante armario locker chuveiro banheiro banho toalha
  lencol wifi wi fi internet rede sinal senha ar condicionado cafe cafezinho desjejum cardapio descanso
  repouso conforto estar cama beliche sofa quarto sala cozinha geladeira frigobar microondas micro
  bebedouro agua tomada chave cadeado mochila guarita cancela catraca portao porta muro fundo patio
  corredor saguao hall anexo piso mezanino terraco teto chao andar terreo subsolo bloco predio pavilhao
  setor ala area posto postinho box leito maca balcao guiche mural quadro painel escada rampa heliponto
  morgue expurgo almoxarifado arquivo deposito estoque galpao banco caixa cofre carrinho kit
  plantao plantoes plantonista turno escala horario entrada saida anterior periodo intervalo pernoite
  sobreaviso diurno noturno vespertino matutino cinderela rodizio furo atraso falta extra fixo avulso
  ponto check checkin checkout round visita passagem retorno encaixe acolhimento triagem fluxo fast
  medico medica paciente doente idoso adulto bebe gestante acompanhante equipe enfermeiro enfermeira
  enfermagem tecnico gestor gestora diretor diretoria chefia gerente supervisor residente interno aluno
  staff preceptor cirurgiao clinico obstetra maqueiro porteiro seguranca vigia time grupo
  recepcao portaria emergencia urgencia pronto socorro enfermaria farmacia lab pediatria ped ortopedia
  orto gineco obstetricia cardio neuro uro nefro pneumo onco psiquiatria hemodinamica dialise
  hemodialise cirurgia anestesia semi coronariana neonatal neo intensiva basica retaguarda referencia
  apoio destino origem trauma choque eixo amarelo vermelho laranja imagem tomo eco eletro ultrassom
  doppler raio exame laudo resultado sangue soro gesso curativo sutura parto obito atestado receita
  protocolo pedido boletim livro caderno papel ficha folha carimbo cracha jaleco scrub privativo pijama
  uniforme remedio oxigenio monitor tubo cateter dreno acesso pre pos intra infarto sepse covid dengue
  quadro caso risco peito braco pulmao abdome torax cranio olho ouvido joelho pescoco corpo
  valor preco pagamento repasse adicional bonus desconto imposto simples lucro bruto liquido total
  holerite contracheque extrato recibo boleto nota contrato distrato cadastro registro financeiro
  juridico fiscal comercial suporte dinheiro cartao credito debito cheque prazo limite maximo minimo
  convenio plano seguro conselho sindicato curso concurso estagio diploma titulo certificado curriculo
  endereco telefone fone ramal contato numero nome email mail site portal link login usuario perfil
  sistema programa app celular cel notebook note computador pc tablet drive chat video audio papelada
  onibus busao trem metro taxi aviao aeroporto terminal transito caminho trajeto estrada rua pedagio
  km hotel shopping mercado bairro entorno interior litoral municipio estado pais exterior
  natal pascoa carnaval reveillon ano feriado feriadao recesso ferias segunda terca quarta quinta sexta
  sabado domingo seg qua qui sex sab fds findi
  verao inverno calor frio escuro momento futuro passado semestre
  proximo proxima segundo terceiro quinto ultimo primeira inteiro pequeno maior menor melhor pior
  publico privado particular feminino masculino certo errado ruim cheio lotado vazio tranquilo puxado
  pesado grave leve gratuito gratis pago proprio antigo atual principal normal comum padrao manual
  digital online presencial fim final comeco inicio meio lado local lugar canto resto restante geral
  servico emprego aperto sufoco improviso aguardo jeito modo tempo lastro acidente arsenal tamanho supermercado
  laboratorio consultorio ambulatorio refeitorio vestiario dormitorio auditorio bercario necroterio
  bicicletario prontuario elevador alojamento isolamento atendimento aplicativo coordenador computador
  tcs pjs nfs
  uti cti uco ps psa psi pa cc co cme cdi sadt rpa srpa ti rh dp crm cfm cremesp cremerj rqe cpf cnpj
  cnes cns rg pj clt mei pix ted nf nfe iss inss irpf sus samu cross sisreg nir ccih scih same sesmt svo
  iml caps cras psf esf sinan cid aih apac tiss tuss pep acls atls pals bls also sd sn tc rx rm rnm us
  usg ecg eeg eda pocus hiv hpv has hma hpp hd hda hdb hsa hic hgt hb ht hcg hbv hcv hpb hnf hbpm he
  avc avci avch ave iam tep tvp tce pcr rcp iot vni dpoc icc irc itu srag pdf vpn pm dea sca eap ira drc dm lra cad sng svd cvc picc
  pam spo2 nr pop sgh his erp ead sms gps brt vlt cep dae darf fgts ir irrf cbo pgr aso cat rac
  pgto dnv rt enf endo epidemio desfib cievs sivep ciatox sipat trampo roleta quarteirao leque achados
  venho vindo veio direto moro preso detido presidio suspeito familiar parente responsavel socio
  relogio pote bolsao canal radio bip nucleo batente tanque forno fogao freezer filtro galao copo prato
  buffet bandejao self bar buteco boteco quiosque trailer food drive motel hostel airbnb apartamento ape
  sobrado barracao container conteiner puxadinho porao sotao telhado quintal gramado terreno lote
  recuo acostamento cruzamento farol semaforo viaduto tunel trevo anel rodoanel pico rush fretado
  transporte translado traslado veiculo helicoptero resgate bombeiro socorrista motoboy correio sedex
  malote envelope papelao plastico saco lixo descarpack hamper cesto gaveteiro cabide colchao
  travesseiro cobertor ventilador interruptor disjuntor gerador nobreak cabo roteador modem chip
  teclado mouse monitor totem leitor scanner token pendrive desktop browser firefox safari menu
  botao icone modulo campo texto print anexo documento comprovante informe termo acordo regimento
  edital processo juizado forum cartorio tribunal laudo parecer sumario resumo historico censo mapa
  diario relatorio indicador calculo orcamento saldo custo gasto reembolso ganho salario honorario
  aumento reajuste acerto vencimento fechamento ciclo decimo trimestre bimestre expediente
  almoco cochilo sono amanhecer entardecer fuso recem nascido lactente neonato rn menino
  adolescente jovem homem rapaz gravida puerperio puerpera diabetico hipertenso cardiopata renal
  asmatico obeso etilista tabagista politrauma politraumatizado queimado afogado surto coma delirium
  cadaver feto utero colo figado baco pancreas estomago esofago intestino colon reto abdomen dorso
  mediastino pericardio peritonio cerebro rosto nariz labio dente ombro cotovelo punho dedo quadril
  femur tornozelo pe membro musculo osso nervo vaso pulso edema derrame abscesso tumor sangramento
  corte ferimento machucado debito volume ritmo bolus dripping antibiotico atb analgesico opioide
  corticoide sedativo contraste jejum preparo teste swab liquor escarro hemograma gaso lactato
  diagnostico prognostico desfecho manejo cuidado paliativo conduta procedimento ato implante
  respirador bipap cpap ambu laringo desfibrilador dea oximetro esteto otoscopio bisturi fio frasco
  capote avental gorro sapato crocs tenis bolso traje epi lavabo lava toalete wc sanitario mictorio
  solario atrio foyer lobby lounge coworking salao espaco ambiente recinto nivel pavimento mezanino
  cubiculo biombo consultorio gabinete nicho polo campus externo superior inferior direito esquerdo
  comando controle esquema formato regime vinculo cargo quadro
  time corpo comite departamento administrativo adm operacional faturamento marketing almox sac
  evento congresso simposio cursinho mestrado doutorado internato treino simulado jogo
  assunto tema item detalhe problema erro engano motivo exemplo minimo entanto demais
# Written with a capital, and no hospital.
brands: >-
  uber whatsapp whats zap wpp telegram instagram insta youtube netflix spotify google gmail outlook
  waze maps ifood rappi excel word zoom teams meet slack chrome windows android iphone mac gov govbr
  tasy mv soul soulmv philips totvs wareline pixeon smart spdata aghu aghux esus trakcare vitai salux
  sigh siga pacs memed vidaas birdid safeid whitebook uptodate doctorid pegaplantao escalas manchester
  docusign notivisa c6 nubank itau bradesco santander inter sicoob sicredi unicred picpay amil sulamerica
  simples lastro libras facebook linkedin detran revalida safenet

# Everyday words that also occur in names. Alone, they need a clear sign to count as one.
homonyms: >-
  mista s vale bom belo novo centro campo monte rio mar sol lago parque jardim porto
  alto verde azul branco preto amparo coracao olhos rim cancer amor unidos deus lar
  modelo brasil pai filho menino senhor padre dom rei bosque morro mundo povo exercito policia
  universidade faculdade medicina especialidades doencas queimados acidentados tropical
  grande nacional star center care
  presidente governador prefeito deputado vereador ministro coronel general marechal
compass: norte sul leste oeste
# These name a hospital after "no": "no Regional".
adjectives: >-
  central geral municipal estadual federal regional universitario militar metropolitano distrital
  servidor trabalhador americano portugues espanhol alemao italiano evangelico adventista batista
  naval espirita japones libanes britanico frances metodista presbiteriano ferroviario paulista
  psiquiatrico ortopedico oncologico cardiologico oftalmologico penitenciario neurologico geriatrico comunitario
# Plain words that name a hospital after "hospital de".
specialties: emergencia urgencia trauma pronto transplante pediatria ortopedia cirurgia cardiologia idoso
# Everyday words that are feminine: "no Esperança" can only be a hospital.
feminine_homonyms: >-
  copa dor luz boa bela nova vida saude paz casa serra vila praia ponte vista esperanca crianca mulher
  base familia cruz graca gracas dores uniao cidade zona estrela flor flores mae campanha primavera
  vitoria gloria piedade caridade misericordia restauracao alianca alvorada aurora lagoa barra ilha
  pedra mare posse luzia liberdade independencia baleia forca marinha aeronautica ordem fe clinicas providencia

# People's names, which are never a typo of one another: Marta is not Maria.
given_names: >-
  maria marta mario marcia marcio marcos marina mariana lucia lucio lucas luisa luiza paulo paula pedro
  clara carla carlos rita rosa joao joana jose jorge julio juliana helena helia elisa isabel izabel
  teresa tereza antonio antonia bento benta camilo camila cecilia celia monica vicente francisco
  francisca rafael miguel gabriel mateus matheus tiago thiago andre bruno bruna barbara catarina
  cristina marcelina marcelino marcelo albert alberto fatima lourdes ines ana luis luiz rute irene
  getulio dante emilio emilia edmundo eduardo fernando fernanda roberto roberta ricardo rodrigo renato
  renata sergio silvia silvio arthur artur alipio odilon otavio lourenco salvador nelson walter waldemar
  moacyr mauro manoel manuel joaquim geraldo gustavo guilherme henrique felipe daniel daniela diego
  patricia priscila amanda aline beatriz carol carolina claudia claudio leandro leonardo fabio flavio
  darcy cristovao sebastiao benedito domingos adao agamenon evandro osvaldo ruth vitor victor cesar
  conceicao aparecida rosario nascimento sacramento xavier vladimir valter julia ernesto

# Plain words that go on with a given name: "Pedro Segundo", "Antônio Dias".
surnames: 1 2 23 segundo dias

# Many hospitals are named after a date. These dates are holidays first.
months: janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
days: segunda terca quarta quinta sexta sabado domingo natal ano carnaval reveillon pascoa feriado
holidays: >-
  1 janeiro, 21 abril, 1 maio, 7 setembro, 12 outubro, 2 novembro, 15 novembro, 20 novembro,
  24 dezembro, 25 dezembro, 31 dezembro
