"""The user's database, which is only ever read."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from zoneinfo import ZoneInfo

import asyncpg

from lastro_bus.store import Store
from lastro_contracts.problems import Conflict, Rejected, Unavailable
from lastro_database.connections import Session, create_pool
from lastro_database.pool import OUTAGES, Connection, Pool, is_outage
from lastro_database.urls import ConnectionSettingsError
from lastro_query_interpreter.execution.sheet import Sheet
from lastro_query_interpreter.sql import Statement
from lastro_query_interpreter.wording import say

log = logging.getLogger(__name__)

CONNECTIONS = 4

_GRACE_SECONDS = 2
_PROBE_SECONDS = 1
_ROWS_PER_FETCH = 1_024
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
            self._pool = await create_pool(
                self._url,
                application_name="lastro-query-reader",
                max_size=CONNECTIONS,
                statement_cache_size=0,  # its schema may change under us
                command_timeout=None,
                reset=_leave_as_it_is,
            )
        try:
            yield
        finally:
            if self._pool:
                self._pool.terminate()

    async def fill(self, sheet: Sheet, statement: Statement, seconds: float | None = None) -> None:
        """Each fetch has the query's time-out, and all of them together have `seconds`."""
        seconds = max(seconds or 0, self._timeout)
        async with self._transaction(self._timeout, lasting=seconds) as db:
            deadline = time.monotonic() + seconds
            cursor = await db.cursor(statement.sql, *statement.parameters)
            while True:
                records = await cursor.fetch(_ROWS_PER_FETCH)
                if not all(map(sheet.take, records)) or len(records) < _ROWS_PER_FETCH:
                    return
                if time.monotonic() > deadline:
                    raise _timed_out(seconds)

    async def probe(self, statement: Statement) -> list[bool]:
        async with self._transaction(min(self._timeout, _PROBE_SECONDS)) as db:
            (record,) = await db.fetch(statement.sql, *statement.parameters)
        return list(record.values())

    @asynccontextmanager
    async def _transaction(self, seconds: float, lasting: float = 0) -> AsyncIterator[Connection]:
        if self._pool is None:
            raise Conflict(
                say("no_database"),
                code="DATABASE_NOT_CONFIGURED",
                suggestions=[say("set_database")],
            )
        try:
            async with (
                self._pool.acquire() as db,
                _dropped_after(max(seconds, lasting) + _GRACE_SECONDS, db),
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
        except ConnectionSettingsError as error:
            message = say("bad_database_url", cause=error)
            raise Conflict(message, code="DATABASE_NOT_CONFIGURED") from error
        except (asyncpg.PostgresError, asyncpg.InterfaceError, *OUTAGES) as error:
            raise _explain(error, seconds) from error


@asynccontextmanager
async def _dropped_after(seconds: float, db: Connection) -> AsyncIterator[None]:
    """Cancelling would wait for an answer too, and a silent server gives none."""
    alarm = asyncio.get_running_loop().call_later(seconds, db.terminate)
    try:
        yield
    finally:
        alarm.cancel()


async def _leave_as_it_is(_session: Session) -> None:
    """In place of asyncpg's reset, which nothing would time out. Our settings are all local."""


def _timed_out(seconds: float) -> Rejected:
    message = say("timed_out", seconds=seconds)
    return Rejected(message, code="QUERY_TIMEOUT", suggestions=[say("narrow_it")])


def _explain(error: Exception, seconds: float) -> Rejected | Unavailable:
    state = getattr(error, "sqlstate", None)
    log.warning("query.failed", extra={"error": type(error).__name__, "sqlstate": state})
    if isinstance(error, asyncpg.QueryCanceledError):
        return _timed_out(seconds)
    if is_outage(error) or isinstance(error, _NO_ENTRY):
        return Unavailable(say("database_down"), details={"cause": type(error).__name__})
    if isinstance(error, asyncpg.SyntaxOrAccessError):
        message = say("mismatch", cause=str(error).splitlines()[0])
        return Rejected(message, code="CATALOG_MISMATCH", suggestions=[say("extract_again")])
    # The server's own words could quote a value from a sensitive column.
    return Rejected(say("query_failed", state=state), code="QUERY_FAILED")
