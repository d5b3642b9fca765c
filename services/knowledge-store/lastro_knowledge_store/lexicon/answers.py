"""A gestor's answer about a term becomes the team's definition."""

from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import (
    Analysis,
    AnswerKind,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
)
from lastro_contracts.concepts import SenseChange
from lastro_knowledge_store.lexicon import editing, repository
from lastro_knowledge_store.lexicon import team_repository as team
from lastro_knowledge_store.lexicon.identity import TEAM, sense_id
from lastro_knowledge_store.lexicon.records import Place
from lastro_knowledge_store.wording import REASONS


async def learn_term(work: Work, answer: AnswerRevision, analysis: Analysis) -> None:
    """One that is held only takes back its earlier revision: its review settles it."""
    await team.take_turn(work.db)
    seen = await team.advance_answer(work.db, answer.id, answer.revision)
    settled = AnswerSettled(
        help_request_id=answer.help_request_id,
        answer_id=answer.id,
        revision=answer.revision,
        settlement=analysis.settlement,
        result=AnswerResult.NOTHING,
        kind=analysis.kind,
    )
    if answer.revision < seen:
        await work.emit(settled.model_copy(update={"reason": REASONS["stale"]}))
    elif answer.revision > seen or analysis.is_approved:
        outcome = await _apply(work, answer, analysis)
        if not analysis.concerns:
            await work.emit(settled.model_copy(update=outcome))


def sense_of(answer_id: UUID) -> int:
    return sense_id(TEAM, str(answer_id))


async def _apply(work: Work, answer: AnswerRevision, analysis: Analysis) -> dict[str, object]:
    place = Place(sense_of(answer.id), editing.tidy(answer.topic or ""))
    if analysis.concerns:
        await editing.withhold(work, place)
        return {}
    if analysis.kind is AnswerKind.FACTUAL:
        change = SenseChange(definition=analysis.relay, author=answer.author)
        await editing.define(work, [place], change, answer.said_at, answer.help_request_id)
        taught = f"{place.term}: {analysis.relay}"
        return {"result": AnswerResult.LEARNED, "relay": taught, "learned": [taught]}
    await editing.withdraw(work, await repository.defined(work.db, [place.node]))
    result = AnswerResult.FAILED if analysis.kind is AnswerKind.UNREADABLE else AnswerResult.NOTHING
    return {"result": result, "reason": analysis.reason or REASONS[analysis.kind]}
