"""From when, and until when, a gestor's words hold."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from lastro_hospital.cues import ANSWERS, cue, says
from lastro_hospital.vocabulary import GRAMMAR_WORDS
from lastro_portuguese.clauses import plain
from lastro_portuguese.dates import ImpossibleDate, Period, read_period, shift

_WEEKDAYS: list[str] = ANSWERS["terms"]["weekday"].split("|")
_LEADING = frozenset(ANSWERS["before_a_date"])
_NEAREST_PAST = timedelta(days=120)
"""A day with no year that is further back than this is next year's."""
_LONGEST_WAIT = 62


def start_of(text: str, question: str, said_at: datetime) -> datetime | None:
    """Only if all of the text is yet to come: "7h, e a partir de março 8h" holds already."""
    words = plain(text)
    found = cue("starts").search(words)
    if found is None or says("how_it_is_now", words) or says("asks_when", plain(question)):
        return None
    before, after = words[: found.start()].split(), words[found.end() :].split()
    period = _period_in(after, said_at.date(), may_recur=not before)
    if period is None or period.first <= said_at.date():
        return None
    sides = [any(word not in GRAMMAR_WORDS for word in it) for it in (before, after[period.end :])]
    is_all_to_come = sum(sides) == 1 or says("will_change", " ".join(before))
    return _midnight(period.first, said_at) if is_all_to_come else None


def end_of(text: str, said_at: datetime, *, is_trouble: bool) -> datetime | None:
    """A rule's "até sexta" is a deadline that comes every week; a trouble's is its end."""
    words = plain(text)
    for found in cue("ends" if is_trouble else "lapses").finditer(words):
        period = _period_in(words[found.end() :].split(), said_at.date(), may_recur=is_trouble)
        if period and period.last >= said_at.date() and not says("recurs", words):
            return _midnight(period.last + timedelta(days=1), said_at)
    return None


def _midnight(day: date, said_at: datetime) -> datetime:
    return datetime.combine(day, time(), said_at.tzinfo)


def _period_in(words: Sequence[str], today: date, *, may_recur: bool) -> Period | None:
    """The one that the words open with. If it `may_recur`, "sexta" and "dia 15" are the next."""
    for at, word in enumerate(words):
        try:
            period = read_period(words, at, today)
        except ImpossibleDate:
            return None  # The words are kept all the same, with no date to them.
        if period and period.relative and today - period.last > _NEAREST_PAST:
            return Period(shift(period.first, 1, "year"), shift(period.last, 1, "year"), period.end)
        if period or word not in _LEADING:
            return period or (_next_day(words, at, today) if may_recur else None)
    return None


def _next_day(words: Sequence[str], at: int, today: date) -> Period | None:
    for ahead in range(1, _LONGEST_WAIT):
        day = today + timedelta(days=ahead)
        if words[at] == _WEEKDAYS[day.weekday()] or words[at - 1 : at + 1] == ["dia", str(day.day)]:
            return Period(day, day, at + 1 + (words[at + 1 : at + 2] == ["feira"]))
    return None
