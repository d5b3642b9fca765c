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
    Utterance,
)
from lastro_contracts.envelope import Caller, Scope
from lastro_contracts.problems import NotFound
from lastro_contracts.whatsapp import DeliveryChanged, HearContact, Heard
from lastro_database.paging import position
from lastro_dialogue_engine.conversations import repository, transcript
from lastro_dialogue_engine.conversations.turn import Conversation, Reply, Responder, Turn

_TAKING_TURNS: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def take_turn(assistant: Responder, work: Work, request: SendMessage) -> ChatMessage:
    async with _TAKING_TURNS.setdefault(request.conversation_id, asyncio.Lock()):
        caller, utterance = request.meta.caller, request.utterance
        conversation = await repository.find(work.db, request.conversation_id) or Conversation(
            id=request.conversation_id, client=caller.client
        )
        if utterance.sender:
            conversation = conversation.model_copy(update={"name": utterance.sender})
        return await _reply_to(
            assistant, work, Turn(conversation, utterance, caller, datetime.now(UTC))
        )


async def hear_contact(assistant: Responder, work: Work, request: HearContact) -> Heard:
    contact, caller = request.contact, request.meta.caller
    async with _TAKING_TURNS.setdefault(contact.conversation_id, asyncio.Lock()):
        turn = Turn(
            await repository.of_contact(work.db, contact, caller.client),
            Utterance(text=request.text),
            caller,
            datetime.now(UTC),
            request.attachments,
            request.notice,
        )
        return Heard(seq=(await _reply_to(assistant, work, turn)).seq)


async def _reply_to(assistant: Responder, work: Work, turn: Turn) -> ChatMessage:
    """A turn holds no lock while it asks other services. If another overtakes it, it is redone.

    An empty reply is not stored, and has the `seq` of the message that it leaves unanswered.
    """
    _check_owner(turn.conversation.client, turn.caller)

    reply = await assistant.respond(work, turn)

    conversation = transcript.after(turn.conversation, reply)
    said = transcript.user_message(turn, reply)
    answer = transcript.assistant_message(conversation, reply, said.seq + bool(reply.text))
    messages = [said, answer] if reply.text else [said]
    await work.begin_for_one_statement()
    if not await repository.append(work.db, conversation, messages, reply):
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
        without=hidden_from(caller),
    )


def hidden_from(caller: Caller) -> Skill | None:
    return None if caller.may(Scope.QUERY) else Skill.QUERY


async def deliver(work: Work, conversation_id: str, reply: Reply) -> None:
    """Say something that no message just asked for. The skills' context stays as it is."""
    conversation = await repository.lock(work.db, conversation_id)
    # They may have been erased, or taken off the list, while it was on its way.
    if conversation and not conversation.is_stranger:
        await speak(work, conversation, reply)


async def speak(work: Work, conversation: Conversation, reply: Reply) -> ChatMessage:
    message = transcript.assistant_message(conversation, reply, conversation.last_seq + 1)
    if not await repository.append(work.db, conversation, [message], reply):
        raise Overtaken
    await work.emit(MessageDelivered(client=conversation.client, message=message))
    return message


async def note_delivery(work: Work, event: DeliveryChanged) -> None:
    await repository.set_delivery(work.db, event)
    work.signal(ConversationAdvanced(conversation_id=event.conversation_id))


def no_such_conversation() -> NotFound:
    return NotFound("Esta conversa não existe.", code="CONVERSATION_NOT_FOUND")


def _check_owner(owner: str | None, caller: Caller) -> None:
    # Not "forbidden", which would confirm that the conversation exists.
    if owner is None or (owner != caller.client and not caller.may(Scope.ADMIN)):
        raise no_such_conversation()
