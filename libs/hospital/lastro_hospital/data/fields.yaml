# Words that go together without meaning the same. They only help to choose what to offer, and never make an answer sure.
# A word may be in several fields. Give one word for each term of glossary.yaml, and join a phrase of that file with "_".

# Comforts
parking: estacionamento carro moto vaga manobrista cancela guarita pátio subsolo zona_azul flanelinha rotativo placa ticket guincho baliza corolla civic onix hb20 hilux jeep fusca kwid
cycling: bicicleta patinete capacete corrente ciclovia prender
charging a car: carregador elétrico tomada bateria plugue
meals: refeição refeitório almoço jantar marmita fome cardápio bandeja cozinha prato buffet quilo vale-refeição
snacks: lanche ceia cantina beliscar fome sopa pão fruta bolacha biscoito chocolate refrigerante vending doce padaria
breakfast: café_da_manhã pão manteiga tapioca cuscuz
diets: vegetariano vegano glúten lactose alergia intolerância restrição dieta carne kosher halal fit saudável
keeping food: micro-ondas geladeira marmita pote copa fogão forno air_fryer talher iogurte requentar pia louça
drinking water: bebedouro água garrafa garrafinha filtro sede encher copo squeeze beber torneira
coffee: café cafeteira cápsula garrafa_térmica chá chimarrão tereré açúcar adoçante xícara energético acordado
delivery: delivery pizza hambúrguer sushi esfiha açaí entrega encomenda portaria
parcels: encomenda correio correspondência pacote sedex amazon shopee
resting: repouso dormir cama descanso quarto poltrona sofá sono deitar maca
bedding: roupa_de_cama rouparia toalha coberta friorento
lodging: hospedagem dormir cidade apartamento aluguel alugar reserva véspera morar
showering: chuveiro toalha sabonete shampoo suado secador vestiário banheiro boiler
lockers: armário pertences cadeado guardar chave gaveta notebook vestiário cofre
heat: ar-condicionado ar calor ventilador abafado temperatura forno sauna derreter suar termostato gelar quente
cold: frio aquecedor casaco agasalho inverno congelar geada blusa
internet: wifi rede conectar conexão roteador online 4g 5g dados franquia navegar
phone signal: sinal operadora chip vivo claro tim antena 4g celular incomunicável ligação
blocked sites: bloquear site youtube netflix streaming firewall vpn
sockets: tomada voltagem volts 110 220 127 bivolt adaptador carregador
leisure: televisão jogo futebol videogame sinuca novela campeonato assistir
exercise: academia treinar treino correr corrida esteira piscina nadar gympass wellhub totalpass exercício crossfit pilates yoga
smoking: fumar tabaco pod tragar nicotina narguilé
praying: religioso missa culto igreja terço ecumênico extrema unção espiritual bênção batizar meca fé
breastfeeding: amamentar leite bombinha lactário peito desmame mamada extrator
childcare: creche filho babá berçário escola brinquedoteca
bringing family: esposa marido namorado cônjuge noivo filho companheiro
pets: animal estimação coleira veterinário canil ração pata latir
pests: mosquito inseto barata rato repelente dedetização formiga morcego pombo praga tela percevejo
laundry: lavar rouparia hamper sujo manchar sujar secar varal
cash: caixa_eletrônico banco agência cédula troco espécie
lost things: achados_e_perdidos esquecer perder sumir devolver largar
accessibility: acessibilidade elevador rampa escada degrau cadeirante cadeira_de_rodas muleta mobilidade pcd andador
noise: barulho obra reforma britadeira poeira interditado construção
studying: biblioteca estudar uptodate artigo periódico dynamed whitebook livro assinatura base
parties: festa confraternização aniversário bolo amigo secreto churrasco brinde cesta vaquinha
cleaning: limpeza limpar faxina higienização higienizar sujo lixo desinfecção vômito camareira
waste: lixo descarte descartar descarpack resíduo infectante reciclagem coletor

# Getting there
public transport: ônibus metrô rodoviária terminal linha ponto_de_ônibus baldeação brt vlt viação passagem_de_ônibus
shuttle: van carona motorista buscar embarque traslado
taxis: uber corrida mototáxi 99 motorista
roads: estrada caminho rota waze gps asfalto terra buraco neblina atalho curva lama desvio ponte cascalho atoleiro atolar radar
rivers: barco rio travessia porto cais maré ribeirinho atravessar ilha
flying: avião aeroporto bilhete milhas embarque aterrissar bagagem
travel costs: reembolso combustível pedágio deslocamento viagem passagem despesa gasto cupom
address: endereço rua avenida cep bairro maps pin localização referência distância longe
floods: alagar alagamento enchente inundar inundação chuva chover temporal tempestade toró ilhado transbordar enxurrada goteira submerso
entrances: portaria portão entrada interfone campainha fundos lateral guarita porteiro recepção
fuel: combustível posto borracharia mecânico pneu oficina
town events: rodeio peão festa festival show romaria exposição vaquejada micareta quermesse evento temporada feira padroeiro junina forró safra veraneio
traffic: trânsito engarrafamento congestionamento rodízio rush bloqueio manifestação

