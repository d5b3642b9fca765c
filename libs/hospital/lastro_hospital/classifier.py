"""How likely each topic is, for a text that does not name one. `training/` makes the weights."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lastro_hospital.glossary import terms_in
from lastro_portuguese.clauses import clauses

NO_TOPIC = "other"
MODEL_FILE = "data/topic_model.npz"

_LONGEST_TEXT = 400


def features(text: str) -> list[str]:
    """Its terms, their pairs, and the letter sequences of its content words."""
    terms = [term for clause in clauses(text[:_LONGEST_TEXT]) for term in terms_in(clause.words)]
    names = [term.name for term in terms]
    content = [term.name for term in terms if not term.filler]
    found = [*names, *(f"{a} + {b}" for a, b in pairwise(names))]
    found += [f"={name}" for name in content]
    return list(dict.fromkeys([*found, *(gram for name in content for gram in grams(name))]))


def grams(word: str) -> Iterator[str]:
    padded = f"<{word}>"
    return (f"#{padded[at : at + 4]}" for at in range(len(padded) - 3))


class _Model:
    def __init__(self) -> None:
        with files(__package__).joinpath(MODEL_FILE).open("rb") as file, np.load(file) as saved:
            self.topics: list[str] = saved["topics"].tolist()
            known = saved["features"].tobytes().decode().split("\n")
            self.rows = {feature: row for row, feature in enumerate(known)}
            self.rarity: NDArray[np.float32] = saved["rarity"].astype(np.float32)
            self.weights: NDArray[np.int8] = saved["weights"]
            self.scale = float(saved["scale"])

    def odds(self, found: Sequence[str]) -> NDArray[np.float32]:
        rows = [self.rows[feature] for feature in found if feature in self.rows]
        values = self.rarity[rows]
        # Features that no example has count as the rarest, and so flatten the odds.
        length = np.sqrt(values @ values + (len(found) - len(rows)) * self.rarity[0] ** 2) or 1
        powers: NDArray[np.float32] = np.exp(values @ self.weights[rows] * (self.scale / length))
        powers /= powers.sum()
        return powers


_model = cache(_Model)


@lru_cache(maxsize=2048)
def topic_odds(text: str) -> dict[str, float]:
    """The probability of each likely topic, the likeliest first. `NO_TOPIC` is one of them."""
    odds = _model().odds(features(text))
    return {_model().topics[at]: float(odds[at]) for at in np.argsort(-odds)[:6]}


def rarity(feature: str) -> float:
    """How telling a feature is: from about 1, for one in every other question, to about 9."""
    model = _model()
    return float(model.rarity[model.rows.get(feature, 0)])
