"""A stored answer, read once for all the questions that it will be compared with."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from lastro_contracts.knowledge import Fact
from lastro_hospital.figures import denies, stated_facets
from lastro_hospital.glossary import SCOPES, terms_of
from lastro_hospital.matters import OMITTED, Matter, matter_of
from lastro_hospital.topics import AMENITIES, Topics
from lastro_knowledge_store.facts.naming import LITERAL, wording_of
from lastro_knowledge_store.matching.profiles import Profile, profile_of
from lastro_portuguese.clauses import clauses


@dataclass(frozen=True)
class Passage:
    """One clause of an answer."""

    terms: frozenset[str]
    facets: frozenset[str]
    about: frozenset[str]
    """The scopes and parts that it, or else the clause before it, speaks of."""
    denies: bool


@dataclass(frozen=True, eq=False)
class Entry:
    stored: Fact
    topics: Topics
    key: str | None = None
    """Of the question as it was first put, of which the fact may show only a part."""
    stale_at: datetime | None = None

    @property
    def fact(self) -> Fact:
        is_stale = bool(self.stale_at and self.stale_at < datetime.now(UTC))
        return self.stored.model_copy(update={"stale": True}) if is_stale else self.stored

    def read(self) -> "Entry":
        """Do now the work that the first question would otherwise wait for."""
        _ = self.keys, self.said, self.profile.hashed, self.question_profile
        return self

    @cached_property
    def matter(self) -> Matter:
        wording, is_literal = wording_of(self.stored), (self.key or "").startswith(LITERAL)
        return matter_of(f"{OMITTED} {wording}" if is_literal else wording, self.topics)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Of the questions that it was given as the answer to."""
        asked = (matter_of(question, self.topics) for question in self.stored.questions)
        keys = {each.key for each in asked if each.topic is self.matter.topic}
        return frozenset({*keys, self.matter.key, *filter(None, [self.key])})

    @cached_property
    def profile(self) -> Profile:
        return profile_of(f"{wording_of(self.stored)}. {self.stored.value}", self.matter.topic)

    @cached_property
    def question_profile(self) -> Profile:
        return profile_of(wording_of(self.stored), self.matter.topic)

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """Less what it says of other amenities, whose prices and hours are not this one's."""
        return tuple(self._passages())

    @cached_property
    def said(self) -> frozenset[str]:
        return frozenset().union(*(passage.terms for passage in self.passages))

    def _passages(self) -> Iterator[Passage]:
        topic, value = self.matter.topic, self.stored.value
        parts = topic.parts if topic else frozenset()
        about: frozenset[str] = frozenset()
        is_elsewhere = False
        for clause in clauses(value):
            text = value[clause.start : clause.end]
            terms = terms_of(text)
            if topic and topic.name in AMENITIES:
                named = self.topics.best(sorted(terms), terms)
                if terms & (topic.names | parts) or (named and named.name in AMENITIES):
                    is_elsewhere = not (named is topic or terms & (topic.names | parts))
            about = frozenset(t for t in terms if t in parts or t in SCOPES) or about
            if not is_elsewhere:
                yield Passage(terms, stated_facets(text), about, denies(text))
