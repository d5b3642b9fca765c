"""Everyday questions on a whole database, run against PostgreSQL.

Each line of a questions file has `text` and `sql`. A question is right if its rows are those of
the SQL, or if `sql` is null and it is refused. Any other rows are silently wrong.
"""

import argparse
import asyncio
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from decimal import Decimal
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zoneinfo import ZoneInfo

import asyncpg
from ruamel.yaml import YAML

from evaluation.figures import Figure, read_cases, show
from evaluation.query_prompts import Verdict, figures, shown
from lastro_claude.client import Claude
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.folders import DataFolder
from lastro_query_interpreter.catalog.loading import load_catalog, parse_catalog
from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.drafting.document import document_text
from lastro_query_interpreter.drafting.schema import read_schema
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.sql import render

DATABASES = Path(__file__).parent / "cases" / "databases"
ZONE = ZoneInfo("America/Sao_Paulo")
# The questions that name a month or a year were written on this day.
TODAY = date(2026, 12, 30)

_ALL_ROWS = 1_000_000
_RIGHT = {"draft": 0.65, "edited": 0.85}


@contextmanager
def server() -> Iterator[Postgres]:
    with TemporaryDirectory() as folder:
        postgres = Postgres(DataFolder(Path(folder) / "data"), durable=False)
        postgres.start()
        try:
            postgres.wait_ready()
            yield postgres
        finally:
            postgres.stop()


def on_the_day(sql: str, day: date = TODAY) -> str:
    """With the clock stopped at noon, so that rows and references agree on every run."""
    sql = re.sub(r"(?i)\bcurrent_date\b", f"DATE '{day}'", sql)
    sql = re.sub(r"(?i)\blocaltimestamp\b", f"TIMESTAMP '{day} 12:00'", sql)
    return re.sub(r"(?i)\bnow\(\)|\bcurrent_timestamp\b", f"TIMESTAMPTZ '{day} 12:00'", sql)


async def load(url: str, schema: Path, day: date = TODAY) -> None:
    script = await asyncio.to_thread(schema.read_text, encoding="utf-8-sig")
    db = await asyncpg.connect(url, server_settings={"TimeZone": ZONE.key})
    try:
        await db.execute(on_the_day(script, day))
    finally:
        await db.close()


async def catalogs(url: str, folder: Path) -> dict[str, Catalog]:
    tables = (await read_schema(url, [])).tables
    draft = _catalog(tables)
    edits = YAML(typ="base").load(folder / "edits.yaml")
    for name, changes in edits.items():
        _edit(next(table for table in tables if table["name"] == name), changes)
    return {"draft": draft, "edited": _catalog(tables)}


def _catalog(tables: list[dict[str, Any]]) -> Catalog:
    return parse_catalog(document_text({"tables": tables}))


def _edit(entry: dict[str, Any], changes: dict[str, Any]) -> None:
    """Lists grow. A column is found by its name, and a relationship by its key's."""
    for key, change in changes.items():
        if key in ("columns", "relationships"):
            for name, inner in change.items():
                _edit(
                    next(e for e in entry[key] if name in (e.get("name"), *e.get("on", ()))), inner
                )
        elif isinstance(change, dict):
            _edit(entry.setdefault(key, {}), change)
        else:
            entry[key] = [*entry.get(key, ()), *change] if isinstance(change, list) else change


