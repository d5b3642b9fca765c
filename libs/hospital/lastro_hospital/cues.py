"""The expressions of the data files on answers, each compiled once."""

import re
from functools import cache, reduce
from operator import getitem
from typing import Any

from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of

ANSWERS: dict[str, Any] = load_data(__package__, "data/answers.yaml")
SCREENING: dict[str, Any] = load_data(__package__, "data/screening.yaml")
GROUNDS: dict[str, Any] = load_data(__package__, "data/grounds.yaml")
FIRMNESS: dict[str, Any] = load_data(__package__, "data/firmness.yaml")

_ALL = ANSWERS | SCREENING | {"grounds": GROUNDS, "firmness": FIRMNESS}
_ALL["terms"] = ANSWERS["terms"] | SCREENING["terms"]


@cache
def cue(*path: str) -> re.Pattern[str]:
    """
    >>> cue("stances", "guess").search("acho que sim")[0]
    'acho que'
    """
    found: Any = reduce(getitem, path, _ALL)
    return any_of([found] if isinstance(found, str) else found, _ALL["terms"])


def blanked(pattern: re.Pattern[str], plain: str) -> str:
    """With "_" in the place of each word that matches, so that the others keep their places."""
    return pattern.sub(lambda found: re.sub(r"\S+", "_", found[0]), plain)


def says(name: str, plain: str) -> bool:
    return cue(name).search(plain) is not None
