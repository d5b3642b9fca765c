# How doctors put a message. Expressions see a clause's words, folded and written out in full.
terms:
  has: tem|teria|tera|ha|existem?|possui|possuem|dispoem?|rolam?|oferecem?|fornecem?|disponibilizam?
  can: da pra|consigo|conseguimos|posso|podemos|pode|podem|é possivel|e possivel|tem como
  wh: onde|cade|quem|qual|quais|quant[oa]s?|que (?:horas?|horario|dia|andar)
  assistant: ju|julia|juju|lastro|antonia
  few: '(?: \S+){0,14}?'
  because: 'porque(?! nao)|pois|ja que|é que(?= (?:eu|estou|sou|tenho|vou|meus?|minhas?|nao|uso|faco|tomo|fiz|tive|ando|moro|\w+ei)\b)|como(?= (?:eu )?(?:estou|sou|tenho(?! acesso| que)|ando|fiz|tive) )|por estar|estando|por causa|devido a\w?|visto que|acontece que'
  # How a remark on oneself, or on one's own, begins.
  myself: 'estou|estava|sou(?! eu| obrigad| so )|tenho(?! que| de | direito| como| onde| acesso| pra )|ando|fiz|tive|fui|sofro|sofri|moro|descobri|perdi|(?:faco|uso|tomo)(?= \w{4})(?! como| onde| quando| qual| quant)|\w{3,}(?<!jogu)ei'
  my_own: '(?:[oa] )?(?:meus?|minhas?) \w+(?: \w+)? (?:esta|estao|é|foi|teve|tem|faz|vai|\w{2,}(?:ou|eu|iu))'
  # How a question begins, where no word before it makes it part of the same sentence.
  opener: '(?:(?:ai|la|voces|o hospital|no hospital) )?(?:tem|teria|ha|existem?|rola|da pra|consigo|posso|pode|podem|é possivel|precisa)(?= \w)|(?:onde|quem|qual|quais|como|quando|quanto|que horas|que dia|o que) (?:eu |que )?(?:é|e|sao|o|a|fica\w*|tem|posso|consigo|faco|funciona|custa|paga\w*|cai|sai|tempo|deixo|guardo|pego|paro|procuro|aviso|comeca|entro)|(?:voces|eles) \w+(?:m|ao)|(?:o|a|os|as) \w+ (?:é|sao|fica|ficam|funciona|tem)(?= \w)'
  unjoined: '(?<! que)(?<! porque)(?<! pois)(?<! se)(?<! nao)(?<! onde)(?<! quem)(?<! como)(?<! quando)(?<! quanto)(?<! qual)(?<! ou)(?<! e)(?<! eu)(?<! so)(?<! ja)(?<! ainda)(?<! caso)(?<! tempo)(?<! horas)(?<! dias)(?<! tem)(?<! de)(?<! pra)(?<! com)(?<! por)(?<! sem)(?<! ate)'

# Dropped from the start of a clause, or as a clause of their own.
courtesy:
  - 'oi+e*|ola+|opa|buenas|eae|alo|hey|ei|salve|e ai|eai|fala(?: (?:chefe|pessoal|gente))?$|bo[ma] (?:dia|tarde|noite)|boa$|tudo (?:bem|bom|joia|certo)(?: com voce| por ai| contigo)?|como vai|<assistant>|prezad[oa]s?'
  - por (?:favor|gentileza)|(?:muito )?obrigad[oa]|valeu|grat[oa]|desde ja agradeco|beleza|ok|entendi|show|perfeito|desculpa (?:incomodar|o incomodo|a hora)
  - '(?:so |mais |tenho |me tira |tira )*(?:uma|duas|2|tres|3|outra|umas|algumas|ultima) (?:duvidas?|perguntas?|coisas?|perguntinhas?|coisinhas?)(?: rapidas?)?|duvida(?: rapida)?$|rapidinho|me (?:diz|fala) uma coisa|so confirmando'
  - ah|mas|entao|alias|aproveitando|olha|viu|escuta|mano|cara|vei|oxe|bah|uai|eita|po|gente|pessoal$|galera|chefe$|amig[oa]$|querid[oa]|vem ca|seguinte$|ops

