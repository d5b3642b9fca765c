"""A column's name, and what it is there for."""

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Column
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.clause import Clause
from lastro_query_interpreter.language.comparisons import Predicate, absent
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import is_identifier
from lastro_query_interpreter.language.naming import column_of
from lastro_query_interpreter.language.operands import is_year
from lastro_query_interpreter.language.phrases import Closeness
from lastro_query_interpreter.language.rules.terms import introduces_term
from lastro_query_interpreter.language.shaping import ShapeReader
from lastro_query_interpreter.language.subjects import BEFORE_VALUES, NEAR_YEARS
from lastro_query_interpreter.plan import Order, all_of


def named_column(clause: Clause) -> bool:
    cursor, lexeme, start = clause.cursor, clause.cursor.peek(), clause.cursor.at
    column = _column(clause, lexeme)
    if column is None:
        return False
    cursor.take()
    is_only_a_column = not (lexeme.terms(clause.table) or lexeme.table)
    is_glossed = cursor.peek().plays("size") and cursor.peek(1).plays("comma", "open")
    is_glossed = is_glossed and column is clause.lexicon.amount()  # "de valor alto, acima de 500"
    if is_only_a_column and (is_glossed or introduces_term(clause, column)):
        clause.recent = column
        clause.lead.add("column")
        return True
    if _compared(clause, lexeme, column) or (is_only_a_column and _alone(clause, lexeme, column)):
        return True
    cursor.at = start
    return False


def pass_repetition(clause: Clause, column: Column, *, expected: bool = False) -> None:
    """The column, said again after its value: "20 anos de idade", "com 'Sol' no título"."""
    cursor = clause.cursor
    ahead = cursor.past("own") if cursor.peek().text in ("de", "em", "como", "no", "na") else 0
    lexeme = cursor.peek(ahead)
    following = cursor.upcoming(ahead=ahead + 1)
    has_value = (
        following.number
        or following.period
        or following.kind == "quoted"
        or following.plays("operator", "between")
    )
    if column.type in NUMERIC:
        repeats = any(hit.meaning.column is column for hit in lexeme.columns(clause.table))
    else:
        roots = clause.lexicon.roots_of(column)
        repeats = (
            bool(ahead and lexeme.words)
            and not lexeme.table
            and all(w.root in roots for w in lexeme.words)
        )
    if repeats and (not has_value or (expected and not ahead)):
        cursor.at += ahead + 1


def _column(clause: Clause, lexeme: Lexeme) -> Column | None:
    cursor, hits = clause.cursor, lexeme.columns(clause.table)
    if not hits or (lexeme.kind == "quoted" and not cursor.peek(1).plays("operator")):
        return None
    rivals = list({hit.meaning.column.name: hit.meaning.column for hit in hits}.values())
    fitting = (
        [each for each in rivals if _takes_what_follows(clause, each)] if rivals[1:] else rivals
    )
    column = fitting[0] if len(fitting) == 1 else column_of(cursor, lexeme, clause.lexicon)
    if column is None:
        return None
    is_the_table = (
        lexeme.table is clause.table and not clause.has_named_table and column.type != "text"
    )
    is_a_term = lexeme.terms(clause.table) and hits[0].closeness == Closeness.ROOT
    return None if is_the_table or (is_a_term and column.type not in TEMPORAL) else column


def _takes_what_follows(clause: Clause, column: Column) -> bool:
    """ "Bloqueio R" is the code, and "bloqueio em maio" the date."""
    cursor, start = clause.cursor, clause.cursor.at
    cursor.take()
    test = Predicate(cursor, clause.lexicon, column).read()
    cursor.at = start
    return test is not None


def _compared(clause: Clause, lexeme: Lexeme, column: Column) -> bool:
    cursor = clause.cursor
    is_shown = clause.choosing and lexeme.holds_table and not lexeme.table and column.type == "text"
    if is_shown and not cursor.upcoming().plays("operator"):
        return False  # "o nome do aeroporto 'GRU'"
    is_named_next = any(
        hit.meaning.column is column and hit.closeness > Closeness.ROOT
        for hit in cursor.upcoming().columns(clause.table)
    )
    is_more = lexeme.terms(clause.table) or lexeme.plays("event")
    if is_more and (is_named_next or _is_amount_next(clause, column)):
        return False  # "vencidas com vencimento em maio" is two conditions
    if clause.choosing and _is_listed_before_table(clause, lexeme, column):
        return False
    predicate = Predicate(cursor, clause.lexicon, column)
    is_summed = clause.shapes is not None and bool(clause.shapes.shape.aggregates)
    may_be_shown = clause.choosing and not (is_summed or clause.after("by", "in"))
    warily = (may_be_shown and not _is_the_subject(clause)) or lexeme.table is not None
    test = predicate.read(warily=warily)
    if test is None:
        return False
    if lexeme.columns(clause.table)[0].closeness == Closeness.ROOT:
        cursor.doubts.append("inflection")
        if (terms := lexeme.terms(clause.table)) and is_participle(lexeme.text):
            # "Vencidas em março" says both that they are overdue and when they fell due.
            test = all_of([terms[0].meaning.condition(cursor.today), test])
    clause.recent = column
    pass_repetition(clause, column)
    if predicate.negated:
        clause.refuse_denial()
        test = negate(test)
    return clause.add(test, lexeme, is_term=column.type == "boolean")


