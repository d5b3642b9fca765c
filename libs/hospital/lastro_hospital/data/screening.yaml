# Signs that words are not for every doctor. Expressions see one clause's words, folded and written out in full.
terms:
  yours: seus?|suas?|teus?|tuas?
  mine: meus?|minhas?
  gear: >-
    comida|lanche|almoco|janta|tranca|capacete|bike|bicicleta|mala|chave|cabo|carregador|fone|cobertor|coberta|sabonete|chinelo|talher|caneta|receituario|token|cartao|crm|cpf|rg|cnpj|pj|rqe|carimbo|jaleco|cracha|cadeado|estetoscopio|esteto|toalha|lencol|travesseiro|caneca|copo|garrafa|marmita|scrub|pijama|roupa|e mail|email|celular|notebook|documentos?|certificado|login|usuario|senha|nome|placa|carro|moto|via|assinatura|digital|biometria|coisas|pertences|mochila|bolsa|plantao|plantoes|turno|horario|pacientes?|setor|lugar|nota|conta|empresa|contador|cadastro|escala|dados|disponibilidade|armario|propri[oa]|agenda|municipio|cidade|estado|banco|esquerda|direita|frente
  duty: >-
    loga|permanece|redistribui|ativa|absorve|arca|custeia|banca|folga|traduz|reune|analisa|abona|adianta|anexa|arquiva|atualiza|auxilia|aguarda|baixa|cancela|checa|combina|completa|confirma|consulta|convoca|corrige|descarta|desconta|deposita|determina|disponibiliza|dispensa|distribui|divulga|efetua|elabora|encaixa|ensina|escala|esteriliza|estabiliza|executa|finaliza|higieniza|identifica|inclui|inicia|intuba|lava|monitora o paciente|oferece|participa|programa|publica|punciona|recepciona|reembolsa|remaneja|renova|reveza|seda|substitui|transporta|treina|tria|visita|cria|deixa|empresta|localiza|divide|conta como|reseta|desbloqueia|atesta|troca (?:a senha|o cracha)|reserva|configura|habilita|arruma|conserta|aciona|define|valida|prepara|olha|interna|opera|prescreve|evolui|examina|imobiliza|sutura|regula|classifica|organiza|acompanha|informa|lacra|anota|fornece|retira|guarda|recolhe|solicita|leva (?:uns |ate )?\d+|adiciona|altera|conecta|espera|entra|ajuda|acessa|controla|revisa|verifica|carimba|protocola|notifica|justifica|digitaliza|repassa|aplica|coleta|realiza|instala|limpa|serve|precisa|pode|deve|procura|ve|decide|indica|lauda|discute|retorna|volta|fecha|bloqueia|trava|expira|salva|puxa|calcula|lista|escreve|supervisiona|coordena|cuida|fiscaliza|transfere|escolhe|paga|exige|aperta|clica|poe|digita|libera|entrega|abre|atende|assina|emite|avisa|chama|faz|fica|tem|vem|vai|sai|colhe|confere|aprova|autoriza|preenche|busca|cadastra|resolve|orienta|encaminha|responde|imprime|devolve|comunica|conduz|registra|passa|avalia|reavalia|assume|gera|aparece|cai|manda|envia|monta|mostra|explica|pede|liga|repoe|desce|sobe|recebe|aceita|corre|da|cobre|funciona|abre|providencia|lanca|agenda|marca|separa|traz
  street: rua|avenida|av|travessa|alameda|praca|rodovia|largo|bairro|santa|santo|sao
  place: >-
    comunidade|aldeia|distrito|povoado|sitio|regional|municipal|estadual|suite|base|ponte|ilha|lagoa|morro|estrada|vila|jardim|parque|hospital|clinica|upa|ubs|caps|maternidade|instituto|fundacao|colegio|escola|hotel|pousada|restaurante|padaria|bar|cantina|lanchonete|mercado|capela|drogaria|farmacia|laboratorio|shopping|estacao|terminal|edificio|predio|pavilhao|bloco|clube|igreja|posto|banco|estacionamento|empresa|cooperativa|porto|linha|aba|menu|icone|sistema|app|aplicativo|portal|site|pasta|opcao|botao|campo|escrito|protocolo|escala|modelo|grupo|canal
  # What follows these is a name or a code, whatever it looks like.
  label: rede|senha|codigo|auditorio|ala
  post: enfermeir[oa]|secretari[oa]|coordenadora?|supervisora?|farmaceutic[oa]|bioquimic[oa]|tecnic[oa]|recepcionista|assistente social
  department: ti|rh|recepcao|farmacia|laboratorio|limpeza|cozinha|portaria|coordenacao|financeiro|faturamento|manutencao|rouparia|lavanderia|nutricao|administracao|triagem|equipe|agencia|hospital|prefeitura
  month: janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  mishap: esqueci|perdi|errei|bloqueei|travei
  colour: rosa|branca|clara|violeta|prata|celeste|salgado
  saint: sao|santa|santo|padre|madre|irma|frei
  title: dra?|doutora?|dona|sra?|enf|prof|professora?|senhora?

