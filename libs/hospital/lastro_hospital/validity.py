"""From when, and until when, a gestor's words hold."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from lastro_hospital.cues import ANSWERS, cue
from lastro_portuguese.clauses import Clause
from lastro_portuguese.dates import ImpossibleDate, Period, read_period, shift

_WEEKDAYS: list[str] = ANSWERS["weekdays"]
_LEADING = frozenset(ANSWERS["before_a_date"])
_NEAREST_PAST = timedelta(days=120)
"""A day with no year that is further back than this is next year's."""


def start_of(said: Sequence[Clause], said_at: datetime) -> datetime | None:
    """The start that a text opens or ends its first clause with, if that is yet to come."""
    if not said or any(cue("says_how_it_is_now").search(it.plain) for it in said):
        return None
    dated = [it for it in said if cue("starts").search(it.plain)]
    if len(dated) != 1 or not (
        dated[0] is said[0]
        or (
            cue("starts").match(dated[0].plain)
            and len(said) == 2
            and len(dated[0].words) <= 6
            and not cue("has_a_verb").search(dated[0].plain)
        )
    ):
        return None
    period = _period_after("starts", dated[0], said_at.date(), recurring_too=False)
    is_to_come = period and period.first > said_at.date()
    return _midnight(period.first, said_at) if period and is_to_come else None


def end_of(said: Sequence[Clause], said_at: datetime, *, is_trouble: bool) -> datetime | None:
    """Only a trouble ends on a bare weekday or day of the month: a rule's deadline recurs."""
    for clause in said:
        period = _period_after("ends", clause, said_at.date(), recurring_too=is_trouble)
        if period and period.last >= said_at.date():
            return _midnight(period.last + timedelta(days=1), said_at)
    return None


def _midnight(day: date, said_at: datetime) -> datetime:
    return datetime.combine(day, time(), said_at.tzinfo)


def _period_after(lead: str, clause: Clause, today: date, recurring_too: bool) -> Period | None:
    found = cue(lead).search(clause.plain)
    words = clause.plain[found.end() :].split() if found else []
    for at, word in enumerate(words):
        try:
            period = read_period(words, at, today)
        except ImpossibleDate:
            return None  # The words are kept all the same, with no date to them.
        if period and not cue("each_month").search(clause.plain):
            return _upcoming(period, today)
        if word not in _LEADING:
            is_next = bool(cue("next_one").search(clause.plain))
            return _next(words, at, today) if recurring_too or is_next else None
    return None


def _upcoming(period: Period, today: date) -> Period:
    if period.relative and today - period.last > _NEAREST_PAST:
        return Period(shift(period.first, 1, "year"), shift(period.last, 1, "year"))
    return period


def _next(words: Sequence[str], at: int, today: date) -> Period | None:
    days = (today + timedelta(days=ahead) for ahead in range(1, 63))
    if words[at] in _WEEKDAYS:
        found = (day for day in days if _WEEKDAYS[day.weekday()] == words[at])
    else:
        found = (day for day in days if words[at - 1 : at + 1] == ["dia", str(day.day)])
    return next((Period(day, day) for day in found), None)
