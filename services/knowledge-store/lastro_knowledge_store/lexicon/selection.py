"""Which sense of a word is meant. The same input always gives the same sense."""

from collections.abc import Sequence

from lastro_contracts.concepts import RelationType
from lastro_knowledge_store.lexicon.identity import HISTORIC, MODERN, is_curated
from lastro_knowledge_store.lexicon.records import Edge, Meaning
from lastro_knowledge_store.lexicon.spelling import content_stems
from lastro_portuguese.text import fold

_LEADING_SENSES = 3
_AGREEING_WORDS = 2


def ranked(meanings: Sequence[Meaning]) -> list[list[Meaning]]:
    """The defined senses of one word, in groups of falling priority."""
    groups: dict[int, list[Meaning]] = {}
    seen: set[int | str] = set()
    for meaning in meanings:
        if meaning.definition and not {meaning.id, meaning.definition} & seen:
            seen |= {meaning.id, meaning.definition}
            priority = HISTORIC + 1 if _is_marginal(meaning, meanings) else meaning.priority
            groups.setdefault(priority, []).append(meaning)
    return [groups[priority] for priority in sorted(groups)]


def sole(meanings: Sequence[Meaning]) -> Meaning | None:
    """The one sense that a relation can mean when it names only the word."""
    senses = [sense for group in ranked(meanings) for sense in group]
    likely = [sense for sense in senses if is_curated(sense.priority)] or senses
    return likely[0] if len(likely) == 1 else None


def _is_marginal(meaning: Meaning, meanings: Sequence[Meaning]) -> bool:
    """A wordnet defines few of its meanings, and seldom a word's main one.

    Such a lesser meaning keeps its priority only if it agrees with how the old dictionary opens.
    """
    if meaning.priority != MODERN:
        return False
    main = next(m for m in meanings if m.source == meaning.source)
    opening = [m.definition for m in meanings if m.priority == HISTORIC][:_LEADING_SENSES]
    if main.definition or not opening:
        return False
    return len(_gist(meaning) & content_stems(" ".join(opening))) < _AGREEING_WORDS


def _gist(meaning: Meaning) -> set[str]:
    return content_stems(meaning.definition) - content_stems(meaning.term)


def choose(senses: Sequence[Meaning], context: Sequence[str], area: str | None) -> Meaning:
    """Among senses of one priority: the area in hand, then shared words, then the first."""
    if len(senses) == 1 or not (context or area):
        return senses[0]
    around = content_stems(" ".join(context))

    def fitness(sense: Meaning) -> tuple[bool, int]:
        in_area = bool(area) and fold(sense.area or "") == fold(area or "")
        return in_area, len(around & (_gist(sense) | content_stems(sense.area or "")))

    return max(senses, key=fitness)


def possible_twins(sense: Meaning, meanings: Sequence[Meaning]) -> list[Meaning]:
    """Meanings in a wordnet that may be the one which an old dictionary's sense defines."""
    if sense.priority != HISTORIC:
        return []
    return [
        meaning
        for meaning in meanings
        if meaning.priority == MODERN and meaning.part_of_speech == sense.part_of_speech
    ]


def twin(
    sense: Meaning, is_first: bool, candidates: Sequence[Meaning], edges: Sequence[Edge]
) -> Meaning | None:
    """The one whose relations the definition speaks of; or the only one, for a first sense."""
    gist = _gist(sense)

    def overlap(candidate: Meaning) -> int:
        distinctive = [
            edge.there.term
            for edge in edges
            if edge.here.node == candidate.id
            and (edge.outgoing or edge.type is RelationType.SYNONYM)
        ]
        return len(gist & content_stems(" ".join([candidate.definition, *distinctive])))

    scores = [overlap(candidate) for candidate in candidates]
    best = max(scores, default=0)
    is_clear = scores.count(best) == 1 and (best > 0 or is_first)
    return candidates[scores.index(best)] if is_clear else None
