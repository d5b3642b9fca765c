"""No lock may wait on the network, so nothing is asked while a work's transaction is open."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

log = logging.getLogger(__name__)

_is_open: ContextVar[Callable[[], bool]] = ContextVar("is_open", default=lambda: False)


@contextmanager
def watching(is_open: Callable[[], bool]) -> Iterator[None]:
    is_over = False  # a task that was started meanwhile keeps a copy of this context
    token = _is_open.set(lambda: not is_over and is_open())
    try:
        yield
    finally:
        is_over = True
        _is_open.reset(token)


def expect_no_transaction(asked: str) -> None:
    """The person still gets their answer, but any test in which this is logged fails."""
    if _is_open.get()():
        log.error("transaction.held_while_asking", extra={"asked": asked})
