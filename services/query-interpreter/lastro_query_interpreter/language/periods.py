"""Days and periods in a sentence: those that stand alone, and those that lean on a neighbour."""

import re
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from lastro_portuguese.dates import (
    DATE_WORDS,
    ImpossibleDate,
    Period,
    read_period,
    shift,
    whole_year,
)
from lastro_portuguese.numbers import NUMBER_WORDS, read_number
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import LINKS, Sentence
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.scanning import scan

_BETWEEN_DATES = (*LINKS, "and", "or", "nor", "comma", "to", "day", "operator", "not", "bound")
_LATE_YEAR = re.compile(
    r"(?:(?:,|do ano de|do ano) (?P<long>(?:19|20)[0-9]{2})|de (?P<short>[23][0-9]))"
    r" (?!reais|mil|a |ate )"
)
_DAY = re.compile("[0-9]{1,2}")
_YEAR = re.compile("(?:19|20)[0-9]{2}")
_ENDS = ("primeiro", "primeira", "ultimo", "ultima")
_UNITS = {
    "dia": "day",
    "semana": "week",
    "mes": "month",
    "trimestre": "quarter",
    "semestre": "half",
}
_HALVES = {"primeira": 0, "1a": 0, "segunda": 1, "2a": 1}
_OPENERS = DATE_WORDS | NUMBER_WORDS | {*_ENDS, *_HALVES, "decada"}
_SHORT_MONTH = 3
_PRESENT = ("esta", "estao", "esteja", "estejam", "continua", "continuam", "seguem", "constam")


def period_at(sentence: Sentence, at: int, today: date) -> Period | None:
    texts = sentence.texts
    if texts[at] not in _OPENERS and not texts[at][:1].isdigit() and len(texts[at]) != _SHORT_MONTH:
        return None
    try:
        period = (
            _short_month(texts, at, today)
            or _end_of_period(texts, at, today)
            or read_period(texts, at, today)
            or _day_of_month(texts, at, today)
            or _fortnight(texts, at, today)
            or _spelled_day(texts, at, today)
            or _decade(texts, at)
        )
        return _with_late_year(texts, at, period) if period and period.yearless else period
    except (ValueError, OverflowError) as error:
        words = sentence.words[at : at + (5 if texts[at].isdigit() else 1)]
        raise Unreadable("date", " ".join(word.raw for word in words)) from error


def share_years(lexemes: list[Lexeme], today: date) -> None:
    """In "em março ou abril de 2020", March is of 2020 too."""
    dated = [n for n, lexeme in enumerate(lexemes) if lexeme.period]
    if len(dated) < 2:
        return
    pairs = [
        (lexemes[first], lexemes[second], _is_range(lexemes, first))
        for first, second in pairwise(dated)
        if all(each.plays(*_BETWEEN_DATES) for each in lexemes[first + 1 : second])
    ]
    for earlier, later, is_range in reversed(pairs):
        _borrow_year(earlier, later, -1, is_range=is_range)
    for earlier, later, is_range in pairs:
        _borrow_year(later, earlier, 1, is_range=is_range)
    periods = [(lexeme, lexeme.period) for lexeme in lexemes if lexeme.period]
    if any(not period.relative and period.first.year != today.year for _, period in periods):
        for lexeme, period in periods:
            if period.yearless:
                raise Unreadable("which year", " ".join(word.raw for word in lexeme.words))


def means_now(sentence: Sentence, at: int, earlier: list[Lexeme]) -> bool:
    """ "Hoje" dates no row in "hoje preciso de…" or in "que estão bloqueados hoje"."""
    if sentence.texts[at] not in ("hoje", "amanha"):
        return False
    if not any(each.hits or each.holds_table for each in earlier):
        is_asked = sentence.plays(at + 1, "ask", "filler") or any(
            x.plays("ask") for x in earlier[-2:]
        )
        return is_asked and not (earlier and earlier[-1].plays("of", "operator"))
    before = [each for each in earlier if not each.plays("in", "with", "by")][-2:]
    is_state = len(before) == 2 and before[0].text in _PRESENT and before[1].has_terms
    is_state = is_state and before[1] is earlier[-1]
    opens = earlier[-1].text == "que" and sentence.plays(at + 1, "be")
    return sentence.texts[at] == "hoje" and (is_state or opens)


def _is_range(lexemes: list[Lexeme], first: int) -> bool:
    is_opened = any(each.plays("between") for each in lexemes[max(first - 2, 0) : first])
    return is_opened or lexemes[first + 1].text in ("a", "ao", "ate")


def _borrow_year(lexeme: Lexeme, other: Lexeme, way: int, *, is_range: bool) -> None:
    """`way` is where the year goes if the two lie on either side of a new year."""
    ours, theirs = lexeme.period, other.period
    if not (ours and theirs and ours.yearless) or theirs.yearless or _is_moving(theirs, other):
        return
    crosses = (theirs.first.month - ours.first.month) * way > (0 if is_range else 6)
    words = Sentence(list(lexeme.words))
    year = min(max(theirs.first.year + way * crosses, date.min.year), date.max.year)
    if found := period_at(words, 0, date(year, 1, 1)):
        lexeme.period = replace(found, end=ours.end, relative=theirs.relative, yearless=False)


