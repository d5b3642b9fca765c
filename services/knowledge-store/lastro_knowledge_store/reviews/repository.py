"""The table `reviews`. A review has the id of the claim that it holds back."""

from typing import cast
from uuid import UUID

from lastro_contracts.base import Page
from lastro_contracts.knowledge import Review, ReviewFilter, ReviewReason, ReviewStatus
from lastro_contracts.problems import NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.facts.claim import Claim

_REVIEWS = """
    SELECT r.id, r.status, r.reason, r.created_at, r.position, c.hospital_id, c.attribute,
           coalesce(nullif(c.value, ''), c.question) AS value,
           c.available, c.source, c.author, c.confidence, c.question, c.answer_id,
           h.nome AS hospital_name, f.valor AS current_value
    FROM reviews r
    JOIN claims c USING (id)
    JOIN hospitais h ON h.id = c.hospital_id
    LEFT JOIN conhecimento_hospitais f ON f.hospital_id = h.id AND f.atributo = c.attribute
"""


def _review_of(row: Record) -> Review:
    return Review.model_validate(dict(row))


async def add(db: Connection, claim_id: UUID, reason: ReviewReason) -> None:
    await db.execute("INSERT INTO reviews (id, reason) VALUES ($1, $2)", claim_id, reason)


async def pending_on(db: Connection, hospital_id: UUID, attribute: str) -> list[Review]:
    rows = await db.fetch(
        f"{_REVIEWS} WHERE c.hospital_id = $1 AND c.attribute = $2 AND r.status = 'pending'",
        hospital_id,
        attribute,
    )
    return [_review_of(row) for row in rows]


async def twin_of(db: Connection, claim: Claim) -> UUID | None:
    """The review in which the same source already waits with the same value."""
    twin = await db.fetchval(
        """
        SELECT id FROM claims
        WHERE hospital_id = $1 AND attribute = $2 AND status = 'pending'
          AND source = $3 AND value = $4 AND available IS NOT DISTINCT FROM $5
        """,
        claim.hospital_id,
        claim.attribute,
        claim.source,
        claim.value,
        claim.available,
    )
    return cast(UUID | None, twin)


async def get(db: Connection, review_id: UUID) -> Review:
    row = await db.fetchrow(f"{_REVIEWS} WHERE r.id = $1", review_id)
    if row is None:
        raise NotFound("Não há revisão com esse id.")
    return _review_of(row)


async def page(db: Connection, wanted: ReviewFilter) -> Page[Review]:
    rows = await db.fetch(
        f"""
        {_REVIEWS}
        WHERE r.status = $1 AND ($2::uuid IS NULL OR h.id = $2) AND r.position > $3
        ORDER BY r.position LIMIT $4
        """,
        wanted.status,
        wanted.hospital_id,
        position(wanted) or 0,
        wanted.limit + 1,
    )
    return page_of(rows, wanted, _review_of)


async def decide(db: Connection, review_id: UUID, verdict: ReviewStatus, by: str | None) -> None:
    await db.execute(
        "UPDATE reviews SET status = $2, decided_by = $3 WHERE id = $1", review_id, verdict, by
    )
