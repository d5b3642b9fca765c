"""Ctrl-C, SIGTERM and SIGHUP, as a request to stop that cannot be lost."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager


class StopRequest:
    """Raises KeyboardInterrupt from `pause`, and not from the signal's handler.

    An exception from a handler lands anywhere: a fork hook swallows it, and `Popen.poll` is left
    holding its lock.
    """

    def __init__(self) -> None:
        self._is_made = self._interrupts = False
        signal.signal(signal.SIGINT, self._note)
        signal.signal(signal.SIGTERM, self._note)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
            signal.signal(signal.SIGHUP, self._note)

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)
        if self._is_made:
            raise KeyboardInterrupt

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """For a long step that never pauses, such as a download."""
        self._interrupts = True
        try:
            self.pause(0)
            yield
        finally:
            self._interrupts = False

    def _note(self, _number: int, _frame: object) -> None:
        self._is_made = True
        if self._interrupts:
            # Ctrl-C under make arrives twice, and the second must not cut the clean-up short.
            self._interrupts = False
            raise KeyboardInterrupt
