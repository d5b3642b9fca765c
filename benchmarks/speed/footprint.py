"""What the embedded stack costs to keep and to start. Linux only."""

import re
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from lastro_deploy.launcher import Launcher


def _family(pid: int) -> Iterator[int]:
    yield pid
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            yield from _family(int(child))


def megabytes(stack: Launcher) -> float:
    """Proportional set size: a page that processes share, as PostgreSQL's do, counts once."""
    rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in _family(stack.process.pid))
    sizes = (size for rollup in rollups for size in re.findall(r"^Pss: +(\d+) kB", rollup, re.M))
    return sum(map(int, sizes)) * 1024 / 1e6


def restart_seconds(stack: Launcher) -> float:
    taken = []
    for _ in range(3):
        stack.stop()
        started = time.perf_counter()
        stack.start()
        taken.append(time.perf_counter() - started)
    return median(taken)