# Pay
rate: preço remuneração tabela bruto líquido reais adicional
payday: pagamento receber cair depósito quinzena competência fechamento boleto pingar
late pay: calote atraso pagamento pontual devendo
bank account: pix ted banco titular poupança conta_bancária dados_bancários nubank itaú bradesco santander
advance: antecipar deságio juros aperto apertado vale empréstimo
employment: PJ CLT pessoa_física vínculo contratação regime cooperativa MEI sócio sociedade scp fgts trabalhista
accountant: contador PJ abrir simples alvará cnae
invoice: nota_fiscal tomador cnae emitir prefeitura competência descrição razão xml danfe
mistakes: errar errado erro corrigir cancelar substituir refazer reemitir rasurar rasura anular engano trocar divergência
taxes: imposto bruto líquido desconto alíquota fonte abater
income tax: informe imposto_de_renda irpf leão rendimento dirf declarar
payslip: demonstrativo comprovante conferir detalhamento recibo espelho glosa
piece rate: produtividade produção bônus comissão variável gratificação adicional fixo assiduidade prêmio
targets: meta produtividade cobrança pressão rápido ritmo indicador mínimo desempenho ranking
referral bonus: indicação indicar colega recomendar bônus
overtime: hora_extra excedente estender proporcional adicional além
raises: reajuste negociar anual congelado defasado
benefits: benefício férias décimo terceiro 13o convênio auxílio previdência
sick pay: adoecer doença atestado afastado gripado febre covid licença
contract: contrato assinar cláusula vigência docusign clicksign firma cartório minuta via aditivo
leaving: rescisão sair desligar demissão encerrar fidelidade
exclusivity: exclusividade concorrente concorrência paralelo
liability: responsabilidade_civil seguro apólice processar erro jurídico advogado sindicância judicial defesa indenização seguradora intimação audiência

# Joining and the rota
papers: documento cadastro diploma certidão nada_consta currículo rg cpf comprovante cópia autenticar antecedentes ético quitação
courses: curso ACLS atls pals bls phtls certificação certificado carteirinha vencer validade reciclagem
experience: recém-formado experiência formado formar formatura faculdade inexperiente iniciante cru colação primeiro_dia crm
specialist title: RQE residência residente pós pós_graduação especialidade amib sociedade
foreign degree: revalida revalidar exterior paraguai bolívia argentina cuba diploma estrangeiro
other state: crm conselho inscrição secundário provisório visto outro_estado registro minas paulista bahia goiás paraná mudança cremesp cremerj anuidade
staff health: ASO vacina hepatite sorologia tétano gripe influenza ocupacional hbs caderneta
badge: crachá catraca identificação cartão foto segunda_via cordão provisório
first day: primeiro_dia apresentar recepcionar procurar perdido novo tour
induction: treinamento tutorial ensinar aprender ead manual aula sombra
stamp: carimbo assinar legível caneta crm
digital signature: certificado_digital a1 a3 nuvem usb assinar leitora pendrive
rota: escala publicar disponibilidade agenda datas planilha escalista preferência
open shifts: vaga vago buraco extra avulso sobrar candidatar cobertura
fixed shifts: fixo avulso semanal quinzenal compromisso mínimo
swaps: trocar substituto substituir repassar cobrir ceder colega
cancelling: cancelar desistir imprevisto congresso viagem substituto véspera antecedência
no-shows: faltar multa bloquear suspender justificar consequência
lateness: atraso tolerância trânsito pontual rígido minuto engarrafamento
relief: rendição render rendeiro me_render embora esperar sucessor colega abandono
handover: passagem passagem_de_plantão sbar round pendência caso
clocking in: ponto biometria registrar geolocalização gps selfie qr folha espelho
long shifts: dobrar emendar 36h 48h 24h seguido consecutivo direto interjornada
breaks: intervalo pausa revezamento revezar rodízio dividir descanso
leaving the building: sair ausentar saidinha rapidinho escapar
holidays: feriado Natal Ano_Novo Carnaval ponto_facultativo
management: coordenador diretor escalista supervisor gerente gestor reportar
complaints: reclamação reclamar ouvidoria denúncia denunciar assédio queixa compliance elogio sac anônimo
meetings: reunião sessão científica comissão assembleia aula
strikes: greve sindicato piquete
proof of work: declaração carta comprovar concurso currículo tempo_de_serviço atuação recomendação timbrado
students: estudante faculdade sombra acompanhar preceptor ensino liga observador semestre
research: pesquisa tcc artigo relato publicação ética mestrado doutorado científico coleta

