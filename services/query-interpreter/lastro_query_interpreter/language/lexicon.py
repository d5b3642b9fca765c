"""What a catalog's words can mean: those that it lists, and those that follow from its names."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache, partial
from typing import Literal

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_participle, keys, phrase_key, spelled_out
from lastro_query_interpreter.catalog.model import (
    NUMERIC,
    TEMPORAL,
    Catalog,
    Column,
    Link,
    Measure,
    Table,
)
from lastro_query_interpreter.catalog.values import condition_of, typed
from lastro_query_interpreter.checks.algebra import one_of
from lastro_query_interpreter.language.grammar import VOCABULARY, listed
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.language.summary import role_of
from lastro_query_interpreter.plan import Comparison, Condition

Kind = Literal["table", "role", "column", "unit", "term", "measure", "verb", "filler"]

_GENERIC = {phrase_key(word)[0] for word in listed(VOCABULARY["generic_heads"])}
_KIN = [listed(group) for group in VOCABULARY["kin"]]
_LABELS = [phrase_key(word) for word in listed(VOCABULARY["labels"])]
_OPPOSITES = [listed(group) for group in VOCABULARY["opposites"]]
_MONEY = {keys(fold(word))[2] for word in listed(VOCABULARY["sums_of_money"])}
_DEADLINES = listed(VOCABULARY["deadlines"])
_PERCENTAGES = listed(VOCABULARY["percentages"])
_PROSE = listed(VOCABULARY["prose"])
_INVERSES = {phrase_key(k): listed(v) for k, v in VOCABULARY["inverses"].items()}
_DOER = re.compile(r"(\w{4,}?)(?:[ae]nte|[aei]dor|or|[ai]do por)")
_LIST_JOINT = re.compile(r"[,;] *| e ")
_ANY_DAY = date(2000, 1, 1)


@dataclass(frozen=True, eq=False)
class Sense:
    kind: Kind
    table: Table
    """For a role, the table that it names. For a verb, the one whose rows are its deeds."""
    column: Column | None = None
    link: Link | None = None
    measure: Measure | None = None
    condition: Callable[[date], Condition] | None = None
    learned: str | None = None
    cost: int = 0
    """1 for a meaning that was only inferred, so that a stated one is preferred."""


Entries = Iterator[tuple[str, Sense]]


def entries(catalog: Catalog) -> Entries:
    names = {phrase_key(name) for table in catalog.tables for name in _names(table)}
    yield from ((word, Sense("filler", catalog.tables[0])) for word in catalog.fillers)
    for table in catalog.tables:
        terms = list(_terms(table))
        yield from terms
        yield from _table(table, names, {phrase_key(phrase) for phrase, _ in terms})
        linked = {name for link in catalog.links(table) if link.forward for name in link.on}
        for column in table.columns:
            yield from _column(column, table, names, is_key=column.name in linked)
        for measure in table.measures:
            yield from ((term, Sense("measure", table, measure=measure)) for term in measure.terms)
        for link in catalog.links(table):
            yield from _link(link)


@cache
def label_of(table: Table) -> Column | None:
    """The column that holds a row's name."""
    texts = [column for column in table.columns if column.type == "text"]
    own = {key for name in _names(table) for key in phrase_key(name)}
    called = {
        tuple(key for key in phrase_key(name) if key not in own): column
        for column in reversed(texts)
        for name in _names(column)
    }
    chosen = (column for column in texts if column.default)
    return next(chosen, None) or next((called[k] for k in (*_LABELS, ()) if k in called), None)


def is_deadline(column: Column) -> bool:
    """It says when something is due, and not when it was done."""
    return is_called(column, *_DEADLINES)


def is_percentage(column: Column) -> bool:
    return is_called(column, *_PERCENTAGES)


def is_prose(column: Column) -> bool:
    """People write sentences in it, which a request will hardly give whole."""
    return column.type == "text" and not column.values and is_called(column, *_PROSE)


def is_sum_of_money(word: Word) -> bool:
    return word.root in _MONEY


