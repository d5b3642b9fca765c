"""answer.received of kind `term` in; the team's definition and answer.settled out."""

from lastro_bus.work import Work
from lastro_contracts.answers import (
    AnswerKind,
    AnswerReceived,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
    HelpKind,
)
from lastro_contracts.concepts import SenseChange
from lastro_knowledge_store.lexicon import editing, repository
from lastro_knowledge_store.lexicon import team_repository as team
from lastro_knowledge_store.lexicon.answer_reading import REASONS, read_answer
from lastro_knowledge_store.lexicon.identity import TEAM, sense_id
from lastro_knowledge_store.lexicon.records import Place


async def learn_term(work: Work, event: AnswerReceived) -> None:
    answer = event.answer
    if answer.kind is not HelpKind.TERM:
        return
    await team.take_turn(work.db)
    seen = await team.advance_answer(work.db, answer.id, answer.revision)
    if answer.revision > seen:
        await _apply(work, answer)
    elif answer.revision < seen:
        await _settle(work, answer, AnswerResult.NOTHING, AnswerKind.OTHER, REASONS["superseded"])


async def give_up(work: Work, event: AnswerReceived) -> None:
    if event.answer.kind is HelpKind.TERM:
        reason = REASONS["unreadable"]
        await _settle(work, event.answer, AnswerResult.FAILED, AnswerKind.UNREADABLE, reason)


async def _apply(work: Work, answer: AnswerRevision) -> None:
    place = _place_of(answer)
    read = read_answer(place.term, answer.text)
    if read.definition:
        await keep_definition(work, answer, read.definition)
        return
    await editing.withdraw(work, await repository.defined(work.db, [place.node]))
    await _settle(work, answer, AnswerResult.NOTHING, read.kind, read.reason)


async def keep_definition(work: Work, answer: AnswerRevision, definition: str) -> None:
    """Store the words that were accepted from an answer, and settle it with them."""
    place = _place_of(answer)
    await team.take_turn(work.db)
    change = SenseChange(definition=definition, author=answer.author)
    await editing.define(work, [place], change, answer.said_at, answer.help_request_id)
    taught = f"{place.term}: {definition}"
    await _settle(work, answer, AnswerResult.LEARNED, AnswerKind.FACTUAL, taught=taught)


def _place_of(answer: AnswerRevision) -> Place:
    return Place(sense_id(TEAM, str(answer.id)), editing.tidy(answer.topic or ""))


async def _settle(
    work: Work,
    answer: AnswerRevision,
    result: AnswerResult,
    kind: AnswerKind,
    reason: str | None = None,
    taught: str = "",
) -> None:
    settled = AnswerSettled(
        help_request_id=answer.help_request_id,
        answer_id=answer.id,
        revision=answer.revision,
        result=result,
        kind=kind,
        relay=taught,
        learned=[taught] if taught else [],
        reason=reason,
    )
    await work.emit(settled)
