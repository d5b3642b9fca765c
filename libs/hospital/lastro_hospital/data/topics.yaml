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
    vaga|pátio|rua|onde|cancela|subsolo|portão + carro|moto|bicicleta, vaga + coberto|reservar|rotativo|subsolo|pátio|rua|exclusivo|deficiente|pcd,
    placa + cancela|cadastro|permitir, onde + parar, zona azul, flanelinha
  parts: manobrista, bicicleta, cancela, carregador + carro|elétrico
  implied: carro, vaga, deixar, parar, guardar, colocar, largar, botar, encostar, pátio, rua, próprio, permitir, entrar, seguro, tranquilo, fora, prédio, pegar, fácil, equipe
  hints: ticket, selo, guarita, placa, portão, subsolo, moto, capacete, credencial, mensalista
  varies: vehicle
refeicao:
  label: refeição
  kind: thing
  names: refeição, refeitório, levar + marmita, fornecer|servir + marmita, fome, cardápio, vale refeição, vale alimentação
  parts: almoço, jantar, ceia, café da manhã, lanche, cantina, marmita, vegetariano, vegano, glúten
  implied: servir, fornecer, levar, marmita, casa, remuneração, próprio, fora, sair, permitir, pedir, delivery, fome, passar, equipe, prédio, opção, prato, funcionário, receber, comprar
  hints: voucher, ticket, nutrição, bandeja, dieta, sopa, salgado, pão, fruta, lactose, barriga, estômago, cozinha, quilo
  varies: meal
vestiario:
  label: vestiário
  kind: thing
  names: vestiário, trocar|mudar + roupa, me trocar, se trocar, me vestir, vestir|colocar + scrub
  parts: armário, chuveiro, cadeado, guardar|deixar|largar + pertences|notebook, toalha, secador
  implied: guardar, deixar, largar, pertences, notebook, seguro, segurança, trocar, roupa, antes, depois, sair, chegar, entrar, equipe, banheiro, tomar, permitir
  hints: chave, sabonete, suado, suor, roubo, furto, sumir, carteira, gaveta, quente, shampoo, limpo, academia
wifi:
  label: wifi
  kind: thing
  names: wifi, rede + senha|nome|conectar|celular|notebook|login|permitir|visitante, conectar + celular|notebook, conexão, ficar online, rotear, me conectar, roteador
  implied: rede, conectar, celular, notebook, permitir, 4g, 5g, 3g, dados, pacote, acessar, entrar, pegar, online, equipe, gastar, passar
  hints: sinal, operadora, chip, login, aula, vídeo, netflix, streaming, franquia, senha
ar_condicionado:
  label: ar-condicionado
  kind: thing
  names: ar-condicionado, ar, ventilador de teto, calor + consultório|sala|ventilador, abafado
  implied: calor, calorão, sala, consultório, ambiente, prédio, ventilador, atender, quente, derreter, suar, gelar, ligar, box
  hints: frio, casaco, temperatura, forno, sauna, fresco, verão, graus, gelado, blusa
cafe:
  label: café
  kind: thing
  names: café
  parts: cafeteira, copa, garrafa térmica, cápsula
  implied: tomar, fornecer, servir, passar, garrafa, garrafa térmica, térmica, levar, equipe, remuneração, pegar, beber, solúvel, permitir
  hints: máquina, acordado, sono, chá, açúcar, bolacha, biscoito, copeira, pó
descanso:
  label: sala de descanso
  kind: thing
  names: repouso, descanso, descansar, dormir, quarto
  parts: cama, roupa de cama, poltrona, sofá
  implied: noturno, sala, área, tirar, acalmar, tranquilo, pouco, equipe, intervalo, maca, 24h, cadeira, permitir, quantos médicos, como
  hints: individual, misto, compartilhar, chave, sono, banheiro, suíte, tv, apagar
plantao_anterior:
  label: plantão anterior
  names: >-
    render, plantão anterior, turno anterior, médico anterior, colega anterior, plantonista anterior, antes de mim, antes do meu, anteceder,
    me passa o plantão, me passar o plantão, me passar os pacientes, me passa os pacientes, quem + receber plantão|receber pacientes|passagem|assumir|pego o plantão
  implied: quem, nome, colega, escalar, escala, passar, receber, paciente, antes, sair, entrar, quando, assumir, depois, chegar
  varies: period, days
