"""Closed-loop load: each client sends its next request when the last one is answered."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from statistics import median

from benchmarks.client import Connection

Call = Callable[[Connection], Awaitable[None]]

_ROUNDS = 5


@dataclass(frozen=True)
class Path:
    port: int
    call: Call
    """Sends one varied request, and raises unless the reply is the right one."""


@dataclass(frozen=True)
class Speed:
    p50_ms: float
    """With one client."""
    per_second: float
    """With 32."""


async def latencies(path: Path, clients: int, seconds: float) -> list[float]:
    taken: list[float] = []
    deadline = time.perf_counter() + seconds

    async def client() -> None:
        with closing(Connection(path.port)) as connection:
            while (started := time.perf_counter()) < deadline:
                await path.call(connection)
                taken.append(time.perf_counter() - started)

    await asyncio.gather(*(client() for _ in range(clients)))
    return taken


async def compare_alone(paths: Mapping[str, Path], seconds: float) -> dict[str, float]:
    """Only `compare`'s p50, in milliseconds."""
    rounds: dict[str, list[float]] = {name: [] for name in paths}
    for _ in range(_ROUNDS):
        for name, path in paths.items():
            rounds[name].append(median(await latencies(path, 1, seconds)) * 1000)
    return {name: median(taken) for name, taken in rounds.items()}


async def compare(paths: Mapping[str, Path], seconds: float) -> dict[str, Speed]:
    """The median of several rounds, in each of which the paths take turns, so noise hits all."""
    rounds: dict[str, list[Speed]] = {name: [] for name in paths}
    for path in paths.values():
        await latencies(path, 32, 1)
    for _ in range(_ROUNDS):
        for name, path in paths.items():
            alone, started = await latencies(path, 1, seconds), time.perf_counter()
            served = len(await latencies(path, 32, seconds))
            per_second = served / (time.perf_counter() - started)
            rounds[name].append(Speed(median(alone) * 1000, per_second))
    return {
        name: Speed(median(s.p50_ms for s in speeds), median(s.per_second for s in speeds))
        for name, speeds in rounds.items()
    }
