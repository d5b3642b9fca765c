"""A service's connections to its own database, each confined to the service's schema."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy
from pydantic_core import from_json, to_json

from lastro_database.connections import Pool as Pool
from lastro_database.connections import Session, connect, create_pool
from lastro_database.urls import ConnectionSettingsError, Keepalive, parse_url
from lastro_database.watchdog import Watchdog

if TYPE_CHECKING:
    Connection: TypeAlias = PoolConnectionProxy[asyncpg.Record]
else:
    Connection = PoolConnectionProxy

Record: TypeAlias = asyncpg.Record

SILENCE_SECONDS = 5
IDLE_TRANSACTION_SECONDS = 30

UNDONE = (
    asyncpg.DeadlockDetectedError,  # so that the other transaction could finish
    asyncpg.InvalidCachedStatementError,  # a newer replica has changed the table
)
"""PostgreSQL undid the transaction, and the way is now clear to run it again at once."""

OUTAGES = (
    OSError,  # includes time-outs
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InternalClientError,  # its protocol, cut off in mid-message
    asyncpg.TargetServerAttributeNotMatched,  # in a failover, no host is the primary
    *UNDONE,
)


def is_outage(error: BaseException) -> bool:
    """Whether the database, not the request, is at fault, so that trying again may work."""
    # asyncpg reports a connection that died under it as misuse of its interface.
    dropped = isinstance(error, asyncpg.InterfaceError) and any(
        sign in str(error) for sign in ("is closed", "released back to the pool")
    )
    return dropped or isinstance(error, OUTAGES)


async def open_pool(
    url: str,
    schema: str,
    size: int,
    *,
    silence_seconds: float = SILENCE_SECONDS,
    idle_transaction_seconds: float = IDLE_TRANSACTION_SECONDS,
) -> Pool:
    """Neither end waits on a silent other: we drop the connection, and the server its locks."""
    name = f"lastro-{schema}"
    aside = partial(
        connect, url, application_name=name, command_timeout=silence_seconds, statement_cache_size=0
    )
    await _require_own_sessions(aside)
    watchdog = Watchdog(aside, silence_seconds)
    settings = _session_settings(schema, parse_url(url).keepalive, idle_transaction_seconds)

    async def prepare(session: Session) -> None:
        try:
            async with asyncio.timeout(silence_seconds):
                watchdog.adopt(session, await _configure(session, settings))
        except BaseException:
            session.terminate()  # asyncpg would close it politely, and wait for an answer
            raise

    return await create_pool(
        url,
        application_name=name,
        min_size=1,
        max_size=size,
        command_timeout=None,
        init=prepare,
        setup=watchdog.lent,
        # In place of asyncpg's reset, a wasted round trip: nothing here outlives its transaction.
        reset=watchdog.returned,
    )


async def allow_idling(db: Connection, seconds: float) -> None:
    """Let this one transaction wait longer than `IDLE_TRANSACTION_SECONDS` between statements."""
    await db.execute(f"SET LOCAL idle_in_transaction_session_timeout = {round(seconds * 1000)}")


def _session_settings(schema: str, keepalive: Keepalive, idle_seconds: float) -> dict[str, object]:
    return {
        "search_path": f"{schema}, public",
        "jit": "off",
        "idle_in_transaction_session_timeout": round(idle_seconds * 1000),
        "tcp_keepalives_idle": keepalive.idle_seconds,
        "tcp_keepalives_interval": keepalive.interval_seconds,
        "tcp_keepalives_count": keepalive.count,
        "tcp_user_timeout": keepalive.unacknowledged_ms,
    }


async def _configure(session: Session, settings: dict[str, object]) -> int:
    """Return the backend's id. PgBouncer would refuse or drop these as start-up parameters."""
    backend: int = await session.fetchval(
        "SELECT pg_backend_pid(), count(set_config(name, value, false))"
        " FROM unnest($1::text[], $2::text[]) AS wanted (name, value)",
        list(settings),
        [str(value) for value in settings.values()],
    )
    # jsonb parameters take models and plain values alike; results come back as plain values.
    await session.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        encoder=lambda value: to_json(value).decode(),
        decoder=from_json,
    )
    return backend


async def _require_own_sessions(open_session: Callable[[], Awaitable[Session]]) -> None:
    """The search path is all that keeps the services' tables apart, and it lives in the session."""
    async with AsyncExitStack() as stack:
        ours = await open_session()
        stack.callback(ours.terminate)
        backend = await ours.fetchval("SELECT pg_backend_pid()")
        if backend == ours.get_server_pid():
            return  # a pooler announces an id of its own making
        other = await open_session()
        stack.callback(other.terminate)
        # A pooler that shares sessions soon gives ours to the other client, or another to us.
        for session in (other, ours, ours) * 5:
            if (await session.fetchval("SELECT pg_backend_pid()") == backend) != (session is ours):
                raise ConnectionSettingsError(
                    "it leads to a pooler that shares sessions between clients, which would mix "
                    "the services' tables. Use PostgreSQL's direct address, or pool_mode = session"
                )
