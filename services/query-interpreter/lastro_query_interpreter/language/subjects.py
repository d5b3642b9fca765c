"""Which column a number or date is about, when the sentence does not say."""

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.forms import (
    is_finite_past,
    is_participle,
    is_short_participle,
)
from lastro_query_interpreter.language.grammar import grammar
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import ColumnSense, Lexicon
from lastro_query_interpreter.language.naming import column_of, scale_column
from lastro_query_interpreter.language.operands import is_year, unit_column

_OLDEST_DATE = 1900
NEAR_YEARS = 10
BEFORE_VALUES = ("operator", "between", "outside", "scale", "day", "amount")


def column_after_number(cursor: Cursor, lexicon: Lexicon, ahead: int) -> tuple[Column, int] | None:
    """The column in "mais de 4 cilindros" or "de 20 a 30 anos", and how far ahead it is."""
    while cursor.peek(ahead + 1).plays("to", "or", "comma"):
        is_compared = cursor.peek(ahead + 2).plays("operator") and cursor.peek(ahead + 1).plays(
            "or"
        )
        other = cursor.past(ahead=ahead + 3) if is_compared else ahead + 2
        if not cursor.peek(other).number:
            break
        ahead = other
    ahead += 1 + cursor.peek(ahead + 1).plays("bound")
    if column := unit_column(cursor.peek(ahead), lexicon):
        return column, ahead
    ahead += cursor.peek(ahead).text in ("de", "em", "como")
    lexeme = cursor.peek(ahead)
    if not lexeme.hits or lexeme.table or lexeme.words[0].keys[0] in grammar().units:
        return None
    column = column_of(cursor, lexeme, lexicon)
    following = cursor.upcoming(ahead=ahead + 1)
    has_own_value = following.number or following.plays("operator", "between")
    is_separate = has_own_value and cursor.peek(ahead - 1).plays("of", "in")
    return (column, ahead) if column and column.type in NUMERIC and not is_separate else None


def column_for_value(
    cursor: Cursor, lexicon: Lexicon, recent: Column | None, lead: set[str]
) -> Column | None:
    """The column that a number or date at the cursor is about. `recent` is the last one used."""
    opener, ahead = cursor.peek(), cursor.past(*BEFORE_VALUES)
    value = cursor.peek(ahead)
    if scale := opener.roles.get("scale"):
        return scale_column(scale, lexicon)
    if opener.plays("numbered") and value.number and ahead == 1:
        return lexicon.named("id") if cursor.peek(-1).table is lexicon.table else None
    if value.number and (found := column_after_number(cursor, lexicon, ahead)):
        return found[0]
    return _time_or_amount(cursor, lexicon, recent, lead)


def _time_or_amount(
    cursor: Cursor, lexicon: Lexicon, recent: Column | None, lead: set[str]
) -> Column | None:
    opener, ahead = cursor.peek(), cursor.past(*BEFORE_VALUES)
    value = cursor.peek(ahead)
    options: list[Column | None] = []
    is_sum = _is_plainly_a_sum(cursor, lexicon, ahead)
    if _may_be_a_time(opener, value) and not is_sum:
        if told := recent if recent in lexicon.times else _time_of_last_term(cursor, lexicon):
            return told
        options.append(lexicon.time(of_any_event="event" in lead))
        # "Até 2025" is hardly an amount, so it is refused where several dates could take it.
        is_near = value.number and abs(value.number.value - cursor.today.year) <= NEAR_YEARS
        is_open = value.number and not is_near and _may_be_an_amount(opener, value, lead)
        if _dates_a_state(cursor, lexicon, lead) and not (is_open and options[0] is None):
            return None
        if is_near and lexicon.times and not options[0]:
            return None
    if value.number and (is_sum or _may_be_an_amount(opener, value, lead)):
        is_continued = recent and recent.type in NUMERIC and recent not in lexicon.times
        if recent and is_continued and (recent.type == "money" or not value.number.money):
            return recent
        options.append(_amount(cursor, lexicon, ahead, lead))
    cursor.doubts.append("implied column")
    columns = [column for column in options if column]
    # "Entre 2000 e 2010" may be years or amounts; it is years unless the table has a default.
    if not columns or (len(columns) == 2 and columns[1].default):
        return None
    return None if len(options) == 2 and _is_price_or_date(value, lexicon) else columns[0]


