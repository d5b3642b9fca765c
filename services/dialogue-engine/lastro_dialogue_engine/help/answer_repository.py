"""Gestores' answers and who was told of them. Callers hold the lock on the answer's request."""

from datetime import timedelta
from uuid import UUID

from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import Answer
from lastro_database.pool import Connection
from lastro_dialogue_engine.help.records import Recipient, StoredAnswer


async def find(db: Connection, request_id: UUID, answer_id: UUID) -> StoredAnswer | None:
    row = await db.fetchrow(
        "SELECT * FROM answers WHERE help_request_id = $1 AND id = $2", request_id, answer_id
    )
    return StoredAnswer.model_validate(dict(row)) if row else None


async def view(db: Connection, answer_id: UUID) -> Answer:
    row = await db.fetchrow("SELECT * FROM answers WHERE id = $1", answer_id)
    return Answer.model_validate(dict(row or {}))


async def add_revision(
    db: Connection,
    request_id: UUID,
    answer_id: UUID,
    *,
    text: str | None,
    author: str,
    client: str,
    replied: bool,
    sender_revision: int,
) -> Answer:
    """Store an answer, or its next revision. A retraction keeps the words that it retracts."""
    row = await db.fetchrow(
        """
        INSERT INTO answers (help_request_id, id, text, retracted, author, client, replied,
                             sender_revision, first_asker)
        VALUES ($1, $2, coalesce($3, ''), $3 IS NULL, $4, $5, $6, $7, (
            SELECT conversation_id FROM waiters WHERE help_request_id = $1 ORDER BY position LIMIT 1
        ))
        ON CONFLICT (id) DO UPDATE SET
            revision = answers.revision + 1, text = coalesce($3, answers.text),
            retracted = $3 IS NULL, author = $4, client = $5, replied = $6,
            sender_revision = greatest(answers.sender_revision, $7),
            settlement = 0, result = 'pending', kind = NULL, learned = '{}', reason = NULL,
            review_ids = '{}', revised_at = now()
        RETURNING *
        """,
        request_id,
        answer_id,
        text,
        author,
        client,
        replied,
        sender_revision,
    )
    return Answer.model_validate(dict(row or {}))


async def is_any_its_own(db: Connection, request_id: UUID, answer_ids: list[UUID]) -> bool:
    rows = await db.fetch(
        "SELECT FROM answers WHERE help_request_id = $1 AND id = ANY($2)",
        request_id,
        answer_ids,
    )
    return bool(rows)


async def record_settlement(db: Connection, settled: AnswerSettled) -> None:
    await db.execute(
        """
        UPDATE answers SET settlement = $2, result = $3, kind = $4, learned = $5, reason = $6,
                           review_ids = $7
        WHERE id = $1
        """,
        settled.answer_id,
        settled.settlement,
        settled.result,
        settled.kind,
        settled.learned,
        settled.reason,
        settled.review_ids,
    )


async def recipients_of(db: Connection, answer_id: UUID) -> dict[str, Recipient]:
    rows = await db.fetch("SELECT * FROM answer_recipients WHERE answer_id = $1", answer_id)
    return {row["conversation_id"]: Recipient.model_validate(dict(row)) for row in rows}


async def record_recipient(
    db: Connection, answer_id: UUID, conversation_id: str, revision: int, told: str
) -> None:
    await db.execute(
        """
        INSERT INTO answer_recipients VALUES ($1, $2, $3, $4)
        ON CONFLICT (answer_id, conversation_id) DO UPDATE SET revision = $3, told = $4
        """,
        answer_id,
        conversation_id,
        revision,
        told,
    )


async def requests_with_slow_answers(db: Connection, patience: timedelta) -> list[UUID]:
    """Locks them, passing over any that another replica holds."""
    rows = await db.fetch(
        """
        SELECT id FROM help_requests WHERE id IN (
            SELECT help_request_id FROM answers
            WHERE result = 'pending' AND NOT announced AND revised_at < now() - $1::interval
        )
        ORDER BY position LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED
        """,
        patience,
    )
    return [row["id"] for row in rows]


async def mark_announced(db: Connection, request_id: UUID) -> bool:
    """Whether any pending answer is one that the doctors have heard nothing of."""
    rows = await db.fetch(
        """
        UPDATE answers SET announced = true
        WHERE help_request_id = $1 AND result = 'pending' AND NOT announced
        RETURNING NOT (replied OR retracted)
        """,
        request_id,
    )
    return any(row[0] for row in rows)
