"""The table `claims`. Whoever changes it holds the hospital's lock."""

from collections.abc import Iterable
from dataclasses import fields
from datetime import datetime
from functools import lru_cache
from typing import Any, cast
from uuid import UUID

from lastro_contracts.knowledge import Origin
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.facts.claim import Act, Claim, Status

_COLUMNS = [field.name for field in fields(Claim)]
_INSERT = "INSERT INTO claims ({}) VALUES ({})".format(
    ", ".join(_COLUMNS), ", ".join(f"${n}" for n in range(1, len(_COLUMNS) + 1))
)


@lru_cache(maxsize=512)
def _claim_of(row: Record) -> Claim:
    """Each change to a fact reads all of its claims twice, and nearly all are as they were."""
    enums: dict[str, Any] = {
        "act": Act(row["act"]),
        "source": Origin(row["source"]),
        "status": Status(row["status"]),
    }
    return Claim(**{column: row[column] for column in _COLUMNS} | enums)


async def add(db: Connection, claim: Claim) -> None:
    await db.execute(_INSERT, *(getattr(claim, column) for column in _COLUMNS))


async def live(
    db: Connection, hospital_id: UUID, attribute: str, since: datetime | None = None
) -> list[Claim]:
    """In the order in which they became live."""
    rows = await db.fetch(
        """
        SELECT * FROM claims WHERE hospital_id = $1 AND attribute = $2 AND status = 'live'
          AND coalesce(approved_at, said_at) >= coalesce($3::timestamptz, '-infinity')
        ORDER BY arrival
        """,
        hospital_id,
        attribute,
        since,
    )
    return [_claim_of(row) for row in rows]


async def of_answer(db: Connection, answer_id: UUID) -> list[Claim]:
    """Those of every revision."""
    rows = await db.fetch("SELECT * FROM claims WHERE answer_id = $1 ORDER BY arrival", answer_id)
    return [_claim_of(row) for row in rows]


async def attributes_used(db: Connection, hospital_id: UUID, topic: str) -> set[str]:
    """The numbered names that any claim has had. None is ever given to another matter."""
    rows = await db.fetch(
        """
        SELECT DISTINCT attribute FROM claims
        WHERE hospital_id = $1 AND starts_with(attribute, $2 || ':')
        """,
        hospital_id,
        topic,
    )
    return {row["attribute"] for row in rows}


async def attributes_for(
    db: Connection, hospital_id: UUID, matter: str, help_request_id: UUID | None
) -> list[Record]:
    """Where answers to this matter or request were last filed, each with its current fact."""
    return await db.fetch(
        """
        WITH latest AS (
            (SELECT * FROM claims WHERE help_request_id = $3 AND matter IS NOT NULL
             ORDER BY arrival DESC LIMIT 1)
            UNION ALL
            (SELECT * FROM claims WHERE hospital_id = $1 AND matter = $2
             ORDER BY arrival DESC LIMIT 2)
        )
        SELECT c.attribute, coalesce(f.agency_wide, c.agency_wide) AS agency_wide,
               c.help_request_id = $3 AS same_request,
               f.id IS NULL OR coalesce(f.matter = c.matter, false) AS is_still_its
        FROM latest c LEFT JOIN conhecimento_hospitais f
            ON (f.hospital_id, f.atributo) = (c.hospital_id, c.attribute)
        WHERE c.hospital_id = $1
        """,
        hospital_id,
        matter,
        help_request_id,
    )


async def closest_to(db: Connection, hospital_id: UUID, attribute: str, value: str) -> Claim | None:
    """The last whose words are part of a value, whatever became of it; or else the last."""
    row = await db.fetchrow(
        """
        SELECT * FROM claims
        WHERE hospital_id = $1 AND attribute = $2 AND act IN ('tell', 'set', 'carry')
        ORDER BY strpos($3, value) > 0 DESC, arrival DESC LIMIT 1
        """,
        hospital_id,
        attribute,
        value,
    )
    return _claim_of(row) if row else None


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
            claim.counts_from,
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


async def retire(db: Connection, ids: Iterable[UUID], status: Status) -> None:
    """Take claims out of the count, and with them what format 1 had made of them."""
    await db.execute(
        """
        WITH retired AS (SELECT * FROM claims WHERE id = ANY($1) AND status = 'live')
        UPDATE claims SET status = $2, status_at = clock_timestamp()
        WHERE id IN (
            SELECT id FROM retired UNION
            SELECT c.id FROM claims c JOIN retired r USING (hospital_id, attribute)
            WHERE c.act = 'carry' AND c.status = 'live' AND r.arrival < c.arrival
        )
        """,
        list(ids),
        status,
    )


async def start(db: Connection, claim_id: UUID) -> None:
    await db.execute("UPDATE claims SET scheduled = false WHERE id = $1", claim_id)


async def say_again(db: Connection, claim: Claim) -> None:
    """It then counts after all the others."""
    moment = await next_moment(db, claim.hospital_id, claim.attribute)
    await db.execute("UPDATE claims SET approved_at = $2 WHERE id = $1", claim.id, moment)


async def due(db: Connection) -> list[Claim]:
    """Those to start or to lapse. By hospital, so that replicas take their locks in one order."""
    rows = await db.fetch(
        """
        SELECT * FROM claims
        WHERE status = 'live' AND (valid_until <= now() OR (scheduled AND valid_from <= now()))
        ORDER BY hospital_id LIMIT 100
        """
    )
    return [_claim_of(row) for row in rows]
