"""Moves and deletes all that is kept under a fact's name. The caller holds the hospitals' locks."""

from uuid import UUID

from lastro_database.pool import Connection

Key = tuple[UUID, str]

_NAMES = """
    SELECT hospital_id, attribute FROM claims UNION
    SELECT hospital_id, attribute FROM reviews WHERE attribute IS NOT NULL
"""
_AT_KEY = "hospital_id = $1 AND attribute = $2"


async def names_at(db: Connection, hospital_id: UUID) -> list[str]:
    """Of its facts, past and present, and of those that wait for review."""
    rows = await db.fetch(
        f"SELECT attribute FROM ({_NAMES}) n WHERE hospital_id = $1 ORDER BY length(attribute), 1",
        hospital_id,
    )
    return [row["attribute"] for row in rows]


async def hospitals_on(db: Connection, topic: str) -> list[UUID]:
    rows = await db.fetch(
        f"""
        SELECT DISTINCT hospital_id FROM ({_NAMES}) n
        WHERE split_part(attribute, ':', 1) = $1 AND hospital_id IS NOT NULL
        """,
        topic,
    )
    return [row["hospital_id"] for row in rows]


async def withdraw_claims(db: Connection, key: Key) -> None:
    await db.execute(
        f"""
        UPDATE claims SET status = 'withdrawn', status_at = clock_timestamp()
        WHERE {_AT_KEY} AND status = 'live'
        """,
        *key,
    )


async def move(db: Connection, old: Key, new: Key) -> int:
    """Its versions follow those already there, and this returns how many those are."""
    earlier: int = await db.fetchval(
        f"SELECT coalesce(max(version), 0) FROM fact_versions WHERE {_AT_KEY}", *new
    )
    await db.execute(
        f"""
        WITH claimed AS (UPDATE claims SET hospital_id = $3, attribute = $4 WHERE {_AT_KEY}),
        reviewed AS (UPDATE reviews SET hospital_id = $3, attribute = $4 WHERE {_AT_KEY}),
        linked AS (UPDATE wordings SET hospital_id = $3, attribute = $4 WHERE {_AT_KEY}),
        versioned AS (
            UPDATE fact_versions SET hospital_id = $3, attribute = $4, version = version + $5
            WHERE {_AT_KEY}
        )
        UPDATE conhecimento_hospitais SET hospital_id = $3, atributo = $4, version = version + $5
        WHERE hospital_id = $1 AND atributo = $2
        """,
        *old,
        *new,
        earlier,
    )
    return earlier


async def set_question(db: Connection, key: Key, question: str, matter: str, broad: str) -> None:
    """For the claims that gave that question, or none; and for the wordings linked to them."""
    await db.execute(
        f"""
        WITH linked AS (UPDATE wordings SET same_as = $5 WHERE {_AT_KEY})
        UPDATE claims SET question = $3, matter = $4
        WHERE {_AT_KEY} AND act IN ('tell', 'set', 'carry') AND (question = $3 OR matter IS NULL)
        """,
        *key,
        question,
        matter,
        broad,
    )


async def hand_over(db: Connection, hospital_id: UUID, into: UUID) -> None:
    """What belongs to the hospital and to no fact."""
    for table in ("reviews", "documents"):
        await db.execute(
            f"UPDATE {table} SET hospital_id = $2 WHERE hospital_id = $1", hospital_id, into
        )


async def delete_knowledge(db: Connection, hospital_id: UUID) -> None:
    """Reviews stay, since other services hold their ids."""
    await db.execute(
        "UPDATE reviews SET hospital_id = NULL, attribute = NULL WHERE hospital_id = $1",
        hospital_id,
    )
    for table in ("wordings", "conhecimento_hospitais", "fact_versions", "claims"):
        await db.execute(f"DELETE FROM {table} WHERE hospital_id = $1", hospital_id)
