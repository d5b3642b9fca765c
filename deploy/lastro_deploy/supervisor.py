"""Starts again whatever ends, less and less eagerly if it keeps ending."""

import logging
import time
from dataclasses import dataclass

from lastro_deploy.errors import CommandError
from lastro_deploy.processes import Child

log = logging.getLogger(__name__)

_FIRST_DELAY = 0.25
_LONGEST_DELAY = 10.0
_STEADY_SECONDS = 15


def restart_delay(previous: float, ran_for: float) -> float:
    """Twice the previous delay, unless the process had been running steadily."""
    if not previous or ran_for >= _STEADY_SECONDS:
        return _FIRST_DELAY
    return min(previous * 2, _LONGEST_DELAY)


@dataclass
class _Watch:
    child: Child
    started_at: float
    delay: float = 0
    restart_at: float | None = None


class Supervisor:
    def __init__(self) -> None:
        self._watches: list[_Watch] = []

    def watch(self, child: Child) -> None:
        self._watches.append(_Watch(child, time.monotonic()))

    def failed(self) -> list[str]:
        """Those that gave up by themselves, as against being killed."""
        return [w.child.name for w in self._watches if (w.child.exit_code or 0) > 0]

    def tend(self) -> None:
        now = time.monotonic()
        for watch in self._watches:
            if watch.restart_at is None and watch.child.exit_code is not None:
                _schedule(watch, now)
            elif watch.restart_at is not None and now >= watch.restart_at:
                _restart(watch, now)


def _schedule(watch: _Watch, now: float) -> None:
    watch.delay = restart_delay(watch.delay, now - watch.started_at)
    watch.restart_at = now + watch.delay
    log.warning(
        "process.ended",
        extra={
            "child": watch.child.name,
            "exit_code": watch.child.exit_code,
            "restart_in": watch.delay,
        },
    )


def _restart(watch: _Watch, now: float) -> None:
    watch.started_at, watch.restart_at = now, None
    try:
        watch.child.start()
    except (CommandError, OSError) as error:
        # It still counts as ended, so it is tried again; the others keep running meanwhile.
        log.error("process.restart_failed", extra={"child": watch.child.name, "error": str(error)})
    else:
        log.info("process.restarted", extra={"child": watch.child.name})
