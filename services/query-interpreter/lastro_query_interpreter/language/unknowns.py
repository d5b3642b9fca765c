"""The words to name when a reading fails."""

from collections.abc import Iterator, Sequence

from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.cursor import Cursor
from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.grammar import IDLE, Sentence, grammar
from lastro_query_interpreter.language.lexeme import Lexeme
from lastro_query_interpreter.language.phrases import Closeness
from lastro_query_interpreter.language.vocabulary import Vocabulary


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


def refuse_other_rows(sentence: Sentence, first_term: int, vocabulary: Vocabulary) -> None:
    """With no table, a plural ahead of a term names the rows, though some phrase has that word."""
    for at in range(max(first_term - 1, 0), first_term + 1):
        word = sentence.words[at]
        is_plural = word.text.endswith("s") and word.text not in grammar().words
        if not (is_plural and vocabulary.knows(word)) or word.keys[0] in vocabulary.fillers:
            continue
        is_a_term = vocabulary.owners.lookup((word,))
        rest = vocabulary.owners.match(sentence, sentence.past_links(at + 1))
        if not is_a_term and any(at < first_term or h.closeness > Closeness.ROOT for h in rest):
            raise Unreadable("unknown table", word.raw)


def _asks_for_other_rows(cursor: Cursor) -> bool:
    """In "transações de cartões black", the cards only describe what is wanted."""
    cursor.at = 0
    cursor.skip_links(*IDLE, "comma", "stop", "and", "count", "hail")
    cursor.at += bool(cursor.peek().number)
    is_one_of_many = cursor.peek(-1).text in ("um", "uma", "algum", "alguma")
    noun = cursor.take()
    if not noun.is_unknown:
        return False
    while not (cursor.done or cursor.peek().table or cursor.peek().plays("comma", "stop", "ask")):
        cursor.take()
    before = next(x for x in reversed(cursor.lexemes[: cursor.at]) if not x.plays("article"))
    is_rows = noun.text.endswith("s") or is_one_of_many or before.plays("with", "in")
    return bool(is_rows and cursor.peek().table and before.plays("of", "in", "with", "by"))


def unknown_phrases(cursor: Cursor) -> Iterator[str]:
    run: list[Lexeme] = []
    lexemes: Sequence[Lexeme] = (*cursor.lexemes, Lexeme())
    for lexeme in lexemes:
        if lexeme.is_unknown and lexeme.words[0].start not in cursor.verbatim:
            run.append(lexeme)
        elif run and lexeme.text not in ("de", "do", "da"):
            yield cursor.said(run[0], run[-1])
            run = []
