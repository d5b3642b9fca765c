"""The table `claims`. Whoever changes it holds the hospital's lock."""

from collections.abc import Iterable
from dataclasses import astuple, fields
from datetime import datetime
from typing import Any, cast
from uuid import UUID

from lastro_contracts.knowledge import Origin
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.facts.claim import Act, Claim, Status

_COLUMNS = [field.name for field in fields(Claim)]
_INSERT = "INSERT INTO claims ({}) VALUES ({})".format(
    ", ".join(_COLUMNS), ", ".join(f"${n}" for n in range(1, len(_COLUMNS) + 1))
)


def _claim_of(row: Record) -> Claim:
    enums: dict[str, Any] = {
        "act": Act(row["act"]),
        "source": Origin(row["source"]),
        "status": Status(row["status"]),
    }
    return Claim(**{column: row[column] for column in _COLUMNS} | enums)


async def add(db: Connection, claim: Claim) -> None:
    await db.execute(_INSERT, *astuple(claim))


async def live(db: Connection, hospital_id: UUID, attribute: str) -> list[Claim]:
    """In the order in which they became live."""
    rows = await db.fetch(
        """
        SELECT * FROM claims WHERE hospital_id = $1 AND attribute = $2 AND status = 'live'
        ORDER BY arrival
        """,
        hospital_id,
        attribute,
    )
    return [_claim_of(row) for row in rows]


async def of_answer(db: Connection, answer_id: UUID) -> list[Claim]:
    """Those of its newest revision."""
    rows = await db.fetch(
        """
        SELECT claims.* FROM claims JOIN answers ON answers.id = answer_id
        WHERE answer_id = $1 AND claims.revision = answers.revision ORDER BY arrival
        """,
        answer_id,
    )
    return [_claim_of(row) for row in rows]


async def was_undone_since(db: Connection, claim: Claim) -> bool:
    """Whether someone undid these very words after this claim said them."""
    return bool(
        await db.fetchval(
            """
            SELECT true FROM claims
            WHERE hospital_id = $1 AND attribute = $2 AND status = 'undone'
              AND lower(value) = lower($3) AND status_at >= $4
            """,
            claim.hospital_id,
            claim.attribute,
            claim.value,
            claim.said_at,
        )
    )


async def next_moment(db: Connection, hospital_id: UUID, attribute: str) -> datetime:
    """Now, or just after the last claim if a fast clock put that one in the future."""
    moment = await db.fetchval(
        """
        SELECT greatest(
            clock_timestamp(), max(coalesce(approved_at, said_at)) + interval '1 microsecond'
        ) FROM claims WHERE hospital_id = $1 AND attribute = $2
        """,
        hospital_id,
        attribute,
    )
    return cast(datetime, moment)


async def retire(db: Connection, ids: Iterable[UUID], status: Status) -> list[UUID]:
    """Take claims out of the count. Return the reviews that waited on them, now withdrawn."""
    rows = await db.fetch(
        """
        WITH retired AS (
            UPDATE claims SET status = $2, status_at = clock_timestamp()
            WHERE id = ANY($1) AND status IN ('live', 'pending') RETURNING id
        )
        UPDATE reviews SET status = 'withdrawn'
        WHERE id IN (SELECT id FROM retired) AND status = 'pending' RETURNING id
        """,
        list(ids),
        status,
    )
    return [row["id"] for row in rows]


async def approve(db: Connection, claim_id: UUID, moment: datetime) -> None:
    await db.execute(
        """
        UPDATE claims SET status = 'live', status_at = $2, approved_at = $2,
                          arrival = nextval('claim_arrivals')
        WHERE id = $1
        """,
        claim_id,
        moment,
    )


async def overdue(db: Connection) -> list[Claim]:
    """By hospital, so that two replicas take their locks in the same order."""
    rows = await db.fetch(
        """
        SELECT * FROM claims WHERE status IN ('live', 'pending') AND valid_until <= now()
        ORDER BY hospital_id LIMIT 100
        """
    )
    return [_claim_of(row) for row in rows]
