"""The queue of questions that wait for a gestor. Served by the dialogue-engine."""

from enum import StrEnum
from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.answers import AnswerKind, AnswerResult, HelpKind
from lastro_contracts.base import Model, Name, Page, Paging, Text
from lastro_contracts.envelope import Event, Request
from lastro_contracts.knowledge import Fact, FactKey


class HelpStatus(StrEnum):
    OPEN = "open"
    ANSWERED = "answered"
    CANCELLED = "cancelled"


class Answer(Model):
    id: UUID
    help_request_id: UUID
    revision: int
    text: str
    author: str
    client: str
    """The API client that sent it."""
    retracted: bool
    result: AnswerResult
    kind: AnswerKind | None
    learned: list[str]
    reason: str | None
    review_ids: list[UUID] = Field(default_factory=list)
    """The reviews that it waits for."""
    created_at: AwareDatetime


class Asker(Model):
    conversation_id: str
    name: str
    """The doctor's; or else the one that they gave, their phone, or the conversation's id."""
    phone: str | None = None
    doctor_id: UUID | None = None


class HelpRequest(Model):
    id: UUID
    kind: HelpKind
    status: HelpStatus
    question: str
    hospital_id: UUID | None
    hospital_name: str | None
    attribute: str | None
    topic: str | None
    personal: bool
    urgent: bool = False
    """A doctor will miss a shift, is late or is locked out. While open, it heads the queue."""
    askers: list[Asker] = Field(default_factory=list)
    """The first 20. Empty in events, which so hold nobody's name."""
    known: str | None
    """What was already known about the matter when it was asked."""
    waiting: int
    """How many conversations asked it and have not been served by an answer of their own."""
    demand: int
    """How many times it was asked."""
    answers: list[Answer] = Field(default_factory=list)
    candidates: list[Fact] = Field(default_factory=list)
    """While it is open, the closest stored answers, this hospital's first. Empty in events."""
    created_at: AwareDatetime
    closed_at: AwareDatetime | None


class HelpFilter(Paging):
    status: HelpStatus | None = None
    hospital_id: UUID | None = None
    kind: HelpKind | None = None
    newest_first: bool = False


class ListHelpRequests(Request[Page[HelpRequest]]):
    topic_name = "help.list"
    filter: HelpFilter = HelpFilter()


class GetHelpRequest(Request[HelpRequest]):
    topic_name = "help.get"
    help_request_id: UUID


class CancelHelpRequest(Request[HelpRequest]):
    topic_name = "help.cancel"
    help_request_id: UUID


class ReopenHelpRequest(Request[HelpRequest]):
    """Its reply is a newer request, if the same question has been asked again since."""

    topic_name = "help.reopen"
    help_request_id: UUID


class Link(FactKey):
    author: Name | None = None


class LinkAnswer(Request[Answer]):
    """Answer with a stored answer, and teach every hospital the wording of the question."""

    topic_name = "answer.link"
    help_request_id: UUID
    link: Link


class AnswerDraft(Model):
    text: Text
    author: Name
    reply_text: Text | None = None
    """Goes to the doctors at once, as written."""


class GiveAnswer(Request[Answer]):
    topic_name = "answer.give"
    help_request_id: UUID
    answer: AnswerDraft


class AnswerChange(Model):
    text: Text
    author: Name | None = None
    reply_text: Text | None = None


class ReviseAnswer(Request[Answer]):
    topic_name = "answer.revise"
    help_request_id: UUID
    answer_id: UUID
    change: AnswerChange | None
    """Null retracts the answer."""


class HelpRequested(Event):
    topic_name = "help.requested"
    request: HelpRequest


class HelpUpdated(Event):
    """Someone else now waits on the request, or it was closed or reopened."""

    topic_name = "help.updated"
    request: HelpRequest


class HelpReminded(Event):
    """A request is still open, and the gestor is due a reminder."""

    topic_name = "help.reminded"
    request: HelpRequest
    reminder: int
    """Counts from 1."""
