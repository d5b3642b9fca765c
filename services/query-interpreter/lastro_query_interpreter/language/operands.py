"""The values that a column is compared with. Each reader moves the cursor only if it finds one."""

import re
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from lastro_portuguese.dates import Period, shift, whole_year
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.catalog.values import typed
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.grammar import grammar
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon, is_identifier
from lastro_query_interpreter.language.phrases import content
from lastro_query_interpreter.language.texts import read_text
from lastro_query_interpreter.plan import Comparison, Scalar

_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{2}0")
_YEAR = re.compile(r"1[5-9][0-9]{2}|2[01][0-9]{2}")


@dataclass(frozen=True, slots=True)
class Operand:
    """A value is its own `low` and `high`; a month has two."""

    low: Scalar
    high: Scalar
    source: Lexeme


def is_year(lexeme: Lexeme) -> bool:
    return len(lexeme.words) == 1 and bool(_YEAR.fullmatch(lexeme.text))


def is_roughly_ago(operand: Operand) -> bool:
    """ "Há 5 anos" does not mean that very day."""
    said = {word.text for word in operand.source.words}
    is_one_day = operand.source.period is not None and operand.low == operand.high
    is_counted = not said.isdisjoint(("ha", "faz", "atras", "daqui"))
    return is_one_day and is_counted and said.isdisjoint(("dia", "dias"))


def unit_column(lexeme: Lexeme, lexicon: Lexicon) -> Column | None:
    """The column that a word such as "anos" is the unit of."""
    if not lexeme.words:
        return None
    said = [word.keys[0] for word in lexeme.words]
    columns = [
        column
        for column in lexicon.table.columns
        for unit in column.units
        if unit == lexeme.text or [word.keys[0] for word in content(unit)] == said
    ]
    if columns:
        return columns[0] if len(columns) == 1 else None
    noun = grammar().units.get(said[0]) if len(said) == 1 else None
    return lexicon.named(noun) if noun else None


def read_code(cursor: Cursor, column: Column) -> Operand | None:
    """A stored code. A lone letter must be a capital, or end the sentence: "status a" is rare."""
    lexeme = cursor.peek()
    if len(lexeme.words) != 1 or not column.values:
        return None
    raw = lexeme.words[0].raw
    is_plain = len(raw) > 2 or lexeme.kind == "quoted" or not lexeme.roles
    if raw not in column.values and (is_plain or cursor.peek(1).kind in ("end", "mark")):
        raw = next((code for code in column.values if code.lower() == raw.lower()), raw)
    if raw not in column.values:
        return None
    cursor.verbatim.add(cursor.take().words[0].start)
    value = typed(raw, column, cursor.today)
    return Operand(value, value, lexeme)


def read_operand(
    cursor: Cursor, lexicon: Lexicon, column: Column, *, any_word: bool = False
) -> Operand | None:
    """With `any_word`, an operator has made plain that whatever comes next is a value."""
    if code := read_code(cursor, column) or _term_value(cursor, lexicon, column):
        return code
    if column.type in TEMPORAL:
        return _days(cursor)
    if column in lexicon.times and (period := cursor.peek().period):
        is_whole = (period.first, period.last) == (
            whole_year(period.first.year).first,
            date(period.first.year, 12, 31),
        )
        year = typed(period.first.year, column, cursor.today)
        return Operand(year, year, cursor.take()) if is_whole else None
    if column.type in NUMERIC:
        return _number(cursor, lexicon, column)
    return _text(cursor, column, any_word=any_word) if column.type == "text" else None


def range_ends(low: Operand, high: Operand) -> tuple[Scalar, Scalar]:
    """The first end borrows from the second: "entre 2 e 3 mil", "de maio a junho de 2027"."""
    first, last = low.source.number, high.source.number
    if (
        first
        and last
        and first.scale == 1
        and 1 < last.scale <= last.value / max(first.value, Decimal("0.1"))
    ):
        return _plain(first.value * last.scale), high.high
    start, end = low.source.period, high.source.period
    if start and end and start.yearless:
        day = shift(start.first, end.last.year - start.first.year, "year")
        return str(day if day <= end.last else shift(day, -1, "year")), high.high
    return low.low, high.high


