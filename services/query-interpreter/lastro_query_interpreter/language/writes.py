"""Orders to change data, which end the reading."""

from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.grammar import INTRODUCING, Sentence
from lastro_query_interpreter.language.tables import Mention
from lastro_query_interpreter.language.vocabulary import Vocabulary

_DEFINITE = ("o", "a", "os", "as", "todos", "todas", "esse", "essa", "esses", "essas")


def refuse_writes(sentence: Sentence, named: list[Mention], vocabulary: Vocabulary) -> None:
    first_table = named[0].start if named else len(sentence)
    for at in sentence.starts():
        roles, end = sentence.phrase(at)
        if "sql" in roles and "from" in sentence.texts:
            raise Unreadable("sql")
        if "moving" in roles and named and _moves_rows(sentence, end, named[0], vocabulary):
            raise Unreadable("write", sentence.words[at].raw)
        if "write" not in roles and "maybe_write" not in roles:
            continue
        if at and sentence.texts[at - 1] in ("que", "pra", "eu", "por") and at > first_table:
            continue  # "faturas que fecham", "um cartão pra eu bloquear"
        if "except" in roles and not named:
            continue  # "tira os black" goes on from the last request
        has_object = at < first_table and (sentence.plays(end, "article") or end == first_table)
        is_adjective = "maybe_write" in roles and not has_object
        if not is_adjective and all(mention.start != at for mention in named):
            raise Unreadable("write", sentence.words[at].raw)
    if named:
        _refuse_wish(sentence, named[0])


def _moves_rows(sentence: Sentence, start: int, table: Mention, vocabulary: Vocabulary) -> bool:
    """ "Manda as contas pro SPC" does, and "manda as contas que foram pro SPC" does not."""
    if start >= table.start or sentence.texts[start] not in _DEFINITE:
        return False
    for at in range(table.end, len(sentence)):
        if sentence.texts[at] in ("pra", "pro") and not sentence.plays(at - 1, "be", *INTRODUCING):
            hits = vocabulary.owners.match(sentence, sentence.past_links(at))
            if hits and sentence.words[hits[0].end - 1].keys[0] not in vocabulary.fillers:
                return not any(
                    hit.end > at for n in range(at) for hit in vocabulary.owners.match(sentence, n)
                )
    return False


def _refuse_wish(sentence: Sentence, table: Mention) -> None:
    """ "Quero que os cartões sejam bloqueados" wants them changed."""
    opens = (n for n in range(1, table.start - 1) if sentence.texts[n] == "que")
    if not any(sentence.texts[n + 1] in _DEFINITE for n in opens):
        return
    for at in range(table.end, len(sentence) - 1):
        is_passive = sentence.texts[at] in ("seja", "sejam", "fosse", "fossem") and is_participle(
            sentence.texts[at + 1]
        )
        if (is_passive or sentence.plays(at, "becoming")) and sentence.texts[at - 1] != "que":
            raise Unreadable("write", " ".join(word.raw for word in sentence.words[at : at + 2]))
