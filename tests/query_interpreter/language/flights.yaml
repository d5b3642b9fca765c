# What docs/catalog.md advises for two links, for a junction table and for a gendered name.
tables:
  - name: flights
    synonyms: [voo]
    columns:
      - {name: id, type: integer}
      - {name: origin_id, type: integer, synonyms: [origem]}
      - {name: destination_id, type: integer, synonyms: [destino]}
      - {name: price, type: money, synonyms: [preço]}
    relationships:
      - {table: origins, on: {origin_id: id}}
      - {table: destinations, on: {destination_id: id}}
  - name: origins
    synonyms: [aeroporto de origem, aeroporto]
    columns:
      - {name: id, type: integer}
      - {name: city, type: text, synonyms: [cidade]}
  - name: destinations
    synonyms: [aeroporto de destino]
    columns:
      - {name: id, type: integer}
      - {name: city, type: text, synonyms: [cidade]}
  - name: bookings
    synonyms: [reserva]
    columns:
      - {name: flight_id, type: integer}
      - {name: passenger_id, type: integer}
    relationships:
      - {table: flights, on: {flight_id: id}}
      - {table: passengers, on: {passenger_id: id}}
  - name: passengers
    synonyms: [passageiro, passageira]
    columns:
      - {name: id, type: integer}
      - {name: age, type: integer, synonyms: [idade]}
      - {name: sex, type: text, values: {F: [mulher, passageira], M: [homem]}}
