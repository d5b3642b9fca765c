"""Whole sources: staged unseen, swapped in at once, and swept away afterwards."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from lastro_contracts.lexicon import LexiconSource, SourceDraft
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.lexicon.identity import TEAM_LOAD, TIERS
from lastro_knowledge_store.lexicon.rows import Rows

_TABLES = ("lexicon_senses", "lexicon_relations", "lexicon_inflections")
_SWEPT_AT_ONCE = 50_000
_COUNTS = """
    (SELECT count(DISTINCT key) AS terms, count(DISTINCT id) AS senses FROM lexicon_senses
     WHERE load = $1 AND definition IS NOT NULL) s,
    (SELECT count(*) AS relations FROM lexicon_relations WHERE load = $1) r,
    (SELECT count(*) AS inflections FROM lexicon_inflections WHERE load = $1) i
"""


def source_of(row: Record, counts: Record | None = None) -> LexiconSource:
    return LexiconSource.model_validate({**row, **(counts or {}), "tier": TIERS[row["priority"]]})


async def begin(db: Connection, source: SourceDraft, digest: str | None = None) -> Record:
    [row] = await db.fetch(
        """
        INSERT INTO lexicon_loads (name, priority, title, credit, year, digest)
        VALUES ($1, $2, $3, $4, $5, $6) RETURNING *
        """,
        source.name,
        TIERS.index(source.tier),
        source.title,
        source.credit,
        source.year,
        digest,
    )
    return row


async def find_and_lock(db: Connection, import_id: UUID, *, shared: bool = False) -> Record | None:
    lock = "SHARE" if shared else "UPDATE"
    return await db.fetchrow(
        f"SELECT * FROM lexicon_loads WHERE import_id = $1 AND state <> 'retired' FOR {lock}",
        import_id,
    )


async def lock_source(db: Connection, name: str) -> Record | None:
    """Take turns with whoever else replaces this source, and return its active load."""
    await db.execute("SELECT pg_advisory_xact_lock(hashtext('lexicon.source'), hashtext($1))", name)
    return await db.fetchrow(
        "SELECT * FROM lexicon_loads WHERE name = $1 AND state = 'active'", name
    )


async def claim_chunk(db: Connection, load: int, number: int) -> bool:
    claimed = await db.fetchval(
        "INSERT INTO lexicon_chunks VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true",
        load,
        number,
    )
    return bool(claimed)


async def chunk_numbers(db: Connection, load: int) -> set[int]:
    rows = await db.fetch("SELECT number FROM lexicon_chunks WHERE load = $1", load)
    return {row["number"] for row in rows}


async def insert(db: Connection, load: int, rows: Rows) -> None:
    await _insert(
        db,
        """
        INSERT INTO lexicon_senses
            (load, id, rank, term, key, definition, part_of_speech, area, printed_as)
        SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::text[], $5::text[], $6::text[],
                                 $7::text[], $8::text[], $9::text[])
        ON CONFLICT DO NOTHING
        """,
        load,
        rows.senses,
    )
    await _insert(
        db,
        """
        INSERT INTO lexicon_relations
            (load, id, subject_node, object_node, position, inferred, type, subject, object)
        SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[],
                                 $6::boolean[], $7::text[], $8::text[], $9::text[])
        ON CONFLICT DO NOTHING
        """,
        load,
        rows.relations,
    )
    await _insert(
        db,
        """
        INSERT INTO lexicon_inflections (load, is_verb, key, lemma, stem, endings)
        SELECT $1, * FROM unnest($2::boolean[], $3::text[], $4::text[], $5::text[], $6::text[])
        """,
        load,
        rows.inflections,
    )


async def _insert(db: Connection, query: str, load: int, rows: Sequence[tuple[Any, ...]]) -> None:
    if rows:
        await db.execute(query, load, *zip(*rows, strict=True))


async def senses(db: Connection, load: int) -> list[Record]:
    return await db.fetch(
        """
        SELECT id, min(term) AS term, definition FROM lexicon_senses
        WHERE load = $1 AND definition IS NOT NULL GROUP BY id, definition ORDER BY min(rank), id
        """,
        load,
    )


async def renumber(db: Connection, load: int, ids: Mapping[int, int]) -> None:
    """Give other ids to some senses of a staged load."""
    if not ids:
        return
    own, given = list(ids), list(ids.values())
    # Two senses may swap ids, so they pass through ids that none has.
    aside = [~each for each in given]
    for table, column, before, after in (
        ("lexicon_senses", "id", own, aside),
        ("lexicon_senses", "id", aside, given),
        ("lexicon_relations", "subject_node", own, given),
        ("lexicon_relations", "object_node", own, given),
    ):
        await db.execute(
            f"""
            UPDATE {table} SET {column} = new_id
            FROM unnest($2::bigint[], $3::bigint[]) ids(old_id, new_id)
            WHERE {column} = old_id AND load = $1
            """,
            load,
            before,
            after,
        )


async def refresh_statistics(db: Connection) -> None:
    """A plan made while the tables were small would go on scanning them whole."""
    await db.execute(
        """
        ANALYZE (SKIP_LOCKED) lexicon_senses (id, key, load), lexicon_inflections (key, load),
            lexicon_relations (subject_node, object_node, load), lexicon_loads, lexicon_hidden
        """
    )


async def activate(db: Connection, load: int) -> Record:
    [row] = await db.fetch(
        f"""
        UPDATE lexicon_loads l
        SET state = 'active', loaded_at = now(), terms = s.terms, senses = s.senses,
            relations = r.relations, inflections = i.inflections
        FROM {_COUNTS} WHERE l.id = $1 RETURNING l.*
        """,
        load,
    )
    return row


async def retire(db: Connection, load: int) -> None:
    await db.execute("UPDATE lexicon_loads SET state = 'retired' WHERE id = $1", load)


async def active_sources(db: Connection) -> list[LexiconSource]:
    rows = await db.fetch(
        "SELECT * FROM lexicon_loads WHERE state = 'active' ORDER BY priority, id <> 0, name"
    )
    team = await db.fetchrow(f"SELECT * FROM {_COUNTS}", TEAM_LOAD)
    return [source_of(row, team if row["id"] == TEAM_LOAD else None) for row in rows]


async def retire_idle(db: Connection, idle: timedelta) -> None:
    await db.execute(
        """
        UPDATE lexicon_loads l SET state = 'retired'
        WHERE state = 'staging' AND now() - $1::interval > coalesce(
            (SELECT max(staged_at) FROM lexicon_chunks WHERE load = l.id), loaded_at
        )
        """,
        idle,
    )


async def sweep(db: Connection) -> None:
    """Delete some rows of a retired load, and the load itself once it has none."""
    load = await db.fetchval(
        "SELECT id FROM lexicon_loads WHERE state = 'retired' LIMIT 1 FOR UPDATE SKIP LOCKED"
    )
    if load is None:
        return
    for table in _TABLES:
        status = await db.execute(
            f"""
            DELETE FROM {table}
            WHERE ctid = ANY(ARRAY(SELECT ctid FROM {table} WHERE load = $1 LIMIT $2))
            """,
            load,
            _SWEPT_AT_ONCE,
        )
        if status == f"DELETE {_SWEPT_AT_ONCE}":
            return
    await db.execute("DELETE FROM lexicon_loads WHERE id = $1", load)
