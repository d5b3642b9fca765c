"""Which revisions have been seen, and how far each answer has been settled."""

from typing import cast
from uuid import UUID

from lastro_contracts.answers import AnswerAnalysed, AnswerResult, AnswerSettled
from lastro_database.pool import Connection


async def is_first_sight(db: Connection, answer_id: UUID, revision: int) -> bool:
    """Record a revision. One that could not be stored before gets another chance."""
    return bool(
        await db.fetchval(
            """
            INSERT INTO answer_revisions (answer_id, revision) VALUES ($1, $2)
            ON CONFLICT (answer_id, revision) DO UPDATE SET failed = false
            WHERE answer_revisions.failed RETURNING true
            """,
            answer_id,
            revision,
        )
    )


async def is_first_failure(db: Connection, answer_id: UUID, revision: int) -> bool:
    return bool(
        await db.fetchval(
            """
            INSERT INTO answer_revisions (answer_id, revision, failed, settlements)
            VALUES ($1, $2, true, 1) ON CONFLICT DO NOTHING RETURNING true
            """,
            answer_id,
            revision,
        )
    )


async def advance(db: Connection, event: AnswerAnalysed) -> bool:
    """Make this the answer's newest revision, unless a newer one came first."""
    answer, analysis = event.answer, event.analysis
    return bool(
        await db.fetchval(
            """
            INSERT INTO answers (id, revision, help_request_id, kind, relay, remainder)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (id) DO UPDATE
            SET revision = $2, kind = $4, relay = $5, remainder = $6
            WHERE answers.revision < $2
            RETURNING true
            """,
            answer.id,
            answer.revision,
            answer.help_request_id,
            analysis.kind,
            analysis.relay,
            analysis.remainder,
        )
    )


async def next_settlement(db: Connection, answer_id: UUID) -> AnswerSettled:
    """Count one more settlement of the newest revision. Its result is yet to be filled in."""
    [row] = await db.fetch(
        """
        UPDATE answer_revisions r SET settlements = settlements + 1 FROM answers a
        WHERE a.id = $1 AND (r.answer_id, r.revision) = (a.id, a.revision)
        RETURNING answer_id, a.revision, settlements AS settlement, help_request_id, kind, relay,
                  remainder
        """,
        answer_id,
    )
    return AnswerSettled(**row, result=AnswerResult.PENDING)


async def help_request_of(db: Connection, answer_id: UUID) -> UUID:
    found = await db.fetchval("SELECT help_request_id FROM answers WHERE id = $1", answer_id)
    return cast(UUID, found)
