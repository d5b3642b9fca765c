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
    box + carro, ticket + cancela|carimbo|validar, moto + seguro|lugar|canto|espaço
  parts: manobrista, bicicleta, cancela, carregador + carro|elétrico, zona azul, flanelinha, mensalista
  implied: >-
    carro, vaga, deixar, parar, guardar, colocar, largar, botar, encostar, pátio, rua, próprio, permitir, entrar, seguro,
    tranquilo, fora, prédio, pegar, fácil, equipe, sobrar, caber, enfiar, prender, amarrar, garantir, perto, longe, remuneração,
    box, acessar, achar
  hints: >-
    ticket, selo, guarita, placa, portão, subsolo, moto, capacete, credencial, mensalista, convênio, carimbo, aprovar, desconto,
    rotativo, bolsão, elétrico, tomada, bateria
  varies: vehicle
refeicao:
  label: refeição
  kind: thing
  names: refeição, refeitório, levar + marmita, fornecer|servir + marmita, fome, cardápio
  parts: almoço, jantar, ceia, café da manhã, lanche, cantina, marmita, vegetariano, vegano, glúten, vale-refeição
  implied: >-
    servir, fornecer, levar, marmita, casa, remuneração, próprio, fora, sair, permitir, pedir, delivery, fome, passar, equipe,
    prédio, opção, prato, funcionário, receber, comprar, cardápio, bater, subir, descer, garantir
  hints: voucher, ticket, nutrição, bandeja, dieta, sopa, salgado, pão, fruta, lactose, barriga, estômago, cozinha, quilo
  varies: meal
vestiario:
  label: vestiário
  kind: thing
  names: >-
    vestiário, trocar|mudar + roupa, me trocar, se trocar, me vestir, vestir|colocar + scrub, me troco, se troca, me arrumar,
    tirar + roupa, guardar|deixar|largar|onde + pertences, guardar|deixar|largar + notebook
  parts: armário, chuveiro, cadeado, toalha, secador
  implied: >-
    guardar, deixar, largar, pertences, notebook, seguro, segurança, trocar, roupa, antes, depois, sair, chegar, entrar, equipe,
    banheiro, tomar, permitir, chave, computador, quente, suado, emendar, sumir, celular, carteira, tranquilo, scrub, vestir,
    mudar, rua
  hints: chave, sabonete, suado, suor, roubo, furto, sumir, carteira, gaveta, quente, shampoo, limpo, academia
wifi:
  label: wifi
  kind: thing
  names: >-
    wifi, rede + senha|nome|conectar|celular|notebook|login|permitir|visitante, conectar + celular|notebook, conexão,
    ficar online, rotear, me conectar, roteador, login + wifi
  implied: >-
    rede, conectar, celular, notebook, permitir, 4g, 5g, 3g, dados, pacote, acessar, entrar, pegar, online, equipe, gastar,
    passar, nome, estudar, computador, conexão, navegar, sinal, aberto, chip, plano
  hints: sinal, operadora, chip, login, aula, vídeo, netflix, streaming, franquia, senha
ar_condicionado:
  label: ar-condicionado
  kind: thing
  names: ar-condicionado, ar, ventilador de teto, calor + consultório|sala|ventilador, abafado
  implied: >-
    calor, calorão, sala, consultório, ambiente, prédio, ventilador, atender, quente, derreter, suar, gelar, ligar, box, fresco,
    forno, sauna, assar, verão, cozinhar, torrar, temperatura, gelado, janela
  hints: frio, casaco, temperatura, forno, sauna, fresco, verão, graus, gelado, blusa
cafe:
  label: café
  kind: thing
  names: café
  parts: cafeteira, copa, garrafa térmica, cápsula
  implied: >-
    tomar, fornecer, servir, passar, garrafa, garrafa térmica, térmica, levar, equipe, remuneração, pegar, beber, solúvel,
    permitir, acordado, sono, aguentar, viver, sem, fresco, quente, noturno, viciado, dose, coar, xícara, copo
  hints: máquina, acordado, sono, chá, açúcar, bolacha, biscoito, copeira, pó
descanso:
  label: sala de descanso
  kind: thing
  names: repouso, descanso, descansar, dormir, quarto
  parts: cama, roupa de cama, poltrona, sofá
  implied: >-
    noturno, sala, área, tirar, acalmar, tranquilo, pouco, equipe, intervalo, maca, 24h, cadeira, permitir, quantos médicos, como,
    sono, cansado, esticar, pausa, horinha, entre, movimento, sossego, costas, perna, olho, parar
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
    pego de quem, de quem eu recebo, de quem eu pego, assumo de quem, mãos de quem
  implied: >-
    quem, nome, colega, escalar, escala, passar, receber, paciente, antes, sair, entrar, quando, assumir, depois, chegar, render,
    anterior, quem sai, pegar, mão, horário
  varies: period, days
horario_entrada:
  label: horário de entrada
  names: >-
    horário|hora + entrar|entrada|chegar|chegada|começar|apresentar|assumir|estar lá, horário do plantão, horário do turno,
    horário + diurno|noturno, começar + diurno|noturno|7h|7|19h|19|8h|quando, entrar|entrada|chegar|pegar + 7h|7|19h|8h|6h|18h,
    chegar + prazo|antes|cedo, troca de turno, horário + me apresento|me apresentar|estar no hospital|pegar|pego o plantão|render,
    hora de entrada, hora de chegar, hora de entrar, pegar|entrar|começar + 19|20|20h
  implied: >-
    horário, hora, entrar, entrada, chegar, chegada, começar, apresentar, assumir, estar lá, partir, quando, 7h, 7, 8h, 8, 19h,
    19, 18h, 6h, 6, lembrar, pegar, em ponto, me apresento, me apresentar, pego o plantão, 20, 20h, pontual, oficial
  hints: despertador, cedo, minuto, pontual, virada
  varies: period, days

