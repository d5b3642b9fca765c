"""Sends the head of the posting queue: in order, at Slack's pace, and never twice."""

import asyncio
import logging

from lastro_bus.store import is_passing
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.failures import Misconfigured, RateLimited, Refused, SlackFailure
from lastro_slack_bridge.outbound import queue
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
        if refusal.code != "thread_not_found":
            raise
        return None


async def _send(bridge: Bridge, post: Post) -> bool:
    """Whether it took a call to Slack."""
    message = await compose(bridge, post)
    if message is None:
        async with bridge.store.writing() as work:
            await queue.drop(work.db, post)
        return False
    is_current = post.ts is not None and post.shown == message.fingerprint
    ts = post.ts if is_current else await _show(bridge, post, message)
    async with bridge.store.writing() as work:
        await queue.record_fate(work.db, post, ts)
        if ts:
            await queue.finish(work.db, post, message, bridge.settings.slack_catch_up_seconds)
    return not is_current


async def _show(bridge: Bridge, post: Post, message: Message) -> str | None:
    """Return the message's `ts`, or None if someone deleted it and it must be posted again."""
    if post.ts is None:
        return await _post(bridge, post, message)
    try:
        await bridge.api.update(post.ts, message)
    except Refused as refusal:
        if refusal.code not in _NOT_EDITABLE:
            raise
        log.warning("slack.post_not_editable", extra={"post_id": post.id, "error": refusal.code})
        if refusal.code == "message_not_found" and message.is_open:
            return None
    return post.ts


async def _post(bridge: Bridge, post: Post, message: Message) -> str:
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
