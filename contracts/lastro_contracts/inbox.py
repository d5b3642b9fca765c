"""Every client's conversations, as a gestor reads and joins them. Served by the dialogue-engine."""

from uuid import UUID

from pydantic import AwareDatetime, Field

from lastro_contracts.base import Model, Name, Ordinal, Page, Paging, Text
from lastro_contracts.conversations import ChatMessage
from lastro_contracts.doctors import MAX_HOSPITALS, Doctor
from lastro_contracts.envelope import Request
from lastro_contracts.help import Answer


class AwaitedRequest(Model):
    id: UUID
    question: str
    personal: bool


class InboxEntry(Model):
    id: str
    client: str
    name: str
    """The doctor's; or else the one that they gave, their phone, or the conversation's id."""
    phone: str | None
    doctor_id: UUID | None
    hospital_id: UUID | None
    """The one that they last spoke of."""
    stranger: bool
    """Not on the list of doctors, and so told nothing."""
    last_message: str | None
    active_at: AwareDatetime
    last_seq: int
    waiting: bool
    """It needs a person: for an open request, a message with no reply, or one not delivered."""
    urgent: bool
    undelivered: bool
    requests: list[AwaitedRequest]
    taken_by: str | None
    taken_until: AwareDatetime | None


class InboxFilter(Paging):
    q: Name | None = None
    """Part of a name, of a phone or of a message."""
    waiting: bool = False
    """Only those that need a person."""


class ListInbox(Request[Page[InboxEntry]]):
    """The latest first."""

    topic_name = "inbox.list"
    filter: InboxFilter = InboxFilter()


class GetInboxEntry(Request[InboxEntry]):
    topic_name = "inbox.get"
    conversation_id: Name


class MessageFilter(Paging):
    after: Ordinal = 0
    """Only messages with a later `seq`."""


class ReadConversation(Request[Page[ChatMessage]]):
    topic_name = "inbox.read"
    conversation_id: Name
    filter: MessageFilter = MessageFilter()


class Signature(Model):
    author: Name


class GestorMessage(Signature):
    text: Text


class WriteToDoctor(GestorMessage, Request[ChatMessage]):
    """It goes to that one doctor word for word, and teaches nothing."""

    topic_name = "inbox.write"
    conversation_id: Name


class KeptReply(GestorMessage):
    question: Text
    """What the text answers, as other doctors will read it."""


class KeepReply(KeptReply, Request[Answer]):
    """It is read and screened like an answer to a help request."""

    topic_name = "inbox.keep"
    hospital_id: UUID


class TakeOver(Signature, Request[InboxEntry]):
    topic_name = "inbox.take"
    conversation_id: Name


class HandBack(Request[InboxEntry]):
    topic_name = "inbox.release"
    conversation_id: Name


class Admission(Model):
    name: Name | None = None
    """If left out, the name on their profile."""
    hospital_ids: list[UUID] = Field(default_factory=list, max_length=MAX_HOSPITALS)


class AdmitStranger(Admission, Request[Doctor]):
    """Put them on the list of doctors. What they had asked is then answered."""

    topic_name = "inbox.admit"
    conversation_id: Name


class DismissConversation(Request[InboxEntry]):
    """It needs nobody more. The requests that are this person's own affair are closed."""

    topic_name = "inbox.dismiss"
    conversation_id: Name
