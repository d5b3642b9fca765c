"""Manuals and chat exports, and the verdicts on what they propose."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import documents
from lastro_contracts.base import Name, Page, Paging
from lastro_contracts.documents import BATCH, BulkVerdict, Decided, Document
from lastro_contracts.envelope import Scope
from lastro_contracts.imports import MAX_FILE_BYTES, FactImport
from lastro_contracts.knowledge import ListReviews, ReviewFilter
from lastro_gateway.routing import ask, bus_of, protected_router
from lastro_gateway.uploads import FILE_SCHEMA, stage_body

router = protected_router(Scope.GESTOR, "documents", max_body=MAX_FILE_BYTES)

_BODY = {"required": True, "content": {"application/octet-stream": FILE_SCHEMA}}


@router.post("/documents", status_code=202, openapi_extra={"requestBody": _BODY})
async def import_document(
    request: Request, options: Annotated[documents.DocumentOptions, Query()]
) -> FactImport:
    """The body is a PDF, docx or text manual, or a WhatsApp export. Follow it at /imports/{id}."""
    digest = await stage_body(request)
    return await ask(request, documents.StartDocumentImport(digest=digest, options=options))


@router.get("/documents")
async def list_documents(request: Request, paging: Annotated[Paging, Query()]) -> Page[Document]:
    return await ask(request, documents.ListDocuments(paging=paging))


@router.get("/documents/{document_id}")
async def get_document(request: Request, document_id: UUID) -> Document:
    return await ask(request, documents.GetDocument(document_id=document_id))


@router.post("/documents/{document_id}/approve")
async def approve_proposals(
    request: Request, document_id: UUID, body: BulkVerdict | None = None
) -> Decided:
    return await _decide(request, document_id, body or BulkVerdict(), approve=True)


@router.post("/documents/{document_id}/reject")
async def reject_proposals(
    request: Request, document_id: UUID, body: BulkVerdict | None = None
) -> Decided:
    return await _decide(request, document_id, body or BulkVerdict(), approve=False)


@router.delete("/documents/{document_id}", status_code=204)
async def remove_document(request: Request, document_id: UUID, author: Name | None = None) -> None:
    """Withdraws every answer that came from it."""
    finished = False
    while not finished:
        removal = documents.RemoveDocument(document_id=document_id, author=author)
        finished = (await bus_of(request).ask(removal)).finished


async def _decide(
    request: Request, document_id: UUID, verdict: BulkVerdict, *, approve: bool
) -> Decided:
    bus, ids = bus_of(request), verdict.review_ids
    if ids is None:
        waiting = await bus.ask_all(
            lambda page: ListReviews(filter=ReviewFilter(document_id=document_id, **dict(page)))
        )
        ids = [review.id for review in waiting]
    decided = passed_over = 0
    for start in range(0, max(len(ids), 1), BATCH):
        batch = documents.DecideProposals(
            document_id=document_id,
            review_ids=ids[start : start + BATCH],
            approve=approve,
            chosen=verdict.review_ids is not None,
            author=verdict.author,
        )
        done = await bus.ask(batch)
        decided, passed_over = decided + done.decided, passed_over + done.passed_over
    return Decided(decided=decided, passed_over=passed_over)
