"""The requests that import and remove whole sources."""

from datetime import timedelta
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts import lexicon
from lastro_contracts.base import Done, Page
from lastro_contracts.concepts import ConceptsImported, Tier
from lastro_contracts.lexicon import LexiconSource
from lastro_contracts.problems import Conflict, NotFound, Rejected
from lastro_database.pool import Record
from lastro_knowledge_store.lexicon import load_repository as loads
from lastro_knowledge_store.lexicon.binding import inherited_ids
from lastro_knowledge_store.lexicon.identity import STARTER, TEAM, TIERS
from lastro_knowledge_store.lexicon.rows import rows_of

_ABANDONED_AFTER = timedelta(hours=1)


async def begin_import(work: Work, request: lexicon.BeginImport) -> lexicon.LexiconImport:
    _refuse_built_in(STARTER if request.source.tier is Tier.STARTER else request.source.name)
    load = await loads.begin(work.db, request.source)
    return lexicon.LexiconImport(id=load["import_id"])


async def stage_chunk(work: Work, request: lexicon.StageChunk) -> Done:
    load, number = await _load(work, request.import_id, shared=True), request.number
    if load["state"] != "staging":
        raise Conflict("Esta importação já foi concluída.")
    if await loads.claim_chunk(work.db, load["id"], number):
        rows = rows_of(request.chunk, number, load["name"], load["priority"])
        await loads.insert(work.db, load["id"], rows)
        if number in (1, 8):
            await loads.refresh_statistics(work.db)
    return Done()


async def activate_import(work: Work, request: lexicon.ActivateImport) -> LexiconSource:
    load = await _load(work, request.import_id)
    if load["state"] == "active":
        return loads.source_of(load)
    staged = await loads.chunk_numbers(work.db, load["id"])
    if len(staged) != request.chunks or any(number >= request.chunks for number in staged):
        raise Conflict(
            f"A importação está incompleta: esperava as partes de 0 a {request.chunks - 1} "
            f"e recebeu {len(staged)}. Nada foi alterado."
        )
    return await swap_in(work, load)


async def swap_in(work: Work, load: Record) -> LexiconSource:
    if previous := await loads.lock_source(work.db, load["name"]):
        if TIERS[load["priority"]] is Tier.TEAM:
            old, new = [await loads.senses(work.db, each["id"]) for each in (previous, load)]
            await loads.renumber(work.db, load["id"], inherited_ids(old, new))
        await loads.retire(work.db, previous["id"])
    active = await loads.activate(work.db, load["id"])
    await loads.refresh_statistics(work.db)
    await work.emit(ConceptsImported(source=load["name"]))
    return loads.source_of(active)


async def abandon_import(work: Work, request: lexicon.AbandonImport) -> Done:
    load = await _load(work, request.import_id)
    if load["state"] != "staging":
        raise Conflict("Esta importação já foi concluída.")
    await loads.retire(work.db, load["id"])
    return Done()


async def list_sources(work: Work, _request: lexicon.ListSources) -> Page[LexiconSource]:
    return Page(items=await loads.active_sources(work.db))


async def remove_source(work: Work, request: lexicon.RemoveSource) -> Done:
    _refuse_built_in(request.name)
    load = await loads.lock_source(work.db, request.name)
    if load is None:
        raise NotFound(f"Não há uma fonte chamada “{request.name}”.")
    await loads.retire(work.db, load["id"])
    await work.emit(ConceptsImported(source=request.name))
    return Done()


async def sweep_loads(work: Work) -> None:
    await loads.retire_idle(work.db, _ABANDONED_AFTER)
    await loads.sweep(work.db)


async def _load(work: Work, import_id: UUID, *, shared: bool = False) -> Record:
    load = await loads.find_and_lock(work.db, import_id, shared=shared)
    if load is None:
        raise NotFound("Esta importação não existe, foi abandonada ou já foi substituída.")
    return load


def _refuse_built_in(name: str) -> None:
    if name in (TEAM, STARTER):
        raise Rejected(f"A fonte “{name}” é do próprio Lastro: altere os verbetes um a um.")
