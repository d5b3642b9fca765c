# For each attribute: `names` can mean nothing else, `hints` count if the classifier agrees, and
# `vetoes` are the same words in other senses, blanked out before the others are looked for.

# A clause that holds one of these is about no attribute at all.
elsewhere:
  - (?:daqui|aqui|la) (?:de|em) casa|(?:da|na) minha (?:casa|rua|clinica|cidade)|(?:do|no) meu (?:quarto|predio|apartamento|ap|condominio|consultorio|bairro)|d[oe] (?:shopping|aeroporto|hotel|mercado|condominio)
  - nao (?:preciso|precisa|quero|faco questao|ligo|me importo|vou precisar|vou usar|uso) (?:mais )?(?:saber |ver |perguntar )?(?:de|do|da|o|a|com|pra|sobre) (?!senha)(?:\w+ ){0,2}\w+$(?<!\bla)(?<!cadeado)(?<!marmita)|esquece (?:o|a|sobre)|deixa pra la
  - ^(?:o |a )?(?:meu|minha) (?:marido|esposa|mulher|pai|mae|sogr[oa]|filh[oa]|irma|irmao|vizinh[oa]|namorad[oa]) (?:tem|e|abriu|trabalha|dorme|fez)|minha (?:garagem|cama|cafeteira|cozinha)|meu (?:chuveiro|ar|split|restaurante|roteador)
  - n[oa] (?:onibus|aviao|voo|van|escritorio|rodoviaria|hotel|pousada|airbnb|congresso|faculdade|escola)|(?:escritorio|sede|empresa) de voces|conhece (?:algum|alguma|um|uma)|te (?:mandar|ligar|responder|enviar|pagar|pago|convidar)|reclamo|alguem achou|(?:cafe|almoco|jantar) com (?:a diretoria|o coordenador|voces?)|acharam
  - prescrev\w+|prescricao d[eao]|me (?:indica|recomenda)|(?:voce|ju|julia) (?:ja )?(?:almocou|jantou|dormiu|dorme|come|toma|tomou|gosta|descansa|conhece um)|(?:vamos|bora|topa|aceita|quer) (?:tomar|almocar|jantar|marcar|um)

# Words of the trade. Beside one, a bed or a meal is likelier a patient's than the doctor's.
clinical:
  - <patient>|familiar(?:es)?|criancas?|maes?|pais|leitos?|observacao|jejum|dietas?|sed(?:ar|acao|ad[oa])|doses?|sondas?|glicemia|insulina|diabetic\w+|vomit\w+|febre|dispneia|satur\w+|intub\w+|extub\w+|atestados?|prescri\w+|medicac\w+|medicamentos?|remedios?|pos operatorio|anestesic[oa]|prematur[oa]s?|parturientes?|escaras?|injetave\w+|endovenos[oa]|oral|bariatric[oa]|invasiv[oa]|descontaminacao|remocao|triagem|o2|oxigenio|vacuo|soro|laudos?|monitor(?:es)?|orgaos?|cirurgias?|internac\w+|paliativ\w+|pre operatorio|queimad[oa]s?|curativos?|diagnostico|sintomas?|cid|protocolo|vacinas?|amostras?|coleta|conduta|orient[oa]r?|alta|obito|cadaver|necroterio|ambulancias?|samu|\w{3,}(?:emia(?<!academia)|ite(?<!noite)(?<!limite)(?<!pernoite)(?<!permite)(?<!suite)|ose(?<!lactose)|patia|scopia|grafia|terapia)

