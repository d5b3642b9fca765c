"""What is said of one value: "acima de 500", "em maio", "que começa com A", "vazio"."""

import re
from collections.abc import Iterator
from typing import cast

from lastro_query_interpreter.catalog.fit import are_comparable
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL
from lastro_query_interpreter.checks.algebra import negate, one_of
from lastro_query_interpreter.language import literals
from lastro_query_interpreter.language.lexicon import is_called, is_prose, label_of
from lastro_query_interpreter.language.literals import Subject, Tests
from lastro_query_interpreter.language.moments import calendar, clock
from lastro_query_interpreter.language.operands import columns, is_year, keys, nouns, totals
from lastro_query_interpreter.language.periods import YEAR
from lastro_query_interpreter.language.routes import is_to_one, path_of
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import SELECTED, Parse
from lastro_query_interpreter.plan import (
    Aggregate,
    Average,
    Comparison,
    Condition,
    Operand,
    Related,
    Scalar,
    all_of,
    any_of,
)

_SILENT = ("be", "that", "of", "in", "article", "filler")
_SIGNS = {"zero": "=", "positive": ">", "negative": "<"}
_LONGEST_LIST = 200


@rule
def predicates(s: Sentence, it: Subject, at: int, sure: bool = False) -> Tests:
    """One or several, as in "acima de 100 e abaixo de 500". `sure` takes any word as a value."""
    for first, end, cost in _deniable(s, it, at, sure):
        yield Parse(first, end, cost)
        is_denied = s.holds("not", start=at, end=end)
        for role, _, start in s.said(end, "and", "or", "nor"):
            if is_denied == (role == "nor") or s.has(start, "not"):
                for second, after, extra in _following(s, it, at, end, start):
                    pair = [first, negate(second) if role == "nor" else second]
                    yield Parse(any_of(pair) if role == "or" else all_of(pair), after, cost + extra)


def _following(s: Sentence, it: Subject, at: int, end: int, start: int) -> Tests:
    """After a joint: another comparison, another date, or more text for the same verb."""
    for _, pattern, _ in (p for n in range(at, end) for p in s.said(n, "pattern")):
        yield from (
            _patterns(s, it, pattern, start)
            if not s.roles(start) - {"article"} and not s.senses(start, "column")
            else ()
        )
    is_another = s.has(start, "operator", "pattern", "between", "not", "presence")
    if it.column is it.table.key and not s.holds("operator", "between", start=at, end=end):
        return  # in "id 5 ou acima de 500" the second number may be an amount
    if is_another or (it.column.type in TEMPORAL and s.has(end, "or")):
        yield from predicates(s, it, start)


def _deniable(s: Sentence, it: Subject, at: int, sure: bool) -> Tests:
    silent = (*_SILENT, "for", "will") if it.column.type in TEMPORAL else _SILENT
    is_a_number = it.column.type in NUMERIC and not is_year(it.column)
    for start in s.maybe(at, *silent):
        if is_a_number and s.text(start - 1) == "em" and YEAR.fullmatch(s.text(start)):
            continue  # "vítimas em 2026" are not 2,026
        yield from _simple(s, it, start, sure or s.holds("means", start=at, end=start))
        for denied in s.maybe(s.ends(start, "not"), *silent) if s.has(start, "not") else ():
            yield from (
                Parse(negate(c), end, cost) for c, end, cost in _simple(s, it, denied, True)
            )


def _simple(s: Sentence, it: Subject, at: int, sure: bool) -> Tests:
    kind = it.column.type
    if s.has(at, "presence"):
        yield from _presence(s, it, at)
    if kind == "boolean":
        yield from _truth(s, it, at)
        return
    if kind in ("timestamp", "time"):
        yield from clock(s, it, at)
    if kind in TEMPORAL:
        yield from calendar(s, it, at)
    elif kind != "time":
        yield from _equal(s, it, at, sure)
        yield from _range(s, it, at) if s.holds("to", start=at) else ()
    for _, pattern, end in s.said(at, "pattern") if kind == "text" else ():
        yield from _patterns(s, it, pattern, end)
    for end in s.ends(at, "having") if _is_worded(it) else ():  # "cujo nome tem Silva"
        yield from (Parse(like(it, "%{}%", t), n, 1) for t, n, _ in _words(s, it, end))
    if kind in TEMPORAL or is_year(it.column) or not s.has(at, "when"):
        for _, operator, end in s.said(at, "operator"):
            yield from compared(s, it, operator, end)


