"""List what waits, and take a gestor's verdict on it."""

from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import (
    DecideReview,
    GetReview,
    ListReviews,
    Review,
    ReviewStatus,
)
from lastro_contracts.problems import Conflict, Invalid
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.documents import repository as documents
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.reviews import verdicts


async def list_reviews(work: Work, request: ListReviews) -> Page[Review]:
    return await reviews.page(work.db, request.filter)


async def get_review(work: Work, request: GetReview) -> Review:
    return await reviews.get(work.db, request.review_id)


async def decide_review(zone: ZoneInfo, work: Work, request: DecideReview) -> Review:
    db, verdict = work.db, ReviewStatus.APPROVED if request.approve else ReviewStatus.REJECTED
    review = await reviews.get(db, request.review_id)
    if review.document_id:
        await documents.lock_hospitals(db, review.document_id)
    elif review.hospital_id:
        await hospitals.lock(db, review.hospital_id)
    review = await reviews.get(db, review.id, lock=True)  # now that nobody else can decide it
    if review.status is verdict and request.value in (None, review.value):
        return review
    if review.status is not ReviewStatus.PENDING:
        raise Conflict("Esta revisão já foi encerrada.", details={"status": review.status})
    if request.asker_only and review.answer_id is None:
        raise Invalid("Só a resposta a um pedido pode ir apenas para quem perguntou.")

    await reviews.decide(db, review.id, verdict, request.author)  # so that no change withdraws it
    if request.approve:
        value, question = request.value or review.value, request.question or review.question
        await reviews.reword(db, review.id, value, question)
        review = await reviews.get(db, review.id)
        if review.term and not request.asker_only:  # whoever learns it will settle its answer
            await verdicts.approve_definition(work, review)
            return await desk.close(work, review.id, verdict, request.author)
        await verdicts.approve(work, review, request, zone)
    else:
        await verdicts.reject(work, review, request.author)
    if review.answer_id:
        await settle(work, review.answer_id, rejected=not request.approve)
    return await desk.close(work, review.id, verdict, request.author)