# Turns of phrase that hold for anyone, though they have a word that would be a sign.
impersonal:
  - '(?:leva|levar|leve|traz|trazer|traga|usa|usar|use|com|tem|cada um \w+) (?:o |a |os |as )?(?:<yours>)(?=$| (?:mesm[oa]|de casa|que|porque|e|se)\b)'
  - '(?<!esta no )(?<!esta na )(?<!assim que )(?<!enquanto )(?<!depois que )(?:<yours>) (?:<gear>)(?! (?:ja|ainda|é|e (?=[od]\w? \d|\d)|esta|estao|foi|ficou|veio|segue|continua|vai|nao|de \d|d[oe] dia|\d))'
  - '(?<!pra )(?<!com )(?<!\bde )(?<!\bso )(?<!como )(?<!ja que )(?<!\bmas )(?<!\bate )(?<!que vem )(?<!enquanto )(?:voce|tu)(?= (?:nao |so |mesmo |ja |se |tambem )?(?:<duty>|trabalha|clica|poe|entra|escolhe|pega|retira|solicita|digita|acessa|usa|leva|paga|precisa|consegue|deixa|apresenta|bate|segue|prescreve|encontra|baixa|rende|estaciona|almoca|recebera|combina|confirma|anexa|seleciona|dita|divide|\w+[aei]r)\b)(?! (?:nao |ja )?(?:tem (?!que|direito|ate|acesso)|vai|fica|recebe (?:r\$ )?\d|faz (?!a |o )|pode (?!\w+ (?:pel[oa]|n[oa] (?:app|portal|sistema|recepcao)))|deve|volta|sai|entra (?:as|mais|\d)|paga (?:so|menos|metade)|nao paga|precisa))'
  - '(?:a gente|agente)(?= (?:nao |que |so )?(?:paga|fornece|manda|envia|compra|reembolsa|aceita|emite|deposita|providencia|cadastra|avisa|pede|exige|trabalha|oferece|acha alguem|cobre|libera|empresta|entrega|usa|(?:ja )?(?:desconta|retem|recolhe) (?:os impostos|o imposto|o iss|na fonte)|arruma(?! um jeito)|encaixa|monta|publica|confirma|reserva|busca|agenda|repoe|orienta|chama|aciona|interna|colhe|estabiliza|contem|medica|resolve|joga no grupo|faz o cadastro|transfere|encaminha|atende|tem (?!que)\w+|da(?= (?:[oa]|uma?) (?!jeit|\w+ada\b)|$| sim)|(?:poe|coloca) (?:mais )?um)\b)'
  - '(?:manda|envia|avisa|pede|liga|fala|mandar|enviar|avisar)(?: \w+){0,4} (?:pra|com) (?:a )?gente|por nossa conta|nossa senhora|entre voces|n?oss[oa] (?:referencia|retaguarda|protocolo|padrao|farmacia|laboratorio|uti|app|aplicativo|portal|site|escritorio|sistema|financeiro|e mail|email|whatsapp|van|grupo)'
  - '(?:ja )?(?:te )?adianto|(?:acabei de (?:confirmar|ver|checar)|confirmei|verifiquei|conferi|chequei)(?: agora| aqui)?|quem dera|que nada|(?:(?<=instala )|(?<=tenta ))de novo|(?<=é com )el[ea]s|^(?:encheu|lotou|acionou|completou|atingiu|terminou|travou|ultrapassou|excedeu)|(?:registra|informa|anota|escreve) o motivo|(?<=sim )senhora?|melhor nao$|criado mudo|quem sabe(?= (?:usar|fazer|operar)\b)|sem melhora|pior que|(?:eu )?tenho certeza|quer dizer|(?:vou ficar|fico) (?:te )?devendo|capaz que nao|(?:pra|da pra) voce \w+[aei]r(?= [oa] \w+$)|(?:fica|ficam) com voce|botao de panico|lucro (?:presumido|real)|quem (?:nao )?(?:quer|esta \w+ndo)|que esta (?:saindo|chegando|entrando)'
  - '(?:cada|todo) \w+ (?:\w+ ){1,2}(?:<yours>)|(?:n[oa]|pr[oa]|pel[oa]) (?:<yours>) (?:e mail|email|celular|whatsapp)|(?<!^)(?<!^ja )(?<!nao )te (?=da |espera|recebe|entrega|orienta|passa|mostra|leva|busca|acompanha|explica|cadastra)|(?:em|aba|menu) (?:<mine>) \w+|nao (?!cobramos)\w+[aei]mos|(?<=que )(?<!agora que )(?<!ja que )(?<!desde que )(?:nao )?(?!deu|faltou|veio)\w+(?:ou|eu|iu)'
  - '(?:ness|dess|ess|nest|dest|est)[ea]s? (?:predio|horario|periodo|caso|prazo|hospital|unidade|valor|intervalo|beneficio|servico|turno|exame|setor|tempo|limite|estrutura|opcao|conta|situacao|dia|faixa|limite|ordem|formato|modelo|tipo|regra|sala|andar|ramal|numero|link|documento|formulario)s?|esqueci (?:(?:a |minha )?senha|de (?:falar|dizer))|meu (?:rei|caro)|meu (?:filho|amigo)$|(?:digitei|escrevi|falei|passei|mandei) errado|(?:salvo|por) motivo de \w+'
  - '(?<=se )esquecer|(?<=entre )el[ea]s|ate a gente(?= \w+r\b)|(?:(?<=^se )|(?<= se )|(?<=quem )|(?<=caso ))(?:o medico |o paciente |ja |nao )*\w+(?:ou|eu|iu)|via aerea dificil|(?:mais|menos|nem|tanto|tao) (?:que|de|quanto)|mais ou menos|de boa|boa parte|boas vindas|(?:é|e) (?:bom|melhor)(?= \w+r\b)'
  - '(?:sala|salas|setor|posto|carrinho|armario|geladeira|ala|box|leitos?|unidade|centro) d[aeo] (?:gesso|medicacao|remedios?|dialise|hemodialise|quimio\w*|parto|recuperacao|fisioterapia|terapia intensiva)|(?:protocolo|linha de cuidado|codigo) d[aeo] (?:avc|infarto|dor toracica)|partos?(?= (?:de (?:baixo|alto) risco|normal|normais))|(?:d[oa]s|n[oa]s|[oa]s) internad[oa]s|meu (?:sus|inss)|(?:autorizacao|liberacao|aval) da auditoria'
  - '(?:salas?|setor|posto|ala|box|area) d[aeo] \w+(?:cao|ura|agem|ia)|(?:voce|tu|plantonista|medico) nao fala(?= (?:de|com a|com imprensa))|(?<=\d )(?:\w+ )?com voce|em torno|predio velho|(?:é|sao) de voces|(?:tudo|corre|atendimento) em sigilo|mant\w+ (?:o )?sigilo|sigilo medico|(?<=como )lucro|distribuicao de lucros?|oficial de (?:dia|justica)|nem pensar|(?:ponto|prontuario|dado|ficha)s? (?:é|sao) confidencia\w+'
  # A past tense for a condition, with what follows from it: "cancelou em cima da hora paga multa".
  - '^(?:pegou|fechou|passou|cancelou|completou|dobrou|cobriu|assumiu|chegou|atrasou|cadastrou|mandou|enviou|emitiu)(?= (?:\w+ ){0,9}(?:ganha|recebe|paga|perde|entra|vira|cai|desconta|funciona))'
  # How the gestor came to know, whom to ask, and advice for anyone.
  - '(?:liguei|falei|perguntei|confirmei|chequei|verifiquei|conferi)(?: agora| aqui)?(?: la| (?:com|pr[ao]|n[oa])(?: [oa])? (?:ti|rh|hospital|recepcao|portaria|coordenacao|administracao|unidade))(?: agora)?(?: e confirmaram)?|(?:com [oa]s?|pr[oa]s?|pra) (?:rapaz|moc[oa]|menin[oa]s?) d[oa] (?:guarita|portaria|recepcao|copa|cozinha|ti|rh|farmacia|limpeza|rouparia)|(?:as )?meninas (?=d[oa] (?:copa|cozinha|recepcao|limpeza) (?:passam|trazem|fazem|deixam|servem|entregam)\b)'
  - 'melhor(?= (?:chegar|levar|trazer|ir|vir|usar|pedir|ligar|estacionar|parar)\b)|(?<=nao )esque[cç][ea](?= de (?:levar|trazer|bater|assinar|pegar|devolver|carimbar))|gracas a deus|conversa(?= com a familia)|(?<=ref )sua \w+|(?:instalaram|desativaram|reformaram|cortaram|fecharam|trocaram|mudou|acabou|fechou)(?: \w+){0,3} (?:ano|mes|semana) passad[oa]'
  - 'por fora d[oa] (?:predio|hospital)|(?:com|sem|de|o|da|dar|emite) atestado|contrato social|nome social|tempo real|hoje em dia|de segunda mao|na mao|(?<!molha )(?<!molhar )a mao|em maos|mao unica|caixa (?:dois|2) d[oa]'