horario_entrada:
  label: horário de entrada
  names: >-
    horário|hora + entrar|entrada|chegar|chegada|começar|apresentar|assumir|estar lá, horário do plantão, horário do turno, horário + diurno|noturno,
    começar + diurno|noturno|7h|7|19h|19|8h|quando, entrar|entrada|chegar|pegar + 7h|7|19h|8h|6h|18h, chegar + prazo|antes|cedo, troca de turno
  implied: horário, hora, entrar, entrada, chegar, chegada, começar, apresentar, assumir, estar lá, partir, quando, 7h, 7, 8h, 8, 19h, 19, 18h, 6h, 6, lembrar, pegar, em ponto
  hints: despertador, cedo, minuto, pontual, virada
  varies: period, days

# Pay
valor_plantao:
  label: valor do plantão
  names: >-
    preço + plantão|hora|turno, remuneração + preço, preço + diurno|noturno|12h|24h|6h|fim de semana|feriado|festas|dia útil|UTI|PS|enfermaria|sala vermelha|receber|tabela,
    adicional|pago|remuneração + fim de semana|feriado|festas|noturno, tabela de valores
  implied: preço, pago, remuneração, pagamento, receber, sair, pegar, tirar, 12h, tabela, adicional, mudar, igual, normal, diferença, diferente, melhor, mais, hoje em dia, cair, render, fechar, compensar, hora
  hints: bruto, líquido, reais, r$, hora, extra, aumento, dobrar
  varies: period, days, length, sector
dia_pagamento:
  label: dia do pagamento
  names: pagamento|receber|pago|pix + quando|prazo, pagamento + cair|dia|entrar|sair|calendário, dia + receber|pago, cair + quando|conta corrente, dia do pagamento, dia de pagamento
  implied: quando, prazo, pagamento, receber, pago, cair, dia, entrar, sair, mês, seguinte, depois, pix, previsão, calendário, preço, feito, após, levar, ver, mensal, acerto, pingar, fixo
  hints: boleto, conta, útil, competência, fechamento, quinzena, semanal
forma_pagamento:
  label: forma de pagamento
  names: forma de pagamento, pagamento|receber|pago + pix|ted|banco|conta bancária|conta corrente|poupança|conta pj, dados bancários
  implied: pagamento, receber, pago, como, cair, via, feito
  hints: titular, agência, nubank, itaú, bradesco, digital, chave, transferir
antecipacao:
  label: antecipação do pagamento
  kind: thing
  names: antecipar, receber|pagamento + antes
  implied: pagamento, receber, pago, antes, preço, pedir, como, quando, prazo, opção, esperar, parte
  hints: deságio, desconto, juros, aperto, vale, %
vinculo:
  label: forma de contratação
  names: PJ, CLT, pessoa física, vínculo, contratação, regime, forma de contratação
  parts: cooperativa, mei, sociedade, scp, sócio
  implied: receber, pagamento, pago, aceitar, contratar, contrato, abrir, empresa, modelo, forma, como, sem, cpf, exigir, via, registrar, modalidade, aberto, prestar
  hints: contador, cota, férias, fgts, nota fiscal, simples
nota_fiscal:
  label: nota fiscal
  names: nota fiscal
  parts: tomador, cnae, código de serviço, descrição + nota fiscal
  implied: emitir, enviar, emissão, mês, subir, fechar, dia, limite, contador, anexar, gerar
  hints: portal, email, pdf, financeiro, PJ, competência, razão social, dados, fechamento
impostos:
  label: impostos e descontos
  names: imposto, bruto, líquido, desconto + preço|pagamento, taxa administrativa, taxa de administração
  implied: pago, desconto, preço, pagamento, fonte, valor do plantão, cair, receber, nota fiscal, sobrar
  hints: alíquota, %, simples, PJ, ir, pis, cofins
informe_rendimentos:
  label: informe de rendimentos
  names: informe, informe de rendimentos, imposto de renda, irpf, comprovante de rendimentos
  parts: holerite, contracheque, demonstrativo, extrato, comprovante de renda
  implied: pegar, declarar, declaração, enviar, pedir, baixar, ano
  hints: contador, leão, portal, financeiro
produtividade:
  label: pagamento por produção
  kind: thing
  names: produtividade, produção, bônus, bonificação, gratificação, comissão, variável, pago|remuneração|receber + por ficha|por paciente|por atendimento|por procedimento
  parts: meta, indicação, indicar + colega
  implied: pago, remuneração, receber, fixo, preço, adicional, extra, além, pagamento, atender, mais
  hints: ficha, procedimento, prêmio
