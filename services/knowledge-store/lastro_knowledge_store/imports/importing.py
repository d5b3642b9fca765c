"""One import, from its file to its facts. Whatever takes long runs off the event loop."""

from asyncio import to_thread
from dataclasses import replace
from itertools import filterfalse

from lastro_bus.work import Work
from lastro_contracts.imports import FactsImported, ImportPhase, ImportReport, RefusalCause
from lastro_contracts.knowledge import FactDraft, Hospital
from lastro_database.pool import Record
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.facts import desk
from lastro_knowledge_store.facts.editing import set_value
from lastro_knowledge_store.facts.ledger import Cause, Ledger
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.hospitals.repository import hospital_of
from lastro_knowledge_store.imports import bulk_repository as bulk
from lastro_knowledge_store.imports import repository
from lastro_knowledge_store.imports.columns import AttributeNames, Meanings
from lastro_knowledge_store.imports.entries import Contents, read_contents
from lastro_knowledge_store.imports.files import read_sheets
from lastro_knowledge_store.imports.filing import FactKey, Filing
from lastro_knowledge_store.imports.findings import FileRefused, Findings, Spot
from lastro_knowledge_store.imports.matching import Matcher, hospital_test, with_aliases
from lastro_knowledge_store.imports.planning import Current, Plan, Planner
from lastro_knowledge_store.imports.progress import Progress
from lastro_knowledge_store.imports.repository import Job
from lastro_knowledge_store.imports.vocabulary import heading_key, say

_HOSPITALS_PER_EVENT = 1_000


async def run_import(work: Work, job: Job, findings: Findings, progress: Progress) -> ImportReport:
    """Raises `FileRefused`. Stores nothing in a dry run, or if anything is refused."""
    db = work.db
    names = AttributeNames(await attributes.load(db))
    meanings = Meanings(names, job.options, await repository.remembered_columns(db))
    on_record = [hospital_of(row) for row in await bulk.all_hospitals(db)]
    contents = await to_thread(read_file, job, meanings, on_record, findings, progress)
    progress.phase = ImportPhase.CHECKING
    plan, renamed = await _plan(work, job, contents, findings, progress)
    if not (job.dry_run or plan.report.refused):
        progress.phase = ImportPhase.SAVING
        await repository.remember_columns(db, meanings.chosen)
        await bulk.add_hospitals(db, plan.new_hospitals)
        for hospital in renamed:
            await hospitals.save(db, hospital)
        await _save(work, job, plan, progress)
    return plan.report


def read_file(
    job: Job, meanings: Meanings, on_record: list[Hospital], findings: Findings, progress: Progress
) -> Contents:
    for choice in filterfalse(meanings.is_valid, meanings.chosen.values()):
        raise FileRefused(say("file", "unknown_choice", choice=choice), RefusalCause.UNKNOWN_COLUMN)
    sheets = read_sheets(job.file, progress)
    contents = read_contents(sheets, meanings, hospital_test(on_record), findings, progress)
    titles = [column.title for column in findings.columns] + [e.title for e in contents.entries]
    present = set(map(heading_key, set(titles)))
    for title in job.options.titles:
        if heading_key(title) not in present:
            findings.warn(Spot(), "no_such_column", name=title)
            meanings.chosen.pop(heading_key(title), None)
    return contents


async def _plan(
    work: Work, job: Job, contents: Contents, findings: Findings, progress: Progress
) -> tuple[Plan, list[Hospital]]:
    """With the hospitals that gain aliases."""
    db = work.db
    if not job.dry_run:
        await bulk.lock_names(db)
    on_record = [hospital_of(row) for row in await bulk.all_hospitals(db)]
    matcher = Matcher(on_record, findings)
    matches = await to_thread(matcher.match, contents.hospitals, progress)
    ids = {match.id for match in matches.values() if isinstance(match, Hospital)}
    if not job.dry_run:
        await bulk.lock_hospitals(db, ids)
    aliases = [
        (hospital, alias, spot)
        for name, alias, spot in contents.aliases
        if isinstance(hospital := matches[name], Hospital)
    ]
    everyone = [*on_record, *matcher.new]
    renamed = await to_thread(with_aliases, aliases, everyone, findings) if aliases else []
    known = await to_thread(_by_key, await bulk.current_facts(db, ids))
    filing = await to_thread(Filing, await attributes.topics(db), await bulk.numbers_used(db, ids))
    changed = await bulk.changed_since(db, job.options.preview, ids)
    planner = Planner(matches, known, filing, findings, changed)
    plan = await to_thread(planner.plan, contents, matcher.new, progress)
    had = {hospital.id: len(hospital.aliases) for hospital in everyone}
    added = sum(len(hospital.aliases) - had[hospital.id] for hospital in renamed)
    return replace(plan, report=plan.report.model_copy(update={"aliases_added": added})), renamed


def _by_key(rows: list[Record]) -> dict[FactKey, Current]:
    return {(hospital_id, attribute): Current(*fact) for hospital_id, attribute, *fact in rows}


async def _save(work: Work, job: Job, plan: Plan, progress: Progress) -> None:
    await bulk.stage(work.db, plan.writes, job.author)
    for key in await bulk.staged_over_answers(work.db):  # few, and each has a question to keep
        draft = FactDraft.model_validate(dict(await bulk.unstage(work.db, key)))
        await set_value(await Ledger.open(work, *key), draft, Cause.IMPORT)
    progress.advance_to(0.7)
    await bulk.add_staged_claims(work.db)
    progress.advance_to(0.85)
    await bulk.publish_staged_facts(work.db)
    progress.advance_to(0.98)
    for key in await bulk.staged_under_review(work.db):
        await desk.follow_fact(work, *key, changed=True)
    ids = list(dict.fromkeys(write.hospital.id for write in plan.writes))
    for start in range(0, len(ids), _HOSPITALS_PER_EVENT):
        batch = ids[start : start + _HOSPITALS_PER_EVENT]
        await work.emit(FactsImported(import_id=job.id, hospital_ids=batch))
