"""The hospital skill's replies, worded."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.knowledge import Fact, Hospital
from lastro_contracts.questions import Briefing
from lastro_dialogue_engine.conversations.turn import OfferStep, Reply
from lastro_dialogue_engine.facts import citing
from lastro_dialogue_engine.hospital.memory import Asked
from lastro_portuguese.data import load_data

MAX_LISTED = 20

_WORDING = load_data(__package__, "wording.yaml")


def _say(key: str, **fields: object) -> str:
    text: str = _WORDING[key].format(**fields)
    return text


def _reply(
    text: str, outcome: Outcome, facts: Sequence[Fact] = (), waits_on: Sequence[UUID] = ()
) -> Reply:
    sources = [citing.fact_source(fact) for fact in facts]
    return Reply(text, outcome, Skill.HOSPITAL, sources, waits_on)


def social(kind: str) -> Reply:
    return _reply(_WORDING["social"][kind], Outcome.SOCIAL)


def glad() -> Reply:
    return _reply(_say("glad"), Outcome.SOCIAL)


def listening(hospital: Hospital) -> Reply:
    return _reply(_say("listening", hospital=hospital.name), Outcome.SOCIAL)


def which_hospital(
    briefing: Briefing, choices: Sequence[Hospital], waits_on: Sequence[UUID]
) -> Reply:
    listed = "\n".join(
        _say("choice", number=number, name=hospital.name)
        for number, hospital in enumerate(choices, start=1)
    )
    if briefing.mention == "unknown":
        key = "unknown_or_these" if choices else "unknown_hospital"
        question = _say(key, name=briefing.mentioned_as, choices=listed)
    elif len(choices) == 1:
        question = _say("is_it", name=choices[0].name)
    else:
        question = _say("which_of" if choices else "which_hospital", choices=listed)
    lines = [_say("personal_also"), question] if waits_on else [question]
    return _reply("\n".join(lines), Outcome.CLARIFY, waits_on=waits_on)


def answer(
    hospital: Hospital | None,
    facts: Sequence[Fact],
    unanswered: Sequence[Asked],
    waits_on: Sequence[UUID],
    zone: ZoneInfo,
) -> Reply:
    """What is known, and then what went to the gestor."""
    if not (facts and hospital):
        return _reply(_nothing_known(hospital, unanswered), Outcome.ESCALATED, waits_on=waits_on)
    lines = [citing.answer(fact, zone, hospital.name) for fact in facts]
    if any(fact.stale for fact in facts):
        lines.append(_say("confirming"))
    for key, personal in (("escalated_rest", False), ("personal_rest", True)):
        quoted = [_say("question", text=it.quoted) for it in unanswered if it.personal == personal]
        if quoted:
            lines.append(_say(key, questions=" e ".join(quoted)))
    outcome = Outcome.PARTIAL if unanswered else Outcome.ANSWERED
    return _reply("\n\n".join(lines), outcome, facts, waits_on)


def offer(
    hospital: Hospital, facts: Sequence[Fact], waits_on: Sequence[UUID], zone: ZoneInfo
) -> Reply:
    is_one = len(facts) == 1
    lines = [_say("personal_also")] if waits_on else []
    lines.append(_say("offer_one" if is_one else "offer_several", hospital=hospital.name))
    for number, fact in enumerate(facts, start=1):
        shown = {"about": citing.about(fact), "body": citing.body(fact, zone)}
        lines.append(_say("offered", number="" if is_one else f"{number}. ", **shown))
    lines.append(_say("does_it_answer" if is_one else "does_one_answer"))
    reply = _reply("\n\n".join(lines), Outcome.CLARIFY, facts, waits_on)
    return replace(reply, offer=OfferStep.MADE)


def _nothing_known(hospital: Hospital | None, asked: Sequence[Asked]) -> str:
    if hospital is None or all(question.personal for question in asked):
        return _say("personal")
    also = [_say("personal_also")] if any(question.personal for question in asked) else []
    return "\n".join([_say("escalated", hospital=hospital.name), *also])


def across(
    found: Sequence[tuple[str, Sequence[Fact]]], lacking: bool, waits_on: Sequence[UUID]
) -> Reply:
    """For the label of each thing asked, the hospitals that have it, or that lack it."""
    lines: list[str] = []
    cited: list[Fact] = []
    for label, facts in found:
        heading = "across_lacking" if lacking else "across"
        lines.append(_say(heading if facts else "across_none", label=label))
        cited += facts[:MAX_LISTED]
        lines += [
            _say("across_line", hospital=it.hospital_name, about=citing.about(it), value=it.value)
            for it in facts[:MAX_LISTED]
        ]
        if len(facts) > MAX_LISTED:
            lines.append(_say("across_more"))
    if waits_on:
        lines.append(_say("personal_also"))
        outcome = Outcome.PARTIAL if cited else Outcome.ESCALATED
        return _reply("\n".join(lines), outcome, cited, waits_on)
    return _reply("\n".join(lines), Outcome.ANSWERED if cited else Outcome.UNKNOWN, cited)


def disputed(fact: Fact) -> Reply:
    return _reply(
        _say("disputed", label=fact.label, hospital=fact.hospital_name), Outcome.ESCALATED
    )
