"""A fact that is old, disputed or under a notice stands until a gestor has spoken."""

from dataclasses import replace
from datetime import timedelta
from typing import cast

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, Origin, ReviewReason
from lastro_contracts.upkeep import ConfirmFact, FactDisputed, FactMisapplied, StaleFactUsed
from lastro_hospital.glossary import terms_of
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Act
from lastro_knowledge_store.facts.combining import amended
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.hospitals import repository as hospitals


async def ask_about_stale_fact(work: Work, event: StaleFactUsed) -> None:
    await hospitals.lock_if_there(work.db, event.hospital_id)
    fact = await facts.find(work.db, event.hospital_id, event.attribute)
    if fact and fact.stale:
        await _ask_once(work, fact, ReviewReason.STALE)


async def ask_about_old_notices(age: timedelta, work: Work) -> None:
    for old in await facts.with_old_notices(work.db, age):
        await hospitals.lock_if_there(work.db, old.hospital_id)
        fact = await facts.find(work.db, old.hospital_id, old.attribute)
        if fact and fact.notice:
            await facts.mark_notice_checked(work.db, fact.hospital_id, fact.attribute)
            await _ask_once(work, fact, ReviewReason.NOTICE)


async def confirm_fact(work: Work, request: ConfirmFact) -> Fact:
    ledger = await Ledger.open(work, request.hospital_id, request.attribute, request.author)
    ledger.require_version(request.version)
    return await confirm(ledger)


async def confirm(ledger: Ledger) -> Fact:
    fact, claim = ledger.require_fact(), await ledger.claim(Act.CONFIRM)
    await ledger.add(replace(claim, value=fact.value, author=ledger.actor))
    await ledger.record_confirmation()
    return cast(Fact, await ledger.publish(Cause.REVIEW))


async def hear_dispute(work: Work, event: FactDisputed) -> None:
    """If upheld, "cobraram 40" corrects the price; "está errado" can only remove the fact."""
    is_there = await hospitals.lock_if_there(work.db, event.hospital_id)
    await facts.count_objection(work.db, event, event.version)
    fact = await facts.find(work.db, event.hospital_id, event.attribute)
    corrected = fact and amended(fact.value, event.remark, terms_of(fact.question or ""))
    proposal = Proposal(
        id=event.review_id,
        reason=ReviewReason.DISPUTED,
        hospital_id=event.hospital_id if is_there else None,
        attribute=event.attribute,
        value=corrected or "",
        source=Origin.MEDICO,
        question=event.remark,
    )
    await desk.hold(work, proposal)
    if fact is None or fact.version != event.version:
        await desk.withdraw(work, [proposal.id])


async def count_misapplied(work: Work, event: FactMisapplied) -> None:
    await facts.count_objection(work.db, event, event.version)


async def _ask_once(work: Work, fact: Fact, reason: ReviewReason) -> None:
    waiting = await reviews.pending_on(work.db, fact.hospital_id, fact.attribute)
    if all(review.reason is not reason for review in waiting):
        shown = {"hospital_id", "attribute", "value", "available", "source", "author"}
        await desk.hold(work, Proposal(reason=reason, **fact.model_dump(include=shown)))
