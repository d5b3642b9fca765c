"""What Claude fills in: a plan without recursion, each part citing the words that it reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import BaseModel, Field

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.catalog.values import typed
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.plan import (
    Aggregate,
    Average,
    Comparison,
    Condition,
    Function,
    Hop,
    Now,
    Operand,
    Operator,
    Order,
    Part,
    Plan,
    Product,
    Related,
    Rollup,
    Unit,
    any_of,
    both,
    through,
)

_PATH = "The related tables to pass through, each as `table`, or `table via ours=theirs`."


class Value(BaseModel):
    path: list[str] = Field(description=f"{_PATH} Empty for the table itself.")
    columns: list[str] = Field(description="One; several to multiply; none to count rows.")
    part: Unit | None = Field(description="Of a date.")
    function: Function | None = Field(description="With a path, over each row's related rows.")
    distinct: bool
    subset: int | None = Field(description="The index in `subsets` of the rows to add up.")


class Check(BaseModel):
    words: str = Field(description="The words of the request that ask for this, copied exactly.")
    value: Value
    operator: Operator
    constants: list[str] = Field(
        description="Stored codes, numbers, ISO dates, HH:MM, true, false."
    )
    against: Literal["constants", "column", "average", "now"] = Field(
        description="With `now`, the one constant is the minutes to add to the present moment."
    )
    column: str = Field(description="The other column, or what the average is within; else empty.")
    column_path: list[str] = Field(description=f"{_PATH} Empty unless `column` is another table's.")


class Clause(BaseModel):
    any_of: list[Check] = Field(description="Alternatives, of which one must hold. Usually one.")


class Subset(BaseModel):
    table: str
    all_of: list[Clause]


class Relation(BaseModel):
    words: str = Field(description="The words that name the related table, with any negation.")
    path: list[str] = Field(description=_PATH)
    negated: bool
    all_of: list[Clause]


class Sort(BaseModel):
    value: Value
    descending: bool


class Shape(BaseModel):
    words: list[str] = Field(description="The words that ask for anything below, copied exactly.")
    columns: list[Value] = Field(description="The only ones to show. Empty for all.")
    extras: list[Value] = Field(description="Shown besides those.")
    distinct: bool
    totals: list[Value]
    group_by: list[Value]
    having: list[Clause]
    order: list[Sort]
    limit: int | None
    limit_per: list[Value] = Field(description="For the first rows of each group.")
    random: bool


class RequestForm(BaseModel):
    not_understood: list[str] = Field(description="Words that matter and that you cannot place.")
    refines_previous: bool
    replaces: list[str] = Field(description="Columns whose tests in the previous query must go.")
    table: str
    table_words: str
    all_of: list[Clause]
    related: list[Relation]
    subsets: list[Subset]
    shape: Shape
    filler: list[str] = Field(description="The remaining words, which ask for nothing.")

    def checks(self) -> Iterator[Check]:
        parts = [self.all_of, self.shape.having]
        parts += [each.all_of for each in self.related] + [each.all_of for each in self.subsets]
        return (check for clauses in parts for clause in clauses for check in clause.any_of)


def plan_of(form: RequestForm, catalog: Catalog, today: date) -> Plan:
    """What the form itself asks. Raises LookupError or ValueError for what the catalog lacks."""
    table, shape = catalog[form.table], form.shape
    reader = _Reader(catalog, today, form.subsets)

    def operands(values: Sequence[Value]) -> tuple[Operand, ...]:
        return tuple(dict.fromkeys(reader.operand(each, table) for each in values))

    related = []
    for relation in form.related:
        path = reader.path(relation.path, table)
        found = through(path, reader.where(relation.all_of, catalog[path[-1].table]))
        related.append(negate(found) if relation.negated else found)
    return Plan.model_validate(
        {
            "table": table.full_name,
            "where": both(reader.where(form.all_of, table), *related),
            "columns": operands(shape.columns),
            "extras": operands(shape.extras),
            "distinct": shape.distinct,
            "aggregates": operands(shape.totals),
            "group_by": operands(shape.group_by),
            "having": reader.where(shape.having, table),
            "order": [
                Order(field=reader.operand(key.value, table), descending=key.descending)
                for key in shape.order
            ],
            "limit": shape.limit,
            "limit_per": operands(shape.limit_per),
            "shuffle": today.toordinal() if shape.random else None,
        }
    )


@dataclass(frozen=True)
class _Reader:
    catalog: Catalog
    today: date
    subsets: Sequence[Subset]

    def path(self, steps: Sequence[str], table: Table) -> tuple[Hop, ...]:
        hops = (
            Hop(table=name, via=via or None)
            for name, _, via in (s.partition(" via ") for s in steps)
        )
        return tuple(link.hop for link in self.catalog.follow(table, tuple(hops)))

    def where(self, clauses: Sequence[Clause], table: Table) -> Condition | None:
        return both(*(any_of(self._test(c, table) for c in clause.any_of) for clause in clauses))

    def operand(self, value: Value, table: Table) -> Operand:
        path, names = self.path(value.path, table), value.columns
        if value.function is None:
            (name,) = names
            plain = Related(path=path, column=name) if path else name
            return Part(part=value.part, of=plain) if value.part else plain
        rows, where = self.catalog[path[-1].table] if path else table, None
        if value.subset is not None:  # a subset's own tests use no other subset
            where = _Reader(self.catalog, self.today, ()).where(
                self.subsets[value.subset].all_of, rows
            )
        field = Product(factors=tuple(names)) if names[1:] else next(iter(names), None)
        total = Aggregate(
            function=value.function, field=field, distinct=value.distinct, where=where
        )
        return Rollup(path=path, total=total) if path else total

    def _other(self, check: Check, table: Table) -> Operand:
        if check.against == "now":
            return Now(minutes_ahead=int(check.constants[0]))
        if check.against == "average":
            return Average(average=self.operand(check.value, table), within=check.column or None)
        path = self.path(check.column_path, table)
        return Related(path=path, column=check.column) if path else check.column

    def _test(self, check: Check, table: Table) -> Comparison:
        field, operator = self.operand(check.value, table), check.operator
        if check.against != "constants":
            return Comparison(field=field, operator=operator, other=self._other(check, table))
        column = column_of(field, table, self.catalog)
        values = tuple(typed(each, column, self.today) for each in check.constants)
        is_list = operator in ("IN", "NOT IN") or len(values) > 1
        value = values if is_list else next(iter(values), None)
        return Comparison(field=field, operator=operator, value=value)
