"""The tables `import_chunks`, `fact_imports` and `import_columns`."""

from collections.abc import Mapping
from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.documents import DocumentOptions
from lastro_contracts.envelope import Meta
from lastro_contracts.imports import (
    FactImport,
    ImportOptions,
    ImportPhase,
    ImportReport,
    ImportStatus,
    StageFileChunk,
)
from lastro_contracts.problems import Conflict, NotFound, Problem
from lastro_database.pool import Connection

_VIEW = "id, status, dry_run, phase, progress, report, problem, created_at"


class Job(Model):
    id: UUID
    dry_run: bool
    author: str | None
    options: ImportOptions
    document: DocumentOptions | None
    """Set when the file is a manual or a chat."""
    file: bytes
    meta: Meta
    attempts: int


async def stage(db: Connection, chunk: StageFileChunk) -> None:
    await db.execute(
        """
        INSERT INTO import_chunks (digest, number, content) VALUES ($1, $2, $3)
        ON CONFLICT (digest, number) DO UPDATE SET content = $3, staged_at = now()
        """,
        chunk.digest,
        chunk.number,
        chunk.content,
    )


async def unstage(db: Connection, digest: str) -> None:
    await db.execute("DELETE FROM import_chunks WHERE digest = $1", digest)


async def add(
    db: Connection,
    digest: str,
    meta: Meta,
    options: ImportOptions,
    document: DocumentOptions | None = None,
) -> FactImport:
    """The chunks that were staged must make up the whole file."""
    row = await db.fetchrow(
        f"""
        INSERT INTO fact_imports (dry_run, author, meta, options, document, file)
        SELECT $2, $3, $4, $5, $6, file FROM (
            SELECT string_agg(content, '' ORDER BY number) AS file
            FROM import_chunks WHERE digest = $1
        ) AS staged WHERE encode(sha256(file), 'hex') = $1
        RETURNING {_VIEW}
        """,
        digest,
        options.dry_run,
        options.author,
        meta,
        options,
        document,
    )
    if row is None:
        raise Conflict("O arquivo não chegou inteiro. Envie-o de novo.")
    return FactImport.model_validate(dict(row))


async def get(db: Connection, import_id: UUID) -> FactImport:
    row = await db.fetchrow(f"SELECT {_VIEW} FROM fact_imports WHERE id = $1", import_id)
    if row is None:
        raise NotFound("Não há importação com esse id.")
    return FactImport.model_validate(dict(row))


async def any_running(db: Connection) -> bool:
    return bool(await db.fetchval("SELECT true FROM fact_imports WHERE status = 'running' LIMIT 1"))


async def take_turn(db: Connection) -> bool:
    """One import runs at a time. The turn ends with the transaction, as when a replica dies."""
    # The settings free the turn, and the locks, of a replica that froze or lost its network.
    await db.execute(
        """
        SET LOCAL idle_in_transaction_session_timeout = '5min';
        SET LOCAL client_connection_check_interval = '1s'
        """
    )
    return bool(await db.fetchval("SELECT pg_try_advisory_xact_lock(hashtext('lastro.imports'))"))


async def attempt_oldest(db: Connection) -> Job | None:
    row = await db.fetchrow(
        """
        UPDATE fact_imports SET attempts = attempts + 1, phase = 'reading' WHERE id = (
            SELECT id FROM fact_imports WHERE status = 'running' ORDER BY created_at LIMIT 1
        ) RETURNING id, dry_run, author, options, document, file, meta, attempts
        """
    )
    return Job.model_validate(dict(row)) if row else None


async def advance(db: Connection, import_id: UUID, phase: ImportPhase, progress: float) -> None:
    await db.execute(
        """
        UPDATE fact_imports SET phase = $2, progress = greatest(progress, $3)
        WHERE id = $1 AND status = 'running'
        """,
        import_id,
        phase,
        round(progress, 3),
    )


async def finish(
    db: Connection, import_id: UUID, report: ImportReport, problem: Problem | None
) -> None:
    await db.execute(
        """
        UPDATE fact_imports
        SET status = $2, report = $3, problem = $4, phase = 'finished', progress = 1,
            file = NULL, document = NULL
        WHERE id = $1
        """,
        import_id,
        ImportStatus.FAILED if problem else ImportStatus.DONE,
        report,
        problem,
    )


async def remembered_columns(db: Connection) -> dict[str, str]:
    return {
        row[0]: row[1] for row in await db.fetch("SELECT title_key, choice FROM import_columns")
    }


async def remember_columns(db: Connection, choices: Mapping[str, str]) -> None:
    await db.executemany(
        """
        INSERT INTO import_columns (title_key, choice) VALUES ($1, $2)
        ON CONFLICT (title_key) DO UPDATE SET choice = $2
        """,
        list(choices.items()),
    )


async def forget_old(db: Connection) -> None:
    await db.execute("DELETE FROM import_chunks WHERE staged_at < now() - interval '15 minutes'")
    await db.execute(
        """
        DELETE FROM fact_imports
        WHERE status <> 'running' AND created_at < now() - interval '30 days'
        """
    )
