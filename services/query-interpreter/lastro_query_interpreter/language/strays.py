"""Numbers that are no amount: "qualquer das duas", "preciso de 3", "de dois clientes"."""

from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.grammar import IDLE
from lastro_query_interpreter.language.lexeme import Lexeme

_A_FEW = 10
_MOST_ASKED_FOR = 100
_DEFINITE = ("do", "da", "dos", "das")


def is_stray(cursor: Cursor, ahead: int) -> bool:
    """Whether the number that far ahead, which has no column or unit, may count or name rows."""
    first, value = cursor.peek(), cursor.peek(ahead)
    last = ahead + 2 * _is_paired(cursor, ahead)
    if _is_money(value) or _is_money(cursor.peek(last)) or first.plays("amount", "day", "scale"):
        return False
    noun = cursor.peek(last + 1)
    if noun.is_person or noun.plays("rows") or (noun.table and last > ahead):
        return True
    if ahead == 0 and last == 0 and not noun.plays("bound"):
        return _is_a_pronoun(cursor)
    is_counting = ahead == 0 or first.plays("counting")
    most = (
        _MOST_ASKED_FOR if _stands_apart(cursor) else 0 if cursor.peek(-1).plays("of") else _A_FEW
    )
    return is_counting and _may_count(cursor.peek(last), most)


def is_an_afterthought(cursor: Cursor, before: Lexeme) -> bool:
    """The number just read says how many, and is no item of a list: "de 500 reais, duas"."""
    item, joint = cursor.peek(-1), cursor.peek(-2)
    if item.number and joint.text in ("uns", "umas"):
        return True
    is_last = joint.plays("comma") and not cursor.peek().plays("comma", "and", "or", "nor")
    return is_last and _may_count(item, _A_FEW) and not _may_count(before, _A_FEW)


def _is_a_pronoun(cursor: Cursor) -> bool:
    """Of a lone number, only "faturas de 500" gives the amount."""
    value, link = cursor.peek(), cursor.peek(-1)
    if link.text in _DEFINITE or link.text == "menos" or cursor.peek(-2).plays(*IDLE):
        return True
    is_doubtful = value.kind == "word" or _stands_apart(cursor)
    return is_doubtful and _may_count(value, _A_FEW)


def _stands_apart(cursor: Cursor) -> bool:
    before = cursor.peek(-1 - cursor.peek(-1).plays("of"))
    return before.kind == "end" or before.plays("comma", "stop", "open", *IDLE)


def _is_paired(cursor: Cursor, ahead: int) -> bool:
    return cursor.peek(ahead + 1).plays("to", "or") and bool(cursor.peek(ahead + 2).number)


def _is_money(lexeme: Lexeme) -> bool:
    return bool(lexeme.number and lexeme.number.money)


def _may_count(lexeme: Lexeme, most: int) -> bool:
    number = lexeme.number
    if number is None or number.money or "," in lexeme.text:
        return False
    return number.value % 1 == 0 and 1 <= number.value <= most
