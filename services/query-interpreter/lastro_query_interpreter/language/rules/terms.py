"""Words that are a whole condition: "roubados", "em CRELI"."""

from lastro_query_interpreter.catalog.model import Column
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.forms import gender, is_adjective, is_finite_past
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import TermSense
from lastro_query_interpreter.language.naming import column_of
from lastro_query_interpreter.language.phrases import Closeness, Hit
from lastro_query_interpreter.plan import Comparison, leaves


def term(clause: Clause) -> bool:
    cursor, lexeme = clause.cursor, clause.cursor.peek()
    hits = lexeme.terms(clause.table)
    if not hits or lexeme.table is clause.table:
        return False
    is_loose = hits[0].closeness == Closeness.ROOT
    role = _column_that_follows(clause, hits)
    hits = _of_column(
        hits, role or (clause.recent if clause.after("column", "or", "comma", "nor") else None)
    )
    meanings = [hit.meaning.condition(cursor.today) for hit in hits]
    if any(meaning != meanings[0] for meaning in meanings[1:]):
        names = dict.fromkeys(hit.meaning.column for hit in hits)
        raise cursor.fail("which column", lexeme, *(clause.table[n].label for n in names if n))
    if (
        cursor.peek(-1).is_person
        and hits[0].meaning.column is None
        and is_finite_past(lexeme.text)
        and len(lexeme.words) == 1
    ):
        raise cursor.fail("unclear", cursor.peek(-1))  # "que o cliente bloqueou" says who did
    if _describes_last_noun(clause) or _is_intended(clause):
        raise cursor.fail("unclear")
    cursor.doubts += ["inflection"] * is_loose
    cursor.learned += filter(None, [hits[0].meaning.learned])
    cursor.at += 3 if role else 1
    clause.add(meanings[0], lexeme, is_term=True)
    _pass_own_column(clause, hits[0].meaning.column)
    return True


def _pass_own_column(clause: Clause, name: str | None) -> None:
    """ "PicPay é o emissor" only says whose value the term is."""
    cursor = clause.cursor
    ahead = 0
    while cursor.peek(ahead).plays("be", "article") and cursor.peek(ahead).kind == "word":
        ahead += 1
    if not ahead:
        return
    noun, following = cursor.peek(ahead), cursor.upcoming(ahead=ahead + 1)
    names = {hit.meaning.column.name for hit in noun.columns(clause.table)}
    is_last = following.kind == "end" or following.table or following.plays("comma", "stop")
    if is_last and not noun.has_terms and names == {name}:
        cursor.at += ahead + 1


def _describes_last_noun(clause: Clause) -> bool:
    """In "contas com acordo encerrado", the ending shows that it is not the account that ended."""
    word, noun = clause.cursor.peek(), clause.cursor.peek(-1)
    if not (clause.atoms and noun.hits and is_adjective(word.text)) or is_adjective(
        noun.words[-1].text
    ):
        return False
    said, last = word.terms(clause.table)[0].meaning, clause.atoms[-1]
    if not last.is_term or "with" not in last.lead or said.column in last.subject:
        return False
    rows = next((each.text for each in clause.cursor.lexemes if each.table is clause.table), "")
    is_other_gender = gender(rows) and gender(word.text) == gender(noun.text) != gender(rows)
    return bool(is_other_gender) or (
        rows.endswith("s") and not word.text.endswith("s") and not last.denial
    )


def _is_intended(clause: Clause) -> bool:
    """ "Cartões para cancelamento" are not cancelled yet, though "enviados para" would be."""
    cursor = clause.cursor
    if cursor.peek(-1).plays("allowing"):
        return is_a_mark(clause, cursor.peek())
    is_action = cursor.peek().text.endswith(("mento", "cao", "eio"))
    return is_action and cursor.peek(-1).text == "pra" and not clause.after("be", "event", "with")


def is_a_mark(clause: Clause, term: Lexeme) -> bool:
    """It tests a column that may be empty, so it is something that happens to a row."""
    conditions = (hit.meaning.condition(clause.cursor.today) for hit in term.terms(clause.table))
    tests = [test for condition in conditions for test in leaves(condition)]
    return bool(tests) and all(
        isinstance(test, Comparison) and "" in clause.table[test.field].values for test in tests
    )


def compared_term(clause: Clause) -> bool:
    """ "Igual a" adds nothing to a term, and "diferente de" denies it."""
    cursor = clause.cursor
    operator = cursor.peek().roles.get("operator")
    if operator not in ("=", "!=") or not cursor.upcoming(ahead=1).terms(clause.table):
        return False
    if operator == "!=":
        clause.refuse_denial()
        clause.denial = ("not", cursor.peek())
        clause.lead = (clause.lead - {"be", "with"}) | {"different"}
    cursor.take()
    return True


def introduces_term(clause: Clause, column: Column) -> bool:
    """Whether the column just passed is like "status" in "com status de nova"."""
    cursor = clause.cursor
    ahead = cursor.past("not", "named")
    between = cursor.peek(ahead)
    if between.roles.get("operator") in ("=", "!=") or (
        between.text == "e" and not clause.choosing
    ):
        ahead = cursor.past(ahead=ahead + 1)
    value = cursor.peek(ahead)
    is_switch = any(hit.meaning.column.type == "boolean" for hit in value.columns(clause.table))
    is_aspect = cursor.peek(-1).plays("aspect") and not clause.choosing
    if is_switch and is_aspect and (ahead == 0 or cursor.peek().plays("of")):
        return True  # "sem a função de aproximação"
    owners = {hit.meaning.column for hit in value.terms(clause.table)}
    is_shown = clause.choosing and cursor.peek().plays("of") and not clause.after("in", "by")
    if not owners or column.type == "boolean" or is_shown:
        return False
    if column.name in owners:
        return not column.open
    is_named_condition = None in owners and bool(column.values)
    return value.kind != "quoted" and (is_named_condition or cursor.peek(-1).plays("aspect"))


def _column_that_follows(clause: Clause, hits: list[Hit[TermSense]]) -> Column | None:
    """ "Recife como destino"."""
    cursor = clause.cursor
    column = (
        column_of(cursor, cursor.peek(2), clause.lexicon) if cursor.peek(1).text == "como" else None
    )
    return column if column and any(hit.meaning.column == column.name for hit in hits) else None


def _of_column(hits: list[Hit[TermSense]], column: Column | None) -> list[Hit[TermSense]]:
    return [hit for hit in hits if column and hit.meaning.column == column.name] or hits
