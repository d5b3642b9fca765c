"""The conditions that name no column: a date, an amount or a name alone."""

import re
from collections.abc import Iterator
from typing import cast

from lastro_portuguese.dates import DATE_WORDS, shift
from lastro_query_interpreter.catalog.inflection import is_finite_past, is_participle, is_verb
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language import literals, operands
from lastro_query_interpreter.language.filters import Placed
from lastro_query_interpreter.language.identifiers import scored_by
from lastro_query_interpreter.language.lexicon import is_called, is_deadline, label_of
from lastro_query_interpreter.language.literals import Subject, Tests
from lastro_query_interpreter.language.moments import birthdays, clock, is_birth, is_past
from lastro_query_interpreter.language.operands import Reference, default_amount, is_amount
from lastro_query_interpreter.language.periods import YEAR, days_in_question, periods, times
from lastro_query_interpreter.language.predicates import compared, like, predicates
from lastro_query_interpreter.language.routes import is_to_one
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import GUESS, PREPOSITIONS, Filter, Lead, Parse
from lastro_query_interpreter.plan import (
    Comparison,
    Condition,
    Now,
    Rollup,
    all_of,
    conjuncts,
    leaves,
)

_NUMBER = Column(name="number", type="integer")
_TEXT = Column(name="text", type="text")
_COMPARING = ("operator", "between", "outside")
_NEAR = 6
_ORDINAL = re.compile(r"([0-9]{1,2})[oa]")


