"""What passes between the gateway, the whatsapp-bridge and the dialogue-engine."""

from typing import Any
from uuid import UUID

from pydantic import ConfigDict, Field

from lastro_contracts.base import Done, Model, Name, Ordinal, Text
from lastro_contracts.conversations import Attachment, Delivery
from lastro_contracts.envelope import Caller, Event, Request, Scope

WHATSAPP = Caller(client="channel:whatsapp", scopes=frozenset({Scope.CHAT}))
"""No API key can have this name, and without the query scope it never reaches that skill."""


class ReceiveWhatsAppUpdates(Request[Done]):
    """Answered once they are stored, so that the gateway may acknowledge them."""

    topic_name = "whatsapp.receive"
    values: list[dict[str, Any]]
    """The `value` of each change, as Meta sent it. The signature has been checked."""


class Contact(Model):
    conversation_id: str
    name: str | None = None
    """On their profile, where anyone may write anything."""
    phone: str | None = None
    must_be_listed: bool = True
    """They are told nothing unless they are on the list of doctors."""


class FindContact(Request[Contact]):
    """For writing first to a phone. The contact is made if there is none."""

    topic_name = "whatsapp.contact"
    phone: str


class Heard(Model):
    seq: int
    """Of the conversation's last message, which is the reply if there was one."""


class HearContact(Request[Heard]):
    """One turn on WhatsApp. The bridge then reads the reply, like any later message, by `seq`."""

    topic_name = "message.hear"
    contact: Contact
    text: Text
    attachments: list[Attachment] = Field(default_factory=list)
    notice: str | None = None
    """The channel's own reply, which takes the place of the assistant's."""


class DeliveryChanged(Event):
    topic_name = "message.delivery_changed"
    conversation_id: str
    seq: int
    delivery: Delivery
    revision: int
    """Rises with each change."""


class AttachmentChunk(Model):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    mime_type: str
    size: int
    """Of the whole file."""
    content: bytes


class ReadAttachment(Request[AttachmentChunk]):
    topic_name = "whatsapp.attachment"
    conversation_id: Name
    attachment_id: UUID
    offset: Ordinal = 0
