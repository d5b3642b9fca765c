"""Turns a reply into the messages and the conversation that follow from it."""

from datetime import UTC, datetime
from uuid import uuid4

from lastro_contracts.conversations import ChatMessage
from lastro_dialogue_engine.conversations.turn import LAST_SKILL, Conversation, Reply, Turn


def after(conversation: Conversation, reply: Reply) -> Conversation:
    memory = conversation.memory
    if reply.skill:
        memory = memory | {LAST_SKILL: reply.skill}
    if reply.skill and reply.memory is not None:
        memory = memory | {reply.skill: reply.memory}
    state = conversation.state.model_copy(update=reply.state)
    return conversation.model_copy(update={"state": state, "memory": memory})


def user_message(turn: Turn, reply: Reply) -> ChatMessage:
    return ChatMessage(
        id=uuid4(),
        conversation_id=turn.conversation.id,
        seq=turn.conversation.last_seq + 1,
        created_at=turn.at,
        author="user",
        text=turn.utterance.text,
        sender=turn.utterance.sender,
        skill=reply.skill,
        attachments=list(turn.attachments),
    )


def assistant_message(conversation: Conversation, reply: Reply, seq: int) -> ChatMessage:
    return ChatMessage(
        id=uuid4(),
        conversation_id=conversation.id,
        seq=seq,
        created_at=datetime.now(UTC),
        author="assistant",
        text=reply.text,
        sender=reply.sender,
        skill=reply.skill,
        outcome=reply.outcome,
        sources=list(reply.sources),
        help_request_ids=list(reply.help_request_ids),
        state=conversation.state,
        choices=list(reply.choices),
    )
