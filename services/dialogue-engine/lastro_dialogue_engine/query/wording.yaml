one_value: "Resultado: {value}"
one_row: "Encontrei 1 linha:"
rows: "Encontrei {count} linhas:"
first_rows: "Encontrei {count} linhas. As primeiras:"
more_rows: "Encontrei mais de {count} linhas. As primeiras:"
row: "• {cells}"
empty_cell: "(vazio)"
"yes": sim
"no": não
suggestions: "Você pode tentar: {suggestions}."
will_tell: "Aviso quando ele responder, e aí é só repetir o pedido."
