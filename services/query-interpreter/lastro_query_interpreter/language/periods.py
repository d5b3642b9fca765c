"""Dates, periods and times of day."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from lastro_portuguese.dates import ImpossibleDate, Period, read_period, shift, whole_year
from lastro_portuguese.numbers import read_number
from lastro_query_interpreter.catalog.inflection import is_finite_past, is_participle
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.sentence import Sentence, rule, when
from lastro_query_interpreter.language.tree import Parse
from lastro_query_interpreter.plan import Comparison, walk

Tense = Literal["past", "future", "none"]

YEAR = re.compile(r"(?:19|20|21)[0-9]{2}")

_DAY = timedelta(days=1)
_SOON = timedelta(days=62)
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3])(?:[:h]([0-5][0-9])h?|h|hs|hrs)?")
_ORDINAL = re.compile(r"[1-4]o|primeiro|segundo|terceiro|quarto")
_THAT = re.compile(r"[nd]?ess[ea]")
_HALVES = {"primeira": 1, "1a": 1, "segunda": 16, "2a": 16}
_PRESENT = {"mes": "este", "ano": "este", "semana": "esta"}


@rule
def periods(s: Sentence, at: int) -> Iterator[Period]:
    """A period with no year is in the present one, until `placed` moves it."""
    if closing := list(_ends_of_a_period(s, at)):
        yield from closing
        return
    for start in [at] if s.has(at - 1, "per", "each") else s.maybe(at, "day", "of"):
        if start < s.size and (period := _period(s, start)):
            yield from _in_context(s, start, period)
    word = s.text(at)
    if word in _PRESENT and s.has(at - 1, "definite") and not _is_qualified(s, at):  # "do mês"
        present = read_period([_PRESENT[word], word], 0, s.today)
        yield from [replace(present, end=at + 1)] if present else ()
    if s.has(at, "last") and s.text(at + 1) in ("semana", "ano"):  # or else the calendar's last
        first = s.today - 6 * _DAY if word == "ultima" else shift(s.today, -1, "year")
        yield Period(first, s.today, at + 2, relative=True)
    yield from _parts(s, at)
    yield from _named_days(s, at)
    decade = at + 1 + (s.text(at + 1) == "de")
    if word in ("anos", "decada") and re.fullmatch("(19|20)?[0-9]0", s.text(decade)):
        year = int(s.text(decade))
        year += 0 if year > 100 else 1900 if year > 20 else 2000
        yield Period(date(year, 1, 1), date(year + 9, 12, 31), decade + 1)


def _ends_of_a_period(s: Sentence, at: int) -> Iterator[Period]:
    """ "O último trimestre de 2025" is counted back from that year's end, and not from today."""
    said = _read(s, at, s.today) if s.has(at, "last") else None
    starts = s.ends(said.end, "of") if said else []
    for whole in (each for start in starts for each in periods(s, start)):
        part = _read(s, at, whole.last + _DAY)
        first = whole.last - 6 * _DAY if s.text(at + 1) == "semana" else part and part.first
        if first and whole.first < first:
            yield replace(whole, first=first)


def _is_qualified(s: Sentence, at: int) -> bool:
    return s.text(at + 1) == "de" or read_period(s.texts, at, s.today) is not None


def nearest(s: Sentence, weekdays: list[int], is_ahead: bool, end: int) -> Period:
    """The last such days that are over, or the next that have not begun."""
    today = s.today.isoweekday()
    if is_ahead:
        first = s.today + ((weekdays[0] - today - 1) % 7 + 1) * _DAY
    else:
        first = s.today - ((today - weekdays[-1] - 1) % 7 + len(weekdays)) * _DAY
    return Period(first, first + (len(weekdays) - 1) * _DAY, end, relative=True)