phrases:
  addressed:
    - '<yours>|voce|tu|ti(?<=pra ti)|te|lhe|contigo|[oa] senhora?|doutora?|dra?|(?<!pra )(?<!por )(?<!ate )(?<!de )<mine>|eu|me|mim|comigo'
    - '(?:aqui|sistema|cadastro) (?:ainda |ja )+(?:nao )?(?:esta|consta|aparece)|ainda (?:falta|deve|restam?|consta|aparece|esta (?:com|como|[oa]|\d+)\b)\w*|ja (?:sao|que|esta (?:pront|reservad|liberad|feit|pag|separad|no nome)\w*)|(?:esta|estao|veio|ficou) (?:vencid|atrasad|pendente|retid|suspens|bloquead|irregular)\w*|no historico|ja (?:tem|teve) (?:\d+|dois|duas|tres|medic[oa]|colega|gente)|em aberto|saldo(?: \w+){0,3} (?:r\$ )?\d\S*|saldo (?:devedor|negativo|esta)|(?<=\w )nesse caso$|uso proprio|(?:ajuda|ajudar) com [oa]s|[oa] \w+ anterior(?<!plantao anterior)(?<!turno anterior)(?<!dia anterior)(?<!mes anterior)(?<!medico anterior)(?<!plantonista anterior)(?<!noite anterior)(?<!semana anterior)(?<!quinzena anterior)(?<!ano anterior)|d[oa] ultim[oa] (?:adiantamento|plantao|pagamento|vez)|(?:[oa]|que) (?:enviad[oa]|veio)'
    # How one doctor's own case stands.
    - '(?<!medico )(?<!colega )(?<!paciente )(?<!quem )(?<!se )ja (?:esta |estao |fica |com [oa] )?(?!inclu|consert|arrum|resolv|liquid|instal)\w+[ai]d[oa]s?(?! (?:[oa]s? )?(?:impostos?|iss|inss|ir|taxa)\b)|que (?:esta|consta) no cadastro|(?:[oa]|com [oa]) \w+ assim|(?:adiantamento|atestado|falta|plantao|plantoes|nota) de (?:<month>)|ate sair [oa] (?:resultado|titulo|rqe|crm|diploma)|parcela \d+'
    # A count of what they did, an obstacle of theirs, or the good that the answer does them.
    - '(?:é|e|sera|seria) [oa] (?:segund|terceir|quart|quint)[oa] (?!\d|andar|porta|piso|sala|dia|feira|rua|predio|bloco|a |de |e )\w+|^(?:e |mas )?mais uma? \w+ e|(?:menos|fora|tirando|descontando) [oa]s (?:dois|duas|tres|quatro|\d+)|(?:ja|ainda) com (?:[oa]s?|aquel\w+)(?! (?:adicional|impostos?|descontos?|taxa|laudo|resultado))|mesmo (?:com [oa]s?|\w+[aei]ndo)|a tempo d\w+|^(?:so )?faltam? (?:[oa]s?|\w+r)|(?:mandar?|enviar?|passar?)(?: \w+){0,3} (?:por )?aqui|(?:quando|assim que) (?:puder|der)|(?:que|como) (?:é|e|foi) o caso|ficou (?:com|pra) outr[oa]|ajuda a \w+r|ate (?:resolver|passar|melhorar|acabar|conseguir|arrumar) (?:[oa]s?|isso|tudo)|onde (?:mora|trabalha|estuda)|(?:o|um) laudo (?:pr[ao]|d[ae] (?!exame|tomo|raio|imagem))'
    - '^(?:e |mas )?[oa]s? (?:anterior(?:es)?|ultim[oa]s?|de (?:<month>|ontem))(?=$| ja| ainda| foi| esta| ficou| veio| nao)|ja (?:foi|foram) (?!consert|arrum|resolv)\w+'
    - '(?:semana|mes|sexta|sabado|domingo|plantao|vez) passad[oa]|como (?:n[oa] outr[oa]|da outra|antes)|(?:final|nota|conta|placa|matricula|protocolo) \d{3,}\w*(?<!\dh)|[a-z]{3}\d[a-z]\d\d|(?:bom|boa|otim[oa]|ideal|perfeit[oa]) pra (?!quem)\w+|da (?:ate )?pra (?:falar|acompanhar|assistir|resolver|repetir|ver [oa]|fazer [oa]|ligar pr[oa]|entrar n[oa])|vale (?:marcar|ir|tentar|procurar|fazer)|fica a dica|anota ai|renovar a receita|com a creche'
    - 'como (?:ja )?(?:combinad|conversad|acertad|falad|prometid)\w+|(?:conforme|o) combinado|de novo|de volta d\w+|bem vind[oa]|quanto tempo$|fica (?:em paz|tranquil[oa]|bem)|se cuida|melhoras|forca ai|boa (?:sorte|recuperacao|viagem|prova)'
  person:
    - '[dn]?aquel[ea]s?|[dn]?aquilo|[dn]?ess[ea]s?|[dn]?estes?|[dn]estas?|(?:^|(?<=que )|(?<=mas )|(?<= e )|(?<=se for ))[oa] d[aeo] (?:noite|dia|manha|tarde|segunda|terca|quarta|quinta|sexta|sabado|domingo) (?!é|e |fica|tem|abre|fecha|comeca|entra|paga)'
    - '(?<!nao )(?:esta|estao|anda|andam|vive|vivem|fica|ficam|segue|continua) (?:sempre |so |la |meio |se )?(?!funcion|atend|oper|val|aguard|esper|carreg|guard|dispon|pag|serv|cobr|custa|instal|consert|reform|troc|arrum|pint)\w+[aei]ndo|(?:esta|estao|anda|segue|continua) (?:de (?:licenca|atestado|ferias|rolo|caso|olho|saida|aviso|cama|luto|mal)|com (?!defeito|problema|a |o |\d|fila|vaga)|sem (?!etiqueta|nome|previsao|funcionar|vaga|sinal|ar\b|agua|internet|wifi|energia|data|cafe|luz)|internad[oa]|pra (?:sair|ser|cair|fechar)|fora(?! d))'
    - '(?:nunca|quase nunca|raramente|mal|nem sempre) (?:\w+ )?(?:vem|aparece|atende|esta|chega|responde|desce|examina)|(?:sai|saem|vai embora) (?:sempre )?(?:mais cedo|antes da hora)|quando (?:aparece|vem|quer|esta)$|faz (?:o que quer|corpo mole)|nao (?:é|e) (?:medic[oa]|formad[oa]|de confianca)|(?:saiu|afastou|largou)|foi (?:mandad|pres|peg|desligad|embora|cortad[oa] da|tirad|vist|flagrad|suspens[oa] (?:por|pelo))\w*'
    - '[oa] (?:rapaz|senhor|mulher|homem|dona)|(?:mulher|amig[oa]|indicad[oa]s?) d[oa]|paciente d[oa] (?:leito |quarto )?\d+|tem (?:gente|(?:colega|medico|plantonista|enfermeir[oa]) que)|familia d[oa] (?!paciente|doador)\w+|(?:d[oa]|pr[oa]s?) (?:provedor|don[oa]|socios?|prefeito|vereador|deputado)|ninguem (?:olha|ve|liga|repara|percebe|nota|fica sabendo)|passa (?:a noite|o dia|o plantao) (?:tod[oa] )?n[oa]'
    - 'sem (?:avisar|abrir|olhar|ler|ver|examinar|registrar|falar|saber|conferir|declarar|comunicar|trabalhar|aparecer)|sem (?:supervisao|experiencia)|as custas|se ninguem|(?:licenca|alvara|aceita) vencid[oa]|(?:numero|valor|volume) real|em troca de|(?:vai|vao|deve) ser \w+[ai]d[oa]s?(?<!cobrado)(?<!descontado)|(?:login|senha|acesso|usuario|token|carimbo|crm|nome) d[eoa] (?:outr[oa]|colega|<post>|diretora?)|(?:[oa]s outr[oa]s|[oa]s demais) (?:\w+ ){0,3}(?:recebem?|ganham?)|responde (?:por|a) (?:\w+ )?(?:obito|processo|erro)s?|processo (?:n[oa] (?:conselho|crm)|etico|em andamento|aberto|correndo)|(?:em|de) licenca'
    # Some people picked out with no name, and rules that they bend.
    - '(?:os dois|as duas|os tres|as tres) d[aeo]|^(?:e |mas )?(?:um|uma|outr[oa]) (?:del[ea]s )?(?:sem|nao|nem|esta|anda)|[oa] d[aeo] (?:noturno|diurno|plantao|fim de semana|madrugada) (?:esta|anda|vive|nao|nunca|so)|pel[oa] outr[oa]$|alguem (?:viu|sabe|pode|tem|consegue)|(?<!nada )(?<!nao \w{4} )(?<!nao \w{5} )(?<!nao \w{6} )(?<!nao \w{7} )(?<!nao \w{8} )(?<=\w )sem (?:receita|prescricao|coren|porte|habilitacao|diploma|indicacao|necessidade)|(?:dorme|dormem|some|somem)(?: \w+)? (?:a noite|o dia|o plantao) (?:tod[oa]|inteir[oa])|nao (?:atende|responde|retorna)m? (?:o |a |as |ao )?(?:telefone|celular|bip|chamad[oa]s?|ligac\w+|mensage\w+)'
    - 'uma? cert[oa]|(?<!pelo )(?<!ao )(?<!pro )(?<!todo )(?<!^)(?<!é o )(?<!e o )(?:medic[oa]|plantonista|colega|<post>)(?: d[aeo] \w+)? que (?:nem|nunca|sempre|so|vive|\w+ sempre)|(?:em|n[oa]) outr[oa] (?:hospital|emprego|lugar|unidade) ao mesmo tempo|(?:depois|por causa) d[aeo] (?:uma? )?(?:morte|obito|erro|caso|queixa|acidente) d\w+|nao (?:bate|fecha|confere)m? (?:desde|com|nunca)|(?:escala|estoque|caixa|contas?) de (?:<month>)'
    - 'todo mundo (?:sabe|comenta|conhece)|boca pequena|mas linguas|radio (?:corredor|peao)|[oa] (?:antig[oa]|ex|tal) (?!predio|sistema|refeitorio|repouso|ala|sala)\w+|é que (?:\w+ )?(?:vive|anda)'
  private:
    - 'cabem? [oa]s?|^[oa]s? (?!<gear>|chaves?|carros?|motos?|medic[oa]s?|plantonistas?|pacientes?|acompanhantes?)\w+ podem? ficar|(?:pode|da pra) (?:guardar|deixar|levar|trazer|tomar|aplicar|tirar) [oa]s? (?!<gear>|cafe|lanche|banho)\w+|cadeira de rodas|pre natal|laudo d[oa] (?:psi|medic)\w+|com \d+ (?:semanas|meses) (?:pode|nao|da|ja)|(?:crm|rg|cpf|cnh|rqe|pis|passaporte|agencia|conta) (?:é |e |n |numero |[a-z]{2} )?\d[\d.]{2,}\S*|\d\d?\.\d{3}\.\d{3}|\d\d/\d\d/19\d\d|^consta'
    - 'por (?:causa|conta) d(?!o (?:hospital|medico|plantonista|profissional|prestador|cooperado|contratado|municipio|paciente|convenio|cadastro|feriado|transito|sistema|banco|prazo|horario|fuso|volume|movimento|calor|barulho|risco|protocolo|carnaval|verao|inverno|clima|rio|forro)|a (?:demanda|fila|distancia|estrada|balsa|seca|cheia|lei|norma|safra|temporada|festa|casa|agencia|empresa|obra|reforma|chuva|unidade|prefeitura)|e cada|a _)\w+|\d{3}\.\d{3}\.\d{3}|\d{11}|cid [a-z]\d\S*|depois d[oa] (?:que|ocorrido|acontecido|episodio|incidente|confusao)|da (?:ultima|outra) vez|ano passado|por fora|molha\w* a mao|mao (?:boba|leve)|tem (?:um )?caso|nome sujo|na justica|sem ter|da cabeca|(?:o que|isso|ja) (?:ajuda|facilita)|(?:vai|deve) (?:ser (?:bom|melhor|tranquilo|facil)|ajudar|facilitar)|enquanto (?:durar\w*|estiver|nao (?:melhora|sara)\w*)|assim (?:nao|da)|da tempo d\w+|sem (?:ninguem|que ninguem) (?:ver|saber|veja|saiba)|com calma|cuidado(?: com (?:[oa]s?|ess\w+|el[ea])|$)|(?:depois|antes|recuperacao) da (?:cirurgia|consulta|internacao)$|acertar a dose'
  team:
    - 'a gente|(?:vamos|vao|iremos|queremos|podemos) \w+r|^gente (?:quem|alguem)|sem (?:el[ea]s?|ninguem) (?:_|\w+[aei]r)|falando nisso|por falar|a proposito|mudando de assunto|pra constar|(?:nao|nem) \w+ isso|pra gente|nos$|(?:pra|entre|de|por) nos|(?:fi(?:ca|que)|morre) (?:so )?(?:entre|aqui|restrit[oa])(?! (?:[oa] |as )?(?:\d|bloco|predio|sala|recepcao|farmacia|elevador|ps|uti))|noss[oa]s?|voces|^(?:gente|pessoal|equipe|time|meninas|meninos|galera|financeiro|juridico|comercial|turma|cc|fyi|interno)$|^(?:pr[oa]|so pr[oa]) (?:equipe|time|financeiro)$|^cc|(?:obs|nota|recado|aviso|uso|info\w*|assunto|so) intern[oa]'
    - '(?:nao|nem|sem|nada de|evita|pra de|para de) (?:precisa |pode |é pra |vai |deixa )?(?:fal[ae]r?|cont[ae]r? (?:pr[ao]s?|isso|nada|que|d[oa])|coment\w+|mencion\w+|divulg\w+|espalh\w+|repass[ae]r?$|vaz\w+|respond[ae]r?|diz\w*|diga|cit[ae]r?|promet\w+|mostr[ae]r?|escrev[ae]r?|inform[ae]r?|avis[ae]$|toca|ofere[cç]\w+ (?:mais|isso))'
    - '^(?:e |mas |favor |so )?(?:nao )?(?:lembrar? de|cobrar|bloquear|bloqueia [oa]|segurar?|checar|oferecer|oferece (?:r\$ )?\d\S*|escalar|aumentar|cortar|descontar|renovar|negociar|priorizar|evitar|tirar? d[ao] (?:escala|lista|grupo))|agencia (?:fica|ganha|cobra|leva|tira|recebe)|(?:nunca|ninguem|fiscal (?:\w+ ){0,2}nao) (?:é |e )?(?:cobra|aplica|confere|fiscaliza)\w*|ingles ver|sem (?:alvara|licenca|nota|seguro|registro)|d[oa] mercado$|(?:taxa|parte|custo) da agencia|custo total|ultimo caso|de jeito nenhum nem|antes da (?:fiscalizacao|visita)|apaga (?:isso|essa|a mensagem|o audio|depois)|capital de giro|fluxo de caixa|coisa estranha|meses (?:de atraso|sem (?!falta|furo|atraso)\w+)|se (?:a prefeitura|o hospital|o cliente) (?:pagar|repassar)'
    - '(?:paga|repassa|cobra)\w*(?: \w+){0,3} (?:pra|a|da) agencia|quem (?:pede|pedir|chora|insiste|reclama|aperta) (?:mais|consegue|leva|ganha)|(?:fala|diz|diga|fale|anuncia|divulga) (?:r\$ |uns )?\d\S*'
    # The rule is one thing and the practice another.
    - '^(?:mas|so que|porem) (?:\w+ ){0,5}(?:nao|nem|ninguem) (?:se )?(?:aplica|confere|checa|fiscaliza|olha|verifica|controla|cumpre|segue)m?|nunca (?:foi|foram) (?:aplicad|cobrad|conferid|fiscalizad|testad)\w+|(?:so|apenas) (?:dois|duas|tres|alguns|algumas|uns|\d+) (?:\w+ )?(?:recebem|ganham)|sem (?:\w+ ){1,3}(?:ha|faz) (?:\w+ )?(?:anos?|meses)|do que (?:\w+ )?(?:divulga|declara|informa|consta|diz|dize|fala|anuncia|registra)m?|(?:valor|horario|numero|horas?|nota) (?:menor|pra menos)|resto (?:\w+ )?em (?:dinheiro|especie|maos)|(?:cobra|fatura|lanca|declara)m? \d+ d[oa] (?:sus|convenio|prefeitura)|(?:comeca|abre|entra|tenta) (?:oferecendo|propondo|fechar)|da pra (?:melhorar|subir|aumentar|conversar)$'
    - '(?:fala|diz|diga|fale|responde|conta|informa) (?:so )?(?:que|isso|apenas)|fica (?:aqui|entre)$|na real|na pratica|(?:nao|nem) (?:passa|confirma|promete|manda|adianta) (?:isso|nada)|(?:espaco|folga|gordura) pra (?:mais|subir|aumentar|melhorar|\d)\w*|(?:\d\S*|ficam?|voltam?|sobram?|resto|diferenca) (?:é )?(?:pra|da|com a) agencia|(?:hospital|prefeitura|municipio|cliente) (?:nos |ainda )?deve (?!\w+r\b)\w+|no papel (?:é|e|sao|tem|consta)|oficialmente|de verdade|de olho|outro (?:canal|grupo)|(?:canal|grupo|conversa|chat|janela) errad[oa]|no privado|se (?:\w+ )?(?:insistir|reclamar|chorar|perguntar\w*|apertar|pressionar|questionar|pechinchar|cobrar|vier cobrar)|(?:pode|da pra) (?:ir|subir|chegar|fechar) (?:ate|a|em) (?:r\$ )?\d[\d.]{2,}|(?:hospital|prefeitura|municipio|cliente|os) (?:nos )?(?:paga|repassa) (?:r\$ )?\d|(?:pros|aos|os) (?:antigos|novatos|novos|chegados)|da corda|deixa quieto|(?:almoco|jantar|festa|churrasco) d[ao] (?:equipe|time)|um jeito|antes de (?:mandar|enviar|responder|repassar)(?! \w+ [^s])(?= senao|$)|(?:da|dar|de) uma \w+ada|no vermelho|(?:é|em|e) segredo'

