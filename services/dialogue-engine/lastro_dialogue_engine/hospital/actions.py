"""What the hospital skill can do about a message."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.answers import HelpKind
from lastro_contracts.knowledge import Briefing, Fact, FactFilter, ListFacts
from lastro_contracts.upkeep import FactDisputed, StaleFactUsed
from lastro_dialogue_engine.conversations.turn import Reply, Turn
from lastro_dialogue_engine.help.queue import ask_gestor
from lastro_dialogue_engine.help.records import Question
from lastro_dialogue_engine.hospital import replies, tellings
from lastro_dialogue_engine.hospital.context import MAX_CHOICES, Doubt
from lastro_dialogue_engine.hospital.disputes import correction_in
from lastro_dialogue_engine.hospital.understanding.coverage import covers, fact_for
from lastro_dialogue_engine.hospital.understanding.offers import offers
from lastro_dialogue_engine.hospital.understanding.reading import Ask, Reading


@dataclass(frozen=True)
class Actions:
    work: Work
    turn: Turn
    briefing: Briefing
    zone: ZoneInfo

    async def answer(self, doubts: Sequence[Doubt]) -> tuple[Reply, list[Fact]]:
        """Give the facts that bear on the questions, and ask the gestor for the rest."""
        found = [(doubt, fact_for(doubt.ask, self.briefing.facts)) for doubt in doubts]
        known = list({fact.attribute: fact for _, fact in found if fact}.values())
        rest = [(doubt, fact) for doubt, fact in found if not (fact and covers(doubt.ask, fact))]
        await tellings.record(self.work.db, self.turn.conversation.id, known)
        for fact in known:
            if fact.stale:
                await self.work.emit(StaleFactUsed.model_validate(fact, from_attributes=True))
        waits_on = [await self._escalate(doubt, fact) for doubt, fact in rest]
        asks = [doubt.ask for doubt, _ in rest]
        return replies.answer(self.briefing.hospital, known, asks, waits_on, self.zone), known

    async def ask_which_hospital(self, doubts: Sequence[Doubt]) -> Reply:
        """Personal matters need no hospital, and so do not wait for one."""
        waits_on = [await self._escalate(doubt, None) for doubt in doubts if doubt.ask.personal]
        choices = self.briefing.candidates[:MAX_CHOICES]
        return replies.which_hospital(self.briefing, choices, waits_on)

    async def list_hospitals(self, reading: Reading) -> Reply:
        shared = [ask for ask in reading.asks if not ask.personal]
        found = [(ask, await self._across(ask, reading.negated)) for ask in shared]
        personal = [Doubt(ask=ask, question=ask.text) for ask in reading.asks if ask.personal]
        waits_on = [await self._escalate(doubt, None) for doubt in personal]
        return replies.across(found, reading.negated, waits_on, self.zone)

    async def report_dispute(self, fact: Fact) -> Reply:
        dispute = FactDisputed(
            hospital_id=fact.hospital_id,
            attribute=fact.attribute,
            version=fact.version,
            review_id=await tellings.record_dispute(self.work.db, self.turn.conversation.id),
            remark=self.turn.utterance.text,
            correction=correction_in(self.turn.utterance.text, fact),
        )
        await self.work.emit(dispute)
        return replies.disputed(fact)

    async def _escalate(self, doubt: Doubt, known: Fact | None) -> UUID:
        ask, hospital = doubt.ask, self.briefing.hospital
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
        return await ask_gestor(self.work, question, self.turn.conversation.id)

    async def _across(self, ask: Ask, negated: bool) -> list[Fact]:
        """As many as a reply can list, and one more if there are more."""
        found: list[Fact] = []
        wanted = FactFilter(
            attribute=ask.attribute or ask.topic, available=False if negated else None
        )
        while True:
            page = await self.work.bus.ask(ListFacts(filter=wanted))
            found += [f for f in page.items if covers(ask, f) and (negated or offers(ask, f))]
            if page.next is None or len(found) > replies.MAX_LISTED:
                return found
            wanted = wanted.model_copy(update={"cursor": page.next, "limit": 1_000})
