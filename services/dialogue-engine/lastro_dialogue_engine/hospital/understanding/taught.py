"""Attributes as a gestor describes them: a label, some keywords and a few example questions.

That is too little to train on, and training on it would disturb the other attributes. So a
question is compared with each phrase, by the words that everyday questions do not use.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.topics import canonical
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    EXAMPLES,
    HARMLESS,
    content_stems,
    content_words,
    is_real_word,
    plain,
)
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_hospital.facets import ASKING
from lastro_portuguese.sounds import sound_key
from lastro_portuguese.stems import stem
from lastro_portuguese.typos import nearest

_SHARE_OF_PHRASE = 0.5
_EVERYDAY_USES = 14
_ROOT = 7
"""Words that share this many first letters are forms of one: "amamentar", "amamentação"."""
_QUALIFIED = re.compile(r"(\w+) de (\w+)")


@cache
def _uses() -> Counter[str]:
    return Counter(
        word for lines in EXAMPLES.values() for line in lines for word in content_stems(plain(line))
    )


def _subject(text: str) -> list[str]:
    for asking in ASKING.values():
        text = asking.sub("", text)
    words = content_words(canonical(text))
    return [word for word in words if stem(word) not in HARMLESS]


@lru_cache(maxsize=8192)
def _is_everyday(word: str) -> bool:
    return _uses()[stem(word)] >= _EVERYDAY_USES or bool(cues(word).named)


def _phrases(attribute: Attribute) -> set[str]:
    return {attribute.name.replace("_", " "), attribute.label, *attribute.keywords}.union(
        attribute.examples
    )


@dataclass(frozen=True, slots=True)
class _Phrase:
    attribute: str
    stems: frozenset[str]
    telling: frozenset[str]
    """Those of its stems that everyday questions do not use."""


@dataclass(frozen=True, slots=True)
class TaughtMatch:
    attribute: str
    words: frozenset[str]
    """The words of the question that the attribute accounts for."""
    sure: bool
    """It holds the whole of a taught phrase."""
    subject_only: bool
    """It speaks of nothing that the attribute does not account for."""


class TaughtAttributes:
    def __init__(self, attributes: Sequence[Attribute]) -> None:
        shipped = {attribute.name: _phrases(attribute) for attribute in BUILTIN_ATTRIBUTES}
        self._phrases: dict[str, list[_Phrase]] = {}
        self._stems: dict[str, set[str]] = {}
        self._words: dict[str, str] = {}
        self._roots: dict[str, str] = {}
        for attribute in attributes:
            for text in sorted(_phrases(attribute) - shipped.get(attribute.name, set())):
                self._learn(attribute.name, plain(text))

    def _learn(self, attribute: str, text: str) -> None:
        words = _subject(text)
        stems = frozenset(map(stem, words))
        telling = frozenset(stem(word) for word in words if not _is_everyday(word))
        self._words |= {sound_key(word): word for word in words}
        self._roots |= {word[:_ROOT]: stem(word) for word in words if len(word) >= _ROOT}
        self._stems.setdefault(attribute, set()).update(stems)
        for word in stems:
            self._phrases.setdefault(word, []).append(_Phrase(attribute, stems, telling))

    def _stem(self, word: str) -> str:
        """The taught stem that a word stands for, mistyped or in another form; else its own."""
        if stem(word) in self._phrases or _is_everyday(word):
            return stem(word)
        mended = [] if is_real_word(word) else self._spellings(word)
        return stem(mended[0]) if mended else self._roots.get(word[:_ROOT], stem(word))

    def _spellings(self, word: str) -> list[str]:
        by_ear = self._words.get(sound_key(word))
        return [by_ear] if by_ear else nearest(word, list(self._words.values()))

    def match(self, text: str) -> TaughtMatch | None:
        """The taught attribute that a plain text is about, if any."""
        if not self._phrases:
            return None
        stems = {word: self._stem(word) for word in _subject(text)}
        asked = set(stems.values())
        telling = {stems[word] for word in stems if not _is_everyday(word)}
        qualifying = {stems[it[2]] for it in _QUALIFIED.finditer(text) if self._is_other(it, stems)}
        candidates = (phrase for word in asked for phrase in self._phrases.get(word, ()))
        best = max(self._scored(candidates, asked - qualifying, telling), default=None)
        if best is None:
            return None
        whole, _, _, attribute = best
        words = frozenset(word for word in stems if stems[word] in self._stems[attribute])
        return TaughtMatch(attribute, words, whole, subject_only=asked <= self._stems[attribute])

    def _is_other(self, qualified: re.Match[str], stems: dict[str, str]) -> bool:
        """A "ventilador de transporte" is a kind of ventilator, not of transport."""
        head, qualifier = qualified.groups()
        known = head in stems and qualifier in stems
        return known and is_real_word(head) and stems[head] not in self._phrases

    def _scored(
        self, phrases: Iterable[_Phrase], asked: set[str], telling: set[str]
    ) -> Iterator[tuple[bool, float, int, str]]:
        for phrase in phrases:
            core = phrase.telling or phrase.stems
            share = len(core & asked) / len(core)
            # Part of a phrase will do only if the question brings no subject of its own:
            # "tem pijama?" is "pijama cirúrgico", but "tem centro cirúrgico?" is not.
            foreign = telling - self._stems[phrase.attribute]
            whole = share == 1 and (phrase.telling or not foreign)
            if whole or (phrase.telling and share >= _SHARE_OF_PHRASE and not foreign):
                yield phrase.stems <= asked, share, len(phrase.stems & asked), phrase.attribute
