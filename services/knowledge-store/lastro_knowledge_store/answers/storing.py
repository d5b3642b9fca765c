"""Turns an answer's statements into claims."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import Effect, Statement
from lastro_contracts.knowledge import ReviewReason
from lastro_hospital.topics import Topics
from lastro_knowledge_store.answers.filing import attribute_for
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.derivation import Derived, text_after
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_portuguese.clauses import plain

_ACTS = {Effect.TELL: Act.TELL, Effect.NOTICE: Act.NOTICE, Effect.LIFT: Act.LIFT}


@dataclass
class Storing:
    """For one revision of an answer: `withdraw` the earlier ones, `store` it, then `publish`."""

    work: Work
    topics: Topics
    hospital_id: UUID
    help_request_id: UUID
    answer_id: UUID
    revision: int
    author: str | None
    said_at: datetime
    approved: bool = False
    approved_by: str | None = None
    _ledgers: dict[str, Ledger] = field(default_factory=dict)
    _replaced: Sequence[Claim] = ()

    @property
    def is_an_edit(self) -> bool:
        return bool(self._replaced)

    async def withdraw(self) -> None:
        self._replaced = await claims.of_answer(self.work.db, self.answer_id)
        for claim in self._replaced:
            await (await self._ledger(claim.attribute)).retire([claim.id], Status.WITHDRAWN)

    async def attribute_for(self, statement: Statement, matter: str | None) -> str:
        return await attribute_for(
            self.work.db, self.topics, self.hospital_id, statement, matter, self.help_request_id
        )

    async def store(self, statement: Statement, asked: str | None) -> None:
        """`asked` is the key of the question, of which the statement may have only a part."""
        matter = asked if statement.attribute is None else None
        attribute = await self.attribute_for(statement, matter)
        is_touched = attribute in self._ledgers
        ledger = await self._ledger(attribute)
        claim = self._in_its_place(self._claim(statement, matter, ledger), ledger)
        if self.approved:
            claim = replace(claim, approved_at=(await ledger.claim(claim.act)).said_at)
        fact = await ledger.current() if is_touched else ledger.before
        if claim.valid_until and claim.valid_until <= datetime.now(UTC):
            await ledger.add(replace(claim, status=Status.LAPSED))
        elif await claims.was_undone_since(self.work.db, claim):
            await ledger.add(replace(claim, status=Status.UNDONE))
        elif claim.act is Act.TELL and _needs_a_gestor(fact, claim):
            await desk.hold(self.work, _both(fact.value if fact else "", claim))
        else:
            await ledger.add(claim)

    async def publish(self, cause: Cause) -> None:
        for ledger in self._ledgers.values():
            await ledger.publish(cause, self.help_request_id)

    async def _ledger(self, attribute: str) -> Ledger:
        if attribute not in self._ledgers:
            actor = self.approved_by if self.approved else self.author
            self._ledgers[attribute] = await Ledger.open(
                self.work, self.hospital_id, attribute, actor
            )
        return self._ledgers[attribute]

    def _claim(self, statement: Statement, matter: str | None, ledger: Ledger) -> Claim:
        starts = statement.valid_from
        return Claim(
            hospital_id=self.hospital_id,
            attribute=ledger.attribute.name,
            act=_ACTS[statement.effect],
            value=statement.value.strip(),
            available=statement.available,
            author=self.author,
            said_at=self.said_at,
            valid_from=starts,
            scheduled=bool(starts and starts > datetime.now(UTC)),
            valid_until=statement.valid_until,
            agency_wide=statement.agency_wide,
            question=statement.question if matter else None,
            matter=matter,
            help_request_id=self.help_request_id,
            answer_id=self.answer_id,
            revision=self.revision,
        )

    def _in_its_place(self, claim: Claim, ledger: Ledger) -> Claim:
        """An edit stays where the answer stood. It overrides what came since only if it is news."""
        standing = ledger.before.backers if ledger.before else ()
        for old in reversed(self._replaced):
            is_same = old in standing or plain(old.value) == plain(claim.value)
            if (old.attribute, old.act) == (claim.attribute, claim.act) and is_same:
                return replace(claim, said_at=old.counts_from)
        return claim


def _needs_a_gestor(fact: Derived | None, claim: Claim) -> bool:
    is_last = fact is not None and claim.counts_from >= fact.lead.counts_from
    return fact is not None and is_last and text_after(fact, claim) is None


def _both(current: str, claim: Claim) -> Proposal:
    return Proposal(
        reason=ReviewReason.LOW_CONFIDENCE,
        hospital_id=claim.hospital_id,
        attribute=claim.attribute,
        value="\n".join(filter(None, [current, claim.value])),
        addition=claim.value,
        available=claim.available,
        author=claim.author,
        question=claim.question,
        matter=claim.matter,
        answer_id=claim.answer_id,
    )
