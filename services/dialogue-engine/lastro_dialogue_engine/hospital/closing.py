"""A fact that arrives by another way closes the open requests that it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.help import HelpRequested, HelpStatus, HelpUpdated
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import AttributeChanged, Fact, FactLearned
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredRequest, Understanding

_LOOKED_UP_AT_ONCE = 20


@dataclass(frozen=True)
class Closing:
    zone: ZoneInfo

    async def after_a_fact(self, work: Work, event: FactLearned) -> None:
        hospitals = None if event.fact.agency_wide else [event.fact.hospital_id]
        await self._recheck(work, await requests.open_at(work.db, hospitals))

    async def after_an_import(self, work: Work, event: FactsImported) -> None:
        await self._recheck(work, await requests.open_at(work.db, event.hospital_ids))

    async def after_an_attribute(self, work: Work, _event: AttributeChanged) -> None:
        """Its words may tie a waiting question to an answer that was there all along."""
        await self._recheck(work, await requests.open_at(work.db, None))

    async def after_opening(self, work: Work, event: HelpRequested | HelpUpdated) -> None:
        """The fact may have been learned just as the request was being opened, or reopened."""
        request = event.request
        if request.status is HelpStatus.OPEN and request.hospital_id and not request.personal:
            stored = await requests.find(work.db, request.id)
            await self._recheck(work, [stored] if stored else [])

    async def _recheck(self, work: Work, waiting: Sequence[StoredRequest]) -> None:
        # The facts as they are now: the event that led here may be late, or a replay.
        found: list[tuple[StoredRequest, list[Fact]]] = []
        for start in range(0, len(waiting), _LOOKED_UP_AT_ONCE):
            batch = waiting[start : start + _LOOKED_UP_AT_ONCE]
            lookups = [
                Lookup(hospital_id=it.hospital_id, question=it.asked)
                for it in batch
                if it.hospital_id
            ]
            matches = await work.bus.ask(FindAnswers(lookups=lookups, breadth="sure"))
            found += [(it, m.sure) for it, m in zip(batch, matches.items, strict=False) if m.sure]
        for request, facts in found:
            if Understanding.name_of(facts[0]) not in request.declined:
                await self._close(work, request, facts)

    async def _close(self, work: Work, request: StoredRequest, facts: Sequence[Fact]) -> None:
        await work.begin()
        locked = await requests.find_and_lock(work.db, request.id)
        # A fact from the request's own answer is for that answer to tell, and to close it or not.
        if not locked or locked.status is not HelpStatus.OPEN:
            return
        if await answers.is_any_its_own(work.db, request.id, facts[0].answer_ids):
            return
        await requests.close(work.db, request.id, HelpStatus.ANSWERED, by=None, fact=facts[0])
        for waiter in await waiter_repository.waiters_of(work.db, request.id):
            cited = await citations.of_conversation(work.db, waiter.conversation_id)
            if not waiter.served and citations.is_news(facts[0], cited, waiter.joined_at):
                reply = messages.from_facts(request.as_put_by(waiter), facts, self.zone)
                await deliver(work, waiter.conversation_id, reply)
        await queue.announce_change(work, request.id)
