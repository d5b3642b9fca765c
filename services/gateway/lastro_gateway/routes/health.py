"""Liveness and readiness, which need no key."""

import asyncio
import os

from fastapi import APIRouter, Request

from lastro_bus.client import Bus
from lastro_bus.roster import running_services
from lastro_contracts.base import Model
from lastro_contracts.operations import CheckHealth
from lastro_contracts.problems import Problem, Refusal, Unavailable
from lastro_gateway.routing import bus_of

router = APIRouter(prefix="/health", tags=["health"])


class Status(Model):
    status: str


@router.get("/live")
async def live() -> Status:
    return Status(status="live")


@router.get("/ready", responses={503: {"model": Problem}})
async def ready(request: Request) -> Status:
    """200 once every service can serve, with the bridges of the channels that are on."""
    services = await running_services(bus_of(request), os.environ)
    faults = await asyncio.gather(*(_fault_of(bus_of(request), name) for name in services))
    down = {name: fault for name, fault in zip(services, faults, strict=True) if fault}
    if down:
        raise Unavailable(f"Fora do ar: {', '.join(down)}.", details={"services": down})
    return Status(status="ready")


async def _fault_of(bus: Bus, service: str) -> str | None:
    try:
        await bus.ask(CheckHealth(service=service), timeout=3)
    except Refusal as refusal:
        return refusal.problem.message
    return None
