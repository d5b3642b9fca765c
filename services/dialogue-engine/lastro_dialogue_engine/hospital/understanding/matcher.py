"""Which attributes a clause is about: the lexicon and the classifier, checking each other."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.fields import fields_of
from lastro_dialogue_engine.hospital.understanding.lexicon import (
    LEXICON,
    Cues,
    cues,
    is_clinical,
    is_elsewhere,
    word_classes,
)
from lastro_dialogue_engine.hospital.understanding.taught import TaughtAttributes
from lastro_dialogue_engine.hospital.understanding.topics import is_affair
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    EXAMPLES,
    HARMLESS,
    content_stems,
    content_words,
    plain,
)
from lastro_portuguese.classifier import Classifier
from lastro_portuguese.stems import stem

TOPIC, PERSONAL = "none/hospital", "none/personal"

# The least probability that the classifier must give an attribute, by what else speaks for it.
_NAMED = 0.02
_NAMED_IN_FRAGMENT = 0.2
_HINTED = 0.3
_AMONG_STRANGERS = 0.5
_IN_FRAGMENT = 0.6
_AGAINST = 0.8
_UNSUPPORTED = 0.85
_OVERWHELMING = 0.95

_REMARK = 0.8
_PERSONAL = 0.6
_VAGUE = 0.4
_DOUBT = 0.25
_LEANING = 0.15


def labelled_examples() -> list[tuple[str, str]]:
    return [
        (line, section if section in (TOPIC, PERSONAL) else section.partition("/")[0])
        for section, lines in EXAMPLES.items()
        for line in lines
    ]


def train(examples: Iterable[tuple[str, str]]) -> Classifier:
    return Classifier([(plain(text), label) for text, label in examples], word_classes)


@cache
def shipped_classifier() -> Classifier:
    return train(labelled_examples())


@dataclass(frozen=True, slots=True)
class Match:
    attributes: tuple[str, ...] = ()
    sure: bool = True
    personal: bool = False
    """With no attributes: it reads more like the doctor's affairs than like the hospital's."""
    known_words: frozenset[str] = frozenset()
    """The words that a gestor taught as ways to ask about it."""


class Matcher:
    def __init__(self, attributes: Sequence[Attribute], classifier: Classifier | None) -> None:
        self._names = {attribute.name for attribute in attributes}
        self._taught = TaughtAttributes(attributes)
        self._classifier = classifier or shipped_classifier()
        self._familiar = {
            name: content_stems(" ".join(self._classifier.words_of(name))) | HARMLESS
            for name in LEXICON
        }

    def match(self, text: str, *, asks: bool) -> Match:
        """Takes a plain text, and whether its form is that of a question."""
        if is_elsewhere(text):
            return Match(personal=True)
        taught = self._taught.match(text)
        if taught is None:
            return self._built_in(text, asks)
        # A built-in attribute keeps a question that it is named first in, or that it fits better.
        before = " ".join(takewhile(lambda word: word not in taught.words, text.split()))
        if cues(before).named or not taught.sure:
            built_in = self._built_in(text, asks)
            if built_in.attributes and (cues(before).named or not taught.subject_only):
                return built_in
        return Match((taught.attribute,), taught.sure, known_words=taught.words)

    def named(self, text: str) -> bool:
        """Whether a plain text names some attribute in so many words."""
        return bool(cues(text).named or self._taught.match(text))

    def is_hospital_matter(self, text: str) -> bool:
        """Whether the examples of free questions use every word of a plain text."""
        return set(text.split()) <= self._classifier.words_of(TOPIC)

    def is_remark(self, text: str) -> bool:
        """Whether a plain text reads like the doctor's own news, whatever it names."""
        return self._classifier.odds(text)[PERSONAL] >= _REMARK

    def leans_to(self, text: str, attribute: str) -> bool:
        """Whether a plain text, too vague to stand alone, fits the attribute."""
        odds = self._classifier.odds(text)
        vague = odds[TOPIC] + odds[PERSONAL] < _VAGUE
        return vague or attribute in cues(text).hinted or odds.get(attribute, 0) >= _LEANING

    def _built_in(self, text: str, asks: bool) -> Match:
        found, odds = cues(text), self._classifier.odds(text)
        # Two attributes in one clause share the probability.
        shared = sum(odds[name] for name in (*found.named, *found.settings))
        chosen = []
        if shared >= _least_for_names(text, found, asks):
            chosen = sorted(found.named, key=found.named.__getitem__)
        likeliest = max(LEXICON, key=odds.__getitem__)
        if not chosen and odds[likeliest] >= self._least_unnamed(text, likeliest, found, asks):
            chosen = [likeliest]
        cued = bool(found.named or found.hinted)
        if chosen:
            sure = cued and (
                shared >= _DOUBT if found.named else odds[likeliest] >= _AMONG_STRANGERS
            )
        else:
            sure = not cued and odds[likeliest] < _DOUBT
        attributes = tuple(name for name in chosen if name in self._names)
        return Match(attributes, sure, personal=odds[PERSONAL] > max(odds[TOPIC], _PERSONAL))

    def _least_unnamed(self, text: str, attribute: str, found: Cues, asks: bool) -> float:
        """A hint among words never seen with the attribute is likely in another sense."""
        entry, hinted = LEXICON[attribute], attribute in found.hinted
        if is_affair(text) or (not hinted and entry.vetoes.search(text)):
            return math.inf
        if not hinted and not any(attribute in fields_of(word) for word in text.split()):
            return self._least_unsupported(text, attribute, found) if asks else math.inf
        if is_clinical(text, attribute):
            return _AGAINST
        if not hinted and (found.hinted or not asks):
            return _AGAINST if asks else _UNSUPPORTED
        if not asks:
            return _IN_FRAGMENT
        familiar = self._is_all_familiar(entry.hints.sub("", text), attribute)
        return _HINTED if hinted and familiar else _AMONG_STRANGERS

    def _least_unsupported(self, text: str, attribute: str, found: Cues) -> float:
        """With no cue behind it, the classifier may be voting on the form of the question alone."""
        familiar = self._is_all_familiar(text, attribute)
        contested = found.named or found.hinted or is_clinical(text, attribute)
        return _UNSUPPORTED if familiar and not contested else _OVERWHELMING

    def _is_all_familiar(self, text: str, attribute: str) -> bool:
        return all(self._is_familiar(word, attribute) for word in content_words(text))

    def _is_familiar(self, word: str, attribute: str) -> bool:
        return stem(word) in self._familiar[attribute] or attribute in fields_of(word)


def _least_for_names(text: str, found: Cues, asks: bool) -> float:
    if not found.named:
        return math.inf
    if is_affair(text) or all(is_clinical(text, attribute) for attribute in found.named):
        return _AMONG_STRANGERS
    return _NAMED if asks else _NAMED_IN_FRAGMENT
