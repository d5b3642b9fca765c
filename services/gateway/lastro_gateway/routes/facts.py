"""Hospitals' facts, their history, and the reviews that wait for a gestor."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import knowledge
from lastro_contracts.base import Model, Name, Ordinal, Page, Paging
from lastro_contracts.envelope import Scope
from lastro_contracts.knowledge import Approval, Fact, FactFilter, Review
from lastro_contracts.upkeep import ConfirmFact
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.GESTOR, "facts")


class Undo(Model):
    version: Ordinal
    """The version to undo, which must still be the current one."""
    author: Name | None = None


class Removal(Model):
    author: Name | None = None
    version: Ordinal | None = None
    """If given, it must still be the current one."""


class Confirmation(Model):
    version: Ordinal
    """The version that still holds, which must be the current one."""
    author: Name | None = None


class Verdict(Model):
    author: Name | None = None


@router.get("/facts")
async def list_all_facts(request: Request, wanted: Annotated[FactFilter, Query()]) -> Page[Fact]:
    """Across hospitals, without passwords."""
    return await ask(request, knowledge.ListFacts(filter=wanted))


@router.get("/hospitals/{hospital_id}/facts")
async def list_facts(
    request: Request, hospital_id: UUID, wanted: Annotated[FactFilter, Query()]
) -> Page[Fact]:
    return await ask(request, knowledge.ListFacts(hospital_id=hospital_id, filter=wanted))


@router.post("/hospitals/{hospital_id}/facts", status_code=201)
async def add_answer(request: Request, hospital_id: UUID, body: knowledge.AnswerDraft) -> Fact:
    """Answer a question before it is asked. One that already has an answer is a conflict."""
    return await ask(request, knowledge.AddAnswer(hospital_id=hospital_id, answer=body))


@router.put("/hospitals/{hospital_id}/facts/{attribute}")
async def put_fact(
    request: Request, hospital_id: UUID, attribute: str, body: knowledge.FactDraft
) -> knowledge.FactOutcome:
    message = knowledge.PutFact(hospital_id=hospital_id, attribute=attribute, fact=body)
    return await ask(request, message)


@router.delete("/hospitals/{hospital_id}/facts/{attribute}")
async def delete_fact(
    request: Request, hospital_id: UUID, attribute: str, removal: Annotated[Removal, Query()]
) -> knowledge.FactState:
    await ask(
        request, knowledge.DeleteFact(hospital_id=hospital_id, attribute=attribute, **dict(removal))
    )
    return knowledge.FactState(fact=None)


@router.get("/hospitals/{hospital_id}/facts/{attribute}/history")
async def get_fact_history(
    request: Request, hospital_id: UUID, attribute: str, paging: Annotated[Paging, Query()]
) -> Page[knowledge.FactVersion]:
    """Every version, newest first."""
    message = knowledge.GetFactHistory(hospital_id=hospital_id, attribute=attribute, paging=paging)
    return await ask(request, message)


@router.get("/hospitals/{hospital_id}/facts/{attribute}/undo")
async def preview_undo(
    request: Request, hospital_id: UUID, attribute: str
) -> knowledge.UndoPreview:
    """What undoing would bring back."""
    return await ask(request, knowledge.PreviewUndo(hospital_id=hospital_id, attribute=attribute))


@router.post("/hospitals/{hospital_id}/facts/{attribute}/undo")
async def undo_fact(
    request: Request, hospital_id: UUID, attribute: str, body: Undo
) -> knowledge.FactState:
    message = knowledge.UndoFact(hospital_id=hospital_id, attribute=attribute, **dict(body))
    return await ask(request, message)


@router.post("/hospitals/{hospital_id}/facts/{attribute}/confirm")
async def confirm_fact(
    request: Request, hospital_id: UUID, attribute: str, body: Confirmation
) -> Fact:
    """Start the fact's lifetime again."""
    message = ConfirmFact(hospital_id=hospital_id, attribute=attribute, **dict(body))
    return await ask(request, message)


@router.delete("/hospitals/{hospital_id}/facts/{attribute}/notice")
async def lift_notice(
    request: Request, hospital_id: UUID, attribute: str, author: Name | None = None
) -> knowledge.FactState:
    """Say that a passing trouble is over."""
    message = knowledge.LiftNotice(hospital_id=hospital_id, attribute=attribute, author=author)
    return await ask(request, message)


@router.get("/topics")
async def list_topics(request: Request) -> Page[knowledge.TopicName]:
    """What doctors' questions are sorted into. Each name can be a fact's `attribute`."""
    return await ask(request, knowledge.ListTopics())


@router.get("/reviews")
async def list_reviews(
    request: Request, wanted: Annotated[knowledge.ReviewFilter, Query()]
) -> Page[Review]:
    """What waits for a gestor's verdict."""
    return await ask(request, knowledge.ListReviews(filter=wanted))


@router.get("/reviews/{review_id}")
async def get_review(request: Request, review_id: UUID) -> Review:
    return await ask(request, knowledge.GetReview(review_id=review_id))


@router.post("/reviews/{review_id}/approve")
async def approve_review(request: Request, review_id: UUID, body: Approval | None = None) -> Review:
    """With an empty body, it keeps the text that the review shows."""
    message = knowledge.DecideReview(review_id=review_id, approve=True, **dict(body or {}))
    return await ask(request, message)


@router.post("/reviews/{review_id}/reject")
async def reject_review(request: Request, review_id: UUID, body: Verdict | None = None) -> Review:
    message = knowledge.DecideReview(review_id=review_id, approve=False, **dict(body or {}))
    return await ask(request, message)
