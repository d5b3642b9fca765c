"""Moves committed events from a service's outbox to the stream."""

import asyncio
import logging
from contextlib import suppress
from zlib import crc32

from lastro_bus.client import Bus
from lastro_bus.stream import STREAM
from lastro_database.pool import Pool, Record

log = logging.getLogger(__name__)

_BATCH = 100
# A commit wakes the relay. The poll is for what a replica committed just before it died.
_POLL_SECONDS = 1


class Outbox:
    def __init__(self, pool: Pool, bus: Bus) -> None:
        self._pool = pool
        self._bus = bus
        self._committed = asyncio.Event()
        self._epoch: str | None = None

    def wake(self) -> None:
        self._committed.set()

    async def follow(self, epoch: str) -> None:
        """Publish to this incarnation of the stream, starting with all that earlier ones held."""
        if epoch == self._epoch:
            return
        self._epoch = None
        status = await self._pool.execute(
            "UPDATE outbox SET published_to = NULL WHERE published_to <> $1", epoch
        )
        if lost := int(status.split()[-1]):
            log.warning("stream.refilling", extra={"events": lost})
        self._epoch = epoch
        self.wake()

    async def relay(self) -> None:
        """Wait for a commit, then publish until the outbox is empty."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._committed.wait(), _POLL_SECONDS)
        self._committed.clear()
        while self._epoch is not None and await self._publish_batch(self._epoch) == _BATCH:
            pass

    async def _publish_batch(self, epoch: str) -> int:
        async with self._pool.acquire() as db, db.transaction():
            rows = await db.fetch(
                """
                SELECT position, event_id, subject, payload FROM outbox
                WHERE published_to IS NULL ORDER BY position LIMIT $1 FOR UPDATE SKIP LOCKED
                """,
                _BATCH,
            )
            if rows:
                await asyncio.gather(*map(self._publish, rows))
                await db.execute(
                    "UPDATE outbox SET published_to = $1 WHERE position = ANY($2)",
                    epoch,
                    [row["position"] for row in rows],
                )
        if rows and epoch != self._epoch:
            self._epoch = None  # the stream changed under this batch: have `follow` look again
        return len(rows)

    async def _publish(self, row: Record) -> None:
        payload = row["payload"].encode()
        await self._bus.nats.jetstream(timeout=3).publish(
            row["subject"],
            payload,
            stream=STREAM,
            # With the content, so that an event reworded by an erasure is no duplicate.
            headers={"Nats-Msg-Id": f"{row['event_id']}-{crc32(payload):x}"},
        )
