# What doctors ask about. Words are those of glossary.yaml, or any others.
#
#   names    Ways to ask about the topic as a whole. "a|b + c" needs a or b, and c, in any order.
#   parts    Things that belong to it. A stored answer about one part does not answer for another.
#   implied  Words that add nothing to a question on it.
#   hints    Words that often go with it. They only help to choose what to offer.
#   varies   The scopes that count even when said in passing: "vou de moto, tem estacionamento?".
#   kind     `thing`, if to say where or when it is also says that there is one; `own`, if it is one doctor's affair.

# Amenities
estacionamento:
  label: estacionamento
  kind: thing
  names: >-
    estacionamento, deixar|parar|guardar|colocar|largar|botar|encostar|enfiar|pernoitar|entrar|caber + carro|moto|bicicleta,
    vaga|pátio|rua|onde|cancela|subsolo|portão + carro|moto|bicicleta,
    vaga + coberto|reservar|rotativo|subsolo|pátio|rua|exclusivo|deficiente|pcd, placa + cancela|cadastro|permitir, onde + parar,
    box + carro, ticket + cancela|carimbo|validar, moto + seguro|lugar|canto|espaço, carro|moto + rua|pernoite|seguro,
    parar + rua|pátio|subsolo, ticket + validar|carimbo|selo, parar + carro|moto, ticket + rotativo,
    cancela + abrir|entrar|ticket|crachá|permitir
  parts: manobrista, bicicleta, carregador + carro|elétrico, zona azul, flanelinha, mensalista
  implied: >-
    carro, vaga, deixar, parar, guardar, colocar, largar, botar, encostar, pátio, rua, próprio, permitir, entrar, seguro,
    tranquilo, fora, prédio, pegar, fácil, equipe, sobrar, caber, enfiar, prender, amarrar, garantir, perto, longe, remuneração,
    box, acessar, achar, opção, sair, chegar, rodar, volta, acomodar, interno, frente, lado, complicado, difícil, segurar,
    segurança, pernoitar, dormir, destino, gastar, privativo, entrada
  hints: >-
    ticket, selo, guarita, placa, portão, subsolo, moto, capacete, credencial, mensalista, convênio, carimbo, aprovar, desconto,
    rotativo, bolsão, elétrico, tomada, bateria
  varies: vehicle
refeicao:
  label: refeição
  kind: thing
  names: refeição, refeitório, levar + marmita, fornecer|servir + marmita, fome
  parts: >-
    almoço, jantar, ceia, café da manhã, lanche, cantina, marmita, vegetariano, vegano, glúten, vale-refeição, cardápio,
    lactose, máquina de lanche
  implied: >-
    servir, fornecer, levar, marmita, casa, remuneração, próprio, fora, sair, permitir, pedir, delivery, fome, passar, equipe,
    prédio, opção, prato, funcionário, receber, comprar, bater, subir, descer, garantir, cozinha, encher, vir, trazer, sem,
    ganhar, direito, restaurante, jejum, previsto, estômago, barriga, tomar, quente, pronto, salvar, servido
  hints: voucher, ticket, nutrição, bandeja, dieta, sopa, salgado, pão, fruta, lactose, barriga, estômago, cozinha, quilo
  varies: meal
vestiario:
  label: vestiário
  kind: thing
  names: >-
    vestiário, trocar|mudar + roupa, me trocar, se trocar, me vestir, vestir|colocar + scrub, me troco, se troca, me arrumar,
    tirar + roupa, guardar|deixar|largar|onde + pertences, guardar|deixar|largar + notebook, trocar + scrub|uniforme|vestimenta,
    trocador
  parts: armário, chuveiro, cadeado, toalha, secador
  implied: >-
    guardar, deixar, largar, pertences, notebook, seguro, segurança, trocar, roupa, antes, depois, sair, chegar, entrar, equipe,
    banheiro, tomar, permitir, chave, computador, quente, suado, emendar, sumir, celular, carteira, tranquilo, scrub, vestir,
    mudar, rua, caber, limpo, pingar, viagem, refrescar, trancar, secar, suor, higiene, objeto, ajeitar, lavar, corpo, água,
    embora, trocador, cabine, box, segurar, gaveta, rodoviária, academia, estrada
  hints: chave, sabonete, suado, suor, roubo, furto, sumir, carteira, gaveta, quente, shampoo, limpo, academia
wifi:
  label: wifi
  kind: thing
  names: >-
    wifi, rede + senha|nome|conectar|celular|notebook|login|permitir|visitante, conectar + celular|notebook, conexão,
    ficar online, me conectar, roteador, login + wifi, sem sinal + rede, rotear + sinal
  implied: >-
    rede, conectar, celular, notebook, permitir, 4g, 5g, 3g, dados, pacote, acessar, entrar, pegar, online, equipe, gastar,
    passar, nome, estudar, computador, conexão, navegar, sinal, aberto, chip, plano, sem, prédio, franquia, baixar, rápido,
    estável, usar, funcionário, telefone, dispositivo, incomunicável, giga, gasto, torrar, rotear, mensagem, fraco
  hints: sinal, operadora, chip, login, aula, vídeo, netflix, streaming, franquia, senha
ar_condicionado:
  label: ar-condicionado
  kind: thing
  names: >-
    ar-condicionado, ar, ventilador de teto, calor + consultório|sala|ventilador, abafado,
    temperatura + sala|consultório|ambiente|regular a temperatura, regular a temperatura,
    derreter|assar|torrar|cozinhar|suar + jaleco|consultório|sala|calor, passar calor,
    forno|sauna + consultório|sala|prédio|calor, quente|fresco|gelado + consultório|sala|ambiente
  implied: >-
    calor, calorão, sala, consultório, ambiente, prédio, ventilador, atender, quente, derreter, suar, gelar, ligar, box, fresco,
    forno, sauna, assar, verão, cozinhar, torrar, temperatura, gelado, janela, regular a temperatura, passar calor, jaleco,
    morrer de calor, aguentar, refrescar, suportável, agradável, arejado, ventilação, sofrer, fritar, central, graus, 40,
    passar mal, esfriar, instalar
  hints: frio, casaco, temperatura, forno, sauna, fresco, verão, graus, gelado, blusa
cafe:
  label: café
  kind: thing
  names: café, cápsula + máquina
  parts: cafeteira, garrafa térmica, copa
  implied: >-
    tomar, fornecer, servir, passar, garrafa, garrafa térmica, térmica, levar, equipe, remuneração, pegar, beber, solúvel,
    permitir, acordado, sono, aguentar, viver, sem, fresco, quente, noturno, viciado, dose, coar, xícara, copo, caneca, golinho,
    despertar, acordar, repor, cozinha, energia, gás
  hints: máquina, acordado, sono, chá, açúcar, bolacha, biscoito, copeira, pó
descanso:
  label: sala de descanso
  kind: thing
  names: repouso, descanso, descansar, dormir, quarto, pernoitar + 24h|quarto|noturno
  parts: cama, roupa de cama, poltrona, sofá
  implied: >-
    noturno, sala, área, tirar, acalmar, tranquilo, pouco, equipe, intervalo, maca, 24h, cadeira, permitir, quantos médicos,
    como, sono, cansado, esticar, pausa, horinha, entre, movimento, sossego, costas, perna, olho, parar, apagar, encostar,
    relaxar, esvaziar, parado, brecha, folga, tempinho, rapidinho, calmo, cabeça, coluna, corpo, esqueleto, minuto, hora,
    paciente, sobrar, madrugar, reservado
  hints: >-
    individual, misto, compartilhar, chave, sono, banheiro, suíte, tv, apagar, televisão, aquecedor, mosquito, separado, feminino,
    masculino, tomada, barulho, cadeado
plantao_anterior:
  label: plantão anterior
  names: >-
    render + quem|colega|nome, vou render, eu rendo, plantão anterior, turno anterior, médico anterior, colega anterior,
    plantonista anterior, antes de mim, antes do meu, antes da minha, anteceder, antecessor, me passa o plantão,
    me passar o plantão, me passar os pacientes, me passa os pacientes, me entrega o plantão, me entregar o plantão,
    quem + receber plantão|receber pacientes|assumir|pego o plantão|anterior, quem sai + entrar|chegar|quando, recebo de quem,
    pego de quem, de quem eu recebo, de quem eu pego, assumo de quem, mãos de quem,
    quem + substituir|saindo do plantão|estará saindo|vai estar saindo|está saindo|me passa o caso, assumo os pacientes,
    quem + passagem + chegar, quem + me passar os pacientes|me passa o plantão, quem + diurno + noturno + chegar,
    quem + largar + entrar|chegar, no lugar de quem, depois de quem, quem + eu substituo
  implied: >-
    quem, nome, colega, escalar, escala, passar, receber, paciente, antes, sair, entrar, quando, assumir, depois, chegar, render,
    anterior, quem sai, pegar, mão, substituir, virada, troca de turno, passagem, largar, caso, estar lá, plantão anterior,
    antes de mim, me passar os pacientes, me passa o plantão, de quem eu recebo, receber pacientes, receber plantão,
    pego o plantão, vou render, assumo os pacientes
  varies: period, days
