"""Reads what Meta sends. Nearly every field may be missing."""

import re
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import uuid4

from pydantic import Field

from lastro_contracts.base import MAX_TEXT_CHARS, Model
from lastro_contracts.conversations import Attachment
from lastro_portuguese.clauses import plain
from lastro_portuguese.patterns import any_of
from lastro_whatsapp_bridge.contacts import Sender
from lastro_whatsapp_bridge.outbound.composing import split
from lastro_whatsapp_bridge.wording import WORDING, say

_STOP = any_of(WORDING["stop"])
_COURTESY = any_of(WORDING["courtesy"])
_FILES = ("audio", "image", "video", "document")
_NOT_SAID = ("system", "revoke", "request_welcome")
_LONGEST_STOP = 80

Json = dict[str, Any]


class Content(Model):
    """One thing that a person did."""

    kind: Literal["text", "file", "tap", "reaction", "come_back", "stop", "unreadable"]
    text: str = ""
    target: str = ""
    """The id of the choice that was tapped, or of the message that was reacted to."""
    attachment: Attachment | None = None
    media_id: str = ""
    mime_type: str = ""


class Error(Model):
    code: int


class Status(Model):
    id: str
    status: str
    errors: list[Error] = Field(default_factory=list)
    biz_opaque_callback_data: str = ""


def sender_of(message: Json, contacts: list[Json]) -> Sender | None:
    digits, user_id = message.get("from"), message.get("from_user_id")
    theirs = (
        it
        for it in contacts
        if (digits and it.get("wa_id") == digits) or (user_id and it.get("user_id") == user_id)
    )
    is_unsigned = len(contacts) == 1 and not (digits or user_id)
    contact = next(theirs, contacts[0] if is_unsigned else {})
    sender = Sender(
        digits=re.sub(r"\D", "", digits or contact.get("wa_id") or "") or None,
        user_id=user_id or contact.get("user_id"),
        name=" ".join(_legible(_at(contact, "profile", "name")).split())[:200] or None,
    )
    return sender if sender.digits or sender.user_id else None


def sent_at(message: Json) -> datetime:
    stamp = str(message.get("timestamp", ""))
    is_a_time = stamp.isdecimal() and len(stamp) <= 10
    return datetime.fromtimestamp(int(stamp), UTC) if is_a_time else datetime.now(UTC)


def contents_of(message: Json) -> list[Content]:
    """None for what asks nothing of us; several for a text too long for one turn."""
    kind = message.get("type", "")
    body = message.get(kind) or {}
    if kind in _NOT_SAID:
        return []
    if kind == "edit" and body.get("message"):
        return contents_of(body["message"])
    if kind in _FILES and body.get("id"):
        return [_file(kind, body)]
    if kind == "reaction":
        emoji = _at(body, "emoji")
        return [Content(kind="reaction", text=emoji, target=_at(body, "message_id"))][: len(emoji)]
    if kind == "interactive" and (choice := body.get(body.get("type"))):
        title = _legible(_at(choice, "title")) or "…"
        return [Content(kind="tap", text=title, target=_at(choice, "id"))]
    if not (text := _legible(_text_of(kind, body))):
        return [Content(kind="unreadable", text=say("said.unreadable"))]
    if len(text) <= _LONGEST_STOP and "?" not in text and _STOP.fullmatch(plain(text)):
        return [Content(kind="stop", text=text)]
    if kind == "button":
        return [Content(kind="come_back", text=text)]
    return [Content(kind="text", text=piece) for piece in split(text, MAX_TEXT_CHARS)]


def is_courtesy(text: str) -> bool:
    """Only thanks, assent or emoji."""
    return not re.search(r"\w", _COURTESY.sub("", plain(text)))


def _text_of(kind: str, body: Any) -> str:
    match kind:
        case "text":
            return _at(body, "body")
        case "button":
            return _at(body, "text")
        case "sticker":
            return say("said.sticker")
        case "location":
            place = (body.get(key) for key in ("name", "address", "latitude", "longitude"))
            return say("said.location", place=", ".join(str(it) for it in place if it))
        case "contacts":
            return say("said.contacts", people="; ".join(map(_contact_card, body)))
    return ""


def _contact_card(card: Json) -> str:
    phones = (_at(it, "phone") for it in card.get("phones") or ())
    return " ".join([_at(card, "name", "formatted_name"), *phones])


def _file(kind: Any, body: Json) -> Content:
    filename = _legible(_at(body, "filename"))[:200]
    words = (say(f"said.{kind}"), filename, _legible(_at(body, "caption")))
    return Content(
        kind="file",
        text=" ".join(filter(None, words))[:MAX_TEXT_CHARS],
        attachment=Attachment(id=uuid4(), kind=kind, filename=filename or None),
        media_id=str(body["id"]),
        mime_type=_at(body, "mime_type"),
    )


def _at(value: Any, *path: str) -> str:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value.replace("\x00", "") if isinstance(value, str) else ""


def _legible(text: str) -> str:
    return text.strip() if any(it.isprintable() and not it.isspace() for it in text) else ""