# A clause that asks, though it has no question mark.
asks:
  - ^(?:e |se )?(?:la |ai |eles |voces |a gente |o hospital |no hospital |nesse hospital |esse hospital |nao )?(?:<has>|<can>|precisa|devo|levo|tenho que|dao|servem?|aceitam?|atendem?|usam?|cobram?|liberam?|deixam|exigem?|pedem|fazem|pagam?|é (?:pra|preciso|necessario|obrigatorio|permitido|verdade))
  - <wh>|^(?:e |ate |pra )?(?:quando|como|o que|que \w+ (?:eles|voces|eu|tem|usa\w*))|quando$|como$|o que$|como (?:é|e|que|funciona|faco|faz|fica|peco|consigo)|faco o que|o que (?:eu )?faco|sera que
  - (?:queria|quero|gostaria de|preciso|precisava) (?:saber|ver se|confirmar|perguntar|entender)|sabem? (?:se|dizer|me)|me (?:diz|fala|passa|informa|manda|confirma|explica|lembra)|(?:poderia|favor) informar|nao sei se
  - (?:la|hospital|voces|se) <has>|tem (?:la|ai|onde|como)|da pra|tem$|ou nao$|ne$|ou (?:eles|la|voces|é|e|vou|tem|preciso|levo|tenho que|so|da|precisa|serve\w*|dao|posso|pode|fica|uso|trago)
  - ^(?:e )?(?:(?:a partir|ate|de|em|com|pra|por) )*que (?!bom|pena|otimo|legal|droga|susto|saudade)\w+ \w+|(?:quer|pediu pra|precisa) saber|\w e (?:agora|ai)$|^e (?:agora|ai)$|^(?:e )?se (?:eu|o|a|der|tiver|chegar|faltar)
  - ^(?:e )?(?:cabe|serve|vale|compensa|libero|arrumo|aviso|chamo|procuro|pego|recebo|ganho|pago|fico|entro(?! (?:as )?\d)|da tempo)|como (?:eu )?\w+[oa]$|alguem sabe|alguma (?:opcao|dica|sugestao)

# A clause that plainly tells something.
tells:
  - ^(?:e |eu |ja |so |hoje |ontem |amanha |agora |ainda |nao |nem |nunca |depois |te |me )*(?:(?:entro|chego|saio) (?:as )?\d\w*|estou|estava|estive|vou(?! ter| precisar| conseguir \w+ la)|vamos|fui|tive|tenho(?! direito| que)|sou|fiz|vim|vi|dei|moro|acho|quero|prefiro|adoro|amo|odeio|gosto|consegui|\w{3,}ei|dormi|comi|perdi|esqueci|bati|sai|pedi|recebi|atendi|emiti|preciso de alguem)
  - ^<because>|^<my_own>|^(?:e )?(?:o |a )?(?:meu|minha|meus|minhas)|^(?:que (?:bom|pena|otimo|legal|droga|susto|saudade|\w+$)|bom|boa|bora|pena|feliz|parabens)|ontem|semana passada|estava|foi|era|caiu|veio|deu|(?!estou\b)\w{3,}(?:ou|aram|eram|iram)|aqui (?:em|de) casa|daqui de casa|(?<=\w )esta (?:em|com|sem|horrivel|ruim|otim[oa])

# Where, with no punctuation, another question begins.
new_question:
  - (?:(?:mas|ai|dai|entao|e) )?(?:eu )?(?:so )?(?:queria|quero|gostaria de|preciso|precisava) (?:saber|ver se)|(?<=\w\w )(?:voce )?sabe (?:se|me dizer)|sera que
  - (?:e|mas) (?:se |la |eles |voces |tambem |o hospital )?(?:<has>|<can>|dao|servem|precisa)|e (?:tambem )?(?:a |de |com |ate |em )?(?:<wh>|quando|como)

