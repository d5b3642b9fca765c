"""Opening, reading and closing help requests."""

import logging
from collections.abc import Callable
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
)
from lastro_contracts.problems import Conflict
from lastro_dialogue_engine.conversations.service import deliver
from lastro_dialogue_engine.conversations.turn import Reply
from lastro_dialogue_engine.help import messages, waiter_repository
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import Question, StoredRequest

log = logging.getLogger(__name__)


async def ask_gestor(work: Work, question: Question, conversation_id: str | None) -> UUID:
    """Open a request, or join the open one that asks the same."""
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


async def get_request(work: Work, query: GetHelpRequest) -> HelpRequest:
    return await requests.view(work.db, query.help_request_id)


async def list_requests(work: Work, query: ListHelpRequests) -> Page[HelpRequest]:
    return await requests.search(work.db, query.filter)


async def cancel_request(work: Work, command: CancelHelpRequest) -> HelpRequest:
    request = await requests.lock(work.db, command.help_request_id)
    if request.status is HelpStatus.ANSWERED:
        raise Conflict("O pedido já foi respondido.", code="ALREADY_ANSWERED")
    if request.status is HelpStatus.CANCELLED:
        return await requests.view(work.db, request.id)
    await requests.close(work.db, request.id, HelpStatus.CANCELLED, by=None)
    await tell_those_waiting(work, request, messages.cancelled)
    return await announce_change(work, request.id)
