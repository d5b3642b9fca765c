"""A manual's sections: each run of paragraphs, with the headings above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lastro_hospital.vocabulary import Sort, sort_of
from lastro_knowledge_store.documents.manuals.blocks import (
    BULLET,
    NUMBERED,
    SOFT_HYPHEN,
    Block,
    is_ended,
)
from lastro_knowledge_store.documents.vocabulary import CUES
from lastro_portuguese.clauses import plain
from lastro_portuguese.text import compose, fold

_IN_CONTENTS = re.compile(r".*?(?:\.{4}|(?:\. ){4}|…{2})[. …]*\d+")
_UNPRINTED = re.compile("[\x00-\x08\x0b-\x1f\u200b\ufeff\ud800-\udfff]")
_SYMBOL_FONT = re.compile("[\uf000-\uf0ff]")
_BROKEN_WORD = re.compile(rf"(\w*){SOFT_HYPHEN}(\w*)")
_LONGEST_HEADING = 150
_MOST_WORDS = 8
_CAPITALS, _SHORT_LINE, _QUESTION = 20, 30, 40
"""Levels below any that a file's own styles give."""


@dataclass(frozen=True)
class Section:
    headings: tuple[str, ...]
    """The outermost first."""
    blocks: Sequence[Block]


def sections(blocks: Sequence[Block]) -> Iterator[Section]:
    path: list[Block] = []
    body: list[Block] = []
    for block in [*_with_headings(list(_cleaned(blocks))), Block("", level=-1)]:
        if block.level is None:
            body += [] if CUES["contents"].fullmatch(plain(block.text)) else [block]
            continue
        is_contents = path and CUES["contents"].fullmatch(plain(path[-1].text))
        if body := [it for it in body if not is_contents or is_ended(it.text)]:
            yield Section(tuple(heading.text for heading in path), body)
        path, body = [*(it for it in path if (it.level or 0) < block.level), block], []


def _cleaned(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        text = _SYMBOL_FONT.sub("•", _UNPRINTED.sub("", compose(block.text)))
        text = _BROKEN_WORD.sub(_mended, text) if SOFT_HYPHEN in text else text
        if any(map(str.isalnum, text)) and not _IN_CONTENTS.fullmatch(text[-_LONGEST_HEADING:]):
            yield replace(block, text=text.strip())


def _mended(word: re.Match[str]) -> str:
    """At the end of a line, "estacio-namento" loses its hyphen and "segunda-feira" keeps it."""
    whole = word[1] + word[2]
    is_one = whole.isalpha() and sort_of(fold(whole)) is not Sort.UNKNOWN
    return whole if is_one or not (word[1] and word[2]) else f"{word[1]}-{word[2]}"


def _with_headings(blocks: Sequence[Block]) -> list[Block]:
    """From the end, since only what has something under it is a heading."""
    is_styled = sum(block.level is not None for block in blocks) > 1
    found: list[Block] = []
    for block in reversed(blocks):
        below = found[-1] if found else None
        level = _level(block, below, is_styled=is_styled) if below else None
        if level is not None and below and below.level is not None and below.level <= level:
            level = None
        found.append(replace(block, level=level))
    return found[::-1]


def _level(block: Block, below: Block, *, is_styled: bool) -> int | None:
    text = block.text
    if len(text) > _LONGEST_HEADING or text.endswith((".", "!", ";", ",")):
        return None
    if block.level is not None:
        return block.level
    if text.endswith("?"):
        return _QUESTION
    numbered = NUMBERED.match(text)
    title = text[numbered.end() :] if numbered else text
    is_a_value = re.search(r": |\||R\$", title) and not CUES["numbering"].match(fold(text))
    if is_styled or is_a_value or BULLET.match(text) or len(title.split()) > _MOST_WORDS:
        return None
    if numbered and not (below.level is None and NUMBERED.match(below.text)):
        return _CAPITALS + 1 + numbered[1].count(".")
    if title.isupper():
        return _CAPITALS + 1 if below.level is None else _CAPITALS
    is_a_sentence = text.endswith(":") or CUES["verb"].search(f" {plain(title)}")
    return None if numbered or is_a_sentence or not is_ended(below.text) else _SHORT_LINE
