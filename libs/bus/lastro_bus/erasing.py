"""Erases one person from what delivery keeps: outbox, dead letters, stored replies and stream."""

import json
import sys
from contextlib import suppress

from nats.aio.client import Client
from nats.js import api
from nats.js.errors import NotFoundError

from lastro_bus import tombstones
from lastro_bus.scrubbing import Scrubber
from lastro_bus.stream import ALL_EVENTS, STREAM
from lastro_contracts.erasure import Traces
from lastro_database.pool import Connection

_BATCH = 500


async def erase_from_delivery(db: Connection, traces: Traces) -> None:
    """The caller has held back the service's events."""
    await tombstones.lay(db, traces)
    scrubber = Scrubber(traces)
    markers = [*scrubber.markers, json.dumps(traces.conversation_id, ensure_ascii=False)]
    for row_id, payload in await _scrubbed(db, scrubber, markers, "outbox", "payload"):
        # Published again, since the stream's copy can only be deleted, and may still be unread.
        update = "UPDATE outbox SET payload = $2, published_to = NULL WHERE ctid = $1"
        await (db.execute(update, row_id, payload) if payload else _delete(db, "outbox", row_id))
    for row_id, reply in await _scrubbed(db, scrubber, markers, "idempotency", "reply"):
        update = "UPDATE idempotency SET reply = $2 WHERE ctid = $1"
        await (db.execute(update, row_id, reply) if reply else _delete(db, "idempotency", row_id))
    for row in await db.fetch("SELECT ctid, payload FROM dead_letters FOR UPDATE"):
        before = row["payload"].decode(errors="replace")
        if (after := scrubber.scrub(before)) is None:
            await _delete(db, "dead_letters", row["ctid"])
        elif after != before:
            update = "UPDATE dead_letters SET payload = $2, error = '[erased]' WHERE ctid = $1"
            await db.execute(update, row["ctid"], after.encode())


async def _scrubbed(
    db: Connection, scrubber: Scrubber, markers: list[str], table: str, column: str
) -> list[tuple[object, str | None]]:
    """The rows that have to change, locked, each with its new text or with None."""
    rows = await db.fetch(
        f"""
        SELECT ctid, {column} AS text FROM {table}
        WHERE EXISTS (SELECT FROM unnest($1::text[]) marker WHERE strpos({column}, marker) > 0)
        FOR UPDATE
        """,
        markers,
    )
    scrubbed = ((row, scrubber.scrub(row["text"])) for row in rows)
    return [(row["ctid"], text) for row, text in scrubbed if text != row["text"]]


async def _delete(db: Connection, table: str, row_id: object) -> None:
    await db.execute(f"DELETE FROM {table} WHERE ctid = $1", row_id)


async def reword_rows(
    db: Connection,
    scrubber: Scrubber,
    table: str,
    columns: str,
    where: str,
    *arguments: object,
    names: bool,
) -> None:
    """Take a person's words out of some columns of a service's own table."""
    query = f"SELECT ctid, (SELECT to_jsonb(r) FROM (SELECT {columns}) r) FROM {table}"
    for row_id, before in await db.fetch(f"{query} WHERE {where} FOR NO KEY UPDATE", *arguments):
        if (after := scrubber.reword(before, names=names)) != before:
            await db.execute(
                f"""
                UPDATE {table} SET ({columns}) = (
                    SELECT {columns} FROM jsonb_populate_record(NULL::{table}, $2)
                ) WHERE ctid = $1
                """,
                row_id,
                after,
            )


def empty_text_caches() -> None:
    """Our bounded caches are keyed by what people wrote. The unbounded ones hold data files."""
    ours = [module for name, module in sys.modules.items() if name.startswith("lastro_")]
    for value in (value for module in ours for value in vars(module).values()):
        if hasattr(type(value), "cache_info") and value.cache_info().maxsize:
            value.cache_clear()


async def erase_from_stream(client: Client, scrubber: Scrubber) -> int:
    """Overwrite and remove every event that has traces, and return how many there were."""
    jetstream = client.jetstream()
    config = api.ConsumerConfig(ack_policy=api.AckPolicy.NONE, inactive_threshold=10)
    reader = await jetstream.pull_subscribe(ALL_EVENTS, stream=STREAM, config=config)
    doomed = []
    try:
        while unread := (await reader.consumer_info()).num_pending:
            for message in await reader.fetch(min(unread, _BATCH)):
                payload = message.data.decode(errors="replace")
                if scrubber.scrub(payload) != payload:
                    doomed.append(message.metadata.sequence.stream)
            if unread <= _BATCH:
                break
    finally:
        await reader.unsubscribe()
    for sequence in doomed:
        with suppress(NotFoundError):  # it has just expired
            await jetstream.delete_msg(STREAM, sequence)
    return len(doomed)
