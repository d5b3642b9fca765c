"""Tells open sockets that there may be something new to fetch."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from nats.aio.msg import Msg
from starlette.requests import HTTPConnection

from lastro_bus.client import Bus
from lastro_bus.stream import ALL_EVENTS
from lastro_contracts.conversations import ConversationAdvanced, MessageDelivered
from lastro_contracts.erasure import PersonErased

ANY_CONVERSATION = ""
"""No conversation has this id."""


class Alarm:
    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, at_most: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(at_most):
                await self._rung.wait()
        self._rung.clear()


class Wakeups:
    def __init__(self, bus: Bus) -> None:
        self._alarms: defaultdict[str | None, set[Alarm]] = defaultdict(set)
        bus.overhear(ConversationAdvanced.subject(), self._on_turn)
        bus.overhear(ALL_EVENTS, self._on_event)
        bus.overhear(PersonErased.subject(), self._on_erasure)
        bus.on_reconnect.append(self._ring_all)

    @contextmanager
    def alarm(self, conversation_id: str | None = None) -> Iterator[Alarm]:
        """Rings for one conversation's messages or, given none, for every event."""
        alarm = Alarm()
        self._alarms[conversation_id].add(alarm)
        try:
            yield alarm
        finally:
            self._alarms[conversation_id].discard(alarm)
            if not self._alarms[conversation_id]:
                del self._alarms[conversation_id]

    async def _on_turn(self, message: Msg) -> None:
        if self._alarms:
            self._ring(ConversationAdvanced.model_validate_json(message.data).conversation_id)
            self._ring(ANY_CONVERSATION)

    async def _on_event(self, message: Msg) -> None:
        self._ring(None)
        self._ring(ANY_CONVERSATION)
        if self._alarms and message.subject == MessageDelivered.subject():
            self._ring(MessageDelivered.model_validate_json(message.data).message.conversation_id)

    async def _on_erasure(self, _message: Msg) -> None:
        self._ring(ANY_CONVERSATION)

    def _ring(self, key: str | None) -> None:
        for alarm in self._alarms.get(key, ()):
            alarm.ring()

    def _ring_all(self) -> None:
        for key in self._alarms:
            self._ring(key)


def wakeups_of(connection: HTTPConnection) -> Wakeups:
    wakeups: Wakeups = connection.app.state.wakeups
    return wakeups
