"""The words that point at each built-in attribute, and the senses in which they do not."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.fields import fields_of
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_DATA = data("lexicon")
_CLINICAL = pattern(_DATA.pop("clinical"))
_PLACED = re.compile(r"(?<!\be )\b(?:n[oa]s?|(?:perto|dentro|lado) d[oa]) (?:sala de )?$")
_SUBJECT = pattern(r"(?!<has>|<can>)(?:[oa]s? )?(?:(?!e )\w+ ){1,3}<has> (?!e\b)\w+")
_STAFF = pattern("<staff>")
_ROOM = pattern(_DATA.pop("room"))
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
    name: Entry(
        pattern(entry["names"]),
        pattern(entry["hints"]),
        pattern(entry["vetoes"]),
        entry.get("about_patients", False),
    )
    for name, entry in _DATA.items()
}


@dataclass(frozen=True, slots=True)
class Cues:
    named: dict[str, int]
    """Each attribute that is named, with where."""
    hinted: set[str]
    settings: set[str]
    """Named only as the place of another."""


@lru_cache(maxsize=256)
def cues(text: str) -> Cues:
    """What the lexicon finds in a plain text."""
    found = Cues({}, set(), set())
    for attribute, entry in LEXICON.items():
        if not (entry.names.search(text) or entry.hints.search(text)):
            continue
        rest = entry.vetoes.sub(lambda veto: "_" * len(veto[0]), text)
        if name := entry.names.search(rest):
            found.named[attribute] = name.start()
        elif entry.hints.search(rest):
            found.hinted.add(attribute)
    settings = [name for name, start in found.named.items() if _is_setting(text, start)]
    if len(settings) < len(found.named):
        found.settings.update(settings)
        for attribute in settings:
            del found.named[attribute]
    return found


def _is_setting(text: str, start: int) -> bool:
    """In "tem ar no repouso?" and "o repouso tem ar?" the room is only where the other thing is."""
    return bool(_PLACED.search(text, 0, start) or (_SUBJECT.match(text) and start <= len("os ")))


@lru_cache(maxsize=16_384)
def word_classes(word: str) -> tuple[str, ...]:
    """A word's fields. One that the lexicon lists is in its attribute's, and counts twice."""
    cued = [
        attribute
        for attribute, entry in LEXICON.items()
        if entry.names.fullmatch(word) or entry.hints.fullmatch(word)
    ]
    if _CLINICAL.fullmatch(word):
        cued.append("care")
    return (*sorted({*cued, *fields_of(word)}), *(f"cue:{name}" for name in cued))


def is_clinical(text: str, attribute: str) -> bool:
    """It speaks of patients or their care, and not of those who work there."""
    if LEXICON[attribute].about_patients:
        return False
    return bool(_CLINICAL.search(_ROOM.sub("", text))) and not _STAFF.search(text)


def is_elsewhere(text: str) -> bool:
    """About the doctor's home or a patient's care, whatever it names."""
    return bool(_ELSEWHERE.search(text))
