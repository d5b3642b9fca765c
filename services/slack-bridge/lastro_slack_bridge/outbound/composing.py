"""Words a post when its turn comes, from how things stand then. None means nothing to say."""

from collections.abc import Awaitable, Callable

from lastro_contracts.knowledge import GetReview, Review, ReviewStatus
from lastro_contracts.problems import NotFound
from lastro_slack_bridge.bridge import CALLER, Bridge
from lastro_slack_bridge.help_queue import current_request
from lastro_slack_bridge.outbound import queue, review_views, subjects, threads, views
from lastro_slack_bridge.outbound.blocks import Message
from lastro_slack_bridge.outbound.records import KnownAnswer, Outcome, Post, PostKind


async def compose(bridge: Bridge, post: Post) -> Message | None:
    return await _COMPOSERS[post.kind](bridge, post)


def _unless_too_late(post: Post, message: Message) -> Message | None:
    return message if post.ts or message.is_open else None


async def _request(bridge: Bridge, post: Post) -> Message | None:
    request = await current_request(bridge.store.bus, post.subject)
    return _unless_too_late(post, views.request(request) if request else views.erased())


async def _reminder(bridge: Bridge, post: Post) -> Message | None:
    async with bridge.store.reading() as work:
        thread_ts = await threads.of_request(work.db, bridge.channel, post.subject)
        reminders = await queue.variants(work.db, PostKind.REMINDER, post.subject)
    if post.ts or not thread_ts or any(int(r.variant) > int(post.variant) for r in reminders):
        return None
    request = await current_request(bridge.store.bus, post.subject)
    return views.reminder(request, thread_ts) if request else None


async def _outcome(bridge: Bridge, post: Post) -> Message | None:
    told = Outcome.model_validate(post.data)
    async with bridge.store.reading() as work:
        answer = await subjects.answer(work.db, post.subject)
        siblings = await queue.variants(work.db, PostKind.OUTCOME, post.subject)
    if answer is None or (thread_ts := await _thread_of(bridge, answer)) is None:
        return None
    is_latest = (told.revision, told.settlement) == (answer.revision, answer.settlement)
    if post.ts is None:
        if not is_latest or not _is_news(told, siblings):
            return None
        request = await current_request(bridge.store.bus, answer.help_request_id)
        if not request or any(
            a.id == answer.id and a.revision > told.revision for a in request.answers
        ):
            return None
    return views.outcome(told, answer.id, thread_ts, is_latest=is_latest)


async def _thread_of(bridge: Bridge, answer: KnownAnswer) -> str | None:
    """An answer given by a click has its request's thread. One given outside Slack has none."""
    if answer.thread_ts:
        return answer.thread_ts if answer.channel == bridge.channel else None
    request = await current_request(bridge.store.bus, answer.help_request_id)
    if not request or (answer.id, CALLER.client) not in [(a.id, a.client) for a in request.answers]:
        return None
    async with bridge.store.reading() as work:
        return await threads.of_request(work.db, bridge.channel, request.id)


def _is_news(told: Outcome, siblings: list[Post]) -> bool:
    """A retraction is news only if the thread's last word on the answer was something else."""
    said = [Outcome.model_validate(post.data) for post in siblings if post.ts]
    last = max(said, key=lambda each: (each.revision, each.settlement), default=None)
    return not told.is_retraction or (last is not None and not last.is_retraction)


async def _review(bridge: Bridge, post: Post) -> Message | None:
    thread_ts = post.thread_ts if post.ts else None
    async with bridge.store.reading() as work:
        review = await subjects.review(work.db, post.subject)
        if review is None:
            return _unless_too_late(post, views.erased())
        if not post.ts and review.answer_id and review.reason in review_views.OF_AN_ANSWER:
            answer = await subjects.answer(work.db, review.answer_id)
            if answer is None:
                return None  # the answer's settlement will queue it again
            thread_ts = await threads.of_request(work.db, bridge.channel, answer.help_request_id)
    if review.status is ReviewStatus.PENDING and review.reason in review_views.WITH_A_QUESTION:
        review = await _with_question(bridge, review)
    shown = review_views.message(review, thread_ts) if review else views.erased()
    return _unless_too_late(post, shown)


async def _with_question(bridge: Bridge, review: Review) -> Review | None:
    """The bridge keeps no doctor's question, so it is read when it is to be shown."""
    try:
        return await bridge.store.bus.ask(GetReview(review_id=review.id))
    except NotFound:
        return None


async def _digest(bridge: Bridge, post: Post) -> Message | None:
    async with bridge.store.reading() as work:
        terms = await subjects.terms_of(work.db, post.subject)
    lines = [
        (term, request)
        for term in terms
        if (request := await current_request(bridge.store.bus, term.help_request_id))
    ]
    return _unless_too_late(post, views.digest(lines) if lines else views.erased())


async def _notice(bridge: Bridge, post: Post) -> Message | None:
    if post.thread_ts is None or post.channel != bridge.channel:
        return None
    return views.notice(post.data["text"], post.thread_ts)


_COMPOSERS: dict[PostKind, Callable[[Bridge, Post], Awaitable[Message | None]]] = {
    PostKind.REQUEST: _request,
    PostKind.REMINDER: _reminder,
    PostKind.OUTCOME: _outcome,
    PostKind.REVIEW: _review,
    PostKind.DIGEST: _digest,
    PostKind.NOTICE: _notice,
}
