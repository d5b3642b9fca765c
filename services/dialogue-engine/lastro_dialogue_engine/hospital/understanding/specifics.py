"""What a question wants beyond whether the hospital has the thing: facets and details."""

import re
from dataclasses import dataclass
from functools import cache

from lastro_dialogue_engine.hospital.understanding.lexicon import LEXICON
from lastro_dialogue_engine.hospital.understanding.reading import Ask
from lastro_dialogue_engine.hospital.understanding.topics import canonical
from lastro_dialogue_engine.hospital.understanding.vocabulary import (
    EXAMPLES,
    HARMLESS,
    content_stems,
    data,
    pattern,
    plain,
)
from lastro_hospital.facets import ASKING, Facet, asked_facets

_DATA = data("details")
_REASON = pattern(_DATA["reasons"])
_OTHER_DAY = pattern(_DATA["daily"]["other_day"])
_ALTERNATIVES = {name: [*map(pattern, each)] for name, each in _DATA["alternatives"].items()}
_OPENING = pattern("<has>(?! (?:que|como|onde))")
_INTRINSIC = {name: frozenset(map(Facet, facets)) for name, facets in _DATA["intrinsic"].items()}


@dataclass(frozen=True, slots=True)
class Detail:
    asked: re.Pattern[str]
    stated: re.Pattern[str]
    thing: str | None
    """Its name, if it can have a price, an hour or a place of its own."""
    part: bool
    """One of several like it, as dinner is: what is said of the whole holds for it too."""
    typical: bool
    """It stands for the whole, as lunch does, unless a facet of it is asked."""


DETAILS = {
    attribute: {
        name: Detail(
            asked=pattern(entry["asked"]),
            stated=pattern([entry["asked"], *filter(None, [entry.get("stated")])]),
            thing=entry.get("thing"),
            part=entry.get("part", False),
            typical=entry.get("typical", False),
        )
        for name, entry in details.items()
    }
    for attribute, details in _DATA["details"].items()
}


@cache
def _plain_stems() -> frozenset[str]:
    """The words with which doctors ask no more than whether a thing exists."""
    lines = (line for attribute in LEXICON for line in EXAMPLES.get(f"{attribute}/plain", ()))
    return HARMLESS | content_stems(" ".join(map(plain, lines)))


def listed_details(attribute: str, text: str) -> set[str]:
    return {name for name, it in DETAILS.get(attribute, {}).items() if it.asked.search(text)}


def alternatives_in(attribute: str, text: str) -> set[int]:
    """Which of the attribute's alternatives a plain text speaks of."""
    return {at for at, it in enumerate(_ALTERNATIVES.get(attribute, ())) if it.search(text)}


def _lone_thing(attribute: str, text: str) -> set[str]:
    """A bare "tem secador?" is no paraphrase: that there is a changing room does not answer it."""
    stems = content_stems(text)
    if len(stems) > 1 or not _OPENING.match(text) or listed_details(attribute, text):
        return set()
    return stems - _plain_stems()


def _unlisted_details(attribute: str, text: str, known_words: frozenset[str]) -> set[str]:
    """Unforeseen words beside the thing's name. In a paraphrase they are the paraphrase."""
    entry = LEXICON.get(attribute)
    name = entry.names.search(text) if entry else None
    if attribute in _DATA["daily"]["attributes"]:
        return content_stems(" ".join(found[0] for found in _OTHER_DAY.finditer(text)))
    if attribute in _INTRINSIC:
        return set()
    if entry and not name:
        return set() if known_words else _lone_thing(attribute, text)
    if known_words:
        text = canonical(text)
    # Before the name, only what follows "tem" is asked for: "tem tomada no repouso?".
    starts = (text.find(word) for word in known_words if word in text)
    before = name.start() if name else min(starts, default=0)
    opening = _OPENING.search(text, 0, before)
    text = text[opening.start() if opening else before :]
    accounted = [*(it.asked for it in DETAILS.get(attribute, {}).values()), *ASKING.values()]
    rest = content_stems(" ".join(word for word in text.split() if word not in known_words))
    rest = {word for word in rest - _plain_stems() if not word[0].isdigit()}
    for words in [*accounted, *([entry.names, entry.hints] if entry else [])]:
        if rest:
            rest -= content_stems(" ".join(found[0] for found in words.finditer(text)))
    return rest


def facets_of(attribute: str, text: str) -> frozenset[Facet]:
    return asked_facets(text) - _INTRINSIC.get(attribute, frozenset())


def without_reasons(attribute: str, text: str) -> str:
    """Leaves out why the doctor asks: "tem wifi pra eu estudar" asks only for wifi."""
    entry = LEXICON.get(attribute)
    name = entry.names.search(text) if entry else None
    reason = _REASON.search(text, name.end() if name else len(text) if entry else 1)
    return text[: reason.start()].strip() if reason else text


def attribute_ask(text: str, attribute: str, known_words: frozenset[str] = frozenset()) -> Ask:
    """
    >>> attribute_ask("qto custa a janta?", "refeicao").key
    'refeicao:price:jantar'
    """
    whole = plain(text)
    question = without_reasons(attribute, whole)
    facets = facets_of(attribute, whole)
    listed = listed_details(attribute, question)
    details = {name for name in listed if facets or not DETAILS[attribute][name].typical}
    details |= _unlisted_details(attribute, question, known_words)
    return Ask(
        text=text, attribute=attribute, facets=tuple(sorted(facets)), details=tuple(sorted(details))
    )
