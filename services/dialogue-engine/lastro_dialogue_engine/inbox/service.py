"""A gestor reads a conversation, writes in it, takes it over and hands it back."""

from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts import inbox
from lastro_contracts.base import Page
from lastro_contracts.conversations import ChatMessage, ConversationAdvanced, Outcome, Source
from lastro_contracts.doctors import Doctor
from lastro_contracts.envelope import Caller
from lastro_contracts.inbox import InboxEntry
from lastro_contracts.problems import Conflict
from lastro_database.paging import position
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.conversations.service import hidden_from, no_such_conversation, speak
from lastro_dialogue_engine.conversations.turn import Conversation, Reply
from lastro_dialogue_engine.doctors import repository as doctors
from lastro_dialogue_engine.doctors.service import on_record
from lastro_dialogue_engine.help import queue, waiter_repository
from lastro_dialogue_engine.inbox import repository


async def list_inbox(work: Work, query: inbox.ListInbox) -> Page[InboxEntry]:
    return await repository.search(work.db, query.filter, without=hidden_from(query.meta.caller))


async def get_entry(work: Work, query: inbox.GetInboxEntry) -> InboxEntry:
    return await _entry(work, query.conversation_id, query.meta.caller)


async def read_conversation(work: Work, query: inbox.ReadConversation) -> Page[ChatMessage]:
    if await conversations.owner_of(work.db, query.conversation_id) is None:
        raise no_such_conversation()
    return await conversations.messages_after(
        work.db,
        query.conversation_id,
        position(query.filter) or query.filter.after,
        query.filter,
        without=hidden_from(query.meta.caller),
    )


async def write(takeover: timedelta, work: Work, command: inbox.WriteToDoctor) -> ChatMessage:
    conversation = await _lock(work, command.conversation_id)
    await repository.prolong(work.db, conversation.id, takeover)
    await waiter_repository.mark_attended(work.db, conversation.id)
    if not conversation.is_stranger:  # who still waits to be let in
        await repository.mark_attended(work.db, conversation.id, conversation.last_seq)
    source = Source.model_validate({"kind": "gestor", "author": command.author})
    reply = Reply(command.text, Outcome.ANSWERED, None, [source], sender=command.author)
    return await speak(work, conversation, reply)


async def take_over(takeover: timedelta, work: Work, command: inbox.TakeOver) -> InboxEntry:
    await repository.take(work.db, command.conversation_id, command.author, takeover)
    return await _changed(work, command.conversation_id, command.meta.caller)


async def hand_back(work: Work, command: inbox.HandBack) -> InboxEntry:
    await repository.release(work.db, command.conversation_id)
    return await _changed(work, command.conversation_id, command.meta.caller)


async def admit(work: Work, command: inbox.AdmitStranger) -> Doctor:
    hospital_ids = await on_record(work.bus, command.hospital_ids)
    await work.begin()
    entry = await _changed(work, command.conversation_id, command.meta.caller)
    if entry.doctor_id or not (entry.stranger or entry.phone):
        raise Conflict("Esta pessoa já é atendida.", code="NOT_A_STRANGER")
    name = command.name or entry.name
    return await doctors.add(work.db, name, entry.phone, hospital_ids, entry.id)


async def dismiss(work: Work, command: inbox.DismissConversation) -> InboxEntry:
    await queue.close_own_affairs(work, command.conversation_id)
    conversation = await _lock(work, command.conversation_id)
    await waiter_repository.mark_attended(work.db, conversation.id)
    await repository.mark_attended(work.db, conversation.id, conversation.last_seq)
    await repository.dismiss(work.db, conversation.id)
    return await _changed(work, conversation.id, command.meta.caller)


async def _lock(work: Work, conversation_id: str) -> Conversation:
    if conversation := await conversations.lock(work.db, conversation_id):
        return conversation
    raise no_such_conversation()


async def _entry(work: Work, conversation_id: str, caller: Caller) -> InboxEntry:
    if entry := await repository.find(work.db, conversation_id, without=hidden_from(caller)):
        return entry
    raise no_such_conversation()


async def _changed(work: Work, conversation_id: str, caller: Caller) -> InboxEntry:
    work.signal(ConversationAdvanced(conversation_id=conversation_id))
    return await _entry(work, conversation_id, caller)
