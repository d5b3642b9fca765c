"""For operators: status, dead letters, and erasing a person."""

import asyncio
import os
from typing import Annotated

from fastapi import Query, Request

from lastro_bus.client import Bus
from lastro_bus.roster import running_services
from lastro_contracts import operations
from lastro_contracts.base import Done, Model, Page, Paging
from lastro_contracts.envelope import Scope
from lastro_contracts.erasure import ERASURE_SECONDS, ErasePerson, Erasure
from lastro_contracts.operations import SERVICES, DeadLetter, ResolveDeadLetter, ServiceStatus
from lastro_contracts.problems import NotFound, Refusal
from lastro_gateway.routing import ask, bus_of, protected_router

router = protected_router(Scope.ADMIN, "operations", prefix="/api/v1/admin")

_CAUSES = {
    "NoRespondersError": "no replica is running",
    "TimeoutError": "does not answer",
    "ConnectionClosedError": "the gateway cannot reach NATS",
    "nats": "cannot reach JetStream",
    "database": "cannot reach PostgreSQL",
}


class SystemStatus(Model):
    healthy: bool
    nats_connected: bool
    services: list[ServiceStatus]


@router.get("/status")
async def get_status(request: Request) -> SystemStatus:
    """Always 200: what is unhealthy is in the body."""
    services = await inspect_services(bus_of(request))
    return SystemStatus(
        healthy=not any(service.problems for service in services),
        nats_connected=bus_of(request).nats.is_connected,
        services=services,
    )


@router.get("/services/{service}/dead-letters")
async def list_dead_letters(
    request: Request, service: str, paging: Annotated[Paging, Query()]
) -> Page[DeadLetter]:
    return await ask(request, operations.ListDeadLetters(service=_known(service), paging=paging))


@router.post("/services/{service}/dead-letters/{letter_id}/replay")
async def replay_dead_letter(request: Request, service: str, letter_id: int) -> Done:
    """Handle the event again. If that fails it is 409, and the letter stays."""
    return await ask(request, ResolveDeadLetter(service=_known(service), id=letter_id, replay=True))


@router.delete("/services/{service}/dead-letters/{letter_id}")
async def discard_dead_letter(request: Request, service: str, letter_id: int) -> Done:
    message = ResolveDeadLetter(service=_known(service), id=letter_id, replay=False)
    return await ask(request, message)


@router.delete("/people/{conversation_id}")
async def erase_person(request: Request, conversation_id: str) -> Erasure:
    """Erase a conversation, and its person's words from everywhere else."""
    message = ErasePerson(conversation_id=conversation_id)
    return await bus_of(request).ask(message, timeout=ERASURE_SECONDS)


async def inspect_services(bus: Bus) -> list[ServiceStatus]:
    async def inspect(service: str) -> ServiceStatus:
        try:
            return await bus.ask(operations.InspectService(service=service), timeout=3)
        except Refusal as refusal:
            cause = refusal.problem.details.get("cause", refusal.problem.message)
            return ServiceStatus(service=service, up=False, problems=[_CAUSES.get(cause, cause)])

    return await asyncio.gather(*map(inspect, await running_services(bus, os.environ)))


def _known(service: str) -> str:
    if service not in SERVICES:
        raise NotFound("Este serviço não existe.", suggestions=SERVICES)
    return service
