"""Loops that run for as long as a service does."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any

from lastro_bus.store import is_passing

log = logging.getLogger(__name__)


async def repeat(name: str, seconds: float, step: Callable[[], Awaitable[None]]) -> None:
    """Run a step for ever, pausing between runs. A failure is logged, and the step runs again."""
    while True:
        try:
            await step()
        except Exception as error:
            if is_passing(error):
                log.warning("job.postponed", extra={"job": name, "error": repr(error)})
            else:
                log.exception("job.failed", extra={"job": name})
            await asyncio.sleep(1)
        else:
            await asyncio.sleep(seconds)


@asynccontextmanager
async def in_background(loops: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