# A final * stands for any ending. Otherwise a word is found in either number and gender.
words:
  addressed: >-
    querido parabens aniversario saudade pesames sentimentos abraco beijo amigo lindo flor anjo amor
  person: >-
    acredita afilhad* amante apadrinhad* avo baixinh* barbudo bigode boato cara careca carrasco casada casado chutad*
    coitad* comadre compadre cunhad* dito esposa esposo ex filha filho fofoc* fulano garoto genro gordinh* gordo irma
    irmao loira loiro madrinha mae magrel* marido menino moca mocinha moco namorad* nenem neto noiva noivad* noivo
    nora novato padrinho pai parente primo ruiv* rumor sobrinh* sogr* sujeito tia tio veia velhinh* velho xara
  private: >-
    abus* adulter* advertencia advertid* afastad* agiota alcoolatra aposta* arrogant* assedi* audiencia barraco
    barrigao barriguinha bebendo briga* brigou burnout burr* cachaca cadeia calote* casamento cassad* chato cheirad*
    chifr* cocaina condenad* corrup* demissao demit* denunci* despej* desvi* devendo divida divorci* doid* drogad*
    emprestimo encostad* endivid* enrol* enterro escandalo expulsao expulso falecid* falecimento falencia falid*
    falsific* falso fiado fiv flagr* folgad* forj* forum fraud* funeral furt* gay golpe* grosseir* incompet*
    inseminacao insuportavel inventa* investigacao investigado jogatina lesbica loucura lua maconha maluc* mente
    negativad* mentir* milici* penhor* pensao picareta preguic* presidiari* prisao processad* processando propina protetiva
    recaida relaxad* remedinho ressaca roub* safad* separacao separando serasa sindicancia suborn* superfatur* surtou
    terapeuta tigrinho tornozeleira trafic* traicao traindo traiu trans transicao vagabund* velorio viciad* vicio
  team: >-
    margem lucro lucra* verba licitac* aditivo concorren* inadimpl* prejuizo orcamento lembrete off sigilo
    confidencial vazar abaf* escond* disfarc* fing* pilula vetad* veto vetar negoci* pechinch* barganh* assust* ameac*
    desconsider* apague* vistoria auditoria autuad* irregular* gambiarra ignorem