estacionamento:
  names:
    - estacionamentos?|estacion(?:ar|a|o|am|amos)|garage(?:m|ns)|manobristas?|valet|vallet|parking|bicicletario|zona azul|estapar|(?:atras|procurando|cacando) (?:de )?vaga|flanelinhas?
    - '(?:deix|par|guard|coloc|larg|bot|encost|enfi|pernoit|acomod|abrig)(?:ar|o|a) <my><car>|por <my><car>|(?:vagas?|lugar|espaco|patio|local)(?: \w+){0,2} (?:pr[ao]s?|de) <my><car>'
    - vagas? (?:\w+ )?(?:cobertas?|rotativas?|reservadas? pr\w+ (?:os )?(?:medicos?|plantonistas?|equipe|corpo clinico)|demarcadas?|privativas?|no subsolo|no patio|na rua|de deficiente|pcd)|<car> (?:\w+ ){0,3}(?:fica|dorme|passa a noite|cabe|entra) (?:\w+ )?(?:onde|na rua|la|segur[oa]|dentro)|(?:ticket|tiquete|liberam?) d?a cancela|(?:<can>|compensa|melhor|vale a pena|tranquilo|facil) ir (?:de|com <my>) ?<car>
  hints: [<car>, 'patio|(?:a|da|na|tem) cancela|ticket d[ao] (?:cancela|patio|carro)|(?:en|)costar (?:ela|ele)|(?:enfiar|guardar|deixar|parar) (?:ela|ele)|vagas? (?:\w+ )?(?:la dentro|na frente|por perto)|(?:tem|consigo|acho|achar) vaga$|baliza|multa|rotativo|parquimetro|nave|carrinho|sedan|jipe|ticket|tiquete|placa|dirigindo|dirigir|motorizad[oa]|parar|paro|param|pra cancela|(?:medicos?|plantonistas?|gente) (?:tem|ganha) (?:direito a )?vaga|vagas? pr\w+ (?:os )?(?:medicos?|plantonistas?)$|(?:achar|de) vaga|subsolo|guinch\w+|selo|volante|onde por|quatro rodas|vagas? (?:\w+ )?(?:propria|exclusiva|interna)s?|na rua|calcada|meio fio']
  vetoes:
    - carr(?:o|inho)s? (?:de|da) (?:parada|emergencia|pcr|anestesia|curativo|medicacao|som|aplicativo|empresa|funeraria|policia|transporte|apoio)|(?:aluguel|seguro|ipva|revisao|oficina|conserto|alugar) (?:de |do |pro |um )?carro
    - (?:acidentes?|queda|trauma|vitimas?|batida) (?:de|com) <car>|(?:mandam?|enviam?|fornecem?|tem) (?:um )?carro (?:pra (?:me )?(?:buscar|levar|transfer\w+))|estacion\w+ (?:d[ae]s? |pra |a )ambulancias?|carro que (?:vem|vai) me|<car> (?:quebr|estrag|pif|engui)\w+

refeicao:
  names:
    - refeic(?:ao|oes)|refeitorios?|alimentacao|almoc(?:o|os|ar|a|am|inho|ado|ada)|jantinha|comidinha|padaria|sobremesa|jant(?:a|ar|o|as|ares)|ceia|comidas?|marmit\w+|quentinhas?|restaurantes?|cantina|lanchonete|bandejao|bandeco|jantad[oa]|rango|rancho|(?:o|um) pf|rangar|boia|lanch(?:e|es|ar|inho)|cardapio|self service|buffet|desjejum|cafe da manha
    - (?:onde|que|pra|de|<can>) (?:\w+ ){0,2}?(?:comer|me alimentar)|(?:a gente|se|medicos?|plantonistas?) come|como (?:la|ai|onde|antes)|^onde (?:eu )?como|passar fome|forrar o (?:estomago|bucho)
  hints: ['comer|come|comem|comilanca|nutrir|mastigar|papa|prato feito|petiscos?|pao|frutas?|bolachas?|barrinhas?|sobreviver de|arroz|feijao|biscoitos?|miojo|pizza|lancheira|tupperware|talher\w*|janto|fome|ifood|delivery|cozinha|prato|aliment\w+|vegetarian\w+|vegan\w+|gluten|lactose|barriga|estomago|bucho|voucher|sopa|salgados?|sanduiche|pf|grude|beliscar|boquinha|larica|vr']
  vetoes:
    - (?:alimentacao|dieta) (?:enteral|parenteral|por sonda|oral|zero)|(?:refeic\w+|alimentacao|comida|almoco|jantar?|ceia|cardapio) (?:d[oa]s?|pr[oa]s?|de|pra) <patient>|<patient> (?:\w+ ){0,3}(?:comer|almocar|jantar|come)
    - (?:depois|antes|apos|ate) (?:d?[oa] )(?:meu )?(?:almoco|jantar?)|na hora do almoco|(?:falar|ligar|conversar|ligo|substitui\w*|cobre) (?:\w+ )?no almoco|(?:jantar|almoco|ceia) (?:de|da) (?:confraternizacao|fim de ano|familia|aniversario|negocios|empresa)|(?:intoxicacao|alergia|engasg\w+) (?:\w+ )?(?:aliment\w+|comida)

