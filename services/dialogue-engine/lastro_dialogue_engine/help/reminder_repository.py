"""Which requests are due a notice. Each is locked first, and looked at again once it is ours."""

from uuid import UUID

from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations.people import IS_TAKEN

_DOCTORS_WAIT = "status = 'open' AND kind = 'hospital'"
_NO_ANSWER_ON_ITS_WAY = """
    NOT EXISTS (SELECT FROM answers a WHERE a.help_request_id = r.id AND result = 'pending')
"""
_HAS_WAITED_LONG = f"""
    w.help_request_id = r.id AND NOT reassured AND served_by IS NULL
    AND joined_at < now() - make_interval(secs => $1)
    AND NOT EXISTS (SELECT FROM conversations c WHERE c.id = w.conversation_id AND {IS_TAKEN})
"""


async def _lock_due(db: Connection, condition: str, *arguments: float) -> list[UUID]:
    rows = await db.fetch(
        f"""
        SELECT id FROM help_requests r
        WHERE {condition} AND {_NO_ANSWER_ON_ITS_WAY}
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED
        """,
        *arguments,
    )
    return [row["id"] for row in rows]


async def lock_those_with_long_waits(db: Connection, seconds: float) -> list[UUID]:
    condition = f"{_DOCTORS_WAIT} AND EXISTS (SELECT FROM waiters w WHERE {_HAS_WAITED_LONG})"
    return await _lock_due(db, condition, seconds)


async def mark_reassured(db: Connection, request_id: UUID, seconds: float) -> set[str]:
    rows = await db.fetch(
        f"""
        UPDATE waiters w SET reassured = true FROM help_requests r
        WHERE r.id = $2 AND {_HAS_WAITED_LONG} AND {_NO_ANSWER_ON_ITS_WAY}
        RETURNING conversation_id
        """,
        seconds,
        request_id,
    )
    return {row["conversation_id"] for row in rows}


async def lock_those_due_a_reminder(
    db: Connection, seconds: float, urgent_seconds: float, limit: int
) -> list[UUID]:
    condition = f"""
        id IN (SELECT id FROM help_requests WHERE {_DOCTORS_WAIT}
               UNION SELECT help_request_id FROM answers WHERE result = 'review')
        AND reminders < $3 AND reminded_at < now() - make_interval(secs => CASE
            WHEN urgent AND NOT EXISTS (
                SELECT FROM waiters WHERE help_request_id = r.id AND attended
            ) THEN least($1::float, $2::float) ELSE $1
        END)
    """
    return await _lock_due(db, condition, seconds, urgent_seconds, limit)


async def count_reminder(db: Connection, request_id: UUID) -> int | None:
    count: int | None = await db.fetchval(
        f"""
        UPDATE help_requests r SET reminders = reminders + 1, reminded_at = now()
        WHERE id = $1 AND {_NO_ANSWER_ON_ITS_WAY} RETURNING reminders
        """,
        request_id,
    )
    return count


async def start_again(db: Connection, request_id: UUID) -> None:
    await db.execute(
        "UPDATE help_requests SET reminders = 0, reminded_at = now() WHERE id = $1", request_id
    )
