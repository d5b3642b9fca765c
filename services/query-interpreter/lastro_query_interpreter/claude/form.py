"""What Claude fills in: a plan without recursion, each part citing the words that it reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
    columns: list[str] = Field(description="One; several to multiply; none for the rows as such.")
    part: Unit | None = Field(description="Of a date.")
    function: Function | None = Field(
        description="Over each row's related rows if the path leads to several, else over all."
    )
    distinct: bool
    subset: int | None = Field(description="The index in `subsets` of the rows that count.")


class Check(BaseModel):
    words: str = Field(description="The words of the request that ask for this, copied exactly.")
    value: Value
    operator: Operator
    constants: list[str] = Field(
        description="Stored codes, numbers, ISO dates, HH:MM, true, false."
    )
    against: Literal["constants", "name", "column", "average", "now", "rows"] = Field(
        description="`name`: the constant may be part of a name. `average`: over `value.subset`. "
        "`now`: the constant is the minutes to add. `rows`: `value.path` leads to a row of "
        "`value.subset` (IS NOT NULL) or to none (IS NULL); with no path, the row itself is in it."
    )
    column: str = Field(description="The other column, or what the average is within; else empty.")
    column_path: list[str] = Field(description=f"{_PATH} Empty unless `column` is another table's.")


class Clause(BaseModel):
    any_of: list[Check] = Field(description="Alternatives, of which one must hold. Usually one.")


class Subset(BaseModel):
    table: str
    all_of: list[Clause] = Field(description="They may use only the subsets ahead of this one.")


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
    subsets: list[Subset]
    shape: Shape
    filler: list[str] = Field(description="The remaining words, which ask for nothing.")

    def checks(self) -> Iterator[Check]:
        parts = [self.all_of, self.shape.having, *(each.all_of for each in self.subsets)]
        return (check for clauses in parts for clause in clauses for check in clause.any_of)


def plan_of(form: RequestForm, catalog: Catalog, today: date) -> Plan:
    """What the form itself asks. Raises LookupError or ValueError for what the catalog lacks."""
    table, shape = catalog[form.table], form.shape
    reader = _Reader(catalog, today, form.subsets, set())

    def operands(values: Sequence[Value]) -> tuple[Operand, ...]:
        return tuple(dict.fromkeys(reader.operand(each, table) for each in values))

    plan = Plan.model_validate(
        {
            "table": table.full_name,
            "where": reader.where(form.all_of, table),
            "columns": operands(shape.columns),
            "extras": operands(shape.extras),
            "distinct": shape.distinct,
            "aggregates": operands(shape.totals),
            "group_by": operands(shape.group_by),
            "having": reader.where(shape.having, table),
            "order": [
                Order(
                    field=reader.operand(key.value, table),
                    descending=key.descending,
                    ranks=bool(shape.limit),
                )
                for key in shape.order
            ],
            "limit": shape.limit,
            "limit_per": operands(shape.limit_per),
            "shuffle": today.toordinal() if shape.random else None,
        }
    )
    if len(reader.used) < len(form.subsets):
        raise ValueError("a subset's words are cited, but select nothing")
    return plan


@dataclass(frozen=True)
class _Reader:
    catalog: Catalog
    today: date
    subsets: Sequence[Subset]
    used: set[int]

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
        field: Operand | None = (
            Product(factors=tuple(names)) if names[1:] else next(iter(names), None)
        )
        if path and all(link.to_one for link in self.catalog.follow(table, path)):
            (name,) = names
            field, path = Related(path=path, column=name), ()
        where = self._subset(value, self.catalog[path[-1].table] if path else table)
        total = Aggregate(
            function=value.function, field=field, distinct=value.distinct, where=where
        )
        return Rollup(path=path, total=total) if path else total

    def _subset(self, value: Value, table: Table) -> Condition | None:
        if (index := value.subset) is None:
            return None
        if index < 0 or self.catalog[self.subsets[index].table] is not table:
            raise ValueError("a subset of other rows")
        self.used.add(index)
        return replace(self, subsets=self.subsets[:index]).where(self.subsets[index].all_of, table)

    def _rows(self, check: Check, table: Table) -> Condition:
        path = self.path(check.value.path, table)
        where = self._subset(check.value, self.catalog[path[-1].table] if path else table)
        if not (path or where) or check.operator not in ("IS NULL", "IS NOT NULL"):
            raise ValueError("no test of rows")
        found = through(path, where)
        return negate(found) if check.operator == "IS NULL" else found

    def _other(self, check: Check, table: Table) -> Operand:
        if check.against == "now":
            return Now(minutes_ahead=int(check.constants[0]))
        if check.against == "average":
            field, where = self.operand(check.value, table), self._subset(check.value, table)
            return Average(average=field, within=check.column or None, where=where)
        path = self.path(check.column_path, table)
        return Related(path=path, column=check.column) if path else check.column

    def _test(self, check: Check, table: Table) -> Condition:
        if check.against == "rows":
            return self._rows(check, table)
        field, operator = self.operand(check.value, table), check.operator
        if check.against not in ("constants", "name"):
            return Comparison(field=field, operator=operator, other=self._other(check, table))
        column = column_of(field, table, self.catalog)
        values = tuple(typed(each, column, self.today) for each in check.constants)
        is_list = operator in ("IN", "NOT IN") or len(values) > 1
        value = values if is_list else next(iter(values), None)
        return Comparison(
            field=field, operator=operator, value=value, by_name=check.against == "name"
        )
