"""The two sockets that follow the event stream: domain events, and a client's late answers."""

import json
import logging
from collections.abc import Callable
from functools import cache

from fastapi import APIRouter, WebSocket

from lastro_bus.client import NATS_FAILURES
from lastro_bus.stream import ALL_EVENTS, StoredEvent, ensure_stream
from lastro_contracts.conversations import MessageDelivered, Skill
from lastro_contracts.envelope import Caller, Event, Scope
from lastro_contracts.problems import Invalid, Unavailable
from lastro_contracts.registry import messages_of
from lastro_gateway.routing import bus_of
from lastro_gateway.sockets.session import Frame, Session, until_one_ends
from lastro_gateway.sockets.tail import Cursor, tail
from lastro_gateway.sockets.wakeups import wakeups_of

log = logging.getLogger(__name__)

router = APIRouter()

Framer = Callable[[StoredEvent, Caller], Frame | None]

# By the first part of an event's name. The rest, people's conversations among them, need admin.
_GESTOR_EVENTS = {
    "answer",
    "attribute",
    "concept",
    "fact",
    "facts",
    "gestor",
    "help",
    "hospital",
    "import",
    "review",
}


@cache
def _event_types() -> frozenset[str]:
    return frozenset(messages_of(Event))


@router.websocket("/ws/events")
async def events(socket: WebSocket) -> None:
    await _follow(Session(socket, Scope.GESTOR), ALL_EVENTS, lambda: _domain_events(socket))


@router.websocket("/ws/conversations")
async def late_answers(socket: WebSocket) -> None:
    await _follow(Session(socket, Scope.CHAT), MessageDelivered.subject(), lambda: _late_answer)


def _domain_events(socket: WebSocket) -> Framer:
    given = ",".join(socket.query_params.getlist("types"))
    wanted = {name.strip() for name in given.split(",")} - {""}
    if unknown := wanted - _event_types():
        raise Invalid(
            f"Tipo de evento desconhecido: {', '.join(sorted(unknown))}.",
            suggestions=sorted(_event_types()),
        )

    def frame(event: StoredEvent, caller: Caller) -> Frame | None:
        name = event.subject.removeprefix(f"{Event.space}.")
        allowed = name.partition(".")[0] in _GESTOR_EVENTS or caller.may(Scope.ADMIN)
        if not allowed or (wanted and name not in wanted):
            return None
        data = json.loads(event.payload)
        meta = data.pop("meta")
        return {"type": name, "id": meta["id"], "timestamp": meta["at"], "data": data}

    return frame


def _late_answer(event: StoredEvent, caller: Caller) -> Frame | None:
    delivered = MessageDelivered.model_validate_json(event.payload)
    hidden = delivered.message.skill is Skill.QUERY and not caller.may(Scope.QUERY)
    if hidden or (delivered.client != caller.client and not caller.may(Scope.ADMIN)):
        return None
    message = delivered.message
    return {
        "type": "message",
        "id": message.id,
        "conversation_id": message.conversation_id,
        "message": message,
    }


async def _follow(session: Session, subject: str, make_framer: Callable[[], Framer]) -> None:
    # Before the handshake ends, so that nothing the client does next is missed.
    start = await _starting_cursor(session.socket)
    async with session.open():
        await session.authenticate()
        if start is None:
            raise Unavailable("O fluxo de eventos está fora do ar. Tente de novo em instantes.")
        push = _push(session, start, subject, make_framer())
        await until_one_ends(push, session.each_frame(refuse_frame))


async def _starting_cursor(socket: WebSocket) -> Cursor | None:
    if after := socket.query_params.get("after"):
        return Cursor.parse(after)
    try:
        return Cursor.end_of(await ensure_stream(bus_of(socket).nats))
    except NATS_FAILURES as error:
        log.warning("stream.unavailable", extra={"error": repr(error)})
        return None


async def _push(session: Session, start: Cursor, subject: str, framer: Framer) -> None:
    with wakeups_of(session.socket).alarm() as alarm:
        async for cursor, event in tail(bus_of(session.socket).nats, start, subject, alarm):
            try:
                frame = framer(event, session.caller) if event else {"type": "resync"}
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                log.warning("event.malformed", extra={"error": type(error).__name__})
                continue
            if frame:
                await session.send(frame | {"cursor": str(cursor)})


async def refuse_frame(_frame: Frame) -> None:
    raise Invalid("Este socket só envia; ele não aceita mensagens.")
