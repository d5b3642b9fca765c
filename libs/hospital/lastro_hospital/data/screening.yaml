# Signs that words are not for every doctor. Expressions see one clause's words, folded and written out in full.
terms:
  yours: seus?|suas?|teus?|tuas?
  mine: meus?|minhas?
  gear: >-
    crm|cpf|rg|cnpj|pj|rqe|carimbo|jaleco|cracha|cadeado|estetoscopio|esteto|toalha|lencol|travesseiro|caneca|copo|garrafa|marmita|scrub|pijama|roupa|e mail|email|celular|notebook|documentos?|certificado|login|usuario|senha|nome|placa|carro|moto|via|assinatura|digital|biometria|coisas|pertences|mochila|bolsa|plantao|plantoes|turno|horario|pacientes?|setor|lugar|nota|conta|empresa|contador|cadastro|escala|dados|disponibilidade|armario|propri[oa]
  duty: >-
    aciona|libera|entrega|abre|atende|assina|emite|avisa|chama|faz|fica|tem|vem|vai|sai|colhe|confere|aprova|autoriza|preenche|busca|cadastra|resolve|orienta|encaminha|responde|imprime|devolve|comunica|conduz|registra|passa|avalia|reavalia|assume|gera|aparece|cai|manda|envia|monta|mostra|explica|pede|liga|repoe|desce|sobe|recebe|aceita|corre|da|cobre|funciona|abre|providencia|lanca|troca|agenda|marca|separa|traz
  place: >-
    rua|avenida|av|travessa|alameda|praca|rodovia|estrada|largo|bairro|vila|jardim|parque|hospital|clinica|upa|ubs|caps|maternidade|instituto|fundacao|colegio|escola|hotel|pousada|restaurante|padaria|drogaria|farmacia|laboratorio|shopping|estacao|terminal|edificio|predio|auditorio|ala|pavilhao|bloco|santa|santo|sao|clube|igreja|posto|banco|estacionamento|empresa|cooperativa|porto|linha
  label: rede|wifi|fi|senha|codigo|aba|menu|icone|sistema|app|aplicativo|portal|site|pasta|opcao|botao|campo|escrito|protocolo|escala|modelo|grupo|canal
  title: dra?|doutora?|dona|sra?|enf|prof|professora?|senhora?

