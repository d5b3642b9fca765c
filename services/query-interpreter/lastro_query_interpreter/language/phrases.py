"""Finding a catalog's phrases in a sentence, in time that does not grow with the catalog."""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import permutations
from typing import Generic, TypeVar

from lastro_query_interpreter.language.forms import is_finite_past
from lastro_query_interpreter.language.grammar import LINKS, Sentence, grammar
from lastro_query_interpreter.language.scanning import Word, scan

T = TypeVar("T")

_MOST_LINKS = 5
_MOST_SHUFFLED = 3


class Closeness(IntEnum):
    ROOT = 0
    FORM = 1
    SAME = 2


@dataclass(frozen=True, slots=True)
class Hit(Generic[T]):
    meaning: T
    closeness: Closeness
    end: int


@lru_cache(maxsize=16_384)
def content(phrase: str) -> tuple[Word, ...]:
    """A phrase without its links: "cancelado pelo cliente" is "cancelado cliente"."""
    sentence = Sentence([word for word in scan(phrase) if word.kind != "mark"])
    words, at = [], 0
    while (at := sentence.past_links(at)) < len(sentence):
        words.append(sentence.words[at])
        at += 1
    return tuple(words)


class PhraseIndex(Generic[T]):
    def __init__(self) -> None:
        self._entries: dict[tuple[str, ...], list[tuple[tuple[Word, ...], T, bool]]] = defaultdict(
            list
        )
        self._starts: set[tuple[str, ...]] = set()
        self.words: set[str] = set()

    def add(
        self, words: tuple[Word, ...], meaning: T, *, any_order: bool = False, strict: bool = False
    ) -> None:
        """With `any_order`, "cancelado pelo cliente" is also "o cliente cancelou".

        A `strict` phrase answers to its inflections, but not to other words of the same root.
        """
        shuffles = (
            any_order and len(words) <= _MOST_SHUFFLED and words[0].text not in ("sem", "nao")
        )
        self.words.update(word.text for word in words)
        for order in permutations(words) if shuffles else (words,):
            roots = tuple(word.root for word in order)
            self._entries[roots].append((order, meaning, strict))
            self._starts.update(roots[: n + 1] for n in range(len(roots)))

    def match(self, sentence: Sentence, start: int) -> list[Hit[T]]:
        """Every phrase that begins at `start`, shortest first."""
        if start >= len(sentence.words) or (sentence.words[start].keys[2],) not in self._starts:
            return []
        hits: list[Hit[T]] = []
        said: tuple[Word, ...] = ()
        roots: tuple[str, ...] = ()
        at = start
        while at < len(sentence) and (*roots, sentence.words[at].root) in self._starts:
            if not said and sentence.plays(at, *LINKS):
                break
            said, roots = (*said, sentence.words[at]), (*roots, sentence.words[at].root)
            hits += self.lookup(said, at + 1)
            following = sentence.past_links(at + 1)
            if sentence.plays(following, "inner") and not self._goes_on(roots, sentence, following):
                following = sentence.past_links(following + 1)  # "pagamento feito adiantado"
            if following - at > _MOST_LINKS + 1:
                break
            at = following
        return hits

    def _goes_on(self, roots: tuple[str, ...], sentence: Sentence, at: int) -> bool:
        return (*roots, sentence.words[at].root) in self._starts

    def lookup(self, said: tuple[Word, ...], end: int = 0) -> list[Hit[T]]:
        entries = self._entries.get(tuple(word.root for word in said), ())
        return [
            Hit(meaning, close, end)
            for words, meaning, strict in entries
            if (close := _closeness(said, words, strict=strict)) is not None
        ]


def _closeness(
    said: tuple[Word, ...], known: tuple[Word, ...], *, strict: bool
) -> Closeness | None:
    closeness = Closeness.SAME
    for word, other in zip(said, known, strict=True):
        if word.keys[0] == other.keys[0]:
            continue
        if strict and word.keys[1] != other.keys[1]:
            return None
        if strict and is_finite_past(other.text) and not is_finite_past(word.text):
            return None  # "fechadas com acordo" is not "fechou acordo"
        if word.keys[1] == other.keys[1]:
            closeness = min(closeness, Closeness.FORM)
        elif len(said) == 1 and word.text in grammar().lone_words and not _is_event(word):
            return None  # "contém" is no form of "conta"
        else:
            closeness = Closeness.ROOT
    return closeness


def _is_event(word: Word) -> bool:
    return "event" in grammar().match([word], 0)[0]
