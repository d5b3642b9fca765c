"""Keeps an event that was in flight during an erasure from bringing the person back.

A handler reads the tombstones as its transaction begins, and that locks the table against an
erasure. So it either commits before the erasure looks, or sees what the erasure left.
"""

from lastro_bus.scrubbing import Scrubber, markers_in
from lastro_contracts.erasure import Tombstone
from lastro_database.pool import Connection


async def scrubbed(db: Connection, payload: bytes) -> bytes | None:
    """The event as it may be handled or kept. None if it was an erased person's alone."""
    text = original = payload.decode(errors="replace")
    for row in await db.fetch(
        "SELECT tombstone FROM tombstones WHERE markers && $1 ORDER BY laid_at FOR KEY SHARE",
        list(markers_in(text)),
    ):
        if (left := Scrubber(Tombstone.model_validate(row[0])).scrub(text)) is None:
            return None
        text = left
    return payload if text == original else text.encode()


async def hold_back_events(db: Connection) -> None:
    """Wait for the events being handled, and keep others waiting until this transaction ends."""
    await db.execute("LOCK tombstones IN EXCLUSIVE MODE")


async def find(db: Connection, like: Tombstone) -> Tombstone:
    found = await db.fetchval("SELECT tombstone FROM tombstones WHERE id = $1", like.id)
    return Tombstone.model_validate(found) if found else like


async def lay(db: Connection, tombstone: Tombstone) -> None:
    scrubber = Scrubber(tombstone)
    # Their words may have taken the place of someone's who was erased before them.
    for row in await db.fetch(
        "SELECT tombstone FROM tombstones WHERE markers && $1", list(scrubber.markers)
    ):
        earlier = Tombstone.model_validate(row[0])
        phrases = {old: scrubber.reword(new, names=True) for old, new in earlier.phrases.items()}
        await _save(db, earlier.model_copy(update={"phrases": phrases}))
    await _save(db, tombstone)


async def _save(db: Connection, tombstone: Tombstone) -> None:
    await db.execute(
        """
        INSERT INTO tombstones (id, markers, tombstone) VALUES ($1, $2, $3)
        ON CONFLICT (id) DO UPDATE SET markers = $2, tombstone = $3, laid_at = now()
        """,
        tombstone.id,
        list(Scrubber(tombstone).markers),
        tombstone.model_dump(mode="json", include=set(Tombstone.model_fields)),
    )
