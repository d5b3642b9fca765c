"""Text to words. Whatever could carry meaning is kept, so that it must be understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from lastro_portuguese.chat import chat_words
from lastro_portuguese.text import compose, fold
from lastro_query_interpreter.catalog.inflection import keys

Kind = Literal["word", "digits", "code", "quoted", "mark"]

_PIECE = re.compile(
    r"""
      (?<!\w) (?: "(?P<q1>[^"]*)" | '(?P<q2>(?:[^']|(?<=\w)'(?=\w))*)' | [“”](?P<q3>[^“”]*)[“”]
                | ‘(?P<q4>[^‘’]*)’ | «(?P<q5>[^«»]*)» )
    | (?P<sign> (?i:r\$) | \#(?=\d) | (?<!\w)(?: (?i:[cps])/ | [nN](?:\.?[°º]|\.(?=\ ?\d)) ) )
    | (?P<chunk> (?: (?<![\w)])-(?=\d) | (?<!\w)@(?=\w+\.\w) )?
                 \w+ (?: (?: [-.@+] | (?<=\d)[,/:](?=\d)
                           | (?: (?<=\b1[ºo]) | (?<=\b1)° ) /(?=\d) ) \w+ )* )
    | (?P<mark> [<>=!]= | <> | =[<>] | && | !(?=\w) | [-–—,;:.?!()<>=≥≤≠&/|%+$€£~^❌🚫⛔] )
    """,
    re.VERBOSE,
)
_DIGITS = re.compile(r"(-?[0-9][0-9.,/:-]*)(k|mil|reais|kg|km|cm|mm|ml|min)?", re.IGNORECASE)
_FIRST_DAY = re.compile(r"1[ºo°]/[0-9/]+")
_DOMAIN = re.compile(r"\w\.(?:com|org|net|gov|edu|io|br)$")
_OR_MORE = re.compile(r"[0-9k]\+(?!\S)")
_PART = re.compile(r"\w+")
_EMOTICON = re.compile(r"(?<!\S)[:;=]-?[)(DPp/]+(?!\S)")
_SIGNS = {"c/": "com", "p/": "pra", "s/": "sem", "r$": "r$"}
# Folding would turn these verbs into small words, and chat spelling would make "num" a "não".
_KEPT = {word: word for word in ("é", "dê", "dá", "num", "min")}
_KEPT |= {"eh": "é", "vlr": "valor", "dt": "data"}


@dataclass(slots=True)
class Word:
    text: str
    """Folded, and written out in full."""
    raw: str
    start: int
    end: int
    kind: Kind
    keys: tuple[str, str, str]
    proper: bool = False
    """Capitalised where the rest of the text is not."""

    @property
    def root(self) -> str:
        return self.keys[2]


def scan(text: str) -> list[Word]:
    """Offsets refer to the composed text."""
    text = _EMOTICON.sub(lambda face: " " * len(face[0]), compose(text))
    words = [word for piece in _PIECE.finditer(text) for word in _words(piece)]
    if not text.islower() and any(word.kind == "word" and word.raw.islower() for word in words):
        for before, word in pairwise(words):
            word.proper = word.raw[:1].isupper() and before.text not in (".", "?", "!")
    return words


def _word(text: str, raw: str, start: int, kind: Kind) -> Word:
    return Word(text, raw, start, start + len(raw), kind, keys(text))


def _words(piece: re.Match[str]) -> Iterator[Word]:
    raw, start = piece[0], piece.start()
    if raw.isalpha() and piece.lastgroup == "chunk":
        for text in _in_full(raw):
            yield Word(text, raw, start, start + len(raw), "word", keys(text))
    elif piece.lastgroup == "chunk":
        yield from _chunk(raw, start)
    elif piece.lastgroup == "sign":
        yield _word(_SIGNS.get(fold(raw), "numero"), raw, start, "word")
    elif raw == "+" and _OR_MORE.match(piece.string, max(start - 1, 0)):
        yield from (_word(text, raw, start, "word") for text in ("ou", "mais"))
    elif piece.lastgroup == "mark":
        negates = raw == "!" and piece.string[piece.end() : piece.end() + 1].isalpha()
        is_operator = negates and not piece.string[start - 1 : start].strip()
        yield _word("¬" if is_operator else "-" if raw in "–—" else raw, raw, start, "mark")
    else:
        yield Word(raw, raw[1:-1], start, piece.end(), "quoted", (raw, raw, raw))


def _chunk(raw: str, start: int) -> Iterator[Word]:
    """Anything but letters alone."""
    if fold(raw) in ("e-mail", "e-mails"):
        yield _word(fold(raw).replace("-", ""), raw, start, "word")
    elif _FIRST_DAY.fullmatch(raw):
        yield _word(f"1{raw[2:]}", raw, start, "digits")
    elif number := _DIGITS.fullmatch(raw):
        yield _word(number[1], number[1], start, "digits")
        if number[2]:
            yield _word(number[2].lower(), number[2], start + number.start(2), "word")
    elif "@" in raw or _DOMAIN.search(raw) or any(map(str.isdigit, raw)):
        yield _word(fold(raw), raw, start, "code")
    else:
        for part in _PART.finditer(raw):
            for text in _in_full(part[0]):
                yield _word(text, part[0], start + part.start(), "word")


@lru_cache(maxsize=16_384)
def _in_full(raw: str) -> tuple[str, ...]:
    if kept := _KEPT.get(raw.lower()):
        return (kept,)
    if raw.isupper() and len(raw) <= 2:  # "CE" and "PA" are no chat spellings
        return (fold(raw),)
    if "_" in raw:
        return (fold(raw).strip("_") or "_",)
    return tuple(chat_words(raw)) or ((fold(raw),) if raw[:1].isupper() else ())
