"""Values that come with no column ahead of them."""

from lastro_query_interpreter.catalog.model import NUMERIC, Column
from lastro_query_interpreter.checks.reasoning import implies
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.comparisons import CONTAINS, Predicate, like
from lastro_query_interpreter.language.grammar import grammar
from lastro_query_interpreter.language.lexicon import is_identifier
from lastro_query_interpreter.language.naming import column_of
from lastro_query_interpreter.language.rules.columns import pass_repetition
from lastro_query_interpreter.language.strays import is_stray
from lastro_query_interpreter.language.subjects import (
    BEFORE_VALUES,
    column_after_number,
    column_for_value,
)
from lastro_query_interpreter.language.texts import read_text
from lastro_query_interpreter.plan import Comparison, Condition

_LONGEST_CODE = 4


def number_or_date(clause: Clause) -> bool:
    """ "Acima de 800", "com 4 cilindros", "depois de 2014"."""
    cursor, first = clause.cursor, clause.cursor.peek()
    ahead = cursor.past(*BEFORE_VALUES)
    value, following = cursor.peek(ahead), cursor.peek(ahead + 1)
    if not (value.number or value.period) or (ahead and not first.plays(*BEFORE_VALUES)):
        return False
    if value.number and (following.table or following.plays("rows")):
        if first.roles.get("operator") == ">=" and value.number.value == 1:
            cursor.at += ahead + 1  # "pelo menos uma fatura"
            return True
        if not column_after_number(cursor, clause.lexicon, ahead):
            raise cursor.fail("unclear", value)
    recent = (
        clause.recent
        if clause.atoms and clause.recent and clause.recent.name in clause.atoms[-1].subject
        else None
    )
    column = _column_of_value(clause, recent, ahead)
    if column and _may_be_of_a_shown_column(clause, column, ahead):
        raise cursor.fail("no column", value)
    test = Predicate(cursor, clause.lexicon, column).read() if column else None
    if column is None or test is None or (column is recent and _repeats_last(clause, test)):
        if test is None and name_of_a_row(clause):
            return True
        raise cursor.fail("no column", value)
    clause.recent = column
    pass_repetition(clause, column, expected=True)
    return clause.add(test, first)


def _column_of_value(clause: Clause, recent: Column | None, ahead: int) -> Column | None:
    cursor, number = clause.cursor, clause.cursor.peek(ahead).number
    column = column_for_value(cursor, clause.lexicon, recent, clause.lead)
    if not number or number.money or column_after_number(cursor, clause.lexicon, ahead):
        return column
    if recent and (recent.digits or is_identifier(recent)):
        if ahead == 0 and (clause.after("or") or clause.denial):
            return recent if cursor.peek().kind == "digits" else None  # "do cliente 7, ou do 8"
        if column is recent and clause.after("or") and clause.lexicon.amount():
            return None  # "com id 5 ou acima de 500"
    is_continued = column is recent and (ahead > 0 or clause.after("or") or clause.denial)
    if column in clause.lexicon.times or is_continued:
        return column
    return None if is_stray(cursor, ahead) else column


def _may_be_of_a_shown_column(clause: Clause, implied: Column, ahead: int) -> bool:
    """In "o frete dos pedidos acima de 50", either the freight or the total is above 50."""
    cursor, lexicon = clause.cursor, clause.lexicon
    shown = clause.shapes.shape.columns if clause.shapes else ()
    if not shown or clause.atoms or clause.after("with", "that", "of", "event"):
        return False
    last = clause.table[shown[-1]]
    if last is implied or is_identifier(last) or column_after_number(cursor, lexicon, ahead):
        return False
    if implied in lexicon.times:
        return last in lexicon.times
    return last.type in NUMERIC and last not in lexicon.times and not cursor.peek().plays("scale")


