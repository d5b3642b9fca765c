"""Layer 4: the same stored content, in the shape that the role and the question call for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lastro_contracts.concepts import Concept, ConceptPath, Link, Sense
from lastro_contracts.conversations import Outcome
from lastro_dialogue_engine.concept import relevance
from lastro_dialogue_engine.concept.passages import (
    Passage,
    connection,
    definition,
    joined,
    listed,
    numbered,
    say,
    statement,
)
from lastro_dialogue_engine.concept.state import Memory, Role, Topic, role_at

_LINKS_SHOWN = 6
_LINKS_SHOWN_BRIEFLY = 2
_SENSES_SHOWN = 8
_SUGGESTIONS = 4
_FIRST_EXPLORING_DEPTH = 3


@dataclass(frozen=True)
class Answer:
    parts: Sequence[Passage]
    outcome: Outcome = Outcome.ANSWERED
    role: Role | None = None
    """One that was asked for. Otherwise the depth decides."""
    offered: tuple[Topic, ...] = ()
    stalled: bool = False
    """It tells nothing that is new."""


def described(concept: Concept, memory: Memory, *, asked_for_more: bool = False) -> Answer:
    if memory.brief and not asked_for_more:
        return Answer([definition(concept.sense)])
    parts = [definition(concept.sense), expansion(concept, memory)]
    if _is_exhausted(concept, memory):
        return Answer([*parts, say("exhausted", term=concept.term)], stalled=asked_for_more)
    return Answer(parts)


def expansion(concept: Concept, memory: Memory) -> Passage:
    """Nothing for the definidora, one level for the explicadora and two for the exploradora."""
    role = role_at(memory.depth)
    if role is Role.DEFINER:
        return Passage()
    if not concept.links:
        return say("no_connections", term=concept.term)
    links = _page(concept, memory) or concept.links[: _page_size(memory)]
    if role is Role.EXPLAINER:
        return listed(say("connections"), map(connection, links))
    return listed(say("structure"), (joined([connection(each), _degree(each)]) for each in links))


def _page_size(memory: Memory) -> int:
    return _LINKS_SHOWN_BRIEFLY if memory.brief else _LINKS_SHOWN


def _page(concept: Concept, memory: Memory) -> list[Link]:
    """Each turn of exploring shows links that the one before did not."""
    start = max(memory.depth - _FIRST_EXPLORING_DEPTH, 0) * _page_size(memory)
    return concept.links[start : start + _page_size(memory)]


def _is_exhausted(concept: Concept, memory: Memory) -> bool:
    has_all = len(concept.links) == concept.link_count
    return memory.depth > _FIRST_EXPLORING_DEPTH and has_all and not _page(concept, memory)


def _degree(link: Link) -> Passage:
    if not link.degree:
        return Passage()
    return say("degree_one" if link.degree == 1 else "degree", term=link.term, count=link.degree)


def justified(concept: Concept, causal: Sequence[Link], question: str, memory: Memory) -> Answer:
    """Only a causal relation answers "por que", and only one that bears on what was asked."""
    bearing = relevance.causes_bearing_on(question, concept.term, causal)
    shown = (bearing or causal)[: _page_size(memory)]
    causes = listed(say("causes"), (statement(link.relation) for link in shown))
    parts = [
        Passage() if bearing else say("no_causal_basis"),
        definition(concept.sense) if memory.depth == 1 else Passage(),
        causes if shown else Passage(),
        Passage() if memory.brief else expansion(concept, memory),
    ]
    return Answer(parts, Outcome.ANSWERED if bearing else Outcome.UNKNOWN)


def unanswerable(concept: Concept, memory: Memory) -> Answer:
    """For a question on the topic that no definition or relation can answer."""
    known = described(concept, memory).parts
    return Answer([say("no_basis", term=concept.term), *known], Outcome.UNKNOWN, stalled=True)


def on_record(concept: Concept) -> Answer:
    """For someone who doubts the last reply."""
    return Answer([say("only_on_record"), definition(concept.sense)])


def narrower_unknown(answer: Answer, phrase: str, concept: Concept) -> Answer:
    """ "Buraco" is no answer about "buraco negro", so it must not pass for one."""
    warning = say("only_broader", phrase=phrase, term=concept.term)
    return replace(answer, parts=[warning, *answer.parts], outcome=Outcome.UNKNOWN)


def linked(concept: Concept, found: Sequence[Link], what: str, memory: Memory) -> Answer:
    """The examples, kinds, parts, synonyms or antonyms that were asked for."""
    if not found:
        parts = [say(f"no_{what}", term=concept.term), definition(concept.sense)]
        return Answer(parts, Outcome.UNKNOWN)
    statements = (statement(link.relation) for link in found[: _page_size(memory)])
    return Answer([listed(say(what, term=concept.term), statements)])


def stated(term: str, links: Sequence[Link]) -> Answer:
    """About a word that has relations and no definition."""
    statements = (statement(link.relation) for link in links[:_LINKS_SHOWN])
    return Answer([listed(say("only_relations", term=term), statements)])


def related(
    path: ConceptPath, first: Sense | None, last: Sense | None, question: str, memory: Memory
) -> Answer:
    ends = {"start": path.start, "end": path.end}
    opening = definition(first) if first else Passage()
    both = joined([opening, definition(last) if last else Passage()])
    if path.start == path.end:
        return Answer([say("same_concept", **ends), opening])
    if not path.relations:
        denial = say("no_class" if relevance.asks_class(question) else "no_path", **ends)
        return Answer([denial, both], Outcome.UNKNOWN)
    if relevance.asks_difference(question):
        opening = both
    elif memory.depth > 1:
        opening = Passage()
    return Answer([opening, listed(say("path", **ends), map(statement, path.relations))])


def among_senses(concept: Concept, *, found: bool) -> Answer:
    """`found` is False when the sense that was described is not on record."""
    if len(concept.senses) == 1:
        parts = [say("only_sense", term=concept.term), definition(concept.sense)]
        return Answer(parts, Outcome.UNKNOWN, stalled=True)
    shown: list[Sense] = concept.senses[:_SENSES_SHOWN]
    opening = definition(concept.sense) if found else say("no_such_sense", term=concept.term)
    return Answer(
        [opening, numbered(say("senses", term=concept.term), map(definition, shown))],
        Outcome.ANSWERED if found else Outcome.CLARIFY,
        offered=tuple(map(Topic.of, shown)),
    )


def suggested(concept: Concept, memory: Memory) -> Answer:
    """Neighbours that have a definition and that the conversation has not been to."""
    visited = {topic.term for topic in memory.history} | {concept.term}
    fresh: dict[str, Link] = {}
    for link in concept.links:
        if link.sense_id and link.term not in visited:
            fresh.setdefault(link.term, link)
    links = list(fresh.values())[:_SUGGESTIONS]
    if not links:
        return Answer([say("no_suggestions", term=concept.term)], Outcome.UNKNOWN, stalled=True)
    items = (say("suggestion", term=link.term, why=statement(link.relation)) for link in links)
    offered = tuple(Topic(term=link.term, sense_id=link.sense_id) for link in links)
    return Answer([numbered(say("suggestions"), items)], offered=offered)


def invitation(answer: Answer, memory: Memory, *, changed_area: bool) -> Passage:
    """Only while a topic is being explored, and never on top of another question."""
    role = answer.role or role_at(memory.depth)
    asks_already = bool(answer.offered) or answer.outcome is Outcome.CLARIFY
    if memory.topic is None or changed_area or memory.brief or asks_already:
        return Passage()
    if role not in (Role.EXPLAINER, Role.EXPLORER):
        return Passage()
    return say(f"invite_{role}", term=memory.topic.term)
