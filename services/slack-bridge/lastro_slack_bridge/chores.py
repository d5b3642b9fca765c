"""Background work that one replica does at a time, at a pace that all replicas share.

A turn is a lease on a row rather than a lock, so no transaction stays open while Slack thinks.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from uuid import UUID, uuid4

from lastro_bus.background import in_background, repeat
from lastro_bus.store import Store, is_passing
from lastro_contracts.envelope import on_behalf_of
from lastro_database.pool import Connection
from lastro_slack_bridge.bridge import CALLER, Bridge
from lastro_slack_bridge.failures import RateLimited, SlackFailure

log = logging.getLogger(__name__)

_LONGEST_TURN = 3
"""In calls to Slack, each with its pauses."""
_LEASE_SECONDS = 5
"""Renewed while a turn lasts, so this is how long a replica that died keeps its turn."""
_LONGEST_DELAY_SECONDS = 30


@dataclass(frozen=True)
class Chore:
    name: str
    step: Callable[[Bridge], Awaitable[float]]
    """Does one piece of the work, and returns the seconds that must pass before the next."""
    has_work: Callable[[Connection, str], Awaitable[object]] | None = None
    """Given the channel. It spares an idle bridge the writes that a turn costs."""
    poll_seconds: float = 0.2

    async def attend(self, bridge: Bridge) -> None:
        async with bridge.store.reading() as work:
            is_idle = self.has_work and not await self.has_work(work.db, bridge.channel)
            failures = None if is_idle else await _take(work.db, self.name, bridge.replica)
        pause = self.poll_seconds
        if failures is not None:
            pause = min(pause, await self._take_turn(bridge, failures))
        await asyncio.sleep(pause)

    async def _take_turn(self, bridge: Bridge, failures: int) -> float:
        settings = bridge.settings
        limit = _LONGEST_TURN * (settings.slack_timeout_seconds + 2 * settings.slack_pace_seconds)
        pause = delay_after(failures, settings.slack_pace_seconds)
        failures += 1
        try:
            async with asyncio.timeout(limit), _leased(bridge, self.name):
                with on_behalf_of(CALLER, str(uuid4())):
                    pause, failures = await self.step(bridge), 0
            await report(bridge.store, self.name, None)
        except RateLimited as limited:
            pause, failures = limited.seconds, 0
            log.warning("slack.rate_limited", extra={"chore": self.name, "seconds": pause})
        except SlackFailure as failure:
            await report(bridge.store, self.name, str(failure))
        finally:
            async with bridge.store.reading() as work:
                await _release(work.db, self.name, bridge.replica, pause, failures)
        return pause


@asynccontextmanager
async def _leased(bridge: Bridge, name: str) -> AsyncIterator[None]:
    """Keep renewing the lease. If it runs out all the same, the turn ends with it."""
    clock = asyncio.get_running_loop().time
    async with asyncio.timeout(_LEASE_SECONDS) as lease:

        async def renew() -> None:
            await asyncio.sleep(_LEASE_SECONDS / 5)
            asked_at = clock()
            async with bridge.store.reading() as work:
                is_ours = await _renew(work.db, name, bridge.replica)
            if not lease.expired():
                lease.reschedule(asked_at + _LEASE_SECONDS if is_ours else asked_at)

        async with in_background([repeat(f"{name}.lease", 0, renew)]):
            yield


def delay_after(failures: int, first: float) -> float:
    return max(first, min(first * (1 << min(failures, 20)), _LONGEST_DELAY_SECONDS))


async def enrol(db: Connection, names: list[str]) -> None:
    """A restart may have mended a fault, so what was waiting on one is tried at once."""
    await db.execute("INSERT INTO chores SELECT unnest($1::text[]) ON CONFLICT DO NOTHING", names)
    await db.execute(
        """
        UPDATE chores SET fault = NULL, failures = 0,
            due_at = CASE WHEN holder IS NULL AND failures > 0 THEN now() ELSE due_at END
        WHERE fault IS NOT NULL
        """
    )


async def hand_back(bridge: Bridge) -> None:
    """A stop can fall just as a turn is taken, and the next replica should not wait that out."""
    try:
        async with bridge.store.reading() as work:
            await work.db.execute(
                """
                UPDATE chores SET holder = NULL, due_at = now() + make_interval(secs => $2)
                WHERE holder = $1
                """,
                bridge.replica,
                bridge.settings.slack_pace_seconds,
            )
    except Exception as error:
        if not is_passing(error):
            raise
        log.warning("slack.turns_kept", extra={"error": repr(error)})


async def hasten(db: Connection, name: str) -> None:
    await db.execute("UPDATE chores SET due_at = now() WHERE name = $1 AND holder IS NULL", name)


async def report(store: Store, name: str, fault: str | None) -> None:
    """Record how an attempt went. A fault is logged once, however many chores run into it."""
    async with store.writing() as work:
        if fault:
            await work.db.execute("SELECT pg_advisory_xact_lock(hashtext('slack.fault'))")
            if fault not in await faults(work.db):
                log.error("slack.fault", extra={"fault": fault})
        await work.db.execute(
            "UPDATE chores SET fault = $2 WHERE name = $1 AND fault IS DISTINCT FROM $2",
            name,
            fault,
        )


async def faults(db: Connection) -> list[str]:
    rows = await db.fetch("SELECT DISTINCT fault FROM chores WHERE fault IS NOT NULL", timeout=2)
    return sorted(row["fault"] for row in rows)


async def _take(db: Connection, name: str, holder: UUID) -> int | None:
    """How many times in a row the chore has failed; None if it is not due, or is taken."""
    failures: int | None = await db.fetchval(
        """
        UPDATE chores SET holder = $2, due_at = now() + make_interval(secs => $3)
        WHERE name = $1 AND (due_at <= now() OR holder = $2) RETURNING failures
        """,
        name,
        holder,
        _LEASE_SECONDS,
    )
    return failures


async def _renew(db: Connection, name: str, holder: UUID) -> bool:
    return bool(
        await db.fetchval(
            """
            UPDATE chores SET due_at = now() + make_interval(secs => $3)
            WHERE name = $1 AND holder = $2 RETURNING true
            """,
            name,
            holder,
            _LEASE_SECONDS,
        )
    )


async def _release(db: Connection, name: str, holder: UUID, pause: float, failures: int) -> None:
    await db.execute(
        """
        UPDATE chores SET holder = NULL, due_at = now() + make_interval(secs => $3), failures = $4
        WHERE name = $1 AND holder = $2
        """,
        name,
        holder,
        pause,
        failures,
    )
