"""Words that are valid, and still take a table's name away from it."""

from collections.abc import Iterator

from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.catalog.validation import Faults, Place


def hidden_tables(catalog: Catalog) -> Faults:
    names = {_key(word): table for table in catalog.tables for word in table.synonyms}
    names |= {_key(table.name): table for table in catalog.tables}
    for n, word in enumerate(catalog.fillers):
        if hidden := names.get(_key(word)):
            yield ("fillers", n), f'"{word}" also names the table {hidden.full_name}'
    for n, table in enumerate(catalog.tables):
        for m, word in enumerate(table.synonyms):
            if (hidden := names[_key(word)]) is not table and hidden.name != table.name:
                yield ("tables", n, "synonyms", m), f'"{word}" hides the table {hidden.full_name}'
        related = _related(table, catalog)
        for place, word in _words(table, ("tables", n)):
            if (hidden := names.get(_key(word))) and hidden.full_name in related:
                cause = f"hides the table {hidden.full_name} in requests about {table.full_name}"
                yield place, f'"{word}" {cause}'


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(map(number_key, words(phrase.replace("_", " "))))


def _related(table: Table, catalog: Catalog) -> set[str]:
    ours = {catalog[link.table].full_name for link in table.relationships}
    theirs = {
        other.full_name
        for other in catalog.tables
        if any(catalog[link.table] is table for link in other.relationships)
    }
    return (ours | theirs) - {table.full_name}


def _words(table: Table, place: Place) -> Iterator[tuple[Place, str]]:
    # A key may well be called by the name of the table that it points to.
    keys = {name for link in table.relationships for name in link.on}
    for n, column in enumerate(table.columns):
        here = (*place, "columns", n)
        if column.name not in keys:
            yield from (((*here, "synonyms", m), word) for m, word in enumerate(column.synonyms))
        for code, terms in column.values.items():
            yield from (((*here, "values", code, m), word) for m, word in enumerate(terms))
    for n, named in enumerate(table.conditions):
        here = (*place, "conditions", n, "terms")
        yield from (((*here, m), word) for m, word in enumerate(named.terms))