hora_extra:
  label: hora extra
  kind: thing
  names: hora extra, horas a mais, hora excedente, pago|receber|remuneração + passar do horário|ficar a mais|além do horário|estender|ficar depois|ficar além
  implied: pago, receber, remuneração, adicional, colega, rendição, atraso, esperar, tempo, preço, hora, passar, depois
  hints: proporcional, render, segurar, minuto
ajuda_de_custo:
  label: ajuda de custo
  kind: thing
  names: reembolso, pago|grátis|ajudar|cobrir + deslocamento|viagem|transporte
  parts: combustível, pedágio, passagem aérea, passagem de ônibus
  implied: pago, deslocamento, viagem, transporte, ajudar, ajuda, cobrir, empresa, fora, grátis, cidade, longe, gasto, despesa
  hints: comprovante, recibo, estrada, uber, cupom, passagem, capital
hospedagem:
  label: hospedagem
  kind: thing
  names: hospedagem, dormir|pernoitar + cidade|entre plantões|véspera
  implied: dormir, pernoitar, cidade, fora, onde, fornecer, entre plantões, entre, empresa, noturno, dia, seguido
  hints: apartamento, casa, airbnb, reserva, diária, viagem, repouso
contrato:
  label: contrato
  names: contrato
  parts: rescisão, rescindir, distrato, aviso prévio, exclusividade, fidelidade, reajuste
  hints: assinar, cláusula, vigência, docusign, clicksign, sair, terminar, renovar
seguro:
  label: seguro profissional
  kind: thing
  names: responsabilidade civil, seguro profissional, seguro rc, rcp, apólice, seguro + processar|erro|cobertura|contratar
  parts: jurídico, advogado, seguro de vida
  implied: seguro, empresa, cobrir, cobertura, processar, profissional, contratar, exigir
  hints: erro, judicial, defesa, sindicância, denúncia

# Joining
documentos:
  label: documentos para o cadastro
  names: documento, cadastro
  parts: diploma, certidão, nada consta, currículo, comprovante de endereço, comprovante de residência
  implied: enviar, pedir, exigir, começar, entrar, escala, lista, passar, apresentar, separar, levar, como, primeiro dia, relação, empresa
  hints: crm, rg, cpf, foto, pdf, ético, cópia, autenticar, aprovar
cursos:
  label: cursos exigidos
  names: curso, certificação, certificado + exigir|pedir
  parts: ACLS, atls, pals, bls, phtls, also, fccs
  implied: exigir, pedir, pago, aceitar, válido, certificado, sem, entrar, escala, em dia, pegar, carteirinha, assumir, PS
  hints: vencer, validade, renovar, atualizado
especialidade:
  label: formação exigida
  names: RQE, recém-formado, experiência, residência + exigir|sem|pedir|aceitar|completo, tempo de formado, tempo de formação
  parts: residente + aceitar|permitir|pegar, pós graduação, revalida
  implied: exigir, pedir, aceitar, sem, residência, pegar, entrar, escala, retaguarda, mínimo, contratar, assumir, especialidade, formar
  hints: r1, r2, r3, ano, clínica, prova, comprovar
crm:
  label: CRM de outro estado
  names: crm + outro estado|secundário|provisório|transferir|estado|fora, visto provisório, inscrição secundária
  implied: crm, outro estado, estado, aceitar, servir, valer, exigir, fora, inscrição, tirar
  hints: conselho, protocolo, sp, mg, rj, pr
saude_ocupacional:
  label: exames e vacinas para admissão
  names: aso, admissional, exame admissional, medicina do trabalho, carteira de vacina, cartão de vacina, carteira de vacinação, vacina + exigir|comprovante|em dia
  implied: exigir, pedir, exame, começar, antes, enviar, apresentar
  hints: hepatite, sorologia, tétano, covid, gripe, ocupacional
cracha:
  label: crachá
  kind: thing
  names: crachá, catraca, identificação + portaria|entrar
  implied: pegar, pedir, entrar, passar, fornecer, permitir, portaria, tirar, emitir
  hints: provisório, foto, rh, recepção, perder, segunda via, visitante, biometria
chegada:
  label: a quem se apresentar
  names: primeiro dia + quem|onde|procurar|apresentar|chegar, apresentar + onde|quem, chegar + procurar|quem, me apresento, me apresentar
  implied: primeiro dia, quem, onde, procurar, apresentar, chegar, quando, falar, receber, como, dirigir, me apresento, me apresentar, mostrar, novo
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
  names: treinamento, integração, ambientação, onboarding, capacitação, plantão sombra, tutorial
  implied: antes, começar, primeiro dia, novo, exigir, passar, participar
  hints: aprender, ensinar, mexer, vídeo, ead, manual, acompanhar
