"""Which of two related tables a word is about."""

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.forms import gender, is_adjective
from lastro_query_interpreter.language.grammar import IDLE, INTRODUCING
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.subjects import BEFORE_VALUES, column_after_number

_JOINTS = ("and", "or", "comma", "not", "nor", "without", "except", "none", "event", *INTRODUCING)


def belongs_inside(cursor: Cursor, noun: Lexeme, inner: Lexicon, outer: Lexicon) -> bool:
    """Whether what comes next is still about a related table: "contas com faturas | vencidas"."""
    ahead = cursor.past(*_JOINTS, *IDLE)
    lexeme = cursor.peek(ahead)
    is_attached = not any(cursor.peek(n).plays("and", "or", "comma") for n in range(ahead))
    if lexeme.table or lexeme.kind == "end":
        return False
    if lexeme.plays("open"):
        return ahead == 0 or (is_attached and cursor.peek(-1) is noun)
    ours, theirs = (lexicon.table.full_name in lexeme.hits for lexicon in (inner, outer))
    if ours and theirs:
        return _agrees(cursor, lexeme, noun, outer, is_attached=is_attached)
    if ours or theirs:
        return ours
    if lexeme.number or lexeme.period or lexeme.plays("operator", "between", "day"):
        at = cursor.past(*BEFORE_VALUES, ahead=ahead)
        value = cursor.peek(at)
        if column_after_number(cursor, outer, at) and not column_after_number(cursor, inner, at):
            return False
        return bool(value.period or inner.amount() or not outer.amount())
    return lexeme.kind == "quoted" or lexeme.plays("named") or lexeme.is_person


def leads_onward(cursor: Cursor, inner: Table | None, outer: Table, catalog: Catalog) -> bool:
    """Whether only `inner` links to the next table: "alunos com matrículas | em cursos"."""
    following = cursor.peek(cursor.past("with", "of", "in", "article")).table
    if inner is None or following is None or following is outer:
        return False
    name = following.full_name
    return name in catalog.joins(inner.full_name) and name not in catalog.joins(outer.full_name)


def _agrees(
    cursor: Cursor, lexeme: Lexeme, noun: Lexeme, outer: Lexicon, *, is_attached: bool
) -> bool:
    describes = lexeme.terms(outer.table) and is_adjective(lexeme.text)
    ours, theirs = (
        gender(noun.text),
        gender(outer.table.label.split()[0].lower().replace("ã", "a").replace("ç", "c")),
    )
    if describes and ours and theirs and ours != theirs:
        return gender(lexeme.text) == ours
    if not is_attached:
        raise cursor.fail("scope", lexeme)
    return True
