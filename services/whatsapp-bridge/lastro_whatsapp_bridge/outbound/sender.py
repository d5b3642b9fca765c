"""Sends a person their conversation's messages: in order, at Meta's pace, within its window."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from lastro_bus.store import is_passing
from lastro_bus.work import Work
from lastro_contracts.conversations import DeliveryState, ListMessages, MessageDelivered
from lastro_contracts.whatsapp import WHATSAPP
from lastro_whatsapp_bridge import contacts
from lastro_whatsapp_bridge.bridge import Bridge
from lastro_whatsapp_bridge.contacts import Person
from lastro_whatsapp_bridge.failures import Refused, Unconfirmed
from lastro_whatsapp_bridge.outbound import outcomes, queue
from lastro_whatsapp_bridge.outbound.composing import invitation
from lastro_whatsapp_bridge.outbound.queue import Outgoing
from lastro_whatsapp_bridge.wording import say

log = logging.getLogger(__name__)

# To one person Meta allows a message every six seconds, with 45 borrowed from later.
_PACE = timedelta(seconds=6)
_BORROWED = 40 * _PACE
_MOST_UNCONFIRMED = 5
_LOOK_AGAIN_SECONDS = 2
_RECORD_AGAIN_SECONDS = 0.2


async def note_late_message(work: Work, event: MessageDelivered) -> None:
    """Events come in any order, so this one only says that the conversation has more to read."""
    if event.client == WHATSAPP.client:
        await contacts.mark_unread(work.db, event.message.conversation_id, event.message.seq)


async def fetch_replies(bridge: Bridge, conversation_id: str) -> float | None:
    async with bridge.store.reading() as work:
        person = await contacts.lock(work.db, conversation_id)
    if person is None or person.unread is None:
        return None
    page = await bridge.store.bus.ask(
        ListMessages(conversation_id=conversation_id, after=person.queued_seq, allow_missing=True)
    )
    async with bridge.store.writing() as work:
        if await contacts.lock(work.db, conversation_id):
            replies = [it for it in page.items if it.author == "assistant"]
            await queue.add(work.db, conversation_id, replies)
            last = page.items[-1].seq if page.items else person.queued_seq
            await contacts.mark_read(work.db, person, last, has_more=bool(page.next))
    return 0 if page.next else None


async def send_next(bridge: Bridge, conversation_id: str) -> float | None:
    """Return the seconds until the next may be sent, or None if nothing can be."""
    settings = bridge.settings
    async with bridge.store.writing() as work:
        if not (person := await contacts.lock(work.db, conversation_id)):
            return None
        if not (item := await _next_for(work, person, settings.whatsapp_template)):
            return None
        held_until = await queue.held_until(work.db)
        if held_until and held_until > person.now and item.state is DeliveryState.PENDING:
            await _hold(work, [item], item.state, "held")
        if wait := _seconds_to_wait(person, item, held_until):
            return min(wait, _LOOK_AGAIN_SECONDS)
        if item.unconfirmed >= _MOST_UNCONFIRMED:
            await queue.move(work, item, DeliveryState.FAILED, say("reasons.unconfirmed"))
            return 0
        # Long enough for the call to time out, and for a status to tell that it arrived after all.
        patience = 2 * settings.whatsapp_timeout_seconds
        send = await queue.begin_send(work.db, item, not person.is_in_window, patience)
        pace = "UPDATE contacts SET paced_until = $2 WHERE conversation_id = $1"
        await work.db.execute(pace, conversation_id, max(person.paced_until, person.now) + _PACE)

    payload = item.payload or {}
    if send.is_invitation:
        payload = invitation(settings.whatsapp_template, payload)
    try:
        message_id = await bridge.api.send(person.address, payload, str(send.id))
    except Refused as refusal:
        await _record(bridge, partial(outcomes.failed, settings, send=send, code=refusal.code))
    except Unconfirmed as silence:
        log.warning("whatsapp.unconfirmed", extra={"error": str(silence)})
    else:
        await _record(bridge, partial(outcomes.accepted, send=send, message_id=message_id))
    return 0


async def _record(bridge: Bridge, outcome: Callable[[Work], Awaitable[None]]) -> None:
    """It outlasts an outage of the database, or a message known to be sent would go again."""
    while True:
        try:
            async with bridge.store.writing() as work:
                return await outcome(work)
        except Exception as error:
            if not is_passing(error):
                raise
            log.warning("whatsapp.outcome_postponed", extra={"error": repr(error)})
            await asyncio.sleep(_RECORD_AGAIN_SECONDS)


async def _next_for(work: Work, person: Person, template: str) -> Outgoing | None:
    """The one to send now, or to invite the person back for. Those that must wait are marked so."""
    unsent = await queue.unsent(work.db, person.conversation_id)
    if person.stopped_at_seq is not None:
        others = [it for it in unsent if it.seq != person.stopped_at_seq]
        await _hold(work, others, DeliveryState.UNDELIVERED, "stopped")
        return next((it for it in unsent if it not in others and person.is_in_window), None)
    if person.is_in_window:
        # What was held waits until their message has been read, as it may be "parar".
        is_unread = await queue.has_incoming(work.db, person.conversation_id)
        first = next(iter(unsent), None)
        return None if first and first.state in queue.HELD and is_unread else first
    fresh = [it for it in unsent if it.state is DeliveryState.PENDING]
    if not template:
        await _hold(work, fresh, DeliveryState.UNDELIVERED, "no_template")
    elif person.was_just_invited:
        await _hold(work, fresh, DeliveryState.INVITED, "invited")
    elif fresh:
        return fresh[0]
    return None


async def _hold(work: Work, items: Sequence[Outgoing], state: DeliveryState, reason: str) -> None:
    for item in items:
        await queue.move(work, item, state, say(f"reasons.{reason}"))


def _seconds_to_wait(person: Person, item: Outgoing, held_until: datetime | None) -> float:
    start = max(item.not_before, person.paced_until - _BORROWED, held_until or person.now)
    return max(0, (start - person.now).total_seconds())
