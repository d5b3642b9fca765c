"""One turn with a doctor: look up, understand, answer what is known and ask for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import HelpKind
from lastro_contracts.conversations import Skill
from lastro_contracts.knowledge import Briefing, Fact, FactFilter, GetBriefing, Hospital, ListFacts
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.help.queue import ask_gestor
from lastro_dialogue_engine.help.records import Question
from lastro_dialogue_engine.hospital import context, replies, tellings
from lastro_dialogue_engine.hospital.context import Doubt, Memory
from lastro_dialogue_engine.hospital.listener import Listener
from lastro_dialogue_engine.hospital.understanding.coverage import covers, fact_for
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading

_FACTS_SCANNED_ACROSS = 200


@dataclass(frozen=True)
class HospitalSkill:
    listener: Listener
    hospital_lifetime: timedelta

    async def respond(self, work: Work, turn: Turn) -> Reply:
        memory = turn.conversation.recall(Skill.HOSPITAL, Memory)
        memory = memory.as_of(turn.at, self.hospital_lifetime)
        text = turn.utterance.text
        chosen = context.chosen_from_list(text, memory.offered)
        briefing = await work.bus.ask(
            GetBriefing(
                text="" if chosen else text,
                hospital_id=chosen or turn.utterance.hospital_id or memory.hospital_id,
                expects_name=memory.attempts > 0,
                among=list(memory.offered),
            )
        )
        if chosen:
            reading = Reading(names_only=True)
        else:
            masked = context.without_name(text, briefing)
            reading = await self.listener.read(work.bus, masked, briefing, memory.last_ask)

        reply, memory = await _decide(work, turn, memory, briefing, reading)
        memory = memory.model_copy(update={"at": turn.at})
        return replace(reply, memory=memory, state={"hospital_id": memory.hospital_id})


async def _decide(
    work: Work, turn: Turn, memory: Memory, briefing: Briefing, reading: Reading
) -> tuple[Reply, Memory]:
    text = turn.utterance.text
    if reading.across_hospitals:
        found = [(ask, await _across(work, ask, reading.negated)) for ask in reading.asks]
        last_ask = reading.asks[-1] if reading.asks else None
        return replies.across(found, reading.negated), memory.model_copy(
            update={"last_ask": last_ask}
        )

    hospital = context.hospital_meant(briefing, turn.utterance.hospital_id)
    settled = Memory(hospital_id=hospital.id if hospital else None, last_ask=memory.last_ask)
    if reading.social and not (hospital and memory.pending):
        return replies.social(reading.social), settled if hospital else memory

    doubts = context.doubts_in(text, reading, briefing, memory)
    if hospital and not doubts:
        return replies.listening(hospital), settled
    if hospital is None and not (doubts and all(doubt.ask.personal for doubt in doubts)):
        if not context.is_hopeless(memory, reading, briefing):
            return await _ask_which(work, turn, memory, briefing, doubts)
        doubts = [context.handed_over(doubts, text)]

    reply = await _answer(work, turn, hospital, briefing.facts if hospital else [], doubts)
    last_ask = next((d.ask for d in reversed(doubts) if not d.ask.personal), None)
    return reply, settled.model_copy(update={"last_ask": last_ask})


async def _answer(
    work: Work,
    turn: Turn,
    hospital: Hospital | None,
    facts: Sequence[Fact],
    doubts: Sequence[Doubt],
) -> Reply:
    found = [(doubt, fact_for(doubt.ask, facts)) for doubt in doubts]
    known = list({fact.attribute: fact for _, fact in found if fact}.values())
    unanswered = [(doubt, fact) for doubt, fact in found if not (fact and covers(doubt.ask, fact))]
    await tellings.record(work.db, turn.conversation.id, known)
    waits_on = [await _escalate(work, turn, hospital, doubt, fact) for doubt, fact in unanswered]
    return replies.answer(hospital, known, [doubt.ask for doubt, _ in unanswered], waits_on)


async def _ask_which(
    work: Work, turn: Turn, memory: Memory, briefing: Briefing, doubts: Sequence[Doubt]
) -> tuple[Reply, Memory]:
    """Personal matters need no hospital, and so do not wait for one."""
    waits_on = [await _escalate(work, turn, None, d, None) for d in doubts if d.ask.personal]
    choices = briefing.candidates[: context.MAX_CHOICES]
    waiting = Memory(
        last_ask=next((d.ask for d in reversed(doubts) if not d.ask.personal), memory.last_ask),
        pending=tuple(doubt for doubt in doubts if not doubt.ask.personal),
        offered=tuple(hospital.id for hospital in choices) or memory.offered,
        attempts=memory.attempts + 1,
    )
    return replies.which_hospital(briefing, choices, waits_on), waiting


async def _escalate(
    work: Work, turn: Turn, hospital: Hospital | None, doubt: Doubt, known: Fact | None
) -> UUID:
    ask = doubt.ask
    question = Question(
        kind=HelpKind.HOSPITAL,
        merge_key=f"{hospital.id}:{ask.key}" if hospital and ask.key else None,
        question=doubt.question,
        gist=doubt.question if ask.personal else ask.text,
        hospital_id=hospital.id if hospital else None,
        hospital_name=hospital.name if hospital else None,
        attribute=ask.attribute,
        topic=ask.topic,
        understanding=ask,
        known=known.value if known else None,
    )
    return await ask_gestor(work, question, turn.conversation.id)


async def _across(work: Work, ask: Ask, negated: bool) -> list[Fact]:
    if ask.personal:
        return []
    wanted = FactFilter(
        attribute=ask.attribute or ask.topic,
        available=False if negated else None,
        limit=_FACTS_SCANNED_ACROSS,
    )
    page = await work.bus.ask(ListFacts(filter=wanted))
    return [f for f in page.items if (f.available is False) == negated and covers(ask, f)]
