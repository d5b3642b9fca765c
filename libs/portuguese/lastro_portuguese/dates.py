"""Days and periods, absolute or relative, read from folded words. The day comes first: 06/02."""

import re
from calendar import monthrange
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeVar

from lastro_portuguese.data import load_data
from lastro_portuguese.numbers import read_number
from lastro_portuguese.text import word_at

T = TypeVar("T")

_DATA = load_data(__package__, "dates.yaml")
_MONTHS = {name: n for n, name in enumerate(_DATA["months"], 1)}
_SHORT_MONTHS = {name[:3]: n for name, n in _MONTHS.items()}
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_NUMERIC = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})([-/])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<day>\d\d?)([-/.])(?P<month>\d\d?)\2(?P<year>\d{4}|\d\d)",
        r"(?P<day>\d\d?)/(?P<month>\d\d?)",
        r"(?P<month>\d\d?)/(?P<year>\d{4})",
        r"(?P<year>\d{4})-(?P<month>\d\d)",
    )
]
_YEAR = re.compile(r"(?:19|20|21)[0-9]{2}")
_DAY = re.compile(r"[0-9]{1,2}o?")

DATE_WORDS = frozenset(word for group in _DATA.values() for key in group for word in key.split())


class ImpossibleDate(ValueError):
    """It has the shape of a date, but the calendar has no such day."""


@dataclass(frozen=True, slots=True)
class Period:
    """Both ends are included. One with no beginning starts at `date.min`."""

    first: date
    last: date
    end: int = 0
    """The index of the first word after it."""
    relative: bool = False
    """It would be another period if said on another day."""
    yearless: bool = False


def read_period(words: Sequence[str], start: int, today: date) -> Period | None:
    """The day or period that begins at `start`. With no year, it is in the present one.

    >>> str(read_period(["mes", "passado"], 0, date(2026, 3, 31)).last)
    '2026-02-28'
    """
    word = words[start]
    if word not in DATE_WORDS and word not in _SHORT_MONTHS and not word[:1].isdigit():
        return None
    try:
        for rule in (_in_digits, _by_name, _part_of_year, _span, _near_today):
            if period := rule(words, start, today):
                return period
    except (ValueError, OverflowError) as error:
        raise ImpossibleDate(word) from error
    return None


def whole_year(year: int) -> Period:
    return Period(date(year, 1, 1), date(year, 12, 31))


def shift(day: date, count: int, unit: str) -> date:
    """A month after 31 January is the last day of February."""
    if unit not in _MONTHS_IN:
        return day + timedelta(days=count * (7 if unit == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + count * _MONTHS_IN[unit], 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _phrase(words: Sequence[str], start: int, table: Mapping[str, T]) -> tuple[T, int] | None:
    for end in range(min(start + 3, len(words)), start, -1):
        if (phrase := " ".join(words[start:end])) in table:
            return table[phrase], end
    return None


def _calendar_period(day: date, unit: str) -> Period:
    """Weeks run from Monday to Sunday."""
    if unit in _MONTHS_IN:
        first = day.replace(month=day.month - (day.month - 1) % _MONTHS_IN[unit], day=1)
    else:
        first = day - timedelta(days=day.weekday() if unit == "week" else 0)
    return Period(first, shift(first, 1, unit) - timedelta(days=1))


def _in_digits(words: Sequence[str], start: int, today: date) -> Period | None:
    match = next(filter(None, (pattern.fullmatch(words[start]) for pattern in _NUMERIC)), None)
    if match is None:
        return None
    parts = {name: int(digits) for name, digits in match.groupdict().items()}
    year = parts.get("year", today.year)
    if year < 100:
        year += 2000 if year < 70 else 1900
    day = date(year, parts["month"], parts.get("day", 1))
    period = _calendar_period(day, "day" if "day" in parts else "month")
    yearless = "year" not in parts
    return replace(period, end=start + 1, relative=yearless, yearless=yearless)


def _year(words: Sequence[str], start: int, today: date) -> tuple[int, int, bool]:
    """The year that follows a month, where it ends, and whether it depends on today."""
    at = start + (word_at(words, start) in ("de", "do", "/"))
    if _YEAR.fullmatch(word_at(words, at)):
        return int(words[at]), at + 1, False
    spelled = read_number(words, at) if word_at(words, start) == "de" else None
    # A round figure, as in "de maio de dois mil", is more likely an amount.
    if spelled and spelled.value % 50 and not spelled.money and _YEAR.fullmatch(str(spelled.value)):
        return int(spelled.value), spelled.end, False
    near = _near_today(words, at, today)
    if near and (near.last - near.first).days >= 364:
        return near.first.year, near.end, True
    return today.year, start, True


def _by_name(words: Sequence[str], start: int, today: date) -> Period | None:
    word = words[start]
    day = 1 if word == "primeiro" else int(word.rstrip("o")) if _DAY.fullmatch(word) else None
    at = start if day is None else start + 1 + (word_at(words, start + 1) in ("de", "/"))
    name = word_at(words, at)
    month = _MONTHS.get(name) or _SHORT_MONTHS.get(name)
    if month is None:
        return None
    year, end, relative = _year(words, at + 1, today)
    if name not in _MONTHS and end == start + 1:
        return None  # alone, "dez" and "mar" are other words
    first = date(year, month, 1 if day is None else day)
    period = _calendar_period(first, "month" if day is None else "day")
    return replace(period, end=end, relative=relative, yearless=end == at + 1)


def _part_of_year(words: Sequence[str], start: int, today: date) -> Period | None:
    nth, unit = _DATA["ordinals"].get(words[start]), _DATA["units"].get(word_at(words, start + 1))
    if nth is None or unit not in ("quarter", "half"):
        return None
    year, end, relative = _year(words, start + 2, today)
    first = date(year, (nth - 1) * _MONTHS_IN[unit] + 1, 1)
    return replace(_calendar_period(first, unit), end=end, relative=relative)


def _span(words: Sequence[str], start: int, today: date) -> Period | None:
    kind, at = _phrase(words, start, _DATA["spans"]) or ("", start)
    count = read_number(words, at)
    unit = _DATA["units"].get(word_at(words, count.end)) if count else None
    if count is None or unit is None or count.value % 1 or count.value < 0:
        return None
    says_ago = word_at(words, count.end + 1) == "atras"
    if not (kind or says_ago):
        return None
    past, future = shift(today, -int(count.value), unit), shift(today, int(count.value), unit)
    first, last = {
        "since": (past, today),
        "after": (shift(past, 1, "day"), today),
        "before": (date.min, shift(past, -1, "day")),
        "by": (date.min, past),
        "ago": (past, past),
        "until": (today, future),
        "ahead": (future, future),
    }[kind or "ago"]
    return Period(first, last, count.end + 1 + says_ago, relative=True)


def _near_today(words: Sequence[str], start: int, today: date) -> Period | None:
    units, word = _DATA["units"], word_at(words, start)
    if found := _phrase(words, start, _DATA["days"]):
        unit, (count, end) = "day", found
    elif word in _DATA["before_unit"] and word_at(words, start + 1) in units:
        unit, count, end = units[words[start + 1]], _DATA["before_unit"][word], start + 2
    elif word in units and (found := _phrase(words, start + 1, _DATA["after_unit"])):
        unit, (count, end) = units[word], found
    else:
        return None
    return replace(_calendar_period(shift(today, count, unit), unit), end=end, relative=True)
