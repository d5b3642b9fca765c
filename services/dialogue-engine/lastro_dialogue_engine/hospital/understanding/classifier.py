"""Softmax regression over character n-grams, words, word pairs and word classes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from lastro_dialogue_engine.hospital.understanding.lexicon import word_classes

_EPOCHS = 6
_STEP = 5.0
_CLASS_WEIGHT = 8


@lru_cache(maxsize=16_384)
def _word_features(word: str) -> tuple[str, ...]:
    """A word's classes carry what the examples teach over to words that they lack."""
    classes = (f"#{name}{copy}" for name in word_classes(word) for copy in range(_CLASS_WEIGHT))
    padded = f" {word} "
    grams = (padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1))
    return (f"={word}", *grams, *classes)


def _features(text: str) -> dict[str, None]:
    words = text.split()
    pairs = map("+".join, pairwise(["^", *words, "$"]))
    return dict.fromkeys(chain(pairs, *map(_word_features, words)))


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    powers: NDArray[np.float32] = np.exp(scores - scores.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers


class Classifier:
    """Trained on construction, always to the same weights."""

    def __init__(self, examples: Sequence[tuple[str, str]]) -> None:
        """Takes pairs of a plain text and its label."""
        self._labels = sorted({label for _, label in examples})
        self._columns: dict[str, int] = {}
        rows = [
            np.array([self._columns.setdefault(f, len(self._columns)) for f in _features(text)])
            for text, _ in examples
        ]
        self._words = {label: set[str]() for label in self._labels}
        for text, label in examples:
            self._words[label].update(text.split())
        counts = np.bincount(np.concatenate(rows))
        self._rarity = np.log(1 + len(rows) / counts).astype(np.float32)
        self._unseen_weight = float(self._rarity.max()) ** 2
        self._weights = np.zeros((len(counts), len(self._labels)), np.float32)
        self._train(rows, [self._labels.index(label) for _, label in examples])

    def _train(self, rows: list[NDArray[np.intp]], targets: list[int]) -> None:
        values = [self._rarity[row] / np.linalg.norm(self._rarity[row]) for row in rows]
        shuffler = np.random.default_rng(0)
        for _ in range(_EPOCHS):
            for at in shuffler.permutation(len(rows)).tolist():
                weights = self._weights.take(rows[at], axis=0)
                error = np.exp(values[at] @ weights)
                error *= _STEP / error.sum()
                error[targets[at]] -= _STEP
                if error[targets[at]] < -0.02 * _STEP:
                    self._weights[rows[at]] = weights - values[at][:, None] * error

    def words_of(self, label: str) -> set[str]:
        """The words that the label's examples use."""
        return self._words[label]

    def odds(self, text: str) -> dict[str, float]:
        """The probability of each label. Unseen features flatten it, as they should."""
        features = _features(text)
        row = [column for f in features if (column := self._columns.get(f)) is not None]
        values = self._rarity[row]
        unseen = (len(features) - len(row)) * self._unseen_weight
        scores = values @ self._weights[row] / np.float32(np.sqrt(values @ values + unseen))
        return dict(zip(self._labels, _softmax(scores).tolist(), strict=True))
