"""Set, delete and undo facts, and let temporary ones lapse."""

from typing import cast

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.knowledge import (
    DeleteFact,
    Fact,
    FactOutcome,
    FactState,
    PutFact,
    ReviewReason,
    UndoFact,
)
from lastro_contracts.problems import Conflict
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Act, Claim, Status
from lastro_knowledge_store.facts.derivation import adds_nothing, claims_to_undo
from lastro_knowledge_store.facts.details import plain_availability
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.reviews import desk
from lastro_knowledge_store.reviews import repository as reviews


async def put_fact(work: Work, request: PutFact) -> FactOutcome:
    ledger, draft = await Ledger.open(work, request.hospital_id, request.attribute), request.fact
    available = draft.available
    if available is None:
        available = plain_availability(draft.value, ledger.attribute)
    claim = Claim(
        hospital_id=request.hospital_id,
        attribute=request.attribute,
        act=Act.SET,
        value=draft.value,
        available=available,
        source=draft.source,
        author=draft.author,
        said_at=await claims.next_moment(work.db, *ledger.key),
    )
    review_id, current = None, ledger.before
    if claim.has_authority or not (current and current.has_authority):
        await claims.add(work.db, claim)
    elif not adds_nothing(claim, current, ledger.attribute):
        review_id = await reviews.twin_of(work.db, claim) or await desk.hold(
            work, claim, ReviewReason.CONFLICT
        )
    fact = cast(Fact, await ledger.publish(Cause.PUT))
    return FactOutcome(**dict(fact), review_id=review_id)


async def delete_fact(work: Work, request: DeleteFact) -> Done:
    ledger = await Ledger.open(work, request.hospital_id, request.attribute)
    if ledger.before is None:
        raise ledger.nothing_known()
    await ledger.erase()
    return Done()


async def undo_fact(work: Work, request: UndoFact) -> FactState:
    ledger = await Ledger.open(work, request.hospital_id, request.attribute)
    ledger.require_version(request.version)
    undone = claims_to_undo(ledger.claims, ledger.attribute)
    if not undone:
        raise Conflict("Não há mais nada para desfazer neste fato.")
    await desk.retire(work, (claim.id for claim in undone), Status.UNDONE)
    return FactState(fact=await ledger.publish(Cause.UNDO))


async def lapse_claims(work: Work) -> None:
    for claim in await claims.overdue(work.db):
        ledger = await Ledger.open(work, claim.hospital_id, claim.attribute)
        await desk.retire(work, [claim.id], Status.LAPSED)
        await ledger.publish(Cause.LAPSE)
        if claim.status is Status.PENDING and claim.answer_id:
            await settle(work, claim.answer_id)
