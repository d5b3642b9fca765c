"""Finding and deleting what a person left here."""

from uuid import UUID

from lastro_contracts.base import Model
from lastro_database.pool import Connection


class Asked(Model):
    """A help request that a person was the first to ask, and that is therefore in their words."""

    id: UUID
    question: str
    gist: str
    heir_question: str | None
    heir_gist: str | None
    """The words of the next person who asked it, if anyone did."""
    answer_ids: list[UUID]


async def lock_requests_begun_by(db: Connection, conversation_id: str) -> list[Asked]:
    rows = await db.fetch(
        """
        SELECT r.id, r.question, r.gist, heir.question AS heir_question, heir.gist AS heir_gist,
               ARRAY(SELECT id FROM answers WHERE help_request_id = r.id) AS answer_ids
        FROM waiters own
        JOIN help_requests r ON r.id = own.help_request_id
        LEFT JOIN LATERAL (
            SELECT * FROM waiters WHERE help_request_id = r.id AND conversation_id <> $1
            ORDER BY position LIMIT 1
        ) heir ON true
        WHERE own.conversation_id = $1 AND (heir.position < own.position) IS NOT TRUE
        ORDER BY r.position FOR UPDATE OF r
        """,
        conversation_id,
    )
    return [Asked.model_validate(dict(row)) for row in rows]


async def personal_answers_to(db: Connection, conversation_id: str) -> list[UUID]:
    rows = await db.fetch(
        "SELECT id FROM answers WHERE first_asker = $1 AND kind = 'personal'", conversation_id
    )
    return [row["id"] for row in rows]


async def disputes_of(db: Connection, conversation_id: str) -> list[UUID]:
    rows = await db.fetch("SELECT * FROM disputes WHERE conversation_id = $1", conversation_id)
    return [row["review_id"] for row in rows]


async def hand_over(db: Connection, asked: Asked) -> None:
    await db.execute(
        """
        UPDATE help_requests SET question = $2, gist = $3, understanding = CASE
            WHEN understanding ? 'text' THEN jsonb_set(understanding, '{text}', to_jsonb($3::text))
            ELSE understanding
        END
        WHERE id = $1
        """,
        asked.id,
        asked.heir_question,
        asked.heir_gist,
    )


async def delete(db: Connection, conversation_id: str, own_ids: list[UUID]) -> int:
    """Return how many messages there were."""
    count: int = await db.fetchval(
        "SELECT count(*) FROM messages WHERE conversation_id = $1", conversation_id
    )
    await db.execute("DELETE FROM help_requests WHERE id = ANY($1)", own_ids)
    await db.execute("DELETE FROM answers WHERE id = ANY($1)", own_ids)
    await db.execute("DELETE FROM conversations WHERE id = $1", conversation_id)
    return count
