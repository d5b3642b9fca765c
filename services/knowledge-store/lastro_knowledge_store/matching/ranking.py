"""Which stored answers are likeliest. The rules, a doctor or a gestor must still confirm one."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

import numpy as np

from lastro_hospital.matters import Matter, matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.matching.entries import Entry
from lastro_knowledge_store.matching.profiles import profile_of
from lastro_knowledge_store.matching.signals import signals
from lastro_portuguese.data import load_data

_MODEL = load_data(__package__, "ranking.yaml")
_LEAST_FOR_AN_OFFER = 0.07
"""At this, about a quarter of questions on an unknown matter get an offer, among 15 answers."""
_LEAST_BESIDE_ANOTHER = 0.015
_LEAST_TO_STAND_OUT = 0.2
_LEAD = 1.25
_MOST_OFFERED = 3
_MOST_COMPARED = 8


@dataclass(frozen=True)
class Scored:
    entry: Entry
    score: float


class Ranking:
    """An inverted index picks the few entries that are worth a close comparison."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        hashed = [entry.profile.hashed for entry in entries]
        features = np.concatenate([np.empty(0, np.int64), *(it for it, _ in hashed)])
        weights = np.concatenate([np.empty(0, np.float32), *(it for _, it in hashed)])
        owners = np.repeat(np.arange(len(hashed)), [len(it) for it, _ in hashed])
        order = np.argsort(features)
        self._features, self._weights, self._owners = features[order], weights[order], owners[order]

    def closest(self, question: str, topics: Topics) -> list[Scored]:
        asked = matter_of(question, topics)
        features, weights = profile_of(question, asked.topic).hashed
        starts = np.searchsorted(self._features, features)
        ends = np.searchsorted(self._features, features, side="right")
        rough = np.zeros(len(self._entries))
        for at in np.flatnonzero(ends > starts):
            holding = slice(starts[at], ends[at])
            rough[self._owners[holding]] += weights[at] * self._weights[holding]
        best = np.argsort(-rough, kind="stable")[:_MOST_COMPARED]
        near = (self._entries[at] for at in best if rough[at])
        scored = [Scored(entry, _score(question, asked, entry)) for entry in near]
        return sorted(scored, key=lambda each: -each.score)


def _score(question: str, asked: Matter, entry: Entry) -> float:
    """Roughly the chance that the entry answers the question."""
    weights = _MODEL["weights"]
    total = sum(weights[name] * value for name, value in signals(question, asked, entry).items())
    return 1 / (1 + exp(-total - _MODEL["bias"]))


def outstanding(scored: Sequence[Scored]) -> Scored | None:
    """The first, if it is likely and well ahead of the second."""
    first, second, *_ = [*(it.score for it in scored), 0, 0]
    return scored[0] if first >= max(_LEAST_TO_STAND_OUT, second * _LEAD) else None


def worth_offering(scored: Sequence[Scored]) -> list[Scored]:
    if not scored or scored[0].score < _LEAST_FOR_AN_OFFER:
        return []
    return [it for it in scored[:_MOST_OFFERED] if it.score >= _LEAST_BESIDE_ANOTHER]
