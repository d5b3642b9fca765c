"""What a settled answer means for its request and for each person who asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from lastro_contracts.answers import AnswerKind, AnswerResult, AnswerSettled
from lastro_dialogue_engine.help.records import Recipient, StoredAnswer, Waiter

_NOT_AN_ANSWER = {AnswerKind.CHATTER, AnswerKind.RETRACTED, AnswerKind.UNREADABLE}


class News(Enum):
    ANSWER = auto()
    CORRECTION = auto()
    WITHDRAWAL = auto()


@dataclass(frozen=True)
class Verdict:
    SEPARATOR: ClassVar = "\n\n"

    body: str
    """What the answer says, as doctors read it; empty if it has nothing for them."""
    news: dict[str, News]
    """By conversation."""
    served_alone: str | None
    """The conversation that a personal answer satisfies."""
    resolves: bool
    """Whether nobody is left waiting."""


def is_stale(settled: AnswerSettled, answer: StoredAnswer) -> bool:
    return settled.revision != answer.revision or settled.settlement <= answer.settlement


def judge(
    settled: AnswerSettled,
    answer: StoredAnswer,
    waiters: Sequence[Waiter],
    recipients: Mapping[str, Recipient],
) -> Verdict:
    said = [*(fact.value for fact in settled.facts), settled.relay]
    body = "" if settled.kind in _NOT_AN_ANSWER else Verdict.SEPARATOR.join(filter(None, said))
    is_held = settled.result is AnswerResult.REVIEW
    if not body and settled.still_answered and not is_held:
        # Another answer stands, so only a change in the fact itself is news.
        return Verdict("", {}, None, resolves=True)
    is_personal = settled.kind is AnswerKind.PERSONAL
    audience = common_audience(waiters) if body else set()
    if is_personal:
        is_told = bool(body) and not answer.replied
        audience = {answer.first_asker} if is_told and answer.first_asker else set()

    news = {}
    for conversation_id in sorted(audience | recipients.keys()):
        heard = recipients.get(conversation_id)
        if heard and answer.replied and heard.revision == answer.revision:
            continue  # has the gestor's own reply_text
        due = body if conversation_id in audience else ""
        if kind := _news(heard.told if heard else "", due):
            news[conversation_id] = kind

    is_lacking = (settled.omits_what_was_asked or is_held) and not answer.replied
    is_put_off = settled.kind is AnswerKind.DEFERRAL or is_lacking
    answers_it = (bool(body) or answer.replied) and not is_put_off
    alone = answer.first_asker if answers_it and is_personal else None
    others_wait = is_personal and any(not w.served and w.conversation_id != alone for w in waiters)
    return Verdict(body, news, alone, resolves=answers_it and not others_wait)


def common_audience(waiters: Sequence[Waiter]) -> set[str]:
    """Those who still wait; or, when an answer comes after all were served, everyone."""
    return {waiter.conversation_id for waiter in [w for w in waiters if not w.served] or waiters}


def _news(heard: str, due: str) -> News | None:
    if heard == due:
        return None
    if not heard:
        return News.ANSWER
    return News.CORRECTION if due else News.WITHDRAWAL
