"""The roles that are taken on request, each a reading of the graph around the topic."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from lastro_contracts.concepts import Concept, Link, Relation, RelationType, Subgraph
from lastro_dialogue_engine.concept.passages import (
    WORDING,
    Passage,
    definition,
    joined,
    listed,
    numbered,
    say,
    statement,
)
from lastro_dialogue_engine.concept.shapes import Answer
from lastro_dialogue_engine.concept.state import Role

_Side = tuple[RelationType, bool]
"""A type of relation, and whether the topic is its subject."""

# A lesson goes from what the topic rests on, through the topic, to what follows from it.
_BEFORE: list[_Side] = [
    (RelationType.DEFINITION, True),
    (RelationType.KIND_OF, True),
    (RelationType.EXAMPLE, True),
    (RelationType.PART_OF, True),
    (RelationType.CAUSE, False),
]
_AFTER: list[_Side] = [
    (RelationType.PART_OF, False),
    (RelationType.CAUSE, True),
    (RelationType.RELATED, True),
    (RelationType.RELATED, False),
    (RelationType.KIND_OF, False),
    (RelationType.EXAMPLE, False),
    (RelationType.ANTONYM, True),
    (RelationType.ANTONYM, False),
]
_STEPS_BEFORE, _STEPS_AFTER = 3, 4

_EXPECTED: dict[str, list[_Side]] = {
    "class": [(RelationType.KIND_OF, True), (RelationType.EXAMPLE, True)],
    "cause": [(RelationType.CAUSE, False)],
    "effect": [(RelationType.CAUSE, True)],
    "parts": [(RelationType.PART_OF, True), (RelationType.PART_OF, False)],
    "example": [(RelationType.EXAMPLE, False), (RelationType.KIND_OF, False)],
}

_ONE_WAY = (
    RelationType.KIND_OF,
    RelationType.PART_OF,
    RelationType.CAUSE,
    RelationType.DEFINITION,
    RelationType.EXAMPLE,
)
_INCOMPATIBLE = (
    {RelationType.ANTONYM, RelationType.SYNONYM},
    {RelationType.ANTONYM, RelationType.KIND_OF},
    {RelationType.ANTONYM, RelationType.EXAMPLE},
)
CHECKED_TYPES = [*_ONE_WAY, RelationType.SYNONYM, RelationType.ANTONYM]
_FINDINGS_SHOWN = 5


def _on_sides(concept: Concept, sides: Sequence[_Side]) -> list[Link]:
    return [
        link
        for side in sides
        for link in concept.links
        if (link.relation.type, link.outgoing) == side
    ]


def lesson(concept: Concept, around: Subgraph) -> Answer:
    """The professora: each step is a definition, with the relation that puts it there."""
    untaught = {node.term: node.sense for node in around.nodes if node.distance and node.sense}

    def steps(sides: Sequence[_Side]) -> Iterator[Passage]:
        for link in _on_sides(concept, sides):
            if sense := untaught.pop(link.term, None):
                reason = say("lesson_reason", statement=statement(link.relation))
                yield joined([definition(sense), reason])

    before = list(islice(steps(_BEFORE), _STEPS_BEFORE))
    after = list(islice(steps(_AFTER), _STEPS_AFTER))
    body = numbered(say("lesson", term=concept.term), [*before, definition(concept.sense), *after])
    note = Passage() if before or after else say("lesson_alone", term=concept.term)
    return Answer([body, note], role=Role.TEACHER)


def audit(concept: Concept, around: Subgraph) -> Answer:
    """The debugadora."""
    findings = [
        say(kind, statements=joined(map(statement, relations), "; "))
        for kind, find in (("contradiction", contradictions), ("cycle", cycles))
        for relations in islice(find(around.relations), _FINDINGS_SHOWN)
    ]
    if findings:
        parts = [listed(say("faults", term=concept.term), findings)]
    else:
        verdict = say("no_faults", term=concept.term, count=len(around.relations))
        parts = [definition(concept.sense), verdict]
    limit = say("partly_examined") if around.truncated else Passage()
    return Answer([*parts, limit], role=Role.DEBUGGER)


def _ends(relation: Relation) -> tuple[str, str]:
    """By sense: two senses of one word that point at each other make no cycle."""
    return (
        relation.subject_sense_id or relation.subject,
        relation.object_sense_id or relation.object,
    )


def contradictions(relations: Sequence[Relation]) -> Iterator[Sequence[Relation]]:
    by_pair: dict[frozenset[str], list[Relation]] = {}
    for relation in relations:
        by_pair.setdefault(frozenset(_ends(relation)), []).append(relation)
    for between in by_pair.values():
        yield from (
            two for two in combinations(between, 2) if {r.type for r in two} in _INCOMPATIBLE
        )


def cycles(relations: Sequence[Relation]) -> Iterator[Sequence[Relation]]:
    """The shortest cycle through each relation of a type that should lead one way only."""
    leaving: dict[tuple[RelationType, str], list[Relation]] = {}
    for relation in relations:
        leaving.setdefault((relation.type, _ends(relation)[0]), []).append(relation)
    reported: set[str] = set()
    for first in relations:
        if first.type in _ONE_WAY and first.id not in reported and (cycle := _loop(first, leaving)):
            reported.update(relation.id for relation in cycle)
            yield cycle


def _loop(
    first: Relation, leaving: dict[tuple[RelationType, str], list[Relation]]
) -> list[Relation]:
    paths, seen = deque([[first]]), set()
    while paths:
        path = paths.popleft()
        end = _ends(path[-1])[1]
        if end == _ends(first)[0]:
            return path
        if end not in seen:
            seen.add(end)
            paths += ([*path, onward] for onward in leaving.get((first.type, end), []))
    return []


def gaps(concept: Concept) -> Answer:
    """The questionadora: it asks about what is missing, and supposes no answer."""
    has_all = len(concept.links) == concept.link_count
    questions = [
        say("undefined_neighbour", term=link.term, statement=statement(link.relation))
        for link in concept.links
        if link.sense_id is None
    ][:_FINDINGS_SHOWN]
    questions += [
        Passage(WORDING["missing"][what].format(term=concept.term))
        for what, sides in _EXPECTED.items()
        if has_all and not _on_sides(concept, sides)
    ]
    heading = say("gaps" if questions else "no_gaps", term=concept.term)
    return Answer([definition(concept.sense), listed(heading, questions)], role=Role.QUESTIONER)
