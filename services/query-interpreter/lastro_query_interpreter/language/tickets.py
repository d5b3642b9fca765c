"""A ticket's name as a heading, "CT-214: contas encerradas", which is set aside like a purpose."""

from lastro_query_interpreter.language.grammar import Sentence, grammar
from lastro_query_interpreter.language.tables import Mention
from lastro_query_interpreter.language.vocabulary import Vocabulary


def tickets(sentence: Sentence, named: list[Mention], vocabulary: Vocabulary) -> list[range]:
    """Only where punctuation parts it from the rows: "a fatura do chamado 7" is one invoice."""
    if not named:
        return []
    found: list[range] = []
    for at in sentence.starts():
        end = _end_of_name(sentence, at, vocabulary)
        if end is None or (found and at < found[-1].stop):
            continue
        is_closed = sentence.texts[end : end + 1] == [":"] or sentence.plays(end, "comma", "stop")
        if end <= named[0].start and is_closed:
            found.append(range(at - sentence.plays(at - 1, "of", "in"), end))
        elif sentence.plays(at - 1, "open") and sentence.plays(end, "close"):
            found.append(range(at, end))
    return found


def _end_of_name(sentence: Sentence, at: int, vocabulary: Vocabulary) -> int | None:
    """None too where the catalog has the word, or where the code may be a column's value."""
    word = sentence.words[at]
    if word.kind != "code" and not sentence.plays(at, "ticket"):
        return None
    before = sentence.words[max(at - 2, 0) : at]
    is_a_value = word.kind == "code" and not sentence.plays(at - 1, "open")
    if vocabulary.knows(word) or (is_a_value and any(map(vocabulary.knows, before))):
        return None
    if word.kind == "code":
        prefix = word.text.rstrip("0123456789").removesuffix("-")
        return at + 1 if prefix in grammar().ticket_prefixes else None
    end = sentence.phrase(at)[1]
    is_numbered = end < len(sentence) and sentence.words[end].kind in ("digits", "code")
    return end + 1 if is_numbered else None
