"""When an answer is edited or retracted, the doctors who later heard its fact hear that too."""

from collections.abc import Collection
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.questions import GetBriefing
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.hospital import replies, tellings


async def correct_those_who_heard(
    work: Work, hospital_id: UUID, answer_id: UUID, *, but: Collection[str]
) -> None:
    """`but` are the conversations that have just been told of the change as its askers."""
    heard = await tellings.backed_by(work.db, hospital_id, answer_id)
    if not heard:
        return
    briefing = await work.bus.ask(GetBriefing(hospital_id=hospital_id))
    current = {fact.attribute: fact for fact in briefing.facts}
    for telling in heard:
        fact = current.get(telling.attribute)
        if fact and fact.value == telling.value:
            continue
        if telling.conversation_id in but:
            await tellings.forget(work.db, telling)
        elif fact:
            await deliver(work, telling.conversation_id, replies.corrected(fact))
            await tellings.record(work.db, telling.conversation_id, [fact])
        elif briefing.hospital:
            reply = replies.withdrawn(briefing.hospital, telling.value)
            await deliver(work, telling.conversation_id, reply)
            await tellings.forget(work.db, telling)
