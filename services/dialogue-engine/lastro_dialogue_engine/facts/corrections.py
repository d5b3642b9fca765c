"""Whoever was given a fact lately hears when it changes, by whatever way.

A citation is compared with its fact shortly after it is made, in case the two crossed, and again
whenever the fact changes.
"""

from dataclasses import dataclass
from datetime import timedelta
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.conversations import Outcome, Skill
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import (
    CurrentFact,
    Fact,
    FactKey,
    FactLearned,
    FactRemoved,
    GetCurrentFacts,
    Review,
    ReviewReason,
    ReviewStatus,
)
from lastro_contracts.upkeep import ReviewClosed
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.facts.citations import Citation
from lastro_dialogue_engine.facts.citing import answer, fact_source, say

_CHECKED_AT_ONCE = 1_000


@dataclass(frozen=True)
class Corrections:
    within: timedelta
    zone: ZoneInfo

    async def note_change(
        self, work: Work, event: FactLearned | FactRemoved | FactsImported
    ) -> None:
        await work.begin()
        if isinstance(event, FactsImported):
            await citations.mark_for_checking(work.db, event.hospital_ids, None, self.within)
        else:
            key = event.fact if isinstance(event, FactLearned) else event
            await citations.mark_for_checking(
                work.db, [key.hospital_id], key.attribute, self.within
            )

    async def correct_outdated(self, work: Work) -> None:
        if not (due := await citations.due_for_checking(work.db, _CHECKED_AT_ONCE)):
            return
        keys = {FactKey(hospital_id=it.hospital_id, attribute=it.attribute) for it in due}
        page = await work.bus.ask(GetCurrentFacts(keys=list(keys)))
        current = {(it.hospital_id, it.attribute): it for it in page.items}
        checked = [it for it in due if (it.hospital_id, it.attribute) in current]
        await work.begin()
        for cited in sorted(checked, key=lambda it: it.conversation_id):
            now = current[cited.hospital_id, cited.attribute]
            if now.version != cited.version:
                await self._correct(work, cited.conversation_id, now)
        await citations.mark_checked(work.db, checked)

    async def tell_verdict(self, work: Work, event: ReviewClosed) -> None:
        review = event.review
        if review.reason is ReviewReason.MERGED and review.hospital_id:
            # Whoever was given the value that lost hears of the one that stands.
            await work.begin()
            await citations.mark_for_checking(
                work.db, [review.hospital_id], review.attribute, self.within
            )
        if review.reason is not ReviewReason.DISPUTED or review.hospital_id is None:
            return
        if not (doctor := await citations.disputer(work.db, review.id)):
            return
        key = FactKey.model_validate(review, from_attributes=True)
        [now] = (await work.bus.ask(GetCurrentFacts(keys=[key]))).items
        await work.begin()
        await deliver(work, doctor, verdict(review, now.fact, self.zone))
        if now.fact is None:
            await citations.forget(work.db, doctor, key)

    async def _correct(self, work: Work, conversation_id: str, now: CurrentFact) -> None:
        known = await citations.of_conversation(work.db, conversation_id)
        cited = known.get((now.hospital_id, now.attribute))
        if cited is None or not (reply := correction(cited, now, self.zone)):
            return
        await deliver(work, conversation_id, reply)
        if not reply.sources:
            await citations.forget(work.db, conversation_id, now)


def correction(cited: Citation, now: CurrentFact, zone: ZoneInfo) -> Reply | None:
    fact = now.fact
    # One that was set aside is checked again, once it has followed its fact to the new name.
    if now.version < cited.version or 0 < cited.version <= now.set_aside_version:
        return None
    # A rule that no longer holds everywhere is now about a hospital that they may not be at.
    if fact is None or (cited.agency_wide and not fact.agency_wide):
        # Its words are not repeated: they may have been withdrawn because they were private.
        key = "withdrawn" if cited.label else "withdrawn_value"
        return _reply(say(key, label=cited.label, hospital=cited.hospital_name), None)
    if now.version == cited.version or fact.value == cited.value:
        return None
    return _reply(say("corrected", answer=answer(fact, zone)), fact)


def withdrawal(hospital_name: str) -> Reply:
    return _reply(say("hospital_removed", hospital=hospital_name), None)


def verdict(review: Review, fact: Fact | None, zone: ZoneInfo) -> Reply:
    if fact and review.status is ReviewStatus.REJECTED:
        return _reply(say("overruled", answer=answer(fact, zone)), fact)
    removal = say("upheld_removal", label=review.label, hospital=review.hospital_name)
    key = "upheld" if review.status is ReviewStatus.APPROVED else "changed"
    return _reply(say(key, outcome=answer(fact, zone) if fact else removal), fact)


def _reply(text: str, fact: Fact | None) -> Reply:
    if fact is None:
        return Reply(text, Outcome.UNKNOWN, Skill.HOSPITAL)
    return Reply(text, Outcome.ANSWERED, Skill.HOSPITAL, [fact_source(fact)])
