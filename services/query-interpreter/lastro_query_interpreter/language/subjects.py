"""Which column a number or date is about, when the sentence does not say."""

from lastro_query_interpreter.catalog.model import NUMERIC, Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.grammar import grammar
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.naming import column_of, scale_column
from lastro_query_interpreter.language.operands import is_year, unit_column

BEFORE_VALUES = ("operator", "between", "scale", "day", "amount")


def column_after_number(cursor: Cursor, lexicon: Lexicon, ahead: int) -> tuple[Column, int] | None:
    """The column in "mais de 4 cilindros" or "de 20 a 30 anos", and how far ahead it is."""
    while cursor.peek(ahead + 1).plays("to", "or", "comma") and cursor.peek(ahead + 2).number:
        ahead += 2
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
    if value.number and (found := column_after_number(cursor, lexicon, ahead)):
        return found[0]
    options: list[Column | None] = []
    if _may_be_a_time(opener, value):
        if recent and recent in lexicon.times:
            return recent
        options.append(lexicon.time(of_any_event="event" in lead))
    if value.number and _may_be_an_amount(opener, value, lead):
        is_continued = recent and recent.type in NUMERIC and recent not in lexicon.times
        if recent and is_continued and (recent.type == "money" or not value.number.money):
            return recent
        options.append(_amount(cursor, lexicon, ahead, lead))
    cursor.doubts.append("implied column")
    columns = [column for column in options if column]
    # "Entre 2000 e 2010" may be years or amounts; it is years unless the table has a default.
    return None if not columns or (len(columns) == 2 and columns[1].default) else columns[0]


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
