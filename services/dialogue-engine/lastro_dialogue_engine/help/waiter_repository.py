"""Who waits on each help request."""

from uuid import UUID

from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations.people import PEOPLE
from lastro_dialogue_engine.help.records import Question, StoredRequest, Waiter


async def add_waiter(
    db: Connection, request_id: UUID, conversation_id: str, asked: Question
) -> None:
    await db.execute(
        """
        INSERT INTO waiters (help_request_id, conversation_id, question, gist)
        VALUES ($1, $2, $3, $4)
        ON CONFLICT (help_request_id, conversation_id)
        DO UPDATE SET served_by = NULL, attended = false, joined_at = excluded.joined_at
        """,
        request_id,
        conversation_id,
        asked.question,
        asked.gist,
    )


async def waiters_of(db: Connection, request_id: UUID) -> list[Waiter]:
    """By conversation, which is the order to lock those in."""
    rows = await db.fetch(
        """
        SELECT *, served_by IS NOT NULL AS served FROM waiters
        WHERE help_request_id = $1 ORDER BY conversation_id COLLATE "C"
        """,
        request_id,
    )
    return [Waiter.model_validate(dict(row)) for row in rows]


async def names_of(db: Connection, request_id: UUID) -> list[str]:
    """As the list of doctors has them, or else as they gave them."""
    rows = await db.fetch(
        f"""
        SELECT coalesce(d.name, c.name, '') AS name FROM {PEOPLE}
        WHERE c.id IN (SELECT conversation_id FROM waiters WHERE help_request_id = $1)
        """,
        request_id,
    )
    return [row["name"] for row in rows]


async def awaited_by(db: Connection, conversation_id: str) -> list[StoredRequest]:
    """The latest open requests that the conversation waits on, in its own words."""
    rows = await db.fetch(
        """
        SELECT r.*, w.gist AS own_gist FROM waiters w JOIN help_requests r ON r.id = help_request_id
        WHERE conversation_id = $1 AND served_by IS NULL AND status = 'open'
        ORDER BY w.position DESC LIMIT 5
        """,
        conversation_id,
    )
    return [StoredRequest.model_validate({**row, "gist": row["own_gist"]}) for row in rows[::-1]]


async def lock_own_affairs(db: Connection, conversation_id: str) -> list[UUID]:
    """The open requests that are this person's alone."""
    rows = await db.fetch(
        """
        SELECT r.id FROM waiters w JOIN help_requests r ON r.id = help_request_id
        WHERE conversation_id = $1 AND status = 'open' AND merge_key IS NULL
        ORDER BY r.position FOR NO KEY UPDATE OF r
        """,
        conversation_id,
    )
    return [row["id"] for row in rows]


async def mark_attended(db: Connection, conversation_id: str) -> None:
    await db.execute(
        """
        UPDATE waiters SET attended = true, reassured = true
        WHERE conversation_id = $1 AND NOT attended
        """,
        conversation_id,
    )


async def mark_reassured(db: Connection, request_id: UUID) -> None:
    await db.execute("UPDATE waiters SET reassured = true WHERE help_request_id = $1", request_id)


async def mark_served(db: Connection, request_id: UUID, conversation_id: str, by: UUID) -> None:
    await db.execute(
        "UPDATE waiters SET served_by = $3 WHERE help_request_id = $1 AND conversation_id = $2",
        request_id,
        conversation_id,
        by,
    )


async def unmark_served(db: Connection, request_id: UUID, by: UUID) -> None:
    await db.execute(
        "UPDATE waiters SET served_by = NULL WHERE help_request_id = $1 AND served_by = $2",
        request_id,
        by,
    )
