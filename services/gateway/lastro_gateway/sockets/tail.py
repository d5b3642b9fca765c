"""Follows the event stream from an opaque cursor."""

import asyncio
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass

from nats.aio.client import Client

from lastro_bus.client import NATS_FAILURES
from lastro_bus.stream import StoredEvent, StreamState, ensure_stream, read_after
from lastro_gateway.sockets.wakeups import Alarm

log = logging.getLogger(__name__)

_POLL_SECONDS = 1
# A wake-up can overtake the stream's own write of the event.
_SETTLE_SECONDS = 0.01


@dataclass(frozen=True)
class Cursor:
    epoch: str
    sequence: int

    def __str__(self) -> str:
        return f"{self.epoch}.{self.sequence}"

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        """Text that is no cursor belongs to no stream, and so leads to a resync."""
        epoch, _, sequence = text.partition(".")
        return cls(epoch, int(sequence)) if sequence.isdecimal() and len(text) < 64 else cls("", -1)

    @classmethod
    def end_of(cls, stream: StreamState) -> "Cursor":
        return cls(stream.epoch, stream.last)

    def is_usable(self, stream: StreamState) -> bool:
        return self.epoch == stream.epoch and stream.first - 1 <= self.sequence <= stream.last


async def tail(
    client: Client, cursor: Cursor, subject: str, alarm: Alarm
) -> AsyncIterator[tuple[Cursor, StoredEvent | None]]:
    """Each event with its cursor. None stands for a gap: the cursor had to jump to the end."""
    while True:
        try:
            stream = await ensure_stream(client)
            if not cursor.is_usable(stream):
                cursor = Cursor.end_of(stream)
                yield cursor, None
            while cursor.sequence < stream.last:
                event = await read_after(client, cursor.sequence, subject)
                cursor = Cursor(cursor.epoch, event.sequence if event else stream.last)
                if event:
                    yield cursor, event
        except NATS_FAILURES as error:
            log.debug("socket.waiting", extra={"cause": repr(error)})
        await alarm.wait(_POLL_SECONDS)
        await asyncio.sleep(_SETTLE_SECONDS)
