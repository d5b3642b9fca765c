"""Words that change what has already been said: "digo", "também serve", "quero os outros"."""

from lastro_query_interpreter.language.clause import Clause


def correction(clause: Clause) -> bool:
    """`logic` settles what it takes back, once the next condition is known."""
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
