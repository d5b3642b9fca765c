"""The sides of an attribute that a question can ask about and a fact can state."""

import re
from enum import StrEnum

from lastro_portuguese.data import load_data
from lastro_portuguese.text import fold


class Facet(StrEnum):
    CHARGE = "charge"
    """Whether it is paid for."""
    PRICE = "price"
    TIME = "time"
    PLACE = "place"
    PASSWORD = "password"


_PATTERNS = load_data(__package__, "facets.yaml")
_ASKED = {facet: re.compile(_PATTERNS[facet]["asked"]) for facet in Facet}
_STATED = {facet: re.compile(_PATTERNS[facet]["stated"]) for facet in Facet}


def _found(patterns: dict[Facet, re.Pattern[str]], text: str) -> frozenset[Facet]:
    folded = fold(text)
    return frozenset(facet for facet, pattern in patterns.items() if pattern.search(folded))


def asked_facets(question: str) -> frozenset[Facet]:
    return _found(_ASKED, question)


def stated_facets(value: str) -> frozenset[Facet]:
    return _found(_STATED, value)
