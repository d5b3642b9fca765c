"""Chat spelling: abbreviations, stretched letters and laughter."""

import re

from lastro_portuguese.data import load_data
from lastro_portuguese.text import words

_IN_FULL: dict[str, list[str]] = {
    short: full.split()
    for full, shorts in load_data(__package__, "chat.yaml").items()
    for short in shorts
}
_LAUGHTER = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]){2,}h?")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


def chat_words(text: str) -> list[str]:
    """The folded words of a text, written out in full. "Para" and "p" both give "pra".

    >>> chat_words("Oiii, q hrs vc abre? kkkk")
    ['oi', 'que', 'horas', 'voce', 'abre']
    """
    found: list[str] = []
    for word in words(text):
        if not _LAUGHTER.fullmatch(word):
            short = _STRETCHED.sub(r"\1", word)
            found += _IN_FULL.get(short, (short,))
    return found
