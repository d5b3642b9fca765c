"""Read facts, their history and the learning figures."""

from collections.abc import Iterable
from itertools import accumulate
from typing import TypeVar
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.base import MAX_MESSAGE_BYTES, Model, Page
from lastro_contracts.knowledge import (
    CurrentFact,
    Fact,
    FactVersion,
    GetCurrentFacts,
    GetFactHistory,
    GetLearningFigures,
    GetPromptContext,
    LearningFigures,
    ListFacts,
    PromptContext,
)
from lastro_database.paging import page_of
from lastro_database.pool import Record
from lastro_hospital.secrets import redact_secrets
from lastro_knowledge_store.attributes import lookup
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import topic_name
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.wording import PROMPT_HEADING

ModelT = TypeVar("ModelT", bound=Model)

_BUDGET_BYTES = MAX_MESSAGE_BYTES * 3 // 4


async def list_facts(work: Work, request: ListFacts) -> Page[Fact]:
    hospital_id = request.hospital_id and (await hospitals.get(work.db, request.hospital_id)).id
    if request.filter.attribute:
        lookup.require(await attributes.load(work.db), request.filter.attribute)
    rows = await facts.matching(work.db, hospital_id, request.filter)
    return page_of(rows, request.filter, facts.fact_of if request.hospital_id else _public_fact_of)


async def get_current(work: Work, request: GetCurrentFacts) -> Page[CurrentFact]:
    return Page(items=within_budget(await facts.current(work.db, request.keys)))


async def get_history(work: Work, request: GetFactHistory) -> Page[FactVersion]:
    hospital = await hospitals.get(work.db, request.hospital_id)
    lookup.require(await attributes.load(work.db), request.attribute)
    return await facts.history(work.db, hospital.id, request.attribute, request.paging)


async def get_prompt_context(work: Work, request: GetPromptContext) -> PromptContext:
    hospital = await hospitals.get(work.db, request.hospital_id)
    own = [_public_fact_of(row) for row in await facts.of_hospital(work.db, hospital.id)]
    topics = {topic_name(fact.attribute) for fact in own} - {"outro"}
    wide = (_public_fact_of(row) for row in await facts.agency_wide(work.db))
    others = [f for f in wide if f not in own and topic_name(f.attribute) not in topics]
    lines = [_prompt_line(fact) for fact in within_budget([*own, *others])]
    return PromptContext(text="\n".join([PROMPT_HEADING, *lines]) if lines else "")


async def get_figures(zone: ZoneInfo, work: Work, request: GetLearningFigures) -> LearningFigures:
    weeks = await facts.weeks(work.db, request.weeks, zone)
    return LearningFigures(**await facts.totals(work.db), weeks=weeks)


def without_secrets(fact: Fact) -> Fact:
    asked = " ".join([fact.label, *fact.questions])
    masked = {
        "value": redact_secrets(fact.value, question=asked),
        "notice": fact.notice and redact_secrets(fact.notice),
        "question": fact.question and redact_secrets(fact.question),
        "questions": [redact_secrets(question) for question in fact.questions],
    }
    return fact.model_copy(update=masked)


def within_budget(items: Iterable[ModelT]) -> list[ModelT]:
    """As many of the first as fit in one message."""
    listed = list(items)
    sizes = accumulate(len(item.model_dump_json().encode()) for item in listed)
    return [item for item, size in zip(listed, sizes, strict=True) if size <= _BUDGET_BYTES]


def _prompt_line(fact: Fact) -> str:
    title = topic_name(fact.attribute).replace("_", " ").title()
    asked = f" (pergunta: {fact.question})" if fact.question else ""
    # One line a fact, so that no value can pose as another fact or as an instruction's heading.
    return " ".join(f"- {title}: {fact.value}{asked}".split())


def _public_fact_of(row: Record) -> Fact:
    return without_secrets(facts.fact_of(row))
