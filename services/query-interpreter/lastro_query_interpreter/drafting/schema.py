"""A live database's tables, in the catalog's shape."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import asyncpg

from lastro_database.connections import Session, connect
from lastro_database.pool import Record
from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.inflection import is_adjective, phrase_key, spelled_out
from lastro_query_interpreter.drafting.defaults import Entry, add_words
from lastro_query_interpreter.drafting.naming import from_comment, in_portuguese, is_kind

_DATA = load_data(__package__, "schema.yaml")
_TYPES = {native: ours for ours, natives in _DATA["types"].items() for native in natives}
_SAMPLE_ROWS = 10_000
_MOST_VALUES = 60
_LONGEST_VALUE = 40
_STORED = {"uuid": "uuid", "bpchar": "char", "timestamp": "local"}
_FIRST_KEYS = ("name", "schema", "type", "description", "synonyms")
_LISTED = re.compile(r"CHECK \(+(?:\w+|\"[^\"]+\")\)?(?:::text)? = ANY \(+ARRAY\[(.*)\][\w:\[\])]+")
_PERSONAL = re.compile(r"\S@\S|(?:\d[-. ]?){10}")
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
        _relate_by_name(draft)
        add_words(draft.tables)
        return Draft(
            [_tidy(table) for table in draft.tables if table.get("columns")], draft.remarks
        )
    finally:
        await db.close()


async def _read(db: Session, sql: str, *arguments: object) -> list[Record]:
    """The limits are the transaction's, since a pooler may hand the session to someone else."""
    async with db.transaction(readonly=True):
        await db.execute("SET LOCAL statement_timeout = '30s'")
        return await db.fetch(sql, *arguments)


async def _table(db: Session, columns: list[Record], remarks: list[str]) -> Entry:
    first = columns[0]
    table = {
        "name": first["table"],
        "schema": first["schema"],
        "description": first["table_comment"],
    }
    for row in filter(_is_secret, columns):
        remarks.append(f"{full_name(table)}.{row['name']}: left out, since it looks like a secret")
    columns = [row for row in columns if not _is_secret(row)]
    entries = [_column(row) for row in columns]
    is_of_people = any("sensitive" in entry for entry in entries)
    for row, entry in zip(columns, entries, strict=True):
        try:
            if _may_hold_codes(row, entry, is_of_people=is_of_people):
                entry |= await _sampled_values(db, row)
            if _is_looked_up(row, entry):
                entry |= await _spelling(db, row)
        except asyncpg.QueryCanceledError:
            remarks.append(f"{full_name(table)}.{row['name']}: its values took too long")
    return _without_blanks(table) | {"columns": entries}


def _column(row: Record) -> Entry:
    declared = row["labels"] or _listed_by(row["checks"])
    kind = "text" if row["labels"] else _TYPES.get(row["type"], "other")
    is_money = _is(row, "money") or (row["has_cents"] and in_portuguese(row["name"]) == "taxa")
    kind = "money" if kind == "number" and is_money and not _is(row, "rate") else kind
    is_cents = kind == "integer" and is_kind("cents", spelled_out(row["name"]), row["comment"])
    kind = "money" if is_cents else kind
    is_id = (
        kind == "integer" and "id" in spelled_out(row["name"]).split() and "tax" not in row["name"]
    )
    is_reference = row["is_reference"] or is_id
    may_tell = kind in ("text", "integer", "number", "money", "other") and not is_reference
    is_sensitive = may_tell and not declared and _is(row, "sensitive") and not _is(row, "coded")
    flags = {
        "sensitive": is_sensitive,
        "unique": row["is_unique"],
        "required": row["is_required"],
        "cents": is_cents,
    }
    return _without_blanks(
        {
            "name": row["name"],
            "type": kind,
            "description": row["comment"],
            "stored": "enum" if row["labels"] else _STORED.get(row["type"]),
            **{flag: "true" for flag, holds in flags.items() if holds},
            "values": {code: [] for code in declared if kind in ("text", "integer")},
        }
    )


def _listed_by(checks: Sequence[str]) -> list[str]:
    """The values of a CHECK (column IN (…)), as PostgreSQL prints it."""
    lists = (match[1] for check in checks if (match := _LISTED.fullmatch(check)))
    return [number or text.replace("''", "'") for text, number in _LITERAL.findall(next(lists, ""))]


def _is(row: Record, kind: str) -> bool:
    name = re.sub(r"(?<=[a-z])(?=[A-Z\d])", "_", row["name"])
    comment = from_comment(row["comment"])
    # "Canal de entrada: email, chat" is about a channel.
    return is_kind(kind, name, in_portuguese(name), comment and comment.split()[0])


def _is_flag(row: Record) -> bool:
    return is_adjective(fold(in_portuguese(row["name"]))) and " " not in in_portuguese(row["name"])


def _is_secret(row: Record) -> bool:
    return _TYPES.get(row["type"], "other") in ("text", "other") and _is(row, "secret")


