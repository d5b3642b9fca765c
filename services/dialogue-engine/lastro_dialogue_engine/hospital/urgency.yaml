# Expressions see a clause's plain words.
terms:
  cannot: '(?:nao|nem) (?:\w+ )?(?:(?:vou|irei|vamos|devo) (?:mais )?(?:conseguir|consegui|poder|pode|ter como|ter condic\w+|dar conta)|vai (?:mais )?(?:dar|da|rolar|ser possivel|ter como)|conseguirei|poderei|consigo|posso|terei (?:como|condic\w+)|tenho (?:como|(?:a menor )?condic\w+)|estou (?:conseguindo|em condic\w+|podendo)|sera possivel|(?:da|rola) (?:pra|de) (?:eu|mim))|sem (?:condic\w+|chance)|impossibilitad[oa]|impossivel'
  attend: '(?:ir|dirigir|trabalhar|chegar|vir)(?! (?:de|a pe|com|sem|embora|ao banheiro|almocar|jantar|antes|cedo|mais cedo))|comparecer|comparecimento|aparecer|assumir|cobrir|estar (?:ai|la|presente|no plantao)|(?:fazer|dar|pegar|cumprir|manter|terminar|continuar|honrar|ficar) (?:\w+ ){0,2}(?:plantao|turno|noturno|diurno|o de \w+)'
  shift: plantao|plantoes|turno|noturno|diurno
  soon: hoje|amanha|agora|logo mais|mais tarde|daqui a \w+|(?:n?essa|n?esta|a|de) (?:noite|tarde|manha)|segunda|terca|quarta|quinta|sexta|sabado|domingo|fim de semana
  will: vou|irei|devo|vamos|(?:vou ter|terei|tive) (?:que|de)|precisarei|vou precisar|vou acabar
  coming: 'chego|chegarei|chegando|(?:vou|devo|consigo) (?:conseguir )?chegar|a caminho|no caminho|(?:estou|ja) (?:indo|saindo|correndo)|saindo (?:agora|de casa)|vindo|previsao de chegada'
  vehicle: carro|moto|onibus|uber|taxi|metro|trem|voo|pneu|bateria|balsa|van|carona
  road: transito|engarrafamento|congestionamento|estrada|rodovia|marginal|br|ponte|avenida|pista|aeroporto|enchente|alagamento|blitz
  door: portas?|portao|portoes|portaria|entrada|catraca|recepcao|guarita|interfone|campainha|cancela|predio
  pass: cracha|biometria|digital|facial|tag|cartao de acesso
  staff: seguranca|porteir[oa]|vigia|vigilante|guarda|recepcionista
  relief: rendicao|rendeiro|colega|substitut[oa]|plantonista|(?:medic[oa]|pessoa) (?:que|d[oa]) \w+
  kin: filh[oa]s?|mae|pai|marido|esposa|mulher|bebe|avo|irma|irmao|sogr[oa]
  online: wi ?fi|internet|rede|sistema|site|app|aplicativo|portal|prontuario|e ?mail|link|grupo|computador|conta|login|contato|acordo|detalhes?|tasy|mv|plataforma

# From here to the clause's end, it is supposed, asked about or denied.
not_a_fact:
  - '(?<!sei )(?:se|caso|quando|em caso de|sempre que|supondo que|digamos que) .*'
  - '(?<!sei )(?<!com )(?:qual|quais|quant[oa]s?|quem|o que|sera que|como (?:faco|funciona|é|aviso|procedo)) .*|com quant[oa]s? .*'
  - '(?:nao|nunca|sem) (?:vou |irei |estou |é |me |nada |tao )*(?:atras\w+|falt\w+|urgen\w+)'
# It is in the past, unless something says that it goes on.
over: ['ontem|anteontem|(?:semana|mes|ano|plantao|vez) passad[oa]|ultim[oa] (?:vez|plantao)|outro dia|outra vez|uma vez|(?<!nao )(?<!vou )consegui (?:entrar|chegar)|ja (?:resolvi|resolveu|entrei|liberaram)']
now: ['<soon>|de novo|estou']