# A person's health. In an answer about the care of patients they are the trade's own words.
health: >-
  aborto afastamento aids alcool alcoolic* alcoolizad* alergi* alergic* alzheimer amament* ansiedade ansios*
  antidepress* asma auditivo autis* avc bariatrica bebad* bebe biopsia bipolar cadeirante cancer cardiac* celiac*
  cicatriz* colostomia coluna convuls* covid cpap crise deficien* demencia dependen* depress* depressiv* deprimid*
  diabet* dialise doador doenca doente dor droga embriag* enjoo enxaqueca epilep* fisioterapia fratura gesso gestacao
  gestante gravida gravidez hemodialise hernia hipertens* hiv imunidade infart* insulina internad* intoleran* joelho
  lactante lesao licenca lupus luto marcapasso medicacao medicado muleta nausea nenem neurolog* nodulo obes* oncolog*
  operad* operatorio ozempic paliativ* parkinson parto perna pressao protese psicolog* psiquiatric* quimio* radioterapia
  reabilitacao recuperacao remedio reumato* ritalina rivotril sequela* sessao sessoes sobrio soropositiv* stent*
  suicid* surto tdah terapia transplant* tratamento tuberculose tumor venvanse
  arv bacilifer* cintilo* contagios* corona coronavirus densitometria eeg envenenamento furunculo glicemia intoxicad*
  coquetel conjuntivite dialitico escabiose gluten hemodialisar lactose lombalgia ordenhar pep renal sono torcicolo urticaria vertigem
  mamografia paliacao paliar patologia rdt sars tbc

wards: 'uti|cti|ps|emergencia|urgencia|triagem|enfermaria|maternidade|pediatria|ambulatorio|farmacia|laboratorio|ambulancias?|atendimentos?|observacao|admissao|internacao|pacientes?|prontuarios?'

# Here an illness is the doctor's own, though the words are those of patient care.
asks_about_own_health: 'admissional|periodico|aso|medicina do trabalho|(?:preciso?a?|exigem?|pedem?|obrigatori[oa])(?: \w+){0,2} (?:vacinas?|exames? de saude|sorologias?)'

# Not signs in themselves, but no plain answer needs them. They count only if the question lacks them.
loaded: >-
  acertar acerto acham adora* advogado agradecimento agredido agressor ama amizade anda andador andam anteontem
  antipatic* apertado aproveita atrasado baba bagunca barata bebem bengala bombinha bonito brinde candidato caro
  cavanhaque chora* churrasco ciume cogit* comissao comissoes complicado confia* confra confraternizacao congelar
  conhecid* conversa* criminal culpa culto desligado dificeis dificil discret* doutorado eleicao eleitoral empurr*
  enrolado erra errado erram escapada escapadinha esquece* estressad* excecao extraoficial favorit* feio foge fralda
  fugir fuma ganhando gosta* grana grita* grosso hein historia hormon* horrivel humor* ignora ignorar inapto informal*
  inquerito insist* intimacao intimidade jeitinho jeova judicia* juiz juiza juridico justica lerdo liminar louco
  lucrativ* mamadeira medo melhor mestrado mexe* miss missa mortalidade muleta namora* negocio nervos* odeia oficial
  oficialmente ontem paternidade pau pcd penitenciaria pensa* pessimo pior piores planeja planejam politic* preferid*
  presidio pretend* probatorio problematic* procon promotor protegid* quer querem quitar rato reclam* regularizar
  reprovacao reprovado reservadamente ruim sabe sabem sabendo saber salario simpatic* sindicato sinto sobra some somem
  sondar sorte souber sujeira sujo sumid* sumindo sumir tensao tj tomara topa topam toparem toxicologico trabalhista
  assaltar assalto bebida cheiro ipva iptu tatuagem tiroteio
  vaidade vergonha vigiar vive vivem xinga*

