"""The table `reviews`."""

from typing import cast
from uuid import UUID, uuid4

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Page
from lastro_contracts.knowledge import (
    Concern,
    Origin,
    Review,
    ReviewFilter,
    ReviewReason,
    ReviewStatus,
)
from lastro_contracts.problems import NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.facts.naming import label_of
from lastro_knowledge_store.wording import explanation


class Proposal(Model):
    """What a review would do if it were approved."""

    id: UUID = Field(default_factory=uuid4)
    reason: ReviewReason
    concerns: list[Concern] = Field(default_factory=list)
    hospital_id: UUID | None
    attribute: str | None
    value: str
    addition: str | None = None
    """The new words alone, where `value` is the fact followed by them."""
    available: bool | None = None
    source: Origin = Origin.GESTOR
    author: str | None = None
    question: str | None = None
    matter: str | None = None
    answer_id: UUID | None = None
    term: str | None = None
    is_catalog_term: bool = False
    valid_until: AwareDatetime | None = None
    document_id: UUID | None = None
    document: str | None = None
    page: int | None = None
    passage: str | None = None
    times_asked: int | None = None
    replaces: UUID | None = None
    """The claim that an earlier edition of the document made in its place."""


_COLUMNS = ", ".join(Proposal.model_fields)
_REVIEWS = """
    SELECT r.*, h.nome AS hospital_name, coalesce(f.valor, beside.valor, c.value) AS current_value,
           c.value AS earlier_edition,
           f.question AS fact_question, t.definition ->> 'label' AS own_label, a.help_request_id
    FROM reviews r
    LEFT JOIN hospitais h ON h.id = r.hospital_id
    LEFT JOIN conhecimento_hospitais f ON (f.hospital_id, f.atributo) = (h.id, r.attribute)
    LEFT JOIN attributes t ON t.name = split_part(r.attribute, ':', 1)
    LEFT JOIN conhecimento_hospitais beside ON beside.id = r.fact_id
    LEFT JOIN claims c ON c.id = r.replaces
    LEFT JOIN answers a ON a.id = r.answer_id
"""


def _review_of(row: Record) -> Review:
    question = row["question"] if row["matter"] else row["fact_question"]
    label = label_of(row["attribute"], question, row["own_label"]) if row["attribute"] else ""
    why = explanation(row["reason"], row["concerns"])
    shown: dict[str, object] = {"label": row["term"] or label, "explanation": why}
    if row["document_id"]:
        is_anothers = row["current_value"] not in (None, row["value"], row["earlier_edition"])
        shown |= {"label": row["question"], "needs_attention": bool(row["concerns"] or is_anothers)}
    return Review.model_validate({**row, **shown})


async def add(db: Connection, proposal: Proposal) -> None:
    await db.execute(
        f"""
        INSERT INTO reviews ({_COLUMNS})
        SELECT {_COLUMNS} FROM jsonb_populate_record(NULL::reviews, $1)
        """,
        proposal,
    )


async def proposal(db: Connection, review_id: UUID) -> Proposal:
    [row] = await db.fetch("SELECT * FROM reviews WHERE id = $1", review_id)
    return Proposal.model_validate(dict(row))


async def pending_on(db: Connection, hospital_id: UUID, attribute: str) -> list[Review]:
    rows = await db.fetch(
        f"{_REVIEWS} WHERE r.hospital_id = $1 AND r.attribute = $2 AND r.status = 'pending'",
        hospital_id,
        attribute,
    )
    return [_review_of(row) for row in rows]


async def pending_about(db: Connection, hospital_id: UUID) -> list[Review]:
    """On any of its facts, or proposed for it by a document."""
    rows = await db.fetch(
        f"""
        {_REVIEWS} WHERE r.hospital_id = $1 AND r.status = 'pending'
            AND (r.attribute IS NOT NULL OR r.document_id IS NOT NULL)
        """,
        hospital_id,
    )
    return [_review_of(row) for row in rows]


async def pending_for(db: Connection, answer_id: UUID) -> list[UUID]:
    """The review of a definition from format 1 goes by its answer's id."""
    rows = await db.fetch(
        """
        SELECT id FROM reviews
        WHERE (answer_id = $1 OR id = $1) AND status = 'pending' ORDER BY position
        """,
        answer_id,
    )
    return [row["id"] for row in rows]


async def renew_additions(db: Connection, hospital_id: UUID, attribute: str) -> None:
    """So that approving one never brings back a value that has changed since."""
    await db.execute(
        """
        UPDATE reviews SET value = concat_ws(E'\n', (
            SELECT valor FROM conhecimento_hospitais WHERE hospital_id = $1 AND atributo = $2
        ), addition)
        WHERE hospital_id = $1 AND attribute = $2 AND status = 'pending' AND addition IS NOT NULL
        """,
        hospital_id,
        attribute,
    )


async def twin_of(db: Connection, proposal: Proposal) -> UUID | None:
    """The review in which the same source already waits with the same value."""
    twin = await db.fetchval(
        """
        SELECT id FROM reviews
        WHERE hospital_id = $1 AND attribute = $2 AND status = 'pending'
          AND source = $3 AND value = $4 AND available IS NOT DISTINCT FROM $5
        """,
        proposal.hospital_id,
        proposal.attribute,
        proposal.source,
        proposal.value,
        proposal.available,
    )
    return cast(UUID | None, twin)


async def get(db: Connection, review_id: UUID, *, lock: bool = False) -> Review:
    row = await db.fetchrow(f"{_REVIEWS} WHERE r.id = $1 {'FOR UPDATE OF r' * lock}", review_id)
    if row is None:
        raise NotFound("Não há revisão com esse id.")
    return _review_of(row)


async def page(db: Connection, wanted: ReviewFilter) -> Page[Review]:
    rows = await db.fetch(
        f"""
        {_REVIEWS}
        WHERE r.status = $1 AND ($2::uuid IS NULL OR h.id = $2) AND r.position > $3
          AND ($5::uuid IS NULL OR r.document_id = $5)
          AND ($6::boolean IS NULL OR (r.document_id IS NOT NULL) = $6)
        ORDER BY r.position LIMIT $4
        """,
        wanted.status,
        wanted.hospital_id,
        position(wanted) or 0,
        wanted.limit + 1,
        wanted.document_id,
        wanted.proposed,
    )
    return page_of(rows, wanted, _review_of)


async def decide(db: Connection, review_id: UUID, verdict: ReviewStatus, by: str | None) -> None:
    await db.execute(
        "UPDATE reviews SET status = $2, decided_by = $3 WHERE id = $1", review_id, verdict, by
    )


async def reword(db: Connection, review_id: UUID, value: str, question: str | None) -> None:
    await db.execute(
        "UPDATE reviews SET value = $2, question = $3 WHERE id = $1", review_id, value, question
    )