carimbo:
  label: carimbo
  names: carimbo
  implied: levar, sem, esquecer, perder, exigir, aceitar
  hints: assinatura, assinar, crm, mão, nome, legível, prescrever
certificado_digital:
  label: certificado digital
  names: certificado digital
  implied: assinar, exigir, pedir, aceitar, sistema, prontuário, prescrever, evoluir, receita, sem, levar, a1, a3
  hints: nuvem, cfm, icp, carimbo, impressora

# The rota
escala:
  label: publicação da escala
  names: escala + sair|quando|publicar|divulgar|fechar|ver|onde|consultar|permitir|montar|quem|aplicativo|prazo, disponibilidade + enviar|passar|quando|prazo
  implied: escala, sair, publicar, divulgar, mês, perto, ver, consultar, permitir, dia, seguinte, pronto, soltar, montar
  hints: grupo, planilha, pega plantão, grade, agenda, disponibilidade
vagas:
  label: plantões em aberto
  kind: own
  names: vaga de plantão, vaga + escala|sobrar|abrir|diurno|noturno|fim de semana|dia útil, plantão + sobrar|vago, algum plantão, plantão extra, plantão aberto
  implied: vaga
plantao_fixo:
  label: plantão fixo
  kind: thing
  names: plantão fixo, escala fixa, dia fixo, fixo + virar|avulso|pegar|ser fixo|vaga, avulso
  parts: mínimo + mês|mensal|quantos|pegar
  implied: fixo, virar, pegar, escala, semana, entrar
  hints: prioridade, esporádico, cobertura, quinzenal, compromisso
troca_plantao:
  label: troca de plantão
  names: trocar plantão, passar plantão + colega, repassar plantão, trocar + colega|escala|fim de semana|dia útil|como|dia, passar|repassar|ceder + colega, me cobrir, substituto, substituir
  implied: trocar, colega, escala, como, passar, repassar, cobrir, avisar, oficializar, formalizar, registrar, permitir, dia, fim de semana, dia útil, colocar, imprevisto, combinar, quem, onde, aceitar, comunicar
  hints: grupo, aplicativo, aprovar, prazo, assumir, topar
cancelamento:
  label: cancelamento e falta
  names: cancelar, faltar + multa|avisar|acontecer|pago|justificar|doença, multa, não puder ir, não conseguir ir
  implied: multa, cancelar, faltar, acontecer, avisar, sem, pago, cima, hora, última, escala, simplesmente, consequência, perder, problema, pegar
  hints: prazo, justificar, atestado, bloquear, suspender, imprevisto, véspera, doente
atraso:
  label: atraso
  names: atraso, tolerância, chegar + depois do horário|mais tarde|minuto depois
  implied: tolerância, atraso, chegar, pago, minuto, depois, desconto, perder, pagamento, acontecer, problema, horário, trânsito, pouco, entrada, prazo, multa, 10, 15, 20, 30, meia, hora, permitir, aceitar
  hints: rígido, pontual, engarrafamento, avisar
ponto:
  label: registro de ponto
  kind: thing
  names: ponto, biometria, registrar|registro|marcar + entrada|saída|chegada, assinar + folha|livro|lista
  implied: registrar, registro, marcar, entrada, saída, chegada, bater, assinar, folha, livro, como, onde, aplicativo, digital, comprovar, controle, relógio, papel, horário, chegar, sair
  hints: gps, geolocalização, qr, code, selfie, espelho, provar
duracao_plantao:
  label: duração do plantão
  names: carga horária, quantas horas + durar|são, duração, 12h + 24h|6h, plantão de quantas horas
  implied: 12h, 24h, 6h, quantas horas, durar, hora, prazo, opção
  hints: período, jornada
dobra:
  label: plantões seguidos
  names: dobrar, emendar, 36h, 48h, horas seguidas, plantões seguidos, seguido|direto|consecutivo + 24h|limite|hora|dois
  implied: permitir, seguido, direto, consecutivo, limite, 24h, hora, quantas horas, quantos, pegar, dois, diurno, noturno, deixar, aceitar
  hints: intervalo, descanso, interjornada, virar
