"""One hospital's stored answers, and the three degrees of a match."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from lastro_hospital.glossary import SCOPES
from lastro_hospital.matters import Matter
from lastro_hospital.topics import Topic, Topics
from lastro_knowledge_store.matching.certainty import (
    covers,
    is_same_question,
    overrides,
    required_word,
)
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.ranking import Ranking


@dataclass(frozen=True)
class Wording:
    """A gestor said that one question is answered by what answers another."""

    same_as: str
    needs: frozenset[str]
    hospital_id: UUID
    attribute: str


Wordings = Mapping[str, Sequence[Wording]]


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._by_key: dict[str, list[Entry]] = defaultdict(list)
        self._by_broad_key: dict[str, list[Entry]] = defaultdict(list)
        self._by_all_but_one: dict[frozenset[str], list[Entry]] = defaultdict(list)
        self._by_required: dict[tuple[Topic | None, str | None], list[Entry]] = defaultdict(list)
        self._scopes: dict[tuple[Topic | None, frozenset[str]], set[str]] = defaultdict(set)
        self._noticed = [entry for entry in self.entries if entry.stored.notice]
        self._by_name = {(e.stored.hospital_id, e.stored.attribute): e for e in self.entries}
        for entry in self.entries:
            self._by_broad_key[entry.matter.broad_key].append(entry)
            for key in entry.keys:
                self._by_key[key].append(entry)
            for term in entry.matter.terms:
                self._by_all_but_one[entry.matter.terms - {term}].append(entry)
            self._by_required[entry.matter.topic, required_word(entry)].append(entry)
            matter = entry.matter
            self._scopes[matter.topic, matter.subjects] |= matter.terms & SCOPES.keys()

    @cached_property
    def ranking(self) -> Ranking:
        """Only a question with no sure answer needs it."""
        return Ranking(self.entries)

    def sure(self, asked: Matter, wordings: Wordings) -> Entry | None:
        """The answer to that very question, unless a later one that also fits says otherwise."""
        near = (e for t in asked.terms for e in self._by_all_but_one.get(asked.terms - {t}, ()))
        same = self._by_key.get(asked.key) or [e for e in near if is_same_question(asked, e)]
        same = [*same, *self._linked(wordings.get(asked.key, ()))]
        words = [*([None] if asked.topic else []), *sorted(asked.terms | asked.context)]
        fitting = (e for word in words for e in self._by_required.get((asked.topic, word), ()))
        if best := _newest(same):
            fitting = (entry for entry in fitting if overrides(entry, best))
        covering = [it for it in fitting if covers(asked, it) and not self.has_rival(asked, it)]
        best = best or max(covering, key=_closeness, default=None)
        return best and (_newest([it for it in covering if overrides(it, best)]) or best)

    def has_wording(self, asked: Matter, terms: frozenset[str]) -> bool:
        """Whether that very question was answered, and had those terms in it."""
        same = self._by_key.get(asked.key, ())
        # The key has the details, even those that the stored question does not show.
        return any(terms <= asked.details | it.matter.terms | it.matter.context for it in same)

    def notices(self, entry: Entry) -> list[Entry]:
        """A broken scanner bears on every answer about scans."""
        if (topic := entry.matter.topic) is None:
            return []
        noticed = (it for it in self._noticed if it is not entry and it.matter.topic is topic)
        return [it for it in noticed if it.matter.terms & topic.parts <= entry.matter.terms]

    def has_rival(self, asked: Matter, entry: Entry) -> bool:
        """ "No PS" goes without saying only until the hospital also has an answer for the ICU."""
        stored = entry.matter
        kinds = {SCOPES[term] for term in stored.terms - stored.details if term in SCOPES}
        kinds -= {SCOPES[term] for term in asked.terms if term in SCOPES}
        others = self._scopes[stored.topic, stored.subjects] - stored.terms
        return any(SCOPES[term] in kinds for term in others)

    def _linked(self, wordings: Iterable[Wording]) -> list[Entry]:
        found = []
        for wording in wordings:
            chosen = self._by_name.get((wording.hospital_id, wording.attribute))
            for entry in self._by_broad_key.get(wording.same_as, ()):
                if entry is chosen or wording.needs <= entry.said:
                    found.append(entry)
        return found


@dataclass(frozen=True)
class Known:
    """All that bears on one hospital's questions."""

    topics: Topics
    own: Index
    agency: Index
    wordings: Wordings


def _newest(entries: Sequence[Entry]) -> Entry | None:
    return max(entries, key=lambda entry: entry.stored.updated_at, default=None)


def _closeness(entry: Entry) -> tuple[bool, int, int, float]:
    """More than a notice; the narrowest that fits; the most general question; the newest."""
    matter, fact = entry.matter, entry.stored
    narrowness = len(matter.details - matter.facets)
    return fact.value != fact.notice, narrowness, -len(matter.facets), fact.updated_at.timestamp()
