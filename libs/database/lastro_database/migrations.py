"""Versioned SQL migrations: `migrations/NNNN_name.sql` in a package, applied once and in order."""

import hashlib
import logging
from dataclasses import dataclass
from importlib.resources import files

from lastro_database.pool import Connection, Pool

log = logging.getLogger(__name__)


class MigrationError(Exception):
    """The database was migrated by files other than these."""


@dataclass(frozen=True)
class Migration:
    package: str
    name: str
    sql: str

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


def migrations_of(package: str) -> list[Migration]:
    scripts = (file for file in (files(package) / "migrations").iterdir() if file.is_file())
    return [
        Migration(package, script.name, script.read_text(encoding="utf-8"))
        for script in sorted(scripts, key=lambda script: script.name)
        if script.name.endswith(".sql")
    ]


async def migrate(pool: Pool, schema: str, migrations: list[Migration]) -> None:
    """All or nothing. Replicas that start together take turns, and the later find nothing to do."""
    async with pool.acquire() as db, db.transaction():
        # One lock for every schema, because extensions belong to the whole database.
        await db.execute("SELECT pg_advisory_xact_lock(hashtext('lastro.migrations'))")
        applied = await _applied(db, schema)
        for migration in migrations:
            checksum = applied.get((migration.package, migration.name))
            if checksum is None:
                await _apply(db, migration)
            elif checksum != migration.checksum:
                raise MigrationError(
                    f"{migration.package}/{migration.name} has changed since it was applied"
                )


async def _applied(db: Connection, schema: str) -> dict[tuple[str, str], str]:
    # Checked first, so that a role given a ready schema needs no right to create one.
    if not await db.fetchval("SELECT to_regnamespace($1) IS NOT NULL", schema):
        await db.execute(f'CREATE SCHEMA "{schema}"')
    await db.execute(
        """
        CREATE TABLE IF NOT EXISTS migrations (
            package text,
            name text,
            checksum text NOT NULL,
            applied_at timestamptz NOT NULL DEFAULT now(),
            PRIMARY KEY (package, name)
        )
        """
    )
    rows = await db.fetch("SELECT package, name, checksum FROM migrations")
    return {(row["package"], row["name"]): row["checksum"] for row in rows}


async def _apply(db: Connection, migration: Migration) -> None:
    await db.execute(migration.sql)
    await db.execute(
        "INSERT INTO migrations (package, name, checksum) VALUES ($1, $2, $3)",
        migration.package,
        migration.name,
        migration.checksum,
    )
    log.info("migration.applied", extra={"migration": f"{migration.package}/{migration.name}"})
