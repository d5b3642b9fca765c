# The doctor's own business, which a person must see whether it is asked or told.
affairs:
  - pagamentos?|pix|repasse|deposit\w+|nota fiscal|nf|emitir (?:a )?nota|informe de rendimentos|holerite|honorarios?|remuneracao|reembols\w+|adiantamento|quanto (?:e|esta|fica) a hora|ganh(?:a|ou|am|ar|o) (?:mais|menos|quanto|bem)|(?:plantao|plantoes) (?:\w+ ){0,3}pagos?|recebimento|iss|inss|impostos?|dados bancarios|conta bancaria|nao (?:recebi|me pagaram)
  - '(?:valor|preco) d[oa] (?:plantao|hora|noturno|diurno)|quanto (?:\w+ )?(?:paga|pagam|ganho|recebo)(?: \w+)? (?:plantao|hora)|quando (?:\w+ )?(?:cai|pagam?|recebo)|adicional'
  - contrato|documentos?|documentacao|diploma|certidao|certificado|comprovante|meu (?:crm|rqe|cadastro|cpf|cnpj|nome|cracha)|curriculo
  - (?<!\ba )(?<!\b[nd]a )(?<!\bpra )(?<!\btem )cancel\w+|desmarc\w+|desist\w+|remarc\w+|nao (?:vou (?:conseguir|poder)|posso|consigo) (?:mais )?(?:ir|fazer|cobrir|assumir|comparecer)|vou (?:faltar|(?:me )?atrasar|chegar (?:\w+ )?atrasad[oa])|me (?:tira|coloca|poe|bota|encaixa|inclui) (?:d|n)\w+
  - (?<!\ba )(?<!\b[nd]a )troc\w+ (?:o |meu |de |esse |um )(?:plantao|dia)|vagas? (?:de plantao|abertas?|n[ao] escala)|(?:tem|abriu|sobrou) (?:algum |outro |mais )?plant(?:ao|oes)|reclama\w+|falar com (?:alguem|o gestor|um humano|uma pessoa|o coordenador|atendente)

# What ties a question to one doctor or one day.
occasions:
  - hoje|amanha|ontem|agora|<weekday>|<month>|dia \d+|(?:ess[ae]|est[ae]|ness[ae]|proxim[ao]) (?:semana|mes|noite|fim de semana|feriado|plantao)|(?:semana|mes) (?:que vem|passad[oa])|natal|reveillon|ano novo|carnaval
  - \w{3,}(?:ou|ei|aram)|certeza|tem (?:algo|alguma coisa) (?:em|n[oa]|pr[oa])|(?<!levar )(?<!levo )(?<!trazer )(?:meus?|minhas?)|comigo|vagas?|escala|voce (?:e|esta|pode|consegue|viu|recebeu|me)|sobrando|te (?:mando|ligo|passo|envio)|novidades?
  - (?:com quem|o que|como) (?:e que |que )?(?:eu )?(?:falo|faco|resolvo|procedo)$|quem (?:eu )?(?:procuro|chamo|aviso)$

# One name for each thing, so that rewordings share a topic.
synonyms:
  tomografia: '<order>(?:tomografos?|tomografias?(?: computadorizada)?|tc|tomo)'
  ressonancia: '<order>(?:ressonancia(?: magnetica| nuclear magnetica)?|rm|rnm)'
  ultrassom: <order>(?:ultra ?ss?om|ultrass?onografia|usg|us|ecografia)
  raiox: <order>(?:raios? x|rx|radiografias?)
  eletrocardiograma: ecg|eletro|eletrocardiografo
  uti: cti|utis|unidade de terapia intensiva|terapia intensiva
  neonatal: neo
  emergencia: ps|pronto socorro
  laboratorio: lab|exames? laboratoria(?:l|is)
  gasometria: gaso|gasometro
  respirador: ventilador(?:es)? mecanicos?|ventilacao mecanica
  endereco: 'localizacao(?: do hospital)?|onde (?:fica|e) (?:o |esse )?hospital|hospital (?:fica|e) (?:onde|em que rua)|(?:em )?(?:que|qual) rua'
  telefone: numero de telefone|fone|tel|telefone de contato
  prontuario: 'sistema d[eo] prontuario(?: eletronico)?|prontuario eletronico|pep'
  24h: (?:funciona |abert[oa] )?24 ?(?:h|horas)|vinte e quatro horas|dia e noite|o tempo todo
  crianca: criancas?|publico infantil
  levar: (?:precisa|preciso|necessario|tem que|tenho que|devo) (?:levar|trazer)|levo|trago
  termina: acaba|encerra|finaliza|termino|vai ate
  seguranca: vigilantes?|vigias?|guardas? na porta
  cracha: credencial|cartao de acesso
  ortopedista: orto|traumatologista|ortopedia
  anestesista: anestesiologista|anestesiologia
  pediatra: pediatria
  obstetra: obstetricia
  psiquiatra: psiquiatria
  radiologista: radiologia
  banco de sangue: agencia transfusional
  atende crianca: atendimento (?:infantil|pediatrico)
  cardiologista: cardio|cardiologia
  neurologista: neuro|neurologia
  hemodialise: dialise
  endoscopia: eda
  precisa: preciso|necessario|obrigatorio|exigem?|pedem|exigido|tem que|tenho que
  quantos: quantas|numero de|quantidade de
  perto: proxim[oa]|pertinho
  pijama: scrubs?|roupa privativa|privativos?|pijama cirurgico

# The same, for what is asked about a thing.
facets:
  '': ^(?:so |ainda )?(?:falta|faltou)(?= [oa] | saber)|pr[oa]s? (?:os )?(?:pacientes|medicos|plantonistas)|valid[oa]$|em dia$
  preco: quanto (?:custa|e|sai|fica)|valor
  horario: (?:a |de )?que horas|horario de funcionamento
  onde: em (?:que|qual) (?:andar|sala|lugar)
