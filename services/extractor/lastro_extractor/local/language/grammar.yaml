# Every YAML file here but spelling, wording and word_classes maps a cue to regular expressions over folded text.
# They match whole words, and ${cue} stands for another cue.

article: ['[oa]s?|um|uma|uns|umas|algum|alguma']
preposition: ['n[oa]s?|num|numa|em|d[aeo]s?|pr[ao]s?|para|por|pel[oa]s?|com|aos?|as|ate|desde|sem|entre|apos']
doctor: ['ele|ela|eles|elas|(?:[oa]s? |ess[ea] )?(?:dra?|doutora?|medic[oa]s?|plantonistas?|colega)']
function_word:
  - '${article}|${preposition}|e|ou|que|se|eu|me|te|isso|isto|ess[ea]|disso|la|ai|aqui|ali|mas|so|ja'
  - 'ainda|mesmo|tambem|sim|nao|ne|ta|esta|estou|to|era|foi|ser|seja|ter|tenha|bem|muito|direito'
  - 'certo|certinho|melhor|exatamente|dizer|viu|hein|entao|agora|depois|antes|voce|eles|elas?|ele'
  - 'assim|porque|pois|tanta|toda|total|absoluta|100|nada|mais|pouco|logo|como|hospital|unidade'

# Where one clause ends and the next begins, besides punctuation.
contrast: ['mas|porem|so que|contudo|entretanto|no entanto|em compensacao|apesar de que']
negative_and: ['nem(?= )']
laughter: ['k{2,}|(?:ha|he|hi|rs|hua){2,}h?|rs|lol']
abbreviation: ['dra?|sra?|prof|enf|obs|av|apto?|aprox|ref|tel|hosp|sta|sto|min(?=\. antes)']

# Words that open a clause and say nothing.
greeting:
  - '(?:oi+e?|ola|opa|e ai|eai|bom dia|boa tarde|boa noite|fala(?= (?:ju|julia)\b))(?: (?:ju|julia|dra?|doutora?|gente|pessoal|querid[oa]))?'
  - '(?:ju|julia)(?![\w ]+ (?:faz|passa)\b)|tudo bem|tudo bom'
