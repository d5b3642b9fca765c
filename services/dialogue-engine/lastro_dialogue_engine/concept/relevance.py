"""Which of a concept's relations answer a question."""

from collections.abc import Sequence

from lastro_contracts.concepts import Concept, ConceptPath, Link, RelationType, Sense, UndefinedTerm
from lastro_dialogue_engine.concept import grammar
from lastro_dialogue_engine.concept.grammar import FORMS
from lastro_dialogue_engine.concept.mentions import names_topic
from lastro_portuguese.text import words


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


def asks_if_it_causes(question: str) -> bool:
    return grammar.has(FORMS["asks_if_it_causes"], question)


def sense_on(path: ConceptPath, term: Concept | UndefinedTerm, end: int) -> Sense | None:
    """The sense that a word has at the start (0) or the end (-1) of a path."""
    if isinstance(term, UndefinedTerm):
        return None
    joined = [path.relations[end]] if path.relations else []
    ids = {each for step in joined for each in (step.subject_sense_id, step.object_sense_id)}
    return next((sense for sense in term.senses if sense.id in ids), term.sense)
