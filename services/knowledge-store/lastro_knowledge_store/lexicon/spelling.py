"""How a typed word is compared with a headword."""

import re
from itertools import islice, product
from string import ascii_lowercase

from lastro_portuguese.data import load_data
from lastro_portuguese.stems import stem
from lastro_portuguese.text import compose, fold, words

_DATA = load_data(__package__, "spelling.yaml")
_PLURALS: dict[str, list[str]] = _DATA["plurals"]
_IRREGULAR: dict[str, str] = _DATA["irregular"]
_INVARIABLE = frozenset(_DATA["invariable"].split())
PLURAL_HEADWORDS = frozenset(_DATA["plural_headwords"].split())
_FUNCTION_WORDS = frozenset(_DATA["function_words"].split())

_PIECE = re.compile(r"(?:[^\W_]|[+#%&$])+")
_MAX_SINGULARS = 24


def spelled(term: str) -> str:
    """Without case or punctuation, but with its accents.

    >>> spelled("Pós-Operatório?")
    'pós operatório'
    """
    return " ".join(_PIECE.findall(compose(term).lower()))


def key_of(term: str) -> str:
    return fold(spelled(term))


def may_be(typed: str, word: str) -> bool:
    """Accents may be missing from what was typed, but never wrong.

    >>> may_be("avo", "avô"), may_be("avó", "avô")
    (True, False)
    """
    return len(typed) == len(word) and all(
        given in (due, fold(due)) for given, due in zip(typed, word, strict=True)
    )


def singulars(phrase: str) -> list[str]:
    """What a spelled phrase may be the plural of. Its endings may lack their accents.

    >>> "cartão de crédito" in singulars("cartões de crédito")
    True
    """
    choices = [[*_singulars_of(word), word] for word in phrase.split()]
    found = (" ".join(choice) for choice in islice(product(*choices), _MAX_SINGULARS))
    return [singular for singular in found if singular != phrase]


def _singulars_of(word: str) -> list[str]:
    if word in _IRREGULAR:
        return [_IRREGULAR[word]]
    if len(word) < 3 or word in _INVARIABLE or word.endswith("ss"):
        return []
    return [
        word.removesuffix(plural) + singular
        for plural, endings in _PLURALS.items()
        if word.endswith(plural) and word != plural
        for singular in endings
    ]


def one_edit_away(key: str) -> set[str]:
    """Every key that is a dropped, added, changed or swapped letter away."""
    found = set()
    for cut in range(len(key) + 1):
        head, tail = key[:cut], key[cut:]
        found |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        for letter in f"{ascii_lowercase} ":
            found |= {head + letter + tail, head + letter + tail[1:]}
    return found


def content_stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if len(word) > 2 and word not in _FUNCTION_WORDS}