# Pay
valor_plantao:
  label: valor do plantão
  names: >-
    preço + plantão|hora|turno, remuneração + preço, tabela de valores, remuneração + diurno|12h|24h|6h|dia útil|UTI|PS|plantão,
    preço + retaguarda,
    preço + diurno|noturno|12h|24h|6h|fim de semana|feriado|dia útil|UTI|PS|enfermaria|sala vermelha|receber|tabela|pediatra,
    adicional|pago|remuneração + fim de semana|feriado|noturno
  implied: >-
    preço, pago, remuneração, pagamento, receber, sair, pegar, tirar, 12h, tabela, adicional, mudar, igual, normal, diferença,
    diferente, melhor, mais, hoje em dia, cair, fechar, compensar, hora, vaga, render, reais, bruto, faixa, média, base, proposta,
    oferta, maior, grupo
  hints: bruto, líquido, reais, r$, hora, extra, aumento, dobrar
  varies: period, days, length, sector
dia_pagamento:
  label: dia do pagamento
  names: >-
    pagamento|receber|pago|pix + quando|prazo, pagamento + cair|dia|entrar|sair|calendário, dia + receber|pago,
    cair + quando|conta corrente, dia do pagamento, dia de pagamento,
    pagamento|pago + mês seguinte|quinzenal|semanal|mensal|30 dias|quinto dia útil, cair + prazo
  implied: >-
    quando, prazo, pagamento, receber, pago, cair, dia, entrar, sair, mês, seguinte, depois, pix, previsão, calendário, preço,
    feito, após, levar, ver, mensal, acerto, pingar, fixo, fechar, fechamento, conta, conta corrente, esperar, compensar,
    creditar, 30, 45, 60, mês que vem, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
    dezembro, tempo, liberar, programar, cor
  hints: boleto, conta, útil, competência, fechamento, quinzena, semanal
  parts: calote
forma_pagamento:
  label: forma de pagamento
  names: forma de pagamento, pagamento|receber|pago + pix|ted|banco|conta bancária|conta corrente|poupança|conta pj, dados bancários
  implied: pagamento, receber, pago, como, cair, via, feito
  hints: titular, agência, nubank, itaú, bradesco, digital, chave, transferir
antecipacao:
  label: antecipação do pagamento
  kind: thing
  names: antecipar, receber|pagamento + antes
  implied: pagamento, receber, pago, antes, preço, pedir, como, quando, prazo, opção, esperar, parte, dia, aperto, cedo, vale
  hints: deságio, desconto, juros, aperto, vale, %
vinculo:
  label: forma de contratação
  names: PJ, CLT, pessoa física, vínculo, contratação, regime, forma de contratação
  parts: cooperativa, MEI, sociedade, scp, sócio
  implied: >-
    receber, pagamento, pago, aceitar, contratar, contrato, abrir, empresa, modelo, forma, como, sem, cpf, exigir, via, registrar,
    modalidade, aberto, prestar, nota fiscal, emitir, entrar, carteira, assinar, associar, trabalhista, prestador, começar
  hints: contador, cota, férias, fgts, nota fiscal, simples
nota_fiscal:
  label: nota fiscal
  names: nota fiscal
  parts: tomador, cnae, código de serviço, descrição + nota fiscal
  implied: >-
    emitir, enviar, emissão, mês, subir, fechar, dia, limite, contador, anexar, gerar, email, portal, financeiro, pdf, receber,
    destino, corte, escrever, texto
  hints: portal, email, pdf, financeiro, PJ, competência, razão social, dados, fechamento
impostos:
  label: impostos e descontos
  names: imposto, bruto, líquido, desconto + preço|pagamento, taxa administrativa, taxa de administração, pago|desconto + nota fiscal
  implied: >-
    pago, desconto, preço, pagamento, fonte, valor do plantão, cair, receber, nota fiscal, sobrar, contador, imposto de renda,
    abater, incidir, livre, limpo, mão
  hints: alíquota, %, simples, PJ, ir, pis, cofins
informe_rendimentos:
  label: informe de rendimentos
  names: informe, informe de rendimentos, imposto de renda, irpf, comprovante de rendimentos, comprovante + anual
  parts: demonstrativo, comprovante de renda
  implied: >-
    pegar, declarar, declaração, enviar, pedir, baixar, ano, sair, papel, comprovante, anual, contador, receber, pago, mês,
    conferir, emitir, leão
  hints: contador, leão, portal, financeiro
produtividade:
  label: pagamento por produção
  kind: thing
  names: >-
    produtividade, produção, bônus, bonificação, gratificação, comissão, variável,
    pago|remuneração|receber + por ficha|por paciente|por atendimento|por procedimento, pagamento|pago|remuneração + por consulta
  parts: meta, indicação, indicar + colega
  implied: >-
    pago, remuneração, receber, fixo, preço, adicional, extra, além, pagamento, atender, mais, ficha, paciente, procedimento,
    hora, fechado
  hints: ficha, procedimento, prêmio
hora_extra:
  label: hora extra
  kind: thing
  names: hora extra, horas a mais, hora excedente, pago|receber|remuneração + passar do horário|ficar a mais|além do horário|estender|ficar depois|ficar além
  implied: >-
    pago, receber, remuneração, adicional, colega, rendição, atraso, esperar, tempo, preço, hora, passar, depois,
    passar do horário, ficar a mais, além do horário, horário, fechamento, registrar
  hints: proporcional, render, segurar, minuto
ajuda_de_custo:
  label: ajuda de custo
  kind: thing
  names: reembolso, pago|grátis|ajudar|cobrir + deslocamento|viagem|transporte, pago|grátis|reembolso + passagem|avião|barco|bilhete|frete
  parts: combustível, pedágio, passagem de ônibus
  implied: >-
    pago, deslocamento, viagem, transporte, ajudar, ajuda, cobrir, empresa, fora, grátis, cidade, longe, gasto, despesa, passagem,
    bilhete, emitir, estrada, ida, volta, vinda
  hints: comprovante, recibo, estrada, uber, cupom, passagem, capital
