"""Where a fact belongs among a hospital's others, when it does not come from a help request."""

from collections.abc import Collection, Iterable

from lastro_contracts.knowledge import Fact
from lastro_hospital.figures import figures
from lastro_hospital.glossary import terms_of
from lastro_hospital.matters import OMITTED, matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts.naming import FREE_TOPIC, next_attribute, wording_of
from lastro_portuguese.clauses import plain

_SHORTEST_FULL_ANSWER = 2


def counterpart(fact: Fact, others: Iterable[Fact], topics: Topics) -> Fact | None:
    """The one that answers the same question."""
    alike = [it for it in others if it.agency_wide == fact.agency_wide and _same(fact, it, topics)]
    return min(alike, key=lambda it: ":" in it.attribute, default=None)


def _same(one: Fact, other: Fact, topics: Topics) -> bool:
    wordings = wording_of(one), wording_of(other)
    if any(OMITTED in wording for wording in wordings):
        return wordings[0] == wordings[1] and agrees(one, other)
    ours, theirs = (matter_of(wording, topics) for wording in wordings)
    if ours.key == theirs.key:
        return True
    # "É PJ?" and "é CLT?" ask the same of one topic, and a bare "sim" answers only one.
    return ours.broad_key == theirs.broad_key and _stands_alone(one) and _stands_alone(other)


def _stands_alone(fact: Fact) -> bool:
    return says_enough(fact.value) or fact.question is None


def says_enough(answer: str) -> bool:
    """To be understood without its question."""
    return len(terms_of(answer)) >= _SHORTEST_FULL_ANSWER or bool(figures(answer))


def agrees(fact: Fact, kept: Fact) -> bool:
    """Whether nothing is lost with `fact`, as each of its lines is one of the other's."""
    ours, theirs = ({plain(line) for line in it.value.splitlines()} for it in (fact, kept))
    return ours <= theirs and (fact.available is False) == (kept.available is False)


def vacant_name(
    topic: str, *, is_general: bool, current: Collection[str], used: Collection[str]
) -> str:
    """A topic's own name goes to an answer on it as a whole. A number is never given twice.

    >>> vacant_name("wifi", is_general=True, current={"wifi"}, used={"wifi", "wifi:2"})
    'wifi:3'
    """
    if is_general and topic != FREE_TOPIC and topic not in current:
        return topic
    return next_attribute(topic, used)
