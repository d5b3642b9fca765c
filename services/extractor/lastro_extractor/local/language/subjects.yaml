# How answers speak of the built-in attributes, beyond each attribute's label and keywords.
#   names:  say that a clause is about the attribute, whatever was asked
#   leads:  do so only at the start of a clause
#   hints:  fit the attribute when it is already the subject
#   parts:  can be missing while the attribute is there
#   near:   name another attribute, but right after a yes they describe this one
#   forms:  are one way to have it, so that a no may be followed by another
#   lack:   mean that the hospital has none
#   asks:   find the attribute in a question that names nothing
#   needs:  what a value must hold, for an attribute that is no yes/no matter
estacionamento:
  names: ['estacionar|parking|vagas? (?:de|pra|para|pro) (?:o )?(?:carro|moto|garagem)s?|(?:parar?|deixar?|guardar?) (?:o carro|a moto)(?= n[oa] (?!rua))|lugar (?:pro|para o) carro|onde (?:parar|deixar) (?:o )?carro']
  leads: ['carros?(?! de)|auto(?:movel)?(?= pode| fica)|veiculos?|motos?|vagas|(?<=sem )vaga|vaga(?= (?:nao|tem|cobert|n[oa] |so |gratis|gratuit|e (?:gratis|gratuit|pag)|sim|pra medic|$))|estaciona|para(?= n[oa] (?:patio|subsolo|garagem|bolsao|estacionamento|g\d))']
  hints: ['vagas?|carros?|motos?|parar|patio|bolsao|bicicletario|estaciona\w*|cancela|garagens|guarita|subsolo|g\d|placa|manobr\w+|estacion\w+']
  near: ['entrada']
  forms: ['garagem|patio']
  parts: ['valet|manobristas?']
  lack: ['(?:so|somente|apenas|\w+ar|para|param|deixa|estaciona|fica)(?: o carro| mesmo)? ${on_the_street}|^${on_the_street}|(?:ficar?|deixar?|parar?|estacionar?)(?: o carro)? (?:la |do lado de )?fora|zona azul|esquece(?: o)? carro|(?:ir|vou|va|vai|vir) de (?:uber|taxi|metro|onibus)']
  asks: ['estacion\w+|(?:deix\w+|par[oa]r?|ponho|por|guard\w+|boto|coloco|ir de|vou de) (?:o |a |meu |minha )?(?:carro|moto)|onde (?:parar|paro)|vagas? (?:cobert|pra medic|pro medic)\w+|medico tem vaga|^tem vaga(?=$| pr[ao] (?:o )?carro)|reservar vaga|diaria do carro|carro na rua']
refeicao:
  names: ['refeic(?:ao|oes)|alimentacao|cafe da manha|desjejum|marmitex|quentinhas?|bandejao|vale[- ](?:refeicao|alimentacao)|almocar']
  leads: ['lanches?|almoca|rango|boia']
  hints: ['marmitas?|comer|come|prato|pf|buffet|self[- ]service|cardapio|sopa|lanch\w+|(?:opcao )?veg(?:etari)?an[oa]s?|vr|voucher|sanduiches?|pao|frutas?|suco|salada|arroz|bandeja|nutri\w*|cozinha|almoc\w+|jant\w+|salgados?|sobremesa|ticket']
  near: ['cafe\w*']
  forms: ['refeitorio|cozinha|buffet|marmitex|vale']
  parts: ['ceia|lanches?|cafe da manha|desjejum|cantina|restaurante']
  lack: ['(?:lev|tra[zg])\w+ (?:\w+ ){0,2}(?:marmita|comida|janta|jantar|almoco|lanche|de casa)|cada um (?:se vira|leva|traz|por si)|marmita de casa|ifood|delivery|comer fora|come fora|por conta (?:del[ea]|do medico|propria|de cada um)']
  asks: ['marmita|comer|almoc\w+|jant\w+|lanch\w+|veg(?:etari)?an[oa]|rango']
