"""Sends the head of the posting queue: in order, at Slack's pace, and never twice."""

import asyncio
import logging
from uuid import UUID

from lastro_bus.store import is_passing
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.failures import Misconfigured, RateLimited, Refused, SlackFailure
from lastro_slack_bridge.outbound import queue, threads
from lastro_slack_bridge.outbound.blocks import Message
from lastro_slack_bridge.outbound.composing import compose
from lastro_slack_bridge.outbound.records import Post

log = logging.getLogger(__name__)

_LANDING_PACES = 5
_LONGEST_ASIDE_SECONDS = 3_600
_NOT_EDITABLE = ("message_not_found", "cant_update_message", "edit_window_closed")


async def send_next(bridge: Bridge) -> float:
    """An outage holds the whole queue. A fault in one post holds only that post."""
    async with bridge.store.reading() as work:
        post = await queue.head(work.db, bridge.channel)
    if post is None:
        return 0
    try:
        called = await (_look_for(bridge, post) if post.in_doubt else _send(bridge, post))
    except Refused as refusal:
        log.error("slack.post_refused", extra={"post_id": post.id, "error": refusal.code})
        await _set_aside(bridge, post, refusal.code)
        called = True
    except Exception as error:
        if isinstance(error, SlackFailure) or is_passing(error):
            raise
        await _set_aside(bridge, post, type(error).__name__)
        raise
    return bridge.settings.slack_pace_seconds if called else 0


async def _look_for(bridge: Bridge, post: Post) -> bool:
    """Slack has no idempotency key, so a post of unknown fate is sought by its metadata."""
    ts = await _find(bridge, post)
    if ts is None:
        # A call that was given up on may still be on its way to the channel.
        await asyncio.sleep(_LANDING_PACES * bridge.settings.slack_pace_seconds)
        ts = await _find(bridge, post)
    async with bridge.store.writing() as work:
        await queue.record_fate(work.db, post, ts)
    return True


async def _find(bridge: Bridge, post: Post) -> str | None:
    try:
        return await bridge.api.find(post.id, post.thread_ts, post.data.get("after"))
    except Refused as refusal:
        if refusal.code != "thread_not_found" or post.thread_ts is None:
            raise
    # Slack puts a reply to a message that is gone in the channel, where it makes no sense.
    if stray := await bridge.api.find(post.id, None, post.data.get("after")):
        await bridge.api.delete(stray)
    async with bridge.store.writing() as work:
        await queue.record_deletion(work.db, bridge.channel, post.thread_ts, has_thread=False)
    return None


async def _send(bridge: Bridge, post: Post) -> bool:
    """Whether it took a call to Slack."""
    message = await compose(bridge, post)
    if message is None or await _is_orphaned(bridge, post, message):
        async with bridge.store.writing() as work:
            await queue.drop(work.db, post)
        return False
    ts, called = post.ts, False
    if post.ts is None:
        ts, called = await _post(bridge, post, message), True
        if ts is None:
            return True  # it stays in doubt, and the next turn looks for it
    elif post.is_deleted:
        ts = None if message.is_open else post.ts
    elif post.shown != message.fingerprint:
        await _update(bridge, post.id, post.ts, message)
        called = True
    async with bridge.store.writing() as work:
        await queue.record_fate(work.db, post, ts)
        if ts:
            await queue.finish(work.db, post, message, bridge.settings.slack_catch_up_seconds)
    return called


async def _is_orphaned(bridge: Bridge, post: Post, message: Message) -> bool:
    if post.ts or not message.thread_ts:
        return False
    async with bridge.store.reading() as work:
        return await threads.is_gone(work.db, bridge.channel, message.thread_ts)


async def _update(bridge: Bridge, post_id: UUID, ts: str, message: Message) -> None:
    try:
        await bridge.api.update(ts, message)
    except Refused as refusal:
        if refusal.code not in _NOT_EDITABLE:
            raise
        log.warning("slack.post_not_editable", extra={"post_id": post_id, "error": refusal.code})
        if refusal.code == "message_not_found":
            # Its thread may remain. If it does not, the first reply to it will show that.
            async with bridge.store.writing() as work:
                await queue.record_deletion(work.db, bridge.channel, ts, has_thread=True)


async def _post(bridge: Bridge, post: Post, message: Message) -> str | None:
    async with bridge.store.writing() as work:
        await queue.begin_posting(work.db, post, bridge.channel, message.thread_ts)
    try:
        ts = await bridge.api.post(post.id, message)
    except (RateLimited, Misconfigured, Refused):
        async with bridge.store.writing() as work:
            await queue.record_fate(work.db, post, None)
        raise
    log.info("slack.posted", extra={"post_id": post.id, "kind": post.kind})
    return ts


async def _set_aside(bridge: Bridge, post: Post, refusal: str) -> None:
    delay = bridge.settings.slack_pace_seconds * (2 << min(post.refusals, 20))
    async with bridge.store.writing() as work:
        await queue.set_aside(work.db, post, refusal, min(delay, _LONGEST_ASIDE_SECONDS))
