# How doctors put a message. Expressions see a clause's words, folded and written out in full.
terms:
  has: tem|teria|tera|ha|existem?|possui|possuem|dispoem?|rolam?|oferecem?|fornecem?|disponibilizam?
  can: da pra|consigo|conseguimos|posso|podemos|pode|podem|é possivel|e possivel|tem como
  wh: onde|cade|quem|qual|quais|quant[oa]s?|que (?:horas?|horario|dia|andar)
  assistant: ju|julia|juju|lastro|antonia

# Dropped from the start of a clause, or as a clause of their own.
courtesy:
  - 'oi+e*|ola+|opa|ei|salve|e ai|eai|fala(?: (?:chefe|pessoal|gente))?$|bo[ma] (?:dia|tarde|noite)|boa$|tudo (?:bem|bom|joia|certo)(?: com voce| por ai| contigo)?|como vai|<assistant>|prezad[oa]s?'
  - por (?:favor|gentileza)|(?:muito )?obrigad[oa]|valeu|grat[oa]|desde ja agradeco|beleza|ok|entendi|show|perfeito|desculpa (?:incomodar|o incomodo|a hora)
  - '(?:so |mais |tenho |me tira |tira )*(?:uma|duas|2|tres|3|outra|umas|algumas|ultima) (?:duvidas?|perguntas?|coisas?|perguntinhas?|coisinhas?)(?: rapidas?)?|duvida(?: rapida)?$|rapidinho|me (?:diz|fala) uma coisa|so confirmando'
  - ah|mas|entao|alias|aproveitando|olha|viu|escuta|mano|cara|vei|oxe|bah|uai|eita|po|gente|pessoal$|galera|chefe$|amig[oa]$|querid[oa]|vem ca|seguinte$|ops

# A clause that asks, though it has no question mark.
asks:
  - ^(?:e |se )?(?:la |ai |eles |voces |a gente |o hospital |no hospital |nesse hospital |esse hospital |nao )?(?:<has>|<can>|precisa|devo|levo|tenho que|dao|servem?|aceitam?|atendem?|usam?|cobram?|liberam?|deixam|exigem?|pedem|fazem|pagam?|é (?:pra|preciso|necessario|obrigatorio|permitido|verdade))
  - <wh>|^(?:e |ate |pra )?(?:quando|como|o que|que \w+ (?:eles|voces|eu|tem|usa\w*))|quando$|como$|o que$|como (?:é|e|que|funciona|faco|faz|fica|peco|consigo)|faco o que|o que (?:eu )?faco|sera que
  - (?:queria|quero|gostaria de|preciso|precisava) (?:saber|confirmar|perguntar|entender)|sabem? (?:se|dizer|me)|me (?:diz|fala|passa|informa|manda|confirma|explica|lembra)|(?:poderia|favor) informar|nao sei se
  - (?:la|hospital|voces|se) <has>|tem (?:la|ai|onde|como)|da pra|tem$|ou nao$|ne$|ou (?:eles|la|voces|é|e|vou|tem|preciso|levo|tenho que|so|da|precisa)

# A clause that plainly tells something.
tells:
  - ^(?:e |eu |ja |so |hoje |ontem |amanha |agora |ainda |nao |nem |nunca |depois |te |me )*(?:estou|estava|estive|vou(?! ter| precisar| conseguir \w+ la)|vamos|fui|tive|tenho(?! direito| que)|sou|fiz|vim|vi|dei|moro|acho|quero|prefiro|adoro|amo|odeio|gosto|consegui|\w{3,}ei|dormi|comi|perdi|esqueci|bati|sai|pedi|recebi|atendi|emiti|preciso de alguem)
  - ^(?:e )?(?:o |a )?(?:meu|minha|meus|minhas)|^(?:que|bom|boa|bora|pena|feliz|parabens)|ontem|semana passada|estava|foi|era|caiu|veio|deu|(?!estou\b)\w{3,}(?:ou|aram|eram|iram)|aqui (?:em|de) casa|daqui de casa|(?<=\w )esta (?:em|com|sem|horrivel|ruim|otim[oa])

# Where, with no punctuation, another question begins.
new_question:
  - (?:(?:mas|ai|dai|entao|e) )?(?:eu )?(?:so )?(?:queria|quero|gostaria de|preciso|precisava) saber|(?<=\w\w )(?:voce )?sabe (?:se|me dizer)|sera que
  - (?:e|mas) (?:se |la |eles |voces |tambem |o hospital )?(?:<has>|<can>|dao|servem|precisa)|e (?:a |de |com |ate |em )?(?:<wh>|quando|como)

