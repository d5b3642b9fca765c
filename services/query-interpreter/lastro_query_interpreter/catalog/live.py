"""A catalog against the database that it describes. Only the system tables are read."""

from collections.abc import Iterator, Mapping

from lastro_database.connections import connect
from lastro_database.pool import Record
from lastro_query_interpreter.catalog.model import Catalog, Column, Table
from lastro_query_interpreter.catalog.validation import Faults, Place

Stored = Mapping[str, Mapping[str, Record]]
"""Each table that the database has, by its full name, with its columns by theirs."""

_COLUMNS = """
SELECT a.attname AS name, format_type(a.atttypid, NULL) AS type, t.typcategory::text AS category,
       has_schema_privilege(c.relnamespace, 'USAGE')
           AND has_column_privilege(c.oid, a.attnum, 'SELECT') AS is_readable,
       ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.oid) AS labels
FROM pg_class c
JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
JOIN pg_type t ON t.oid = a.atttypid
WHERE c.relname::text = $1 AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
  AND coalesce(n.nspname::text = $2, pg_table_is_visible(c.oid))
"""
# PostgreSQL's categories that each type may be stored as: Numeric, String, Boolean or Date.
_CATEGORIES = {
    "integer": "N",
    "number": "NS",
    "money": "NS",
    "boolean": "B",
    "date": "D",
    "timestamp": "DS",
    "time": "D",
}


async def read_stored(url: str, catalog: Catalog) -> Stored:
    db = await connect(url, application_name="lastro-catalog", statement_cache_size=0)
    try:
        found = {
            t.full_name: await db.fetch(_COLUMNS, t.name, t.schema_name) for t in catalog.tables
        }
    finally:
        db.terminate()
    return {name: {row["name"]: row for row in rows} for name, rows in found.items() if rows}


def mismatches(catalog: Catalog, stored: Stored) -> Faults:
    """What would make a query fail."""
    for n, table in enumerate(catalog.tables):
        if table.full_name not in stored:
            yield ("tables", n, "name"), f"the database has no table {table.full_name}"
    for place, table, column, row in _columns(catalog, stored):
        name = f"{table.full_name}.{column.name}"
        if row is None:
            yield (*place, "name"), f"the database has no column {name}"
        elif not row["is_readable"]:
            yield (*place, "name"), f"this role may not read {name}"
        elif row["category"] not in _CATEGORIES.get(column.type, row["category"]):
            yield (*place, "type"), f"{name} is stored as {row['type']}, not as {column.type}"


def impossible_values(catalog: Catalog, stored: Stored) -> Faults:
    for place, _, column, row in _columns(catalog, stored):
        for code in column.values:
            if code and row and row["labels"] and code not in row["labels"]:
                yield (*place, "values", code), f"the enum {row['type']} has no such value"


def _columns(
    catalog: Catalog, stored: Stored
) -> Iterator[tuple[Place, Table, Column, Record | None]]:
    for n, table in enumerate(catalog.tables):
        if rows := stored.get(table.full_name):
            for m, column in enumerate(table.columns):
                yield ("tables", n, "columns", m), table, column, rows.get(column.name)