vestiario:
  names: ['lockers?|guarda[- ]volumes?|escaninhos?']
  leads: ['troca(?= (?:de roupa )?no vestiario)|banho|bolsas?|mochilas?|pertences']
  hints: ['banho|trocar|troca|roupas?|mochilas?|bolsas?|toalhas?|cadeado|box(?:es)?|agua quente|sabonete|aquec\w+|banheiros? com']
  near: ['repouso|conforto|descanso|quartos?']
  forms: ['armarios?|lockers?']
  parts: ['chuveiros?|duchas?|banho']
  lack: ['(?:troca|trocar|trocam)(?: de roupa)? no banheiro|(?:vir|vem|ir|chegar|chega|vai|venha) (?:ja )?(?:trocad|pront|vestid|uniformizad)[oa]|so (?:tem )?(?:o |um )?banheiro']
  asks: ['banho|tro[cq]\w+ (?:de |a )?roupa|me trocar|me troco|guard\w+ (?:\w+ ){0,2}(?:mochila|bolsa|coisas|pertences)']
wifi:
  names: ['wi ?-?fi|net']
  leads: ['rede(?! (?:de|publica|privada|eletrica))']
  hints: ['rede|senha|sinal|login|conect\w+|conexao|ssid|roteador(?:es)?|repetidor(?:es)?|cabo|cabeada|fibra|mega|qr|voucher|[345]g']
  lack: ['(?:so|usar?|use|depender|depende|vai de|ir de)(?: \w+){0,3} (?:[345]g|dados)|dados moveis|cada um (?:no|com o|usa o) seu|rotear|so (?:\w+ ){0,2}(?:cabead[oa]|cabo)']
  asks: ['rede|conect\w+|[345]g|dados moveis']
ar_condicionado:
  names: ['ar[- ]condicionados?|ar[- ]cond|ares[- ]condicionados|climatizad[oa]s?|climatizaram|refrigerad[oa]s?|(?<!oxigenio e )ar(?! livre| comprimido| medicinal| e (?:oxigenio|vacuo|o2))']
  near: ['repouso|conforto|descanso|quartos?|refeitorio']
  forms: ['split|central']
  hints: ['controle|aparelhos?|gelad[oa]|central|gela\w*|refrigeracao|graus']
  lack: ['(?:so|somente|apenas|e|base d[eo]|na base do)(?: \w+){0,2} ventilador(?:es)?|^ventilador(?:es)?|(?:ventilacao|ar) natural|janela aberta|(?<!nao )(?<!precisa )abr(?:e|ir) as? janelas?|(?:tudo|e) no ventilador|levar? (?:um )?ventilador']
  asks: ['quente|calor|abafado']
cafe:
  names: ['cafe(?! da manha)|nespresso|dolce gusto|expresso']
  leads: ['copa(?= .*com cafe)']
  near: ['refeitorio|cantina|restaurante|repouso|conforto|descanso']
  forms: ['cafeteira|maquina|garrafa|copa|expresso|nespresso']
  hints: ['copa|garrafas?|termica|capsulas?|maquinas?|coado|cha|cafe da manha|copeira|po|caneca|bule|cappuccino']
  lack: ['(?:lev|tra[zg])\w+ (?:\w+ ){0,3}(?:cafe|garrafa|termica|de casa)|cada um (?:leva|traz)|so (?:tem )?(?:agua|cha|bebedouro)|so na padaria']
