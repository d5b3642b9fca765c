"""A text as sparse vectors, by which texts can be compared."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from lastro_hospital.classifier import NO_TOPIC, grams, rarity, topic_odds
from lastro_hospital.glossary import FIELDS, terms_of
from lastro_hospital.topics import Topic

Vector = dict[str, float]


@dataclass(frozen=True)
class Profile:
    words: Vector
    """Its terms and their letter sequences."""
    fields: Vector
    topics: Vector
    no_topic: float

    @cached_property
    def hashed(self) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """All its features, and their weights. The hashes hold only within this process."""
        whole = self.words | self.fields | self.topics
        return np.fromiter(map(hash, whole), np.int64), np.fromiter(whole.values(), np.float32)


@lru_cache(maxsize=512)
def profile_of(text: str, topic: Topic | None) -> Profile:
    words: Vector = {}
    fields: Vector = defaultdict(float)
    for term in sorted(terms_of(text)):
        words[term] = weight = term_rarity(term)
        pieces = list(grams(term))
        words |= dict.fromkeys(pieces, weight / sqrt(len(pieces) or 1))
        for name in FIELDS.get(term, ()):
            fields[f"~{name}"] += weight / sqrt(len(FIELDS[term]))
    odds = {f"@{name}": p for name, p in topic_odds(text).items() if name != NO_TOPIC}
    if topic:
        odds = {name: p / 2 for name, p in odds.items()}
        odds[f"@{topic.name}"] = odds.get(f"@{topic.name}", 0) + 0.5
    return Profile(_unit(words), _unit(fields), odds, topic_odds(text).get(NO_TOPIC, 0))


def term_rarity(term: str) -> float:
    return rarity(f"={term}")


def _unit(vector: Vector) -> Vector:
    length = sqrt(sum(weight**2 for weight in vector.values()))
    return {feature: weight / length for feature, weight in vector.items()}


def dot(one: Vector, other: Vector) -> float:
    return sum(one[feature] * other[feature] for feature in one.keys() & other.keys())
