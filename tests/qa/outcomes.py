"""A scenario, and how running it can end."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import httpx2
from websockets.exceptions import ConnectionClosed, WebSocketException

from tests.qa.config import TIMEOUT, Target

CATEGORIES = {
    "1": "Interpretation",
    "2": "Ambiguity",
    "3": "Response schema",
    "4": "Performance",
    "5": "WebSocket",
}
_CRITICAL = ("1.", "3.3.", "5.1.", "5.2.")
_FAULTS = (AssertionError, LookupError, TypeError, ValueError, OSError)


class Throttled(Exception):
    """The server's rate limit got in the way: the scenario waits, and starts again."""


@dataclass(frozen=True)
class Scenario:
    id: str
    title: str
    run: Callable[[Target], Awaitable[str | None]]
    """Raises to fail. What it returns is a warning."""

    @property
    def category(self):
        return CATEGORIES[self.id[0]]

    @property
    def protocol(self):
        return "websocket" if self.id.startswith("5.") else "rest"

    @property
    def is_critical(self):
        return self.id.startswith(_CRITICAL)


@dataclass(frozen=True)
class Result:
    scenario: Scenario
    status: str
    """passed, warning or failed."""
    detail: str
    seconds: float


def expect(holds, otherwise):
    if not holds:
        raise AssertionError(otherwise)


async def attempt(scenario, target):
    started = time.monotonic()
    try:
        async with asyncio.timeout(TIMEOUT + target.idle_seconds):
            warning = await _patiently(scenario, target)
        status, detail = ("warning", warning) if warning else ("passed", "")
    except (*_FAULTS, httpx2.HTTPError, WebSocketException) as error:
        status, detail = "failed", f"{type(error).__name__}: {error}"
    return Result(scenario, status, detail, time.monotonic() - started)


async def _patiently(scenario, target):
    while True:
        try:
            return await scenario.run(target)
        except Throttled:
            await asyncio.sleep(1)
        except ConnectionClosed as closed:
            if not (closed.rcvd and closed.rcvd.reason == "RATE_LIMITED"):
                raise
            await asyncio.sleep(1)
