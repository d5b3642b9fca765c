"""Which of the lexicon's handlers serves which message."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from lastro_bus.service import Service
from lastro_bus.store import Store
from lastro_contracts import concepts, lexicon
from lastro_knowledge_store.lexicon import editing, loading, queries
from lastro_knowledge_store.lexicon.binding import bind_stored_relations
from lastro_knowledge_store.lexicon.starter_glossary import FOLDER, load_starter, read_files


@asynccontextmanager
async def _prepared(store: Store) -> AsyncIterator[None]:
    async with store.writing() as work:
        await load_starter(work, read_files(FOLDER))
        await bind_stored_relations(work.db)
    yield


def wire_lexicon(service: Service) -> None:
    service.alongside(_prepared)

    service.on_query(concepts.LookUpConcepts, queries.look_up)
    service.on_query(concepts.ResolveTerms, queries.resolve_terms)
    service.on_query(concepts.FindPath, queries.find_path)
    service.on_query(concepts.GetNeighbourhood, queries.get_neighbourhood)
    service.on_query(concepts.ListSenses, queries.list_senses)

    service.on_command(concepts.AddSense, editing.add_sense)
    service.on_command(concepts.CorrectSense, editing.correct_sense)
    service.on_command(concepts.RemoveSense, editing.remove_sense)
    service.on_command(concepts.AddRelation, editing.add_relation)
    service.on_command(concepts.RemoveRelation, editing.remove_relation)

    service.on_command(lexicon.BeginImport, loading.begin_import)
    service.on_command(lexicon.StageChunk, loading.stage_chunk)
    service.on_command(lexicon.ActivateImport, loading.activate_import)
    service.on_command(lexicon.AbandonImport, loading.abandon_import)
    service.on_command(lexicon.RemoveSource, loading.remove_source)
    service.on_query(lexicon.ListSources, loading.list_sources)
    service.every(3, loading.sweep_loads)
