"""Erasing one person, who is known by their conversation."""

import hashlib
from typing import Self
from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Name
from lastro_contracts.envelope import Request, Signal
from lastro_contracts.operations import ServiceRequest

ERASURE_SECONDS = 120
"""How long an erasure may take: it reads every outbox and the whole stream."""
ERASED = "[apagado]"


def digest(text: str, salt: object = "") -> str:
    return hashlib.sha256(f"{salt}{text}".encode()).hexdigest()[:32]


class Tombstone(Model):
    """Enough to recognise an erased person's words in a message, without holding them."""

    id: UUID
    """The salt of `phrases` and `names`."""
    person: str
    """The digest of the conversation's id."""
    at: AwareDatetime
    """What mentions that id after this moment is a new conversation's."""
    own_ids: frozenset[UUID] = frozenset()
    """Requests, answers, reviews and doctors that are theirs alone. What mentions one goes."""
    shared_ids: frozenset[UUID] = frozenset()
    """Requests that others asked too, and answers to any of theirs. These are reworded."""
    answer_ids: frozenset[UUID] = frozenset()
    """The answers that were given to a question in their words."""
    hospital_ids: frozenset[UUID] = frozenset()
    """Where a fact was shown under a question of theirs."""
    phrases: dict[str, str] = Field(default_factory=dict)
    """The digest of each phrase to take out, with the words that take its place."""
    names: frozenset[str] = frozenset()
    """The digest of each word of their name, without accents."""

    def rewording(self, replacements: dict[str, str]) -> Self:
        """With more phrases. A replacement stands for itself, so that none is reworded twice."""
        pairs = {new: new for new in replacements.values()} | replacements
        more = {digest(old.lower(), self.id): new for old, new in pairs.items() if old}
        return self.model_copy(update={"phrases": more | self.phrases})

    def including(self, other: "Tombstone") -> Self:
        sets = ("own_ids", "shared_ids", "answer_ids", "hospital_ids", "names")
        merged = {name: getattr(self, name) | getattr(other, name) for name in sets}
        return self.model_copy(update=merged | {"phrases": other.phrases | self.phrases})


class Traces(Tombstone):
    """What leads to a person in a service's data."""

    conversation_id: str


class EraseTraces(ServiceRequest[Traces]):
    """The reply adds what the service found, which the others must then erase too."""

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


class PersonErased(Signal):
    """Every replica empties its caches."""

    topic_name = "person.erased"