horario_saida:
  label: horário de saída
  names: horário + sair|saída|terminar|acabar|largar|embora, horário de saída, sair + cedo|antes
  implied: horário, saída, terminar, acabar, largar, sair, embora
  varies: period, days
passagem_plantao:
  label: passagem de plantão
  names: passagem de plantão, passagem + caso|paciente, passar plantão + como|onde, round, handover
  parts: rendição, colega|render + não chegar|não vier|não chegou|não veio
  implied: como, passar, caso, paciente, colega, feito
  hints: leito, planilha, livro, verbal, pendência, sbar, esperar
intervalo:
  label: intervalo e revezamento
  kind: thing
  names: revezamento, revezar, intervalo, pausa, rodízio, dividir + noturno|horário|descanso, descanso|descansar|dormir|repouso|almoço + quantas horas|prazo|tempo|hora de
  implied: descanso, descansar, dormir, dividir, tirar, tempo, prazo, quantas horas, hora, como, colega, permitir, horário, parar
  hints: metade, cama, noturno, almoço
  varies: period
coordenacao:
  label: coordenação médica
  names: coordenador, coordenação, chefe + quem|telefone, chefia
  parts: diretor técnico, diretor clínico, diretor, escalista
  implied: quem, nome, falar, procurar, equipe, passar
  hints: problema, reportar, resolver, supervisor, telefone

# Systems
prontuario:
  label: sistema de prontuário
  names: prontuário, sistema, tasy, mv, soul mv, e sus, esus, wareline, pixeon, papel + computador|eletrônico|evoluir|prescrever|ficha, informatizado, prescrever|evoluir + eletrônico|mão|manual|digital
  implied: papel, computador, eletrônico, prescrever, evoluir, mão, manual, digital, digitar, escrever, registrar, nome, ficha, atender, outro, rodar, manuscrito, caneta, como, onde
  hints: philips, tela, mexer
login_sistema:
  label: acesso ao sistema
  names: login, senha + sistema|prontuário|tasy|mv|computador, acesso ao sistema, acesso ao prontuário, acesso ao tasy, acesso ao mv, primeiro acesso
  parts: senha|login + esquecer|resetar|reset|bloquear|expirar|recuperar
  implied: senha, sistema, prontuário, tasy, mv, computador, pegar, pedir, criar, permitir, quem, onde, como, entrar, sem, cadastro, gerar, receber, falar, acessar, prescrever, primeiro dia, passar
  hints: ti, informática, suporte, chamado, telefone
sistema_fora:
  label: sistema fora do ar
  names: fora do ar, sistema|prontuário|tasy|mv + cair|parar
  implied: sistema, prontuário, tasy, mv, cair, parar, como, quando, prescrever, atender, plano, acontecer
  hints: papel, manual, formulário, ti, ficha, pasta

# The work
volume:
  label: volume de atendimentos
  names: volume, puxado, média + atender|paciente|ficha, quantos + atender|paciente|ficha, tranquilo + PS|diurno|noturno, muita ficha, muito paciente, plantão tranquilo, plantão é tranquilo
  implied: média, atender, paciente, ficha, quantos, tranquilo, PS, pegar, ver, 12h, mais, menos, como, passar, cabeça, dia, alto, grande, ritmo, chegar, preço, sair, tocar, rodar, pessoa
  hints: fila, espera, pico, hora, dormir, parar
  varies: period, days, sector, patients
equipe:
  label: tamanho da equipe
  names: quantos médicos, sozinho, colega + dividir|junto|mais, tamanho + equipe, equipe + quantos|como|composição, dupla, quantos + clínico|escalar|PS
  implied: quantos, colega, dividir, junto, mais, tamanho, equipe, clínico, PS, escalar, escala, outro, como, atender, tocar, dois, 2, somos, horário, segurar
  hints: emergencista, reforço, apoio, ajuda
  varies: period, days, sector
enfermagem:
  label: equipe de enfermagem
  kind: thing
  names: enfermagem + quantos|equipe|bom|suficiente|experiente|apoio, técnico de enfermagem, quantos + técnico
  implied: enfermagem, equipe, técnico, como, quantos
  varies: period, sector
equipe_multi:
  label: equipe multiprofissional
  kind: thing
  parts: fisioterapeuta, assistente social, psicólogo, nutricionista, maqueiro, farmacêutico, fonoaudiólogo, dentista
  implied: chamar, presencial, próprio
  hints: respiratório, ventilar, abandono, morador, vulnerável
