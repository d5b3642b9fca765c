"""Setting a fact's value directly: by `PUT`, by an import, or by approving a review."""

from dataclasses import replace
from typing import Any, cast

from lastro_contracts.knowledge import Fact, FactDraft, FactsMoved, MovedFact
from lastro_hospital.figures import stated_facets
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.statements import is_agency_wide
from lastro_knowledge_store.attributes.availability import plain_availability
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository
from lastro_knowledge_store.facts.claim import Act, Claim
from lastro_knowledge_store.facts.derivation import Derived
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.naming import next_attribute, topic_name

_FIGURES_ASKED = frozenset({"preço", "horário", "até que horas"})


async def set_value(ledger: Ledger, draft: FactDraft, cause: Cause, **provenance: Any) -> Fact:
    """The fact keeps its question, notice and upcoming values, if the new value goes with them."""
    before, value = ledger.before, draft.value
    kept, text = _dated_parts(before, value)
    wide = is_agency_wide(value) if draft.agency_wide is None else draft.agency_wide
    asked = before.answer if before else None
    question, matter = (asked.question, asked.matter) if asked else (None, None)
    if draft.question:
        question, matter = draft.question, matter or matter_of(draft.question).key
    elif before and _is_another_matter(before, draft, cause):
        await _set_aside(ledger, before)
        question = matter = None
    elif question and ":" not in ledger.attribute.name and not _still_answers(question, text):
        question = matter = None
    available = plain_availability(text, ledger.attribute, question)
    if available is None:
        is_unchanged = kept and before and draft.available in (None, before.available)
        available = before.has_it if before and is_unchanged else draft.available
    claim = replace(
        await ledger.claim(Act.SET if text else Act.ERASE),
        value=text,
        available=available,
        source=draft.source,
        author=draft.author,
        agency_wide=wide,
        question=question,
        matter=matter,
        **provenance,
    )
    await ledger.add(claim)
    for part in kept:
        again = await ledger.claim(part.act)
        await ledger.add(replace(part, id=again.id, said_at=again.said_at, approved_at=None))
    return cast(Fact, await ledger.publish(cause, claim.help_request_id))


def _dated_parts(fact: Derived | None, value: str) -> tuple[list[Claim], str]:
    """The fact's upcoming values and notice that are still in `value`, and the rest of it."""
    parts = [*fact.upcoming, *filter(None, [fact.notice])] if fact else []
    kept = [part for part in parts if part.value in value]
    for part in kept:
        value = value.replace(part.value, "").strip()
    return kept, value


def _is_another_matter(fact: Derived, draft: FactDraft, cause: Cause) -> bool:
    """A topic's own name may hold an answer on motorbikes, which a value for cars must not undo."""
    if ":" in fact.lead.attribute or cause is Cause.REVIEW:
        return False
    if fact.agency_wide and draft.agency_wide is None and not is_agency_wide(draft.value):
        return True
    question = fact.answer.question if fact.answer else None
    if question is None:
        return False
    asked, said = matter_of(question), terms_of(draft.value)
    missing = asked.details - asked.facets - said
    # A sheet's column is about its topic as a whole; an edit is of the fact in sight.
    others = {SCOPES[term] for term in said - asked.terms if term in SCOPES}
    return bool(missing) if cause is Cause.IMPORT else any(SCOPES.get(t) in others for t in missing)


def _still_answers(question: str, value: str) -> bool:
    return matter_of(question).facets & _FIGURES_ASKED <= stated_facets(value)


async def _set_aside(ledger: Ledger, fact: Derived) -> None:
    db, topic = ledger.work.db, topic_name(ledger.attribute.name)
    name = next_attribute(topic, await claims.attributes_used(db, ledger.hospital.id, topic))
    other = await Ledger.open(ledger.work, ledger.hospital.id, name)
    blank, asked = await other.claim(Act.SET), fact.answer or fact.lead
    # Under a number, only its question says what it is about.
    question = asked.question or ledger.attribute.label
    copy = replace(
        fact.lead,
        id=blank.id,
        attribute=name,
        act=Act.SET,
        value=fact.value,
        available=fact.available,
        agency_wide=fact.agency_wide,
        question=question,
        matter=asked.matter or matter_of(question).key,
    )
    await other.add(copy)
    await other.publish(Cause.START)
    moved = MovedFact(
        attribute=ledger.attribute.name, version=ledger.version, new_attribute=name, new_version=1
    )
    here = ledger.hospital.id
    await repository.mark_set_aside(db, here, moved.attribute, moved.version)
    await ledger.work.emit(FactsMoved(hospital_id=here, new_hospital_id=here, facts=[moved]))
