"""Polling against a deadline, so that no test sleeps and then asserts.

The probe is called until it returns something truthy, which is returned. A probe may also
assert: its last failure is raised at the deadline.
"""

import asyncio
import inspect
import time

TIMEOUT = 30
_PAUSE = 0.03


def eventually(probe, timeout=TIMEOUT):
    deadline = time.monotonic() + timeout
    while True:
        try:
            return _truthy(probe(), timeout)
        except AssertionError:
            if time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE)


async def eventually_async(probe, timeout=TIMEOUT):
    """The probe may be a plain function or return an awaitable."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            result = probe()
            return _truthy(await result if inspect.isawaitable(result) else result, timeout)
        except AssertionError:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(_PAUSE)


def _truthy(result, timeout):
    if inspect.iscoroutine(result):
        result.close()
        raise TypeError("an async probe needs `await eventually_async(...)`")
    assert result, f"still {result!r} after {timeout} s"
    return result
