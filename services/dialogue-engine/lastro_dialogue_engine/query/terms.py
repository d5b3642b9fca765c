"""A term that the catalog lacks becomes a question for a gestor."""

from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.answers import HelpKind
from lastro_contracts.queries import TermUnknown, UnknownTerm
from lastro_dialogue_engine.help.queue import ask_gestor
from lastro_dialogue_engine.help.records import Question
from lastro_portuguese.plurals import number_key
from lastro_portuguese.text import words


async def ask_about(work: Work, unknown: UnknownTerm, conversation_id: str | None) -> UUID:
    question = Question(
        kind=HelpKind.CATALOG_TERM,
        merge_key=" ".join(map(number_key, words(unknown.term))),
        question=unknown.prompt,
        gist=unknown.term,
        topic=unknown.term,
    )
    return await ask_gestor(work, question, conversation_id)


async def ask_about_unknown_term(work: Work, event: TermUnknown) -> None:
    """The prompt came by the query routes, so no conversation waits."""
    await ask_about(work, event.unknown, None)
