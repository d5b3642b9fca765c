"""Keeps one fact, its history and its events in step with its claims."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import (
    Attribute,
    Fact,
    FactLearned,
    FactRemoved,
    FactVersion,
    Hospital,
)
from lastro_contracts.problems import Conflict, NotFound
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.derivation import Derived, derive, gist
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.reviews import desk

log = logging.getLogger(__name__)

_PROVENANCE_SHOWN = 20
"""A fact travels in every turn, so it carries only its latest questions and answers."""


class Cause(StrEnum):
    ANSWER = "answer"
    EDIT = "edit"
    RETRACTION = "retraction"
    REVIEW = "review"
    PUT = "put"
    DELETE = "delete"
    UNDO = "undo"
    LAPSE = "lapse"
    IMPORT = "import"


_TEACHING = {Cause.ANSWER, Cause.EDIT, Cause.REVIEW, Cause.PUT}
_TAKING_BACK = {Cause.EDIT, Cause.RETRACTION, Cause.DELETE, Cause.UNDO}


@dataclass(frozen=True)
class Ledger:
    """`open` it, change the claims, then `publish`."""

    work: Work
    hospital: Hospital
    attribute: Attribute
    claims: list[Claim]
    """The live claims when it was opened, in order of arrival."""
    before: Derived | None
    last_version: FactVersion | None

    @classmethod
    async def open(cls, work: Work, hospital_id: UUID, attribute_name: str) -> "Ledger":
        hospital = await hospitals.lock(work.db, hospital_id)
        attribute = lookup.require(await attributes.load(work.db), attribute_name)
        live = await claims.live(work.db, hospital_id, attribute_name)
        last_version = await facts.last_version(work.db, hospital_id, attribute_name)
        return cls(work, hospital, attribute, live, derive(live, attribute), last_version)

    @property
    def key(self) -> tuple[UUID, str]:
        return self.hospital.id, self.attribute.name

    @property
    def version(self) -> int:
        return self.last_version.version if self.last_version else 0

    def nothing_known(self) -> NotFound:
        return NotFound(f"Não há fato sobre {self.attribute.label} em {self.hospital.name}.")

    def require_version(self, version: int) -> None:
        if self.last_version is None:
            raise self.nothing_known()
        if version != self.version:
            raise Conflict(
                f"A versão {version} não é a atual, que é a {self.version}.",
                details={"current_version": self.version},
            )

    async def publish(self, cause: Cause, help_request_id: UUID | None = None) -> Fact | None:
        """Derive the fact again. It gets a version and an event only if it has changed."""
        db, last = self.work.db, self.last_version
        after = derive(await claims.live(db, *self.key), self.attribute)
        stored = (last.value, last.available, last.source) if last and last.value else None
        changed = gist(after) != stored
        version = self.version + changed
        fact = self._fact(after, version) if after else None
        await (facts.save(db, fact) if fact else facts.remove(db, *self.key))
        if changed:
            await facts.mark_corrected(db, *self.key, self._corrected(after, cause))
            await self._add_version(after, version, cause)
            await self._announce(fact, version, cause, help_request_id)
        if self.before and (changed or (after and after.backers != self.before.backers)):
            await desk.drop_doubts(self.work, *self.key, disputes_too=changed)
        return fact

    async def erase(self) -> None:
        hospital_id, attribute = self.key
        now = await claims.next_moment(self.work.db, *self.key)
        tombstone = Claim(hospital_id=hospital_id, attribute=attribute, act=Act.ERASE, said_at=now)
        await claims.add(self.work.db, tombstone)
        await self.publish(Cause.DELETE)

    def _fact(self, derived: Derived, version: int) -> Fact:
        questions = dict.fromkeys(c.question for c in derived.backers if c.answer_id and c.question)
        answer_ids = dict.fromkeys(c.answer_id for c in derived.backers if c.answer_id)
        return Fact(
            hospital_id=self.hospital.id,
            hospital_name=self.hospital.name,
            attribute=self.attribute.name,
            value=derived.value,
            available=derived.available,
            source=derived.lead.source,
            author=derived.lead.author,
            confidence=derived.lead.confidence,
            version=version,
            updated_at=derived.backers[-1].counts_from,
            questions=list(questions)[-_PROVENANCE_SHOWN:],
            answer_ids=list(answer_ids)[-_PROVENANCE_SHOWN:],
        )

    def _corrected(self, after: Derived | None, cause: Cause) -> set[UUID]:
        wrong = set(after.contradicted if after else ())
        if cause in _TAKING_BACK and self.before:
            wrong |= _ids(self.before) - _ids(after)
        return wrong

    async def _add_version(self, after: Derived | None, version: int, cause: Cause) -> None:
        lead = after.lead if after else None
        known = {claim.id for claim in self.claims}
        news = _ids(after) - known if cause in _TEACHING else set()
        entry = FactVersion(
            version=version,
            value=after.value if after else None,
            available=after.available if after else None,
            source=lead.source if lead else None,
            author=lead.author if lead else None,
            confidence=lead.confidence if lead else None,
            cause=cause,
            answer_id=lead.answer_id if lead else None,
            updated_at=datetime.now(UTC),
        )
        await facts.add_version(self.work.db, *self.key, entry, min(news, default=None))

    async def _announce(
        self, fact: Fact | None, version: int, cause: Cause, help_request_id: UUID | None
    ) -> None:
        hospital_id, attribute = self.key
        event = (
            FactLearned(fact=fact, help_request_id=help_request_id)
            if fact
            else FactRemoved(hospital_id=hospital_id, attribute=attribute, version=version)
        )
        await self.work.emit(event)
        # A free topic is made of a doctor's words, which logs never hold.
        logged = attribute.partition(":")[0]
        ids = {"hospital_id": hospital_id, "attribute": logged, "version": version}
        log.info(event.topic_name, extra=ids | {"cause": cause})


def _ids(derived: Derived | None) -> set[UUID]:
    return {claim.id for claim in derived.backers} if derived else set()
