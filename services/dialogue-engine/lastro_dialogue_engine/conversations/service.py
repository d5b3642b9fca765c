"""Taking a turn, reading a conversation, and speaking later."""

import asyncio
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from lastro_bus.work import Overtaken, Work
from lastro_contracts.base import Page
from lastro_contracts.conversations import (
    ChatMessage,
    ConversationAdvanced,
    ListMessages,
    MessageDelivered,
    SendMessage,
    Skill,
)
from lastro_contracts.envelope import Caller, Scope
from lastro_contracts.problems import NotFound
from lastro_database.paging import position
from lastro_dialogue_engine.conversations import repository, transcript
from lastro_dialogue_engine.conversations.turn import Conversation, Reply, Responder, Turn

_TAKING_TURNS: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def take_turn(assistant: Responder, work: Work, request: SendMessage) -> ChatMessage:
    """A turn holds no lock while it asks other services. If another overtakes it, it is redone."""
    async with _TAKING_TURNS.setdefault(request.conversation_id, asyncio.Lock()):
        caller = request.meta.caller
        conversation = await repository.find(work.db, request.conversation_id) or Conversation(
            id=request.conversation_id, client=caller.client
        )
        _check_owner(conversation.client, caller)
        turn = Turn(conversation, request.utterance, caller, datetime.now(UTC))

        reply = await assistant.respond(work, turn)

        conversation = transcript.after(conversation, reply)
        said = transcript.user_message(turn, reply)
        answer = transcript.assistant_message(conversation, reply, said.seq + 1)
        await work.begin_for_one_statement()
        if not await repository.append(work.db, conversation, [said, answer], reply.offer):
            raise Overtaken
    work.signal(ConversationAdvanced(conversation_id=conversation.id))
    return answer


async def list_messages(work: Work, request: ListMessages) -> Page[ChatMessage]:
    caller = request.meta.caller
    owner = await repository.owner_of(work.db, request.conversation_id)
    if owner is None and request.allow_missing:
        return Page(items=[])
    _check_owner(owner, caller)
    return await repository.messages_after(
        work.db,
        request.conversation_id,
        position(request.paging) or request.after,
        request.paging,
        without=None if caller.may(Scope.QUERY) else Skill.QUERY,
    )


async def deliver(work: Work, conversation_id: str, reply: Reply) -> None:
    """Say something that no message just asked for. The skills' context stays as it is."""
    conversation = await repository.lock(work.db, conversation_id)
    if conversation is None:  # erased while the answer was on its way
        return
    message = transcript.assistant_message(conversation, reply, conversation.last_seq + 1)
    await repository.append(work.db, conversation, [message])
    await work.emit(MessageDelivered(client=conversation.client, message=message))


def _check_owner(owner: str | None, caller: Caller) -> None:
    # Not "forbidden", which would confirm that the conversation exists.
    if owner is None or (owner != caller.client and not caller.may(Scope.ADMIN)):
        raise NotFound("Esta conversa não existe.", code="CONVERSATION_NOT_FOUND")