hospedagem:
  label: hospedagem
  kind: thing
  names: hospedagem, dormir|pernoitar + cidade|entre plantões|véspera
  implied: >-
    dormir, pernoitar, cidade, fora, onde, fornecer, entre plantões, entre, empresa, noturno, dia, seguido, pago, grátis, longe,
    véspera, apartamento, quarto, reserva, outro, descansar
  hints: apartamento, casa, airbnb, reserva, diária, viagem, repouso
contrato:
  label: contrato
  names: contrato
  parts: rescisão, exclusividade, fidelidade, reajuste
  hints: assinar, cláusula, vigência, docusign, clicksign, sair, terminar, renovar
  implied: assinar, enviar, formalizar, online, digital, papel, preço, tabela, remuneração, ano, subir, corrigir
seguro:
  label: seguro profissional
  kind: thing
  names: responsabilidade civil, seguro profissional, seguro rc, rcp, apólice, seguro + processar|erro|cobertura|contratar
  parts: jurídico, advogado, seguro de vida
  implied: >-
    seguro, empresa, cobrir, cobertura, processar, profissional, contratar, exigir, processo, contra, erro, mínimo, pedir, entrar,
    apresentar, sem, rc
  hints: erro, judicial, defesa, sindicância, denúncia

# Joining
documentos:
  label: documentos para o cadastro
  names: documento, cadastro
  parts: diploma, certidão, nada consta, currículo, comprovante de endereço, comprovante de residência
  implied: >-
    enviar, pedir, exigir, começar, entrar, escala, lista, passar, apresentar, separar, levar, como, primeiro dia, relação,
    empresa, cópia, papel, providenciar, juntar, anexar, checklist, pronto, entregar
  hints: crm, rg, cpf, foto, pdf, ético, cópia, autenticar, aprovar
cursos:
  label: cursos exigidos
  names: curso, certificação, certificado + exigir|pedir
  parts: ACLS, atls, pals, bls, phtls, also, fccs
  implied: >-
    exigir, pedir, aceitar, válido, certificado, sem, entrar, escala, em dia, pegar, carteirinha, assumir, PS, atualizado,
    validade, vencer, comprovar, apresentar, certificação
  hints: vencer, validade, renovar, atualizado
especialidade:
  label: formação exigida
  names: RQE, recém-formado, experiência, residência + exigir|sem|pedir|aceitar|completo, tempo de formado, tempo de formação
  parts: residente + aceitar|permitir|pegar, pós graduação, revalida
  implied: >-
    exigir, pedir, aceitar, sem, residência, pegar, entrar, escala, retaguarda, mínimo, contratar, assumir, especialidade, formar,
    vaga, formado, ano, tempo, anterior, crm, começar, pego o plantão, escalar, comprovar, concluir, terminar
  hints: r1, r2, r3, ano, clínica, prova, comprovar
crm:
  label: CRM de outro estado
  names: >-
    crm + outro estado|secundário|provisório|transferir|estado|fora, visto provisório, inscrição secundária,
    conselho|registrar + outro estado, crm + sp|mg|rj|pr|sc|ba|pe|df|es|pi|pb|ms
  implied: >-
    crm, outro estado, estado, aceitar, servir, valer, exigir, fora, inscrição, tirar, registrar, conselho, transferir,
    secundário, provisório, sp, mg, rj, pr, sc, ba, pe, df, es, pi, pb, ms
  hints: conselho, protocolo, sp, mg, rj, pr
saude_ocupacional:
  label: exames e vacinas para admissão
  names: ASO, medicina do trabalho, carteira de vacina, cartão de vacina, vacina + exigir|comprovante|comprovar|em dia|carteira|cartão
  implied: >-
    exigir, pedir, exame, começar, antes, enviar, apresentar, vacina, comprovar, comprovante, em dia, entrar, escala, cadastro,
    atualizado
  hints: hepatite, sorologia, tétano, covid, gripe, ocupacional
cracha:
  label: crachá
  kind: thing
  names: crachá, catraca, identificação + portaria|entrar
  implied: pegar, pedir, entrar, passar, fornecer, permitir, portaria, tirar, emitir, identificação, sem, receber, pronto
  hints: provisório, foto, rh, recepção, perder, segunda via, visitante, biometria
chegada:
  label: a quem se apresentar
  names: primeiro dia + quem|onde|procurar|apresentar|chegar, apresentar + onde|quem, chegar + procurar|quem, me apresento, me apresentar
  implied: >-
    primeiro dia, quem, onde, procurar, apresentar, chegar, quando, falar, receber, como, dirigir, me apresento, me apresentar,
    mostrar, novo, frente, recepção, entrar, começar, perdido, orientar, recepcionar, avisar, esperar
  hints: recepção, supervisão, coordenação, portaria, frente, orientar, perdido
portaria:
  label: por onde entrar
  names: por onde + entrar|entrada, entrada + funcionário|lateral|fundos|principal|onde, portaria|portão + entrar|entrada
  implied: entrar, entrada, onde, por onde, portaria, portão, PS, funcionário, principal, recepção, prédio, acessar
  hints: interfone, campainha, fechado, guarita, rua
  varies: period
integracao:
  label: treinamento e integração
  kind: thing
  names: treinamento, plantão sombra, tutorial
  implied: antes, começar, primeiro dia, novo, exigir, passar, participar, curso, entrar, aula, aprender, ensinar
  hints: aprender, ensinar, mexer, vídeo, ead, manual, acompanhar
carimbo:
  label: carimbo
  names: carimbo
  implied: >-
    levar, sem, esquecer, perder, exigir, aceitar, atender, assinar, nome, crm, mão, escrever, prescrever, quebrado, caneta,
    legível, casa
  hints: assinatura, assinar, crm, mão, nome, legível, prescrever
certificado_digital:
  label: certificado digital
  names: certificado digital
  implied: >-
    assinar, exigir, pedir, aceitar, sistema, prontuário, prescrever, evoluir, receita, sem, levar, a1, a3, como, nuvem, cfm,
    certificado, documento
  hints: nuvem, cfm, icp, carimbo, impressora

