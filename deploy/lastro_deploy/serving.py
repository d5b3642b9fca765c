"""Runs one service in this process, and says in one line why it could not start."""

import gc
import math
import os
from functools import partial
from importlib import import_module
from pathlib import Path

import uvloop
from pydantic import ValidationError
from pydantic_settings import SettingsError

from lastro_bus.logs import configure_logs
from lastro_contracts.operations import SERVICES
from lastro_contracts.problems import Refusal
from lastro_deploy.errors import CommandError
from lastro_deploy.processes import wait_until
from lastro_deploy.urls import check_server_urls

GATEWAY = "gateway"
ALL_SERVICES = (GATEWAY, *SERVICES)
_ERASER = "dialogue-engine"

HOLD_SETTING = "_LASTRO_GATEWAY_HOLD"
"""Set by `lastro up`: the gateway loads, and then waits for as long as this file exists."""


def start_logs(name: str) -> None:
    # A level that does not exist is reported by the service, with its other settings.
    level = os.environ.get("LASTRO_LOG_LEVEL")
    configure_logs(name, level if level in ("DEBUG", "WARNING", "ERROR") else "INFO")


def run_service(name: str) -> None:
    if name not in ALL_SERVICES:
        raise CommandError(f"“{name}” is not a service. Choose from: {', '.join(ALL_SERVICES)}.")
    check_server_urls(os.environ)
    start_logs(name)
    # What is imported lives for ever, so the collector need not walk it again and again.
    gc.set_threshold(10_000)
    wiring = import_module(f"lastro_{name.replace('-', '_')}.wiring")
    if name == GATEWAY and (hold := os.environ.get(HOLD_SETTING)):
        wait_until(lambda: not Path(hold).exists(), math.inf)
    serve = wiring.serve
    if name == _ERASER:
        from lastro_deploy.dormant import with_dormant_bridges

        serve = partial(with_dormant_bridges, serve)
    gc.freeze()
    try:
        uvloop.run(serve())
    except Exception as error:
        if cause := explain(error):
            raise CommandError(f"{name} cannot start: {cause}") from error
        raise


def explain(error: Exception) -> str | None:
    """What the operator can put right, or None for a fault of ours, which needs its traceback."""
    # Only now, so that a running gateway holds no database driver.
    import asyncpg
    import nats.errors
    import nats.js.errors

    from lastro_database.migrations import MigrationError
    from lastro_database.urls import ConnectionSettingsError

    match error:
        case ValidationError() if error.title.endswith("Settings"):
            return _bad_settings(error)
        case Refusal() | SettingsError():
            return str(error)
        case MigrationError():
            return f"the database was migrated by another version of Lastro: {error}"
        case asyncpg.PostgresError():
            return f"PostgreSQL refused: {str(error).splitlines()[0]}"
        case ConnectionSettingsError() | asyncpg.TargetServerAttributeNotMatched():
            return f"LASTRO_DATABASE_URL: {error}"
        case nats.js.errors.ServiceUnavailableError():
            return "the server at LASTRO_NATS_URL does not have JetStream enabled"
        case nats.errors.Error():
            return f"NATS refused: {error}"
        case OSError(filename=None):
            return f"cannot reach PostgreSQL at LASTRO_DATABASE_URL: {str(error) or 'timed out'}"
        case OSError():
            return str(error)
    return None


def _bad_settings(error: ValidationError) -> str:
    """Names each setting, and never its value."""
    faults = []
    for fault in error.errors():
        field = str(fault["loc"][0]).upper() if fault["loc"] else ""
        name = field if field.startswith(("LASTRO_", "ANTHROPIC_")) else f"LASTRO_{field}"
        if fault["type"] == "missing":
            faults.append(f"{name} is not set")
        else:
            faults.append(f"{name}: {fault['msg']}" if field else fault["msg"])
    return "; ".join(faults)
