"""Word lists in data files, compiled into regular expressions."""

import re
from collections.abc import Iterable, Mapping

_TERM = re.compile(r"<(\w+)>")


def any_of(phrases: Iterable[str], terms: Mapping[str, str] | None = None) -> re.Pattern[str]:
    """Matches any of some expressions, as whole words. `<name>` stands for one of `terms`.

    >>> any_of(["tem <meal>"], {"meal": "almoco|janta"}).findall("tem janta? tem jantar?")
    ['tem janta']
    """
    known = terms or {}
    source = _TERM.sub(lambda term: f"(?:{known[term[1]]})", "|".join(phrases))
    return re.compile(rf"\b(?=\w)(?:{source or '(?!)'})\b")
