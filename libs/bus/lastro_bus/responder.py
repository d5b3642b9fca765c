"""Serves one kind of request. The caller always gets a reply: the result or a `Problem`."""

import logging
from dataclasses import dataclass
from functools import partial
from typing import Any

import nats.errors
from nats.aio.msg import Msg
from pydantic import ValidationError

from lastro_bus import idempotency
from lastro_bus.client import IDEMPOTENCY_HEADER, REFUSAL_HEADER, encode
from lastro_bus.replies import showing_life
from lastro_bus.store import Store, is_passing
from lastro_bus.telemetry import handling
from lastro_bus.work import Handler, Overtaken
from lastro_contracts.base import Model
from lastro_contracts.envelope import Request
from lastro_contracts.problems import Internal, Refusal, Unavailable, invalid
from lastro_database.pool import UNDONE

log = logging.getLogger(__name__)

_ATTEMPTS = 8


@dataclass(frozen=True)
class Responder:
    store: Store
    request_model: type[Request[Any]]
    handler: Handler[Any, Model]
    writes: bool

    async def __call__(self, message: Msg) -> None:
        headers = None
        try:
            with showing_life(self.store.bus.nats, message):
                payload = await self._respond(message)
        except Refusal as refusal:
            payload, headers = encode(refusal.problem), {REFUSAL_HEADER: type(refusal).__name__}
        if message.reply:
            await self.store.bus.nats.publish(message.reply, payload, headers=headers)

    async def _respond(self, message: Msg) -> bytes:
        try:
            request = self.request_model.model_validate_json(message.data)
        except ValidationError as error:
            raise invalid(error) from error
        with handling("request", request):
            try:
                if self.writes:
                    return await self._write(
                        request, (message.headers or {}).get(IDEMPOTENCY_HEADER)
                    )
                async with self.store.reading() as work:
                    return encode(await self.handler(work, request))
            except Refusal:
                raise
            except Exception as error:
                raise _explain(error, request) from error

    async def _write(self, request: Request[Any], key: str | None) -> bytes:
        for _ in range(_ATTEMPTS - 1):
            try:
                return await self._write_once(request, key)
            except (Overtaken, *UNDONE) as why:
                log.info("request.undone", extra={"request": request.topic_name, "why": repr(why)})
        return await self._write_once(request, key)

    async def _write_once(self, request: Request[Any], key: str | None) -> bytes:
        async with self.store.writing(deferred=True) as work:
            if key is None:
                return encode(await self.handler(work, request))
            work.record_first(partial(idempotency.claim, work.db, key, request))
            try:
                await idempotency.check(work.db, key, request)
                reply = encode(await self.handler(work, request))
                await work.begin()
            except idempotency.Repeated as repeated:
                return repeated.reply
            await idempotency.remember(work.db, key, request, reply)
            return reply


def _explain(error: Exception, request: Request[Any]) -> Refusal:
    if isinstance(error, Overtaken):
        return Unavailable("Há muitos pedidos iguais ao mesmo tempo. Tente de novo em instantes.")
    if is_passing(error):
        log.warning("request.outage", extra={"request": request.topic_name, "error": repr(error)})
        cause = "nats" if isinstance(error, nats.errors.Error) else "database"
        server = "O NATS" if cause == "nats" else "O banco de dados"
        message = f"{server} está fora do ar. Tente de novo em instantes."
        return Unavailable(message, details={"cause": cause})
    log.error("request.failed", extra={"request": request.topic_name}, exc_info=error)
    return Internal(
        "Ocorreu um erro interno, e nada foi alterado.",
        details={"correlation_id": request.meta.correlation_id},
    )
