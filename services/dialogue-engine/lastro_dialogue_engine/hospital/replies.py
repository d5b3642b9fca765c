"""The hospital skill's replies, worded."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.conversations import Choice, Outcome, Skill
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


def called(
    hospital: Hospital | None, facts: Sequence[Fact], waits_on: UUID, urgent: bool, zone: ZoneInfo
) -> Reply:
    """A person was called. What is stored may help meanwhile."""
    lines = [_say("urgent" if urgent else "person")]
    if facts and hospital:
        lines += [_say("meanwhile"), *(citing.answer(fact, zone, hospital.name) for fact in facts)]
    outcome = Outcome.PARTIAL if facts else Outcome.ESCALATED
    return _reply("\n\n".join(lines), outcome, facts, [waits_on])


def joined(first: Reply, second: Reply) -> Reply:
    """The second's offer, if it makes one, is what the doctor replies to."""
    sources = [*first.sources, *(it for it in second.sources if it not in first.sources)]
    waits_on = [*second.help_request_ids, *first.help_request_ids]
    is_partial = sources and waits_on and not second.offer
    return replace(
        second,
        text=f"{first.text}\n\n{second.text}",
        outcome=Outcome.PARTIAL if is_partial else second.outcome,
        sources=sources,
        help_request_ids=waits_on,
    )


def _yes_or_no() -> list[Choice]:
    return [Choice(**_WORDING["buttons"][kind]) for kind in ("confirm", "deny")]


def which_hospital(
    briefing: Briefing,
    choices: Sequence[Hospital],
    waits_on: Sequence[UUID],
    *,
    may_be_no_name: bool,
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
    if may_be_no_name:
        lines.append(_say("or_no_name"))
    reply = _reply("\n".join(lines), Outcome.CLARIFY, waits_on=waits_on)
    if len(choices) == 1 and briefing.mention != "unknown":
        return replace(reply, choices=_yes_or_no())
    # By name, so that a tap on an old list still means the same hospital.
    buttons = [Choice(kind="hospital", label=it.name, text=it.name) for it in choices]
    return replace(reply, choices=buttons)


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
    numbered = [
        Choice(kind="answer", label=f"{number}. {citing.about(fact)}", text=str(number))
        for number, fact in enumerate(facts, start=1)
    ]
    buttons = _yes_or_no() if is_one else [*numbered, Choice(**_WORDING["buttons"]["none"])]
    return replace(reply, offer=OfferStep.MADE, choices=buttons)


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
