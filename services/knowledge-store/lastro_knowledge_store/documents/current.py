"""The facts that already answer what a document proposes."""

from collections import defaultdict
from datetime import UTC, datetime
from uuid import UUID

from lastro_contracts.knowledge import Fact, Origin
from lastro_database.pool import Connection
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import FREE_TOPIC, wording_of
from lastro_knowledge_store.facts.placement import counterpart


class CurrentFacts:
    """Reads a hospital's facts once. With no hospital, those are the whole agency's."""

    def __init__(self, db: Connection, topics: Topics) -> None:
        self._db, self.topics = db, topics
        self._read: dict[UUID | None, defaultdict[str, dict[tuple[UUID, str], Fact]]] = {}

    async def answering(self, hospital_id: UUID | None, question: str, value: str) -> Fact | None:
        alike = (await self._of(hospital_id))[matter_of(question, self.topics).broad_key]
        proposed = Fact(
            hospital_id=hospital_id or UUID(int=0),
            hospital_name="",
            attribute=FREE_TOPIC,
            question=question,
            value=value,
            available=None,
            agency_wide=hospital_id is None,
            source=Origin.GESTOR,
            author=None,
            confidence=1,
            version=0,
            updated_at=datetime.now(UTC),
        )
        return counterpart(proposed, alike.values(), self.topics)

    def note(self, fact: Fact) -> None:
        key = matter_of(wording_of(fact), self.topics).broad_key
        alike = self._read[None if fact.agency_wide else fact.hospital_id][key]
        alike[fact.hospital_id, fact.attribute] = fact

    def forget(self, hospital_id: UUID | None) -> None:
        self._read.pop(hospital_id, None)

    async def _of(self, hospital_id: UUID | None) -> defaultdict[str, dict[tuple[UUID, str], Fact]]:
        if hospital_id not in self._read:
            self._read[hospital_id] = defaultdict(dict)
            db = self._db
            rows = facts.of_hospital(db, hospital_id) if hospital_id else facts.agency_wide(db)
            for row in await rows:
                if row["agency_wide"] == (hospital_id is None):
                    self.note(facts.fact_of(row))
        return self._read[hospital_id]
