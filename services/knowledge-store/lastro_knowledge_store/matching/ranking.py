"""Which stored answers to offer. A score only ranks: a doctor or a gestor confirms."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, sqrt

from lastro_hospital.classifier import NO_TOPIC, grams, rarity, topic_odds
from lastro_hospital.glossary import FACETS, SCOPES, terms_of
from lastro_hospital.matters import Matter, matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.facts.naming import wording_of
from lastro_knowledge_store.matching.certainty import contrasts, mentions
from lastro_knowledge_store.matching.entries import Entry
from lastro_portuguese.data import load_data

_MODEL = load_data(__package__, "ranking.yaml")
_MOST_OFFERED = 3
_MOST_COMPARED = 12


@dataclass(frozen=True)
class Scored:
    entry: Entry
    score: float


class Ranking:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._holding: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for at, entry in enumerate(entries):
            for feature, weight in _profile(entry).items():
                self._holding[feature].append((at, weight))

    def closest(self, question: str, topics: Topics) -> list[Scored]:
        asked = matter_of(question, topics)
        rough: dict[int, float] = defaultdict(float)
        for feature, weight in (_words(question) | _topics(question, asked)).items():
            for at, other in self._holding.get(feature, ()):
                rough[at] += weight * other
        near = (
            self._entries[at] for at in heapq.nlargest(_MOST_COMPARED, rough, key=rough.__getitem__)
        )
        scored = [Scored(entry, _score(question, asked, entry)) for entry in near]
        return sorted(scored, key=lambda each: -each.score)


def _profile(entry: Entry) -> dict[str, float]:
    asked = wording_of(entry.stored)
    return _words(f"{asked}. {entry.stored.value}") | _topics(asked, entry.matter)


@lru_cache(maxsize=16_384)
def _words(text: str) -> dict[str, float]:
    """Terms and their letter sequences, by how telling each is, as a vector of length 1."""
    weights: dict[str, float] = {}
    for term in terms_of(text):
        weights[term] = weight = rarity(f"={term}")
        pieces = list(grams(term))
        weights |= dict.fromkeys(pieces, weight / sqrt(len(pieces) or 1))
    length = sqrt(sum(weight**2 for weight in weights.values()))
    return {feature: weight / length for feature, weight in weights.items()}


def _topics(text: str, matter: Matter) -> dict[str, float]:
    odds = {f"@{name}": p for name, p in topic_odds(text).items() if name != NO_TOPIC}
    if matter.topic:
        odds = {name: p / 2 for name, p in odds.items()}
        odds[f"@{matter.topic.name}"] = odds.get(f"@{matter.topic.name}", 0) + 0.5
    return odds


def _dot(one: dict[str, float], other: dict[str, float]) -> float:
    return sum(weight * other.get(feature, 0) for feature, weight in one.items())


def signals(question: str, asked: Matter, entry: Entry) -> dict[str, float]:
    stored, wording = entry.matter, wording_of(entry.stored)
    whole = f"{wording}. {entry.stored.value}"
    known = stored.terms | stored.context | entry.said
    field = stored.topic.words if stored.topic else frozenset()
    missing = {t for t in asked.details if t not in known and not mentions(entry, t)}
    stated = frozenset().union(stored.terms, *(p.facets for p in entry.passages))
    parts = asked.topic.parts if asked.topic else frozenset()
    narrower = stored.details - FACETS - asked.terms - asked.context
    said = asked.terms | asked.context
    total = sum(rarity(f"={t}") for t in said) or 1
    return {
        "words": _dot(_words(question), _words(whole)),
        "question_words": _dot(_words(question), _words(wording)),
        "answer_words": _dot(_words(question), _words(entry.stored.value)),
        "topics": sqrt(_dot(_topics(question, asked), _topics(wording, stored))),
        "answer_topics": sqrt(_dot(_topics(question, asked), _topics(whole, stored))),
        "same_topic": asked.topic is not None and asked.topic is stored.topic,
        "other_topic": asked.topic is not None and asked.topic is not stored.topic,
        "field": sum(rarity(f"={t}") for t in said & field - known) / total,
        "contrast": contrasts(asked, entry),
        "scope_missing": bool(missing & SCOPES.keys()),
        "part_missing": bool(missing & parts),
        "facet_missing": bool(asked.facets - stated),
        "word_missing": bool(missing - FACETS - SCOPES.keys() - parts),
        "nothing_missing": not missing - stated,
        "narrower": bool(narrower) and stored.topic is not None,
        "both_free": asked.topic is None and stored.topic is None,
    }


def _score(question: str, asked: Matter, entry: Entry) -> float:
    """Roughly the chance that the entry answers the question."""
    weights = _MODEL["weights"]
    total = sum(weights[name] * value for name, value in signals(question, asked, entry).items())
    return 1 / (1 + exp(-total - _MODEL["bias"]))


def worth_offering(scored: Sequence[Scored]) -> list[Scored]:
    if not scored or scored[0].score < _MODEL["least_for_an_offer"]:
        return []
    return [it for it in scored[:_MOST_OFFERED] if it.score >= _MODEL["least_beside_another"]]
