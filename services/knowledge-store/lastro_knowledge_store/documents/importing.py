"""One document, from its file to the reviews that it opens."""

from asyncio import to_thread
from dataclasses import replace
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.documents import DocumentOptions
from lastro_contracts.imports import (
    DocumentKind,
    DocumentReport,
    ImportPhase,
    ImportReport,
    RowWarning,
)
from lastro_contracts.knowledge import ReviewReason
from lastro_contracts.problems import NotFound
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.attributes import repository as attributes
from lastro_knowledge_store.documents import repository
from lastro_knowledge_store.documents.candidates import Candidate, Extracted
from lastro_knowledge_store.documents.current import CurrentFacts
from lastro_knowledge_store.documents.editions import Approved, Differences, differences
from lastro_knowledge_store.documents.files import extract
from lastro_knowledge_store.documents.vocabulary import refusal
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.facts.claim import Status
from lastro_knowledge_store.facts.reviews_repository import Proposal
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.imports.bulk_repository import all_hospitals
from lastro_knowledge_store.imports.progress import Progress


async def import_document(
    work: Work, file: bytes, options: DocumentOptions, progress: Progress
) -> ImportReport:
    """Raises `FileRefused`. No answer is added, changed or withdrawn before a gestor's verdict."""
    db, topics = work.db, await attributes.topics(work.db)
    on_record = [hospitals.hospital_of(row) for row in await all_hospitals(db)]
    found = await to_thread(extract, file, options, on_record, topics, progress)
    progress.phase = ImportPhase.SAVING
    await hospitals.lock_names(db)
    options, found = await _after_merges(work, options, found)
    document_id, edition = await repository.add_edition(db, options, found.kind)
    await repository.lock_hospitals(db, document_id)
    changes = await _compare(work, document_id, found, topics)
    proposals = [
        *(_proposal(it, old, document_id, topics) for it, old in changes.proposed),
        *(_removal(old, document_id, options) for old in changes.removed),
    ]
    current = CurrentFacts(db, topics)
    for proposal in progress.over(proposals, up_to=0.98):
        await reviews.add(db, proposal.model_copy(update={"author": options.author}))
        asked = proposal.hospital_id, proposal.question or "", proposal.value
        if proposal.value and (fact := await current.answering(*asked)):
            await repository.show_beside(db, proposal.id, fact)
    changed = sum(old is not None for _, old in changes.proposed)
    return ImportReport(
        rows=found.rows,
        added=len(changes.proposed) - changed,
        changed=changed,
        unchanged=changes.unchanged,
        warned=len(found.warnings),
        warnings=[RowWarning(message=message) for message in found.warnings],
        document=DocumentReport(
            id=document_id, kind=found.kind, edition=edition, removed=len(changes.removed)
        ),
    )


async def _after_merges(
    work: Work, options: DocumentOptions, found: Extracted
) -> tuple[DocumentOptions, Extracted]:
    """A hospital may have been merged or removed while the file was being read."""
    now: dict[UUID | None, UUID | None] = {None: None}
    for named in filter(None, {options.hospital_id, *(it.hospital_id for it in found.candidates)}):
        try:
            now[named] = (await hospitals.get(work.db, named)).id
        except NotFound as error:
            raise refusal("no_hospital") from error
    candidates = [replace(it, hospital_id=now[it.hospital_id]) for it in found.candidates]
    moved = options.model_copy(update={"hospital_id": now[options.hospital_id]})
    return moved, replace(found, candidates=candidates)


async def _compare(work: Work, document_id: UUID, found: Extracted, topics: Topics) -> Differences:
    """Also clears away what the edition makes moot."""
    db = work.db
    approved = await repository.approved(db, document_id)
    rejected = await repository.rejected(db, document_id)
    changes = await to_thread(differences, found.candidates, approved, rejected)
    if found.kind is DocumentKind.CHAT:
        # Every iPhone export has the same name, so one chat never takes back what another said.
        matters = [
            f"{it.hospital_id or ''}{matter_of(it.question, topics).key}" for it in found.candidates
        ]
        await repository.drop_pending(db, document_id, matters)
        return replace(changes, proposed=[(it, None) for it, _ in changes.proposed], removed=[])
    await repository.drop_pending(db, document_id, None)
    moved = [(old.claim_id, new.page) for new, old in changes.kept if new.page != old.page]
    await repository.turn_pages(db, moved)
    # Or an undo could bring back words that the manual no longer has.
    kept = {old.claim_id for _, old in changes.kept}
    hidden = [it.claim_id for it in approved if not it.is_told and it.claim_id not in kept]
    await claims.retire(db, hidden, Status.WITHDRAWN)
    return changes


def _proposal(new: Candidate, old: Approved | None, document_id: UUID, topics: Topics) -> Proposal:
    return Proposal(
        reason=ReviewReason.PROPOSED,
        concerns=list(new.concerns),
        hospital_id=new.hospital_id,
        attribute=None,
        value=new.value,
        question=new.question,
        matter=matter_of(new.question, topics).key,
        document_id=document_id,
        document=new.source,
        page=new.page,
        passage=new.digest,
        times_asked=new.times_asked,
        replaces=old.claim_id if old else None,
    )


def _removal(old: Approved, document_id: UUID, options: DocumentOptions) -> Proposal:
    return Proposal(
        reason=ReviewReason.PROPOSED,
        hospital_id=old.hospital_id,
        attribute=None,
        value="",
        question=old.question,
        document_id=document_id,
        document=options.name,
        page=old.page,
        replaces=old.claim_id,
    )
