"""One turn with a doctor: look the message up, and pick what to do about it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_contracts.conversations import Skill
from lastro_contracts.knowledge import GetHospital, Hospital
from lastro_contracts.problems import Unavailable
from lastro_contracts.questions import Briefing, GetBriefing
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.help import queue
from lastro_dialogue_engine.hospital import agenda, intents, objections, remarks, replies
from lastro_dialogue_engine.hospital.answering import Answering
from lastro_dialogue_engine.hospital.escalation import escalate
from lastro_dialogue_engine.hospital.memory import Asked, Memory, Unplaced
from lastro_dialogue_engine.hospital.urgency import is_urgent
from lastro_hospital.messages import question_of, without_name

log = logging.getLogger(__name__)

_MOST_CHOICES = 5
_MOST_OWN_CHOICES = 10


@dataclass(frozen=True)
class HospitalSkill:
    claude: Claude | None
    hospital_lifetime: timedelta
    zone: ZoneInfo

    def memory_at(self, turn: Turn) -> Memory:
        memory = turn.recall(Skill.HOSPITAL, Memory)
        memory = memory.as_of(turn.at, self.hospital_lifetime)
        works_at = turn.conversation.works_at or []
        if len(works_at) == 1 and not (memory.hospital_id or memory.attempts):
            return memory.model_copy(update={"hospital_id": works_at[0]})
        return memory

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
        if remarks.is_nudge(text):
            if news := await queue.news_for(work, turn.conversation.id):
                return news
            return replies.social("no_news")
        answering = Answering(work, turn, self.claude, self.zone, memory.given)
        if is_urgent(text) or intents.wants_a_person(text):
            reply = await _call(answering, await self._look_up_if_possible(work, turn), memory)
        else:
            briefing = briefing or await self.look_up(work, turn)
            reply = await _react(answering, briefing, memory) or await _take(
                answering, briefing, memory
            )
        after = reply.memory if isinstance(reply.memory, Memory) else memory
        after = after.model_copy(update={"at": turn.at})
        return replace(reply, memory=after, state={"hospital_id": after.hospital_id})

    async def call_gestor(self, work: Work, turn: Turn) -> UUID:
        """Open a request with the whole message, and answer none of it."""
        hospital = (await self._look_up_if_possible(work, turn)).hospital
        return (await escalate(work, turn, hospital, [agenda.for_a_person(turn.utterance.text)]))[0]

    async def _look_up_if_possible(self, work: Work, turn: Turn) -> Briefing:
        """A call for a person goes through even while the knowledge-store is down."""
        try:
            return await self.look_up(work, turn)
        except Unavailable:
            log.warning("call.without_hospital")
            return Briefing(mention="none")


async def _call(answering: Answering, briefing: Briefing, memory: Memory) -> Reply:
    """The whole message goes to a person. Questions that waited for its hospital go on."""
    hospital, asked = briefing.hospital, agenda.for_a_person(answering.turn.utterance.text)
    earlier = None
    if hospital and briefing.mention != "none":
        if pending := agenda.carried_over(briefing, memory, ()):
            earlier = await answering.answer(hospital, pending, briefing)
        memory = Memory(hospital_id=hospital.id)
    [waits_on] = await escalate(answering.work, answering.turn, hospital, [asked])
    pairs = zip(briefing.message.questions, briefing.matches, strict=False)
    known = [fact for question, match in pairs if question.asks for fact in match.sure]
    reply = replies.called(hospital, known, waits_on, asked.urgent, answering.zone)
    return replies.joined(reply, earlier) if earlier else replace(reply, memory=memory)


async def _react(answering: Answering, briefing: Briefing, memory: Memory) -> Reply | None:
    """For a message about the last reply. None for any other."""
    work, turn, hospital = answering.work, answering.turn, briefing.hospital
    text = without_name(turn.utterance.text, briefing.mentioned_as)
    if memory.unplaced and (meant := agenda.disowned(turn.utterance.text, briefing, memory)):
        here = await work.bus.ask(GetHospital(hospital_id=memory.unplaced.hospital_id))
        return replace(await answering.hand_on(here, meant), memory=Memory(hospital_id=here.id))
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
    is_naming = briefing.mention != "none" and (memory.attempts or message.names_only)
    is_stored = any(match.sure for match in briefing.matches)
    if not (message.courtesy or is_naming or is_stored) and (kind := _small_talk(text, memory)):
        return replace(replies.social(kind), memory=memory)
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
    if hospital and any(it.for_briefing for it in asked):
        return await answering.brief(hospital, asked, briefing)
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


def _small_talk(text: str, memory: Memory) -> str | None:
    """After "qual hospital?", a lone name is a hospital's, even if it is not on record."""
    kind = intents.small_talk_in(text)
    return None if memory.attempts and kind == "greeting" else kind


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
    choices, works_at = briefing.candidates[:_MOST_CHOICES], turn.conversation.works_at or []
    if briefing.mention == "none" and 1 < len(works_at) <= _MOST_OWN_CHOICES:
        own = [await work.bus.ask(GetHospital(hospital_id=each)) for each in works_at]
        choices = sorted(own, key=lambda hospital: hospital.name)
    waits_on = await escalate(work, turn, None, [it for it in asked if it.personal])
    pending = tuple(it for it in asked if not it.personal)
    kept_list = memory.offered if briefing.mention == "none" else ()
    here = turn.utterance.hospital_id or memory.hospital_id
    unplaced = None
    if here and pending and briefing.mention == "unknown" and not memory.attempts:
        unplaced = Unplaced(text=turn.utterance.text, hospital_id=here)
    waiting = Memory(
        last_question=pending[-1].text if pending else memory.last_question,
        pending=pending,
        offered=tuple(choice.id for choice in choices) or kept_list,
        attempts=memory.attempts + 1,
        not_found=memory.not_found or briefing.mention == "unknown",
        passed_over=turn.utterance.hospital_id,
        unplaced=unplaced,
    )
    reply = replies.which_hospital(briefing, choices, waits_on, may_be_no_name=bool(unplaced))
    return replace(reply, memory=waiting)