def _term_value(cursor: Cursor, lexicon: Lexicon, column: Column) -> Operand | None:
    for hit in cursor.peek().terms(lexicon.table):
        if hit.meaning.column == column.name:
            test = hit.meaning.condition(cursor.today)
            if isinstance(test, Comparison):
                return Operand(test.values[0], test.values[0], cursor.take())
    return None


def _plain(value: Decimal) -> int | float:
    return int(value) if value == value.to_integral_value() else float(value)


def _number(cursor: Cursor, lexicon: Lexicon, column: Column) -> Operand | None:
    lexeme = cursor.peek()
    if lexeme.kind == "quoted" and re.fullmatch("[0-9]{1,18}", lexeme.words[0].raw):
        return Operand(int(lexeme.words[0].raw), int(lexeme.words[0].raw), cursor.take())
    if lexeme.number is None or (
        lexeme.number.money and column.type == "integer" and is_identifier(column)
    ):
        return None
    if lexeme.number.money and "%" in column.units:
        return None
    if column.type == "money" and _IN_THOUSANDS.fullmatch(lexeme.words[-1].text):
        raise cursor.fail("unclear")  # no price has three decimals, and few mean 1500 by "1,500"
    unit = cursor.peek(1)
    has_unit = unit_column(unit, lexicon) is column or unit.text in map(str.lower, column.units)
    if not has_unit and _counts_something_else(cursor, lexicon, column):
        return None
    cursor.at += 1 + has_unit
    value = _plain(lexeme.number.value)
    return Operand(value, value, lexeme)


def _counts_something_else(cursor: Cursor, lexicon: Lexicon, column: Column) -> bool:
    """In "produzido com 8 cilindros", 8 is no year. In "ano 1974 cilindros 8", 1974 is."""
    noun, following = cursor.peek(1), cursor.peek(2)
    others = [hit.meaning.column for hit in noun.columns(lexicon.table)]
    if measured := unit_column(noun, lexicon):
        others += [measured] if measured.units else []
    is_count = any(other.type in NUMERIC for other in others) and column not in others
    has_own_value = following.number or following.plays("operator", "between", "outside")
    return is_count and cursor.peek(-1).plays("with", "operator") and not has_own_value


def _days(cursor: Cursor) -> Operand | None:
    lexeme = cursor.peek()
    period = lexeme.period or (whole_year(int(lexeme.text)) if is_year(lexeme) else None)
    period = period or _day_of_next_month(cursor)
    if period is None:
        return None
    if period.relative:
        cursor.doubts.append("relative date")
    return Operand(str(period.first), str(period.last), replace(cursor.take(), period=period))


def _day_of_next_month(cursor: Cursor) -> Period | None:
    """The first day in "entre 5 e 10 de maio"."""
    number = cursor.peek().number
    other = cursor.upcoming("day", ahead=2).period if cursor.peek(1).plays("to", "or") else None
    if not (number and other and other.first == other.last):
        return None
    if number.value % 1 or not 1 <= number.value <= other.first.day:
        return None
    day = other.first.replace(day=int(number.value))
    return Period(day, day)


def _text(cursor: Cursor, column: Column, *, any_word: bool) -> Operand | None:
    start, lexeme = cursor.at, cursor.peek()
    text = read_text(cursor, any_word=any_word)
    if text is None:
        return None
    if lexeme.kind == "word" and (column.digits or is_identifier(column)):
        cursor.verbatim.discard(lexeme.words[0].start)
        cursor.at = start  # "cliente VIP" is not the client whose id is VIP
        return None
    if column.digits and lexeme.kind == "digits":
        text = re.sub(r"[./-]", "", text)  # "123.456.789-00"
    return Operand(text, text, lexeme)
