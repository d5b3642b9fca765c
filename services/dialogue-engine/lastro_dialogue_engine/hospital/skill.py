"""One turn with a doctor: look the message up, and pick what to do about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_contracts.conversations import Skill
from lastro_contracts.knowledge import Hospital
from lastro_contracts.questions import Briefing, GetBriefing
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.help import queue
from lastro_dialogue_engine.hospital import agenda, objections, remarks, replies
from lastro_dialogue_engine.hospital.answering import Answering
from lastro_dialogue_engine.hospital.escalation import escalate
from lastro_dialogue_engine.hospital.memory import Asked, Memory
from lastro_hospital.messages import question_of, without_name

_MOST_CHOICES = 5


@dataclass(frozen=True)
class HospitalSkill:
    claude: Claude | None
    hospital_lifetime: timedelta
    zone: ZoneInfo

    def memory_at(self, turn: Turn) -> Memory:
        memory = turn.conversation.recall(Skill.HOSPITAL, Memory)
        return memory.as_of(turn.at, self.hospital_lifetime)

    async def look_up(self, work: Work, turn: Turn) -> Briefing:
        memory = self.memory_at(turn)
        request = GetBriefing(
            text=turn.utterance.text,
            hospital_id=turn.utterance.hospital_id or memory.hospital_id,
            expects_name=memory.attempts > 0,
            among=list(memory.offered),
            previous=None if memory.attempts else memory.last_question,
        )
        return await work.bus.ask(request)

    async def respond(self, work: Work, turn: Turn, briefing: Briefing | None = None) -> Reply:
        memory, text = self.memory_at(turn), turn.utterance.text
        if remarks.is_nudge(text) and (news := await queue.news_for(work, turn.conversation.id)):
            return news
        answering = Answering(work, turn, self.claude, self.zone, memory.given)
        briefing = briefing or await self.look_up(work, turn)
        reply = await _react(answering, briefing, memory) or await _take(
            answering, briefing, memory
        )
        after = reply.memory if isinstance(reply.memory, Memory) else memory
        after = after.model_copy(update={"at": turn.at})
        return replace(reply, memory=after, state={"hospital_id": after.hospital_id})


async def _react(answering: Answering, briefing: Briefing, memory: Memory) -> Reply | None:
    """For a message about the last reply. None for any other."""
    work, turn, hospital = answering.work, answering.turn, briefing.hospital
    text = without_name(turn.utterance.text, briefing.mentioned_as)
    if hospital is None or memory.attempts or memory.hospital_id not in (None, hospital.id):
        return None
    settled = Memory(hospital_id=hospital.id, last_question=memory.last_question)
    if (offer := memory.offer) and (chosen := remarks.accepted(text, len(offer.facts))):
        return await answering.accept(offer, chosen, settled)
    if offer and remarks.declines(text):
        asked = _with_remark(offer.questions, turn.utterance.text)
        return await answering.decline(offer.model_copy(update={"questions": asked}), settled)
    if remarks.says_it_was_not_that(text) and (given := await objections.just_given(work, turn)):
        last = [agenda.alone(question_of(memory.last_question or given[0].label))]
        asked = _with_remark(memory.answered or last, turn.utterance.text)
        await objections.report_misapplied(work, turn, given)
        return replace(await answering.hand_on(hospital, asked, given), memory=settled)
    if fact := await objections.disputed_fact(work, turn, hospital, text):
        await objections.report_dispute(work, turn, fact)
        return replace(replies.disputed(fact), memory=settled)
    return None


def _with_remark(asked: Sequence[Asked], text: str) -> list[Asked]:
    """The gestor reads what the doctor added to their "não", as in "não, eu digo à noite"."""
    if not remarks.says_more(text):
        return list(asked)
    return [it.model_copy(update={"message": f"{it.message} / {text}"}) for it in asked]


async def _take(answering: Answering, briefing: Briefing, memory: Memory) -> Reply:
    text, message = answering.turn.utterance.text, briefing.message
    now = agenda.asked_now(text, briefing, memory)
    if any(not it.personal for it in now) and _is_across_hospitals(text, briefing, memory):
        reply = await answering.list_hospitals(now, lacking=message.lacking)
        listed = {"last_question": now[-1].text, "listed": True, "offer": None, "answered": ()}
        return replace(reply, memory=memory.model_copy(update=listed))

    asked = [*agenda.carried_over(briefing, memory, now), *now]
    hospital = _hospital_meant(briefing, memory, now)
    if message.courtesy and not (memory.pending and (hospital or memory.not_found)):
        kept = {"hospital_id": hospital.id} if hospital else {}
        return replace(replies.social(message.courtesy), memory=memory.model_copy(update=kept))
    if hospital and asked:
        return await answering.answer(hospital, asked, briefing)
    if hospital:
        settled = Memory(hospital_id=hospital.id, last_question=memory.last_question)
        return replace(replies.listening(hospital), memory=settled)
    if asked and all(it.personal for it in asked) and briefing.mention == "none":
        return replace(await answering.hand_on(None, asked), memory=Memory())
    if agenda.is_hopeless(briefing, memory, now):
        whole = agenda.handed_over(asked, text)
        return replace(await answering.hand_on(None, [whole]), memory=Memory())
    return await _ask_which_hospital(answering, briefing, memory, asked)


def _is_across_hospitals(text: str, briefing: Briefing, memory: Memory) -> bool:
    """Also "e wifi?", after "quais hospitais têm café?"."""
    goes_on = memory.listed and briefing.hospital is None and text.lower().startswith("e ")
    return briefing.message.across_hospitals or (goes_on and briefing.mention == "none")


def _hospital_meant(briefing: Briefing, memory: Memory, now: Sequence[Asked]) -> Hospital | None:
    """The one in context does not answer a question that was about some other place."""
    hospital = briefing.hospital
    was_passed_over = hospital and briefing.mention == "none" and hospital.id == memory.passed_over
    return None if was_passed_over and memory.pending and not now else hospital


async def _ask_which_hospital(
    answering: Answering, briefing: Briefing, memory: Memory, asked: Sequence[Asked]
) -> Reply:
    """The doctor's own affairs need no hospital, and so do not wait for one."""
    work, turn = answering.work, answering.turn
    waits_on = await escalate(work, turn, None, [it for it in asked if it.personal])
    choices = briefing.candidates[:_MOST_CHOICES]
    pending = tuple(it for it in asked if not it.personal)
    kept_list = memory.offered if briefing.mention == "none" else ()
    waiting = Memory(
        last_question=pending[-1].text if pending else memory.last_question,
        pending=pending,
        offered=tuple(choice.id for choice in choices) or kept_list,
        attempts=memory.attempts + 1,
        not_found=memory.not_found or briefing.mention == "unknown",
        passed_over=turn.utterance.hospital_id,
    )
    return replace(replies.which_hospital(briefing, choices, waits_on), memory=waiting)
