# Expressions see a clause's plain words.
terms:
  cannot: '(?:nao|nem) (?:\w+ )?(?:(?:vou|irei|vamos|devo) (?:mais )?(?:conseguir|consegui|poder|pode|ter como|ter condic\w+|dar conta)|vai (?:mais )?(?:dar|da|rolar|ser possivel|ter como)|conseguirei|poderei|consigo|posso|terei (?:como|condic\w+)|tenho (?:como|(?:a menor )?condic\w+)|estou (?:conseguindo|em condic\w+|podendo)|sera possivel|(?:da|rola) (?:pra|de) (?:eu|mim))|sem (?:condic\w+|chance)|impossibilitad[oa]|impossivel'
  attend: '(?:ir|dirigir|trabalhar|chegar|vir)(?! (?:de|a pe|com|sem|embora|ao banheiro|almocar|jantar|antes|cedo|mais cedo))|comparecer|comparecimento|aparecer|assumir|cobrir|estar (?:ai|la|presente|no plantao)|(?:fazer|dar|pegar|cumprir|manter|terminar|continuar|honrar|ficar) (?:\w+ ){0,2}(?:plantao|turno|noturno|diurno|o de \w+)'
  shift: plantao|plantoes|turno|noturno|diurno
  soon: hoje|amanha|agora|logo mais|mais tarde|daqui a \w+|(?:n?essa|n?esta|a|de) (?:noite|tarde|manha)|segunda|terca|quarta|quinta|sexta|sabado|domingo|fim de semana
  will: vou|irei|devo|vamos|(?:vou ter|terei|tive) (?:que|de)|precisarei|vou precisar|vou acabar
  road: transito|engarrafamento|congestionamento|estrada|rodovia|marginal|br|ponte|avenida|pista|aeroporto|enchente|alagamento|blitz
  door: portas?|portao|portoes|portaria|entrada|catraca|recepcao|guarita|interfone|campainha|cancela|predio
  online: wi ?fi|internet|rede|sistema|site|app|aplicativo|portal|prontuario|e ?mail|link|grupo|computador|conta|login|contato|acordo|detalhes?|tasy|mv|plataforma

# Left out of a clause: what is supposed, asked about or denied.
not_a_fact:
  - '(?<!sei )(?:se|caso|quando|em caso de|sempre que|supondo que|digamos que) .*'
  - '(?<!sei )(?<!com )(?:qual|quais|quant[oa]s?|quem|o que|sera que|como (?:faco|funciona|é|aviso|procedo)) .*|com quant[oa]s? .*'
  - '(?:nao|nunca|sem) (?:vou |irei |estou |é |me |nada |tao )*(?:atras\w+|falt\w+|urgen\w+)'
  - '^(?:mas |eu )*(?:chego|chegarei|vou chegar) (?:no horario|a tempo|na hora)'
  # A greeting or an introduction would only dilute the rest.
  - '^(?:(?:oi+e?|ola|opa|bo[ma] (?:dia|tarde|noite)|tudo (?:bem|bom)|gente|pessoal|prezad[oa]s|ju|julia|lastro) ?)+'
  - '^(?:aqui é|sou) (?:[oa] )?(?:dra?|doutora?) \w+(?: \w+)?$|^(?:dra?|doutora?) \w+ aqui$'
# It is in the past, unless something says that it goes on.
over: ['ontem|anteontem|(?:semana|mes|ano|plantao|vez) passad[oa]|ultim[oa] (?:vez|plantao)|outro dia|outra vez|uma vez|(?<!nao )(?<!vou )consegui (?:entrar|chegar)|ja (?:resolvi|resolveu|entrei|liberaram)']
now: ['<soon>|de novo|estou']

# Enough by itself, even in a clause that goes on to ask something.
outright:
  # Will miss a shift.
  - '<cannot> (?:(?:mais|de|pra|eu|mesmo|<soon>) )*<attend>|<cannot> (?:(?:mais|mesmo|pra mim|pr[oa]|[oa]|no|meu) )*(?:<soon>|<shift>)(?: nao)?$|<cannot> (?:(?:pr[oa]|[oa]|no|meu) )+<shift>|<soon> (?:eu )?(?:<cannot>|nao (?:vou|irei|da))(?: mais| nao| pra mim)*$'
  - 'nao sei (?:se|que horas|quando) (?:eu )?(?:(?:vou conseguir|consigo|vou poder|vai dar(?: pra)?) <attend>|chego)'
  - 'nao (?:vou|irei|comparecerei|chego|chegarei|estarei)(?: mais)?(?: (?:<soon>|a tempo|no horario|na hora|comparecer|aparecer|assumir|trabalhar|chegar|(?:pro|ao|no|dar o|fazer o) (?:meu )?(?:<shift>|hospital)))'
  - '<will> (?:faltar|me ausentar|furar|abandonar|(?:cancelar|desmarcar) <soon>|(?:sair|ir embora) (?:agora|correndo|as pressas))|faltarei|nao cont(?:e|a|em) comigo'
  - '(?:alguem|substitut[oa]|outro medico|colega) (?:\w+ ){0,2}(?:me (?:cobr\w+|cubra|substitu\w+)|(?:cobr\w+|cubra|assum\w+|pega\w*|ficar? com) (?:o )?meu|(?:no|pro) meu lugar)'
  # Is late.
  - '(?:<will>|estou) (?:(?:me|chegar|chegando|ficar|um|pouco|pouquinho|meio|bem|muito|super|uns|umas|\d+\w*|minutos|horas?|meia|uma|mega|bastante) )*atras(?:ar|ando|ad\w+)(?! (?:com|na entrega|[oa] (?:envio|nota|entrega|documen\w+)))|atrasarei|me atrasei|^atrasad[oa]$'
  - '(?:pres|parad|travad|agarrad|retid|ilhad)[oa] (?:aqui )?(?:n[oa]|num|numa|em) (?:<road>|<door>|elevador|outro (?:plantao|hospital)|cirurgia)'
  # Is locked out.
  - '(?:nao (?:estou conseguindo|consigo|consegui)|sem conseguir|nao tenho como) (?:entrar|passar (?:d|pel|n)[ao] <door>|acessar o (?:hospital|predio))(?! (?:n[oa]|em|com) (?:meu |minha )?<online>)'
  - 'nao (?:\w+ ){0,2}(?:me (?:deix|liber|autoriz)\w+ (?:a )?(?:entrar|passar|subir)|(?:deix|liber|autoriz)\w+ (?:eu (?:entrar|passar|subir)|(?:a )?minha entrada))'
  - '(?:fui|estou|fiquei|sendo) (?:barrad|impedid|trancad)[oa]|me (?:barr(?:ou|aram)|barrando|trancaram)'
  # Says so.
  - '^(?:muito |super )?urgente$|(?<!que )é (?:muito |bem |super )?urgente|(?:ajuda|alguem|liga|ligar) (?:\w+ )?(?:urgente|com urgencia)|^socorro$|(?:tive|estou com|surgiu|aconteceu|(?<!nao )é) uma (?:emergencia|urgencia)(?! \w+ica)|emergencia (?:familiar|na familia)'

# A clause about one of these is not about getting to the shift.
other_subject:
  - '<online>|pagamentos?|repasses?|salario|pix|dinheiro|honorarios?|receber|notas?|nf|boleto|documen\w+|contrato|pacientes?|exames?|laudos?|resultados?|almoco|jantar?|comida|regras?|politica|multa|tolerancia|descont\w+|saber|duvida|mensage[mn]s?|responder|(?:mes|semana) que vem|proxim[oa] (?:mes|semana)'
