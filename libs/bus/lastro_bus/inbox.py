"""Handles one kind of event exactly once, however often it is delivered."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from faststream.nats.message import NatsMessage
from pydantic import ValidationError

from lastro_bus import tombstones
from lastro_bus.settings import ServiceSettings
from lastro_bus.store import Store, is_passing
from lastro_bus.stream import ACK_WAIT_SECONDS
from lastro_bus.telemetry import handling
from lastro_bus.work import Handler, Overtaken, Work
from lastro_contracts.envelope import Event, on_behalf_of

log = logging.getLogger(__name__)

_OUTAGE_RETRY_SECONDS = 1
_LONGEST_RETRY_SECONDS = 60
_REWORDINGS = 4


@dataclass(frozen=True)
class Inbox:
    store: Store
    settings: ServiceSettings
    event_model: type[Event]
    handler: Handler[Any, None]
    give_up: Handler[Any, None] | None
    turns: asyncio.Semaphore
    """Shared by a service's inboxes, so that a backlog leaves connections for its requests."""
    _failures: dict[UUID, int] = field(default_factory=dict)
    """Counted on each replica, since JetStream's count of deliveries includes the outages."""

    async def __call__(self, message: NatsMessage) -> None:
        try:
            async with _lease(message), self.turns:
                delay = await self._attempt(message.body)
        except Exception as error:
            if not is_passing(error):
                raise
            # An outage is not the event's fault, so it never makes a dead letter.
            subject = self.event_model.subject()
            log.warning("event.postponed", extra={"subject": subject, "error": repr(error)})
            delay = _OUTAGE_RETRY_SECONDS
        await (message.ack() if delay is None else message.nack(delay))

    async def _attempt(self, payload: bytes) -> float | None:
        """Return how long to wait before the next attempt, or None if there will be none."""
        try:
            event = self.event_model.model_validate_json(payload)
        except ValidationError as error:
            await self._bury(payload, None, error, attempts=1)
            return None
        with on_behalf_of(event.meta.caller, event.meta.correlation_id):
            try:
                with handling("event", event):
                    await self._handle(event)
            except Exception as error:
                if is_passing(error):
                    raise
                attempt = self._failures[event.meta.id] = self._failures.get(event.meta.id, 0) + 1
                log.exception("event.failed", extra={"event": event.topic_name, "attempt": attempt})
                if attempt < self.settings.event_attempts:
                    delay: float = self.settings.event_retry_seconds * 2 ** (attempt - 1)
                    return min(delay, _LONGEST_RETRY_SECONDS)
                await self._bury(payload, event, error, attempt)
            self._failures.pop(event.meta.id, None)
        return None

    async def _handle(self, event: Event) -> None:
        for _ in range(_REWORDINGS):
            try:
                async with self.store.writing(deferred=True) as work:
                    return await handle_once(work, event, self.handler)
            except Scrubbed as scrubbed:
                if scrubbed.left is None:
                    return None
                event = self.event_model.model_validate_json(scrubbed.left)
        raise Overtaken

    async def _bury(
        self, payload: bytes, event: Event | None, error: Exception, attempts: int
    ) -> None:
        subject = self.event_model.subject()
        async with self.store.writing() as work:
            if (left := await tombstones.scrubbed(work.db, payload)) is None:
                return
            is_new = await work.db.fetchval(
                """
                INSERT INTO dead_letters (subject, payload, error, attempts)
                VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING true
                """,
                subject,
                left,
                repr(error)[:2000] if left == payload else type(error).__name__,
                attempts,
            )
            if is_new and event and self.give_up:
                await self.give_up(work, self.event_model.model_validate_json(left))
        log.error("event.dead", extra={"subject": subject, "error": type(error).__name__})


class Scrubbed(Exception):
    """The event has an erased person's words. Its work is undone, to be redone without them."""

    def __init__(self, left: bytes | None) -> None:
        self.left = left


class _AlreadyHandled(Exception):
    pass


async def handle_once(work: Work, event: Event, handler: Handler[Any, None]) -> None:
    async def mark_handled() -> None:
        payload = event.model_dump_json().encode()
        if (left := await tombstones.scrubbed(work.db, payload)) != payload:
            raise Scrubbed(left)
        # A second delivery waits here until the first commits or rolls back.
        is_new = await work.db.fetchval(
            "INSERT INTO inbox (event_id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING true",
            event.meta.id,
        )
        if not is_new:
            raise _AlreadyHandled

    work.record_first(mark_handled)
    with suppress(_AlreadyHandled):
        await handler(work, event)
        await work.begin()


@asynccontextmanager
async def _lease(message: NatsMessage) -> AsyncIterator[None]:
    """Keep JetStream from handing a slow event to another replica."""

    async def renew() -> None:
        while True:
            await asyncio.sleep(ACK_WAIT_SECONDS / 3)
            await message.in_progress()

    renewal = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewal.cancel()
