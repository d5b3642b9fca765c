"""A review in Slack: its message, and the form in which its text is edited."""

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.knowledge import Review, ReviewReason, ReviewStatus
from lastro_slack_bridge.outbound.blocks import (
    Action,
    Block,
    Message,
    actions,
    button,
    footnote,
    header,
    modal,
    section,
    sections,
    text_input,
)
from lastro_slack_bridge.wording import say

OF_AN_ANSWER = (ReviewReason.HELD, ReviewReason.LOW_CONFIDENCE)
"""Reviews of something just said, which go in its thread."""
WITH_A_QUESTION = (ReviewReason.HELD, ReviewReason.SCREENED)
"""Reviews of a question too, since others would read it with the answer."""

_OF_A_STANDING_FACT = (ReviewReason.STALE, ReviewReason.NOTICE, ReviewReason.DISPUTED)


def message(review: Review, thread_ts: str | None) -> Message:
    title, ask = _title(review), say(f"{_key(review)}.ask", question=review.question)
    is_open = review.status is ReviewStatus.PENDING
    blocks = [] if thread_ts else [header(title)]
    blocks += sections(f"{ask}\n{_proposal(review)}")
    if review.current_value and review.current_value != review.value:
        blocks.append(section(say("review.current", value=review.current_value)))
    if not is_open:
        return Message(f"{title}. {ask}", [*blocks, footnote(_verdict(review))], thread_ts)
    if _shows_question(review):
        blocks.append(section(say("review.question", question=review.question)))
    if review.explanation and review.reason not in _OF_A_STANDING_FACT:
        blocks.append(footnote(review.explanation))
    return Message(f"{title}. {ask}", [*blocks, _choices(review)], thread_ts, is_open=True)


def form(review: Review, message_ts: str) -> Block:
    blocks = [footnote(f"{_title(review)}. {review.explanation}")]
    if _shows_question(review):
        blocks.append(text_input("question", say("review.form.question"), review.question))
    blocks.append(text_input("text", say("review.form.text"), review.value))
    title, submit, close = (say(f"review.form.{part}") for part in ("title", "submit", "close"))
    return modal(Action.SAVE, f"{review.id}/{message_ts}", title, submit, close, blocks)


def _key(review: Review) -> str:
    return f"review.{review.reason}" if review.attribute else "review.passed_on"


def _title(review: Review) -> str:
    hospital = review.hospital_name or say("request.no_hospital")
    return f"{hospital}: {review.label}" if review.attribute else hospital


def _proposal(review: Review) -> str:
    if review.reason is not ReviewReason.DISPUTED:
        return review.value
    return say(f"review.disputed.{'replaces' if review.value else 'removes'}", value=review.value)


def _shows_question(review: Review) -> bool:
    return bool(review.reason in WITH_A_QUESTION and review.attribute and review.question)


def _choices(review: Review) -> Block:
    key = _key(review)
    approve = say(f"{key}.approve" if review.value else "review.remove")
    buttons = [button(Action.APPROVE, approve, review.id, "primary")]
    if review.reason is not ReviewReason.NOTICE and len(review.value) <= MAX_TEXT_CHARS:
        buttons.append(button(Action.EDIT, say("review.edit"), review.id))
    if review.reason in OF_AN_ANSWER and review.answer_id:
        buttons.append(button(Action.ASKER_ONLY, say("review.asker_only"), review.id))
    return actions(*buttons, button(Action.REJECT, say(f"{key}.reject"), review.id, "danger"))


def _verdict(review: Review) -> str:
    is_decided = review.status is not ReviewStatus.WITHDRAWN
    has_own_words = is_decided and review.reason in _OF_A_STANDING_FACT
    return say(f"{_key(review) if has_own_words else 'review.statuses'}.{review.status}")
