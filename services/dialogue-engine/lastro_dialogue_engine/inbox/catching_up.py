"""Once a stranger is listed, or a take-over ends, the assistant answers what nobody did."""

from datetime import UTC, datetime

from lastro_bus.work import Overtaken, Work
from lastro_contracts.conversations import ConversationAdvanced, Outcome, Utterance
from lastro_contracts.envelope import Caller, Scope
from lastro_dialogue_engine.conversations import repository as conversations
from lastro_dialogue_engine.conversations import transcript
from lastro_dialogue_engine.conversations.service import speak
from lastro_dialogue_engine.conversations.turn import Responder, Turn
from lastro_dialogue_engine.inbox import repository


async def catch_up(assistant: Responder, work: Work) -> None:
    """One message each time. Of two replicas that pick the same, one is overtaken."""
    left = await repository.left_for_the_assistant(work.db)
    conversation = await conversations.find(work.db, left[0].conversation_id) if left else None
    if conversation is None:
        return
    message, is_last = left[0], len(left) == 1
    caller = Caller(client=conversation.client, scopes=frozenset({Scope.CHAT}))
    utterance = Utterance(text=message.text)
    turn = Turn(conversation, utterance, caller, datetime.now(UTC), message.attachments)

    reply = await assistant.respond(work, turn)
    if reply.unattended:
        return

    await work.begin()
    if reply.text and (is_last or reply.outcome is not Outcome.SOCIAL):
        await speak(work, transcript.after(conversation, reply), reply)
    if not await repository.mark_attended(work.db, conversation.id, message.seq):
        raise Overtaken
    work.signal(ConversationAdvanced(conversation_id=conversation.id))
