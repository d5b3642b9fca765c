"""Slack's Web API, with every failure turned into a `SlackFailure`."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any
from uuid import UUID

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from lastro_slack_bridge.failures import (
    Misconfigured,
    Refused,
    ThreadsUnreadable,
    Unreachable,
    failure_of,
)
from lastro_slack_bridge.outbound.blocks import Block, Message
from lastro_slack_bridge.settings import SlackSettings

Json = dict[str, Any]

_PAGE = 200
_NO_TS = "1000000000.000000"
_LONGEST_SEARCH = 5 * _PAGE


class SlackApi:
    def __init__(self, settings: SlackSettings, session: aiohttp.ClientSession) -> None:
        assert settings.slack_bot_token
        self.client = AsyncWebClient(
            settings.slack_bot_token.get_secret_value().strip(),
            base_url=settings.slack_api_url,
            session=session,
            retry_handlers=[],  # the default repeats a POST whose connection dropped
        )
        self._channel = settings.slack_channel
        self._own_user: str | None = None

    async def own_user(self) -> str:
        if self._own_user is None:
            self._own_user = str((await _call(self.client.auth_test()))["user_id"])
        return self._own_user

    async def check_access(self) -> None:
        await self.own_user()
        await self._history(limit=1)

    async def check_thread_access(self) -> None:
        """Slack checks the token before it looks for the thread, so any message will do."""
        latest = await self._history(limit=1)
        ts = next((message["ts"] for message in latest["messages"]), _NO_TS)
        try:
            await self._replies(ts=ts, limit=1)
        except Refused as refusal:
            if refusal.code != "thread_not_found":
                raise

    async def socket_url(self, app_token: str) -> str:
        opening = self.client.apps_connections_open(app_token=app_token)
        return str((await _call(opening, token="LASTRO_SLACK_APP_TOKEN"))["url"])

    async def post(self, post_id: UUID, message: Message) -> str | None:
        """The new message's `ts`. None if Slack took it, but not into the thread that it is for."""
        posting = self.client.chat_postMessage(
            channel=self._channel,
            thread_ts=message.thread_ts,
            reply_broadcast=message.broadcast or None,
            text=message.fallback,
            blocks=message.blocks,
            metadata=_metadata(post_id),
            mrkdwn=False,
            parse="none",
            unfurl_links=False,
            unfurl_media=False,
        )
        posted = await _call(posting)
        thread_ts = (posted.get("message") or {}).get("thread_ts")
        return None if message.thread_ts and thread_ts != message.thread_ts else str(posted["ts"])

    async def delete(self, ts: str) -> None:
        await _call(self.client.chat_delete(channel=self._channel, ts=ts))

    async def update(self, ts: str, message: Message) -> None:
        await _call(
            self.client.chat_update(
                channel=self._channel,
                ts=ts,
                text=message.fallback,
                blocks=message.blocks,
                parse="none",
            )
        )

    async def open_form(self, trigger_id: str, view: Block) -> None:
        await _call(self.client.views_open(trigger_id=trigger_id, view=view))

    async def find(self, post_id: UUID, thread_ts: str | None, after: str | None) -> str | None:
        """The `ts` of our post with this id, if it did land."""
        listing = partial(self._history, oldest=after)
        if thread_ts:
            listing = partial(self._replies, ts=thread_ts)
        seen = 0
        async for message in self._messages(listing):
            if (message.get("metadata") or {}).get("event_payload") == {"id": str(post_id)}:
                return str(message["ts"])
            # The history comes newest first, and before our first post it has no lower bound.
            if (seen := seen + 1) >= _LONGEST_SEARCH and not (thread_ts or after):
                break
        return None

    async def thread(self, ts: str) -> list[Json]:
        """The parent, and all its replies."""
        return [message async for message in self._messages(partial(self._replies, ts=ts))]

    async def _history(self, **arguments: Any) -> Json:
        return await _call(self.client.conversations_history(channel=self._channel, **arguments))

    async def _replies(self, **arguments: Any) -> Json:
        try:
            listing = self.client.conversations_replies(channel=self._channel, **arguments)
            return await _call(listing)
        except (Misconfigured, Refused) as refusal:
            if refusal.code in ThreadsUnreadable.CODES:
                raise ThreadsUnreadable(refusal.code) from refusal
            raise

    async def _messages(self, listing: Callable[..., Awaitable[Json]]) -> AsyncIterator[Json]:
        cursor = None
        while True:
            page = await listing(cursor=cursor, limit=_PAGE, include_all_metadata=True)
            for message in page["messages"]:
                yield message
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return


def _metadata(post_id: UUID) -> Json:
    return {"event_type": "lastro_post", "event_payload": {"id": str(post_id)}}


async def _call(call: Awaitable[AsyncSlackResponse], token: str = "LASTRO_SLACK_BOT_TOKEN") -> Json:
    try:
        data = (await call).data
    except SlackApiError as error:
        response = error.response
        if not isinstance(response, AsyncSlackResponse) or not isinstance(response.data, dict):
            raise Unreachable("its reply is not JSON") from error
        headers = {name.lower(): value for name, value in response.headers.items()}
        code, retry_after = response.data.get("error"), headers.get("retry-after", "")
        raise failure_of(response.status_code, code, retry_after, token) from error
    except (aiohttp.ClientError, OSError) as error:
        raise Unreachable(type(error).__name__) from error
    if not isinstance(data, dict):
        raise Unreachable("its reply is not JSON")
    return data
