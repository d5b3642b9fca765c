"""Which revisions have been seen, and how far each answer has been settled."""

from uuid import UUID

from lastro_contracts.answers import (
    Analysis,
    AnswerKind,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
)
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


async def advance(db: Connection, answer: AnswerRevision, analysis: Analysis) -> bool:
    """Make this the answer's newest revision, unless a newer one came first."""
    return bool(
        await db.fetchval(
            """
            INSERT INTO answers (id, revision, help_request_id, kind, relay, omits_what_was_asked)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (id) DO UPDATE
            SET revision = $2, kind = $4, relay = $5, omits_what_was_asked = $6, revised_at = now()
            WHERE answers.revision < $2
            RETURNING true
            """,
            answer.id,
            answer.revision,
            answer.help_request_id,
            analysis.kind,
            analysis.relay,
            analysis.omits_what_was_asked,
        )
    )


async def reword(db: Connection, answer_id: UUID, kind: AnswerKind | None, relay: str) -> None:
    """As a gestor decided, which also says that it answers what was asked."""
    await db.execute(
        """
        UPDATE answers SET kind = coalesce($2, kind), relay = $3, omits_what_was_asked = false
        WHERE id = $1
        """,
        answer_id,
        kind,
        relay,
    )


async def next_settlement(db: Connection, answer_id: UUID) -> AnswerSettled:
    """Count one more settlement of the newest revision. Its result is yet to be filled in."""
    [row] = await db.fetch(
        """
        UPDATE answer_revisions r SET settlements = settlements + 1 FROM answers a
        WHERE a.id = $1 AND (r.answer_id, r.revision) = (a.id, a.revision)
        RETURNING answer_id, a.revision, settlements AS settlement, help_request_id, kind, relay,
                  omits_what_was_asked
        """,
        answer_id,
    )
    return AnswerSettled(**row, result=AnswerResult.PENDING)


async def newest(db: Connection, answer_id: UUID) -> tuple[UUID, int]:
    """Its help request, and its newest revision."""
    [row] = await db.fetch("SELECT * FROM answers WHERE id = $1", answer_id)
    return row["help_request_id"], row["revision"]