def _named_days(s: Sentence, at: int) -> Iterator[Period]:
    """ "Última sexta", "segunda que vem", "fim de semana passado"."""
    found = [
        (day, role == "next", day.end)
        for role, _, start in s.said(at, "last", "next")
        for day in s.said(start, "weekday")
    ]
    for day in s.said(at, "weekday"):
        found += when(s.text(day.end) in ("passada", "passado"), (day, False, day.end + 1))
        found += when(s.texts[day.end : day.end + 2] == ["que", "vem"], (day, True, day.end + 2))
    for day, is_ahead, end in found if not s.text(at).endswith("s") else ():
        yield nearest(s, [*map(int, day.meaning.split())], is_ahead, end)


def _parts(s: Sentence, at: int) -> Iterator[Period]:
    """ "A 1ª quinzena de maio", "o último dia de maio"."""
    word = s.text(at)
    for month in _months(s, at + 2) if word in _HALVES and s.text(at + 1) == "quinzena" else ():
        first = month.first.replace(day=_HALVES[word])
        yield replace(month, first=first, last=month.last if first.day > 1 else first + 14 * _DAY)
    if word in ("primeiro", "ultimo") and s.text(at + 1) == "dia":
        for month in _months(s, at + 2):
            day = month.first if word == "primeiro" else month.last
            yield replace(month, first=day, last=day)


def placed(s: Sentence, period: Period, tense: Tense) -> list[Period]:
    """In the year that the tense points to; in both, where it cannot tell."""
    if not period.yearless:
        return [period]
    later = (each for n in range(period.end, s.size) for each in periods(s, n))
    if dated := next((p for p in later if not (p.yearless or p.relative)), None):
        return [_moved(period, dated.first.year - period.first.year)]
    if year := _year_in_question(s):
        return [_moved(period, year - period.first.year)]
    coming = period if period.last >= s.today else _moved(period, 1)
    gone = period if period.first <= s.today else _moved(period, -1)
    if tense == "past":
        return [gone]
    if tense == "future":
        return [coming if s.today - period.last > _SOON else period]
    if coming != period and coming.first - s.today < _SOON:
        return [period, coming]
    return [period, gone] if gone != period and s.today - gone.last < _SOON else [period]


def _year_in_question(s: Sentence) -> int | None:
    """After "novembro de 2024", "e em dezembro?" stays in that year."""
    years = {day.year for day in days_in_question(s)}
    return min(years) if len(years) == 1 and min(years) < s.today.year else None


def days_in_question(s: Sentence) -> list[date]:
    """Those of the last request, if this one goes on from it."""
    plan = s.previous if s.has(0, "and", "again", "only", "in", "of") else None
    tests = (node for node, _ in walk(plan, "") if isinstance(node, Comparison))
    values = (str(value) for test in tests for value in test.values)
    return [date.fromisoformat(value) for value in values if _is_a_day(value)]


def _is_a_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def spanning(s: Sentence, first: Period, last: Period, tense: Tense) -> list[Period]:
    """ "De dezembro a março" runs into the next year."""
    if first.yearless and (last.yearless or last.relative):
        wraps = last.yearless and last.last < first.first
        whole = replace(last, first=first.first, last=_moved(last, wraps).last)
        if wraps and (before := _moved(whole, -1)).last >= s.today:
            return [before]
        return [whole] if wraps and tense != "past" else placed(s, whole, tense)
    if first.yearless:
        first = _moved(first, last.first.year - first.first.year)
        first = _moved(first, -(first.first > last.last))
    elif last.yearless:
        last = _moved(last, first.first.year - last.first.year)
        last = _moved(last, last.last < first.first)
    return [replace(last, first=first.first)]


