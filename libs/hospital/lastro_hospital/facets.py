"""The sides of an attribute that a question can ask about and a fact can state."""

import re
from enum import StrEnum
from functools import lru_cache

from lastro_portuguese.chat import chat_words
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of


class Facet(StrEnum):
    CHARGE = "charge"
    """Whether it is paid for."""
    PRICE = "price"
    TIME = "time"
    PLACE = "place"
    PASSWORD = "password"
    PERSON = "person"


_DATA = load_data(__package__, "facets.yaml")
ASKING = {facet: any_of(_DATA[facet]["asked"], _DATA["terms"]) for facet in Facet}
"""The words that ask for each facet, in text that `chat_words` has written out."""
_STATING = {facet: any_of(_DATA[facet]["stated"], _DATA["terms"]) for facet in Facet}
_FREE = any_of(_DATA["free_of_charge"], _DATA["terms"])
_UNKNOWN = any_of(_DATA["unknown"])
_CURRENCY = re.compile(r"r\$", re.IGNORECASE)
_CLOCK = re.compile(r"\b(\d{1,2}):(\d\d)")


def _written_out(text: str) -> str:
    return " ".join(chat_words(_CLOCK.sub(r"\1h\2", _CURRENCY.sub(" reais ", text))))


@lru_cache(maxsize=256)
def asked_facets(question: str) -> frozenset[Facet]:
    """A price says whether a thing is paid for, so asking both is asking the price.

    >>> sorted(asked_facets("é pago? qto custa?"))
    [<Facet.PRICE: 'price'>]
    """
    text = _written_out(question)
    found = frozenset(facet for facet, pattern in ASKING.items() if pattern.search(text))
    return found - {Facet.CHARGE} if Facet.PRICE in found else found


def stated_facets(value: str) -> frozenset[Facet]:
    """
    >>> sorted(stated_facets("É pago, mas não sei o valor"))
    [<Facet.CHARGE: 'charge'>]
    """
    text = _UNKNOWN.sub("", _written_out(value))
    return frozenset(facet for facet, pattern in _STATING.items() if pattern.search(text))


def is_free(text: str) -> bool:
    """
    >>> [is_free(text) for text in ("de graça", "não cobram", "não é gratuito", "R$ 20")]
    [True, True, False, False]
    """
    return bool(_FREE.search(_written_out(text)))
