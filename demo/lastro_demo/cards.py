"""The card tables, in schemas of their own beside Lastro's, and the role that reads them."""

import os
from datetime import date, datetime
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from lastro_bus.client import Bus
from lastro_bus.settings import ServiceSettings
from lastro_database.connections import connect
from lastro_demo.card_rows import invent
from lastro_deploy.demo_settings import READER, SEED_SETTING

_SCHEMAS = ("card_account_authorization", "credit")
_MARK = "Lastro demo, as of "


async def add_cards(_bus: Bus) -> None:
    if os.environ.get(SEED_SETTING):
        settings = ServiceSettings()
        reader = urlsplit(os.environ["LASTRO_QUERY_DATABASE_URL"])
        await seed(
            settings.database_url.get_secret_value(),
            datetime.now(settings.timezone).date(),
            reader.password if reader.username == READER else None,
        )


async def seed(url: str, today: date, reader_password: str | None) -> None:
    """Does nothing to tables that were already filled today."""
    db = await connect(url, application_name="lastro-demo")
    try:
        async with db.transaction():
            await db.execute("SELECT pg_advisory_xact_lock(hashtext($1))", _MARK)
            if await _marks(db) != [f"{_MARK}{today}"] * len(_SCHEMAS):
                await _fill(db, today)
            if reader_password:
                await _admit_reader(db, reader_password)
    finally:
        await db.close()


async def _marks(db: Any) -> list[str]:
    rows = await db.fetch(
        """
        SELECT nspname, coalesce(obj_description(oid, 'pg_namespace'), '') AS mark
        FROM pg_namespace WHERE nspname = ANY($1)
        """,
        _SCHEMAS,
    )
    for name, mark in rows:
        if not mark.startswith(_MARK):
            raise ValueError(f"the database has a schema “{name}” that is not the demo's.")
    return [row["mark"] for row in rows]


async def _fill(db: Any, today: date) -> None:
    await db.execute(f"DROP SCHEMA IF EXISTS {', '.join(_SCHEMAS)} CASCADE")
    await db.execute((files(__package__) / "cards.sql").read_text(encoding="utf-8"))
    for (schema, table), rows in invent(today).items():
        records = [tuple(row.values()) for row in rows]
        await db.copy_records_to_table(
            table, schema_name=schema, columns=[*rows[0]], records=records
        )
        await db.execute(f"ANALYZE {schema}.{table}")
    for schema in _SCHEMAS:
        await db.execute(f"COMMENT ON SCHEMA {schema} IS '{_MARK}{today}'")


async def _admit_reader(db: Any, password: str) -> None:
    if not await db.fetchval("SELECT true FROM pg_roles WHERE rolname = $1", READER):
        await db.execute(f"CREATE ROLE {READER} LOGIN")
    literal = await db.fetchval("SELECT quote_literal($1::text)", password)
    schemas = ", ".join(_SCHEMAS)
    await db.execute(
        f"""
        ALTER ROLE {READER} PASSWORD {literal};
        ALTER ROLE {READER} SET default_transaction_read_only = on;
        GRANT USAGE ON SCHEMA {schemas} TO {READER};
        GRANT SELECT ON ALL TABLES IN SCHEMA {schemas} TO {READER};
        """
    )
