"""answer.analysed in, answer.settled out; and the list of what was learned."""

from lastro_bus.work import Work
from lastro_contracts import queries as api
from lastro_contracts.answers import (
    AnswerAnalysed,
    AnswerKind,
    AnswerResult,
    AnswerRevision,
    AnswerSettled,
    HelpKind,
)
from lastro_contracts.base import Page
from lastro_contracts.problems import NotFound
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import LearnedTerm, Refused
from lastro_query_interpreter.terms import repository
from lastro_query_interpreter.terms.repository import key_of
from lastro_query_interpreter.terms.vocabulary import Vocabulary
from lastro_query_interpreter.wording import say


async def learn(vocabulary: Vocabulary, work: Work, event: AnswerAnalysed) -> None:
    """One that is held only takes back its earlier revision: its review settles it."""
    answer, analysis = event.answer, event.analysis
    if answer.kind is not HelpKind.CATALOG_TERM:
        return
    if analysis.kind is AnswerKind.UNREADABLE:
        await give_up(work, event)
        return
    # Before the change begins: what is cached for every request must be committed already.
    read = None if analysis.concerns else await _read(vocabulary, work, answer)
    await repository.begin_change(work.db)
    latest = await repository.revision_of(work.db, answer.id)
    if answer.revision < latest:
        await work.emit(_settlement(event, say("superseded")))
    elif answer.revision > latest or analysis.is_approved:
        await repository.save(work.db, answer, read if isinstance(read, LearnedTerm) else None)
        if not analysis.concerns:
            await work.emit(_settlement(event, read))


async def give_up(work: Work, event: AnswerAnalysed) -> None:
    if event.answer.kind is HelpKind.CATALOG_TERM and not event.analysis.concerns:
        failure = {"result": AnswerResult.FAILED, "kind": AnswerKind.UNREADABLE}
        await work.emit(_settlement(event, say("unreadable")).model_copy(update=failure))


async def list_terms(work: Work, request: api.ListTerms) -> Page[api.LearnedTerm]:
    return await repository.page(work.db, request.paging)


async def undo_term(work: Work, request: api.UndoTerm) -> api.LearnedTerm:
    await repository.begin_change(work.db)
    undone = await repository.undo(work.db, request.term_id, request.meta.caller.client)
    if not undone:
        raise NotFound(say("term_not_found"), code="TERM_NOT_FOUND")
    for term, revision in undone:
        await work.emit(_forgotten(term, revision))
    return next(term for term, _ in undone if term.id == request.term_id)


def _forgotten(term: api.LearnedTerm, revision: int) -> AnswerSettled:
    """The answer still stands, so its request stays closed; it only teaches nothing now."""
    return AnswerSettled(
        help_request_id=term.help_request_id,
        answer_id=term.id,
        revision=revision,
        settlement=3,  # after its hold and its approval, if it had them
        result=AnswerResult.NOTHING,
        kind=AnswerKind.FACTUAL,
        relay=term.definition,
        reason=say("forgotten"),
    )


async def _read(
    vocabulary: Vocabulary, work: Work, answer: AnswerRevision
) -> LearnedTerm | str | None:
    """The term, or why the answer teaches none. None for a retraction."""
    if answer.text is None:
        return None
    if not vocabulary.has_catalog:
        return say("no_catalog")
    term = answer.topic or ""
    edition = await vocabulary.current(work.db)
    # Without the term itself, which a correction defines afresh.
    others = [other for other in edition.terms if key_of(other.term) != key_of(term)]
    catalog = edition.interpreter.catalog
    interpreter, today = Interpreter(catalog, others), vocabulary.day_of(answer.said_at)
    asked = interpreter.interpret(answer.question, today=today)
    table = asked.table if isinstance(asked, Refused) else None
    read = interpreter.read_definition(term, answer.text, table, today=today)
    if isinstance(read, Refused):
        return say("not_a_condition", cause=read.message)
    return read


def _settlement(event: AnswerAnalysed, read: LearnedTerm | str | None) -> AnswerSettled:
    """With nothing to relay, the request stays open, or opens again."""
    answer = event.answer
    settled = AnswerSettled(
        help_request_id=answer.help_request_id,
        answer_id=answer.id,
        revision=answer.revision,
        settlement=event.analysis.settlement,
        result=AnswerResult.NOTHING,
        kind=AnswerKind.RETRACTED if answer.text is None else AnswerKind.OTHER,
    )
    if not isinstance(read, LearnedTerm):
        return settled.model_copy(update={"reason": read})
    return settled.model_copy(
        update={
            "result": AnswerResult.LEARNED,
            "kind": AnswerKind.FACTUAL,
            "relay": read.summary,
            "learned": [read.summary],
        }
    )
