"""Cuts a manual into passages. A cut may part a rule from its exception, so there are few."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_hospital.glossary import FACETS, SCOPES, terms_of
from lastro_hospital.matters import matter_of
from lastro_hospital.topics import Topics
from lastro_knowledge_store.documents.manuals.blocks import BULLET, NUMBERED, Block, is_ended
from lastro_knowledge_store.documents.manuals.outline import Section, sections
from lastro_knowledge_store.documents.manuals.titles import (
    opening_of,
    qualified,
    subject_of,
    title_of,
    topic_named,
    unnumbered,
)
from lastro_knowledge_store.documents.vocabulary import CUES
from lastro_portuguese.text import fold


@dataclass(frozen=True)
class Passage:
    title: str
    text: str
    page: int | None
    """Where it starts."""
    headings: tuple[str, ...]


def passages_in(blocks: Sequence[Block], topics: Topics) -> Iterator[Passage]:
    found = list(sections(blocks))
    repeated = Counter(title_of(it.headings[-1], topics) for it in found if it.headings)
    for section in found:
        *above, own = [title_of(heading, topics) for heading in section.headings] or [""]
        for title, group in _groups(section, own, topics):
            limited = qualified(title, above, topics)
            # The same heading twice means two things, which only the ones above tell apart.
            if limited == own and repeated[own] > 1 and any(above[-1:]):
                limited = f"{above[-1]} › {own}"
            for piece in _pieces(group):
                yield Passage(limited, piece.text, piece.page, section.headings)


def _groups(section: Section, heading: str, topics: Topics) -> list[tuple[str, list[Block]]]:
    """A section on one subject stays whole. Any other is cut where its subject changes."""
    asked = matter_of(heading, topics)
    if heading.endswith("?") or (asked.topic and not re.search(r", | e ", fold(heading))):
        return [(heading, list(section.blocks))]
    groups: list[tuple[str, list[Block]]] = []
    for block in section.blocks:
        subject = subject_of(block.text, topics)
        if groups and _continues(*groups[-1], block, subject, topics):
            groups[-1][1].append(block)
        else:
            groups.append((subject or opening_of(block.text), [block]))
    if not heading:
        return [it for it in groups if not _is_only_a_title(it[1], section)]
    openings = (opening_of(group[0].text) for _, group in groups)
    if len({topic_named(opening, topics) for opening in openings} - {None}) < 2:
        return [(heading, list(section.blocks))]
    return [(_under(heading, title, topics), group) for title, group in groups]


def _is_only_a_title(group: Sequence[Block], section: Section) -> bool:
    """As on a cover."""
    text = group[0].text
    is_bare = not (is_ended(text) or ":" in text or CUES["verb"].search(f" {text.lower()}"))
    return len(group) == 1 and not section.headings and is_bare and len(text.split()) < 8


def _under(heading: str, title: str, topics: Topics) -> str:
    topic = matter_of(title, topics).topic
    parts = re.split(r"(?i), | e ", heading)
    is_announced = topic and any(matter_of(part, topics).topic is topic for part in parts)
    return qualified(title, [heading], topics) if is_announced else f"{heading} › {title}"


def _continues(
    title: str, group: Sequence[Block], block: Block, subject: str, topics: Topics
) -> bool:
    text, before = unnumbered(block.text), matter_of(title, topics).topic
    if CUES["continues"].match(fold(text)) or fold(subject) == fold(title):
        return True
    is_an_item = BULLET.match(block.text) or NUMBERED.match(block.text) or not is_ended(text)
    if group[-1].text.endswith(":") or (is_an_item and group[0].text.endswith(":")):
        return True
    own = topic_named(subject or opening_of(text), topics)
    if own and own is not before and not (before and terms_of(subject or text) <= before.words):
        return False
    ordinary = FACETS | SCOPES.keys() | (before.words if before else frozenset())
    is_on_another_page = block.page != group[-1].page and is_ended(group[-1].text) and not before
    return (own is not None or terms_of(subject) <= ordinary) and not is_on_another_page


def _pieces(group: Sequence[Block]) -> Iterator[Block]:
    """As long as an answer may be: cut between paragraphs, or else sentences, or else words."""
    piece = replace(group[0], text="")
    for block in group:
        joint = "\n"
        for part in _parts(block.text):
            if piece.text and len(piece.text) + len(part) >= MAX_TEXT_CHARS:
                yield piece
                piece = replace(block, text="")
            piece = replace(piece, text=f"{piece.text}{joint}{part}".lstrip())
            joint = " "
    yield piece


def _parts(text: str) -> list[str]:
    if len(text) <= MAX_TEXT_CHARS:
        return [text]
    sentences = re.split(r"(?<=[.!?;])\s+", text)
    return [part for it in sentences for part in wrap(it, MAX_TEXT_CHARS, replace_whitespace=False)]
