"""Merge two records of one hospital, or remove one."""

from collections.abc import Sequence
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.knowledge import (
    Fact,
    FactsMoved,
    Hospital,
    HospitalMerged,
    HospitalRemoved,
    MergeHospital,
    RemoveHospital,
)
from lastro_contracts.problems import Conflict, Invalid
from lastro_knowledge_store.answers.settlement import settle
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.naming import topic_name
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.merging import repository
from lastro_knowledge_store.merging.relocation import Destination
from lastro_portuguese.text import words


async def merge_hospital(work: Work, request: MergeHospital) -> Hospital:
    db, actor = work.db, request.author or request.meta.caller.client
    if request.hospital_id == request.into:
        raise Invalid("Escolha outro hospital: um cadastro não pode ser unido a ele mesmo.")
    await hospitals.lock_names(db)
    old, into = await hospitals.get(db, request.hospital_id), await hospitals.get(db, request.into)
    if old.id == into.id:
        return into
    await hospitals.lock_many(db, [old.id, into.id])
    there = await Destination.open(work, await attributes.topics(db), into.id, actor)
    moved = [await there.take(it, topic_name(it.attribute)) for it in await _facts_of(work, old)]
    for name in await repository.names_at(db, old.id):
        await there.take_past((old.id, name), topic_name(name))
    await repository.hand_over(db, old.id, into.id)
    await hospitals.retire(db, old.id, into.id)
    merged = with_names_of(into, old)
    await hospitals.save(db, merged)
    await work.emit(HospitalMerged(hospital_id=old.id, into=merged, facts=moved))
    return merged


def with_names_of(kept: Hospital, gone: Hospital) -> Hospital:
    names: dict[tuple[str, ...], str] = {}
    for name in (kept.name, *kept.aliases, gone.name, *gone.aliases):
        names.setdefault(tuple(words(name)), name)
    return kept.model_copy(update={"aliases": list(names.values())[1:]})


async def remove_hospital(work: Work, request: RemoveHospital) -> Done:
    db = work.db
    await hospitals.lock_names(db)
    hospital = await hospitals.get(db, request.hospital_id)
    if hospital.id != request.hospital_id:  # never the one that took it in
        raise hospitals.no_such_hospital(request.hospital_id)
    heir = await hospitals.oldest_but(db, hospital.id)
    await hospitals.lock_many(db, [hospital.id, heir or hospital.id])
    if wide := [fact for fact in await _facts_of(work, hospital) if fact.agency_wide]:
        await _hand_on(work, wide, heir, request.meta.caller.client)
    for review in await reviews.pending_about(db, hospital.id):
        await desk.withdraw(work, [review.id])
        if review.answer_id:
            await settle(work, review.answer_id, rejected=True)
    await repository.delete_knowledge(db, hospital.id)
    await hospitals.retire(db, hospital.id, None)
    await work.emit(HospitalRemoved(hospital_id=hospital.id, name=hospital.name))
    return Done()


async def _hand_on(work: Work, wide: Sequence[Fact], heir: UUID | None, actor: str) -> None:
    """What holds at every hospital outlives the one where it was taught."""
    if heir is None:
        raise Conflict(
            "Este é o único hospital, e ele guarda respostas que valem para todos. "
            "Cadastre outro antes, ou remova essas respostas.",
            details={"attributes": [fact.attribute for fact in wide]},
        )
    there = await Destination.open(work, await attributes.topics(work.db), heir, actor)
    moved = [await there.take(fact, topic_name(fact.attribute)) for fact in wide]
    await work.emit(FactsMoved(hospital_id=wide[0].hospital_id, new_hospital_id=heir, facts=moved))


async def _facts_of(work: Work, hospital: Hospital) -> list[Fact]:
    """Those under a topic's own name first, so that they get it where they go."""
    known = (facts.fact_of(row) for row in await facts.of_hospital(work.db, hospital.id))
    return sorted(known, key=lambda fact: ":" in fact.attribute)
