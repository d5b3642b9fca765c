"""The words to name when a reading fails."""

from collections.abc import Iterator, Sequence

from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import IDLE
from lastro_query_interpreter.language.lexeme import Lexeme


def with_unknown_words(failure: Unreadable, cursor: Cursor, table: Table) -> Unreadable:
    """A word that nobody knows is the likeliest cause, wherever the reading stopped."""
    if unknown := list(unknown_phrases(cursor)):
        stopped_at = failure.words if failure.reason == "unknown" else ()
        others = [word for word in stopped_at if not any(word in phrase for phrase in unknown)]
        failure = Unreadable("unknown", *others, *unknown)
        if _asks_for_other_rows(cursor):
            return Unreadable("unknown table", unknown[0])
    failure.table = table
    return failure


def _asks_for_other_rows(cursor: Cursor) -> bool:
    """In "transações de cartões black", the cards only describe what is wanted."""
    cursor.at = 0
    cursor.skip_links(*IDLE, "comma", "count")
    noun = cursor.take()
    is_plural = noun.is_unknown and noun.text.endswith("s")
    return is_plural and cursor.peek().plays("of", "in", "with") and bool(cursor.upcoming().table)


def unknown_phrases(cursor: Cursor) -> Iterator[str]:
    run: list[Lexeme] = []
    lexemes: Sequence[Lexeme] = (*cursor.lexemes, Lexeme())
    for lexeme in lexemes:
        if lexeme.is_unknown and lexeme.words[0].start not in cursor.verbatim:
            run.append(lexeme)
        elif run and lexeme.text not in ("de", "do", "da"):
            yield cursor.said(run[0], run[-1])
            run = []
