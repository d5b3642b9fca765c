"""An import whose replica goes away is never left running."""

import hashlib

import asyncpg

from lastro_contracts import documents, imports, knowledge
from lastro_knowledge_store.imports.worker import MAX_ATTEMPTS
from lastro_knowledge_store.settings import KnowledgeSettings
from lastro_knowledge_store.wiring import build
from tests.support.waiting import eventually_async

FILE = "hospital;wifi\nUPA Ipê;sim\n".encode()


def sheet(digest):
    return imports.StartFactImport(digest=digest, options={})


def manual(digest):
    return documents.StartDocumentImport(digest=digest, options={"name": "Manual"})


async def interrupted_import(backend, bus, *, attempts, start=sheet, file=FILE):
    """Stop the only replica while its import waits, half saved, for a lock that we hold."""
    settings = KnowledgeSettings(**backend.settings)
    db = await asyncpg.connect(settings.database_url.get_secret_value())
    async with build(settings).running():
        await db.execute("BEGIN; LOCK knowledge.fact_versions, knowledge.documents IN SHARE MODE")
        digest = hashlib.sha256(file).hexdigest()
        await bus.ask(imports.StageFileChunk(digest=digest, number=0, content=file))
        job = await bus.ask(start(digest))
        await eventually_async(lambda: db.fetchval("SELECT true FROM pg_locks WHERE NOT granted"))
    await db.execute(f"UPDATE knowledge.fact_imports SET attempts = {attempts}; COMMIT")
    await db.close()

    async def finished():
        now = await bus.ask(imports.GetFactImport(import_id=job.id))
        return now.status != "running" and now

    async with build(settings).running():
        return await eventually_async(finished), (await bus.ask(knowledge.ListFacts())).items


async def test_the_next_replica_starts_it_over(backend, bus):
    job, facts = await interrupted_import(backend, bus, attempts=1)
    assert (job.status, job.report.hospitals_created) == ("done", 1)
    assert [(fact.value, fact.version) for fact in facts] == [("Tem wifi", 1)]


async def test_a_document_is_started_over_too(backend, bus):
    file = "O vestiário fica no térreo.".encode()
    job, _ = await interrupted_import(backend, bus, attempts=1, start=manual, file=file)
    assert (job.status, job.report.added, job.report.document.edition) == ("done", 1, 1)


async def test_one_that_keeps_being_interrupted_fails_and_stores_nothing(backend, bus):
    job, facts = await interrupted_import(backend, bus, attempts=MAX_ATTEMPTS)
    assert (job.status, job.problem.code, facts) == ("failed", "IMPORT_INTERRUPTED", [])
