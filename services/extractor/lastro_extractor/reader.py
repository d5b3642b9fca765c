"""From a gestor's answer to its analysis, with no help from Claude."""

from zoneinfo import ZoneInfo

from lastro_contracts.answers import Analysis, AnswerKind, AnswerRevision, HelpKind
from lastro_contracts.knowledge import Concern
from lastro_extractor.definitions import read_condition, read_definition
from lastro_hospital.answer_kinds import kind_of
from lastro_hospital.firmness import concerns_in_a_thread
from lastro_hospital.relay import relay_of
from lastro_hospital.screening import (
    concerns_for_the_asker,
    concerns_in,
    concerns_in_conversation,
    in_order,
    public_question,
)
from lastro_hospital.statements import omits_what_was_asked, statements_in


def read(answer: AnswerRevision, zone: ZoneInfo) -> Analysis:
    """`zone` is where "amanhã" is counted."""
    analysis = _by_its_words(answer, zone)
    is_for_one = analysis.kind is AnswerKind.PERSONAL or answer.is_personal
    if answer.names_an_asker and analysis.relay and not is_for_one:
        concerns = in_order({*(analysis.concerns or ()), Concern.ADDRESSED})
        return analysis.model_copy(update={"concerns": concerns})
    return analysis


def _by_its_words(answer: AnswerRevision, zone: ZoneInfo) -> Analysis:
    if answer.text is None:
        return Analysis(kind=AnswerKind.RETRACTED, concerns=[], reader="none")
    if answer.kind is HelpKind.TERM:
        return read_definition(answer.topic or "", answer.text)
    if answer.kind is HelpKind.CATALOG_TERM:
        return read_condition(answer.text)
    if answer.reuses:
        return Analysis(kind=AnswerKind.FACTUAL, concerns=[], reader="none")
    relay = relay_of(answer.text, answer.question)
    kind = kind_of(relay, answer.question)
    if answer.is_personal and kind not in (AnswerKind.DEFERRAL, AnswerKind.CHATTER):
        kind = AnswerKind.PERSONAL
    if kind is AnswerKind.CHATTER:
        return Analysis(kind=kind, concerns=[], reader="local")
    if kind is AnswerKind.PERSONAL or answer.is_personal:
        concerns = concerns_for_the_asker(relay, answer.question)
        return Analysis(kind=kind, relay=relay, concerns=concerns, reader="local")
    if kind is not AnswerKind.FACTUAL:
        concerns = concerns_in_conversation(relay, answer.question)
        return Analysis(kind=kind, relay=relay, concerns=concerns, reader="local")
    question, is_safe = public_question(answer.question)
    concerns = concerns_in(relay, answer.question) or concerns_in_a_thread(
        relay, answer.question, answer.hospital_name or ""
    )
    return Analysis(
        kind=kind,
        relay=relay,
        concerns=concerns + ([] if is_safe else [Concern.QUESTION]),
        statements=statements_in(relay, question, answer.said_at.astimezone(zone)),
        omits_what_was_asked=omits_what_was_asked(relay, question),
        reader="local",
    )