endearment: ['(?:meu|minha) (?:filh[oa]|fi[oa]|querid[oa]|amig[oa]|car[oa]|lind[oa]|neg[oa]|velh[oa]|rei|rainha|amor|bem|flor|anjo|jovem|patrao|chapa|gente|povo|consagrad[oa])']
busy: ['dirigindo|almocando|(?:em|numa|na) (?:reuniao|ligacao)|no transito|na (?:correria|estrada)|ocupad[oa]|sem (?:sinal|bateria)']
opener:
  - '${endearment}|(?:eu )?(?:tava|estava) ${busy}|(?:to|estou) ${busy}(?= vou (?:falar|ser) | (?:nao )?tem )|vou (?:falar|ser|responder) (?:rapid\w+|breve|diret[oa])|so (?:vi|consegui ver) agora|(?:boa pergunta|pergunta boa)(?= tem)|finalmente|oxente|egua|vige|aff?e maria|rapaz|mana|mano'
  - '(?:aproveit(?:o|amos|ando)(?: [oa] (?:ensejo|oportunidade|contato))?|venho|vimos|cumpre|gostaria)(?: para| pra| de)? (?:informar|avisar|lembrar|dizer|comunicar)(?: que)?|(?:comunic|esclarec|ressalt)(?:o|amos) que|posso (?:dizer|afirmar|garantir)(?: com \w+)?(?=:| que tem)|o que (?:eu )?(?:sei|tenho) (?:de|com) certeza e que|o que (?:eu )?(?:te )?(?:garanto|posso garantir) e que|que(?= [oa] )|${management}(?= ${removed}(?: ${since})*$)'
  - '${greeting}|ah+|oh|eita|ih+|xi+|vish|vixe|putz|puts|poxa|po|ue|uai|oxe|bah|hum+|hm+|nossa(?=$)'
  - 'olha(?: so)?(?! n[oa]\b)|entao|bom(?=$)|enfim|sei sim(?=$)|(?:bora|vamos) la|pois e(?=$)|aproveitando|alias|detalhe|obs(?! intern)|ps(?=:)'
  - 'anota ai|de quebra|(?:ja )?(?:adianto|aviso|lembro) que(?= (?:nao |la )?tem)|onde(?= tambem)|ainda por cima|segue(?=:)|outra coisa|lembrando(?: que)?|a proposito|inclusive(?! n[oa]s? | aos? | a noite)|alem disso|de resto|no mais|fora isso|ja(?= [oa]s? | (?:\w+ ){1,3}nao tem$)'
  - '(?:in)?felizmente|lamentavelmente|lamento informar(?: que)?|como nao(?=$)|imagina(?=$)|por sorte|gracas a deus|quem (?:me )?dera(?= \w)|resposta|respondendo|prezad[oa]s?|informo que|informamos que'
  - '(?:se|caso|antes que) ${doctor} (?:pergunt\w+|quiser saber)(?: d[oa]s?| sobre| pel[oa])?|ja que (?:voce )?perguntou|pra constar|so (?:pra|para) (?:completar|complementar)|complementando|a saber'
  - 'desculpa?e?(?: a| pela)? demora|(?:fica )?tranquil[oa](?=$)|relaxa|nao esquenta(?=$)|sem estresse|tenho certeza(?: absoluta)?(?=$)|pode ficar tranquil[oa]|que(?= nao (?:tem|existe)$)|o que(?= (?:nao )?tem e )'
  - '(?:acabei de |ja )?(?:confirm|verifi[cq]u?|che[cq]u?|lig(?:u)?|pergunt|fal)(?:ei|ar(?<=de confirmar))(?: (?:aqui|la|agora|com (?:eles|[oa] \w+)|n[ao] \w+))*(?: e| que)?(?=$|:| (?:nao )?tem\b| e | [oa] )'
  - '(?:perguntei|liguei|confirmei|verifiquei|falei)(?: \w+){0,3} e (?:el[ea]s? )?(?:me )?(?:disse(?:ram)?|fal(?:ou|aram)|(?:confirm|inform)(?:ou|aram)) que'
  - 'voltando(?: aqui)?|confirmado|acabei de (?:ver|checar|ligar)(?: aqui| la)?(?: e| que)?|sobre(?= [oa]s? )|(?:quanto|em relacao|com relacao) (?:aos?|as?)(?= )|e(?= (?:tem|nao|tambem|quem|ainda|avisa|fala|diz)\b)|tambem(?= (?:nao )?${exists})'
management: ['[oa] (?:nov[oa] )?(?:direcao|diretoria|gestao|administracao|prefeitura|hospital)(?: nov[oa])?']
# When a thing began or ended.
since: ['(?:faz|ha|tem) (?:\w+ ){0,2}(?:tempo|dias|semanas?|mes|meses|anos?)|(?:n[oa] )?(?:semana|mes|ano) passad[oa]|(?:em|desde) (?:${month}|20\d\d)|recentemente|de vez|na (?:pandemia|reforma)']
correction: ['ops|quer dizer|digo|minto|corrigindo|correcao|na verdade|ou melhor|errei|me enganei|mentira|dedo gordo|erro de digitacao']
never_mind: ['(?:pode )?esquecer?']
# What was said before one of these cannot be trusted.
retraction: ['errei|me (?:enganei|equivoquei)|engano meu|(?:li|vi|olhei|abri|entendi|falei|disse|escrevi|digitei|mandei|passei|respondi) (?:\w+ ){0,3}(?:errad[oa]|besteira|bobagem)|(?:conversa|thread|hospital|planilha|escala) errad[oa]|confundi|viajei$|retiro o que|nao (?:repass|pass|divulg|confirm)[ae] ainda|pode ter mudado(?: tudo)?$|^(?:desconsider|ignor)[ae](?: isso| o que eu \w+)?$']
forwarding:
  - '(?:(?:pode|so|ja|aproveita e) )*(?:fal[ae]r?|diz(?:er)?|diga|avis[ae]r?|inform[ae]r?|respond[ae]r?|explic[ae]r?|lembr[ae]r?|confirmar?|passar?)(?: (?:pr[ao]|para|a|ao))? ${doctor}(?: (?:que|pra|para)\b|:|(?= \w+[aei]r\b))'
  - '(?:(?:pode|ja|aproveita e) )*(?:fal[ae]r?|diz(?:er)?|diga|avis[ae]r?|inform[ae]r?|respond[ae]r?)(?: tambem)? que'
  - 'pode (?:confirmar|falar|dizer|avisar|garantir|responder)(?: (?:pr[ao]|para|ao?))? ${doctor}$'
  - '(?:pede|peca|orienta|oriente|manda)(?: (?:pr[ao]|para))? ${doctor}(?: (?:pra|para|a)\b)?(?= \w+[aei]r\b)'
