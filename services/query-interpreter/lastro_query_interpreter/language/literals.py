"""The numbers, codes and names that a column is compared with."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from lastro_portuguese.numbers import Number, read_number
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_adjective, is_verb
from lastro_query_interpreter.catalog.model import NUMERIC, Column, Table
from lastro_query_interpreter.language.lexicon import is_called, is_percentage
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import GUESS, Parse
from lastro_query_interpreter.plan import Comparison, Condition, Operand, Operator, Scalar

Tests = Iterator[Parse[Condition]]

_NAME_LINKS = frozenset({"de", "da", "do", "dos", "das"})
_THOUSANDS_OR_FRACTION = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


class Subject(NamedTuple):
    """What a predicate is said of."""

    table: Table
    column: Column
    operand: Operand

    @classmethod
    def of(cls, table: Table, column: Column) -> "Subject":
        return cls(table, column, column.name)

    def test(self, operator: str, value: Scalar | tuple[Scalar, ...] | None = None) -> Comparison:
        return Comparison(field=self.operand, operator=cast(Operator, operator), value=value)

    def against(self, operator: str, other: Operand) -> Comparison:
        return Comparison(field=self.operand, operator=cast(Operator, operator), other=other)


@rule
def numbers(s: Sentence, at: int) -> Iterator[Number]:
    number = read_number(s.texts, at) if 0 <= at < s.size and "figure" in s.signs[at] else None
    if number and not _THOUSANDS_OR_FRACTION.fullmatch(s.text(at)):
        yield number


def has_number(s: Sentence, start: int, end: int) -> bool:
    return any(numbers(s, at) for at in range(start, min(end, s.size)))


def is_money(s: Sentence, start: int, end: int) -> bool:
    return any(number.money for at in range(start, end) for number in numbers(s, at))


def units(s: Sentence, table: Table, column: Column, at: int) -> list[int]:
    """The ends of the words that say which column a number is for: "300 páginas"."""
    starts = s.maybe(at, "pieces", "of", "in")
    named = [m for start in starts for m in s.senses(start, "unit", "column", table=table)]
    named = [m for m in named if not any(o.end == m.end and o.cost < m.cost for o in named)]
    # In "abaixo de 5 no bimestre 3" the column has a number of its own.
    return [m.end for m in named if m.sense.column is column and not s.text(m.end).isdigit()]


def amounts(s: Sentence, it: Subject, at: int) -> Iterator[Parse[Scalar]]:
    kind = it.column.type
    for number in numbers(s, at):
        if kind != "integer" or not number.money:
            end, exact = number.end, number.value
            ends = [end, *units(s, it.table, it.column, end)]
            ends += s.ends(end, "pieces") if kind == "integer" else ()
            value = int(exact) if exact % 1 == 0 else float(exact)
            yield from (Parse(value, n) for n in ends)
            if s.text(end) == "%" and kind != "money":
                # A "desconto" may be kept in reais.
                cost = GUESS * (not is_percentage(it.column))
                ends = [end + 1, *units(s, it.table, it.column, end + 1)]
                yield from (Parse(value, n, cost) for n in ends)


def values(s: Sentence, it: Subject, at: int, *, sure: bool) -> Iterator[Parse[tuple[Scalar, ...]]]:
    """One value, in each of its stored spellings. Where it is `sure` to come, any word will do."""
    column = it.column
    for sense, end, cost in s.senses(at, "term", table=it.table):
        test = sense.condition(s.today) if sense.condition else None
        if isinstance(test, Comparison) and test.field == column.name:
            yield from when(test.operator in ("=", "IN"), Parse(test.values, end, cost))
    if column.type in NUMERIC:
        yield from (Parse((value,), end, cost) for value, end, cost in amounts(s, it, at))
    elif column.type == "text" and at < s.size:
        word = s.words[at]
        listed = [m.end for m in s.senses(at, "term", table=it.table) if m.sense.column is column]
        is_code = word.raw in column.values and (word.proper or not s.phrases[at])
        is_upper = sure and word.raw.upper() in column.values and len(word.raw) > 1
        is_spelled = at + 1 in listed and sum(fold(v) == word.text for v in column.values) > 1
        if (is_code or is_upper) and not is_spelled:
            yield Parse((word.raw if is_code else word.raw.upper(),), at + 1)
        # Among listed values, an unknown word is likelier a slip than a new one.
        is_free = sure and (column.open or not column.values)
        found = texts(s, column, at, lower=is_free)
        yield from (Parse((text,), end, cost + 1) for text, end, cost in found if end not in listed)


def texts(s: Sentence, column: Column, at: int, *, lower: bool) -> Iterator[Parse[str]]:
    """Quoted text, a code, or a name: in capitals, or in `lower` case if its words are unknown."""
    if at >= s.size:
        return
    word = s.words[at]
    if word.kind in ("quoted", "digits", "code"):
        if not column.digits:
            yield Parse(word.raw, at + 1)
        elif re.fullmatch(r"[0-9(][-0-9./() ]*", word.raw):
            yield Parse(re.sub(r"\D", "", word.raw), at + 1)
    elif word.kind == "word" and not (column.digits or is_called(column, "id")):
        titled = [end + (s.text(end) == ".") for end in s.ends(at, "title")]
        for start in (n for n in titled or [at] if n < s.size):
            is_capital = s.words[start].proper or (start > at and s.words[start].raw[0].isupper())
            yield from _names(s, start, is_capital) if is_capital or lower or titled else ()


def pieces(s: Sentence, column: Column, at: int) -> Iterator[Parse[str]]:
    """What a text contains or starts with, which may be any word."""
    yield from texts(s, column, at, lower=True)
    if at < s.size and s.words[at].kind == "word" and not column.digits:
        is_small = s.has(at, "article", "of", "in", "piece", "not", "be")
        yield from when(len(s.text(at)) == 1 or not is_small, Parse(s.words[at].raw, at + 1))


def _names(s: Sentence, at: int, is_capital: bool) -> Iterator[Parse[str]]:
    def belongs(n: int) -> bool:
        if n >= s.size or s.words[n].kind != "word":
            return at < n < s.size and s.words[n].kind in ("digits", "code")
        if is_capital:
            return s.words[n].raw[0].isupper()
        is_new = not s.is_known(n) or (s.text(n) == "sao" and belongs(n + 1))
        # "Marca errada" names no brand.
        return is_new and not (
            len(s.text(n)) > 5 and (is_verb(s.text(n)) or is_adjective(s.text(n)))
        )

    end, cost = at, 0
    while belongs(end):
        end += 1
        if not belongs(end):
            yield Parse(s.raw(at, end), end, cost)
        if s.text(end) in _NAME_LINKS and belongs(end + 1) and s.words[end + 1].kind == "word":
            # In "João de Campinas" the city is likelier than the surname, if the catalog has it.
            cost += 5 * bool(s.senses(end + 1, "term"))
            end += 1
