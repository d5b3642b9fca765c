"""A parsed request: the phrases that it is made of. Every word belongs to one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from lastro_query_interpreter.plan import Aggregate, AllOf, Condition, Operand, Order

T = TypeVar("T", covariant=True)

GUESS = 20
"""The cost of a reading that may be offered, but is never taken."""

COUNT = Aggregate(function="count")
SELECTED = AllOf(all=())
"""Stands for the request's other conditions, until they are all known."""
PREPOSITIONS = frozenset({"of", "in", "by", "per", "with", "without"})
DENIALS = frozenset({"not", "never", "without", "except", "nor"})


class Parse(NamedTuple, Generic[T]):
    value: T
    end: int
    """The index of the first word after it."""
    cost: int = 0
    """Rises with each thing that had to be assumed. The cheapest reading wins, if it is alone."""


Lead = frozenset[str]
"""The roles of the small words ahead of a phrase: "que não sejam do" has that, not, be and of."""


@dataclass(frozen=True)
class Noun:
    """The words that name the table whose rows are wanted."""

    at: int
    end: int
    plural: bool
    definite: bool = False
    is_verb: bool = False
    """A verb stands for the rows that record it, as "compraram" does for orders."""


@dataclass(slots=True, eq=False)
class Filter:
    condition: Condition
    lead: Lead = frozenset()
    adjective: int | None = None
    """Where its word is, if that should agree with the noun."""
    inflected: bool = False
    bare: bool = False
    """A date or an amount with no column, which other tables of the request might take."""
    attracts: str = ""
    """It ends in a related noun, which `all` later phrases, or the `named` ones, lean on."""
    listed: bool = False
    """Its values were joined by "e", and read as alternatives."""

    def placed(self, condition: Condition, lead: Lead) -> "Filter":
        """As the request's own table sees it, after its small words."""
        return Filter(
            condition, lead, self.adjective, self.inflected, self.bare, self.attracts, self.listed
        )


@dataclass(frozen=True)
class Show:
    operands: tuple[Operand, ...]
    extra: bool = False
    """Besides the table's own columns."""


@dataclass(frozen=True)
class Total:
    aggregate: Aggregate


@dataclass(frozen=True)
class Group:
    keys: tuple[Operand, ...]


@dataclass(frozen=True)
class Having:
    condition: Condition


@dataclass(frozen=True)
class Sort:
    order: Order
    attracts: str = ""


@dataclass(frozen=True)
class Limit:
    count: int


@dataclass(frozen=True)
class Unfilter:
    """ "Tanto faz o canal", "tira o filtro de data"."""

    about: frozenset[object]


@dataclass(frozen=True)
class Mark:
    """A word that says how to take the rest: "aleatórios", "também", "agora"."""

    role: str


Phrase = Noun | Filter | Show | Total | Group | Having | Sort | Limit | Unfilter | Mark
Phrases = tuple[Phrase, ...]
Found = Iterator[Parse[Phrases]]


def one(phrase: Phrase, end: int, cost: int = 0) -> Parse[Phrases]:
    return Parse((phrase,), end, cost)


def marks_of(phrases: Phrases) -> set[str]:
    return {each.role for each in every(Mark, phrases)}


def noun_of(phrases: Phrases) -> Noun | None:
    for phrase in phrases:
        if isinstance(phrase, Noun):
            return phrase
    return None


def every(kind: type[T], phrases: Phrases) -> list[T]:
    return [phrase for phrase in phrases if type(phrase) is kind]
