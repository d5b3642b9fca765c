"""What a request asks for, typed. No SQL and no Portuguese.

Missing values follow three rules:

- The empty text and NULL are the same absence: `= ""` matches both and `!= ""` neither.
- `!=`, `NOT IN` and `NOT LIKE` keep exactly the rows that their positive forms leave out, so
  "não roubados" keeps rows whose code is NULL or empty.
- `<`, `<=`, `>`, `>=`, `BETWEEN` and comparisons between two columns never match NULL.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar, cast, get_args

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")

Scalar = bool | int | float | str
"""Dates are ISO text, times are HH:MM, and money is in reais."""
_SCALARS = frozenset(get_args(Scalar))

Operator = Literal[
    "=", "!=", ">", ">=", "<", "<=", "IN", "NOT IN", "BETWEEN", "LIKE", "NOT LIKE",
    "IS NULL", "IS NOT NULL",
]  # fmt: skip
Function = Literal["count", "sum", "avg", "min", "max", "share"]
Unit = Literal[
    "day", "week", "month", "quarter", "year", "month_of_year", "day_of_month", "weekday", "hour",
    "time",
]  # fmt: skip


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Hop(Node):
    """A step to a related table. `via` picks the link, where there are several."""

    table: str
    via: str | None = None


class Related(Node):
    """A column of another table. Only a group's key may have several values for one row."""

    path: tuple[Hop, ...]
    column: str


class Part(Node):
    """Of a date. From `day` to `quarter` it is the period's first day; Monday is weekday 1."""

    part: Unit
    of: str | Related


class Product(Node):
    factors: tuple[str, ...]


class Aggregate(Node):
    """Over the rows that satisfy `where`. With no field, `count` and `share` count rows.

    A `share` is a percentage: of the rows that satisfy `where` among all, or else of each group
    among all groups.
    """

    function: Function
    field: Operand | None = None
    distinct: bool = False
    where: Condition | None = None


class Rollup(Node):
    """An aggregate over each row's related rows, each of which counts once."""

    path: tuple[Hop, ...]
    total: Aggregate


class Average(Node):
    """Over the rows that satisfy `where`, and that share this row's `within`."""

    average: Operand
    within: str | None = None
    where: Condition | None = None


class Now(Node):
    """The moment when the query runs, moved by some minutes."""

    minutes_ahead: int


Operand = str | Related | Part | Product | Aggregate | Rollup | Average | Now
"""Text is a column of the table itself."""


class Comparison(Node):
    """`IN` and `NOT IN` take a list, `BETWEEN` two included ends, and the null checks nothing.

    `LIKE` takes an SQL pattern, escaped with a backslash. Text ignores case and accents.
    """

    field: Operand
    operator: Operator
    value: Scalar | tuple[Scalar, ...] | None = None
    other: Operand | None = None
    """Takes the place of `value`."""
    by_name: bool = False
    """If no row has exactly this text, the rows that have it as whole words."""

    @property
    def values(self) -> tuple[Scalar, ...]:
        if self.value is None:
            return ()
        return self.value if isinstance(self.value, tuple) else (self.value,)


class AllOf(Node):
    all: tuple[Condition, ...]


class AnyOf(Node):
    any: tuple[Condition, ...]


class Exists(Node):
    """Some row of a related table satisfies `where`; or none does, if `negated`."""

    exists: str
    via: str | None = None
    where: Condition | None = None
    negated: bool = False

    @property
    def hop(self) -> Hop:
        return Hop(table=self.exists, via=self.via)


Condition = Comparison | AllOf | AnyOf | Exists


class Order(Node):
    field: Operand
    descending: bool = False
    ranks: bool = False
    """It picks the first rows, among which a row with no value has no place."""


class Plan(Node):
    """With `aggregates`, `columns` is empty, and `having` and `order` are about the groups."""

    table: str
    where: Condition | None = None
    columns: tuple[Operand, ...] = ()
    """None stands for all the table's."""
    extras: tuple[Operand, ...] = ()
    """Shown after `columns`."""
    distinct: bool = False
    aggregates: tuple[Aggregate, ...] = ()
    group_by: tuple[Operand, ...] = ()
    having: Condition | None = None
    order: tuple[Order, ...] = ()
    limit: int | None = None
    limit_per: tuple[Operand, ...] = ()
    """The limit holds for each value of these."""
    shuffle: int | None = None
    """The seed of a random order, so that the same query gives the same sample."""

    @property
    def most_rows(self) -> int | None:
        return None if self.limit_per else self.limit


def conjuncts(condition: Condition | None) -> tuple[Condition, ...]:
    if condition is None:
        return ()
    return condition.all if isinstance(condition, AllOf) else (condition,)


def all_of(conditions: Iterable[Condition]) -> Condition:
    parts = _distinct([part for each in conditions for part in conjuncts(each)])
    return parts[0] if len(parts) == 1 else AllOf(all=parts)


def both(*conditions: Condition | None) -> Condition | None:
    present = [each for each in conditions if each is not None]
    return all_of(present) if present else None


def any_of(conditions: Iterable[Condition]) -> Condition:
    groups = [each.any if isinstance(each, AnyOf) else (each,) for each in conditions]
    parts = _distinct([part for group in groups for part in group])
    return parts[0] if len(parts) == 1 else AnyOf(any=parts)


def _distinct(parts: list[Condition]) -> tuple[Condition, ...]:
    return tuple(dict.fromkeys(parts) if parts[1:] else parts)  # a lone part need not be hashed


def through(path: tuple[Hop, ...], where: Condition | None) -> Condition:
    """Some row at the end of the path satisfies `where`."""
    for hop in reversed(path):
        where = Exists(exists=hop.table, via=hop.via, where=where)
    assert where is not None
    return where


def leaves(condition: Condition | None) -> Iterator[Comparison | Exists]:
    """The tests on one table. What an `Exists` asks of its own table is not entered."""
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.all if isinstance(condition, AllOf) else condition.any:
            yield from leaves(part)
    elif condition is not None:
        yield condition


def walk(node: object, table: str) -> list[tuple[Node, str]]:
    """Every node of a plan or of a part of one, with the table that it is said of."""
    found = [(node, table)] if isinstance(node, Node) else []
    parts: Iterable[object] = node if type(node) is tuple else vars(node).values() if found else ()
    if type(node) is Exists:
        parts, table = [node.where], node.exists
    elif type(node) is Rollup:
        parts, table = [node.total], node.path[-1].table
    for part in parts:
        if part and type(part) not in _SCALARS:
            found += walk(part, table)
    return found


def replaced(node: T, old: Node, new: Node) -> T:
    """With `new` wherever `old` was."""
    if node == old:
        return cast(T, new)
    if isinstance(node, tuple):
        return cast(T, tuple(replaced(each, old, new) for each in node))
    if isinstance(node, Node):
        return node.model_copy(update={name: replaced(part, old, new) for name, part in node})
    return node


def tables_of(plan: Plan) -> list[str]:
    """Its own, and then the related ones."""
    names = [plan.table]
    for node, _ in walk(plan, plan.table):
        if isinstance(node, Exists):
            names.append(node.exists)
        elif isinstance(node, Related | Rollup):
            names += (hop.table for hop in node.path)
    return list(dict.fromkeys(names))


for _model in (Aggregate, Rollup, Average, Comparison, AllOf, AnyOf, Exists, Order, Plan):
    _model.model_rebuild()
