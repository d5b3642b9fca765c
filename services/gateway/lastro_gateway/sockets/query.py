"""Prompts in, and each one's progress and query out. A follow-up refines the last query."""

import asyncio
from datetime import UTC, datetime
from uuid import UUID, uuid4

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status

from lastro_contracts.envelope import Scope
from lastro_contracts.queries import InterpretPrompt, Prompt
from lastro_gateway.routing import bus_of
from lastro_gateway.sockets.session import Frame, Session

router = APIRouter()


class QuerySession(Session):
    def __init__(self, socket: WebSocket) -> None:
        session_id = uuid4()
        super().__init__(
            socket,
            Scope.QUERY,
            stamp=lambda: {"timestamp": datetime.now(UTC).isoformat(), "session_id": session_id},
        )
        self._idle_seconds: float = socket.app.state.settings.query_idle_seconds
        self._last_query: UUID | None = None

    async def receive(self) -> Frame:
        try:
            return await asyncio.wait_for(super().receive(), self._idle_seconds)
        except TimeoutError as idle:
            await self.close(status.WS_1000_NORMAL_CLOSURE, "Conexão encerrada por inatividade.")
            raise WebSocketDisconnect from idle

    async def interpret(self, frame: Frame) -> None:
        prompt = Prompt.model_validate({"previous": self._last_query} | frame)
        await self.send({"type": "status", "status": "interpreting"})
        interpreted = await bus_of(self.socket).ask(InterpretPrompt(prompt=prompt))
        interpretation = interpreted.accepted()
        query = interpretation.query
        self._last_query = query.id
        for step in interpreted.steps:
            await self.send({"type": "chunk", "content": step})
        await self.send({"type": "status", "status": "validating"})
        await self.send({"type": "interpretation", "interpretation": interpretation})
        await self.send({"type": "query", "query": query})
        await self.send(
            {"type": "status", "status": "ready", "interpretation": interpretation, "query": query}
        )


@router.websocket("/ws/query/interpret")
async def interpret(socket: WebSocket) -> None:
    session = QuerySession(socket)
    async with session.open():
        await session.authenticate()
        await session.each_frame(session.interpret)
