"""Tells the other services what became of an answer."""

from collections.abc import Sequence
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerKind, AnswerResult
from lastro_contracts.knowledge import FREE_TOPIC_PREFIX, Attribute, Fact
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.claim import Claim, Status
from lastro_knowledge_store.wording import REASONS
from lastro_portuguese.text import fold, upper_first


async def settle(work: Work, answer_id: UUID, obstacle: str | None = None) -> None:
    """Settle the newest revision. `obstacle` names the reason if its statements were refused."""
    settled = await answers.next_settlement(work.db, answer_id)
    said = await claims.of_answer(work.db, answer_id)
    current = await facts.of_hospital(work.db, said[0].hospital_id) if said else []
    backed = [fact for fact in current if answer_id in fact.answer_ids]
    pending = [claim.id for claim in said if claim.status is Status.PENDING]
    known = await attributes.load(work.db)
    outcome = {
        "result": _result(settled.kind, backed, pending),
        "facts": backed,
        "learned": [_lesson(fact, lookup.require(known, fact.attribute)) for fact in backed],
        "review_ids": pending,
        "reason": None if backed else REASONS[obstacle or _why_not(settled.kind, said)],
    }
    await work.emit(settled.model_copy(update=outcome))


def _result(kind: AnswerKind, backed: Sequence[Fact], pending: Sequence[UUID]) -> AnswerResult:
    if kind is AnswerKind.UNREADABLE:
        return AnswerResult.FAILED
    if backed:
        return AnswerResult.LEARNED
    return AnswerResult.REVIEW if pending else AnswerResult.NOTHING


def _lesson(fact: Fact, attribute: Attribute) -> str:
    if attribute.name.startswith(FREE_TOPIC_PREFIX) or fold(attribute.label) in fold(fact.value):
        return fact.value
    return f"{upper_first(attribute.label)}: {fact.value}"


def _why_not(kind: AnswerKind, said: Sequence[Claim]) -> str:
    statuses = {claim.status for claim in said}
    for status in (Status.PENDING, Status.REJECTED, Status.LAPSED):
        if status in statuses:
            return status
    return "outdated" if said else kind
