"""A service's database, handed out as units of work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from lastro_bus.client import NATS_FAILURES, Bus
from lastro_bus.outbox import Outbox
from lastro_bus.transactions import watching
from lastro_bus.work import Work
from lastro_contracts.problems import Unavailable
from lastro_database.pool import Pool, is_outage

_ACQUIRE_SECONDS = 5


def is_passing(error: BaseException) -> bool:
    """Whether a dependency is at fault, rather than the message or our code."""
    return isinstance(error, (Unavailable, *NATS_FAILURES)) or is_outage(error)


@dataclass(frozen=True)
class Store:
    pool: Pool
    bus: Bus
    outbox: Outbox

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Work]:
        async with asyncio.timeout(_ACQUIRE_SECONDS):  # the pool's own time-out costs a task
            db = await self.pool.acquire()
        try:
            yield Work(db, self.bus)
        finally:
            await self.pool.release(db)

    @asynccontextmanager
    async def writing(self, *, deferred: bool = False) -> AsyncIterator[Work]:
        async with self.reading() as work, AsyncExitStack() as work.ending:
            with watching(lambda: work.begun):
                if not deferred:
                    await work.begin()
                yield work
        if work.emitted:
            self.outbox.wake()
        for signal in work.signals:
            await self.bus.signal(signal)
