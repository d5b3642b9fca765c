"""Once an answer's effects are stored: finalise it, move its request on, and tell the doctors."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import HelpStatus
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredAnswer, StoredRequest
from lastro_dialogue_engine.help.verdict import News, Verdict, is_stale, judge
from lastro_dialogue_engine.hospital import tellings
from lastro_dialogue_engine.hospital.closing import recheck_request
from lastro_dialogue_engine.hospital.corrections import correct_those_who_heard


async def settle_answer(work: Work, settled: AnswerSettled) -> None:
    request = await requests.find_and_lock(work.db, settled.help_request_id)
    answer = await answers.find(work.db, settled.help_request_id, settled.answer_id)
    if request is None or answer is None or is_stale(settled, answer):
        return
    await answers.record_settlement(work.db, settled)

    await requests.unmark_served(work.db, request.id, by=answer.id)
    waiters = await requests.waiters_of(work.db, request.id)
    verdict = judge(settled, answer, waiters, await answers.recipients_of(work.db, answer.id))
    waits_on = await _move_on(work, request, answer, verdict)

    telling = _Telling(work, request, answer, settled, verdict)
    joined = {waiter.conversation_id: waiter.joined_at for waiter in waiters}
    for conversation_id, news in verdict.news.items():
        is_done = conversation_id == verdict.served_alone
        await telling.tell(
            conversation_id, news, joined[conversation_id], None if is_done else waits_on
        )
    if answer.revision > 1 and request.hospital_id:
        await correct_those_who_heard(work, request.hospital_id, answer.id, but=verdict.news.keys())
    await queue.announce_change(work, request.id)
    if waits_on and settled.facts:  # an answer for one person may still state a fact for all
        await recheck_request(work, waits_on)


async def _move_on(
    work: Work, request: StoredRequest, answer: StoredAnswer, verdict: Verdict
) -> UUID | None:
    """Close or reopen the request. Return the one that its askers still wait on."""
    if verdict.served_alone:
        await requests.mark_served(work.db, request.id, verdict.served_alone, by=answer.id)
    if verdict.resolves:
        await requests.close(work.db, request.id, HelpStatus.ANSWERED, by=answer.id)
        return None
    if request.closed_by_answer == answer.id:
        return await requests.reopen(work.db, request)
    return request.id if request.status is HelpStatus.OPEN else None


@dataclass(frozen=True)
class _Telling:
    work: Work
    request: StoredRequest
    answer: StoredAnswer
    settled: AnswerSettled
    verdict: Verdict

    async def tell(
        self, conversation_id: str, news: News, joined_at: datetime, waits_on: UUID | None
    ) -> None:
        db, answer = self.work.db, self.answer
        if news is News.WITHDRAWAL:
            await answers.record_recipient(db, answer.id, conversation_id, answer.revision, "")
            await deliver(self.work, conversation_id, messages.withdrawn(self.request, waits_on))
            return
        await answers.record_recipient(
            db, answer.id, conversation_id, answer.revision, self.verdict.body
        )
        facts = self.settled.facts
        if news is News.ANSWER:  # the same fact may have just closed their other request
            facts = await tellings.unheard(db, conversation_id, facts, since=joined_at)
        if messages.answer_body(self.settled, facts):
            corrects = news is News.CORRECTION
            reply = messages.answer(
                self.request,
                self.settled,
                facts,
                answer.author,
                corrects=corrects,
                waits_on=waits_on,
            )
            await deliver(self.work, conversation_id, reply)
            await tellings.record(db, conversation_id, facts)
