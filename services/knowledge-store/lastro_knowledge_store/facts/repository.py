"""The current facts (`conhecimento_hospitais`) and their versions."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_contracts.base import MAX_INT, Page, Paging
from lastro_contracts.knowledge import (
    DEFAULT_LIFETIME_DAYS,
    Confirmed,
    CurrentFact,
    Fact,
    FactFilter,
    FactKey,
    FactVersion,
    WeekOfLearning,
)
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_knowledge_store.facts.derivation import Derived
from lastro_knowledge_store.facts.naming import label_of, topic_name

_PROVENANCE_SHOWN = 20

_FACTS = """
    SELECT f.hospital_id, h.nome AS hospital_name, f.atributo AS attribute, f.valor AS value,
           f.available, f.fonte AS source, f.criado_por AS author, f.confidence, f.version,
           f.updated_at, f.question, f.questions, f.matter, f.notice, f.agency_wide, f.answer_ids,
           f.document, f.page, f.valid_from, f.position, a.definition
    FROM conhecimento_hospitais f
    JOIN hospitais h ON h.id = f.hospital_id
    LEFT JOIN attributes a ON a.name = split_part(f.atributo, ':', 1)
"""
_BUILTIN_DEFINITIONS = {each.name: each.model_dump() for each in BUILTIN_ATTRIBUTES}


def fact_of(row: Record) -> Fact:
    label = label_of(row["attribute"], row["question"], (row["definition"] or {}).get("label"))
    return Fact.model_validate({**row, "label": label, "stale": stale_at(row) < datetime.now(UTC)})


def stale_at(row: Record) -> datetime:
    definition = row["definition"] or _BUILTIN_DEFINITIONS.get(topic_name(row["attribute"]), {})
    updated_at: datetime = row["updated_at"]
    return updated_at + timedelta(definition.get("lifetime_days") or DEFAULT_LIFETIME_DAYS)


def _version_of(row: Record) -> FactVersion:
    return FactVersion.model_validate(dict(row))


async def find(db: Connection, hospital_id: UUID, attribute: str) -> Fact | None:
    row = await db.fetchrow(
        f"{_FACTS} WHERE hospital_id = $1 AND atributo = $2", hospital_id, attribute
    )
    return fact_of(row) if row else None


async def of_hospital(db: Connection, hospital_id: UUID) -> list[Record]:
    return await db.fetch(f"{_FACTS} WHERE hospital_id = $1 ORDER BY f.position", hospital_id)


async def agency_wide(db: Connection) -> list[Record]:
    return await db.fetch(f"{_FACTS} WHERE agency_wide ORDER BY f.position")


async def on_topic(
    db: Connection, topic: str, limit: int | None, hospital_id: UUID | None = None
) -> list[Record]:
    """The newest first."""
    return await db.fetch(
        f"""
        {_FACTS} WHERE split_part(atributo, ':', 1) = $1 AND ($3::uuid IS NULL OR hospital_id = $3)
        ORDER BY f.position DESC LIMIT $2
        """,
        topic,
        limit,
        hospital_id,
    )


async def current(db: Connection, keys: Sequence[FactKey]) -> list[CurrentFact]:
    rows = await db.fetch(
        f"""
        SELECT k.id AS wanted_hospital, k.name AS wanted_attribute, fact.*, past.*
        FROM unnest($1::uuid[], $2::text[]) AS k (id, name)
        CROSS JOIN LATERAL (
            SELECT coalesce(max(version), 0) AS last_version,
                   coalesce(max(version) FILTER (WHERE set_aside), 0) AS last_set_aside
            FROM fact_versions WHERE (hospital_id, attribute) = (k.id, k.name)
        ) past
        LEFT JOIN LATERAL ({_FACTS} WHERE (hospital_id, atributo) = (k.id, k.name)) fact ON true
        """,
        [key.hospital_id for key in keys],
        [key.attribute for key in keys],
    )
    return [
        CurrentFact(
            hospital_id=row["wanted_hospital"],
            attribute=row["wanted_attribute"],
            version=row["last_version"],
            fact=fact_of(row) if row["version"] else None,
            set_aside_version=row["last_set_aside"],
        )
        for row in rows
    ]


async def since(db: Connection, hospital_id: UUID, attribute: str) -> datetime | None:
    moment: datetime | None = await db.fetchval(
        "SELECT since FROM conhecimento_hospitais WHERE hospital_id = $1 AND atributo = $2",
        hospital_id,
        attribute,
    )
    return moment


async def with_old_notices(db: Connection, age: timedelta) -> list[Fact]:
    rows = await db.fetch(
        f"""
        {_FACTS} WHERE notice IS NOT NULL AND notice_checked_at < now() - $1::interval
        ORDER BY hospital_id LIMIT 100
        """,
        age,
    )
    return [fact_of(row) for row in rows]


async def mark_notice_checked(db: Connection, hospital_id: UUID, attribute: str) -> None:
    await db.execute(
        """
        UPDATE conhecimento_hospitais SET notice_checked_at = now()
        WHERE hospital_id = $1 AND atributo = $2
        """,
        hospital_id,
        attribute,
    )


async def matching(db: Connection, hospital_id: UUID | None, wanted: FactFilter) -> list[Record]:
    return await db.fetch(
        f"""
        {_FACTS}
        WHERE ($1::uuid IS NULL OR hospital_id = $1)
          AND ($2::text IS NULL OR $2 IN (atributo, split_part(atributo, ':', 1)))
          AND ($3::boolean IS NULL OR available = $3) AND f.position > $4
          AND ($6::boolean IS NULL OR agency_wide = $6)
        ORDER BY f.position LIMIT $5
        """,
        hospital_id,
        wanted.attribute,
        wanted.available,
        position(wanted) or 0,
        wanted.limit + 1,
        wanted.agency_wide,
    )


async def save(db: Connection, fact: Derived, version: int, since: datetime | None) -> None:
    lead, answer = fact.lead, fact.answer
    questions = dict.fromkeys(claim.question for claim in fact.backers if claim.question)
    answer_ids = dict.fromkeys(claim.answer_id for claim in fact.backers if claim.answer_id)
    await db.execute(
        """
        INSERT INTO conhecimento_hospitais AS f (
            hospital_id, atributo, valor, available, fonte, criado_por, confidence, version,
            updated_at, questions, answer_ids, question, matter, notice, agency_wide, since,
            document, page, valid_from, notice_checked_at
        ) VALUES (
            $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19,
            now()
        )
        ON CONFLICT (hospital_id, atributo) DO UPDATE SET
            valor = $3, available = $4, fonte = $5, criado_por = $6, confidence = $7, version = $8,
            updated_at = $9, questions = $10, answer_ids = $11, question = $12, matter = $13,
            notice = $14, agency_wide = $15, since = $16, document = $17, page = $18,
            valid_from = $19,
            notice_checked_at = CASE WHEN f.notice = $14 THEN f.notice_checked_at ELSE now() END
        """,
        lead.hospital_id,
        lead.attribute,
        fact.value,
        fact.available,
        lead.source,
        lead.author,
        lead.confidence,
        version,
        fact.backers[-1].counts_from,
        list(questions)[-_PROVENANCE_SHOWN:],
        list(answer_ids)[-_PROVENANCE_SHOWN:],
        answer and answer.question,
        answer and answer.matter,
        fact.notice and fact.notice.value,
        fact.agency_wide,
        since,
        lead.document,
        lead.page,
        min(filter(None, (claim.valid_from for claim in fact.upcoming)), default=None),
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
            answer_id, updated_at, learned_from, approved_by
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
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
        new.approved_by,
    )


async def all_versions(db: Connection, hospital_id: UUID, attribute: str) -> list[FactVersion]:
    """Oldest first."""
    rows = await db.fetch(
        "SELECT * FROM fact_versions WHERE hospital_id = $1 AND attribute = $2 ORDER BY version",
        hospital_id,
        attribute,
    )
    return [_version_of(row) for row in rows]


async def add_confirmation(
    db: Connection, hospital_id: UUID, attribute: str, version: FactVersion, new: Confirmed
) -> None:
    await db.execute(
        """
        UPDATE fact_versions SET confirmations = $4
        WHERE hospital_id = $1 AND attribute = $2 AND version = $3
        """,
        hospital_id,
        attribute,
        version.version,
        [new, *version.confirmations][:_PROVENANCE_SHOWN],
    )


async def restore_precision(
    db: Connection, fact: Derived, restored_version: int, undone: Iterable[UUID]
) -> None:
    """What stands again was right after all, and a value typed over it was a slip of the hand."""
    standing = {claim.id for claim in fact.backers} - fact.contradicted
    await db.execute(
        """
        UPDATE fact_versions SET
            corrected = corrected AND version <> $3 AND (learned_from = ANY($4)) IS NOT TRUE,
            learned_from = CASE WHEN learned_from = ANY($5) AND cause IN ('put', 'import')
                                THEN NULL ELSE learned_from END
        WHERE hospital_id = $1 AND attribute = $2
        """,
        fact.lead.hospital_id,
        fact.lead.attribute,
        restored_version,
        list(standing),
        list(undone),
    )


async def mark_set_aside(db: Connection, hospital_id: UUID, attribute: str, version: int) -> None:
    await db.execute(
        """
        UPDATE fact_versions SET set_aside = true
        WHERE hospital_id = $1 AND attribute = $2 AND version = $3
        """,
        hospital_id,
        attribute,
        version,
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


async def count_objection(db: Connection, key: FactKey, version: int, change: int = 1) -> None:
    """Against the last thing that the fact had learned by that version."""
    await db.execute(
        """
        UPDATE fact_versions SET objections = greatest(objections + $4, 0)
        WHERE hospital_id = $1 AND attribute = $2 AND version = (
            SELECT max(version) FROM fact_versions
            WHERE hospital_id = $1 AND attribute = $2 AND version <= $3 AND learned_from IS NOT NULL
        )
        """,
        key.hospital_id,
        key.attribute,
        version,
        change,
    )


async def totals(db: Connection) -> dict[str, int]:
    [row] = await db.fetch(
        """
        SELECT (SELECT count(*) FROM conhecimento_hospitais) AS current_facts,
               count(*) AS learned,
               count(*) FILTER (WHERE corrected OR objections > 0) AS corrected,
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
               count(*) FILTER (WHERE corrected OR objections > 0) AS corrected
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
