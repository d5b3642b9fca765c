"""The stored answers closest to an open request, looked up whenever it is read."""

import logging
from collections.abc import Sequence
from uuid import UUID

from lastro_bus.client import Bus
from lastro_contracts.help import HelpStatus
from lastro_contracts.knowledge import Fact
from lastro_contracts.problems import Unavailable
from lastro_contracts.questions import FindAnswers, Lookup
from lastro_dialogue_engine.help.records import StoredRequest

log = logging.getLogger(__name__)

_AT_ONCE = 25
_PATIENCE_SECONDS = 2


async def candidates_for(bus: Bus, requests: Sequence[StoredRequest]) -> dict[UUID, list[Fact]]:
    """None while the knowledge-store is down: the queue can be worked without them."""
    wanted = [
        (request.id, Lookup(hospital_id=request.hospital_id, question=request.asked))
        for request in requests
        if request.status is HelpStatus.OPEN and request.hospital_id and not request.urgent
    ]
    found: dict[UUID, list[Fact]] = {}
    try:
        for start in range(0, len(wanted), _AT_ONCE):
            ids, lookups = zip(*wanted[start : start + _AT_ONCE], strict=True)
            request = FindAnswers(lookups=list(lookups), breadth="agency")
            matches = await bus.ask(request, timeout=_PATIENCE_SECONDS)
            found |= {it: match.related for it, match in zip(ids, matches.items, strict=False)}
    except Unavailable:
        log.warning("candidates.unavailable")
    return found