def _is_the_subject(clause: Clause) -> bool:
    """ "O mínimo da fatura tem que passar de 120" is about the column, and does not show it."""
    cursor = clause.cursor
    ahead = cursor.past()
    if not (cursor.peek().plays("of") and cursor.peek(ahead).table is clause.table):
        return False
    verb = cursor.peek(ahead + 1)
    return verb.plays("be") or (verb.text == "tem" and cursor.peek(ahead + 2).text in ("que", "de"))


def _is_amount_next(clause: Clause, column: Column) -> bool:
    """After "vencidas", "acima de 2000" is an amount, though "antes de 2000" is a year."""
    cursor = clause.cursor
    ahead = cursor.past(*BEFORE_VALUES, "not", "only")
    if column.type not in TEMPORAL or not is_year(cursor.peek(ahead)):
        return False
    before = [cursor.peek(n) for n in range(ahead)]
    if any(x.plays("day") or (x.plays("when") and x.text not in ("ate", "a")) for x in before):
        return False
    if any(x.plays("operator") and not x.plays("when") for x in before):
        return True
    is_near = abs(int(cursor.peek(ahead).text) - cursor.today.year) <= NEAR_YEARS
    is_in = cursor.peek(ahead - 1).text == "em"
    return clause.lexicon.amount(money=True) is not None and not (is_near or is_in)


def _is_listed_before_table(clause: Clause, lexeme: Lexeme, column: Column) -> bool:
    """ "O NFC e o BIN dos cartões" asks for no NFC, and "o id do cartão com…" for no id."""
    cursor = clause.cursor
    if column.type != "boolean":
        return lexeme.holds_table and not lexeme.table and cursor.peek().plays("with")
    ahead = 0
    while cursor.peek(ahead).plays("and", "comma", "article") or cursor.peek(ahead).columns(
        clause.table
    ):
        ahead += 1
    is_of_table = (
        cursor.peek(ahead).plays("of") and cursor.upcoming(ahead=ahead).table is clause.table
    )
    last = cursor.peek(ahead - 1)
    return is_of_table or (
        ahead > 0 and last.holds_table and not lexeme.holds_table and bool(last.hits)
    )


def _alone(clause: Clause, lexeme: Lexeme, column: Column) -> bool:
    """A column with no value shapes the answer, or is asked to be present."""
    if clause.shapes and not clause.denial and _shapes(clause, clause.shapes, lexeme, column):
        return True
    cursor, following = clause.cursor, clause.cursor.upcoming("field")
    is_asked = clause.after("with") or (clause.denial and clause.denial[0] in ("without", "nor"))
    has_value = (
        following.number or following.period or following.kind in ("quoted", "code", "digits")
    )
    goes_on = has_value or following.is_foreign or following.plays("operator", "between", "outside")
    is_described = following.terms(clause.table) and not cursor.peek().plays("with", "that")
    is_asked = is_asked and lexeme.columns(clause.table)[0].closeness > Closeness.ROOT
    if not is_asked or goes_on or is_described or (lexeme.is_person and following.hits):
        return False
    if column.type in TEMPORAL and cursor.peek().plays("adverb", "filler", "again"):
        raise cursor.fail("unclear")  # "com vencimento agora" says when
    if cursor.peek().plays("in") and following.table and following.table is not clause.table:
        raise cursor.fail("unclear", lexeme)  # "com destino no aeroporto…" may be another link
    if column.type in NUMERIC and not is_identifier(column):
        raise cursor.fail("zero or missing", lexeme)
    return clause.add(negate(absent(column)), lexeme)


def _shapes(clause: Clause, shapes: ShapeReader, lexeme: Lexeme, column: Column) -> bool:
    cursor, shape = clause.cursor, shapes.shape
    if clause.after("per") or (clause.after("by") and shape.aggregates):
        shape.group_by.append(column.name)
        clause.lead -= {"by"}
        return True
    if clause.after("by") and any(each.text == "top" for each in cursor.lexemes):
        shape.order.append(Order(field=column.name, descending=True))
        return True
    is_listed = cursor.peek().plays("of", "and", "comma") and not clause.has_named_table
    if clause.choosing and (not lexeme.is_person or is_listed or clause.after("shown")):
        if not (cursor.peek().plays("scale") and shapes.ordering.superlative(column)):
            shapes.show(column)
        clause.lead = {"shown"}
        clause.has_named_table |= lexeme.holds_table
        clause.choosing = not lexeme.holds_table or cursor.peek().plays("and", "comma")
        return True
    if not cursor.upcoming().plays("scale", "function"):
        return False
    cursor.skip_links()
    return shapes.ordering.superlative(column)
