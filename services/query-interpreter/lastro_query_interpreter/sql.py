"""A checked plan as one SELECT. Identifiers come from the catalog, quoted; values are bound."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from sqlglot import exp
from sqlglot.dialects.postgres import Postgres
from sqlglot.expressions import DType

from lastro_contracts.queries import DEFAULT_ROWS, MAX_ROWS
from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Catalog, Column, Table
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    Plan,
    Scalar,
    leaves,
)

Bound = bool | int | str | Decimal | date
_Node = exp.Expr

_POSTGRES = Postgres()
_BIGINT = range(-(2**63), 2**63)
_ORDERINGS = {">": exp.GT, ">=": exp.GTE, "<": exp.LT, "<=": exp.LTE}
_FUNCTIONS = {"count": exp.Count, "sum": exp.Sum, "avg": exp.Avg, "min": exp.Min, "max": exp.Max}
# A catalog's `text` may be a uuid or an enum, its `money` PostgreSQL's own, and so on.
_COMPARED_AS = {
    "text": DType.TEXT,
    "number": DType.DECIMAL,
    "money": DType.DECIMAL,
    "timestamp": DType.DATE,
}
_SHOWN_AS = {"money": DType.DECIMAL, "other": DType.TEXT}


@dataclass(frozen=True)
class Output:
    name: str
    source: Column | None
    """The column whose values it reveals. A count reveals none."""


@dataclass(frozen=True)
class Statement:
    sql: str
    parameters: Sequence[Bound]
    outputs: Sequence[Output] = ()


def row_limit(plan: Plan, asked: int | None = None) -> int:
    """The smallest of what the prompt asked for, what the call asks for, and the ceiling."""
    wanted = [limit for limit in (plan.limit, asked) if limit] or [DEFAULT_ROWS]
    return min(*wanted, MAX_ROWS)


def render(plan: Plan, catalog: Catalog, limit: int) -> Statement:
    scope = _Scope.over(catalog, plan.table, plan.where)
    table = scope.table
    names = plan.group_by if plan.aggregates else plan.columns or [c.name for c in table.columns]
    outputs = [Output(name, table[name]) for name in names]
    # Where rows are merged, PostgreSQL sorts only by what is selected.
    sorted_by = {key.field for key in plan.order if plan.distinct or plan.aggregates}

    def cell(name: str) -> _Node:
        return scope.measured(name) if name in sorted_by else scope.shown(name)

    projections = [scope.named(cell(name), name) for name in names]
    for aggregate in plan.aggregates:
        outputs.append(_output_of(aggregate, table, taken={each.name for each in outputs}))
        projections.append(scope.named(scope.aggregated(aggregate), outputs[-1].name))

    select = scope.select(projections, plan.where)
    if plan.distinct and not plan.aggregates:
        select.set("distinct", exp.Distinct())
    if plan.aggregates and plan.group_by:
        select.set("group", exp.Group(expressions=[cell(name) for name in plan.group_by]))
    if plan.order:
        keys = [
            exp.Ordered(this=scope.measured(key.field), desc=key.descending, nulls_first=False)
            for key in plan.order
        ]
        select.set("order", exp.Order(expressions=keys))
    select.set("limit", exp.Limit(expression=exp.Literal.number(limit)))
    return Statement(_POSTGRES.generate(select, copy=False), scope.parameters, outputs)


def render_probes(
    table: str, conditions: Sequence[Condition | None], catalog: Catalog
) -> Statement:
    """One row that says, for each condition, whether any row satisfies it."""
    scope = _Scope(catalog, catalog[table], [], depth=0)
    probes = [exp.Exists(this=scope.select([exp.Literal.number(1)], each)) for each in conditions]
    return Statement(_POSTGRES.generate(exp.Select(expressions=probes)), scope.parameters)


def _output_of(aggregate: Aggregate, table: Table, taken: set[str]) -> Output:
    name = "_".join(filter(None, [aggregate.function, aggregate.field]))
    while name in taken:
        name += "_"
    reveals = aggregate.field if aggregate.function != "count" else None
    return Output(name, table[reveals] if reveals else None)


def _quoted(name: str) -> exp.Identifier:
    return exp.Identifier(this=name, quoted=True)


def _cast(node: _Node, to: DType | None) -> _Node:
    return exp.Cast(this=node, to=exp.DataType(this=to)) if to else node


def _is_null(node: _Node) -> _Node:
    return exp.Is(this=node, expression=exp.Null())


def _not(node: _Node) -> _Node:
    return exp.Not(this=exp.Paren(this=node))


@dataclass(frozen=True)
class _Scope:
    """One table in one SELECT. Nested ones share the list of parameters."""

    catalog: Catalog
    table: Table
    parameters: list[Bound]
    depth: int | None
    """Numbers the table's alias. None where there is one table, which needs no alias."""

    @classmethod
    def over(cls, catalog: Catalog, table: str, where: Condition | None) -> "_Scope":
        nests = any(isinstance(leaf, Exists) for leaf in leaves(where))
        return cls(catalog, catalog[table], [], depth=0 if nests else None)

    def select(self, projections: list[_Node], where: Condition | None) -> exp.Select:
        schema, alias = self.table.schema_name, self._alias()
        source = exp.Table(
            this=_quoted(self.table.name),
            db=_quoted(schema) if schema else None,
            alias=exp.TableAlias(this=alias) if alias else None,
        )
        select = exp.Select(expressions=projections).from_(source, copy=False)
        return select.where(self._test(where), copy=False) if where else select

    def named(self, node: _Node, name: str) -> _Node:
        return node if isinstance(node, exp.Column) else exp.Alias(this=node, alias=_quoted(name))

    def shown(self, name: str) -> _Node:
        return _cast(self._column(name), _SHOWN_AS.get(self.table[name].type))

    def measured(self, name: str) -> _Node:
        """To be sorted or summed. A number stored as text would put 10 ahead of 9."""
        return self._compared(name) if self.table[name].type == "number" else self.shown(name)

    def aggregated(self, aggregate: Aggregate) -> _Node:
        operand: _Node = exp.Star()
        if name := aggregate.field:
            operand = (
                self._compared(name) if self.table[name].type == "text" else self.measured(name)
            )
            operand = exp.Distinct(expressions=[operand]) if aggregate.distinct else operand
        return _FUNCTIONS[aggregate.function](this=operand)

    def _alias(self) -> exp.Identifier | None:
        return None if self.depth is None else _quoted(f"t{self.depth}")

    def _column(self, name: str) -> _Node:
        return exp.Column(this=_quoted(name), table=self._alias())

    def _compared(self, name: str) -> _Node:
        return _cast(self._column(name), _COMPARED_AS.get(self.table[name].type))

    def _test(self, condition: Condition) -> _Node:
        match condition:
            case AllOf(all=parts):
                return exp.and_(*map(self._test, parts), copy=False) if parts else exp.true()
            case AnyOf(any=parts):
                return exp.or_(*map(self._test, parts), copy=False) if parts else exp.false()
            case Exists():
                return self._exists(condition)
            case Comparison():
                return self._comparison(condition)

    def _exists(self, related: Exists) -> _Node:
        table = self.catalog[related.exists]
        inner = _Scope(self.catalog, table, self.parameters, (self.depth or 0) + 1)
        select = inner.select([exp.Literal.number(1)], related.where)
        for ours, theirs in self.catalog.joins(self.table.full_name)[table.full_name].items():
            keys = inner._column(theirs), self._column(ours)
            if (table[theirs].type == "text") != (self.table[ours].type == "text"):
                # Any key can be written as text, while not any text is a number.
                keys = _cast(keys[0], DType.TEXT), _cast(keys[1], DType.TEXT)
            link = exp.EQ(this=keys[0], expression=keys[1])
            select.where(link, copy=False)
        found = exp.Exists(this=select)
        return exp.Not(this=found) if related.negated else found

    def _comparison(self, test: Comparison) -> _Node:
        name, operator = test.field, test.operator
        if operator in ("IS NULL", "IS NOT NULL"):
            missing = _is_null(self._column(name))
            return missing if operator == "IS NULL" else _not(missing)
        operand = self._compared(name)
        values = [self._bind(self.table[name], value) for value in test.values]
        if operator in _ORDERINGS:
            return _ORDERINGS[operator](this=operand, expression=values[0])
        if operator == "BETWEEN":
            return exp.Between(this=operand, low=values[0], high=values[1])
        return self._matching(test, operand, values)

    def _matching(self, test: Comparison, operand: _Node, values: list[_Node]) -> _Node:
        """Equality, lists and patterns, with NULL on the side where the plan's rules put it."""
        negated = test.operator in ("!=", "NOT IN", "NOT LIKE")
        is_pattern = test.operator in ("LIKE", "NOT LIKE")
        node: _Node
        if is_pattern:
            node = exp.ILike(this=operand, expression=values[0])
        elif len(values) == 1:
            node = (exp.NEQ if negated else exp.EQ)(this=operand, expression=values[0])
        else:
            node = exp.In(this=operand, expressions=values)
        if negated and not isinstance(node, exp.NEQ):
            node = _not(node)
        if negated != (not is_pattern and "" in test.values):
            return exp.Or(this=node, expression=_is_null(self._column(test.field)))
        return node

    def _bind(self, column: Column, value: Scalar) -> _Node:
        bound, kind = bound_as(column, value)
        self.parameters.append(bound)
        return _cast(exp.Parameter(this=exp.Literal.number(len(self.parameters))), kind)


def bound_as(column: Column, value: Scalar) -> tuple[Bound, DType | None]:
    if column.type in TEMPORAL:
        return date.fromisoformat(str(value)), DType.DATE
    if column.type not in NUMERIC:
        return (value if isinstance(value, bool) else str(value)), None
    number = Decimal(str(value)) * (100 if column.cents else 1)
    # A whole number is bound as one, or an index on the column would go unused.
    if column.type == "integer" and number == int(number) and int(number) in _BIGINT:
        return int(number), DType.BIGINT
    return number, DType.DECIMAL
