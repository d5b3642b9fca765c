"""Runs the gateway."""

import logging
import signal

import uvicorn

from lastro_bus.client import Bus
from lastro_bus.metrics import report_metrics
from lastro_bus.telemetry import exporting_traces
from lastro_contracts.problems import Rejected
from lastro_gateway.access import is_loopback
from lastro_gateway.app import create_app
from lastro_gateway.routing import MAX_BODY_BYTES
from lastro_gateway.settings import GatewaySettings

log = logging.getLogger(__name__)


async def serve() -> None:
    settings = GatewaySettings()
    bus = Bus("gateway", settings)
    app = create_app(settings, bus)
    if not is_loopback(settings.host) and not app.state.access.keys():
        raise Rejected(
            f"listening on {settings.host} needs API keys: create one with `lastro keys create`"
        )
    server = uvicorn.Server(
        uvicorn.Config(
            app,
            host=settings.host,
            port=settings.port,
            lifespan="off",
            log_config=None,
            access_log=False,  # paths hold conversation ids, which are often phone numbers
            server_header=False,
            proxy_headers=False,
            ws_max_size=MAX_BODY_BYTES,
            ws_per_message_deflate=False,  # its buffers would dwarf the rest of a socket's memory
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
    )
    report_metrics(bus, "gateway")
    await bus.connect()
    await bus.start()
    # uvicorn raises the signal again once it has stopped, which would skip our own clean-up.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, server.handle_exit)
    try:
        with exporting_traces("gateway", settings.otel_endpoint):
            log.info("service.started")
            await server.serve()
    finally:
        await bus.stop()
