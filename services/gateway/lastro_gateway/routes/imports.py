"""Facts in and out as spreadsheets."""

import asyncio
from typing import Annotated, Literal
from uuid import UUID

from fastapi import Query, Request, Response

from lastro_contracts import imports
from lastro_contracts.envelope import Scope
from lastro_contracts.imports import MAX_FILE_BYTES, ExportedFact, FactImport
from lastro_gateway.routing import ask, bus_of, protected_router
from lastro_gateway.spreadsheets import csv_download
from lastro_gateway.uploads import FILE_SCHEMA, stage_body
from lastro_gateway.workbooks import XLSX, xlsx_download

router = protected_router(Scope.GESTOR, "imports", max_body=MAX_FILE_BYTES)

_FORMATS = {"text/csv": FILE_SCHEMA, XLSX: FILE_SCHEMA}
_HEADER = (
    "hospital",
    "atributo",
    "valor",
    "disponivel",
    "fonte",
    "autor",
    "pergunta",
    "todos os hospitais",
)
_YES_NO = {True: "sim", False: "não", None: ""}


@router.post(
    "/facts/import",
    status_code=202,
    openapi_extra={"requestBody": {"required": True, "content": _FORMATS}},
)
async def import_facts(
    request: Request, options: Annotated[imports.ImportOptions, Query()]
) -> FactImport:
    """The body is the file itself, CSV, xlsx, xls or ods, whatever its Content-Type says."""
    digest = await stage_body(request)
    return await ask(request, imports.StartFactImport(digest=digest, options=options))


@router.get("/imports/{import_id}")
async def get_import(request: Request, import_id: UUID) -> FactImport:
    return await ask(request, imports.GetFactImport(import_id=import_id))


@router.get("/facts/export", response_class=Response, responses={200: {"content": _FORMATS}})
async def export_facts(
    request: Request, form: Annotated[Literal["csv", "xlsx"], Query(alias="format")] = "csv"
) -> Response:
    """Every current fact, passwords included, as a file that imports back unchanged."""
    facts = await bus_of(request).ask_all(lambda paging: imports.ExportFacts(paging=paging))
    return await asyncio.to_thread(_download, facts, form)


def _row(fact: ExportedFact) -> tuple[str, ...]:
    said = fact.value, _YES_NO[fact.available], fact.source.value, fact.author or ""
    return fact.hospital, fact.attribute, *said, fact.question or "", _YES_NO[fact.agency_wide]


def _download(facts: list[ExportedFact], form: str) -> Response:
    rows = sorted(map(_row, facts))
    if form == "xlsx":
        return xlsx_download("fatos", _HEADER, rows)
    return csv_download("fatos", _HEADER, rows, marked=True)
