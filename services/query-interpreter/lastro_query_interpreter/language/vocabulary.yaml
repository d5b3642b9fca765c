# The Portuguese that the engine knows, by role. Nothing here belongs to a domain.
# Commas separate phrases; (a|b) gives alternatives, and (a|) makes a part optional.
# A word belongs among the fillers only if no request means less without it.

roles:
  # Small words that lead to a phrase. Each kind of phrase says which of them it accepts.
  article: o, a, os, as, um, uma, uns, umas, algum, alguma, alguns, algumas, aquele(s|), aquela(s|), qualquer, algum tipo de
  definite: o, a, do, da, no, na, pelo, pela, ao
  all: todo(s|), toda(s|)
  of: de, do, da, dos, das, dum, duma, daquele(s|), daquela(s|), vind(o|a)(s|) (de|do|da|pelo|pela), (vieram|veio|vem) (de|do|da|pelo|pela)
  in: >-
    em, no, na, nos, nas, num, numa, ao, aos, como, sob, durante, dentro (de|do|da), dentre, entre (os|as), entre (todos os|todas as), (de|) onde vêm,
    ao longo (de|do|da), (pertence|pertencem|pertencente|pertencentes|referente|referentes|correspondente|correspondentes) (a|ao|aos|as),
    (associad|vinculad|relacionad|ligad)(o|a)(s|) (a|ao|aos|as|com), de (forma|modo|maneira)
  by: >-
    pelo, pela, pelos, pelas, por (causa|conta|motivo) (de|do|da), devido (a|ao), em (razão|virtude|função) (de|do|da),
    via, através (de|do|da), por meio (de|do|da)
  per: por
  for: pra, pro, pras, pros
  with: >-
    com, tem, tenha(m|), tinha(m|), teve, tiveram, tiver(em|), tivemos, temos, ter, tendo, tido, possu(i|em|a|am|indo), fez, fizeram, fazem, faz,
    (realiz|efetu|cri|ger|registr)(ou|aram), (abr|emit)(iu|iram), leva(m|), levou, levaram, sofreu, sofreram, receb(eu|eram|emos|e|em), us(a|am|ou|aram|ando), utiliz(a|am|ou|aram),
    contam com, aceit(a|am), contém, contendo, inclu(i|em)
  be: >-
    é, são, era(m|), foi, foram, for(em|), seja(m|), ser, sendo, sido, está, estão, esteja(m|), estava(m|), estiver(em|), estar,
    fica(m|), ficou, ficaram, entrou, entraram, se encontra(m|), consta(m|), continua(m|), permanece(m|), segue(m|), cai, caem, caiu, caíram,
    existe(m|), há, houve, aparece(m|), (foi|foram) parar, (marcad|classificad|dad)(o|a)(s|) (como|com), :,
    (localizad|situad)(o|a)(s|), (tem|têm|precisa|precisam) (que|de|) (ser|estar)
  will: vai, vão, irá, irão, será, serão, deve(m|)
  that: que, cuj(o|a)(s|), onde, em que, (no|na) qual, (nos|nas) quais, desde que, contanto que
  # Verbs that say only that a row came to be, and so lead to its own date.
  event: >-
    (feit|realizad|efetuad|ocorrid|datad|emitid|gerad|recebid|produzid|fabricad|lançad)(o|a)(s|), (ocorr|acontec)(eu|eram|e|em)
  created: (criad|cadastrad|registrad)(o|a)(s|), (se|) cadastr(ou|aram)
  enrolled: cadastrad(o|a)(s|)
  planned: (marcad|agendad|programad|previst)(o|a)(s|) (pra|pro)
  only: só, somente, apenas, exclusivamente
  # These say nothing of their own when a term follows: "do tipo virtual".
  aspect: status, situação, estado, tipo, motivo, categoria, modalidade, função, registro de

  not: não, não pode (ser|estar), não (está|estão|é|são) mais
  never: nunca, jamais
  without: sem, livre(s|) de, isent(o|a)(s|) de, fora (de|do|da|dos|das)
  except: >-
    exceto, menos, salvo, fora, tira, tire, tirando, excluindo, ignorando, desconsiderando, (com|a) exceção, sem (contar|incluir|considerar|ser),
    a não ser, nada de, não (quero|traga|traz|mostre|mostra|inclua)
  nor: nem
  none: nenhum, nenhuma, nenhum tipo de
  and: e, +, mas, porém, só que, e também, além disso
  or: ou, e ou, e / ou, ou então, ou senão
  comma: "-, ;, ., ?, !"

  # Known only so as to be refused: made of small words, they mean what no plan can say.
  beyond: >-
    (do|da|no|na|com o|com a) mesm(o|a), (não|nem) (precisa|precisam) (ser|estar|ter|de), (mesmo|nem|ainda) que, (se|caso) não,
    com ou sem, não (só|apenas|somente), digo, quer dizer, ou melhor, na verdade, errei, minto, aliás, ops

  # Comparisons. `operator`, below, has the rest.
  between: entre, between, (na faixa|no intervalo|no período|variando) (de|entre)
  outside: fora (da faixa|do intervalo|do período) (de|entre)
  to: a, até, ao, aos, as, e, -
  size: acima, abaixo, mais (de|que|do que), menos (de|que|do que), superior(es|), inferior(es|)
  ago: há, faz
  adult: maior(es|) de idade
  minor: menor(es|) de idade
  inclusive: inclusive
  when: antes, depois, após, anterior(es|), posterior(es|), desde
  day: dia(s|), data, mês, meses, ano(s|), período
  with_today: (incluindo|contando|com|inclusive) (o dia de|) hoje, até hoje, até agora
  without_today: (sem contar|sem incluir|excluindo|tirando|sem|exceto) (o dia de|) hoje
  valid: válid(o|a)(s|), vigente(s|)
  passed: já passou, já passaram, no passado, passad(o|a), vencid(o|a), expirad(o|a), estourad(o|a)
  coming: no futuro, futur(o|a)(s|)
  late: com atraso, em atraso, fora do prazo
  on_time: (no|dentro do) prazo, sem atraso, em dia
  clock: h, hora(s|)
  birthday: aniversariante(s|), (faz|fazem|fará|farão) aniversário, aniversário
  named: chamad(o|a)(s|), (denominad|intitulad)(o|a)(s|), (se|) chama(m|)
  surname: sobrenome
  piece: >-
    substring, subcadeia, string, palavra, texto, trecho, termo, letra(s|), sequência, expressão, domínio, escrito, algo sobre,
    (menção|referência|relato|citação|ocorrência|indicação|registro|aviso) (a|ao|de|do|da|sobre)
  field: campo(s|), coluna(s|), atributo(s|), flag
  numbered: número, nro, código, id
  pieces: unidade(s|), peça(s|)
  anything: alguém, ninguém, nada, algo, alguma coisa, alguma vez
  times: vez, vezes
  than: que, do que, de, da, do, a, ao
  own: seu(s|), sua(s|), própri(o|a), respectiv(o|a)(s|)
  overall: geral, global
  both: ao mesmo tempo, simultaneamente
  apiece: (de|pra) cada (um|uma), de cada
  add_up: (soma|totaliza)(m|), (som|totaliz)(aram|ou|ando)
  time_of: (hora|horário) (de|do|da)
  selected: do grupo filtrado, deles, delas, entre (eles|elas)
  having: tem, tenha(m|), possui, possua(m|)

  # The shape of the answer.
  count: quantos, quantas, conte, contar, conte (o número|a quantidade) de, conta (quantos|quantas|os|as), count
  number_of: (número|quantidade|qtd|qtde|contagem|volume) (total|) (de|dos|das)
  total_of: total de
  amount: valor, quantidade, número
  quantity: quantidade, contagem, número
  how_much: quanto, quanta
  share: percentual, porcentagem, percentagem, proporção, (quantos|qual|que) (%|por cento), %, taxa, participação, fatia
  distinct: distint(o|a)(s|), diferentes, únic(o|a)s, sem repetição, sem repetir
  each: cada
  grouped: agrupad(o|a)(s|), agrup(e|a|ar|ando), separad(o|a)(s|), separ(a|e|ando), quebrad(o|a)(s|), quebr(a|ando), dividid(o|a)(s|)
  spread: distribuição, evolução
  order: >-
    orden(e|a|ar|ando), (ordenad|organizad|classificad|listad)(o|a)(s|), classifi(que|car), (em|na|por) ordem, order by
  first: primeir(o|a)(s|)
  last: últim(o|a)(s|)
  next: próxim(o|a)(s|)
  top: top, ranking (de|dos|das)
  limit: limit, limit(a|e|ar|ando) (a|em), limitad(o|a)(s|) (a|em), no máximo, até
  rows: linha(s|), registro(s|), resultado(s|), exemplo(s|)
  besides: junto, (traz|traga|trazendo|mostra|mostre|mostrando) junto
  random: aleatóri(o|a)(s|), aleatoriamente, ao acaso, sortead(o|a)(s|), sortei(a|e), amostra (aleatória|)
  frequent: comum, comuns, frequente(s|), (usad|utilizad)(o|a)(s|)
  used: (usad|utilizad)(o|a)(s|)
  showing: (traz|traga|trazendo|mostra|mostre|mostrando) junto, mostrando, exibindo, trazendo, listando, incluindo, junto com, (mostr|exib)(a|e) também, traz também, acrescenta, inclui, inclua

  # Going on from the last request.
  again: (só|apenas|somente) (os|as|aqueles|aquelas), agora, e agora, e se for, e quanto (a|ao|aos|as), filtra (só|apenas), (troca|muda) (pra|por)
  those: desses, dessas, destes, destas, deles, delas, dele, dela, esses, essas, eles, elas, dentre (eles|elas|esses|essas), entre (eles|elas|esses|essas)
  also: também, inclui, inclua, incluindo, junto com, soma também, adiciona, acrescenta
  unfilter: >-
    (tira|tire|remove|remova|retira|esquece|ignora|sem) (o|a|esse|essa|) (filtro|condição|restrição), esquece, esqueça
  remove: tira, tire, remove, remova, retira
  ungroup: sem (agrupar|agrupamento|separar), no (total|geral), ao todo
  indifferent: tanto faz, não importa, independente(mente|) (de|do|da), (de|em|com) qualquer, (de|em) (todos os|todas as)
  listing: list(a|e|ar|agem), relação, quais (são|foram), quem (são|é), quais, quem, mostr(a|e|ar), ver, detalh(a|e|es)

  # What people say around a request.
  ask: >-
    qual, quais, quem, que, o que, cadê, queria, quero, quer, queremos, procuro, busco, falta(m|), alguém tem, gostaria, gostaríamos, desejo, preciso, precisamos, precisava, precisaria, precisando,
    necessito, solicito, (estou|estamos) (atrás|a procura|em busca), traz, traga(m|), trazer, vê, ver, veja, dá, dar, dê, (me|nos) (da|de), diga, diz, dizer, fala,
    passa, passe, passar, obter, obtenha, forneça, exib(e|a|ir), extrai(a|r|), descobr(e|ir), descubra, saber, sabe, consegu(e|em|ir|iria), consigo,
    confer(e|ir), confira, abr(e|a) (o|a), tem, há, existe(m|), teria, temos, pode(m|), poderia(m|), podia, tem como, (dá|da) pra, será que, (me|nos) (conta|ajuda|ajude),
    (dá|da|dar|dê) uma (olhada|olhadinha|conferida), (faz|faça|monta|monte|gera|gere|tira) (um|uma) (consulta|busca|lista|listagem|relatório|levantamento),
    lista(gem|), relação, relatório, tudo, dados, informações, detalhes, massa, tabela, registro(s|), estou, estamos, vou, vamos,
    (meu|o) (teste|cenário|cenário de teste) (pede|exige|precisa),
    pessoal, galera, gente, time, amig(o|a), prezad(o|a)(s|), meu (caro|rei), mermão, dado que, mano, cara, chefe, bom, bem, ok, então, olha, ah, urgente, rápido, seguinte, dúvida
  filler: >-
    oi, oie, olá, opa, ei, e aí, bom dia, boa (tarde|noite), tudo (bem|bom|certo), beleza, bah, tchê, uai, oxe, oxente, égua, visse, piá, é isso, atenciosamente, abraço(s|), agradeço, logo, (qualquer|alguma) coisa, o próprio, por (favor|gentileza|acaso|obséquio), (muito|) obrigad(o|a), valeu, grat(o|a),
    desculp(a|e) (incomodar|), com licença, se (possível|puder|der), quando (puder|der), é urgente, com urgência, rapidinho, rapidão, né, hein, enfim,
    eu, me, pra mim, pra gente, a gente, você(s|), aí, aqui, lá, já, ainda, atualmente, no momento, neste momento, hoje em dia, se,
    ao todo, no total, ao mesmo tempo, simultaneamente, existente(s|), noss(o|a)(s|),
    (na|da|nessa|na nossa|da nossa) base (de dados|), no banco (de dados|), (no|do) sistema, (em|de|na) (homolog|homologação|hml|staging), no ambiente (de teste|),
    (é|) só (consulta|leitura|pra consulta), só (pra|quero|) (ver|listar|lista|consultar|olhar|mostrar|mostra)
  closing: tanto faz, tanto faz o motivo, (me|) (serve|servem), mesmo, qualquer
  title: dr, dra, doutor(a|), sr, sra, senhor(a|), prof, profa, dona
  relaying: pediu, pediram, solicitou, quer, precisa, está pedindo, está precisando, perguntou
  harmless: mexer, mexa, mexe
  polite: não (tem|teria|há|existe|consegue|poderia)

  # "Para o teste de login": what the rows are for.
  purpose: >-
    (é|) (pra|pro|pros) (o|a|os|um|uma|uns|meu|minha|esse|) (teste|testes|cenário|caso de teste|regressão|homologação|automação|demo|relatório|reunião|apresentação|planilha|auditoria),
    (é|) pra (eu|gente|a gente|) (testar|validar|simular|homologar|automatizar|reproduzir|investigar|rodar|usar no|usar num|ver se|entender|montar),
    pra (eu|gente|a gente) (conferir|checar|ver|analisar|mandar|ligar|fazer), (estou|estamos) (testando|validando|montando|fazendo|investigando),
    vou (testar|validar|automatizar|montar|fazer), (preciso|quero) (testar|validar|reproduzir), porque, pois, é que

  write: >-
    (apag|delet|atualiz|alter|mud|troc|modific|edit|cri|adicion|cadastr|zer|reset|limp|trunc|drop|cancel|encerr|reativ|desativ|liber|aument|ajust|coloc|elimin|estorn|aprov|reajust|duplic|renov)(a|e|ar),
    apague, troque, modifique, marque, marcar, coloque, pague, (des|)bloque(ia|ie|ar), exclu(i|a|ir), remov(e|a|er), inser(e|ir), insira, corrig(e|ir), corrija,
    ativ(e|ar), inativ(e|ar), reabr(e|a|ir), reduz(a|ir|), diminu(i|a|ir), transfer(e|ir), suspend(e|a|er), (dá|da|dê|dar) baixa, registr(e|ar), remarc(a|ar),
    insert, update, delete, drop, truncate, alter, create, grant, revoke
  # These are also adjectives or nouns, or ask for rows. They give orders only in what cannot be read.
  maybe_write: ativa, inativa, fecha, feche, abre, abra, paga, marca, baixa, quita, bota, põe, deixa, tira, tire, aplica, lança, agenda, registra
  moving: pass(a|e|ar), mov(e|a|er)
  wish: (quero|queria|preciso) que (o|a|os|as)
  sql: select, union, pg_sleep, exec

  # In a gestor's definition.
  means: >-
    =, :, é, são, significa(m|), quer(em|) dizer, equivale(m|) a, (se|) refere(m|) (a|aos|as), é o mesmo que, é a mesma coisa que, é quando, é quem, seria(m|)
  calls: (a gente|nós|) (chama|chamamos|considera|consideramos) (de|), considere, entenda, (o termo|a palavra), aqui, pra (nós|gente), sim

