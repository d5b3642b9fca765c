"""What every format's reader gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from lastro_contracts.base import MAX_TEXT_CHARS
from lastro_contracts.lexicon import InflectionRow, RelationRow, SenseRow, SourceDraft
from lastro_dictionaries.files import DataFile

Row: TypeAlias = SenseRow | RelationRow | InflectionRow
Reader: TypeAlias = Callable[[Sequence[DataFile]], Iterator[Row]]

MAX_WORD_CHARS = 120
"""A public entry with a longer headword, such as a proverb, is left out."""


@dataclass(frozen=True)
class Source:
    draft: SourceDraft
    read: Reader
    files: list[DataFile]


def prose(text: str) -> str:
    """On one line, and cut with an ellipsis if it passes the limit."""
    text = " ".join(text.replace("\x00", "").split())
    return text if len(text) <= MAX_TEXT_CHARS else f"{text[: MAX_TEXT_CHARS - 1]}…"


def is_word(text: str) -> bool:
    return len(text) <= MAX_WORD_CHARS and any(map(str.isalnum, text))
