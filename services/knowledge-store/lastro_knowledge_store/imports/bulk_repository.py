"""What a `Ledger` does for one fact, in a few statements for all the facts of a file.

An imported claim replaces all that came before it, so its fact needs no derivation.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from lastro_contracts.base import Page, Paging
from lastro_contracts.imports import ExportedFact
from lastro_contracts.knowledge import Hospital
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.facts.ledger import Cause
from lastro_knowledge_store.imports.filing import FactKey
from lastro_knowledge_store.imports.planning import Write
from lastro_portuguese.text import words

_BATCH = 2_000
"""Rows encoded in one go, between which the event loop serves others."""

_STAGE = """
    CREATE TEMPORARY TABLE incoming (
        hospital_id uuid, attribute text, value text, available boolean, source text, author text,
        question text, matter text, agency_wide boolean, corrects boolean,
        claim_id uuid DEFAULT gen_random_uuid()
    ) ON COMMIT DROP
"""
_STAGED = (
    "hospital_id",
    "attribute",
    "value",
    "available",
    "source",
    "author",
    "question",
    "matter",
    "agency_wide",
    "corrects",
)

_MARK_CORRECTED = """
    UPDATE fact_versions v SET corrected = true
    FROM incoming i JOIN conhecimento_hospitais f
        ON (f.hospital_id, f.atributo) = (i.hospital_id, i.attribute)
    WHERE i.corrects AND v.learned_from IS NOT NULL
      AND (v.hospital_id, v.attribute, v.version) = (f.hospital_id, f.atributo, f.version)
"""
# Each follows the last claim on its fact, even if a fast clock put that one in the future.
_ADD_CLAIMS = """
    WITH last AS MATERIALIZED (
        SELECT hospital_id, attribute, max(coalesce(approved_at, said_at)) AS said_at
        FROM claims JOIN incoming USING (hospital_id, attribute) GROUP BY 1, 2
    )
    INSERT INTO claims (
        id, hospital_id, attribute, act, value, available, source, author, confidence, status,
        question, matter, agency_wide, said_at
    )
    SELECT claim_id, hospital_id, attribute, 'set', value, available, source, author, 1, 'live',
           question, matter, coalesce(agency_wide, false),
           greatest(statement_timestamp(), last.said_at + interval '1 microsecond')
    FROM incoming LEFT JOIN last USING (hospital_id, attribute)
"""
_ADD_VERSIONS_AND_FACTS = f"""
    WITH last AS MATERIALIZED (
        SELECT hospital_id, attribute, max(version) AS version
        FROM fact_versions JOIN incoming USING (hospital_id, attribute) GROUP BY 1, 2
    ), added AS (
        INSERT INTO fact_versions (
            hospital_id, attribute, version, value, available, source, author, confidence, cause,
            learned_from
        )
        SELECT hospital_id, attribute, coalesce(last.version, 0) + 1, value, available, source,
               author, 1, '{Cause.IMPORT}', claim_id
        FROM incoming LEFT JOIN last USING (hospital_id, attribute)
        RETURNING hospital_id, attribute, version, updated_at
    )
    INSERT INTO conhecimento_hospitais (
        hospital_id, atributo, valor, available, fonte, criado_por, confidence, version,
        updated_at, questions, answer_ids, question, matter, agency_wide
    )
    SELECT hospital_id, attribute, value, available, source, author, 1, version, updated_at,
           array_remove(ARRAY[question], NULL), '{{}}', question, matter,
           coalesce(agency_wide, false)
    FROM added JOIN incoming USING (hospital_id, attribute)
    ON CONFLICT (hospital_id, atributo) DO UPDATE SET
        valor = excluded.valor, available = excluded.available, fonte = excluded.fonte,
        criado_por = excluded.criado_por, confidence = 1, version = excluded.version,
        valid_from = NULL,
        updated_at = excluded.updated_at, questions = excluded.questions, answer_ids = '{{}}',
        question = excluded.question, matter = excluded.matter, notice = NULL,
        agency_wide = excluded.agency_wide, document = NULL, page = NULL