# The rota
escala:
  label: publicação da escala
  names: >-
    escala + sair|quando|publicar|divulgar|fechar|ver|onde|consultar|permitir|montar|quem|aplicativo|prazo,
    disponibilidade + enviar|passar|quando|prazo, publicar + plantão|mês
  implied: >-
    escala, sair, publicar, divulgar, mês, perto, ver, consultar, permitir, dia, seguinte, pronto, soltar, montar, fechar, agenda,
    organizar, mês que vem, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro,
    mensal
  hints: grupo, planilha, pega plantão, grade, agenda, disponibilidade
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
  implied: fixo, virar, pegar, escala, semana, entrar, mês, número, carga, assumir, continuar, garantir
  hints: prioridade, esporádico, cobertura, quinzenal, compromisso
troca_plantao:
  label: troca de plantão
  names: >-
    trocar plantão, passar plantão + colega, repassar plantão, trocar + colega|escala|fim de semana|dia útil|como|dia,
    passar|repassar|ceder + colega, me cobrir, substituto, substituir,
    trocar + onde|quem|avisar|registrar|aprovar|aplicativo|permitir
  implied: >-
    trocar, colega, escala, como, passar, repassar, cobrir, avisar, oficializar, formalizar, registrar, permitir, dia,
    fim de semana, dia útil, colocar, imprevisto, combinar, quem, onde, aceitar, comunicar, aprovar, aplicativo, coordenador,
    assumir, outro, ceder, substituir, pedir, sistema, grupo
  hints: grupo, aplicativo, aprovar, prazo, assumir, topar
cancelamento:
  label: cancelamento e falta
  names: >-
    cancelar, faltar + multa|avisar|acontecer|pago|justificar|doença, multa, não puder ir, não conseguir ir,
    faltar + levar|cortar|bloquear|consequência|desconto
  implied: >-
    multa, cancelar, faltar, acontecer, avisar, sem, pago, cima, hora, última, escala, simplesmente, consequência, perder,
    problema, pegar, desconto, imprevisto, véspera, antes, dia, bloquear, cortar, suspender, levar, prejuízo, pagamento
  hints: prazo, justificar, atestado, bloquear, suspender, imprevisto, véspera, doente
atraso:
  label: atraso
  names: atraso, tolerância, chegar + minuto depois, rígido|rigoroso + horário|hora de entrada|pontualidade
  implied: >-
    tolerância, atraso, chegar, pago, minuto, depois, desconto, perder, pagamento, acontecer, problema, horário, trânsito, pouco,
    entrada, prazo, multa, 10, 15, 20, 30, meia, hora, permitir, aceitar, rígido, rigoroso, pontual, pontualidade, engarrafamento,
    preso, 5, 40, limite, margem, carência, quantos, minuto depois, hora de entrada
  hints: rígido, pontual, engarrafamento, avisar
ponto:
  label: registro de ponto
  kind: thing
  names: >-
    ponto, biometria, registrar|registro|marcar + entrada|saída|chegada, assinar + folha|livro|lista,
    registrar|marcar|comprovar + chegar|horas trabalhadas, assinar + entrada|saída|chegar
  implied: >-
    registrar, registro, marcar, entrada, saída, chegada, bater, assinar, folha, livro, como, onde, aplicativo, digital,
    comprovar, controle, relógio, papel, horário, chegar, sair, controlar, provar, lista, hora, entrar, celular, sistema, dedo,
    hora de entrada
  hints: gps, geolocalização, qr, code, selfie, espelho, provar
duracao_plantao:
  label: duração do plantão
  names: carga horária, quantas horas + durar|são, duração, 12h + 24h|6h, plantão de quantas horas
  implied: 12h, 24h, 6h, quantas horas, durar, hora, prazo, opção
  hints: período, jornada
dobra:
  label: plantões seguidos
  names: >-
    dobrar, emendar, 36h, 48h, horas seguidas, plantões seguidos, seguido|direto|consecutivo + 24h|limite|hora|dois,
    limite + carga horária|hora, direto + fim de semana
  implied: >-
    permitir, seguido, direto, consecutivo, limite, 24h, hora, quantas horas, quantos, pegar, dois, diurno, noturno, deixar,
    aceitar, carga horária, sem, pausa, intervalo, descanso, parar, 12h, fim de semana, dia útil, virar, três, 2, 3
  hints: intervalo, descanso, interjornada, virar
horario_saida:
  label: horário de saída
  names: horário + saída|terminar|acabar|largar|embora, horário de saída, hora de saída, sair + cedo|antes, horário + sair
  implied: horário, saída, terminar, acabar, largar, sair, embora
  varies: period, days
passagem_plantao:
  label: passagem de plantão
  names: passagem de plantão, passagem + caso|paciente, passar plantão + como|onde, round, handover, troca de turno + paciente|caso
  parts: rendição, me render, colega|render + não chegar|não vier|não chegou|não veio
  implied: >-
    como, passar, caso, paciente, colega, feito, escrito, escrever, boca, verbal, modelo, enviar, troca de turno, planilha, livro,
    leito, beira, pendência, chegar, esperar, embora
  hints: leito, planilha, livro, verbal, pendência, sbar, esperar
intervalo:
  label: intervalo e revezamento
  kind: thing
  names: >-
    revezamento, revezar, intervalo, pausa, rodízio, dividir + noturno|horário|descanso,
    descanso|descansar|dormir|repouso|almoço|refeição + quantas horas|prazo|tempo, hora de descanso
  implied: descanso, descansar, dormir, dividir, tirar, tempo, prazo, quantas horas, hora, como, colega, permitir, horário, parar
  hints: metade, cama, noturno, almoço
  varies: period
coordenacao:
  label: coordenação médica
  names: coordenador
  parts: diretor técnico, diretor clínico, diretor, escalista
  implied: quem, nome, falar, procurar, equipe, passar, responder, reportar, mandar, técnico, referência, PS, clínico
  hints: problema, reportar, resolver, supervisor, telefone

