"""Carries out what a button asks. Every one of these requests is safe to repeat."""

import logging
from uuid import UUID

from lastro_contracts.help import CancelHelpRequest, GetHelpRequest, ReviseAnswer
from lastro_contracts.knowledge import DecideReview
from lastro_contracts.problems import Refusal, Unavailable
from lastro_slack_bridge.bridge import Bridge, author_of
from lastro_slack_bridge.inbound import repository
from lastro_slack_bridge.inbound.payloads import Click
from lastro_slack_bridge.outbound import queue, subjects, threads
from lastro_slack_bridge.outbound.blocks import Action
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
            await queue.put_notice(work.db, bridge.channel, thread_ts, cause, objection)
    return 0


async def _attempt(bridge: Bridge, click: Click) -> str | None:
    """Return why it was not done. What was done shows in the events that follow from it."""
    if not bridge.settings.may_teach(click.author):
        return say("notices.not_a_teacher")
    subject, _, revision = click.value.partition("/")
    try:
        subject_id = UUID(subject)
    except ValueError:
        log.warning("slack.payload_unreadable", extra={"fields": ["value"]})
        return None
    log.info("slack.clicked", extra={"button": click.action, "subject": subject_id})
    try:
        return await _carry_out(bridge, click, subject_id, revision)
    except Unavailable:
        raise
    except Refusal as refusal:
        return say("notices.refused", reason=refusal.problem.message)


async def _carry_out(bridge: Bridge, click: Click, subject: UUID, revision: str) -> str | None:
    if click.action is Action.UNDO:
        return await _undo(bridge, subject, revision)
    if click.action is Action.DISMISS:
        await bridge.store.bus.ask(CancelHelpRequest(help_request_id=subject))
    else:
        approve, author = click.action is Action.APPROVE, author_of(click.author)
        await bridge.store.bus.ask(DecideReview(review_id=subject, approve=approve, author=author))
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
