"""What an answer is about, and for how long. Its words are never changed."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import takewhile

from lastro_contracts.answers import Effect, Statement
from lastro_hospital.availability import available_in
from lastro_hospital.cues import ANSWERS, cue, says
from lastro_hospital.figures import figures, stated_facets
from lastro_hospital.glossary import FACETS
from lastro_hospital.matters import matter_of
from lastro_hospital.remarks import remarks_in
from lastro_hospital.validity import end_of, start_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

_VALUES = frozenset({"preço", "horário", "até que horas", "quantos", "senha"})
"""The facets whose absence can be seen."""
_BUT = (["mas"], ["porem"], ["so", "que"])


def statements_in(text: str, question: str, said_at: datetime) -> list[Statement]:
    """The answer to the public `question` first, then any remarks on other amenities.

    Days are counted in the zone of `said_at`.
    """
    text = compose(text).strip()
    remarks = [(it.topic, it.text) for it in remarks_in(text, question)]
    found = []
    if not omits_what_was_asked(text, question):
        found = [
            it.model_copy(update={"question": question}) for it in _told(text, question, said_at)
        ]
    elif (topic := matter_of(question).topic) and (rest := _on_the_topic(text, question)):
        remarks.insert(0, (topic, rest))
    for topic, words in remarks:
        found += [
            it.model_copy(update={"attribute": topic.name})
            for it in _told(words, topic.label, said_at)
        ]
    return found


def availability(text: str, question: str) -> bool | None:
    """Whether the hospital has the thing. `question` may be just a label.

    >>> availability("tem não", "wifi"), availability("não", "o estacionamento é pago?")
    (False, True)
    """
    text = _with_gesture_in_words(text)
    return available_in(_on_the_question(text, question) or clauses(text), question)


def is_agency_wide(text: str) -> bool:
    """Only if all of it is: what is said of one hospital must not spread to the others."""
    return says("agency_wide", plain(text)) and not says("exception", plain(text))


def omits_what_was_asked(text: str, question: str) -> bool:
    """Only when that is plain, since the gestor is then asked again."""
    matter, text = matter_of(question), _with_gesture_in_words(text)
    said = _on_the_question(text, question)
    if not said:
        # It is all about another amenity. But "tem split quente" may answer "tem aquecedor?".
        return bool(clauses(text) and matter.topic) and matter.details <= FACETS
    if not says("open_question", plain(question)):
        return False
    if all(says("bare_yes", clause.plain) for clause in said):
        return True
    wanted = matter.facets & _VALUES
    if not wanted or any(figure.kind != "floor" for figure in figures(text)):
        return False
    if says("put_off", plain(text)):
        return True
    is_settled = wanted & stated_facets(text) or says("settles_it", plain(text))
    return not is_settled and says("only_that_there_is", said[0].plain)


def _told(text: str, question: str, said_at: datetime) -> Iterator[Statement]:
    """A fact, a notice or a lift. Where there are two, the fact comes first."""
    said = _on_the_question(text, question)
    is_mended = any(says("mended", clause.plain) for clause in said)
    trouble = None if is_mended else _start_of_trouble(said, question)
    fact = text if trouble is None else text[:trouble].rstrip(" ,;\n-–—(")
    is_wide = is_agency_wide(text)
    if fact and not (is_mended and _is_only_mended(said)):
        yield Statement(
            value=fact,
            available=availability(fact, question),
            agency_wide=is_wide,
            valid_from=start_of(fact, question, said_at),
            valid_until=end_of(fact, said_at, is_trouble=False),
        )
    if trouble is not None:
        notice = text[trouble:]
        until = end_of(notice, said_at, is_trouble=True)
        yield Statement(
            value=notice,
            available=None,
            effect=Effect.NOTICE,
            agency_wide=is_wide,
            valid_until=until,
        )
    if is_mended:
        yield Statement(value=text, available=True, effect=Effect.LIFT, agency_wide=is_wide)


def _start_of_trouble(said: Sequence[Clause], question: str) -> int | None:
    """Not of one that is only supposed: "se estiver quebrado, liga no 204"."""
    asked = plain(question)
    if says("supposes", asked) or (says("trouble", asked) and says("open_question", asked)):
        return None
    for clause in takewhile(lambda it: not says("supposes", it.plain), said):
        if found := cue("trouble").search(clause.plain):
            words = clause.plain[: found.start()].split()
            buts = (
                at
                for at in range(len(words))
                if words[at : at + 1] in _BUT or words[at : at + 2] in _BUT
            )
            start = clause.words[max(buts, default=0)].start
            return 0 if start == said[0].start else start
    return None


def _is_only_mended(said: Sequence[Clause]) -> bool:
    return all(says("mended", it.plain) or says("bare_reply", it.plain) for it in said)


def _on_the_question(text: str, question: str) -> list[Clause]:
    """The clauses that are no remark on something else, in their places in the text."""
    for remark in remarks_in(text, question):
        if not remark.answers_too:
            text = text[: remark.start] + "," * (remark.end - remark.start) + text[remark.end :]
    return [clause for clause in clauses(text) if not says("only_links", clause.plain)]


def _on_the_topic(text: str, question: str) -> str:
    """What an answer that lacks the price, say, still tells of the thing: "tem, no subsolo"."""
    said = _on_the_question(text, question)
    firm = list(takewhile(lambda it: not says("put_off", it.plain), said))
    is_general = matter_of(question).details <= FACETS
    tells_more = any(not says("bare_yes", clause.plain) for clause in firm)
    return text[firm[0].start : firm[-1].end] if is_general and tells_more else ""


def _with_gesture_in_words(text: str) -> str:
    """For reading only: a thumb up that opens an answer is a yes."""
    text = compose(text).strip()
    word = next(
        (it for it, signs in ANSWERS["gestures"].items() if text.startswith(tuple(signs))), ""
    )
    return f"{word}, {text}" if word else text
