# The Portuguese that the engine knows, by role. Nothing here belongs to a domain.
# Commas separate phrases; (a|b) gives alternatives, and (a|) makes a part optional.
# A word belongs among the links or the fillers only if no request means less without it.

roles:
  # Links join the words that matter, and may stand inside a catalog's phrase.
  article: >-
    o, a, os, as, um, uma, uns, umas, algum, alguma, alguns, algumas, aquele(s|), aquela(s|),
    todo(s|), toda(s|), qualquer, quaisquer, própri(o|a)(s|), algum tipo de, qualquer tipo de
  of: de, do, da, dos, das, dum, duma, daquele(s|), daquela(s|), correspond(e|em|ente|entes)
  in: >-
    em, no, na, nos, nas, num, numa, ao, aos, pra, pro, pras, pros, como, sob, durante, dentro,
    dentre, entre (os|as), entre (todos os|todas as), de (forma|modo|maneira),
    (localizad|situad)(o|a)(s|), pertence(m|), pertencente(s|), pertença(m|), referente(s|),
    (associad|vinculad|atrelad|relacionad|ligad)(o|a)(s|) (a|ao|aos|as|com),
    ao longo (de|do|da), no decorrer (de|do|da), no transcorrer (de|do|da),
    junto (a|ao), no meio (de|do|da), em meio a, compreendid(o|a)(s|), em nome (do|da), (originad|oriund)(o|a)(s|) (de|do|da|em|no|na)
  by: >-
    por, pelo, pela, pelos, pelas, por (causa|conta|motivo|motivos) (de|do|da), devido (a|ao),
    em (razão|virtude|função|decorrência) (de|do|da), filtrad(o|a)(s|) (por|pelo|pela),
    por (iniciativa|decisão|vontade|opção|parte) (de|do|da), (decorrente|decorrentes|resultante|resultantes) (de|do|da), em consequência (de|do|da), por (ter|terem) (sido|),
    por (questão|questões|razão|razões) (de|do|da), (a título|na qualidade) de, via, através (de|do|da), por meio (de|do|da), graças (a|ao), em caráter
  with: >-
    com, tem, tenha(m|), tinha(m|), teve, tiveram, tiver(em|), ter, tendo, tido, possu(i|em|a|am),
    possuir, possuindo, apresent(a|am|e|em), fez, fizeram, levou, levaram, sofreu, sofreram,
    sofrido, recebeu, receberam, tomou, tomaram, aceit(a|am|e|em), suport(a|am|e|em),
    permit(e|em|a|am), (suporte|suporte pra), us(a|am), utiliz(a|am),
    contam com, (compatível|compatíveis) com, dotad(o|a)(s|) de, disponha(m|) de, (dispõe|dispõem) de, tivesse(m|), (passou|passaram) por,
    fazem, faça(m|) uso de, equipad(o|a)(s|) com, munid(o|a)(s|) de, (funciona|funcionam|funcione|funcionem|opera|operam|opere|operem) (em|no|na|com|por|como),
    rolou, cobr(a|am) (um|uma)
  be: >-
    é, são, era(m|), foi, foram, for(em|), seja(m|), ser, sendo, sido, será, serão, está, estão,
    esteja(m|), estava(m|), estiver(em|), estar, fica(m|), ficou, ficaram, fique(m|), caiu, caíram,
    entrou, entraram, (se|) encontram, se encontra, se encontre(m|), consta(m|), conste(m|),
    continua(m|), continue(m|), permanece(m|), segue(m|), anda(m|), virou, viraram, deu, deram,
    vem, vindo(s|), vinda(s|), provém, proveniente(s|), (se|) torn(ou|aram), vai, vão, irá, irão, (foi|foram) parar, pode(m|), possa(m|), deve(m|), (tem|precisa|precisam) (que|de|) (ser|estar),
    (marcad|classificad|considerad|sinalizad|identificad|reportad|dad|declarad|registrad|tid|flagad)(o|a)(s|) como,
    considerad(o|a)(s|), acab(ou|aram) (sendo|em|no|na),
    fosse(m|), estivesse(m|), estando, (veio|vieram) a, aparece(m|), apareça(m|), figura(m|), se (acha|acham|mantém|enquadra|enquadram|enquadre|enquadrem),
    (lançad|contabilizad|categorizad|rotulad|tratad|cadastrad|definid|configurad|setad|apontad|listad)(o|a)(s|) como,
    cai, caem, caia(m|), caindo,
    veio, vieram, girando, oscilando, varia(m|), valendo, :,
    venha(m|), (pode|podem|podendo|deve|devem|tem que|precisa) vir, (podendo|devendo) (ser|estar), ficando, acab(ou|aram) (ficando|virando|caindo|entrando|indo),
    (tenha|tenham) (que|de) (ser|estar), permaneç(a|am), siga(m|), seguindo, continuando, constando
  that: que, cuj(o|a)(s|), onde, em que, (no|na) qual, (nos|nas) quais, quem, quando, where
  # "Que podem ser bloqueados" is not "que são bloqueados".
  modal: pode(m|), possa(m|), vai, vão, irá, irão, deve(m|), será, serão, (precisa|precisam) ser
  # "Que permitem acordo" is not "que têm acordo".
  allowing: (aceit|suport)(a|am|e|em), permit(e|em|a|am)
  adverb: >-
    já, ainda, atualmente, realmente, mesmo, então, no momento, neste momento, nesse momento,
    hoje em dia, se, lá, aí, aqui, ali, ambos, ambas, tanto, justamente, efetivamente,
    de fato, comprovadamente, oficialmente, devidamente, agora mesmo, nesse instante, neste instante, no presente momento, até o momento, até agora, obrigatoriamente, necessariamente,
    totalmente, completamente, inteiramente, definitivamente, de vez, de verdade, 100 %, de (alguma|qualquer) (forma|maneira), de (algum|qualquer) (jeito|modo),
    cá, ae

  # Joints.
  and: >-
    e, +, &, &&, and, mas, porém, só que, e também, além (de|disso), bem como, assim como, quanto, desde que, contanto que,
    no entanto, contudo, entretanto, todavia, e ainda por cima, ainda por cima, combinad(o|a)(s|) com,
    mas sim, e sim,
    como também, apesar de (ser|estar|), embora
  or: >-
    ou, e ou, e / ou, ou / e, or, /, ou então, ou senão, ou mesmo,
    ou até mesmo, ou ainda, ou (pode|podem) ser
  comma: "-, ;"
  stop: ., ?, !
  not: não, not
  without: >-
    sem, livre(s|) de, isent(o|a)(s|) de, fora (de|do|da|dos|das),
    desprovid(o|a)(s|) de
  nor: nem, tampouco, muito menos
  none: >-
    nenhum, nenhuma, nenhum tipo de,
    de (jeito|modo) (nenhum|algum), de (forma|maneira) (nenhuma|alguma), em hipótese (nenhuma|alguma)
  except: >-
    exceto, menos, salvo, fora, afora, tirando, tira, tire, excluindo, excetuando, ignorando, ignora,
    ignore, desconsiderando, desconsidere, (com|a) exceção, sem (contar|incluir|considerar|ser),
    a não ser, nada de, não (quero|queremos|traga|traz|mostre|mostra|inclua|inclui|vale|serve|servem|incluindo),
    descartando, desconsidera, (deixando|deixa|deixe) de fora, com a exceção, exceto se, a menos que, sem que, evitando, pulando,
    não (queria|desejo|me interessa|me interessam|interessa|interessam|manda|mande|liste|lista|considere|considera),
    (em vez|ao invés|em lugar|no lugar) (de|do|da|dos|das),
    não (me|) (vem|venha) com, não (manda|mande|traz|traga|mostra|mostre) nenhum(a|)

  # Known only so as to be refused: made of links and fillers, they mean what no plan can say.
  beyond: >-
    (do|da|no|na|com o|com a) mesm(o|a), (não|nem) (precisa|precisam|necessita) (ser|estar|ter|de|), não necessariamente, não (tem|têm) que (ser|estar|ter),
    (mesmo|nem) que, ainda que, mesmo (se|sem|estando|quando), já (tenho|temos|consegui|achei|peguei),
    (se|caso) não, na (falta|ausência) (de|do|da), (em último|no pior) caso

  # They take back what was just said. The `hesitating` ones only may.
  correcting: digo, quer dizer, quis dizer, ou melhor, melhor dizendo, na verdade, na real, errei, me enganei, minto, corrigindo, correção, mudei de ideia, pensando (bem|melhor)
  hesitating: aliás, ops, opa, eita, putz, desculp(a|e), perdão, foi mal, pera, peraí, pera aí
  # They offer more rows: "os black, e gold também serve".
  accepting: também (serve|servem|vale|valem|atende|atendem|resolve|resolvem), (serve|servem|vale|valem) também
  # They deny what was just said: "conta encerrada não serve".
  rejecting: >-
    (eu|) não (quero|queria|preciso), não (me|nos|) (serve|servem|vale|valem|interessa|interessam|atende|atendem|ajuda|ajudam|resolve|resolvem),
    não (pode|podem) (ser|vir|), (eu|) (dispenso|descarto), (eu|) estou (dispensando|evitando|descartando), (fica|ficam|deixa|deixe|pode deixar) de fora, nem pensar
  not_only: não (só|apenas|somente)
  # They point back to a condition: "cancelado pelo cliente: que cartões estão nessa?"
  referring: ness(e|a)(s|), nest(e|a)(s|), nisso, nisto, disso, disto, nel(e|a)(s|), com isso, (desse|deste|nesse|neste) (jeito|naipe|estilo)
  # A "não" ahead of these is polite in a question: "não tem um cartão black aí?"
  offering: >-
    tem, temos, teria(m|), teríamos, há, haveria, existe(m|), existiria(m|), sobr(ou|aram), rola, consegue(m|), conseguiria(m|),
    pode(m|) (me|), poderia(m|), podia, tem (como|jeito|um jeito), dá pra, sabe
  # The rows that a denial leaves: "sem ser black, quero os outros".
  rest: (os|as|o) que (sobrar|sobrarem|sobraram|restar|restarem), que (sobrarem|restarem), (os|dos) (outros|demais|restantes), (as|das) (outras|demais|restantes), (o|do) (resto|restante), todo o resto

  # "Nunca" is about the past, which only related rows tell: "que nunca fizeram pedidos".
  never: nunca, jamais
  # Harmless ahead of a request, but they count when said of a column or of related rows.
  quantifier: outr(o|a)(s|), vári(o|a)s, divers(o|a)s, demais, (um|uma) só, mais (um|uma|uns|umas|alguns|algumas)

  # Comparisons. `operator`, below, has the rest.
  # These may also say how many rows are wanted: "faturas vencidas, pelo menos 3".
  counting: até, no máximo, até no máximo, no máximo até, no mínimo, (pelo|ao) menos, (mais|menos) (de|que|do que), exatamente, entre
  between: >-
    entre, between, entre (os dias|os anos|os meses|as datas|os valores),
    (na faixa|no intervalo|no período|variando|numa faixa|num intervalo|dentro da faixa|dentro do intervalo|dentro do período) (de|entre|dos|do),
    (indo|na casa) de
  outside: fora (da faixa|do intervalo|do período) (de|entre|dos|do)
  inclusive: inclusive, inclus(o|a)(s|), (incluindo|inclusive) (as pontas|os extremos|os limites|os dois)
  to: a, até, ao, aos, e, -, pra
  when: >-
    antes, depois, após, anterior(es|), posterior(es|), desde, a partir, até,
    (até o|antes do|depois do|após o) (fim|final|término), (desde o|a partir do|antes do) (início|começo),
    a contar
  day: dia(s|), data, mês, ano(s|), período
  named: >-
    chamad(o|a)(s|), (denominad|intitulad|nomead)(o|a)(s|), (se|) chama(m|),
    identificad(o|a)(s|) (por|pelo|pela)
  piece: substring, subcadeia, string, palavra, texto, trecho, termo, letra(s|), sequência, expressão
  field: campo(s|), coluna(s|), atributo(s|), flag, propriedade
  # These say nothing of their own, but only when a term follows: "do tipo virtual".
  aspect: >-
    status, situação, estado, tipo(s|), motivo, razão, causa, categoria, modalidade, versão, condição, código, fase, etapa, estágio, perfil, classe, formato,
    modelo, nível, tier, segmento, família, linha, espécie, natureza, tecnologia, função, funcionalidade, recurso, opção, marcador, indicador, ciclo,
    (lev|bot|coloc|marc|report|inform|relat|comunic|declar|registr|firm|assin|negoci|realiz|efetu|ger|avis|acus|aleg|opt|cheg|acab)(ou|aram), (ating|ader)(iu|iram), disse(ram|), houve
  # These, only ahead of a mark that most rows lack: "com ocorrência de fraude", but not "com restrição de crédito".
  occurrence: >-
    ocorrência(s|), marcação, indicação, sinalização, apontamento, restrição, anotação, queixa, comunicado, aviso, notificação, denúncia, relato,
    pendência, questão, vítima(s|), alvo
  # These, only ahead of "em", "para" or "por": "enviadas ao SPC".
  placed: >-
    (enviad|mandad|encaminhad|incluíd|inscrit|colocad|levad|movid|enquadrad|parad|envolvid|afetad|atingid|lançad|jogad|transferid|migrad|inserid|retid|peg|baixad|feit)(o|a)(s|)
  # And these ahead of "com" too: "marcados com fraude".
  labelled: (marcad|classificad|configurad|habilitad|emitid|sinalizad|reportad|flagrad|detectad|constatad|relatad|notificad|listad)(o|a)(s|)
  # These, just after a term: "acordo firmado".
  trailing: (firmad|assinad|negociad|realizad|efetuad|feit|aplicad|reportad|informad|declarad|comunicad)(o|a)
  # These may stand inside a catalog's phrase: "atraso do tipo leve".
  inner: tipo, (feit|realizad|efetuad)(o|a)(s|)
  # Harmless where a figure follows to say how much: "faturas altas, acima de 5 mil".
  size: (alt|baix|pequen|car|barat|elevad|salgad|gord|baixinh|pequeninh)(o|a)(s|), grande(s|), enorme(s|), bem (alt|baix)(o|a)(s|)
  exactly: >-
    (cravad|redond|certinh|exat)(o|a)(s|),
    inteir(o|a)
  amount: >-
    valor(es|), número, quantidade, código, quantia, montante, total,
    nro
  numbered: número, nro, código
  # Said of the rows themselves, just ahead of their name: "que trabalham nos museus".
  joining: (trabalh|atu|particip|jog|estud)(a|am|ando|aram), presente(s|), envolvid(o|a)(s|), obtid(o|a)(s|), alcançad(o|a)(s|)
  event: >-
    (produzid|fabricad|feit|realizad|ocorrid|lançad|criad|construíd|datad|previst|marcad|agendad|programad|cadastrad|registrad)(o|a)(s|),
    (ocorr|acontec)(eu|eram|e|em), houve

  # The shape of the answer.
  count: >-
    quantos, quantas, conte, contar, contagem, (número|quantidade|qtd|qtde) (total|) de, conta (quantos|quantas),
    quantidade (total|) (dos|das), count
  distinct: distint(o|a)(s|), diferentes, únic(o|a)s, sem repetição, sem repetir
  per: cada, agrupad(o|a)(s|), agrup(e|a|ar|ando), separad(o|a)(s|) por
  order: >-
    orden(e|a|ar|ando), (ordenad|organizad)(o|a)(s|), classifi(que|car), classificad(o|a)(s|) (por|pelo|pela|em),
    (em|na|por) ordem, order by
  first: primeir(o|a)s, top
  limit: limit, limit(a|ar|ando) (a|em), limitad(o|a)(s|) (a|em)
  rows: linha(s|), registro(s|), resultado(s|), exemplo(s|), caso(s|), item, itens, amostra(s|)
  own: seu(s|), sua(s|), respectiv(o|a)(s|)

  # What people say around a request.
  only: >-
    só, somente, apenas, exclusivamente, unicamente,
    (só|somente|apenas) se
  again: agora, desses, dessas, destes, destas, deles, delas, dentre (eles|elas|esses|essas), entre (eles|elas|esses|essas)
  also: >-
    também,
    como também
  ask: >-
    qual, quais, cadê, queria, quero, qro, quer, queremos, queríamos, querendo, gostaria, gostaríamos, desejo,
    preciso, precisa, precisamos, precisava, precisaria, precisando, precisei, precisar, necessito,
    necessitamos, necessitando, solicito, solicitamos, peço, pediu, pediram, pedindo, falta(m|), faltou, (está|estão) faltando, (preciso|precisando|queria|quero) muito, tem (jeito|um jeito),
    (estou|estamos|está) (atrás|a procura|em busca|na caça), traz, traga(m|), trazer, trás, vê, ver, veja, vejam,
    dar, diga, diz, dizer, fala, fale, (me|nos) (dá|passa|passe|passar|conta|conte), passa, passar, pode(m|) me,
    obter, obtenha, forneça, fornece, fornecer, exib(e|a|ir), extrai(a|r|), descobr(e|ir), descubra, saber,
    consig(o|a), consegu(e|em|ir|iria|imos), confer(e|ir), confira, devolv(e|a|er), reúna, escolh(e|a|er),
    existe(m|), exista(m|), há, haveria, teria(m|), temos, sobr(ou|aram), rola, poderia(m|), podia, tem como, dá pra,
    (dá|dar|dê) uma (olhada|olhadinha|força|mão|conferida|checada|buscada), (como|onde) (eu|) (acho|encontro|vejo|consigo|pego|busco),
    não (achei|acho|encontrei|encontro) (nenhum|nenhuma|), não (consigo|consegui|estou conseguindo) (achar|encontrar) (nenhum|nenhuma|),
    não estou (achando|encontrando) (nenhum|nenhuma|), (faz|faça|fazer|roda|rode|rodar|monta|monte|montar|gera|gere|gerar) (um|uma|a|o) (consulta|busca|query|select|lista|listagem|relatório|levantamento|pesquisa),
    (me|nos) (interessa|interessam|interessaria|interessariam|vê|veja|consiga|consegue|arruma|cede|ceda|dê), (estou|estamos) interessad(o|a)(s|), (tenho|temos) interesse, (ter|tivesse) acesso, acessar,
    (ficaria|fico|ficarei) (muito|) (grat|agradecid)(o|a), agradeceria, pudesse(m|), puder(em|), conseguisse, consigam, adoraria, precisaríamos, necessita, necessitaria, (é|seria|será|faz se) necessári(o|a)(s|), careço, quis, quiser,
    (venho|vim) (por meio desta|por meio deste|) (solicitar|pedir), solicitar, solicitaria, pedir, (a ideia|o objetivo|a meta|a intenção|o ideal) (é|seria|era), (estou|estamos|está) (a fim|afim|necessitado|necessitada), (estou|estamos) tentando, tent(a|e|ar|ei) (achar|encontrar|buscar|pegar|ver|trazer|puxar),
    (o|meu|nosso|esse|este) (teste|cenário|caso|caso de teste|script|fluxo) (pede|exige|requer|precisa|demanda|necessita), (minha|nossa|a) (automação|suíte|regressão) (pede|exige|requer|precisa),
    (dá|dê|dar|faz|faça|roda|rode) (um|uma) (select|busca|pesquisada|procurada|verificada|filtrada|listada|puxada|garimpada|olhadela|confere|check|help|ajuda|ajudinha|forcinha|mãozinha|moral|luz|jeito de),
    traria(m|), trouxesse, trazendo, exibam, forneçam, forneceria, obtém, teríamos, existiria(m|), houver, reunir, reúne, resgat(a|ar), (faz|faça|monta|monte) (um|uma) (filtro|extração|varredura|seleção|relação),
    (vou|vamos) (ter que|precisar) ter, ter (em mãos|a mão), (me|nos) (salva|salve|socorre|ajuda|ajude) com, (estou|estamos|fiquei) (travad|parad|empacad)(o|a)(s|) (aqui|) sem,
    (me|nos) (passaria|daria|veria|cederia), daria pra, (manda|mande|traz|traga) mais (um|uma|uns|umas), lembra (do|da|dos|das), sabe (aquele|aquela|aqueles|aquelas),
    junt(a|e|ar) (numa|em uma|na mesma) (lista|consulta|tabela) (só|), (vai|vá) atrás (de|do|da), corre atrás (de|do|da),
    (o|esse|este|meu) (bug|erro|problema|defeito|teste|cenário) (só|) (reproduz|acontece|ocorre|aparece|roda|funciona|passa) (quando|se|com|em)
  # Filler as a way to call someone, but not in "cartões do chefe".
  hail: >-
    pessoal, galera, gente, time, equipe, turma, amig(o|a)(s|), prezad(o|a)(s|), caros, colega(s|), mano, cara, véi, chefe, parceir(o|a), querid(o|a), bot, lastro,
    meu (caro|amigo|querido|velho|bom|rei|chapa), minha (cara|amiga|querida|gente), brother, bro, parça, moçada, rapaziada, senhor(a|),
    bah, tchê, oxe, oxente, uai, sô, égua, visse, mainha, guri(a|)
  # Filler too, but not in "um pedido urgente" or "que seja rápido".
  exclaiming: >-
    bom, legal, certo, perfeito, ótimo, show, urgente, rápido, com urgência, beleza, maravilha,
    atual, atuais
  indifferent: qualquer, tanto faz, não importa, independente(mente|) (de|do|da), seja (lá|) qual for
  filler: >-
    (joga|jogue|bota|põe|coloca) (aí|aqui|na tela|no chat), na tela, (quebra|quebrar) (um|o|esse) galho, me (salva|salve|socorre), (faz|faça|fazer) (um|o|esse) favor,
    cordialmente, atenciosamente, senhores, car(o|a)s colegas, fala aí, salve salve, coé, ah, ahn, hum, hmm, ué, eita, poxa, pô, putz, ops, show, top demais, legal, certo, perfeito, ótimo, maravilha, tmj, falou,
    (estou|fiquei) (travad|bloquead|parad|empacad)(o|a) (aqui|), (é|) só (isso|pra confirmar), se (você|) (puder|conseguir|souber), por enquanto, assim que (puder|possível|der), pode ser qualquer (um|uma), qualquer (um|uma), (um|uma) só, unzinho,
    oi, oie, olá, opa, ei, eai, e aí, hey, alô, salve, bom dia, boa (tarde|noite), tudo (bem|bom|certo|joia), beleza, ok, bom, bem, tá bom,
    por (favor|gentileza|obséquio|acaso), favor, please, obrigad(o|a), muito obrigad(o|a), valeu, grat(o|a), agradeço, desde já, abraço(s|), att, thanks,
    desculp(a|e), desculpa (incomodar|o incômodo), com licença, se (possível|puder|der|tiver|houver|não for incômodo), quando (puder|der), é possível, seria possível, possível, seria,
    eu, me, mim, nos, você(s|), tu, te, a gente, alguém, ele(s|), ela(s|), lo(s|), las, isso, isto, esse(s|), essa(s|), este(s|), estas, (desse|dessa|deste|desta), dele, dela, comigo,
    (o|a) (dev|qa|po|pm|time|squad|tester|analista|líder|gerente|chefe) (pediu|precisa|quer|solicitou|está pedindo|está precisando),
    estou, estamos, vou, vamos, bora, tenho, sou nov(o|a) (aqui|no time|na equipe), estou falando, falando, me refiro, no caso, ou seja, isto é, tipo assim, assim, né, hein, viu só, aliás, enfim, pois, porque,
    urgente, urgentemente, com urgência, rápido, rapidinho, rapidão, rapidamente, logo, pra (ontem|já), o quanto antes, de novo, novamente, dúvida, pergunta, ajuda, ajude, ajudar, socorro, uma coisa, seguinte,
    serve(m|), sirva(m|), servir, basta(m|), resolve(m|), atende, vale, está (ótimo|bom|valendo), tanto faz, tanto faz (qual|o motivo|o tipo|o status|o valor|o resto), não importa (qual|o motivo|o tipo|o status|o valor|o resto), sei lá,
    (qualquer|algum) (motivo|razão|tipo|status|valor|coisa|que seja o motivo), seja (lá|) qual for o motivo, independente(mente|) do (motivo|tipo|status|valor), outr(o|a)(s|), mais (um|uma|uns|umas|alguns|algumas), demais, o resto, restante(s|), vári(o|a)s,
    de preferência, especificamente, basicamente, simplesmente, em geral, no geral, ao todo, no total, ao mesmo tempo, de uma (só|) vez, simultaneamente, junt(o|a)s, os dois (status|), as duas coisas, em conjunto, atual, atuais,
    dado(s|), tudo, algo, coisa(s|), massa(s|), massinha, informação, informações, info(s|), detalhe(s|), relação, listagem, relatório, levantamento, consulta, query, sql, tabela(s|), conjunto, lote, sobre, a respeito, filtro(s|), cenário(s|), de teste(s|),
    (na|da|nessa|nesta|dessa|desta|em nossa|na nossa|da nossa) base, base de (dados|teste|testes|homologação|homolog|qa), banco de dados, no (banco|sistema|bd|db|catálogo), do (sistema|bd|db),
    (no|do|nesse|neste|desse|deste|em) ambiente, ambiente de (teste|testes|homologação|homolog|qa|dev|staging), (em|de|no|na) (homolog|homologação|hml|qa|staging|sandbox),
    disponível, disponíveis, existente(s|), (cadastrad|registrad|listad)(o|a)(s|), sabe, sabem, acaso, será que, a mão, na mão, sobrando, dando sopa,
    faz (a|essa) boa, (lista|listagem|relação) (completa|inteira|atualizada), (resolve|resolveria|salva) (o|a|) (meu|minha) (problema|lado|vida|dia|caso), ajudaria, resolveria, serviria(m|), bastaria, (ajuda|ajudaria) (muito|demais|bastante), (seria|está|fica) (ótimo|bom|perfeito|top|massa|legal|show|suficiente), (é|são) (o|) suficiente(s|),
    (estou|estamos) na correria, na moral, na humildade, por obséquio, encarecidamente, gentilmente, por fineza, uma gentileza, um favor(zinho|), (uma|) (perguntinha|pergunta rápida|dúvida rápida|coisinha|ajudinha|forcinha), help, pré (condição|requisito), sem pressa, com calma, pra agora, o mais rápido possível, asap,
    quando (tiver|sobrar) (um|) (tempo|tempinho|minuto|minutinho), se não for (pedir muito|muito incômodo|muito trabalho|incomodar|atrapalhar), (foi mal|perdão|desculpa|desculpe) (incomodar|atrapalhar|o incômodo|pelo incômodo|a demora|encher), foi mal, (espero|tomara) que (esteja|estejam) bem, como (vai|vão) (você|vocês|), tudo (tranquilo|ok|em ordem|em paz),
    (obrigado|obrigada|grato|grata|agradeço) (pela|a) (ajuda|atenção|força), antecipadamente (grato|grata|agradeço), agradeço antecipadamente, agradecid(o|a), valeu demais, (fico|ficamos) no aguardo, aguardo (retorno|), no aguardo, beijos, hello, hi, thx, tks,
    não importa (quais|qual seja|de quem|o cliente), tanto faz (quais|qual deles|qual delas|qual dos dois|qual das duas|o cliente), qualquer (um|uma) (dos dois|das duas|deles|delas|desses|dessas), (um|uma) (dos dois|das duas), um ou outro, uma ou outra, indiferente, independente(mente|) (de qual|da razão|da causa|da situação), (seja|qualquer que seja) (qual for|a razão|a causa), as duas, nos dois casos, na mesma hora, concomitantemente,
    pront(o|a)(s|) pra (uso|teste|testes), pra uso, pront(o|a)(s|) pra usar, (na|da) (nossa|) massa, (na|da) tabela, (de|pra) exemplo, aleatóri(o|a)(s|), divers(o|a)s, (no|do) nosso (banco|sistema|ambiente), (em|de|no) (dev|uat|stg), um (punhado|monte|bocado),
    não (importa|interessa) (o porquê|o porque|a razão|a causa|qual o motivo|qual motivo|por qual motivo), não interessa (o motivo|qual|o tipo|o resto), seja (por|) qual (motivo|razão) for, (um|uma) (motivo|razão) qualquer, qualquer (natureza|espécie|causa), qualquer que seja (o motivo|o tipo|ele|ela),
    o resto (tanto faz|não importa|é indiferente), tenho (uma|um) (dúvida|pergunta|pedido), qualquer (dos dois|das duas|dos três|das três), (desses|destes) (dois|três), (dessas|destas) (duas|três),
    possuo, possuímos, (me|nos|) atendem, (me|nos) (serve|servem|atende), (cairia|cai|ia cair|viria) (bem|a calhar), (seria|é) uma mão na roda, em mãos, pra cá, pra ajudar,
    (quebra|quebram|quebraria|quebre) (o|) (meu|nosso) galho, (salva|salve|ajuda) aí, (joga|jogue|bota|põe|coloca|cola|manda) (aí|aqui|) (no chat|no canal|na thread|no privado|na conversa), (no|neste|nesse) (chat|canal),
    pelo amor de deus, por (tudo que é mais sagrado|caridade|amor), (desculpa|desculpe|perdão|foi mal) (a|pela|pelo|o) (pressa|correria|insistência|amolação|trabalho|horário|demora),
    (estou|estamos) (em|numa|na|no meio de uma) (call|reunião|daily), (estou|estamos) com (pressa|urgência), (quase|ia|já ia) (esqueci|esquecendo|me esquecendo), esqueci de (dizer|falar|avisar), (mais uma|outra) coisa, (um|mais um|outro) detalhe,
    sextou, (oi|olá|e aí) sumid(o|a), bendit(o|a)(s|), (o|do|um|desse) cara, de gente, (se|caso) (for possível|seja possível|você tenha|tenha como|dê), (já|) (adianta|agiliza|facilita) (muito|demais|o meu lado|meu lado),
    (gastei|queimei|usei|perdi|acabou|estragaram|queimaram) (a|) (minha|nossa|) massa (toda|), (minha|nossa|a) massa (acabou|queimou|estragou|sumiu|expirou), (estou|estamos|fiquei|ficamos) sem massa,
    enquanto (eu|a gente) (subo|sobe|preparo|prepara|configuro|configura|rodo|roda|ajusto|arrumo) (o|a|os) (ambiente|teste|testes|pipeline|build|suíte|script|automação),
    (a|o|minha|meu) (esteira|pipeline|build|automação|suíte|regressão) (quebrou|falhou|parou|travou|caiu), (ver|conferir) o (erro|retorno|comportamento) que (dá|aparece|volta),
    pré (condições|requisitos), (precondição|premissa|critério de aceite|massa necessária), faz favor

  # "Para o teste de login": what the rows are for.
  purpose: >-
    (pra|pro|pros|pras) (o|a|os|as|um|uma|uns|meu|minha|meus|nosso|nossa|esse|este|) (teste|testes|cenário|cenários|caso de teste|regressão|regressivo|homologação|homolog|hml|validação|automação|demo|demonstração|smoke|suíte|sprint|release|evidência|qa|e2e|fluxo|ticket|chamado|bug|script|poc|deploy|treinamento|apresentação|análise|estudo|relatório|auditoria|conferência|investigação|simulação|reteste|bateria|rodada|pipeline|tarefa|task|história|story|onboarding|régua|tela|jornada|integração|planilha|dev|time|reunião|ensaio|experimento|piloto|plano de teste|ct|uat|aceite|campanha|esteira|daily|review|planning|homologações|validações|automações|evidências|cobertura|verificação|checagem|massa de teste|prova de conceito|roteiro|bdd|cypress|postman|cucumber|selenium|jmeter|mock|pessoal|squad|card do jira|jira|demanda|feature|funcionalidade|hotfix|incidente),
    é (pro|pra um|pra uma|pra o|pra a),
    (no|nos|num|em um|nesse|neste) (meu|nosso|) (teste|testes|regressivo), (meu|nosso|o|um|esse) (teste|cenário|caso de teste) (de|do|da), na (regressão|automação),
    (porque|pois|é que) (o|meu|minha|a|os|meus) (teste|testes|cenário|automação|suíte|regressão|pipeline|build|script|massa),
    (estou|estamos) (com um|num|no|em um|na|com uma|numa) (teste|bug|cenário|regressão|regressivo|homologação|automação|task|tarefa|demanda|sprint),
    (tenho|temos|peguei|surgiu|apareceu|abriram) (um|uma) (teste|bug|cenário|caso de teste|task|tarefa|demanda),
    (pra|pro) (o|) (caminho|fluxo) (feliz|triste|de erro|de exceção|alternativo|principal), (pra|pro) (o|) happy path
  intending: pra, vou, vamos, quero, queria, preciso, precisamos, estou, estamos, tenho que, a fim de, consiga, possa, poder
  testing: >-
    (test|valid|simul|homolog|automatiz|debug|depur|investig|exercit|evidenci|demonstr|retest|rod|execut|trabalh)(ar|ando),
    reproduz(ir|indo), cobrir, (us|utiliz)ar, (fechar|montar|montando|fazer|fazendo|escrever|escrevendo|terminar|finalizar|concluir|completar|criar|criando) (o|a|um|uma|os|uns|meu|) (teste|testes|cenário|cenários|caso de teste|regressão|automação|suíte|validação|massa),
    (fechar|terminar|finalizar|concluir|entregar|destravar) (o|a|um|uma|meu|minha|essa|esse) (task|tarefa|ticket|bug|história|story|sprint|demanda|homologação|regressivo), estressar, mockar
  examining: >-
    conferir, checar, verificar, analisar, ver, avaliar, confirmar, garantir, entender, fazer, tentar, comparar,
    saber, observar, provar, comprovar, certificar, forçar, provocar, disparar, acionar, estudar, revisar, auditar, documentar

  # A number after one of these is its name, and no filter: "o bug 4521".
  ticket: bug, ticket, chamado, task, tarefa, história, story, ct, cenário, teste, caso de teste, sprint, release, issue, jira, incidente

  # Requests to change data.
  write: >-
    (apag|delet|atualiz|alter|mud|troc|modific|edit|cri|ger|adicion|cadastr|registr|grav|salv|zer|reset|limp|trunc|drop|cancel|encerr|reativ|desativ|liber|marc|set|aument|renome|quit|estorn|migr|duplic|clon|transform|ajust|jog|coloc|bot|elimin|habilit|desabilit|baix|negativ|prorrog|tomb)(ar),
    (apag|delet|atualiz|alter|mud|troc|modific|edit|cri|ger|adicion|cadastr|zer|reset|limp|trunc|drop|cancel|encerr|reativ|desativ|liber|aument|transform|ajust|coloc|elimin|habilit|desabilit)(a),
    (delet|atualiz|alter|mud|edit|cri|ger|adicion|cadastr|zer|reset|limp|cancel|encerr|reativ|desativ|liber|aument|transform|ajust|elimin|habilit|desabilit|ativ|inativ)(e),
    apague, troque, modifique, marque, coloque, pague, (des|)bloque(ia|ie|ar), exclu(i|a|ir), remov(e|a|er), inser(e|ir), insira, corrig(e|ir), corrija,
    ativar, inativar, reabr(e|a|ir), defin(e|a|ir), reduz(a|ir|), diminu(i|a|ir), convert(e|a|er), emit(e|a|ir), transfer(e|ir), torn(a|e|ar), destru(a|ir),
    insert, update, drop, truncate, alter, create, grant, revoke, merge into,
    som(e|a) com, sumir com, (dá|dê|dar) (baixa|fim|um fim), (des|)trav(e|ar), destrava, suspend(e|a|er), expurg(a|ue|ar), purg(a|ue|ar), restaur(a|e|ar), revert(e|a|er), substitu(i|a|ir), sobrescrev(e|a|er),
    anul(a|e|ar), invalid(e|ar), renov(a|e|ar), reemit(e|a|ir), prorrog(a|ue), antecip(e|ar), adi(e|ar), parcel(e|ar), renegoci(e|ar), mov(e|a|er), migr(a|e), duplique, clon(a|e), renomei(a|e), popul(a|e), estorne, (faz|faça|roda|rode|dá) (um|o) (update|delete|insert|drop)
  # These are also adjectives or nouns, and give orders only ahead of their object.
  maybe_write: >-
    ativa, inativa, fecha, feche, fechar, abre, abra, paga, pagar, marca, baixa, quita, estorna, seta, bota, põe, deixa, deixe, negativa,
    joga, jogue, bote, ponha, trava, vira, tira, tire, tirar, retira, retire, retirar, inclui, inclua, incluir, aplica, aplique, aplicar, lança, lance, antecipa, parcela, renegocia
  # These ask for rows, unless the rows are to go somewhere: "passa os cartões pra black".
  moving: pass(a|e|ar), mand(a|e|ar), envi(a|e|ar), lev(a|e|ar)
  becoming: fique(m|), vire(m|), passe(m|) (a|pra), se torne(m|), virar
  sql: select, union, pg_sleep, exec, execute immediate

  # In a gestor's definition.
  means: >-
    significa(m|), quer(em|) dizer, equivale(m|), (se|) refere(m|), indica(m|), representa(m|), sinônimo, o mesmo que, a mesma coisa que,
    (a gente|nós|) (chama|chamamos|considera|consideramos), entenda, considere, é como, termo, palavra, nome (que damos|dado), apelido, pra (nós|gente), sim

