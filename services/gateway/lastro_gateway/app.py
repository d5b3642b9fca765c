"""The ASGI application."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from lastro_bus.client import Bus
from lastro_gateway.access import Access
from lastro_gateway.errors import explain_errors
from lastro_gateway.locality import LocalityMiddleware
from lastro_gateway.routes import (
    admin,
    concepts,
    console,
    conversations,
    doctors,
    documents,
    facts,
    health,
    help_requests,
    hospitals,
    identity,
    imports,
    inbox,
    metrics,
    queries,
    slack,
    whatsapp,
)
from lastro_gateway.settings import GatewaySettings
from lastro_gateway.sockets import changes, conversation, events, query
from lastro_gateway.sockets.wakeups import Wakeups

# A request is matched against each in turn, so the busiest come first.
ROUTERS = (
    conversations.router,
    queries.router,
    health.router,
    identity.router,
    help_requests.router,
    hospitals.router,
    facts.router,
    imports.router,
    documents.router,
    concepts.router,
    queries.terms_router,
    queries.audit_router,
    query.router,
    slack.router,
    whatsapp.router,
    inbox.router,
    doctors.router,
    admin.router,
    metrics.router,
    conversation.router,
    events.router,
    changes.router,
    console.router,
)

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat within 24 hours returns the first result and has no second effect.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
}


class Gateway(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Adds what `protected_router` handles for every route."""
        if self.openapi_schema is None:
            document = super().openapi()
            schemes = {"key": {"type": "http", "scheme": "bearer"}}
            document["components"]["securitySchemes"] = schemes
            for operations in document["paths"].values():
                if "security" in (post := operations.get("post", {})):
                    post.setdefault("parameters", []).append(_IDEMPOTENCY_KEY)
        return super().openapi()


def create_app(settings: GatewaySettings, bus: Bus) -> FastAPI:
    app = Gateway(
        title="Lastro",
        version=version("lastro"),
        docs_url=None,  # both pages load their scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.settings = settings
    app.state.bus = bus
    app.state.access = Access(settings)
    app.state.wakeups = Wakeups(bus)
    secrets = {
        slack.PATH: settings.slack_signing_secret,
        whatsapp.PATH: settings.whatsapp_app_secret,
    }
    signed = frozenset(path for path, secret in secrets.items() if secret)
    app.add_middleware(LocalityMiddleware, access=app.state.access, signed_paths=signed)
    explain_errors(app)
    for router in ROUTERS:
        app.include_router(router)
    return app
