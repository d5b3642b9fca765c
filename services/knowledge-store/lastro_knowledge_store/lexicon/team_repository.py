"""What the team writes and hides, one entry at a time."""

from datetime import datetime
from uuid import UUID

from lastro_contracts.concepts import SYMMETRIC, RelationType, SenseChange
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.lexicon.identity import TEAM, TEAM_LOAD
from lastro_knowledge_store.lexicon.records import Edge, Place
from lastro_knowledge_store.lexicon.spelling import key_of


async def take_turn(db: Connection) -> None:
    """Edits are rare and brief, so one lock for all of them is enough."""
    await db.execute("SELECT pg_advisory_xact_lock(hashtext('lexicon.team'))")


async def save_sense(db: Connection, place: Place, change: SenseChange, at: datetime) -> None:
    await db.execute(
        """
        INSERT INTO lexicon_senses
            (load, id, term, key, rank, definition, part_of_speech, area, author)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
        ON CONFLICT (id, load, term) DO UPDATE
        SET definition = $6, part_of_speech = $7, area = $8, author = $9
        """,
        TEAM_LOAD,
        place.node,
        place.term,
        key_of(place.term),
        -_microseconds(at),  # the latest comes first, and before any imported glossary
        change.definition,
        change.part_of_speech,
        change.area,
        change.author,
    )


async def set_definition(db: Connection, sense_id: int, definition: str | None) -> bool:
    """Whether the team has such a sense."""
    update = "UPDATE lexicon_senses SET definition = $3 WHERE id = $1 AND load = $2 RETURNING true"
    return bool(await db.fetchval(update, sense_id, TEAM_LOAD, definition))


async def delete_sense(db: Connection, sense_id: int) -> list[int]:
    """With the team's relations to and from it, whose ids it returns."""
    await db.execute("DELETE FROM lexicon_senses WHERE id = $1 AND load = $2", sense_id, TEAM_LOAD)
    rows = await db.fetch(
        """
        DELETE FROM lexicon_relations
        WHERE load = $2 AND (subject_node = $1 OR object_node = $1) RETURNING id
        """,
        sense_id,
        TEAM_LOAD,
    )
    return [row["id"] for row in rows]


async def move_ends(db: Connection, node: int, to: Place, only: int | None = None) -> None:
    """Of all the team's relations that end at a node, or `only` of one."""
    for end in ("subject", "object"):
        await db.execute(
            f"""
            UPDATE lexicon_relations SET {end}_node = $3, {end} = $4
            WHERE {end}_node = $1 AND load = $2 AND id = coalesce($5, id)
            """,
            node,
            TEAM_LOAD,
            *to,
            only,
        )


async def take_unbound_relations(db: Connection) -> list[Record]:
    return await db.fetch(
        """
        WITH taken AS (DELETE FROM lexicon_unbound_relations RETURNING id)
        SELECT * FROM lexicon_relations JOIN taken USING (id) WHERE load = $1
        """,
        TEAM_LOAD,
    )


async def hide(db: Connection, entry_id: int, *, corrected: bool = False) -> None:
    await db.execute(
        "INSERT INTO lexicon_hidden VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET corrected = $2",
        entry_id,
        corrected,
    )


async def is_hidden(db: Connection, entry_id: int) -> bool:
    return bool(await db.fetchval("SELECT true FROM lexicon_hidden WHERE id = $1", entry_id))


async def save_relation(
    db: Connection,
    relation_id: int,
    kind: RelationType,
    ends: tuple[Place, Place],
    author: str | None,
    at: datetime,
) -> None:
    await db.execute("DELETE FROM lexicon_hidden WHERE id = $1", relation_id)
    await db.execute(
        """
        INSERT INTO lexicon_relations (load, id, type, subject_node, subject, object_node, object,
                                       author, position, inferred)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, false)
        ON CONFLICT (id, load) DO UPDATE
        SET subject_node = $4, subject = $5, object_node = $6, object = $7
        """,
        TEAM_LOAD,
        relation_id,
        kind,
        *ends[0],
        *ends[1],
        author,
        _microseconds(at),
    )


async def same_relation(
    db: Connection, kind: RelationType, ends: tuple[Place, Place]
) -> int | None:
    """One that was made before a word of it had a sense has an id that these ends do not give."""
    found: int | None = await db.fetchval(
        """
        SELECT id FROM live_edges
        WHERE node = $1 AND other_node = $2 AND type = $3 AND source = $4 AND (outgoing OR $5)
        """,
        ends[0].node,
        ends[1].node,
        kind,
        TEAM,
        kind in SYMMETRIC,
    )
    return found


async def find_relation(db: Connection, relation_id: int) -> Edge | None:
    row = await db.fetchrow("SELECT * FROM live_edges WHERE id = $1 AND outgoing", relation_id)
    return Edge.of(row) if row else None


async def delete_relation(db: Connection, relation_id: int) -> None:
    await db.execute(
        "DELETE FROM lexicon_relations WHERE id = $1 AND load = $2", relation_id, TEAM_LOAD
    )


async def advance_answer(db: Connection, answer_id: UUID, revision: int) -> int:
    """Record a revision, and return the latest one that was seen before it, or 0."""
    seen = await db.fetchval("SELECT revision FROM lexicon_answers WHERE id = $1", answer_id)
    await db.execute(
        """
        INSERT INTO lexicon_answers VALUES ($1, $2)
        ON CONFLICT (id) DO UPDATE SET revision = greatest(lexicon_answers.revision, $2)
        """,
        answer_id,
        revision,
    )
    return seen or 0


def _microseconds(at: datetime) -> int:
    return int(at.timestamp() * 1_000_000)