descanso:
  names: ['conforto(?! d[oe] paciente)|estar medico|alojamentos?|quartos? (?:d[oe]s?|pr[oa]s?|para) (?:medic|plantonista|plantao|descanso|repouso)\w*|(?:onde|lugar (?:pra|para|de)) (?:dormir|descansar|deitar)']
  leads: ['quart(?:o|inho)s?(?! andar| piso)|camas?|beliches?|dormir|descansar|soneca|cochilo|aposentos?|(?:dorme|descansa)(?= n[oa] (?:conforto|repouso|quarto|alojamento|dormitorio|estar))']
  near: ['ar|split|climatizad[oa]s?|wi-?fi|internet|chuveiros?|duchas?|armarios?|cafeteira']
  forms: ['camas?|quartos?|dormitorio|alojamento']
  parts: ['beliches?']
  hints: ['quart(?:o|inho)s?|camas?|beliches?|suites?|sofa|poltronas?|dorm\w+|descans\w+|deitar|cochil\w+|repousar|lencol|colchao|sofas|travesseiros?|cobertor\w*|treliches?|frigobar']
  lack: ['so (?:tem )?(?:uma? |a )?cadeiras?|(?:dorm|descans|cochil)\w+ (?:e |so )*(?:no carro|na cadeira|sentad[oa])|(?:vira|virar|passar?) a noite (?:acordad[oa]|em claro)']
  asks: ['dormir|durmo|descans\w+|deitar|cochil\w+|repousar|camas?|quart(?:o|inho)|beliche']
plantao_anterior:
  names:
    - 'quem (?:te |lhe )?(?:passa|entrega|sai|fica antes|faz o (?:plantao |turno )?anterior|vem antes|(?:ta|esta) antes|(?:ele|ela|voce) rende)|(?:passa|entrega) o plantao|(?:rende|render)(?= [oa] )|(?:recebe|pega|assume) (?:o plantao )?d[oa](?= dra?\b| doutor)|(?:pega|assume) o plantao com [oa](?= dra?\b| doutor)|plantonista anterior|antes del[ea](?= (?:e|fica|vem|quem)\b)|anterior(?= e )'
    - 'rendendo(?= [oa] )|(?:recebendo|pegando) (?:o plantao )?d[oa](?= dra?\b| doutor)'
    - 'dra? +\w+ (?:e )?(?:que|quem) (?:te )?(?:passa|entrega|sai)'
  hints: ['passa|rende|antes']
  asks: ['quem (?:\w+ ){0,3}(?:passa\w*|rend\w+|sai|antes|anterior|entrega)|plantao de quem|alguem (?:\w+ ){0,3}(?:passa\w*|antes)|plantao antes|de quem (?:\w+ ){0,2}plantao|colega (?:\w+ )?(?:antes|anterior)']
  needs: ['${person}']
horario_entrada:
  names:
    - '(?:entrada|entra|entrar|entram|horario(?=:)|(?:plantao|turno|diurno|noturno) (?:comeca|inicia|principia|vira|e(?= as ))|(?:inicio|troca|passagem) d[eo] (?:plantao|turno)|inicio|(?<!se )(?<!quem )(?<!bom )chegar|chegada)(?=(?::\*?| (?:e|as|a|la|sempre|do|no|de|plantao|diurno|noturno|dia|noite|manha|agora|mudou|passou|ser|pra|para|fica|continua))* (?:${hour}|${lead_time} antes))'
  leads: ['(?:comeca|inicia)(?= ${hour})']
  hints: ['entrada|entra|entrar|chegar|chega|chegada|comeca|inicio']
  asks: ['(?:entro|chego|assumo) quando|^(?:a )?entrada (?:n[oa]|d[eo]) ${period}|(?:horas?|horario|quando|antecedencia) (?:\w+ ){0,3}(?:entr[oa]\w*|cheg\w+|comec\w+|inici\w+|pega|estar|assumo)|(?:entr[oa]\w*|cheg[oa]r?|comeca|inicio) (?:\w+ ){0,2}(?:horas?|${hour}|mais tarde|cedo)|(?:diurno|noturno|plantao|turno) (?:e |comeca )?${hour}']
  needs: ['${hour}|${lead_time}|^(?:e )?\d{1,2}(?: mesmo| e \d{1,2})?$|^${spelled}$']
