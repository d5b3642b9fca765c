"""Which of a concept's relations answer a question."""

from collections.abc import Sequence

from lastro_contracts.concepts import Link, Relation, RelationType
from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.mentions import names_topic
from lastro_portuguese.text import words

_UPWARD = (RelationType.KIND_OF, RelationType.EXAMPLE)


def causes_bearing_on(question: str, term: str, causal: Sequence[Link]) -> list[Link]:
    """None for a question that denies a link, or that has it the wrong way round."""
    effects = [link for link in causal if link.outgoing]
    causes = [link for link in causal if not link.outgoing]
    if grammar.has(FORMS["denies"], question) and not grammar.has(FORMS["denies"], term):
        return []
    if named := [link for link in causal if names_topic(question, link.term)]:
        if grammar.has(FORMS["says_it_is_caused"], question):
            return [link for link in named if link in causes]
        if grammar.has(FORMS["says_it_causes"], question):
            return [link for link in named if link in effects]
        return named
    asked = " ".join(word for word in words(question) if not names_topic(term, word))
    if grammar.has(FORMS["asks_effects"], asked):
        return effects
    return causes if grammar.pattern(FORMS["asks_causes"]).fullmatch(asked) else []


def kind_asked(question: str) -> str:
    """The key of `linked_as` whose word comes first in a question of that form."""
    kinds = FORMS["linked_as"]
    return next(
        str(name)
        for word in question.split()
        for name in kinds
        if grammar.has(kinds[name]["asked"], word)
    )


def types_of(kind: str) -> list[RelationType]:
    return [RelationType(name) for name in FORMS["linked_as"][kind]["types"]]


def of_kind(kind: str, links: Sequence[Link]) -> list[Link]:
    return [link for link in links if not (link.outgoing and FORMS["linked_as"][kind]["incoming"])]


def asks_difference(question: str) -> bool:
    return grammar.has(FORMS["asks_difference"], question)


def asks_class(question: str) -> bool:
    return grammar.has(FORMS["asks_class"], question)


def classifies(start: str, path: Sequence[Relation]) -> bool:
    """Whether every step leads from a kind up to its class, or across to a synonym."""
    here = start
    for step in path:
        is_upward = step.type in _UPWARD and step.subject == here
        if not (is_upward or step.type is RelationType.SYNONYM):
            return False
        here = step.object if step.subject == here else step.subject
    return bool(path)
