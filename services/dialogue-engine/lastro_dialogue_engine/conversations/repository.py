"""Conversations and their messages."""

from collections.abc import Sequence

from lastro_contracts.base import Page, Paging
from lastro_contracts.conversations import ChatMessage, Skill
from lastro_database.paging import page_of
from lastro_database.pool import Connection
from lastro_dialogue_engine.conversations.turn import Conversation


async def lock_or_start(db: Connection, conversation_id: str, client: str) -> Conversation:
    """The lock makes one conversation's turns take place in order, on any number of replicas."""
    row = await db.fetchrow(
        """
        INSERT INTO conversations (id, client) VALUES ($1, $2)
        ON CONFLICT (id) DO UPDATE SET updated_at = now()
        RETURNING id, client, last_seq, state, memory
        """,
        conversation_id,
        client,
    )
    return Conversation.model_validate(dict(row or {}))


async def lock(db: Connection, conversation_id: str) -> Conversation | None:
    row = await db.fetchrow(
        """
        SELECT id, client, last_seq, state, memory FROM conversations
        WHERE id = $1 FOR NO KEY UPDATE
        """,
        conversation_id,
    )
    return Conversation.model_validate(dict(row)) if row else None


async def owner_of(db: Connection, conversation_id: str) -> str | None:
    owner: str | None = await db.fetchval(
        "SELECT client FROM conversations WHERE id = $1", conversation_id
    )
    return owner


async def append(
    db: Connection, conversation: Conversation, messages: Sequence[ChatMessage], *, late: bool
) -> None:
    """Store new messages, and the conversation as it stands after them."""
    await db.execute(
        """
        WITH advanced AS (
            UPDATE conversations SET last_seq = $2, state = $3, memory = $4 WHERE id = $1
        )
        INSERT INTO messages (conversation_id, seq, id, created_at, author, text, sender, skill,
                              outcome, sources, help_request_ids, state, late)
        SELECT $1, seq, id, created_at, author, text, sender, skill,
               outcome, sources, help_request_ids, state, $6
        FROM jsonb_populate_recordset(NULL::messages, $5)
        """,
        conversation.id,
        messages[-1].seq,
        conversation.state,
        conversation.memory,
        messages,
        late,
    )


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
