"""Words that are no condition themselves, but say how conditions join, or say nothing."""

from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.grammar import IDLE, LINKS
from lastro_query_interpreter.language.lexeme import Lexeme

_DENIALS = ("not", "without", "nor", "except")
_JOINTS = ("or", "and", "comma", "stop")
_ONLY_BEING = ("tem", "tenha", "tiver", "possu", "seja", "for", "const", "aparec", "ha")
_ONE = ("um", "uma", "uns", "umas")
_CONTRASTS = ("mas", "porem", "so")
_ABOUT_THE_ASKER = ("exist", "ha", "temos", "precis")


def link(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not lexeme.plays(*LINKS) or lexeme.number or lexeme.hits or lexeme.table:
        return False
    is_modal = lexeme.plays("modal") and clause.cursor.peek(-1).text == "que"
    is_yet_to_be = is_participle(clause.cursor.upcoming().text) or clause.cursor.peek(1).text in (
        "pra",
        "pro",
    )
    is_granted = lexeme.text == "mesmo" and clause.cursor.peek(-1).plays(
        "comma"
    )  # ", mesmo bloqueados"
    if (is_modal and is_yet_to_be) or is_granted:
        raise clause.cursor.fail("unclear")
    _refuse_loose_verb(clause)
    clause.lead |= LINKS & clause.cursor.take().roles.keys()
    is_under_way = clause.has_named_table or clause.atoms or lexeme.text == "com"
    if lexeme.plays("with", "that") and is_under_way:
        clause.choosing = False
    return True


def _refuse_loose_verb(clause: Clause) -> None:
    """With no object, the verb in "que o cliente recebeu" is itself the condition."""
    cursor, verb = clause.cursor, clause.cursor.peek()
    if not (clause.has_named_table and clause.after("that")) or verb.text.startswith(_ONLY_BEING):
        return
    if cursor.peek(-1).is_person and verb.plays("with", "ask"):
        following = cursor.upcoming(*IDLE, ahead=1)
    elif verb.plays("with", "be"):
        following = cursor.peek(1)
    else:
        return
    if following.kind == "end" or following.plays("stop"):
        raise cursor.fail("unclear")


def indifference(clause: Clause) -> bool:
    """ "Tanto faz o NFC" and "de qualquer emissor" name a column only to leave it free."""
    cursor, opener = clause.cursor, clause.cursor.peek()
    if not opener.plays("indifferent") or clause.denial:
        return False
    ahead = cursor.past("ask", ahead=1)
    lexeme, following = cursor.peek(ahead), cursor.peek(ahead + 1)
    columns = [hit.meaning.column for hit in lexeme.columns(clause.table)]
    is_last = following.kind == "end" or following.plays("comma", "stop", "and", "with", "filler")
    if not columns or lexeme.has_terms or not is_last:
        return False
    # "Com qualquer cupom" asks for one, so "qualquer" frees only a column that is never empty.
    if opener.plays("article") and not all(c.values and "" not in c.values for c in columns):
        return False
    cursor.at += ahead + 1
    clause.lead -= LINKS
    return True


def denial(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    role = next((role for role in _DENIALS if role in lexeme.roles), None)
    if lexeme.plays("never") and cursor.upcoming("aspect", "none", ahead=1).table:
        role = "not"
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
    if lexeme.text == "alem" and any(x.plays("quantifier") for x in cursor.lexemes[: cursor.at]):
        raise cursor.fail("unclear")  # "outro além de" leaves out, where "além de" adds
    clause.refuse_denial()  # "black não, só platinum"
    if role == "or" and cursor.peek(-1).plays("with") and cursor.peek(1).plays("without", "not"):
        raise cursor.fail("unclear")  # "com ou sem"
    if role == "or" and (not clause.atoms or clause.after("that", "and")):
        role = "either"
    clause.lead = (clause.lead - {"by", "with", "of", "in", "be"}) | {role}
    clause.lead |= {"but"} if lexeme.text in _CONTRASTS or lexeme.words[-1].text == "sim" else set()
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
    is_another = is_another or cursor.peek(1).text in ("outro", "outra")
    return (
        following.table is clause.table
        or is_another
        or (cursor.peek(1).text in ("os", "as") and is_said)
    )


def idle_word(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not _is_idle(clause, lexeme):
        return False
    _refuse_loose_verb(clause)
    _refuse_quantifier(clause)
    if lexeme.plays("ask", "only", "filler"):
        clause.refuse_denial()  # "não só os black"
    if lexeme.plays("ask") and clause.atoms and clause.after("comma", "and"):
        clause.lead.add("but")  # "não quero os virtuais, quero os físicos"
    if clause.shapes and lexeme.plays("distinct"):
        clause.shapes.shape.distinct = True
    narrows = lexeme.plays("only") and not clause.after("with", "that")
    if clause.depth == 0 and (lexeme.plays("ask", "own") or narrows):
        clause.choosing = True
    clause.lead |= {"per", "event"} & clause.cursor.take().roles.keys()
    clause.lead |= {"event"} if is_participle(lexeme.text) else set()
    return True


def _refuse_quantifier(clause: Clause) -> None:
    """ "Com outro titular" compares rows, unless it says other than what."""
    cursor = clause.cursor
    if not (cursor.peek().plays("quantifier") and clause.has_named_table):
        return
    noun, rest = cursor.peek(1), cursor.upcoming(ahead=2)
    says_which = rest.plays("not", "except") or rest.roles.get("operator") == "!="
    is_rows = noun.table and noun.table is not clause.table
    if is_rows or ((noun.columns(clause.table) or noun.is_person) and not says_which):
        raise cursor.fail("unclear")


def _is_idle(clause: Clause, lexeme: Lexeme) -> bool:
    cursor = clause.cursor
    if lexeme.plays("ask") and cursor.peek(-1).text == "que" and clause.has_named_table:
        return lexeme.text.startswith(_ABOUT_THE_ASKER)  # "cartões que faltam" is a condition
    if lexeme.plays("exclaiming") and (cursor.peek(-1).table or clause.after("that")):
        return False
    if lexeme.plays(*IDLE, "per", "distinct"):
        return True
    if lexeme.plays("hail"):
        return not (clause.has_named_table and cursor.peek(-1).plays("of", "by", "with", "article"))
    if lexeme.is_person:
        return not (clause.after("by") and clause.atoms)  # "bloqueados pelo cliente" says who
    following = cursor.upcoming("not", "operator", "and", ahead=1)
    is_switch = any(hit.meaning.column.type == "boolean" for hit in following.columns(clause.table))
    is_last = cursor.peek(1).kind in ("end", "mark") or cursor.peek(1).plays(*_JOINTS, *IDLE)
    if lexeme.plays("trailing") and is_last and _is_noun_term(cursor.peek(-1)):
        return True
    if lexeme.text == "mais" and clause.denial and clause.after("be", "with"):
        return bool(following.terms(clause.table) or is_switch)  # "não estão mais ativas"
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


def _is_noun_term(lexeme: Lexeme) -> bool:
    return lexeme.has_terms and not is_participle(lexeme.text)
