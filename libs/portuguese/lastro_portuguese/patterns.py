"""Word lists in data files, compiled into regular expressions."""

import re
from collections.abc import Iterable, Mapping

_TERM = re.compile(r"<(\w+)>")


def any_of(phrases: Iterable[str], terms: Mapping[str, str] | None = None) -> re.Pattern[str]:
    """Matches any of some expressions, as whole words. `<name>` stands for one of `terms`.

    >>> any_of(["tem <meal>"], {"meal": "almoco|janta"}).findall("tem janta? tem jantar?")
    ['tem janta']
    """
    source = expanded("|".join(phrases), terms or {})
    return re.compile(rf"\b(?=\w)(?:{source or '(?!)'})\b")


def expanded(expression: str, terms: Mapping[str, str]) -> str:
    return _TERM.sub(lambda term: f"(?:{terms[term[1]]})", expression)
