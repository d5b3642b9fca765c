"""What Claude fills in: a plan without recursion, each part citing the words that it reads."""

from collections.abc import Sequence
from datetime import date

from pydantic import BaseModel, Field

from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.catalog.values import typed
from lastro_query_interpreter.plan import (
    Aggregate,
    Comparison,
    Condition,
    Exists,
    Function,
    Operator,
    Order,
    Plan,
    all_of,
    any_of,
    conjuncts,
)


class Check(BaseModel):
    words: str = Field(description="The words of the request that ask for this, copied exactly.")
    column: str
    operator: Operator
    values: list[str] = Field(description="Stored codes, plain numbers, ISO dates, true or false.")


class Clause(BaseModel):
    any_of: list[Check] = Field(description="Alternatives, of which one must hold. Usually one.")


class Relation(BaseModel):
    words: str = Field(description="The words that name the related table, with any negation.")
    table: str
    negated: bool
    all_of: list[Clause]


class Total(BaseModel):
    function: Function
    column: str | None = Field(description="Null counts rows.")


class Sort(BaseModel):
    column: str
    descending: bool


class Shape(BaseModel):
    words: list[str] = Field(description="The words that ask for anything below, copied exactly.")
    columns: list[str]
    distinct: bool
    totals: list[Total]
    group_by: list[str]
    order: list[Sort]
    limit: int | None


class RequestForm(BaseModel):
    not_understood: list[str] = Field(description="Words that matter and that you cannot place.")
    refines_previous: bool
    table: str
    table_words: str
    all_of: list[Clause]
    related: list[Relation]
    shape: Shape
    filler: list[str] = Field(description="The remaining words, which ask for nothing.")

    def parts(self) -> list["RequestForm | Relation"]:
        """What is asked of each table."""
        return [self, *self.related]

    def checks(self) -> list[Check]:
        return [c for part in self.parts() for clause in part.all_of for c in clause.any_of]


def plan_of(form: RequestForm, catalog: Catalog, previous: Plan | None, today: date) -> Plan:
    """Raises LookupError or ValueError for what the catalog does not have."""
    table = catalog[form.table]
    conditions = _conditions(form.all_of, table, today)
    for relation in form.related:
        other = catalog[relation.table]
        inner = _conditions(relation.all_of, other, today)
        where = all_of(inner) if inner else None
        conditions.append(Exists(exists=other.full_name, where=where, negated=relation.negated))
    plan = _shaped(table, form.shape)
    if form.refines_previous:
        if previous is None or previous.table != table.full_name:
            raise ValueError("nothing to refine")
        conditions = [*conjuncts(previous.where), *conditions]
        plan = previous.model_copy(update={name: part for name, part in plan if part})
    return plan.model_copy(update={"where": all_of(conditions) if conditions else None})


def _shaped(table: Table, shape: Shape) -> Plan:
    return Plan(
        table=table.full_name,
        columns=tuple(dict.fromkeys(shape.columns)),
        distinct=shape.distinct,
        aggregates=tuple(Aggregate(function=t.function, field=t.column) for t in shape.totals),
        group_by=tuple(dict.fromkeys(shape.group_by)),
        order=tuple(Order(field=key.column, descending=key.descending) for key in shape.order),
        limit=shape.limit,
    )


def _conditions(clauses: Sequence[Clause], table: Table, today: date) -> list[Condition]:
    return [any_of(_comparison(c, table, today) for c in clause.any_of) for clause in clauses]


def _comparison(check: Check, table: Table, today: date) -> Comparison:
    values = tuple(typed(value, table[check.column], today) for value in check.values)
    is_list = check.operator in ("IN", "NOT IN") or len(values) > 1
    value = values if is_list else next(iter(values), None)
    return Comparison(field=check.column, operator=check.operator, value=value)
