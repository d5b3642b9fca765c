"""Words that belong together, so that an example of one teaches the classifier about the rest."""

import re

from lastro_dialogue_engine.hospital.understanding.vocabulary import data
from lastro_portuguese.stems import stem

_DATA = data("fields")
_DIMINUTIVE = re.compile(r"(?<=...)z?inh([oa])s?$")
_SOFTENED = re.compile(r"(?:(?<=g)u|qu)$")


def _root(word: str) -> str:
    """
    >>> [_root(word) for word in ("vagas", "vaguinha", "fresco", "fresquinho")]
    ['vag', 'vag', 'fresc', 'fresc']
    """
    return _SOFTENED.sub(
        lambda end: "c" if end[0] == "qu" else "", stem(_DIMINUTIVE.sub(r"\1", word))
    )


_FIELDS = {
    name: frozenset(map(_root, words.split()))
    for name, words in (_DATA["attributes"] | _DATA["others"]).items()
}


def fields_of(word: str) -> list[str]:
    root = _root(word)
    return [name for name, roots in _FIELDS.items() if root in roots]