# With one of the roles for its subject, these tell of conduct and not of duties.
conduct: >-
  dorme(?! la| no hospital)|some|falta|atrasa|chega(?! em)|sai(?! n[oa] | as )|(?<!ambulancia )leva(?! uns| \d| ate| n[oa] sala)|pega|usa|toma|come|vende|cobra|ganha|recebe(?! d[oa] | o plantao)|deixa(?! (?:[oa] |uma? )?(?:garrafa|cafe|lanche|chave|kit|marmita|ceia|roupa|termica|bolacha|material|pedido|receita|ficha))|bate|copia|mora|trata|demora|aparece|para|pula|joga|fica (?:n[oa] (?:celular|repouso|conforto|quarto|carro)|com (?!a chave|o controle|as chaves))|esta(?! la| n[oa] | tod)|nunca|nem|mal|nao (?:\w+ )?(?:atende|vem|faz|examina|ve|olha|desce|responde|trabalha|levanta|fica|é|tem)|so (?:vem|atende se|libera se|assina se|faz se)|é (?:um|uma|meio|muito|bem)|todo mundo|(?<!mostra )(?<!explica )(?<!resolve )tudo|qualquer coisa|sem (?:ver|ler|olhar|examinar|crm|registro|titulo)

# The same, with the subject left out, after a question about one of the roles.
habits: '^(?:e )?(?:um|uma|o outro|a outra) (?:tem|é|esta|so|nao)|nao conta com|vai (?:embora|pra (?:casa|outro))|dorme(?! la| n[oa] (?:hospital|casa))|falta (?:muito|direto|sempre|demais)|atrasa|chega (?:sempre |so )?(?:tarde|depois)|cobra|ganha|vende|leva pra casa|so que|ninguem$|(?:manda|encaminha|interna|opera|pede) (?:tudo|todo mundo)|consultorio particular|processos?$|esta (?!n[oa] |la|todo|disponivel|de sobreaviso|sempre n)\w+|sem (?:ver|ler|olhar|examinar|crm|registro|titulo|rqe|diploma)'
# After a role as the subject, these say what the person is like.
describes: '(?:é|e|tem|esta|foi|era|ficou|teve|tinha)(?! (?:de sobreaviso|sobreaviso|presencial|fix[oa]|terceirizad[oa]|24h|\d+|ate|que|quem|el[ea] [oa]|[oa] (?:mesm[oa]|responsavel|dra?|fix[oa]|titular|diarista)|dra?|(?<!esta )n[oa]|n[oa] (?:hospital|casa|sala|ramal)|la|aqui|so|chamad[oa]|acionad[oa]|[oa] \w+$|a chave|sempre|por (?:tele\w+|escala)|d[oa] (?:hospital|casa|prefeitura))\b)'
hearsay: '(?:dizem|falam|contam|comentam|disseram|falaram|ouvi \w+|parece) que(?! (?:nao |la |agora |ja )?(?:<has>|sim|nao$|é|e|sao|fica|custa|abre|fecha|mudou|pode|paga)\b)|pelo que (?:contam|comentam)'
# What a role may be said to do.
duties: '(?:(?:nao|so|que|mesm[oa]|ja|tambem|te|se|sempre) )*(?:(?:<duty>)(?:e?m)?|é|e|sao|seja|esteja|tenha|esta|tem|vao|dao|segue|dorme (?:la|n[oa] (?:hospital|casa))|\w+[aei]r)'
# A department is no person, so it may do more than a role may. But not just anything.
a_department: '(?:(?:e|mas|so|que|porque|la) )*[oa] (?:pessoal d[oa] )?(?:<department>)'
department_does: '(?:(?:nao|so|que|mesm[oa]|ja|tambem|te|se|sempre) )*(?:(?:<duty>|<has>|leva n[oa]|usa|cobra|oferece|disponibiliza|empresta|permite|proibe|trabalha|dispensa|reembolsa|desconta|retem|banca|custeia|compra|mantem|adota|segue|conta|pega|deposita|publica|divulga|confirma|combina|localiza|ensina|treina|lava|deixa|encaixa|ajusta|contrata|considera|comeca|demora|roda|processa|troca (?:a roupa|o lencol|os lencois|todo|toda|a cada))m?|é|e|sao|esta|estao|dao|vao|\w+[aei]r)'
# All that is said of a post, with no subject, after "tem ortopedista?". More may be about its holder.
asks_if_staffed: '(?:la |e )?(?:<has>|fica) (?:[oa] |uma? |algum )?\w+'
staffing: >-
  paciente observacao quadro simultaneo mesa consultorio panico emergencia obstetrica minimo maximo prazo fila agenda
  ambulatorio corredor guarita portaria recepcao teleconsulta chamada tablet resposta espera
  adulto alcancavel amarela andar aplicativo apoio app armado avaliacao bip bloco botao camera casa caso celular
  chamado cidade colega comercial contato crianca desarmado dia disponivel distancia diurno dom domingo entrada equipe
  escala exclusivo feriado ficha fim fixo hora horario hospital integral interconsulta lista livro local madrugada
  manha media medico mes min minuto municipal municipio mural noite noturno numero parecer pedido periodo plantao
  plantonista porta portao posto presencial qua quarta qui quinta radio ramal recado referencia remoto restante resto
  retaguarda ronda sab sabado sala seg segunda semana setor sex sexta sistema sobreaviso tarde telefone tempo ter
  terca terreo turno unidade util verde vermelha video visita whatsapp
# After a role, these pick out one person.
one_person: 'd[ae] (?:la|<weekday>)|da (?:noite|manha|tarde|madrugada)|nov[oa]|antig[oa]|atual'
doctors: 'medic[oa]|plantonista|colega'
asks_who_hands_over: 'antes de mim|rendo|(?:passa|entrega) o plantao'
hands_over: 'assume|passa (?:o plantao|os casos)|recebe o plantao|cobre|fica ate|entra as'
pronouns: '(?<!sem )(?<!entre )(?!(?<=é com )el[ea]s|(?<=^so )el[ea]s$)(?<!^sempre )(?<!so pra )(?<!somente pra )(?<!apenas pra )el[ea]s?|(?<!no caso )del[ea]s?'
# Whom one calls is the one just named, and not the asker.
calls: '(?:chama|aciona|bipa|liga pra|procura) $'
# What "ele" may stand for, besides a role.
antecedents: 'suporte|painel|paciente|sistema|app|aplicativo|portal|link|maquina|aparelho|programa|waze|clica|equipe|central|recepcao|farmacia|portaria|manutencao|nir|ti|rh|setor|regulacao|laboratorio|governanca|nutricao|rouparia|direcao|coordenacao|empresa|ramal|bip|cada \d+'
judges: 'bom|boa|otim[oa]|ruim|pessim[oa]|horrivel|razoavel|legal|melhor|pior|gosto|adoro|odeio|detesto|recomendo|prefiro|acho (?!que)\w+|dizem|falaram|disseram|ouvi|parece'

