"""Conversations as the inbox shows them, and what a gestor does to one."""

from datetime import timedelta

from lastro_contracts.base import Page
from lastro_contracts.conversations import ChatMessage, Skill
from lastro_contracts.inbox import InboxEntry, InboxFilter
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_dialogue_engine.conversations.people import IS_STRANGER, IS_TAKEN, NAME, PEOPLE
from lastro_dialogue_engine.conversations.searching import phone_pattern, text_pattern

_AWAITED = """
    waiters w JOIN help_requests r ON r.id = w.help_request_id
    WHERE r.status = 'open' AND w.served_by IS NULL
"""
_UNDELIVERED = """
    messages m JOIN conversations own ON own.id = m.conversation_id
    WHERE delivery ->> 'state' IN ('undelivered', 'failed') AND seq > own.dismissed_seq
"""
_WAITING = f"""
    SELECT conversation_id FROM {_AWAITED} AND NOT attended
    UNION ALL SELECT conversation_id FROM messages WHERE unattended
    UNION ALL SELECT conversation_id FROM {_UNDELIVERED}
"""
# $1 is the skill whose messages the caller may not read.
_READABLE = "messages WHERE conversation_id = c.id AND (skill = $1) IS NOT TRUE"
_POSITION = "(extract(epoch FROM c.updated_at) * 1000000)::bigint"
_ENTRIES = f"""
    SELECT c.id, c.client, {NAME} AS name, c.phone, d.id AS doctor_id, c.last_seq,
        c.state ->> 'hospital_id' AS hospital_id, {IS_STRANGER} AS stranger,
        c.updated_at AS active_at, {_POSITION} AS position,
        CASE WHEN {IS_TAKEN} THEN c.taken_by END AS taken_by,
        CASE WHEN {IS_TAKEN} THEN c.taken_until END AS taken_until,
        (SELECT left(text, 300) FROM {_READABLE} ORDER BY seq DESC LIMIT 1) AS last_message,
        EXISTS (SELECT FROM ({_WAITING}) each WHERE conversation_id = c.id) AS waiting,
        EXISTS (SELECT FROM {_AWAITED} AND conversation_id = c.id AND urgent) AS urgent,
        EXISTS (SELECT FROM {_UNDELIVERED} AND conversation_id = c.id) AS undelivered,
        ARRAY(
            SELECT jsonb_build_object('id', r.id, 'question', w.gist, 'personal', merge_key IS NULL)
            FROM {_AWAITED} AND conversation_id = c.id AND kind = 'hospital'
            ORDER BY w.position DESC LIMIT 10
        ) AS requests
    FROM {PEOPLE}
"""
_MOST_ANSWERED_LATER = 5


def _entry(row: Record) -> InboxEntry:
    return InboxEntry.model_validate(dict(row))


async def find(db: Connection, conversation_id: str, *, without: Skill | None) -> InboxEntry | None:
    row = await db.fetchrow(f"{_ENTRIES} WHERE c.id = $2", without, conversation_id)
    return _entry(row) if row else None


async def search(db: Connection, wanted: InboxFilter, *, without: Skill | None) -> Page[InboxEntry]:
    source, conditions, patterns = "conversations c", "", []
    if wanted.waiting:
        conditions += f" AND c.id IN ({_WAITING})"
    if wanted.q:
        source, patterns = PEOPLE, [text_pattern(wanted.q), phone_pattern(wanted.q)]
        conditions += f"""
            AND ({NAME} ~ $4 OR c.id ~ $4 OR c.phone ~ $5
                 OR EXISTS (SELECT FROM {_READABLE} AND text ~ $4))
        """
    rows = await db.fetch(
        f"""
        {_ENTRIES} WHERE c.id = ANY(ARRAY(
            SELECT c.id FROM {source} WHERE ($2::bigint IS NULL OR {_POSITION} < $2) {conditions}
            ORDER BY c.updated_at DESC LIMIT $3
        )) ORDER BY c.updated_at DESC
        """,
        without,
        position(wanted),
        wanted.limit + 1,
        *patterns,
    )
    return page_of(rows, wanted, _entry)


async def take(db: Connection, conversation_id: str, author: str, span: timedelta) -> None:
    await db.execute(
        "UPDATE conversations SET taken_by = $2, taken_until = now() + $3 WHERE id = $1",
        conversation_id,
        author,
        span,
    )


async def prolong(db: Connection, conversation_id: str, span: timedelta) -> None:
    await db.execute(
        f"UPDATE conversations c SET taken_until = now() + $2 WHERE id = $1 AND {IS_TAKEN}",
        conversation_id,
        span,
    )


async def release(db: Connection, conversation_id: str) -> None:
    await db.execute(
        "UPDATE conversations SET taken_by = NULL, taken_until = NULL WHERE id = $1",
        conversation_id,
    )


async def dismiss(db: Connection, conversation_id: str) -> None:
    await db.execute(
        "UPDATE conversations SET dismissed_seq = last_seq WHERE id = $1", conversation_id
    )


async def mark_attended(db: Connection, conversation_id: str, up_to: int) -> bool:
    """False if there was no such message left."""
    rows = await db.fetch(
        """
        UPDATE messages SET unattended = false
        WHERE conversation_id = $1 AND seq <= $2 AND unattended RETURNING seq
        """,
        conversation_id,
        up_to,
    )
    return bool(rows)


async def left_for_the_assistant(db: Connection) -> list[ChatMessage]:
    """The last unattended messages, in order, of one conversation that is now the assistant's.

    It is picked at random, so that one which cannot be answered holds up no other.
    """
    rows = await db.fetch(
        f"""
        SELECT * FROM messages WHERE unattended AND conversation_id = (
            SELECT c.id FROM {PEOPLE}
            WHERE c.id IN (SELECT conversation_id FROM messages WHERE unattended)
              AND NOT {IS_STRANGER} AND NOT {IS_TAKEN}
            ORDER BY random() LIMIT 1
        ) ORDER BY seq DESC LIMIT {_MOST_ANSWERED_LATER}
        """
    )
    return [ChatMessage.model_validate(dict(row)) for row in reversed(rows)]
