"""One turn with a doctor: look up, understand, and pick what to do about the message."""

from dataclasses import dataclass, replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.conversations import Skill, Utterance
from lastro_contracts.knowledge import Briefing, GetBriefing
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.help import queue
from lastro_dialogue_engine.hospital import context, replies
from lastro_dialogue_engine.hospital.actions import Actions
from lastro_dialogue_engine.hospital.context import Memory
from lastro_dialogue_engine.hospital.disputes import disputed_fact
from lastro_dialogue_engine.hospital.listener import Listener
from lastro_dialogue_engine.hospital.remarks import is_nudge
from lastro_dialogue_engine.hospital.understanding.reading import Reading


@dataclass(frozen=True)
class HospitalSkill:
    listener: Listener
    hospital_lifetime: timedelta
    zone: ZoneInfo

    async def respond(self, work: Work, turn: Turn) -> Reply:
        memory = turn.conversation.recall(Skill.HOSPITAL, Memory)
        memory = memory.as_of(turn.at, self.hospital_lifetime)
        text = turn.utterance.text
        if is_nudge(text) and (news := await queue.news_for(work, turn.conversation.id)):
            return news
        if chosen := context.chosen_from_list(text, memory.offered):
            briefing = await work.bus.ask(GetBriefing(hospital_id=chosen))
            reading = Reading(names_only=True)
        else:
            briefing = await _look_up(work, turn.utterance, memory)
            masked = context.without_name(text, briefing)
            reading = await self.listener.read(work.bus, masked, briefing, memory.last_ask)

        actions = Actions(work, turn, briefing, self.zone)
        reply, memory = await _decide(actions, text, memory, briefing, reading)
        memory = memory.model_copy(update={"at": turn.at})
        return replace(reply, memory=memory, state={"hospital_id": memory.hospital_id})


async def _look_up(work: Work, utterance: Utterance, memory: Memory) -> Briefing:
    briefing = await work.bus.ask(
        GetBriefing(
            text=utterance.text,
            hospital_id=utterance.hospital_id or memory.hospital_id,
            expects_name=memory.attempts > 0,
            among=list(memory.offered),
        )
    )
    # A name that is not on record never falls back on the conversation's hospital. A channel
    # that sends the id, though, vouches that this is another name for that one.
    if briefing.mention == "unknown" and utterance.hospital_id:
        vouched = await work.bus.ask(GetBriefing(hospital_id=utterance.hospital_id))
        return vouched.model_copy(update={"mentioned_as": briefing.mentioned_as})
    return briefing


async def _decide(
    act: Actions, text: str, memory: Memory, briefing: Briefing, reading: Reading
) -> tuple[Reply, Memory]:
    if reading.across_hospitals or context.goes_on_listing(text, reading, briefing, memory):
        asked = {"last_ask": reading.asks[-1], "cited": (), "listed": True}
        return await act.list_hospitals(reading), memory.model_copy(update=asked)

    hospital = briefing.hospital
    settled = Memory(hospital_id=hospital.id if hospital else None, last_ask=memory.last_ask)
    just_given = memory.cited if settled.hospital_id == memory.hospital_id else ()
    if fact := disputed_fact(context.without_name(text, briefing), briefing.facts, just_given):
        return await act.report_dispute(fact), settled
    if reading.social and not (hospital and memory.pending):
        kept = settled.model_copy(update={"cited": just_given}) if hospital else memory
        return replies.social(reading.social), kept

    doubts = context.doubts_in(text, reading, briefing, memory)
    if hospital and not doubts:
        return replies.listening(hospital), settled
    if hospital is None and not (doubts and all(doubt.ask.personal for doubt in doubts)):
        if not context.is_hopeless(memory, reading, briefing):
            return await act.ask_which_hospital(doubts), memory.waiting(doubts, briefing)
        doubts = [context.handed_over(doubts, text)]

    reply, facts = await act.answer(doubts)
    given = tuple(fact.attribute for fact in facts)
    return reply, settled.model_copy(update={"last_ask": context.last_ask(doubts), "cited": given})
