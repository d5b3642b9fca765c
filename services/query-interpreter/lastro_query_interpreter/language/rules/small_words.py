"""Words that are no condition themselves, but link, join or deny conditions."""

from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.grammar import LINKS
from lastro_query_interpreter.language.rules.idle_words import refuse_loose_verb

_DENIALS = ("not", "without", "nor", "except")
_JOINTS = ("or", "and", "comma", "stop")

_ONE = ("um", "uma", "uns", "umas")
_CONTRASTS = ("mas", "porem", "so")


def link(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not lexeme.plays(*LINKS) or lexeme.number or lexeme.hits or lexeme.table:
        return False
    if _states_no_fact(clause.cursor):
        raise clause.cursor.fail("unclear")
    refuse_loose_verb(clause)
    clause.lead |= LINKS & clause.cursor.take().roles.keys()
    clause.lead |= {"whether"} if lexeme.text in ("seja", "sejam") else set()
    is_under_way = clause.has_named_table or clause.atoms or lexeme.text == "com"
    if lexeme.plays("with", "that") and is_under_way:
        clause.choosing = False
    return True


def _states_no_fact(cursor: Cursor) -> bool:
    """ "Que podem ser bloqueados" are not blocked yet, and ", mesmo bloqueados" need not be."""
    lexeme, before = cursor.peek(), cursor.peek(-1)
    if before.text == "que" and lexeme.plays("modal"):
        return is_participle(cursor.upcoming().text) or cursor.peek(1).text in ("pra", "pro")
    return lexeme.text == "mesmo" and before.plays("comma")


def denial(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    role = next((role for role in _DENIALS if role in lexeme.roles), None)
    if lexeme.plays("never") and cursor.upcoming("aspect", "none", ahead=1).table:
        role = "not"
    if lexeme.plays("none"):
        is_last = clause.atoms and not clause.lead and cursor.peek(1).kind in ("end", "mark")
        is_denied = is_last and clause.atoms[-1].said.lower().startswith(("sem ", "não ", "nao "))
        if (
            clause.denial
            or is_denied
            or (clause.atoms and clause.atoms[-1].denial and not clause.lead)
        ):
            cursor.take()  # "sem nenhum bloqueio" denies once
            return True
        role = "without"
    if role is None:
        return False
    if role == "nor":
        clause.lead |= {"and", "nor"}
    else:
        clause.refuse_denial()
    clause.lead -= {"be", "with"}
    clause.denial, clause.choosing = (role, cursor.take()), False
    return True


def not_only(clause: Clause) -> bool:
    """ "Não só físico como também black" is both, but "não só os físicos…" opens two groups."""
    cursor = clause.cursor
    if not cursor.peek().plays("not_only"):
        return False
    is_completed = any(lexeme.plays("also") for lexeme in cursor.lexemes[cursor.at :])
    if not (is_completed and clause.has_named_table) or cursor.peek(1).plays("article"):
        raise cursor.fail("unclear")
    clause.refuse_denial()
    cursor.take()
    return True


def joint(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    role = next((role for role in _JOINTS if role in lexeme.roles), None)
    if role is None:
        return False
    if clause.after("column") and lexeme.text == "e":
        cursor.take()  # "é", typed without its accent
        return True
    if lexeme.text == "alem" and any(x.plays("quantifier") for x in cursor.lexemes[: cursor.at]):
        raise cursor.fail("unclear")  # "outro além de" leaves out, where "além de" adds
    clause.refuse_denial()  # "black não, só platinum"
    if role == "or" and cursor.peek(-1).plays("with") and cursor.peek(1).plays("without", "not"):
        raise cursor.fail("unclear")  # "com ou sem"
    if role == "or" and (not clause.atoms or clause.after("that", "and")):
        role = "either"
    clause.lead = (clause.lead - {"by", "with", "of", "in", "be"}) | {role}
    clause.lead |= {"but"} if lexeme.text in _CONTRASTS or lexeme.words[-1].text == "sim" else set()
    clause.lead |= {"slash"} if lexeme.text == "/" and len(lexeme.words) == 1 else set()
    clause.lead |= {"another set"} if role == "and" and _opens_another_set(clause) else set()
    cursor.take()
    return True


def _opens_another_set(clause: Clause) -> bool:
    """ "Os roubados e os perdidos", "tanto black quanto gold": more rows, not fewer."""
    cursor = clause.cursor
    if not clause.atoms or cursor.peek().text in _CONTRASTS:
        return False
    if cursor.peek().text == "quanto":
        return not any(each.plays("be", "with") for each in cursor.lexemes[1 : cursor.at])
    following = cursor.upcoming("also", ahead=1)
    is_said = following.has_terms or cursor.peek(2).plays("that", "with", "without", "of")
    is_another = (
        cursor.peek(1).text in _ONE and following.has_terms and not clause.atoms[-1].lead & {"with"}
    )
    is_another = is_another or cursor.peek(1).text in ("outro", "outra", "outros", "outras")
    return (
        following.table is clause.table
        or is_another
        or (cursor.peek(1).text in ("os", "as") and is_said)
    )
