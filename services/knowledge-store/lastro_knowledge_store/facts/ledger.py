"""Keeps one fact, its history and its events in step with its claims."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import (
    Attribute,
    Confirmed,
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
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.derivation import Derived, Replay, gist
from lastro_knowledge_store.facts.naming import topic_name
from lastro_knowledge_store.hospitals import repository as hospitals

log = logging.getLogger(__name__)


class Cause(StrEnum):
    ANSWER = "answer"
    EDIT = "edit"
    RETRACTION = "retraction"
    REVIEW = "review"
    PUT = "put"
    DELETE = "delete"
    UNDO = "undo"
    LAPSE = "lapse"
    START = "start"
    LIFT = "lift"
    IMPORT = "import"
    SCREENING = "screening"
    MERGE = "merge"
    MOVE = "move"


_TEACHING = {Cause.ANSWER, Cause.EDIT, Cause.REVIEW, Cause.PUT, Cause.IMPORT}
_TAKING_BACK = {Cause.EDIT, Cause.RETRACTION, Cause.DELETE, Cause.UNDO}
_ALWAYS_RECORDED = {Cause.UNDO, Cause.MERGE}


@dataclass
class Ledger:
    """`open` it, `add` and `retire` claims, then `publish`."""

    work: Work
    hospital: Hospital
    attribute: Attribute
    before: Derived | None
    last_version: FactVersion | None
    actor: str | None
    """Who is making the change, for the history."""
    _since: datetime | None
    """Older claims are not read, so that an answer costs the same however long the fact's past."""
    _replay: Replay

    @classmethod
    async def open(
        cls, work: Work, hospital_id: UUID, attribute_name: str, actor: str | None = None
    ) -> "Ledger":
        db = work.db
        hospital = await hospitals.lock(db, hospital_id)
        key = hospital.id, attribute_name
        if hospital.id != hospital_id and ":" in attribute_name:
            raise NotFound(
                f"Este hospital foi unido a {hospital.name}, onde as respostas têm outros números.",
                details={"hospital_id": str(hospital.id)},
            )
        attribute = lookup.require(await attributes.load(db), attribute_name)
        since = await facts.since(db, *key)
        replay = Replay()
        before = replay.of(await claims.live(db, *key, since))
        last = await facts.last_version(db, *key)
        return cls(work, hospital, attribute, before, last, actor, since, replay)

    @property
    def key(self) -> tuple[UUID, str]:
        return self.hospital.id, self.attribute.name

    @property
    def version(self) -> int:
        return self.last_version.version if self.last_version else 0

    def require_fact(self) -> Derived:
        if self.before is None:
            raise self._nothing_known()
        return self.before

    def require_version(self, version: int) -> None:
        if self.last_version is None:
            raise self._nothing_known()
        if version != self.version:
            raise Conflict(
                f"A versão {version} não é a atual, que é a {self.version}.",
                details={"current_version": self.version},
            )

    def require_seen(self, version: int | None) -> None:
        """So that nobody writes over a value that they never saw. 0 stands for no fact."""
        last = self.last_version
        if version in (None, self.version) or (version == 0 and self.before is None):
            return
        who = last.author if last and last.author else "Outra pessoa"
        raise Conflict(
            f"{who} mudou este fato depois que você o abriu.",
            code="FACT_CHANGED",
            details={"current_version": self.version, "value": last and last.value},
        )

    async def record_confirmation(self) -> None:
        if self.last_version:
            confirmed = Confirmed(author=self.actor, at=datetime.now(UTC))
            await facts.add_confirmation(self.work.db, *self.key, self.last_version, confirmed)

    async def claim(self, act: Act) -> Claim:
        """An empty claim, said after all the others."""
        now = await claims.next_moment(self.work.db, *self.key)
        return Claim(hospital_id=self.key[0], attribute=self.key[1], act=act, said_at=now)

    async def add(self, claim: Claim) -> None:
        await claims.add(self.work.db, claim)
        if self._since and claim.counts_from < self._since:
            self._since = None

    async def retire(self, ids: Iterable[UUID], status: Status) -> None:
        await claims.retire(self.work.db, ids, status)
        self._since = None

    async def current(self) -> Derived | None:
        return self._replay.of(await claims.live(self.work.db, *self.key, self._since))

    async def publish(self, cause: Cause, help_request_id: UUID | None = None) -> Fact | None:
        """Derive the fact again. It gets a version and an event only if it has changed."""
        db, last, before = self.work.db, self.last_version, self.before
        after = await self.current()
        stored = (last.value, last.available, last.source) if last and last.value else None
        is_rescoped = bool(before and after and before.agency_wide != after.agency_wide)
        changed = gist(after) != stored or is_rescoped or cause in _ALWAYS_RECORDED
        version = self.version + changed
        if after:
            await facts.save(db, after, version, after.since or self._since)
        else:
            await facts.remove(db, *self.key)
        fact = await facts.find(db, *self.key)
        if changed:
            await facts.mark_corrected(db, *self.key, self._corrected(after, cause))
            await self._add_version(after, version, cause)
        is_news = changed and cause is not Cause.MERGE  # a merge leaves the value as it was
        if is_news:
            await self._announce(fact, version, cause, help_request_id)
        if changed or _ids(after) != _ids(before):
            await desk.follow_fact(self.work, *self.key, changed=is_news)
        return fact

    async def erase(self) -> None:
        await self.add(await self.claim(Act.ERASE))
        await self.publish(Cause.DELETE)

    def _nothing_known(self) -> NotFound:
        return NotFound(f"Não há fato sobre {self.attribute.label} em {self.hospital.name}.")

    def _corrected(self, after: Derived | None, cause: Cause) -> set[UUID]:
        wrong = set(after.contradicted if after and cause is not Cause.START else ())
        if cause in _TAKING_BACK:
            wrong |= _ids(self.before) - _ids(after)
        return wrong

    async def _add_version(self, after: Derived | None, version: int, cause: Cause) -> None:
        lead = after.lead if after else None
        news = _ids(after) - _ids(self.before) if cause in _TEACHING else set()
        entry = FactVersion(
            version=version,
            value=after.value if after else None,
            available=after.available if after else None,
            source=lead.source if lead else None,
            author=lead.author if lead and cause in {*_TEACHING, Cause.START} else self.actor,
            approved_by=self.actor if cause is Cause.REVIEW else None,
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
        # Format 1 named a free topic with a doctor's words, which logs never hold.
        ids = {"hospital_id": hospital_id, "attribute": topic_name(attribute), "version": version}
        log.info(event.topic_name, extra=ids | {"cause": cause})


def _ids(derived: Derived | None) -> set[UUID]:
    return {claim.id for claim in derived.backers} if derived else set()
