"""Carries out what a button asks. Every one of these requests is safe to repeat."""

import logging
from uuid import UUID

from pydantic import ValidationError

from lastro_contracts.answers import AnswerResult
from lastro_contracts.help import (
    CancelHelpRequest,
    GetHelpRequest,
    HelpStatus,
    Link,
    LinkAnswer,
    ReviseAnswer,
)
from lastro_contracts.knowledge import DecideReview, GetCurrentFacts, GetReview, ReviewStatus
from lastro_contracts.problems import Refusal, Unavailable
from lastro_slack_bridge.bridge import Bridge, author_of
from lastro_slack_bridge.failures import SlackFailure
from lastro_slack_bridge.inbound import repository
from lastro_slack_bridge.inbound.payloads import Click
from lastro_slack_bridge.outbound import queue, review_views, subjects, threads
from lastro_slack_bridge.outbound.blocks import Action
from lastro_slack_bridge.outbound.records import PostKind
from lastro_slack_bridge.wording import say

log = logging.getLogger(__name__)


async def act_on_next(bridge: Bridge) -> float:
    async with bridge.store.reading() as work:
        click = await repository.next_click(work.db, bridge.channel)
    if click is None:
        return 0
    objection = await _attempt(bridge, click)
    async with bridge.store.writing() as work:
        await repository.mark_done(work.db, click)
        if objection and (post := await threads.post_at(work.db, bridge.channel, click.message_ts)):
            thread_ts = post.thread_ts or click.message_ts
            cause = f"{click.author}/{click.action}/{click.value}"
            if click.text:
                cause += f"/{click.action_ts}"
                objection = say("notices.with_text", objection=objection, text=click.text)
            await queue.put_notice(work.db, bridge.channel, thread_ts, cause, objection)
    return 0


async def _attempt(bridge: Bridge, click: Click) -> str | None:
    """Return why it was not done. What was done shows in the events that follow from it."""
    if not bridge.settings.may_teach(click.author):
        return say("notices.not_a_teacher")
    subject, _, detail = click.value.partition("/")
    try:
        subject_id = UUID(subject)
    except ValueError:
        log.warning("slack.payload_unreadable", extra={"fields": ["value"]})
        return None
    log.info("slack.clicked", extra={"button": click.action, "subject": subject_id})
    try:
        return await _carry_out(bridge, click, subject_id, detail)
    except Unavailable:
        raise
    except Refusal as refusal:
        return say("notices.refused", reason=refusal.problem.message)
    except ValidationError:
        return say("notices.unusable")


async def _carry_out(bridge: Bridge, click: Click, subject: UUID, detail: str) -> str | None:
    match click.action:
        case Action.UNDO:
            return await _undo(bridge, subject, detail)
        case Action.REUSE:
            return await _reuse(bridge, click, subject, detail)
        case Action.EDIT:
            return await _open_form(bridge, click, subject)
        case Action.DISMISS:
            await bridge.store.bus.ask(CancelHelpRequest(help_request_id=subject))
        case _:
            await _decide(bridge, click, subject)
    return None


async def _decide(bridge: Bridge, click: Click, review_id: UUID) -> None:
    verdict = DecideReview(
        review_id=review_id,
        approve=click.action is not Action.REJECT,
        asker_only=click.action is Action.ASKER_ONLY,
        value=click.text,
        question=click.question,
        author=author_of(click.author),
    )
    await bridge.store.bus.ask(verdict)


async def _open_form(bridge: Bridge, click: Click, review_id: UUID) -> str | None:
    review = await bridge.store.bus.ask(GetReview(review_id=review_id))
    if review.status is not ReviewStatus.PENDING:
        return say("notices.review_closed")
    form = review_views.form(review, click.message_ts)
    try:
        await bridge.api.open_form(click.trigger_id or "", form)
    except SlackFailure as failure:  # a second attempt would come too late
        log.warning("slack.form_not_opened", extra={"error": str(failure)})
        return say("notices.form_not_opened")
    return None


async def _reuse(bridge: Bridge, click: Click, request_id: UUID, target: str) -> str | None:
    """Answer with a stored answer, unless it changed, or another click came first."""
    bus = bridge.store.bus
    parts = dict(zip(("hospital_id", "version", "attribute"), target.split("/", 2), strict=False))
    link = Link.model_validate({**parts, "author": author_of(click.author)})
    request = await bus.ask(GetHelpRequest(help_request_id=request_id))
    is_being_answered = any(answer.result is AnswerResult.PENDING for answer in request.answers)
    if request.status is not HelpStatus.OPEN or is_being_answered:
        return say("notices.already_answered")
    (current,) = (await bus.ask(GetCurrentFacts(keys=[link]))).items
    if str(current.version) != parts["version"]:
        async with bridge.store.writing() as work:
            await queue.refresh(work.db, PostKind.REQUEST, request_id)
        return say("notices.candidate_changed")
    await bus.ask(LinkAnswer(help_request_id=request_id, link=link))
    return None


async def _undo(bridge: Bridge, answer_id: UUID, revision: str) -> str | None:
    """Retract the answer, unless it no longer says what the button was shown under."""
    async with bridge.store.reading() as work:
        known = await subjects.answer(work.db, answer_id)
    if known is None:
        return say("notices.outdated")
    bus, request_id = bridge.store.bus, known.help_request_id
    request = await bus.ask(GetHelpRequest(help_request_id=request_id))
    for answer in request.answers:
        if answer.id == answer_id and not answer.retracted and str(answer.revision) != revision:
            return say("notices.outdated")
    await bus.ask(ReviseAnswer(help_request_id=request_id, answer_id=answer_id, change=None))
    return None
