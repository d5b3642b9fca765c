"""What a clause sounds like, by a classifier. It speaks where no cue knows the wording."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from lastro_extractor.local.clauses import Stance
from lastro_extractor.local.cues import language, pattern
from lastro_extractor.local.subjects import subjects_of
from lastro_hospital.attributes import BUILTIN_ATTRIBUTES
from lastro_portuguese.classifier import Classifier
from lastro_portuguese.text import fold, words

_UNFIRM = {
    "guess": Stance.GUESS,
    "opinion": Stance.OPINION,
    "deferral": Stance.DEFERRAL,
    "one_off": Stance.ONE_OFF,
}
_WORD_CLASSES: dict[str, list[str]] = language("word_classes")


@dataclass(frozen=True)
class Impression:
    """Probabilities, which add up to one."""

    present: float
    absent: float
    team: float
    unfirm: float
    stance: Stance
    """The likeliest way in which it is not firm."""


@lru_cache(maxsize=256)
def impression(plain: str) -> Impression:
    odds = _classifier().odds(_general(plain))
    return Impression(
        present=odds["present"],
        absent=odds["absent"],
        team=odds["team"],
        unfirm=sum(odds[label] for label in _UNFIRM),
        stance=_UNFIRM[max(_UNFIRM, key=odds.__getitem__)],
    )


@cache
def everyday_words() -> frozenset[str]:
    """Those that the examples write in lower case, and so are nobody's name."""
    return frozenset(word for line, _ in _examples() for word in line.split() if word.islower())


def _general(plain: str) -> str:
    """How a thing is said does not depend on which attribute or number it is."""
    return " ".join(words(re.sub(r"\d+", "0", _any_name().sub("x", plain))))


@cache
def _any_name() -> re.Pattern[str]:
    things = (each for each in subjects_of(BUILTIN_ATTRIBUTES) if each.yes_no)
    return re.compile("|".join(each.cue("names").pattern for each in things))


def classes_in(plain: str) -> set[str]:
    """Those of word_classes.yaml that any of the words belongs to."""
    return {name for word in words(plain) for name in _classes_of(word)}


def _classes_of(word: str) -> list[str]:
    return [name for name, (source,) in _WORD_CLASSES.items() if pattern(source).fullmatch(word)]


@cache
def _classifier() -> Classifier:
    return Classifier([(_general(fold(line)), label) for line, label in _examples()], _classes_of)


def _examples() -> list[tuple[str, str]]:
    return [
        (line, file.name.removesuffix(".txt"))
        for file in sorted(files(__package__).joinpath("language/examples").iterdir(), key=str)
        for line in file.read_text(encoding="utf-8").splitlines()
        if not line.startswith("#")
    ]