vestiario:
  names:
    - vestiarios?|armarios?|armarinhos?|chuveiros?|chuveirada|duchas?|lockers?|escaninhos?|guarda volumes?|banho|cadeado
    - (?:troc(?:ar|o|a)|mud(?:ar|o)) (?:de |a |minha )?roupa|(?:me|se) (?:troc(?:ar|o|a)|lavar|vestir|visto|banhar|arrumar)|(?:guard|deix|tranc|coloc|larg)(?:ar|o|a) <my><stuff>|<stuff> (?:\w+ )?(?:guardo|deixo)|onde (?:\w+ )?ficam? <my>(?:pertences|mochilas?|bolsas?)|(?:jogar|passar|tomar) uma agua no corpo|onde (?:eu )?(?:colocar|vestir|botar|por|ponho|visto|coloco) o (?:pijama|scrub|privativo|uniforme)|me (?:enxaguar|limpar|higienizar)|(?:por|vestir|botar|colocar) outra roupa
  hints: [<stuff>, 'toalha|shampoo|xampu|secador|cabelo|vestimentas?|(?:botar|por|colocar|vestir) (?:o |meu )?(?:pijama|scrub|privativo)|uniforme|trancad[oa]|guardad[oa]|suor|limpinh[oa]|cheiros[oa]|chinelo|cabides?|gavetas?|trocador|asseio|me trocar|guardar|guardo|trancar|vestir|troco (?:la|ai)|trocad[oa]|suad[oa]|higiene|sabonete|agua no corpo|refrescar|uniformizad[oa]']
  vetoes:
    - armarios? (?:d[eao]s?|com) (?:\w+ )?(?:psico\w+|medica\w+|remedios?|controlad\w+|materia\w+|entorpecentes|insumos|farmacia|drogas|narcoticos|sutura|roupa de cama|antibioticos?)
    - cadeira de banho|(?:comida|marmita) (?:\w+ )?guardar|lav\w+ (?:a )?roupas?|(?:que|qual a) roupa|bolsas? (?:de|termica|coletora)|banho (?:de|no) (?:leito|sol|luz|assento|agua fria)|banho (?:n[oa]s?|d[oa]s?|em) <patient>|(?:da|dar|dao) (?:o )?banho|ducha (?:vaginal|higienica)|banho e tosa|(?:saindo|sair|sai|estou) (?:do|no) banho

