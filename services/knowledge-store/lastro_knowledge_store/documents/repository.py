"""The table `documents`, and what `claims` and `reviews` hold of each."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.base import Page, Paging
from lastro_contracts.documents import Document, DocumentOptions
from lastro_contracts.imports import DocumentKind
from lastro_contracts.knowledge import Fact
from lastro_contracts.problems import NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.documents.editions import Approved, PassageKey

_DOCUMENTS = """
    SELECT d.*, h.nome AS hospital_name,
        (SELECT count(*) FROM reviews WHERE document_id = d.id AND status = 'pending') AS pending,
        (
            SELECT count(DISTINCT f.id) FROM claims c JOIN conhecimento_hospitais f
                ON (f.hospital_id, f.atributo) = (c.hospital_id, c.attribute)
            WHERE c.document_id = d.id AND c.status = 'live' AND strpos(f.valor, c.value) > 0
        ) AS answers
    FROM documents d LEFT JOIN hospitais h ON h.id = d.hospital_id
"""


def _document_of(row: Record) -> Document:
    return Document.model_validate(dict(row))


async def get(db: Connection, document_id: UUID) -> Document:
    row = await db.fetchrow(f"{_DOCUMENTS} WHERE d.id = $1", document_id)
    if row is None:
        raise NotFound("Não há documento com esse id.")
    return _document_of(row)


async def page(db: Connection, paging: Paging) -> Page[Document]:
    rows = await db.fetch(
        f"{_DOCUMENTS} WHERE d.position > $1 ORDER BY d.position LIMIT $2",
        position(paging) or 0,
        paging.limit + 1,
    )
    return page_of(rows, paging, _document_of)


async def add_edition(
    db: Connection, options: DocumentOptions, kind: DocumentKind
) -> tuple[UUID, int]:
    [row] = await db.fetch(
        """
        INSERT INTO documents AS d (id, name, kind, hospital_id, author)
        VALUES (coalesce((
            SELECT id FROM documents
            WHERE lower(name) = lower($1) AND kind = $2 AND hospital_id IS NOT DISTINCT FROM $3
            ORDER BY updated_at DESC LIMIT 1
        ), gen_random_uuid()), $1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET edition = d.edition + 1, author = $4, updated_at = now()
        RETURNING id, edition
        """,
        options.name,
        kind,
        options.hospital_id,
        options.author,
    )
    return row["id"], row["edition"]


async def delete(db: Connection, document_id: UUID) -> None:
    await db.execute("DELETE FROM documents WHERE id = $1", document_id)


async def approved(db: Connection, document_id: UUID) -> list[Approved]:
    rows = await db.fetch(
        """
        SELECT c.id, CASE WHEN NOT c.agency_wide THEN c.hospital_id END, c.passage,
               coalesce(c.question, ''), c.value, c.page,
               coalesce(strpos(f.valor, c.value) > 0, false)
        FROM claims c LEFT JOIN conhecimento_hospitais f
            ON (f.hospital_id, f.atributo) = (c.hospital_id, c.attribute)
        WHERE c.document_id = $1 AND c.status = 'live' ORDER BY c.arrival
        """,
        document_id,
    )
    return [Approved(*row) for row in rows]


async def rejected(db: Connection, document_id: UUID) -> set[PassageKey]:
    rows = await db.fetch(
        """
        SELECT hospital_id, passage FROM reviews
        WHERE document_id = $1 AND status = 'rejected' AND value <> ''
        """,
        document_id,
    )
    return {(row["hospital_id"], row["passage"]) for row in rows}


async def drop_pending(db: Connection, document_id: UUID, matters: Sequence[str] | None) -> None:
    """Those on these matters, or all."""
    await db.execute(
        """
        DELETE FROM reviews WHERE document_id = $1 AND status = 'pending'
            AND ($2::text[] IS NULL OR concat(hospital_id, matter) = ANY($2))
        """,
        document_id,
        matters,
    )


async def turn_pages(db: Connection, pages: Sequence[tuple[UUID, int | None]]) -> None:
    """For claims whose words are now on another page."""
    await db.executemany(
        """
        WITH moved AS (UPDATE claims SET page = $2 WHERE id = $1 RETURNING *)
        UPDATE conhecimento_hospitais f SET page = $2 FROM moved c
        WHERE (f.hospital_id, f.atributo, f.document) = (c.hospital_id, c.attribute, c.document)
        """,
        pages,
    )


async def show_beside(db: Connection, review_id: UUID, fact: Fact) -> None:
    await db.execute(
        """
        UPDATE reviews SET fact_id = (
            SELECT id FROM conhecimento_hospitais WHERE hospital_id = $2 AND atributo = $3
        ) WHERE id = $1
        """,
        review_id,
        fact.hospital_id,
        fact.attribute,
    )


async def live_claims(
    db: Connection, document_id: UUID, claim_id: UUID | None = None, limit: int | None = None
) -> list[Record]:
    """Its claims' ids, by the fact that they are about."""
    return await db.fetch(
        """
        SELECT hospital_id, attribute, array_agg(id) AS ids FROM claims
        WHERE document_id = $1 AND status = 'live' GROUP BY hospital_id, attribute
        HAVING $2::uuid IS NULL OR $2 = ANY(array_agg(id)) LIMIT $3
        """,
        document_id,
        claim_id,
        limit,
    )


async def lock_hospitals(db: Connection, document_id: UUID) -> UUID | None:
    """All that a verdict may touch, in the one order. Returns the one for agency-wide answers."""
    rows = await db.fetch(
        """
        SELECT id, position FROM hospitais WHERE id IN (
            SELECT hospital_id FROM reviews WHERE document_id = $1
            UNION SELECT hospital_id FROM claims WHERE document_id = $1
            UNION SELECT hospital_id FROM conhecimento_hospitais WHERE agency_wide
            UNION (SELECT id FROM hospitais ORDER BY position LIMIT 1)
        ) ORDER BY id FOR NO KEY UPDATE
        """,
        document_id,
    )
    oldest: UUID | None = min(rows, key=lambda row: row["position"])["id"] if rows else None
    return oldest