perfil_pacientes:
  label: quem o plantonista atende
  names: atender|ver|pegar + criança|gestante|adulto, perfil + paciente|atender|PS, faixa etária, idade + partir|atender|paciente, só adulto
  parts: porta aberta, porta fechada, referenciado, trauma + referência|receber|porta de entrada
  implied: atender, ver, pegar, clínico, paciente, PS, adulto, idade, partir, cair, chegar, sobrar, ficha, perfil, junto, receber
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
  implied: cobrir, assumir, quem, PS, clínico, exclusivo, separado, atender, grave, paciente, tocar
  hints: parada, intubar, leito, monitor, samu
intercorrencias:
  label: intercorrências da enfermaria
  names: intercorrência, hospitalista, enfermaria + cobrir|atender|subir|chamar|evoluir|visita|quem|responder|ver, trr
  implied: enfermaria, cobrir, atender, subir, chamar, quem, PS, andar, paciente, clínico, responder, ver, passar, mal
  hints: evoluir, visita, diarista, ala
  varies: period, days
internacao:
  label: internação
  names: internar
  parts: observação + prazo|tempo|limite|leito|quantos, leito + quantos, alta + quem|como|assinar
  implied: paciente, como, pedir, enfermaria, vaga, leito, quem, falar, preencher, subir
  hints: nir, guia, laudo, hospitalista, permitir
uti:
  label: UTI
  kind: thing
  names: UTI, intensivista
  implied: próprio, leito, adulto, paciente, grave, retaguarda, suporte, intubar, vaga, transferir, crítico, subir, enviar
  hints: respirador, semi, choque
  varies: patients
transferencia:
  label: transferência de pacientes
  names: transferir, encaminhar|enviar + referência|outro hospital|fora, nir
  implied: paciente, como, pedir, vaga, outro, outro hospital, referência, enviar, encaminhar, fora, grave, onde, quem, resolver, colocar, inserir, central, sistema, chamar, via, cadastro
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
  parts: ortopedista, cirurgião, pediatra, obstetra, anestesista, cardiologista, neurologista, neurocirurgião, psiquiatra, oftalmologista, otorrino, urologista, nefrologista, vascular, bucomaxilo
  implied: presencial, próprio, chamar, distância, avaliar, avaliação, apoio, suporte, pedir, telefone, alcançável, escala, paciente, discutir, vir, cobertura
  hints: telemedicina, telefonista
ortopedia:
  label: fraturas e imobilização
  names: fratura, luxação, gesso, tala, imobilização, imobilizar, engessar
  hints: ortopedista, osso, entorse, reduzir, raio-x, técnico
parto:
  label: partos
  kind: thing
  names: parto, maternidade, trabalho de parto, cesárea, parturiente
  implied: gestante, chegar, atender, quem, sala
  hints: obstetra, nascer, bolsa rota, contração, expulsivo, neonatal, cardiotoco
saude_mental:
  label: pacientes psiquiátricos
  names: surto, psiquiátrico, saúde mental, caps, psicótico, agitação, agitado
  parts: contenção, conter, suicídio, suicida, autoextermínio
  implied: paciente, como, onde, encaminhar, enviar, atender, chegar, referência
  hints: psiquiatra, haldol, sedar, amarrar, faixa, crise

# Examinations
tomografia:
  label: tomografia
  kind: thing
  names: tomografia
  implied: pedir, próprio, exame, aparelho, enviar, fora, transferir, paciente, crânio, tce, chegar, realizar, rodar, prédio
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
  implied: pedir, próprio, exame, aparelho, enviar, fora, tórax, bater, tirar, técnico, realizar, aberto, rodar
  hints: imagem, fratura, portátil, leito, filme, digital, radiologia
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
  implied: pedir, próprio, exame, enviar, fora, coleta, colher, resultado, sair, rodar, terceirizado, sangue, pronto, permitir, levar, voltar, dosar, básico, PS
  hints: bioquímica, amostra, tubo, creatinina, motoboy
ecg:
  label: eletrocardiograma
  kind: thing
  names: ECG
  implied: aparelho, pedir, rodar, exame, próprio
  hints: traçado, laudo, telemedicina, cardiologista, infarto
laudos:
  label: laudos de exames
  names: laudo
  implied: exame, imagem, sair, pronto, permitir, ver, interpretar, resultado, vir
  hints: tomografia, raio-x, distância, remoto, pacs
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
  implied: próprio, infarto, transferir, enviar, fora, paciente, chegar, primária
  hints: trombolítico, cardiologista, stent, coronária, balão