wifi:
  names:
    - wifi|internet|wireless|rede sem fio|net|wlan|hotspot|roteador|banda larga|ssid|cabo de rede|ponto de rede
    - (?:senha|nome|acesso|login) (?:d?a|na) rede|rede (?:\w+ ){0,2}(?:conect\w+|visitantes?|convidados)|rede (?:e |de la e )?(?:aberta|liberada)|rede guest|(?:rede|conexao) (?:do hospital|deles|de la)(?= (?:e|tem|pega|funciona|libera\w*|aguenta)\b)|pela (?:rede|conexao) do hospital|(?:me )?conectar|ficar (?:online|conectad[oa])
  hints: ['rede|web|offline|modem|chip|roaming|gigas?|laptop|ipad|videochamada|baixar|dados|conexao|(?:des)?conect(?:a|o|am|ar|ad[oa]|ividade)|online|[345]g|dados moveis|pacote de dados|meus dados|franquia|notebook|note|tablet|navegar|rotear|netflix|youtube|sinal|whatsapp|streaming']
  vetoes:
    - minha (?:internet|net|conexao)|meu wifi|rede (?:\w+ ){0,2}(?:aceita|atende|paga|contrata)|(?:parte|pertence) (?:\w+ ){1,2}rede|grupo (?:de|do|no) whatsapp|(?:pelo|por|no) whatsapp|rede (?:basica|sus|publica|privada|particular|d or|dor|credenciada|municipal|estadual|de (?:gases|oxigenio|o2|hospitais|apoio|urgencia|atencao|frio)|eletrica|propria|cegonha|social)
    - (?:pela|por|via) internet|(?:vi|achei|li|pesquisei|procurei|esta) (?:\w+ ){0,3}na internet|internet banking|(?:curso|cadastro|assinatura|reuniao|treinamento|consulta|prontuario|integracao|entrevista|sistema|prescricao) (?:e|sera|vai ser|pode ser) online|(?:precisa|mand\w+|envi\w+|confer\w+|atualiz\w+) (?:d?os )?(?:meus )?dados|senha d[oa] (?!wifi|internet|rede|net)\w+|sinal (?:de|do) (?:celular|telefone)

ar_condicionado:
  names:
    - ar condicionados?|ares condicionados|condicionador de ar|climatiz\w+|splits?|refrigeracao|central de ar|ar central|ventilador de teto|arzinho|ac
    - ^ar(?= e | tem|$)|(?<= e )ar$|(?:<has>|com|sem|liga\w*|tem um) (?:o )?ar|o ar (?:\w+ ){0,3}?(?:funciona\w*|ligado|gela\w*|presta|pega|bom|forte|quebrado|desligado)|(?:salas?|consultorios?|ambientes?|ps|hospital|la) (?:e|sao) refrigerad\w+
  hints: ['ar|calor\w*|quente|abafad[oa]s?|forno|sauna|derreter|fresc[oa]|fresquinh[oa]|gelad\w+|esfri\w+|resfri(?:ar|amento)|refresc\w+|graus|estufa|derrete\w*|esquenta|fritar|suor|ventilacao|ventiladorzinho|leque|termostato|congel\w+|agasalho|moletom|suadeira|mormaco|climinha|frio|friaca|temperatura|ventilador(?:es)?|refrigerad[oa]s?|casaco|blusa|suar|suando|torrar|assar|cozinhar|ventilad[oa]|arejad[oa]|aquecedor']
  vetoes:
    - quantos ventiladores|ar (?:comprimido|medicinal|ambiente|livre)|falta de ar|(?:fora do|no) ar(?! condicionado)|(?:sala (?:vermelha|de emergencia)|uti) tem ventilador(?:es)?|ventilador(?:es)? (?:na sala (?:vermelha|de emergencia)|mecanicos?|pulmonar\w*|de transporte|na uti|invasivos?)|ar (?:condicionado )?do (?:meu )?carro|(?:refrigeracao|temperatura) (?:d[eoa]s?|pra) (?:vacinas?|<patient>|medica\w+|insulina|sangue|geladeira)|(?:rio branco|no|do) ac