# Regular verbs of asking: each also gives its imperatives and gerund.
asking_verbs: >-
  mostrar, listar, buscar, procurar, achar, encontrar, puxar, pegar, mandar, enviar, arrumar, arranjar, descolar, desenrolar, separar, consultar,
  pesquisar, localizar, selecionar, filtrar, retornar, levantar, verificar, checar, olhar, informar, indicar, identificar,
  apresentar, visualizar, recuperar, calcular, exportar, enumerar

# Roles whose phrases carry a meaning.
meanings:
  operator:
    ">": >-
      >, maior(es|), acima, superior(es|), mais (de|que|do que), (pass|ultrapass|super)(a|am|e|em|ou|aram|ando|ar) (de|dos),
      (ultrapass|super)(a|am|e|em|ou|aram|ando), exced(e|em|a|am|eu|eram|endo), depois, após, posterior(es|)
    ">=": >-
      >=, =>, ≥, (maior|maiores|superior|acima) (que|do que|a|de|) ou (igual|iguais), (igual|iguais) (a|) ou (maior|maiores|superior|superiores|acima|posterior),
      (pelo|ao) menos, no mínimo, mínim(o|a) de, a partir, desde, em ou (após|depois)
    "<": <, menor(es|), abaixo, inferior(es|), menos (de|que|do que), antes, anterior(es|)
    "<=": >-
      <=, =<, ≤, (menor|menores|inferior|abaixo) (que|do que|a|de|) ou (igual|iguais), (igual|iguais) (a|) ou (menor|menores|inferior|inferiores|abaixo|anterior),
      até, no máximo, máxim(o|a) de, em ou antes
    "=": =, ==, igual, iguais, exatamente, exat(o|a)(s|), exatamente igual, in, (o mesmo|a mesma) (que|de|do|da)
    "!=": "!=, <>, ≠, diferente(s|), not in"
  pattern:
    "%{}%": contém, contenha(m|), contendo, conter, inclu(i|em|a|am), like, (mencion|cit)(a|am|e|em|ando), (fal|trat)(a|am|em|ando) (de|do|da|em|sobre)
    "{}%": (começ|inici)(a|am|e|em|ando|ado|ada|ados|adas) (com|por|em|pela|pelo), (com|) prefixo
    "%{}": (termin|acab|finaliz)(a|am|e|em|ando|ado|ada|ados|adas) (com|por|em), (com|) (sufixo|final)
  # After the value: "500 ou mais".
  bound:
    ">=": ou (mais|maior|acima|superior|depois|posterior), pra (cima|mais|frente|cá), em diante, no mínimo, até (hoje|agora)
    "<=": ou (menos|menor|abaixo|inferior|antes|anterior), pra (baixo|menos|trás), no máximo
  truth:
    "true": "true, verdadeir(o|a), sim, (habilitad|ativad|ligad|marcad|ativ)(o|a)"
    "false": "false, fals(o|a), (desabilitad|desativad|desligad|desmarcad|inativ)(o|a)"
  presence:
    "null": nul(o|a)(s|), null, is null
    empty: vazi(o|a)(s|), em branco, faltando, ausente(s|)
    filled: (preenchid|informad|definid|cadastrad|registrad)(o|a)(s|), is not null
    zero: zerad(o|a)(s|), grátis, gratuit(o|a)(s|)
    positive: positiv(o|a)(s|)
    negative: negativ(o|a)(s|)
  function:
    avg: médi(o|a)(s|), em média
    sum: soma, some, somar, somando, somatóri(o|a), total, totais, somad(o|a)(s|), soma total
    max: máxim(o|a)(s|), maior
    min: mínim(o|a)(s|), menor
  degree: {down: mais, up: menos}
  recency: {down: "mais recente(s|)", up: "mais antig(o|a)(s|)"}
  extreme: {down: "maior(es|), mais (alt|elevad)(o|a)(s|)", up: "menor(es|), mais baix(o|a)(s|)"}
  direction:
    up: crescente(s|), ascendente, asc, alfabética, alfabeticamente, cronológica, (do|da) menor (pro|pra|ao|a|pra o|pra a) maior, de a a z
    down: decrescente(s|), descendente, desc, (do|da) maior (pro|pra|ao|a|pra o|pra a) menor, de z a a
  unit:
    day: dia(s|), data
    week: semana(s|)
    month: mês, meses, mês e ano, ano e mês
    quarter: trimestre(s|)
    year: ano(s|)
    weekday: dia(s|) da semana
    hour: hora(s|), hora do dia, horário
  every:
    day: diári(o|a), dia a dia
    week: semanal
    month: mensal, mês a mês, mensalmente
    year: anual, ano a ano
  span:
    since: últim(o|a)(s|), (há|faz) menos de
    until: próxim(o|a)(s|)
    before: (há|faz) mais de
  minutes: {"60": "h, hs, hora(s|)", "1": "min, minuto(s|)"}
  hours:
    "00:00 06:00": (período da|) madrugada
    "06:00 12:00": (período da|parte da|) manhã
    "12:00 18:00": (período da|parte da|) tarde
    "18:00": (período da|parte da|) noite
  weekday:
    "1": segunda(s|) (feira|feiras|)
    "2": terça(s|) (feira|feiras|)
    "3": quarta(s|) (feira|feiras|)
    "4": quinta(s|) (feira|feiras|)
    "5": sexta(s|) (feira|feiras|)
    "6": sábado(s|)
    "7": domingo(s|)
    "6 7": (fim|fins|final|finais) de semana
  # "Mais caro" sorts by the first of these columns that the table has. A minus turns it around.
  scale:
    "idade -nascimento -time": velh(o|a)(s|)
    "-idade nascimento time": nov(o|a)(s|), jovem, jovens
    "peso": pesad(o|a)(s|)
    "-peso": leve(s|)
    "altura amount": (alt|elevad)(o|a)(s|)
    "-altura -amount": baix(o|a)(s|)
    "preço money valor": car(o|a)(s|)
    "-preço -money -valor": barat(o|a)(s|)
    "duração comprimento distância": (long|demorad)(o|a)(s|)
    "-duração -comprimento -distância": curt(o|a)(s|)
    "time": recente(s|)
    "-time": antig(o|a)(s|)

