"""Sending a message, and reading a conversation's transcript."""

from typing import Annotated

from fastapi import Query, Request

from lastro_contracts.base import Page, Paging
from lastro_contracts.conversations import ChatMessage, ListMessages, SendMessage, Utterance
from lastro_contracts.envelope import Scope
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.CHAT, "conversations")


@router.post("/conversations/{conversation_id}/messages")
async def send_message(request: Request, conversation_id: str, body: Utterance) -> ChatMessage:
    """Say something and get the assistant's reply. The first message creates the conversation."""
    return await ask(request, SendMessage(conversation_id=conversation_id, utterance=body))


@router.get("/conversations/{conversation_id}/messages")
async def list_messages(
    request: Request, conversation_id: str, paging: Annotated[Paging, Query()]
) -> Page[ChatMessage]:
    """Both sides' messages, oldest first."""
    return await ask(request, ListMessages(conversation_id=conversation_id, paging=paging))
