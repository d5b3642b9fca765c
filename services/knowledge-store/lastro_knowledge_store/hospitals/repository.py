"""The table `hospitais`."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.base import Page, Paging
from lastro_contracts.knowledge import Coverage, Hospital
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
    """Here and in `lock`, the id of one that was merged gives the one that took it in."""
    row = await db.fetchrow("SELECT * FROM hospitais WHERE id = $1", hospital_id)
    return hospital_of(row) if row else await get(db, await _successor(db, hospital_id))


async def lock(db: Connection, hospital_id: UUID) -> Hospital:
    """Take the one lock under which a hospital's claims, reviews and facts change."""
    row = await db.fetchrow("SELECT * FROM hospitais WHERE id = $1 FOR NO KEY UPDATE", hospital_id)
    return hospital_of(row) if row else await lock(db, await _successor(db, hospital_id))


async def lock_if_there(db: Connection, hospital_id: UUID) -> bool:
    """False if it was merged or removed."""
    return bool(await lock_many(db, [hospital_id]))


async def lock_many(db: Connection, ids: Sequence[UUID] | None) -> list[Hospital]:
    """These, or all."""
    rows = await db.fetch(
        """
        SELECT * FROM hospitais WHERE $1::uuid[] IS NULL OR id = ANY($1)
        ORDER BY id FOR NO KEY UPDATE
        """,
        ids,
    )
    return [hospital_of(row) for row in rows]


async def lock_names(db: Connection) -> None:
    """No name changes until this transaction ends. It is taken before any hospital's lock."""
    await db.execute("SELECT FROM counters FOR UPDATE")


async def _successor(db: Connection, hospital_id: UUID) -> UUID:
    into: UUID | None = await db.fetchval(
        "SELECT merged_into FROM former_hospitals WHERE id = $1", hospital_id
    )
    if into is None:
        raise no_such_hospital(hospital_id)
    return into


async def oldest_but(db: Connection, hospital_id: UUID) -> UUID | None:
    other: UUID | None = await db.fetchval(
        "SELECT id FROM hospitais WHERE id <> $1 ORDER BY position LIMIT 1", hospital_id
    )
    return other


async def retire(db: Connection, hospital_id: UUID, into: UUID | None) -> None:
    """Nothing may refer to it any longer."""
    version = await db.fetchval("UPDATE counters SET names = names + 1 RETURNING names")
    await db.execute(
        """
        WITH earlier AS (
            UPDATE former_hospitals SET merged_into = $2, names_version = $3 WHERE merged_into = $1
        )
        INSERT INTO former_hospitals VALUES ($1, $2, $3)
        """,
        hospital_id,
        into,
        version,
    )
    await db.execute("DELETE FROM hospitais WHERE id = $1", hospital_id)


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
    """One that is gone has no `nome`."""
    return await db.fetch(
        """
        SELECT id, nome, aliases, NULL AS merged_into, names_version
        FROM hospitais WHERE names_version > $1
        UNION ALL
        SELECT id, NULL, NULL, merged_into, names_version
        FROM former_hospitals WHERE names_version > $1
        ORDER BY names_version
        """,
        names_version,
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


async def coverage(db: Connection, hospitals: Sequence[Hospital]) -> list[Coverage]:
    rows = await db.fetch(
        """
        SELECT known.*, (
            SELECT count(*) FROM reviews WHERE hospital_id = h.id AND status = 'pending'
        ) AS reviews
        FROM unnest($1::uuid[]) WITH ORDINALITY AS h (id, place), LATERAL (
            SELECT count(*) AS facts, max(updated_at) AS updated_at
            FROM conhecimento_hospitais WHERE hospital_id = h.id
        ) known
        ORDER BY place
        """,
        [hospital.id for hospital in hospitals],
    )
    return [Coverage(hospital=it, **row) for it, row in zip(hospitals, rows, strict=True)]