cafe:
  names:
    - cafes?|cafeh|caffe|descafeinado|cafezito|cafezinhos?|cafezin|cafezim|cafezao|cafeteiras?|cafeteria|cafeina|nespresso|dolce gusto|capp?ucc?ino|e[sx]presso|pingado|coado|(?:abaste|ench)\w+ <my>(?:caneca|xicara)|copa|copinha|coffee|nescafe
  hints: ['pretinho|meu po|combustivel preto|ouro negro|carioca|cafe\w+|cafeinad[oa]|chimarrao|despertar|tres coracoes|pilao|melitta|termica|capsulas?|cha|garrafa|xicara|caneca|acordad[oa]|bebida quente|moka|coador']
  vetoes:
    - cafe da manha|borra de cafe|(?:manchas?|achando|sou|acha|nao e) cafe com leite|copa (?:d ?or|do mundo|do brasil|america|star|libertadores)|(?:jogos?|final|durante|epoca|dias?) (?:d?a|de) copa|(?:no|do|pro) copa|copa (?:comeca|termina|acaba)|(?:plantao|escala|folga) (?:n|d)a copa|(?:bolsa|manta|caixa) termica|(?:citrato de|intoxicacao por) cafeina|(?:onibus|trem|via) expresso

descanso:
  names:
    - descanso|descansar|(?:gente|se|medicos?|plantonistas?|pessoal) descansa|repouso|repousar|dormitorios?|alojamentos?|conforto|estar (?:medico|dos medicos)|sala de estar|beliches?|quartinho|camas?|(?:uma|tem) caminha|dormir|dorme|durmo|cochil\w+|soneca|tirar (?:um ronco|uma palha|um sono)|puxar (?:um ronco|uma palha)|sonequinha|deitar|travesseiros?|lencol|colch(?:ao|oes|onete)|pestana
    - quartos? (?:d[eo]s?|pr[ao]s?) (?:medic|plantonist|plantao)\w*|<has> (?:um )?quarto(?=$| (?:la|ai|pr[ao]s?|no|individual|privativo|separado|ou|e)\b)|<has> (?:uma )?sala d[oe]s? (?:medicos|plantonistas)|esticar (?:as costas|as pernas|o corpo|o esqueleto|a coluna)|dar uma (?:deitada|dormida|descansada|cochilada|apagada|relaxada)|onde (?:eu )?(?:capoto|apago|deito|cochilo|descanso)|(?:pregar|fechar) os? olhos?
  hints: ['quartos?|suite|pernoitar|relax\w+|energias|acomodac\w+|aposentos?|pernoite|pausas?|lounge|horizontal|sesta|siesta|nanar|naninha|descans\w+|repous\w+|pijama de dormir|rede pra deitar|sofa|poltrona|sono|deit\w+|dorm\w+|relaxar|apagar|apago|capot\w+|encostar|cobertor|coberta|soninho|desmaiar|recostar']
  vetoes:
    - repouso (?:absoluto|relativo|no leito|domiciliar|remunerado)|(?:em|de|ao) repouso(?<!sala de repouso)(?<!quarto de repouso)(?<!local de repouso)(?<!area de repouso)(?<!lugar de repouso)|descans\w+ (?:\w+ ){0,2}entre (?:os )?(?:plantoes|jornadas)|(?:dias?|semanas?|mes|tempo|horas) de descanso|descanso (?:remunerado|semanal|entre)|bom descanso
    - (?:cuidados?|medidas?|sedacao|zona) de conforto|conforto (?:respiratorio|d[oa] <patient>)|(?:camas?|quartos?|colchao|poltrona) (?:hospitalar\w*|pneumatico|de isolamento|(?:d[oae]s?|pr[oa]s?) <patient>)|<patient> (?:\w+ ){0,3}(?:dormir|dorme|deitar|repouso)|alojamento conjunto|dormiu|dormi|descansou|^descansa|camas? de (?:enfermaria|uti|observacao)|encostar (?:el[ae]|<my><car>)|minha rede ou|conforto termico|<car> (?:\w+ )?(?:dorme|dormir|descansa)|camas? (?:\w+ )?(?:n|d)a (?:enfermaria|uti|observacao|pediatria|ala)|quarto (?:plantao|ano|dia|mes|periodo)|(?:exame|apneia|medicina) do sono|de cama(?<!roupa de cama)|quarto andar|(?:remedio|medicacao) pra dormir

