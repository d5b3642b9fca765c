"""The data files, and the one spelling in which every rule sees a text."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from importlib.resources import files
from typing import Any

from lastro_portuguese.chat import chat_words
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of
from lastro_portuguese.sounds import sound_key
from lastro_portuguese.stems import stem
from lastro_portuguese.text import fold
from lastro_portuguese.typos import nearest

_WORDS = load_data(__package__, "data/words.yaml")
_BY_SOUND = {sound_key(word): fold(word) for word in _WORDS["spelled"].split()}
_SPELLED = sorted(_BY_SOUND.values())
_EMOJI: dict[str, str] = _WORDS["emoji"]
_EMOJI_AS_WORD = re.compile(rf"(?:^|(?<=\btem )|(?<=\be )|(?<=\bpro ))[{''.join(_EMOJI)}]", re.I)
_DIMINUTIVE = re.compile(r"(?<=..)(?:zinh[oa]|(gu|qu)?inh([oa]))s?$")
_FILLERS = frozenset(_WORDS["fillers"].split())


def _read_examples() -> dict[str, list[str]]:
    """Each section of each file, under `file` or `file/section`."""
    sections: dict[str, list[str]] = {}
    for file in sorted(files(__package__).joinpath("data/examples").iterdir(), key=str):
        name = section = file.name.removesuffix(".txt")
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                section = f"{name}/{line.strip('[]')}"
            elif line and not line.startswith("#"):
                sections.setdefault(section, []).append(line)
    return sections


EXAMPLES = _read_examples()
_REAL_WORDS = frozenset(
    chat_words(" ".join([_WORDS["not_typos"], *(" ".join(lines) for lines in EXAMPLES.values())]))
).union(_SPELLED, _FILLERS)


def data(name: str) -> Any:
    return load_data(__package__, f"data/{name}.yaml")


def pattern(phrases: list[str] | str) -> re.Pattern[str]:
    return any_of([phrases] if isinstance(phrases, str) else phrases, _WORDS["terms"])


def rewriter(wordings: dict[str, str]) -> Callable[[str], str]:
    """A function that replaces each expression with the words that it is listed under."""
    patterns = {words: pattern(wording) for words, wording in wordings.items()}
    any_wording = pattern(list(wordings.values()))

    def words_for(found: re.Match[str]) -> str:
        # Matched in place, because an expression may look at the words around it.
        again = ((words, it.match(found.string, found.start())) for words, it in patterns.items())
        return next((words for words, it in again if it and it[0] == found[0]), found[0])

    return partial(any_wording.sub, words_for)


_joined = rewriter(_WORDS["joined"])


def is_real_word(word: str) -> bool:
    return word in _REAL_WORDS


def full_size(word: str) -> str:
    """
    >>> [full_size(word) for word in ("chuveirinho", "sofazinho", "vaguinhas", "fresquinho")]
    ['chuveiro', 'sofa', 'vaga', 'fresco']
    """
    found = _DIMINUTIVE.search(word)
    if found is None:
        return word
    return word[: found.start()] + {"gu": "g", "qu": "c"}.get(found[1], "") + (found[2] or "")


@lru_cache(maxsize=8192)
def _respelled(word: str) -> str:
    # A verb in the past is one letter from its infinitive, and asks nothing.
    if word in _REAL_WORDS or not word.isalpha() or word.endswith(("ou", "ei", "iu")):
        return word
    if full_size(word) in _SPELLED:
        return full_size(word)
    return _BY_SOUND.get(sound_key(word)) or next(iter(nearest(word, _SPELLED)), word)


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Folded words with single spaces, abbreviations written out and known typos mended.

    >>> plain("Tem estacionamneto e Wi-Fi p/ vc?")
    'tem estacionamento e wifi pra voce'
    """
    if not text.isascii():
        text = _EMOJI_AS_WORD.sub(lambda emoji: f"{_EMOJI[emoji[0]]} ", text)
    written = " ".join(map(_respelled, chat_words(text)))
    return _joined(written)


def content_words(text: str) -> list[str]:
    """The words of a plain text that say what it is about."""
    return [word for word in text.split() if word not in _FILLERS]


def content_stems(text: str) -> set[str]:
    return {stem(word) for word in content_words(text)}


HARMLESS = frozenset(content_stems(_WORDS["harmless"]))
"""Stems that may stand beside any attribute without asking anything more of it."""


def emoji_words(text: str) -> str:
    """What the emoji in a text depict, as plain text."""
    return " ".join(_EMOJI[char] for char in text if char in _EMOJI)
