"""What follows a noun to pick its row: "pedido 77", "cupom BLACK20", "cliente Ana Lima"."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lastro_query_interpreter.catalog.fit import UUID
from lastro_query_interpreter.catalog.inflection import phrase_key, spelled_out
from lastro_query_interpreter.catalog.model import Column, Table
from lastro_query_interpreter.language.lexicon import is_called, label_of
from lastro_query_interpreter.language.literals import Subject
from lastro_query_interpreter.language.operands import is_year
from lastro_query_interpreter.language.periods import YEAR
from lastro_query_interpreter.language.predicates import predicates
from lastro_query_interpreter.language.scanning import Word
from lastro_query_interpreter.language.sentence import Sentence
from lastro_query_interpreter.language.tree import Filter, Noun, Parse
from lastro_query_interpreter.plan import Condition, any_of, leaves

_SHAPES = {
    "email": re.compile(r"\S+@\S+"),
    "cpf": re.compile(r"\d{3}\.?\d{3}\.?\d{3}-?\d\d"),
    "cnpj": re.compile(r"\d\d\.?\d{3}\.?\d{3}/?\d{4}-?\d\d"),
}
_NUMBERED = (phrase_key("número"), phrase_key("código"))
_LONGEST_ID = 7


def identified(s: Sentence, table: Table, noun: Noun | None, at: int) -> Iterator[Parse[Filter]]:
    """With no noun, only a code will do."""
    is_one = noun is not None and not noun.plural
    if noun and s.text(at).isdigit() and scored_by(s, table, noun.at):
        return
    copulas = s.maybe(s.ends(at, "be"), "article") if is_one else []
    for start in (n for n in (*s.maybe(at, "numbered"), *copulas) if n < s.size):
        word, is_name = s.words[start], s.words[start].proper or s.has(start, "title")
        is_plain = s.phrases[start] or (noun and noun.plural and not word.raw.isupper())
        if word.kind == "word" and is_plain and not is_name:
            continue
        if (
            noun
            and noun.plural
            and start == at
            and YEAR.fullmatch(word.text)
            and not s.has(at + 1, "comma", "and")
        ):
            continue  # "pedidos 2026"
        termed = {m.sense.column for m in s.senses(start, "term", table=table) if not m.cost}
        by_end: dict[int, list[Parse[Condition]]] = defaultdict(list)
        options = _columns_for(word, table, noun)
        if noun and word.raw.isdigit() and s.has(start + 1, "of"):  # "parcela 3 da apólice 10"
            own = phrase_key(f"número {s.text(noun.at)}")
            options += (
                c
                for c in table.columns
                if own in map(phrase_key, (c.label, spelled_out(c.name))) and c not in options
            )
        # "N2" is no login where it is a level.
        for column in [c for c in options if c in termed or not termed or word.kind != "code"]:
            for found in predicates(s, Subject.of(table, column), start, is_one):
                is_equality = all(
                    getattr(t, "operator", "") in ("=", "IN") for t in leaves(found.value)
                )
                # "O cliente vip" is a kind of customer, where "o cliente ana lima" is one.
                is_kind = (
                    word.kind == "word" and not is_name and found.end == start + 1 and found.cost
                )
                by_end[found.end] += [found] if is_equality and not is_kind else []
        yield from (each for tests in by_end.values() if tests for each in _chosen(word, tests))


def scored_by(s: Sentence, table: Table, at: int) -> list[Column]:
    """ "Com nota 10" gives a value, where the noun is also its table's column."""
    named = s.senses(at, "column", table=table) if s.has(at - 1, "with", "without") else []
    columns = (match.sense.column for match in named if s.senses(at, "table", table=table))
    return [column for column in columns if column and column.type != "money"]


def is_bare_id(s: Sentence) -> bool:
    """ "#77" or "id 77", and nothing else."""
    return s.previous is None and s.size == 1 + s.has(0, "numbered") and s.texts[-1].isdigit()


def _chosen(word: Word, tests: list[Parse[Condition]]) -> Iterator[Parse[Filter]]:
    """A code is looked for wherever it may be, while "quarto 101" is a number or an id."""
    least = min(test.cost for test in tests)
    if word.kind == "digits":
        yield from (Parse(Filter(test), end, min(cost, 0)) for test, end, cost in tests)
    else:
        yield Parse(Filter(any_of(t.value for t in tests if t.cost == least)), tests[0].end, least)


def _columns_for(word: Word, table: Table, noun: Noun | None) -> list[Column]:
    label, texts = label_of(table), [column for column in table.columns if column.type == "text"]
    if UUID.fullmatch(word.raw):
        return [c for c in texts if c is table.key or (c.stored == "uuid" and c.unique)]
    for name in (name for name, shape in _SHAPES.items() if shape.fullmatch(word.raw)):
        if found := [column for column in texts if is_called(column, name)]:
            return found[:1]
    codes = [column for column in table.columns if _is_code(column, table)]
    if word.kind == "digits" and word.raw.isdigit():
        return _numbered(word, codes, table)
    is_acronym = word.raw.isupper() and word.proper
    is_spelled = (is_acronym and not label) or (
        word.kind == "quoted" and (not label or word.raw.isupper())
    )
    if word.kind in ("code", "digits") or is_spelled:
        unique = [c for c in codes if c.type == "text" and (noun or not (c is label or c.values))]
        others = [c for c in texts if is_called(c, "código") and not (c.sensitive or c.values)]
        return unique or ((others or [label] if label else others) if noun else [])
    return [label] if label and noun and not noun.plural and not is_acronym else []


def _is_code(column: Column, table: Table) -> bool:
    is_key = column.unique or column is table.key or phrase_key(column.label) in _NUMBERED
    return is_key and not (column.sensitive or column.stored == "uuid" or is_year(column))


def _numbered(word: Word, codes: list[Column], table: Table) -> list[Column]:
    """A long run of digits is a code. A short one is the id, or the column called "número"."""
    digits = [column for column in codes if column.digits]
    if len(word.raw) > _LONGEST_ID and digits:
        return digits
    numeric = (c for c in codes if c.type == "integer" or c.digits or c is table.key)
    return [
        c for c in numeric if not c.digits or c is table.key or phrase_key(c.label) in _NUMBERED
    ]
