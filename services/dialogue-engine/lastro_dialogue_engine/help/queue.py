"""Opening, reading and closing help requests."""

import logging
from collections.abc import Callable, Sequence
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Page
from lastro_contracts.help import (
    CancelHelpRequest,
    GetHelpRequest,
    HelpRequest,
    HelpRequested,
    HelpStatus,
    HelpUpdated,
    ListHelpRequests,
    ReopenHelpRequest,
)
from lastro_contracts.problems import Conflict
from lastro_database.paging import page_of
from lastro_database.pool import Record
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.help import messages, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.candidates import candidates_for
from lastro_dialogue_engine.help.records import Question, StoredRequest

log = logging.getLogger(__name__)


async def ask_gestor(work: Work, question: Question, conversation_id: str | None) -> UUID:
    """Open a request, or join the open one that asks the same."""
    await work.begin()
    request_id, is_new = await requests.open_or_join(work.db, question)
    if conversation_id is not None:
        await waiter_repository.add_waiter(work.db, request_id, conversation_id, question)
    log.info("help.asked", extra={"help_request_id": request_id, "is_new": is_new})
    event = HelpRequested if is_new else HelpUpdated
    await work.emit(event(request=await requests.view(work.db, request_id)))
    return request_id


async def announce_change(work: Work, request_id: UUID) -> HelpRequest:
    request = await requests.view(work.db, request_id)
    await work.emit(HelpUpdated(request=request))
    return request


async def tell_those_waiting(
    work: Work, request: StoredRequest, word: Callable[[StoredRequest], Reply]
) -> None:
    for waiter in await waiter_repository.waiters_of(work.db, request.id):
        if not waiter.served:
            await deliver(work, waiter.conversation_id, word(request.as_put_by(waiter)))


async def news_for(work: Work, conversation_id: str) -> Reply | None:
    """For someone who asks how their requests stand. None if they wait on nothing."""
    awaited = await waiter_repository.awaited_by(work.db, conversation_id)
    return messages.no_news(awaited) if awaited else None


async def close_own_affairs(work: Work, conversation_id: str) -> None:
    """A gestor has dealt with them in the conversation itself, so nobody is told."""
    for request_id in await waiter_repository.lock_own_affairs(work.db, conversation_id):
        await requests.close(work.db, request_id, HelpStatus.ANSWERED, by=None)
        await announce_change(work, request_id)


async def get_request(work: Work, query: GetHelpRequest) -> HelpRequest:
    row = await requests.public_row(work.db, query.help_request_id)
    return (await _with_candidates(work, [row]))(row)


async def list_requests(work: Work, query: ListHelpRequests) -> Page[HelpRequest]:
    rows = await requests.search(work.db, query.filter)
    return page_of(rows, query.filter, await _with_candidates(work, rows), key="place")


async def _with_candidates(work: Work, rows: Sequence[Record]) -> Callable[[Record], HelpRequest]:
    found = await candidates_for(work.bus, [StoredRequest.model_validate(dict(it)) for it in rows])
    return lambda row: HelpRequest.model_validate({**row, "candidates": found.get(row["id"], [])})


async def reopen_request(work: Work, command: ReopenHelpRequest) -> HelpRequest:
    request = await requests.lock(work.db, command.help_request_id)
    if request.status is HelpStatus.ANSWERED:
        raise Conflict("O pedido já foi respondido.", code="ALREADY_ANSWERED")
    if request.status is HelpStatus.OPEN:
        return await requests.view(work.db, request.id)
    reopened = request.model_copy(update={"id": await requests.reopen(work.db, request)})
    for waiter in await waiter_repository.waiters_of(work.db, request.id):
        notice = messages.still_open("reopened", reopened.as_put_by(waiter))
        await deliver(work, waiter.conversation_id, notice)
    return await announce_change(work, reopened.id)


async def cancel_request(work: Work, command: CancelHelpRequest) -> HelpRequest:
    request = await requests.lock(work.db, command.help_request_id)
    if request.status is HelpStatus.ANSWERED:
        raise Conflict("O pedido já foi respondido.", code="ALREADY_ANSWERED")
    if request.status is HelpStatus.CANCELLED:
        return await requests.view(work.db, request.id)
    await requests.close(work.db, request.id, HelpStatus.CANCELLED, by=None)
    await tell_those_waiting(work, request, messages.cancelled)
    return await announce_change(work, request.id)
