"""What the doctor names only to set it aside: "wifi tanto faz", "banho eu tomo em casa"."""

from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_DATA = data("dismissals")
_OPENS = pattern(_DATA["opens"])
_CLOSES = pattern(
    [f"(?:{phrase})(?: (?:{_DATA['trailing']})){{0,3}}$" for phrase in _DATA["closes"]]
)
_STILL_ASKS = pattern(_DATA["still_asks"])


@lru_cache(maxsize=256)
def is_dismissal(text: str) -> bool:
    """Takes a plain text that had no question mark.

    >>> is_dismissal("garagem nao precisa"), is_dismissal("a garagem nao precisa pagar")
    (True, False)
    """
    return bool(_OPENS.match(text) or _CLOSES.search(text, 1)) and not _STILL_ASKS.search(text)