def compared(s: Sentence, it: Subject, operator: str, at: int) -> Tests:
    """What follows "acima": a constant, another column, or an average."""
    for start in s.maybe(at, "than", "of", "article", "own", *when(is_year(it.column), "day")):
        if operator in ("=", "!="):
            for test, end, cost in _equal(s, it, start, True, strict=True):
                yield Parse(test if operator == "=" else negate(test), end, cost)
        else:
            for value, end, cost in _ordered(s, it, start):
                yield Parse(it.test(operator, value), end, cost)
        if isinstance(it.operand, str) and (not s.text(start).isdigit() or s.matches[start]):
            for other, end, cost in (*_other_columns(s, it, start), *_averages(s, it, start)):
                yield Parse(it.against(operator, other), end, cost)


def _other_columns(s: Sentence, it: Subject, at: int) -> Iterator[Parse[Operand]]:
    for found, end, cost in columns(s, it.table, at):
        is_itself = found.operand == it.operand
        if are_comparable(it.column, found.column) and is_to_one(found.route) and not is_itself:
            yield Parse(found.operand, end, cost)
    for route, end, cost in nouns(s, it.table, at):  # "admitidos antes do seu gestor"
        if route[-1].target is it.table and is_to_one(route):
            yield Parse(Related(path=path_of(route), column=it.column.name), end, cost)
    word = s.text(at)
    if (
        it.column.type != "text"
        and word.isalpha()
        and not s.has(at, *_SILENT)
        and not is_called(it.column, word)
    ):
        # "Estoque abaixo do mínimo", "licenças em uso acima das contratadas".
        family = it.column.name.split("_")[0]
        siblings = (c for c in it.table.columns if c.name.startswith(family))
        yield from (Parse(c.name, at + 1, 1) for c in siblings if is_called(c, word))


def _averages(s: Sentence, it: Subject, at: int) -> Iterator[Parse[Operand]]:
    ends = [phrase.end for phrase in s.said(at, "function") if phrase.meaning == "avg"]
    means = (t for t in totals(s, it.table, at) if t.value.function == "avg")
    ends += (t.end for t in means if t.value == Aggregate(function="avg", field=it.operand))
    for end in ends:
        # "Ativos acima da média" may be compared with all the rows, or with the active ones.
        yield from (Parse(Average(average=it.operand), n) for n in s.maybe(end, "overall"))
        among = Average(average=it.operand, where=SELECTED)
        yield from (Parse(among, n) for n in s.maybe(end, "selected"))
        for start in s.maybe(end, "of", "own", "all", "article")[1:]:
            for own in s.senses(start, "table", table=it.table):
                yield from when(own.end == s.size, Parse(Average(average=it.operand), own.end))
            for (key, *_), after, cost in keys(s, it.table, start):  # "da sua categoria"
                if isinstance(key, Related) and s.senses(start, "table", "role"):
                    (link, *rest) = s.catalog.follow(it.table, key.path)
                    key = key if rest or not link.to_one else next(iter(link.on))
                if isinstance(key, str) and key != it.operand:
                    yield Parse(Average(average=it.operand, within=key), after, cost)


def _presence(s: Sentence, it: Subject, at: int) -> Tests:
    for _, state, end in s.said(at, "presence"):
        if state not in _SIGNS:
            is_blank = it.column.type == "text" and state != "null"
            absent = it.test("=", "") if is_blank else it.test("IS NULL")
            yield Parse(negate(absent) if state == "filled" else absent, end)
        elif it.column.type in NUMERIC:
            yield Parse(it.test(_SIGNS[state], 0), end)


def _truth(s: Sentence, it: Subject, at: int) -> Tests:
    equals = [phrase.end for phrase in s.said(at, "operator") if phrase.meaning == "="]
    for start in (at, *s.maybe(equals, "article")):
        yield from (Parse(it.test("=", p.meaning == "true"), p.end) for p in s.said(start, "truth"))
        yield from when(
            start > at and s.text(start) == "nao", Parse(it.test("=", False), start + 1)
        )


