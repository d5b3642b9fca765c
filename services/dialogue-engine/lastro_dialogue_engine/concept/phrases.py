"""A message as the forms see it, with a way back to the words as they were typed."""

import re
from dataclasses import dataclass
from functools import cached_property

from lastro_portuguese.chat import chat_words
from lastro_portuguese.text import compose, tokens

_BREAK = re.compile(r"[;!?\n()]|[,:](?!\d)|\.(?!\w)|\s[-–—]\s")


@dataclass(frozen=True, slots=True)
class Word:
    plain: str
    """Folded, and written out in full."""
    start: int
    end: int


@dataclass(frozen=True)
class Phrase:
    message: str
    words: tuple[Word, ...]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, span: slice) -> "Phrase":
        return Phrase(self.message, self.words[span])

    def __add__(self, other: "Phrase") -> "Phrase":
        return Phrase(self.message, self.words + other.words)

    @cached_property
    def plain(self) -> str:
        return " ".join(word.plain for word in self.words)

    @property
    def written(self) -> str:
        """With its accents and hyphens, which tell "avó" from "avô"."""
        return self.message[self.words[0].start : self.words[-1].end] if self.words else ""

    def between(self, start: int, end: int | None = None) -> "Phrase":
        """The words at some offsets of `plain`."""
        plain = self.plain
        return self[len(plain[:start].split()) : len(plain[:end].split())]


def clauses_of(text: str) -> list[Phrase]:
    """
    >>> [clause.plain for clause in clauses_of("Oi, oq é guarda-chuva?")]
    ['oi', 'o que e guarda chuva']
    """
    message = compose(text)
    clauses: list[list[Word]] = [[]]
    position = 0
    for token in tokens(message):
        if _BREAK.search(message, position, token.start + 1):
            clauses.append([])
        clauses[-1] += [Word(plain, token.start, token.end) for plain in chat_words(token.text)]
        position = token.end
    return [Phrase(message, tuple(words)) for words in clauses if words]
