"""Stage 4: what the rows are wanted for, which is set aside."""

import re

from lastro_query_interpreter.language.failures import Unreadable
from lastro_query_interpreter.language.forms import is_participle
from lastro_query_interpreter.language.grammar import IDLE, LINKS, Sentence
from lastro_query_interpreter.language.tables import Mention

_TICKET = re.compile(r"(?:ct|tc|qa|bug|us)-?[0-9]+")
_MOST_WORDS = 6
_CLOSERS = ("comma", "stop", "close", "open", "ask", "only")
_CONDITIONS = ("with", "that", "not", "without", "except", "nor", "or", "operator", "between", "be")
_SHAPES = ("order", "scale", "count", "limit", "per")
_PAST_DAYS = frozenset({"ontem", "anteontem", "mes", "semana", "ano", "ultimos", "ultimas"})


def purposes(sentence: Sentence, named: list[Mention], people: set[str]) -> list[range]:
    """Where clauses such as "pra testar o boleto" stand.

    One ends at anything that could begin a condition, which is then read like any other.
    """
    found: list[range] = []
    for at in sentence.starts():
        if not (found and at < found[-1].stop) and (body := _opening(sentence, at)):
            end = _closing(sentence, at, body, named, people)
            while end > body and sentence.plays(end - 1, "of", "article", "and"):
                end -= 1
            found.append(range(at, end))
    return found


def _opening(sentence: Sentence, start: int) -> int | None:
    roles, end = sentence.phrase(start)
    if "purpose" in roles:
        return end
    if "intending" not in roles and sentence.texts[start] != "pro":
        return None
    label = end + (sentence.texts[end : end + 1] in (["o"], ["a"]))
    is_label = label + 1 < len(sentence) and sentence.texts[label + 1] in (":", ",")
    if (
        sentence.texts[start] in ("pra", "pro")
        and is_label
        and _TICKET.fullmatch(sentence.texts[label])
    ):
        return label + 1  # "massa pro CT-45: …"
    if "intending" not in roles:
        return None
    is_for = sentence.texts[start] == "pra"
    has_subject = False
    while sentence.texts[end : end + 1] in (["eu"], ["gente"], ["a"], ["poder"], ["conseguir"]):
        has_subject, end = True, end + 1
    if sentence.plays(end, "testing") or (is_for and sentence.plays(end, "examining")):
        return sentence.phrase(end)[1]
    is_infinitive = end < len(sentence) and sentence.texts[end].endswith(("ar", "er", "ir"))
    return end + 1 if is_for and has_subject and is_infinitive else None


def _closing(
    sentence: Sentence, start: int, body: int, named: list[Mention], people: set[str]
) -> int:
    tables = {mention.start: mention for mention in named}
    at, counted, has_table = body, 0, False
    is_ahead = bool(named) and start < named[0].start
    # "Pra ver se a compra é negada": what is to be seen is a sentence, with a verb of its own.
    is_outcome = sentence.texts[body : body + 1] in (["se"], ["que"])
    while at < len(sentence) and not _closes(sentence, at):
        if _belongs_anyway(sentence, at, is_ahead=is_ahead) or (
            is_outcome and _tells_outcome(sentence, at, body, people) and at not in tables
        ):
            at += 1
        elif at in tables:
            if not _is_named_elsewhere(sentence, start, tables[at], named):
                return at
            at, has_table = tables[at].end, True
        elif counted == _MOST_WORDS or _may_be_a_condition(sentence, at, people):
            if has_table:
                raise Unreadable("purpose", sentence.words[at].raw)
            return at
        else:
            counted += not sentence.plays(at, *LINKS, *IDLE)
            at = max(at + 1, sentence.phrase(at)[1])
    return at


def _belongs_anyway(sentence: Sentence, at: int, *, is_ahead: bool) -> bool:
    """ "O bug 4521", and "a entrega de hoje" before any rows are named."""
    word = sentence.words[at]
    if word.kind == "digits":
        is_alone = at + 1 == len(sentence) or _closes(sentence, at + 1) or is_ahead
        return is_alone and sentence.plays(at - 1, "ticket")
    return is_ahead and word.text in ("hoje", "amanha", "ontem")


def _tells_outcome(sentence: Sentence, at: int, body: int, people: set[str]) -> bool:
    """The opening word, and the one verb of a subject that is not the rows nor their owners."""
    if at == body:
        return sentence.plays(at + 1, "article")
    is_verb = sentence.plays(at, "be", "not") or sentence.plays(at - 1, "be")
    earlier = range(body + 1, at)
    has_subject = any(not sentence.phrase(n)[0] for n in earlier)
    is_plain = sentence.words[at].kind == "word" and sentence.words[at].keys[0] not in people
    return is_verb and has_subject and is_plain and not sentence.plays(at, "operator", "that")


def _closes(sentence: Sentence, at: int) -> bool:
    is_noun = sentence.plays(at - 1, "article", "of") and sentence.plays(at, "ask")
    return sentence.texts[at] == ":" or (sentence.plays(at, *_CLOSERS) and not is_noun)


def _is_named_elsewhere(
    sentence: Sentence, start: int, table: Mention, named: list[Mention]
) -> bool:
    """Whether the request has its own table, so that this one belongs to the purpose."""
    close = next(
        (n for n in range(table.end, len(sentence)) if _closes(sentence, n)), len(sentence)
    )
    return any(other.start < start or other.start > close for other in named)


def _may_be_a_condition(sentence: Sentence, at: int, people: set[str]) -> bool:
    word, before = sentence.words[at], sentence.words[at - 1]
    if word.kind in ("digits", "quoted", "mark") or sentence.plays(at, *_CONDITIONS, *_SHAPES):
        return True
    if word.keys[0] in people or word.text in _PAST_DAYS:
        return True
    if word.proper and before.text in ("de", "em") and not sentence.plays(at, *IDLE):
        return True
    # "Compra recusada" is one thing to test; in "teste emitidos" the participle is the rows'.
    has_own_noun = not sentence.phrase(at - 1)[0] or sentence.plays(at - 1, "article", "of")
    return is_participle(word.text) and (word.text.endswith("s") or not has_own_noun)
