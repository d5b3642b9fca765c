"""Words that have no definition, and that the team's or a glossary's relations name."""

from collections.abc import Sequence

from lastro_database.pool import Connection
from lastro_knowledge_store.lexicon import repository
from lastro_knowledge_store.lexicon.identity import word_node
from lastro_knowledge_store.lexicon.records import Place
from lastro_knowledge_store.lexicon.spelling import key_of, may_be, singulars, spelled


async def find_undefined(db: Connection, phrase: str) -> Place | None:
    """As typed, in the singular, or with the accents that were left out."""
    typed = [spelled(phrase), *singulars(spelled(phrase))]
    accented = await repository.terms_related_by_team(db, [key_of(form) for form in typed])
    forms = [*typed, *(term for term in accented if _fits(typed, spelled(term)))]
    edges = await repository.edges(db, [Place(word_node(form), form) for form in forms])
    return edges[0].here if edges else None


def _fits(typed: Sequence[str], term: str) -> bool:
    return any(may_be(form, term) for form in typed)
