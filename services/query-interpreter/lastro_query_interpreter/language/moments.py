"""What is said of a date or of a time: "em maio", "depois das 18h", "com mais de 60 anos"."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import cast

from lastro_portuguese.dates import Period
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import (
    is_finite_past,
    is_participle,
    is_verb,
    spelled_out,
)
from lastro_query_interpreter.catalog.model import TEMPORAL, Column
from lastro_query_interpreter.checks.algebra import negate, one_of
from lastro_query_interpreter.language.lexicon import is_called, is_deadline
from lastro_query_interpreter.language.literals import Subject, Tests, numbers
from lastro_query_interpreter.language.periods import (
    Tense,
    nearest,
    periods,
    placed,
    spanning,
    times,
)
from lastro_query_interpreter.language.sentence import Sentence, when
from lastro_query_interpreter.language.tree import GUESS, Parse
from lastro_query_interpreter.plan import Comparison, Condition, Now, Part, Unit, all_of, any_of

_MOST_HOURS = 100_000
_SOME = ("um", "uma", "num", "numa", "em", "toda", "todo", "a", "ou", "e", ",")
_INCLUSIVE = {">": ">=", "<": "<="}


@cache
def is_past(column: Column) -> bool:
    """It records what has happened, as "criado em" does."""
    heads = [fold(name).split()[0] for name in (spelled_out(column.name) or "_", *column.synonyms)]
    is_done = any(map(is_participle, heads)) or is_birth(column)
    return is_done and not is_deadline(column)


def is_birth(column: Column) -> bool:
    return column.type in ("date", "timestamp") and is_called(column, "nascimento", "birth")


def calendar(s: Sentence, it: Subject, at: int) -> Tests:
    tense = _tense(s, it.column, at)
    for period in (each for found in periods(s, at) for each in placed(s, found, tense)):
        if period.yearless and is_birth(it.column) and isinstance(it.operand, str):
            yield from _every_year(it, period)
            continue
        yield Parse(_within(it, period), period.end)
        for _, operator, end in s.said(period.end, "bound"):  # "de maio em diante"
            so_far = when(s.text(period.end) == "ate", it.test("<=", str(s.today)))
            yield Parse(all_of([_beyond(it, operator, period), *so_far]), end)
    yield from _compared(s, it, at, tense)
    for start in s.maybe(_range_starts(s, at), "article", "day", "of"):
        for period in _spans(s, start, tense, by_and=s.has(at, "between")):
            yield Parse(_within(it, period), period.end)
    for role, _, end in s.said(at, "passed", "coming"):
        yield Parse(against_now(s, it, "<" if role == "passed" else ">"), end)
    yield from _weekdays(s, it, at) if isinstance(it.operand, str) else ()
    yield from _against_the_deadline(s, it, at)
    yield from _hours_from_now(s, it, at) if it.column.type == "timestamp" else ()


def against_now(s: Sentence, it: Subject, operator: str) -> Comparison:
    if it.column.type == "timestamp":
        return it.against(operator, Now(minutes_ahead=0))
    return it.test(operator, str(s.today))


def _hours_from_now(s: Sentence, it: Subject, at: int) -> Tests:
    """ "Nas últimas 24 horas", "na última hora", "há mais de 30 minutos"."""
    for _, span, start in s.said(at, "span"):
        counts = [(int(n.value), n.end) for n in numbers(s, start) if n.value % 1 == 0]
        for count, place in counts or [*when(s.text(at).endswith("a"), (1, start))]:
            for _, minutes, end in s.said(place, "minutes") if 0 < count < _MOST_HOURS else ():
                length = count * int(minutes)
                ago, ahead = Now(minutes_ahead=-length), Now(minutes_ahead=length)
                tests = {
                    "before": [it.against("<", ago)],
                    "since": [it.against(">=", ago), against_now(s, it, "<=")],
                    "until": [against_now(s, it, ">="), it.against("<=", ahead)],
                }
                yield Parse(all_of(tests[span]), end)
    for _, operator, after in s.said(at, "operator"):  # as summaries say it
        for start in (n for n in s.maybe(after, "of") if s.text(n) == "agora"):
            yield Parse(against_now(s, it, operator), start + 1)


def _weekdays(s: Sentence, it: Subject, at: int) -> Tests:
    """ "Aos sábados" is all of them, while "no sábado" may be the last or the next."""
    for _, days, end in s.said(at, "weekday"):
        listed = [*map(int, days.split())]
        is_habit = s.text(at).endswith("s") or s.text(at - 1) in _SOME or len(listed) > 1
        every = one_of(_part(it, "weekday"), listed)
        yield Parse(every, end, GUESS * (not is_habit))
        for is_ahead in () if is_habit else {False, not is_past(it.column)}:
            yield Parse(_within(it, nearest(s, listed, is_ahead, end)), end, GUESS)
        joints = s.ends(end, "to") if s.text(end) != "e" else []
        for _, last, after in (p for n in joints for p in s.said(n, "weekday")):
            run = range(listed[0], int(last[-1]) + 1)
            yield from when(run, Parse(one_of(_part(it, "weekday"), run), after))


def _against_the_deadline(s: Sentence, it: Subject, at: int) -> Tests:
    """ "Entregues com atraso", "pagas no prazo"."""
    for role, _, end in s.said(at, "late", "on_time") if is_past(it.column) else ():
        for due in (c for c in it.table.columns if c.type in TEMPORAL and is_deadline(c)):
            test = it.against(">" if role == "late" else "<=", due.name)
            yield from when(
                s.senses(at - 1, "column") or s.senses(at - 2, "column"), Parse(test, end)
            )


def clock(s: Sentence, it: Subject, at: int) -> Tests:
    """ "Depois das 18h", "entre 8h e 12h", "de manhã"."""
    if not isinstance(it.operand, str):
        return
    it = it._replace(operand=_part(it, "time")) if it.column.type == "timestamp" else it
    for _, hours, end in s.said(at, "hours"):
        edges = zip((">=", "<"), hours.split(), strict=False)
        yield Parse(all_of(it.test(*edge) for edge in edges), end)
    for _, operator, after in s.said(at, "operator") if not s.has(at, "size") else ():
        for time, end, _ in (t for n in s.maybe(after, "of", "article") for t in times(s, n)):
            yield Parse(it.test(operator, time), end)
    for first, middle, _ in (
        t for n in s.maybe(_range_starts(s, at), "article") for t in times(s, n)
    ):
        for last, end, _ in (
            t for n in s.maybe(s.ends(middle, "to"), "article") for t in times(s, n)
        ):
            both = (it.test(">=", first), it.test("<=", last))
            yield Parse(all_of(both) if first < last else any_of(both), end)
    # In "desde ontem às 18h" the time is no condition of its own.
    is_edge = s.holds("operator", "between", start=max(at - 6, 0), end=at)
    for time, end, _ in times(s, at) if s.text(at - 1) == "as" and not is_edge else ():
        yield Parse(it.test("=", time), end)


def birthdays(s: Sentence, it: Subject, at: int) -> Tests:
    starts = s.maybe(s.ends(at, "birthday"), "of", "in")
    for period in (each for start in starts for each in periods(s, start)):
        yield from _every_year(it, period)


def _every_year(it: Subject, period: Period) -> Tests:
    first, last = period.first, period.last
    if (last - first).days > 31:
        return
    day, months = it._replace(operand=_part(it, "day_of_month")), []
    for month in dict.fromkeys((first.month, last.month)):
        low, high = (
            first.day if month == first.month else 1,
            last.day if month == last.month else 31,
        )
        days = day.test("=", low) if low == high else day.test("BETWEEN", (low, high))
        is_whole = (last - first).days >= 27 and first.day == 1
        months.append(
            all_of([one_of(_part(it, "month_of_year"), [month]), *when(not is_whole, days)])
        )
    yield Parse(any_of(months), period.end)


def _part(it: Subject, unit: Unit) -> Part:
    return Part(part=unit, of=cast(str, it.operand))


def _compared(s: Sentence, it: Subject, at: int, tense: Tense) -> Tests:
    """ "Antes de maio". "Acima de 2000" is about no year."""
    for _, operator, after in s.said(at, "operator"):
        found = [p for n in s.maybe(after, "than", "of", "article", "in") for p in periods(s, n)]
        found = [p for p in found if not (s.has(at, "size") and (p.last - p.first).days > 360)]
        for period in (each for one in found for each in placed(s, one, tense)):
            yield Parse(_beyond(it, operator, period), period.end)
            for end in s.ends(s.maybe(period.end, "comma")[-1], "inclusive"):
                yield Parse(_beyond(it, _INCLUSIVE.get(operator, operator), period), end)


def _range_starts(s: Sentence, at: int) -> list[int]:
    return s.ends(at, "between") or [*when(s.has(at - 1, "of") or s.text(at - 1) == "desde", at)]


def _spans(s: Sentence, at: int, tense: Tense, *, by_and: bool) -> Iterator[Period]:
    def lasts(middle: int) -> Iterator[Period]:
        joints = s.ends(middle, "to") if by_and or s.text(middle) != "e" else []
        return (period for n in s.maybe(joints, "article") for period in periods(s, n))

    for first in periods(s, at):
        yield from (span for last in lasts(first.end) for span in spanning(s, first, last, tense))
    day = int(s.text(at)) if s.text(at).isdecimal() and len(s.text(at)) <= 2 else 0
    for last in (each for found in lasts(at + 1) if day for each in placed(s, found, tense)):
        if last.first == last.last and day <= last.first.day:  # "de 3 a 9 de abril"
            yield Period(last.first.replace(day=day), last.last, last.end)


def _tense(s: Sentence, column: Column, at: int) -> Tense:
    if s.holds("will", "planned", end=at):
        return "future"
    named = next((n for n in range(at - 1, -1, -1) if s.matches[n]), at)
    verb = next((word for word in reversed(s.texts[named:at]) if is_verb(word)), "")
    if is_past(column) or is_finite_past(verb):
        return "past"
    if is_participle(verb):
        return (
            "none"
            if s.holds("planned", start=named, end=at) or verb.startswith("previst")
            else "past"
        )
    return "future" if verb else "none"


def _within(it: Subject, period: Period) -> Comparison:
    if period.first == date.min:
        return it.test("<=", str(period.last))
    if period.first == period.last:
        return it.test("=", str(period.first))
    return it.test("BETWEEN", (str(period.first), str(period.last)))


def _beyond(it: Subject, operator: str, period: Period) -> Condition:
    if operator in ("=", "!="):
        return _within(it, period) if operator == "=" else negate(_within(it, period))
    return it.test(operator, str(period.last if operator in (">", "<=") else period.first))