# Regular verbs of asking: each also gives its imperatives, "eu" form and gerund.
asking_verbs: >-
  mostrar, listar, buscar, procurar, achar, encontrar, puxar, pegar, mandar, enviar, arrumar, arranjar,
  descolar, separar, consultar, pesquisar, localizar, selecionar, filtrar, retornar, relacionar,
  levantar, verificar, checar, olhar, informar, indicar, identificar, apresentar, visualizar, catar,
  caçar, providenciar, disponibilizar, recuperar, calcular, exportar, compartilhar, apontar, enumerar,
  citar, determinar, soltar, emprestar, desenrolar, garimpar, coletar, elencar, 
  vasculhar, printar, encaminhar, repassar, isolar, pescar, fisgar, fuçar, pinçar, sondar, espiar, cavucar,
  desencavar, agilizar, peneirar

# Roles whose phrases carry a meaning.
meanings:
  operator:
    ">": >-
      >, maior(es|), acima, superior(es|), mais (de|que|do que), (pass|ultrapass|super)(a|am|e|em|ou|aram|ando) (de|dos),
      (ultrapass|super)(a|am|e|em|ou|aram|ando), exced(e|em|a|am|eu|eram|endo), depois, após, posterior(es|), mais tarde (que|do que),
      (depois do|após o) (fim|final|término), estritamente (maior|maiores|acima|superior),
      (superar|ultrapassar|exceder|extrapolar|estourar), (passar|superar|ultrapassar) (de|dos), pass(a|am|e|em|ou|aram|ando|ar) (da casa|da marca) (de|dos),
      (extrapol|estour)(a|am|e|em|ando), (vai|vão|indo|ir) além (de|dos), pra lá (de|dos)
    ">=": >-
      >=, =>, ≥, (maior|maiores|superior|superiores|acima|posterior|depois) (que|do que|a|de|) ou (igual|iguais), (igual|iguais) (a|) ou (maior|maiores|superior|superiores|acima|posterior|posteriores|depois),
      (pelo|ao) menos, no mínimo, a partir, desde, em ou (após|depois),
      (desde o|a partir do) (início|começo),
      a contar,
      bat(e|em|a|am|eu|eram|endo|er) (pelo menos|ao menos|no mínimo), (atinge|atingem|atinja|atinjam|atingindo|atingir) (pelo menos|ao menos|no mínimo),
      (chega|chegam|chegue|cheguem|chegando|chegar) (a|em) (pelo menos|ao menos|no mínimo), (com|) piso de
    "<": >-
      <, menor(es|), abaixo, inferior(es|), menos (de|que|do que), antes, anterior(es|), mais cedo (que|do que), não (chega|chegam|chegue|cheguem) (a|aos|em),
      antes do (início|começo), estritamente (menor|menores|abaixo|inferior), não (atinge|atingem|atinja|atinjam|alcança|alcançam|alcance|alcancem),
      (não|nem|sem) (chega|chegam|chegue|cheguem|chegou|chegaram|chegando|chegar) (a|aos|em|nos), (nem|sem) (atinge|atingem|atingir|alcança|alcançam|alcançar),
      aquém (de|dos)
    "<=": >-
      <=, =<, ≤, (menor|menores|inferior|inferiores|abaixo|anterior|antes) (que|do que|a|de|) ou (igual|iguais), (igual|iguais) (a|) ou (menor|menores|inferior|inferiores|abaixo|anterior|anteriores|antes),
      até, no máximo, até no máximo, em ou antes,
      (até o|antes do) (fim|final|término), no mais tardar, (com|) teto de,
      no máximo até,
      (nem|sem) (passa|passam|passar) (de|dos), sem (ultrapassar|superar|exceder|estourar)
    "=": >-
      =, ==, igual, iguais, exatamente, exat(o|a)(s|), exatamente igual, precisamente, equivalente(s|),
      idêntic(o|a)(s|), in,
      bat(e|em|a|am|eu|eram|endo|er) (exatamente|exatos|exatas|certinho)
    "!=": >-
      !=, <>, ≠, diferente(s|), (outro|outra|outros|outras) que não,
      not in
    "%{}%": contém, contenha(m|), contendo, conter, inclu(i|em|a|am), like
    "{}%": (começ|inici)(a|am|e|em|ando|ado|ada|ados|adas) (com|por|em), (com|) prefixo
    "%{}": (termin|acab|finaliz)(a|am|e|em|ando|ado|ada|ados|adas) (com|por|em), (com|) (sufixo|final)
  # After the value: "500 ou mais".
  bound:
    ">=": ou (mais|maior|maiores|acima|superior|depois|posterior), pra (cima|mais|frente), em diante, no mínimo, pelo menos
    "<=": ou (menos|menor|menores|abaixo|inferior|antes|anterior), pra (baixo|menos|trás), no máximo
  truth:
    "true": "true, verdadeir(o|a), sim, (habilitad|ativad|ligad|marcad|liberad|ativ|setad)(o|a), on, funcionando, funcional, disponível, presente"
    "false": "false, fals(o|a), (desabilitad|desativad|desligad|desmarcad|inativ)(o|a), off, indisponível"
  presence:
    "null": nul(o|a)(s|), null, is null, ausente(s|), faltando
    empty: vazi(o|a)(s|), em branco
    filled: (preenchid|informad|definid|cadastrad|registrad)(o|a)(s|), is not null
    zero: zerad(o|a)(s|)
    positive: positiv(o|a)(s|)
    negative: negativ(o|a)(s|)
  function:
    avg: médi(o|a)(s|), em média
    sum: soma, some, somar, somatóri(o|a), total, totais, somad(o|a)(s|), soma total
    max: máxim(o|a)(s|), maior(es|)
    min: mínim(o|a)(s|), menor(es|)
  direction:
    up: >-
      crescente(s|), ascendente, asc, alfabética, alfabeticamente, cronológica, (do|da) menor (pro|pra|ao|a|pra o|pra a) maior, de a a z,
      (de|do) (baixo|novo|jovem) (pro|pra|ao|a|pra o) (alto|cima|velho)
    down: >-
      decrescente(s|), descendente, desc, (do|da) maior (pro|pra|ao|a|pra o|pra a) menor, de z a a,
      (de|do) (alto|cima|velho) (pro|pra|ao|a|pra o) (baixo|novo|jovem)

