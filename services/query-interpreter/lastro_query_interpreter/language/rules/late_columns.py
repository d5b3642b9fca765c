"""A column named after its value: "884213 é o id do cliente", "de maio (pelo vencimento)"."""

from lastro_query_interpreter.catalog.model import TEMPORAL, Column
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.comparisons import Predicate
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.naming import plain_column
from lastro_query_interpreter.language.subjects import BEFORE_VALUES

_GAP = ("be", "article", "comma", "open", "by", "in")


def value_before_column(clause: Clause) -> bool:
    cursor, first, start = clause.cursor, clause.cursor.peek(), clause.cursor.at
    end = _end_of_value(cursor)
    if end is None:
        return False
    at = end
    while cursor.peek(at).plays(*_GAP) and not cursor.peek(at).hits:
        at += 1
    gap, noun = [cursor.peek(n) for n in range(end, at)], cursor.peek(at)
    column = plain_column(cursor, clause.lexicon, noun) if gap else None
    if column is None or noun.has_terms or not _points_back(clause, gap, column, end):
        return False
    is_bracketed = any(each.plays("open") for each in gap)
    if _has_own_value(cursor, at) or (is_bracketed and not cursor.peek(at + 1).plays("close")):
        return False
    test = Predicate(cursor, clause.lexicon, column).read()
    if test is None or cursor.at != start + end:
        cursor.at = start
        return False
    cursor.at = start + at + 1 + is_bracketed
    clause.recent = column
    clause.has_named_table |= noun.holds_table
    return clause.add(test, first)


def _end_of_value(cursor: Cursor) -> int | None:
    """Of one value, a comparison or a range, if the cursor is at one."""
    at = cursor.past(*BEFORE_VALUES) if cursor.peek().plays(*BEFORE_VALUES) else 0
    if not _is_value(cursor.peek(at)):
        return None
    at += 2 * (cursor.peek(at + 1).plays("to") and _is_value(cursor.peek(at + 2)))
    return at + 1 + cursor.peek(at + 1).plays("bound")


def _is_value(lexeme: Lexeme) -> bool:
    return bool(lexeme.number or lexeme.period) or lexeme.kind in ("digits", "code", "quoted")


def _points_back(clause: Clause, gap: list[Lexeme], column: Column, end: int) -> bool:
    """After the table's name, "de 500, o valor mínimo" may ask to see that column."""
    if any(each.plays("by", "in") for each in gap):
        is_dated = column.type in TEMPORAL and clause.cursor.peek(end - 1).period is not None
        return is_dated or (column.type == "money" and gap[0].text in ("no", "na", "em"))
    if gap[0].plays("be") and gap[0].kind == "word":
        return True
    return gap[-1].plays("article") and not clause.has_named_table


def _has_own_value(cursor: Cursor, at: int) -> bool:
    following = cursor.upcoming("not", ahead=at + 1)
    if following.table:
        following = cursor.upcoming("not", ahead=cursor.past("not", ahead=at + 1) + 1)
    is_compared = following.plays(*BEFORE_VALUES, "presence", "function", "direction")
    return _is_value(following) or is_compared or following.is_unknown
