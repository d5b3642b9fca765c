"""A text cut into clauses and words, each of which remembers its place in the text."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from lastro_portuguese.chat import in_full
from lastro_portuguese.text import compose, fold

_PIECE = re.compile(
    r"""
    (?P<word> r\$ | % | \d+(?:[.,:/]\d+)+[a-z]* | [^\W_]+ )
    | (?P<stop> [.,;:!?\n()\[\]•] | (?<=\s)[-–—/|]+(?=\s) )
    """,
    re.VERBOSE,
)
_IS = frozenset({"é", "É", "eh", "Eh", "eH", "EH"})
_ABBREVIATED = re.compile("dra?|sra?|enf|prof|av|cond|estac|tel|aprox|st[ao]")


class Word(NamedTuple):
    text: str
    """Folded and written out in full. Only "é" keeps its accent, which tells it from "e"."""
    written: str
    start: int
    end: int


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    stop: str = ""
    """The punctuation after it."""

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    @cached_property
    def plain(self) -> str:
        """Its words between single spaces, which is what patterns are written against."""
        return " ".join([word.text for word in self.words])


@lru_cache(maxsize=512)
def clauses(text: str) -> tuple[Clause, ...]:
    """Cut at punctuation. Places are those of the composed text.

    >>> [(each.plain, each.stop) for each in clauses("Dr. Rui, vc sabe se é R$ 1.500?")]
    [('dr rui', ','), ('voce sabe se é r$ 1.500', '?')]
    """
    text = compose(text)
    found: list[Clause] = []
    words: list[Word] = []
    for piece in _PIECE.finditer(fold(text)):
        if piece.lastgroup == "word":
            start, end = piece.span()
            written = text[start:end]
            for full in ("é",) if written in _IS else in_full(piece[0]):
                words.append(Word(full, written, start, end))
        elif words and not (piece[0] == "." and _ABBREVIATED.fullmatch(words[-1].text)):
            found.append(Clause(tuple(words), piece[0]))
            words = []
        elif found and not words:
            found[-1] = Clause(found[-1].words, found[-1].stop + piece[0])
    return (*found, Clause(tuple(words))) if words else tuple(found)


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """The words of all the clauses, between single spaces."""
    return " ".join(clause.plain for clause in clauses(text))
