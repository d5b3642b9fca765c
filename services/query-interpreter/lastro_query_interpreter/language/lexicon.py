"""What one table's words mean: those that its catalog gives, and those that follow from them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column, Table
from lastro_query_interpreter.catalog.values import condition_of, typed
from lastro_query_interpreter.language.grammar import grammar
from lastro_query_interpreter.language.phrases import Closeness, PhraseIndex, content
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.plan import Comparison, Condition

Phrase = tuple[Word, ...]

_NAME_PART = re.compile(r"[A-ZÀ-Ý]+(?![a-zß-ÿ])|[A-ZÀ-Ý]?[a-zß-ÿ]+|[0-9]+")


@dataclass(frozen=True, eq=False)
class ColumnSense:
    column: Column
    derived: bool = False


@dataclass(frozen=True, eq=False)
class TermSense:
    """A word that is a whole condition, which may depend on the day."""

    condition: Callable[[date], Condition]
    column: str | None = None
    """The column that it is a value of."""
    derived: bool = False
    learned: str | None = None


Sense = ColumnSense | TermSense


def spellings(name: str) -> set[str]:
    """`dueDate` may be typed so, or as "due date" or "due_date"."""
    parts = _NAME_PART.findall(name)
    return {name, " ".join(parts), "_".join(parts), "".join(parts)}


def is_identifier(column: Column) -> bool:
    return "id" in (part.lower() for part in _NAME_PART.findall(column.name))


def table_names(table: Table) -> set[str]:
    """Less the later synonyms that are terms too: "cantora" as a name would drop its condition."""
    terms = [term for column in table.columns for each in column.values.values() for term in each]
    terms += [term for named in table.conditions for term in named.terms]
    narrower = set(map(_singular, terms)) - {_singular(table.label)}
    synonyms = (name for name in table.synonyms if _singular(name) not in narrower)
    return {*synonyms, table.full_name, *spellings(table.name)}


def _singular(phrase: str) -> tuple[str, ...]:
    return tuple(word.keys[0] for word in content(phrase))


def senses(table: Table) -> Iterator[tuple[Phrase, Sense]]:
    """What the catalog says outright. Stored names and codes yield to its synonyms."""
    for column in table.columns:
        yield from _each(column.synonyms, ColumnSense(column))
        yield from _each(sorted(spellings(column.name)), ColumnSense(column, derived=True))
        for code, terms in column.values.items():
            is_code = partial(_equals, column, code)
            yield from _each(terms, TermSense(is_code, column.name))
            if len(code) > 2 and code[0].isalpha() and code.lower() not in grammar().lone_words:
                yield from _each([code], TermSense(is_code, column.name, derived=True))
    for named in table.conditions:
        yield from _each(named.terms, TermSense(partial(condition_of, named, table)))


class Lexicon:
    def __init__(self, table: Table, learned: Sequence[tuple[str, TermSense]] = ()) -> None:
        self.table = table
        self.index: PhraseIndex[Sense] = PhraseIndex()
        said = list(senses(table))
        lone = {p[0].keys[1] for p, sense in said if len(p) == 1 and isinstance(sense, TermSense)}
        for phrase, sense in said:
            is_term = isinstance(sense, TermSense)
            # Built on other terms: "bloqueio ativo" is not "ativos bloqueados".
            rest = [word.text for word in phrase if word.keys[1] not in lone]
            is_compound = is_term and len(phrase) > 1 and len(rest) < len(phrase)
            strict = is_compound and all(word.endswith("mento") for word in rest)
            self.index.add(
                phrase, sense, any_order=is_term and (bool(rest) or not strict), strict=strict
            )
        for phrase, sense in (*self._aliases(), *((content(t), s) for t, s in learned)):
            known = (hit for hit in self.index.lookup(phrase) if hit.closeness > Closeness.ROOT)
            if not any(
                type(hit.meaning) is type(sense) and not hit.meaning.derived for hit in known
            ):
                self.index.add(phrase, sense)

    def named(self, *nouns: str, outright: bool = False) -> Column | None:
        """The one column that answers to the first noun that any answers to."""
        for noun in nouns:
            found = {
                hit.meaning.column.name
                for hit in self.index.lookup(content(noun))
                if isinstance(hit.meaning, ColumnSense)
                and hit.closeness == Closeness.SAME
                and not (outright and hit.meaning.derived)
            }
            if found:
                return self.table[found.pop()] if len(found) == 1 else None
        return None

    def roots_of(self, column: Column) -> set[str]:
        return {word.root for phrase in column.synonyms for word in content(phrase)}

    def amount(self, *, money: bool = False) -> Column | None:
        """The column for a number that is said with none."""
        numbers = [c for c in self.table.columns if c.type in NUMERIC and not is_identifier(c)]
        numbers = [column for column in numbers if column not in self.times and not column.values]
        if money:
            sums = [column for column in numbers if column.type == "money"]
            return _default(sums) or _only(sums) or self.named("valor", "preço")
        return _default(numbers) or _only(numbers)

    def time(self, *, of_any_event: bool = False) -> Column | None:
        """The column for a date or year said with none. A date of birth is not of any event."""
        own = (f"data {name}" for name in self.table.synonyms)
        plain = self.named("data", "ano", *own, outright=True)
        return _default(self.times) or plain or (None if of_any_event else _only(self.times))

    def name(self) -> Column | None:
        texts = [column for column in self.table.columns if column.type == "text"]
        return _default(texts) or self.named("nome", "name", "título")

    @cached_property
    def times(self) -> list[Column]:
        def is_year(column: Column) -> bool:
            names = (*column.synonyms, *_NAME_PART.findall(column.name))
            return any(word.text in ("ano", "year") for name in names for word in content(name)[:1])

        return [c for c in self.table.columns if c.type in TEMPORAL or is_year(c)]

    def _aliases(self) -> Iterator[tuple[Phrase, Sense]]:
        own = {word.keys[0] for name in self.table.synonyms for word in content(name)}
        for column in self.table.columns:
            sense = ColumnSense(column, derived=True)
            for phrase in filter(None, map(content, column.synonyms)):
                for alias in _shorter(phrase, own):
                    yield alias, sense
                    yield from _each(_kin(alias), sense)
                if len(phrase) <= 2:
                    yield from _each(_kin(phrase) or _kin(phrase[-1:]), sense)
                if column.type == "boolean":
                    is_false = TermSense(partial(_is_false, column), derived=True)
                    yield from _each(_opposites(phrase), is_false)


def _each(phrases: Sequence[str], sense: Sense) -> Iterator[tuple[Phrase, Sense]]:
    return ((words, sense) for words in map(content, phrases) if words)


def _equals(column: Column, code: str, today: date) -> Condition:
    return Comparison(field=column.name, operator="=", value=typed(code, column, today))


def _is_false(column: Column, today: date) -> Condition:
    return Comparison(field=column.name, operator="=", value=False)


def _opposites(phrase: Phrase) -> list[str]:
    forms = [word.keys[1] for word in phrase]
    groups = grammar().opposites
    return next((g[1:] for g in groups if [content(g[0])[0].keys[1]] == forms), [])


def _shorter(phrase: Phrase, table_words: set[str]) -> Iterator[Phrase]:
    """ "Nome do museu" is "nome", and "ano de abertura" is "abertura" or "ano"."""
    rest = tuple(word for word in phrase if word.keys[0] not in table_words)
    if rest and len(rest) < len(phrase):
        yield rest
        if len(rest) > 1 and rest[0].keys[0] in grammar().generic_heads:
            yield rest[1:]
    elif len(phrase) > 1:
        if phrase[0].keys[0] in grammar().generic_heads:
            yield phrase[1:]
            if len(phrase) > 2 and phrase[0].keys[0] in grammar().lone_heads:
                yield phrase[1:2]
        if phrase[0].keys[0] in grammar().lone_heads:
            yield phrase[:1]


def _kin(phrase: Phrase) -> list[str]:
    return _kin_groups().get(tuple(word.keys[0] for word in phrase), [])


@cache
def _kin_groups() -> dict[tuple[str, ...], list[str]]:
    """By their nouns, which come first: "parte" alone does not make a column an origin."""
    groups = grammar().kin
    return {tuple(w.keys[0] for w in content(p)): group for group in groups for p in group[:2]}


def _default(columns: Sequence[Column]) -> Column | None:
    return next((column for column in columns if column.default), None)


def _only(columns: Sequence[Column]) -> Column | None:
    return columns[0] if len(columns) == 1 else None
