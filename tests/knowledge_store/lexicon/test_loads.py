from datetime import timedelta

import pytest

from lastro_contracts.concepts import RemoveSense
from lastro_knowledge_store.lexicon import editing, load_repository, loading, repository
from lastro_knowledge_store.lexicon.identity import public
from lastro_knowledge_store.lexicon.starter_glossary import SOURCE, load_starter, parse
from lastro_knowledge_store.settings import KnowledgeSettings
from lastro_knowledge_store.wiring import build

GLOSSARY = b"""
terms:
  - {term: manga, sense: fruta, definition: fruto doce}
  - {term: manga, sense: roupa, definition: parte da camisa}
  - {term: camisa, definition: roupa, relations: {related: ["manga#roupa", gola]}}
"""


@pytest.fixture
async def work(backend):
    settings = KnowledgeSettings(nats_url=backend.nats_url, database_url=backend.database_url)
    async with build(settings).running() as store, store.writing() as work:
        yield work


async def definitions(work, term):
    return [meaning.definition for meaning in await repository.meanings_of(work.db, [term])]


async def test_the_starter_is_reloaded_only_when_it_changes_and_removals_stay(work):
    await load_starter(work, [GLOSSARY])
    first = await load_repository.lock_source(work.db, "starter")
    await load_starter(work, [GLOSSARY])
    assert await load_repository.lock_source(work.db, "starter") == first

    fruit, _ = await repository.meanings_of(work.db, ["manga"])
    await editing.remove_sense(work, RemoveSense(sense_id=public(fruit.id)))
    await load_starter(work, [GLOSSARY.replace(b"da camisa", b"do casaco")])
    assert await definitions(work, "manga") == ["parte do casaco"]


async def test_replaced_and_abandoned_loads_are_swept_away(work):
    await load_starter(work, [GLOSSARY])
    await load_repository.begin(work.db, SOURCE)
    await load_repository.retire_idle(work.db, timedelta(seconds=-1))
    for _ in range(2):
        await loading.sweep_loads(work)
    assert await work.db.fetchval("SELECT count(*) FROM lexicon_senses") == 3
    assert await work.db.fetchval("SELECT bool_and(state = 'active') FROM lexicon_loads")


def test_a_starter_relation_names_a_labelled_sense_or_a_bare_word():
    targets = [(row.object, row.object_key) for row in parse([GLOSSARY]).relations]
    assert targets == [("manga", "manga#roupa"), ("gola", None)]
    with pytest.raises(ValueError, match="twice"):
        parse([GLOSSARY, GLOSSARY])
