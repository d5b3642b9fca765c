"""Every client's conversations, for a gestor to read and to join."""

import os
from typing import Annotated
from uuid import UUID

from fastapi import Query, Request, Response

from lastro_bus.roster import running_services
from lastro_contracts import inbox
from lastro_contracts.base import Page
from lastro_contracts.conversations import ChatMessage
from lastro_contracts.doctors import Doctor
from lastro_contracts.envelope import Scope
from lastro_contracts.help import Answer
from lastro_contracts.inbox import InboxEntry
from lastro_contracts.problems import NotFound
from lastro_contracts.whatsapp import ReadAttachment
from lastro_gateway.routing import ask, bus_of, protected_router

router = protected_router(Scope.GESTOR, "inbox")

# Anyone may send a file. Only types that cannot hold a script keep their name.
_HARMLESS = {
    "application/pdf",
    *(f"audio/{name}" for name in ("aac", "amr", "mp4", "mpeg", "ogg")),
    *(f"image/{name}" for name in ("jpeg", "png", "webp")),
    *(f"video/{name}" for name in ("3gpp", "mp4")),
}
_AS_A_DOWNLOAD = {
    "Content-Disposition": "attachment",
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@router.get("/inbox")
async def list_inbox(
    request: Request, wanted: Annotated[inbox.InboxFilter, Query()]
) -> Page[InboxEntry]:
    """The latest first."""
    return await ask(request, inbox.ListInbox(filter=wanted))


@router.get("/inbox/{conversation_id}")
async def get_inbox_entry(request: Request, conversation_id: str) -> InboxEntry:
    return await ask(request, inbox.GetInboxEntry(conversation_id=conversation_id))


@router.get("/inbox/{conversation_id}/messages")
async def read_conversation(
    request: Request, conversation_id: str, wanted: Annotated[inbox.MessageFilter, Query()]
) -> Page[ChatMessage]:
    """Oldest first. Queries and their results need the query scope."""
    return await ask(
        request, inbox.ReadConversation(conversation_id=conversation_id, filter=wanted)
    )


@router.post("/inbox/{conversation_id}/messages", status_code=201)
async def write_to_doctor(
    request: Request, conversation_id: str, body: inbox.GestorMessage
) -> ChatMessage:
    """It goes to this one doctor word for word, and teaches nothing."""
    return await ask(request, inbox.WriteToDoctor(conversation_id=conversation_id, **dict(body)))


@router.post("/hospitals/{hospital_id}/answers", status_code=202)
async def keep_reply(request: Request, hospital_id: UUID, body: inbox.KeptReply) -> Answer:
    """Keep a reply for whoever asks next. Its help request shows what was learned from it."""
    return await ask(request, inbox.KeepReply(hospital_id=hospital_id, **dict(body)))


@router.post("/inbox/{conversation_id}/take")
async def take_over(request: Request, conversation_id: str, body: inbox.Signature) -> InboxEntry:
    """The assistant keeps quiet until it is released, or the gestor stops writing."""
    return await ask(request, inbox.TakeOver(conversation_id=conversation_id, **dict(body)))


@router.post("/inbox/{conversation_id}/release")
async def hand_back(request: Request, conversation_id: str) -> InboxEntry:
    return await ask(request, inbox.HandBack(conversation_id=conversation_id))


@router.post("/inbox/{conversation_id}/admit", status_code=201)
async def admit_stranger(request: Request, conversation_id: str, body: inbox.Admission) -> Doctor:
    """Put a stranger on the list of doctors. What they had asked is then answered."""
    return await ask(request, inbox.AdmitStranger(conversation_id=conversation_id, **dict(body)))


@router.post("/inbox/{conversation_id}/dismiss")
async def dismiss_conversation(request: Request, conversation_id: str) -> InboxEntry:
    """Say that it needs nobody more. Its personal help requests are closed; others stay open."""
    return await ask(request, inbox.DismissConversation(conversation_id=conversation_id))


@router.get(
    "/inbox/{conversation_id}/attachments/{attachment_id}",
    response_class=Response,
    responses={200: {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}},
)
async def get_attachment(request: Request, conversation_id: str, attachment_id: UUID) -> Response:
    """A voice note, image, video or document. 409 says why it is not here, or not yet."""
    if "whatsapp-bridge" not in await running_services(bus_of(request), os.environ):
        raise NotFound("Os arquivos vêm do WhatsApp, que está desligado.")
    file = bytearray()
    while True:
        wanted = ReadAttachment(
            conversation_id=conversation_id, attachment_id=attachment_id, offset=len(file)
        )
        chunk = await ask(request, wanted)
        file += chunk.content
        if len(file) >= chunk.size:
            break
    kind = chunk.mime_type.partition(";")[0].strip().lower()
    media_type = kind if kind in _HARMLESS else "application/octet-stream"
    return Response(bytes(file), headers=_AS_A_DOWNLOAD, media_type=media_type)
