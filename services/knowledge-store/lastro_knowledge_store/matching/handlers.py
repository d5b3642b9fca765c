"""Finds the hospital that a turn is about, reads the message, and looks its questions up."""

from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.knowledge import Fact
from lastro_contracts.questions import (
    Briefing,
    FindAnswers,
    FindHospitalsWith,
    GetBriefing,
    Match,
    Matches,
    Question,
)
from lastro_hospital.glossary import terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.messages import question_of, read_message, without_name
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import FREE_TOPIC
from lastro_knowledge_store.facts.queries import within_budget, without_secrets
from lastro_knowledge_store.hospitals.directory import Directory
from lastro_knowledge_store.hospitals.identification import Identification, identify
from lastro_knowledge_store.hospitals.repository import no_such_hospital
from lastro_knowledge_store.matching.certainty import covers, has_it, is_same_question
from lastro_knowledge_store.matching.index import Index
from lastro_knowledge_store.matching.memory import Memory, entry_of, versions
from lastro_knowledge_store.matching.search import closest, match

_SHOWN = {"hospital": 30, "agency": 3}
_COMPARED_ELSEWHERE = 100


async def get_briefing(
    directory: Directory, memory: Memory, work: Work, request: GetBriefing
) -> Briefing:
    """One query, unless it shows that something in memory is out of date."""
    index, version = directory.index, directory.version
    found = identify(index, _with_current_ids(directory, request))
    now = await versions(work.db, found.hospital_id)
    if now.names > version:
        await directory.catch_up(work.db)
        found = identify(index, _with_current_ids(directory, request))
        now = await versions(work.db, found.hospital_id)
    if (given := directory.current_id(request.hospital_id)) and given not in index.hospitals:
        raise no_such_hospital(given)
    if given and await _is_no_name(memory, work, given, request.text, found):
        found, now = Identification("none", hospital_id=given), await versions(work.db, given)
    known = await memory.known(work.db, found.hospital_id, now)
    text = without_name(request.text, found.mentioned_as)
    message = read_message(text, known.topics, request.previous)
    return Briefing(
        mention=found.mention,
        mentioned_as=found.mentioned_as,
        candidates=[index.hospitals[candidate] for candidate in found.candidates],
        hospital=index.hospitals[found.hospital_id] if found.hospital_id else None,
        message=message,
        matches=within_budget(match(it, known) for it in message.questions if found.hospital_id),
    )


async def _is_no_name(
    memory: Memory, work: Work, hospital_id: UUID, text: str, found: Identification
) -> bool:
    """ "No São João paga mais?" names no hospital where a gestor has answered those words."""
    if found.mention != "unknown" or not (name := terms_of(found.mentioned_as or "")):
        return False
    known = await memory.known(work.db, hospital_id, await versions(work.db, hospital_id))
    return known.own.has_wording(matter_of(text, known.topics), name)


def _with_current_ids(directory: Directory, request: GetBriefing) -> GetBriefing:
    if not (request.hospital_id or request.among):
        return request
    among = [directory.current_id(each) or each for each in request.among]
    ids = {"hospital_id": directory.current_id(request.hospital_id), "among": among}
    return request.model_copy(update=ids)


async def find_answers(memory: Memory, work: Work, request: FindAnswers) -> Matches:
    matches = []
    elsewhere: dict[str, Index] = {}
    for lookup in request.lookups:
        now = await versions(work.db, lookup.hospital_id)
        known = await memory.known(work.db, lookup.hospital_id, now)
        question = question_of(lookup.question, known.topics)
        if request.breadth in ("sure", "offers"):
            matches.append(match(question, known, offering=request.breadth == "offers"))
            continue
        related = [each.entry.fact for each in closest(question, known)][: _SHOWN[request.breadth]]
        if request.breadth == "agency":
            related += await _at_others(work, lookup.hospital_id, question, known.topics, elsewhere)
        matches.append(Match(related=within_budget(map(without_secrets, related))))
    return Matches(items=within_budget(matches))


async def _at_others(
    work: Work, hospital_id: UUID, question: Question, topics: Topics, read: dict[str, Index]
) -> list[Fact]:
    topic = question.topic or FREE_TOPIC
    if topic not in read:
        rows = await facts.on_topic(work.db, topic, _COMPARED_ELSEWHERE)
        read[topic] = Index(entry_of(row, topics) for row in rows if not row["agency_wide"])
    ranked = (each.entry.fact for each in read[topic].ranking.closest(question.text, topics))
    distinct = {fact.value: fact for fact in ranked if fact.hospital_id != hospital_id}
    return list(distinct.values())[: _SHOWN["agency"]]


async def find_hospitals_with(memory: Memory, work: Work, request: FindHospitalsWith) -> Match:
    topics = (await memory.known(work.db, None, await versions(work.db, None))).topics
    asked = matter_of(request.question, topics)
    found: dict[UUID, Fact] = {}
    for row in await facts.on_topic(work.db, asked.topic.name if asked.topic else FREE_TOPIC, None):
        entry = entry_of(row, topics)
        answers = is_same_question(asked, entry) or covers(asked, entry)
        if answers and has_it(asked, entry) is not request.lacking:
            found.setdefault(entry.stored.hospital_id, without_secrets(entry.fact))
        if len(found) == request.limit:
            break
    return Match(sure=within_budget(reversed(found.values())))
