"""Answers that define a term. One that is held is analysed again, by the gestor who approves it."""

from lastro_bus.work import Work
from lastro_contracts.answers import Analysis, AnswerAnalysed, AnswerKind, AnswerRevision, HelpKind
from lastro_contracts.knowledge import Review, ReviewReason
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.lexicon.answers import learn_term


async def learn(work: Work, event: AnswerAnalysed) -> None:
    """A catalog term is learned by the query-interpreter, from this same event."""
    answer, analysis = event.answer, event.analysis
    is_new = await answers.is_first_sight(work.db, answer.id, answer.revision)
    if is_new and await answers.advance(work.db, answer, analysis):
        await desk.withdraw(work, await reviews.pending_for(work.db, answer.id))
        if analysis.concerns:
            await desk.hold(work, _held(answer, analysis))
            await settle(work, answer.id)
    if answer.kind is HelpKind.TERM:
        await learn_term(work, answer, analysis)


async def release(work: Work, review: Review) -> None:
    assert review.answer_id
    request_id, revision = await answers.newest(work.db, review.answer_id)
    is_catalog_term = (await reviews.proposal(work.db, review.id)).is_catalog_term
    answer = AnswerRevision(
        id=review.answer_id,
        revision=revision,
        text=review.value,
        author=review.author or "",
        said_at=review.created_at,
        help_request_id=request_id,
        kind=HelpKind.CATALOG_TERM if is_catalog_term else HelpKind.TERM,
        question=review.question or review.label,
        topic=review.term,
    )
    approved = Analysis(kind=AnswerKind.FACTUAL, relay=review.value, concerns=[], reader="gestor")
    await work.emit(AnswerAnalysed(answer=answer, analysis=approved))


def _held(answer: AnswerRevision, analysis: Analysis) -> Proposal:
    return Proposal(
        reason=ReviewReason.HELD,
        concerns=analysis.concerns or [],
        hospital_id=None,
        attribute=None,
        term=answer.topic,
        is_catalog_term=answer.kind is HelpKind.CATALOG_TERM,
        value=analysis.relay,
        author=answer.author,
        question=answer.question,
        answer_id=answer.id,
    )