def text_before_column(clause: Clause) -> bool:
    """ "Tem 'Silva' no nome", "com Recife como destino"."""
    cursor, first, start = clause.cursor, clause.cursor.peek(), clause.cursor.at
    shape = first.roles.get("operator", "")
    if "{}" in shape or first.plays("piece"):
        cursor.take()
        cursor.skip_links("piece")
    verbatim = set(cursor.verbatim)
    text = None if cursor.peek().number else read_text(cursor, any_word=cursor.at > start)
    link = cursor.peek().text
    if text is not None and link in ("como", "em", "no", "na", "nos", "nas"):
        cursor.skip_links("own", "field")
        column = None if cursor.peek().table else column_of(cursor, cursor.peek(), clause.lexicon)
        following = cursor.upcoming(ahead=1)
        has_own_value = (
            following.kind == "quoted" or following.is_unknown or following.terms(clause.table)
        )
        if column and column.type == "text" and not has_own_value:
            cursor.take()
            if link == "como":
                return clause.add(Comparison(field=column.name, operator="=", value=text), first)
            return clause.add(like(column, shape if "{}" in shape else CONTAINS, text), first)
    cursor.at, cursor.verbatim = start, verbatim
    return False


def another_pattern(clause: Clause) -> bool:
    """The second half of "nome começa com A e termina com Z"."""
    is_pattern = "{}" in clause.cursor.peek().roles.get("operator", "")
    return is_pattern and clause.after("and", "or") and _read(clause, clause.recent)


def end_of_a_trip(clause: Clause) -> bool:
    """ "Voos de GRU para 'Natal'"."""
    cursor, ends = clause.cursor, grammar().ends
    if cursor.peek().roles or cursor.peek(-1).text not in ends:
        return False
    columns = {link: clause.lexicon.named(noun) for link, noun in ends.items()}
    return all(columns.values()) and _read(clause, columns[cursor.peek(-1).text])


def place(clause: Clause) -> bool:
    """ "Lojas em Recife", where only one column could hold a place."""
    cursor = clause.cursor
    if cursor.peek().roles or cursor.peek(-1).text != "em" or cursor.peek().kind == "digits":
        return False
    columns = _places(clause)
    return (
        len(columns) == 1
        and next(iter(columns)) in grammar().places[:2]
        and _read(clause, *columns.values())
    )


def name_of_a_row(clause: Clause) -> bool:
    """ "O museu 'Plaza'", "o cantor chamado Joe", "a fatura 42"."""
    cursor, lexicon, first = clause.cursor, clause.lexicon, clause.cursor.peek()
    before = cursor.peek(-1)
    is_beside = before.table is clause.table or (before.holds_table and clause.after("shown"))
    is_owner = clause.after("shown") and not clause.has_named_table and not clause.after("in", "by")
    is_owner = is_owner or _is_of_a_name(clause)
    if not first.plays("named") and (first.roles or first.period or not (is_beside or is_owner)):
        return False
    raw = first.words[0].raw
    if first.kind == "digits":
        return (
            is_beside
            and cursor.peek(1).kind in ("end", "mark")
            and _read(clause, lexicon.named("id"))
        )
    is_code = first.kind == "code" or (raw.isupper() and len(raw) <= _LONGEST_CODE)
    return _read(
        clause, lexicon.named("código", "sigla", outright=True) if is_code else lexicon.name()
    )


def _places(clause: Clause) -> dict[str, Column]:
    return {noun: found for noun in grammar().places if (found := clause.lexicon.named(noun))}


def _is_of_a_name(clause: Clause) -> bool:
    """Who asks for the city of "o aeroporto de Congonhas" has not just said it."""
    noun, link = clause.cursor.peek(-2), clause.cursor.peek(-1)
    if noun.table is not clause.table or link.text != "de" or noun.text.endswith("s"):
        return False
    shown = clause.shapes.shape.columns if clause.shapes else ()
    places = _places(clause).values()
    return bool(places) and all(column.name in shown for column in places)


def _read(clause: Clause, column: Column | None) -> bool:
    first = clause.cursor.peek()
    test = Predicate(clause.cursor, clause.lexicon, column).read() if column else None
    if test is None:
        return False
    clause.cursor.doubts.append("implied column")
    return clause.add(test, first)


def _repeats_last(clause: Clause, test: Condition) -> bool:
    """Nobody says "acima de 50 e acima de 1000" of one column, so another is meant."""
    last, table = clause.atoms[-1].condition, clause.table
    is_plain = not (clause.denial or clause.atoms[-1].denial or clause.after("or"))
    return is_plain and (implies(test, last, table) or implies(last, test, table))
