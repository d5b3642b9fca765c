"""Add, rename, merge and remove attributes. The answers on one go where it goes."""

from collections.abc import Iterable, Mapping
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.knowledge import (
    Attribute,
    AttributeChanged,
    Fact,
    FactsMoved,
    MergeAttribute,
    RemoveAttribute,
    RenameAttribute,
    SaveAttribute,
)
from lastro_contracts.problems import Conflict, Invalid, NotFound
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import SHIPPED, Topics
from lastro_knowledge_store.attributes import handlers, lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import FREE_TOPIC, topic_name, wording_of
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.merging import repository
from lastro_knowledge_store.merging.relocation import Destination


async def save_attribute(work: Work, request: SaveAttribute) -> Attribute:
    """Answers that were learned before it existed are filed under it."""
    attribute = await handlers.save_attribute(work, request)
    await hospitals.lock_many(work.db, None)
    topics = await attributes.topics(work.db)
    free = map(facts.fact_of, await facts.on_topic(work.db, FREE_TOPIC, None))
    its = [fact for fact in free if _topic_of(fact, topics) == attribute.name]
    for hospital_id in {fact.hospital_id for fact in its}:
        there = await Destination.open(work, topics, hospital_id, None, but=FREE_TOPIC)
        await _refile(there, its, attribute.name)
    await work.emit(AttributeChanged(name=attribute.name, new_name=attribute.name))
    return attribute


async def rename_attribute(work: Work, request: RenameAttribute) -> Attribute:
    known, renaming = await _known(work), request.renaming
    old = _listed(known, request.name)
    new = old.model_copy(update=renaming.model_dump(exclude_none=True))
    new = with_words_of(new, old)
    if new.name == old.name:
        await attributes.save(work.db, new)
        await work.emit(AttributeChanged(name=old.name, new_name=old.name))
    elif new.name == FREE_TOPIC or lookup.find(known, new.name):
        raise Conflict(f"“{new.name}” já existe. Para juntar os dois, una os atributos.")
    else:
        await _replace(work, old, new, request.meta.caller.client)
    return new


async def merge_attribute(work: Work, request: MergeAttribute) -> Attribute:
    known = await _known(work)
    old, into = _listed(known, request.name), lookup.require(known, request.into)
    if into.name == old.name or ":" in into.name:
        raise Invalid("Escolha outro atributo ou assunto para receber as respostas.")
    merged = with_words_of(into, old)
    await _replace(work, old, merged, request.author or request.meta.caller.client)
    return merged


async def remove_attribute(work: Work, request: RemoveAttribute) -> Done:
    old = _listed(await _known(work), request.name)
    await _replace(work, old, None, request.meta.caller.client)
    return Done()


def with_words_of(kept: Attribute, gone: Attribute) -> Attribute:
    """So that whatever found the one finds the other."""
    keywords = dict.fromkeys([*kept.keywords, gone.label, *gone.keywords])
    return kept.model_copy(
        update={
            "keywords": [word for word in keywords if word != kept.label or word in kept.keywords],
            "examples": list(dict.fromkeys([*kept.examples, *gone.examples])),
        }
    )


async def _known(work: Work) -> dict[str, Attribute]:
    await attributes.advance_version(work.db)
    return await attributes.load(work.db)


def _listed(known: Mapping[str, Attribute], name: str) -> Attribute:
    if name not in known:
        raise NotFound(f"O atributo “{name}” não está cadastrado.", code="UNKNOWN_ATTRIBUTE")
    return known[name]


async def _replace(work: Work, old: Attribute, new: Attribute | None, actor: str) -> None:
    if old.builtin:
        raise Conflict(f"“{old.label}” vem com o Lastro, e não pode sair nem mudar de nome.")
    db = work.db
    await hospitals.lock_many(db, None)
    stored = [facts.fact_of(row) for row in await facts.on_topic(db, old.name, None)]
    await attributes.remove(db, old.name)
    if new:
        await attributes.save(db, new)
    topics, new_name = await attributes.topics(db), new.name if new else None
    # A shipped topic goes on holding its answers when what a gestor added to it is removed.
    if new or old.name not in SHIPPED.by_name:
        for hospital_id in await repository.hospitals_on(db, old.name):
            there = await Destination.open(work, topics, hospital_id, actor, but=old.name)
            await _refile(there, stored, new_name)
            await _refile_past(there, hospital_id, old.name, new_name or FREE_TOPIC)
    await work.emit(AttributeChanged(name=old.name, new_name=new_name))


async def _refile(there: Destination, stored: Iterable[Fact], topic: str | None) -> None:
    """With no `topic`, each goes to the one that its question is now about."""
    here = there.hospital_id
    own = sorted((it for it in stored if it.hospital_id == here), key=lambda it: it.attribute)
    if moved := [await there.take(it, topic or _topic_of(it, there.topics)) for it in own]:
        await there.work.emit(FactsMoved(hospital_id=here, new_hospital_id=here, facts=moved))


async def _refile_past(there: Destination, hospital_id: UUID, old: str, topic: str) -> None:
    for name in await repository.names_at(there.work.db, hospital_id):
        if topic_name(name) == old:
            await there.take_past((hospital_id, name), topic)


def _topic_of(fact: Fact, topics: Topics) -> str:
    topic = matter_of(wording_of(fact), topics).topic
    return topic.name if topic else FREE_TOPIC
