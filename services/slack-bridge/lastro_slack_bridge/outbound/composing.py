"""Words a post when its turn comes, from how things stand then. None means nothing to say."""

from collections.abc import Awaitable, Callable

from lastro_contracts.help import HelpStatus
from lastro_slack_bridge.bridge import Bridge
from lastro_slack_bridge.help_queue import current_request
from lastro_slack_bridge.outbound import queue, subjects, threads, views
from lastro_slack_bridge.outbound.blocks import Message
from lastro_slack_bridge.outbound.records import Outcome, Post, PostKind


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
    if request is None or request.status is not HelpStatus.OPEN:
        return None
    return views.reminder(request, thread_ts)


async def _outcome(bridge: Bridge, post: Post) -> Message | None:
    told = Outcome.model_validate(post.data)
    async with bridge.store.reading() as work:
        answer = await subjects.answer(work.db, post.subject)
        siblings = await queue.variants(work.db, PostKind.OUTCOME, post.subject)
    if answer is None or answer.thread_ts is None or answer.channel != bridge.channel:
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
    return views.outcome(told, answer.id, answer.thread_ts, is_latest=is_latest)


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
        if not post.ts and review.answer_id and review.reason not in views.UPKEEP_REASONS:
            answer = await subjects.answer(work.db, review.answer_id)
            if answer is None:
                return None  # the answer's settlement will queue it again
            thread_ts = await threads.of_request(work.db, bridge.channel, answer.help_request_id)
    return _unless_too_late(post, views.review(review, thread_ts))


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
