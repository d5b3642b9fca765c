"""What the bridge remembers of the answers, reviews and terms that its posts are about."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.answers import AnswerSettled
from lastro_contracts.knowledge import Review, ReviewReason
from lastro_database.pool import Connection
from lastro_slack_bridge.outbound.records import KnownAnswer, Term


async def add_answer(
    db: Connection, answer_id: UUID, request_id: UUID, channel: str, thread_ts: str
) -> None:
    await db.execute(
        "INSERT INTO answers VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        answer_id,
        request_id,
        channel,
        thread_ts,
    )


async def settle_answer(db: Connection, settled: AnswerSettled) -> KnownAnswer | None:
    """None if this settlement, or a later one, is already on record."""
    row = await db.fetchrow(
        """
        INSERT INTO answers (id, help_request_id, revision, settlement) VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET revision = $3, settlement = $4
        WHERE (answers.revision, answers.settlement) < ($3, $4)
        RETURNING *
        """,
        settled.answer_id,
        settled.help_request_id,
        settled.revision,
        settled.settlement,
    )
    return KnownAnswer.model_validate(dict(row)) if row else None


async def answer(db: Connection, answer_id: UUID) -> KnownAnswer | None:
    row = await db.fetchrow("SELECT * FROM answers WHERE id = $1", answer_id)
    return KnownAnswer.model_validate(dict(row)) if row else None


async def save_review(db: Connection, review: Review) -> None:
    """A review closes once, so news of its opening that comes afterwards changes nothing."""
    if review.reason is not ReviewReason.DISPUTED:  # a doctor's words are kept only to be shown
        review = review.model_copy(update={"question": None})
    await db.execute(
        """
        INSERT INTO reviews VALUES ($1, $2)
        ON CONFLICT (id) DO UPDATE SET review = $2 WHERE reviews.review ->> 'status' = 'pending'
        """,
        review.id,
        review,
    )


async def review(db: Connection, review_id: UUID) -> Review | None:
    stored = await db.fetchval("SELECT review FROM reviews WHERE id = $1", review_id)
    return Review.model_validate(stored) if stored else None


async def add_terms(db: Connection, digest_id: UUID, terms: Sequence[Term]) -> None:
    await db.executemany(
        "INSERT INTO digest_terms VALUES ($1, $2, $3, $4)",
        [(term.help_request_id, digest_id, term.number, term.term) for term in terms],
    )


async def terms_of(db: Connection, digest_id: UUID) -> list[Term]:
    rows = await db.fetch(
        "SELECT * FROM digest_terms WHERE digest_id = $1 ORDER BY number", digest_id
    )
    return [Term.model_validate(dict(row)) for row in rows]


async def digests_with(db: Connection, request_ids: Sequence[UUID]) -> dict[UUID, UUID]:
    """The digest of each of these requests that is in one."""
    rows = await db.fetch("SELECT * FROM digest_terms WHERE help_request_id = ANY($1)", request_ids)
    return {row["help_request_id"]: row["digest_id"] for row in rows}
