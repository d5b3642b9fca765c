"""Which attribute a stretch of text speaks of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lastro_contracts.knowledge import Attribute
from lastro_extractor.local.cues import ends, is_all, language, pattern
from lastro_portuguese.text import words

_BUILTIN: dict[str, dict[str, list[str]]] = language("subjects")


@dataclass(frozen=True)
class Subject:
    """An attribute, or the free topic of a question outside the attributes."""

    name: str
    label: str
    yes_no: bool = True
    keywords: tuple[str, ...] = ()

    def cue(self, kind: str) -> re.Pattern[str]:
        """One of the patterns described in subjects.yaml."""
        sources = list(_BUILTIN.get(self.name, {}).get(kind, ()))
        if kind == "names":
            sources += map(_inflected, sorted(self.keywords, key=len, reverse=True))
        return pattern("|".join(sources) or "(?!)")

    def has(self, kind: str, plain: str) -> bool:
        return self.cue(kind).search(plain) is not None

    def fits(self, plain: str) -> bool:
        return any(self.has(kind, plain) for kind in ("names", "leads", "hints"))

    @property
    def is_a_person(self) -> bool:
        return "${person}" in _BUILTIN.get(self.name, {}).get("needs", ())

    @property
    def is_builtin(self) -> bool:
        return self.name in _BUILTIN


@dataclass(frozen=True)
class Mention:
    subject: Subject
    start: int
    end: int


def subjects_of(attributes: Sequence[Attribute]) -> list[Subject]:
    return [
        Subject(each.name, each.label, each.yes_no, (each.label, each.name, *each.keywords))
        for each in attributes
    ]


def mentions(plain: str, subjects: Sequence[Subject]) -> list[Mention]:
    """The attributes that a clause is about, in order. A landmark is not one of them."""
    found = sorted(_candidates(plain, subjects), key=lambda each: (each.start, -each.end))
    kept: list[Mention] = []
    covered = 0
    for mention in found:
        if mention.start >= covered and not ends("landmark", plain[: mention.start]):
            kept.append(mention)
        covered = max(covered, mention.end)
    return kept


def _candidates(plain: str, subjects: Sequence[Subject]) -> Iterator[Mention]:
    for subject in subjects:
        for name in subject.cue("names").finditer(plain):
            if not is_all("loose_keyword", name[0]):
                yield Mention(subject, *name.span())
        for lead in subject.cue("leads").finditer(plain):
            if is_all("before_a_lead", plain[: lead.start()]):
                yield Mention(subject, *lead.span())


def _inflected(keyword: str) -> str:
    """A keyword in either number, with or without its hyphens."""
    forms = [
        f"{word[:-2]}(?:ao|oes|aes)" if word.endswith("ao") else f"{word}(?:e?s)?"
        for word in words(keyword)
    ]
    return "[- ]".join(forms) or "(?!)"