def _is_moving(period: Period, lexeme: Lexeme) -> bool:
    """ "Hoje" and "mês passado" name no year to lend, but "maio do ano passado" does."""
    return period.relative and not any(word.text == "ano" for word in lexeme.words[1:])


def _with_late_year(texts: list[str], at: int, period: Period) -> Period:
    """ "Maio de 27", "maio, 2027", "maio do ano de 2027"."""
    late = _LATE_YEAR.match(" ".join(texts[period.end : period.end + 5]) + " ")
    if late is None:
        return period
    year = int(late["long"] or f"20{late['short']}")
    found = period_at(Sentence(scan(" ".join(texts[at : period.end]))), 0, date(year, 1, 1))
    end = period.end + len(late[0].split())
    return replace(found, end=end, relative=False, yearless=False) if found else period


def _day_of_month(texts: list[str], at: int, today: date) -> Period | None:
    """ "10 do mês de maio", "10 do mês que vem"."""
    if texts[at + 1 : at + 3] not in (
        ["do", "mes"],
        ["deste", "mes"],
        ["desse", "mes"],
        ["do", "proximo"],
    ):
        return None
    starts = [at + 4] if texts[at + 3 : at + 4] == ["de"] else [at + 1, at + 2]
    months = (read_period(texts, n, today) for n in starts if n < len(texts))
    month = next(filter(None, months), None)
    if month is None or not _is_a_month(month) or not _DAY.fullmatch(texts[at]):
        return None
    if not 1 <= int(texts[at]) <= month.last.day:
        raise ImpossibleDate(texts[at])
    day = month.first.replace(day=int(texts[at]))
    return replace(month, first=day, last=day)


def _end_of_period(texts: list[str], at: int, today: date) -> Period | None:
    """ "O último dia de maio", "o primeiro mês de 2026"."""
    if texts[at] not in _ENDS or at + 3 >= len(texts) or texts[at + 2] not in ("de", "do", "deste"):
        return None
    unit, start = _UNITS.get(texts[at + 1]), at + 2 + (texts[at + 2] != "deste")
    whole = read_period(texts, start, today)
    if whole is None and _YEAR.fullmatch(texts[start]):
        whole = replace(whole_year(int(texts[start])), end=start + 1)
    if unit is None or whole is None or whole.first == date.min:
        return None
    day = timedelta(days=1)
    if texts[at].startswith("primeir"):
        return replace(whole, last=min(whole.last, shift(whole.first, 1, unit) - day))
    return replace(whole, first=max(whole.first, shift(whole.last + day, -1, unit)))


def _is_a_month(period: Period) -> bool:
    return period.first.day == 1 and 27 <= (period.last - period.first).days <= 30


def _fortnight(texts: list[str], at: int, today: date) -> Period | None:
    if texts[at] not in _HALVES or texts[at + 1 : at + 2] != ["quinzena"]:
        return None
    start = at + 2 + (texts[at + 2 : at + 3] in (["de"], ["do"]))
    month = read_period(texts, start, today) if start < len(texts) else None
    if month is None or not _is_a_month(month):
        return None
    if _HALVES[texts[at]]:
        return replace(month, first=month.first.replace(day=16))
    return replace(month, last=month.first.replace(day=15))


def _spelled_day(texts: list[str], at: int, today: date) -> Period | None:
    """ "Vinte e cinco de abril"."""
    number = read_number(texts, at) if texts[at] in NUMBER_WORDS else None
    if number is None or number.money or number.value > 31 or texts[number.end :][:1] != ["de"]:
        return None
    found = read_period([str(number.value), *texts[number.end :]], 0, today)
    return replace(found, end=number.end + found.end - 1) if found else None


def _short_month(texts: list[str], at: int, today: date) -> Period | None:
    """ "Mar/26"."""
    if texts[at + 1 : at + 2] != ["/"] or at + 2 == len(texts) or not texts[at].isalpha():
        return None
    year = texts[at + 2]
    found = read_period([texts[at], "/", f"20{year}"], 0, today) if len(year) == 2 else None
    return replace(found, end=at + 3) if found and found.end == 3 else None


def _decade(texts: list[str], at: int) -> Period | None:
    """ "Década de 1990", "anos 90"."""
    end = at + 3 if texts[at] == "decada" else at + 2
    if texts[at] not in ("decada", "anos") or end > len(texts):
        return None
    digits = texts[end - 1]
    is_plain = digits.isascii() and digits.isdigit() and digits.endswith("0")
    is_listed = texts[end : end + 1] in (["e"], ["ou"], ["a"], [","], ["ate"])
    if not is_plain or (texts[at] == "anos" and (texts[at - 1] not in ("nos", "dos") or is_listed)):
        return None
    year = int(digits) + (1900 if len(digits) == 2 and digits >= "30" else 0)
    return Period(date(year, 1, 1), date(year + 9, 12, 31), end) if 1500 <= year < 2200 else None
