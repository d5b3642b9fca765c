"""Requests for data: Portuguese in, checked SQL and rows out. Served by the query-interpreter."""

from typing import Literal
from uuid import UUID

from pydantic import AwareDatetime, Field, JsonValue

from lastro_contracts.base import Done, ItemT, Model, Ordinal, Page, Paging, Text
from lastro_contracts.envelope import Event, Request
from lastro_contracts.problems import Problem, Rejected

DEFAULT_ROWS = 100
MAX_ROWS = 1_000
MAX_EXPORT_ROWS = 50_000
EXPORT_SECONDS = 45

Operator = Literal[
    "=", "!=", ">", ">=", "<", "<=", "LIKE", "NOT LIKE", "IN", "BETWEEN", "IS NULL", "IS NOT NULL"
]


def _unless_refused(result: ItemT | None, refusal: Problem | None) -> ItemT:
    if refusal is not None:
        raise Rejected(**dict(refusal))
    assert result is not None
    return result


class Filter(Model):
    """One column against a value. Dates are ISO dates, and money is in reais."""

    field: str
    operator: Operator
    value: JsonValue = None
    """A list for `IN`, and both ends for `BETWEEN`."""


class AllOf(Model):
    all: list["Where"]


class AnyOf(Model):
    any: list["Where"]


class Related(Model):
    table_name: str
    via: str | None = None
    """The columns that link the two, as `ours=theirs`, where the tables have several links."""
    negated: bool
    """True asks for rows that have no such related row."""
    where: "Where"


class Exists(Model):
    exists: Related


class Computed(Model):
    """A test on more than one column's own value: a total, an average, a part of a date."""

    computed: str
    """In Portuguese."""


Where = Filter | AllOf | AnyOf | Exists | Computed


class Entity(Model):
    name: str
    """What people call it."""
    table_name: str


class Query(Model):
    id: UUID
    sql: str
    parameters: list[JsonValue]
    """The values bound to $1, $2 and so on."""
    is_valid: bool = True
    most_rows: int | None = None
    """How many rows the prompt asked for. No `limit` gets more."""


class Interpretation(Model):
    id: UUID
    status: Literal["ready"] = "ready"
    prompt: str
    summary: str
    """What was understood, in Portuguese."""
    confidence: float = Field(ge=0, le=1)
    entities: list[Entity]
    """The table whose rows are wanted, and then the related ones."""
    where: AllOf
    filters: list[Filter]
    """The conjuncts of `where` that are plain comparisons."""
    filters_complete: bool
    """Whether `filters` is all of `where`."""
    query: Query
    refines: UUID | None = None
    """The query that the prompt went on from, if it was a follow-up."""
    reader: Literal["local", "claude"]
    created_at: AwareDatetime


class Prompt(Model):
    prompt: Text
    previous: UUID | None = None
    """The query that a follow-up, such as "agora só os black", refines."""


class UnknownTerm(Model):
    term: str
    prompt: str


class Interpreted(Model):
    """An interpretation or a refusal. A refusal is a result, since it may ask a gestor."""

    interpretation: Interpretation | None = None
    steps: list[str] = Field(default_factory=list)
    """What each stage of the reading found, in Portuguese."""
    refusal: Problem | None = None
    unknown_terms: list[UnknownTerm] = Field(default_factory=list)

    def accepted(self) -> Interpretation:
        return _unless_refused(self.interpretation, self.refusal)


class InterpretPrompt(Request[Interpreted]):
    topic_name = "query.interpret"
    prompt: Prompt
    conversation_id: str | None = None
    """Its query is erased with it, and it is the one to ask a gestor about `unknown_terms`."""


class TermUnknown(Event):
    topic_name = "query.term_unknown"
    unknown: UnknownTerm


class Recognition(Model):
    is_data_request: bool
    may_refine: bool = False
    """It has the form of a follow-up to the previous query, with a term that is not known."""


class RecognisePrompt(Request[Recognition]):
    """Whether a text is about the catalog's data. Stores nothing, and never asks Claude."""

    topic_name = "query.recognise"
    prompt: Prompt


