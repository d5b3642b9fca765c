"""Light stemming, for folded words."""

import re
from functools import lru_cache

from lastro_portuguese.plurals import number_key

_ENDING = re.compile(r"(?<=...)(?:zinh[oa]|[aei]ndo|[ai]d[oa]|[aei]r|[ae]m|[aeo])$")


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    """A key shared across number, gender and the commonest verb forms. It need not be a word.

    >>> {stem(word) for word in ("vegetariano", "vegetarianas")}
    {'vegetarian'}
    >>> {stem(word) for word in ("atende", "atendem", "atender", "atendidos")}
    {'atend'}
    """
    return _ENDING.sub("", number_key(word), count=1)
