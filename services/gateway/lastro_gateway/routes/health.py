"""Liveness and readiness, which need no key."""

import asyncio

from fastapi import APIRouter, Request

from lastro_bus.client import Bus
from lastro_contracts.base import Model
from lastro_contracts.operations import SERVICES, CheckHealth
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
    """200 once every service can serve."""
    faults = await asyncio.gather(*(_fault_of(bus_of(request), name) for name in SERVICES))
    down = {name: fault for name, fault in zip(SERVICES, faults, strict=True) if fault}
    if down:
        raise Unavailable(f"Fora do ar: {', '.join(down)}.", details={"services": down})
    return Status(status="ready")


async def _fault_of(bus: Bus, service: str) -> str | None:
    try:
        await bus.ask(CheckHealth(service=service), timeout=3)
    except Refusal as refusal:
        return refusal.problem.message
    return None
