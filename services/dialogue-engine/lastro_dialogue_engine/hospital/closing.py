"""A fact that arrives by another way closes the open requests that it answers."""

from collections.abc import Sequence
from itertools import groupby
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerSettled
from lastro_contracts.help import HelpRequested, HelpStatus
from lastro_contracts.imports import FactsImported
from lastro_contracts.knowledge import Fact, FactLearned, GetBriefing
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.help import answer_repository as answers
from lastro_dialogue_engine.help import messages, queue, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import StoredRequest
from lastro_dialogue_engine.hospital import tellings
from lastro_dialogue_engine.hospital.citing import fact_sentence, fact_source
from lastro_dialogue_engine.hospital.understanding.coverage import covers, fact_for
from lastro_dialogue_engine.hospital.understanding.reading import Ask


async def close_answered_requests(work: Work, event: FactLearned) -> None:
    fact = event.fact
    waiting = await requests.lock_open_about(work.db, fact.hospital_id, fact.attribute)
    await _recheck(work, waiting)


async def close_requests_after_import(work: Work, event: FactsImported) -> None:
    waiting = await requests.lock_open_at(work.db, event.hospital_ids)
    for _, at_one_hospital in groupby(waiting, key=lambda request: request.hospital_id):
        await _recheck(work, list(at_one_hospital))


async def recheck_new_request(work: Work, event: HelpRequested) -> None:
    """The fact may have been learned between the turn's look-up and its commit."""
    if event.request.hospital_id and not event.request.personal:
        await recheck_request(work, event.request.id)


async def recheck_request(work: Work, request_id: UUID) -> None:
    request = await requests.find_and_lock(work.db, request_id)
    if request and request.status is HelpStatus.OPEN and request.merge_key:
        await _recheck(work, [request])


def misses_the_question(request: StoredRequest, settled: AnswerSettled) -> bool:
    """Whether an answer states facts, but plainly not the one that was asked for."""
    if not (request.attribute and settled.facts):
        return False
    ask = Ask.model_validate(request.understanding)
    if fact := fact_for(ask, settled.facts):  # "Tem, no subsolo. O preço eu vou ver"
        return bool(settled.remainder) and not covers(ask, fact)
    return not settled.remainder


async def is_answered_by_a_fact(work: Work, request: StoredRequest) -> bool:
    if not (request.hospital_id and request.merge_key and request.status is HelpStatus.ANSWERED):
        return False
    briefing = await work.bus.ask(GetBriefing(hospital_id=request.hospital_id))
    return _covering(request, briefing.facts) is not None


def _covering(request: StoredRequest, facts: Sequence[Fact]) -> Fact | None:
    ask = Ask.model_validate(request.understanding)
    fact = fact_for(ask, facts)
    return fact if fact and covers(ask, fact) else None


async def _recheck(work: Work, waiting: Sequence[StoredRequest]) -> None:
    if not waiting:
        return
    # The facts as they are now: the event that led here may be late, or a replay.
    briefing = await work.bus.ask(GetBriefing(hospital_id=waiting[0].hospital_id))
    for request in waiting:
        fact = _covering(request, briefing.facts)
        # A fact from the request's own answer is told when that answer settles, in full.
        if fact and not await answers.any_pending(work.db, request.id, fact.answer_ids):
            await _close(work, request, fact)


async def _close(work: Work, request: StoredRequest, fact: Fact) -> None:
    await requests.close(work.db, request.id, HelpStatus.ANSWERED, by=None)
    for waiter in await waiter_repository.waiters_of(work.db, request.id):
        told = waiter.conversation_id
        if not waiter.served and await tellings.unheard(
            work.db, told, [fact], since=waiter.joined_at
        ):
            reply = messages.found(
                fact_sentence(fact), [fact_source(fact)], request.as_put_by(waiter)
            )
            await deliver(work, told, reply)
            await tellings.record(work.db, told, [fact])
    await queue.announce_change(work, request.id)