"""


async def lock_names(db: Connection) -> None:
    """No hospital is added or renamed until this transaction ends."""
    await db.execute("SELECT FROM counters FOR UPDATE")


async def all_hospitals(db: Connection) -> list[Record]:
    return await db.fetch("SELECT id, nome, aliases FROM hospitais")


async def lock_hospitals(db: Connection, ids: Collection[UUID]) -> None:
    await db.execute(
        "SELECT FROM hospitais WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", list(ids)
    )


async def current_facts(db: Connection, hospital_ids: Collection[UUID]) -> list[Record]:
    """A fact has authority if a gestor said, approved or confirmed it since it was last erased."""
    return await db.fetch(
        """
        SELECT hospital_id, atributo, valor, available, fonte, question, matter, agency_wide,
        fonte = 'gestor' OR coalesce((
            SELECT act <> 'erase' FROM claims c
            WHERE (c.hospital_id, c.attribute) = (f.hospital_id, f.atributo) AND status = 'live'
              AND (source = 'gestor' OR approved_at IS NOT NULL)
              AND (act <> 'confirm' OR c.value = f.valor)
            ORDER BY coalesce(approved_at, said_at) DESC LIMIT 1
        ), false) AS has_authority
        FROM conhecimento_hospitais f JOIN unnest($1::uuid[]) AS hospital_id USING (hospital_id)
        """,
        list(hospital_ids),
    )


async def numbers_used(db: Connection, hospital_ids: Collection[UUID]) -> list[FactKey]:
    rows = await db.fetch(
        """
        SELECT DISTINCT hospital_id, attribute
        FROM claims JOIN unnest($1::uuid[]) AS hospital_id USING (hospital_id)
        WHERE attribute LIKE '%:%'
        """,
        list(hospital_ids),
    )
    return [(row["hospital_id"], row["attribute"]) for row in rows]


async def changed_since(
    db: Connection, preview_id: UUID | None, hospital_ids: Collection[UUID]
) -> set[FactKey]:
    rows = await db.fetch(
        """
        SELECT hospital_id, attribute FROM fact_versions
        WHERE hospital_id = ANY($2)
          AND updated_at > (SELECT created_at FROM fact_imports WHERE id = $1)
        """,
        preview_id,
        list(hospital_ids) if preview_id else [],
    )
    return {(row["hospital_id"], row["attribute"]) for row in rows}


async def add_hospitals(db: Connection, hospitals: Sequence[Hospital]) -> None:
    last = await db.fetchval(
        "UPDATE counters SET names = names + $1 RETURNING names", len(hospitals)
    )
    numbered = enumerate(hospitals, start=last - len(hospitals) + 1)
    await db.copy_records_to_table(
        "hospitais",
        columns=("id", "nome", "name_key", "names_version"),
        records=((h.id, h.name, " ".join(words(h.name)), version) for version, h in numbered),
    )


async def stage(db: Connection, writes: Sequence[Write], author: str | None) -> None:
    def record(write: Write) -> tuple[object, ...]:
        entry, said = write.entry, write.statement
        key = write.hospital.id, write.attribute
        by = entry.author or author
        asked = entry.question, write.matter, entry.agency_wide
        return *key, said.value, said.available, entry.source.value, by, *asked, write.corrects

    await db.execute(_STAGE)
    for start in range(0, len(writes), _BATCH):
        records = map(record, writes[start : start + _BATCH])
        await db.copy_records_to_table("incoming", columns=_STAGED, records=records)
    await db.execute("ANALYZE incoming")


async def add_staged_claims(db: Connection) -> None:
    await db.execute(_MARK_CORRECTED)
    await db.execute(_ADD_CLAIMS)


async def publish_staged_facts(db: Connection) -> None:
    await db.execute(_ADD_VERSIONS_AND_FACTS)


async def staged_over_answers(db: Connection) -> list[FactKey]:
    rows = await db.fetch(
        """
        SELECT f.hospital_id, attribute FROM incoming i JOIN conhecimento_hospitais f
            ON (f.hospital_id, f.atributo) = (i.hospital_id, i.attribute)
        WHERE f.notice IS NOT NULL
           OR (i.question IS NULL AND (f.matter IS NOT NULL OR f.agency_wide))
        """
    )
    return [(row["hospital_id"], row["attribute"]) for row in rows]


async def unstage(db: Connection, key: FactKey) -> Record:
    [row] = await db.fetch(
        "DELETE FROM incoming WHERE hospital_id = $1 AND attribute = $2 RETURNING *", *key
    )
    return row


async def staged_under_review(db: Connection) -> list[FactKey]:
    rows = await db.fetch(
        """
        SELECT DISTINCT hospital_id, attribute
        FROM reviews JOIN incoming USING (hospital_id, attribute)
        WHERE reviews.status = 'pending'
        """
    )
    return [(row["hospital_id"], row["attribute"]) for row in rows]


async def exported(db: Connection, paging: Paging) -> Page[ExportedFact]:
    rows = await db.fetch(
        """
        SELECT h.nome AS hospital, atributo AS attribute, valor AS value, available,
               fonte AS source, criado_por AS author, question, agency_wide, f.position
        FROM conhecimento_hospitais f JOIN hospitais h ON h.id = hospital_id
        WHERE f.position > $1 ORDER BY f.position LIMIT $2
        """,
        position(paging) or 0,
        paging.limit + 1,
    )
    return page_of(rows, paging, lambda row: ExportedFact.model_validate(dict(row)))
