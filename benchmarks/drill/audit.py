"""Compares what was acknowledged with what is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import asyncpg

_EFFECTS = """
    WITH claims AS (SELECT answer_id, count(*) FROM knowledge.claims GROUP BY 1),
    told AS (
        SELECT (source ->> 'answer_id')::uuid AS answer_id, count(*)
        FROM dialogue.messages, jsonb_array_elements(sources) source GROUP BY 1
    )
    SELECT a.id::text, a.result, coalesce(claims.count, 0) AS claims,
           coalesce(told.count, 0) AS told, f.valor AS value, f.version, r.demand
    FROM dialogue.answers a
    JOIN dialogue.help_requests r ON r.id = a.help_request_id
    LEFT JOIN claims ON claims.answer_id = a.id
    LEFT JOIN told ON told.answer_id = a.id
    LEFT JOIN knowledge.conhecimento_hospitais f
        ON f.hospital_id = r.hospital_id AND f.atributo = r.attribute
"""


@dataclass(frozen=True)
class Audit:
    lost: int
    """Not stored as a fact with its own number, or its doctor not told."""
    repeated: int
    """Asked, stored, versioned or told more than once."""
    poison_kept: bool
    other_dead_letters: int


async def count_pending(url: str) -> int:
    [[count]] = await _fetch(url, "SELECT count(*) FROM dialogue.answers WHERE result = 'pending'")
    return int(count)


async def has_open_transaction(url: str, application: str, idle_seconds: float) -> bool:
    return bool(
        await _fetch(
            url,
            "SELECT FROM pg_stat_activity WHERE application_name = $1 AND backend_xid IS NOT NULL"
            " AND wait_event = 'ClientRead' AND state_change < now() - make_interval(secs => $2)",
            application,
            idle_seconds,
        )
    )


async def audit(url: str, acknowledged: Mapping[str, int]) -> Audit:
    effects = {row["id"]: row for row in await _fetch(url, _EFFECTS)}
    lost = sum(not _took_effect(effects.get(id_), number) for id_, number in acknowledged.items())
    repeated = len(effects.keys() - acknowledged.keys()) + sum(
        max(row["claims"], row["told"], row["version"] or 0, row["demand"]) > 1
        for row in effects.values()
    )
    schemas = await _fetch(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'dead_letters'")
    everywhere = " UNION ALL ".join(
        f"SELECT payload FROM {name}.dead_letters" for [name] in schemas
    )
    is_poison = [b"poison" in payload for [payload] in await _fetch(url, everywhere)]
    return Audit(lost, repeated, any(is_poison), is_poison.count(False))


def _took_effect(row: asyncpg.Record | None, number: int) -> bool:
    if row is None or row["result"] != "learned" or not row["told"]:
        return False
    return str(number) in re.findall(r"\d+", row["value"] or "")


async def _fetch(url: str, sql: str, *arguments: object) -> list[asyncpg.Record]:
    db = await asyncpg.connect(url)
    try:
        return await db.fetch(sql, *arguments)
    finally:
        await db.close()