closer: ['${endearment}|(?:ja )?deixa (?:ele|ela) (?:avisad[oa]|ciente)|(?<=sim )ne|(?<=claro )ne|viu|ta(?: bom)?|ok|blz|beleza|uai|hein|tche|ju|julia|dra?|doutora?|querid[oa]|amig[oa]|fi[oa]|filh[oa]|mano|miga|flor|meu bem|guria|vei|rapaz|menina|moca|chefia|parceir[oa]|infelizmente|por la|por favor|pfv?']
pleasantry:
  - '(?:fique|fica|va) com deus|deus (?:te )?abencoe|(?:ta|esta) (?:achando|pensando) o que|mais alguma (?:coisa|duvida)|quem (?:te )?(?:falou|disse) isso'
  - 'so|ok(?:ay)?|blz|beleza|ta(?: bom| certo)?|valeu|vlw|(?:muito )?(?:obrigad[oa]|brigad[oa])|obg|de nada|disponha|imagina|show|top|boa'
  - 'entendi|entendido|combinado|fechou(?= entao)|anotado|ciente|recebido|tmj|abs|abracos?|bjs?|beijos?|att|bom plantao|bom trabalho|up|por ?que|viu'
  - 'qualquer (?:coisa|duvida).*|(?:estou |fico )?a disposicao|espero ter ajudado|desculp[ae]|sinto muito|lamento|foi mal|por favor|pf|pfv|dra?|doutora?'
  - '(?:valeu|obrigad[oa]|feliz|parabens) \w+(?: \w+)?|gente|pessoal|galera|(?:ja |pode )?avisar?(?: ele| ela)?|sem problemas?|nao se preocupe'

# Yes and no.
"yes":
  - 'sim(?: senhora?)?|(?:e )?(?:claro|logico|obvio|sem duvidas?|certeza) que(?= tem| sim)|claro(?: que)?(?! que nao| nao)|totalmente|sempre(?=$)|(?:e )?como(?=$| tem)|o se tem|com certeza|certeza|positivo|afirmativo|logico(?: que)?|obvio(?: que)?|aham|uhum|ahan|sem duvidas?|certamente|perfeitamente|naturalmente|evidentemente|com toda(?: a)? certeza'
agreement: ['(?:e )?el[ea] mesm[oa]|(?:e )?isso(?: mesmo| ai)?|exato|exatamente|correto|certo|confere|confirmo|procede|(?:e )?verdade']
"no": ['n/a|(?:claro que |(?:com )?certeza que |logico que |obvio que |pior que |pior e que |mais |ne )?nao|nem uma coisa nem (?:a )?outra|negativo|nada(?: disso)?|nadinha|nadica(?: de nada)?|que nada|nem um pouco|quem (?:me )?dera|antes (?:tivesse|fosse)|(?:so|nem) (?:se for )?(?:em|nos?) sonhos?|sem chance|(?:pode )?esquecer?|nem|nunca|jamais|zero|de jeito nenhum|nem pensar|nem em sonho|nenhuma?(?: del[ea]s)?(?: tem)?|necas?']
both: ['(?:[oa]s )?(?:dois|duas|tres)|d?[oa]s [23](?=$)|pr[oa]s (?:dois|duas|tres)(?: perguntas)?|amb[oa]s|tudo(?: isso)?|d[oa]s (?:dois|duas|tres)|um nem (?:o )?outro']
exists:
  - 'tem(?! que| de \w+r\b)|temos(?! que)|teve|(?<=nunca )(?:existiu|houve|tivemos)|ha(?! (?:\d|muito|anos|meses|um ano))|existem?|possu(?:i|em|imos)|disp(?:oe|oem|omos)(?: de)?|conta(?:mos)? com|rola'
  - 'serve|servem|servimos|oferece(?:m|mos)?|fornece(?:m|mos)?|disponibiliza(?:m|mos)?|dao|damos'
