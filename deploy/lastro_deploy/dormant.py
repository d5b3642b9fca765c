"""A channel that is off has no process, but what it stored must still be erased and expire."""

import os
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from importlib import import_module

from lastro_bus.roster import configured_services
from lastro_bus.settings import ServiceSettings
from lastro_contracts.operations import BRIDGES
from lastro_database.connections import connect


async def with_dormant_bridges(serve: Callable[[], Awaitable[None]]) -> None:
    """Run a service, and beside it each bridge that is off and has left tables behind."""
    settings = ServiceSettings(database_pool_size=2, heartbeat_file=None)
    schemas = await _schemas(settings.database_url.get_secret_value())
    async with AsyncExitStack() as stack:
        for bridge in sorted({*BRIDGES} - {*configured_services(os.environ)}):
            if (channel := bridge.removesuffix("-bridge")) in schemas:
                wiring = import_module(f"lastro_{channel}_bridge.wiring")
                await stack.enter_async_context(wiring.keeper(settings).dormant())
        await serve()


async def _schemas(url: str) -> set[str]:
    db = await connect(url, application_name="lastro-dormant", statement_cache_size=0)
    try:
        rows = await db.fetch("SELECT schema_name FROM information_schema.schemata")
    finally:
        await db.close()
    return {name for [name] in rows}
