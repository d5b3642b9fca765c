"""Once an answer's effects are stored: finalise it, move its request on, and tell the doctors."""

from dataclasses import dataclass, replace
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import HelpStatus
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredAnswer, StoredRequest, Waiter
from lastro_dialogue_engine.help.verdict import News, Verdict, is_stale, judge
from lastro_dialogue_engine.hospital import closing, tellings
from lastro_dialogue_engine.hospital.corrections import correct_those_who_heard


async def settle_answer(work: Work, settled: AnswerSettled) -> None:
    request = await requests.find_and_lock(work.db, settled.help_request_id)
    answer = await answers.find(work.db, settled.help_request_id, settled.answer_id)
    if request is None or answer is None or is_stale(settled, answer):
        return
    await answers.record_settlement(work.db, settled)

    await waiter_repository.unmark_served(work.db, request.id, by=answer.id)
    waiters = await waiter_repository.waiters_of(work.db, request.id)
    recipients = await answers.recipients_of(work.db, answer.id)
    misses = closing.misses_the_question(request, settled)
    verdict = judge(settled, answer, waiters, recipients, misses_the_question=misses)
    if recipients and not verdict.body and await closing.is_answered_by_a_fact(work, request):
        # Another answer still stands, so only a change in the fact itself is news.
        verdict = replace(verdict, news={}, resolves=True)
    waits_on = await _move_on(work, request, answer, verdict)

    telling = _Telling(work, request, answer, settled, verdict)
    for waiter in waiters:
        if news := verdict.news.get(waiter.conversation_id):
            is_done = waiter.conversation_id == verdict.served_alone
            await telling.tell(waiter, news, None if is_done else waits_on)
    if answer.revision > 1 and request.hospital_id:
        await correct_those_who_heard(work, request.hospital_id, answer.id, but=verdict.news.keys())
    await queue.announce_change(work, request.id)
    if waits_on and settled.facts:  # an answer for one person may still state a fact for all
        await closing.recheck_request(work, waits_on)


async def _move_on(
    work: Work, request: StoredRequest, answer: StoredAnswer, verdict: Verdict
) -> UUID | None:
    """Close or reopen the request. Return the one that its askers still wait on."""
    if verdict.served_alone:
        await waiter_repository.mark_served(work.db, request.id, verdict.served_alone, by=answer.id)
    if verdict.resolves:
        # Retracting a late answer must not reopen what a gestor had cancelled.
        by = None if request.status is HelpStatus.CANCELLED else answer.id
        await requests.close(work.db, request.id, HelpStatus.ANSWERED, by)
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

    async def tell(self, waiter: Waiter, news: News, waits_on: UUID | None) -> None:
        db, answer, conversation_id = self.work.db, self.answer, waiter.conversation_id
        request = self.request.as_put_by(waiter)
        if news is News.WITHDRAWAL:
            await answers.record_recipient(db, answer.id, conversation_id, answer.revision, "")
            await deliver(self.work, conversation_id, messages.withdrawn(request, waits_on))
            return
        await answers.record_recipient(
            db, answer.id, conversation_id, answer.revision, self.verdict.body
        )
        facts = self.settled.facts
        if news is News.ANSWER:  # the same fact may have just closed their other request
            facts = await tellings.unheard(db, conversation_id, facts, since=waiter.joined_at)
        if messages.answer_body(self.settled, facts):
            reply = messages.answer(
                request,
                self.settled,
                facts,
                answer.author,
                corrects=news is News.CORRECTION,
                shown_as=self.request.gist,
                waits_on=waits_on,
            )
            await deliver(self.work, conversation_id, reply)
            await tellings.record(db, conversation_id, facts)
