"""Read facts, their history and the learning figures."""

from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import (
    Fact,
    FactVersion,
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
from lastro_knowledge_store.facts.budget import within_budget
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.wording import PROMPT_HEADING


async def list_facts(work: Work, request: ListFacts) -> Page[Fact]:
    if request.hospital_id:
        await hospitals.get(work.db, request.hospital_id)
    if request.filter.attribute:
        lookup.require(await attributes.load(work.db), request.filter.attribute)
    rows = await facts.matching(work.db, request.hospital_id, request.filter)
    return page_of(rows, request.filter, facts.fact_of if request.hospital_id else _public_fact_of)


async def get_history(work: Work, request: GetFactHistory) -> Page[FactVersion]:
    await hospitals.get(work.db, request.hospital_id)
    lookup.require(await attributes.load(work.db), request.attribute)
    return await facts.history(work.db, request.hospital_id, request.attribute, request.paging)


async def get_prompt_context(work: Work, request: GetPromptContext) -> PromptContext:
    await hospitals.get(work.db, request.hospital_id)
    known = await facts.of_hospital(work.db, request.hospital_id)
    lines = [_prompt_line(_without_secrets(fact)) for fact in within_budget(known)]
    return PromptContext(text="\n".join([PROMPT_HEADING, *lines]) if lines else "")


async def get_figures(zone: ZoneInfo, work: Work, request: GetLearningFigures) -> LearningFigures:
    weeks = await facts.weeks(work.db, request.weeks, zone)
    return LearningFigures(**await facts.totals(work.db), weeks=weeks)


def _prompt_line(fact: Fact) -> str:
    title = fact.attribute.partition(":")[0].replace("_", " ").title()
    # One line a fact, so that no value can pose as another fact or as an instruction's heading.
    return " ".join(f"- {title}: {fact.value}".split())


def _public_fact_of(row: Record) -> Fact:
    return _without_secrets(facts.fact_of(row))


def _without_secrets(fact: Fact) -> Fact:
    asked = " ".join([fact.attribute.replace("_", " "), *fact.questions])
    value = redact_secrets(fact.value, question=asked)
    questions = [redact_secrets(question) for question in fact.questions]
    return fact.model_copy(update={"value": value, "questions": questions})
