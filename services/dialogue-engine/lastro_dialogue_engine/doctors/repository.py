"""The list of doctors."""

from collections.abc import Sequence
from uuid import UUID

from asyncpg import UniqueViolationError

from lastro_contracts.base import Page
from lastro_contracts.doctors import Doctor, DoctorChange, DoctorDraft, DoctorFilter
from lastro_contracts.problems import Conflict, NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_dialogue_engine.conversations.searching import phone_pattern, text_pattern

_COLUMNS = """
    d.*, coalesce(d.known_by, (
        SELECT id FROM conversations WHERE phone = d.phone ORDER BY updated_at DESC LIMIT 1
    )) AS conversation_id
"""


def _doctor(row: Record | None) -> Doctor:
    if row is None:
        raise NotFound("Este médico não está na lista.", code="DOCTOR_NOT_FOUND")
    return Doctor.model_validate(dict(row))


def _listed_already() -> Conflict:
    return Conflict("Já há um médico com este telefone na lista.", code="DOCTOR_EXISTS")


async def get(db: Connection, doctor_id: UUID) -> Doctor:
    return _doctor(await db.fetchrow(f"SELECT {_COLUMNS} FROM doctors d WHERE id = $1", doctor_id))


async def search(db: Connection, wanted: DoctorFilter) -> Page[Doctor]:
    rows = await db.fetch(
        f"""
        SELECT {_COLUMNS} FROM doctors d WHERE position > $1 AND (name ~ $3 OR phone ~ $4)
        ORDER BY position LIMIT $2
        """,
        position(wanted) or 0,
        wanted.limit + 1,
        text_pattern(wanted.q or ""),
        phone_pattern(wanted.q or ""),
    )
    return page_of(rows, wanted, _doctor)


async def add(
    db: Connection,
    name: str,
    phone: str | None,
    hospital_ids: Sequence[UUID],
    conversation_id: str | None = None,
) -> Doctor:
    """Someone with no phone is known by their conversation."""
    row = await db.fetchrow(
        f"""
        INSERT INTO doctors AS d (name, phone, known_by, hospital_ids) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING RETURNING {_COLUMNS}
        """,
        name,
        phone,
        None if phone else conversation_id,
        hospital_ids,
    )
    if row is None:
        raise _listed_already()
    return _doctor(row)


async def change(db: Connection, doctor_id: UUID, to: DoctorChange) -> Doctor:
    try:
        row = await db.fetchrow(
            f"""
            UPDATE doctors d SET name = coalesce($2, name), phone = coalesce($3, phone),
                known_by = CASE WHEN $3 IS NULL THEN known_by END,
                hospital_ids = coalesce($4, hospital_ids)
            WHERE id = $1 RETURNING {_COLUMNS}
            """,
            doctor_id,
            to.name,
            to.phone,
            to.hospital_ids,
        )
    except UniqueViolationError as error:
        raise _listed_already() from error
    return _doctor(row)


async def remove(db: Connection, doctor_id: UUID) -> None:
    _doctor(
        await db.fetchrow(f"DELETE FROM doctors d WHERE id = $1 RETURNING {_COLUMNS}", doctor_id)
    )


async def add_or_change(db: Connection, drafts: Sequence[DoctorDraft]) -> tuple[int, int]:
    """Return how many were added, and how many changed. A draft with no hospital removes none."""
    rows = await db.fetch(
        """
        INSERT INTO doctors AS d (name, phone, hospital_ids)
        SELECT name, phone, hospital_ids FROM jsonb_populate_recordset(NULL::doctors, $1)
        ON CONFLICT (phone) DO UPDATE SET name = excluded.name,
            hospital_ids = coalesce(nullif(excluded.hospital_ids, '{}'), d.hospital_ids)
        WHERE d.name <> excluded.name OR excluded.hospital_ids NOT IN ('{}', d.hospital_ids)
        RETURNING xmax = 0 AS is_new
        """,
        drafts,
    )
    added = sum(row["is_new"] for row in rows)
    return added, len(rows) - added


async def replace_hospital(db: Connection, old: UUID, new: UUID | None) -> None:
    await db.execute(
        """
        UPDATE doctors SET hospital_ids = ARRAY(
            SELECT DISTINCT id FROM unnest(array_replace(hospital_ids, $1, $2)) id
            WHERE id IS NOT NULL
        ) WHERE $1 = ANY(hospital_ids)
        """,
        old,
        new,
    )