plantao_anterior:
  about_patients: true
  names:
    - '(?:quem|<peer>|nome|contato|telefone)(?: \w+){0,6} (?:anterior|antes d[eo] (?:mim|meu)|que me antecede)|quem (?:\w+ ){0,3}antes|me antecede\w*|antecessora?|^(?:o )?plantao anterior$|sobre o plantao anterior'
    - (?:quem|<peer>) (?:\w+ ){0,4}(?:rendo|render|rendendo|substituo|substituir)|(?:rendo|render|rendendo|substituo|substituir) (?:quem|qual)
    - (?:quem|<peer>) (?:\w+ ){0,4}(?:pass(?:a|ar|ara|ando)|entreg(?:a|ar|ara)) (?:o |os |a |pra mim o )?(?:plantao|casos|pacientes|turno|bastao|uti|setor|bip)|quem (?:\w+ ){0,3}me (?:passa|entrega)\w*
    - quem (?:\w+ ){0,5}receber o plantao|quem (?:\w+ ){0,4}(?:acaba|termina) quando|qual <peer> (?:\w+ )?(?:sai|larga)|de quem (?:\w+ ){0,3}(?:receb|peg|assum|herd)\w+|(?:receb|peg|assum)\w+ (?:\w+ ){0,4}de quem|entro (?:depois|no lugar) de quem|quem (?:\w+ ){0,3}(?:passagem|rendicao)|passagem (?:\w+ ){0,4}quem|(?:quem|qual <peer>) (?:\w+ ){0,5}ate eu (?:chegar|entrar|assumir)|(?:quem|<peer>) (?:\w+ ){0,3}(?:sai|saindo|sair|larga\w*|encerra\w*|termina\w*|deixa\w*) (?:\w+ ){0,4}(?:entr|cheg|assum|peg|comec)\w+
  hints: ['anterior|passagem|rend[eo]\w*|rendicao|quem (?:\w+ ){0,4}(?:esta\w*|fica|sai\w*|larga|vai embora|atualiz\w+|revezo|finaliza|fez|faz|virou|vira|passou|dobrou|segura\w*|vem|cobre|deixa|termina|libero|plantao|turno|troca)|(?:depois|lugar) de quem|colega|antes de mim|saindo|encerrando|finaliza\w*|handover|suced\w+|de quem|me (?:passa|entrega)|preced\w+|me (?:esperando|aguardando)']
  vetoes:
    - (?:pagamento|valor|nota|repasse|folha|ponto) d[oa] (?:meu )?plantao anterior|meu plantao anterior|quem (?:\w+ ){0,2}me (?:rende\w*|substitu\w+)|(?:pra|a) quem (?:\w+ ){0,2}(?:pass|entreg)\w+|(?:passo|entrego) (?:\w+ ){0,3}pra quem|quem (?:\w+ ){0,4}(?:regulacao|cirurgia|anestesia|farmacia|enfermagem|radiologia|sobreaviso|retaguarda|laboratorio|coordenacao|recepcao)|quem (?:\w+ ){0,6}(?:depois de mim|seguinte|proximo|comigo na|eu sair)|(?:que horas|horario) (?:\w+ ){0,3}(?:passagem|rendicao|rendo|render)|(?:audio|mensagem|valor|email|proposta|exames?|evolucao) anterior\w*|quem (?:eu )?(?:pode|consegue|aprova|autoriza|paga|assina|vem me|te|procuro|fala|me recebe|pega meu|faz a escala|\w+ depois|fica comigo)|quem e (?:ess[ae]|voce)|passagem (?:aerea|de onibus|de aviao)|quem (?:\w+ ){0,2}(?:passa|entrega) (?:o |a )?(?:cracha|senha|chave|escala|contrato|valor|login)|(?:parede|face|infarto|iam|cruzado|mes|ano|semana|dia) anterior|quem (?:\w+ ){0,3}antes de (?!mim|eu)\w+