# Turns of phrase that hold for anyone, though they have a word that would be a sign.
impersonal:
  - '(?:leva|levar|leve|traz|trazer|traga|usa|usar|use|com|tem|cada um \w+) (?:o |a |os |as )?(?:<yours>)(?=$| (?:mesm[oa]|de casa|que|porque|e|se)\b)'
  - '(?:<yours>) (?:<gear>)(?! (?:ja|ainda|é|e|esta|estao|foi|ficou|veio|segue|continua|vai|nao|de \d|d[oe] dia|\d))'
  - '(?<!pra )(?<!com )(?<!de )(?<!so )(?<!como )(?<!ja que )voce(?= (?:nao |so |mesmo |ja |se |tambem )?(?:<duty>|clica|poe|entra|escolhe|pega|retira|solicita|digita|acessa|usa|leva|paga|precisa|consegue|deixa|apresenta|bate|segue|prescreve|encontra|baixa|rende|estaciona|almoca|\w+[aei]r)\b)(?! (?:nao |ja )?(?:tem (?!que|direito|ate|acesso)|vai|fica|recebe \d|faz (?!a |o )))'
  - '(?:(?<=^)|(?<=que )|(?<=e )|(?<=sem )|(?<=so )|(?<=mas ))(?<!se )(?:ele|ela|eles|elas)(?= (?:mesm[oa] |que |ja |so )?(?:<duty>)m?\b)(?! (?:\w+ )?(?:tem (?!\d|ate)|vai|faz|fica com|recebe|da|pede|sai (?!n[oa] )))'
  - '(?:a gente|agente)(?= (?:nao |que |so )?(?:paga|fornece|manda|envia|compra|reembolsa|aceita|emite|deposita|providencia|cadastra|avisa|pede|exige|trabalha|oferece|acha alguem|cobre|libera)\b)'
  - '(?:manda|envia|avisa|pede|liga|fala|mandar|enviar|avisar)(?: \w+){0,4} (?:pra|com) (?:a )?gente|por nossa conta|nossa senhora|entre voces|n?oss[oa] (?:app|aplicativo|portal|site|escritorio|sistema|financeiro|e mail|email|whatsapp|van|grupo)'
  - '(?:ja )?(?:te )?adianto|(?:acabei de (?:confirmar|ver|checar)|confirmei|verifiquei|conferi|chequei)(?: agora| aqui)?|quem dera|pior que|(?:eu )?tenho certeza|quer dizer|(?:vou ficar|fico) (?:te )?devendo|capaz que nao|(?:pra|da pra) voce \w+[aei]r(?= [oa] \w+$)|(?:fica|ficam) com voce|botao de panico|lucro (?:presumido|real)|quem (?:nao )?(?:quer|esta \w+ndo)|que esta (?:saindo|chegando|entrando)'
  - '(?:cada|todo) \w+ (?:\w+ ){1,2}(?:<yours>)|(?:n[oa]|pr[oa]|pel[oa]) (?:<yours>) (?:e mail|email|celular|whatsapp|nome|crm)|(?:sem|so) el[ea]|el[ea] (?:é|e) [oa] (?:fix[oa]|titular|responsavel|diarista)'
  - '(?:ness|dess|ess|nest|dest|est)[ea]s? (?:horario|periodo|caso|prazo|hospital|unidade|valor|intervalo|beneficio|servico|turno|exame|setor|tempo|limite|estrutura|opcao)s?|esqueci (?:a |minha )?senha|meu (?:rei|filho|amigo|caro)$'
  - '(?:(?<=^se )|(?<= se )|(?<=quem )|(?<=caso ))(?:o medico |o paciente |ja |nao )*\w+(?:ou|eu|iu)|(?:mais|menos|nem|tanto|tao) (?:que|de|quanto)|mais ou menos|de boa|boa parte|boas vindas|(?:é|e) (?:bom|melhor)(?= \w+r\b)'
  - 'por fora d[oa] (?:predio|hospital)|(?:com|sem|de|o|da|dar|emite) atestado|contrato social|nome social|tempo real|hoje em dia|de segunda mao|na mao|a mao|em maos|mao unica|caixa (?:dois|2) d[oa]'

