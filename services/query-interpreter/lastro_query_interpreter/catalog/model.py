"""The catalog as its YAML file spells it. docs/catalog.md is the manual."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

ColumnType = Literal["text", "integer", "number", "money", "boolean", "date", "timestamp", "other"]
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
    sensitive: bool = Field(default=False, description="Masked in results.")

    @property
    def label(self) -> str:
        return self.synonyms[0] if self.synonyms else self.name


class NamedCondition(Entry):
    terms: tuple[Name, ...] = Field(min_length=1, description="The words that mean it.")
    where: dict[str, Test] | list[dict[str, Test]] = Field(
        description="Tests by column, all of which must hold; or a list of such alternatives."
    )
    description: str = ""


class Relationship(Entry):
    table: Name
    on: dict[str, str] = Field(
        min_length=1, description="Each column of this table, with its match in the other."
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
    relationships: tuple[Relationship, ...] = ()

    @property
    def full_name(self) -> str:
        return f"{self.schema_name}.{self.name}" if self.schema_name else self.name

    @property
    def label(self) -> str:
        return self.synonyms[0] if self.synonyms else self.name

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, name: str) -> Column | None:
        return self._columns.get(name)

    def __getitem__(self, name: str) -> Column:
        return self._columns[name]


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
    def _joins(self) -> dict[str, dict[str, dict[str, str]]]:
        joins: dict[str, dict[str, dict[str, str]]] = {t.full_name: {} for t in self.tables}
        for table in self.tables:
            for link in table.relationships:
                other = self[link.table].full_name
                joins[table.full_name][other] = link.on
                joins[other].setdefault(table.full_name, {b: a for a, b in link.on.items()})
        return joins

    def table(self, name: str) -> Table | None:
        """By its full name, or by its own if no other schema has one like it."""
        return self._tables.get(name)

    def __getitem__(self, name: str) -> Table:
        return self._tables[name]

    def joins(self, table: str) -> dict[str, dict[str, str]]:
        """The related tables' full names, whichever side declared the link: ours to theirs."""
        return self._joins[self[table].full_name]
