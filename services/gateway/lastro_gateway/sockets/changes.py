"""Tells a gestor's inbox that something may have changed. It then reads what it shows again."""

import asyncio

from fastapi import APIRouter, WebSocket

from lastro_contracts.envelope import Scope
from lastro_gateway.sockets.events import refuse_frame
from lastro_gateway.sockets.session import Session, until_one_ends
from lastro_gateway.sockets.wakeups import ANY_CONVERSATION, Alarm, wakeups_of

router = APIRouter()

_SHORTEST_GAP_SECONDS = 0.5
_LONGEST_GAP_SECONDS = 30  # in case a wake-up was lost


@router.websocket("/ws/inbox")
async def inbox_changes(socket: WebSocket) -> None:
    session = Session(socket, Scope.GESTOR)
    async with session.open():
        await session.authenticate()
        with wakeups_of(socket).alarm(ANY_CONVERSATION) as alarm:
            await until_one_ends(_push(session, alarm), session.each_frame(refuse_frame))


async def _push(session: Session, alarm: Alarm) -> None:
    while True:
        await session.send({"type": "changed"})
        await asyncio.sleep(_SHORTEST_GAP_SECONDS)
        await alarm.wait(_LONGEST_GAP_SECONDS)
