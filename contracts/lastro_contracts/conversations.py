"""What people say and what the assistant replies. Served by the dialogue-engine."""

from enum import StrEnum
from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, ConfigDict, Field

from lastro_contracts.base import Model, Name, Ordinal, Page, Paging, Text
from lastro_contracts.envelope import Event, Request, Signal


class Skill(StrEnum):
    HOSPITAL = "hospital"
    CONCEPT = "concept"
    QUERY = "query"


class Outcome(StrEnum):
    ANSWERED = "answered"
    PARTIAL = "partial"
    ESCALATED = "escalated"
    CLARIFY = "clarify"
    UNKNOWN = "unknown"
    SOCIAL = "social"


class Source(Model):
    """What backs a reply. Each kind adds its own fields; the manual lists them."""

    model_config = ConfigDict(extra="allow")

    kind: Literal["fact", "gestor", "definition", "relation", "catalog"]


class ConversationState(Model):
    topic: str | None = None
    area: str | None = None
    depth: int = 0
    role: str = "neutro"
    question_type: str | None = None
    hospital_id: UUID | None = None


class Choice(Model):
    """A reply that a client may offer as a button. Typing `text` does the same."""

    kind: Literal["hospital", "answer", "yes", "no"]
    label: str
    text: str


class Attachment(Model):
    id: UUID
    kind: Literal["audio", "image", "video", "document"]
    filename: str | None = None


class DeliveryState(StrEnum):
    PENDING = "pending"
    INVITED = "invited"
    """It waits for the doctor to answer an invitation."""
    UNDELIVERED = "undelivered"
    """It cannot be sent now, and goes when the doctor next writes."""
    FAILED = "failed"
    SENT = "sent"
    DELIVERED = "delivered"
    READ = "read"


class Delivery(Model):
    state: DeliveryState
    reason: str | None = None
    """In words for the gestor."""


class ChatMessage(Model):
    id: UUID
    conversation_id: str
    seq: int
    created_at: AwareDatetime
    author: Literal["user", "assistant"]
    text: str
    sender: str | None = None
    """On the assistant's side, the gestor who wrote it."""
    skill: Skill | None = None
    outcome: Outcome | None = None
    sources: list[Source] = Field(default_factory=list)
    help_request_ids: list[UUID] = Field(default_factory=list)
    state: ConversationState | None = None
    choices: list[Choice] = Field(default_factory=list)
    attachments: list[Attachment] = Field(default_factory=list)
    delivery: Delivery | None = None
    """Of what was sent over WhatsApp."""


class Utterance(Model):
    text: Text
    hospital_id: UUID | None = None
    sender: Name | None = None
    skill: Skill | None = None


class SendMessage(Request[ChatMessage]):
    topic_name = "message.send"
    conversation_id: Name
    utterance: Utterance


class ListMessages(Request[Page[ChatMessage]]):
    topic_name = "message.list"
    conversation_id: Name
    paging: Paging = Paging()
    after: Ordinal = 0
    allow_missing: bool = False
    """A conversation that has not started is empty rather than not found."""


class ConversationAdvanced(Signal):
    topic_name = "conversation.advanced"
    conversation_id: str


class MessageDelivered(Event):
    """The assistant spoke without having just been spoken to: a late answer or a notice."""

    topic_name = "message.delivered"
    client: str
    """The API client that owns the conversation."""
    message: ChatMessage
