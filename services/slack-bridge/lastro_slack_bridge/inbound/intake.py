"""Stores what Slack sends, over either transport. Only that precedes the acknowledgement."""

import logging
from typing import Any

from pydantic import ValidationError

from lastro_bus.work import Work
from lastro_contracts.base import Done
from lastro_contracts.problems import Unavailable
from lastro_contracts.slack import ReceiveSlackPayload
from lastro_database.pool import Connection
from lastro_slack_bridge.inbound import repository
from lastro_slack_bridge.inbound.payloads import clicks_in, deletion_in, reply_in
from lastro_slack_bridge.outbound import queue, threads
from lastro_slack_bridge.settings import SlackSettings

log = logging.getLogger(__name__)


async def receive(settings: SlackSettings, work: Work, request: ReceiveSlackPayload) -> Done:
    if not settings.is_configured:
        raise Unavailable("O Slack não está configurado no slack-bridge.")
    await take_in(work.db, settings.slack_channel, request.payload)
    return Done()


async def take_in(db: Connection, channel: str, payload: dict[str, Any]) -> None:
    try:
        reply, clicks = reply_in(payload, channel), clicks_in(payload, channel)
        deletion = deletion_in(payload, channel)
    except ValidationError as error:
        # It is acknowledged all the same: a retry would be no more readable.
        fields = [".".join(map(str, fault["loc"])) for fault in error.errors()]
        log.warning("slack.payload_unreadable", extra={"fields": fields})
        return
    if reply:
        await repository.save_reply(db, channel, reply)
    if deletion and await threads.is_ours(db, channel, deletion.ts):
        await queue.record_deletion(db, channel, deletion.ts, has_thread=deletion.has_thread)
    for click in clicks:
        await repository.save_click(db, click)
