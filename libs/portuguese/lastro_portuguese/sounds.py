"""Spelling by ear."""

import re

_SAME_SOUND = [
    (re.compile(letters), sound)
    for letters, sound in (
        (r"[cs]h", "x"),
        (r"h", ""),
        (r"s?c(?=[ei])|z", "s"),
        (r"qu(?=[ei])|[qk]", "c"),
        (r"g(?=[ei])", "j"),
        (r"[ye]", "i"),
        (r"l(?![aiou])|[wo]", "u"),
        (r"m(?![aiu])", "n"),
        (r"(.)\1+", r"\1"),
    )
]


def sound_key(word: str) -> str:
    """A key shared by folded words that sound alike. Folding turns "ç" into "c", so keep it.

    >>> sound_key("xuveiro") == sound_key("chuveiro")
    True
    >>> sound_key("almosso") == sound_key("almoço")
    True
    """
    word = word.replace("ç", "s")
    for letters, sound in _SAME_SOUND:
        word = letters.sub(sound, word)
    return word
