"""Take a file in, say how its import is going, and hand the facts out."""

from lastro_bus.work import Work
from lastro_contracts.base import Done, Page
from lastro_contracts.imports import (
    ExportedFact,
    ExportFacts,
    FactImport,
    GetFactImport,
    StageFileChunk,
    StartFactImport,
)
from lastro_knowledge_store.imports import bulk_repository, repository


async def stage_chunk(work: Work, request: StageFileChunk) -> Done:
    await repository.stage(work.db, request)
    return Done()


async def start_import(work: Work, request: StartFactImport) -> FactImport:
    if request.options.preview:
        await repository.get(work.db, request.options.preview)
    return await repository.add(work.db, request.digest, request.meta, request.options)


async def get_import(work: Work, request: GetFactImport) -> FactImport:
    return await repository.get(work.db, request.import_id)


async def export_facts(work: Work, request: ExportFacts) -> Page[ExportedFact]:
    return await bulk_repository.exported(work.db, request.paging)


async def forget_old_imports(work: Work) -> None:
    await repository.forget_old(work.db)
