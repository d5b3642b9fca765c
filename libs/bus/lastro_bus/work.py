"""What a handler works with."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import TypeVar

from lastro_bus.client import Bus, encode
from lastro_contracts.envelope import Event, Signal
from lastro_database.pool import Connection

MessageT = TypeVar("MessageT")
ResultT = TypeVar("ResultT")


class Overtaken(Exception):
    """What the handler read has changed since. Its work is undone, and it is run again."""


@dataclass
class Work:
    """One connection and, from `begin` on, one transaction: all of it commits or none does.

    Most handlers find the transaction begun. One that has to ask another service or Claude is
    registered as `deferred`: it asks first, so that no lock waits on the network, and then begins.
    """

    db: Connection
    bus: Bus
    ending: AsyncExitStack | None = None
    """Where the transaction ends. None in a query, which may not write."""
    begun: bool = False
    emitted: bool = False
    signals: list[Signal] = field(default_factory=list)
    _records: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    async def begin(self) -> None:
        if self.begun:
            return
        if self.ending is None:
            raise RuntimeError("a query may not write")
        await self.ending.enter_async_context(self.db.transaction())
        self.begun = True
        for record in self._records:
            await record()

    async def commit(self) -> None:
        """End the transaction early, for a job in steps that has to ask something between them."""
        if self.ending:
            await self.ending.aclose()
        self.begun = False
        self._records.clear()

    async def begin_for_one_statement(self) -> None:
        """A lone statement needs no transaction, unless a record has to commit with it."""
        if self._records:
            await self.begin()

    def record_first(self, record: Callable[[], Awaitable[None]]) -> None:
        """Have the transaction open with this, such as the row that marks an event as handled."""
        self._records.append(record)

    async def emit(self, event: Event) -> None:
        """Put an event in the outbox. It is published if, and once, this work commits."""
        await self.begin()
        await self.db.execute(
            "INSERT INTO outbox (event_id, subject, payload) VALUES ($1, $2, $3)",
            event.meta.id,
            event.subject(),
            encode(event).decode(),
        )
        self.emitted = True

    def signal(self, signal: Signal) -> None:
        """Send a signal once this work commits."""
        self.signals.append(signal)


Handler = Callable[[Work, MessageT], Awaitable[ResultT]]


def begun(handler: Handler[MessageT, ResultT]) -> Handler[MessageT, ResultT]:
    """The handler, run wholly inside the transaction."""

    async def run(work: Work, message: MessageT) -> ResultT:
        await work.begin()
        return await handler(work, message)

    return run