# Systems
prontuario:
  label: sistema de prontuário
  names: prontuário, sistema, tasy, mv, soul mv, e sus, esus, wareline, pixeon, papel + computador|eletrônico|evoluir|prescrever|ficha, informatizado, prescrever|evoluir + eletrônico|mão|manual|digital
  implied: >-
    papel, computador, eletrônico, prescrever, evoluir, mão, manual, digital, digitar, escrever, registrar, nome, ficha, atender,
    outro, rodar, manuscrito, caneta, como, onde, consultório, tela, informatizar, aprender, acostumar, anotação
  hints: philips, tela, mexer
login_sistema:
  label: acesso ao sistema
  names: login, senha + sistema|prontuário|tasy|mv|computador, acesso ao sistema, acesso ao prontuário, acesso ao tasy, acesso ao mv, primeiro acesso
  parts: senha|login + esquecer|resetar|reset|bloquear|expirar|recuperar
  implied: >-
    senha, sistema, prontuário, tasy, mv, computador, pegar, pedir, criar, permitir, quem, onde, como, entrar, sem, cadastro,
    gerar, receber, falar, acessar, prescrever, primeiro dia, passar, começar, ti, informática, cadastrar, ativar, habilitar,
    fornecer, antes, chegar, procurar, emitir
  hints: ti, informática, suporte, chamado, telefone
sistema_fora:
  label: sistema fora do ar
  names: fora do ar, sistema|prontuário|tasy|mv + cair|parar
  implied: >-
    sistema, prontuário, tasy, mv, cair, parar, como, quando, prescrever, atender, plano, acontecer, queda, computador, papel,
    manual, mão, fila, continuar, plano b
  hints: papel, manual, formulário, ti, ficha, pasta

# The work
volume:
  label: volume de atendimentos
  names: volume, puxado, média + atender|paciente|ficha, quantos + atender|paciente|ficha, tranquilo + PS|diurno|noturno, muita ficha, muito paciente, plantão tranquilo, plantão é tranquilo
  implied: >-
    média, atender, paciente, ficha, quantos, tranquilo, PS, pegar, ver, 12h, mais, menos, como, passar, cabeça, dia, alto,
    grande, ritmo, chegar, preço, sair, tocar, rodar, pessoa, fila, número, total, médio, costume, encher, esperar, entrar,
    apertado, intenso, baixo, muita ficha, muito paciente
  hints: fila, espera, pico, hora, dormir, parar
  varies: period, days, sector, patients
equipe:
  label: tamanho da equipe
  names: >-
    quantos médicos, sozinho, colega + dividir|junto|mais, tamanho + equipe, equipe + quantos|como|composição, dupla,
    quantos + clínico|escalar|PS, escala|equipe + compor|composição
  implied: >-
    quantos, colega, dividir, junto, mais, tamanho, equipe, clínico, PS, escalar, escala, outro, como, atender, tocar, dois, 2,
    somos, horário, segurar, compor, composição, formar, dupla, apoio, reforço, companhia, lado, cobrir, dar conta, três, 3, total
  hints: emergencista, reforço, apoio, ajuda
  varies: period, days, sector
enfermagem:
  label: equipe de enfermagem
  kind: thing
  names: enfermagem + quantos|equipe|bom|suficiente|experiente|apoio, técnico de enfermagem, quantos + técnico
  implied: enfermagem, equipe, técnico, como, quantos, apoio, experiente, suficiente, completo, tamanho, auxiliar
  varies: period, sector
equipe_multi:
  label: equipe multiprofissional
  kind: thing
  parts: fisioterapeuta, assistente social, psicólogo, nutricionista, maqueiro, farmacêutico, fonoaudiólogo, dentista
  implied: chamar, presencial, próprio
  hints: respiratório, ventilar, abandono, morador, vulnerável
perfil_pacientes:
  label: quem o plantonista atende
  names: >-
    atender|ver|pegar + criança|gestante|adulto, perfil + paciente|atender|PS, faixa etária, idade + partir|atender|paciente,
    só adulto, PS + separado, corte + etário|idade, criança|gestante + sobrar|cair|clínico
  parts: porta aberta, porta fechada, referenciado, trauma + referência|receber|porta de entrada
  implied: >-
    atender, ver, pegar, clínico, paciente, PS, adulto, idade, partir, cair, chegar, sobrar, ficha, perfil, junto, receber,
    separado, ano, faixa, corte, etário, pediatra, mão, abaixo, acima, menor, maior, cuidar, encarar, avaliar
  hints: pediatra, obstetra, anos, complexidade, grave
  varies: patients
triagem:
  label: triagem
  kind: thing
  names: triagem
  implied: enfermagem, paciente, antes, protocolo, passar, risco, cor, chegar, PS, como, quem, classificar
  hints: pulseira, verde, amarelo, azul, prioridade, ordem, fila
sala_vermelha:
  label: sala vermelha
  kind: thing
  names: sala vermelha, emergencista
  implied: >-
    cobrir, assumir, quem, PS, clínico, exclusivo, separado, atender, grave, paciente, tocar, fixo, entre, revezar, dedicado,
    escalar, responsável
  hints: parada, intubar, leito, monitor, samu
intercorrencias:
  label: intercorrências da enfermaria
  names: intercorrência, hospitalista, enfermaria + cobrir|atender|subir|chamar|evoluir|visita|quem|responder|ver
  implied: >-
    enfermaria, cobrir, atender, subir, chamar, quem, PS, andar, paciente, clínico, responder, ver, passar, mal, ala, além,
    assumir, cuidar, avaliar, leito, cima
  hints: evoluir, visita, diarista, ala
  varies: period, days
internacao:
  label: internação
  names: internar, como interno, interno paciente
  parts: observação, leito + quantos, alta + quem|como|assinar
  implied: >-
    paciente, como, pedir, enfermaria, vaga, leito, quem, falar, preencher, subir, como interno, decidir, documento, papel,
    prescrever, guia, laudo, primeira, solicitar
  hints: nir, guia, laudo, hospitalista, permitir