horario_entrada:
  label: horário de entrada
  names: >-
    horário|hora + entrar|entrada|chegar|chegada|começar|apresentar|assumir|estar lá, horário do plantão, horário do turno,
    horário + diurno|noturno, começar + diurno|noturno|7h|7|19h|19|8h|quando, entrar|entrada|chegar|pegar + 7h|7|19h|8h|6h|18h,
    chegar + prazo|antes|cedo, troca de turno,
    horário + me apresento|me apresentar|estar no hospital|pegar|pego o plantão|render, hora de entrada, hora de chegar,
    hora de entrar, pegar|entrar|começar + 19|20|20h,
    horário + estar aí|virar|virada|assumo o plantão|ir pra lá|bater aí|aparecer|estar presente|começo do plantão, hora de estar,
    chegar + minuto + antes
  implied: >-
    horário, hora, entrar, entrada, chegar, chegada, começar, apresentar, assumir, estar lá, partir, quando, 7h, 7, 8h, 8, 19h,
    19, 18h, 6h, 6, lembrar, pegar, em ponto, me apresento, me apresentar, pego o plantão, 20, 20h, pontual, oficial, estar aí,
    virar, virada, aparecer, estar presente, não chegar, atraso, sem, contar, assumo o plantão, pontualmente, cedo, meia, sete,
    oito, seis, 7h30, 6h30, 18, apresentação, jornada, turno, batente, estar no hospital, começo do plantão, primeiro dia,
    colega, render, esperar, atender
  hints: despertador, cedo, minuto, pontual, virada
  varies: period, days

# Pay
valor_plantao:
  label: valor do plantão
  names: >-
    preço + plantão|hora|turno, remuneração + preço, tabela de valores, remuneração + diurno|12h|24h|6h|dia útil|UTI|PS|plantão,
    preço + retaguarda,
    preço + diurno|noturno|12h|24h|6h|fim de semana|feriado|dia útil|UTI|PS|enfermaria|sala vermelha|receber|tabela|pediatra,
    adicional|pago|remuneração + fim de semana|feriado|noturno,
    preço + intensivista|clínico|obstetra|anestesista|diarista|emergencista, remuneração + horário, adicional + retaguarda,
    preço + por hora|emergencista
  implied: >-
    preço, pago, remuneração, pagamento, receber, sair, pegar, tirar, 12h, tabela, adicional, mudar, igual, normal, diferença,
    diferente, melhor, mais, hoje em dia, cair, fechar, compensar, hora, vaga, render, reais, bruto, faixa, média, base,
    proposta, oferta, maior, grupo, clínico, faturar, oferecer, acertar, mercado, cachê, atual, lucro, retorno, financeiro,
    por hora, valer, levar
  hints: bruto, líquido, reais, r$, hora, extra, aumento, dobrar
  varies: period, days, length, sector
dia_pagamento:
  label: dia do pagamento
  names: >-
    pagamento|receber|pago|pix + quando|prazo, pagamento + cair|dia|entrar|sair|calendário, dia + receber|pago,
    cair + quando|conta corrente, dia do pagamento, dia de pagamento,
    pagamento|pago + mês seguinte|quinzenal|semanal|mensal|30 dias|quinto dia útil, cair + prazo,
    pagamento + fechamento|previsão|data certa
  implied: >-
    quando, prazo, pagamento, receber, pago, cair, dia, entrar, sair, mês, seguinte, depois, pix, previsão, calendário, preço,
    feito, após, levar, ver, mensal, acerto, pingar, fixo, fechar, fechamento, conta, conta corrente, esperar, compensar,
    creditar, 30, 45, 60, mês que vem, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
    dezembro, tempo, liberar, programar, cor, folha, chegar, subsequente, quinto dia útil, fim, começar, competência, acertar,
    programado, organizar, boleto, cronograma, referente, quinzenal, semanal
  hints: boleto, conta, útil, competência, fechamento, quinzena, semanal
  parts: calote, a menos, pagamento + faltar
forma_pagamento:
  label: forma de pagamento
  names: >-
    forma de pagamento, dados bancários, pagamento|receber|pago + pix|ted|banco|conta bancária|conta corrente|poupança,
    pix + cpf|chave|ted, qual conta, que conta
  implied: pagamento, receber, pago, como, cair, via, feito, enviar, transferir, bancário, depositar, meio, qual conta, que conta
  hints: titular, agência, nubank, itaú, bradesco, digital, chave, transferir
  parts: conta PJ, conta pessoal
antecipacao:
  label: antecipação do pagamento
  kind: thing
  names: antecipar, receber|pagamento + antes
  implied: >-
    pagamento, receber, pago, antes, preço, pedir, como, quando, prazo, opção, esperar, parte, dia, aperto, cedo, vale,
    fechamento, parcial, pedaço, metade, apertado, taxa de antecipação
  hints: deságio, desconto, juros, aperto, vale, %
vinculo:
  label: forma de contratação
  names: PJ, CLT, pessoa física, vínculo, contratação, regime, forma de contratação
  parts: cooperativa, MEI, sociedade, scp, sócio
  implied: >-
    receber, pagamento, pago, aceitar, contratar, contrato, abrir, empresa, modelo, forma, como, sem, cpf, exigir, via,
    registrar, modalidade, aberto, prestar, emitir, entrar, carteira, assinar, associar, trabalhista, prestador, começar, ter,
    fechar, direto, nome, jurídico, contratado, virar, terceirizado, emprego, empregado, quadro, entrada, adesão, associado,
    contratação
  hints: contador, cota, férias, fgts, nota fiscal, simples
nota_fiscal:
  label: nota fiscal
  names: nota fiscal
  parts: tomador, cnae, código de serviço, descrição + nota fiscal, nota fiscal + errado|corrigir|substituir|cancelar|refazer
  implied: >-
    emitir, enviar, emissão, mês, subir, fechar, dia, limite, contador, anexar, gerar, email, portal, financeiro, pdf, receber,
    destino, corte, escrever, texto, prefeitura, mensal, referente, plantões do mês, competência, prestação, encaminhar, mandar,
    fechamento, máximo
  hints: portal, email, pdf, financeiro, PJ, competência, razão social, dados, fechamento
impostos:
  label: impostos e descontos
  names: imposto, bruto, líquido, desconto + preço|pagamento, pago|desconto + nota fiscal, valor cheio
  implied: >-
    pago, desconto, preço, pagamento, fonte, valor do plantão, cair, receber, nota fiscal, sobrar, contador, imposto de renda,
    abater, incidir, livre, limpo, mão, leão, morder, mordida, carga, abatimento, dedução, deduzir, porcentagem, %, percentual,
    cima, alíquota, recolher, depois, vir, total
  hints: alíquota, %, simples, PJ, ir, pis, cofins
  parts: taxa administrativa, taxa de administração
informe_rendimentos:
  label: informe de rendimentos
  names: informe, informe de rendimentos, imposto de renda, irpf, comprovante de rendimentos, comprovante + anual
  parts: demonstrativo, comprovante de renda
  implied: >-
    pegar, declarar, declaração, enviar, pedir, baixar, ano, sair, papel, comprovante, anual, contador, receber, pago, mês,
    conferir, emitir, leão, rendimento, documento, cédula, total, resumo, ano passado, receita federal, ir
  hints: contador, leão, portal, financeiro
produtividade:
  label: pagamento por produção
  kind: thing
  names: >-
    produtividade, produção, comissão, variável,
    pago|remuneração|receber + por ficha|por paciente|por atendimento|por procedimento,
    pagamento|pago|remuneração + por consulta, pago|remuneração|adicional|receber + parto|cesárea|sutura|cirurgia|procedimento
  parts: meta, indicação, indicar + colega, meta + hora|paciente|ficha|atender, mínimo + ficha|paciente|atender, bônus
  implied: >-
    pago, remuneração, receber, fixo, preço, adicional, extra, além, pagamento, atender, mais, ficha, paciente, procedimento,
    hora, fechado, por ficha, por paciente, por atendimento, por consulta, desempenho, cabeça, excedente, bater, à parte
  hints: ficha, procedimento, prêmio
