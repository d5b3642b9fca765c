"""One authenticated socket: JSON frames in and out, and a clean end."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any
from uuid import uuid4

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from lastro_bus.telemetry import observed
from lastro_contracts.envelope import Caller, Scope
from lastro_contracts.problems import (
    Invalid,
    Refusal,
    Throttled,
    Unauthenticated,
    Unavailable,
    invalid,
)
from lastro_gateway.access import bearer
from lastro_gateway.routing import access_of

Frame = dict[str, Any]

POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013

_KEY_FIELDS = ("key", "api_key", "token", "authorization")
_KEY_SECONDS = 5
_SEND_SECONDS = 30


class Session:
    def __init__(self, socket: WebSocket, scope: Scope, stamp: Callable[[], Frame] = dict) -> None:
        self.socket = socket
        self._scope = scope
        self._stamp = stamp
        self._secret = bearer(socket.headers)
        self._unread: Frame | None = None

    @property
    def caller(self) -> Caller:
        """Checked on every use, so that a revoked key stops working on an open socket too."""
        return access_of(self.socket).identify(self._secret, self._scope)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        """Accept the socket. A refusal that leaves the block is sent, and closes it."""
        await self.socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                yield
            except ValidationError as error:
                await self._end(invalid(error))
            except Refusal as refusal:
                await self._end(refusal)

    async def authenticate(self) -> Caller:
        if self._secret is None and access_of(self.socket).needs_key:
            try:
                frame = await asyncio.wait_for(self._read(), _KEY_SECONDS)
            except (TimeoutError, Invalid) as error:
                raise Unauthenticated("Falta a chave de API no primeiro quadro.") from error
            given = next((frame[field] for field in _KEY_FIELDS if field in frame), None)
            self._secret = given.removeprefix("Bearer ") if isinstance(given, str) else None
            self._unread = frame
        access_of(self.socket).spend(caller := self.caller)
        return caller

    @contextmanager
    def acting(self) -> Iterator[None]:
        with observed("socket", self.socket.scope["route"].path, self.caller, str(uuid4()), None):
            yield

    async def receive(self) -> Frame:
        """The next frame that has more to it than a key. Raises `Invalid` for bad JSON."""
        while True:
            frame = self._unread if self._unread is not None else await self._read()
            self._unread = None
            rest = frame.keys() - {*_KEY_FIELDS, "type"}
            if rest or not (frame.keys() & _KEY_FIELDS):
                return frame

    async def each_frame(self, handle: Callable[[Frame], Coroutine[Any, Any, None]]) -> None:
        """Handle frames in turn. A bad one gets an error frame, and the socket stays open."""
        while True:
            try:
                frame = await self.receive()
                access_of(self.socket).spend(self.caller)
                with self.acting():
                    await handle(frame)
            except ValidationError as error:
                await self.report(invalid(error))
            except Unauthenticated:
                raise
            except Refusal as refusal:
                await self.report(refusal)

    async def send(self, frame: Frame) -> None:
        _ = self.caller
        await self._write(frame)

    async def report(self, refusal: Refusal) -> None:
        await self._write({"type": "error", "status": "error", **dict(refusal.problem)})

    async def close(self, code: int, reason: str = "") -> None:
        if self._is_open():
            await self.socket.close(code, reason)

    async def _end(self, refusal: Refusal) -> None:
        await self.report(refusal)
        passing = isinstance(refusal, Unavailable | Throttled)
        await self.close(TRY_AGAIN_LATER if passing else POLICY_VIOLATION, refusal.problem.code)

    async def _read(self) -> Frame:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect(message["code"])
        try:
            frame = json.loads(message.get("text") or message.get("bytes") or "")
        except (ValueError, RecursionError) as error:
            raise Invalid("O quadro não é um JSON válido.", code="INVALID_JSON") from error
        if not isinstance(frame, dict):
            raise Invalid("O quadro deve ser um objeto JSON.", code="INVALID_JSON")
        return frame

    async def _write(self, frame: Frame) -> None:
        if not self._is_open():
            raise WebSocketDisconnect
        try:
            async with asyncio.timeout(_SEND_SECONDS):
                await self.socket.send_text(to_json(self._stamp() | frame).decode())
        except TimeoutError as error:  # the peer stopped reading
            raise WebSocketDisconnect(POLICY_VIOLATION) from error

    def _is_open(self) -> bool:
        states = (self.socket.client_state, self.socket.application_state)
        return WebSocketState.DISCONNECTED not in states


async def until_one_ends(*jobs: Coroutine[Any, Any, None]) -> None:
    """Unlike a task group, raises the job's own exception, and stops on a return too."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
