"""A gestor answers a question before anyone has asked it at that hospital."""

from datetime import UTC, datetime

from lastro_bus.work import Work
from lastro_contracts.knowledge import AddAnswer, AnswerDraft, Fact, FactDraft, Hospital, Origin
from lastro_contracts.problems import Conflict
from lastro_hospital.availability import available_in
from lastro_hospital.matters import matter_of
from lastro_hospital.statements import is_agency_wide
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.facts.naming import FREE_TOPIC
from lastro_knowledge_store.facts.placement import counterpart, vacant_name
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_portuguese.clauses import clauses


async def add_answer(work: Work, request: AddAnswer) -> Fact:
    db, answer = work.db, request.answer
    hospital = await hospitals.lock(db, request.hospital_id)
    topics, new = await attributes.topics(db), _as_a_fact(hospital, answer)
    known = [facts.fact_of(row) for row in await facts.of_hospital(db, hospital.id)]
    if twin := counterpart(new, known, topics):
        raise Conflict(
            f"Essa pergunta já tem resposta em {hospital.name}: {twin.value}",
            code="ALREADY_ANSWERED",
            details={"attribute": twin.attribute},
        )
    asked = matter_of(answer.question, topics)
    topic = asked.topic.name if asked.topic else FREE_TOPIC
    name = vacant_name(
        topic,
        is_general=asked.is_general,
        current={fact.attribute for fact in known},
        used=await claims.attributes_used(db, hospital.id, topic),
    )
    draft = FactDraft.model_validate(new, from_attributes=True)
    return await set_value(await Ledger.open(work, hospital.id, name), draft, Cause.PUT)


def _as_a_fact(hospital: Hospital, answer: AnswerDraft) -> Fact:
    wide = answer.agency_wide
    return Fact(
        hospital_id=hospital.id,
        hospital_name=hospital.name,
        attribute=FREE_TOPIC,
        question=answer.question,
        value=answer.value,
        available=available_in(clauses(answer.value), answer.question),
        agency_wide=is_agency_wide(answer.value) if wide is None else wide,
        source=Origin.GESTOR,
        author=answer.author,
        confidence=1,
        version=0,
        updated_at=datetime.now(UTC),
    )