hora_extra:
  label: hora extra
  kind: thing
  names: hora extra, horas a mais, hora excedente, pago|receber|remuneração + passar do horário|ficar a mais|além do horário|estender|ficar depois|ficar além
  implied: >-
    pago, receber, remuneração, adicional, colega, rendição, atraso, esperar, tempo, preço, hora, passar, depois,
    passar do horário, ficar a mais, além do horário, horário, fechamento, registrar, excedente, hora excedente, ficar além,
    ficar depois, estender, proporcional, acertar, segurar, compensar, minuto, extra, prorrogação, contar
  hints: proporcional, render, segurar, minuto
ajuda_de_custo:
  label: ajuda de custo
  kind: thing
  names: reembolso, pago|grátis|ajudar|cobrir + deslocamento|viagem|transporte, pago|grátis|reembolso + passagem|avião|barco|bilhete|frete
  parts: combustível, pedágio, passagem de ônibus
  implied: >-
    pago, deslocamento, viagem, transporte, ajudar, ajuda, cobrir, empresa, fora, grátis, cidade, longe, gasto, despesa,
    passagem, bilhete, emitir, estrada, ida, volta, vinda, locomoção, distância, verba, vale, morar, interior, capital, percurso,
    ir
  hints: comprovante, recibo, estrada, uber, cupom, passagem, capital
hospedagem:
  label: hospedagem
  kind: thing
  names: >-
    hospedagem, dormir|pernoitar + cidade|entre plantões|véspera,
    dormir|pernoitar + entre um plantão e outro|entre dois plantões|entre os plantões, repouso + cidade
  implied: >-
    dormir, pernoitar, cidade, fora, onde, fornecer, entre plantões, entre, empresa, noturno, dia, seguido, pago, grátis,
    longe, véspera, apartamento, quarto, reserva, outro, descansar, entre um plantão e outro, entre dois plantões, morar, vir,
    ficar na cidade, conveniado, ceder, prefeitura, apoio, cobrir, folga, viajar, repouso, indicar, recomendar, lado
  hints: apartamento, casa, airbnb, reserva, diária, viagem, repouso
contrato:
  label: contrato
  names: contrato
  parts: rescisão, exclusividade, fidelidade, reajuste
  hints: assinar, cláusula, vigência, docusign, clicksign, sair, terminar, renovar
  implied: >-
    assinar, enviar, formalizar, online, digital, papel, preço, tabela, remuneração, ano, subir, corrigir, firma, reconhecer,
    cartório, link, chegar, por onde, presencial, eletrônico, escrito, via, termo, documento, começar, antes, formal, acordo,
    receber, sair
seguro:
  label: seguro profissional
  kind: thing
  names: >-
    responsabilidade civil, seguro profissional, seguro rc, rcp, apólice, seguro + processar|erro|cobertura|contratar,
    erro médico + cobertura|seguro|cobrir
  parts: jurídico, advogado, seguro de vida
  implied: >-
    seguro, empresa, cobrir, cobertura, processar, profissional, contratar, exigir, processo, contra, erro, mínimo, pedir,
    entrar, apresentar, sem, rc, erro médico, contrato, próprio
  hints: erro, judicial, defesa, sindicância, denúncia

# Joining
documentos:
  label: documentos para o cadastro
  names: documento, cadastro, papel + levar|enviar|exigir|pedir + começar|entrar
  parts: diploma, certidão, nada consta, currículo, comprovante de endereço, comprovante de residência
  implied: >-
    enviar, pedir, exigir, começar, entrar, escala, lista, passar, apresentar, separar, levar, como, primeiro dia, relação,
    empresa, cópia, papel, providenciar, juntar, anexar, checklist, pronto, entregar, arquivo, pasta, inscrever, inscrição, rh,
    entrada, dar entrada, básico, completo, reunir, requisito, admissão, vaga
  hints: crm, rg, cpf, foto, pdf, ético, cópia, autenticar, aprovar
cursos:
  label: cursos exigidos
  names: curso, certificação, certificado + exigir|pedir
  parts: ACLS, atls, pals, bls, phtls, also, fccs
  implied: >-
    exigir, pedir, aceitar, válido, certificado, sem, entrar, escala, em dia, pegar, carteirinha, assumir, PS, atualizado,
    validade, vencer, comprovar, apresentar, certificação, obrigatório, vale, impeditivo, bastar, antes, começar, vencido, dia,
    atuar, aha, credenciar, cadastro
  hints: vencer, validade, renovar, atualizado
especialidade:
  label: formação exigida
  names: residência + exigir|sem|pedir|aceitar|completo, especialidade + sem|exigir|pedir, clínico + pego o plantão
  parts: residente + aceitar|permitir|pegar, pós graduação, revalida, RQE, recém-formado, experiência
  implied: >-
    exigir, pedir, aceitar, sem, residência, pegar, entrar, escala, retaguarda, mínimo, contratar, assumir, especialidade,
    formar, vaga, formado, ano, tempo, anterior, crm, começar, pego o plantão, escalar, comprovar, concluir, terminar, prazo,
    faculdade, pouco, novo, chance, recente, formação, graduação, perfil, qualificação, prévio, prática, clínico, registrar,
    área
  hints: r1, r2, r3, ano, clínica, prova, comprovar
crm:
  label: CRM de outro estado
  names: >-
    crm + outro estado|secundário|provisório|transferir|estado|fora, visto provisório, inscrição secundária,
    conselho|registrar + outro estado, crm + sp|mg|rj|pr|sc|ba|pe|df|es|pi|pb|ms, conselho + transferir|mudança|inscrição,
    registrar|crm + minas|bahia|goiás|paraná|são paulo|rio de janeiro
  implied: >-
    crm, outro estado, estado, aceitar, servir, valer, exigir, fora, inscrição, tirar, registrar, conselho, transferir,
    secundário, provisório, sp, mg, rj, pr, sc, ba, pe, df, es, pi, pb, ms, minas, bahia, goiás, paraná, são paulo,
    rio de janeiro, mudança, entrar, escala, daqui, atender, começar, regional, inscrever, ativo, mudar, local, número,
    continuar, outro, diferente
  hints: conselho, protocolo, sp, mg, rj, pr
saude_ocupacional:
  label: exames e vacinas para admissão
  names: medicina do trabalho
  implied: >-
    exigir, pedir, exame, começar, antes, enviar, apresentar, comprovar, comprovante, em dia, entrar, escala, cadastro,
    atualizado, provar, carteirinha, contratar, avaliação, saúde, médico do trabalho, admissão, mostrar, levar
  hints: hepatite, sorologia, tétano, covid, gripe, ocupacional
  parts: ASO, vacina
cracha:
  label: crachá
  kind: thing
  names: crachá, catraca, identificação + portaria|entrar, identificação + emitir|pegar|onde, cartão + catraca|portaria
  implied: >-
    pegar, pedir, entrar, passar, fornecer, permitir, portaria, tirar, emitir, identificação, sem, receber, pronto, cartão,
    catraca, acessar, confeccionar, funcional, carteirinha, plaquinha, roleta, providenciar, confecção, retirada, começar,
    primeiro dia, novo
  hints: provisório, foto, rh, recepção, perder, segunda via, visitante, biometria
chegada:
  label: a quem se apresentar
  names: primeiro dia + quem|onde|procurar|apresentar|chegar, apresentar + onde|quem, chegar + procurar|quem, me apresento, me apresentar
  implied: >-
    primeiro dia, quem, onde, procurar, apresentar, chegar, quando, falar, receber, como, dirigir, me apresento, me apresentar,
    mostrar, novo, frente, recepção, entrar, começar, perdido, orientar, recepcionar, avisar, esperar, reportar, chamar, assumir,
    balcão, acolher, primeiro, ninguém
  hints: recepção, supervisão, coordenação, portaria, frente, orientar, perdido
portaria:
  label: por onde entrar
  names: por onde + entrar|entrada, entrada + funcionário|lateral|fundos|principal|onde, portaria|portão + entrar|entrada
  implied: >-
    entrar, entrada, onde, por onde, portaria, portão, PS, funcionário, principal, recepção, prédio, acessar, frente, fundos,
    lateral, colaborador, lado, guarita, chegar, porta de entrada, acesso
  hints: interfone, campainha, fechado, guarita, rua
  varies: period
