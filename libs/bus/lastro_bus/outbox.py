"""Moves committed events from a service's outbox to the stream."""

import asyncio
import logging
from contextlib import suppress
from operator import itemgetter
from zlib import crc32

from lastro_bus.client import Bus
from lastro_bus.stream import STREAM, longest_backlog
from lastro_database.pool import Pool, Record

log = logging.getLogger(__name__)

_BATCH = 100
# A commit wakes the relay. The poll is for what a replica committed just before it died.
_POLL_SECONDS = 1
# A consumer that is stuck may slow a refill down, but not stop it.
_PATIENCE_SECONDS = 5


class Outbox:
    def __init__(self, pool: Pool, bus: Bus) -> None:
        self._pool = pool
        self._bus = bus
        self._committed = asyncio.Event()
        self._epoch: str | None = None

    def wake(self) -> None:
        self._committed.set()

    async def follow(self, epoch: str) -> None:
        """Publish to this incarnation of the stream, and mark what earlier ones held as lost."""
        if epoch == self._epoch:
            return
        self._epoch = None
        status = await self._pool.execute(
            "UPDATE outbox SET published_to = NULL, lost = true WHERE published_to <> $1", epoch
        )
        if lost := int(status.split()[-1]):
            log.warning("stream.refilling", extra={"events": lost})
        self._epoch = epoch
        self.wake()

    async def relay(self) -> None:
        """Wait for a commit, then publish until nothing new is left."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._committed.wait(), _POLL_SECONDS)
        self._committed.clear()
        while await self._publish_batch(lost=False) == _BATCH:
            pass

    async def refill(self) -> None:
        """Publish the lost events again, at the consumers' pace, so that new ones hardly wait.

        The latest go first, since only they are likely not to have been handled.
        """
        while await self._publish_batch(lost=True) == _BATCH:
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    while await longest_backlog(self._bus.nats) > _BATCH:  # noqa: ASYNC110
                        await asyncio.sleep(0.2)

    async def _publish_batch(self, *, lost: bool) -> int:
        if (epoch := self._epoch) is None:
            return 0
        # The one transaction that waits on NATS. Other relays skip these rows, and an erasure has
        # to wait for them, or it would search the stream before they got there.
        async with self._pool.acquire() as db, db.transaction():
            rows = await db.fetch(
                f"""
                SELECT position, event_id, subject, payload FROM outbox
                WHERE published_to IS NULL AND lost = $1
                ORDER BY position {"DESC" if lost else "ASC"} LIMIT $2 FOR UPDATE SKIP LOCKED
                """,
                lost,
                _BATCH,
            )
            if rows:
                rows.sort(key=itemgetter("position"))
                await asyncio.gather(*map(self._publish, rows))
                await db.execute(
                    "UPDATE outbox SET published_to = $1, lost = false WHERE position = ANY($2)",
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