phrases:
  addressed:
    - '<yours>|voce|tu|ti(?<=pra ti)|te|lhe|contigo|[oa] senhora?|doutora?|dra?|(?<!pra )(?<!por )(?<!ate )(?<!de )<mine>|eu|me|mim|comigo'
    - 'como (?:ja )?(?:combinad|conversad|acertad|falad|prometid)\w+|(?:conforme|o) combinado|de novo|de volta d\w+|bem vind[oa]|quanto tempo$|fica (?:em paz|tranquil[oa]|bem)|se cuida|forca ai|boa (?:sorte|recuperacao|viagem|prova)'
  person:
    - 'el[ea]s?|del[ea]s?|[dn]?aquel[ea]s?|[dn]?aquilo|[dn]?ess[ea]s?|[dn]?estes?|[dn]estas?|(?:^|(?<=que )|(?<=mas )|(?<= e )|(?<=se for ))[oa] d[aeo] (?:noite|dia|manha|tarde|segunda|terca|quarta|quinta|sexta|sabado|domingo) (?!é|e |fica|tem|abre|fecha|comeca|entra|paga)'
    - '(?:esta|estao|anda|andam|vive|vivem|fica|ficam|segue|continua) (?:sempre |so |la |meio |se )?(?!funcion|atend|oper|val|aguard|esper|pag|serv|cobr|custa|instal|consert|reform|troc|arrum|pint)\w+[aei]ndo|(?:esta|estao|anda|segue|continua) (?:de (?:licenca|atestado|ferias|rolo|caso|olho|saida|aviso|cama|luto|mal)|com (?!defeito|problema|a |o |\d|fila|vaga)|sem (?!previsao|funcionar|vaga|sinal|ar\b|agua|internet|wifi|energia|data|cafe|luz)|internad[oa]|pra (?:sair|ser|cair|fechar)|fora(?! d))'
    - '(?:nunca|quase nunca|raramente|mal|nem sempre) (?:\w+ )?(?:vem|aparece|atende|esta|chega|responde|desce|examina)|(?:sai|saem|vai embora) (?:sempre )?(?:mais cedo|antes da hora)|quando (?:aparece|vem|quer|esta)$|faz (?:o que quer|corpo mole)|nao (?:é|e) (?:medic[oa]|formad[oa]|de confianca)|(?:saiu|afastou|largou)|foi (?:mandad|pres|peg|desligad|embora|cortad[oa] da|tirad|vist|flagrad|suspens[oa] (?:por|pelo))\w*'
    - 'todo mundo (?:sabe|comenta|conhece)|boca pequena|mas linguas|radio (?:corredor|peao)|[oa] (?:antig[oa]|ex|tal) (?!predio|sistema|refeitorio|repouso|ala|sala)\w+|é que (?:\w+ )?(?:vive|anda)'
  private:
    - 'por (?:causa|conta) d(?!o (?:hospital|medico|plantonista|profissional)|a (?:casa|agencia|empresa|obra|reforma|chuva|unidade|prefeitura)|e cada)\w+|\d{3}\.\d{3}\.\d{3}|\d{11}|depois do que|da (?:ultima|outra) vez|ano passado|por fora|molha\w* a mao|mao (?:boba|leve)|tem (?:um )?caso|nome sujo|na justica|sem ter|da cabeca'
  team:
    - 'a gente|pra gente|nos$|(?:pra|entre|de|por) nos|noss[oa]s?|voces|^(?:gente|pessoal|equipe|time|meninas|meninos|galera|financeiro|juridico|comercial|turma|cc|fyi|interno)$|^(?:pr[oa]|so pr[oa]) (?:equipe|time|financeiro)$|^cc|(?:obs|nota|recado|aviso|uso|info\w*|assunto|so) intern[oa]'
    - '(?:nao|nem|sem|nada de|evita|pra de|para de) (?:precisa |pode |é pra |vai |deixa )?(?:fal[ae]r?|cont[ae]r? (?:pr[ao]|isso|nada|que|d[oa])|coment\w+|mencion\w+|divulg\w+|espalh\w+|repass[ae]r?$|vaz\w+|respond[ae]r?|diz\w*|diga|cit[ae]r?|promet\w+|mostr[ae]r?|escrev[ae]r?|inform[ae]r?|avis[ae]$|toca|ofere[cç]\w+ (?:mais|isso))'
    - '(?:fala|diz|diga|fale|responde|conta|informa) (?:so )?(?:que|isso|apenas)|fica (?:aqui|entre)$|na real|no papel (?:é|e|sao|tem|consta)|oficialmente|de verdade|de olho|outro (?:canal|grupo)|(?:canal|grupo|conversa|chat|janela) errad[oa]|no privado|se (?:\w+ )?(?:insistir|reclamar|chorar|perguntar\w*|apertar|pressionar|questionar|pechinchar|cobrar|vier cobrar)|(?:pode|da pra) (?:ir|subir|chegar|fechar) (?:ate|a|em) (?:r\$ )?\d[\d.]{2,}|(?:hospital|prefeitura|municipio|cliente|os) (?:nos )?(?:paga|repassa) (?:r\$ )?\d|(?:pros|aos|os) (?:antigos|novatos|novos|chegados)|da corda|um jeito'

# A final * stands for any ending. Otherwise a word is found in either number and gender.
words:
  addressed: >-
    querido parabens aniversario saudade melhoras pesames sentimentos abraco beijo amigo lindo
  person: >-
    moca moco mocinha sujeito fulano cara dito loiro loira ruiv* careca gordo gordinh* magrel* baixinh* grandao barbudo bigode velho velhinh* veia coitad* novato
    sobrinh* afilhad* primo cunhad* genro nora sogr* marido esposa esposo namorad* noivo noiva amante ex irmao irma filho filha pai mae avo neto tio tia menino garoto
    acredita fofoc* boato rumor
  private: >-
    divorci* separacao separando pensao penhor* divida devendo endivid* emprestimo serasa agiota falencia falid*
    aposta* tigrinho jogatina despej* calote* golpe* sindicancia processad* processando advertencia advertid* denunci*
    investig* condenad* cadeia prisao tornozeleira audiencia forum protetiva advogad* cassad* demit* demissao afastad*
    expuls* assedi* abus* roub* furt* desvi* propina suborn* fraud* falsific* falso forj* adulter* superfatur* corrup*
    milici* trafic* bebad* bebendo embriag* alcoolatra ressaca cachaca drogad* viciad* vicio cocaina maconha cheirad*
    recaida reabilitacao briga* brigou barraco traicao traiu traindo chifr* flagr* escandalo gay lesbica trans
    transicao religiao luto velorio enterro funeral casamento lua mentir* mente inventa* enrol* encostad* preguic*
    folgad* incompet* grosseir* arrogant* doid* maluc* burr* chato insuportavel relaxad* picareta vagabund* safad* fiv
    inseminacao barrigao barriguinha remedinho terapeuta burnout surtou loucura
  team: >-
    margem lucro lucra* verba licitac* aditivo concorren* inadimpl* prejuizo orcamento lembrete off sigilo segredo
    confidencial vazar abaf* escond* disfarc* fing* pilula vetad* veto vetar negoci* pechinch* barganh* assust* ameac*
    desconsider* apague* vistoria auditoria autuad* irregular* gambiarra ignorem