# "Total de" one of these may be their number or their value.
sums_of_money: venda, compra, pagamento, gasto, despesa, receita, doação, recebimento, cobrança, depósito, saque, multa

# A date called by one of these says when something is due.
deadlines: previsto, previsão, agendado, marcado, programado, válido, validade, vencimento, prazo, limite, expiração
# Words in the name of a column that holds a percentage.
percentages: percentual, porcentagem, percent, perc, pct, taxa, alíquota, índice

# "CT-214" names a ticket, where another code might name a row.
ticket_prefixes: ct, tc, qa, bug, jira, task, issue, teste

# Units that say which column a number belongs to.
units:
  idade: ano
  peso: kg, quilo
  kg: quilo
  min: minuto
  km: quilômetro

# A column called by either of a group's first two words answers to the others too.
kin:
  - criado, criação, cadastro, cadastrado, registrado
  - origem, partida, parte, partem, partindo, sai, saem, saindo, saíram
  - destino, chegada, chega, chegam, chegando, chegaram, pousa, pousam
  - saída, partida, sai, saem, saindo, saíram
  - abertura, aberto, abriu, abriram
  - início, começo, começa, começam, começaram, inicia, iniciam, iniciado
  - fim, término, termina, terminam, terminaram, acaba, acabam
  - validade, válido, vencimento, vence, vencem, expira, expiram
  - preço, preço, custa, custam, custando
  - cidade, município, mora, moram, vive, vivem, reside, residem
  - país, nação
  - uf, uf, estado
  - sobrenome, último nome
  - sexo, gênero
  - salário, remuneração, ganha, ganham
  - telefone, fone
  - quantidade, qtd, unidades
  - email, e-mail

