"""Words that change what has already been said: "digo", "também serve", "não serve"."""

from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.cursor import Cursor


def correction(clause: Clause) -> bool:
    """`joints` settles what it takes back, once the next condition is known."""
    cursor = clause.cursor
    if not cursor.peek().plays("correcting", "hesitating"):
        return False
    clause.refuse_denial()
    word = cursor.take()
    if not clause.atoms:
        return True
    is_followed = any(x.hits or x.number or x.period for x in cursor.lexemes[cursor.at :])
    if word.plays("correcting") and not is_followed:
        raise cursor.fail("unclear", word)  # "black, digo, qualquer um"
    clause.lead |= {"correcting", "hesitating"} & word.roles.keys()
    return True


def acceptance(clause: Clause) -> bool:
    """ "Black, gold também" asks for more rows, and "black e virtual também" for fewer."""
    cursor, word = clause.cursor, clause.cursor.peek()
    last = clause.atoms[-1] if len(clause.atoms) > 1 and not clause.lead else None
    is_listed = last and last.joint == "comma" and not last.lead & {"with", "that"}
    if not (word.plays("accepting") or (word.plays("also") and is_listed and not clause.denial)):
        return False
    clause.refuse_denial()
    if clause.atoms:
        (last.lead if last else clause.lead).add("another set")
    cursor.take()
    return True


def the_rest(clause: Clause) -> bool:
    """After a condition that is not denied, "os outros" are the rows that fail it."""
    cursor = clause.cursor
    if not cursor.peek().plays("rest"):
        return False
    is_of_related_rows = clause.has_named_table and clause.after("with") and not clause.atoms
    if is_of_related_rows or (clause.atoms and not clause.atoms[-1].denial):
        raise cursor.fail("unclear")
    clause.refuse_denial()
    clause.lead |= {"but"} if clause.atoms else set()
    cursor.take()
    return True


def rejection(clause: Clause) -> bool:
    """ "Conta em CRELI não serve" denies the one condition just ahead of it."""
    cursor, word = clause.cursor, clause.cursor.peek()
    is_last = cursor.peek(1).kind == "end" or cursor.peek(1).text in (",", ".", ";", "!")
    if not (word.plays("rejecting", "not") and is_last and clause.atoms) or clause.denial:
        return False
    last = clause.atoms[-1]
    is_contrast = len(clause.atoms) > 1 and "but" in last.lead
    if clause.lead or clause.depth or not (word.plays("rejecting") or is_contrast):
        return False
    if last.denial or not _stands_alone(clause) or _may_reject_more(cursor):
        raise cursor.fail("unclear")
    last.denial = "not"
    clause.lead.add("but")
    cursor.take()
    return True


def affirmation(clause: Clause) -> bool:
    """The first half of "crédito sim, extraviado não"."""
    cursor = clause.cursor
    is_contrasted = cursor.peek(1).plays("comma", "and") and cursor.lexemes[-1].text in ("nao", ".")
    if cursor.peek().text != "sim" or not (is_contrasted and clause.atoms) or clause.lead:
        return False
    clause.refuse_denial()
    clause.lead.add("but")
    cursor.take()
    return True


def _stands_alone(clause: Clause) -> bool:
    """In "black, virtual não serve" and "black virtual não serve", both may be refused."""
    return len(clause.atoms) == 1 or bool(clause.atoms[-1].lead & {"but", "stop"})


def _may_reject_more(cursor: Cursor) -> bool:
    """ "Black não serve, gold também"."""
    return any(x.plays("also", "or") or x.text == "?" for x in cursor.lexemes[cursor.at :])
