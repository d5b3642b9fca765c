"""What each message says, given the state of what it is about."""

from collections.abc import Sequence
from uuid import UUID

from lastro_contracts.answers import AnswerKind, AnswerResult, HelpKind
from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.help import Answer, Asker, HelpRequest, HelpStatus
from lastro_contracts.knowledge import Fact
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

_MOST_CANDIDATES = 3
_QUOTE_CHARS = 400
_TERM_CHARS = 100
_NAME_CHARS = 80
_NOT_AN_ANSWER = (AnswerKind.CHATTER, AnswerKind.DEFERRAL, AnswerKind.UNREADABLE)


def request(asked: HelpRequest) -> Message:
    is_open = asked.status is HelpStatus.OPEN
    title = _hospital(asked)
    if asked.urgent and is_open:
        title = say("request.urgent", hospital=title)
    first, *others = [_name(asker) for asker in asked.askers] or [None]
    question = say("request.question", who=first or say("request.someone"), question=asked.question)
    blocks = [header(title), section(question)]
    if named := [name for name in others if name]:
        blocks.append(footnote(say("request.others", count=len(named), names=", ".join(named))))
    if asked.known:
        blocks.append(section(say("request.known", known=asked.known)))
    standing = _invitation(asked) if is_open else _closure(asked)
    summary = f"{title}. {question}\n{standing}"
    blocks += [footnote(standing), *_candidates(asked)]
    return Message(summary, blocks, is_open=is_open, takes_answers=True)


def _name(asker: Asker) -> str | None:
    """A conversation's id stands in for a missing name, and tells a gestor nothing."""
    return None if asker.name == asker.conversation_id else clip(asker.name, _NAME_CHARS)


def _candidates(asked: HelpRequest) -> list[Block]:
    """Only those that can be shown whole, since one click sends them."""
    facts = [fact for fact in asked.candidates if len(fact.value) <= MAX_TEXT_CHARS]
    lines = [_candidate(asked, fact) for fact in facts[:_MOST_CANDIDATES]]
    return [footnote(say("candidates.title")), *lines] if lines else []


def _candidate(asked: HelpRequest, fact: Fact) -> Block:
    place = "here" if fact.hospital_id == asked.hospital_id else "elsewhere"
    text = say(
        "candidates.agency_wide" if fact.agency_wide else f"candidates.{place}",
        hospital=fact.hospital_name,
        about=clip(fact.question or fact.label, _TERM_CHARS),
        value=fact.value,
    )
    target = f"{asked.id}/{fact.hospital_id}/{fact.version}/{fact.attribute}"
    return section(text, button(Action.REUSE, say("candidates.reuse"), target))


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
    is_settled = answer.result not in (AnswerResult.PENDING, AnswerResult.REVIEW)
    return is_settled and not answer.retracted and answer.kind not in _NOT_AN_ANSWER


def reminder(asked: HelpRequest, thread_ts: str) -> Message | None:
    if any(answer.result is AnswerResult.REVIEW for answer in asked.answers):
        text = say("review_reminder", hospital=_hospital(asked))
    elif asked.status is HelpStatus.OPEN:
        key = "urgent_reminder" if asked.urgent else "reminder"
        text = say(key, count=asked.waiting, hospital=_hospital(asked))
    else:
        return None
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
