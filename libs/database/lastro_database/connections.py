"""Connections to any PostgreSQL, from a URL that works in psql, that never wait for ever.

They set nothing in the session, so they also work through PgBouncer in any mode, given
`statement_cache_size=0`. A service's own database is opened with `pool.open_pool` instead.
"""

import socket
import ssl
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg

from lastro_database.urls import ConnectionSettingsError, DatabaseUrl, Keepalive, parse_url

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Session: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Pool = asyncpg.Pool
    Session = asyncpg.Connection

CONNECT_SECONDS = 3
COMMAND_SECONDS = 60
# Each connection is a process of some megabytes, and a burst opens all that a pool may have.
_IDLE_SECONDS = 30

_TRY_THE_NEXT_HOST = (
    OSError,
    asyncpg.CannotConnectNowError,
    asyncpg.TargetServerAttributeNotMatched,
)
_REFUSED_OPTION = (
    asyncpg.ClientConfigurationError,
    asyncpg.InvalidParameterValueError,
    asyncpg.SyntaxOrAccessError,
)


async def connect(
    url: str,
    *,
    application_name: str,
    timeout: float = CONNECT_SECONDS,
    command_timeout: float | None = COMMAND_SECONDS,
    **options: Any,
) -> Session:
    """Give each host `timeout` seconds, or the URL's `connect_timeout`. `options` go to asyncpg.

    Raises `ConnectionSettingsError` when the URL is at fault, and otherwise asyncpg's own errors.
    """
    target = parse_url(url)
    options |= {
        "timeout": target.connect_seconds or timeout,
        "command_timeout": command_timeout,
        "server_settings": {"application_name": application_name},
    }
    *preferred, last = target.servers
    for host, port in preferred:
        try:
            return await _connect_to(target, host, port, **options)
        except _TRY_THE_NEXT_HOST:
            continue
    return await _connect_to(target, *last, **options)


async def create_pool(
    url: str, *, application_name: str, max_size: int, min_size: int = 0, **options: Any
) -> Pool:
    """A pool of `connect`'s connections, by default open only while they are needed."""
    return await asyncpg.create_pool(
        url,
        connect=partial(connect, application_name=application_name),
        min_size=min_size,
        max_size=max_size,
        max_inactive_connection_lifetime=_IDLE_SECONDS,
        **options,
    )


async def _connect_to(
    target: DatabaseUrl, host: str | None, port: int | None, **more: Any
) -> Session:
    if target.trusts_system_roots:
        more["ssl"] = _system_trust(target.options)
    try:
        session: Session = await asyncpg.connect(target.dsn, host=host, port=port, **more)
    except _REFUSED_OPTION as error:
        raise ConnectionSettingsError(str(error).splitlines()[0]) from error
    except ssl.SSLCertVerificationError as error:
        raise ConnectionSettingsError(
            f"the server's certificate is not trusted ({error.verify_message}): name its "
            "authority in sslrootcert. With channel_binding=require, it is always verified"
        ) from error
    _keep_alive(session, target.keepalive)
    return session


def _system_trust(options: dict[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if certificate := options.get("sslcert"):
        context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword"))
    return context


def _keep_alive(session: Any, keepalive: Keepalive) -> None:
    link = session._transport.get_extra_info("socket")  # asyncpg has no option for this
    if not keepalive.enabled or link.family == socket.AF_UNIX:
        return
    link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in (
        ("TCP_KEEPIDLE", keepalive.idle_seconds),
        ("TCP_KEEPINTVL", keepalive.interval_seconds),
        ("TCP_KEEPCNT", keepalive.count),
        ("TCP_USER_TIMEOUT", keepalive.unacknowledged_ms),
    ):
        if hasattr(socket, name):  # macOS lacks two
            link.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