@rule
def times(s: Sentence, at: int) -> Iterator[Parse[str]]:
    """ "18h", "18:30", "8 horas", "meio-dia"."""
    if (s.text(at), s.text(at + 1)) in (("meio", "dia"), ("meia", "noite")):
        yield Parse("12:00" if s.text(at) == "meio" else "00:00", at + 2)
    elif clock := _CLOCK.fullmatch(s.text(at)):
        for end in s.maybe(at + 1, "clock"):
            hour = int(clock[1])
            if s.text(end) == "da" and s.text(end + 1) in ("manha", "tarde", "noite"):
                hour, end = hour % 12 + 12 * (s.text(end + 1) != "manha"), end + 2
            if end > at + 1 or not s.text(at).isdigit() or s.text(at - 1) in ("as", "das"):
                yield Parse(f"{hour:02}:{clock[2] or '00'}", end)


def _months(s: Sentence, at: int) -> Iterator[Period]:
    found = (each for start in s.maybe(at, "of") for each in periods(s, start))
    return (each for each in found if 27 <= (each.last - each.first).days <= 30)


def _read(s: Sentence, at: int, today: date) -> Period | None:
    try:
        return read_period(_with_day_in_digits(s, at), at, today)
    except ImpossibleDate as error:
        raise Unreadable("date", s.words[at].raw) from error


def _period(s: Sentence, at: int) -> Period | None:
    if YEAR.fullmatch(s.text(at)):
        return replace(whole_year(int(s.text(at))), end=at + 1)
    if (period := _read(s, at, s.today)) is None:
        return None
    word, count = s.text(at), read_number(s.texts, at + 1)
    if word in ("ha", "faz") and count and s.text(count.end) not in ("dia", "dias"):
        return None  # "há 5 anos" is no single day
    is_done = any(is_participle(s.text(n)) or is_finite_past(s.text(n)) for n in (at - 2, at - 1))
    if is_done and period.last > s.today and {"ate", "dentro"} & {*s.texts[at : period.end]}:
        return None  # "entregues em até 3 dias" says how long it took
    if count and word in ("ultimos", "ultimas", "proximos", "proximas"):
        return _counted(s, period, int(count.value) if s.text(count.end) == "dias" else None)
    return period


def _in_context(s: Sentence, at: int, period: Period) -> list[Period]:
    """After "em outubro", "o mês anterior" is September, and "nesse mês" may be October."""
    days, closing = days_in_question(s), s.text(period.end - 1)
    if not (days and period.relative):
        return [period]
    ends = {read_period(s.texts, at, day) for day in days}
    counted_from_them = [each for each in ends if each and len(ends) == 1]
    is_ordinal = closing in ("trimestre", "semestre") and _ORDINAL.fullmatch(s.text(at))
    if closing in ("anterior", "seguinte") or (is_ordinal and _year_in_question(s)):
        return counted_from_them
    return [period, *(counted_from_them if _THAT.fullmatch(s.text(at)) else ())]


def _with_day_in_digits(s: Sentence, at: int) -> list[str]:
    """ "Quinze de março"."""
    day = read_number(s.texts[: at + 1], at) if s.text(at + 1) == "de" else None
    is_day = day is not None and s.words[at].kind == "word" and 1 < day.value <= 31
    return [*s.texts[:at], str(day.value), *s.texts[at + 1 :]] if day and is_day else s.texts


def _counted(s: Sentence, period: Period, days: int | None) -> Period:
    """The last or the next N days are N, and today is one of them unless it is left out."""
    is_past = period.first < s.today
    if days is None:
        edge = period.first if is_past else period.last
        days = abs((edge - s.today).days) + (s.text(period.end - 1) not in ("semanas", "semana"))
    start = s.maybe(period.end, "comma")[-1]
    end = max(s.ends(start, "with_today", "without_today"), default=period.end)
    near = s.today + (-_DAY if is_past else _DAY) * bool(s.said(start, "without_today"))
    far = near + (-_DAY if is_past else _DAY) * (days - 1)
    return replace(period, first=min(near, far), last=max(near, far), end=end)


def _moved(period: Period, years: int) -> Period:
    last = shift(period.last + _DAY, years, "year") - _DAY
    first = shift(period.first, years, "year")
    return replace(period, first=first, last=first if period.first == period.last else last)