def _equal(s: Sentence, it: Subject, at: int, sure: bool, *, strict: bool = False) -> Tests:
    """A value or a list of them: "A, B ou C", "(1, 2)", "500 ou mais"."""
    is_bracketed = s.text(at) == "("
    is_name = _is_worded(it) and not (strict or it.column.sensitive)
    for (values, end, cost), is_whole in _lists(s, it, at + is_bracketed, sure):
        test: Condition = one_of(it.operand, values)
        if is_name and not any(value in it.column.values for value in values):
            test = any_of(it.test("=", v).model_copy(update={"by_name": True}) for v in values)
        if s.text(end) == ")" if is_bracketed else is_whole:
            yield Parse(test, end + is_bracketed, cost)
        for _, operator, after in s.said(end, "bound") if len(values) == 1 else ():
            ends = (after, *literals.units(s, it.table, it.column, after))
            yield from (Parse(it.test(operator, values[0]), n, cost) for n in ends)


def _is_worded(it: Subject) -> bool:
    return it.column is label_of(it.table) or is_prose(it.column)


def _words(s: Sentence, it: Subject, at: int) -> Iterator[Parse[str]]:
    starts = s.maybe(at, "article", "piece")
    return (each for start in starts for each in literals.texts(s, it.column, start, lower=True))


def _lists(
    s: Sentence, it: Subject, at: int, sure: bool
) -> list[tuple[Parse[tuple[Scalar, ...]], bool]]:
    """Each with whether it may end there: "1, 2" has yet to reach its "e"."""
    starts = s.maybe(at, "numbered", "named")
    found = [(each, True) for n in starts for each in literals.values(s, it, n, sure=sure)]
    firsts = len(found)
    for n, ((values, end, cost), _) in enumerate(found):
        for role, _, joint in s.said(end, "comma", "or", "and") if n < _LONGEST_LIST else ():
            for start in [joint] if role == "comma" else s.maybe(joint, "of", "in", "article"):
                for more, after, extra in literals.values(s, it, start, sure=sure):
                    # That a list goes on is likelier than that a new phrase starts.
                    longer = Parse(values + more, after, max(cost, extra - 1) - (n < firsts))
                    found.append((longer, role != "comma" or n >= firsts))
    return found


def _ordered(s: Sentence, it: Subject, at: int) -> Iterator[Parse[Scalar]]:
    if it.column.type in NUMERIC:
        yield from literals.amounts(s, it, at)
    elif is_year(it.column) and YEAR.fullmatch(s.text(at)):
        yield Parse(s.text(at), at + 1)


def _range(s: Sentence, it: Subject, at: int) -> Tests:
    """ "Entre 2 e 3 mil", "de 100 a 500"."""
    openers = s.ends(at, "between", "outside")
    starts = s.maybe(
        openers or [*when(s.text(at - 1) in ("de", "com"), at)], "article", "day", "of"
    )
    for start, (low, middle, _) in ((n, each) for n in starts for each in _ordered(s, it, n)):
        joints = s.ends(middle, "to") if openers or s.text(middle) != "e" else []
        for high, end, cost in (each for joint in joints for each in _ordered(s, it, joint)):
            if s.texts[start:end].count("e") > 1 and s.words[start].kind == "word":
                continue  # in "dois mil e cem e três mil" either "e" may be the joint
            is_scaled = s.text(middle + 2) == "mil" and "mil" not in s.texts[start:middle]
            scaled = cast(float, low) * 1000 if is_scaled else None
            test = it.test(
                "BETWEEN", (scaled if scaled and scaled <= cast(float, high) else low, high)
            )
            for after in (end, *s.ends(s.maybe(end, "comma")[-1], "inclusive")):
                yield Parse(negate(test) if s.has(at, "outside") else test, after, cost)


def _patterns(s: Sentence, it: Subject, pattern: str, at: int) -> Tests:
    for start in s.maybe(at, "article", "piece"):
        for text, end, cost in literals.pieces(s, it.column, start):
            yield Parse(like(it, pattern, text), end, cost)


def like(it: Subject, pattern: str, text: str) -> Comparison:
    return it.test("LIKE", pattern.format(re.sub(r"([\\%_])", r"\\\1", text)))
