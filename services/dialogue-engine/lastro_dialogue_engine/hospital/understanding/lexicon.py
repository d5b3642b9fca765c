"""The words that point at each built-in attribute, and the senses in which they do not."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_DATA = data("lexicon")
_CLINICAL = pattern(_DATA.pop("clinical"))
_STAFF = pattern("<staff>")
_ELSEWHERE = pattern(_DATA.pop("elsewhere"))


@dataclass(frozen=True, slots=True)
class Entry:
    names: re.Pattern[str]
    """The thing itself, or a wording that can mean nothing else."""
    hints: re.Pattern[str]
    """Words that count only if the classifier agrees."""
    vetoes: re.Pattern[str]
    """The same words in other senses."""
    about_patients: bool
    """Its questions speak of patients as a matter of course."""


LEXICON = {
    name: Entry(pattern(entry["names"]), pattern(entry["hints"]), pattern(entry["vetoes"]), entry.get("about_patients", False))
    for name, entry in _DATA.items()
}


@dataclass(frozen=True, slots=True)
class Cues:
    named: dict[str, int]
    """Each attribute that is named, with where."""
    hinted: set[str]
    vetoed: set[str]


@lru_cache(maxsize=256)
def cues(text: str) -> Cues:
    """What the lexicon finds in a plain text."""
    found = Cues({}, set(), set())
    for attribute, entry in LEXICON.items():
        if not (entry.names.search(text) or entry.hints.search(text)):
            continue
        rest = entry.vetoes.sub("_", text)
        if name := entry.names.search(rest):
            found.named[attribute] = name.start()
        elif entry.hints.search(rest):
            found.hinted.add(attribute)
        else:
            found.vetoed.add(attribute)
    return found


def word_classes(word: str) -> list[str]:
    """The attributes that a word points at on its own, and "clinical" for a word of the trade."""
    classes = [
        attribute
        for attribute, entry in LEXICON.items()
        if entry.names.fullmatch(word) or entry.hints.fullmatch(word)
    ]
    return [*classes, "clinical"] if _CLINICAL.fullmatch(word) else classes


def is_clinical(text: str, attribute: str) -> bool:
    """It speaks of patients or their care, and not of those who work there."""
    if LEXICON[attribute].about_patients:
        return False
    return bool(_CLINICAL.search(text)) and not _STAFF.search(text)


def is_elsewhere(text: str) -> bool:
    """About the doctor's home or a patient's care, whatever it names."""
    return bool(_ELSEWHERE.search(text))
