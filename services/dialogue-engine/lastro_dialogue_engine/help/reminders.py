"""Nobody is forgotten: the doctor hears that an answer is coming, and the gestor is reminded.

The request's lock makes each notice go once with any number of replicas, and never after the
answer: taking one in needs the same lock.
"""

from lastro_bus.work import Work
from lastro_contracts.help import HelpReminded
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.help import messages, waiter_repository
from lastro_dialogue_engine.help import reminder_repository as due
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.settings import DialogueSettings


async def reassure_doctors(settings: DialogueSettings, work: Work) -> None:
    patience = settings.reassure_after_seconds
    for request_id in await due.lock_those_with_long_waits(work.db, patience):
        request = await requests.lock(work.db, request_id)
        due_one = await due.mark_reassured(work.db, request_id, patience)
        for waiter in await waiter_repository.waiters_of(work.db, request_id):
            if waiter.conversation_id in due_one:
                notice = messages.still_open("still_coming", request.as_put_by(waiter))
                await deliver(work, waiter.conversation_id, notice)


async def remind_gestor(settings: DialogueSettings, work: Work) -> None:
    intervals = settings.remind_every_seconds, settings.remind_urgent_every_seconds
    for request_id in await due.lock_those_due_a_reminder(
        work.db, *intervals, settings.max_reminders
    ):
        if count := await due.count_reminder(work.db, request_id):
            request = await requests.view(work.db, request_id)
            await work.emit(HelpReminded(request=request, reminder=count))
