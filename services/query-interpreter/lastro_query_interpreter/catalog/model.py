"""The catalog as its YAML file spells it. docs/catalog.md is the manual."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from lastro_query_interpreter.plan import Hop

ColumnType = Literal[
    "text", "integer", "number", "money", "boolean", "date", "timestamp", "time", "other"
]
NUMERIC = frozenset({"integer", "number", "money"})
TEMPORAL = frozenset({"date", "timestamp"})

Name = Annotated[str, StringConstraints(min_length=1)]
Written = str | bool | int | float
Test = Written | list[Written] | dict[str, Written | list[Written]]


class Entry(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", populate_by_name=True, serialize_by_alias=True
    )


class Column(Entry):
    name: Name = Field(description="As the database spells it.")
    type: ColumnType
    description: str = ""
    synonyms: tuple[Name, ...] = Field(
        default=(), description="What people call it. Summaries use the first."
    )
    values: dict[str, tuple[Name, ...]] = Field(
        default={}, description="Each stored value, with the words that mean it."
    )
    open: bool = Field(default=False, description="Accept values that `values` does not list.")
    default: bool = Field(
        default=False, description="Takes the values of its type that are said with no column."
    )
    digits: bool = Field(default=False, description="Text made of digits: no word is a value.")
    units: tuple[Name, ...] = Field(default=(), description="Words that follow its numbers.")
    cents: bool = Field(default=False, description="Money that is stored in centavos.")
    sensitive: bool = Field(
        default=False, description="Masked in results, and looked up only by one whole value."
    )
    searchable: bool = Field(
        default=False, description="Lets a sensitive column be sorted and searched like any other."
    )
    unique: bool = Field(default=False, description="No two rows have the same value.")
    required: bool = Field(default=False, description="It is never NULL.")
    stored: Literal["uuid", "enum", "char", "local"] | None = Field(
        default=None, description="The database's own type. `local` is a timestamp with no zone."
    )
    case: Literal["lower", "upper"] | None = Field(
        default=None, description="Every value is in this case, with no accents."
    )

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def label(self) -> str:
        return self.synonyms[0] if self.synonyms else self.name


class NamedCondition(Entry):
    terms: tuple[Name, ...] = Field(min_length=1, description="The words that mean it.")
    where: dict[str, Test] | list[dict[str, Test]] = Field(
        description="Tests by column, all of which must hold; or a list of such alternatives."
    )
    description: str = ""


class Measure(Entry):
    terms: tuple[Name, ...] = Field(min_length=1, description="The nouns and verbs that mean it.")
    of: tuple[Name, ...] = Field(min_length=1, description="A column, or several to multiply.")
    function: Literal["sum", "avg"] = "sum"
    where: dict[str, Test] | list[dict[str, Test]] = Field(
        default={}, description="The rows that count, written as a condition's are."
    )
    description: str = ""


class Relationship(Entry):
    table: Name
    on: dict[str, str] = Field(
        min_length=1, description="Each column of this table, with its match in the other."
    )
    synonyms: tuple[Name, ...] = Field(
        default=(), description="What the other table's row is to this one: its role."
    )
    inverse: tuple[Name, ...] = Field(
        default=(), description="What this table's rows are to the other's."
    )
    verbs: tuple[Name, ...] = Field(default=(), description="Verbs that join the two, either way.")
    default: bool = Field(
        default=False, description="Of several links to one table, the one meant with no role."
    )


class Table(Entry):
    name: Name = Field(description="As the database spells it.")
    schema_name: Name | None = Field(default=None, alias="schema")
    description: str = ""
    synonyms: tuple[Name, ...] = Field(
        default=(), description="What people call its rows. Summaries use the first."
    )
    columns: tuple[Column, ...] = Field(min_length=1)
    conditions: tuple[NamedCondition, ...] = ()
    measures: tuple[Measure, ...] = ()
    relationships: tuple[Relationship, ...] = ()

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def full_name(self) -> str:
        return f"{self.schema_name}.{self.name}" if self.schema_name else self.name

    @property
    def label(self) -> str:
        return self.synonyms[0] if self.synonyms else self.name

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @cached_property
    def key(self) -> Column | None:
        """The column that a bare id is looked up in."""
        unique = (column for column in self.columns if column.unique)
        named = (column for column in self.columns if column.name.lower() == "id")
        return next(named, None) or next(unique, None)

    def identifies(self, names: tuple[str, ...]) -> bool:
        """Whether at most one row has each value of these columns."""
        return any(c.name in names and (c.unique or c is self.key) for c in self.columns)

    def column(self, name: str) -> Column | None:
        return self._columns.get(name)

    def __getitem__(self, name: str) -> Column:
        return self._columns[name]


@dataclass(frozen=True, eq=False)
class Link:
    """A relationship, followed in one direction."""

    source: Table
    target: Table
    on: dict[str, str]
    hop: Hop
    relationship: Relationship
    forward: bool

    @property
    def roles(self) -> tuple[str, ...]:
        return self.relationship.synonyms if self.forward else self.relationship.inverse

    @cached_property
    def to_one(self) -> bool:
        return self.target.identifies(tuple(self.on.values()))

    @cached_property
    def from_one(self) -> bool:
        return self.source.identifies(tuple(self.on))


def _via(on: dict[str, str]) -> str:
    return ",".join(f"{ours}={theirs}" for ours, theirs in sorted(on.items()))


class Catalog(Entry):
    version: int = Field(default=1, ge=1, le=1, description="Of this file format.")
    description: str = ""
    fillers: tuple[Name, ...] = Field(
        default=(), description='Nouns that select nothing, as "cliente" in "o cliente perdeu".'
    )
    tables: tuple[Table, ...] = Field(min_length=1)

    @cached_property
    def _tables(self) -> dict[str, Table]:
        names = [table.name for table in self.tables]
        short = {table.name: table for table in self.tables if names.count(table.name) == 1}
        return short | {table.full_name: table for table in self.tables}

    @cached_property
    def _links(self) -> dict[str, list[Link]]:
        ends: dict[tuple[str, str, str], tuple[dict[str, str], Relationship, bool]] = {}
        for table in self.tables:
            for each in table.relationships:
                if other := self.table(each.table):
                    back = {theirs: ours for ours, theirs in each.on.items()}
                    ends[table.full_name, other.full_name, _via(each.on)] = each.on, each, True
                    key = other.full_name, table.full_name, _via(back)
                    ends.setdefault(key, (back, each, False))
        between = Counter(key[:2] for key in ends)
        links: dict[str, list[Link]] = {table.full_name: [] for table in self.tables}
        for (source, target, via), (on, declared, forward) in ends.items():
            hop = Hop(table=target, via=via if between[source, target] > 1 else None)
            links[source].append(Link(self[source], self[target], on, hop, declared, forward))
        return links

    def table(self, name: str) -> Table | None:
        """By its full name, or by its own if no other schema has one like it."""
        return self._tables.get(name)

    def __getitem__(self, name: str) -> Table:
        return self._tables[name]

    def links(self, table: Table) -> list[Link]:
        """Those that leave it, whichever side declared them."""
        return self._links[table.full_name]

    def link(self, table: Table, hop: Hop) -> Link | None:
        """None unless exactly one fits."""
        found = [
            link
            for link in self.links(table)
            if link.target is self.table(hop.table) and hop.via in (None, _via(link.on))
        ]
        return found[0] if len(found) == 1 else None

    def reverse(self, link: Link) -> Link:
        back = {theirs: ours for ours, theirs in link.on.items()}
        return next(k for k in self.links(link.target) if k.target is link.source and k.on == back)

    def follow(self, table: Table, path: tuple[Hop, ...]) -> list[Link]:
        """Raises KeyError, with the name of the table that cannot be reached."""
        links = []
        for hop in path:
            if (link := self.link(table, hop)) is None:
                raise KeyError(hop.table)
            links.append(link)
            table = link.target
        return links
