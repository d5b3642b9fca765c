"""Loads the demo: over the bus, which needs no API key, and in a process that then ends."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable

from asyncpg import PostgresError

from lastro_bus.client import Bus
from lastro_bus.settings import BusSettings
from lastro_contracts.problems import Refusal, Unavailable
from lastro_demo.cards import add_cards
from lastro_demo.hospitals import add_hospitals
from lastro_deploy.serving import explain, start_logs

Step = Callable[[Bus], Awaitable[None]]

STEPS: tuple[Step, ...] = (
    add_cards,
    add_hospitals,
)
"""Each runs at every start, and again while its service is starting, so must be idempotent."""

_PATIENCE_SECONDS = 120


async def load_demo() -> None:
    bus = Bus("demo", BusSettings())
    await bus.connect()
    try:
        for step in STEPS:
            await _once_served(step, bus)
    finally:
        await bus.stop()


async def _once_served(step: Step, bus: Bus) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return await step(bus)
        except Unavailable:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.05)


if __name__ == "__main__":
    start_logs("demo")
    try:
        asyncio.run(load_demo())
    except (Refusal, ValueError, PostgresError) as error:
        sys.exit(f"lastro: cannot load the demo: {explain(error) or error}")
