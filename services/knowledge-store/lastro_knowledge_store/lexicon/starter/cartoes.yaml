# Model-written.
area: cartões
terms:
  - term: cartão
    definition: instrumento de pagamento, físico ou virtual, ligado a uma conta
    relations:
      related: [conta, emissor, titular]
  - term: cartão de crédito
    definition: cartão cujas compras são pagas depois, em uma fatura, dentro de um limite
    relations:
      kind_of: [cartão]
      related: [fatura, limite de crédito]
  - term: cartão de débito
    definition: cartão cujas compras são descontadas na hora do saldo de uma conta
    relations:
      kind_of: [cartão]
  - term: cartão pré-pago
    definition: cartão que só gasta o valor carregado nele de antemão
    relations:
      kind_of: [cartão]
  - term: cartão virtual
    definition: cartão que existe apenas como dados, usado sobretudo em compras pela internet
    relations:
      kind_of: [cartão]
      antonym: [cartão físico]
  - term: cartão físico
    definition: cartão de plástico ou de metal, em geral com chip
    relations:
      kind_of: [cartão]
  - term: cartão adicional
    definition: cartão emitido para outra pessoa, cujas compras entram na fatura do titular
    relations:
      kind_of: [cartão]
      related: [titular]
  - term: segunda via
    definition: cartão emitido para substituir outro, perdido, roubado ou danificado
    relations:
      kind_of: [cartão]
  - term: conta
    definition: registro que uma instituição financeira mantém dos saldos e das operações de um cliente
    relations:
      related: [titular]
  - term: conta dormente
    definition: conta que continua aberta, mas está há muito tempo sem movimentação
    relations:
      kind_of: [conta]
  - term: titular
    definition: pessoa em cujo nome está a conta ou o cartão, e que responde por eles
  - term: emissor
    definition: instituição que emite o cartão e, no caso do crédito, define o limite e cobra a fatura
    relations:
      related: [bandeira]
  - term: bandeira
    definition: empresa que define as regras de uma rede de cartões e liga emissores a credenciadoras
    relations:
      related: [credenciadora]
  - term: credenciadora
    definition: empresa que habilita lojas a aceitar cartões e lhes repassa o valor das vendas
    relations:
      synonym: [adquirente]
      related: [maquininha]
  - term: adquirente
    definition: empresa que processa para as lojas os pagamentos com cartão
  - term: maquininha
    definition: terminal em que a loja recebe pagamentos com cartão
    relations:
      related: [transação]
  - term: BIN
    definition: primeiros seis ou oito dígitos do número de um cartão, que identificam o emissor
    relations:
      part_of: [cartão]
      related: [emissor]
  - term: CVV
    definition: código de segurança de três ou quatro dígitos, pedido em compras sem a presença do cartão
    relations:
      part_of: [cartão]
  - term: chip
    definition: circuito do cartão que guarda dados e autentica as transações
    relations:
      part_of: [cartão físico]
  - term: NFC
    definition: tecnologia de comunicação sem fio a poucos centímetros de distância
    relations:
      related: [pagamento por aproximação]
  - term: pagamento por aproximação
    definition: pagamento feito ao aproximar o cartão ou o celular da maquininha
    relations:
      kind_of: [transação]
      related: [maquininha]
  - term: transação
    definition: operação feita com um cartão ou uma conta, como uma compra ou um saque
    relations:
      related: [cartão]
  - term: autorização
    definition: resposta em que o emissor aprova uma transação
    relations:
      part_of: [transação]
      related: [emissor]
  - term: limite de crédito
    definition: valor máximo que o cliente pode dever no cartão de crédito
    relations:
      related: [emissor]
  - term: fatura
    definition: documento que reúne as compras e os encargos de um período do cartão, com o valor a pagar
    relations:
      related: [vencimento, fechamento]
  - term: fechamento
    definition: data em que a fatura deixa de receber novos lançamentos
  - term: vencimento
    definition: último dia para pagar uma fatura sem atraso
  - term: pagamento mínimo
    definition: menor valor da fatura que se pode pagar sem ficar em atraso
    relations:
      part_of: [fatura]
      cause: [crédito rotativo]
  - term: pagamento antecipado
    definition: pagamento feito antes do fechamento ou do vencimento da fatura
    relations:
      related: [fatura]
  - term: parcelamento
    definition: divisão de uma compra ou de uma dívida em pagamentos periódicos
    relations:
      related: [fatura]
  - term: crédito rotativo
    definition: financiamento da parte da fatura que não foi paga até o vencimento
    relations:
      cause: [juros]
  - term: juros
    definition: valor cobrado pelo uso de dinheiro emprestado durante certo tempo
  - term: multa
    definition: valor cobrado como penalidade pelo descumprimento de uma obrigação
  - term: anuidade
    definition: tarifa anual cobrada pela manutenção de um cartão
    relations:
      related: [cartão de crédito]
  - term: atraso
    definition: situação de uma dívida que não foi paga até o vencimento
    relations:
      definition: [vencimento]
      cause: [multa, juros, inadimplência]
  - term: inadimplência
    definition: condição de quem deixou de pagar uma dívida no prazo
    relations:
      cause: [negativação, bloqueio, charge-off]
      related: [acordo]
  - term: negativação
    definition: inclusão do nome de um devedor em um cadastro de proteção ao crédito
    relations:
      related: [SPC]
  - term: SPC
    definition: "Serviço de Proteção ao Crédito: cadastro consultado para saber se alguém tem dívidas em atraso"
  - term: acordo
    definition: renegociação de uma dívida, com novos valores ou prazos
    relations:
      related: [parcelamento]
  - term: charge-off
    definition: baixa contábil, como prejuízo, de uma dívida que o credor já não espera receber
  - term: bloqueio
    definition: suspensão, temporária ou definitiva, do uso de um cartão ou de uma conta
    relations:
      antonym: [desbloqueio]
      related: [cartão]
  - term: desbloqueio
    definition: liberação do uso de um cartão ou de uma conta
  - term: fraude
    definition: ato enganoso para obter vantagem indevida, como usar o cartão de outra pessoa sem permissão
    relations:
      cause: [bloqueio, contestação]
  - term: clonagem
    definition: cópia não autorizada dos dados de um cartão
    relations:
      kind_of: [fraude]
  - term: roubo
    definition: subtração de um bem alheio com violência ou grave ameaça
    relations:
      cause: [bloqueio]
      related: [segunda via]
  - term: extravio
    definition: desaparecimento de um objeto, como um cartão que some antes de chegar ao titular
    relations:
      cause: [bloqueio]
      related: [segunda via]
  - term: contestação
    definition: reclamação do titular contra uma cobrança que não reconhece ou de que discorda
    relations:
      cause: [chargeback]
  - term: chargeback
    definition: reversão de uma compra imposta pelo emissor, após uma contestação
    relations:
      related: [estorno]
  - term: estorno
    definition: devolução do valor de uma transação
    relations:
      related: [transação]
  - term: cashback
    definition: devolução ao cliente, como benefício, de parte do valor de uma compra
    relations:
      related: [cartão de crédito]
