"""What each message says, given the state of what it is about."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.answers import AnswerKind, AnswerResult, HelpKind
from lastro_contracts.help import Answer, HelpRequest, HelpStatus
from lastro_contracts.knowledge import Review, ReviewReason, ReviewStatus
from lastro_slack_bridge.bridge import CALLER
from lastro_slack_bridge.outbound.blocks import (
    Action,
    Block,
    Message,
    actions,
    button,
    clip,
    footnote,
    header,
    section,
)
from lastro_slack_bridge.outbound.records import Outcome, Term
from lastro_slack_bridge.wording import say

UPKEEP_REASONS = (ReviewReason.STALE, ReviewReason.DISPUTED)
"""Reviews of a fact that already stands, rather than of something just said."""

_QUOTE_CHARS = 400
_TERM_CHARS = 100
_NOT_AN_ANSWER = (AnswerKind.CHATTER, AnswerKind.DEFERRAL, AnswerKind.UNREADABLE)


def request(asked: HelpRequest) -> Message:
    question = say("request.question", question=asked.question)
    blocks = [header(_hospital(asked)), section(question)]
    if asked.known:
        blocks.append(section(say("request.known", known=asked.known)))
    is_open = asked.status is HelpStatus.OPEN
    standing = _invitation(asked) if is_open else _closure(asked)
    summary = f"{_hospital(asked)}. {question}\n{standing}"
    return Message(summary, [*blocks, footnote(standing)], is_open=is_open, takes_answers=True)


def _hospital(asked: HelpRequest) -> str:
    return asked.hospital_name or say("request.no_hospital")


def _invitation(asked: HelpRequest) -> str:
    sentences = [say("request.waiting", count=asked.waiting), say("request.how")]
    return " ".join([*sentences, say("request.personal")] if asked.personal else sentences)


def _closure(asked: HelpRequest) -> str:
    if asked.status is HelpStatus.CANCELLED:
        return say("request.cancelled")
    answer = next(filter(_stands, reversed(asked.answers)), None)
    if answer is None:
        return say("request.answered")
    if answer.client == CALLER.client:
        return say("request.answered_here")
    return say("request.answered_elsewhere", author=answer.author, text=answer.text)


def _stands(answer: Answer) -> bool:
    is_read = answer.result is not AnswerResult.PENDING
    return is_read and not answer.retracted and answer.kind not in _NOT_AN_ANSWER


def reminder(asked: HelpRequest, thread_ts: str) -> Message:
    text = say("reminder", count=asked.waiting, hospital=_hospital(asked))
    # Nobody follows a thread that nobody has answered, so a plain reply would go unseen.
    return Message(text, [section(text)], thread_ts, broadcast=True)


def outcome(told: Outcome, answer_id: UUID, thread_ts: str, *, is_latest: bool) -> Message:
    text = told.reason or say("outcome.nothing")
    if told.learned:
        bullet = "\n• " if len(told.learned) > 1 else ""
        text = say("outcome.learned", lessons="".join(bullet + each for each in told.learned))
    blocks = [section(text)]
    if told.learned and is_latest:
        undo = button(Action.UNDO, say("outcome.undo"), f"{answer_id}/{told.revision}")
        blocks += [footnote(say("outcome.how")), actions(undo)]
    elif told.learned:
        blocks.append(footnote(say("outcome.superseded")))
    return Message(text, blocks, thread_ts)


def review(doubt: Review, thread_ts: str | None) -> Message:
    key = f"review.{doubt.reason}"
    title = ": ".join(filter(None, [doubt.hospital_name, doubt.label]))
    ask = say(f"{key}.ask", value=doubt.value, question=doubt.question or doubt.value)
    blocks = [section(ask)] if thread_ts else [header(title), section(ask)]
    if doubt.current_value and doubt.reason is not ReviewReason.STALE:
        blocks.append(section(say("review.current", value=doubt.current_value)))
    is_open = doubt.status is ReviewStatus.PENDING
    if is_open and doubt.reason is ReviewReason.DISPUTED:
        effect = "removes" if doubt.value == doubt.question else "replaces"
        blocks.append(footnote(say(f"{key}.{effect}", value=doubt.value)))
    blocks.append(_choices(key, doubt.id) if is_open else footnote(_verdict(key, doubt)))
    return Message(f"{title}. {ask}", blocks, thread_ts, is_open=is_open)


def _choices(key: str, review_id: UUID) -> Block:
    return actions(
        button(Action.APPROVE, say(f"{key}.approve"), review_id, "primary"),
        button(Action.REJECT, say(f"{key}.reject"), review_id, "danger"),
    )


def _verdict(key: str, doubt: Review) -> str:
    has_own_words = doubt.reason in UPKEEP_REASONS and doubt.status is not ReviewStatus.WITHDRAWN
    return say(f"{key if has_own_words else 'review.statuses'}.{doubt.status}")


def digest(lines: Sequence[tuple[Term, HelpRequest]]) -> Message:
    is_open = any(asked.status is HelpStatus.OPEN for _, asked in lines)
    blocks = [header(say("digest.title")), *(_digest_line(*line) for line in lines)]
    if is_open:
        blocks.append(footnote(say("digest.how")))
    summary = f"{say('digest.title')}: {', '.join(term.term for term, _ in lines)}"
    return Message(summary, blocks, is_open=is_open, takes_answers=True)


def _digest_line(term: Term, asked: HelpRequest) -> Block:
    key = "digest.catalog_term" if asked.kind is HelpKind.CATALOG_TERM else "digest.term"
    title = say(key, number=term.number, term=clip(term.term, _TERM_CHARS))
    if asked.status is not HelpStatus.OPEN:
        return section(f"{title}\n{say(f'digest.{asked.status}')}")
    example = say("digest.asked", count=asked.demand, question=clip(asked.question, _QUOTE_CHARS))
    return section(f"{title}\n{example}", button(Action.DISMISS, say("digest.dismiss"), asked.id))


def notice(text: str, thread_ts: str) -> Message:
    return Message(text, [section(text)], thread_ts)


def erased() -> Message:
    return Message(say("erased"), [footnote(say("erased"))])