lacks: ['faltam?']
echo: ['pode(?: usar| parar| ir| deixar)?|podem|da(?! (?:\d|manha|tarde|noite))|consegue|precisa(?: levar| trazer)?|tem que(?: levar| trazer| pagar)?|vai(?: ter)?|e|sao|esta|ta|falta|cobra|cobram|paga|libera|liberam|liberado|(?:funciona|pega)(?: bem| normal)?|aceita|aceitam|cabem?|gela|liberadissim[oa]|inclui|leva|e (?:preciso|necessario)']
here: ['la|aqui|ai|ali|nesse(?: hospital| ai)?|neste(?: hospital)?|nessa(?: unidade)?|nesta(?: unidade)?|(?:[oa]|es[st][ea]|noss[oa]) (?:hospital|unidade|casa|instituicao|predio)|n[oa] (?:hospital|unidade|local)|eles|a gente|nos(?= (?:nao )?\w+mos)|tambem|agora|hoje em dia|hoje(?= (?:ja )?nao (?:tem )?mais)|atualmente|(?:no momento|por enquanto|por ora)(?= nao(?: ${exists})?$)|(?:ate|ja)(?= tem| sim)|ainda|sempre|normalmente|geralmente']
# What may follow a bare "tem" or "pode" without being its object.
adjunct:
  - '${preposition}|demais|a (?:noite|tarde|vontade|partir)|so|somente|apenas|se|quando|caso|mediante|contanto|exceto|menos|durante|dentro|perto|atras'
  - 'gratuit\w+|gratis|pag[oa]|inclus\w+|cobert[oa]|propri[oa]|liberad[oa]|24 ?h\w*|r\$ ?\d+|dia e noite|(?:o |a )?(?:dia|noite|tempo) (?:tod[oa]|inteir[oa])|todo dia|todos os dias'
predicate: ['(?!com |as \D|sem |r\$|paga \S*\d)${adjunct}|fica|ficam|custa|funciona|abre|fecha|(?:(?:esta|ta) )?${closed}']
plural_verb: ['sao|ficam|estao|funcionam|inclusos|gratuitos|liberados']
no_password: ['${function_word}|${negation}|${detail}|${exists}|${guess}|\w+(?:ou|ram)|muda|pessoal|numerica']
removed:
  - 'desativa(?:ram|d[oa]s?)|desativou|cortaram|cortou|cortad[oa]|tiraram|tirou|retiraram|(?:foi|foram) retirad[oa]s?|acab(?:ou|aram)(?! de \w+r\b)|fecharam|fechou|extint[oa]|removeram|removid[oa]'
  - 'cancelaram|cancelad[oa]|suspenderam|encerraram|demoliram|demolid[oa]|virou (?!pag|gratis|gratuit)\w+|(?:deix|par)(?:ou|aram) de (?:ter|servir|oferecer|fornecer|dar|existir)|inexistente|ficamos sem|vendid[oa]|venderam'
  - 'mand(?:ou|aram) (?:tirar|retirar|cortar|desligar|fechar|desativar)|transformaram em|pararam(?=$| de )|perde(?:mos|ram|u)(?= [oa] (?!contrato|cliente|conta))|(?:nunca mais|e nao) (?:teve|abriu|reabriu|voltou)'
  - 'descontinu\w+|interrompid[oa]|encerrad[oa]|inexiste|abolid[oa]|aboliram|arrancaram|proibiram'
  - '(?:foi|foram) fechad[oa]s?(?! ate)'
  - 'aboliu|arrancou|removeu|suspendeu|extingui(?:u|ram)|elimin(?:ou|aram)|desinstal(?:ou|aram)|foi-se|foram-se|ja era$'