# Enough by itself, even in a clause that goes on to ask something.
outright:
  # Will miss a shift.
  - '<cannot> (?:(?:mais|de|pra|eu|mesmo|<soon>) )*<attend>|<cannot> (?:(?:mais|mesmo|pra mim|pr[oa]|[oa]|no|meu) )*(?:<soon>|<shift>)$|<cannot> (?:(?:pr[oa]|[oa]|no|meu) )+<shift>|<soon> (?:eu )?(?:<cannot>|nao (?:vou|irei|da))(?: mais| nao| pra mim)*$'
  - 'nao sei (?:se|que horas|quando) (?:eu )?(?:(?:vou conseguir|consigo|vou poder|vai dar(?: pra)?) <attend>|chego)'
  - 'nao (?:vou|irei|comparecerei|chego|chegarei|estarei)(?: mais)?(?: (?:<soon>|a tempo|no horario|na hora|comparecer|aparecer|assumir|trabalhar|chegar|(?:pro|ao|no|dar o|fazer o) (?:meu )?(?:<shift>|hospital)))'
  - '<will> (?:faltar|me ausentar|furar|abandonar|(?:cancelar|desmarcar) <soon>|(?:sair|ir embora) (?:agora|correndo|as pressas))|faltarei|nao cont(?:e|a|em) comigo'
  - '(?:alguem|substitut[oa]|outro medico|colega) (?:\w+ ){0,2}(?:me (?:cobr\w+|cubra|substitu\w+)|(?:cobr\w+|cubra|assum\w+|pega\w*|ficar? com) (?:o )?meu|(?:no|pro) meu lugar)'
  # Is late.
  - '(?:<will>|estou) (?:(?:me|chegar|chegando|ficar|um|pouco|pouquinho|meio|bem|muito|super|uns|umas|\d+\w*|minutos|horas?|meia|uma|mega|bastante) )*atras(?:ar|ando|ad\w+)(?! (?:com|na entrega|[oa] (?:envio|nota|entrega|documen\w+)))|atrasarei|me atrasei'
  - '(?:pres|parad|travad|agarrad|retid|ilhad)[oa] (?:aqui )?(?:n[oa]|num|numa|em) (?:<road>|<door>|elevador|outro (?:plantao|hospital)|cirurgia)'
  # Is locked out.
  - '(?:nao (?:estou conseguindo|consigo|consegui)|sem conseguir|nao tenho como) (?:entrar|passar (?:d|pel|n)[ao] <door>|acessar o (?:hospital|predio))(?! (?:n[oa]|em|com) (?:meu |minha )?<online>)'
  - 'nao (?:\w+ ){0,2}(?:me (?:deix|liber|autoriz)\w+ (?:a )?(?:entrar|passar|subir)|(?:deix|liber|autoriz)\w+ (?:eu (?:entrar|passar|subir)|(?:a )?minha entrada))'
  - '(?:fui|estou|fiquei|sendo) (?:barrad|impedid|trancad)[oa]|me (?:barr(?:ou|aram)|barrando|trancaram)'
  # Says so.
  - '^(?:muito |super )?urgente$|(?<!que )é (?:muito |bem |super )?urgente|(?:ajuda|alguem|liga|ligar) (?:\w+ )?(?:urgente|com urgencia)|^socorro$|(?:tive|estou com|surgiu|aconteceu|(?<!nao )é) uma (?:emergencia|urgencia)(?! \w+ica)|emergencia (?:familiar|na familia)'

# A clause about one of these is not about getting to the shift.
other_subject:
  - '<online>|pagamentos?|repasses?|salario|pix|dinheiro|honorarios?|receber|notas?|nf|boleto|documen\w+|contrato|pacientes?|exames?|laudos?|resultados?|almoco|jantar?|comida|regras?|politica|multa|tolerancia|descont\w+|saber|duvida|(?:mes|semana) que vem|proxim[oa] (?:mes|semana)'

