"""Tells a slow statement from a silent server, and gives up only on the second.

A time limit on statements cannot: an import may rightly take minutes, and a doctor should not
wait that long on a server that froze or was replaced.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import asyncpg

from lastro_database.connections import Session
from lastro_database.urls import ConnectionSettingsError

log = logging.getLogger(__name__)

_BACKENDS = "SELECT pid FROM pg_stat_activity WHERE usename = session_user"


@dataclass
class _Watched:
    session: Session
    backend: int
    lent_at: float | None = None


class Watchdog:
    """While a connection is long out of its pool, asks through a new one if it is still there.

    The server has `seconds` to answer, and is first asked after half of that.
    """

    def __init__(self, connect: Callable[[], Awaitable[Session]], seconds: float) -> None:
        self._connect = connect
        self._seconds = seconds
        # By the id that the server announced, which a connection and its pool's proxy both give.
        self._watched: dict[int, _Watched] = {}
        self._task: asyncio.Task[None] | None = None

    def adopt(self, session: Session, backend: int) -> None:
        self._watched = {k: w for k, w in self._watched.items() if not w.session.is_closed()}
        self._watched[session.get_server_pid()] = _Watched(session, backend)

    async def lent(self, connection: Any) -> None:
        self._watched[connection.get_server_pid()].lent_at = time.monotonic()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())

    async def returned(self, connection: Any) -> None:
        self._watched[connection.get_server_pid()].lent_at = None

    def _lent_before(self, moment: float) -> list[_Watched]:
        return [
            each
            for each in self._watched.values()
            if each.lent_at is not None and each.lent_at <= moment and not each.session.is_closed()
        ]

    async def _watch(self) -> None:
        while self._lent_before(began := time.monotonic()):
            await asyncio.sleep(self._seconds / 2)
            if self._lent_before(began) and (alive := await self._backends()) is not None:
                for each in self._lent_before(began):
                    if each.backend not in alive:
                        log.warning("database.silent", extra={"backend": each.backend})
                        each.session.terminate()

    async def _backends(self) -> set[int] | None:
        """Empty if the server is silent. None if it turned us away, and so is there."""
        try:
            async with asyncio.timeout(self._seconds):
                session = await self._connect()
                try:
                    return {row[0] for row in await session.fetch(_BACKENDS)}
                finally:
                    session.terminate()
        except (OSError, asyncpg.TargetServerAttributeNotMatched):
            return set()
        except (asyncpg.PostgresError, asyncpg.InterfaceError, ConnectionSettingsError) as error:
            log.warning("database.not_checked", extra={"error": repr(error)})
            return None
