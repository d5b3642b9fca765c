"""Once an answer's effects are stored: finalise it, move its request on, and tell the doctors."""

from dataclasses import dataclass
from functools import partial
from uuid import UUID
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerResult, AnswerSettled
from lastro_contracts.help import HelpStatus
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.facts import citations
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue, reminder_repository, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredAnswer, StoredRequest, Waiter
from lastro_dialogue_engine.help.verdict import News, Verdict, is_stale, judge


async def settle_answer(zone: ZoneInfo, work: Work, settled: AnswerSettled) -> None:
    request = await requests.find_and_lock(work.db, settled.help_request_id)
    answer = await answers.find(work.db, settled.help_request_id, settled.answer_id)
    if request is None or answer is None or is_stale(settled, answer):
        return
    await answers.record_settlement(work.db, settled)

    await waiter_repository.unmark_served(work.db, request.id, by=answer.id)
    waiters = await waiter_repository.waiters_of(work.db, request.id)
    recipients = await answers.recipients_of(work.db, answer.id)
    verdict = judge(settled, answer, waiters, recipients)
    waits_on = await _move_on(work, request, answer, settled, verdict)

    messenger = _Messenger(work, zone, request, answer, settled, verdict)
    for waiter in waiters:
        heard = recipients.get(waiter.conversation_id)
        if verdict.news.get(waiter.conversation_id) is News.WITHDRAWAL and heard:
            await messenger.withdraw(waiter, heard.told, waits_on)
        elif news := verdict.news.get(waiter.conversation_id):
            is_done = waiter.conversation_id == verdict.served_alone
            await messenger.tell(waiter, news, None if is_done else waits_on)
    if settled.result is AnswerResult.REVIEW:
        await reminder_repository.start_again(work.db, request.id)
    if waits_on and settled.result is AnswerResult.REVIEW and not answer.replied:
        await waiter_repository.mark_reassured(work.db, request.id)
        await queue.tell_those_waiting(work, request, partial(messages.still_open, "in_review"))
    await queue.announce_change(work, request.id)


async def _move_on(
    work: Work,
    request: StoredRequest,
    answer: StoredAnswer,
    settled: AnswerSettled,
    verdict: Verdict,
) -> UUID | None:
    """Close or reopen the request. Return the one that its askers still wait on."""
    if verdict.served_alone:
        await waiter_repository.mark_served(work.db, request.id, verdict.served_alone, by=answer.id)
    if verdict.resolves:
        # Retracting a late answer must not reopen what a gestor had cancelled.
        by = None if request.status is HelpStatus.CANCELLED else answer.id
        fact = next(iter(settled.facts), None)
        await requests.close(work.db, request.id, HelpStatus.ANSWERED, by, fact=fact)
        return None
    if request.closed_by_answer == answer.id:
        return await requests.reopen(work.db, request)
    return request.id if request.status is HelpStatus.OPEN else None


@dataclass(frozen=True)
class _Messenger:
    work: Work
    zone: ZoneInfo
    request: StoredRequest
    answer: StoredAnswer
    settled: AnswerSettled
    verdict: Verdict

    async def tell(self, waiter: Waiter, news: News, waits_on: UUID | None) -> None:
        db, answer, doctor = self.work.db, self.answer, waiter.conversation_id
        await answers.record_recipient(db, answer.id, doctor, answer.revision, self.verdict.body)
        # They may have had it by another way, or have had a later version from another gestor.
        cited = await citations.of_conversation(db, doctor)
        facts = [it for it in self.settled.facts if citations.is_news(it, cited, waiter.joined_at)]
        if not (facts or self.settled.relay):
            return
        before = [(cited.get((fact.hospital_id, fact.attribute)), fact) for fact in facts]
        corrects = any(old and old.value not in fact.value for old, fact in before)
        reply = messages.answer(
            self.request.as_put_by(waiter),
            self.settled.model_copy(update={"facts": facts}),
            answer.author,
            self.zone,
            corrects=corrects or news is News.CORRECTION,
            is_first_asker=doctor == answer.first_asker,
            waits_on=waits_on,
        )
        await deliver(self.work, doctor, reply)

    async def withdraw(self, waiter: Waiter, told: str, waits_on: UUID | None) -> None:
        db, answer, doctor = self.work.db, self.answer, waiter.conversation_id
        await answers.record_recipient(db, answer.id, doctor, answer.revision, "")
        for cited in (await citations.of_conversation(db, doctor)).values():
            if cited.value in told.split(Verdict.SEPARATOR):
                await citations.forget(db, doctor, cited)
        await deliver(
            self.work, doctor, messages.withdrawn(self.request.as_put_by(waiter), waits_on)
        )
