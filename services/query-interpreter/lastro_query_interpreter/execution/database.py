"""The user's database, which is only ever read."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from zoneinfo import ZoneInfo

import asyncpg

from lastro_bus.store import Store
from lastro_contracts.problems import Conflict, Rejected, Unavailable
from lastro_database.pool import Connection, Pool, is_outage
from lastro_query_interpreter.execution.cells import Sheet
from lastro_query_interpreter.sql import Statement
from lastro_query_interpreter.wording import say

log = logging.getLogger(__name__)

CONNECTIONS = 4

_CONNECT_SECONDS = 3
_PROBE_SECONDS = 1
_ROWS_PER_FETCH = 128
_NO_ENTRY = (asyncpg.InvalidAuthorizationSpecificationError, asyncpg.InvalidCatalogNameError)


class UserDatabase:
    def __init__(self, url: str | None, timeout: float, zone: ZoneInfo) -> None:
        self.zone = zone
        self._url = url
        self._timeout = timeout
        self._pool: Pool | None = None

    @asynccontextmanager
    async def opened(self, _store: Store) -> AsyncIterator[None]:
        """Connects on first use, so that prompts are interpreted even while it is down."""
        if self._url:
            self._pool = await asyncpg.create_pool(
                self._url,
                min_size=0,
                max_size=CONNECTIONS,
                timeout=_CONNECT_SECONDS,
                statement_cache_size=0,  # its schema may change under us
                server_settings={"application_name": "lastro-query-reader"},
            )
        try:
            yield
        finally:
            if self._pool:
                self._pool.terminate()

    async def fill(self, sheet: Sheet, statement: Statement) -> None:
        async with self._reading(self._timeout) as db:
            cursor = db.cursor(statement.sql, *statement.parameters, prefetch=_ROWS_PER_FETCH)
            async for record in cursor:
                if not sheet.take(record.values()):
                    break

    async def probe(self, statement: Statement) -> list[bool]:
        async with self._reading(min(self._timeout, _PROBE_SECONDS)) as db:
            (record,) = await db.fetch(statement.sql, *statement.parameters)
        return list(record.values())

    @asynccontextmanager
    async def _reading(self, seconds: float) -> AsyncIterator[Connection]:
        if self._pool is None:
            raise Conflict(
                say("no_database"),
                code="DATABASE_NOT_CONFIGURED",
                suggestions=[say("set_database")],
            )
        try:
            async with (
                asyncio.timeout(seconds + _CONNECT_SECONDS),
                self._pool.acquire() as db,
                db.transaction(readonly=True),
            ):
                # The zone decides which day a timestamp falls on.
                await db.execute(
                    """
                    SELECT set_config('statement_timeout', $1, true),
                           set_config('TimeZone', $2, true)
                    """,
                    str(round(seconds * 1000)),
                    self.zone.key,
                )
                yield db
        except (asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
            raise _explain(error, seconds) from error


def _explain(error: Exception, seconds: float) -> Rejected | Unavailable:
    state = getattr(error, "sqlstate", None)
    log.warning("query.failed", extra={"error": type(error).__name__, "sqlstate": state})
    if isinstance(error, asyncpg.QueryCanceledError):
        message = say("timed_out", seconds=seconds)
        return Rejected(message, code="QUERY_TIMEOUT", suggestions=[say("narrow_it")])
    if is_outage(error) or isinstance(error, _NO_ENTRY):
        return Unavailable(say("database_down"), details={"cause": type(error).__name__})
    if isinstance(error, asyncpg.SyntaxOrAccessError):
        message = say("mismatch", cause=str(error).splitlines()[0])
        return Rejected(message, code="CATALOG_MISMATCH", suggestions=[say("extract_again")])
    # The server's own words could quote a value from a sensitive column.
    return Rejected(say("query_failed", state=state), code="QUERY_FAILED")
