"""Which attributes a clause is about: the lexicon and the classifier, checking each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from lastro_contracts.knowledge import Attribute
from lastro_dialogue_engine.hospital.understanding.classifier import Classifier
from lastro_dialogue_engine.hospital.understanding.lexicon import LEXICON, cues, is_elsewhere
from lastro_dialogue_engine.hospital.understanding.taught import TaughtAttributes
from lastro_dialogue_engine.hospital.understanding.vocabulary import EXAMPLES, plain

TOPIC, PERSONAL = "none/hospital", "none/personal"

# The least probability that the classifier must give an attribute, by what else speaks for it.
_NAMED_IN_QUESTION = 0.01
_NAMED = 0.25
_HINTED = 0.4
_ALONE = 0.85
_DOUBT = 0.25


def labelled_examples() -> list[tuple[str, str]]:
    return [
        (line, section if section in (TOPIC, PERSONAL) else section.partition("/")[0])
        for section, lines in EXAMPLES.items()
        for line in lines
    ]


def train(examples: Iterable[tuple[str, str]]) -> Classifier:
    return Classifier([(plain(text), label) for text, label in examples])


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

    def match(self, text: str, *, asks: bool) -> Match:
        """Takes a plain text, and whether its form is that of a question."""
        if is_elsewhere(text):
            return Match(personal=True)
        taught = self._taught.match(text)
        if taught is None:
            return self._built_in(text, asks)
        return Match((taught.attribute,), taught.sure, known_words=taught.words)

    def names_other(self, text: str, attribute: str | None) -> bool:
        """Whether a plain text names, in so many words, an attribute other than this one."""
        taught = self._taught.match(text)
        return bool({*cues(text).named, *([taught.attribute] if taught else [])} - {attribute})

    def leans_to(self, text: str, attribute: str) -> bool:
        """Whether a plain text, too vague to stand alone, fits the attribute."""
        odds = self._classifier.odds(text)
        return attribute in cues(text).hinted or odds.get(attribute, 0) >= _DOUBT

    def _built_in(self, text: str, asks: bool) -> Match:
        found, odds = cues(text), self._classifier.odds(text)
        # Two attributes in one clause share the probability.
        shared = sum(odds[name] for name in found.named)
        chosen = []
        if shared >= (_NAMED_IN_QUESTION if asks else _NAMED):
            chosen = sorted(found.named, key=found.named.__getitem__)
        likeliest = max(LEXICON, key=odds.__getitem__)
        if not chosen and likeliest not in found.vetoed:
            hinted = likeliest in found.hinted
            if odds[likeliest] >= (_HINTED if hinted else _ALONE if asks else 1):
                chosen = [likeliest]
        if chosen:
            sure = bool(found.named or found.hinted) and max(shared, odds[chosen[0]]) >= _DOUBT
        else:
            sure = not (found.named or found.hinted) and odds[likeliest] < _DOUBT
        attributes = tuple(name for name in chosen if name in self._names)
        return Match(attributes, sure, personal=odds[PERSONAL] > max(odds[TOPIC], 0.5))