negation: ['nao|nem|sem|nunca|nada|nadinha|nenhuma?|negativo|zero|jamais|ninguem']
denial_before: ['nao (?:e|sao|esta) (?:fornecid|oferecid|servid|disponibilizad|previst|contemplad)[oa]s?|(?:nao|nunca|nem) (?:${exists}|pode usar|da|inclui|preve|contempla|cobre|vai ter)(?::| mais| onde| como| pra| nem| e| nada:| nenhuma?| ${article}| (?:sala|area|lugar|local|espaco|estrutura|servico|sinal|rede|maquina|cobertura|direito)(?: destinad[oa]| proprio)?(?: de| pra| para| a)?)*|sem|nem(?: ${article})?|nada de|^(?:(?:muito )?menos|exceto|imagina|quanto mais|que dira)(?: ${article})?(?= $)|nao (?:pr[ao]|para)(?= $)|zero|nenhuma?|nao(?= $)|(?<!nao )(?<!nunca )falta(?: e)?(?: ${article})?|carece de|nenhuma? \w+ (?:tem|possui)|sem (?:local|lugar|espaco)(?: pra| para| de)?|desprovid[oa] de|ausencia de|(?:ficamos|estamos|ficou) sem']
denial_after: ['(?:(?:${here}|infelizmente|que e bom|propriamente dit[oa]|em si|e que|que|mesmo|propri[oa]|pr[ao]s? \w+|para \w+|medico) )*(?:(?:nao|nunca|nem) (?:${exists}|da(?=$)|(?:e|esta|ta|sao) (?:inclu\w+|fornecid\w+|oferecid\w+|servid\w+|disponive\w+|climatizad\w+))|${no}(?: mais)?(?=$)|tem nao|tambem nao|e o que nao tem|e que (?:falta|ta devendo)|esquece$|(?:tem que|precisa) (?:levar|trazer)(?: de casa)?$)']
harmless_negation: ['${never_without}|sem \w+ (?:nenhuma?|alguma?)|nao tem (?:senha|erro|problema|limite|fila)(?: nao)?|${free}|(?:nao|nunca|nem|ninguem) (?:\w+ )?(?:precis\w+|falta|fecha|deslig\w+|paga\w*|cobra\w*|pede|exige|senha|deixa de|fica sem|passa)|sem (?!local|lugar|espaco|estacion|refei|wi|internet|ar\b|cafe|vesti|repouso|descanso)\w+']
the_thing_itself: ['patio|onde|como|estrutura|ess[ea]|isso|nada|vagas?|sinal|lugar|espaco|chance|ventilador|(?:sala|consultorio|setor|andar) tem']
condition: ['so|exclusivamente|somente|apenas|exceto|a nao ser|salvo se|se|desde que|contanto|mediante']

# What makes a clause concrete.
hour: ['\d{1,2} ?(?:h|hs|hr|horas?)(?: ?\d\d)?(?:min)?|\d{1,2}[:.]\d\d ?h?s?|meio[- ]dia|meia[- ]noite|(?:as|das) (?:\d{1,2}|${spelled})(?! (?:vagas|camas))|(?:\d{1,2}|${spelled}) (?:e meia|em ponto|da (?:matina|manha|tarde|noite))|${spelled} horas|${spelled} (?:e (?:cinco|dez|quinze|vinte|trinta|quarenta)|pras? ${spelled})']
spelled: ['uma|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze|doze|treze|quinze|dezoito|dezenove|vinte|trinta']
lead_time: ['(?:\d+ ?|${spelled} )min\w*|meia hora']
period:
  - 'noite|noturnos?|diurnos?|madrugada|manha|tardes?|de dia|durante o dia|(?:fim|fins|final|finais) de semana|durante a semana|dias? (?:de semana|ute?i[ls]|pares|par|impar\w*)'
  - '${weekday}s?|feriados?|24 ?h\w*|dia (?:todo|inteiro)|todo dia|todos os dias|tempo todo|verao|inverno'
