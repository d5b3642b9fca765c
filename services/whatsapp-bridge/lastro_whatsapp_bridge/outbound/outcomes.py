"""What came of a send. Meta says so in its reply, in a webhook, or in both and in any order."""

import logging
from contextlib import suppress
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.conversations import DeliveryState
from lastro_whatsapp_bridge import contacts
from lastro_whatsapp_bridge.failures import Remedy, delay_after, remedy_for, warning_for
from lastro_whatsapp_bridge.inbound.payloads import Status
from lastro_whatsapp_bridge.outbound import queue
from lastro_whatsapp_bridge.outbound.queue import PROGRESS, Send
from lastro_whatsapp_bridge.settings import WhatsAppSettings
from lastro_whatsapp_bridge.wording import say

log = logging.getLogger(__name__)

_STATES = {
    "sent": DeliveryState.SENT,
    "delivered": DeliveryState.DELIVERED,
    "read": DeliveryState.READ,
    "played": DeliveryState.READ,
}
_UNEXPLAINED = 131026  # as for a phone that cannot be reached


async def take_status(settings: WhatsAppSettings, work: Work, status: Status) -> None:
    reference = None
    with suppress(ValueError):  # another program's, or none
        reference = UUID(status.biz_opaque_callback_data)
    if not (send := await queue.find_send(work.db, reference, status.id)):
        return
    if status.status == "failed":
        await failed(settings, work, send, status.errors[0].code if status.errors else _UNEXPLAINED)
    elif state := _STATES.get(status.status):
        await _advanced(work, send, status.id, state)
    await contacts.wake(work.db, send.conversation_id)


async def accepted(work: Work, send: Send, message_id: str) -> None:
    await _advanced(work, send, message_id, DeliveryState.SENT)
    await queue.lift_hold(work.db)


async def _advanced(work: Work, send: Send, message_id: str, state: DeliveryState) -> None:
    await contacts.lock(work.db, send.conversation_id)
    if not await queue.record_outcome(work.db, send, message_id, failed=False):
        return
    item = await queue.get(work.db, send.outgoing_id)
    if send.is_invitation:
        if item.state is DeliveryState.PENDING and item.unconfirmed:
            await _record_invitation(work, send)
            await queue.try_again_in(work.db, item, 0)
            await queue.move(work, item, DeliveryState.INVITED, say("reasons.invited"))
    elif item.state not in PROGRESS or PROGRESS.index(state) > PROGRESS.index(item.state):
        await queue.move(work, item, state)


async def failed(settings: WhatsAppSettings, work: Work, send: Send, code: int) -> None:
    await contacts.lock(work.db, send.conversation_id)
    if not await queue.record_outcome(work.db, send, None, failed=True):
        return
    item = await queue.get(work.db, send.outgoing_id)
    has_left = send.is_invitation and item.state not in queue.UNSENT
    if item.payload is None or has_left or await queue.was_sent_again(work.db, send):
        return
    remedy, warning = remedy_for(code, item.attempts), warning_for(code)
    log.log(logging.ERROR if warning else logging.WARNING, "whatsapp.refused", extra={"code": code})
    factor = 4 if remedy is Remedy.SLOW_DOWN else 2
    delay = delay_after(item.attempts, settings.whatsapp_retry_seconds, factor)
    if send.is_invitation:
        await work.db.execute(
            "UPDATE contacts SET invited_at = NULL WHERE conversation_id = $1", item.conversation_id
        )
    if remedy is Remedy.INVITE and not send.is_invitation:
        await contacts.close_window(work.db, item.conversation_id, send.created_at)
        await queue.move(work, item, DeliveryState.PENDING)
        delay = 0
    elif remedy is Remedy.HOLD and warning:
        await queue.hold_all(work.db, warning, delay)
        await queue.move(work, item, DeliveryState.PENDING, say("reasons.held"))
    elif remedy in (Remedy.RETRY, Remedy.SLOW_DOWN):
        await queue.move(work, item, DeliveryState.PENDING, say("reasons.retrying"))
    elif send.is_invitation:
        reason = say("reasons.invitation_failed", code=code)
        for each in await queue.unsent(work.db, item.conversation_id):
            await queue.move(work, each, DeliveryState.UNDELIVERED, reason, warning)
    else:
        reason = say("reasons.refused", code=code)
        await queue.move(work, item, DeliveryState.FAILED, reason, warning)
    await queue.try_again_in(work.db, item, delay)


async def _record_invitation(work: Work, send: Send) -> None:
    await work.db.execute(
        "UPDATE contacts SET invited_at = now() WHERE conversation_id = $1", send.conversation_id
    )
