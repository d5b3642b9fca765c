"""Today's spelling of a headword of 1913."""

import re

from lastro_portuguese.data import load_data

_RULES = [(re.compile(old), new) for old, new in load_data(__package__, "old_spelling.yaml")]
_PART = re.compile(r"[^\W\d_]+")
_ADVERB_ACCENTS = str.maketrans("áéíóúâêô", "aeiouaeo")
# Most words have none of the letters that a rule changes, and are spared the rules.
_SUSPECT = re.compile(r"[hyýüàèìòùéêóô]|(.)\1|[cp][tç]|mn|g[mn]|^s[cptqf]|ae|mente$|encia$")


def modernised(headword: str) -> str:
    """
    >>> [modernised(word) for word in ("fôrça", "céllula", "pharmácia", "avô", "pacto")]
    ['força', 'célula', 'farmácia', 'avô', 'pacto']
    """
    return _PART.sub(lambda part: _modernised(part[0]), headword)


def _modernised(part: str) -> str:
    word = part.lower()
    if not _SUSPECT.search(word):
        return part
    for old, new in _RULES:
        word = old.sub(new, word)
    if word.endswith("mente"):
        word = word.translate(_ADVERB_ACCENTS)
    return word.capitalize() if part[0].isupper() else word
