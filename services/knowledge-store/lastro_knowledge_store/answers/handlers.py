"""Stores what an answer states. Each revision is settled exactly once, whatever it changed."""

from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import (
    Analysis,
    AnswerAnalysed,
    AnswerKind,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
    HelpKind,
    Statement,
)
from lastro_contracts.knowledge import Concern, ReviewReason
from lastro_contracts.problems import NotFound
from lastro_hospital.matters import matter_of
from lastro_hospital.screening import public_question
from lastro_knowledge_store.answers import definitions, linking
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.answers.storing import Storing
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.ledger import Cause
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.wording import REASONS


async def learn(work: Work, event: AnswerAnalysed) -> None:
    answer, analysis = event.answer, _screened(event.analysis)
    if answer.kind is not HelpKind.HOSPITAL:
        await definitions.learn(work, event)
        return
    if not await answers.is_first_sight(work.db, answer.id, answer.revision):
        return
    hospital_id = await _lock_hospital(work, answer)
    if not await answers.advance(work.db, answer, analysis):
        await work.emit(_without_effect(event, AnswerResult.NOTHING, "stale"))
        return
    await desk.withdraw(work, await reviews.pending_for(work.db, answer.id))
    await linking.forget(work.db, answer.id)
    if hospital_id is None or answer.is_personal:
        await _only_pass_on(work, answer, analysis, hospital_id)
    else:
        await _store(work, answer, analysis, hospital_id)
    await settle(work, answer.id)


async def give_up(work: Work, event: AnswerAnalysed) -> None:
    answer = event.answer
    if answer.kind is HelpKind.CATALOG_TERM and not event.analysis.concerns:
        return
    is_first = await answers.is_first_failure(work.db, answer.id, answer.revision)
    if is_first or event.analysis.is_approved:
        await work.emit(_without_effect(event, AnswerResult.FAILED, "not_stored"))


def _screened(analysis: Analysis) -> Analysis:
    """One that format 1 left on its way was never screened, and so waits for a gestor."""
    if analysis.concerns is not None:
        return analysis
    concerns = [Concern.UNSURE] if analysis.relay else []
    return analysis.model_copy(update={"concerns": concerns})


async def _lock_hospital(work: Work, answer: AnswerRevision) -> UUID | None:
    if answer.hospital_id is None:
        return None
    try:
        return (await hospitals.lock(work.db, answer.hospital_id)).id
    except NotFound:
        return None


async def _only_pass_on(
    work: Work, answer: AnswerRevision, analysis: Analysis, hospital_id: UUID | None
) -> None:
    if answer.reuses:
        await linking.pass_on(work.db, answer, answer.reuses)
    elif analysis.concerns:
        await desk.hold(work, _held(answer, analysis, hospital_id))


async def _store(work: Work, answer: AnswerRevision, analysis: Analysis, hospital_id: UUID) -> None:
    topics = await attributes.topics(work.db)
    storing = Storing(
        work,
        topics,
        hospital_id,
        answer.help_request_id,
        answer.id,
        answer.revision,
        answer.author,
        answer.said_at,
    )
    await storing.withdraw()
    matter = matter_of(answer.question, topics).key
    if answer.reuses:
        await linking.link(storing, answer.question, answer.reuses)
    elif analysis.concerns:
        await desk.hold(work, await _held_as_a_fact(storing, answer, analysis, matter))
    else:
        for statement in analysis.statements:
            await storing.store(statement, matter)
    cause = Cause.EDIT if storing.is_an_edit else Cause.ANSWER
    await storing.publish(Cause.RETRACTION if analysis.kind is AnswerKind.RETRACTED else cause)


async def _held_as_a_fact(
    storing: Storing, answer: AnswerRevision, analysis: Analysis, matter: str
) -> Proposal:
    held = _held(answer, analysis, storing.hospital_id)
    if analysis.kind is not AnswerKind.FACTUAL:
        return held
    question, _ = public_question(answer.question)
    whole = Statement(question=question, value=analysis.relay, available=None)
    attribute = await storing.attribute_for(whole, matter)
    return held.model_copy(update={"attribute": attribute, "question": question, "matter": matter})


def _held(answer: AnswerRevision, analysis: Analysis, hospital_id: UUID | None) -> Proposal:
    return Proposal(
        reason=ReviewReason.HELD,
        concerns=analysis.concerns or [],
        hospital_id=hospital_id,
        attribute=None,
        value=analysis.relay,
        available=next((statement.available for statement in analysis.statements), None),
        author=answer.author,
        question=answer.question,
        answer_id=answer.id,
    )


def _without_effect(event: AnswerAnalysed, result: AnswerResult, reason: str) -> AnswerSettled:
    return AnswerSettled(
        help_request_id=event.answer.help_request_id,
        answer_id=event.answer.id,
        revision=event.answer.revision,
        settlement=event.analysis.settlement,
        result=result,
        kind=event.analysis.kind,
        reason=REASONS[reason],
    )
