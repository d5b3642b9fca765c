# An invented card issuer, for the demo. The format is described in docs/catalog.md.
version: 1
description: Cartões, contas e faturas de um emissor fictício.
fillers: [cliente, titular, portador, consumidor, dono, pessoa]
tables:
  - name: card_main
    schema: card_account_authorization
    description: Um cartão por linha, físico ou virtual.
    synonyms: [cartão, card]
    columns:
      - name: id
        type: integer
        synonyms: [id, id do cartão]
      - name: consumer_id
        type: text
        description: O cliente que é titular do cartão.
        synonyms: &consumer [cliente, consumidor, titular, portador, consumer, customer, id do cliente, id do consumidor, id do titular, id do usuário, código do cliente]
      - name: type
        type: text
        synonyms: [tipo]
        values:
          PHYSICAL: [físico, plástico]
          VIRTUAL: [virtual, digital]
      - name: origin_type
        type: text
        synonyms: [função, modalidade, origem, tipo de origem]
        values:
          CREDIT: [crédito]
          DEBIT: [débito]
      - name: variant
        type: text
        synonyms: [variante, categoria]
        values:
          STANDARD: [standard]
          GOLD: [gold, ouro]
          PLATINUM: [platinum, platina]
          BLACK: [black]
      - name: block_code
        type: text
        description: Por que o cartão está bloqueado. Vazio se não está.
        synonyms: [código de bloqueio, motivo do bloqueio, tipo de bloqueio]
        values:
          "": [ativo, desbloqueado, liberado, em funcionamento, funcionando normalmente]
          R: [roubo, roubado, furto, furtado, assalto, assaltado]
          P: [perda, perdido, perdido pelo cliente, perdido pelo titular, perdido pelo usuário]
          E: [extravio, extraviado, extraviado no correio, extraviado na entrega, extraviado no caminho]
          F: [fraude confirmada]
          N: [fraude em análise]
          O: [bloqueio preventivo, preventivo, prevenção, precaução, medida preventiva, caráter preventivo, bloqueio cautelar]
          T: [em transporte, em trânsito, a caminho, em rota de entrega, transportado, saiu para entrega, em processo de entrega, a caminho da casa do cliente, a caminho do endereço do cliente]
          U: [cancelado pelo cliente, cancelado, cancelamento, cancelado a pedido do cliente, cancelamento a pedido do cliente, cancelamento solicitado pelo cliente, cliente pediu o cancelamento, cliente pediu para cancelar, cliente solicitou o cancelamento, titular pediu o cancelamento, titular pediu para cancelar, cliente mandou cancelar, cliente quis cancelar, cliente decidiu cancelar, cliente resolveu cancelar, cliente optou por cancelar, cancelado por solicitação do titular, cancelado a pedido do titular, cancelado a pedido do portador, cancelado pelo usuário, cancelado pelo titular, cancelado pelo portador, cancelado pelo dono, cancelamento voluntário]
          M: [falecimento, falecido, óbito, morte, morto, morreu, veio a falecer, usuário falecido]
      - name: issuer
        type: text
        synonyms: &issuer [emissor, emitido por, banco emissor, instituição emissora]
        values: &issuers
          PICPAY: [PicPay, pic pay, banco PicPay]
          ORIGINAL: [Banco Original]
      - name: nfc
        type: boolean
        synonyms: [NFC, aproximação, pagamento por aproximação, paga por aproximação, pague por aproximação, pagar por aproximação, contactless, pagamento sem contato]
      - name: bin
        type: text
        description: Os seis primeiros dígitos do número.
        synonyms: [BIN]
        digits: true
      - name: expiry_date
        type: date
        synonyms: [validade, data de validade, vencimento, data de vencimento, vence, expiração, data de expiração, expira]
      - name: blocked_at
        type: timestamp
        synonyms: [data do bloqueio, bloqueado em]
    conditions:
      - terms: [bloqueado, bloqueio, travado, barrado, bloqueio ativo, bloqueio vigente]
        where: {block_code: {"!=": ""}}
      - terms: [com fraude, fraudado, fraudulento, problema de fraude]
        description: Inclui o bloqueio preventivo.
        where: {block_code: [F, N, O]}
      - terms: [bloqueado por fraude, bloqueio por fraude, travado por fraude, barrado por fraude]
        where: {block_code: [F, N]}
      - terms: [vencido, expirado, validade vencida, validade expirada, passou da validade]
        where: {expiry_date: {"<": hoje}}
    relationships:
      - table: account_main
        on: {consumer_id: consumer_id}
      - table: invoice
        on: {consumer_id: consumerId}

  - name: account_main
    schema: card_account_authorization
    description: A conta de cartão de cada cliente.
    synonyms: [conta, conta de cartão de crédito, account]
    columns:
      - name: id
        type: integer
        synonyms: [id, id da conta]
      - name: consumer_id
        type: text
        synonyms: *consumer
      - name: document_number
        type: text
        synonyms: [documento, CPF, número do documento]
        digits: true
        sensitive: true
      - name: status
        type: text
        synonyms: [status, situação, estado, status FIS]
        values:
          A: [ativa]
          N: [nova, recém-criada, recém-aberta, recém-cadastrada]
          D: [dormente, adormecida, dormência, dormindo, dormant]
          I: [inativa, inatividade]
          "8": [encerrada, fechada, encerramento, cancelada, finalizada]
          Z: [charge-off, chargeoff, baixada para prejuízo, baixa por prejuízo, prejuízo, write-off]
      - name: block_code
        type: text
        description: Por que a conta está bloqueada. Vazio se não está.
        synonyms: [código de bloqueio, motivo do bloqueio, tipo de bloqueio]
        values:
          "": [desbloqueada, liberada]
          A: [atraso leve, levemente atrasada, pequeno atraso, pouco atraso, ligeiro atraso, pouquinho atrasada, atraso de pagamento leve, pagamento levemente atrasado]
          I: [SPC, negativada, negativação, nome sujo, nome negativado, nome no SPC, Serasa, CPF negativado, CPF no SPC]
          J: [CRELI, inadimplente grave, inadimplência grave, inadimplência severa, seriamente inadimplente, crédito em liquidação]
          H: [acordo em andamento]
          Y: [acordo quebrado]
          S: [crédito suspenso]
          L: [limite zerado, limite zero, limite de crédito zerado, limite de crédito zero, limite 0, limite igual a zero, limite igual a 0, sem limite]
      - name: block_code_1
        type: text
        synonyms: [código de bloqueio 1]
        values: {"": []}
        open: true
      - name: block_code_2
        type: text
        synonyms: [código de bloqueio 2]
        values: {"": []}
        open: true
      - name: issuer
        type: text
        synonyms: *issuer
        values: *issuers
      - name: in_debit_repository
        type: boolean
        synonyms: [repositório de débito, repositório de dívidas, debit repository]
    conditions:
      - terms: [bloqueada, bloqueio, travada, bloqueio ativo, bloqueio vigente]
        where: {block_code: {"!=": ""}}
      - terms: [com acordo, renegociada, acordo de pagamento, acordo de renegociação, fechou acordo, acordo de dívida, renegociou a dívida, negociou a dívida]
        where: {block_code: [H, Y]}
      - terms: [sem crédito, não tem crédito, não tem mais crédito, sem nenhum crédito, sem acesso a crédito, sem linha de crédito, perdeu o crédito]
        where: {block_code: [S, L]}
    relationships:
      - table: invoice
        on: {consumer_id: consumerId}
      - table: closed_invoice
        on: {consumer_id: consumerId}

  - name: invoice
    schema: credit
    description: As faturas do cartão de crédito.
    synonyms: [fatura, fatura do cartão de crédito]
    columns:
      - name: id
        type: integer
        synonyms: [id, id da fatura]
      - name: consumerId
        type: text
        synonyms: *consumer
      - name: status
        type: text
        synonyms: [status, situação, estado]
        values:
          OPEN: [aberta]
          CLOSED: [fechada]
          DELAYED: [vencida, atrasada, em atraso, passou do vencimento, passou da data de vencimento, passou do prazo, pagamento atrasado, atraso no pagamento, prazo vencido, vencimento estourado, estourou o prazo, fora do prazo]
          ADVANCE_PAYMENT: [pagamento antecipado, paga antecipadamente, antecipada, pagamento adiantado, paga adiantado, antecipação, antecipação de pagamento, paga antes do vencimento, paga antes de vencer, paga antes do prazo, paga antes da hora, paga com antecedência, quitada antecipadamente, adiantada, adiantamento]
      - name: value
        type: money
        synonyms: [valor, custa, totaliza]
        default: true
      - name: minValue
        type: money
        synonyms: [valor mínimo, pagamento mínimo, mínimo a pagar, valor mínimo a pagar, parcela mínima, valor do pagamento mínimo]
      - name: debits
        type: money
        synonyms: [débitos, total de débitos, valor dos débitos]
      - name: dueDate
        type: date
        synonyms: [vencimento, data de vencimento, vence, vcto, vencto]
      - name: closeDate
        type: date
        synonyms: [fechamento, data de fechamento, fecha, data de corte]
      - name: isFirstInvoice
        type: boolean
        synonyms: [primeira fatura, primeira, 1ª fatura, first invoice, fatura inicial]
    conditions:
      - terms: [zerada]
        where: {value: 0}

  - name: closed_invoice
    schema: credit
    description: O balanço de cada fatura depois do fechamento.
    synonyms: [fatura fechada]
    columns:
      - name: id
        type: integer
      - name: consumerId
        type: text
        synonyms: *consumer
      - name: status
        type: text
        synonyms: [status, situação, estado]
        values:
          PAID: [quitada]
          PARTIALLY_PAID: [parcialmente paga]
          UNPAID: [pendente]
      - name: receivedPayments
        type: money
        synonyms: [pagamentos recebidos, valor recebido, valor pago, total pago, total recebido, recebimentos]
      - name: creditLimit
        type: money
        synonyms: [limite de crédito, limite, limite do cartão, limite concedido]
      - name: taxes
        type: money
        synonyms: [taxas, impostos, encargos, tributos]
