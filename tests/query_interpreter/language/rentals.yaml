tables:
  - name: imoveis
    synonyms: [imóvel]
    columns:
      - {name: quartos, type: integer}
      - {name: aluguel, type: money, default: true}
  - name: boletos
    columns:
      - {name: status, type: text, values: {emitido: [], pago: [], protestado: []}}
      - {name: vencimento, type: date, default: true}
      - {name: pago_em, type: date}