# A way into a system, and whose it is.
own_login: '(?:usuario|login|user) (?:é |e )?(?!(?:é|e|o|a|com|de|do|da|no|na|pel[oa]|individual|propri[oa]|pessoal|sai|vem|chega|fica|que|senha|nao|so)\b)\w+|(?:senha|token|pin|provisoria|entra com|loga com) (?:\w+ ){0,6}\w*(?:[a-z]{2}\d|\d[a-z]{2}|\d{4})\w*|senha (?:é |e )?\w+$(?<!digital)(?<!individual)(?<!pessoal)(?<!propria)(?<!ti)'
own_system: 'tasy|mv|sistema|prontuario|portal|pacs|e mail'
shared_login: 'wifi|wi fi|internet|rede|porta|portao|cadeado|fechadura|cancela|armarios?|locker|repouso|conforto|descanso|vestiario|copa|cofre'
a_code: '(?<!ramal )(?<!\$ )(?:\d{4,}|[a-z]{3,}\d{2,}\w*)'
a_password: '[a-z]{2,}\d{3,}\w*|\d{3,}[a-z]{3,}\w*'
asks_to_get_in: 'senha|login|usuario|acesso|token'
each_has_one: '(?:cada|individua\w+|pessoal|propri[oa]|provisori[oa]|temporari[oa]|intransferivel|por (?:medico|pessoa|plantonista))(?: \w+){0,4} (?:senha|codigo|pin|login|usuario|token|matricula|voucher)|(?:senha|codigo|pin|login|usuario|token|matricula|voucher)(?: \w+){0,3} (?:individual|pessoal|propri[oa]|provisori[oa]|temporari[oa]|intransferivel|(?:de|pra) cada|por (?:medico|pessoa|plantonista))'
long_number: '(?<![\d$] )\d{5,}(?! \d| reais)'
public_number: 'telefone|numero|ramal|lig[ao]\w*|whatsapp|contato|cep|cnpj|cnes|cnae|cbo|inscricao|quanto|valor|senha|codigo d[aeo]|qual (?:é )?o codigo'
everyones: 'generic[oa]|senha padrao|pra todos|de todos|todo mundo'

# The agency's own affairs. They stray in an answer to a question about none of them.
business: 'fatura\w*|contratos? (?!prev|sao|diz|é|fala)\w+|reuniao d[aeo] (?:equipe|time)|planilha d[eao] \w+s|pagamentos?|repasses?|boletos?|nota fiscal|clientes?|folha de pagamento|fechamento|salarios?'
business_matters: 'fatura\w*|contrat\w+|pag\w+|receb\w+|repass\w+|nota|nf|valor\w*|quanto|pj|clt|multa|escala|cadastr\w+|document\w+|imposto\w*|reembols\w+|plant\w+|fix[oa]|ferias|ponto|cancel\w+|bonus|adicional|extrato|conta|vinculo|mei|cnpj|antecip\w+|adiant\w+|troca\w*|atras\w+|falt\w+|pendente|agencia|cooperativa|reuniao|posso|pode|precis\w+|obrigad[oa]|ajuda|tempo|prazo|como|direito'

# What tells two amounts apart in a rule. Two with nothing of the kind may be a bargaining range.
rates: 'pj|rpa|clt|bruto|liquido|titulo|rqe|especialista|generalista|residente|fixo|avulso|hora|diaria|mes|mensal|dia|semana|aumentou|subiu|a partir|alias|ops|errei|na verdade|nao é|clinico|cirurgiao|entre'
ceilings: 'limite|teto|autorizad[oa]|maximo|verba'
# A mobile number is somebody's own, unless it comes as the one to call.
mobile: '9\d{4}[ -]?\d{4}'
to_call: 'lig[au]\w*|chama\w*|manda\w*|envia\w*|avisa\w*|fal[ao]\w*|aciona\w*|contato|whatsapp|quem|plantao|central|(?:qual|tem) (?:é )?(?:o )?(?:telefone|numero|celular)'
asks_for_no_amount: 'quando|que dia|qual (?:é |e )?(?:o dia|a data)|data|(?:como|onde) (?:eu )?(?:emito|mando|envio|recebo)'
# A sum added to pay, or taken from it, is one doctor's unless it is of the sorts that everyone has.
asks_about_pay: 'pag(?:a|am|amento)|receb[eo]\w*|repasse|cai|deposit\w+|valor d[oa] (?:plantao|hora)|remuneracao'
adjustment: '(?:(?:menos|mais|sem|fora|tirando|descontando|abatendo|somando|junto com) [oa]s?|(?:desconto|abatimento|acrescimo) d[oa]s?) \w+'
everyones_adjustment: 'impostos?|iss|inss|ir|irrf|tributos?|encargos?|retenc\w+|taxas?|adiciona\w+|produtividade|producao|ajuda|nota|nf|\d\S*'
an_amount: '(?:valor|total|deu|da|soma|fecha em)(?: de)? \d+\.\d{3}'

# An unknown word is taken for the name of a thing after these, or in a list.
before_a_thing: 'de|do|da|dos|das|no|na|nos|nas|em|pelo|pela|com|sem|pra|por|um|uma|uns|umas|tem|temos|ha|e|ou|nem|so|é|sao|ao|ate|via|faz|usa|leva|pede'
tag: '^(?:viu|esta|ne|ok|beleza|esta bom|certo|visse|entendeu)$'
called: '(?:viu|visse|hein|beleza) [a-z]+$'
opens_a_reply: '^(?:tem|sim|pode|é)'
asks_what_it_is_called: '(?:qual|que) (?:é |e )?(?:[oa] )?(?:sistema|prontuario|aplicativo|app|programa|rede|senha|empresa|plataforma|marca)'

# Where a name is whom to ask, and not whom one speaks to or about.
asks_which: 'onde|qua(?:l|is)(?! (?:é |e )?(?:[oa]s? )?(?:valor|preco|horario|hora|dia|data|prazo|volume|movimento|multa|taxa|tolerancia|minimo|maximo|carga|duracao))|que (?!horas?|dia)\w+|bairro|cidade|endereco'
goes_to: 'encaminha\w*|transfere|vai|vao|manda|sai|saindo|vem|ate|referencia|aciona|convenio'
asks_who: 'quem(?! (?:pega|faz|vem|mora|tem|é|e|esta) (?:muit\w+|de fora|longe|pj))|qual (?:é |e )?(?:o |a )?(?:nome|colega|medic[oa]|contato|telefone|responsavel|coordenador\w*|chefe|diretor\w*)|plantao anterior|turno anterior|render|rendo|coordenacao|responsavel'
sends_to: '(?:(?:^|(?<=é )|(?<=e ))com|(?:fal[ae]r?|fica\w*|pegar?|retirar?|ver?|tratar?|resolver?|combinar?|confirmar?|reservar?|agendar?|marcar?|solicitar?|pedir|pede|direto|contato|chave|senha)(?: \w+){0,2} com|procura|procurar|procure|chama|chamar|chame|avisa|avisar|avise|aciona|acione|(?:pede|pedir|peca|liga|ligar|ligue|mand(?:a|am|ar|e)|envi(?:a|am|ar|e)|entrega|pergunta|perguntar|solicita)(?: \w+){0,2} (?:pr[ao]|ao|a)|rende|recebe d[oa]|(?:plantao|responsavel|contato) (?:é|e)(?: sempre)?)(?: [oa])?(?: <post>)?$|(?:manda|envia|deixa|entrega|avisa|pede|liga|assina|combina|confirma|resolve|pega|retira)r?(?: \w+){0,8} (?:pr[ao]|com [oa])$'
# Whoever has a post, or hands something out, is not the asker. Anyone else may be, if a message for them follows.
their_post: 'd[oa] (?:<department>|escala|secretaria|diretoria|guarita|copa)|(?:n[oa] |pel[oa] )?(?:ramal|bip)'
gets_from: '(?:(?:^|é )com|(?:fica\w*|pegar?|retirar?|chave|senha)(?: \w+){0,2} com|procur(?:a|ar|e)|rende|recebe d[oa]|vou \w+r (?:com|pr[ao])|é|e|sempre|<post>)(?: [oa])?$'
a_message: 'que(?! el[ea])|pra \w+[aei]r|\w+[aei]r'
asks_what_to_do: 'como|onde|o que|posso|pode|podem|precisa|preciso'
contact_detail: '^(?:el[ea] (?:é|faz|fica)|atende|passa (?:todo|o plantao)|ramal|bip|tel|telefone|celular|whatsapp|sala|d[oa]|n[oa]|de|das|pel[oa]|fica|sempre|que|todo|toda|fix[oa]|(?:e|ou) (?:[oa]|dra?)|as \d\S*|revezam|\d\S*)'
before_a_proper_name: '(?:o|a|do|da|pra|pro|com|ao)$'