remark: ['<because>|(?:eu )?(?:nao |ja |so |ainda )*(?:<myself>|vou)|<my_own>']

# How a condition begins.
supposes: ['(?:e )?(?:se|caso) (?!tem|pode|da pra)\w+']

what_now: e ai

# Each matches up to where a remark and a question, or two questions, meet with no punctuation.
run_on:
  - (?:e |é que |como )?(?:eu )?(?:nao |ja |so |ainda |me )*(?:(?:<myself>|vou(?! \w+r\b)|aqui (?:é|e|quem fala é)|estando|por estar) \S+|\w{3,}ei)<few><unjoined>(?= <opener>\b)
  - (?:e |é que |como )?<my_own><few><unjoined>(?= <opener>\b)
  - (?:e )?<opener> \S+<few><unjoined>(?= (?:eu )?(?:nao )?<myself> \w| <my_own> \w| eu vou de)
  - \S+ \S+<few><unjoined>(?<! dia)(?<! hora)(?= <because> \w)
  - 'tem \S+(?: \S+)?<unjoined>(?= tem \w)'

# A clause that names a thing only to set it aside.
dismisses:
  - tanto faz|(?:nao|pouco|nem) (?:me )?(?:importa|interessa|preocupa)|(?:nao|nem) (?:vou )?(?:preciso|precisar|faco questao|ligo|me importo|quero saber|uso|tomo)|dispenso|abro mao|me viro|deixa (?:\w+ ){0,3}pra la|esquece|desconsidera|nao (?:é|e|era) sobre
  - ja (?:sei|vi|descobri|anotei|resolvi|conheco|me (?:respond|pass|fal|diss|inform|explic|cont|avis)\w+)|eu (?:levo|trago|resolvo|sei)|(?:é|e) o de menos

# Beside these, a comfort is not the doctor's at the hospital.
elsewhere:
  - (?:daqui|aqui|la) (?:de|em) casa|[dn]a minha (?:casa|rua|clinica|cidade)|[dn]o meu (?:quarto|predio|apartamento|condominio|consultorio|bairro)|minha (?:internet|net|garagem|cama)|meu (?:wifi|chuveiro|ar)|(?:pela|por|via|na) internet
  - (?:vamos|bora|topa|quer) (?:tomar|almocar|jantar|marcar|um)|voce (?:ja )?(?:almocou|jantou|dormiu|dorme|come|toma|gosta|prefere)|(?:depois|antes|apos) d?[oa] (?:almoco|jantar?)|estava (?:\w+ndo|n[oa])|acabei de (?:sair|acordar|\w+car|jantar|comer)
  - (?:d[oa]s?|pr[oa]s?|de|pra|[oa]s?) (?:pacientes?|acompanhantes?|internad[oa]s?|ambulancias?)|prescrev\w+|atestado|dias de repouso|armarios? d[eao]s? (?:psico|medica[cm]|remedio|controlad|materia|entorpec|insumo)\w*

# One doctor's own affair, or something to be done for them. Its answer is no rule.
own_affair:
  - (?:meus?|minhas?) (?:pagamentos?|repasses?|pix|dinheiro|honorarios|notas?|nf|contrato|cadastro|credenciamento|escala|documentos|documentacao|saldo|valor|proximos? plant\w+)
  - (?:nao|ainda nao|ja) (?:caiu|recebi|me pagaram|pagaram)|me (?:tira|coloca|poe|bota|encaixa|inclui|escala|liga)|(?:consegue|pode|poderia) (?:ver|verificar|conferir|olhar|me (?:colocar|tirar|encaixar|ligar|escalar)|confirmar meu|trocar meu|cancelar meu|adiantar meu)
  - (?:preciso|quero|vou|terei que|ter que) (?:cancelar|desmarcar|faltar|desistir|trocar (?:o )?meu)|nao vou (?:conseguir|poder)|estou escalad[oa]|falar com (?:alguem|o gestor|um humano|uma pessoa)|voce (?:é|e) (?:um |uma )?(?:robo|pessoa|humana?)