horario_entrada:
  names:
    - (?:horarios?|horas?) (?:\w+ )?(?:d[eao]|pra) (?:entrada|entrar|inicio|chegada|chegar|apresentacao|comecar|comeco)|inicio do <shift>|horarios? d[oe]s? (?:meu )?(?:plantao|plantoes|turnos?|noturno|diurno)
    - (?:<when>) (?:\w+ ){0,4}(?:entro|entrar|chego|chegar|assumo|assumir|comeco|me apresent\w+|estar (?:la|ai|no hospital|a postos))|(?:a postos|estar ai|entro|chego|assumo|comeco|entrar|chegar|estar la|me apresento|entrada) (?:\w+ ){0,3}que (?:horas?|horario)
    - '(?:que horas?|horario) (?:\w+ ){0,2}(?:comeca|inicia|entra|pega|abre|vira) (?:o |a |no )?(?:meu )?<shift>|<shift> (?:\w+ ){0,3}(?:comeca|inicia|entra|pega) (?:a |as )?(?:que horas?|quando|\d\w*)|^(?:a )?(?:que horas?|quando) (?:que )?(?:comeca|inicia)(?: la)?$|^(?:comeca|inicia) (?:a )?(?:que horas?|quando)(?: la)?$'
    - '^a que horas$|que horas (?:\w+ ){0,3}(?:passagem|rendicao|troca de (?:turno|plantao))|<shift> (?:\w+ )?e (?:as )?\d\w* ou|se eu (?:chegar|aparecer|entrar) (?:\w+ ){0,6}(?:atrasad[oa]|da tempo|tem problema)|(?:que horas|quando|limite) (?:\w+ ){0,3}(?:me (?:querem|esperam)|(?:aparecer|pintar|colar|brotar) (?:la|ai))|(?:entro|entrada e|chego|estar la|assumo) (?:as )?\d\w*(?: \d\d)? ou|cheg(?:ar|o) (?:\w+ ){0,4}(?:antes|antecedencia|mais cedo)|^e (?:as )?(?:[678]|1[389])h? ou (?:as )?(?:[678]|1[349]|20)h?(?: ?\d\d)?$|antecedencia (?:\w+ ){0,3}chegar|tolerancia (?:\w+ ){0,3}(?:atraso|chegada|entrada)'
  hints: ['horarios?|que horas?|comeca\w*|inicia\w*|inicio|entro|entrada|cheg(?:o|ar|ada)|atrasad[oa]|antecedencia|cedo|a postos|pontual\w*|despertador|madrugar|me apresent\w+|em ponto|as (?:seis|sete|oito)|de \d+ as? \d+|\d{1,2}h\w*|as \d+|assumo|troca de (?:turno|plantao)|bater o ponto']
  vetoes:
    - (?:porta|portao|dar|dei|deu|dou) (?:de )?entrada|(?:horarios?|que horas?) (?:\w+ ){0,2}(?:visitas?|saida|saio|termina|acaba|largo|vai o|voce|diarista|atendimento de voces|ligar|round|reuniao|farmacia|laboratorio|onibus|metro|refeitorio|almoco|jantar?|ceia|cafe|cantina|lanchonete|estacionamento|garagem|cai|sao)|entrada (?:d[eoa]s?|pr[oa]s?) (?:funcionarios|ambulancias?|garagem|estacionamento|pacientes|visitantes|acompanhantes?)|por onde (?:\w+ )?entr\w+|como (?:\w+ ){0,2}cheg\w+|quando (?:eu )?(?:chegar|entrar)|comeco a receber|(?:onde|quem) me apresento|quando entro (?:pr[oa]|n[oa])|(?:24|12|36) ?h\w*|(?:sai|saem|larga|termina|acaba) as \d+\w*|(?:largo|saio|termina|acaba) (?:a )?que horas|(?:trocar|mudar|outro|melhor) (?:o |meu |de )?horario|(?<=\w )quando (?:eu )?(?:chego|entro|assumo|comeco)|quando (?:\w+ ){0,3}(?:chegar|entrar) (?:o|a|meu|minha) \w+|quanto tempo (?:\w+ ){0,3}pra chegar
