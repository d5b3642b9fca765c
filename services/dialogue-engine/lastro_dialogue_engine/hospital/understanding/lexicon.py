"""The words that point at each built-in attribute, and the senses in which they do not."""

import re
from dataclasses import dataclass

from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_DATA = data("lexicon")
_ELSEWHERE = pattern(_DATA.pop("elsewhere"))


@dataclass(frozen=True, slots=True)
class Entry:
    names: re.Pattern[str]
    """The thing itself, or a wording that can mean nothing else."""
    hints: re.Pattern[str]
    """Words that count only if the classifier agrees."""
    vetoes: re.Pattern[str]
    """The same words in other senses."""


LEXICON = {
    name: Entry(pattern(entry["names"]), pattern(entry["hints"]), pattern(entry["vetoes"]))
    for name, entry in _DATA.items()
}


@dataclass(frozen=True, slots=True)
class Cues:
    named: dict[str, int]
    """Each attribute that is named, with where."""
    hinted: set[str]
    vetoed: set[str]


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


def is_elsewhere(text: str) -> bool:
    """About the doctor's home or a patient's care, whatever it names."""
    return bool(_ELSEWHERE.search(text))
