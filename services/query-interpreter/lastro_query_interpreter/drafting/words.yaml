# What the words in a database's names and comments suggest. The draft is for people to correct.

# A column is of a kind if its name, or the start of its comment, has every word of one entry.
kinds:
  # Left out of the draft.
  secret: [senha, password, passwd, pwd, secret, segredo, token, hash, digest, salt, cvv, cvc, codigo seguranca, otp, pin, api key, chave api, private key, chave privada]
  # Masked, and never read.
  sensitive: [
    cpf, cnpj, rg, cnh, cns, sus, pis, documento, passaporte, ssn, tax id, pan, iban, numero cartao, cartao credito, credit card, numero conta, conta bancaria,
    chave pix, email, mail, telefone, celular, whatsapp, endereco, salario,
  ]
  # A whole number that holds codes.
  coded: [status, situacao, estado, tipo, categoria]
  # Text whose repeated values are no list of options.
  prose: [descricao, observacao, obs, comentario, texto, mensagem, assunto, complemento, logradouro, numero, cep, url]
  name: [nome, titulo, razao social]
  money: [valor, preco, custo, total, saldo, salario, mensalidade, renda, aluguel, frete, multa, limite, receita, despesa, tarifa, diaria]
  rate: [percentual, porcentagem, aliquota, peso, nota, quantidade, km, kg]
  created: [criado, criacao, cadastro, cadastrado, registrado, abertura, aberto]
  # Dates that a request does not mean unless it names them.
  birth: [nascimento]
  aside: [nascimento, vencimento, vence, validade, valido, prazo, previsao, previsto, limite, expiracao, expira, ate, fim, termino, atualizado, atualizacao, alterado, excluido, ultimo]
  expiry: [validade, valido, expiracao, expira]
  cents: [centavo, cent]
  quantity: [quantidade]
  unit: [unitario]
  total: [total, subtotal]
  state: [uf, estado]
  sex: [sexo, genero]

# The amount that "acima de 500" is about, best first.
amounts: [valor total, total, valor, preco, preco venda, valor venda, valor liquido, mensalidade]

# Dropped from the start of a name or of a comment.
prefixes: [rl, rel, cad, tb, tbl, tab, t, vw, v, dim, fato, fl, flg, ind, in, is, e, eh, ic, bl, has]
# A comment that opens with one of these gives no name.
no_names: [preenchido, preenchida, usado, usada, opcional, apenas, somente, so, quem, nulo, nula, "null", se, indica, um, uma, o, a, em, quando, cada, "true", sim]
# In a key's name, these say only that it is one.
keys: [id, cod, codigo, cd, fk]
headings: [tabela, cadastro, lista, registro, relacao, dado]

abbreviations: {
  dthr: data, dth: data, dtahr: data, dta: data, ts: data, descr: descrição, dsc: descrição, nom: nome, qtdade: quantidade, quant: quantidade,
  dest: destino, orig: origem, prev: previsão, prox: próxima, ult: última, lim: limite, cad: cadastro, fab: fabricação, dist: distância,
  capac: capacidade, cat: categoria, categ: categoria, vencto: vencimento, vcto: vencimento, atualiz: atualização, ini: início,
  resp: responsável, depto: departamento, dept: departamento, func: funcionário, prof: professor, cli: cliente, prod: produto, forn: fornecedor,
  unit: unitário, tot: total, max: máximo, doc: documento, end: endereço, mun: município, usu: usuário, pag: pagamento, emis: emissão,
  dt: data, dh: data, dat: data, vl: valor, vlr: valor, val: valor, qt: quantidade, qtd: quantidade, qtde: quantidade,
  nm: nome, ds: descrição, desc: descrição, nr: número, nu: número, num: número, nro: número, cd: código, cod: código,
  tp: tipo, sg: sigla, st: situação, sit: situação, pc: percentual, perc: percentual, pct: percentual, hr: hora, nasc: nascimento,
  venc: vencimento, pgto: pagamento, pagto: pagamento, obs: observação, tel: telefone, cel: celular,
}