weekday: ['segunda|terca|quarta|quinta|sexta|sabado|domingo']
free: ['gratuit\w+|gratis|de graca|free|sem onus|nem um (?:centavo|real)|cortesia|sem (?:custo|cobranca|pagar|taxa)|isent[oa]s?|por conta d[oa] (?:hospital|casa)|na faixa|0800|nao (?:se )?(?:paga|cobra|cobram|custa|tem custo|e (?:pag|cobrad)[oa])|nao (?:precisa|tem que|vai) pagar|ninguem paga|(?:hospital|casa) banca']
price: ['r\$ ?[\d.,]+|[\d.,]+ ?(?:reais|real|contos?|pila)|\w+ reais|${free}|pag[oa]s?|cobra\w*|custa|inclu[si]\w+|a parte|descont(?!inu)\w+|mensal\w*|diaria|pix|por quilo']
place:
  - 'andar(?:es)?|terreo|subsolo|fundao|lavanderia|radiologia|almoxarifado|auditorio|jardim|heliponto|mezanino|cobertura|terraco|piso|bloco|ala|anexo|predio|torre|pavilhao|corredor|hall|patio|fundos?|lateral|portao|portaria|guarita|cancela|rampa'
  - 'recepcao|posto|sala|salas|porta|setor(?:es)?|elevador(?:es)?|escada|copa|cozinha|uti|cti|ps|pa|pronto[- ]\w+|emergencia|enfermarias?|ambulatorio|consultorios?|centro cirurgico|cc'
  - 'farmacia|laboratorio|raio[- ]?x|capela|maternidade|pediatria|triagem|secretaria|rouparia|lanchonete|bolsao|terreno|g\d|\d+[oa]|ao lado|do lado|em frente|atras|dentro|intern[oa]|rua|avenida|av'
procedure:
  - 'cracha|cadastr\w+|crm|cpf|placa|ticket|tiquete|voucher|vale|ficha|senha|login|usuario|rede|qr|chave|cadeado|biometria|digital|cartao|selo|adesivo|tag|credencial|documento|termo|convenio|conveniado'
  - 'reserv\w+|valid\w+|carimb\w+|assin\w+|solicit\w+|agend\w+|apresent\w+|retir\w+|identific\w+|ordem de chegada|rotativo|(?:e )?so (?:\w+[aei]r|pr[ao]s?|para|se|quem|n[oa]s?|em)|basta|somente|apenas|mediante|desde que|contanto'
  - 'liberad[oa]s?|abert[oa]s?|livre|a vontade|disponive\w+|exclusiv[oa]s?|cobert[oa]s?|propri[oa]|individua\w+|compartilhad[oa]s?|separad[oa]s?|masculino|feminino|unissex|central|tod[oa]s?(?! mundo)|inteir[oa]|terceirizad[oa]'
  - 'seguranca|enfermagem|enfermeira|recepcionista|porteiro|vigia|governanca|nutricao|hotelaria|ti|rh|x{3,}'
concrete: ['${hour}|${price}|${place}']
term: ['${concrete}|${period}|${lead_time}|${procedure}']
number: ['\w*\d\w*|^(?:dois|${spelled})$']
detail: ['${term}|${number}']
person:
  - '(?:dra?|doutora?|prof|professora?) +\w+|diarista|residentes?|plantonistas?|equipe|coordenadora?|chefe|rotina|rotineiro|horizontal|intensivista|clinic[oa]|pediatra|ninguem|rodizio|revez\w+|fix[oa]'
# Narrows a denial: "não tem à noite" does not mean that there is none.
qualifier:
  - '${period}|cobert[oa]s?|motos?|bicicletas?|bike|vegetarian\w+|vegan\w+|eletric[oa]s?|gluten|lactose|feminino|masculino|separad[oa]s?|individua\w+|privativ[oa]|exclusiv[oa]s?|fix[oa]s?|marcad[oa]s?|reservad[oa]s?'
  - 'gratuit\w+|gratis|de graca|quente|com chave|em tod[oa]s?|(?:depois|antes) d[ae]s?|apos|subsolo|corredor(?:es)?|recepcao|enfermarias?|pr[ao]s? (?:acompanhantes?|pacientes?|visitantes?)'
