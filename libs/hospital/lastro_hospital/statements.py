"""What an answer is about, and for how long. Its words are never changed."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from lastro_contracts.answers import Effect, Statement
from lastro_hospital.availability import available_in
from lastro_hospital.cues import cue
from lastro_hospital.figures import figures, stated_facets
from lastro_hospital.glossary import FACETS
from lastro_hospital.matters import matter_of
from lastro_hospital.remarks import Remark, remarks_in
from lastro_hospital.validity import end_of, start_of
from lastro_portuguese.clauses import Clause, clauses, plain
from lastro_portuguese.text import compose

_NEEDS_A_FIGURE = frozenset({"preço", "horário", "quantos"})


def statements_in(text: str, question: str, said_at: datetime) -> list[Statement]:
    """The answer to the public `question` first, then any remarks on other amenities.

    Days are counted in the zone of `said_at`.
    """
    text = compose(text).strip()
    remarks = [
        _statement(it, said_at, is_agency_wide(it.text)) for it in remarks_in(text, question)
    ]
    if not omits_what_was_asked(text, question):
        return [*_answers(text, question, said_at), *remarks]
    topic, said = matter_of(question).topic, _on_the_question(text, question)
    firm = [it for it in said if not cue("put_off").search(it.plain)]
    says_something = any(not cue("bare_yes").search(it.plain) for it in firm)
    if (
        topic
        and says_something
        and firm == said
        and not remarks
        and not matter_of(question).details - _NEEDS_A_FIGURE - {"senha"}
    ):
        return [
            Statement(attribute=topic.name, value=text, available=availability(text, topic.label))
        ]
    return remarks


def availability(text: str, question: str) -> bool | None:
    """Whether the hospital has the thing. `question` may be just a label.

    >>> availability("tem não", "wifi"), availability("não", "o estacionamento é pago?")
    (False, True)
    """
    text = compose(text).strip()
    return available_in(text, _on_the_question(text, question) or clauses(text), question)


def is_agency_wide(text: str) -> bool:
    """Only if all of it is: what is said of one hospital must not spread to the others."""
    said = clauses(text)
    if not any(cue("agency_wide").search(it.plain) for it in said):
        return False
    return not any(cue("exception").search(it.plain) for it in said)


def omits_what_was_asked(text: str, question: str) -> bool:
    """Only when that is plain, since the gestor is then asked again."""
    said = _on_the_question(compose(text).strip(), question)
    if not said:
        # "Tem split quente e frio" may well answer "tem aquecedor?".
        return (
            bool(clauses(text))
            and matter_of(question).topic is not None
            and not matter_of(question).details - FACETS
        )
    is_open = cue("open_question").search(plain(question))
    if is_open and all(cue("bare_yes").search(it.plain) for it in said):
        return True
    wanted = matter_of(question).facets & {*_NEEDS_A_FIGURE, "senha"}
    if not is_open or not wanted or wanted & stated_facets(text):
        return False
    if any(it.kind != "floor" for it in figures(text)) or cue("settles_it").search(plain(text)):
        return False
    return bool(cue("only_that_there_is").match(said[0].plain))


def _on_the_question(text: str, question: str) -> list[Clause]:
    said = clauses(text)
    for remark in remarks_in(text, question):
        if not remark.answers_too:
            text = text[: remark.start] + "," * (remark.end - remark.start) + text[remark.end :]
            said = clauses(text)
    return [it for it in said if not cue("only_links").fullmatch(it.plain)]


def _answers(text: str, question: str, said_at: datetime) -> Iterator[Statement]:
    said = clauses(text)
    whole = Statement(
        question=question, value=text, available=None, agency_wide=is_agency_wide(text)
    )
    if (
        any(cue("mended").search(it.plain) for it in said)
        and not _trouble_at(said, question)
        and len(plain(text).split()) <= 8
        and not figures(text)
    ):
        yield whole.model_copy(
            update={"effect": Effect.LIFT, "available": availability(text, question)}
        )
        return
    trouble = _trouble_at(said, question)
    told = text[: trouble[0].start].rstrip(" ,;\n-–—(") if trouble else text
    if told:
        lapses = any(cue("lapses").search(it.plain) for it in said) and len(said) <= 2
        yield whole.model_copy(
            update={
                "value": told,
                "available": availability(told, question),
                "valid_from": start_of(said, said_at),
                "valid_until": end_of(said, said_at, is_trouble=False)
                if lapses and not trouble
                else None,
            }
        )
    if trouble:
        until = end_of(trouble, said_at, is_trouble=True)
        notice = {"value": text[trouble[0].start if told else 0 :], "valid_until": until}
        yield whole.model_copy(update=notice | {"effect": Effect.NOTICE})


def _trouble_at(said: Sequence[Clause], question: str) -> Sequence[Clause]:
    """The clauses from the first that tells of a passing trouble."""
    if cue("supposes").search(plain(question)) or any(
        cue("mended").search(it.plain) for it in said
    ):
        return ()
    for at, clause in enumerate(said):
        if cue("supposes").search(clause.plain):
            return ()
        if cue("trouble").search(clause.plain):
            return said[at:]
    return ()


def _statement(remark: Remark, said_at: datetime, agency_wide: bool) -> Statement:
    said = clauses(remark.text)
    is_trouble = bool(_trouble_at(said, ""))
    return Statement(
        attribute=remark.topic.name,
        value=remark.text,
        available=None if is_trouble else available_in(remark.text, said, remark.topic.label),
        effect=Effect.NOTICE if is_trouble else Effect.TELL,
        agency_wide=agency_wide,
        valid_from=start_of(said, said_at),
        valid_until=end_of(said, said_at, is_trouble=True) if is_trouble else None,
    )
