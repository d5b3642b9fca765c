"""The reader's vocabulary: named patterns over folded text, from the files in `language/`."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from lastro_portuguese.data import load_data


def language(name: str) -> Any:
    return load_data(__package__, f"language/{name}.yaml")


CUES: dict[str, list[str]] = (
    language("grammar") | language("stances") | language("questions") | language("shapes")
)


def expand(alternatives: Iterable[str]) -> str:
    """One group that matches any of the alternatives, with each `${cue}` written out."""
    source = "|".join(alternatives) or "(?!)"
    return "(?:" + re.sub(r"\$\{(\w+)\}", lambda cue: expand(CUES[cue[1]]), source) + ")"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern that neither starts nor ends inside a word."""
    edge = r"(?:(?<!\w)|(?!\w))"
    return re.compile(edge + expand([source]) + edge)


def cue(name: str) -> re.Pattern[str]:
    return pattern(f"${{{name}}}")


def has(name: str, plain: str) -> bool:
    return cue(name).search(plain) is not None


def starts(name: str, plain: str) -> bool:
    return cue(name).match(plain) is not None


def ends(name: str, plain: str) -> bool:
    return pattern(f"${{{name}}}(?= *$)").search(plain) is not None


def is_all(name: str, plain: str) -> bool:
    return cue(name).fullmatch(plain) is not None


def place_in(name: str, word: str) -> int:
    """Where a word stands in a cue that lists words in order, such as the months."""
    return CUES[name][0].split("|").index(word)


def leftover(plain: str, *names: str) -> list[str]:
    """The words that none of these cues accounts for."""
    for name in names:
        plain = cue(name).sub(" ", plain)
    return re.findall(r"\w+", plain)
