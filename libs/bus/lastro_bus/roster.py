"""Which services run. A channel that is off has no process, and that is no fault."""

import asyncio
from collections.abc import Mapping

from lastro_bus.client import Bus
from lastro_contracts.operations import BRIDGES, CORE_SERVICES, CheckHealth
from lastro_contracts.problems import Refusal

_SWITCHES = {
    "slack": ("BOT_TOKEN", "APP_TOKEN", "SIGNING_SECRET", "CHANNEL"),
    "whatsapp": ("TOKEN", "PHONE_ID", "APP_SECRET", "VERIFY_TOKEN"),
}


def configured_services(env: Mapping[str, str]) -> tuple[str, ...]:
    """Any one setting turns a channel on, so that its bridge can say which others are missing.

    LASTRO_CHANNELS names the channels to a process that is not given their secrets.
    """
    named = env.get("LASTRO_CHANNELS", "").replace(",", " ").split()
    bridges = (
        f"{channel}-bridge"
        for channel, switches in _SWITCHES.items()
        if channel in named or any(env.get(f"LASTRO_{channel.upper()}_{it}") for it in switches)
    )
    return (*CORE_SERVICES, *bridges)


async def running_services(bus: Bus, env: Mapping[str, str]) -> tuple[str, ...]:
    """Those that should run, and any other bridge that is found listening."""
    configured = configured_services(env)
    others = [name for name in BRIDGES if name not in configured]
    found = await asyncio.gather(*(_is_listening(bus, name) for name in others))
    return (*configured, *(name for name, is_on in zip(others, found, strict=True) if is_on))


def is_unheard(error: BaseException) -> bool:
    """Whether nothing was listening, as opposed to something failing."""
    return isinstance(error, Refusal) and error.problem.details.get("cause") == "NoRespondersError"


async def _is_listening(bus: Bus, service: str) -> bool:
    if not bus.nats.is_connected:
        return False
    try:
        await bus.ask(CheckHealth(service=service), timeout=1)
    except Refusal as refusal:
        return not is_unheard(refusal)
    return True
