"""The prices, times and other values in a text, and the facets that it states."""

import re
from functools import lru_cache
from typing import NamedTuple

from lastro_portuguese.clauses import plain
from lastro_portuguese.data import load_data
from lastro_portuguese.patterns import any_of, expanded
from lastro_portuguese.text import compose, fold

_DATA = load_data(__package__, "data/figures.yaml")
_FIGURE = re.compile(
    "|".join(f"(?P<{kind}>{expanded(it, _DATA['terms'])})" for kind, it in _DATA["kinds"].items())
)
_STATING = {facet: any_of(it, _DATA["terms"]) for facet, it in _DATA["states"].items()}
_HOURS = any_of(_DATA["hours"])
_STATED_BY = {"price": {"preço", "pago", "grátis"}, "time": {"horário"}, "floor": {"onde"}}


class Figure(NamedTuple):
    kind: str
    """`price`, `percent`, `time`, `floor` or `number`."""
    value: str
    """Equal for two spellings of one value."""
    start: int
    end: int


def figures(text: str) -> tuple[Figure, ...]:
    """
    >>> [(each.kind, each.value) for each in figures("R$ 1.200,00 às 07:00, no 2º andar")]
    [('price', '1200'), ('time', '7'), ('floor', '2')]
    >>> [(each.value, each.start, each.end) for each in figures("às 7h\\nramal 21")]
    [('7', 3, 5), ('21', 12, 14)]
    """
    found, at = [], 0
    for line in compose(text).split("\n"):
        for kind, value, start, end in _figures_in(line):
            found.append(Figure(kind, value, at + start, at + end))
        at += len(line) + 1
    return tuple(found)


@lru_cache(maxsize=2048)
def _figures_in(line: str) -> tuple[Figure, ...]:
    """No figure spans lines, so a fact that grows by one has only that one read."""
    found = _FIGURE.finditer(fold(line))
    return tuple(Figure(it.lastgroup or "", _value(it[0]), *it.span()) for it in found)


@lru_cache(maxsize=2048)
def stated_facets(text: str) -> frozenset[str]:
    """
    >>> sorted(stated_facets("no subsolo, de graça"))
    ['grátis', 'onde', 'pago', 'preço']
    """
    words = plain(text)
    by_figures = (facet for it in figures(text) for facet in _STATED_BY.get(it.kind, ()))
    return frozenset({*by_figures, *(f for f, it in _STATING.items() if it.search(words))})


def states_hours(text: str) -> bool:
    """
    >>> states_hours("das 7h às 22h"), states_hours("chega em 2h")
    (True, False)
    """
    return bool(_HOURS.search(plain(text)))


def denies(text: str) -> bool:
    return not {"nao", "nem", "sem"}.isdisjoint(plain(text).split())


def _value(written: str) -> str:
    digits = re.sub(r"\D", "", re.sub(r"[,:h]00\b", "", written)).lstrip("0")
    return digits or written
