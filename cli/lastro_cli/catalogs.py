"""What `lastro catalog` does to files, and says at the terminal."""

import asyncio
import json
import shutil
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import asyncpg

from lastro_claude.client import Claude, ClaudeFailed
from lastro_claude.settings import ClaudeSettings
from lastro_database.pool import OUTAGES
from lastro_database.urls import ConnectionSettingsError
from lastro_deploy.errors import CommandError
from lastro_deploy.urls import check_server_urls
from lastro_query_interpreter.catalog import live
from lastro_query_interpreter.catalog.loading import (
    CatalogError,
    load_catalog,
    load_document,
    read_text,
)
from lastro_query_interpreter.catalog.overlaps import hidden_tables
from lastro_query_interpreter.drafting import enriching
from lastro_query_interpreter.drafting.defaults import Entry
from lastro_query_interpreter.drafting.document import document_text, read_document
from lastro_query_interpreter.drafting.merging import merge
from lastro_query_interpreter.drafting.schema import Draft, full_name, read_schema

T = TypeVar("T")

_NEW_CATALOG = """\
# Drafted by `lastro catalog extract`, which keeps your edits when it runs again.
version: 1
tables:
"""
_CLAUDE_SECONDS = 120


def validate(file: Path, url: str | None = None) -> None:
    with _explained():
        document = load_document(file)
        catalog = document.catalog()
        stored = _from_database(url, lambda: live.read_stored(url, catalog)) if url else {}
        for warning in document.locate(
            [*hidden_tables(catalog), *live.impossible_values(catalog, stored)]
        ):
            print(f"warning: {warning}")
        if url and (mismatches := list(live.mismatches(catalog, stored))):
            raise document.error(mismatches)
    columns = sum(len(table.columns) for table in catalog.tables)
    print(f"{file} is valid. Tables: {len(catalog.tables)}. Columns: {columns}.")


def extract(file: Path, url: str, schemas: Sequence[str]) -> None:
    record = file.with_name(f"{file.stem}.extracted.json")
    with _explained():
        text = read_text(file) if file.exists() else ""
        is_new = not text.strip()
        if not is_new:
            load_catalog(file)
        draft = _read_database(url, schemas)
        document = read_document(_NEW_CATALOG if is_new else text, str(file))
        document["tables"] = document["tables"] or []
        last = [] if is_new else _last_draft(record)
        notes = merge(document, last, draft.tables)
        _replace(file, document_text(document))
        # Tables of the schemas that were not read this time are remembered too.
        drafted = {full_name(table): table for table in (*last, *draft.tables)}
        _replace(record, json.dumps([*drafted.values()], ensure_ascii=False, indent=1) + "\n")
    print(*notes, *draft.remarks, sep="\n")
    validate(file)


def enrich(file: Path, approve: Callable[[], bool]) -> None:
    settings = ClaudeSettings()
    if "claude_timeout" not in settings.model_fields_set:
        settings.claude_timeout = _CLAUDE_SECONDS
    claude = Claude.from_settings(settings)
    if claude is None:
        raise CommandError("enriching a catalog needs ANTHROPIC_API_KEY.")
    # The loop stops while a person reads, so that Ctrl-C works at the question.
    with _explained(), asyncio.Runner() as runner:
        try:
            for index, table in enumerate(load_catalog(file).tables):
                proposals = runner.run(enriching.propose(claude, table))
                text, valid = enriching.apply(read_text(file), index, proposals)
                print(f"{table.full_name}: {len(valid) or 'no'} proposals", *valid, sep="\n  ")
                for proposal in (each for each in proposals if each not in valid):
                    print(f"  left out, since it would make the catalog invalid: {proposal}")
                if valid and approve():
                    _replace(file, text)
        except ClaudeFailed as failure:
            raise CommandError(
                f"Claude gave no usable reply ({failure.cause}). What you accepted is saved."
            ) from failure
        finally:
            runner.run(claude.close())
    validate(file)


def _from_database(url: str, read: Callable[[], Coroutine[Any, Any, T]]) -> T:
    check_server_urls({"LASTRO_QUERY_DATABASE_URL": url})
    try:
        return asyncio.run(read())
    except (ConnectionSettingsError, asyncpg.PostgresError, asyncpg.InterfaceError, *OUTAGES) as e:
        raise CommandError(f"cannot read the database: {str(e) or 'timed out'}") from e


def _read_database(url: str, schemas: Sequence[str]) -> Draft:
    draft = _from_database(url, lambda: read_schema(url, schemas))
    missing = set(schemas) - {table["schema"] for table in draft.tables}
    if missing or not draft.tables:
        where = ", ".join(sorted(missing)) or "the database"
        raise CommandError(f"this role can read no table in {where}.")
    return draft


def _last_draft(record: Path) -> list[Entry]:
    try:
        return list(json.loads(record.read_bytes())) if record.exists() else []
    except ValueError as error:
        raise CommandError(f"{record} is damaged: delete it, and extract again.") from error


def _replace(file: Path, text: str) -> None:
    """Written aside and moved in, so that a failure leaves the old file whole."""
    file = file.resolve()
    draft = file.with_name(f"{file.name}.new")
    draft.write_text(text, encoding="utf-8")
    if file.exists():
        shutil.copymode(file, draft)
    draft.replace(file)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except CatalogError as error:
        raise CommandError(f"the catalog is not valid:\n{error}") from error
    except OSError as error:
        raise CommandError(f"cannot use {error.filename}: {error.strerror}.") from error
