"""The vocabulary file, compiled: which roles a run of words can play."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from lastro_portuguese.data import load_data
from lastro_portuguese.dates import DATE_WORDS
from lastro_portuguese.numbers import NUMBER_WORDS
from lastro_portuguese.text import fold
from lastro_query_interpreter.language.forms import keys
from lastro_query_interpreter.language.scanning import Word

Roles = Mapping[str, Any]
"""Each role, with its meaning if it has one."""

LINKS = frozenset({"article", "of", "in", "by", "with", "be", "that", "adverb"})
IDLE = frozenset({"filler", "ask", "only", "again", "also", "own", "rows", "field"})
INTRODUCING = frozenset({"aspect", "occurrence", "placed", "labelled"})

# Out of place, a word with only these roles is an ordinary one that the catalog lacks.
INCIDENTAL = frozenset(
    {"means", "testing", "examining", "write", "maybe_write", "sql", "named", "event", "piece"}
    | {"truth", "presence", "aspect", "amount", "day", "scale", "joining", "hail"}
    | {"ticket", "trailing", "numbered", "moving", "becoming", "never", "inclusive"}
    | {"inner", "size", "exactly", "referring"}
    | INTRODUCING
)

_CHOICE = re.compile(r"\(([^()]*)\)")
_AS_SCANNED = {"é": "é", "≠": "≠", "para": "pra"}
_SOFTENED = {"c": "qu", "g": "gu", "ç": "c"}


@dataclass(frozen=True)
class Scale:
    """ "Mais velho": the nouns that it measures, and whether it points to their high end."""

    nouns: tuple[str, ...]
    high: bool


class Grammar:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._roles: dict[tuple[str, ...], dict[str, Any]] = defaultdict(dict)
        for role, phrases in data["roles"].items():
            self._add(phrases, role)
        for role, meanings in data["meanings"].items():
            for meaning, phrases in meanings.items():
                self._add(phrases, role, meaning)
        for scale in data["scales"]:
            self._add_scale(scale)
        self._add(", ".join(map(_asking_forms, _listed(data["asking_verbs"]))), "ask")
        for mark, role in ((",", "comma"), ("(", "open"), (")", "close")):
            self._roles[(mark,)][role] = True
        self._starts = {phrase[:n] for phrase in self._roles for n in range(1, len(phrase) + 1)}
        self.words = frozenset(w for p in self._roles for w in p) | DATE_WORDS | NUMBER_WORDS
        self.lone_words = frozenset(p[0] for p in self._roles if len(p) == 1) | NUMBER_WORDS
        self.units: dict[str, str] = data["units"]
        self.kin = [_listed(group) for group in data["kin"]]
        self.words |= {fold(word) for group in self.kin for word in " ".join(group).split()}
        self.opposites = [_listed(group) for group in data["opposites"]]
        self.ends: dict[str, str] = data["ends"]
        self.places: list[str] = data["places"]
        self.ticket_prefixes = frozenset(_listed(data["ticket_prefixes"]))
        self.leaning = frozenset(map(fold, _listed(data["leaning"])))
        self.generic_heads = _singulars(data["generic_heads"])
        self.lone_heads = _singulars(data["lone_heads"])
        self.real_words = frozenset(keys(fold(word))[1] for word in _listed(data["real_words"]))

    def match(self, words: Sequence[Word], start: int) -> tuple[Roles, int]:
        """The roles of the longest phrase at `start`, and where it ends."""
        found: tuple[Roles, int] = ({}, start)
        phrase: tuple[str, ...] = ()
        for end in range(start, len(words)):
            phrase += (words[end].text,)
            if phrase not in self._starts:
                break
            if phrase in self._roles:
                found = (self._roles[phrase], end + 1)
        return found

    def _add(self, phrases: str, role: str, meaning: object = True) -> None:
        for phrase in _expand(phrases):
            words = tuple(map(_as_scanned, phrase.split()))
            self._roles[words][role] = meaning

    def _add_scale(self, scale: Mapping[str, Any]) -> None:
        for degree, side in product(("mais", "menos"), ("more", "less")):
            meaning = Scale(tuple(scale["of"]), high=(degree == "mais") == (side == "more"))
            self._add(", ".join(f"{degree} {a}" for a in _listed(scale[side])), "scale", meaning)


class Sentence:
    """Words, with the longest phrase of the grammar that starts at each."""

    def __init__(self, words: list[Word]) -> None:
        self.words, self._size = words, len(words)
        self.texts = [word.text for word in words]
        match, known = grammar().match, grammar().words
        self._phrases = [match(words, n) for n in range(len(words))]
        self.strangers = [
            n for n, w in enumerate(words) if w.kind == "word" and w.text not in known
        ]
        """Where the words are that the grammar does not have."""

    def __len__(self) -> int:
        return self._size

    def phrase(self, start: int) -> tuple[Roles, int]:
        return self._phrases[start] if 0 <= start < self._size else ({}, start)

    def plays(self, start: int, *roles: str) -> bool:
        return 0 <= start < self._size and not self._phrases[start][0].keys().isdisjoint(roles)

    def starts(self) -> Iterator[int]:
        """Each place that is not in the middle of a phrase."""
        at = 0
        while at < self._size:
            yield at
            at = max(at + 1, self._phrases[at][1])

    def past_links(self, start: int) -> int:
        while self.plays(start, *LINKS):
            start = self._phrases[start][1]
        return start


@cache
def grammar() -> Grammar:
    return Grammar(load_data(__package__, "vocabulary.yaml"))


@cache
def _as_scanned(word: str) -> str:
    return _AS_SCANNED.get(word) or fold(word)


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]


def _singulars(words: str) -> frozenset[str]:
    return frozenset(keys(fold(word))[0] for word in _listed(words))


def _expand(phrases: str) -> Iterator[str]:
    for phrase in _listed(phrases):
        parts = [part.split("|") for part in _CHOICE.split(phrase)]
        yield from map("".join, product(*parts))


def _asking_forms(infinitive: str) -> str:
    stem = infinitive.removesuffix("ar")
    soft = stem[:-1] + _SOFTENED.get(stem[-1], stem[-1])
    return f"{stem}(ar|a|o|ando|aria|ariam|asse|amos), {soft}(e|em)"
