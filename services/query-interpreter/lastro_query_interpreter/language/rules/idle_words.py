"""Words that say nothing where they stand, though some would elsewhere."""

from itertools import takewhile

from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.forms import is_adjective, is_finite_past, is_participle
from lastro_query_interpreter.language.grammar import IDLE, LINKS
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.rules.terms import is_a_mark

_ONLY_BEING = ("tem", "tenha", "tiver", "possu", "seja", "for", "const", "aparec", "ha")
_ABOUT_THE_ASKER = ("exist", "ha", "temos", "precis")


def indifference(clause: Clause) -> bool:
    """ "Tanto faz o NFC" and "de qualquer emissor" name a column only to leave it free."""
    cursor, opener = clause.cursor, clause.cursor.peek()
    if not opener.plays("indifferent") or clause.denial:
        return False
    ahead = cursor.past("ask", ahead=1)
    lexeme, following = cursor.peek(ahead), cursor.peek(ahead + 1)
    columns = [hit.meaning.column for hit in lexeme.columns(clause.table)]
    is_last = following.kind == "end" or following.plays(
        "comma", "stop", "and", "with", "filler", "except"
    )
    if not columns or lexeme.has_terms or not is_last:
        return False
    # "Com qualquer cupom" asks for one, so "qualquer" frees only a column that is never empty.
    if opener.plays("article") and not all(c.values and "" not in c.values for c in columns):
        return False
    cursor.at += ahead + 1
    clause.lead -= LINKS
    return True


def reference(clause: Clause) -> bool:
    """ "Nessa" and "nesse valor" add nothing, if they point back to an earlier phrase."""
    cursor = clause.cursor
    if not (cursor.peek().plays("referring") and clause.atoms) or clause.denial:
        return False
    since = takewhile(lambda x: not x.has_terms and not x.number, cursor.lexemes[cursor.at :: -1])
    if not any(lexeme.kind == "mark" for lexeme in since):
        return False
    noun = cursor.peek(1)
    names = {hit.meaning.column.name for hit in noun.columns(clause.table)}
    is_said = any(not atom.denial and names & atom.subject for atom in clause.atoms)
    if (noun.hits or noun.table or noun.is_person) and not is_said:
        return False  # "nesse cliente" is one that was never named
    cursor.at += 1 + (is_said or noun.plays("aspect"))
    return True


def refuse_loose_verb(clause: Clause) -> None:
    """With no object, the verb in "que o cliente recebeu" is itself the condition."""
    cursor, verb = clause.cursor, clause.cursor.peek()
    if not clause.has_named_table:
        return
    is_preposition = verb.plays("of", "in", "by") or (
        verb.plays("with") and verb.words[-1].text == "com"
    )
    if is_preposition and cursor.peek(1).kind == "end":
        raise cursor.fail("unclear")
    if not clause.after("that") or verb.text.startswith(_ONLY_BEING):
        return
    if cursor.peek(-1).is_person and verb.plays("with", "ask"):
        following = cursor.upcoming(*IDLE, ahead=1)
    elif verb.plays("with", "be"):
        following = cursor.peek(1)
    else:
        return
    if following.kind == "end" or following.plays("stop"):
        raise cursor.fail("unclear")


def idle_word(clause: Clause) -> bool:
    lexeme = clause.cursor.peek()
    if not _is_idle(clause, lexeme):
        return False
    refuse_loose_verb(clause)
    _refuse_quantifier(clause)
    if lexeme.plays("ask", "only", "filler"):
        clause.refuse_denial()  # "não só os black"
    if lexeme.plays("ask") and clause.atoms and clause.after("comma", "and"):
        _refuse_what_is_had(clause)
        clause.lead.add("but")  # "não quero os virtuais, quero os físicos"
    if lexeme.plays("indifferent") and clause.cursor.upcoming(ahead=1).hits:
        clause.lead.add("indifferent")
    if clause.shapes and lexeme.plays("distinct"):
        clause.shapes.shape.distinct = True
    narrows = lexeme.plays("only") and not clause.after("with", "that")
    if clause.depth == 0 and (lexeme.plays("ask", "own") or narrows):
        clause.choosing = True
    clause.lead |= {"per", "event"} & clause.cursor.take().roles.keys()
    clause.lead |= {"event"} if is_participle(lexeme.text) else set()
    return True


