"""Whether a plan names only what the catalog has, with values that its columns can hold."""

import math
import re
from datetime import date

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Catalog, Column, Table
from lastro_query_interpreter.plan import AllOf, AnyOf, Comparison, Condition, Exists, Plan, Scalar

_LARGEST = 2**63 - 1
_ORDERINGS = frozenset({">", ">=", "<", "<=", "BETWEEN"})
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Misfit(Exception):
    """`reason` is a key of the refusals' wording, and `word` is what it names."""

    def __init__(self, reason: str, word: str = "", column: str = "") -> None:
        super().__init__(f"{reason}: {word}")
        self.reason, self.word, self.column = reason, word, column


def fit_plan(plan: Plan, catalog: Catalog) -> Plan:
    """The same plan with full table names. Raises Misfit."""
    table = _table(plan.table, catalog)
    ordered = [order.field for order in plan.order]
    for name in (*plan.columns, *plan.group_by, *ordered):
        _column(name, table)
    _fit_aggregates(plan, table)
    if plan.distinct and plan.columns and not set(ordered) <= set(plan.columns):
        raise Misfit("shape")
    if plan.limit is not None and not 1 <= plan.limit <= _LARGEST:
        raise Misfit("limit", str(plan.limit))
    where = plan.where and fit_condition(plan.where, table, catalog)
    return plan.model_copy(update={"table": table.full_name, "where": where})


def fit_condition(condition: Condition, table: Table, catalog: Catalog) -> Condition:
    match condition:
        case AllOf(all=()) | AnyOf(any=()):
            raise Misfit("shape")
        case AllOf():
            return AllOf(all=tuple(fit_condition(part, table, catalog) for part in condition.all))
        case AnyOf():
            return AnyOf(any=tuple(fit_condition(part, table, catalog) for part in condition.any))
        case Exists():
            other = _table(condition.exists, catalog)
            if other.full_name not in catalog.joins(table.full_name):
                raise Misfit("unrelated", other.label)
            where = condition.where and fit_condition(condition.where, other, catalog)
            return Exists(exists=other.full_name, where=where, negated=condition.negated)
        case _:
            fit_comparison(condition, table)
            return condition


def fit_comparison(test: Comparison, table: Table) -> None:
    column = _column(test.field, table)
    if not (_has_its_operands(test) and _suits(test, column)):
        raise Misfit("operator", test.operator, column.label)
    is_closed = column.values and not column.open and column.type == "text"
    for value in test.values:
        if not _can_hold(column, value):
            raise Misfit("value", str(value), column.label)
        if is_closed and "LIKE" not in test.operator and value not in (*column.values, ""):
            raise Misfit("value", str(value), column.label)


def _table(name: str, catalog: Catalog) -> Table:
    if table := catalog.table(name):
        return table
    raise Misfit("table", name)


def _column(name: str, table: Table) -> Column:
    if column := table.column(name):
        return column
    raise Misfit("column", name)


def _fit_aggregates(plan: Plan, table: Table) -> None:
    if not plan.aggregates:
        if plan.group_by:
            raise Misfit("shape")
        return
    if plan.columns or any(order.field not in plan.group_by for order in plan.order):
        raise Misfit("shape")
    for aggregate in plan.aggregates:
        if aggregate.field is None:
            if aggregate.function != "count" or aggregate.distinct:
                raise Misfit("shape")
            continue
        column = _column(aggregate.field, table)
        types = NUMERIC if aggregate.function in ("sum", "avg") else NUMERIC | TEMPORAL | {"text"}
        if aggregate.function != "count" and (column.type not in types or column.sensitive):
            raise Misfit("aggregate", column.label)


def _has_its_operands(test: Comparison) -> bool:
    if test.operator in ("IS NULL", "IS NOT NULL"):
        return test.value is None
    if test.operator in ("IN", "NOT IN"):
        return isinstance(test.value, tuple) and bool(test.value)
    if test.operator == "BETWEEN":
        return len(test.values) == 2
    return test.value is not None and not isinstance(test.value, tuple)


def _suits(test: Comparison, column: Column) -> bool:
    if "LIKE" in test.operator:
        ends_in_escape = re.sub(r"\\.", "", str(test.value), flags=re.DOTALL).endswith("\\")
        return column.type == "text" and not ends_in_escape
    if test.operator in _ORDERINGS and column.type == "text":
        # Text sorts "9" after "10". Years, which all have four digits, are the safe case.
        return all(re.fullmatch("(19|20)[0-9]{2}", str(value)) for value in test.values)
    return not (test.operator in _ORDERINGS and column.type == "boolean")


def _can_hold(column: Column, value: Scalar) -> bool:
    if isinstance(value, bool):
        return column.type == "boolean"
    if not isinstance(value, str):
        return column.type in NUMERIC and abs(value) <= _LARGEST and math.isfinite(value)
    if column.type in TEMPORAL:
        try:
            return date.fromisoformat(value).isoformat() == value
        except ValueError:
            return False
    return column.type == "text" and not _UNSTORABLE.search(value)