# A boolean column called by the first word is false when one of the others is said.
# So it is under the prefixes "in", "im", "ir" and "des".
opposites:
  - ativo, desativado
  - pago, em aberto
  - público, privado

# "Valor do frete" is also "frete", and "aceita newsletter" is "newsletter".
generic_heads: nome, descrição, sigla, cidade, uf, data, hora, ano, número, quantidade, total, código, nível, valor, tipo, forma, percentual, taxa, aceita, possui, tem, is, flag, eh
# What names a row, best first.
labels: nome, nome completo, título, nome fantasia, razão social, name, title, assunto

prose: descrição, observação, comentário, texto, mensagem, motivo, justificativa

# What the rows that point to a row of their own table are to it.
inverses:
  pai: filho, filha
  mãe: filho, filha
  gestor: subordinado, liderado
  gerente: subordinado, liderado
  supervisor: subordinado
  chefe: subordinado

# Words that are no business term, so no gestor is asked about them.
common_words: >-
  muito, pouco, outro, vário, mesmo, melhor, pior, igual, certo, errado, possível, atual, coisa, algo, tudo, nada, isso, aquilo, assim,
  quase, cerca, aproximadamente, sempre, antes, depois, hoje, repetido, duplicado, ambos, metade, dobro, resto, restante, tal, tanto, meu, minha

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
