"""Set and delete facts, and lift their notices."""

from typing import cast
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.knowledge import (
    DeleteFact,
    Fact,
    FactDraft,
    FactKey,
    FactOutcome,
    FactState,
    LiftNotice,
    Origin,
    PutFact,
    ReviewReason,
)
from lastro_contracts.problems import Invalid, NotFound
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.attributes.availability import plain_availability
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act
from lastro_knowledge_store.facts.combining import combined
from lastro_knowledge_store.facts.derivation import Derived
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.facts.scheduling import dated, schedule


async def put_fact(zone: ZoneInfo, work: Work, request: PutFact) -> FactOutcome:
    ledger, draft = await _ledger_to_write(work, request), request.fact
    ledger.require_seen(draft.version)
    current = ledger.before
    question = draft.question or (current.answer.question if current and current.answer else None)
    available = _availability(ledger, draft, question)
    value, starts = dated(draft, question or "", current.upcoming if current else (), zone)
    draft = draft.model_copy(update={"value": value, "available": available})
    if draft.source is Origin.GESTOR or not (current and current.has_authority):
        saving = schedule(ledger, draft, starts) if starts else set_value(ledger, draft, Cause.PUT)
        return FactOutcome(**dict(await saving))
    review_id = None
    if _is_news(draft, current):
        proposal = Proposal(
            reason=ReviewReason.CONFLICT,
            hospital_id=ledger.hospital.id,
            attribute=ledger.attribute.name,
            **draft.model_dump(include={"value", "available", "source", "author"}),
        )
        review_id = await reviews.twin_of(work.db, proposal) or await desk.hold(work, proposal)
    fact = cast(Fact, await facts.find(work.db, *ledger.key))
    return FactOutcome(**dict(fact), review_id=review_id)


async def _ledger_to_write(work: Work, key: FactKey) -> Ledger:
    """A value for "Wi-Fi" goes to the hospital's fact on "wifi", which would else be hidden."""
    db, ledger = work.db, await Ledger.open(work, key.hospital_id, key.attribute)
    if ledger.before is None:
        known, topics = await attributes.load(db), await attributes.topics(db)
        for name in lookup.synonyms(known, topics, ledger.attribute):
            if await facts.find(db, ledger.hospital.id, name):
                return await Ledger.open(work, ledger.hospital.id, name)
    return ledger


def _availability(ledger: Ledger, draft: FactDraft, question: str | None) -> bool | None:
    """The mark that was given, unless the text says otherwise; or else what the text says."""
    fact = ledger.before
    if fact and fact.notice and fact.notice.value in draft.value:
        return draft.available
    said = plain_availability(draft.value, ledger.attribute, question)
    if draft.available is None:
        return said
    if said is (not draft.available):
        text, mark = ("não tem", "tem") if draft.available else ("tem", "não tem")
        raise Invalid(f"O texto diz que {text}, e a marca diz que {mark}. Acerte um dos dois.")
    return draft.available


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
