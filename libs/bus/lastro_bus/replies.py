"""Waiting for replies, without waiting on the dead.

NATS cannot tell a caller that the replica which took its request has died. So a replica that is
still working says so every second, and a caller gives up on silence long before its time-out.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple
from uuid import uuid4

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg

# Only a caller with such an inbox is sent signs of life; any other gets just the reply.
_INBOX_PREFIX = "_INBOX.lastro."
_PULSE_SECONDS = 1
_SILENCE_SECONDS = 4


class _Wait(NamedTuple):
    reply: asyncio.Future[Msg]
    silence: asyncio.Timeout
    deadline: float


class Replies:
    def __init__(self) -> None:
        self._inbox = f"{_INBOX_PREFIX}{uuid4().hex}"
        self._numbers = count()
        self._waiting: dict[str, _Wait] = {}

    async def subscribe(self, client: Client) -> None:
        await client.subscribe(f"{self._inbox}.*", cb=self._receive)

    async def request(
        self,
        client: Client,
        subject: str,
        payload: bytes,
        headers: dict[str, str] | None,
        seconds: float,
    ) -> Msg:
        if not client.is_connected:
            # Otherwise the client would queue the request and send it long after we gave up.
            raise nats.errors.ConnectionClosedError
        inbox = f"{self._inbox}.{next(self._numbers)}"
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(min(seconds, _SILENCE_SECONDS)) as silence:
                wait = self._waiting[inbox] = _Wait(
                    loop.create_future(), silence, loop.time() + seconds
                )
                await client.publish(subject, payload, inbox, headers)
                return await wait.reply
        finally:
            del self._waiting[inbox]

    def abandon(self) -> None:
        """The connection is lost, and with it every reply that was on its way."""
        for reply, *_ in self._waiting.values():
            if not reply.done():
                reply.set_exception(nats.errors.ConnectionClosedError())

    async def _receive(self, message: Msg) -> None:
        wait = self._waiting.get(message.subject)
        if wait is None or wait.reply.done() or wait.silence.expired():
            return
        if message.data:
            wait.reply.set_result(message)
        elif message.headers:  # only the server's "no responders" status has headers and no body
            wait.reply.set_exception(nats.errors.NoRespondersError())
        else:
            now = asyncio.get_running_loop().time()
            wait.silence.reschedule(min(wait.deadline, now + _SILENCE_SECONDS))


@contextmanager
def showing_life(client: Client, request: Msg) -> Iterator[None]:
    """Send the caller an empty message every second until the block ends."""
    pulses: list[asyncio.Task[None]] = []

    async def pulse() -> None:
        while request.reply.startswith(_INBOX_PREFIX) and client.is_connected:
            await client.publish(request.reply)
            await asyncio.sleep(_PULSE_SECONDS)

    # Most requests end before the timer, and so never pay for a task.
    timer = asyncio.get_running_loop().call_later(
        _PULSE_SECONDS, lambda: pulses.append(asyncio.create_task(pulse()))
    )
    try:
        yield
    finally:
        timer.cancel()
        for task in pulses:
            task.cancel()