def _may_hold_codes(row: Record, entry: Entry, *, is_of_people: bool) -> bool:
    is_code = (
        entry["type"] == "text"
        or (row["type"] == "int2" and _is_flag(row))
        or (entry["type"] == "integer" and _is(row, "coded"))
    )
    is_settled = "values" in entry or "sensitive" in entry or row["is_reference"]
    is_private = is_of_people and (_is(row, "name") or row["is_unique"])
    is_id = row["type"] == "uuid" or (row["is_key"] and entry["type"] == "integer")
    is_prose = _is(row, "prose") and not row["is_unique"]
    return is_code and row["is_stored"] and not (is_settled or is_private or is_id or is_prose)


def _is_looked_up(row: Record, entry: Entry) -> bool:
    is_text = row["type"] in ("text", "varchar", "bpchar") and "values" not in entry
    is_code = row["is_indexed"] or "sensitive" in entry or row["type"] == "bpchar"
    return is_text and row["is_stored"] and (is_code or _is(row, "prose"))


def _sample(row: Record) -> str:
    column, schema, table = (
        '"' + row[k].replace('"', '""') + '"' for k in ("name", "schema", "table")
    )
    return f"SELECT {column}::text AS value FROM {schema}.{table} WHERE {column} IS NOT NULL"


async def _sampled_values(db: Session, row: Record) -> Entry:
    sample = await _read(
        db,
        f"SELECT left(value, $1) FROM ({_sample(row)} LIMIT $2) AS sample",
        _LONGEST_VALUE + 1,
        _SAMPLE_ROWS,
    )
    counts = Counter(value for (value,) in sample)
    # A small table's names and codes are what people call its rows.
    is_lookup = len(sample) <= _MOST_VALUES and not any(value.isdigit() for value in counts)
    repeats = len(counts) <= min(_MOST_VALUES, len(sample) // 2)
    is_unfit = any(len(value) > _LONGEST_VALUE or _PERSONAL.search(value) for value in counts)
    if not (counts and (repeats or is_lookup)) or is_unfit:
        return {}
    # Later rows, and text that people type freely, may hold other values.
    is_typed = len({fold(value) for value in counts}) < len(counts)
    is_open = len(sample) == _SAMPLE_ROWS or is_typed or not repeats
    return _without_blanks({"open": "true" * is_open, "values": {v: [] for v in sorted(counts)}})


async def _spelling(db: Session, row: Record) -> Entry:
    """How every value is written. The database answers, and no value leaves it."""
    (found,) = await _read(
        db,
        f"""
        SELECT bool_and(value ~ '^[0-9]*$') AS digits, bool_and(value ~ '^[ -`{{-~]*$') AS upper,
               bool_and(value ~ '^[ -@[-~]*$') AS lower
        FROM ({_sample(row)}) AS sample
        """,
    )
    case = next((case for case in ("upper", "lower") if found[case] and row["is_indexed"]), None)
    return {"digits": "true"} if found["digits"] else _without_blanks({"case": case})


def _relate(draft: Draft, keys: Sequence[Record]) -> None:
    tables = {full_name(table): table for table in draft.tables}
    readable = {name: {column["name"] for column in t["columns"]} for name, t in tables.items()}
    usable = dict.fromkeys(
        (ours, theirs, tuple(our_columns), tuple(their_columns))
        for ours, theirs, our_columns, their_columns in keys
        if readable.get(ours, set()) >= {*our_columns}
        and readable.get(theirs, set()) >= {*their_columns}
    )
    for ours, theirs, our_columns, their_columns in usable:
        link = {"table": theirs, "on": dict(zip(our_columns, their_columns, strict=True))}
        tables[ours].setdefault("relationships", []).append(link)


def _relate_by_name(draft: Draft) -> None:
    """`cliente_id` points to `clientes`, even where no constraint says so."""
    targets = {}
    for table in draft.tables:
        own = phrase_key(in_portuguese(table["name"]))
        for key in (c for c in table["columns"] if "unique" in c and _stem(c) in ((), own)):
            targets[table["schema"], own] = table, key
    for table in draft.tables:
        linked = {name for link in table.get("relationships", ()) for name in link["on"]}
        for column in (each for each in table["columns"] if each["name"] not in linked):
            other, key = targets.get((table["schema"], _stem(column) or ()), (table, {}))
            if other is not table and all(column.get(k) == key.get(k) for k in ("type", "stored")):
                link = {"table": full_name(other), "on": {column["name"]: key["name"]}}
                table.setdefault("relationships", []).append(link)
                draft.remarks.append(
                    f"{full_name(table)}.{column['name']}: linked to {link['table']} by its name"
                )


def _stem(column: Entry) -> tuple[str, ...] | None:
    """What an id is of, by its name. None if it is no id."""
    words = spelled_out(column["name"]).split()
    rest = " ".join(word for word in words if word != "id")
    return (phrase_key(in_portuguese(rest)) if rest else ()) if "id" in words else None


def _tidy(entry: Entry) -> Entry:
    """With its name first and its long lists last."""
    ordered = sorted(entry, key=lambda key: (key not in _FIRST_KEYS, key == "values"))
    tidy = {key: entry[key] for key in ordered}
    return tidy | ({"columns": list(map(_tidy, entry["columns"]))} if "columns" in entry else {})


def _without_blanks(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}
