"""What the file's shape cannot show: names that point nowhere, and terms that collide."""

from collections.abc import Hashable, Iterator, Sequence
from datetime import date

from lastro_query_interpreter.catalog.fit import Misfit, fit_aggregate, fit_condition
from lastro_query_interpreter.catalog.inflection import phrase_key
from lastro_query_interpreter.catalog.model import Catalog, Column, Table
from lastro_query_interpreter.catalog.values import aggregate_of, condition_of, typed
from lastro_query_interpreter.plan import Comparison

Place = tuple[str | int, ...]
Faults = Iterator[tuple[Place, str]]

_ANY_DAY = date(2000, 1, 1)


def faults(catalog: Catalog) -> Faults:
    yield from _repeated([table.full_name for table in catalog.tables], ("tables",))
    names = _Terms()
    for n, table in enumerate(catalog.tables):
        place = ("tables", n)
        yield from names.claim(table.synonyms, table.full_name, (*place, "synonyms"))
        yield from _repeated([column.name for column in table.columns], (*place, "columns"))
        yield from _relationships(table, catalog, place)
        yield from _words(table, catalog, place)
        yield from _measures(table, catalog, place)


class _Terms:
    """Who has each term. Inflections of a term are the same term."""

    def __init__(self, *, genderless: bool = False) -> None:
        self._genderless = genderless
        self._owners: dict[tuple[str, ...], tuple[Hashable, str]] = {}

    def claim(
        self, terms: Sequence[str], owner: str, place: Place, meaning: Hashable = None
    ) -> Faults:
        """Owners with the same `meaning` may share a term."""
        meaning = owner if meaning is None else meaning
        for n, term in enumerate(terms):
            key = phrase_key(term, genderless=self._genderless)
            known, holder = self._owners.setdefault(key, (meaning, owner))
            if key and known != meaning:
                yield (*place, n), f'"{term}" collides: it means both {holder} and {owner}'


def _repeated(names: Sequence[str], place: Place) -> Faults:
    seen: set[str] = set()
    for n, name in enumerate(names):
        if name in seen:
            yield (*place, n), f"{name} is listed twice"
        seen.add(name)


def _relationships(table: Table, catalog: Catalog, place: Place) -> Faults:
    seen: list[tuple[str, dict[str, str]]] = []
    for n, link in enumerate(table.relationships):
        here, other = (*place, "relationships", n), catalog.table(link.table)
        if other is None:
            yield (*here, "table"), f"no table is named {link.table}"
            continue
        if (other.full_name, link.on) in seen:
            yield here, f"{link.table} is related twice by the same columns"
        seen.append((other.full_name, link.on))
        for pair in link.on.items():
            for owner, name in zip((table, other), pair, strict=True):
                if owner.column(name) is None:
                    yield (*here, "on", pair[0]), f"{owner.name} has no column {name}"


def _words(table: Table, catalog: Catalog, place: Place) -> Faults:
    names, terms = _Terms(), _Terms(genderless=True)
    for n, column in enumerate(table.columns):
        yield from names.claim(column.synonyms, column.name, (*place, "columns", n, "synonyms"))
        yield from _values(column, terms, (*place, "columns", n, "values"))
    for n, named in enumerate(table.conditions):
        here = (*place, "conditions", n)
        try:
            condition = fit_condition(condition_of(named, table, _ANY_DAY), table, catalog)
        except ValueError as error:
            yield (*here, "where"), str(error)
        except Misfit as misfit:
            yield (
                (*here, "where"),
                f"{misfit.column} does not take the {misfit.reason} {misfit.word}",
            )
        else:
            meaning: Hashable = condition
            if isinstance(condition, Comparison) and condition.operator == "=":
                meaning = ("code", condition.value)
            owner = f'the condition "{named.terms[0]}"'
            yield from terms.claim(named.terms, owner, (*here, "terms"), meaning)


def _measures(table: Table, catalog: Catalog, place: Place) -> Faults:
    names = _Terms()
    for n, measure in enumerate(table.measures):
        here = (*place, "measures", n)
        yield from names.claim(measure.terms, f'the measure "{measure.terms[0]}"', (*here, "terms"))
        try:
            fit_aggregate(aggregate_of(measure, table, _ANY_DAY), table, catalog)
        except ValueError as error:
            yield (*here, "where"), str(error)
        except Misfit:
            yield (*here, "of"), f"it takes numeric columns of {table.name} that are not sensitive"


def _values(column: Column, terms: _Terms, place: Place) -> Faults:
    """Two columns may share a term for the same code, as an origin and a destination do."""
    for code, words in column.values.items():
        try:
            meaning = ("code", typed(code, column, _ANY_DAY))
        except ValueError as error:
            yield (*place, code), str(error)
        else:
            yield from terms.claim(words, f"{column.name} = {code!r}", (*place, code), meaning)