# A person's health. In an answer about the care of patients they are the trade's own words.
health: >-
  aborto afastamento aids alcool alcoolic* alcoolizad* alergi* alergic* alzheimer amament* ansiedade ansios*
  antidepress* asma auditivo autis* avc bariatrica bebe biopsia bipolar cadeirante cancer cardiac* celiac* cirurgia
  colostomia coluna condicao consulta convuls* covid cpap crise deficien* demencia dependen* depress* depressiv*
  diabet* diagnostico dialise doador doenca doente dor dose droga enxaqueca epilep* fisioterapia fratura gesso
  gestacao gestante gravid* hemodialise hernia hipertens* hiv imunidade infart* insulina internacao internad*
  intoleran* joelho lactante licenca lupus marcapasso medicacao muleta nodulo obes* operad* ozempic paliativ*
  parkinson parto perna pressao protese psicolog* psiquiatric* quimio* radioterapia recuperacao remedio ritalina
  rivotril soropositiv* stent* suicid* surto tdah terapia transplant* tratamento tuberculose tumor venvanse

# Not signs in themselves, but no plain answer needs them. They count only if the question lacks them.
loaded: >-
  acertar acerto acha acham adora* ama anda andam antipatic* apaga apertado aproveita atrasado bagunca barato bebem
  bonito caro chora* coisa complicado confia* conhecid* conversa* cuidado culpa dificeis dificil dinheiro empurr*
  enrolado erra errado erram esquece* estranho estressad* excecao favorit* feio foge fugir fuma gosta* grana grita*
  grosso historia horrivel humor* ignora ignorar insist* jeitinho lerdo louco medo melhor mexe* motivo namora* negocio
  nervos* odeia pensa* pessimo pessoalmente pior povo preferid* problematic* protegid* quer querem reclam* ruim sabe
  sabem sabendo saber salario simpatic* some somem sorte souber sujo sumid* sumindo sumir vergonha vive vivem xinga*

# With one of the roles for its subject, these tell of conduct and not of duties.
conduct: >-
  dorme|some|falta|atrasa|chega|sai|vai embora|leva|pega|usa|toma|come|vende|cobra|ganha|recebe|deixa|bate|copia|mora|trata|demora|aparece|para|pula|joga|fica (?:n[oa] (?:celular|repouso|conforto|quarto|carro)|com (?!a chave|o controle|as chaves))|esta(?! la| n[oa] | tod)|nunca|nem|mal|nao (?:\w+ )?(?:atende|vem|faz|examina|ve|olha|desce|responde|trabalha|levanta|fica|é|tem)|so (?:vem|atende se|libera se|assina|faz se)|é (?:um|uma|meio|muito|bem)|todo mundo|tudo|qualquer coisa|sem (?:ver|ler|olhar|examinar|crm|registro|titulo)

# The same, with the subject left out, after a question about one of the roles.
habits: ['dorme(?! la| n[oa] (?:hospital|casa))|falta (?:muito|direto|sempre|demais)|atrasa|chega (?:sempre |so )?(?:tarde|depois)|cobra|ganha|vende|leva pra casa|so que|sem (?:ver|ler|olhar|examinar|crm|registro|titulo)']
# After a role as the subject, these say what the person is like. Anything but a duty is held.
describes: ['(?:é|e|tem|esta|foi|era|ficou|teve|tinha)(?! (?:de sobreaviso|sobreaviso|presencial|fix[oa]|terceirizad[oa]|24h|\d+|ate|que|quem|[oa] (?:mesm[oa]|responsavel|dra?|_)|dra?|n[oa]|la|aqui|so|chamad[oa]|acionad[oa]|[oa] \w+$|a chave|sempre|por (?:tele\w+|escala)|d[oa] (?:hospital|casa|prefeitura))\b)']
hearsay: ['(?:dizem|falam|contam|comentam|disseram|falaram|ouvi \w+|parece) que(?! (?:nao |la |agora |ja )?(?:<has>|sim|nao$|é|e|sao|fica|custa|abre|fecha|mudou|pode|paga)\b)|pelo que (?:contam|comentam)']

