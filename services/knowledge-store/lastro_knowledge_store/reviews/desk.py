"""Opens and withdraws reviews, and says so."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import Review, ReviewReason
from lastro_contracts.upkeep import ReviewClosed, ReviewOpened
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Claim, Status
from lastro_knowledge_store.reviews import repository as reviews


async def hold(work: Work, claim: Claim, reason: ReviewReason) -> UUID:
    """Store a claim that counts only once a gestor approves it."""
    await claims.add(work.db, replace(claim, status=Status.PENDING))
    await reviews.add(work.db, claim.id, reason)
    await work.emit(ReviewOpened(review=await reviews.get(work.db, claim.id)))
    return claim.id


async def retire(work: Work, claim_ids: Iterable[UUID], status: Status) -> None:
    for review_id in await claims.retire(work.db, claim_ids, status):
        await announce_closed(work, review_id)


async def drop_doubts(work: Work, hospital_id: UUID, attribute: str, *, disputes_too: bool) -> None:
    """A fact that was said again is no longer stale, and one that changed no longer disputed."""
    reasons = {ReviewReason.STALE, ReviewReason.DISPUTED} if disputes_too else {ReviewReason.STALE}
    waiting = await reviews.pending_on(work.db, hospital_id, attribute)
    if moot := [review.id for review in waiting if review.reason in reasons]:
        await retire(work, moot, Status.WITHDRAWN)


async def announce_closed(work: Work, review_id: UUID) -> Review:
    review = await reviews.get(work.db, review_id)
    await work.emit(ReviewClosed(review=review))
    return review
