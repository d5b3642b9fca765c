"""Attends each person who is due: hands on what they wrote, and sends what is theirs."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID, uuid4

from lastro_bus.background import in_background, repeat
from lastro_bus.store import Store, is_passing
from lastro_contracts.envelope import on_behalf_of
from lastro_contracts.whatsapp import WHATSAPP
from lastro_whatsapp_bridge import contacts, media
from lastro_whatsapp_bridge.bridge import Bridge
from lastro_whatsapp_bridge.cloud_api import CloudApi
from lastro_whatsapp_bridge.failures import Refused, warning_for
from lastro_whatsapp_bridge.inbound.turns import hand_on_next
from lastro_whatsapp_bridge.outbound import queue
from lastro_whatsapp_bridge.outbound.sender import fetch_replies, send_next
from lastro_whatsapp_bridge.settings import WhatsAppSettings

log = logging.getLogger(__name__)

_AT_ONCE = 8
_POLL_SECONDS = 0.1
_DRAIN_SECONDS = 5
_CHECK_ACCESS_SECONDS = 300
_AFTER_AN_OUTAGE_SECONDS = 1
_AFTER_A_FAULT_SECONDS = 30


@asynccontextmanager
async def attending(settings: WhatsAppSettings, store: Store) -> AsyncIterator[None]:
    bridge = Bridge(store, CloudApi.of(settings), settings)
    attendant = _Attendant(bridge)
    loops = [
        repeat("access", _CHECK_ACCESS_SECONDS, partial(_check_access, bridge)),
        repeat("attend", _POLL_SECONDS, attendant.take_on),
        repeat("leases", 1, attendant.renew),
        repeat("media", 0, partial(media.download_next, bridge)),
    ]
    async with bridge.api.http:
        try:
            async with in_background(loops):
                yield
        finally:
            await attendant.finish()


async def _check_access(bridge: Bridge) -> None:
    """So that a wrong token or number is reported before any doctor waits on it."""
    warning = None
    try:
        await bridge.api.check_access()
    except Refused as refusal:
        warning = warning_for(refusal.code)
        log.error("whatsapp.fault", extra={"fault": warning or "Meta's API did not answer."})
        if warning is None:
            return
    async with bridge.store.writing() as work:
        await (queue.hold_all(work.db, warning, 0) if warning else queue.lift_hold(work.db))


@dataclass
class _Attendant:
    bridge: Bridge
    id: UUID = field(default_factory=uuid4)
    tasks: dict[asyncio.Task[None], str] = field(default_factory=dict)

    async def take_on(self) -> None:
        async with self.bridge.store.reading() as work:
            due = await contacts.lease_due(work.db, self.id, _AT_ONCE - len(self.tasks))
        for person in due:
            task = asyncio.create_task(self._attend(person))
            self.tasks[task] = person
            task.add_done_callback(self.tasks.pop)

    async def renew(self) -> None:
        if self.tasks:
            async with self.bridge.store.reading() as work:
                await contacts.renew(work.db, self.id, list(self.tasks.values()))

    async def finish(self) -> None:
        """A send that is cut short may be sent twice, so those under way get a moment."""
        if self.tasks:
            _, late = await asyncio.wait(self.tasks, timeout=_DRAIN_SECONDS)
            for task in late:
                task.cancel()

    async def _attend(self, person: str) -> None:
        wait: float | None
        try:
            with on_behalf_of(WHATSAPP, str(uuid4())):
                wait = await _step(self.bridge, person)
        except Exception as error:
            log.warning("whatsapp.postponed", exc_info=not is_passing(error))
            wait = _AFTER_AN_OUTAGE_SECONDS if is_passing(error) else _AFTER_A_FAULT_SECONDS
        try:
            async with self.bridge.store.reading() as work:
                await contacts.release(work.db, self.id, person, wait)
        except Exception as error:  # the lease then runs out by itself
            log.warning("whatsapp.lease_kept", exc_info=not is_passing(error))


async def _step(bridge: Bridge, person: str) -> float | None:
    """Return the seconds until there is more to do, or None if there is nothing."""
    to_hear = await hand_on_next(bridge, person)
    to_fetch = await fetch_replies(bridge, person)
    to_send = await send_next(bridge, person)
    return min((wait for wait in (to_hear, to_fetch, to_send) if wait is not None), default=None)