dialise:
  label: diálise
  kind: thing
  names: diálise
  implied: próprio, paciente, PS, máquina, transferir, pedir
  hints: nefrologista, renal, potássio, uremia, cateter, rim
transfusao:
  label: transfusão
  kind: thing
  names: transfusão, sangue + estoque|pedir|pertences|reserva|negativo|vir
  parts: plaqueta, plasma
  implied: sangue, pedir, próprio, paciente, estoque, pertences, fora, vir, PS
  hints: hemorragia, sangrar, anemia, tipagem, choque, hb, maciça

# Equipment and drugs
respirador:
  label: respiradores
  kind: thing
  names: respirador, ventilador + quantos|intubar|paciente|UTI|sala vermelha|PS|modelo|marca
  parts: VNI, alto fluxo
  implied: ventilador, intubar, paciente, ventilar, aparelho, sala vermelha, PS
  hints: ambu, tubo, oxigênio
via_aerea:
  label: material de via aérea
  kind: thing
  names: via aérea, intubar + material|kit|difícil|equipamento
  parts: videolaringoscópio, bougie, máscara laríngea, laringoscópio, crico
  implied: material, kit, difícil, intubar, equipamento, levar, maleta, dispositivo
  hints: tubo, lâmina, fio guia, resgate
carrinho_parada:
  label: carrinho de parada
  kind: thing
  names: carrinho de parada
  parts: desfibrilador, marcapasso, código azul
  implied: parada, pcr
  hints: choque, adrenalina, lacre, reanimação, rcp
oxigenio:
  label: oxigênio
  kind: thing
  names: oxigênio, rede canalizada, cilindro, torpedo
  implied: rede, canalizado, parede, encanado, ponto, leito
  hints: usina, fluxômetro, ar comprimido, vácuo
materiais:
  label: materiais e equipamentos
  kind: thing
  parts: sutura, bomba de infusão, acesso central, dreno, otoscópio, estetoscópio, oftalmoscópio, oxímetro, EPI, autoclave, auto clave, monitor, intraóssea, impressora
  implied: material, kit, levar, fornecer, próprio, pegar, aparelho, consultório, bandeja, equipamento, casa
  hints: almoxarifado, fio, luva, máscara, cateter, ferimento, corte, nylon
farmacia:
  label: farmácia
  kind: thing
  names: farmácia, medicação + faltar|lista|padronizar|padronização|estoque|pegar
  parts: antibiótico, noradrenalina, morfina, controlado, sedação, antídoto
  implied: medicação, aberto, próprio, pegar, pedir
  hints: ccih, restrito, dispensar, satélite, meropenem, ampola, farmacêutico
trombolitico:
  label: trombolítico
  kind: thing
  names: trombolítico
  implied: próprio, farmácia, estoque, paciente, janela, chegar, PS, transferir, medicação, AVC, infarto
  hints: hemodinâmica, geladeira, frasco
receitas:
  label: receituário
  names: receita
  parts: receita + azul|amarelo|controlado|especial
  implied: bloco, levar, fornecer, pegar, próprio, prescrever, medicação, controlado, notificação, folha, pedir
  hints: clonazepam, rivotril, benzo, farmácia, memed, carimbo, numeração
soros:
  label: soros e profilaxias
  kind: thing
  parts: antiveneno, escorpião, antirrábica, antitetânica, aranha, peçonhento
  implied: soro, picada, mordida, acidente, chegar, paciente, antídoto, estoque, próprio, vacina, transferir, animal
  hints: veneno, ampola, ciatox, ceatox, picar, coral
protocolos:
  label: protocolos clínicos
  kind: thing
  names: protocolo
  parts: AVC, infarto, sepse, dengue
  implied: paciente, chegar, como, abrir, chamar, institucional, conduta, seguir, suspeita, atender, janela, conduzir
  hints: trombolítico, hemodinâmica, referência, pacote, lactato, telemedicina, pop, intranet

# Paperwork
atestado:
  label: atestados
  names: atestado, afastamento, afastar
  parts: declaração de comparecimento
  implied: paciente, emitir, dia, quantos, limite, prazo, como, fornecer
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
  implied: corpo, óbito, levar
  hints: funerária, maqueiro, cadáver, chave
notificacao:
  label: notificação compulsória
  names: notificação
  implied: ficha, preencher, doença, como, suspeita, agravo, quem, onde
  hints: dengue, meningite, tuberculose, núcleo, epidemiologia, ccih
