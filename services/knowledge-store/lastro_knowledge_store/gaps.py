"""What is answered at other hospitals, and would still go to a gestor at this one."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.knowledge import Hospital, HospitalGaps, ListGaps, MissingAnswer
from lastro_database.pool import Record
from lastro_hospital.matters import OMITTED, matter_of
from lastro_hospital.messages import question_of
from lastro_hospital.secrets import redact_secrets
from lastro_hospital.topics import Topics
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.matching.memory import Memory, versions
from lastro_knowledge_store.matching.search import match
from lastro_portuguese.text import upper_first

_QUESTIONS = 50
_HOSPITALS_A_PAGE = 20

# What doctors asked comes before what was only typed in or imported.
_COMMONEST = """
    SELECT mode() WITHIN GROUP (ORDER BY question) AS question, min(atributo) AS attribute,
           array_agg(hospital_id) AS hospital_ids
    FROM conhecimento_hospitais
    WHERE NOT agency_wide AND (question IS NOT NULL OR atributo NOT LIKE '%:%')
      AND strpos(coalesce(question, ''), $1) = 0 AND valor IS DISTINCT FROM notice
    GROUP BY CASE WHEN question IS NULL THEN atributo ELSE coalesce(matter, question) END
    ORDER BY count(*) FILTER (WHERE answer_ids <> '{}') DESC, count(*) DESC, min(position)
    LIMIT $2
"""


async def list_gaps(memory: Memory, work: Work, request: ListGaps) -> Page[HospitalGaps]:
    db, limit = work.db, min(request.paging.limit, _HOSPITALS_A_PAGE)
    ids = [(await hospitals.get(db, request.hospital_id)).id] if request.hospital_id else None
    page = await hospitals.page(db, request.paging.model_copy(update={"limit": limit}), ids)
    rows = await db.fetch(_COMMONEST, OMITTED, 2 * _QUESTIONS)
    common = _by_question(rows, await attributes.topics(db))
    items = [await _gaps_at(memory, work, hospital, common) for hospital in page.items]
    return Page(items=items, next=page.next)


def _by_question(rows: Iterable[Record], topics: Topics) -> dict[str, set[UUID]]:
    """The hospitals that answer each, with two wordings of one question counted as one."""
    wordings: dict[str, str] = {}
    answering: dict[str, set[UUID]] = defaultdict(set)
    for row in rows:
        topic = topics.by_name.get(row["attribute"])
        if question := row["question"] or (topic and f"{upper_first(topic.label)}?"):
            first = wordings.setdefault(matter_of(question, topics).broad_key, question)
            answering[redact_secrets(first)].update(row["hospital_ids"])
    return dict(list(answering.items())[:_QUESTIONS])


async def _gaps_at(
    memory: Memory, work: Work, hospital: Hospital, common: dict[str, set[UUID]]
) -> HospitalGaps:
    known = await memory.known(work.db, hospital.id, await versions(work.db, hospital.id))
    await asyncio.sleep(0)  # doctors' turns go on meanwhile
    missing = [
        MissingAnswer(question=question, hospitals=len(answering))
        for question, answering in common.items()
        if hospital.id not in answering
        and not match(question_of(question, known.topics), known, offering=False).sure
    ]
    return HospitalGaps(hospital=hospital, facts=len(known.own.entries), missing=missing)
