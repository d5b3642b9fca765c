"""One import, from its file to its facts. Whatever takes long runs off the event loop."""

from asyncio import to_thread
from collections.abc import Sequence

from lastro_bus.work import Work
from lastro_contracts.imports import FactsImported, ImportPhase, ImportReport
from lastro_contracts.knowledge import FactDraft, Hospital
from lastro_database.pool import Record
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.hospitals.repository import hospital_of
from lastro_knowledge_store.imports import bulk_repository as bulk
from lastro_knowledge_store.imports.entries import Entry, read_entries
from lastro_knowledge_store.imports.files import read_sheets
from lastro_knowledge_store.imports.filing import FactKey, Filing
from lastro_knowledge_store.imports.findings import Findings, RowRefused
from lastro_knowledge_store.imports.header import AttributeNames
from lastro_knowledge_store.imports.matching import Matcher
from lastro_knowledge_store.imports.planning import Current, Plan, Planner
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.repository import Job

_HOSPITALS_PER_EVENT = 1_000


async def run_import(work: Work, job: Job, progress: Progress) -> ImportReport:
    """Raises `FileRefused`. Stores nothing in a dry run, or if anything is refused."""
    findings = Findings()
    names = AttributeNames(await attributes.load(work.db))
    entries = await to_thread(
        lambda: read_entries(read_sheets(job.file, names, progress), names, findings, progress)
    )
    progress.phase = ImportPhase.CHECKING
    plan = await _plan(work, entries, findings, progress, locking=not job.dry_run)
    if plan.writes and not (job.dry_run or plan.report.refused):
        progress.phase = ImportPhase.SAVING
        await _save(work, job, plan, progress)
    return plan.report


async def _plan(
    work: Work, entries: Sequence[Entry], findings: Findings, progress: Progress, *, locking: bool
) -> Plan:
    if locking:
        await bulk.lock_names(work.db)
    on_record = await bulk.all_hospitals(work.db)
    matches, new = await to_thread(_match, entries, on_record, findings, progress)
    ids = {match.id for match in matches.values() if isinstance(match, Hospital)}
    if locking:
        await bulk.lock_hospitals(work.db, ids)
    known = await to_thread(_by_key, await bulk.current_facts(work.db, ids))
    topics, used = await attributes.topics(work.db), await bulk.numbers_used(work.db, ids)
    planner = Planner(matches, known, await to_thread(Filing, topics, used), findings)
    return await to_thread(planner.plan, entries, new, progress)


def _match(
    entries: Sequence[Entry], on_record: list[Record], findings: Findings, progress: Progress
) -> tuple[dict[str, Hospital | RowRefused], list[Hospital]]:
    first_seen = {}
    for entry in entries:
        if entry.hospital not in first_seen:
            first_seen[entry.hospital] = entry.spot
    matcher = Matcher([hospital_of(row) for row in on_record], findings)
    return matcher.match(first_seen, progress), matcher.new


def _by_key(rows: list[Record]) -> dict[FactKey, Current]:
    return {(hospital_id, attribute): Current(*fact) for hospital_id, attribute, *fact in rows}


async def _save(work: Work, job: Job, plan: Plan, progress: Progress) -> None:
    await bulk.add_hospitals(work.db, plan.new_hospitals)
    await bulk.stage(work.db, plan.writes, job.author)
    for key in await bulk.staged_over_answers(work.db):  # few, and each has a question to keep
        draft = FactDraft.model_validate(dict(await bulk.unstage(work.db, key)))
        await set_value(await Ledger.open(work, *key), draft, Cause.IMPORT)
    progress.reach(0.7)
    await bulk.add_staged_claims(work.db)
    progress.reach(0.85)
    await bulk.publish_staged_facts(work.db)
    progress.reach(0.98)
    for key in await bulk.staged_under_review(work.db):
        await desk.follow_fact(work, *key, changed=True)
    ids = list(dict.fromkeys(write.hospital.id for write in plan.writes))
    for start in range(0, len(ids), _HOSPITALS_PER_EVENT):
        batch = ids[start : start + _HOSPITALS_PER_EVENT]
        await work.emit(FactsImported(import_id=job.id, hospital_ids=batch))
