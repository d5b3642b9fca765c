"""What reading a request, or a gestor's definition, gives."""

from dataclasses import dataclass
from typing import Literal

from lastro_query_interpreter.plan import Condition, Node, Plan

RefusalCode = Literal[
    "AMBIGUOUS_PROMPT", "UNRECOGNIZED_TABLES", "UNRECOGNIZED_COLUMNS", "WRITE_NOT_ALLOWED"
]


class Correction(Node):
    typed: str
    read_as: str


class LearnedTerm(Node):
    """A term that a gestor defined. `definition` is the condition in words, and no more.

    If `relative`, it is read afresh at each use.
    """

    term: str
    table: str
    where: Condition
    definition: str
    summary: str
    relative: bool = False


@dataclass(frozen=True)
class Interpretation:
    plan: Plan
    summary: str
    confidence: float
    corrections: tuple[Correction, ...] = ()
    learned_terms: tuple[str, ...] = ()
    refines: bool = False
    """It goes on from the previous plan."""


@dataclass(frozen=True)
class Refused:
    code: RefusalCode
    message: str
    suggestions: tuple[str, ...] = ()
    unknown_words: tuple[str, ...] = ()
    table: str | None = None
    term: str | None = None
    """The one short unknown phrase that a gestor could define, if that is all that is missing."""
    unreadable: bool = False
    """The grammar could not read it, so Claude may try. Never so for a write or a contradiction."""

    @property
    def details(self) -> dict[str, object]:
        found = {"unknown_words": list(self.unknown_words), "table": self.table}
        return {name: value for name, value in found.items() if value}
