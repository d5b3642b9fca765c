"""Connections, each confined to the schema of the service that opened it."""

from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy
from pydantic_core import from_json, to_json

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Connection: TypeAlias = PoolConnectionProxy[asyncpg.Record]
else:
    Pool = asyncpg.Pool
    Connection = PoolConnectionProxy

Record: TypeAlias = asyncpg.Record

OUTAGES = (
    OSError,  # includes time-outs
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.InternalClientError,  # its protocol, cut off in mid-message
)


def is_outage(error: BaseException) -> bool:
    """Whether the database, not the request, is at fault, so that trying again may work."""
    # asyncpg reports a connection that died under it as misuse of its interface.
    dropped = isinstance(error, asyncpg.InterfaceError) and any(
        sign in str(error) for sign in ("is closed", "released back to the pool")
    )
    return dropped or isinstance(error, OUTAGES)


async def _speak_json(connection: Any) -> None:
    """jsonb parameters take models and plain values alike; results come back as plain values."""
    await connection.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        encoder=lambda value: to_json(value).decode(),
        decoder=from_json,
    )


async def _keep_session(_connection: Any) -> None:
    """Nothing here outlives its transaction, so asyncpg's reset would be a wasted round trip."""


async def open_pool(url: str, schema: str, size: int) -> Pool:
    return await asyncpg.create_pool(
        url,
        min_size=1,
        max_size=size,
        timeout=3,
        init=_speak_json,
        reset=_keep_session,
        server_settings={
            "search_path": f"{schema}, public",
            "application_name": f"lastro-{schema}",
            "jit": "off",
        },
    )