acidente_biologico:
  label: acidente com material biológico
  names: acidente biológico, agulha + acidente|faltar|espetar|picar
  implied: acidente, agulha, como, quem, procurar, onde, protocolo, acontecer, sofrer, paciente, sangue
  hints: profilaxia, hiv, cat, sesmt, exposição, respingo, sorologia, coquetel, bisturi
violencia:
  label: vítimas de violência
  parts: violência sexual, estupro, abuso, maus tratos, conselho tutelar, violência doméstica, corpo de delito, preso
  implied: vítima, paciente, atender, como, suspeita, chegar, chamar, encaminhar
  hints: polícia, assistente social, notificação, profilaxia, boletim de ocorrência, marido
convenios:
  label: convênios atendidos
  names: convênio, sus, particular, público + privado
  implied: atender, aceitar, paciente, público, privado, plano, rede pública, rede privada, misto
  hints: guia, permitir, filantrópico, bradesco, amil
declaracao_trabalho:
  label: declaração de horas trabalhadas
  names: declaração + hora|vínculo|experiência|atuação|RQE|concurso|tempo, comprovar + experiência|atuação|tempo|hora, carta de recomendação
  implied: pedir, emitir, como, quem, prova, RQE, concurso, fornecer, hora, declaração, comprovar
  hints: currículo, carta, secretaria, residência, timbrado, banco, financiamento

# The place
seguranca:
  label: segurança
  kind: thing
  names: segurança, vigilante, agressão, botão de pânico
  parts: perigoso, assalto, bairro + seguro|tranquilo, perto + seguro
  implied: paciente, acompanhante, PS, chamar, quem, polícia, seguro, apoio, proteger, confusão
  hints: armado, câmera, risco, medo, comunidade, tiroteio, exaltado, alterado
vestimenta:
  label: o que vestir
  names: vestimenta, dress code, dresscode, traje, uniforme, roupa, de branco, vestir
  parts: jaleco, scrub, calçado, adorno, bermuda, jeans, tatuagem, unha
  implied: atender, exigir, permitir, aceitar, cor, padrão, como, branco, normal, social, comum
  hints: fechado, nr32, rouparia, lavanderia, tamanho
endereco:
  label: endereço
  names: endereço, onde fica o hospital, onde é o hospital, localização do hospital, hospital fica onde, cep, qual rua, que rua, qual bairro, que bairro
  implied: onde, passar, enviar, rua, completo, número
  hints: avenida, maps, waze, gps, referência, pin, bairro
transporte:
  label: como chegar
  kind: thing
  names: como chegar, como chego, sem carro, transporte + chegar|fornecer|cidade|capital
  parts: ônibus, metrô, uber, van, fretado, carona, rodoviária, aeroporto, estrada, translado, traslado
  implied: chegar, perto, pegar, descer, passar, linha, como, pé, longe, transporte, frente, andar, parar, fácil
  hints: caminho, rota, trajeto, waze, rodovia, asfalto, terra, ponto de ônibus, terminal, km, balsa, distância
estudantes:
  label: estudantes e residentes
  kind: thing
  names: estudante
  parts: residente, preceptor, preceptoria
  implied: levar, acompanhar, medicina, junto, aceitar, permitir, sombra, ano, dia, assistir
  hints: faculdade, ensino, termo, supervisionar, liga, próprio
gerador:
  label: gerador
  kind: thing
  names: gerador
  implied: acontecer, como, continuar, segurar, aguentar, luz, energia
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
  parts: micro-ondas, geladeira, bebedouro, filtro de água, talher, fogão
  implied: marmita, refeição, copa, guardar, levar, deixar, almoço, jantar, casa, colocar, permitir
  hints: pote, gelar, água, prato, cozinha, dieta
delivery:
  label: entrega de comida
  names: delivery
  implied: pedir, enviar, refeição, permitir, receber, chegar, aplicativo, lanche, pegar, aceitar
  hints: portaria, pizza, recepção
sinal_celular:
  label: sinal de celular
  kind: thing
  names: sinal + celular|operadora|vivo|claro|tim|telefone, operadora + pegar, celular + pegar
  implied: pegar, celular, sinal, operadora, 4g, bom
  hints: chip, ligação, antena
visitas:
  label: visitas e acompanhantes
  names: horário de visita, visita + horário|permitir|paciente|acompanhante, acompanhante + permitir|entrar|quantos, boletim médico
  implied: visita, paciente, permitir
  hints: boletim, notícia
