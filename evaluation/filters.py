"""Whether two conditions select the same rows, however each is written."""

from datetime import date, timedelta
from itertools import product

from lastro_query_interpreter.catalog.model import TEMPORAL, Column, Table
from lastro_query_interpreter.checks.reasoning import holds
from lastro_query_interpreter.plan import AllOf, AnyOf, Comparison, Condition, Scalar, leaves

Row = dict[str, Scalar]


def equivalent(first: Condition | None, second: Condition | None, table: Table) -> bool:
    """Tried on every row made of the constants that they name, and of their neighbours."""
    tests = [*leaves(first), *leaves(second)]
    comparisons = [
        test
        for test in tests
        if isinstance(test, Comparison) and isinstance(test.field, str) and test.values
    ]
    if len(comparisons) < len(tests):
        return set(leaves(first)) == set(leaves(second))
    values: dict[str, set[Scalar]] = {}
    for test in comparisons:
        near = (each for value in test.values for each in _around(value, table[str(test.field)]))
        values.setdefault(str(test.field), set()).update(near)
    rows = (dict(zip(values, row, strict=True)) for row in product(*values.values()))
    return all(_passes(first, row) == _passes(second, row) for row in rows)


def _around(value: Scalar, column: Column) -> list[Scalar]:
    if isinstance(value, bool):
        return [True, False]
    if not isinstance(value, str):
        step = 1 if column.type == "integer" else 0.001
        return [value - step, value, value + step]
    if column.type in TEMPORAL:
        return [str(date.fromisoformat(value) + timedelta(days=n)) for n in (-1, 0, 1)]
    bare = value.strip("%")
    return [value, bare, f"{bare}~", f"~{bare}", "!"]


def _passes(condition: Condition | None, row: Row) -> bool:
    match condition:
        case AllOf():
            return all(_passes(part, row) for part in condition.all)
        case AnyOf():
            return any(_passes(part, row) for part in condition.any)
        case Comparison():
            return holds(condition, row[str(condition.field)])
        case _:
            return True
