"""Stores what an answer states. Each revision is settled exactly once, whatever it changed."""

from dataclasses import replace
from datetime import UTC, datetime
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import (
    MIN_CONFIDENCE,
    AnswerAnalysed,
    AnswerKind,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
    HelpKind,
    Statement,
)
from lastro_contracts.knowledge import ReviewReason
from lastro_contracts.problems import NotFound
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.reviews import desk
from lastro_knowledge_store.wording import REASONS

_STATES_NOTHING = (AnswerKind.RETRACTED, AnswerKind.UNREADABLE)


async def learn(work: Work, event: AnswerAnalysed) -> None:
    answer, analysis = event.answer, event.analysis
    if not await _is_ours_to_settle(work, answer):
        return
    hospital_id = await _lock_hospital(work, answer)
    replaced = await claims.of_answer(work.db, answer.id)
    if not await answers.advance(work.db, event):
        await work.emit(_without_effect(event, AnswerResult.NOTHING, "stale"))
        return

    stated = [] if analysis.kind in _STATES_NOTHING else analysis.statements
    if hospital_id is None:
        await settle(work, answer.id, "no_hospital" if stated else None)
        return
    known = await attributes.load(work.db)
    accepted = [s for s in stated if s.value.strip() and lookup.find(known, s.attribute)]
    new = [_claim_of(statement, answer, hospital_id) for statement in accepted]
    await _replace_claims(work, event, replaced, new)
    await settle(work, answer.id, "unknown_attribute" if stated and not accepted else None)


async def give_up(work: Work, event: AnswerAnalysed) -> None:
    answer = event.answer
    is_ours = answer.kind is HelpKind.HOSPITAL
    if is_ours and await answers.is_first_failure(work.db, answer.id, answer.revision):
        await work.emit(_without_effect(event, AnswerResult.FAILED, "not_stored"))


async def _is_ours_to_settle(work: Work, answer: AnswerRevision) -> bool:
    return answer.kind is HelpKind.HOSPITAL and await answers.is_first_sight(
        work.db, answer.id, answer.revision
    )


async def _lock_hospital(work: Work, answer: AnswerRevision) -> UUID | None:
    if answer.hospital_id is None:
        return None
    try:
        return (await hospitals.lock(work.db, answer.hospital_id)).id
    except NotFound:
        return None


async def _replace_claims(
    work: Work, event: AnswerAnalysed, old: list[Claim], new: list[Claim]
) -> None:
    touched = dict.fromkeys((claim.hospital_id, claim.attribute) for claim in (*new, *old))
    ledgers = [await Ledger.open(work, *key) for key in touched]
    await desk.retire(work, (claim.id for claim in old), Status.WITHDRAWN)
    # An edit that leaves a statement as it was does not say it anew, over what came since.
    first_said = {(claim.attribute, claim.value, claim.available): claim.said_at for claim in old}
    for claim in new:
        said_at = first_said.get((claim.attribute, claim.value, claim.available), claim.said_at)
        await _store(work, replace(claim, said_at=said_at))
    cause = Cause.EDIT if old else Cause.ANSWER
    if event.analysis.kind is AnswerKind.RETRACTED:
        cause = Cause.RETRACTION
    for ledger in ledgers:
        await ledger.publish(cause, event.answer.help_request_id)


async def _store(work: Work, claim: Claim) -> None:
    if claim.valid_until and claim.valid_until <= datetime.now(UTC):
        await claims.add(work.db, replace(claim, status=Status.LAPSED))
    elif await claims.was_undone_since(work.db, claim):
        await claims.add(work.db, replace(claim, status=Status.UNDONE))
    elif claim.confidence < MIN_CONFIDENCE:
        await desk.hold(work, claim, ReviewReason.LOW_CONFIDENCE)
    else:
        await claims.add(work.db, claim)


def _claim_of(statement: Statement, answer: AnswerRevision, hospital_id: UUID) -> Claim:
    return Claim(
        hospital_id=hospital_id,
        attribute=statement.attribute,
        act=Act.TELL,
        value=statement.value.strip(),
        available=statement.available,
        author=answer.author,
        confidence=statement.confidence,
        said_at=answer.said_at,
        valid_until=statement.valid_until,
        question=answer.question,
        answer_id=answer.id,
        revision=answer.revision,
    )


def _without_effect(event: AnswerAnalysed, result: AnswerResult, reason: str) -> AnswerSettled:
    return AnswerSettled(
        help_request_id=event.answer.help_request_id,
        answer_id=event.answer.id,
        revision=event.answer.revision,
        result=result,
        kind=event.analysis.kind,
        relay=event.analysis.relay,
        remainder=event.analysis.remainder,
        reason=REASONS[reason],
    )
