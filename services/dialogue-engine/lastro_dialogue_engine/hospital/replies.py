"""The hospital skill's replies, worded."""

from collections.abc import Sequence
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.knowledge import Briefing, Fact, Hospital
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.hospital.citing import WORDING, fact_sentence, fact_source, label_of
from lastro_dialogue_engine.hospital.understanding.reading import Ask

MAX_LISTED = 20


def _say(key: str, **fields: object) -> str:
    text: str = WORDING[key].format(**fields)
    return text


def _reply(
    text: str, outcome: Outcome, facts: Sequence[Fact] = (), waits_on: Sequence[UUID] = ()
) -> Reply:
    return Reply(text, outcome, Skill.HOSPITAL, [fact_source(fact) for fact in facts], waits_on)


def _dated(sentence: str, fact: Fact, zone: ZoneInfo) -> str:
    day = fact.updated_at.astimezone(zone)
    return _say("dated", sentence=sentence, day=day) if fact.stale else sentence


def social(kind: str) -> Reply:
    return Reply(WORDING["social"][kind], Outcome.SOCIAL, Skill.HOSPITAL)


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
    else:
        key = "which_of" if choices else "which_hospital"
    lines = [_say(key, name=briefing.mentioned_as, choices=listed)]
    if waits_on:
        lines.insert(0, _say("personal_also"))
    return _reply("\n".join(lines), Outcome.CLARIFY, waits_on=waits_on)


def answer(
    hospital: Hospital | None,
    facts: Sequence[Fact],
    unanswered: Sequence[Ask],
    waits_on: Sequence[UUID],
    zone: ZoneInfo,
) -> Reply:
    """What is known, and then what went to the gestor."""
    if not facts:
        return _reply(_nothing_known(hospital, unanswered), Outcome.ESCALATED, waits_on=waits_on)
    sentences = "\n".join(_dated(fact_sentence(fact), fact, zone) for fact in facts)
    key = "known" if len(facts) == 1 else "known_several"
    lines = [_say(key, hospital=facts[0].hospital_name, sentence=sentences)]
    if any(fact.stale for fact in facts):
        lines.append(_say("confirming"))
    for key, personal in (("escalated_rest", False), ("personal_rest", True)):
        if quoted := [_say("question", text=a.text) for a in unanswered if a.personal == personal]:
            lines.append(_say(key, questions=" e ".join(quoted)))
    return _reply(
        "\n".join(lines), Outcome.PARTIAL if unanswered else Outcome.ANSWERED, facts, waits_on
    )


def _nothing_known(hospital: Hospital | None, asks: Sequence[Ask]) -> str:
    if hospital is None or all(ask.personal for ask in asks):
        return _say("personal")
    also = [_say("personal_also")] if any(ask.personal for ask in asks) else []
    return "\n".join([_say("escalated", hospital=hospital.name), *also])


def across(
    found: Sequence[tuple[Ask, Sequence[Fact]]],
    negated: bool,
    waits_on: Sequence[UUID],
    zone: ZoneInfo,
) -> Reply:
    """For each thing asked, the hospitals that have it, or that lack it."""
    lines: list[str] = []
    cited: list[Fact] = []
    for ask, facts in found:
        label = label_of(ask.attribute or ask.topic or "")
        is_whole = ask.attribute and not ask.details
        if not facts:
            lines.append(_say("across_none", label=label))
            continue
        key = "across_negated" if negated and is_whole else "across"
        lines.append(_say(key, label=label))
        shown = facts[:MAX_LISTED]
        cited += shown
        lines += [
            _say("across_line", hospital=f.hospital_name, sentence=_dated(f.value, f, zone))
            for f in shown
        ]
        if len(facts) > MAX_LISTED:
            lines.append(_say("across_more"))
    if waits_on:
        lines.append(_say("personal_also"))
        return _reply(
            "\n".join(lines), Outcome.PARTIAL if cited else Outcome.ESCALATED, cited, waits_on
        )
    return _reply("\n".join(lines), Outcome.ANSWERED if cited else Outcome.UNKNOWN, cited)


def disputed(fact: Fact) -> Reply:
    text = _say("disputed", label=label_of(fact.attribute), hospital=fact.hospital_name)
    return _reply(text, Outcome.ESCALATED)


def corrected(fact: Fact) -> Reply:
    text = _say("fact_corrected", hospital=fact.hospital_name, sentence=fact_sentence(fact))
    return _reply(text, Outcome.ANSWERED, [fact])


def withdrawn(hospital: Hospital, value: str) -> Reply:
    return _reply(_say("fact_withdrawn", hospital=hospital.name, value=value), Outcome.UNKNOWN)
