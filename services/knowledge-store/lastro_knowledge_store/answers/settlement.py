"""Tells the other services what became of an answer."""

from collections.abc import Sequence
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerKind, AnswerResult, AnswerSettled
from lastro_contracts.knowledge import Fact
from lastro_database.pool import Connection
from lastro_knowledge_store.answers import linking
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Claim, Status
from lastro_knowledge_store.wording import REASONS
from lastro_portuguese.text import upper_first


async def settle(work: Work, answer_id: UUID, *, rejected: bool = False) -> None:
    """Settle the newest revision."""
    db = work.db
    settled = await answers.next_settlement(db, answer_id)
    every = await claims.of_answer(db, answer_id)
    said = [claim for claim in every if claim.revision == settled.revision]
    backed = [fact for fact in await _facts_of(db, said) if answer_id in fact.answer_ids]
    if not said and (key := await linking.linked_by(db, answer_id)):
        backed = list(filter(None, [await facts.find(db, key.hospital_id, key.attribute)]))
    pending = await reviews.pending_for(db, answer_id)
    to_the_question = [claim for claim in every if claim.matter]
    # Words that became a fact reach doctors only as that fact, which may have changed since.
    is_told_as_a_fact = any(claim in said for claim in to_the_question)
    outcome = {
        "result": _result(settled.kind, backed, pending),
        "relay": "" if pending or rejected or is_told_as_a_fact else settled.relay,
        "facts": backed,
        "learned": [f"{upper_first(fact.label)}: {fact.value}" for fact in backed],
        "still_answered": bool(await _facts_of(db, to_the_question)),
        "review_ids": pending,
        "reason": _reason(settled, said, backed, pending, rejected),
    }
    await work.emit(settled.model_copy(update=outcome))


async def _facts_of(db: Connection, said: Sequence[Claim]) -> list[Fact]:
    keys = dict.fromkeys((claim.hospital_id, claim.attribute) for claim in said)
    return [fact for key in keys if (fact := await facts.find(db, *key))]


def _result(kind: AnswerKind, backed: Sequence[Fact], pending: Sequence[UUID]) -> AnswerResult:
    if kind is AnswerKind.UNREADABLE:
        return AnswerResult.FAILED
    if pending:
        return AnswerResult.REVIEW
    return AnswerResult.LEARNED if backed else AnswerResult.NOTHING


def _reason(
    settled: AnswerSettled,
    said: Sequence[Claim],
    backed: Sequence[Fact],
    pending: Sequence[UUID],
    rejected: bool,
) -> str | None:
    if pending or rejected:
        return REASONS["pending" if pending else "rejected"]
    if settled.omits_what_was_asked:
        return REASONS["omits"]
    if backed:
        return None
    if any(claim.status is Status.LAPSED for claim in said):
        return REASONS["lapsed"]
    return REASONS["outdated" if said else settled.kind]
