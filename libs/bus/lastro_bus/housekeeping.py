"""The handlers that every service has, whatever its job."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from nats.aio.msg import Msg

from lastro_bus import inspection, tombstones
from lastro_bus.erasing import empty_text_caches, erase_from_delivery
from lastro_bus.settings import ServiceSettings
from lastro_bus.store import Store
from lastro_bus.stream import RETENTION, Consumer
from lastro_bus.work import Handler, Work
from lastro_contracts.envelope import Event
from lastro_contracts.erasure import ERASURE_SECONDS, EraseTraces, Traces
from lastro_contracts.operations import CheckHealth, Health, InspectService, ServiceStatus
from lastro_database.pool import allow_idling

Check = Callable[[Work], Awaitable[list[str]]]


@dataclass(frozen=True)
class Housekeeping:
    service: str
    settings: ServiceSettings
    events: Collection[type[Event]]
    checks: list[Check] = field(default_factory=list)
    erasers: list[Handler[Traces, Traces | None]] = field(default_factory=list)
    forgetters: list[Callable[[], None]] = field(default_factory=lambda: [empty_text_caches])

    async def check_health(self, work: Work, _request: CheckHealth) -> Health:
        await work.db.execute("SELECT 1", timeout=2)
        return Health(service=self.service)

    async def inspect(self, work: Work, _request: InspectService) -> ServiceStatus:
        consumers = (Consumer(self.service, event) for event in self.events)
        status = await inspection.inspect(work, self.service, consumers)
        warnings = [warning for check in self.checks for warning in await check(work)]
        return status.model_copy(update={"problems": status.problems + warnings})

    async def erase(self, work: Work, request: EraseTraces) -> Traces:
        await allow_idling(work.db, ERASURE_SECONDS)
        await tombstones.hold_back_events(work.db)
        traces = request.traces.including(await tombstones.find(work.db, request.traces))
        for erase in self.erasers:
            traces = await erase(work, traces) or traces
        await erase_from_delivery(work.db, traces)
        return traces

    async def empty_caches(self, _signal: Msg) -> None:
        for forget in self.forgetters:
            forget()

    async def forget_old_deliveries(self, work: Work) -> None:
        db, kept = work.db, timedelta(days=self.settings.event_retention_days)
        await db.execute("DELETE FROM idempotency WHERE created_at < now() - interval '24 hours'")
        await db.execute(
            "DELETE FROM outbox WHERE published_to NOTNULL AND created_at < now() - $1::interval",
            kept,
        )
        await db.execute("DELETE FROM tombstones WHERE laid_at < now() - $1::interval", kept)
        await db.execute(
            "DELETE FROM dead_letters WHERE failed_at < now() - $1::interval",
            timedelta(days=self.settings.conversation_retention_days),
        )
        # An event can come again until its outbox has let it go and a stream refilled at the last
        # moment has too. Twice that leaves room for a service that was down.
        await db.execute(
            "DELETE FROM inbox WHERE handled_at < now() - $1::interval", 2 * (kept + RETENTION)
        )


async def beat(store: Store, file: Path) -> None:
    await store.pool.execute("SELECT 1", timeout=2)
    if store.bus.nats.is_connected:
        await asyncio.to_thread(file.touch)
