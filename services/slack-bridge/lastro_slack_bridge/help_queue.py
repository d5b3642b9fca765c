"""The help requests as they stand now, which only the dialogue-engine knows."""

from uuid import UUID

from lastro_bus.client import Bus
from lastro_contracts.answers import HelpKind
from lastro_contracts.help import (
    GetHelpRequest,
    HelpFilter,
    HelpRequest,
    HelpStatus,
    ListHelpRequests,
)
from lastro_contracts.problems import NotFound


async def current_request(bus: Bus, request_id: UUID) -> HelpRequest | None:
    """None once it has been erased, or has outlived its retention."""
    try:
        return await bus.ask(GetHelpRequest(help_request_id=request_id))
    except NotFound:
        return None


async def open_requests(bus: Bus, kind: HelpKind) -> list[HelpRequest]:
    return await bus.ask_all(
        lambda paging: ListHelpRequests(
            filter=HelpFilter(status=HelpStatus.OPEN, kind=kind, **dict(paging))
        )
    )