def _is_price_or_date(value: Lexeme, lexicon: Lexicon) -> bool:
    """ "Produtos até 2000"."""
    time, price = lexicon.time(), lexicon.amount(money=True)
    has_both = time and time.type in TEMPORAL and price and price.type == "money"
    return bool(has_both) and value.text.endswith("00")


def _time_of_last_term(cursor: Cursor, lexicon: Lexicon) -> Column | None:
    """ "Bloqueados por roubo em maio" dates the blocking."""
    back = -1 - cursor.peek(-1).plays("in")
    back -= cursor.peek(back).plays("article")
    while cursor.peek(back).has_terms or cursor.peek(back).plays("by", "or"):
        lexeme = cursor.peek(back)
        hits = lexicon.index.lookup((lexeme.words[0],)) if is_participle(lexeme.text) else []
        for hit in hits:
            if isinstance(hit.meaning, ColumnSense) and hit.meaning.column in lexicon.times:
                is_one_phrase = len(lexeme.words) > 1 or cursor.peek(back + 1).plays("by")
                return hit.meaning.column if is_one_phrase else None
        back -= 1
    return None


def _dates_a_state(cursor: Cursor, lexicon: Lexicon, lead: set[str]) -> bool:
    """ "Cancelados em maio" is when they were cancelled, which no column is known to hold."""
    last = cursor.peek(-2 if cursor.peek(-1).plays("in") else -1)
    is_done = (
        is_participle(last.text) or is_short_participle(last.text) or is_finite_past(last.text)
    )
    return bool(is_done and last.terms(lexicon.table)) and "event" not in lead


def _is_plainly_a_sum(cursor: Cursor, lexicon: Lexicon, ahead: int) -> bool:
    """It looks like a year, but is in "de 1500 a 3000", or is round and has no date to go to."""
    value, other = cursor.peek(ahead), cursor.peek(ahead + 2)
    if not (value.number and is_year(value)) or cursor.peek().plays("day"):
        return False
    if cursor.peek(ahead + 1).plays("to") and other.number and not is_year(other):
        return other.number.money or other.number.value > value.number.value
    opener, column, time = cursor.peek(), lexicon.amount(money=True), lexicon.time()
    is_when = opener.plays("when") and opener.text not in ("ate", "a")
    if column is None or is_when or cursor.peek(-1).text == "em":
        return False
    if column.type == "money" and value.number.value < _OLDEST_DATE:
        return time is None or time.type in TEMPORAL
    return column.default and value.number.value % 100 == 0 and (ahead > 0 or time is None)


def _may_be_a_time(opener: Lexeme, value: Lexeme) -> bool:
    compares_size = opener.plays("operator") and not opener.plays("when")
    return value.period is not None or (is_year(value) and not compares_size)


def _may_be_an_amount(opener: Lexeme, value: Lexeme, lead: set[str]) -> bool:
    if opener.plays("day") or (opener is value and is_year(value)) or "event" in lead:
        return False
    return not opener.plays("when") or opener.text in ("ate", "a")


def _amount(cursor: Cursor, lexicon: Lexicon, ahead: int, lead: set[str]) -> Column | None:
    """A number alone is an amount only as money, or in "faturas de 500"."""
    number = cursor.peek(ahead).number
    is_money = bool(number and number.money)
    is_range = cursor.peek(1).plays("to", "bound") and cursor.peek(1).text != "e"
    column = lexicon.amount(money=is_money)
    is_default = column is not None and column.default and "of" in lead
    return column if is_money or ahead or is_range or is_default else None
