"""Opens and withdraws reviews, and says so."""

from collections.abc import Iterable
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import Review, ReviewReason, ReviewStatus
from lastro_contracts.upkeep import ReviewClosed, ReviewOpened
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.reviews_repository import Proposal


async def hold(work: Work, proposal: Proposal) -> UUID:
    await reviews.add(work.db, proposal)
    await work.emit(ReviewOpened(review=await reviews.get(work.db, proposal.id)))
    return proposal.id


async def withdraw(work: Work, review_ids: Iterable[UUID]) -> None:
    for review_id in review_ids:
        await close(work, review_id, ReviewStatus.WITHDRAWN, by=None)


async def close(work: Work, review_id: UUID, status: ReviewStatus, by: str | None) -> Review:
    await reviews.decide(work.db, review_id, status, by)
    review = await reviews.get(work.db, review_id)
    if review.document_id is None:  # a manual's hundreds of passages are never announced
        await work.emit(ReviewClosed(review=review))
    return review


async def follow_fact(work: Work, hospital_id: UUID, attribute: str, *, changed: bool) -> None:
    """A fact that was said again is no longer stale, and one that changed no longer disputed."""
    moot = {ReviewReason.STALE}
    if changed:
        moot |= {ReviewReason.DISPUTED, ReviewReason.NOTICE}
    if waiting := await reviews.pending_on(work.db, hospital_id, attribute):
        await withdraw(work, (review.id for review in waiting if review.reason in moot))
        await reviews.renew_additions(work.db, hospital_id, attribute)