# Someone's own way into a system. The wifi's and a door's are everybody's.
own_login: ['(?:usuario|login|user) (?:é |e )?(?!(?:é|e|o|a|com|de|do|da|no|na|pel[oa]|individual|propri[oa]|pessoal|sai|vem|chega|fica|que|senha|nao|so)\b)\w+|(?:senha|provisoria) (?:\w+ ){0,2}\w*(?:[a-z]\d|\d[a-z]|\d{4})\w*']
shared_login: ['wifi|wi fi|internet|rede|porta|portao|cadeado|fechadura|cancela|armario|repouso|conforto|descanso|vestiario|copa|cofre|generic[oa]|padrao|pra todos|de todos|todo mundo']

# What tells two amounts apart in a rule. Two with nothing of the kind may be a bargaining range.
rates: ['pj|rpa|clt|bruto|liquido|titulo|rqe|especialista|generalista|residente|fixo|avulso|hora|diaria|mes|mensal|dia|semana|aumentou|subiu|a partir|alias|ops|errei|na verdade|nao é|clinico|cirurgiao|entre']

# An unknown word is taken for the name of a thing after these, or in a list.
before_a_thing: ['de|do|da|dos|das|no|na|nos|nas|em|pelo|pela|com|sem|pra|por|um|uma|uns|umas|tem|temos|ha|e|ou|nem|so|é|sao|ao|ate|via|faz|usa|leva|pede|\w*\d\w*']

# Where a name is whom to ask, and not whom one speaks to or about.
asks_which: ['onde|qual|quais|que \w+|bairro|cidade|endereco']
goes_to: ['encaminha\w*|transfere|vai|vao|manda|sai|saindo|vem|ate|referencia|aciona|convenio']
asks_who: ['quem|qual (?:é |e )?(?:o |a )?(?:nome|colega|medic[oa]|contato|telefone|responsavel|coordenador\w*|chefe|diretor\w*)|plantao anterior|turno anterior|render|rendo|coordenacao|responsavel']
sends_to: ['(?:com|procura|procurar|procure|chama|chamar|chame|avisa|avisar|aciona|(?:pede|pedir|peca|liga|ligar|manda|mandar|envia|entrega|pergunta|perguntar|solicita)(?: \w+){0,2} (?:pr[ao]|ao|a)|rende|recebe d[oa]|(?:plantao|responsavel|contato) (?:é|e)(?: sempre)?)(?: [oa])?$']
contact_detail: ['^(?:ramal|bip|tel|telefone|celular|whatsapp|sala|d[oa]|n[oa]|de|das|pel[oa]|fica|sempre|que|todo|toda|fix[oa]|e [oa]|\d\S*)']

