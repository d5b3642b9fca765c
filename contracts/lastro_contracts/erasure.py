"""Erasing one person, who is known by their conversation. These messages are never stored."""

from uuid import UUID

from lastro_contracts.base import Done, Model, Name
from lastro_contracts.envelope import Request
from lastro_contracts.operations import ServiceRequest

ERASURE_SECONDS = 120
"""How long an erasure may take: it reads every outbox and the whole stream."""


class Traces(Model):
    """What leads to a person in other services' data."""

    conversation_id: str
    own_ids: list[UUID]
    """Requests, answers and disputes that are theirs alone. What mentions one is deleted."""
    shared_ids: list[UUID]
    """Requests that they were the first of several to ask, and the answers to all of theirs."""
    rewordings: dict[str, str]
    """Their questions, each with the words that take its place."""


class EraseTraces(ServiceRequest[Done]):
    topic_name = "service.erase"
    traces: Traces


class Erasure(Model):
    messages: int
    help_requests: int
    """Deleted, or reworded because others asked the same."""
    events: int
    """Removed from the stream."""


class ErasePerson(Request[Erasure]):
    topic_name = "person.erase"
    conversation_id: Name
