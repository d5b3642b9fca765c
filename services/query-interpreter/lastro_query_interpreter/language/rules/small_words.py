"""Words that are no condition themselves, but say how conditions join, or say nothing."""

from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.grammar import IDLE, LINKS
from lastro_query_interpreter.language.lexeme import Lexeme

_DENIALS = ("not", "without", "nor", "except")
_JOINTS = ("or", "and", "comma", "stop")
_CONTRASTS = ("mas", "porem", "so")
_ABOUT_THE_ASKER = ("exist", "ha", "temos", "precis")


def link(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not lexeme.plays(*LINKS) or lexeme.number or lexeme.hits or lexeme.table:
        return False
    is_modal = lexeme.plays("modal") and clause.cursor.peek(-1).text == "que"
    if is_modal and is_participle(clause.cursor.upcoming().text):
        raise clause.cursor.fail("unclear")
    clause.lead |= LINKS & clause.cursor.take().roles.keys()
    is_under_way = clause.has_named_table or clause.atoms or lexeme.text == "com"
    if lexeme.plays("with", "that") and is_under_way:
        clause.choosing = False
    return True


def denial(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    role = next((role for role in _DENIALS if role in lexeme.roles), None)
    if lexeme.plays("none"):
        if clause.denial or (clause.atoms and clause.atoms[-1].denial and not clause.lead):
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


def joint(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    role = next((role for role in _JOINTS if role in lexeme.roles), None)
    if role is None:
        return False
    if clause.after("column") and lexeme.text == "e":
        cursor.take()  # "é", typed without its accent
        return True
    clause.refuse_denial()  # "black não, só platinum"
    if role == "or" and cursor.peek(-1).plays("with") and cursor.peek(1).plays("without", "not"):
        raise cursor.fail("unclear")  # "com ou sem"
    if role == "or" and (not clause.atoms or clause.after("that", "and")):
        role = "either"
    clause.lead = (clause.lead - {"by", "with", "of", "in", "be"}) | {role}
    clause.lead |= {"but"} if lexeme.text in _CONTRASTS else set()
    cursor.take()
    return True


def idle_word(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not _is_idle(clause, lexeme):
        return False
    if lexeme.plays("ask", "only", "filler"):
        clause.refuse_denial()  # "não só os black"
    if clause.shapes and lexeme.plays("distinct"):
        clause.shapes.shape.distinct = True
    narrows = lexeme.plays("only") and not clause.after("with", "that")
    if clause.depth == 0 and (lexeme.plays("ask", "own") or narrows):
        clause.choosing = True
    clause.lead |= {"per", "event"} & clause.cursor.take().roles.keys()
    clause.lead |= {"event"} if is_participle(lexeme.text) else set()
    return True


def _is_idle(clause: Clause, lexeme: Lexeme) -> bool:
    cursor = clause.cursor
    if lexeme.plays("ask") and cursor.peek(-1).text == "que" and clause.has_named_table:
        return lexeme.text.startswith(_ABOUT_THE_ASKER)  # "cartões que faltam" is a condition
    if lexeme.plays(*IDLE, "per", "distinct"):
        return True
    if lexeme.plays("hail"):
        return not (clause.has_named_table and cursor.peek(-1).plays("of", "by", "with", "article"))
    if lexeme.is_person:
        return not (clause.after("by") and clause.atoms)  # "bloqueados pelo cliente" says who
    following = cursor.upcoming("not", "operator", "and", ahead=1)
    is_switch = any(hit.meaning.column.type == "boolean" for hit in following.columns(clause.table))
    if lexeme.plays("aspect") and (following.terms(clause.table) or is_switch):
        return True
    if lexeme.plays("joining", "between"):
        return following.table is clause.table and not clause.has_named_table
    return lexeme.plays("event") and _has_a_time(clause, following)


def _has_a_time(clause: Clause, following: Lexeme) -> bool:
    """ "Fabricados" is the table's own event where a date says when: before it or after."""
    times = {column.name for column in clause.lexicon.times}
    shown = clause.shapes.shape.columns if clause.shapes else ()
    is_dated = any(atom.subject <= times for atom in clause.atoms) or not times.isdisjoint(shown)
    return bool(
        is_dated
        or following.number
        or following.period
        or following.plays("day", "between")
        or following.columns(clause.table)
    )
