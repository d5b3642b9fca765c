"""Which attributes a clause is about: the lexicon and the classifier, checking each other."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from lastro_contracts.knowledge import Attribute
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
    plain,
)
from lastro_portuguese.classifier import Classifier

TOPIC, PERSONAL = "none/hospital", "none/personal"

# The least probability that the classifier must give an attribute, by what else speaks for it.
_NAMED = 0.003
_NAMED_IN_FRAGMENT = 0.15
_HINTED = 0.25
_HINTED_IN_FRAGMENT = 0.35
_AMONG_STRANGERS = 0.5
_FAMILIAR_ALONE = 0.7
_UNSUPPORTED = 0.8
_AGAINST = 0.95

_PERSONAL = 0.6
_VAGUE = 0.4
_DOUBT = 0.25
_LEANING = 0.15
_QUALIFIER = re.compile(r" (?:(?:de|pra|com) )?(\w+)")


def labelled_examples() -> list[tuple[str, str]]:
    return [
        (line, section if section in (TOPIC, PERSONAL) else section.partition("/")[0])
        for section, lines in EXAMPLES.items()
        for line in lines
    ]


def train(examples: Iterable[tuple[str, str]]) -> Classifier:
    return Classifier([(plain(text), label) for text, label in examples], word_classes)


@cache
def _shipped_classifier() -> Classifier:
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
        self._classifier = classifier or _shipped_classifier()
        self._familiar = {
            name: content_stems(" ".join(self._classifier.words_of(name))) | HARMLESS
            for name in LEXICON
        }
        self._everyday = set[str]().union(*self._familiar.values())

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

    def leans_to(self, text: str, attribute: str) -> bool:
        """Whether a plain text, too vague to stand alone, fits the attribute."""
        odds = self._classifier.odds(text)
        vague = odds[TOPIC] + odds[PERSONAL] < _VAGUE
        return vague or attribute in cues(text).hinted or odds.get(attribute, 0) >= _LEANING

    def _built_in(self, text: str, asks: bool) -> Match:
        found, odds = cues(text), self._classifier.odds(text)
        # Two attributes in one clause share the probability.
        shared = sum(odds[name] for name in found.named)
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
        if is_affair(text) or (
            attribute not in found.hinted and LEXICON[attribute].vetoes.search(text)
        ):
            return math.inf
        hints = LEXICON[attribute].hints
        strangers = content_stems(hints.sub("", text)) - self._familiar[attribute]
        if attribute not in found.hinted:
            return math.inf if not asks else _UNSUPPORTED if strangers else _FAMILIAR_ALONE
        qualifiers = {
            word for hint in hints.finditer(text) for word in _qualifier(text, hint.end())
        }
        if is_clinical(text, attribute) or strangers & qualifiers - self._everyday:
            return _AGAINST
        return _AMONG_STRANGERS if strangers else _HINTED if asks else _HINTED_IN_FRAGMENT


def _qualifier(text: str, start: int) -> set[str]:
    """The word that narrows the one before it: "rede de vácuo", "bolsa térmica"."""
    found = _QUALIFIER.match(text, start)
    return content_stems(found[1]) if found else set()


def _least_for_names(text: str, found: Cues, asks: bool) -> float:
    if not found.named:
        return math.inf
    if all(is_clinical(text, attribute) for attribute in found.named):
        return _UNSUPPORTED
    if is_affair(text):
        return _AMONG_STRANGERS
    return _NAMED if asks else _NAMED_IN_FRAGMENT