# How a name's unaccented word is written.
accents: {
  ate: até, ultimo: último, ultima: última, preco: preço, endereco: endereço, numero: número, codigo: código, titulo: título, minimo: mínimo, maximo: máximo, medio: médio,
  unitario: unitário, salario: salário, usuario: usuário, horario: horário, comentario: comentário, funcionario: funcionário,
  metodo: método, periodo: período, inicio: início, saida: saída, serie: série, horaria: horária, valido: válido, servico: serviço, medico: médico, veiculo: veículo,
  convenio: convênio, matricula: matrícula, emprestimo: empréstimo, imovel: imóvel, imoveis: imóveis, hospede: hóspede, caracteristica: característica, proprietario: proprietário, nivel: nível, responsavel: responsável, disponivel: disponível, credito: crédito, debito: débito, pais: país, mes: mês,
}

# "Criado em" is the "data de criação".
events: {
  criado: criação, atualizado: atualização, cadastrado: cadastro, entregue: entrega, enviado: envio, pago: pagamento, aberto: abertura,
  fechado: fechamento, cancelado: cancelamento, emitido: emissão, concluído: conclusão, resolvido: resolução, devolvido: devolução,
  solicitado: solicitação, admitido: admissão, demitido: demissão, inscrito: inscrição, recebido: recebimento, emprestado: empréstimo,
}

# The English that names are often in.
english: {
  name: nome, full name: nome, first name: nome, last name: sobrenome, title: título, description: descrição, subject: assunto,
  type: tipo, kind: tipo, category: categoria, state: estado, code: código, number: número, level: nível, priority: prioridade,
  date: data, time: hora, year: ano, month: mês, created: criado, updated: atualizado, deleted: excluído, started: iniciado,
  finished: finalizado, closed: fechado, opened: aberto, paid: pago, sent: enviado, shipped: enviado, delivered: entregue,
  canceled: cancelado, cancelled: cancelado, completed: concluído, resolved: resolvido, published: publicado, hired: contratado,
  due: vencimento, expires: validade, birth: nascimento, birthday: nascimento, start: início, end: fim, age: idade, gender: sexo,
  amount: valor, value: valor, price: preço, cost: custo, fee: taxa, discount: desconto, balance: saldo, salary: salário, unit: unitário,
  quantity: quantidade, qty: quantidade, weight: peso, height: altura, duration: duração, minutes: minutos, hours: horas, rating: nota, score: pontuação,
  city: cidade, country: país, region: região, address: endereço, zip: cep, phone: telefone, mobile: celular, document: documento, passport: passaporte,
  active: ativo, inactive: inativo, enabled: habilitado, blocked: bloqueado, verified: verificado, available: disponível, archived: arquivado,
  new: novo, open: aberto, pending: pendente, approved: aprovado, rejected: rejeitado, failed: com falha, expired: expirado, draft: rascunho,
  low: baixo, medium: médio, high: alto, user: usuário, customer: cliente, client: cliente, company: empresa, employee: funcionário,
  product: produto, order: pedido, payment: pagamento, invoice: fatura, account: conta, card: cartão, supplier: fornecedor, team: equipe,
  department: departamento, comment: comentário, note: observação, parent: pai, manager: gestor, owner: dono, author: autor,
  method: método, channel: canal, plan: plano, brand: marca, model: modelo, color: cor, size: tamanho, stock: estoque, source: origem, destination: destino,
}

# A flag that is stored as text or as a number: what "yes" is, and then "no".
flags: [[S, N], [Y, N], [T, F], [s, n], [SIM, NAO], [sim, nao], ["1", "0"]]
sexes: {F: [feminino, mulher], M: [masculino, homem], O: []}

states: {
  AC: Acre, AL: Alagoas, AP: Amapá, AM: Amazonas, BA: Bahia, CE: Ceará, DF: Distrito Federal, ES: Espírito Santo, GO: Goiás,
  MA: Maranhão, MT: Mato Grosso, MS: Mato Grosso do Sul, MG: Minas Gerais, PB: Paraíba, PR: Paraná, PE: Pernambuco,
  PI: Piauí, RJ: Rio de Janeiro, RN: Rio Grande do Norte, RS: Rio Grande do Sul, RO: Rondônia, RR: Roraima,
  SC: Santa Catarina, SP: São Paulo, SE: Sergipe, TO: Tocantins,
}