integracao:
  label: treinamento e integração
  kind: thing
  names: treinamento, plantão sombra, tutorial
  implied: >-
    antes, começar, primeiro dia, novo, exigir, passar, participar, curso, entrar, aula, aprender, ensinar, tour, inicial,
    boas vindas, iniciante, mostrar, prévio, sem, obrigatório
  hints: aprender, ensinar, mexer, vídeo, ead, manual, acompanhar
carimbo:
  label: carimbo
  names: carimbo
  implied: >-
    levar, sem, esquecer, perder, exigir, aceitar, atender, assinar, nome, crm, mão, escrever, prescrever, quebrado, caneta,
    legível, casa, pronto, físico, bater, assinatura, receita, papel, documento
  hints: assinatura, assinar, crm, mão, nome, legível, prescrever
certificado_digital:
  label: certificado digital
  names: certificado digital, a1|a3 + assinar|aceitar|físico|nuvem|sistema
  implied: >-
    assinar, exigir, pedir, aceitar, sistema, prontuário, prescrever, evoluir, receita, sem, levar, a1, a3, como, nuvem, cfm,
    certificado, documento, digital, eletrônico, atender, assinador, válido, próprio, exigência, começar, laudo
  hints: nuvem, cfm, icp, carimbo, impressora

# The rota
escala:
  label: publicação da escala
  names: >-
    escala + sair|quando|publicar|divulgar|fechar|ver|onde|consultar|permitir|montar|quem|aplicativo|prazo,
    publicar + plantão|mês, plantões do mês + ver|consultar|onde
  implied: >-
    escala, sair, publicar, divulgar, mês, perto, ver, consultar, permitir, dia, seguinte, pronto, soltar, montar, fechar,
    agenda, organizar, mês que vem, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
    dezembro, mensal, enviar, nova, definir, liberar, escalar, cronograma, definitivo, versão, dias, próximo mês, receber,
    saber, plantões do mês
  hints: grupo, planilha, pega plantão, grade, agenda, disponibilidade
  parts: disponibilidade + enviar|passar|quando|prazo
vagas:
  label: plantões em aberto
  kind: own
  names: >-
    vaga de plantão, vaga + escala|sobrar|abrir|diurno|noturno|fim de semana|dia útil, plantão + sobrar|vago, algum plantão,
    plantão extra, plantão aberto, buraco|faltar + escala, plantão vago, plantões extras, publicar + extra|vaga,
    candidatar + vaga|extra|buraco
  implied: vaga, vago, aberto, abrir, sobrar, extra, buraco, escala, candidatar, publicar, lista, grupo, avisar, surgir
plantao_fixo:
  label: plantão fixo
  kind: thing
  names: plantão fixo, escala fixa, dia fixo, fixo + virar|avulso|pegar|ser fixo|vaga, avulso
  parts: mínimo + mês|mensal|quantos|pegar, férias
  implied: >-
    fixo, virar, pegar, escala, semana, entrar, mês, número, carga, assumir, continuar, garantir, dia, titular, cativo,
    permanente, semanal, efetivo, conquistar, coringa
  hints: prioridade, esporádico, cobertura, quinzenal, compromisso
troca_plantao:
  label: troca de plantão
  names: >-
    trocar plantão, passar plantão + colega, repassar plantão, trocar + colega|escala|fim de semana|dia útil|como|dia,
    passar|repassar|ceder + colega, me cobrir, substituto, substituir + colega|escala|permitir,
    passar|repassar|ceder + outro + dia útil|fim de semana, trocar + plantão,
    trocar + onde|avisar|registrar|aprovar|aplicativo|permitir|autorizar, alguém no lugar, colega no lugar
  implied: >-
    trocar, colega, escala, como, passar, repassar, cobrir, avisar, oficializar, formalizar, registrar, permitir, dia,
    fim de semana, dia útil, colocar, imprevisto, combinar, quem, onde, aceitar, comunicar, aplicativo, coordenador, assumir,
    outro, ceder, substituir, pedir, sistema, grupo, substituição, enviar, mudar, entre, dois, topar, lugar, formal, solicitar,
    acertar, casamento, compromisso, viagem, oficial, valer, segunda, terça, quarta, quinta, sexta, sábado, domingo
  hints: grupo, aplicativo, aprovar, prazo, assumir, topar
cancelamento:
  label: cancelamento e falta
  names: multa, não puder ir, não conseguir ir, sair do plantão + prazo
  implied: >-
    multa, acontecer, avisar, sem, pago, cima, hora, última, escala, simplesmente, consequência, perder, problema, pegar,
    desconto, imprevisto, véspera, antes, dia, bloquear, cortar, suspender, levar, prejuízo, pagamento, sair do plantão, surgir,
    congresso, viagem, mínimo, limite, comparecer, em cima da hora, última hora, assumir, confirmado, marcado, agendado
  hints: prazo, justificar, atestado, bloquear, suspender, imprevisto, véspera, doente
  parts: >-
    cancelar, faltar + multa|avisar|acontecer|pago|justificar|doença|levar|cortar|bloquear|consequência|desconto,
    falta sem aviso, cancelado pelo hospital
atraso:
  label: atraso
  names: atraso, tolerância, chegar + minuto depois, rígido|rigoroso + horário|hora de entrada|pontualidade
  implied: >-
    tolerância, atraso, chegar, pago, minuto, depois, desconto, perder, pagamento, acontecer, problema, horário, trânsito, pouco,
    entrada, prazo, multa, 10, 15, 20, 30, meia, hora, permitir, aceitar, rígido, rigoroso, pontual, pontualidade,
    engarrafamento, preso, 5, 40, limite, margem, carência, quantos, minuto depois, hora de entrada, tempo, mais tarde, começar,
    entrar, máximo, tolerável, implicar, pegar, horário de entrada
  hints: rígido, pontual, engarrafamento, avisar
ponto:
  label: registro de ponto
  kind: thing
  names: >-
    ponto, biometria, registrar|registro|marcar + entrada|saída|chegada, assinar + folha|livro|lista,
    registrar|marcar|comprovar + chegar|horas trabalhadas, assinar + entrada|saída|chegar, assinar + chegada
  implied: >-
    registrar, registro, marcar, entrada, saída, chegada, bater, assinar, folha, livro, como, onde, aplicativo, digital,
    comprovar, controle, relógio, papel, horário, chegar, sair, controlar, provar, lista, hora, entrar, celular, sistema, dedo,
    hora de entrada, começar, terminar, comparecer, eletrônico, vir, confirmar, presente, horas trabalhadas, contabilizar,
    computar
  hints: gps, geolocalização, qr, code, selfie, espelho, provar
duracao_plantao:
  label: duração do plantão
  names: carga horária, quantas horas + durar|são, duração, 12h + 24h|6h, plantão de quantas horas
  implied: >-
    12h, 24h, 6h, quantas horas, durar, hora, prazo, opção, jornada, turno, período, formato, tamanho, 12, 24, longo, curto,
    menor
  hints: período, jornada
dobra:
  label: plantões seguidos
  names: >-
    dobrar, emendar, 36h, 48h, horas seguidas, plantões seguidos, seguido|direto|consecutivo + 24h|limite|hora|dois,
    limite + carga horária|hora, direto + fim de semana, direto + quantas horas
  implied: >-
    permitir, seguido, direto, consecutivo, limite, 24h, hora, quantas horas, quantos, pegar, dois, diurno, noturno, deixar,
    aceitar, carga horária, sem, pausa, intervalo, descanso, parar, 12h, fim de semana, dia útil, virar, três, 2, 3, sequência,
    juntar, engatar, maratona, turno, outro, atrás, ficar, continuar, contínuo, autorizar
  hints: intervalo, descanso, interjornada, virar
horario_saida:
  label: horário de saída
  names: horário + saída|terminar|acabar|largar|embora, horário de saída, hora de saída, sair + cedo|antes, horário + sair
  implied: >-
    horário, saída, terminar, acabar, largar, sair, embora, 19, 7, 19h, 7h, em ponto, fim, expediente, liberar, hora,
    até que horas
  varies: period, days
passagem_plantao:
  label: passagem de plantão
  names: passagem de plantão, passagem + caso|paciente, passar plantão + como|onde, round, handover, troca de turno + paciente|caso
  parts: >-
    rendição, me render, colega|render + não chegar|não vier|não chegou|não veio, ninguém + me render|render,
    rendição + faltar|atraso|não chegar, sucessor + quem
  implied: >-
    como, passar, caso, paciente, colega, feito, escrito, escrever, boca, verbal, modelo, enviar, troca de turno, planilha,
    livro, leito, beira, pendência, chegar, esperar, embora, ninguém, faltar, avisar, sair, não chegar, não vier, não veio,
    passagem, resumo, entre, turno, passar plantão, receber, entregar, perto
  hints: leito, planilha, livro, verbal, pendência, sbar, esperar
