"""Who was given which version of a fact, and who objected. Storing a message records the first."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from lastro_contracts.knowledge import Fact, FactKey
from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations import repository as conversations


class Citation(FactKey):
    conversation_id: str
    version: int
    value: str
    label: str | None
    hospital_name: str | None
    agency_wide: bool
    told_at: datetime
    check_at: datetime | None


async def of_conversation(db: Connection, conversation_id: str) -> dict[tuple[UUID, str], Citation]:
    """Locks the conversation, or two tellers would both find a fact untold."""
    await conversations.lock(db, conversation_id)
    rows = await db.fetch("SELECT * FROM citations WHERE conversation_id = $1", conversation_id)
    return {(r["hospital_id"], r["attribute"]): Citation.model_validate(dict(r)) for r in rows}


def is_news(fact: Fact, cited: dict[tuple[UUID, str], Citation], since: datetime) -> bool:
    """False if they have had a later version, or this one since they asked."""
    last = cited.get((fact.hospital_id, fact.attribute))
    return last is None or (last.version, last.told_at) < (fact.version, since)


async def mark_for_checking(
    db: Connection, hospital_ids: Sequence[UUID], attribute: str | None, within: timedelta
) -> None:
    await db.execute(
        """
        UPDATE citations SET check_at = clock_timestamp()
        WHERE hospital_id = ANY($1) AND ($2::text IS NULL OR attribute = $2)
          AND told_at > now() - $3::interval
        """,
        hospital_ids,
        attribute,
        within,
    )


async def due_for_checking(db: Connection, limit: int) -> list[Citation]:
    """Less those of people who are about to hear of an answer, which will tell them itself."""
    rows = await db.fetch(
        """
        SELECT * FROM citations c WHERE check_at <= now() AND NOT EXISTS (
            SELECT FROM waiters w JOIN answers a USING (help_request_id)
            WHERE w.conversation_id = c.conversation_id AND result = 'pending'
              AND revised_at > now() - interval '10 seconds'
        )
        ORDER BY check_at LIMIT $1
        """,
        limit,
    )
    return [Citation.model_validate(dict(row)) for row in rows]


async def mark_checked(db: Connection, checked: Sequence[Citation]) -> None:
    """One that was marked again meanwhile stays due."""
    await db.execute(
        """
        UPDATE citations SET check_at = NULL WHERE ctid IN (
            SELECT c.ctid FROM citations c JOIN jsonb_populate_recordset(NULL::citations, $1) seen
                USING (conversation_id, hospital_id, attribute, check_at)
            FOR UPDATE OF c SKIP LOCKED
        )
        """,
        checked,
    )


async def forget(db: Connection, conversation_id: str, key: FactKey) -> None:
    await db.execute(
        "DELETE FROM citations WHERE conversation_id = $1 AND hospital_id = $2 AND attribute = $3",
        conversation_id,
        key.hospital_id,
        key.attribute,
    )


async def forget_offers(db: Connection, conversation_id: str) -> None:
    await db.execute(
        "DELETE FROM citations WHERE conversation_id = $1 AND offered", conversation_id
    )


async def record_dispute(db: Connection, conversation_id: str) -> UUID:
    review_id: UUID = await db.fetchval(
        "INSERT INTO disputes VALUES (gen_random_uuid(), $1) RETURNING review_id", conversation_id
    )
    return review_id


async def disputer(db: Connection, review_id: UUID) -> str | None:
    conversation_id: str | None = await db.fetchval(
        "SELECT conversation_id FROM disputes WHERE review_id = $1", review_id
    )
    return conversation_id
