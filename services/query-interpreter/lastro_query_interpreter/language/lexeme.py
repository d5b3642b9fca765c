"""A word or phrase with everything that it could mean: what the parser reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lastro_portuguese.dates import Period
from lastro_portuguese.numbers import Number
from lastro_query_interpreter.catalog.model import Table
from lastro_query_interpreter.language.grammar import IDLE, INCIDENTAL, Roles
from lastro_query_interpreter.language.lexicon import ColumnSense, Sense, TermSense
from lastro_query_interpreter.language.phrases import Hit
from lastro_query_interpreter.language.scanning import Word


@dataclass(slots=True)
class Lexeme:
    words: Sequence[Word] = ()
    roles: Roles = field(default_factory=dict)
    hits: Mapping[str, list[Hit[Sense]]] = field(default_factory=dict)
    """By the full name of the table that gives the sense."""
    table: Table | None = None
    holds_table: bool = False
    """A table's name is in it, perhaps as part of a longer phrase: "primeira fatura"."""
    number: Number | None = None
    period: Period | None = None
    is_person: bool = False
    """One of the catalog's fillers."""

    @property
    def text(self) -> str:
        return self.words[0].text if self.words else ""

    @property
    def kind(self) -> str:
        return self.words[0].kind if self.words else "end"

    @property
    def is_unknown(self) -> bool:
        known = self.roles or self.hits or self.table or self.number or self.period
        return self.kind in ("word", "mark") and not (known or self.is_person)

    @property
    def is_foreign(self) -> bool:
        """Unknown, or known to the grammar only in other places."""
        is_incidental = bool(self.roles) and self.roles.keys() <= INCIDENTAL
        return self.is_unknown or (is_incidental and not self.hits and not self.table)

    @property
    def is_only_filler(self) -> bool:
        has_sense = self.hits or self.table or self.number
        return bool(self.roles) and self.roles.keys() <= IDLE and not has_sense

    @property
    def has_terms(self) -> bool:
        return any(isinstance(h.meaning, TermSense) for hits in self.hits.values() for h in hits)

    def plays(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    def columns(self, table: Table) -> list[Hit[ColumnSense]]:
        if not self.hits:
            return []
        hits = self.hits.get(table.full_name, ())
        return [hit for hit in hits if isinstance(hit.meaning, ColumnSense)]  # type: ignore[misc]

    def terms(self, table: Table) -> list[Hit[TermSense]]:
        if not self.hits:
            return []
        hits = self.hits.get(table.full_name, ())
        return [hit for hit in hits if isinstance(hit.meaning, TermSense)]  # type: ignore[misc]
