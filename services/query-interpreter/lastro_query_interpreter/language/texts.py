"""Free text as a value: where it begins and where it ends."""

from lastro_query_interpreter.language.cursor import Cursor


def read_text(cursor: Cursor, *, any_word: bool = False) -> str | None:
    """Text in quotes, a code, or a run of capitalised words."""
    first = cursor.peek()
    if first.kind == "quoted":
        return cursor.take().words[0].raw
    if first.kind in ("digits", "code") and len(first.words) == 1:
        return cursor.take().words[0].raw
    is_name = first.kind == "word" and first.words[0].proper and (any_word or not first.table)
    if not (is_name and (len(first.text) > 1 or any_word)) and not (
        any_word and first.is_unknown and first.kind == "word"
    ):
        return None
    if (
        first.hits
        and not any_word
        and not first.words[0].corrected
        and not _continues_name(cursor, 1)
    ):
        return None
    if first.roles and first.words[0].raw.isupper():
        return None
    start = cursor.at
    cursor.take()
    while is_name and (length := _continues_name(cursor, 0)):
        cursor.at += length
    taken = cursor.lexemes[start : cursor.at]
    cursor.verbatim.update(word.start for lexeme in taken for word in lexeme.words)
    return cursor.said(first, taken[-1])


def _continues_name(cursor: Cursor, ahead: int) -> int:
    """How many lexemes carry a name on: "Rio" goes on with "de Janeiro"."""
    joined = int(cursor.peek(ahead).text in ("de", "do", "da", "dos", "das", "of", "&"))
    following = cursor.peek(ahead + joined)
    is_name = following.kind == "word" and following.words[0].proper
    is_courtesy = following.is_only_filler and len(following.words) > 1  # "Recife Por Favor"
    is_other = is_courtesy or (joined and (following.hits or following.table))
    return joined + 1 if is_name and not is_other and not following.plays("and", "or", "not") else 0