uti:
  label: UTI
  kind: thing
  names: UTI, intensivista
  implied: próprio, leito, adulto, paciente, grave, retaguarda, suporte, intubar, transferir, crítico, subir, enviar, segurar
  hints: respirador, semi, choque
  varies: patients
transferencia:
  label: transferência de pacientes
  names: transferir, encaminhar|enviar + referência|outro hospital|fora, nir
  implied: >-
    paciente, como, pedir, vaga, outro, outro hospital, referência, enviar, encaminhar, fora, grave, onde, quem, resolver,
    colocar, inserir, central, sistema, chamar, via, cadastro, externo, portal, ficha, preencher, ligar, avisar, abrir, tirar,
    maior, complexidade, suporte, leito, por onde
  hints: samu, ambulância, ficha, regional, UTI, leito
ambulancia:
  label: ambulância
  kind: thing
  names: ambulância
  parts: transferir|ambulância|transporte + junto|acompanhar
  implied: próprio, paciente, transferir, transporte, samu, chamar, levar, sair, base, quem
  hints: motorista, básica, avançada, terceirizado, viagem
centro_cirurgico:
  label: centro cirúrgico
  kind: thing
  names: centro cirúrgico, operar
  implied: próprio, cirurgia, PS, ativo, paciente
  hints: cirurgião, anestesista, apendicite, abdome
retaguarda:
  label: especialistas de retaguarda
  kind: thing
  names: retaguarda, especialidade + apoio|suporte|quais|chamar
  parts: >-
    ortopedista, cirurgião, pediatra, obstetra, anestesista, cardiologista, neurologista, neurocirurgião, psiquiatra,
    oftalmologista, otorrino, urologista, nefrologista, vascular, bucomaxilo, telemedicina
  implied: >-
    presencial, próprio, chamar, distância, avaliar, avaliação, apoio, suporte, pedir, telefone, alcançável, escala, paciente,
    discutir, cobertura, esperar, ligar, opinião, ajudar, olhar, fixo, direto, cobrir, quem
  hints: telemedicina, telefonista
ortopedia:
  label: fraturas e imobilização
  names: fratura, luxação, gesso
  hints: ortopedista, osso, entorse, reduzir, raio-x, técnico
  kind: thing
  implied: técnico, sala, reduzir, redução, paciente
parto:
  label: partos
  kind: thing
  names: parto, maternidade, cesárea
  implied: gestante, chegar, atender, quem, sala, conduzir, sobrar, clínico, assistir, feminino, acompanhar
  hints: obstetra, nascer, bolsa rota, contração, expulsivo, neonatal, cardiotoco
saude_mental:
  label: pacientes psiquiátricos
  names: surto, psiquiátrico, saúde mental, caps, psicótico, agitação, agitado
  parts: contenção, suicídio, suicida, autoextermínio
  implied: >-
    paciente, como, onde, encaminhar, enviar, atender, chegar, referência, receber, medicar, crise, PS, transferir, quem,
    psiquiatra, protocolo
  hints: psiquiatra, haldol, sedar, amarrar, faixa, crise

# Examinations
tomografia:
  label: tomografia
  kind: thing
  names: tomografia
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, transferir, paciente, crânio, tce, chegar, realizar, rodar, prédio, imagem,
    cabeça, trauma, abdome, tórax, cidade, vizinho, longe, sair
  hints: contraste, imagem, AVC, trauma, laudo, angio, scanner
ressonancia:
  label: ressonância
  kind: thing
  names: ressonância
  implied: pedir, próprio, exame, aparelho, enviar, fora, realizar
  hints: imagem, coluna, agendar
raio_x:
  label: raio-x
  kind: thing
  names: raio-x
  implied: >-
    pedir, próprio, exame, aparelho, enviar, fora, tórax, bater, tirar, técnico, realizar, aberto, rodar, imagem, fratura,
    paciente, sala
  hints: imagem, fratura, portátil, leito, filme, digital, radiologia
  parts: arco cirúrgico
ultrassom:
  label: ultrassom
  kind: thing
  names: ultrassom
  parts: POCUS, doppler, ecocardiograma
  implied: pedir, próprio, exame, aparelho, enviar, fora, realizar, abdome
  hints: imagem, transdutor, probe, guiar, punção, portátil, ultrassonografista
laboratorio:
  label: laboratório
  kind: thing
  names: laboratório, hemograma, exame + resultado|prazo|coleta|colher|sair
  parts: troponina, gasometria, dímero, líquor, hemocultura, lactato, beta hcg, teste rápido, urina
  implied: >-
    pedir, próprio, exame, enviar, fora, coleta, colher, resultado, sair, rodar, terceirizado, sangue, pronto, permitir, levar,
    voltar, dosar, básico, PS, dosagem, liberar, coletar, amostra, paciente, rotina, terceirizar, analisar, esperar, fechar
  hints: bioquímica, amostra, tubo, creatinina, motoboy
ecg:
  label: eletrocardiograma
  kind: thing
  names: ECG
  implied: aparelho, pedir, rodar, exame, próprio, tirar, bater
  hints: traçado, laudo, telemedicina, cardiologista, infarto
laudos:
  label: laudos de exames
  names: laudo
  implied: exame, imagem, sair, pronto, permitir, ver, interpretar, resultado, vir
  hints: tomografia, raio-x, distância, remoto, pacs
  parts: PACS
endoscopia:
  label: endoscopia
  kind: thing
  names: endoscopia
  implied: pedir, próprio, PS, chamar, retaguarda, transferir
  hints: hda, hemorragia, digestivo, hematêmese, varizes, corpo estranho, colonoscopia, melena
hemodinamica:
  label: hemodinâmica
  kind: thing
  names: hemodinâmica
  implied: próprio, infarto, transferir, enviar, fora, paciente, chegar, primária, ligar, número, PS, sala
  hints: trombolítico, cardiologista, stent, coronária, balão
