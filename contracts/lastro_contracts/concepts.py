"""The dictionary and the concept graph, by sense. Served by the knowledge-store."""

from enum import StrEnum
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, StringConstraints

from lastro_contracts.base import Done, Model, Name, Page, Paging, Text
from lastro_contracts.envelope import Event, Request

EntryId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
"""Names a sense or a relation, and stays the same when its source is imported again."""


class Tier(StrEnum):
    """In order of priority."""

    TEAM = "team"
    STARTER = "starter"
    MODERN = "modern"
    HISTORIC = "historic"


class RelationType(StrEnum):
    """Read as "the subject is a kind of, a part of, a cause of, an example of the object"."""

    DEFINITION = "definition"
    """The subject is defined in terms of the object."""
    KIND_OF = "kind_of"
    PART_OF = "part_of"
    CAUSE = "cause"
    EXAMPLE = "example"
    SYNONYM = "synonym"
    ANTONYM = "antonym"
    RELATED = "related"


SYMMETRIC = frozenset({RelationType.SYNONYM, RelationType.ANTONYM, RelationType.RELATED})


class Provenance(Model):
    source: str
    """Such as `team`, `starter` or `dicionario-aberto`."""
    tier: Tier
    title: str
    """A short name in Portuguese, to show with what it backs."""
    credit: str
    """The full notice, with the licence."""
    year: int | None = None
    author: str | None = None
    """Who on the team wrote it."""


class Sense(Model):
    id: str
    term: str
    part_of_speech: str | None = None
    """In Portuguese, such as `substantivo`."""
    definition: str
    area: str | None = None
    printed_as: str | None = None
    """The headword in the source, when it is spelled otherwise there."""
    origin: Provenance


class Relation(Model):
    id: str
    type: RelationType
    subject: str
    object: str
    subject_sense_id: str | None = None
    """Null when that end has no definition."""
    object_sense_id: str | None = None
    inferred: bool = False
    """Carried over from another language rather than stated by the source."""
    origin: Provenance


class Link(Model):
    """A relation as seen from one of its ends."""

    relation: Relation
    outgoing: bool
    """Whether the concept is the subject."""
    term: str
    """The other end."""
    sense_id: str | None
    degree: int
    """How many concepts the other end is linked to, besides this one."""


class Concept(Model):
    term: str
    """The headword."""
    sense: Sense
    senses: list[Sense]
    """Every sense, `sense` among them, in an order that ignores the context; 30 at most."""
    links: list[Link]
    """Those of `sense`: by source priority, outgoing first, then as their source lists them."""
    link_count: int
    """How many there are before `max_links` cuts them."""


class ConceptQuery(Model):
    phrases: list[Name] = Field(min_length=1, max_length=40)
    """As typed, accents included. The first that resolves to a defined headword wins."""
    sense_id: EntryId | None = None
    """Preferred over the ranking, if the headword has it."""
    context: list[Text] = Field(default_factory=list, max_length=40)
    """Words or texts of the conversation, which choose among the senses of one tier."""
    area: Name | None = None
    max_links: int = Field(default=12, ge=0, le=100)
    link_types: list[RelationType] = Field(default_factory=list)
    """Only links of these types; empty for all."""
    suggest: bool = True
    """Whether to look for near misses when nothing resolves."""


class UndefinedTerm(Model):
    """A word that has no definition, and yet is an end of some relations."""

    term: str
    links: list[Link]


class Lookup(Model):
    phrase: str | None = None
    """The one that resolved."""
    concept: Concept | None = None
    alternatives: list[str] = Field(default_factory=list)
    """Headwords that fit the phrase just as well, as "avó" and "avô" fit "avo"."""
    near_misses: list[str] = Field(default_factory=list)
    undefined: UndefinedTerm | None = None
    """Only when nothing resolves."""


class Lookups(Model):
    items: list[Lookup]


class LookUpConcepts(Request[Lookups]):
    """One result for each query, in order."""

    topic_name = "concept.look_up"
    queries: list[ConceptQuery] = Field(min_length=1, max_length=4)


