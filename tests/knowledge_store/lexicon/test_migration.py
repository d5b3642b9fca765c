"""Relations as release 0.1 stored them, when an end could belong to a whole word."""

from lastro_contracts.concepts import ConceptQuery, LookUpConcepts, RelationType
from lastro_database.migrations import migrate, migrations_of
from lastro_database.pool import open_pool
from lastro_knowledge_store.lexicon import queries
from lastro_knowledge_store.lexicon.identity import public, relation_id, word_node
from lastro_knowledge_store.settings import KnowledgeSettings
from lastro_knowledge_store.wiring import build

# An id, which is also when it was written, and a term. Senses 8 and 9 were removed.
SENSES = {1: "manga", 2: "pomar", 3: "caju", 4: "caju"}
# The subject and the object as made, and the subject's node as it was left.
RELATIONS = [
    ((8, "manga"), (2, "pomar"), word_node("manga")),
    ((9, "pitanga"), (2, "pomar"), word_node("pitanga")),
    ((word_node("caju"), "caju"), (2, "pomar"), word_node("caju")),
    ((word_node("jaca"), "jaca"), (2, "pomar"), word_node("jaca")),
]


async def test_stored_relations_get_their_senses_and_none_is_deleted(backend):
    pool = await open_pool(backend.database_url, "knowledge", size=1)
    released = [each for each in migrations_of("lastro_knowledge_store") if each.name < "0011"]
    await migrate(pool, "knowledge", released)
    await pool.executemany(
        "INSERT INTO lexicon_senses VALUES ($1, -$1::bigint, 0, $2, $2, 'sentido ' || $1::bigint)",
        SENSES.items(),
    )
    await pool.executemany(
        "INSERT INTO lexicon_relations VALUES ($1, $2, 2, 0, 0, false, 'part_of', $3, 'pomar')",
        [(relation_id("team", RelationType.PART_OF, a, b), node, a[1]) for a, b, node in RELATIONS],
    )
    await pool.close()

    settings = KnowledgeSettings(nats_url=backend.nats_url, database_url=backend.database_url)
    async with build(settings).running() as store, store.writing() as work:

        async def links(sense):
            query = ConceptQuery(phrases=[SENSES[sense]], sense_id=public(sense))
            [found] = (await queries.look_up(work, LookUpConcepts(queries=[query]))).items
            return {link.term: link.sense_id for link in found.concept.links}

        assert (await links(1), await links(3), await links(4)) == ({}, {"pomar": public(2)}, {})
        assert await links(2) == {"manga": None, "caju": public(3), "jaca": None}
        assert await work.db.fetchval("SELECT count(*) FROM lexicon_relations WHERE load = 0") == 4