dialise:
  label: diálise
  kind: thing
  names: diálise
  implied: próprio, paciente, PS, máquina, transferir, pedir, nefrologista, renal, agudo, POCUS, sessão, uremia, hipercalemia
  hints: nefrologista, renal, potássio, uremia, cateter, rim
transfusao:
  label: transfusão
  kind: thing
  names: transfusão, sangue + estoque|pedir|pertences|reserva|negativo|vir, pertences + neg|negativo
  parts: plaqueta, plasma
  implied: >-
    sangue, pedir, próprio, paciente, estoque, pertences, fora, vir, PS, hda, choque, chocar, sangrar, sangramento, hemorragia,
    anemia, negativo, neg, reserva
  hints: hemorragia, sangrar, anemia, tipagem, choque, hb, maciça

# Equipment and drugs
respirador:
  label: respiradores
  kind: thing
  names: respirador, ventilador + quantos|intubar|paciente|UTI|sala vermelha|PS|modelo|marca
  parts: VNI, alto fluxo
  implied: ventilador, intubar, paciente, ventilar, aparelho, sala vermelha, PS, ambu, sobrar, livre, vaga
  hints: ambu, tubo, oxigênio
via_aerea:
  label: material de via aérea
  kind: thing
  names: via aérea, intubar + material|kit|difícil|equipamento, vídeo + intubar
  parts: videolaringoscópio, bougie, máscara laríngea, laringoscópio, crico
  implied: material, kit, difícil, intubar, equipamento, levar, maleta, dispositivo, vídeo, resgate, falhar, plano b, tubo, arsenal
  hints: tubo, lâmina, fio guia, resgate
carrinho_parada:
  label: carrinho de parada
  kind: thing
  names: carrinho de parada
  parts: desfibrilador, marcapasso, código azul
  implied: parada, pcr, completo, montar, reanimação, rcp
  hints: choque, adrenalina, lacre, reanimação, rcp
oxigenio:
  label: oxigênio
  kind: thing
  names: oxigênio, rede canalizada, cilindro, torpedo
  implied: rede, canalizado, parede, encanado, ponto, leito, gás, régua, saída
  hints: usina, fluxômetro, ar comprimido, vácuo
materiais:
  label: materiais e equipamentos
  kind: thing
  parts: >-
    sutura, bomba de infusão, acesso central, dreno, otoscópio, estetoscópio, oftalmoscópio, oxímetro, EPI, monitor, intraóssea,
    impressora, autoclave
  implied: >-
    material, kit, levar, fornecer, próprio, pegar, aparelho, consultório, bandeja, equipamento, casa, comprar, puncionar,
    cateter, caixa
  hints: almoxarifado, fio, luva, máscara, cateter, ferimento, corte, nylon
farmacia:
  label: farmácia
  kind: thing
  names: farmácia, medicação + faltar|lista|padronizar|padronização|estoque|pegar
  parts: antibiótico, noradrenalina, morfina, controlado, sedação, antídoto, opioide
  implied: medicação, aberto, próprio, pegar, pedir, padronizar, padronização, lista, dispensar, fechar
  hints: ccih, restrito, dispensar, satélite, meropenem, ampola, farmacêutico
trombolitico:
  label: trombolítico
  kind: thing
  names: trombolítico
  implied: >-
    próprio, farmácia, estoque, paciente, janela, chegar, PS, transferir, medicação, AVC, infarto, ampola, frasco, geladeira,
    padronizar, isquêmico
  hints: hemodinâmica, geladeira, frasco
receitas:
  label: receituário
  names: receita
  parts: receita azul, receita amarela, receita digital, receita + controlado|especial
  implied: >-
    bloco, levar, fornecer, pegar, próprio, prescrever, medicação, controlado, notificação, folha, pedir, clonazepam, rivotril,
    benzo, diazepam
  hints: clonazepam, rivotril, benzo, farmácia, memed, carimbo, numeração
soros:
  label: soros e profilaxias
  kind: thing
  parts: antiveneno, escorpião, antirrábica, antitetânica, aranha, peçonhento
  implied: >-
    soro, picada, mordida, acidente, chegar, paciente, antídoto, estoque, próprio, vacina, transferir, animal, picar, morder,
    ferroar, ferroada, ampola, tratar, veneno, profilaxia, aplicar, vítima, geladeira
  hints: veneno, ampola, ciatox, ceatox, picar, coral
protocolos:
  label: protocolos clínicos
  kind: thing
  names: protocolo
  parts: AVC, infarto, sepse, dengue, morte encefálica
  implied: >-
    paciente, chegar, como, abrir, chamar, institucional, conduta, seguir, suspeita, atender, janela, conduzir, disparar, código,
    ativar, pacote, quem, ligar, onde, enviar, referência, receber, encaminhar, PS, manejo, linha de cuidado
  hints: trombolítico, hemodinâmica, referência, pacote, lactato, telemedicina, pop, intranet

# Paperwork
atestado:
  label: atestados
  names: atestado, atestar + dia|prazo|de dias
  parts: declaração de comparecimento
  implied: paciente, emitir, dia, quantos, limite, prazo, como, fornecer, atestar, de dias, papel, justificar
  hints: cid, inss, trabalho, modelo
declaracao_obito:
  label: declaração de óbito
  names: declaração de óbito, óbito + declaração|formulário|bloco|atestar|preencher|papel|constatar|via|como
  parts: svo, iml
  implied: óbito, paciente, pegar, formulário, bloco, amarelo, guardar, papel, pedir, branco, folha, talão, via, declaração
  hints: cofre, livro, causa, corpo, funerária, cartório
necroterio:
  label: necrotério
  kind: thing
  names: necrotério, corpo + funerária|descer|levar|óbito|onde
  implied: corpo, óbito, levar, abrir, guardar, descer, sala, funerária, chamar, embaixo
  hints: funerária, maqueiro, cadáver, chave
