"""A day such as "amanhã" is counted from when it was said, not from when it is read."""

import re
from datetime import date, datetime, time, timedelta

from lastro_extractor.local.cues import cue, has, place_in
from lastro_extractor.local.templates import say
from lastro_portuguese.text import fold


def closure_end(plain: str) -> re.Match[str] | None:
    """The "até…" of a passing state. That of "abre de segunda até sexta" is a routine."""
    until = cue("until_day").search(plain)
    if until is None or has("from_weekday", plain):
        return None
    is_date = until["offset"] or until["month"] or until["name"]
    passing = has("closed", plain) or (is_date and (has("free", plain) or has("negation", plain)))
    return until if passing else None


def dated(value: str, said_at: datetime) -> tuple[str, datetime | None]:
    """The value with absolute dates, and the moment at which it stops being true, if any."""
    start = cue("from_day").search(fold(value))
    if start and (day := _resolve(start, said_at.date())):
        value = _replaced(value, start, say("from_day", f"{day:%d/%m/%Y}"))
    end = closure_end(fold(value))
    if end is None or (day := _resolve(end, said_at.date())) is None:
        return value, None
    midnight = datetime.combine(day + timedelta(days=1), time(), said_at.tzinfo)
    return _replaced(value, end, f"{day:%d/%m/%Y}"), midnight


def _replaced(value: str, found: re.Match[str], day: str) -> str:
    return value[: found.start("when")] + day + value[found.end("when") :]


def _resolve(found: re.Match[str], today: date) -> date | None:
    if found["offset"]:
        return today + timedelta(days=place_in("near_day", found["offset"]))
    if found["weekday"]:
        ahead = (place_in("weekday", found["weekday"]) - today.weekday()) % 7
        return today + timedelta(days=ahead or 7)
    month = place_in("month", found["name"]) + 1 if found["name"] else int(found["month"] or 0)
    year = int(found["year"] or 0) % 100
    # The first such day from today on; a day that does not exist, such as 31/02, has none.
    days = (today + timedelta(days=ahead) for ahead in range(3 * 366))
    return next(
        (
            day
            for day in days
            if day.day == int(found["day"])
            and month in (0, day.month)
            and year in (0, day.year % 100)
        ),
        None,
    )
