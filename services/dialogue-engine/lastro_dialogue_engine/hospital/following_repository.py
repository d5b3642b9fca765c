"""Rewrites the ids and names that are kept of the knowledge-store's hospitals and facts."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from uuid import UUID

from lastro_contracts.knowledge import MovedFact
from lastro_database.pool import Connection, Record

_MOVED = """
    jsonb_to_recordset($3)
    AS moved (attribute text, version int, new_attribute text, new_version int)
"""


def _open_among(rows: Iterable[Record]) -> list[UUID]:
    return [row["id"] for row in rows if row["status"] == "open"]


async def rename(db: Connection, hospital_id: UUID, name: str) -> list[UUID]:
    """Returns the hospital's open requests."""
    rows = await db.fetch(
        "UPDATE help_requests SET hospital_name = $2 WHERE hospital_id = $1 RETURNING id, status",
        hospital_id,
        name,
    )
    await db.execute(
        "UPDATE citations SET hospital_name = $2 WHERE hospital_id = $1", hospital_id, name
    )
    return _open_among(rows)


async def rename_attribute(db: Connection, name: str, new_name: str | None) -> list[UUID]:
    rows = await db.fetch(
        "UPDATE help_requests SET attribute = $2 WHERE attribute = $1 RETURNING id, status",
        name,
        new_name,
    )
    return _open_among(rows)


async def twin_requests(db: Connection, old: UUID, new: UUID) -> list[tuple[UUID, UUID]]:
    """The open requests at the two hospitals that ask the same."""
    rows = await db.fetch(
        """
        SELECT one.id, other.id FROM help_requests one JOIN help_requests other
            ON other.merge_key = replace(one.merge_key, one.hospital_id::text, $2::uuid::text)
        WHERE one.hospital_id = $1 AND other.hospital_id = $2
          AND one.status = 'open' AND other.status = 'open'
        FOR NO KEY UPDATE
        """,
        old,
        new,
    )
    return [(row[0], row[1]) for row in rows]


async def join_requests(db: Connection, duplicate: UUID, twin: UUID) -> None:
    """The duplicate loses its key, or the figures would count it as a matter asked twice."""
    await db.execute(
        """
        WITH waiting AS (
            UPDATE waiters SET help_request_id = $2
            WHERE help_request_id = $1 AND conversation_id NOT IN (
                SELECT conversation_id FROM waiters WHERE help_request_id = $2
            )
        ), left_over AS (
            UPDATE help_requests SET merge_key = id::text WHERE id = $1 RETURNING demand
        )
        UPDATE help_requests r SET demand = r.demand + left_over.demand FROM left_over WHERE id = $2
        """,
        duplicate,
        twin,
    )


async def move_requests(db: Connection, old: UUID, new: UUID) -> None:
    await db.execute(
        """
        UPDATE help_requests
        SET hospital_id = $2, merge_key = replace(merge_key, hospital_id::text, $2::uuid::text)
        WHERE hospital_id = $1
        """,
        old,
        new,
    )


async def detach_requests(db: Connection, hospital_id: UUID) -> list[UUID]:
    rows = await db.fetch(
        "UPDATE help_requests SET hospital_id = NULL WHERE hospital_id = $1 RETURNING id, status",
        hospital_id,
    )
    return _open_among(rows)


async def move_conversations(db: Connection, old: UUID, new: UUID | None) -> None:
    """An offer that waits for its reply is dropped, as its facts now have other names."""
    await db.execute(
        """
        UPDATE conversations SET
            state = state || jsonb_build_object('hospital_id', $2::uuid),
            memory = memory || jsonb_build_object(
                'hospital', (coalesce(memory -> 'hospital', '{}') - 'offer' - 'given')
                    || jsonb_build_object('hospital_id', $2::uuid)
            )
        WHERE state ->> 'hospital_id' = $1::uuid::text
        """,
        old,
        new,
    )


async def move_answered_requests(
    db: Connection, old: UUID, new: UUID, moved: Sequence[MovedFact]
) -> None:
    await db.execute(
        f"""
        UPDATE help_requests SET answered_as = concat($2::uuid, '/', new_attribute)
        FROM {_MOVED} WHERE answered_as = concat($1::uuid, '/', moved.attribute)
        """,
        old,
        new,
        moved,
    )


async def move_citations(
    db: Connection, old: UUID, new: UUID, moved: Sequence[MovedFact], within: timedelta
) -> None:
    """One that may differ from the fact where it went gets version 0, which any other corrects.

    A recent one is checked there, since news of a later change may have been handled first.
    """
    await db.execute(
        f"""
        WITH gone AS (
            DELETE FROM citations c USING {_MOVED}
            WHERE hospital_id = $1 AND c.attribute = moved.attribute AND c.version <= moved.version
            RETURNING c, jsonb_build_object(
                'hospital_id', $2::uuid, 'attribute', new_attribute,
                'version', coalesce(CASE WHEN c.version = moved.version THEN new_version END, 0),
                'check_at', CASE WHEN new_version IS NULL THEN NULL
                    WHEN c.version > 0 AND told_at > now() - $4::interval THEN clock_timestamp()
                    ELSE c.check_at END
            ) AS changes
        )
        INSERT INTO citations SELECT (jsonb_populate_record(c, changes)).* FROM gone
        ON CONFLICT DO NOTHING
        """,
        old,
        new,
        moved,
        within,
    )


async def drop_citations(db: Connection, hospital_id: UUID, within: timedelta) -> list[str]:
    """Returns who was given one of its own facts lately, in the order to lock them in."""
    rows = await db.fetch(
        """
        DELETE FROM citations WHERE hospital_id = $1 AND NOT agency_wide
        RETURNING conversation_id, told_at > now() - $2::interval AND NOT offered AS is_recent
        """,
        hospital_id,
        within,
    )
    return sorted({row["conversation_id"] for row in rows if row["is_recent"]})
