"""What a request asks for, typed. No SQL and no Portuguese.

Missing values follow three rules:

- The empty text and NULL are the same absence: `= ""` matches both and `!= ""` neither.
- `!=`, `NOT IN` and `NOT LIKE` keep exactly the rows that their positive forms leave out, so
  "não roubados" keeps rows whose code is NULL or empty.
- `<`, `<=`, `>`, `>=` and `BETWEEN` never match NULL.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import BaseModel, ConfigDict

Scalar = bool | int | float | str
"""Dates are ISO text, and money is in reais."""

Operator = Literal[
    "=", "!=", ">", ">=", "<", "<=", "IN", "NOT IN", "BETWEEN", "LIKE", "NOT LIKE",
    "IS NULL", "IS NOT NULL",
]  # fmt: skip
Function = Literal["count", "sum", "avg", "min", "max"]


class Node(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Comparison(Node):
    """`IN` and `NOT IN` take a list, `BETWEEN` two included ends, and the null checks nothing.

    `LIKE` takes an SQL pattern, escaped with a backslash, and ignores case.
    """

    field: str
    operator: Operator
    value: Scalar | tuple[Scalar, ...] | None = None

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
    where: Condition | None = None
    negated: bool = False


Condition = Comparison | AllOf | AnyOf | Exists


class Order(Node):
    field: str
    descending: bool = False


class Aggregate(Node):
    """Only `count` may have no field: it then counts rows."""

    function: Function
    field: str | None = None
    distinct: bool = False


class Plan(Node):
    """With `aggregates`, `columns` is empty and `order` names only fields of `group_by`."""

    table: str
    where: Condition | None = None
    columns: tuple[str, ...] = ()
    distinct: bool = False
    aggregates: tuple[Aggregate, ...] = ()
    group_by: tuple[str, ...] = ()
    order: tuple[Order, ...] = ()
    limit: int | None = None


def conjuncts(condition: Condition | None) -> tuple[Condition, ...]:
    if condition is None:
        return ()
    return condition.all if isinstance(condition, AllOf) else (condition,)


def all_of(conditions: Iterable[Condition]) -> Condition:
    parts = tuple(dict.fromkeys(part for each in conditions for part in conjuncts(each)))
    return parts[0] if len(parts) == 1 else AllOf(all=parts)


def any_of(conditions: Iterable[Condition]) -> Condition:
    groups = (each.any if isinstance(each, AnyOf) else (each,) for each in conditions)
    parts = tuple(dict.fromkeys(part for group in groups for part in group))
    return parts[0] if len(parts) == 1 else AnyOf(any=parts)


def leaves(condition: Condition | None) -> Iterator[Comparison | Exists]:
    """The tests on one table. What an `Exists` asks of its own table is not entered."""
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.all if isinstance(condition, AllOf) else condition.any:
            yield from leaves(part)
    elif condition is not None:
        yield condition
