"""What follows from conditions, whatever their columns.

Comparisons change their answer only at their own constants, so trying each constant, a value on
either side of it, NULL and a stranger decides every question about one column.
"""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import islice, product
from typing import Any, TypeGuard

from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.model import TEMPORAL, Catalog, Column, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.plan import (
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    Operand,
    Rollup,
    Scalar,
    leaves,
)

Leaf = Comparison | Exists

_MOST_BRANCHES = 256
_ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


def is_plain(condition: Condition) -> TypeGuard[Comparison]:
    """A column of the table itself, against constants."""
    return (
        isinstance(condition, Comparison)
        and isinstance(condition.field, str)
        and condition.other is None
        and not condition.by_name
    )


def holds(test: Comparison, value: Scalar | None) -> bool:
    """Whether a stored value passes, by the rules for missing values in `plan`."""
    match test.operator:
        case "IS NULL" | "IS NOT NULL":
            return (value is None) == (test.operator == "IS NULL")
        case "=" | "IN" | "!=" | "NOT IN":
            listed = ("" if value is None else value) in test.values
            return listed == (test.operator in ("=", "IN"))
        case "LIKE" | "NOT LIKE":
            alike = value is not None and _like(str(test.value), str(value))
            return alike == (test.operator == "LIKE")
        case "BETWEEN":
            low, high = test.values
            return (
                value is not None and _ORDERINGS["<="](low, value) and _ORDERINGS["<="](value, high)
            )
        case _:
            return value is not None and _ORDERINGS[test.operator](value, test.value)


def implies(first: Condition, second: Condition, table: Table) -> bool:
    """True only when it can be shown, which takes two comparisons on one column."""
    if not (is_plain(first) and is_plain(second)):
        return first == second
    if first.field != second.field:
        return False
    if "LIKE" in first.operator + second.operator:
        return first == second
    trials = _trials((first, second), table[str(first.field)])
    return all(holds(second, value) for value in trials if holds(first, value))


def conflict(condition: Condition, table: Table, catalog: Catalog) -> tuple[Leaf, ...]:
    """Tests that no row can pass together, if they sink the whole condition; else nothing."""
    for leaf in leaves(condition):
        match leaf:
            case Exists(exists=other, where=where) if where:
                if conflict(where, catalog[other], catalog):
                    return (leaf,)
    clash: tuple[Leaf, ...] = ()
    for tried, branch in enumerate(_branches(condition)):
        clash = _clash(branch, table, catalog)
        if not clash or tried == _MOST_BRANCHES:
            return ()
    return clash


def _like(pattern: str, text: str) -> bool:
    """Follows every place that the pattern can have reached, so it never backtracks."""
    text, places = fold(text), {0}
    for part in re.findall(r"\\.|.", fold(pattern), re.DOTALL):
        if part == "%":
            places = set(range(min(places, default=len(text) + 1), len(text) + 1))
        else:
            places = {
                n + 1 for n in places if n < len(text) and part in ("_", text[n], f"\\{text[n]}")
            }
    return len(text) in places


def _branches(condition: Condition) -> Iterator[tuple[Leaf, ...]]:
    if isinstance(condition, AnyOf):
        for part in condition.any:
            yield from _branches(part)
    elif isinstance(condition, AllOf):
        choices = [list(islice(_branches(part), _MOST_BRANCHES + 1)) for part in condition.all]
        for choice in product(*choices):
            yield tuple(leaf for branch in choice for leaf in branch)
    else:
        yield (condition,)


def _clash(branch: Sequence[Leaf], table: Table, catalog: Catalog) -> tuple[Leaf, ...]:
    by_operand: dict[Operand, list[Comparison]] = defaultdict(list)
    for test in (leaf for leaf in branch if isinstance(leaf, Comparison)):
        if (isinstance(test.field, Rollup) and test.other is None) or is_plain(test):
            by_operand[test.field].append(test)
    for operand, tests in by_operand.items():
        if not _satisfiable(tests, column_of(operand, table, catalog)):
            return tuple(tests)
    links = [leaf for leaf in branch if isinstance(leaf, Exists)]
    for some, none in product(links, links):
        if some.hop == none.hop and none.negated and not some.negated:
            related = catalog[some.exists]
            if none.where is None or (some.where and implies(some.where, none.where, related)):
                return (some, none)
    return ()


def _satisfiable(tests: Sequence[Comparison], column: Column) -> bool:
    return any(all(holds(test, value) for test in tests) for value in _trials(tests, column))


def _trials(tests: Sequence[Comparison], column: Column) -> Iterator[Scalar | None]:
    constants = [value for test in tests for value in test.values]
    yield from constants
    yield None
    if column.type == "boolean":
        yield from (True, False)
    elif column.type in TEMPORAL:
        days = [date.fromisoformat(str(day)).toordinal() for day in constants] or [2]
        near = (day + step for day in days for step in (-1, 1))
        yield from (str(date.fromordinal(n)) for n in near if 1 <= n <= date.max.toordinal())
    elif column.type in ("text", "time", "other"):
        yield from ("\0", *(f"{text}\0" for text in constants))
        yield from _texts_like([str(test.value) for test in tests if test.operator == "LIKE"])
    else:
        for number in [n for n in constants if not isinstance(n, str)] or [0]:
            if column.type == "integer":
                yield from (math.ceil(number) - 1, math.floor(number) + 1)
            else:
                yield from (math.nextafter(number, -math.inf), math.nextafter(number, math.inf))


def _texts_like(patterns: list[str]) -> Iterator[str]:
    """Texts that fit all the patterns, if any can: the longest beginning first, the end last."""
    texts = {p: re.sub(r"\\(.)|%", lambda part: part[1] or "", p) for p in patterns}
    starts = max((text for p, text in texts.items() if p[:1] != "%"), key=len, default="")
    ends = max((text for p, text in texts.items() if p[-1:] != "%"), key=len, default="")
    yield from texts.values()
    yield "\0".join([starts, *texts.values(), ends])
