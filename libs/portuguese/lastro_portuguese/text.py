"""Folding and tokens."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)
def _fold_char(char: str) -> str:
    base = unicodedata.normalize("NFKD", char)[0].lower()[0]
    return char if base.isspace() else base


def compose(text: str) -> str:
    """Join accents typed as separate marks to their letters, as macOS does not."""
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """Lower case without accents. Composed text keeps its length, so offsets carry over.

    >>> fold("Refeição no 2º")
    'refeicao no 2o'
    """
    if text.isascii():
        return text.lower()
    return "".join(map(_fold_char, compose(text)))


class Token(NamedTuple):
    text: str
    """Folded."""
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    """The words and numbers of a composed text, with their places in it."""
    return [Token(match[0], *match.span()) for match in _WORD.finditer(fold(text))]


def words(text: str) -> list[str]:
    """
    >>> words("Tem Wi-Fi lá??")
    ['tem', 'wi', 'fi', 'la']
    """
    return _WORD.findall(fold(text))


def word_at(sentence: Sequence[str], index: int) -> str:
    """Empty past the end, so that a reader can look ahead freely."""
    return sentence[index] if index < len(sentence) else ""


def upper_first(text: str) -> str:
    """Unlike `str.capitalize`, leaves the other letters alone."""
    return text[:1].upper() + text[1:]
