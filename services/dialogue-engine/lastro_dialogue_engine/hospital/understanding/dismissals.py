"""What the doctor names only to set it aside: "wifi tanto faz", "banho eu tomo em casa"."""

from collections.abc import Sequence
from functools import lru_cache

from lastro_dialogue_engine.hospital.understanding.lexicon import cues
from lastro_dialogue_engine.hospital.understanding.vocabulary import data, pattern

_DATA = data("dismissals")
_OPENS = pattern(_DATA["opens"])
_CLOSES = pattern(
    [f"(?:{phrase})(?: (?:{_DATA['trailing']})){{0,3}}$" for phrase in _DATA["closes"]]
)
_STILL_ASKS = pattern(_DATA["still_asks"])
_CORRECTS = pattern(_DATA["corrects"])
_ADDS = pattern(_DATA["adds"])


@lru_cache(maxsize=256)
def is_dismissal(text: str) -> bool:
    """Takes a plain text that had no question mark.

    >>> is_dismissal("garagem nao precisa"), is_dismissal("a garagem nao precisa pagar")
    (True, False)
    """
    return bool(_OPENS.match(text) or _CLOSES.search(text, 1)) and not _STILL_ASKS.search(text)


def withdrawn(texts: Sequence[str]) -> range:
    """Among plain clauses, the word that announces a correction and what it takes back.

    >>> withdrawn(["tem refeitorio", "digo", "vestiario"])
    range(0, 2)
    """
    at = next((n for n, text in enumerate(texts[:-1]) if n and _CORRECTS.fullmatch(text)), None)
    if at is None:
        return range(0)
    start = at - (at > 1 and texts[at - 1] == "nao")
    mistaken = cues(texts[start - 1]).named
    meant = {name for text in texts[at + 1 :] for name in cues(text).named}
    is_replaced = bool(mistaken and meant) and meant.isdisjoint(mistaken)
    return range(start - (is_replaced and not any(map(_ADDS.search, texts[at:]))), at + 1)
