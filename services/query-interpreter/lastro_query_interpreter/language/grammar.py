"""vocabulary.yaml, as phrases that can be looked up."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from lastro_portuguese.data import load_data
from lastro_query_interpreter.language.scanning import Word, scan

VOCABULARY: dict[str, Any] = load_data(__package__, "vocabulary.yaml")

_CHOICE = re.compile(r"\(([^()]*)\)")


class Phrase(NamedTuple):
    role: str
    meaning: str
    end: int


def listed(text: str) -> list[str]:
    """
    >>> listed("top, últim(o|a)")
    ['top', 'último', 'última']
    """
    return [" ".join(each.split()) for part in text.split(", ") for each in _expanded(part)]


def phrases_at(words: Sequence[Word], at: int) -> list[Phrase]:
    """Longest first."""
    if words[at].kind == "quoted":
        return []
    found: list[Phrase] = []
    texts: tuple[str, ...] = ()
    known = _phrases()
    for end in range(at + 1, len(words) + 1):
        texts += (words[end - 1].text,)
        if (roles := known.get(texts)) is None:
            break
        found[:0] = [Phrase(role, meaning, end) for role, meaning in roles]
    return found


@cache
def known_words() -> frozenset[str]:
    return frozenset(text for texts in _phrases() for text in texts)


def _expanded(text: str) -> Iterator[str]:
    if choice := _CHOICE.search(text):
        for option in choice[1].split("|"):
            yield from _expanded(text[: choice.start()] + option + text[choice.end() :])
    else:
        yield text


def _entries() -> Iterator[tuple[str, str, str]]:
    yield ",", "comma", ""
    for role, phrases in VOCABULARY["roles"].items():
        yield from ((phrase, role, "") for phrase in listed(phrases))
    for verb in listed(VOCABULARY["asking_verbs"]):
        stem = verb.removesuffix("ar")
        soft = re.sub("g$", "gu", re.sub("c$", "qu", stem))
        yield from ((form, "ask", "") for form in (verb, f"{stem}a", f"{soft}e", f"{stem}ando"))
    for role, meanings in VOCABULARY["meanings"].items():
        for meaning, phrases in meanings.items():
            yield from ((phrase, role, meaning) for phrase in listed(phrases))


@cache
def _phrases() -> dict[tuple[str, ...], list[tuple[str, str]]]:
    """Each phrase's roles and meanings. Its beginnings are there too, with none."""
    index: dict[tuple[str, ...], list[tuple[str, str]]] = {}
    for text, role, meaning in _entries():
        texts = tuple(word.text for word in scan(text))
        for end in range(1, len(texts) + 1):
            roles = index.setdefault(texts[:end], [])
        roles += [] if (role, meaning) in roles else [(role, meaning)]
    return index
