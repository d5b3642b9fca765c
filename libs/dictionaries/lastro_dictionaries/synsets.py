"""The text format of OpenWordnet-PT: a file's name, then synsets separated by blank lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lastro_dictionaries.files import BadFile, DataFile
from lastro_dictionaries.source import is_word, prose
from lastro_portuguese.text import fold

_UNTRANSLATED = "@en"
_ORNAMENT = re.compile(r"\[\d+\]$|\([^)]*\)")


@dataclass(slots=True)
class Synset:
    file: str
    """Such as `noun.animal`."""
    names: list[str] = field(default_factory=list)
    """Its Portuguese words as pointers name them, such as `noun.body:músculo[1]`."""
    definition: str | None = None
    pointers: list[tuple[str, str]] = field(default_factory=list)
    """The pointer's kind, and the name that it points to."""

    @property
    def key(self) -> str:
        return self.names[0][:200]

    def words(self) -> list[str]:
        """Without those that differ from another only by case or by missing accents."""
        is_proper = any(kind == "ihyper" for kind, _ in self.pointers)
        best: dict[str, str] = {}
        for word in sorted((_word(name, is_proper) for name in self.names), key=_untidiness):
            if is_word(word):
                best.setdefault(fold(word), word)
        return list(best.values())


def _word(name: str, is_proper: bool) -> str:
    word = prose(_ORNAMENT.sub("", name.partition(":")[2]).replace("_", " "))
    word = word.replace("qü", "qu").replace("gü", "gu")
    # Many common nouns came from the titles of Wikipedia's articles.
    return word.lower() if not is_proper and word[1:].islower() else word


def _untidiness(word: str) -> tuple[bool, bool]:
    return word.isascii(), not word.islower()


def synsets(file: DataFile) -> Iterator[Synset]:
    """Those that have a Portuguese word."""
    name = ""
    current = None
    kind = ""
    for number, line in file.lines():
        if not line.strip():
            if current and current.names:
                yield current
            current = None
        elif not name:
            name = line.strip()
        elif line[0].isspace() and current:
            if kind == "d" and current.definition:
                current.definition = prose(f"{current.definition} {line}")
        elif not line.startswith("#"):
            kind, colon, value = line.partition(":")
            if not (colon and kind.isalpha()):
                raise BadFile(file, "expected a field such as “w: palavra”", number)
            current = current or Synset(name)
            _add(current, kind, value.strip())
    if current and current.names:
        yield current


def _add(synset: Synset, kind: str, value: str) -> None:
    if not value or value.startswith(_UNTRANSLATED):
        return
    if kind == "d":
        synset.definition = prose(value)
    elif kind == "w":
        word, *pointers = value.split()
        synset.names.append(f"{synset.file}:{word}")
        for pointer, target in zip(pointers[::2], pointers[1::2], strict=False):
            _add(synset, pointer, target)
    elif kind not in ("e", "fs"):
        is_elsewhere = value.startswith(("noun.", "verb.", "adj.", "adv.")) and ":" in value
        synset.pointers.append((kind, value if is_elsewhere else f"{synset.file}:{value}"))
