"""Takes facts, with their claims, history and reviews, to other names or another hospital."""

from dataclasses import dataclass, replace
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, MovedFact, ReviewReason
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.naming import topic_name, wording_of
from lastro_knowledge_store.facts.placement import agrees, counterpart, vacant_name
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.merging import repository
from lastro_knowledge_store.merging.repository import Key

_ABOUT_THE_VALUE = {ReviewReason.STALE, ReviewReason.NOTICE, ReviewReason.DISPUTED}


@dataclass
class Destination:
    """A hospital that takes facts in. Where both answer one question, its own answer stands."""

    work: Work
    topics: Topics
    hospital_id: UUID
    actor: str | None
    own: list[Fact]
    current: set[str]
    used: set[str]

    @classmethod
    async def open(
        cls, work: Work, topics: Topics, hospital_id: UUID, actor: str | None, but: str = ""
    ) -> "Destination":
        """`but` is a topic whose facts are about to leave."""
        known = [facts.fact_of(row) for row in await facts.of_hospital(work.db, hospital_id)]
        own = [fact for fact in known if topic_name(fact.attribute) != but]
        used = set(await repository.names_at(work.db, hospital_id))
        return cls(work, topics, hospital_id, actor, own, {it.attribute for it in known}, used)

    async def take_past(self, old: Key, topic: str) -> None:
        """The history and reviews of a name that has no fact at present."""
        db, is_general = self.work.db, ":" not in old[1]
        if is_general and topic in self.current and not await facts.last_version(db, *old):
            name = topic  # so that its reviews show the value that approving would replace
        else:
            name = self._name(topic, is_general=is_general and topic not in self.used)
        await repository.move(db, old, (self.hospital_id, name))

    async def take(self, fact: Fact, topic: str) -> MovedFact:
        if twin := counterpart(fact, self.own, self.topics):
            return await self._fold(fact, twin)
        db, old, wording = self.work.db, (fact.hospital_id, fact.attribute), wording_of(fact)
        asked = matter_of(wording, self.topics)
        name = self._name(topic, is_general=asked.is_general or ":" not in fact.attribute)
        new = self.hospital_id, name
        await repository.withdraw_claims(db, new)  # a removal there must not remove this one too
        earlier = await repository.move(db, old, new)
        self.current.add(name)
        # Under a number, only its question says what it is about.
        loses_its_title = fact.question is None and ":" in name
        if loses_its_title or (fact.question and topic != topic_name(fact.attribute)):
            await repository.set_question(db, new, wording, asked.key, asked.broad_key)
        version = await self._keep_value(fact, new) or fact.version + earlier
        return MovedFact(
            attribute=fact.attribute, version=fact.version, new_attribute=name, new_version=version
        )

    def _name(self, topic: str, *, is_general: bool) -> str:
        name = vacant_name(topic, is_general=is_general, current=self.current, used=self.used)
        self.used.add(name)
        return name

    async def _keep_value(self, fact: Fact, key: Key) -> int | None:
        """Several messages may combine otherwise under another topic or question."""
        ledger = await Ledger.open(self.work, *key, self.actor)
        now = ledger.require_fact()
        if (now.value, now.available) != (fact.value, fact.available):
            text = fact.value.removesuffix(fact.notice or "").strip()
            carry = replace(await ledger.claim(Act.CARRY), value=text, available=fact.available)
            await ledger.add(replace(carry, source=fact.source, author=fact.author))
        saved = await ledger.publish(Cause.MOVE)
        return saved.version if saved else None

    async def _fold(self, fact: Fact, twin: Fact) -> MovedFact:
        db, old = self.work.db, (fact.hospital_id, fact.attribute)
        waiting = await reviews.pending_on(db, *old)
        await desk.withdraw(self.work, (it.id for it in waiting if it.reason in _ABOUT_THE_VALUE))
        await repository.withdraw_claims(db, old)
        await facts.remove(db, *old)
        await repository.move(db, old, (twin.hospital_id, twin.attribute))
        ledger = await Ledger.open(self.work, twin.hospital_id, twin.attribute, self.actor)
        kept = await ledger.publish(Cause.MERGE)
        is_agreed = agrees(fact, twin)
        if not is_agreed:
            await desk.hold(self.work, self._disagreement(fact, twin))
        return MovedFact(
            attribute=fact.attribute,
            version=fact.version,
            new_attribute=twin.attribute,
            new_version=kept.version if kept and is_agreed else None,
        )

    def _disagreement(self, fact: Fact, twin: Fact) -> Proposal:
        return Proposal(
            reason=ReviewReason.MERGED,
            hospital_id=twin.hospital_id,
            attribute=twin.attribute,
            matter=fact.question and matter_of(fact.question, self.topics).key,
            **fact.model_dump(include={"value", "available", "source", "author", "question"}),
        )
