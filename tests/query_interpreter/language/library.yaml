# A minimal catalog, with no codes, conditions or defaults.
tables:
  - name: books
    synonyms: [livro]
    columns:
      - {name: title, type: text, synonyms: [título]}
      - {name: author, type: text, synonyms: [autor, escrito por]}
      - {name: pages, type: integer, synonyms: [número de páginas]}
      - {name: price, type: money, synonyms: [preço]}
      - {name: published, type: integer, synonyms: [ano de publicação]}
      - {name: available, type: boolean, synonyms: [disponível]}
  - name: readers
    synonyms: [leitor]
    columns:
      - {name: name, type: text, synonyms: [nome do leitor]}
      - {name: age, type: integer, synonyms: [idade]}
      - {name: city, type: text, synonyms: [cidade]}
      - {name: born, type: date, synonyms: [data de nascimento]}