class GetQuery(Request[Interpretation]):
    topic_name = "query.get"
    query_id: UUID


class ShareQuery(Request[Done]):
    """Let any client that has its id read it, run it and refine it."""

    topic_name = "query.share"
    query_id: UUID


class RowLimit(Model):
    limit: int | None = Field(default=None, ge=1, le=MAX_ROWS)
    """By default, as many as the prompt asked for, or else 100; in CSV, up to 50,000."""
    offset: Ordinal | None = None
    """Rows to skip. Send 0 for the first page: it fixes the order, so that pages never overlap."""


class Extent(Model):
    columns: list[str]
    masked_columns: list[str]
    row_count: int
    is_partial: bool
    """More rows match than were returned."""
    notice: str | None = None
    """In Portuguese: which filter left no rows, or why there are fewer than the limit."""
    sql: str = ""
    """Gives these rows in any SQL client: it has the values, the limit and the offset in it."""


class Rows(Extent):
    rows: list[dict[str, JsonValue]]


class Grid(Extent):
    """Rows without their keys, so that more of them fit in a message."""

    cells: list[list[JsonValue]]

    def keyed(self) -> Rows:
        rows = [dict(zip(self.columns, row, strict=True)) for row in self.cells]
        return Rows(rows=rows, **self.model_dump(exclude={"cells"}))


class Executed(Model):
    """Rows or a refusal. A refusal is a result, since it leaves an audit record too."""

    grid: Grid | None = None
    rest: list[UUID] = Field(default_factory=list)
    """The batches of an export that follow the grid's own cells."""
    refusal: Problem | None = None

    def accepted(self) -> Grid:
        return _unless_refused(self.grid, self.refusal)


class ExecuteQuery(Request[Executed]):
    topic_name = "query.execute"
    query_id: UUID
    rows: RowLimit = RowLimit()
    is_export: bool = False


class Batch(Model):
    cells: list[list[JsonValue]]


class TakeBatch(Request[Batch]):
    """Each can be taken once, within a few minutes."""

    topic_name = "query.take_batch"
    batch_id: UUID


class Execution(Model):
    """The audit record of one run. It holds no rows."""

    query_id: UUID
    client: str
    sql: str
    looked_up: list[str] = Field(default_factory=list)
    """The sensitive columns that it searched by. The value is in the query's prompt."""
    row_count: int | None
    failure: str | None
    """The code of the refusal, if it was refused."""
    milliseconds: int
    executed_at: AwareDatetime


class ListExecutions(Request[Page[Execution]]):
    topic_name = "query.executions"
    paging: Paging = Paging()


class CatalogValue(Model):
    value: JsonValue
    meaning: str
    terms: list[str]


class CatalogColumn(Model):
    name: str
    type: str
    description: str
    terms: list[str]
    sensitive: bool
    values: list[CatalogValue]


class CatalogCondition(Model):
    terms: list[str]
    meaning: str
    learned: bool
    """Taught by a gestor, rather than written in the catalog."""


class CatalogSource(Entity):
    """A table, and the words that may be used about it."""

    description: str
    terms: list[str]
    columns: list[CatalogColumn]
    conditions: list[CatalogCondition]
    related: list[str]
    examples: list[str]
    """Prompts that work."""


class ListSources(Request[Page[CatalogSource]]):
    topic_name = "catalog.sources"
    paging: Paging = Paging()


class LearnedTerm(Model):
    id: UUID
    """That of the answer that taught it."""
    term: str
    table_name: str
    meaning: str
    definition: str
    """The condition that was kept, in words. Nothing else of the gestor's answer is."""
    author: str
    help_request_id: UUID
    learned_at: AwareDatetime


class ListTerms(Request[Page[LearnedTerm]]):
    topic_name = "catalog.terms"
    paging: Paging = Paging()


class UndoTerm(Request[LearnedTerm]):
    topic_name = "catalog.undo_term"
    term_id: UUID