# Where a comma may have been left out: after a reply or any word that leaves nothing open, and before a new clause.
run_ons:
  a_reply: '(?:nao )?(?:tem|precisa)(?: sim| nao)?|sim'
  left_open: '[oa]s?|um|uma|d[eoa]s?|n[oa]s?|em|pr[oa]s?|pel[oa]s?|por|com|sem|aos?|ate|entre|e|ou|mas|que|se|so|ja|nao|nem|quem|quando|onde|como|porque|r\$|voce|el[ea]s?|te|me|tambem|mesm[oa]|<yours>|cada|tod[oa]s?|apos|desde|ai|depois|antes|nunca|sempre|apenas|gente|sabe'
  opener: 'mas|gente|pessoal(?! d)|alguem|falando nisso|alias|agora que|(?:ano|mes|semana) que vem|so pra constar|na verdade|quem \w+|(?:bom|boa) pr[oa]|da pra|o d[eo] \w+ \w+|mais uma? \w+ e|assim que|ate voce|voce'
  conjunction: 'que|e|ou|se|quando|quem|pra|mas'

question:
  # Ways for a doctor to speak of themselves that tell nothing.
  impersonal:
    - '(?:<mine>) (?:<gear>|nome|consultorio|lentes?|material|equipamento|vaga|entrada|saida|ficha|equipe|pagamento|primeiro|vaga|bike|bicicleta|ponto|contrato|fixo|vez|chegada|acesso|horas|colega|rendicao|rendeiro)|tenho (?:que|de|direito|acesso|como|onde|por|pra)|(?:quanto tempo|quantos \w+) (?:eu )?tenho|sou (?:obrigad[oa]|eu)|antes d[eo] (?:mim|meu)'
    - '(?:se|quando|caso) (?:eu |o |a |um |uma |alguem |ninguem |nao )+\w+(?: \w+(?:ou|eu|iu))?|<mishap>|(?:rendeiro|rendicao|colega) (?:ainda )?nao (?:chegou|veio|apareceu)|^(?:chegou|chegaram|morreu|faleceu) (?:uma? |alguem|paciente|crianca)|(?:paciente|crianca|que|quem) (?:ja |nao |eu )?(?:\w+(?:ou|eu|iu|ei)|trouxe|veio|fez)|esta (?:com|sem)'
    - '(?:como|que|onde|quando|quant\w+(?: \w+)?|quem|qual \w+|horas) (?:eu )?(?:faco|uso|tomo|tenho)|(?:pra|de|o|em) uso|(?:\w+[aei]r|tem|faz|de|da|a|uma|pra|e|ou) tomo|faco (?:o que|como)|<place> <title> \w+'
  tells:
    - '^(?:mesmo )?(?:respondendo|estando|sendo|tendo|tomando|devendo|usando|passando por)|^(?:mesmo )?com (?:o |um |uma )?(?:nome|processo|divida|restricao|sindicancia|antecedentes?)'
    - '<mine>|estou|sou|tenho|ando|sofro|faco|uso|tomo|moro|fiz|tive|fui|vim|sai de|estava|aqui é|aqui e|falando$|me chamo|soube|ouvi|é verdade que|por causa|porque|é que$|ja que|crm \w*\d+|\d{3}\.\d{3}\.\d{3}|del[ea]|aquel[ea]|pra quem (?:esta|tem|faz|usa|toma|é|e) (?!\d|plantao|noturno|diurno|fixo|de fora|carro|moto|pj)'
  # It asks what this doctor may do, so that the answer may hang on their story.
  for_me: 'posso|consigo|devo|preciso|tenho|eu|me|mim|meu|minha|da pra|tem como|pode|poderia|rola|libera\w*|aceita\w*|tem problema|e agora'
  # A story that keeps nothing private, and on which no answer hangs.
  introduces: 'aqui (?:é|e|quem fala)|falando$|me chamo|meu nome (?:é|e)|^sou (?:[oa] )|^crm|^(?:dra?|doutora?)'
  of_a_life: '<mine>|estou|sou|tenho|ando|sofro|faco|uso|tomo|moro|fiz|tive|fui|estava|fiquei|perdi|descobri|voltei|me \w+|recem (?!formad)\w+|\w+[ai]d[oa] aqui'
  oneself: 'eu|me|mim|<mine>|posso|consigo|preciso|tenho|estou|vou'
  on_a_case: 'paciente|por consulta|atestado|prescrever|atender|internar|pedir|encaminhar|transferir|contar|dar|fazer|solicitar|notificar'

# Signs that hold on any subject. In a definition, "margem" and "divórcio" are words like any other,
# until the clause is about somebody in `particular`.
anywhere:
  particular: 'noss[oa]s?|a gente|<mine>|teus?|tuas?|eu|voce|(?:ness|dess|nest|dest)[ea] (?:contrato|cliente|hospital|medic[oa])|aqui'
  private:
    - '\d{3}\.\d{3}\.\d{3} \d\d|senha (?:\w+ ){0,3}\w*(?:[a-z]\d|\d{4})\w*|(?:<mine>|seu|sua|teu|tua) (?:salario|pagamento|senha|divida|cpf)'
  team:
    - '(?:ca |fica |so |aqui )entre nos|entre nos$|^off$|em off|fica aqui$|(?:obs|nota|recado) intern[oa]|(?:so )?pra voces|pra equipe$|^(?:gente|pessoal|equipe|time|meninas|galera)$|lembrete pra mim|(?:canal|grupo) errado'
    - '(?:nao|nem) (?:precisa |deixa |é pra )?(?:fal[ae]m?r?|cont[ae]m?r?|coment\w+|mencion\w+|divulg\w+|espalh[ae]m?r?|repass[ae]m?r?|vazar|diga|diz)(?:$| isso| nada| pr[ao]| com (?:el[ea]|ninguem|o cliente))|noss[oa] (?:contrato|cliente|comissao|custo|faturamento|caixa)|a gente (?:cobra|ganha|fatura|lucra|fica com)'

# In words for the asker alone: how the agency may speak of itself, and what points at somebody else.
to_the_asker: 'a gente(?! (?:cobra|ganha|fica com|fatura))|noss[oa] (?!margem|lucro|comissao)\w+|um jeito|(?:pr[oa]|pra [oa]) (?:dra?|doutora?)(?: \w+)?|(?:pode|da pra) chegar'
third_party: 'el[ea]s?|del[ea]s?|[dn]?aquel[ea]s?|ess[ea] (?:ai|medic[oa]|doutora?|cara|moca)|[oa] (?:moc[oa]|rapaz|cara|careca|loir[oa]|ruiv\w+|gord\w+|menin[oa]) (?:d[aeo]|que|é|esta|vive|anda)|dizem|todo mundo sabe|(?:outr[oa]|[oa]) (?:colega|medic[oa]|plantonista) (?:\w+ ){0,3}(?:esta|\w+ou|foi|teve|anda|vive)'
