# What a doctor's question is after.

question_opener:
  - '${greeting}|(?:voces? )?(?:sabem?|saberia)(?: me)?(?: dizer| informar)?(?: se)?|sera que|e verdade que|(?:[oa] )?(?:dra?|doutora?|medic[oa]|ele|ela) +(?:quer saber|perguntou|pergunta)(?: se)?|(?:queria|gostaria de|quero|preciso) saber(?: se)?|me (?:diz|fala|diga|tira uma duvida)(?: se)?|(?:uma |outra )?(?:duvida|pergunta)|por acaso|por favor|ah|e(?= (?:[oa]|tem|la|n[oa])\b)|mas|entao|la|ai|eu|voces?|eles'
question_closer: ['la(?: dentro)?|ai|ali|aqui|por la|mesmo|ne|sera|tambem|por favor|sabe|ou nao|nao|certo|hoje|amanha|pra mim']
open_question: ['qual|quais|(?<!pra )(?<!para )quem|onde(?<!tem onde)(?<!ter onde)(?<!ha onde)(?<!lugar onde)|aonde|cade|quando|quant[oa]s?|como(?<!tem como)|que (?:horas?|horario|andar|dia|antecedencia|tipo|rede|sistema)|o que|por ?que|^(?:me )?(?:passa|manda|informa)(?= [oa] )|^(?:[oa] )?(?:senha|valor|preco|horario)(?: d[aeo] [\w-]+)*$']
# Dropped from an open question to leave what it is about.
open_frame: ['(?:qual|quais|quem)(?: e| sao)?(?: ${article})?|(?:onde|como) (?:fica|ficam|e|funciona)(?: ${article})?|(?:quanto (?:custa|e)|que horas (?:e|abre|fecha))(?= ${article})(?!x)(?<!abre)(?<!fecha)(?: ${article})?']
asks_opinion:
  - '${evaluative}|presta|(?:que|qual a|sua) nota|opiniao|^acha|vale a pena|^vale \w+[aei]r|compensa|da conta|car[oa]|ok|tranquil[oa]|pesado|puxado|confiavel|limp[oa]|segur[oa]|rapid[oa]|lent[oa]|muito \w+|(?<!banho )(?<!agua )(?<!chuveiro )(?:e|faz|passa|passo|passar) (?:quente|calor|frio)|abafado|que (?:tal|(?:voce )?acha)|gost(?:a|ou|am)|achou|curt(?:e|iu)|indica(?:ria)?|recomenda(?:ria)?|melhor(?= que)|pior|como e(?! que)|(?:funciona|dorme|come|passa) (?:bem|direito)'
  - 'incomoda|aguenta$|agrada|(?<= )vale (?:[oa] \w+)$|faz jus|da pra (?:beber|encarar|engolir)$|(?<=e )(?:forte|frac[oa]|maci[oa]|dur[oa]|barulhent[oa]|cheiros[oa]|just[oa]|organizad[oa]|perigos[oa]|saboros[oa])|^melhor|[oa] (?:melhor|pior)|(?:comeria|almocaria|dormiria|trabalharia|voltaria)'
asks_paid: ['pag[oa]r?|cobra\w*|custo|taxa|desconta\w*']
asks_free: ['gratuit\w+|gratis|de graca|free|cortesia|por conta d[oa] \w+']
asks_included: ['inclus[oa]s?|incluid[oa]s?|inclui']
asks_if_offered: ['${asks_included}|disponive\w+|(?:fornec|oferec|serv)id[oa]s?|climatizad[oa]s?|refrigerad[oa]s?|possivel|com ar']
asks_terms: ['${asks_included}|propri[oa]']
asks_anyone: ['alguem|${exists} (?:${article} )?(?:plantao|turno|medico|plantonista)']
asks_need: ['precis[oa]|tenho (?:que|de)|tem que|ter que|devo|necessario|obrigatorio|exigem?|pedem?|levo']
asks_credential: ['senha|rede|ssid|login|nome d[oa] (?:wi-?fi|internet)']
asks_lack: ['sem(?! fio)|falta|${removed}']
asks_if_gone: ['${removed}$']
asks_leave: ['posso|poderia|consigo|da (?:pra|para)|tem como|tudo bem|tem problema']
own_affairs: ['meu|minha|meus|minhas|me|mim|comigo|esqueci|perdi|deixei|paguei|fui|estou|to']
own_story: ['(?:meu|minha) \w+ (?:foi|veio|sumiu|quebrou|ficou)|esqueci|perdi|paguei|me (?:cobraram|descontaram)']
this_day: ['hoje|amanha|n?es[st][ea] (?:noite|semana|${weekday}|plantao)|agora']
question_verb:
  - 'tem que|tenho que|tenho de|vou ter que|tem como|da (?:pra|para)|vai ter|vou ter|${exists}|tenho|posso|pode|consigo|preciso|precisa|devo|levo|funciona|pega|aceitam?|atendem?|fazem|faz|usam?|fica|abre|fecha|libera|liberam|inclui|exigem?|pedem?|cabe|comeca|entro|chego|e|sao|esta|ta'
narrows: ['${qualifier}|${only}']
asks_how: ['como (?:eu )?(?:faco|peco|pego|consigo|solicito|reservo|entro|acesso|conecto|cadastro)']
# Words of a question that do not narrow it: "tem lugar pro médico dormir?" asks about all of it.
neutral:
  - '${function_word}|${question_verb}|${asks_included}|onde|lugar|local|espaco|area|salas?|box|ambientes?|andar|canto|cantinho|lugarzinho|sistema|apropriad[oa]|adequad[oa]|especific[oa]|algo|coisa|tipo|opcao|servico|acesso|direito|disponivel|liberad[oa]|propri[oa]|dentro|meu|minha|gente|nos'
  - 'medic[oa]s?|plantonistas?|equipe|staff|funcionarios?|pessoal|plantao|plantoes|durante|trabalho|consultorios?|atendimento|predio|${facility}|posto|postinho|ubs|ama|casa|pronto[- ]\w+|ambulatorio|ps|pa|contar|${installed}|voltou|continua|usar|deixar|guardar|tomar|fazer|ir|pegar|botar|por|colocar|dar|coisas|pertences|pouquinho|intervalo'
# Kept from an open question, since the answer is about that case alone.
question_scope: ['diurno|noturno|(?:fim|final) de semana|${weekday}|feriado|madrugada|moto|bicicleta|uti|cinderela']
no_name_for_it: ['(?!jantar|ar$|estar)\w+[aei]r$|climatizad[oa]s?|refrigerad[oa]s?|net|copa|ar$|conforto$']
feminine: ['\w+(?:a|as|cao|coes|agem)|internet|rede']
