"""Words that nobody has defined: asking for them, and telling who asked once they are known."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import HelpKind
from lastro_contracts.concepts import (
    ConceptDefined,
    ConceptQuery,
    ConceptsImported,
    LookUpConcepts,
    ResolveTerms,
    Sense,
)
from lastro_contracts.help import HelpRequested, HelpStatus
from lastro_dialogue_engine.concept import repository
from lastro_dialogue_engine.concept.mentions import term_key
from lastro_dialogue_engine.concept.passages import definition, joined, origins, say, sources
from lastro_dialogue_engine.help import messages, queue
from lastro_dialogue_engine.help import request_repository as requests
from lastro_dialogue_engine.help.records import Question

_RESOLVED_AT_ONCE = 200


async def ask_for_definition(work: Work, term: str, conversation_id: str) -> UUID:
    question = Question(
        kind=HelpKind.TERM,
        merge_key=term_key(term),
        question=say("gestor_question", term=term).text,
        gist=term,
        topic=term,
    )
    return await queue.ask_gestor(work, question, conversation_id)


async def close_defined_terms(work: Work, event: ConceptDefined | ConceptsImported) -> None:
    """A request whose own answer gave the definition is closed when that answer settles."""
    taught_by = event.help_request_id if isinstance(event, ConceptDefined) else None
    wanted = [each for each in await repository.open_terms(work.db) if each[0] != taught_by]
    await _close_known(work, wanted)


async def recheck_new_term(work: Work, event: HelpRequested) -> None:
    """The word may have been defined between the turn's look-up and its commit."""
    request = event.request
    if request.kind is HelpKind.TERM and request.topic:
        await _close_known(work, [(request.id, request.topic)])


async def _close_known(work: Work, wanted: Sequence[tuple[UUID, str]]) -> None:
    found: list[tuple[UUID, Sense]] = []
    for start in range(0, len(wanted), _RESOLVED_AT_ONCE):
        batch = wanted[start : start + _RESOLVED_AT_ONCE]
        known = (await work.bus.ask(ResolveTerms(phrases=[term for _, term in batch]))).terms
        for request_id, term in (each for each in batch if each[1] in known):
            query = ConceptQuery(phrases=[term], max_links=0)
            if concept := (await work.bus.ask(LookUpConcepts(queries=[query]))).items[0].concept:
                found.append((request_id, concept.sense))
    for request_id, sense in found:
        await _close(work, request_id, sense)


async def _close(work: Work, request_id: UUID, sense: Sense) -> None:
    await work.begin()
    request = await requests.find_and_lock(work.db, request_id)
    if request is None or request.status is not HelpStatus.OPEN:
        return
    defined = definition(sense)
    text = joined([defined, origins(defined.backing)], "\n\n").text
    await requests.close(work.db, request.id, HelpStatus.ANSWERED, by=None)
    word = partial(messages.found, text, sources(defined.backing))
    await queue.tell_those_waiting(work, request, word)
    await queue.announce_change(work, request.id)