intervalo:
  label: intervalo e revezamento
  kind: thing
  names: >-
    revezamento, revezar, intervalo, pausa, rodízio, dividir + noturno|horário|descanso,
    descanso|descansar|dormir|repouso|almoço|refeição + quantas horas|prazo|tempo, hora de descanso
  implied: >-
    descanso, descansar, dormir, dividir, tirar, tempo, prazo, quantas horas, hora, como, colega, permitir, horário, parar, sono,
    parada, break, rachar, entre, dois, direito, esquema, turno, metade, cada
  hints: metade, cama, noturno, almoço
  varies: period
coordenacao:
  label: coordenação médica
  names: coordenador
  parts: diretor técnico, diretor clínico, diretor, escalista
  implied: >-
    quem, nome, falar, procurar, equipe, passar, responder, reportar, mandar, técnico, referência, PS, clínico, direção,
    superior, gestão, supervisor, levar, problema, assunto, médico, chefiar, comandar, cuidar
  hints: problema, reportar, resolver, supervisor, telefone

# Systems
prontuario:
  label: sistema de prontuário
  names: >-
    prontuário, sistema, tasy, mv, soul mv, e sus, esus, wareline, pixeon,
    papel + computador|eletrônico|evoluir|prescrever|ficha, informatizado, prescrever|evoluir + eletrônico|mão|manual|digital,
    tudo no computador
  implied: >-
    papel, computador, eletrônico, prescrever, evoluir, mão, manual, digital, digitar, escrever, registrar, nome, ficha, atender,
    outro, rodar, manuscrito, caneta, como, onde, consultório, tela, informatizar, aprender, acostumar, anotação, soul, anamnese,
    documentar, conduta, lançar, digitado, tipo, marca, informática, atendimento, registro, mexer
  hints: philips, tela, mexer
login_sistema:
  label: acesso ao sistema
  names: login, senha + sistema|prontuário|tasy|mv|computador, acesso ao sistema, acesso ao prontuário, acesso ao tasy, acesso ao mv, primeiro acesso
  parts: senha|login + esquecer|bloquear|expirar|recuperar|errado, resetar
  implied: >-
    senha, sistema, prontuário, tasy, mv, computador, pegar, pedir, criar, permitir, quem, onde, como, entrar, sem, cadastro,
    gerar, receber, falar, acessar, prescrever, primeiro dia, passar, começar, ti, informática, cadastrar, ativar, habilitar,
    fornecer, antes, chegar, procurar, emitir, provisório, inicial, primeiro, primeiro acesso, acesso ao sistema,
    acesso ao prontuário, acesso ao tasy, acesso ao mv, chamar, ligar, providenciar, enviar, próprio, novo
  hints: ti, informática, suporte, chamado, telefone
sistema_fora:
  label: sistema fora do ar
  names: fora do ar, sistema|prontuário|tasy|mv + cair|parar
  implied: >-
    sistema, prontuário, tasy, mv, cair, parar, como, quando, prescrever, atender, plano, acontecer, queda, computador, papel,
    manual, mão, fila, continuar, plano b, abrir, voltar, registrar, ficha, evoluir, funcionar, fora, tela, digitar, depois,
    normalizar, crescer, esperar, ar, no ar, nenhum, atendimento
  hints: papel, manual, formulário, ti, ficha, pasta

# The work
volume:
  label: volume de atendimentos
  names: volume, puxado, média + atender|paciente|ficha, quantos + atender|paciente|ficha, tranquilo + PS|diurno|noturno, muita ficha, muito paciente, plantão tranquilo, plantão é tranquilo
  implied: >-
    média, atender, paciente, ficha, quantos, tranquilo, PS, pegar, ver, 12h, mais, menos, como, passar, cabeça, dia, alto,
    grande, ritmo, chegar, preço, sair, tocar, rodar, pessoa, fila, número, total, médio, costume, encher, esperar, entrar,
    apertado, intenso, baixo, muita ficha, muito paciente, por dia, por paciente, hora, por hora, parado, acalmar, esvaziar,
    pingar, caso, estimativa, aproximado, expectativa, cerca, faixa, rotina, gente, consultório, sofrer, matar
  hints: fila, espera, pico, hora, dormir, parar
  varies: period, days, sector, patients
equipe:
  label: tamanho da equipe
  names: >-
    quantos médicos, sozinho, colega + dividir|junto|mais, tamanho + equipe, equipe + quantos|como|composição, dupla,
    quantos + clínico|escalar|PS, escala|equipe + compor|composição, dividir plantão
  implied: >-
    quantos, colega, dividir, junto, mais, tamanho, equipe, clínico, PS, escalar, escala, outro, como, atender, tocar, dois, 2,
    somos, horário, segurar, compor, composição, formar, dupla, apoio, reforço, companhia, lado, cobrir, dar conta, três, 3,
    total, dimensionamento, quadro, ficha, simultâneo, turno, além, único, comigo, acompanhar, contar, presencial, profissional,
    consultório, sem, ninguém
  hints: emergencista, reforço, apoio, ajuda
  varies: period, days, sector
enfermagem:
  label: equipe de enfermagem
  kind: thing
  names: enfermagem + quantos|equipe|bom|suficiente|experiente|apoio, técnico de enfermagem, quantos + técnico
  implied: >-
    enfermagem, equipe, técnico, como, quantos, apoio, experiente, suficiente, completo, tamanho, auxiliar, quadro,
    dimensionamento, número, proporção, profissional, escalar
  varies: period, sector
equipe_multi:
  label: equipe multiprofissional
  kind: thing
  parts: fisioterapeuta, assistente social, psicólogo, nutricionista, maqueiro, farmacêutico, fonoaudiólogo, dentista
  implied: >-
    chamar, presencial, próprio, multi, multidisciplinar, multiprofissional, avaliar, avaliação, acompanhar, paciente, cobertura,
    escala
  hints: respiratório, ventilar, abandono, morador, vulnerável
perfil_pacientes:
  label: quem o plantonista atende
  names: >-
    atender|ver|pegar + criança|gestante|adulto, perfil + paciente|atender|PS, faixa etária, idade + partir|atender|paciente,
    só adulto, PS + separado, corte + etário|idade, criança|gestante + sobrar|cair|clínico, idade + limite|PS|máximo|mínimo,
    limite + etário, ano + criança|atender|clínico + partir
  parts: porta aberta, porta fechada, referenciado, trauma + referência|receber|porta de entrada
  implied: >-
    atender, ver, pegar, clínico, paciente, PS, adulto, idade, partir, cair, chegar, sobrar, ficha, perfil, junto, receber,
    separado, ano, faixa, corte, etário, pediatra, mão, abaixo, acima, menor, maior, cuidar, encarar, avaliar, entrar, público,
    clientela, limite, obrigação, responsabilidade, conta, aparecer, misturado, também, assumir, lidar
  hints: pediatra, obstetra, anos, complexidade, grave
  varies: patients
triagem:
  label: triagem
  kind: thing
  names: triagem
  implied: >-
    enfermagem, paciente, antes, protocolo, passar, risco, cor, chegar, PS, como, quem, classificar, pulseira, prioridade,
    definir, organizar, fila, separar, primeiro, sistema, escala
  hints: pulseira, verde, amarelo, azul, prioridade, ordem, fila
sala_vermelha:
  label: sala vermelha
  kind: thing
  names: sala vermelha, emergencista
  implied: >-
    cobrir, assumir, quem, PS, clínico, exclusivo, separado, atender, grave, paciente, tocar, fixo, entre, revezar, dedicado,
    escalar, responsável, box, crítico, instável, estabilizar, outro, receber, junto, acumular, largar, próprio
  hints: parada, intubar, leito, monitor, samu
intercorrencias:
  label: intercorrências da enfermaria
  names: intercorrência, hospitalista, enfermaria + cobrir|atender|subir|chamar|evoluir|visita|quem|responder|ver
  implied: >-
    enfermaria, cobrir, atender, subir, chamar, quem, PS, andar, paciente, clínico, responder, ver, passar, mal, ala, além,
    assumir, cuidar, avaliar, leito, cima, chamado, passar mal, quarto, apartamento, ligar, responsabilidade, conta, sobrar,
    acumular, junto, descer, internar
  hints: evoluir, visita, diarista, ala
  varies: period, days