# "Mais velho" compares the column that one of these nouns names; `time` is the table's date and
# `amount` its default number.
scales:
  - {of: [idade], more: velh(o|a)(s|), less: "nov(o|a)(s|), jovem, jovens"}
  - {of: [peso], more: pesad(o|a)(s|), less: leve(s|)}
  - {of: [altura, amount], more: "alt(o|a)(s|), elevad(o|a)(s|)", less: baix(o|a)(s|)}
  - {of: [preço, valor, custo], more: car(o|a)(s|), less: barat(o|a)(s|)}
  - {of: [duração, comprimento, distância], more: "long(o|a)(s|), comprid(o|a)(s|)", less: curt(o|a)(s|)}
  - {of: [velocidade], more: "rápid(o|a)(s|), veloz(es|)", less: lent(o|a)(s|)}
  - {of: [potência], more: potente(s|), less: frac(o|a)(s|)}
  - {of: [população], more: populos(o|a)(s|), less: despovoad(o|a)(s|)}
  - {of: [time], more: recente(s|), less: antig(o|a)(s|)}

# "CT-214" names a ticket, where another code might name a row.
ticket_prefixes: ct, tc, qa, bug, us, jira, task, issue, inc, test, teste, hu

# Typed with no space after them, these are still read: "semnfc".
leaning: com, sem, não, quero, lista, liste, mostra, mostre, traz, traga, busca, busque

