"""The current facts (`conhecimento_hospitais`) and their versions."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.base import MAX_INT, Page, Paging
from lastro_contracts.knowledge import Fact, FactFilter, FactVersion, WeekOfLearning
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES

FACT_COLUMNS = """
    f.hospital_id, h.nome AS hospital_name, f.atributo AS attribute, f.valor AS value, f.available,
    f.fonte AS source, f.criado_por AS author, f.confidence, f.version, f.updated_at, f.questions,
    f.answer_ids, f.position, now() - f.updated_at AS age,
    (SELECT definition FROM attributes WHERE name = f.atributo) AS own_definition
"""
_FACTS = (
    f"SELECT {FACT_COLUMNS} FROM conhecimento_hospitais f JOIN hospitais h ON h.id = hospital_id"
)
_BUILTIN_DEFINITIONS = {each.name: each.model_dump() for each in BUILTIN_ATTRIBUTES}
_DEFAULT_LIFETIME_DAYS = 180


def fact_of(row: Record) -> Fact:
    definition = row["own_definition"] or _BUILTIN_DEFINITIONS.get(row["attribute"], {})
    days = definition.get("lifetime_days") or _DEFAULT_LIFETIME_DAYS
    return Fact.model_validate({**row, "stale": row["age"] > timedelta(days)})


def _version_of(row: Record) -> FactVersion:
    return FactVersion.model_validate(dict(row))


async def of_hospital(db: Connection, hospital_id: UUID) -> list[Fact]:
    rows = await db.fetch(f"{_FACTS} WHERE hospital_id = $1 ORDER BY f.position", hospital_id)
    return [fact_of(row) for row in rows]


async def matching(db: Connection, hospital_id: UUID | None, wanted: FactFilter) -> list[Record]:
    return await db.fetch(
        f"""
        {_FACTS}
        WHERE ($1::uuid IS NULL OR hospital_id = $1) AND ($2::text IS NULL OR atributo = $2)
          AND ($3::boolean IS NULL OR available = $3) AND f.position > $4
        ORDER BY f.position LIMIT $5
        """,
        hospital_id,
        wanted.attribute,
        wanted.available,
        position(wanted) or 0,
        wanted.limit + 1,
    )


async def save(db: Connection, fact: Fact) -> None:
    await db.execute(
        """
        INSERT INTO conhecimento_hospitais (
            hospital_id, atributo, valor, available, fonte, criado_por, confidence, version,
            updated_at, questions, answer_ids
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        ON CONFLICT (hospital_id, atributo) DO UPDATE SET
            valor = $3, available = $4, fonte = $5, criado_por = $6, confidence = $7, version = $8,
            updated_at = $9, questions = $10, answer_ids = $11
        """,
        fact.hospital_id,
        fact.attribute,
        fact.value,
        fact.available,
        fact.source,
        fact.author,
        fact.confidence,
        fact.version,
        fact.updated_at,
        fact.questions,
        fact.answer_ids,
    )


async def remove(db: Connection, hospital_id: UUID, attribute: str) -> None:
    await db.execute(
        "DELETE FROM conhecimento_hospitais WHERE hospital_id = $1 AND atributo = $2",
        hospital_id,
        attribute,
    )


async def history(
    db: Connection, hospital_id: UUID, attribute: str, paging: Paging
) -> Page[FactVersion]:
    rows = await db.fetch(
        """
        SELECT * FROM fact_versions WHERE hospital_id = $1 AND attribute = $2
          AND version < $3::bigint
        ORDER BY version DESC LIMIT $4
        """,
        hospital_id,
        attribute,
        position(paging) or MAX_INT,
        paging.limit + 1,
    )
    return page_of(rows, paging, _version_of, key="version")


async def last_version(db: Connection, hospital_id: UUID, attribute: str) -> FactVersion | None:
    newest = await history(db, hospital_id, attribute, Paging(limit=1))
    return next(iter(newest.items), None)


async def add_version(
    db: Connection, hospital_id: UUID, attribute: str, new: FactVersion, learned_from: UUID | None
) -> None:
    await db.execute(
        """
        INSERT INTO fact_versions (
            hospital_id, attribute, version, value, available, source, author, confidence, cause,
            answer_id, updated_at, learned_from
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
        """,
        hospital_id,
        attribute,
        new.version,
        new.value,
        new.available,
        new.source,
        new.author,
        new.confidence,
        new.cause,
        new.answer_id,
        new.updated_at,
        learned_from,
    )


async def mark_corrected(
    db: Connection, hospital_id: UUID, attribute: str, claim_ids: Iterable[UUID]
) -> None:
    await db.execute(
        """
        UPDATE fact_versions SET corrected = true
        WHERE hospital_id = $1 AND attribute = $2 AND learned_from = ANY($3) AND NOT corrected
        """,
        hospital_id,
        attribute,
        list(claim_ids),
    )


async def totals(db: Connection) -> dict[str, int]:
    [row] = await db.fetch(
        """
        SELECT (SELECT count(*) FROM conhecimento_hospitais) AS current_facts,
               count(*) AS learned,
               count(*) FILTER (WHERE corrected) AS corrected,
               count(*) FILTER (WHERE updated_at > now() - interval '7 days') AS learned_last_7_days
        FROM fact_versions WHERE learned_from IS NOT NULL
        """
    )
    return dict(row)


async def weeks(db: Connection, count: int, zone: ZoneInfo) -> list[WeekOfLearning]:
    """Oldest first, ending with this week."""
    rows = await db.fetch(
        """
        SELECT monday::date AS week, count(v.version) AS learned,
               count(*) FILTER (WHERE corrected) AS corrected
        FROM generate_series(0, $1 - 1) AS ago
        CROSS JOIN date_trunc('week', (now() AT TIME ZONE $2) - ago * interval '1 week') AS monday
        LEFT JOIN fact_versions v
            ON learned_from IS NOT NULL AND date_trunc('week', updated_at AT TIME ZONE $2) = monday
        GROUP BY monday ORDER BY monday
        """,
        count,
        zone.key,
    )
    return [WeekOfLearning(**row) for row in rows]