internacao:
  label: internação
  names: internar, como interno, interno paciente, subir + enfermaria + documento|como|preencher
  parts: observação, leito + quantos, alta + quem|como|assinar
  implied: >-
    paciente, como, pedir, enfermaria, leito, quem, falar, preencher, subir, como interno, decidir, documento, papel, prescrever,
    guia, laudo, primeira, solicitar, interno, hospitalar, andar, clínica, sistema, indicar, formulário, lançar, abrir, emitir,
    baixar, autorização, permitir, providenciar
  hints: nir, guia, laudo, hospitalista, permitir
uti:
  label: UTI
  kind: thing
  names: UTI, UTI + leito, vaga na uti
  implied: >-
    próprio, leito, adulto, paciente, grave, retaguarda, suporte, intubar, transferir, crítico, subir, enviar, segurar, vaga,
    capacidade, estrutura, caso, vaga na uti, apoio, descer, fechado, instável, pós pcr, contar, interno, caminho
  hints: respirador, semi, choque
  varies: patients
  parts: intensivista
transferencia:
  label: transferência de pacientes
  names: transferir, encaminhar|enviar + referência|outro hospital|fora, nir, UTI + outro hospital
  implied: >-
    paciente, como, pedir, vaga, outro, outro hospital, referência, enviar, encaminhar, fora, grave, onde, quem, resolver,
    colocar, inserir, central, sistema, chamar, via, cadastro, externo, portal, ficha, preencher, ligar, avisar, abrir, tirar,
    maior, complexidade, suporte, leito, por onde, recurso, encaminhamento, capital, sair, conseguir, caso, buscar, solicitar,
    acionar, lançar, serviço, unidade, terciário, especializado
  hints: samu, ambulância, ficha, regional, UTI, leito
ambulancia:
  label: ambulância
  kind: thing
  names: ambulância
  parts: transferir|ambulância|transporte + junto|acompanhar
  implied: >-
    próprio, paciente, transferir, transporte, samu, chamar, levar, sair, base, quem, grave, intubar, viagem, viajar, estrada,
    largar, hospitalar, disposição, parado, unidade, sobrar
  hints: motorista, básica, avançada, terceirizado, viagem
centro_cirurgico:
  label: centro cirúrgico
  kind: thing
  names: centro cirúrgico, operar
  implied: >-
    próprio, cirurgia, PS, ativo, paciente, bloco, cirúrgico, operação, operatório, apendicite, abdome, agudo, enviar,
    transferir, caso
  hints: cirurgião, anestesista, apendicite, abdome
retaguarda:
  label: especialistas de retaguarda
  kind: thing
  names: retaguarda, especialidade + apoio|suporte|quais|chamar, cirurgia + próprio|distância|presencial|chamar
  parts: >-
    ortopedista, cirurgião, pediatra, obstetra, anestesista, cardiologista, neurologista, neurocirurgião, psiquiatra,
    oftalmologista, otorrino, urologista, nefrologista, vascular, bucomaxilo, telemedicina, cirurgião pediátrico
  implied: >-
    presencial, próprio, chamar, distância, avaliar, avaliação, apoio, suporte, pedir, telefone, alcançável, escala, paciente,
    discutir, cobertura, esperar, ligar, opinião, ajudar, olhar, fixo, direto, cobrir, quem, dormir, cidade, casa, vir,
    plantão presencial, equipe, contar, disponível, especialidade, abdome, agudo, apendicite, tce, caso, resposta, responder,
    telefonista, lista, parecer, aparecer, fratura, luxação, trauma, operar, atender
  hints: telemedicina, telefonista
ortopedia:
  label: fraturas e imobilização
  names: fratura, luxação
  hints: ortopedista, osso, entorse, reduzir, raio-x, técnico
  kind: thing
  implied: técnico, sala, reduzir, redução, paciente, osso, braço, ombro, perna, conduzir, entorse, trauma, quebrado
  parts: gesso
parto:
  label: partos
  kind: thing
  names: parto, maternidade
  implied: >-
    gestante, chegar, atender, quem, sala, conduzir, sobrar, clínico, assistir, feminino, acompanhar, aparelho, entrar,
    preencher, sala de parto, bolsa rota, contração, enviar, transferir, normal, pegar, aparecer
  hints: obstetra, nascer, bolsa rota, contração, expulsivo, neonatal, cardiotoco
  parts: cardiotocografia, DNV, doula, placenta, cesárea
saude_mental:
  label: pacientes psiquiátricos
  names: surto, psiquiátrico, saúde mental, caps, psicótico, agitação, agitado
  parts: contenção, suicídio, suicida, autoextermínio
  implied: >-
    paciente, como, onde, encaminhar, enviar, atender, chegar, referência, receber, medicar, crise, PS, transferir, quem,
    psiquiatra, protocolo, psicomotor, conduzir, conter, descompensado, leito, faixa, lidar, manejo, caso
  hints: psiquiatra, haldol, sedar, amarrar, faixa, crise

# Examinations
tomografia:
  label: tomografia
  kind: thing
  names: tomografia
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, transferir, paciente, crânio, tce, chegar, realizar, rodar, prédio, imagem,
    cabeça, trauma, abdome, tórax, cidade, vizinho, longe, sair, solicitar, politrauma, AVC, queda, rolar, scanner,
    computadorizado, acesso, ambulância, outro, rápido, simples
  hints: contraste, imagem, AVC, trauma, laudo, angio, scanner
  parts: angiotomografia
ressonancia:
  label: ressonância
  kind: thing
  names: ressonância
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, realizar, paciente, crânio, coluna, medular, compressão, magnético,
    transferir, rodar, imagem
  hints: imagem, coluna, agendar
raio_x:
  label: raio-x
  kind: thing
  names: raio-x
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, tórax, bater, tirar, técnico, realizar, aberto, rodar, imagem, fratura,
    paciente, sala, fechar, simples, osso, raio, pneumonia, convencional, abdome, transferir
  hints: imagem, fratura, portátil, leito, filme, digital, radiologia
  parts: arco cirúrgico
ultrassom:
  label: ultrassom
  kind: thing
  names: ultrassom
  parts: POCUS, doppler, ecocardiograma
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, realizar, abdome, paciente, imagem, vesícula, rodar, total, transferir,
    aberto, profissional
  hints: imagem, transdutor, probe, guiar, punção, portátil, ultrassonografista
laboratorio:
  label: laboratório
  kind: thing
  names: laboratório, hemograma, exame + resultado|prazo|coleta|colher|sair
  parts: >-
    troponina, gasometria, dímero, líquor, hemocultura, lactato, beta hcg, teste rápido, urina,
    covid + teste|testar|swab|exame|pcr, influenza + teste|testar|swab|exame|pcr, toxicológico, procalcitonina, bnp,
    coagulograma
  implied: >-
    pedir, próprio, exame, enviar, fora, coleta, colher, resultado, sair, rodar, terceirizado, sangue, pronto, permitir, levar,
    voltar, dosar, básico, PS, dosagem, liberar, coletar, amostra, paciente, rotina, terceirizar, analisar, esperar, fechar,
    abrir, aberto, urgente, simples, eletrólito, creatinina, função renal, entregar, chegar, resposta, rápido, análise,
    clínica, unidade, local, externo, teste, testar, swab, consultar, portal
  hints: bioquímica, amostra, tubo, creatinina, motoboy
ecg:
  label: eletrocardiograma
  kind: thing
  names: ECG
  implied: aparelho, pedir, rodar, exame, próprio, tirar, bater, derivação, 12, paciente, infarto, bom, estado
  hints: traçado, laudo, telemedicina, cardiologista, infarto
laudos:
  label: laudos de exames
  names: laudo
  implied: >-
    exame, imagem, sair, pronto, permitir, ver, interpretar, resultado, vir, emitir, relatório, leitura, assinar, distância,
    remoto, chegar, liberar, pedir, responder, olhar, ler
  hints: tomografia, raio-x, distância, remoto, pacs
  parts: PACS
endoscopia:
  label: endoscopia
  kind: thing
  names: endoscopia
  implied: >-
    pedir, próprio, PS, chamar, retaguarda, transferir, digestivo, exame, hda, hemorragia, alta, hematêmese, melena, varizes,
    paciente, sangramento, enviar, fora
  hints: hda, hemorragia, digestivo, hematêmese, varizes, corpo estranho, colonoscopia, melena
  parts: colonoscopia
hemodinamica:
  label: hemodinâmica
  kind: thing
  names: hemodinâmica
  implied: >-
    próprio, infarto, transferir, enviar, fora, paciente, chegar, primária, ligar, número, PS, sala, stent, artéria, coronária,
    referência, retaguarda, intervenção, cardíaco, serviço, agudo
  hints: trombolítico, cardiologista, stent, coronária, balão
