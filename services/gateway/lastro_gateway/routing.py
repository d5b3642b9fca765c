"""What every protected route does before its handler: authenticate, limit, and name the caller."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import HTTPConnection
from starlette.types import Message

from lastro_bus.client import Bus
from lastro_bus.telemetry import observed
from lastro_contracts import envelope
from lastro_contracts.envelope import ReplyT, Scope
from lastro_contracts.problems import Invalid, Problem, TooLarge
from lastro_gateway.access import Access, bearer

MAX_BODY_BYTES = 256 * 1024
CORRELATION_HEADER = "X-Correlation-Id"

_CORRELATION_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)


def bus_of(connection: HTTPConnection) -> Bus:
    bus: Bus = connection.app.state.bus
    return bus


def access_of(connection: HTTPConnection) -> Access:
    access: Access = connection.app.state.access
    return access


def idempotency_key(request: Request) -> str | None:
    key = request.headers.get("idempotency-key") if request.method == "POST" else None
    if key is not None and not 0 < len(key) <= 255:
        raise Invalid("O cabeçalho Idempotency-Key deve ter de 1 a 255 caracteres.")
    return key


async def ask(request: Request, message: envelope.Request[ReplyT]) -> ReplyT:
    return await bus_of(request).ask(message, idempotency_key=idempotency_key(request))


def protected_router(
    scope: Scope | None, tag: str, *, prefix: str = "/api/v1", max_body: int = MAX_BODY_BYTES
) -> APIRouter:
    """Routes for keys that have `scope`; with None, for any valid key."""

    class ProtectedRoute(APIRoute):
        def __init__(self, *args: Any, openapi_extra: Any = None, **kwargs: Any) -> None:
            security = {"security": [{"key": [scope.value] if scope else []}]}
            super().__init__(*args, openapi_extra=(openapi_extra or {}) | security, **kwargs)

        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handler = super().get_route_handler()

            async def protected(request: Request) -> Response:
                return await _serve(request, handler, scope, max_body)

            return protected

    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=ProtectedRoute,
        responses={
            status: {"model": Problem, "description": "A problem"} for status in ("4XX", 503)
        },
    )


async def _serve(
    request: Request,
    handler: Callable[[Request], Awaitable[Response]],
    scope: Scope | None,
    max_body: int,
) -> Response:
    access = access_of(request)
    caller = request.state.caller = access.identify(bearer(request.headers), scope)
    access.spend(caller)
    given = request.headers.get(CORRELATION_HEADER, "")
    correlation_id = given if _CORRELATION_ID.fullmatch(given) else str(uuid4())
    name = f"{request.method} {request.scope['route'].path}"
    with observed("http", name, caller, correlation_id, request.headers.get("traceparent")):
        response = await handler(await with_bounded_body(request, max_body))
    response.headers[CORRELATION_HEADER] = correlation_id
    return response


async def with_bounded_body(request: Request, limit: int) -> Request:
    """Read the body here, counting, since a chunked one declares no length."""
    declared = request.headers.get("content-length", "")
    body = bytearray()
    _check_size(int(declared) if declared.isdecimal() else 0, limit)
    async for chunk in request.stream():
        body += chunk
        _check_size(len(body), limit)

    async def replay() -> Message:
        return {"type": "http.request", "body": bytes(body)}

    return Request(request.scope, replay)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        allowed = f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"
        raise TooLarge(f"O corpo do pedido passa do limite de {allowed}.", details={"limit": limit})