class Headwords(Model):
    terms: dict[str, str]
    """By phrase; one that resolves to nothing is left out."""


class ResolveTerms(Request[Headwords]):
    topic_name = "concept.resolve"
    phrases: list[Name] = Field(max_length=200)


class PathQuery(Model):
    start: Name
    end: Name
    start_sense_id: EntryId | None = None
    end_sense_id: EntryId | None = None
    max_length: int = Field(default=4, ge=1, le=6)
    kinds_only: bool = False
    """Only a chain which shows that the start is a kind or an example of the end."""


class ConceptPath(Model):
    start: str | None
    """The headword, or null if neither a definition nor a relation has it."""
    end: str | None
    terms: list[str] = Field(default_factory=list)
    """From start to end; empty when no path was found within the bounds."""
    relations: list[Relation] = Field(default_factory=list)
    """`relations[n]` joins `terms[n]` and `terms[n + 1]`, in either direction."""


class FindPath(Request[ConceptPath]):
    topic_name = "concept.path"
    query: PathQuery


class GraphQuery(Model):
    term: Name
    sense_id: EntryId | None = None
    depth: int = Field(default=2, ge=1, le=6)
    max_nodes: int = Field(default=40, ge=1, le=100)
    types: list[RelationType] = Field(default_factory=list)
    """Only relations of these types; empty for all."""


class Node(Model):
    term: str
    distance: int
    sense: Sense | None
    """Null for a concept that has no definition."""


class Subgraph(Model):
    nodes: list[Node]
    """Nearest first, one for each term; empty if the term is unknown."""
    relations: list[Relation]
    """Those between the nodes, whose terms their ends name."""
    truncated: bool = False


class GetNeighbourhood(Request[Subgraph]):
    topic_name = "concept.neighbourhood"
    query: GraphQuery


class SenseFilter(Paging):
    q: Name | None = None
    """The start of a term; accents do not matter."""
    source: Name | None = None


class ListSenses(Request[Page[Sense]]):
    topic_name = "concept.list"
    filter: SenseFilter = SenseFilter()


class SenseChange(Model):
    definition: Text
    part_of_speech: Name | None = None
    area: Name | None = None
    author: Name | None = None


class SenseDraft(SenseChange):
    term: Name


class AddSense(Request[Sense]):
    topic_name = "concept.add_sense"
    sense: SenseDraft


class CorrectSense(Request[Sense]):
    """The sense keeps its id and its relations, and becomes the team's."""

    topic_name = "concept.correct_sense"
    sense_id: EntryId
    change: SenseChange
    clears: list[Literal["part_of_speech", "area"]] = Field(default_factory=list)
    """These become empty. Any other that is null in `change` stays as it was."""


class RemoveSense(Request[Done]):
    """Its relations go with it."""

    topic_name = "concept.remove_sense"
    sense_id: EntryId


class RelationDraft(Model):
    subject: Name
    type: RelationType
    object: Name
    subject_sense_id: EntryId | None = None
    """Needed when the term has several senses: `AMBIGUOUS_SENSE` lists them."""
    object_sense_id: EntryId | None = None
    author: Name | None = None


class AddRelation(Request[Relation]):
    topic_name = "concept.add_relation"
    relation: RelationDraft
    replaces: EntryId | None = None
    """The relation that this one corrects."""


class RemoveRelation(Request[Done]):
    topic_name = "concept.remove_relation"
    relation_id: EntryId


class ConceptDefined(Event):
    """The team added or corrected a definition."""

    topic_name = "concept.defined"
    sense: Sense
    help_request_id: UUID | None = None
    """The request whose answer taught it, which `answer.settled` closes."""


class ConceptRemoved(Event):
    topic_name = "concept.removed"
    term: str
    sense_id: str


class ConceptsRelated(Event):
    topic_name = "concept.related"
    relation: Relation


class ConceptsUnrelated(Event):
    topic_name = "concept.unrelated"
    relation_id: str


class ConceptsImported(Event):
    """A whole source was loaded, replaced or removed, so any term may have changed."""

    topic_name = "concept.imported"
    source: str
