"""A manual as paragraphs and headings, whatever kind of file it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

MAX_PAGES = 500
MAX_CHARS = 1_500_000

SOFT_HYPHEN = "\xad"
BULLET = re.compile(r"(?:[-–—*•·▪◦●○■□✓➢►]|\(?[a-z]\))\s")
NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)(?:[.)]|\s[-–])?\s+(?=[A-ZÀ-Ý])")
_ENDED = re.compile(r"[.!?:;][\"”')]*$")


class Unreadable(Exception):
    """Its argument is a key under `file`, in vocabulary.yaml."""


@dataclass(frozen=True)
class Block:
    text: str
    page: int | None = None
    level: int | None = None
    """Of a heading: the lower, the more it holds."""


@dataclass(frozen=True)
class Line:
    block: Block
    is_apart: bool
    """A gap comes before it."""
    is_full: bool
    """The next line's first word would not have fitted on it."""


def is_ended(text: str) -> bool:
    return bool(_ENDED.search(text))


def paragraphs(lines: Sequence[Line]) -> Iterator[Block]:
    """Joins the lines that were broken only to fit the page."""
    is_wrapped = any(_is_cut(line, after) for line, after in pairwise(lines))
    starts = [
        at
        for at, line in enumerate(lines)
        if at == 0 or not _goes_on(lines[at - 1], line, is_wrapped=is_wrapped)
    ]
    for start, end in pairwise([*starts, len(lines)]):
        text = " ".join(line.block.text for line in lines[start:end])
        yield replace(lines[start].block, text=text.replace(f"{SOFT_HYPHEN} ", SOFT_HYPHEN))


def _is_cut(line: Line, after: Line) -> bool:
    text = after.block.text
    return not is_ended(line.block.text) and text[0].islower() and not BULLET.match(text)


def _goes_on(line: Line, after: Line, *, is_wrapped: bool) -> bool:
    text = after.block.text
    if line.block.level != after.block.level or BULLET.match(text):
        return False
    if _is_cut(line, after):
        return line.is_full or not after.is_apart
    if is_ended(line.block.text) and (NUMBERED.match(text) or line.block.page != after.block.page):
        return False
    return is_wrapped and line.is_full and not after.is_apart