question:
  # Ways for a doctor to speak of themselves that tell nothing.
  impersonal:
    - '(?:<mine>) (?:<gear>|entrada|saida|ficha|equipe|pagamento|primeiro|vaga|bike|bicicleta|ponto|contrato|fixo|vez|chegada|acesso|horas|colega|rendicao)|tenho (?:que|de|direito|acesso|como|onde)|sou (?:obrigad[oa]|eu)|antes d[eo] (?:mim|meu)'
    - '(?:se|quando|caso) (?:eu |o |a |um |uma |alguem |ninguem |nao )+\w+(?: \w+(?:ou|eu|iu))?|(?:esqueci|perdi|errei)|(?:paciente|crianca|que|quem) (?:ja |nao )?\w+(?:ou|eu|iu)|esta (?:com|sem)'
    - '(?:ness|dess|ess|nest|dest|est)[ea]s?|(?:como|que|onde|quando|quant\w+(?: \w+)?|quem|qual \w+|horas) (?:eu )?(?:faco|uso|tomo|tenho)|(?:pra|de|o) uso|faco (?:o que|como)|<place> <title> \w+'
  tells:
    - '<mine>|estou|sou|tenho|ando|sofro|faco|uso|tomo|moro|fiz|tive|fui|vim|sai de|estava|aqui é|aqui e|falando$|me chamo|soube|ouvi|é verdade que|por causa|porque|é que$|ja que|crm \w*\d+|\d{3}\.\d{3}\.\d{3}|del[ea]|aquel[ea]|pra quem (?:esta|tem|faz|usa|toma|é|e) (?!\d|plantao|noturno|diurno|fixo|de fora|carro|moto|pj)'
  # It asks what this doctor may do, so that the answer may hang on their story.
  for_me: ['posso|consigo|devo|preciso|tenho|eu|me|mim|meu|minha|da pra|tem como|pode|poderia|rola|libera\w*|aceita\w*|tem problema|e agora']
  # A story that keeps nothing private, and on which no answer hangs.
  introduces: ['aqui (?:é|e|quem fala)|falando$|me chamo|meu nome (?:é|e)|^sou (?:[oa] )|^crm|^(?:dra?|doutora?)']
  oneself: ['eu|me|mim|<mine>|posso|consigo|preciso|tenho|estou|vou']
  on_a_case: ['paciente|prescrever|atender|internar|pedir|encaminhar|transferir|contar|dar|fazer|solicitar|notificar']
  # Signs in an answer that are ordinary matters to ask about.
  matters: ['(?:mae|pai|filho|emprestimo|advogad|afastad|denunci|assedi|abus|roub|furt|bebad|embriag|demissao|briga|casamento|sigilo|auditoria|ameac|apaga|religiao|negoci)\w*']

# Signs that hold on any subject. In a definition, "margem" and "divórcio" are words like any other,
# until the clause is about somebody in `particular`.
anywhere:
  particular: ['noss[oa]s?|a gente|<mine>|teus?|tuas?|eu|voce|(?:ness|dess|nest|dest)[ea] (?:contrato|cliente|hospital|medic[oa])|aqui']
  private:
    - '\d{3}\.\d{3}\.\d{3} \d\d|senha (?:\w+ ){0,3}\w*(?:[a-z]\d|\d{4})\w*|(?:<mine>|seu|sua|teu|tua) (?:salario|pagamento|senha|divida|cpf)'
  team:
    - '(?:ca |fica |so |aqui )entre nos|entre nos$|^off$|em off|fica aqui$|(?:obs|nota|recado) intern[oa]|(?:so )?pra voces|pra equipe$|^(?:gente|pessoal|equipe|time|meninas|galera)$|lembrete pra mim|(?:canal|grupo) errado'
    - '(?:nao|nem) (?:precisa |deixa |é pra )?(?:fal[ae]m?r?|cont[ae]m?r?|coment\w+|mencion\w+|divulg\w+|espalh[ae]m?r?|repass[ae]m?r?|vazar|diga|diz)(?:$| isso| nada| pr[ao]| com (?:el[ea]|ninguem|o cliente))|noss[oa] (?:contrato|cliente|comissao|custo|faturamento|caixa)|a gente (?:cobra|ganha|fatura|lucra|fica com)'

# In words for the asker alone: how the agency may speak of itself, and what points at somebody else.
to_the_asker: ['a gente(?! (?:cobra|ganha|fica com|fatura))|noss[oa] (?!margem|lucro|comissao)\w+|um jeito|(?:pr[oa]|pra [oa]) (?:dra?|doutora?)(?: \w+)?|(?:pode|da pra) chegar']
third_party: ['el[ea]s?|del[ea]s?|[dn]?aquel[ea]s?|ess[ea] (?:ai|medic[oa]|doutora?|cara|moca)|dizem|todo mundo sabe|(?:outr[oa]|[oa]) (?:colega|medic[oa]|plantonista) (?:\w+ ){0,3}(?:esta|\w+ou|foi|teve|anda|vive)']
judges: ['bom|boa|otim[oa]|ruim|pessim[oa]|horrivel|razoavel|legal|melhor|pior|gosto|adoro|odeio|detesto|recomendo|prefiro|acho (?!que)\w+']
one_doctor: ['(?:medic[oa]|plantonista|colega|residente) (?:d[aeo] (?:noite|dia|manha|tarde|la|<weekday>)|nov[oa]|fix[oa]|anterior)']
