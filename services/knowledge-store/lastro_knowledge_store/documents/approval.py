"""Turns an approved proposal into a claim, and takes a document's claims back."""

from dataclasses import dataclass, replace
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, Review
from lastro_contracts.problems import Conflict
from lastro_database.pool import Record
from lastro_hospital.matters import matter_of
from lastro_hospital.statements import availability
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.documents import repository
from lastro_knowledge_store.documents.current import CurrentFacts
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act, Status
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.naming import FREE_TOPIC
from lastro_knowledge_store.facts.placement import vacant_name


@dataclass
class Approver:
    work: Work
    document_id: UUID
    author: str | None
    current: CurrentFacts
    host: UUID | None
    """The hospital under which answers for the whole agency are kept."""

    @classmethod
    async def open(cls, work: Work, document_id: UUID, author: str | None) -> "Approver":
        host = await repository.lock_hospitals(work.db, document_id)
        current = CurrentFacts(work.db, await attributes.topics(work.db))
        return cls(work, document_id, author, current, host)

    async def fact_replaced_by(self, review: Review) -> Fact | None:
        asked = review.hospital_id, review.question or "", review.value
        return await self.current.answering(*asked) if review.value else None

    async def approve(self, review: Review) -> None:
        """`review` has the text as the gestor left it."""
        if review.value:
            await self._store(review)
        if review.replaces:
            earlier = await repository.live_claims(self.work.db, self.document_id, review.replaces)
            for held in earlier:
                await withdraw(self.work, held, self.author)
                self.current.forget(review.hospital_id)

    async def _store(self, review: Review) -> None:
        db, question = self.work.db, review.question or ""
        twin = await self.fact_replaced_by(review)
        key = (twin.hospital_id, twin.attribute) if twin else await self._vacancy(review)
        ledger = await Ledger.open(self.work, key[0], key[1], self.author)
        blank = await ledger.claim(Act.SET)
        if twin and review.replaces:
            same = await repository.live_claims(db, self.document_id, review.replaces)
            if same and (same[0]["hospital_id"], same[0]["attribute"]) == key:
                await ledger.retire(same[0]["ids"], Status.WITHDRAWN)
        claim = replace(
            blank,
            value=review.value,
            available=availability(review.value, question),
            author=self.author or review.author,
            approved_at=blank.said_at,
            agency_wide=review.hospital_id is None,
            question=question,
            matter=matter_of(question, self.current.topics).key,
            document_id=self.document_id,
            document=review.document,
            page=review.page,
            passage=(await reviews.proposal(db, review.id)).passage,
        )
        await ledger.add(claim)
        if fact := await ledger.publish(Cause.REVIEW):
            self.current.note(fact)

    async def _vacancy(self, review: Review) -> tuple[UUID, str]:
        db, hospital_id = self.work.db, review.hospital_id or self.host
        if hospital_id is None:
            raise Conflict("Cadastre um hospital antes de aprovar respostas para toda a agência.")
        asked = matter_of(review.question or "", self.current.topics)
        topic = asked.topic.name if asked.topic else FREE_TOPIC
        name = vacant_name(
            topic,
            is_general=asked.is_general and review.hospital_id is not None,
            current=[topic] if await facts.find(db, hospital_id, topic) else [],
            used=await claims.attributes_used(db, hospital_id, topic),
        )
        return hospital_id, name


async def withdraw(work: Work, held: Record, author: str | None) -> None:
    """Whatever the fact said before the document did, it says again."""
    ledger = await Ledger.open(work, held["hospital_id"], held["attribute"], author)
    await ledger.retire(held["ids"], Status.WITHDRAWN)
    await ledger.publish(Cause.DELETE)