async def judge(
    db: Any, result: Interpretation | Refused, sql: str | None, catalog: Catalog, day: date = TODAY
) -> Verdict:
    if isinstance(result, Refused):
        return "refused" if sql else "right"
    if sql is None:
        return "wrong"
    statement = render(result.plan, catalog, result.plan.most_rows or _ALL_ROWS, ZONE)
    found = await db.fetch(on_the_day(statement.sql, day), *statement.parameters)
    rows = [[_cell(c) for c in row] for row in found]
    expected = [[_cell(c) for c in row] for row in await db.fetch(on_the_day(sql, day))]
    is_ordered = (
        "ORDER BY" in sql
        and "LIMIT" not in sql
        and " OVER " not in sql
        and "DISTINCT ON" not in sql
    )
    return "right" if _holds(rows, expected, is_ordered) else "wrong"


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        local = value.astimezone(ZONE) if value.tzinfo else value
        return local.date() if local.time() == time() else local.replace(tzinfo=None)
    is_number = isinstance(value, float | Decimal)
    return round(float(str(value)) + 1e-9, 2) if is_number else value


def _holds(
    rows: Sequence[list[object]], expected: Sequence[list[object]], is_ordered: bool
) -> bool:
    """Whether some of the result's columns are the reference's, row for row."""
    if len(rows) != len(expected) or not rows:
        return len(rows) == len(expected)
    wanted = [Counter(column) for column in zip(*expected, strict=True)]
    useful = [n for n, column in enumerate(zip(*rows, strict=True)) if Counter(column) in wanted]
    arrange = list if is_ordered else Counter
    return any(
        arrange(tuple(row[n] for n in chosen) for row in rows) == arrange(map(tuple, expected))
        for chosen in permutations(useful, len(wanted))
    )


async def _create(postgres: Postgres, name: str) -> str:
    admin = await asyncpg.connect(postgres.url)
    try:
        await admin.execute(f'CREATE DATABASE "{name}"')
    finally:
        await admin.close()
    return postgres.url_of(name)


async def _ask(url: str, catalog: Catalog, questions: Path, day: date) -> list[tuple[Verdict, str]]:
    interpreter, verdicts = Interpreter(catalog), []
    db = await asyncpg.connect(url, server_settings={"TimeZone": ZONE.key})
    try:
        for row in read_cases(questions):
            result = interpreter.interpret(row["text"], today=day)
            verdict = await judge(db, result, row["sql"], catalog, day)
            verdicts.append((verdict, f"{shown(row['text'], result)} [{row['sql']}]"))
    finally:
        await db.close()
    return verdicts


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """Each folder has `schema.sql`, `questions.jsonl`, and `edits.yaml` to add to its draft."""
    if claude:
        return []
    found, folders = [], sorted(await asyncio.to_thread(cases.glob, "*/"))
    with server() as postgres:
        for folder in folders:
            await load(url := await _create(postgres, folder.name), folder / "schema.sql")
            for state, catalog in (await catalogs(url, folder)).items():
                verdicts = await _ask(url, catalog, folder / "questions.jsonl", TODAY)
                found += figures(f"{folder.name}, {state}", verdicts, right=_RIGHT[state], wrong=0)
    return found


async def evaluate_one(schema: Path, questions: Path, path: Path | None) -> list[Figure]:
    today, state = datetime.now(ZONE).date(), "edited" if path else "draft"
    with server() as postgres:
        await load(url := await _create(postgres, "evaluated"), schema, today)
        catalog = load_catalog(path) if path else _catalog((await read_schema(url, [])).tables)
        verdicts = await _ask(url, catalog, questions, today)
    return figures(state, verdicts, right=_RIGHT[state], wrong=0)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evaluation.databases", description=__doc__)
    parser.add_argument("schema", type=Path, help="SQL that creates the tables and fills them")
    parser.add_argument("questions", type=Path, help="JSON Lines")
    parser.add_argument("catalog", type=Path, nargs="?", help="by default, the unedited draft")
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    arguments = parser.parse_args()
    for path in filter(None, (arguments.schema, arguments.questions, arguments.catalog)):
        if not path.is_file():
            parser.error(f"{path} is not a file")
    found = asyncio.run(evaluate_one(arguments.schema, arguments.questions, arguments.catalog))
    show(found, arguments.misses)
    return 0 if all(figure.met for figure in found) else 1


if __name__ == "__main__":
    raise SystemExit(main())
