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
from lastro_contracts.conversations import (
    Attachment,
    Choice,
    ConversationState,
    Outcome,
    Skill,
    Source,
    Utterance,
)
from lastro_contracts.envelope import Caller

MemoryT = TypeVar("MemoryT", bound=Model)

LAST_SKILL = "last_skill"


class Conversation(Model):
    id: str
    client: str
    last_seq: int = 0
    state: ConversationState = ConversationState()
    memory: dict[str, Any] = Field(default_factory=dict)
    name: str | None = None
    """The one that the person gave."""
    phone: str | None = None
    must_be_listed: bool = False
    works_at: list[UUID] | None = None
    """Their hospitals. None for someone who is not on the list of doctors."""
    is_taken: bool = False
    """By a gestor."""

    @property
    def is_stranger(self) -> bool:
        return self.must_be_listed and self.works_at is None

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
    attachments: Sequence[Attachment] = ()
    notice: str | None = None
    """The channel's own reply, which takes the place of the assistant's."""
    _recalled: dict[Skill, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def recall(self, skill: Skill, form: type[MemoryT]) -> MemoryT:
        """The router and the skills ask many times a turn, and it is validated once."""
        if skill not in self._recalled:
            self._recalled[skill] = self.conversation.recall(skill, form)
        memory: MemoryT = self._recalled[skill]
        return memory


class OfferStep(StrEnum):
    MADE = "made"
    ACCEPTED = "accepted"
    DECLINED = "declined"


@dataclass(frozen=True)
class Reply:
    text: str
    """Empty when the assistant keeps quiet."""
    outcome: Outcome
    skill: Skill | None
    sources: Sequence[Source] = ()
    help_request_ids: Sequence[UUID] = ()
    state: dict[str, Any] = field(default_factory=dict)
    """The fields of the conversation's state that this turn changes."""
    memory: Model | None = None
    """The skill's context for its next turn."""
    offer: OfferStep | None = None
    choices: Sequence[Choice] = ()
    sender: str | None = None
    """The gestor who wrote it."""
    unattended: bool = False
    """The message that it replies to is left for a person."""


class Responder(Protocol):
    async def respond(self, work: Work, turn: Turn) -> Reply: ...
