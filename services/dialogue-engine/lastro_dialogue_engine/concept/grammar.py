"""The forms of `forms.yaml`, compiled."""

import re
from functools import cache
from itertools import count

from lastro_dialogue_engine.concept.phrases import Phrase
from lastro_portuguese.data import load_data

FORMS = load_data(__package__, "forms.yaml")

_TERM = re.compile(r"(?<!\?P)<(\w+)>")
_SLOT = re.compile(r"\(\?P<(\w+)>")


def _expanded(source: str) -> str:
    return _TERM.sub(lambda term: f"(?:{_expanded(FORMS['terms'][term[1]])})", source)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use. Slots are numbered, so that each alternative may have its own `x`."""
    numbers = count()
    return re.compile(_SLOT.sub(lambda s: f"(?P<{s[1]}_{next(numbers)}>", _expanded(source)))


def slots(source: str, phrase: Phrase) -> dict[str, Phrase] | None:
    """The words in each slot, or None unless the form spans the whole phrase."""
    found = pattern(source).fullmatch(phrase.plain)
    if found is None:
        return None
    filled = [name for name, words in found.groupdict().items() if words]
    return {name.rpartition("_")[0]: phrase.between(*found.span(name)) for name in filled}


def has(source: str, plain: str) -> bool:
    return bool(pattern(rf"\b(?:{source})\b").search(plain))


def without_opening(phrase: Phrase) -> Phrase:
    """Less one greeting, interjection or courtesy at its start."""
    found = pattern(rf"(?:{'|'.join(FORMS['openings'])})\b").match(phrase.plain)
    return phrase.between(found.end()) if found else phrase


def without_openings(phrase: Phrase) -> Phrase:
    while len(shorter := without_opening(phrase)) < len(phrase):
        phrase = shorter
    return phrase


def without_closings(phrase: Phrase) -> Phrase:
    """Never the first word: in "o que é cara?" the filler is the concept."""
    closing = pattern(rf" (?:{'|'.join(FORMS['closings'])})$")
    while found := closing.search(phrase.plain):
        phrase = phrase.between(0, found.start())
    return phrase


def is_filler(phrase: Phrase) -> bool:
    rest = without_openings(phrase)
    return not rest or slots("|".join(FORMS["closings"]), rest) is not None
