"""Runs the imports that wait, one at a time across all replicas.

An import and its verdict are one transaction. If its replica dies, nothing of it is left, and
the next replica to look starts it over.
"""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from lastro_bus.background import in_background, repeat
from lastro_bus.store import Store, is_passing
from lastro_bus.work import Work
from lastro_contracts.documents import DocumentOptions
from lastro_contracts.envelope import on_behalf_of
from lastro_contracts.imports import ImportReport
from lastro_contracts.problems import Internal, Problem
from lastro_knowledge_store.imports import repository
from lastro_knowledge_store.imports.findings import FileRefused, Findings, Spot
from lastro_knowledge_store.imports.importing import run_import
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.repository import Job
from lastro_knowledge_store.imports.vocabulary import FILE

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
_POLL_SECONDS = 0.2

ImportDocument = Callable[[Work, bytes, DocumentOptions, Progress], Awaitable[ImportReport]]


@asynccontextmanager
async def running_imports(import_document: ImportDocument, store: Store) -> AsyncIterator[None]:
    run_next = partial(_run_next, import_document, store)
    async with in_background([repeat("imports", _POLL_SECONDS, run_next)]):
        yield


async def _run_next(import_document: ImportDocument, store: Store) -> None:
    async with store.reading() as work:
        if not await repository.any_running(work.db):
            return
    async with store.writing() as work:
        if not await repository.take_turn(work.db):
            return
        # Counted outside the transaction, or a file that kills its reader would never be given up.
        async with store.reading() as aside:
            job = await repository.attempt_oldest(aside.db)
        if job is None:
            return
        with on_behalf_of(job.meta.caller, job.meta.correlation_id):
            report, problem = await _attempt(import_document, store, work, job)
            await repository.finish(work.db, job.id, report, problem)
            totals = report.model_dump(include={"rows", "added", "changed", "refused"})
            log.info(
                "import.finished", extra={"import_id": job.id, "dry_run": job.dry_run, **totals}
            )


async def _attempt(
    import_document: ImportDocument, store: Store, work: Work, job: Job
) -> tuple[ImportReport, Problem | None]:
    if job.attempts > MAX_ATTEMPTS:
        return ImportReport(), Problem(code="IMPORT_INTERRUPTED", message=FILE["interrupted"])
    findings, progress = Findings(), Progress()
    showing = repeat("import.progress", _POLL_SECONDS, partial(_show, store, job, progress))
    try:
        async with in_background([showing]), work.db.transaction():
            if job.document:
                report = await import_document(work, job.file, job.document, progress)
            else:
                report = await run_import(work, job, findings, progress)
    except FileRefused as refused:
        findings.refuse(Spot(), refused)
        return findings.report(), Problem(code=refused.cause.name, message=str(refused))
    except Exception as error:
        if is_passing(error) or isinstance(error, InterruptedError):
            raise
        log.exception("import.failed", extra={"import_id": job.id})
        return ImportReport(), Internal(FILE["internal"]).problem
    finally:
        progress.abandoned = True
    if job.dry_run or not report.refused:
        return report, None
    message = FILE["refused"].format(count=report.refused, first=report.refusals[0].message)
    return report, Problem(code="ROWS_REFUSED", message=message)


async def _show(store: Store, job: Job, progress: Progress) -> None:
    async with store.reading() as work:
        await repository.advance(work.db, job.id, progress.phase, progress.fraction)