# Systems and conduct
records: prontuário sistema tasy mv esus evoluir prescrever eletrônico papel informatizado digitar
passwords: login senha bloquear desbloquear resetar expirar recuperar ti informática suporte helpdesk
downtime: fora_do_ar cair sistema papel manual lento lentidão
remote access: remoto casa vpn acessar distância
old records: arquivo same antigo cópia prontuário histórico
printing: impressora papel folha etiqueta tinta cartucho xerox scanner atolar
assistants: chatgpt gpt inteligência artificial transcrever transcrição ditado ditar gemini copilot robô
social media: instagram insta tiktok story stories reels selfie foto fotografar fotógrafo filmar filmagem gravar gravação vídeo conteúdo youtube marketing seguidor live influencer
press: imprensa rádio televisão jornal assessoria emissora blog reportagem matéria comunicação
confidentiality: sigilo lgpd privacidade vazar confidencial print
sales reps: representante propagandista amostra indústria laboratório brinde patrocínio
gifts: presente lembrancinha mimo agradecimento gorjeta agrado brinde caixinha
own practice: consultório particular divulgar captar panfleto
politicians: vereador prefeito político deputado secretário carteirada autoridade vip assessor fiscalizar eleição
dress: vestimenta jaleco scrub uniforme roupa calçado bermuda jeans branco traje camiseta conjunto touca gorro
looks: adorno unha esmalte tatuagem barba cabelo maquiagem cílios nr32 perfume

