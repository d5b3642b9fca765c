"""List the claims that wait, and take a gestor's verdict on one."""

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import DecideReview, ListReviews, Review, ReviewReason, ReviewStatus
from lastro_contracts.problems import Conflict
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Status
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.reviews import desk
from lastro_knowledge_store.reviews import repository as reviews


async def list_reviews(work: Work, request: ListReviews) -> Page[Review]:
    return await reviews.page(work.db, request.filter)


async def decide_review(work: Work, request: DecideReview) -> Review:
    db, verdict = work.db, ReviewStatus.APPROVED if request.approve else ReviewStatus.REJECTED
    review = await reviews.get(db, request.review_id)
    ledger = await Ledger.open(work, review.hospital_id, review.attribute)
    review = await reviews.get(db, review.id)  # again, now that nobody else can decide it
    if review.status is verdict:
        return review
    if review.status is not ReviewStatus.PENDING:
        raise Conflict("Esta revisão já foi encerrada.", details={"status": review.status})

    await reviews.decide(db, review.id, verdict, request.author)
    if request.approve:
        await claims.approve(db, review.id, await claims.next_moment(db, *ledger.key))
        asked_in = review.answer_id and await answers.help_request_of(db, review.answer_id)
        await ledger.publish(Cause.REVIEW, asked_in)
    else:
        await claims.retire(db, [review.id], Status.REJECTED)
        if review.reason is ReviewReason.STALE:
            await ledger.erase()
    if review.answer_id:
        await settle(work, review.answer_id)
    return await desk.announce_closed(work, review.id)
