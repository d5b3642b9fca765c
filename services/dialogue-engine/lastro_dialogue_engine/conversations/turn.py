"""What a skill is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Protocol, TypeVar
from uuid import UUID

from pydantic import Field

from lastro_bus.work import Work
from lastro_contracts.base import Model
from lastro_contracts.conversations import ConversationState, Outcome, Skill, Source, Utterance
from lastro_contracts.envelope import Caller

MemoryT = TypeVar("MemoryT", bound=Model)

LAST_SKILL = "last_skill"


class Conversation(Model):
    id: str
    client: str
    last_seq: int = 0
    state: ConversationState = ConversationState()
    memory: dict[str, Any] = Field(default_factory=dict)

    def recall(self, skill: Skill, form: type[MemoryT]) -> MemoryT:
        return form.model_validate(self.memory.get(skill, {}))

    @property
    def last_skill(self) -> Skill | None:
        """The one that replied last, which a follow-up continues."""
        return Skill(self.memory[LAST_SKILL]) if LAST_SKILL in self.memory else None


@dataclass(frozen=True)
class Turn:
    conversation: Conversation
    utterance: Utterance
    caller: Caller
    at: datetime


class OfferStep(StrEnum):
    MADE = "made"
    ACCEPTED = "accepted"
    DECLINED = "declined"


@dataclass(frozen=True)
class Reply:
    text: str
    outcome: Outcome
    skill: Skill | None
    sources: Sequence[Source] = ()
    help_request_ids: Sequence[UUID] = ()
    state: dict[str, Any] = field(default_factory=dict)
    """The fields of the conversation's state that this turn changes."""
    memory: Model | None = None
    """The skill's context for its next turn."""
    offer: OfferStep | None = None


class Responder(Protocol):
    async def respond(self, work: Work, turn: Turn) -> Reply: ...
