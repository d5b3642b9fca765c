"""List the attributes, and let a gestor add to them."""

from typing import Any, cast

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import (
    FREE_TOPIC_PREFIX,
    Attribute,
    ListAttributes,
    ListTopics,
    SaveAttribute,
    TopicName,
)
from lastro_contracts.problems import Conflict
from lastro_database.paging import page_of, position
from lastro_knowledge_store.attributes import lookup, repository


async def save_attribute(work: Work, request: SaveAttribute) -> Attribute:
    draft = request.attribute
    await repository.advance_version(work.db)
    known = await repository.load(work.db)
    if draft.name in (*known, FREE_TOPIC_PREFIX.rstrip(":")) and not request.replace:
        raise Conflict(f"O atributo “{draft.name}” já existe.")
    old = lookup.require(known, draft.name) if request.replace else None
    attribute = Attribute(
        **draft.model_dump(exclude={"label"}),
        label=draft.label or (old.label if old else draft.name.replace("_", " ")),
        builtin=bool(old and old.builtin),
    )
    await repository.save(work.db, attribute)
    return attribute


async def list_attributes(work: Work, request: ListAttributes) -> Page[Attribute]:
    known = await repository.load(work.db)
    rows = [{"position": n, "item": item} for n, item in enumerate(known.values(), start=1)]
    rest = cast(Any, rows[position(request.paging) or 0 :])
    return page_of(rest, request.paging, lambda row: cast(Attribute, row["item"]))


async def list_topics(work: Work, _request: ListTopics) -> Page[TopicName]:
    topics = dict.fromkeys((await repository.topics(work.db)).by_name.values())
    return Page(items=[TopicName(name=t.name, label=t.label) for t in topics if t.kind != "own"])