on_the_street: ['na rua(?! (?!${function_word}\b|lateral|perto|proxima|mesm|paralela)[a-z]{3})']
off_site: ['${on_the_street}|la fora|aqui perto|la perto|por perto|pertinho|esquina|redondeza|vizinh\w+|quadra|quarteirao|shopping|padaria|ifood|delivery']
# What the doctor is left with when the hospital has none.
outside:
  - 'rua|fora|em frente|na frente|d[oa] frente|esquina|perto|pertinho|proxim[oa]s?|redor|redondeza|vizinh\w+|ao lado|do lado|quadra|quarteirao|shopping|padaria|particular|extern[oa]|publico'
  - 'lev[ae]r?|traz(?:er)?|traga|pedir|pede|comprar?|ifood|delivery|micro-? ?ondas|geladeira|ventilador(?:es)?|cadeiras?|poltronas?|sofa|banheiro|[345]g|zona azul|pacientes?|diretor\w*|administra\w+'

# Before an attribute's name, these make it a landmark rather than the subject: "ao lado da copa".
landmark:
  - '(?:n[oa]s?|num|numa|em|(?<!conta )(?<!contar )(?<!contamos )com|pel[oa]|ao|ate [oa]|apos [oa]|durante [oa]|entre [oa]|junto [ao]+|proximo [ao]+|frente [ao]+|que [oa]|(?<!conta )(?<!contar )(?<!contamos )com ${article}|passando(?: pel)? ?[oa]|(?:da|vai|leva|desce|sobe) pr[oa]|dra? ?|se tiver|se quiser|(?:lev|tra[zg]|ped|compr)\w+(?: ${article})?(?: seu| sua)?(?: propri[oa])?)(?: (?:sala|area|quarto|maquina) d[eo])?'
  - '(?:lado|perto|frente|atras|dentro|fundos?|cima|baixo|depois|antes|hora|\d+ ?h|intervalo|pausa|n[oa]s? \w+(?: \w+)?|pel[oa] \w+|mesm[oa] \w+|mesm[oa]) d[aeo]s?(?: (?:sala|area|maquina) d[eo])?'
# Keywords that name a room or a business, and so do not change the subject by themselves.
loose_keyword: ['copas?']
reserved: ['(?:so|somente|apenas|exclusiv[oa]) (?:pr[ao]s?|para|d[aeo]s?)(?: ${article})? (?:pacientes?|internados|acompanhantes?|diretoria|diretores|socios|ambulancias?|administra\w+)|(?:so|somente|apenas|exclusiv[oa]|restrit[oa]) (?:pr[ao]s?|para|d[aeo]s?|n[oa]s?|aos?)(?: ${article})? (?:computadores|sistema|clt|funcionarios?|chefia|uso interno)|(?:medicos?|plantonistas?|pj|terceirizados?) nao (?:(?:tem|podem?) (?:acesso|direito|usar)|usam?|entram?)$|uso (?:exclusivo|restrito) (?:d[aeo]s? |aos? )?(?:administra\w+|diretoria|colaboradores|funcionarios|pacientes)|(?:a cargo|de responsabilidade|por conta) d[oe] (?:propri[oa] )?(?:profissional|medico|plantonista|cada um)']
bring_your_own: ['(?:tem que|precisa|vai ter que) (?:levar|trazer)(?: de casa)?']
each_of_them: ['(?:amb[oa]s|os (?:dois|tres)|tudo)(?: sao| e)? (?:${price}|liberad[oa]s?|n[oa] ${place})']
identifier: ['\w+_\w+|[a-z]+\d+\w*|^(?:agora )?e [oa] \w+-\w+$|x{3,}|rede \w+']
reason: ['porque|pois|ja que|senao|afinal']
only: ['so|somente|apenas|exclusivamente|exceto|a nao ser|salvo']
whenever: ['quando|sempre que|toda vez que']
proviso: ['se(?! (?:el[ea] )?(?:quiser|precisar))|caso(?= el[ea])|desde que|contanto']
