"""Turns away foreign Host and Origin headers on every path, while there are no keys."""

from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from lastro_contracts.problems import Refusal
from lastro_gateway.access import Access
from lastro_gateway.errors import refuse


@dataclass
class LocalityMiddleware:
    app: ASGIApp
    access: Access
    signed_paths: frozenset[str]
    """Guarded by a signature instead, and reached through a tunnel that has its own Host."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] != "lifespan" and scope["path"] not in self.signed_paths:
            try:
                self.access.check_locality(Headers(scope=scope))
            except Refusal as refusal:
                answer = refuse(refusal)
        await answer(scope, receive, send)
