import asyncio

from fastapi import APIRouter, Request

from lastro_bus.client import Bus
from lastro_contracts.base import Model
from lastro_contracts.operations import SERVICES, CheckHealth, Health
from lastro_contracts.problems import Problem, Refusal, Unavailable
from lastro_gateway.routing import bus_of

router = APIRouter(prefix="/health", tags=["health"])


class Status(Model):
    status: str


class Readiness(Status):
    warnings: dict[str, list[str]] | None = None
    """By service, what an operator should mend. Absent when there is nothing."""


@router.get("/live")
async def live() -> Status:
    return Status(status="live")


@router.get("/ready", responses={503: {"model": Problem}}, response_model_exclude_none=True)
async def ready(request: Request) -> Readiness:
    """200 once every service can serve."""
    checks = await asyncio.gather(*(_check(bus_of(request), name) for name in SERVICES))
    replies = dict(zip(SERVICES, checks, strict=True))
    down = {name: reply.message for name, reply in replies.items() if isinstance(reply, Problem)}
    if down:
        raise Unavailable(f"Fora do ar: {', '.join(down)}.", details={"services": down})
    warnings = {c.service: c.warnings for c in checks if isinstance(c, Health) and c.warnings}
    return Readiness(status="ready", warnings=warnings or None)


async def _check(bus: Bus, service: str) -> Health | Problem:
    try:
        return await bus.ask(CheckHealth(service=service), timeout=3)
    except Refusal as refusal:
        return refusal.problem
