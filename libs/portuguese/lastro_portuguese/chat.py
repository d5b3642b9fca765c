"""Chat spelling: abbreviations, stretched letters and laughter."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lastro_portuguese.data import load_data
from lastro_portuguese.text import words

_IN_FULL: dict[str, list[str]] = {
    short: full.split()
    for full, shorts in load_data(__package__, "chat.yaml").items()
    for short in shorts
}
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]){2,}h?")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


@lru_cache(maxsize=16_384)
def in_full(word: str) -> Sequence[str]:
    """The words that a folded word stands for: none for laughter."""
    if _LAUGHTER.fullmatch(word):
        return ()
    short = _STRETCHED.sub(r"\1", word)
    return _IN_FULL.get(short, (short,))


def chat_words(text: str) -> list[str]:
    """The folded words of a text, written out in full. "Para" and "p" both give "pra".

    >>> chat_words("Oiii, q hrs vc abre? kkkk")
    ['oi', 'que', 'horas', 'voce', 'abre']
    """
    return [full for word in words(text) for full in in_full(word)]