# Urgent when the message's statements, between them, show every cue of one line.
together:
  # Will miss a shift.
  - ['<cannot>', '(?:meu|o|do|no|pro) <shift>|a tempo', '<soon>|aqui|estou|a tempo']
  - ['(?:<will>|preciso|tenho que|quero|queria|gostaria de) (?:faltar|cancelar|desmarcar|desistir|largar|passar|repassar|devolver|entregar|sair do|ficar devendo)|^(?:cancela|desmarca|me tira)|estou (?:fora|em outra cidade|viajando)|nao estou na cidade', '<shift>|escala|faltar|(?:hoje|amanha) estou fora']
  - ['(?:^|, |mas |entao )(?:eu )?nao (?:vou(?: poder| conseguir)?|poderei|irei)(?: mais| nao)?(?= ,|$)|cheguei e ninguem']
  - ['esqueci (?:\w+ ){0,4}<shift>|perdi (?:o|meu|o meu) <shift>|preciso (?:de )?(?:um |uma )?(?:substitut[oa]|cobertura)|preciso ser substituid[oa]']
  - ['(?:estou|acordei|fiquei|amanheci|peguei|tive) (?:\w+ ){0,3}(?:doente|febre|covid|dengue|diarreia|virose|gripe|gripad[oa]|enxaqueca|crise|mal|vomitando|internad[oa]|atestado|de cama|imprevisto|problema (?:familiar|pessoal|de saude))|passei mal|testei positivo|(?:surgiu|aconteceu|deu) um imprevisto|(?:meu|minha) <kin> (?:\w+ ){0,3}(?:faleceu|morreu|intern\w+|doente|febre|mal|uti|acident\w+)', '<shift>|hoje|amanha|nao vou|<cannot>']
  - ['<relief> (?:\w+ ){0,4}nao (?:chegou|veio|apareceu)|ninguem (?:veio|chegou|apareceu) (?:pra )?(?:me )?(?:render|assumir)|sem rendicao|<shift> (?:esta|vai ficar|ficou) (?:descoberto|sem medico)']
  # Is late.
  - ['atras(?:o|os|ar|ei|ou|ando|ad\w+|inho)', '<coming>|desculp\w+|foi mal|perdao|aqui|avis(?:a|e|o|ando)|estou com|terei|vou ter|meu <vehicle>|^atrasad\w+(?: ,|$| \d)|^atraso de \d+']
  - ['<coming>', 'mais tarde|depois d(?:as|o horario|a hora)|(?:minutos|hora) depois|passar d[oa] hora\w*|demor\w+|so (?:chego|vou|consigo|devo)|segur(?:a|ar|e)|imprevisto|correndo|<road> (?:\w+ ){0,2}(?:parad[oa]|horrivel|pesado|travad[oa]|pessimo|lento|intenso|caotico)|tudo parado|engarraf\w+|acidente|(?:muito|por causa do) transito']
  - ['<vehicle> (?:\w+ ){0,2}(?:quebr\w+|pifou|enguicou|morreu|ferveu|parou|furou|furado|estourou|arriou|cancel\w+|roubad[oa]|nao (?:quer |esta )?(?:pega|liga|passou|veio)\w*)|fur(?:ou|ei) (?:o |um |meu )*pneu|(?:bati|bateram|roubaram) (?:\w+ ){1,2}<vehicle>|sofri um acidente|fui assaltad[oa]']
  - ['perdi (?:a hora|o horario|(?:o|meu) <vehicle>)|dormi demais|despertador nao|vou demorar(?! pra (?!chegar))|estou (?:parad|pres|ilhad)[oa](?= aqui| faz| ha| ,|$)']
  # Is locked out.
  - ['<door>|<staff>|tudo (?:trancad|fechad)o', '(?:trancad|fechad|travad|bloquead)[oa]s?|travou|ninguem|e nada|sem acesso|nao (?:\w+ )?(?:abr|atend|liber|deix|autoriz|const|ach|encontr)\w+|nao (?:tem|esta) (?:o meu nome|meu nome|na lista)', 'estou|cheguei|aqui|me|meu|minha|agora|(?:de|pra) fora']
  - ['(?:meu|minha) <pass> (?:\w+ ){0,2}(?:nao (?:\w+ ){0,2}(?:pass|liber|abr|funcion|reconhec|peg|le)\w*|erro|bloquead[oa]|recusad[oa])|meu nome nao (?:esta|consta)|ninguem (?:\w+ )?abr\w+|^(?:barrad|trancad)[oa]|(?:estou|fiquei|pres[oa]) (?:aqui )?(?:d[oe] lado de|pra) fora|nao (?:\w+ )?(?:deix|liber)(?:ou|aram|ando) (?:entrar|subir|passar)']
