"""What a question makes ordinary in its answer."""

from dataclasses import dataclass
from functools import lru_cache

from lastro_hospital.cues import says
from lastro_hospital.matters import matter_of
from lastro_hospital.public_questions import made_public
from lastro_hospital.signs import HEALTH
from lastro_hospital.topics import AMENITIES
from lastro_hospital.vocabulary import CARE, ROLES
from lastro_portuguese.clauses import plain
from lastro_portuguese.stems import stem


@dataclass(frozen=True)
class Context:
    asked: str
    """The public question's plain words."""
    stems: frozenset[str]
    terms: frozenset[str]
    """Its own, and those that go with its topic."""
    withheld: frozenset[str]
    """Words of the doctor's story, which the answer must not repeat."""
    is_about_care: bool
    is_far_from_patients: bool

    def has(self, word: str) -> bool:
        return stem(word) in self.stems


@lru_cache(maxsize=2048)
def context_of(question: str) -> Context:
    public = made_public(question)
    matter, asked = matter_of(public.text), plain(public.text)
    # After "tem anestesista?", an illness is more likely the anaesthetist's than a patient's.
    subjects = (word for word in asked.split() if word not in ROLES)
    is_own = says("asks_about_own_health", asked)
    return Context(
        asked=asked,
        stems=frozenset(map(stem, asked.split())),
        terms=matter.terms | (matter.topic.words if matter.topic else frozenset()),
        withheld=public.withheld,
        is_about_care=not is_own and any(word in CARE or word in HEALTH for word in subjects),
        is_far_from_patients=is_own or bool(matter.topic and matter.topic.name in AMENITIES),
    )
