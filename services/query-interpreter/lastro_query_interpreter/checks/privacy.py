"""A masked value must not be found by halves, so it is looked up whole or not at all."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from lastro_query_interpreter.catalog.model import Catalog, Column, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.catalog.values import condition_of
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.plan import Comparison, Order, Part, Plan, Scalar, leaves, walk


def narrowed(plan: Plan, catalog: Catalog, today: date) -> Column | None:
    """A sensitive column that the plan sorts, takes apart, or tests for more than one value."""
    tried: dict[tuple[str, str], set[Scalar]] = defaultdict(set)
    for node, name in walk(plan, plan.table):
        table = catalog[name]
        for column in _guarded(node, table, catalog):
            if isinstance(node, Comparison) and _is_the_catalogs(node, table, today):
                continue
            if not (isinstance(node, Comparison) and _is_whole(node)):
                return column
            tried[name, column.name].update(value for value in node.values if value != "")
            if len(tried[name, column.name]) > 1:
                return column
    return None


def looked_up(plan: Plan, catalog: Catalog) -> list[str]:
    """The sensitive columns that it searches by, for the audit record."""
    tests = ((n, t) for n, t in walk(plan, plan.table) if isinstance(n, Comparison) and n.values)
    columns = ((column_of(n.field, catalog[t], catalog), t) for n, t in tests if n.value != "")
    return list(dict.fromkeys(f"{t}.{column.name}" for column, t in columns if column.sensitive))


def _guarded(node: object, table: Table, catalog: Catalog) -> Iterator[Column]:
    match node:
        case Comparison():
            operands = [node.field, node.other]
        case Order():
            operands = [node.field]
        case Part():
            operands = [node.of]
        case Plan():
            # The database may sort by these, and the other columns would show in what order.
            keys = node.group_by or (node.columns + node.extras if node.distinct else ())
            operands = [*node.limit_per[:1], *(keys[:1] if keys[1:] else ())]
            operands += (key for key in keys[1:] if isinstance(key, str))
        case _:
            operands = []
    for operand in filter(None, operands):
        column = column_of(operand, table, catalog)
        if column.sensitive and not column.searchable:
            yield column


def _is_whole(test: Comparison) -> bool:
    is_plain = test.other is None and not test.by_name
    return is_plain and test.operator in ("=", "!=", "IS NULL", "IS NOT NULL")


def _is_the_catalogs(test: Comparison, table: Table, today: date) -> bool:
    """Whoever wrote a condition in the catalog chose to reveal that much."""
    written = [condition_of(named, table, today) for named in table.conditions]
    return any(test in (*leaves(each), *leaves(negate(each))) for each in written)
