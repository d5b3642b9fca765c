"""The handlers that every service has, whatever its job."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from lastro_bus import inspection
from lastro_bus.erasing import erase_from_delivery
from lastro_bus.scrubbing import Scrubber
from lastro_bus.settings import ServiceSettings
from lastro_bus.store import Store
from lastro_bus.stream import RETENTION, Consumer
from lastro_bus.work import Handler, Work
from lastro_contracts.base import Done
from lastro_contracts.envelope import Event
from lastro_contracts.erasure import EraseTraces, Traces
from lastro_contracts.operations import CheckHealth, Health, InspectService, ServiceStatus

Check = Callable[[Work], Awaitable[list[str]]]


@dataclass(frozen=True)
class Housekeeping:
    service: str
    settings: ServiceSettings
    events: Collection[type[Event]]
    checks: list[Check] = field(default_factory=list)
    erasers: list[Handler[Traces, None]] = field(default_factory=list)

    async def check_health(self, work: Work, _request: CheckHealth) -> Health:
        await work.db.execute("SELECT 1", timeout=2)
        return Health(service=self.service)

    async def inspect(self, work: Work, _request: InspectService) -> ServiceStatus:
        consumers = (Consumer(self.service, event) for event in self.events)
        status = await inspection.inspect(work, self.service, consumers)
        warnings = [warning for check in self.checks for warning in await check(work)]
        return status.model_copy(update={"problems": status.problems + warnings})

    async def erase(self, work: Work, request: EraseTraces) -> Done:
        for erase in self.erasers:
            await erase(work, request.traces)
        await erase_from_delivery(work, Scrubber(request.traces))
        return Done()

    async def forget_old_deliveries(self, work: Work) -> None:
        db, kept = work.db, timedelta(days=self.settings.event_retention_days)
        await db.execute("DELETE FROM idempotency WHERE created_at < now() - interval '24 hours'")
        await db.execute(
            "DELETE FROM outbox WHERE published_to NOTNULL AND created_at < now() - $1::interval",
            kept,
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
