"""What the lexicon reads from its tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from lastro_contracts.concepts import Provenance, Relation, RelationType, Sense
from lastro_database.pool import Record
from lastro_knowledge_store.lexicon.identity import HISTORIC, TIERS, is_curated, public


def _provenance(row: Record) -> Provenance:
    return Provenance(
        source=row["source"],
        tier=TIERS[row["priority"]],
        title=row["title"],
        credit=row["credit"],
        year=row["year"],
        author=row["author"],
    )


class Headword(NamedTuple):
    term: str
    spelled: str
    priority: int
    """That of its best source."""
    senses: int


class Inflection(NamedTuple):
    lemma: str
    is_verb: bool
    forms: list[str]


class Place(NamedTuple):
    """A node of the graph, and the word by which it was reached."""

    node: int
    term: str


@dataclass(frozen=True, slots=True)
class Meaning:
    """A stored sense of a word, which may lack a definition."""

    id: int
    term: str
    definition: str
    part_of_speech: str | None
    area: str | None
    priority: int
    source: str
    row: Record

    @classmethod
    def of(cls, row: Record) -> "Meaning":
        return cls(
            row["id"],
            row["term"],
            row["definition"] or "",
            row["part_of_speech"],
            row["area"],
            row["priority"],
            row["source"],
            row,
        )

    @property
    def place(self) -> Place:
        return Place(self.id, self.term)

    def sense(self) -> Sense:
        return Sense(
            id=public(self.id),
            term=self.term,
            part_of_speech=self.part_of_speech,
            definition=self.definition,
            area=self.area,
            printed_as=self.row["printed_as"],
            origin=_provenance(self.row),
        )


class Edge(NamedTuple):
    """A relation as seen from one of its ends."""

    here: Place
    there: Place
    type: RelationType
    outgoing: bool
    row: Record

    @classmethod
    def of(cls, row: Record) -> "Edge":
        here, there = Place(row["node"], row["term"]), Place(row["other_node"], row["other_term"])
        return cls(here, there, RelationType(row["type"]), row["outgoing"], row)

    @property
    def id(self) -> int:
        return int(self.row["id"])

    @property
    def is_curated(self) -> bool:
        return is_curated(self.row["priority"])

    @property
    def is_worth_showing(self) -> bool:
        """That 1913 slang called money "arame" tells about "arame", and little about money."""
        return self.outgoing or self.row["priority"] != HISTORIC

    def relation(self, defined: Mapping[int, Meaning]) -> Relation:
        subject, object_ = (self.here, self.there) if self.outgoing else (self.there, self.here)
        return Relation(
            id=public(self.id),
            type=self.type,
            subject=subject.term,
            object=object_.term,
            subject_sense_id=public(subject.node) if subject.node in defined else None,
            object_sense_id=public(object_.node) if object_.node in defined else None,
            inferred=self.row["inferred"],
            origin=_provenance(self.row),
        )