dialise:
  label: diálise
  kind: thing
  names: diálise
  implied: >-
    próprio, paciente, PS, máquina, transferir, pedir, nefrologista, renal, agudo, POCUS, sessão, uremia, hipercalemia, urêmico,
    rim, urgente, ira, potássio, enviar, fora, suporte, internar
  hints: nefrologista, renal, potássio, uremia, cateter, rim
transfusao:
  label: transfusão
  kind: thing
  names: transfusão, sangue + estoque|pedir|pertences|reserva|negativo|vir, pertences + neg|negativo
  parts: plaqueta, plasma, testemunha de Jeová, recusar + sangue
  implied: >-
    sangue, pedir, próprio, paciente, estoque, pertences, fora, vir, PS, hda, choque, chocar, sangrar, sangramento, hemorragia,
    anemia, negativo, neg, reserva, bolsa, repor, unidade, grave, politrauma, hb, solicitar, guardar, geladeira
  hints: hemorragia, sangrar, anemia, tipagem, choque, hb, maciça

# Equipment and drugs
respirador:
  label: respiradores
  kind: thing
  names: respirador, ventilador + quantos|intubar|paciente|UTI|sala vermelha|PS|modelo|marca
  parts: VNI, alto fluxo
  implied: >-
    ventilador, intubar, paciente, ventilar, aparelho, sala vermelha, PS, ambu, sobrar, livre, vaga, ventilação, manter,
    mecânico, suporte, ventilatório, tubo, mão, ambuzar, ligar, grave, funcionando, segurar
  hints: ambu, tubo, oxigênio
via_aerea:
  label: material de via aérea
  kind: thing
  names: via aérea, intubar + material|kit|difícil|equipamento, vídeo + intubar
  parts: videolaringoscópio, bougie, máscara laríngea, laringoscópio, crico
  implied: >-
    material, kit, difícil, intubar, equipamento, levar, maleta, dispositivo, vídeo, resgate, falhar, plano b, tubo, arsenal,
    recurso, alternativa, caixa, carrinho, apoio, paciente
  hints: tubo, lâmina, fio guia, resgate
carrinho_parada:
  label: carrinho de parada
  kind: thing
  names: carrinho de parada
  parts: desfibrilador, marcapasso, código azul
  implied: >-
    parada, pcr, completo, montar, reanimação, rcp, carrinho, reanimar, parar, paciente, chocar, choque, ressuscitação, equipado
  hints: choque, adrenalina, lacre, reanimação, rcp
oxigenio:
  label: oxigênio
  kind: thing
  names: oxigênio, rede canalizada, cilindro, torpedo
  implied: rede, canalizado, parede, encanado, ponto, leito, gás, régua, saída, oferta, fornecimento, sair, paciente, fonte, vir
  hints: usina, fluxômetro, ar comprimido, vácuo
materiais:
  label: materiais e equipamentos
  kind: thing
  parts: >-
    sutura, bomba de infusão, acesso central, dreno, otoscópio, estetoscópio, oftalmoscópio, oxímetro, EPI, monitor,
    intraóssea, impressora, autoclave, dosímetro, avental de chumbo, sonda vesical, sonda enteral, balança, glicosímetro,
    punção lombar, termômetro, capnógrafo, colar cervical, n95, pulseira, manta térmica, sonar, muleta,
    aspirador, prancha rígida
  implied: >-
    material, kit, levar, fornecer, próprio, pegar, aparelho, consultório, bandeja, equipamento, casa, comprar, puncionar,
    cateter, caixa, insumo, hospital, trazer, pessoal, unidade, paciente, usar, básico
  hints: almoxarifado, fio, luva, máscara, cateter, ferimento, corte, nylon
farmacia:
  label: farmácia
  kind: thing
  names: farmácia, medicação + faltar|lista|padronizar|padronização|estoque|pegar, padronização
  parts: >-
    antibiótico, noradrenalina, morfina, controlado, sedação, antídoto, opioide,
    meropenem|vancomicina|polimixina + permitir|autorizar|CCIH|restrito, profilaxia do HIV, amostra grátis, insulina,
    carvão ativado, naloxona, adenosina, amiodarona, cetamina, propofol, sulfato de magnésio, misoprostol, oseltamivir,
    dantrolene
  implied: >-
    medicação, aberto, próprio, pegar, pedir, padronizar, padronização, lista, dispensar, fechar, arsenal, prescrever, interno,
    retirar, hospitalar, paciente, ampola, unidade
  hints: ccih, restrito, dispensar, satélite, meropenem, ampola, farmacêutico
trombolitico:
  label: trombolítico
  kind: thing
  names: trombolítico
  implied: >-
    próprio, farmácia, estoque, paciente, janela, chegar, PS, transferir, medicação, AVC, infarto, ampola, frasco, geladeira,
    padronizar, isquêmico, guardar, reperfusão, trombo, químico, agudo, aplicar, tempo
  hints: hemodinâmica, geladeira, frasco
receitas:
  label: receituário
  names: receita
  parts: receita azul, receita amarela, receita digital, receita + controlado|especial, renovar receita
  implied: >-
    bloco, levar, fornecer, pegar, próprio, prescrever, medicação, controlado, notificação, folha, pedir, clonazepam, rivotril,
    benzo, diazepam, papel, controle, alta, morfina, carbonado, trazer, ceder, numeração, paciente, guardar, usar
  hints: clonazepam, rivotril, benzo, farmácia, memed, carimbo, numeração
soros:
  label: soros e profilaxias
  kind: thing
  parts: antiveneno, escorpião, antirrábica, antitetânica, aranha, peçonhento
  implied: >-
    soro, picada, mordida, acidente, chegar, paciente, antídoto, estoque, próprio, vacina, transferir, animal, picar, morder,
    ferroar, ferroada, ampola, tratar, veneno, profilaxia, aplicar, vítima, geladeira, guardar, imunoglobulina, específico,
    cobra, bicho, atender, caso, unidade, enviar, fora
  hints: veneno, ampola, ciatox, ceatox, picar, coral
protocolos:
  label: protocolos clínicos
  kind: thing
  names: protocolo
  parts: >-
    AVC, infarto, sepse, dengue, morte encefálica, intoxicação + como|protocolo|ligar|quem|telefone,
    queimado + como|protocolo|enviar|referência|onde
  implied: >-
    paciente, chegar, como, abrir, chamar, institucional, conduta, seguir, suspeita, atender, janela, conduzir, disparar, código,
    ativar, pacote, quem, ligar, onde, enviar, referência, receber, encaminhar, PS, manejo, linha de cuidado, diretriz,
    padronizar, pop, algoritmo, gerenciado, escrito, definido, acionamento, iniciar, começar, caso, manual, kit, bundle, rotina
  hints: trombolítico, hemodinâmica, referência, pacote, lactato, telemedicina, pop, intranet

# Paperwork
atestado:
  label: atestados
  names: atestado, atestar + dia|prazo
  parts: declaração de comparecimento, atestado de aptidão, laudo para perícia, declaração de acompanhante, cid + atestado
  implied: >-
    paciente, emitir, dia, quantos, limite, prazo, como, fornecer, atestar, papel, justificar, casa, máximo, pedir, querer,
    permitir, afastar, repouso, dispensar, autonomia, restrição, restringir, orientação, teto, cara, deixar, trabalho
  hints: cid, inss, trabalho, modelo
declaracao_obito:
  label: declaração de óbito
  names: declaração de óbito, óbito + declaração|formulário|bloco|atestar|preencher|papel|constatar|via|como
  parts: svo, iml
  implied: >-
    óbito, paciente, pegar, formulário, bloco, amarelo, guardar, papel, pedir, branco, folha, talão, via, declaração, guardado,
    retirada, impresso, livro, ficar, cofre, numerado, documento, emitir
  hints: cofre, livro, causa, corpo, funerária, cartório
necroterio:
  label: necrotério
  kind: thing
  names: necrotério, corpo + funerária|descer|levar|óbito|onde
  implied: >-
    corpo, óbito, levar, abrir, guardar, descer, sala, funerária, chamar, embaixo, mortuário, câmara, pedra, depois, enviar,
    paciente
  hints: funerária, maqueiro, cadáver, chave
notificacao:
  label: notificação compulsória
  names: notificação
  implied: >-
    ficha, preencher, doença, como, suspeita, agravo, quem, onde, epidemiológico, formulário, caso, enviar, avisar, registrar,
    obrigatório, entregar, papel
  hints: dengue, meningite, tuberculose, núcleo, epidemiologia, ccih
