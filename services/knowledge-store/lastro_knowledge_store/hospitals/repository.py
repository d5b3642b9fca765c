"""The table `hospitais`."""

from uuid import UUID

from lastro_contracts.base import Page, Paging
from lastro_contracts.knowledge import Hospital
from lastro_contracts.problems import Conflict, NotFound
from lastro_database.paging import page_of, position
from lastro_database.pool import Connection, Record
from lastro_portuguese.text import words


def hospital_of(row: Record) -> Hospital:
    return Hospital(id=row["id"], name=row["nome"], aliases=row["aliases"])


def no_such_hospital(hospital_id: UUID) -> NotFound:
    return NotFound(
        "Não há hospital cadastrado com esse id.", details={"hospital_id": str(hospital_id)}
    )


async def get(db: Connection, hospital_id: UUID) -> Hospital:
    row = await db.fetchrow("SELECT * FROM hospitais WHERE id = $1", hospital_id)
    if row is None:
        raise no_such_hospital(hospital_id)
    return hospital_of(row)


async def lock(db: Connection, hospital_id: UUID) -> Hospital:
    """Take the one lock under which a hospital's claims, reviews and facts change."""
    row = await db.fetchrow("SELECT * FROM hospitais WHERE id = $1 FOR NO KEY UPDATE", hospital_id)
    if row is None:
        raise no_such_hospital(hospital_id)
    return hospital_of(row)


async def save(db: Connection, hospital: Hospital) -> None:
    key = " ".join(words(hospital.name))
    version = await db.fetchval("UPDATE counters SET names = names + 1 RETURNING names")
    twin = await db.fetchrow(
        "SELECT id, nome FROM hospitais WHERE name_key = $1 AND id <> $2", key, hospital.id
    )
    if twin:
        raise Conflict(
            f"Já existe um hospital com esse nome: {twin['nome']}.",
            details={"hospital_id": str(twin["id"])},
        )
    await db.execute(
        """
        INSERT INTO hospitais (id, nome, aliases, name_key, names_version)
        VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (id) DO UPDATE SET nome = $2, aliases = $3, name_key = $4, names_version = $5
        """,
        hospital.id,
        hospital.name,
        hospital.aliases,
        key,
        version,
    )


async def changed_since(db: Connection, names_version: int) -> list[Record]:
    return await db.fetch(
        "SELECT * FROM hospitais WHERE names_version > $1 ORDER BY names_version", names_version
    )


async def page(db: Connection, paging: Paging, ids: list[UUID] | None) -> Page[Hospital]:
    rows = await db.fetch(
        """
        SELECT * FROM hospitais
        WHERE position > $1 AND ($2::uuid[] IS NULL OR id = ANY($2))
        ORDER BY position LIMIT $3
        """,
        position(paging) or 0,
        ids,
        paging.limit + 1,
    )
    return page_of(rows, paging, hospital_of)
