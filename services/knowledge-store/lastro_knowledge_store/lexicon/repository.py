"""Reading words and relations. Every query goes through an index, whatever the dictionary's size.

Arrays are passed as `(SELECT $1)`. That hides their length from the planner, which then keeps one
plan instead of making another at every turn.
"""

from collections.abc import Collection, Sequence

from lastro_contracts.concepts import RelationType
from lastro_database.pool import Connection, Record
from lastro_knowledge_store.lexicon.identity import word_node
from lastro_knowledge_store.lexicon.records import Edge, Headword, Inflection, Meaning, Place
from lastro_knowledge_store.lexicon.spelling import key_of, spelled
from lastro_portuguese.text import fold

_MAX_EDGES = 2_000
_ACCENTED = "áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇ-"
_HEADWORDS = """
    SELECT term, min(priority) AS priority, count(*) AS senses FROM live_senses
    WHERE definition IS NOT NULL AND {} GROUP BY term
"""


def _headword(row: Record) -> Headword:
    return Headword(row["term"], spelled(row["term"]), row["priority"], row["senses"])


async def headwords(db: Connection, keys: Collection[str]) -> list[Headword]:
    if not keys:
        return []
    query = _HEADWORDS.format("key = ANY((SELECT $1::text[])::text[])")
    return [_headword(row) for row in await db.fetch(query, list(keys))]


async def headwords_starting(db: Connection, prefix: str, length: int) -> list[Headword]:
    """Those within two letters of a length."""
    query = _HEADWORDS.format("key >= $1 AND key < $1 || '~' AND abs(length(key) - $2) <= 2")
    return [_headword(row) for row in await db.fetch(query, prefix, length)]


async def inflections(db: Connection, keys: Collection[str]) -> list[Inflection]:
    """Of the lemmas whose stem starts one of the keys."""
    stems = {key[:cut] for key in keys for cut in range(len(key) + 1)}
    if not stems:
        return []
    rows = await db.fetch(
        """
        SELECT lemma, is_verb, stem, endings FROM lexicon_inflections i
        JOIN lexicon_loads l ON l.id = i.load AND l.state = 'active'
        WHERE key = ANY((SELECT $1::text[])::text[])
        """,
        list(stems),
    )
    return [
        Inflection(lemma, is_verb, [stem + ending[1:] for ending in endings.split()])
        for lemma, is_verb, stem, endings in rows
    ]


async def meanings_of(db: Connection, terms: Collection[str]) -> list[Meaning]:
    """By source priority, then in their source's order."""
    wanted = {spelled(term) for term in terms}
    rows = await db.fetch(
        """
        SELECT * FROM live_senses WHERE key = ANY((SELECT $1::text[])::text[])
        ORDER BY priority, rank, source, id, term
        """,
        [key_of(term) for term in wanted],
    )
    return [Meaning.of(row) for row in rows if spelled(row["term"]) in wanted]


async def defined(db: Connection, nodes: Collection[int]) -> list[Meaning]:
    """One for each word of each of these nodes that has a definition."""
    rows = await db.fetch(
        """
        SELECT * FROM live_senses
        WHERE id = ANY((SELECT $1::bigint[])::bigint[]) AND definition IS NOT NULL
        ORDER BY rank, term
        """,
        list(nodes),
    )
    return [Meaning.of(row) for row in rows]


async def edges(
    db: Connection, places: Collection[Place], types: Collection[RelationType] = ()
) -> list[Edge]:
    """By source priority, outgoing first, then in their source's order."""
    rows = await db.fetch(
        """
        SELECT * FROM live_edges
        WHERE node = ANY((SELECT $1::bigint[])::bigint[])
          -- Synonyms that share a meaning are a relation from a node to itself.
          AND (node <> other_node OR term = ANY((SELECT $2::text[])::text[]))
          AND type = ANY((SELECT $3::text[])::text[])
        ORDER BY priority, outgoing DESC, position, id
        LIMIT $4
        """,
        [place.node for place in places],
        [place.term for place in places],
        list(types or RelationType),
        _MAX_EDGES,
    )
    return [Edge.of(row) for row in rows]


async def terms_related_by_team(db: Connection, keys: Collection[str]) -> list[str]:
    rows = await db.fetch(
        """
        SELECT DISTINCT term FROM lexicon_relations, unnest(ARRAY[subject, object]) term
        WHERE load = 0 AND translate(lower(term), $2, $3) = ANY((SELECT $1::text[])::text[])
        """,
        list(keys),
        _ACCENTED,
        fold(_ACCENTED).replace("-", " "),
    )
    return [row["term"] for row in rows]


async def degrees(db: Connection, places: Sequence[Place], besides: str) -> list[int]:
    """How many other words each place is linked to."""
    rows = await db.fetch(
        """
        SELECT (
            SELECT count(DISTINCT other_term) FROM live_edges e
            WHERE e.node = ANY(ARRAY[p.node, p.word])
              AND (e.node <> other_node OR e.term = p.term) AND other_term NOT IN (p.term, $4)
        )
        FROM unnest((SELECT $1::bigint[]), (SELECT $2::bigint[]), (SELECT $3::text[]))
            WITH ORDINALITY p(node, word, term, n)
        ORDER BY n
        """,
        [place.node for place in places],
        [word_node(place.term) for place in places],
        [place.term for place in places],
        besides,
    )
    return [row[0] for row in rows]


async def search(
    db: Connection, prefix: str, source: str | None, offset: int, limit: int
) -> list[Record]:
    return await db.fetch(
        """
        SELECT *, $3::bigint + row_number() OVER (ORDER BY key, term, priority, rank, id) AS n
        FROM (
            SELECT * FROM live_senses
            WHERE key >= $1 AND key < $1 || chr(1114111) AND definition IS NOT NULL
              AND ($2::text IS NULL OR source = $2)
            ORDER BY key, term, priority, rank, id OFFSET $3 LIMIT $4
        ) page
        ORDER BY n
        """,
        prefix,
        source,
        offset,
        limit,
    )
