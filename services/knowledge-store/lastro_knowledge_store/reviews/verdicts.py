"""What approving and rejecting each kind of review does."""

from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerKind
from lastro_contracts.knowledge import Approval, FactDraft, FactKey, Review, ReviewReason
from lastro_hospital.statements import statements_in
from lastro_knowledge_store.answers import definitions
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.storing import Storing
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.documents.approval import Approver
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.lexicon import editing as lexicon
from lastro_knowledge_store.lexicon.answers import sense_of
from lastro_knowledge_store.reviews.upkeep import confirm


async def approve(work: Work, review: Review, approval: Approval, zone: ZoneInfo) -> None:
    """`review` has the text as the gestor left it."""
    if review.document_id:
        await (await Approver.open(work, review.document_id, approval.author)).approve(review)
        return
    if review.answer_id and (approval.asker_only or review.attribute is None):
        kind = AnswerKind.PERSONAL if approval.asker_only else None
        words = approval.value or (await reviews.proposal(work.db, review.id)).addition
        await answers.reword(work.db, review.answer_id, kind, words or review.value)
        return
    assert review.hospital_id
    assert review.attribute
    if review.answer_id and review.reason is ReviewReason.HELD:
        await _store_answer(work, review, review.hospital_id, review.answer_id, zone)
        return
    ledger = await Ledger.open(work, review.hospital_id, review.attribute, approval.author)
    if review.reason is ReviewReason.NOTICE and approval.value is None:
        await facts.mark_notice_checked(work.db, *ledger.key)
        await ledger.record_confirmation()
    elif review.reason is ReviewReason.STALE and approval.value is None:
        await confirm(ledger)
    elif review.value:
        await _set(ledger, review, approval)
    else:
        await ledger.erase()


async def approve_definition(work: Work, review: Review) -> None:
    if review.reason is ReviewReason.SCREENED:
        await lexicon.restore(work, sense_of(review.id), review.value)
    else:
        await definitions.release(work, review)


async def reject(work: Work, review: Review, author: str | None) -> None:
    if not (review.hospital_id and review.attribute):
        return
    ledger = await Ledger.open(work, review.hospital_id, review.attribute, author)
    if review.reason is ReviewReason.STALE:
        await ledger.erase()
    elif review.reason is ReviewReason.NOTICE:
        await ledger.add(await ledger.claim(Act.LIFT))
        await ledger.publish(Cause.LIFT)
    elif review.reason is ReviewReason.DISPUTED:
        key = FactKey(hospital_id=review.hospital_id, attribute=review.attribute)
        await facts.count_objection(work.db, key, ledger.version, -1)


async def _store_answer(
    work: Work, review: Review, hospital_id: UUID, answer_id: UUID, zone: ZoneInfo
) -> None:
    request_id, revision = await answers.newest(work.db, answer_id)
    await answers.reword(work.db, answer_id, AnswerKind.FACTUAL, review.value)
    storing = Storing(
        work,
        await attributes.topics(work.db),
        hospital_id,
        request_id,
        answer_id,
        revision,
        review.author,
        review.created_at,
        approved=True,
        approved_by=review.decided_by,
    )
    matter = (await reviews.proposal(work.db, review.id)).matter
    said_at = review.created_at.astimezone(zone)
    for statement in statements_in(review.value, review.question or "", said_at):
        await storing.store(statement, matter)
    await storing.publish(Cause.REVIEW)


async def _set(ledger: Ledger, review: Review, approval: Approval) -> None:
    db, before = ledger.work.db, ledger.before
    proposal = await reviews.proposal(db, review.id)
    available = review.available
    if available is None and before and review.reason is not ReviewReason.MERGED:
        available = before.available
    has_its_own_question = review.reason is ReviewReason.MERGED or not (before and before.answer)
    draft = FactDraft.model_construct(  # it may be longer than anyone could type
        value=review.value,
        available=None if approval.value else available,
        source=review.source,
        author=review.author or approval.author,
        agency_wide=bool(before and before.agency_wide),
        question=review.question if proposal.matter and has_its_own_question else None,
    )
    provenance: dict[str, Any] = {
        "valid_until": proposal.valid_until,
        "approved_at": (await ledger.claim(Act.SET)).said_at,
    }
    if review.answer_id:
        request_id, revision = await answers.newest(db, review.answer_id)
        provenance |= {
            "answer_id": review.answer_id,
            "revision": revision,
            "help_request_id": request_id,
        }
    await set_value(ledger, draft, Cause.REVIEW, **provenance)
