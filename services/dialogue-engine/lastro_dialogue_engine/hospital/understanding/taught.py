"""Attributes as a gestor describes them: a label, some keywords and a few example questions.

That is too little to train on, and training on it would disturb the other attributes. So a
question is compared with each phrase, by the words that everyday questions do not use.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.lexicon import LEXICON, cues
from lastro_dialogue_engine.hospital.understanding.topics import canonical
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    EXAMPLES,
    content_stems,
    content_words,
    is_real_word,
    plain,
)
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_hospital.facets import ASKING
from lastro_portuguese.stems import stem
from lastro_portuguese.typos import nearest

_SHARE_OF_PHRASE = 0.5
_EVERYDAY_USES = 12


@cache
def _uses() -> Counter[str]:
    return Counter(
        word for lines in EXAMPLES.values() for line in lines for word in content_stems(plain(line))
    )


def _subject(text: str) -> list[str]:
    for asking in ASKING.values():
        text = asking.sub("", text)
    return content_words(canonical(text))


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


class TaughtAttributes:
    def __init__(self, attributes: Sequence[Attribute]) -> None:
        shipped = {attribute.name: _phrases(attribute) for attribute in BUILTIN_ATTRIBUTES}
        self._phrases: dict[str, list[_Phrase]] = {}
        self._stems: dict[str, set[str]] = {}
        self._words: set[str] = set()
        for attribute in attributes:
            for text in sorted(_phrases(attribute) - shipped.get(attribute.name, set())):
                self._learn(attribute.name, plain(text))

    def _learn(self, attribute: str, text: str) -> None:
        words = _subject(text)
        stems = frozenset(map(stem, words))
        telling = frozenset(stem(word) for word in words if not _is_everyday(word))
        self._words.update(words)
        self._stems.setdefault(attribute, set()).update(stems)
        for word in stems:
            self._phrases.setdefault(word, []).append(_Phrase(attribute, stems, telling))

    def stems_of(self, attribute: str) -> set[str]:
        return self._stems.get(attribute, set())

    def _stem(self, word: str) -> str:
        if stem(word) in self._phrases or is_real_word(word):
            return stem(word)
        return stem(next(iter(nearest(word, self._words)), word))

    def match(self, text: str) -> TaughtMatch | None:
        """The taught attribute that a plain text is about, if any."""
        if not self._phrases:
            return None
        stems = {word: self._stem(word) for word in _subject(text)}
        asked = set(stems.values())
        telling = {stems[word] for word in stems if not _is_everyday(word)}
        candidates = (phrase for word in sorted(asked) for phrase in self._phrases.get(word, ()))
        best = max(self._scored(candidates, asked, telling), default=None)
        if best is None:
            return None
        share, _, attribute = best
        words = frozenset(word for word in stems if stems[word] in self._stems[attribute])
        return TaughtMatch(attribute, words, sure=share == 1 or attribute in LEXICON)

    def _scored(
        self, phrases: Iterable[_Phrase], asked: set[str], telling: set[str]
    ) -> Iterable[tuple[float, int, str]]:
        for phrase in phrases:
            shared = phrase.stems & asked
            core = phrase.telling or phrase.stems
            share = len(core & asked) / len(core)
            # Part of a phrase will do only if the question brings no subject of its own:
            # "tem pijama?" is "pijama cirúrgico", but "tem centro cirúrgico?" is not.
            foreign = telling - self._stems[phrase.attribute]
            whole = share == 1 and (phrase.telling or not foreign)
            if whole or (phrase.telling and share >= _SHARE_OF_PHRASE and not foreign):
                yield share, len(shared), phrase.attribute