# Units that say which column a number belongs to.
units: {ano: idade, kg: peso, quilo: peso, habitante: população}

# In a table that has both, "de Recife" is the origin and "para Natal" the destination.
ends: {de: origem, pra: destino}

# "Em Recife" goes to the table's one column of these, if it is among the first two.
places: [cidade, localização, país, estado, bairro, região, continente]

# A column called by either of a group's first two words answers to the others too.
kin:
  - origem, partida, parte, partem, partindo, partiram, sai, saem, saindo, saíram, decola, decolam, decolando
  - destino, chegada, chega, chegam, chegando, chegaram, pousa, pousam, pousando, aterrissam, indo
  - abertura, aberto, abriu, abriram, inauguração, inaugurado
  - fundação, fundado
  - preço, custa, custam, custando
  - cidade, município, mora, moram, vive, vivem, reside, residem
  - país, nação
  - sobrenome, último nome
  - abreviação, abreviatura, sigla, abreviado
  - localização, local, localidade
  - funcionário, empregado, colaborador, membro da equipe
  - sexo, gênero
  - id, identificador, identificação
  - salário, remuneração, ganha, ganham
  - telefone, fone
  - email, e-mail

# A boolean column called by the first word is false when one of the others is said.
opposites:
  - ativo, inativo, desativado
  - disponível, indisponível
  - válido, inválido
  - habilitado, desabilitado
  - bloqueado, desbloqueado
  - completo, incompleto
  - ligado, desligado
  - ocupado, desocupado
  - empregado, desempregado
  - regular, irregular
  - adimplente, inadimplente
  - elegível, inelegível
  - visível, invisível
  - apto, inapto