def _refuse_what_is_had(clause: Clause) -> None:
    """In "tenho um black, preciso de um virtual", the first is not asked for."""
    cursor = clause.cursor
    for lexeme in cursor.lexemes[: cursor.at]:
        if lexeme.text == "tenho" and len(lexeme.words) == 1:
            raise cursor.fail("unclear", lexeme)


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
    if _describes_rows(clause, lexeme):
        return False
    if lexeme.plays(*IDLE, "per", "distinct"):
        return True
    if lexeme.plays("hail"):
        return not (clause.has_named_table and cursor.peek(-1).plays("of", "by", "with", "article"))
    if lexeme.is_person:
        return not (clause.after("by") and clause.atoms)  # "bloqueados pelo cliente" says who
    following = cursor.upcoming("not", "operator", "and", ahead=1)
    is_switch = any(hit.meaning.column.type == "boolean" for hit in following.columns(clause.table))
    if _only_colours(clause, lexeme):
        return True
    if lexeme.text == "mais" and clause.denial and clause.after("be", "with"):
        return bool(following.terms(clause.table) or is_switch)  # "não estão mais ativas"
    if (following.terms(clause.table) or is_switch) and _only_introduces(clause, following):
        return True
    if lexeme.plays("joining", "between"):
        return following.table is clause.table and not clause.has_named_table
    return lexeme.plays("event") and _has_a_time(clause, following)


def _describes_rows(clause: Clause, lexeme: Lexeme) -> bool:
    """Filler elsewhere is a condition in "pedido urgente", "em envio" and "com consulta"."""
    before = clause.cursor.peek(-1)
    if lexeme.plays("exclaiming") and (before.table or clause.after("that")):
        return True
    if not clause.has_named_table or len(lexeme.words) > 1 or clause.choosing:
        return False
    if before.text == "com":
        return lexeme.plays("ask", "filler") and not lexeme.plays("quantifier")
    is_verb = lexeme.text.endswith(("ar", "er", "ir"))
    is_linked = before.plays("of", "in", "by") and not before.plays("article")
    return lexeme.plays("ask") and is_linked and not is_verb and not before.text.startswith("entre")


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


def _only_colours(clause: Clause, lexeme: Lexeme) -> bool:
    """It adds nothing to the condition beside it: "acordo firmado", "500 reais cravados"."""
    cursor = clause.cursor
    is_last = cursor.peek(1).kind in ("end", "mark") or cursor.peek(1).plays("and", "or", *IDLE)
    is_had = clause.atoms and (clause.atoms[-1].denial or "with" in clause.atoms[-1].lead)
    if lexeme.plays("trailing") and is_last and is_had and _is_noun_term(cursor.peek(-1)):
        return True
    if lexeme.plays("size") and not clause.denial and cursor.peek(1).plays("comma", "open", "be"):
        return cursor.upcoming(ahead=2).plays("operator", "between")
    return lexeme.plays("exactly") and bool(cursor.peek(-1).number or cursor.peek(-1).period)


def _only_introduces(clause: Clause, term: Lexeme) -> bool:
    """Whether the word at the cursor says nothing that the term after it does not."""
    word, link = clause.cursor.peek(), clause.cursor.peek(1)
    if word.plays("placed", "labelled") and link.plays("in", "by"):
        return True
    if word.plays("labelled"):
        return link.plays("with") or (term is link and not is_adjective(term.text))
    if word.plays("occurrence") and link.plays("of", "in", "by"):
        return is_a_mark(clause, term)
    return word.plays("aspect") and not (link.plays("and") and is_finite_past(word.text))
