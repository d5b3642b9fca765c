"""Which column a noun names, or an adjective such as "caro" measures."""

from lastro_query_interpreter.catalog.model import Column
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.grammar import Scale
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.lexicon import Lexicon
from lastro_query_interpreter.language.phrases import Closeness


def column_of(cursor: Cursor, lexeme: Lexeme, lexicon: Lexicon) -> Column | None:
    """The column that a lexeme names, if it names one. Two are too many."""
    columns = {hit.meaning.column.name: hit.meaning.column for hit in lexeme.columns(lexicon.table)}
    if len(columns) > 1:
        if lexeme.roles or lexeme.terms(lexicon.table) or lexeme.table:
            return None
        raise cursor.fail("which column", lexeme, *(column.label for column in columns.values()))
    return next(iter(columns.values()), None)


def plain_column(cursor: Cursor, lexicon: Lexicon, lexeme: Lexeme) -> Column | None:
    """A column, named by a noun and not by a word that is also a term."""
    hits = lexeme.columns(lexicon.table)
    if not hits or (lexeme.terms(lexicon.table) and hits[0].closeness == Closeness.ROOT):
        return None
    return column_of(cursor, lexeme, lexicon)


def scale_column(scale: Scale, lexicon: Lexicon) -> Column | None:
    special = {"time": lexicon.time, "amount": lambda: lexicon.amount(money=True)}
    found = (special[noun]() if noun in special else lexicon.named(noun) for noun in scale.nouns)
    return next(filter(None, found), None)