notificacao:
  label: notificação compulsória
  names: notificação
  implied: ficha, preencher, doença, como, suspeita, agravo, quem, onde
  hints: dengue, meningite, tuberculose, núcleo, epidemiologia, ccih
acidente_biologico:
  label: acidente com material biológico
  names: acidente biológico, agulha + acidente|faltar|espetar|picar, sangue + olho|respingar|espirrar
  implied: >-
    acidente, agulha, como, quem, procurar, onde, protocolo, acontecer, sofrer, paciente, sangue, exposição, profilaxia, espetar,
    picar, dedo, olho, respingar, espirrar, faltar, prontuário, bisturi, coquetel, avisar
  hints: profilaxia, hiv, cat, sesmt, exposição, respingo, sorologia, coquetel, bisturi
violencia:
  label: vítimas de violência
  parts: violência sexual, abuso, maus tratos, conselho tutelar, violência doméstica, corpo de delito, preso
  implied: vítima, paciente, atender, como, suspeita, chegar, chamar, encaminhar, polícia, levar, quem, onde, avisar, protocolo, sala, fila
  hints: polícia, assistente social, notificação, profilaxia, boletim de ocorrência, marido
convenios:
  label: convênios atendidos
  names: convênio, sus, particular, público + privado
  implied: atender, aceitar, paciente, público, privado, rede pública, rede privada, misto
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
    tempo, atuação, experiência, documento, carta, atestado, currículo, residência, profissional, papel
  hints: currículo, carta, secretaria, residência, timbrado, banco, financiamento

# The place
seguranca:
  label: segurança
  kind: thing
  names: segurança, vigilante, agressão, botão de pânico
  parts: perigoso, assalto, tiroteio, bairro + seguro|tranquilo, perto + seguro
  implied: >-
    paciente, acompanhante, PS, chamar, quem, polícia, seguro, apoio, proteger, confusão, guardar, ajudar, armado, medo, receio,
    socorrer, exaltado, alterado, portaria, patrimonial
  hints: armado, câmera, risco, medo, comunidade, tiroteio, exaltado, alterado
vestimenta:
  label: o que vestir
  names: vestimenta, dress code, dresscode, traje, uniforme, roupa, de branco, vestir
  parts: jaleco, scrub, calçado, adorno, bermuda, jeans, tatuagem, unha, lavar + jaleco|roupa|scrub|uniforme
  implied: >-
    atender, exigir, permitir, aceitar, cor, padrão, como, branco, normal, social, comum, tirar, calça, fechado, comprido, calor,
    vestido
  hints: fechado, nr32, rouparia, lavanderia, tamanho
endereco:
  label: endereço
  names: endereço, onde fica o hospital, onde é o hospital, localização do hospital, hospital fica onde, cep, qual rua, que rua, qual bairro, que bairro
  implied: onde, passar, enviar, rua, completo, número
  hints: avenida, maps, waze, gps, referência, pin, bairro
transporte:
  label: como chegar
  kind: thing
  names: como chegar, como chego, sem carro, transporte + chegar|fornecer|cidade|capital, caminho|rota + melhor|waze|gps|chegar
  parts: ônibus, metrô, uber, van, carona, rodoviária, aeroporto, estrada, barco
  implied: >-
    chegar, perto, pegar, descer, passar, linha, como, pé, longe, transporte, frente, andar, parar, fácil, sair, caminho, rota,
    ponto de ônibus, terminal, deixar, centro, subir, waze
  hints: caminho, rota, trajeto, waze, rodovia, asfalto, terra, ponto de ônibus, terminal, km, balsa, distância
estudantes:
  label: estudantes e residentes
  kind: thing
  names: estudante
  parts: residente, preceptor, preceptoria
  implied: levar, acompanhar, medicina, junto, aceitar, permitir, sombra, ano, dia, assistir, faculdade, observar, ajudar, 5o, 6o, período
  hints: faculdade, ensino, termo, supervisionar, liga, próprio
gerador:
  label: gerador
  kind: thing
  names: gerador, faltar|cair|acabar + força
  implied: acontecer, como, continuar, segurar, aguentar, luz, energia, faltar, força, cair, acabar, temporal, chuva, escuro, plano
  hints: temporal, tomada, força, bateria, diesel, chuva, escuro
acessibilidade:
  label: acessibilidade
  kind: thing
  names: acessibilidade, acessível, cadeirante, adaptado
  parts: elevador, rampa
  implied: escada, prédio, cadeira de rodas, subir, andar
  hints: muleta, mobilidade, degrau
copa:
  label: micro-ondas e geladeira
  kind: thing
  parts: micro-ondas, geladeira, bebedouro, talher, fogão, air fryer, sanduicheira
  implied: >-
    marmita, refeição, copa, guardar, levar, deixar, almoço, jantar, casa, colocar, permitir, gelar, pote, iogurte, frio, quente,
    lanche, conservar
  hints: pote, gelar, água, prato, cozinha, dieta
delivery:
  label: entrega de comida
  names: delivery
  implied: >-
    pedir, enviar, refeição, permitir, receber, chegar, aplicativo, lanche, pegar, aceitar, entrar, pizza, portaria, recepção,
    fora, descer, entrega, subir
  hints: portaria, pizza, recepção
sinal_celular:
  label: sinal de celular
  kind: thing
  names: >-
    sinal + celular|operadora|vivo|claro|tim|telefone, operadora + pegar, celular + pegar, sinal + 4g|5g|3g|chip|pegar,
    chip + vivo|claro|tim|pegar, pegar + 4g|5g|vivo|claro|tim
  implied: >-
    pegar, celular, sinal, operadora, 4g, bom, chip, vivo, claro, tim, 5g, 3g, ligação, incomunicável, rede, área, dados, móvel,
    telefone
  hints: chip, ligação, antena
visitas:
  label: visitas e acompanhantes
  names: horário de visita, visita + horário|permitir|paciente|acompanhante, acompanhante + permitir|entrar|quantos
  implied: visita, paciente, permitir, acompanhante, receber, entrar
  hints: boletim, notícia
  parts: boletim médico