# A clause that names a thing only to set it aside.
dismisses:
  - tanto faz|(?:nao|pouco|nem) (?:me )?(?:importa|interessa|preocupa)|(?:nao|nem) (?:vou )?(?:preciso|precisar|faco questao|ligo|me importo|quero saber|uso|tomo)|dispenso|abro mao|me viro|deixa (?:\w+ ){0,3}pra la|esquece|desconsidera|nao (?:é|e|era) sobre
  - ja (?:sei|vi|descobri|anotei|resolvi|conheco|me (?:respond|pass|fal|diss|inform)\w+)|eu (?:levo|trago|resolvo|sei)|(?:é|e) o de menos

# Beside these, an amenity is not the doctor's at the hospital.
elsewhere:
  - (?:daqui|aqui|la) (?:de|em) casa|[dn]a minha (?:casa|rua|clinica|cidade)|[dn]o meu (?:quarto|predio|apartamento|condominio|consultorio|bairro)|minha (?:internet|net|garagem|cama)|meu (?:wifi|chuveiro|ar)|(?:pela|por|via|na) internet
  - (?:vamos|bora|topa|quer) (?:tomar|almocar|jantar|marcar|um)|voce (?:ja )?(?:almocou|jantou|dormiu|dorme|come|toma|gosta|prefere)|(?:depois|antes|apos) d?[oa] (?:almoco|jantar?)
  - (?:d[oa]s?|pr[oa]s?|de|pra|[oa]s?) (?:pacientes?|acompanhantes?|internad[oa]s?|ambulancias?)|prescrev\w+|atestado|dias de repouso|armarios? d[eao]s? (?:psico|medica[cm]|remedio|controlad|materia|entorpec|insumo)\w*

# One doctor's own affair, or something to be done for them. Its answer is no rule.
own_affair:
  - (?:meus?|minhas?) (?:pagamentos?|repasses?|pix|dinheiro|honorarios|notas?|nf|contrato|cadastro|credenciamento|escala|documentos|documentacao|saldo|valor|proximos? plant\w+)
  - (?:nao|ainda nao|ja) (?:caiu|recebi|me pagaram|pagaram)|me (?:tira|coloca|poe|bota|encaixa|inclui|escala|liga)|(?:consegue|pode|poderia) (?:ver|verificar|conferir|olhar|me (?:colocar|tirar|encaixar|ligar|escalar)|confirmar meu|trocar meu|cancelar meu|adiantar meu)
  - (?:preciso|quero|vou|terei que|ter que) (?:cancelar|desmarcar|faltar|desistir|trocar (?:o )?meu)|nao vou (?:conseguir|poder)|estou escalad[oa]|falar com (?:alguem|o gestor|um humano|uma pessoa)|voce (?:é|e) (?:um |uma )?(?:robo|pessoa|humana?)

# Days that pass. They tell when the doctor is going, not what is asked.
occasions: >-
  hoje, amanhã, agora, ontem, depois de amanhã, semana que vem, mês que vem, essa semana, esse mês, desse mês, próxima semana,
  hoje em dia, próximo mês, mês passado, semana passada, esse ano, em breve, daqui a pouco

across_hospitals:
  - (?:quais|que|quantos|alguns|todos os|lista d\w+) (?:sao )?(?:os |dos |desses |outros )?(?:seus )?(?:hospitais|unidades)
  - (?:em )?(?:qual|algum|nenhum|que) (?:é |e )?(?:o )?hospital (?:\w+ ){0,3}?(?:<has>|com|sem|da|serve)|hospitais (?:que|com|sem|onde)|(?:quais|qual) (?:deles|desses)|^(?:e )?(?:em )?quais (?:nao )?<has>
lacking: ['nao (?:<has>|da|dao|servem?)|sem(?! fio| custo| pagar)']

# All that a message may hold, if it is only to say which hospital.
pointing:
  - hospital|é|e|o|a|no|na|do|da|de|em|pro|pra|ao|la|sobre|quanto ao|esse|nesse|mesmo|isso|sim|nao|seria|era|me refiro|quis dizer|falo|falando|digo|verdade|desculpa|ops|errei|me enganei|agora|aqui|eu|um|uma|que|tambem|pelo|caso|ja|quer dizer|alias|corrigindo|opa|foi mal
  - vou|irei|estou|estarei|estar|indo|dar|dou|fazer|faco|pegar|peguei|tenho|trabalhar|trabalho|atender|cobrir|comeco|comecar|escalad[oa]|fechei|meu|primeiro|primeira vez|proxim[oa]|plantao|noturno|diurno|vai ser|sera
  - hoje|amanha|depois|segunda|terca|quarta|quinta|sexta|sabado|domingo|feira|semana|fim|essa|mes|vem|noite|manha|tarde|dia|\d+h?

# What a question with nothing else in it is about: "quanto pagam?".
lone_facets: {preço: valor_plantao, horário: horario_entrada}

# The article before a hospital's name, as it has to be before "hospital".
masculine: {a: o, à: ao, na: "no", da: do, pra: pro, pela: pelo, nessa: nesse, dessa: desse, essa: esse}
