"""Socket Mode: Slack's events over a connection that we open, so no public address is needed."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack

from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.socket_mode.response import SocketModeResponse

from lastro_bus.store import is_passing
from lastro_slack_bridge import chores
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.failures import RateLimited, SlackFailure, Unreachable
from lastro_slack_bridge.inbound.intake import take_in
from lastro_slack_bridge.outbound import threads

log = logging.getLogger(__name__)

SOCKET = "socket"
_WATCH_SECONDS = 0.2
_NOTICE_SECONDS = 15
"""Slack closes a socket about ten seconds after it dismisses it, and uses it until then."""


class _Connection(SocketModeClient):
    """Never reconnects: the SDK's own loop would log a wrong token every few seconds, for ever."""

    dismissed_at: float | None = None

    @property
    def is_over(self) -> bool:
        """Of one that has a successor. If Slack did not dismiss it, it broke."""
        return self.dismissed_at is None or time.monotonic() > self.dismissed_at + _NOTICE_SECONDS

    async def connect_to_new_endpoint(self, force: bool = False) -> None:
        self.dismissed_at = time.monotonic()


class Listener:
    """Slack gives notice before it closes a socket, so the next is opened while it still works."""

    def __init__(self, bridge: Bridge, app_token: str) -> None:
        self._bridge = bridge
        self._app_token = app_token
        self._failures = 0
        self._connections: list[_Connection] = []

    async def attend(self) -> None:
        """Open a connection, and return when it needs a successor."""
        pace = self._bridge.settings.slack_pace_seconds
        try:
            connection = await self._open()
        except RateLimited as limited:
            await asyncio.sleep(limited.seconds)
        except SlackFailure as failure:
            await chores.report(self._bridge.store, SOCKET, str(failure))
            await asyncio.sleep(chores.delay_after(self._failures, pace))
            self._failures += 1
        else:
            await asyncio.sleep(pace)  # in case Slack dismisses each one at once
            while connection.dismissed_at is None and await connection.is_connected():
                await self._close([old for old in self._connections[:-1] if old.is_over])
                await asyncio.sleep(_WATCH_SECONDS)

    async def close(self) -> None:
        await self._close(self._connections[:])

    async def _open(self) -> _Connection:
        await self._close(self._connections[:-1])  # Slack allows an app only ten
        connection = await self._connect(await self._bridge.api.socket_url(self._app_token))
        had_gap = not any([await old.is_connected() for old in self._connections])
        self._connections.append(connection)
        self._failures = 0
        log.info("slack.connected")
        try:
            await chores.report(self._bridge.store, SOCKET, None)
            if had_gap:  # what was said meanwhile may never be sent
                async with self._bridge.store.writing() as work:
                    await threads.check_all_now(work.db)
        except Exception:
            await self._close([connection])  # so that the next attempt sees the same gap
            raise
        return connection

    async def _connect(self, url: str) -> _Connection:
        connection = _Connection(
            self._app_token, web_client=self._bridge.api.client, auto_reconnect_enabled=False
        )
        connection.wss_uri = url
        connection.socket_mode_request_listeners.append(self._receive)
        async with AsyncExitStack() as unless_connected:
            unless_connected.push_async_callback(connection.close)
            try:
                async with asyncio.timeout(self._bridge.settings.slack_timeout_seconds):
                    await connection.connect()  # type: ignore[no-untyped-call]
            except TimeoutError as error:
                raise Unreachable("its socket does not open") from error
            unless_connected.pop_all()
        return connection

    async def _close(self, connections: list[_Connection]) -> None:
        for connection in connections:
            self._connections.remove(connection)
            await connection.close()  # type: ignore[no-untyped-call]

    async def _receive(self, client: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
        try:
            async with self._bridge.store.writing() as work:
                await take_in(work.db, self._bridge.channel, request.payload)
        except Exception as error:
            if not is_passing(error):
                raise
            # With no acknowledgement, Slack sends it again.
            log.warning("slack.event_postponed", extra={"error": repr(error)})
        else:
            await client.send_socket_mode_response(SocketModeResponse(request.envelope_id))
