"""Softmax regression over character n-grams, words, word pairs and word classes."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_EPOCHS = 5
_STEP = 5.0
_LEARNED = 0.02
"""An example whose label is this close to certain has nothing to teach, and rests an epoch."""
_CLASS_COPIES = 6


def _word_features(word: str, word_classes: Sequence[str]) -> list[str]:
    """A word's classes carry what the examples teach over to words that they lack."""
    padded = f" {word} "
    grams = (padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1))
    classes = (f"#{name}{copy}" for name in word_classes for copy in range(_CLASS_COPIES))
    return [f"={word}", *grams, *classes]


def _pairs(words: list[str]) -> Iterator[str]:
    return map("+".join, pairwise(["^", *words, "$"]))


class Classifier:
    """Trained on construction, always to the same weights."""

    def __init__(
        self, examples: Sequence[tuple[str, str]], classes_of: Callable[[str], Sequence[str]]
    ) -> None:
        """Takes pairs of a text, as words between spaces, and its label."""
        self._classes_of = classes_of
        self._labels = sorted({label for _, label in examples})
        self._words = {label: set[str]() for label in self._labels}
        for text, label in examples:
            self._words[label].update(text.split())
        # Column 0 stands for every feature that no example has: as rare as any, with no weight.
        self._columns = {"": 0}
        self._word_columns = lru_cache(maxsize=16_384)(self._columns_of)
        self._learning = True
        rows = [self._row(text) for text, _ in examples]
        self._learning = False
        counts = np.maximum(np.bincount(np.concatenate(rows)), 1)
        self._rarity = np.log(1 + len(rows) / counts).astype(np.float32)
        self._weights = np.zeros((len(counts), len(self._labels)), np.float32)
        self._train(rows, [self._labels.index(label) for _, label in examples])

    def words_of(self, label: str) -> set[str]:
        """The words that the label's examples use."""
        return self._words[label]

    def odds(self, text: str) -> dict[str, float]:
        """The probability of each label. Unseen words flatten it, as they should."""
        row = self._row(text)
        powers = np.exp(self._values(row) @ self._weights.take(row, axis=0))
        return dict(zip(self._labels, (powers / powers.sum()).tolist(), strict=True))

    def _column(self, feature: str) -> int:
        if self._learning:
            return self._columns.setdefault(feature, len(self._columns))
        return self._columns.get(feature, 0)

    def _columns_of(self, word: str) -> list[int]:
        return [self._column(feature) for feature in _word_features(word, self._classes_of(word))]

    def _row(self, text: str) -> NDArray[np.intp]:
        words = text.split()
        row = [self._column(pair) for pair in _pairs(words)]
        for word in dict.fromkeys(words):
            row += self._word_columns(word)
        return np.array(row, np.intp)

    def _values(self, row: NDArray[np.intp]) -> NDArray[np.float32]:
        values = self._rarity.take(row)
        values /= np.sqrt(values @ values)
        return values

    def _train(self, rows: list[NDArray[np.intp]], targets: list[int]) -> None:
        values = [self._values(row) for row in rows]
        shuffler = np.random.default_rng(0)
        resting: set[int] = set()
        for _ in range(_EPOCHS):
            due = [at for at in shuffler.permutation(len(rows)).tolist() if at not in resting]
            resting.clear()
            for at in due:
                weights = self._weights.take(rows[at], axis=0)
                error = np.exp(values[at] @ weights)
                error /= error.sum()
                error[targets[at]] -= 1
                if error[targets[at]] < -_LEARNED:
                    self._weights[rows[at]] = weights - values[at][:, None] * (_STEP * error)
                else:
                    resting.add(at)