# "Data de nascimento" is also "nascimento", and, where it is the only date, "data".
generic_heads: data, ano, número, quantidade, total, código, nível, valor, tipo, forma
lone_heads: data, ano, nível, idade, peso, altura, preço

# Real words a slip away from common catalog terms. They are never corrected.
real_words: >-
  pedido, pedida, perdão, vendido, vencedor, vendida, cota, conto, canto, corta, costa, contra, ponta, monta, conter, contato, carta,
  cartaz, carvão, fratura, fartura, futura, fatia, nativo, cativo, altivo, atrito, aviso, arquivo, motivo, fichado, fachada,
  flechado, rachado, coberto, alerta, aperta, incerto, enterrado, enxertado, dormitório, doente, decente, demente,
  rodado, rotulado, trocado, travesso, tratado, trovado, furado, fritado, falido, falsificado, crédulo, acorde, acordado,
  morno, morro, porto, torto, corte, norte, sorte, forte, porte, morador, pedra, perna, perto, pera, lenda, leva, breve, gerado, zelado,
  fiscal, tísico, virtude, visual, block, bloco, blank, platino, plástica, liderado, limitado, literal, extraído, inspirado, espirado,
  atrelado, arrasado, atrasei, pagante, valer, calor, vapor, varal, faixa, caixa, tachas, parte, prédio, pesca, preso, posto,
  cidade, unidade, vaidade, idosa, nove, noiva, prova, navio, cantar, canteiro, carga, barro, marco, moda, módulo, modesto,
  médico, contrato, negócio, estádio, estrada, testado, validado, demitido, promessa, fruta, moto, caminhão, branco, devido, ficha