# The work
workload: volume puxado tranquilo ficha fila média espera pico
staffing: quantos_médicos sozinho dupla reforço equipe colega dividir companhia
nursing: enfermagem técnico auxiliar
triage: triagem pulseira prioridade verde amarelo laranja azul risco
wards: enfermaria intercorrência hospitalista diarista andar ala visita evoluir
admission: internar leito nir observação guia vaga
discharge: alta sumário resumo retorno
absconding: evasão recusar recusa termo embora sumir abandonar
intensive care: UTI intensivista crítico grave semi leito
transfers: transferir referência encaminhar nir samu vaga central
ambulance: ambulância samu motorista viajar viagem acompanhar transporte transferir junto
air rescue: helicóptero heliponto pousar pouso resgate águia voar decolar
surgery: cirurgião cirurgia operar centro_cirúrgico apendicite apêndice colecistite abdome agudo hérnia laparotomia obstrução vesícula baleado facada
anaesthesia: anestesista raqui peridural analgesia sedação bloqueio
bones: ortopedista fratura luxação gesso osso entorse fêmur tornozelo punho ombro reduzir torção tração
wounds: sutura corte ferimento laceração fio nylon curativo lidocaína ponto abscesso drenar
burns: queimadura queimado queimar escaldadura sulfadiazina
eyes: oftalmologista olho ocular cisco córnea colírio fenda visão fluoresceína
ears and nose: otorrino ouvido nariz epistaxe cerume otoscópio garganta tampão espinha
teeth: dentista dente bucomaxilo mandíbula gengiva
kidneys: diálise nefrologista renal rim uremia hipercalemia potássio creatinina shilley anúria
urology: urologista sonda sondar bexigoma próstata cálculo testículo cistostomia retenção
vessels: vascular trombose tvp isquemia aneurisma doppler
heart attack: infarto hemodinâmica cardiologista trombolítico troponina ECG stent coronária angina
stroke: AVC neurologista déficit hemiparesia hemiplegia afasia janela nihss trombolítico trombectomia rima
head injury: neurocirurgião tce subdural hematoma craniano crânio hsa dve
sepsis: sepse lactato hemocultura bundle pacote infecção qsofa
arrest: carrinho_de_parada desfibrilador parada pcr rcp reanimação reanimar código_azul adrenalina chocar lacre
pacing: marcapasso bradicardia bavt transcutâneo transvenoso
airway: via_aérea intubar videolaringoscópio bougie laringoscópio máscara_laríngea crico tubo lâmina capnógrafo traqueostomia
ventilation: respirador ventilador ventilação ventilar VNI alto_fluxo ambu vm intubar
oxygen: oxigênio cilindro torpedo canalizado usina fluxômetro concentrador
lines: acesso_central punção puncionar cateter intraóssea picc jugular pai
drains: dreno drenagem pneumotórax hemotórax toracocentese selo
blood: transfusão sangue plaqueta plasma hemorragia sangrar anemia tipagem negativo neg hb maciça
refusing blood: jeová testemunha recusar transfusão
digestive bleeding: endoscopia hda hematêmese melena varizes colonoscopia digestivo engolir
scans: tomografia contraste angio angiotomo crânio tce tep scanner
resonance: ressonância medular coluna gadolínio
radiographs: raio-x tórax fratura filme arco_cirúrgico
ultrasound: ultrassom POCUS doppler transdutor probe ecocardiograma eco transvaginal
reports: laudo PACS interpretar imagem
tests: laboratório hemograma troponina gasometria coleta colher amostra resultado exame dímero urina líquor cultura biomédico
pathology: biópsia anatomopatológico patologia peça formol histopatológico
pharmacy: farmácia farmacêutico medicação padronizar dispensar ampola estoque
restricted antibiotics: antibiótico ccih scih infectologista infecto meropenem mero vancomicina vanco polimixina tazocin piperacilina carbapenêmico restrito espectro
controlled drugs: controlado morfina opioide fentanil midazolam metadona tramadol cetamina
prescription pads: receita receita_azul receita_amarela bloco amarelo azul controlado clonazepam rivotril diazepam benzo ritalina morfina numeração
poisoning: intoxicação intoxicado envenenamento veneno ciatox ceatox toxicologia carvão antídoto chumbinho agrotóxico overdose naloxona lavagem ingerir
snakes: antiveneno cobra soro picada peçonhento coral surucucu veneno
scorpions: escorpião amarelinho ferroada soro picada aranha peçonhento lagarta
rabies: antirrábica mordida morder morcego arranhão antitetânica profilaxia
fevers: dengue chikungunya zika malária arbovirose ns1 hidratação leptospirose gota espessa febre
isolation: isolamento tuberculose meningite covid sarampo mpox contagioso precaução aerossol kpc EPI
notifying: notificação agravo epidemiologia vigilância doença
needlestick: acidente_biológico agulha espetar respingar espirrar hiv coquetel profilaxia pep sesmt cat bisturi exposição
incidents: incidente adverso queda notivisa qualidade falha
childbirth: parto obstetra gestante maternidade cesárea contração puérpera dilatação fórceps eclâmpsia
fetal monitoring: cardiotocografia fetal feto sonar bcf batimento
birth companions: doula parteira acompanhante pai fotógrafo
birth papers: dnv nascido certidão cartório registro
placenta: placenta cordão umbilical tronco
newborns: neonatal prematuro incubadora berço fototerapia surfactante semanas ig icterícia pezinho
adoption: adoção adotar doar voluntária vara infância abandonar
abortion: aborto abortamento interrupção curetagem amiu misoprostol laqueadura diu
children: criança pediatra idade menor desacompanhado
mental health: psiquiatra psiquiátrico surto caps agitado psicótico contenção suicídio suicida haldol psicólogo involuntária
drink and drugs: bêbado alcoolizado embriagado álcool etilista abstinência crack drogado bafômetro alcoolemia
social work: assistente_social morador vulnerável abrigo abandono indigente albergue cras desconhecido
abuse: violência_sexual maus_tratos conselho_tutelar violência_doméstica vítima abuso apanhar hematoma penha
custody: preso polícia algema corpo_de_delito cautelar viatura flagrante
weapons: arma baleado projétil faca bala facção tiro
guards: segurança vigilante agressão botão_de_pânico apanhar medo confusão exaltado armado câmera
neighbourhood: perigoso assalto tiroteio bairro favela comunidade tráfico escuro
sign language: libras intérprete mudo sinais
languages: intérprete estrangeiro idioma língua inglês espanhol crioulo haitiano venezuelano boliviano chinês português refugiado
indigenous people: indígena sesai dsei funai casai etnia pajé cacique quilombola
chosen name: trans travesti transgênero gênero pronome social
heavy patients: obeso peso kg quilos balança manguito aguentar
palliative care: paliativo terminal terminalidade diretiva finitude oncológico
sick notes: atestado cid declaração_de_comparecimento inss perícia patrão
death certificates: declaração_de_óbito óbito svo iml atestar causa funerária constatar
morgue: necrotério corpo funerária óbito velório
organ donation: morte_encefálica doador doação órgão transplante captação opo córnea
visits: visita visitar acompanhante boletim_médico notícia
insurers: convênio sus particular guia autorização tiss carência amil bradesco
court orders: liminar mandado oficial justiça juiz judicial promotor intimação
inspections: fiscal fiscalização auditoria auditor anvisa sanitária acreditação ona vistoria
power cuts: gerador luz energia força escuro diesel lanterna
water cuts: falta_de_água água poço reservatório torneira seca
fire: incêndio fogo extintor brigada alarme evacuação evacuar fumaça bombeiro
disasters: catástrofe desastre múltiplas vítimas massa capotar
repairs: quebrado consertar engenharia chamado vazamento lâmpada eletricista
supplies: almoxarifado material insumo repor reposição estoque
instruments: estetoscópio otoscópio oftalmoscópio oxímetro termômetro glicosímetro esfigmo lanterna

