"""What a handler works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from lastro_bus.client import Bus, encode
from lastro_contracts.envelope import Event, Signal
from lastro_database.pool import Connection

MessageT = TypeVar("MessageT")
ResultT = TypeVar("ResultT")


@dataclass
class Work:
    """One connection and, except in a query, one transaction: all of it commits or none does."""

    db: Connection
    bus: Bus
    emitted: bool = False
    signals: list[Signal] = field(default_factory=list)

    async def emit(self, event: Event) -> None:
        """Put an event in the outbox. It is published if, and once, this work commits."""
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
