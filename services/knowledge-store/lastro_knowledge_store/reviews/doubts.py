"""A fact that has grown old, or that a doctor disputes, stands until a gestor has spoken."""

from dataclasses import replace
from datetime import datetime
from typing import cast

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact, Origin, ReviewReason
from lastro_contracts.upkeep import ConfirmFact, FactDisputed, StaleFactUsed
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.derivation import Derived
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.reviews import desk
from lastro_knowledge_store.reviews import repository as reviews


async def ask_for_confirmation(work: Work, event: StaleFactUsed) -> None:
    ledger = await Ledger.open(work, event.hospital_id, event.attribute)
    current = await facts.of_hospital(work.db, event.hospital_id)
    is_stale = any(fact.stale and fact.attribute == event.attribute for fact in current)
    waiting = await reviews.pending_on(work.db, *ledger.key)
    if ledger.before and is_stale and all(r.reason is not ReviewReason.STALE for r in waiting):
        await desk.hold(work, _said_again(ledger.before, event.meta.at), ReviewReason.STALE)


async def confirm_fact(work: Work, request: ConfirmFact) -> Fact:
    ledger = await Ledger.open(work, request.hospital_id, request.attribute)
    ledger.require_version(request.version)
    if ledger.before is None:
        raise ledger.nothing_known()
    now = await claims.next_moment(work.db, *ledger.key)
    confirmation = replace(_said_again(ledger.before, now), author=request.author, approved_at=now)
    await claims.add(work.db, confirmation)
    return cast(Fact, await ledger.publish(Cause.REVIEW))


async def hear_dispute(work: Work, event: FactDisputed) -> None:
    ledger = await Ledger.open(work, event.hospital_id, event.attribute)
    waiting = await reviews.pending_on(work.db, *ledger.key)
    if ledger.version == event.version and all(r.question != event.remark for r in waiting):
        await desk.hold(work, _objection(event), ReviewReason.DISPUTED)


def _said_again(fact: Derived, at: datetime) -> Claim:
    return Claim(
        hospital_id=fact.lead.hospital_id,
        attribute=fact.lead.attribute,
        act=Act.CONFIRM,
        value=fact.value,
        available=fact.available,
        source=fact.lead.source,
        author=fact.lead.author,
        said_at=at,
    )


def _objection(event: FactDisputed) -> Claim:
    """If upheld, "cobraram 40" corrects the price; "está errado" can only remove the fact."""
    return Claim(
        id=event.review_id,
        hospital_id=event.hospital_id,
        attribute=event.attribute,
        act=Act.TELL if event.correction else Act.ERASE,
        value=event.correction or "",
        source=Origin.MEDICO,
        said_at=event.meta.at,
        question=event.remark,
    )
