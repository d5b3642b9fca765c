"""Publishes each change to a reply as a revision of the gestor's answer."""

from datetime import UTC, datetime
from uuid import NAMESPACE_URL, UUID, uuid5

from lastro_bus.work import Work
from lastro_contracts.answers import GestorAnswered
from lastro_slack_bridge.bridge import Bridge, author_of
from lastro_slack_bridge.help_queue import current_request
from lastro_slack_bridge.inbound import markup, repository
from lastro_slack_bridge.inbound.parsing import ParsedReply, parse_answer, parse_definitions
from lastro_slack_bridge.inbound.repository import StoredReply
from lastro_slack_bridge.outbound import queue, subjects
from lastro_slack_bridge.outbound.records import PostKind
from lastro_slack_bridge.wording import say

_SAID_ONCE_TO_EACH = ("not_a_teacher", "which_term", "use_buttons", "gone")
"""These would otherwise interrupt a conversation at every line."""


async def relay_next(bridge: Bridge) -> float:
    async with bridge.store.reading() as work:
        reply = await repository.next_reply(work.db, bridge.channel)
    if reply is None:
        return 0
    parsed = await _parse(bridge, reply)
    changes = await _changes(bridge, reply.relayed, parsed.answers)
    if parsed.answers and not reply.relayed and not changes:
        parsed = ParsedReply(notice="gone")
    async with bridge.store.writing() as work:
        if await repository.mark_relayed(work.db, bridge.channel, reply, parsed.answers):
            await _publish(work, bridge.channel, reply, changes)
            if notice := parsed.notice:
                cause = f"{notice}/{reply.author if notice in _SAID_ONCE_TO_EACH else reply.ts}"
                text = say(f"notices.{notice}")
                await queue.put_notice(work.db, bridge.channel, reply.thread_ts, cause, text)
    return 0


async def _parse(bridge: Bridge, reply: StoredReply) -> ParsedReply:
    text = reply.text
    if text and markup.mentions_someone(text):
        text = markup.without_mentions_of(await bridge.api.own_user(), text)
    if text is None or markup.is_for_a_colleague(text):
        return ParsedReply()
    if not bridge.settings.may_teach(reply.author):
        return ParsedReply(reply.relayed, notice="not_a_teacher")
    if reply.parent_kind is PostKind.REQUEST:
        parsed = parse_answer(markup.decode(text), reply.parent_subject)
        if parsed.answers and markup.has_marked_password(text):
            return ParsedReply(parsed.answers, notice="marked_password")
        return parsed
    if reply.parent_kind is PostKind.DIGEST:
        async with bridge.store.reading() as work:
            terms = await subjects.terms_of(work.db, reply.parent_subject)
        return parse_definitions(markup.decode(text), terms)
    return ParsedReply(notice="use_buttons")


async def _changes(
    bridge: Bridge, before: dict[UUID, str], after: dict[UUID, str]
) -> dict[UUID, str | None]:
    """What the reply said before and says no longer is retracted, whatever took its place."""
    return {
        request_id: after.get(request_id)
        for request_id in before | after
        if after.get(request_id) != before.get(request_id)
        and await current_request(bridge.store.bus, request_id)
    }


async def _publish(
    work: Work, channel: str, reply: StoredReply, changes: dict[UUID, str | None]
) -> None:
    for request_id, text in changes.items():
        answer_id = uuid5(NAMESPACE_URL, f"slack:{channel}/{reply.ts}/{request_id}")
        await subjects.add_answer(work.db, answer_id, request_id, channel, reply.thread_ts)
        await work.emit(
            GestorAnswered(
                help_request_id=request_id,
                answer_id=answer_id,
                revision=reply.revision,
                text=text,
                author=author_of(reply.author),
                said_at=datetime.fromtimestamp(float(reply.changed_ts), UTC),
            )
        )
