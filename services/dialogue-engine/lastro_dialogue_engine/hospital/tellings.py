"""Who was told which version of a fact, and who objected."""

import logging
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.knowledge import Fact
from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations import repository as conversations

log = logging.getLogger(__name__)


class Telling(Model):
    conversation_id: str
    hospital_id: UUID
    attribute: str
    value: str


async def record(db: Connection, conversation_id: str, facts: Sequence[Fact]) -> None:
    for fact in facts:
        await db.execute(
            """
            INSERT INTO tellings VALUES ($1, $2, $3, $4, $5, $6, clock_timestamp())
            ON CONFLICT (conversation_id, hospital_id, attribute)
            DO UPDATE SET version = $4, value = $5, answer_ids = $6, told_at = excluded.told_at
            """,
            conversation_id,
            fact.hospital_id,
            fact.attribute,
            fact.version,
            fact.value,
            fact.answer_ids,
        )
        # A free topic is made of a doctor's words, which logs never hold.
        used = {"hospital_id": fact.hospital_id, "attribute": fact.attribute.partition(":")[0]}
        log.info("fact.used", extra=used | {"version": fact.version})


async def unheard(
    db: Connection, conversation_id: str, facts: Sequence[Fact], *, since: datetime
) -> list[Fact]:
    """The facts that the conversation has not heard, in this version or a later, since then."""
    await conversations.lock(db, conversation_id)  # or two tellers would both find it unheard
    rows = await db.fetch(
        "SELECT * FROM tellings WHERE conversation_id = $1 AND told_at > $2", conversation_id, since
    )
    heard = {(row["hospital_id"], row["attribute"]): row["version"] for row in rows}
    return [
        fact for fact in facts if heard.get((fact.hospital_id, fact.attribute), 0) < fact.version
    ]


async def backed_by(db: Connection, hospital_id: UUID, answer_id: UUID) -> list[Telling]:
    rows = await db.fetch(
        """
        SELECT * FROM tellings WHERE hospital_id = $1 AND $2 = ANY(answer_ids)
        ORDER BY conversation_id, attribute
        """,
        hospital_id,
        answer_id,
    )
    return [Telling.model_validate(dict(row)) for row in rows]


async def record_dispute(db: Connection, conversation_id: str) -> UUID:
    review_id: UUID = await db.fetchval(
        "INSERT INTO disputes VALUES (gen_random_uuid(), $1) RETURNING review_id", conversation_id
    )
    return review_id


async def forget(db: Connection, telling: Telling) -> None:
    await db.execute(
        "DELETE FROM tellings WHERE conversation_id = $1 AND hospital_id = $2 AND attribute = $3",
        telling.conversation_id,
        telling.hospital_id,
        telling.attribute,
    )