@lru_cache(maxsize=8_192)
def is_called(column: Column, *nouns: str) -> bool:
    """Whether one of its names has one of these words."""
    wanted = {key for noun in nouns for key in phrase_key(noun)}
    return any(key in wanted for name in _names(column) for key in phrase_key(name))


def _names(entry: Table | Column) -> list[str]:
    return [*entry.synonyms, spelled_out(entry.name)]


def _table(table: Table, taken: set[tuple[str, ...]], terms: set[tuple[str, ...]]) -> Entries:
    sense = Sense("table", table)
    for name in (*_names(table), table.name, table.full_name):
        if name == table.label or phrase_key(name) not in terms:
            yield name, sense
        head, *rest = name.split()
        if not rest and table.relationships:
            yield name, Sense("verb", table, cost=1)
        elif rest and phrase_key(head) not in taken:
            yield head, Sense("table", table, cost=1)


def _column(column: Column, table: Table, tables: set[tuple[str, ...]], *, is_key: bool) -> Entries:
    exact, partly = Sense("column", table, column), Sense("column", table, column, cost=1)
    yield column.name, exact
    yield from ((unit, Sense("unit", table, column)) for unit in _units(column))
    if column is table.key and not is_key:
        yield "id", partly
    if column.default and column.type in TEMPORAL:
        yield "data", exact
    if column.type in NUMERIC:  # the "nota" of a table of them is its "valor da nota"
        called = {phrase_key(name) for name in _names(column)}
        yield from ((n, partly) for n in _names(table) if phrase_key(f"valor {n}") in called)
    for name in _names(column):
        name = name.removesuffix(" ate") if column.type in TEMPORAL else name
        yield from ((each, exact) for each in (name, *_kin(name)))
        parts = [word for word in name.split() if phrase_key(f"{word} x") != ("x",)] or [name]
        if is_key or fold(parts[-1]) == "id":
            yield " ".join(reversed(parts)), exact  # "id do cliente"
        else:
            for short, is_sure in _shorter(parts, column, table, tables):
                yield short, exact if is_sure or column.default else partly


def _shorter(
    parts: list[str], column: Column, table: Table, tables: set[tuple[str, ...]]
) -> Iterator[tuple[str, bool]]:
    """The parts of a column's name that may stand for it, and whether each surely does."""
    own = {key for name in _names(table) for key in phrase_key(name)}
    head, *rest = [word for word in parts if not set(phrase_key(word)) <= own] or parts
    found = {" ".join([head, *rest]): True}
    if rest and column.type != "boolean" and phrase_key(head) not in tables:
        found[head] = False
    if rest and phrase_key(head)[:1] and phrase_key(head)[0] in _GENERIC:
        found[" ".join(rest)] = False
    if column.type in TEMPORAL:
        found |= {f"{rest[0]} {head}": False} if len(rest) == 1 else {}  # "contrato vencendo"
        found |= {f"data {head}": True} if is_participle(fold(head)) else {}
    for short, is_sure in found.items():
        yield from ((each, is_sure) for each in (short, *_kin(short)))


def _units(column: Column) -> Iterator[str]:
    yield from column.units
    for noun, units in VOCABULARY["units"].items():
        yield from (*listed(units), noun) if is_called(column, noun) else ()
    if column.type in ("integer", "number"):
        yield from (name.split()[-1] for name in _names(column) if " " in name)


def _kin(name: str) -> list[str]:
    key = phrase_key(name, genderless=True)
    groups = (g for g in _KIN if key in [phrase_key(w, genderless=True) for w in g[:2]])
    return [word for group in groups for word in group]


