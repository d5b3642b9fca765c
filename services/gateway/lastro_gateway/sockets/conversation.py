"""One conversation: its messages replayed and then pushed, and new ones accepted."""

import logging
import random

from fastapi import APIRouter, WebSocket

from lastro_contracts.conversations import ListMessages, SendMessage, Utterance
from lastro_contracts.envelope import Meta, Scope
from lastro_contracts.problems import Unavailable
from lastro_gateway.routing import bus_of
from lastro_gateway.sockets.session import Frame, Session, until_one_ends
from lastro_gateway.sockets.wakeups import Alarm, wakeups_of

log = logging.getLogger(__name__)

router = APIRouter()

# In case a wake-up was lost. Spread out, so that many sockets do not ask at once.
_POLL_SECONDS = (20, 40)


@router.websocket("/ws/conversations/{conversation_id}")
async def conversation(socket: WebSocket, conversation_id: str) -> None:
    session = Session(socket, Scope.CHAT)

    async def say(frame: Frame) -> None:
        utterance = Utterance.model_validate(frame)
        await bus_of(socket).ask(SendMessage(conversation_id=conversation_id, utterance=utterance))
        alarm.ring()

    async with session.open():
        await session.authenticate()
        after = socket.query_params.get("after") or 0
        unread = ListMessages.model_validate(
            {"conversation_id": conversation_id, "after": after, "allow_missing": True}
        )
        with wakeups_of(socket).alarm(unread.conversation_id) as alarm:
            await until_one_ends(_push(session, unread, alarm), session.each_frame(say))


async def _push(session: Session, unread: ListMessages, alarm: Alarm) -> None:
    after = unread.after
    while True:
        try:
            with session.acting():
                request = unread.model_copy(update={"after": after, "meta": Meta.new()})
                page = await bus_of(session.socket).ask(request)
        except Unavailable as outage:
            log.debug("socket.waiting", extra={"cause": outage.problem.details})
            await alarm.wait(1 + random.random())
            continue
        for message in page.items:
            await session.send({"type": "message", "message": message})
            after = message.seq
        if page.next is None:
            await alarm.wait(random.uniform(*_POLL_SECONDS))
