"""Take a document in, decide what it proposes, and remove it."""

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.documents import (
    BATCH,
    Decided,
    DecideProposals,
    Document,
    GetDocument,
    ListDocuments,
    Removal,
    RemoveDocument,
    StartDocumentImport,
)
from lastro_contracts.imports import FactImport, ImportOptions
from lastro_contracts.knowledge import Review, ReviewStatus
from lastro_contracts.problems import NotFound
from lastro_knowledge_store.documents import repository
from lastro_knowledge_store.documents.approval import Approver, withdraw
from lastro_knowledge_store.facts import reviews_repository as reviews
from lastro_knowledge_store.hospitals import repository as hospitals
from lastro_knowledge_store.imports import repository as imports


async def start_import(work: Work, request: StartDocumentImport) -> FactImport:
    document = request.options
    if document.hospital_id:
        await hospitals.get(work.db, document.hospital_id)
    options = ImportOptions(author=document.author)
    started = await imports.add(work.db, request.digest, request.meta, options, document)
    await imports.unstage(work.db, request.digest)  # a chat is kept only until it has been read
    return started


async def list_documents(work: Work, request: ListDocuments) -> Page[Document]:
    return await repository.page(work.db, request.paging)


async def get_document(work: Work, request: GetDocument) -> Document:
    return await repository.get(work.db, request.document_id)


async def decide_proposals(work: Work, request: DecideProposals) -> Decided:
    """Any that no longer waits is left as it is, so that a repeated request does no harm."""
    db = work.db
    await repository.get(db, request.document_id)
    approver = await Approver.open(work, request.document_id, request.author)
    verdict = ReviewStatus.APPROVED if request.approve else ReviewStatus.REJECTED
    decided = passed_over = 0
    for review_id in request.review_ids:
        review = await reviews.get(db, review_id, lock=True)
        if review.document_id != request.document_id:
            raise NotFound("Uma das revisões não é deste documento.")
        if review.status is not ReviewStatus.PENDING:
            continue
        if request.approve and await _needs_a_look(approver, review, chosen=request.chosen):
            passed_over += 1
            continue
        await reviews.decide(db, review.id, verdict, request.author)
        if request.approve:
            await approver.approve(review)
        decided += 1
    return Decided(decided=decided, passed_over=passed_over)


async def _needs_a_look(approver: Approver, review: Review, *, chosen: bool) -> bool:
    """No answer is replaced in bulk that the gestor was not shown."""
    fact = await approver.fact_replaced_by(review)
    if fact and fact.value not in (review.value, review.current_value):
        await repository.show_beside(approver.work.db, review.id, fact)
        return True
    return review.needs_attention and not chosen


async def remove_document(work: Work, request: RemoveDocument) -> Removal:
    db, document_id = work.db, request.document_id
    await repository.get(db, document_id)
    await repository.lock_hospitals(db, document_id)
    await repository.drop_pending(db, document_id, None)
    standing = await repository.live_claims(db, document_id, limit=BATCH + 1)
    for held in standing[:BATCH]:
        await withdraw(work, held, request.author or request.meta.caller.client)
    if finished := len(standing) <= BATCH:
        await repository.delete(db, document_id)
    return Removal(finished=finished)
