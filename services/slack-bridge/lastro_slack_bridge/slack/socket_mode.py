"""Socket Mode: Slack's events over a connection that we open, so no public address is needed."""

import asyncio
import logging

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


class _Connection(SocketModeClient):
    """Never reconnects: the SDK's own loop would log a wrong token every few seconds, for ever."""

    is_dismissed = False

    async def connect_to_new_endpoint(self, force: bool = False) -> None:
        self.is_dismissed = True


class Listener:
    def __init__(self, bridge: Bridge, app_token: str) -> None:
        self._bridge = bridge
        self._app_token = app_token
        self._failures = 0

    async def attend(self) -> None:
        """Hold one connection for as long as it lasts."""
        pace = self._bridge.settings.slack_pace_seconds
        try:
            await self._listen(await self._bridge.api.socket_url(self._app_token))
            await asyncio.sleep(pace)
        except RateLimited as limited:
            await asyncio.sleep(limited.seconds)
        except SlackFailure as failure:
            await chores.report(self._bridge.store, SOCKET, str(failure))
            await asyncio.sleep(chores.delay_after(self._failures, pace))
            self._failures += 1

    async def _listen(self, url: str) -> None:
        connection = _Connection(
            self._app_token, web_client=self._bridge.api.client, auto_reconnect_enabled=False
        )
        connection.wss_uri = url
        connection.socket_mode_request_listeners.append(self._receive)
        try:
            await self._connect(connection)
            while not connection.is_dismissed and await connection.is_connected():  # noqa: ASYNC110
                await asyncio.sleep(_WATCH_SECONDS)
        finally:
            await connection.close()  # type: ignore[no-untyped-call]

    async def _connect(self, connection: _Connection) -> None:
        try:
            async with asyncio.timeout(self._bridge.settings.slack_timeout_seconds):
                await connection.connect()  # type: ignore[no-untyped-call]
        except TimeoutError as error:
            raise Unreachable("its socket does not open") from error
        self._failures = 0
        log.info("slack.connected")
        await chores.report(self._bridge.store, SOCKET, None)
        # What was said while no connection was open may never be sent.
        async with self._bridge.store.writing() as work:
            await threads.check_all_now(work.db)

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
