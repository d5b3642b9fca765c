"""Unknown terms are many and never urgent, so they reach the channel together, now and then."""

from uuid import uuid4

from lastro_contracts.answers import HelpKind
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.help_queue import open_requests
from lastro_slack_bridge.outbound import queue, subjects
from lastro_slack_bridge.outbound.records import PostKind, Term

MAX_TERMS = 15


async def gather_terms(bridge: Bridge) -> float:
    """Queue a digest of the most asked terms that have been in none. The rest wait for the next."""
    bus = bridge.store.bus
    asked = [
        *await open_requests(bus, HelpKind.TERM),
        *await open_requests(bus, HelpKind.CATALOG_TERM),
    ]
    async with bridge.store.writing() as work:
        listed = await subjects.digests_with(work.db, [request.id for request in asked])
        new = sorted((r for r in asked if r.id not in listed), key=lambda r: -r.demand)
        terms = [
            Term(help_request_id=request.id, number=number, term=request.topic or request.question)
            for number, request in enumerate(new[:MAX_TERMS], start=1)
        ]
        if terms:
            digest_id = uuid4()
            await subjects.add_terms(work.db, digest_id, terms)
            await queue.put(work.db, PostKind.DIGEST, digest_id)
    return bridge.settings.slack_digest_seconds
