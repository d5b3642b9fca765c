"""Interpreting and executing requests for data; the catalog and its learned terms."""

import asyncio
from typing import Annotated, Literal
from uuid import UUID

from fastapi import Query, Request, Response

from lastro_bus.client import Bus
from lastro_contracts import queries
from lastro_contracts.base import Page, Paging
from lastro_contracts.envelope import Scope
from lastro_contracts.queries import Interpretation, LearnedTerm, Prompt, RowLimit, Rows
from lastro_gateway.routing import ask, bus_of, protected_router
from lastro_gateway.spreadsheets import csv_download

router = protected_router(Scope.QUERY, "queries")
terms_router = protected_router(Scope.GESTOR, "queries")
audit_router = protected_router(Scope.ADMIN, "queries")

_EXPORT_GRACE_SECONDS = 10


@router.post("/query/interpret")
async def interpret_prompt(request: Request, body: Prompt) -> Interpretation:
    """Read a request for data, and store its query. Nothing runs until it is executed."""
    return (await ask(request, queries.InterpretPrompt(prompt=body))).accepted()


@router.get("/query/{query_id}")
async def get_query(request: Request, query_id: UUID) -> Interpretation:
    return await ask(request, queries.GetQuery(query_id=query_id))


@router.post("/query/{query_id}/share", status_code=204)
async def share_query(request: Request, query_id: UUID) -> None:
    """Open the query to every client that has the `query` scope and its id."""
    await ask(request, queries.ShareQuery(query_id=query_id))


@router.post(
    "/query/{query_id}/execute", response_model=Rows, responses={200: {"content": {"text/csv": {}}}}
)
async def execute_query(
    request: Request,
    query_id: UUID,
    body: RowLimit | None = None,
    form: Annotated[Literal["json", "csv"] | None, Query(alias="format")] = None,
) -> Rows | Response:
    """A page as JSON, or every row as CSV with `?format=csv` or `Accept: text/csv`."""
    message = queries.ExecuteQuery(query_id=query_id, rows=body or RowLimit())
    if form == "json" or not (form or "text/csv" in request.headers.get("accept", "")):
        return (await ask(request, message)).accepted().keyed()
    return await _export(bus_of(request), message.model_copy(update={"is_export": True}))


async def _export(bus: Bus, message: queries.ExecuteQuery) -> Response:
    # With no idempotency key: a stored reply would name batches that were already taken.
    executed = await bus.ask(message, timeout=queries.EXPORT_SECONDS + _EXPORT_GRACE_SECONDS)
    grid = executed.accepted()
    rows = list(grid.cells)
    for batch_id in executed.rest:
        rows += (await bus.ask(queries.TakeBatch(batch_id=batch_id))).cells
    name = f"consulta-{message.query_id}"
    download = await asyncio.to_thread(csv_download, name, grid.columns, rows)
    download.headers["X-Is-Partial"] = str(grid.is_partial).lower()
    download.headers["X-Row-Count"] = str(grid.row_count)
    return download


@router.get("/catalog/sources")
async def list_sources(
    request: Request, paging: Annotated[Paging, Query()]
) -> Page[queries.CatalogSource]:
    """The tables, with their vocabulary. Empty when no catalog is configured."""
    return await ask(request, queries.ListSources(paging=paging))


@terms_router.get("/catalog/terms")
async def list_terms(request: Request, paging: Annotated[Paging, Query()]) -> Page[LearnedTerm]:
    """The terms that gestores taught, oldest first."""
    return await ask(request, queries.ListTerms(paging=paging))


@terms_router.delete("/catalog/terms/{term_id}")
async def undo_term(request: Request, term_id: UUID) -> LearnedTerm:
    return await ask(request, queries.UndoTerm(term_id=term_id))


@audit_router.get("/executions")
async def list_executions(
    request: Request, paging: Annotated[Paging, Query()]
) -> Page[queries.Execution]:
    """Who ran which query, newest first."""
    return await ask(request, queries.ListExecutions(paging=paging))
