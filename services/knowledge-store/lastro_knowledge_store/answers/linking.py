"""A gestor answers with a stored answer, and so teaches that two wordings ask the same."""

from uuid import UUID

from lastro_contracts.answers import AnswerKind, AnswerRevision, Statement
from lastro_contracts.knowledge import FactKey
from lastro_database.pool import Connection
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.screening import public_question
from lastro_knowledge_store.answers import repository as answers
from lastro_knowledge_store.answers.storing import Storing
from lastro_knowledge_store.facts import repository as facts
from lastro_knowledge_store.facts.naming import wording_of


async def link(storing: Storing, question: str, key: FactKey) -> None:
    db, topics = storing.work.db, storing.topics
    fact = await facts.find(db, key.hospital_id, key.attribute)
    if fact is None:
        return
    asked, stored = matter_of(question, topics), matter_of(wording_of(fact), topics)
    beyond = asked.details - stored.terms
    needs = {term for term in beyond if term in SCOPES or term in terms_of(fact.value)}
    await db.execute(
        "INSERT INTO wordings VALUES ($1, $2, $3, $4, $5, $6)",
        storing.answer_id,
        asked.key,
        stored.broad_key,
        sorted(needs),
        key.hospital_id,
        key.attribute,
    )
    if fact.hospital_id != storing.hospital_id and not fact.agency_wide:
        public, is_safe = public_question(question)
        # A bare "sim" means what it does only under its own question.
        shown_under = fact.question or (public if is_safe else wording_of(fact))
        text = fact.value.removesuffix(fact.notice or "").strip() or fact.value
        available = None if fact.notice else fact.available
        copy = Statement(question=shown_under, value=text, available=available)
        await storing.store(copy, asked.key)


async def pass_on(db: Connection, answer: AnswerRevision, key: FactKey) -> None:
    """A personal matter is no wording for anyone else."""
    fact = await facts.find(db, key.hospital_id, key.attribute)
    await answers.reword(db, answer.id, AnswerKind.PERSONAL, fact.value if fact else "")


async def linked_by(db: Connection, answer_id: UUID) -> FactKey | None:
    row = await db.fetchrow("SELECT * FROM wordings WHERE answer_id = $1", answer_id)
    return FactKey.model_validate(dict(row)) if row else None


async def forget(db: Connection, answer_id: UUID) -> None:
    await db.execute("DELETE FROM wordings WHERE answer_id = $1", answer_id)
