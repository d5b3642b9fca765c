"""Reads our threads back from Slack, since events get lost: replies, edits and deletions."""

import logging
from datetime import datetime
from typing import Any

from lastro_database.pool import Connection
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.failures import Refused
from lastro_slack_bridge.inbound import repository
from lastro_slack_bridge.inbound.payloads import TOMBSTONE, replies_in
from lastro_slack_bridge.outbound import queue, threads

log = logging.getLogger(__name__)

_PACE = 1.5  # Slack allows about 50 readings a minute, against 60 posts
_LAG_SECONDS = 10
"""A listing may trail the events, so it is not believed against what was heard this recently."""


async def read_next_thread(bridge: Bridge) -> float:
    interval = bridge.settings.slack_catch_up_seconds
    lag = min(_LAG_SECONDS, interval)
    async with bridge.store.writing() as work:
        post = await threads.next_to_check(work.db, bridge.channel)
        if post is None or post.ts is None:
            return 0
        settled_by = await repository.seconds_ago(work.db, lag)
    try:
        thread = await bridge.api.thread(post.ts)
    except Refused as refusal:
        log.warning("slack.thread_unreadable", extra={"post_id": post.id, "error": refusal.code})
        thread = []
    async with bridge.store.writing() as work:
        await threads.mark_checked(work.db, post.id, interval)
        parent = next((message for message in thread if message.get("ts") == post.ts), None)
        if parent is None:
            await queue.resend_if_open(work.db, bridge.channel, post.ts)
        else:
            if not await _reconcile(work.db, bridge.channel, post.ts, thread, settled_by):
                await threads.check_again(work.db, post.id, lag)
            if parent.get("subtype") == TOMBSTONE:
                await queue.record_deletion(work.db, bridge.channel, post.ts, has_thread=True)
    return _PACE * bridge.settings.slack_pace_seconds


async def _reconcile(
    db: Connection, channel: str, ts: str, thread: list[dict[str, Any]], settled_by: datetime
) -> bool:
    """Whether the listing could be believed about every reply."""
    is_conclusive = not await repository.heard_since(db, channel, ts, settled_by)
    for reply in replies_in(thread):
        await repository.save_reply(db, channel, reply, overrides_before=settled_by)
    present = [message["ts"] for message in thread]
    await repository.delete_all_but(db, channel, ts, present, settled_by)
    return is_conclusive
