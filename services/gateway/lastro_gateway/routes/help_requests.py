"""The help queue, and gestores' answers to it."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import help as messages
from lastro_contracts.base import Page
from lastro_contracts.envelope import Scope
from lastro_contracts.help import Answer, AnswerChange, AnswerDraft, HelpFilter, HelpRequest
from lastro_contracts.stats import GetStats, Stats, StatsFilter
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.GESTOR, "help requests")


@router.get("/help-requests")
async def list_help_requests(
    request: Request, wanted: Annotated[HelpFilter, Query()]
) -> Page[HelpRequest]:
    """Oldest first."""
    return await ask(request, messages.ListHelpRequests(filter=wanted))


@router.get("/help-requests/{request_id}")
async def get_help_request(request: Request, request_id: UUID) -> HelpRequest:
    return await ask(request, messages.GetHelpRequest(help_request_id=request_id))


@router.post("/help-requests/{request_id}/cancel")
async def cancel_help_request(request: Request, request_id: UUID) -> HelpRequest:
    return await ask(request, messages.CancelHelpRequest(help_request_id=request_id))


@router.post("/help-requests/{request_id}/reopen")
async def reopen_help_request(request: Request, request_id: UUID) -> HelpRequest:
    """For one that was cancelled. If it has been asked again since, the newer one is returned."""
    return await ask(request, messages.ReopenHelpRequest(help_request_id=request_id))


@router.post("/help-requests/{request_id}/link", status_code=202)
async def link_answer(request: Request, request_id: UUID, body: messages.Link) -> Answer:
    """Answer with a stored answer, which teaches the wording. Retracting the answer undoes it."""
    return await ask(request, messages.LinkAnswer(help_request_id=request_id, link=body))


@router.post("/help-requests/{request_id}/answers", status_code=202)
async def give_answer(request: Request, request_id: UUID, body: AnswerDraft) -> Answer:
    """The answer is stored at once; its `result` is `pending` until its effects are too."""
    return await ask(request, messages.GiveAnswer(help_request_id=request_id, answer=body))


@router.patch("/help-requests/{request_id}/answers/{answer_id}", status_code=202)
async def correct_answer(
    request: Request, request_id: UUID, answer_id: UUID, body: AnswerChange
) -> Answer:
    message = messages.ReviseAnswer(help_request_id=request_id, answer_id=answer_id, change=body)
    return await ask(request, message)


@router.delete("/help-requests/{request_id}/answers/{answer_id}", status_code=202)
async def retract_answer(request: Request, request_id: UUID, answer_id: UUID) -> Answer:
    message = messages.ReviseAnswer(help_request_id=request_id, answer_id=answer_id, change=None)
    return await ask(request, message)


@router.get("/stats")
async def get_stats(request: Request, wanted: Annotated[StatsFilter, Query()]) -> Stats:
    return await ask(request, GetStats(filter=wanted))
