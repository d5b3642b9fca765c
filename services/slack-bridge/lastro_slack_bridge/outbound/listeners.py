"""Lastro's events only mark a post as due, so their order and their repeats do not matter."""

from lastro_bus.work import Work
from lastro_contracts.answers import AnswerKind, AnswerSettled, HelpKind
from lastro_contracts.help import HelpReminded, HelpRequested, HelpUpdated
from lastro_contracts.knowledge import ReviewReason
from lastro_contracts.upkeep import ReviewClosed, ReviewOpened
from lastro_slack_bridge.outbound import queue, subjects
from lastro_slack_bridge.outbound.records import Outcome, PostKind


async def show_request(work: Work, event: HelpRequested | HelpUpdated) -> None:
    request = event.request
    if request.kind is HelpKind.HOSPITAL:
        await queue.put(work.db, PostKind.REQUEST, request.id)
    for digest_id in (await subjects.digests_with(work.db, [request.id])).values():
        await queue.put(work.db, PostKind.DIGEST, digest_id)


async def remind(work: Work, event: HelpReminded) -> None:
    """A request that is not in Slack yet needs no reminder: its post will be one."""
    posts = await queue.variants(work.db, PostKind.REQUEST, event.request.id)
    if any(post.ts for post in posts):
        await queue.put(work.db, PostKind.REMINDER, event.request.id, str(event.reminder))


async def tell_outcome(work: Work, settled: AnswerSettled) -> None:
    answer = await subjects.settle_answer(work.db, settled)
    if answer:
        await queue.refresh(work.db, PostKind.OUTCOME, answer.id)  # earlier ones lose their button
        if settled.kind is not AnswerKind.CHATTER:
            variant = f"{settled.revision}.{settled.settlement}"
            await queue.put(work.db, PostKind.OUTCOME, answer.id, variant, _outcome_of(settled))
    for review_id in settled.review_ids:  # only now is their thread known
        await queue.put(work.db, PostKind.REVIEW, review_id)


def _outcome_of(settled: AnswerSettled) -> Outcome:
    return Outcome(
        revision=settled.revision,
        settlement=settled.settlement,
        learned=settled.learned,
        reason=settled.reason,
        is_retraction=settled.kind is AnswerKind.RETRACTED,
    )


async def show_review(work: Work, event: ReviewOpened | ReviewClosed) -> None:
    # A manual proposes answers by the hundred, which are approved in bulk in the console.
    if event.review.reason is ReviewReason.PROPOSED:
        return
    await subjects.save_review(work.db, event.review)
    await queue.put(work.db, PostKind.REVIEW, event.review.id)
