"""A live database's tables, in the catalog's shape."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import asyncpg

from lastro_database.connections import Session, connect
from lastro_database.pool import Record
from lastro_portuguese.data import load_data
from lastro_portuguese.plurals import singulars
from lastro_portuguese.text import words

Entry = dict[str, Any]
"""A table, column or relationship as the YAML file spells it, with every scalar as text."""

_DATA = load_data(__package__, "schema.yaml")
_TYPES = {native: ours for ours, natives in _DATA["types"].items() for native in natives}
_SAMPLE_ROWS = 10_000
_MOST_VALUES = 30
_LONGEST_VALUE = 40
_LISTED = re.compile(r"CHECK \(+(?:\w+|\"[^\"]+\")\)?(?:::text)? = ANY \(+ARRAY\[(.*)\][\w:\[\])]+")
_LITERAL = re.compile(r"'((?:[^']|'')*)'|(-?\d+)")


@dataclass(frozen=True)
class Draft:
    tables: list[Entry]
    remarks: list[str]


def full_name(table: Entry) -> str:
    return f"{table['schema']}.{table['name']}" if table.get("schema") else str(table["name"])


async def read_schema(url: str, schemas: Sequence[str]) -> Draft:
    """Every table and view that the role may read, in these schemas or else in all."""
    db = await connect(url, application_name="lastro-catalog", timeout=10, statement_cache_size=0)
    try:
        draft = Draft([], [])
        rows = await _read(db, _DATA["queries"]["columns"], schemas)
        for _, columns in groupby(rows, lambda row: (row["schema"], row["table"])):
            draft.tables.append(await _table(db, list(columns), draft.remarks))
        _relate(draft, await _read(db, _DATA["queries"]["foreign_keys"]))
        return draft
    finally:
        await db.close()


async def _read(db: Session, sql: str, *arguments: object) -> list[Record]:
    """The limits are the transaction's, since a pooler may hand the session to someone else."""
    async with db.transaction(readonly=True):
        await db.execute("SET LOCAL statement_timeout = '30s'")
        return await db.fetch(sql, *arguments)


async def _table(db: Any, columns: list[Record], remarks: list[str]) -> Entry:
    first = columns[0]
    table = {
        "name": first["table"],
        "schema": first["schema"],
        "description": first["table_comment"],
    }
    entries = [_column(row) for row in columns]
    for row, entry in zip(columns, entries, strict=True):
        if _may_hold_codes(row, entry):
            try:
                entry |= await _sampled_values(db, row)
            except asyncpg.QueryCanceledError:
                remarks.append(f"{full_name(table)}.{row['name']}: its values took too long")
    return _without_blanks(table | {"columns": entries})


def _column(row: Record) -> Entry:
    declared = row["labels"] or _listed_by(row["checks"])
    kind = "text" if row["labels"] else _TYPES.get(row["type"], "other")
    return _without_blanks(
        {
            "name": row["name"],
            "type": kind,
            "description": row["comment"],
            "values": {code: [] for code in declared if kind in ("text", "integer")},
            "sensitive": "true" if kind != "boolean" and _is_named(row, "sensitive") else None,
        }
    )


def _listed_by(checks: Sequence[str]) -> list[str]:
    """The values of a CHECK (column IN (…)), as PostgreSQL prints it."""
    lists = (match[1] for check in checks if (match := _LISTED.fullmatch(check)))
    return [number or text.replace("''", "'") for text, number in _LITERAL.findall(next(lists, ""))]


def _is_named(row: Record, kind: str) -> bool:
    parts = words(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", row["name"]))
    return any(form in _DATA[kind] for part in parts for form in (part, *singulars(part)))


def _may_hold_codes(row: Record, entry: Entry) -> bool:
    is_code = entry["type"] == "text" or (entry["type"] == "integer" and _is_named(row, "coded"))
    is_settled = "values" in entry or "sensitive" in entry or row["is_key"]
    return is_code and row["is_stored"] and row["type"] != "uuid" and not is_settled


async def _sampled_values(db: Any, row: Record) -> Entry:
    column, schema, table = (
        '"' + row[k].replace('"', '""') + '"' for k in ("name", "schema", "table")
    )
    sample = await _read(
        db,
        f"""
        SELECT left({column}::text, $1) FROM {schema}.{table}
        WHERE {column} IS NOT NULL LIMIT $2
        """,
        _LONGEST_VALUE + 1,
        _SAMPLE_ROWS,
    )
    counts = Counter(value for (value,) in sample)
    repeats = 0 < len(counts) <= min(_MOST_VALUES, len(sample) // 2)
    if not repeats or any(len(value) > _LONGEST_VALUE for value in counts):
        return {}
    # Rows beyond the sample may hold other values.
    is_open = "true" if len(sample) == _SAMPLE_ROWS else None
    return _without_blanks({"values": {value: [] for value in sorted(counts)}, "open": is_open})


def _relate(draft: Draft, keys: Sequence[Record]) -> None:
    tables = {full_name(table): table for table in draft.tables}
    readable = {name: {column["name"] for column in t["columns"]} for name, t in tables.items()}
    usable = dict.fromkeys(
        (ours, theirs, tuple(our_columns), tuple(their_columns))
        for ours, theirs, our_columns, their_columns in keys
        if readable.get(ours, set()) >= {*our_columns}
        and readable.get(theirs, set()) >= {*their_columns}
    )
    between = Counter(frozenset(key[:2]) for key in usable)
    for ours, theirs, our_columns, their_columns in usable:
        # Keeping one of several would answer about the origin when the destination was meant.
        if ours == theirs or between[frozenset((ours, theirs))] > 1:
            draft.remarks.append(
                f"{ours}: the key on {', '.join(our_columns)} is left out, "
                "since a catalog holds one relationship for each pair of different tables. "
                "A view for each role gives each key a table of its own"
            )
            continue
        link = {"table": theirs, "on": dict(zip(our_columns, their_columns, strict=True))}
        tables[ours].setdefault("relationships", []).append(link)


def _without_blanks(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}
