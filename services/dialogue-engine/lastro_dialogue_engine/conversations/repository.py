"""Conversations and their messages."""

from collections.abc import Sequence
from datetime import datetime

from lastro_contracts.base import Page, Paging
from lastro_contracts.conversations import ChatMessage, Skill, Source
from lastro_contracts.whatsapp import Contact, DeliveryChanged
from lastro_database.paging import page_of
from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations.people import IS_TAKEN, PEOPLE, doctor_of
from lastro_dialogue_engine.conversations.turn import Conversation, Reply

_COLUMNS = f"""
    c.id, c.client, c.last_seq, c.state, c.memory, c.name, c.phone, c.must_be_listed,
    d.hospital_ids AS works_at, {IS_TAKEN} AS is_taken
"""


async def find(db: Connection, conversation_id: str) -> Conversation | None:
    row = await db.fetchrow(f"SELECT {_COLUMNS} FROM {PEOPLE} WHERE c.id = $1", conversation_id)
    return Conversation.model_validate(dict(row)) if row else None


async def lock(db: Connection, conversation_id: str) -> Conversation | None:
    row = await db.fetchrow(
        f"SELECT {_COLUMNS} FROM {PEOPLE} WHERE c.id = $1 FOR NO KEY UPDATE OF c", conversation_id
    )
    return Conversation.model_validate(dict(row)) if row else None


async def of_contact(db: Connection, contact: Contact, client: str) -> Conversation:
    """With what the channel now knows of them. It may be one that has not started."""
    row = await db.fetchrow(
        f"""
        SELECT {_COLUMNS} FROM (SELECT) one LEFT JOIN conversations c ON c.id = $1
        {doctor_of("$1", "coalesce($2, c.phone)")}
        """,
        contact.conversation_id,
        contact.phone,
    )
    stored = {column: value for column, value in dict(row or {}).items() if value is not None}
    new = {"id": contact.conversation_id, "client": client}
    return Conversation.model_validate(new | stored | contact.model_dump(exclude_none=True))


async def owner_of(db: Connection, conversation_id: str) -> str | None:
    owner: str | None = await db.fetchval(
        "SELECT client FROM conversations WHERE id = $1", conversation_id
    )
    return owner


async def append(
    db: Connection,
    conversation: Conversation,
    messages: Sequence[ChatMessage],
    reply: Reply,
) -> bool:
    """Store a turn or a late message, the facts that it cites, and the conversation after it.

    False, and nothing is stored, if something else was said since the conversation was read.
    """
    facts = [it.model_extra or {} for it in messages[-1].sources if it.kind == "fact"]
    stored = await db.fetchval(
        """
        WITH started AS (
            INSERT INTO conversations (id, client, last_seq, state, memory, name, phone,
                                       must_be_listed)
            SELECT $1, $2, $4, $5, $6, $11, $12, $13 WHERE $3 = 0
            ON CONFLICT DO NOTHING RETURNING id
        ), advanced AS (
            UPDATE conversations SET last_seq = $4, state = $5, memory = $6,
                name = $11, phone = $12, must_be_listed = $13,
                updated_at = CASE WHEN $8 THEN updated_at ELSE now() END
            WHERE id = $1 AND last_seq = $3 RETURNING id
        ), ours AS (
            SELECT id AS conversation_id FROM started UNION ALL SELECT id FROM advanced
        ), said AS (
            INSERT INTO messages (conversation_id, seq, id, created_at, author, text, sender, skill,
                                  outcome, sources, help_request_ids, state, late, offer,
                                  choices, attachments, unattended)
            SELECT ours.conversation_id, seq, id, created_at, author, text, sender, skill,
                   outcome, sources, help_request_ids, state, $8,
                   CASE WHEN author = 'assistant' THEN $9 END,
                   choices, attachments, author = 'user' AND $14
            FROM ours, jsonb_populate_recordset(NULL::messages, $7)
        ), cited AS (
            INSERT INTO citations AS c (conversation_id, hospital_id, attribute, version, value,
                label, hospital_name, agency_wide, offered, told_at, check_at)
            SELECT ours.conversation_id, hospital_id, attribute, version, value, label,
                   hospital_name, agency_wide, ($9 = 'made') IS TRUE, clock_timestamp(),
                   now() + interval '3 seconds'
            FROM ours, jsonb_populate_recordset(NULL::citations, $10)
            ON CONFLICT (conversation_id, hospital_id, attribute) DO UPDATE SET
                version = excluded.version, value = excluded.value, label = excluded.label,
                hospital_name = excluded.hospital_name, agency_wide = excluded.agency_wide,
                offered = c.offered AND excluded.offered, told_at = excluded.told_at,
                check_at = excluded.check_at
        )
        SELECT true FROM ours
        """,
        conversation.id,
        conversation.client,
        conversation.last_seq,
        messages[-1].seq,
        conversation.state,
        conversation.memory,
        messages,
        messages[0].author == "assistant",
        reply.offer,
        list({(fact["hospital_id"], fact["attribute"]): fact for fact in facts}.values()),
        conversation.name,
        conversation.phone,
        conversation.must_be_listed,
        reply.unattended,
    )
    return bool(stored)


async def set_delivery(db: Connection, change: DeliveryChanged) -> None:
    await db.execute(
        """
        UPDATE messages SET delivery = $3, delivery_revision = $4
        WHERE conversation_id = $1 AND seq = $2 AND (delivery_revision >= $4) IS NOT TRUE
        """,
        change.conversation_id,
        change.seq,
        change.delivery,
        change.revision,
    )


async def was_spoken_to(db: Connection, conversation_id: str, since: datetime) -> bool:
    """In reply to a message that still waits for a person."""
    found = await db.fetchval(
        """
        SELECT true FROM messages asked JOIN messages reply USING (conversation_id)
        WHERE conversation_id = $1 AND asked.unattended AND reply.seq = asked.seq + 1
          AND reply.author = 'assistant' AND reply.created_at > $2
        """,
        conversation_id,
        since,
    )
    return bool(found)


async def last_sources(db: Connection, conversation_id: str) -> list[Source]:
    """Of the assistant's last message that was more than a courtesy."""
    sources = await db.fetchval(
        """
        SELECT sources FROM messages WHERE conversation_id = $1 AND outcome <> 'social'
        ORDER BY seq DESC LIMIT 1
        """,
        conversation_id,
    )
    return [Source.model_validate(source) for source in sources or ()]


async def messages_after(
    db: Connection, conversation_id: str, seq: int, paging: Paging, *, without: Skill | None
) -> Page[ChatMessage]:
    rows = await db.fetch(
        """
        SELECT * FROM messages
        WHERE conversation_id = $1 AND seq > $2::bigint AND (skill = $3) IS NOT TRUE
        ORDER BY seq LIMIT $4
        """,
        conversation_id,
        seq,
        without,
        paging.limit + 1,
    )
    return page_of(rows, paging, lambda row: ChatMessage.model_validate(dict(row)), key="seq")
