"""Set and delete facts, and let dated ones start and lapse."""

from datetime import UTC, datetime
from typing import cast

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.knowledge import (
    DeleteFact,
    Fact,
    FactDraft,
    FactOutcome,
    FactState,
    LiftNotice,
    Origin,
    PutFact,
    ReviewReason,
)
from lastro_contracts.problems import Invalid, NotFound
from lastro_knowledge_store.attributes.availability import plain_availability
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act, Status
from lastro_knowledge_store.facts.combining import combined
from lastro_knowledge_store.facts.derivation import Derived
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.hospitals import repository as hospitals


async def put_fact(work: Work, request: PutFact) -> FactOutcome:
    ledger, draft = await Ledger.open(work, request.hospital_id, request.attribute), request.fact
    ledger.require_seen(draft.version)
    _refuse_contradiction(ledger, draft)
    current = ledger.before
    if draft.source is Origin.GESTOR or not (current and current.has_authority):
        return FactOutcome(**dict(await set_value(ledger, draft, Cause.PUT)))
    if draft.available is None:
        available = plain_availability(draft.value, ledger.attribute)
        draft = draft.model_copy(update={"available": available})
    review_id = None
    if _is_news(draft, current):
        proposal = Proposal(
            reason=ReviewReason.CONFLICT,
            hospital_id=ledger.hospital.id,
            attribute=request.attribute,
            **draft.model_dump(include={"value", "available", "source", "author"}),
        )
        review_id = await reviews.twin_of(work.db, proposal) or await desk.hold(work, proposal)
    fact = cast(Fact, await facts.find(work.db, *ledger.key))
    return FactOutcome(**dict(fact), review_id=review_id)


def _refuse_contradiction(ledger: Ledger, draft: FactDraft) -> None:
    fact = ledger.before
    if draft.available is None or (fact and fact.notice and fact.notice.value in draft.value):
        return
    question = draft.question or (fact.answer.question if fact and fact.answer else None)
    if plain_availability(draft.value, ledger.attribute, question) is (not draft.available):
        text, mark = ("não tem", "tem") if draft.available else ("tem", "não tem")
        raise Invalid(f"O texto diz que {text}, e a marca diz que {mark}. Acerte um dos dois.")


def _is_news(draft: FactDraft, fact: Derived) -> bool:
    overturns = (draft.available is False) != (fact.available is False)
    return overturns or combined(fact.value, draft.value, frozenset(), continues=True) != fact.value


async def delete_fact(work: Work, request: DeleteFact) -> Done:
    actor = request.author or request.meta.caller.client
    ledger = await Ledger.open(work, request.hospital_id, request.attribute, actor)
    ledger.require_fact()
    ledger.require_seen(request.version)
    await ledger.erase()
    return Done()


async def lift_notice(work: Work, request: LiftNotice) -> FactState:
    actor = request.author or request.meta.caller.client
    ledger = await Ledger.open(work, request.hospital_id, request.attribute, actor)
    if ledger.require_fact().notice is None:
        raise NotFound("Este fato não tem um aviso.")
    await ledger.add(await ledger.claim(Act.LIFT))
    return FactState(fact=await ledger.publish(Cause.LIFT))


async def start_and_lapse_claims(work: Work) -> None:
    for claim in await claims.due(work.db):
        if not await hospitals.lock_if_there(work.db, claim.hospital_id):
            continue
        ledger = await Ledger.open(work, claim.hospital_id, claim.attribute)
        if claim.valid_until and claim.valid_until <= datetime.now(UTC):
            await ledger.retire([claim.id], Status.LAPSED)
            await ledger.publish(Cause.LAPSE)
        else:
            await claims.start(work.db, claim.id)
            await ledger.publish(Cause.START)