# Other services and people
duties: atribuições função responsabilidade intercorrência hospitalista PS enfermaria obrigação
age limits: idade etário anos adolescente criança maior menor
companions: acompanhante mãe pai avó responsável pais poltrona pernoitar
seasons: inverno verão sazonal sazonalidade época bronquiolite pico surto epidemia outono vsr
child surgery: cirurgião_pediátrico invaginação escroto piloro fimose
infant feeding: fórmula mamadeira lactário leite aplv hidrolisado papinha fralda
doses: dose dosagem peso kg mg calcular calculadora diluição diluir posologia automático
play: brinquedo brinquedoteca fantasia fantasiado palhaço adesivo pirulito tiara temático herói personagem bichinho
cancer: oncologista oncologia oncológico quimio quimioterapia radioterapia neutropenia neutropênico neutrófilo portocath extravasamento PET-CT
radiation: radiação dosímetro chumbo iodoterapia braquiterapia insalubridade radioativo
pregnant staff: gestante maternidade licença insalubre amamentar
attending doctor: assistente titular dono oncologista avisar
resuscitation orders: não_reanimar paliativo reanimar suporte terminal tarja
drug levels: lítio litemia carbolitium sérico nível dosar dosagem valproato vancocinemia
commitment: involuntária compulsória ministério mp promotoria interdição
shock therapy: eletroconvulsoterapia catatonia catatônico refratário
keys: chave molho mestra cadeado trancado chaveiro extraviar
news by phone: telefone notícia boletim_médico ligar informação quadro acompanhante sigilo
hot drinks: chimarrão chaleira mate térmica chá ferver
short pay: a_menos faltar diferença conferir glosa financeiro pagamento
registry: CNES vincular vínculo carga_horária estourado
length of stay: observação permanência permanecer segurar 24h leito
take-home drugs: medicação dispensar farmácia levar casa retirar amostra
foreigners: estrangeiro passaporte argentino uruguaio paraguaio chileno colombiano angolano cpf cartão
forensics: embriaguez alcoolemia perito perícia bafômetro corpo_de_delito polícia iml lesão bêbado
june festivals: joão junino junho forró arraial fogueira
consent: consentimento termo tcle autorização assinar responsável
minors alone: desacompanhado menor responsável autorização conselho_tutelar
belongings of patients: pertences joia valores cofre prótese dentadura
diet orders: nutricionista dieta enteral parenteral sonda jejum suplemento
rehabilitation: fisioterapeuta fonoaudiólogo deglutição reabilitação aspirar mobilização
porters: maqueiro maca cadeira_de_rodas empurrar transportar
sterilising: autoclave estéril instrumental bandeja pinça
pumps: bomba_de_infusão equipo seringa gotejamento vasoativa noradrenalina
protective gear: EPI gorro propé óculos látex nitrílica tamanho
nebulisers: nebulização inalação nebulizador espaçador asma salbutamol aerolin
rapid tests: teste_rápido swab antígeno covid influenza hiv sífilis ns1
follow-up: retorno ambulatório ubs posto contrarreferência encaminhamento agendar seguimento
home care: domiciliar domicílio home care melhor casa sítio
remote care: telemedicina videochamada vídeo remoto tablet teleconsulta
phones: telefone telefonista pabx discar linha bip rádio lista
chat groups: grupo telegram adicionar link comunicado
staff discounts: desconto parceria clube cupom convênio
staff as patients: adoecer passar_mal consultar funcionário ficha
shops: mercado supermercado padaria drogaria shopping loja conveniência restaurante
sights: praia cachoeira passeio turismo trilha folga
wildlife: capivara macaco onça jacaré cavalo boi vaca gambá quati
time zones: fuso brasília relógio verão
voting: eleição votar justificar urna
football days: jogo copa estádio torcida clássico
call-outs: chamado externo resgate rua ocorrência samu
waiting time: espera fila demora reclamação painel senha_de_atendimento
test limits: cota limite autorização auditoria custo liberar
