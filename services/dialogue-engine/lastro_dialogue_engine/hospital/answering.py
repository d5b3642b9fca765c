"""Answers questions in the degree that they match: surely, by an offer, or through the gestor."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_claude.client import Claude
from lastro_contracts.knowledge import Fact, FactKey, Hospital
from lastro_contracts.questions import Briefing, FindAnswers, FindHospitalsWith, Lookup, Match
from lastro_contracts.upkeep import StaleFactUsed
from lastro_dialogue_engine.conversations.turn import OfferStep, Reply, Turn
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.hospital import replies
from lastro_dialogue_engine.hospital.briefing import briefing_on
from lastro_dialogue_engine.hospital.choosing import chosen_by_claude, current_facts
from lastro_dialogue_engine.hospital.escalation import escalate
from lastro_dialogue_engine.hospital.memory import Asked, Memory, Offer
from lastro_hospital.matters import matter_of

log = logging.getLogger(__name__)

_MOST_OFFERED = 3


@dataclass(frozen=True)
class Answering:
    work: Work
    turn: Turn
    claude: Claude | None
    zone: ZoneInfo
    just_given: Sequence[FactKey]

    async def answer(self, hospital: Hospital, asked: Sequence[Asked], briefing: Briefing) -> Reply:
        matches = await self._matches(hospital, asked, briefing)
        pairs = list(zip(asked, matches, strict=True))
        known = _distinct([fact for match in matches for fact in match.sure])
        rest = [question for question, match in pairs if not match.sure]
        last = next((it.text for it in reversed(asked) if not it.personal), None)
        related = [] if known else await self._related(hospital, pairs)
        if related := [fact for fact in related if _key(fact) not in self.just_given]:
            memory = Memory(hospital_id=hospital.id, last_question=last)
            return await self._offer(hospital, asked, related, memory)
        await self._note_use(known)
        context = {question.text: match.on_the_topic for question, match in pairs}
        rest = [it.model_copy(update={"known": context[it.text]}) for it in rest]
        waits_on = await escalate(self.work, self.turn, hospital, rest)
        answered = tuple(question for question, match in pairs if match.sure)
        reply = replies.answer(hospital, known, rest, waits_on, self.zone)
        given = tuple(map(_key, known))
        memory = Memory(hospital_id=hospital.id, last_question=last, answered=answered, given=given)
        return replace(reply, memory=memory)

    async def brief(self, hospital: Hospital, asked: Sequence[Asked], briefing: Briefing) -> Reply:
        """With nothing stored, it is a question like any other."""
        reply = await briefing_on(self.work.bus, hospital.id, self.zone)
        if not reply.sources:
            return await self.answer(hospital, asked, briefing)
        if others := [question for question in asked if not question.for_briefing]:
            return replies.joined(reply, await self.answer(hospital, others, briefing))
        return replace(reply, memory=Memory(hospital_id=hospital.id))

    async def accept(self, offer: Offer, chosen: Sequence[int], memory: Memory) -> Reply:
        if len(chosen) > 1:
            return replace(replies.glad(), memory=memory, offer=OfferStep.ACCEPTED)
        facts = await current_facts(self.work.bus, [offer.facts[chosen[0]]])
        if not facts:
            return await self.decline(offer, memory)
        await self.work.begin()
        await citations.forget_offers(self.work.db, self.turn.conversation.id)
        await self._note_use(facts)
        reply = replies.answer(offer.hospital, facts, (), (), self.zone)
        memory = memory.model_copy(update={"answered": tuple(offer.questions)})
        return replace(reply, memory=memory, offer=OfferStep.ACCEPTED)

    async def decline(self, offer: Offer, memory: Memory) -> Reply:
        declined = await current_facts(self.work.bus, offer.facts)
        reply = await self.hand_on(offer.hospital, offer.questions, declined)
        await citations.forget_offers(self.work.db, self.turn.conversation.id)
        return replace(reply, memory=memory, offer=OfferStep.DECLINED)

    async def hand_on(
        self, hospital: Hospital | None, asked: Sequence[Asked], declined: Sequence[Fact] = ()
    ) -> Reply:
        waits_on = await escalate(self.work, self.turn, hospital, asked, declined)
        return replies.answer(hospital, (), asked, waits_on, self.zone)

    async def list_hospitals(self, asked: Sequence[Asked], *, lacking: bool) -> Reply:
        found = []
        for question in (it for it in asked if not it.personal):
            wanted = FindHospitalsWith(
                question=question.text, lacking=lacking, limit=replies.MAX_LISTED + 1
            )
            matter = matter_of(question.text)
            label = matter.described(matter.details) if matter.topic else f"“{question.quoted}”"
            found.append((label, (await self.work.bus.ask(wanted)).sure))
        waits_on = await escalate(self.work, self.turn, None, [it for it in asked if it.personal])
        return replies.across(found, lacking, waits_on)

    async def _matches(
        self, hospital: Hospital, asked: Sequence[Asked], briefing: Briefing
    ) -> list[Match]:
        """The briefing has those of the message's own questions."""
        texts = (question.text for question in briefing.message.questions)
        found = dict(zip(texts, briefing.matches, strict=False))
        if others := [question.text for question in asked if question.text not in found]:
            lookups = [Lookup(hospital_id=hospital.id, question=text) for text in others]
            matches = await self.work.bus.ask(FindAnswers(lookups=lookups))
            found |= dict(zip(others, matches.items, strict=False))
        return [found.get(question.text, Match()) for question in asked]

    async def _related(
        self, hospital: Hospital, pairs: Sequence[tuple[Asked, Match]]
    ) -> list[Fact]:
        asking = [(question, match) for question, match in pairs if question.asks]
        if self.claude and len(asking) == 1:
            text = asking[0][0].text
            chosen = await chosen_by_claude(self.claude, self.work.bus, hospital.id, text)
            if chosen is not None:
                return chosen
        by_rank = (m.related[at : at + 1] for at in range(_MOST_OFFERED) for _, m in asking)
        return _distinct([fact for facts in by_rank for fact in facts])[:_MOST_OFFERED]

    async def _offer(
        self, hospital: Hospital, asked: Sequence[Asked], related: Sequence[Fact], memory: Memory
    ) -> Reply:
        """What the doctor only told must reach a person, whatever becomes of the offer."""
        told = [question for question in asked if not question.asks]
        waits_on = await escalate(self.work, self.turn, hospital, told)
        keys = [_key(fact) for fact in related]
        offer = Offer(hospital=hospital, questions=[it for it in asked if it.asks], facts=keys)
        reply = replies.offer(hospital, related, waits_on, self.zone)
        return replace(reply, memory=memory.model_copy(update={"offer": offer}))

    async def _note_use(self, facts: Sequence[Fact]) -> None:
        for fact in facts:
            # Format 1 named a free topic with a doctor's words, which logs never hold.
            used = {"hospital_id": fact.hospital_id, "attribute": fact.attribute.partition(":")[0]}
            log.info("fact.used", extra=used | {"version": fact.version})
            if fact.stale:
                await self.work.emit(StaleFactUsed.model_validate(fact, from_attributes=True))


def _key(fact: Fact) -> FactKey:
    return FactKey(hospital_id=fact.hospital_id, attribute=fact.attribute)


def _distinct(facts: Sequence[Fact]) -> list[Fact]:
    return list({(fact.hospital_id, fact.attribute): fact for fact in facts}.values())