def dates(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "De ontem", "feitos depois das 18h"."""
    if lead & {"per", "by"} or not _opens_date(s, at):
        return
    yield from _other_values(s, table, at, TEMPORAL)
    is_plain = bool(lead & {"event", "created", "planned", "of"})
    for found, _, cost in operands.dates(s, table, at, is_plain):
        for test, end, extra in predicates(s, Subject.of(found.table, found.column), at):
            said = s.texts[max(s.maybe(at, "in", "of")) : end]
            years = [int(word) for word in said if YEAR.fullmatch(word)]
            is_constant = all(_is_constant(each) for each in leaves(test))
            if not (is_constant and (years or found.column.type in TEMPORAL)):
                continue
            is_now = said == ["hoje"] and label_of(table) and not is_plain  # "quantos temos hoje"
            is_ahead = is_past(found.column) and ("planned" in lead or _is_future(s, test))
            is_amount_too = any(year % 50 == 0 for year in years) and not s.has(at, "when")
            # After "novembro", "e em 2025?" may ask for that year's November.
            is_a_year = said[:1] == ["ano"] or (years and len(said) == 1)
            days = days_in_question(s) if is_a_year else []
            is_part = days and (max(days) - min(days)).days < 364
            # "Alunos da manhã" were not enrolled in the morning.
            extra += 2 * bool(s.has(at, "hours") and "of" in lead and label_of(table))
            extra += GUESS * bool(is_now or is_ahead or is_part) + 2 * is_amount_too
            cost = GUESS if _is_not_when_done(s, found, at, lead) else cost
            yield Parse((Filter(test, bare=True), found.route), end, cost + extra)
    for column in (each for each in table.columns if each.type == "time"):
        for test, end, _ in clock(s, Subject.of(table, column), at):
            yield Parse((Filter(test), ()), end, 1)


def _is_not_when_done(s: Sentence, found: Reference, at: int, lead: Lead) -> bool:
    """ "Protestados ontem" did not fall due yesterday."""
    if not is_deadline(found.column) or "of" in lead or s.has(at, "of") or "planned" in lead:
        return False
    verb = at - 1 - s.has(at - 1, "in")
    is_named = any(not m.sense.column for m in s.senses(verb, "term"))
    if is_named or s.has(verb - 1, "in"):
        return False  # "atrasados" and "em aberto" are states
    is_done = is_participle(s.text(verb)) or is_finite_past(s.text(verb))
    is_done = is_done or (is_verb(s.text(verb)) and bool(s.senses(verb, "measure")))
    return is_done and found.column not in operands.dates_named(s, found.table, verb)


def _is_constant(test: Condition) -> bool:
    return isinstance(test, Comparison) and (bool(test.values) or isinstance(test.other, Now))


@rule
def _opens_date(s: Sentence, at: int) -> Iterator[bool]:
    word = s.text(at)
    is_timed = s.has(at, "span") and s.holds("minutes", start=at, end=at + _NEAR)
    yield from when(is_timed or s.has(at, "coming"), True)
    if s.has(at, "size", "extreme"):
        return
    is_first = word in DATE_WORDS or word[:1].isdigit() or periods(s, at) or times(s, at)
    if is_first or s.has(at, "hours", "weekday", "day", *_COMPARING):
        near = range(at, min(at + _NEAR, s.size))
        is_dated = any(periods(s, n) or times(s, n) or s.has(n, "hours", "weekday") for n in near)
        yield from when(is_dated, True)


def _is_future(s: Sentence, test: Condition) -> bool:
    values = (
        value for each in leaves(test) if isinstance(each, Comparison) for value in each.values
    )
    days = [value for value in values if isinstance(value, str) and value[4:5] == "-"]
    is_this_period = s.today.day == 1 or s.today.weekday() == 0
    today = str(s.today)
    return bool(days) and (
        min(days) > today or (min(days) == today < max(days) and not is_this_period)
    )


def ages(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """ "Mais de 60 anos", "menores de idade" and "aniversariantes do mês", by a date of birth."""
    if s.has(at, "birthday", "adult", "minor") or "anos" in s.texts[at + 1 : at + _NEAR]:
        for column in filter(is_birth, table.columns):
            it = Subject.of(table, column)
            for test, end, _ in (*birthdays(s, it, at), *_aged(s, it, at)):
                yield Parse((Filter(test), ()), end, 1)


def _aged(s: Sentence, it: Subject, at: int) -> Tests:
    def born(operator: str, age: object) -> Comparison:
        return it.test(operator, str(shift(s.today, -cast(int, age), "year")))

    for role, _, end in s.said(at, "adult", "minor"):
        yield Parse(born("<=" if role == "adult" else ">", 18), end)
    for test, end, _ in predicates(s, Subject(it.table, _NUMBER, "age"), at):
        values = test.values if isinstance(test, Comparison) and s.text(end) == "anos" else ()
        if values and all(isinstance(age, int) and 0 <= age < 150 for age in values):
            older, younger = born("<=", values[0]), born(">", cast(int, values[-1]) + 1)
            within = all_of([older, younger])
            meanings: dict[str, Condition] = {
                ">": born("<", values[0]),
                ">=": older,
                "<": negate(older),
                "<=": younger,
            }
            meanings |= {"=": within, "BETWEEN": within}
            if found := meanings.get(getattr(test, "operator", "")):
                after = end + 1 + 2 * (s.texts[end + 1 : end + 3] == ["de", "idade"])
                yield Parse(found, after)
                for _, bound, stop in s.said(after, "bound") if found == within else ():
                    yield Parse(meanings[bound], stop)  # "60 anos ou mais"


def comparatives(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """ "Mais caros que a média"."""
    for (column, is_more), end, cost in operands.scales(s, table, at):
        if s.text(end) in ("que", "do") and column.type in NUMERIC:
            for test, after, extra in compared(s, Subject.of(table, column), "<>"[is_more], end):
                yield Parse((Filter(test), ()), after, cost + extra)
    for _, way, start in s.said(at, "degree"):  # "menos vagas que a média"
        for column, end, cost in operands.own_columns(s, table, start):
            if is_amount(column, table) and "que" in s.texts[end : end + 2]:
                for test, after, extra in compared(
                    s, Subject.of(table, column), "<>"[way == "down"], end
                ):
                    yield Parse((Filter(test), ()), after, cost + extra)


def amounts(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "Acima de 500", "de 300 páginas"."""
    if "by" in lead or not (s.has(at, *_COMPARING) or literals.numbers(s, at)):
        return
    yield from _other_values(s, table, at, NUMERIC)
    for column in (each for each in table.columns if is_amount(each, table)):
        for test, end, cost in predicates(s, Subject.of(table, column), at):
            if s.text(end).endswith("s") and not literals.is_money(s, at, end):
                counted = (m.sense.column for m in s.senses(end, "unit", "column", table=table))
                if any(each and is_amount(each, table) for each in counted):
                    continue  # in "de 2 quartos até 900" the 2 is no price
            ends = (literals.units(s, table, column, n) for n in range(at + 1, end))
            if any(end in each for each in ends) and literals.has_number(s, at, end):
                yield Parse((Filter(test), ()), end, cost + (not column.default))
            elif not lead and column in scored_by(s, table, at - 1):
                yield Parse((Filter(test), ()), end, cost + 1)
            elif _is_an_amount(s, at, end, lead):
                yield Parse(
                    (Filter(test, bare=True), ()), end, cost + _cost_of(s, table, column, at, end)
                )


def ordinals(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """ "No 4º bimestre"."""
    if ordinal := _ORDINAL.fullmatch(s.text(at)):
        for found, end, cost in operands.columns(s, table, at + 1):
            if found.column.type == "integer" and is_to_one(found.route):
                test = Subject.of(found.table, found.column).test("=", int(ordinal[1]))
                yield Parse((Filter(test), found.route), end, cost)


def _other_values(s: Sentence, table: Table, at: int, kinds: frozenset[str]) -> Placed:
    """In place of the last request's: "agora mais de 5", "e o 78?"."""
    last = s.previous
    is_next = last and last.table == table.full_name and s.has(0, "and", "again", "only")
    for old in conjuncts(last.where) if last and is_next else ():
        if isinstance(old, Comparison) and isinstance(old.field, str | Rollup):
            column = column_of(old.field, table, s.catalog)
            is_id = column.type == "integer" and old.operator == "=" and s.has(at - 1, "definite")
            if column.type in kinds and (is_id or isinstance(old.field, Rollup)):
                for test, end, cost in predicates(s, Subject(table, column, old.field), at):
                    yield Parse((Filter(test, bare=True), ()), end, cost)


def _is_an_amount(s: Sentence, at: int, end: int, lead: Lead) -> bool:
    """ "Faturas, no máximo 50" may say how many, and "em junho de 27" which year."""
    if "article" in lead and not s.has(at, *_COMPARING):
        return False  # "uns 300 reais"
    is_range = s.has(at + 1, "to", "bound") and s.text(at + 1) != "e"
    is_priced = s.text(at - 1) == "de" and (is_range or bool(s.senses(at - 2, "table", "term")))
    is_measured = (s.has(at, *_COMPARING) or is_priced) and not lead & {"comma", "ask"}
    return literals.is_money(s, at, end) or (is_measured and not s.has(at, "article"))


def _cost_of(s: Sentence, table: Table, column: Column, at: int, end: int) -> int:
    if "%" in s.texts[at:end]:
        return 1 if is_called(column, "percentual", "porcentagem", "taxa") else GUESS
    is_money = literals.is_money(s, at, end)
    meant = operands.focus(s, table, NUMERIC) or [
        *filter(None, [default_amount(table, money=is_money)])
    ]
    is_year_too = any(YEAR.fullmatch(word) and int(word) % 50 for word in s.texts[at:end])
    is_about_groups = bool(s.previous and s.previous.having)
    return 1 + 2 * (is_year_too and not is_money) + GUESS * (column not in meant or is_about_groups)


def texts(s: Sentence, table: Table, at: int, _lead: Lead) -> Placed:
    """ "Chamados Ana", "que contêm reembolso"."""
    label = label_of(table)
    for start in (
        s.maybe(s.ends(at, "surname"), "be") if label and not s.senses(at, "column") else ()
    ):
        for text, end, _ in literals.pieces(s, _TEXT, start):
            yield Parse(
                (Filter(like(Subject.of(table, cast(Column, label)), "% {}%", text)), ()), end, 1
            )
    if s.has(at, "named", "pattern"):
        is_naming = s.has(at, "named") or any(p.meaning == "{}%" for p in s.said(at, "pattern"))
        prose = [column for column in table.columns if _is_prose(column) and not s.has(at, "named")]
        for column in [label] if label and is_naming else prose:
            for test, end, cost in predicates(s, Subject.of(table, column), at, True):
                yield Parse((Filter(test), ()), end, cost + 2)


def _is_prose(column: Column) -> bool:
    is_code = column.values or column.unique or column.stored or column.digits
    return column.type == "text" and not (is_code or column.sensitive)


def inside(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "Com notebook no nome"."""
    if not (lead & {"with", "that", "without"} and s.holds("in", start=at + 1)):
        return
    shape = next((phrase.meaning for phrase in s.said(at, "pattern")), "%{}%")
    for start in s.maybe(at, "pattern", "piece", "article"):
        for text, end, _ in literals.pieces(s, _TEXT, start):
            if end > start + 1 and not (lead & {"with", "without"} or s.has(at, "pattern")):
                continue  # in "que reclamam de atraso no texto" the first word is a verb
            places = s.maybe(s.ends(end, "in"), "own")
            for found, after, cost in (c for n in places for c in operands.columns(s, table, n)):
                if found.column.type == "text":
                    test = like(Subject.of(found.table, found.column), shape, text)
                    yield Parse((Filter(test), found.route), after, cost)


def names(s: Sentence, table: Table, at: int, lead: Lead) -> Placed:
    """ "Do João", "em Recife": a name that the catalog does not list."""
    is_titled = s.has(at, "title")
    if (is_titled or s.words[at].proper) and lead & PREPOSITIONS and not s.senses(at, "term"):
        for found in _named_by(s, table):
            is_city = is_called(found.column, "cidade")
            is_place = s.text(at - 1) == "em" or (s.text(at - 1) == "de" and not found.route)
            is_sure = found.column.default or (is_city and is_place)
            is_sure &= is_titled or not s.words[at].raw.isupper()  # "com CNH" names no one
            for test, end, cost in predicates(s, Subject.of(found.table, found.column), at):
                cost += 2 + 2 * bool(found.route) + GUESS * (not is_sure)
                yield from when(
                    not (is_city and is_titled), Parse((Filter(test), found.route), end, cost)
                )


def _named_by(s: Sentence, table: Table) -> Iterator[Reference]:
    owners = [(link.target, (link,)) for link in s.catalog.links(table) if link.to_one]
    for owner, route in ((table, ()), *owners):
        for column in owner.columns:
            is_likely = column.default or column is label_of(owner) or is_called(column, "cidade")
            if column.type == "text" and is_likely and (column.open or not column.values):
                yield Reference(column, owner, route)