def _terms(table: Table) -> Entries:
    for named in table.conditions:
        of_the_day = lru_cache(maxsize=2)(partial(condition_of, named, table))
        sense = Sense("term", table, condition=of_the_day)
        yield from ((term, sense) for term in named.terms)
    named_terms = {phrase_key(term, genderless=True) for c in table.conditions for term in c.terms}
    for column in table.columns:
        listed_terms = (term for terms in column.values.values() for term in terms)
        stated = named_terms | {phrase_key(term, genderless=True) for term in listed_terms}
        spellings, items = _spellings(column.values), _items(column)
        for code, terms in column.values.items():
            codes = spellings[_spelling(code)]
            sense = _term(table, column, one_of(column.name, _typed(codes, column)))
            yield from ((term, sense) for term in terms)
            name = code.replace("_", " ")
            is_word = sum(map(str.isalpha, code)) > 1 and code == codes[0]
            if is_word and phrase_key(name, genderless=True) not in stated and not items:
                # The login "ana.lima" yields to the name "Ana Lima".
                yield from ((each, replace(sense, cost="." in code)) for each in {name, code})
        for item in items:
            holds = Comparison(field=column.name, operator="LIKE", value=f"%{item}%")
            yield item, _term(table, column, holds)
        if column.type == "boolean":
            false = _term(table, column, Comparison(field=column.name, operator="=", value=False))
            opposites = (each for name in _names(column) for each in _opposites(name))
            yield from (
                (each, false)
                for each in opposites
                if phrase_key(each, genderless=True) not in stated
            )


def _items(column: Column) -> set[str]:
    """What a column's values are lists of, if they are: "dipirona" and "látex e dipirona"."""
    lists = [_LIST_JOINT.split(code.lower()) for code in column.values if not column.unique]
    alone = {fold(items[0]) for items in lists if len(items) == 1}
    is_listing = any(fold(item) in alone for items in lists if items[1:] for item in items)
    found = {fold(item): item for items in lists for item in items if is_listing}
    return {item for item in found.values() if item.replace(" ", "").isalpha()}


def _spelling(code: str) -> str:
    """ "São Paulo" and "SAO PAULO" are one value, but "a" and "A" may be two codes."""
    return fold(code).strip() if len(code) > 1 else code


def _spellings(codes: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for code in codes:
        found[_spelling(code)].append(code)
    return found


def _typed(codes: list[str], column: Column) -> list[bool | int | float | str]:
    return [typed(code, column, _ANY_DAY) for code in codes]


def _term(table: Table, column: Column, condition: Condition) -> Sense:
    return Sense("term", table, column, condition=lambda _today: condition)


def _opposites(name: str) -> Iterator[str]:
    word = name.split()[-1]
    if len(name.split()) == 1 or phrase_key(name)[0] in _GENERIC:
        yield from (prefix + word for prefix in ("in", "im", "ir", "des"))
        key = phrase_key(word, genderless=True)
        for first, *others in _OPPOSITES:
            yield from others if phrase_key(first, genderless=True) == key else ()


def _link(link: Link) -> Entries:
    role = Sense("role", link.target, link=link)
    theirs = {key for name in _names(link.target) for key in phrase_key(name)}
    yield from ((name, role) for name in link.roles if not set(phrase_key(name)) <= theirs)
    if not link.forward:
        if link.source is link.target:
            yield from ((f"sub{name}", role) for name in _names(link.target))
            said = (*link.relationship.synonyms, *map(spelled_out, link.on.values()))
            for word in {w for n in said for k in phrase_key(n) for w in _INVERSES.get((k,), ())}:
                yield from ((each, role) for each in (word, f"{link.target.label} {word}"))
        if link.hop.via:
            yield role_of(link), role
        return
    yield from ((verb, Sense("verb", link.source, link=link)) for verb in link.relationship.verbs)
    stem = [
        w
        for w in spelled_out(next(iter(link.on))).split()
        if w not in ("id", "cod", "codigo", "cd", "fk")
    ]
    names = (" ".join(stem), *link.source[next(iter(link.on))].synonyms)
    for name in (*link.roles, *(names if link.to_one and len(link.on) == 1 else ())):
        rest = [
            word for word in name.split() if not set(phrase_key(f"{word} id")) <= theirs | {"id"}
        ]
        if rest:
            yield name, role
            yield f"{link.target.label} {' '.join(rest)}", role
            short = " ".join(rest)
            yield short, Sense("role", link.target, link=link, cost=1)
            verb = Sense("verb", link.source, link=link)
            yield from ((word, verb) for word in _kin(short)[2:])
            if doer := _DOER.fullmatch(fold(short)):  # "revisados por" is by the "revisor"
                yield from ((doer[1] + ending, verb) for ending in ("ar", "ionar"))