acidente_biologico:
  label: acidente com material biológico
  names: acidente biológico, agulha + acidente|faltar|espetar|picar, sangue + olho|respingar|espirrar
  implied: >-
    acidente, agulha, como, quem, procurar, onde, protocolo, acontecer, sofrer, paciente, sangue, exposição, profilaxia, espetar,
    picar, dedo, olho, respingar, espirrar, faltar, prontuário, bisturi, coquetel, avisar, pep, pegar, teste rápido, fonte,
    contaminado, sujo, usado, lavar, antirretroviral, kit, respingo, corte, cortar, lâmina, durante, sutura, contato, mucosa,
    atendimento, buscar, conduta, primeiro
  hints: profilaxia, hiv, cat, sesmt, exposição, respingo, sorologia, coquetel, bisturi
  parts: acidente de trabalho
violencia:
  label: vítimas de violência
  parts: violência sexual, abuso, maus tratos, conselho tutelar, violência doméstica, corpo de delito, preso
  implied: >-
    vítima, paciente, atender, como, suspeita, chegar, chamar, encaminhar, polícia, levar, quem, onde, avisar, protocolo, sala,
    fila, caso, acolher, rede, proteção, receber, conduzir, conduta, acionar, sinais
  hints: polícia, assistente social, notificação, profilaxia, boletim de ocorrência, marido
convenios:
  label: convênios atendidos
  names: convênio, sus, particular, público + privado
  implied: >-
    atender, aceitar, paciente, público, privado, rede pública, rede privada, misto, plano, pagante, 100, %, filantrópico,
    carteirinha, saúde, exclusivo, perfil
  hints: guia, permitir, filantrópico, bradesco, amil
declaracao_trabalho:
  label: declaração de horas trabalhadas
  names: >-
    declaração + hora|vínculo|experiência|atuação|RQE|concurso|tempo, comprovar + experiência|atuação|tempo|hora,
    carta de recomendação,
    declaração|documento|carta|atestado + tempo de serviço|horas trabalhadas|experiência|atuação|concurso|currículo,
    comprovar + tempo de serviço|concurso
  implied: >-
    pedir, emitir, como, quem, prova, RQE, concurso, fornecer, hora, declaração, comprovar, tempo de serviço, horas trabalhadas,
    tempo, atuação, experiência, documento, carta, atestado, currículo, residência, profissional, papel, comprovante, provar,
    período, timbrado, edital, atestar, pontuar, ponto, trabalhado, vínculo, solicitar, certidão
  hints: currículo, carta, secretaria, residência, timbrado, banco, financiamento

# The place
seguranca:
  label: segurança
  kind: thing
  names: segurança, vigilante, agressão, polícia + próprio|fixo|plantão
  parts: perigoso, assalto, tiroteio, bairro + seguro|tranquilo, perto + seguro, botão de pânico
  implied: >-
    paciente, acompanhante, PS, chamar, quem, polícia, seguro, apoio, proteger, confusão, guardar, ajudar, medo, receio,
    socorrer, exaltado, alterado, portaria, patrimonial, equipe de segurança, contar, proteção, risco, ronda, presença,
    profissional, entrada, equipe, intervir, conter, acionar, ameaçado, ambiente
  hints: armado, câmera, risco, medo, comunidade, tiroteio, exaltado, alterado
vestimenta:
  label: o que vestir
  names: vestimenta, dress code, dresscode, traje, uniforme, roupa, de branco, vestir
  parts: jaleco, scrub, calçado, adorno, bermuda, jeans, tatuagem, unha, lavar + jaleco|roupa|scrub|uniforme, barba
  implied: >-
    atender, exigir, permitir, aceitar, cor, padrão, como, branco, normal, social, comum, tirar, calça, fechado, comprido, calor,
    vestido, farda, certo, restrição, código, usar, apropriado, permitido, liberado, atendimento, camiseta, ala
  hints: fechado, nr32, rouparia, lavanderia, tamanho
endereco:
  label: endereço
  names: endereço, onde fica o hospital, onde é o hospital, localização do hospital, hospital fica onde, cep, qual rua, que rua, qual bairro, que bairro
  implied: onde, passar, enviar, rua, completo, número, maps, pin, link, waze, avenida, nome, exato, gps, colocar, mandar
  hints: avenida, maps, waze, gps, referência, pin, bairro
transporte:
  label: como chegar
  kind: thing
  names: >-
    como chegar, como chego, sem carro, transporte + chegar|fornecer|cidade|capital, caminho|rota + melhor|waze|gps|chegar,
    qual linha, que linha
  parts: ônibus, metrô, uber, van, carona, rodoviária, aeroporto, estrada, barco
  implied: >-
    chegar, perto, pegar, descer, passar, linha, como, pé, longe, transporte, frente, andar, parar, fácil, sair, caminho, rota,
    ponto de ônibus, terminal, deixar, centro, subir, waze, ir, vir, saída, melhor, capital, desembarcar, acesso, viagem, trecho,
    público, ponto, distância, indicar, vindo, perigoso
  hints: caminho, rota, trajeto, waze, rodovia, asfalto, terra, ponto de ônibus, terminal, km, balsa, distância
estudantes:
  label: estudantes e residentes
  kind: thing
  names: estudante
  parts: residente, preceptor, preceptoria
  implied: >-
    levar, acompanhar, medicina, junto, aceitar, permitir, sombra, ano, dia, assistir, faculdade, observar, ajudar, 5o, 6o,
    período, interno, facul, receber, observador, visitante, trazer, comigo, curso, aprender, primo, irmão, sobrinho, amigo, 4o,
    semestre, autorizar
  hints: faculdade, ensino, termo, supervisionar, liga, próprio
gerador:
  label: gerador
  kind: thing
  names: gerador, faltar|cair|acabar + força
  implied: >-
    acontecer, como, continuar, segurar, aguentar, luz, energia, faltar, força, cair, acabar, temporal, chuva, escuro, plano,
    rede elétrica, lanterna, entrar, automático, reserva, backup, emergencial, ventilador, respirador, aparelho, manter,
    funcionando, queda
  hints: temporal, tomada, força, bateria, diesel, chuva, escuro
acessibilidade:
  label: acessibilidade
  kind: thing
  names: acessibilidade, acessível, cadeirante, adaptado
  parts: elevador, rampa
  implied: >-
    escada, prédio, cadeira de rodas, subir, andar, pcd, deficiente, mobilidade, muleta, barreira, térreo, locomoção, reduzido
  hints: muleta, mobilidade, degrau
copa:
  label: micro-ondas e geladeira
  kind: thing
  parts: micro-ondas, geladeira, bebedouro, talher, fogão, air fryer, sanduicheira, água + beber|garrafa|garrafinha|filtro|sede
  implied: >-
    marmita, refeição, copa, guardar, levar, deixar, almoço, jantar, casa, colocar, permitir, gelar, pote, iogurte, frio, quente,
    lanche, conservar, encher, garrafa, garrafinha, água, beber, sede, requentar, comer, gelado, cozinha, refrigerar, fruta,
    dieta, trazer, prato, caseiro, espaço
  hints: pote, gelar, água, prato, cozinha, dieta
  names: marmita + estragar|quebrado|gelar
delivery:
  label: entrega de comida
  names: delivery
  implied: >-
    pedir, enviar, refeição, permitir, receber, chegar, aplicativo, lanche, pegar, aceitar, entrar, pizza, portaria, recepção,
    fora, descer, entrega, subir, encomendar, hambúrguer, restaurante, marmita, buscar, retirar, comer, entregar, liberado,
    autorizar
  hints: portaria, pizza, recepção
sinal_celular:
  label: sinal de celular
  kind: thing
  names: >-
    sinal + celular|operadora|vivo|claro|tim|telefone, operadora + pegar, celular + pegar, sinal + 4g|5g|3g|chip|pegar,
    chip + vivo|claro|tim|pegar, pegar + 4g|5g|vivo|claro|tim
  implied: >-
    pegar, celular, sinal, operadora, 4g, bom, chip, vivo, claro, tim, 5g, 3g, ligação, incomunicável, rede, área, dados, móvel,
    telefone, cobertura, receber, sem, cair, prédio, cidade, falar, ligar, fraco
  hints: chip, ligação, antena
visitas:
  label: visitas e acompanhantes
  names: horário de visita, visita + horário|permitir|paciente|acompanhante, acompanhante + permitir|entrar|quantos
  implied: >-
    visita, paciente, permitir, acompanhante, receber, entrar, visitante, visitação, leito, junto, ficar, por paciente,
    familiar, dia, entrada
  hints: boletim, notícia
  parts: boletim médico