# It asks for a procedure or a rule, which is the same for anyone.
asks_how:
  - (?:como|onde|pra quem|ate quando|ate que dia) (?:é que |e que |que )?(?:eu |voces )?(?:faco|vejo|consulto|mando|envio|entrego|emito|subo|assino|pego|baixo|acompanho|atualizo|altero|mudo|renovo|encerro|recebo|fico sabendo|me candidato|(?:posso|consigo|devo|tenho que) \w+r|divulgam|publicam|avisam|anunciam|postam|saem|aparecem)
  - (?:desconta\w*|muda|afeta|interfere|acontece) (?:\w+ ){1,4}(?:se|caso) eu \w+
  - ^(?:e )?(?:[oa] )?(?:paciente|acompanhante|familia|familiar|mae|pai|advogad[oa]|policia|residente|intern[oa]|estudante|enfermagem) (?:consegue|pode) (?:ver|olhar)

# With no question in it, a message that tells of one of these still wants to know what to do.
mishap:
  - errei|esqueci|perdi|bloqueei|extraviei|rasurei|travou|bloqueou|expirou|venceu|sumiu|caiu|nao (?:consigo|estou conseguindo) (?:entrar|acessar|logar|abrir|conectar|assinar|emitir|bater|imprimir|achar)|errad[oa]|a menos

# In a story, these change what is asked: a lost badge is not a first one.
troubles: perder, esquecer, quebrado, errado, bloquear, vencer, sumir

# Verbs that a facet already says: "chamo quem?" asks no more than "quem?".
goes_with:
  quem: chamar, falar, procurar, ligar, contato, resolver, ver
  onde: pegar, procurar
  horário: abrir, aberto
  até que horas: aberto
  prazo: levar
# Light words that do count beside another: where a thing is left is not where it is fetched.
counts_with: {onde: deixar, acessar: casa}

# With no topic to go by, only these of the light words add nothing to a question.
never_the_point: >-
  permitir, problema, acontecer, normal, opção, forma, maneira, modo, situação, orientação, detalhe, dica, correto, específico,
  rotina, costume, próprio, casa, exato, fácil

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
lone_facets: {preço: valor_plantao, horário: horario_entrada, até que horas: horario_saida}

# A story on one of these tells nothing private, so its topic can stand in for it when the question is shown to others.
workaday_topics: >-
  estacionamento, wifi, valor_plantao, nota_fiscal, vinculo, documentos, cursos, crm, especialidade, cracha, chegada, carimbo,
  certificado_digital, escala, troca_plantao, atraso, ponto, passagem_plantao, prontuario, login_sistema, sistema_fora,
  acidente_biologico, estudantes, delivery, transporte, vestimenta, gerador, declaracao_obito, receitas, hora_extra,
  dia_pagamento
# A story about a patient, and not about whoever asks.
a_case:
  - ^(?:e |se )?(?:chegou|chegaram|entrou|morreu|faleceu|nasceu|trouxeram)|pacientes?|acompanhantes?|^(?:a |o |uma |um )?(?:mae|pai|familia|crianca|idos[oa]|puerpera|pm|policia|samu|funeraria|jornalista|reporter) \w+
  - (?:estou com|tenho) uma? (?:gestante|crianca|idos[oa]|caso|suspeita)
not_a_case: ['meus?|minhas?|eu|me|mim|sou|fui|virei|colega|dra?|doutora?|enfermeir[oa]|coordenador\w*|plantonista|medic[oa]|estou(?! com um)|tenho(?! um)']

# A question with one of these is about it, wherever it is asked for.
amenity_names: estacionamento, wifi, ar-condicionado, ar, café, vestiário, chuveiro, refeitório

# The article before a hospital's name, as it has to be before "hospital".
masculine: {a: o, à: ao, na: "no", da: do, pra: pro, pela: pelo, nessa: nesse, dessa: desse, essa: esse}
