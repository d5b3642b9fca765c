"""Whether a plan names only what the catalog has, with values that its columns can hold."""

import math
import re
from datetime import date

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL, Catalog, Column, Link, Table
from lastro_query_interpreter.catalog.operands import column_of
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Average,
    Comparison,
    Condition,
    Exists,
    Hop,
    Operand,
    Part,
    Plan,
    Product,
    Related,
    Rollup,
    Scalar,
    leaves,
)

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_LARGEST = 2**63 - 1
_ORDERINGS = frozenset({">", ">=", "<", "<=", "BETWEEN"})
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TIME = re.compile(r"(?:[01][0-9]|2[0-3]):[0-5][0-9]")


class Misfit(Exception):
    """`reason` is a key of the refusals' wording, and `word` is what it names."""

    def __init__(self, reason: str, word: str = "", column: str = "") -> None:
        super().__init__(f"{reason}: {word}")
        self.reason, self.word, self.column = reason, word, column


def fit_plan(plan: Plan, catalog: Catalog) -> Plan:
    """The same plan with full table names. Raises Misfit."""
    table = _table(plan.table, catalog)
    ordered = [order.field for order in plan.order]
    for key in plan.group_by:
        fit_operand(key, table, catalog, is_key=True)
    for aggregate in plan.aggregates:
        fit_aggregate(aggregate, table, catalog)
    if plan.aggregates:
        _fit_groups(plan, table, catalog)
    else:
        for operand in (*plan.columns, *plan.extras, *plan.limit_per, *ordered):
            fit_operand(operand, table, catalog)
        is_sortable = not (plan.distinct and plan.columns) or set(ordered) <= set(plan.columns)
        _require(is_sortable and not (plan.group_by or plan.having))
    _require(not plan.limit_per or bool(plan.limit and plan.order and not plan.distinct))
    _require(plan.shuffle is None or not (plan.order or plan.aggregates or plan.distinct))
    if plan.limit is not None and not 1 <= plan.limit <= _LARGEST:
        raise Misfit("limit", str(plan.limit))
    where = plan.where and fit_condition(plan.where, table, catalog)
    if plan.table == table.full_name and where is plan.where:
        return plan
    return plan.model_copy(update={"table": table.full_name, "where": where})


def fit_condition(condition: Condition, table: Table, catalog: Catalog) -> Condition:
    match condition:
        case AllOf(all=()) | AnyOf(any=()):
            raise Misfit("shape")
        case AllOf():
            parts = tuple(fit_condition(part, table, catalog) for part in condition.all)
            return condition if parts == condition.all else AllOf(all=parts)
        case AnyOf():
            return AnyOf(any=tuple(fit_condition(part, table, catalog) for part in condition.any))
        case Exists():
            other = _follow((condition.hop,), table, catalog)[0].target
            where = condition.where and fit_condition(condition.where, other, catalog)
            return condition.model_copy(update={"exists": other.full_name, "where": where})
        case _:
            _fit_comparison(condition, fit_operand(condition.field, table, catalog), table, catalog)
            return condition


def fit_operand(
    operand: Operand, table: Table, catalog: Catalog, *, is_key: bool = False
) -> Column:
    """It must have one value for each row, unless it is a group's key."""
    match operand:
        case str() if table.column(operand) is None:
            raise Misfit("column", operand)
        case Related():
            links = _follow(operand.path, table, catalog)
            column = fit_operand(operand.column, links[-1].target, catalog)
            if not (is_key or all(link.to_one for link in links)):
                raise Misfit("many", links[-1].target.label, column.label)
        case Part():
            kind = fit_operand(operand.of, table, catalog, is_key=is_key).type
            is_clock = operand.part in ("hour", "time")
            _require(kind in (("timestamp", "time") if is_clock else TEMPORAL))
        case Product():
            factors = [fit_operand(name, table, catalog) for name in operand.factors]
            _require(bool(factors) and all(each.type in NUMERIC for each in factors))
        case Rollup():
            _require(operand.total.function != "share")
            fit_aggregate(operand.total, _follow(operand.path, table, catalog)[-1].target, catalog)
        case Average():
            mean = Aggregate(function="avg", field=operand.average, where=operand.where)
            fit_aggregate(mean, table, catalog)
            if operand.within:
                fit_operand(operand.within, table, catalog)
        case Aggregate():
            raise Misfit("shape")
    return column_of(operand, table, catalog)


def fit_aggregate(aggregate: Aggregate, table: Table, catalog: Catalog) -> Column:
    if aggregate.where:
        fit_condition(aggregate.where, table, catalog)
    if aggregate.field is None:
        _require(aggregate.function in ("count", "share") and not aggregate.distinct)
    else:
        column = fit_operand(aggregate.field, table, catalog)
        is_extreme = aggregate.function in ("min", "max")
        types = NUMERIC | TEMPORAL | {"text", "time"} if is_extreme else NUMERIC
        if aggregate.function != "count" and (column.type not in types or column.sensitive):
            raise Misfit("aggregate", column.label)
    return column_of(aggregate, table, catalog)


def _require(holds: bool) -> None:
    if not holds:
        raise Misfit("shape")


def _table(name: str, catalog: Catalog) -> Table:
    if table := catalog.table(name):
        return table
    raise Misfit("table", name)


def _follow(path: tuple[Hop, ...], table: Table, catalog: Catalog) -> list[Link]:
    _require(bool(path))
    try:
        return catalog.follow(table, path)
    except KeyError as lost:
        raise Misfit("unrelated", _table(lost.args[0], catalog).label) from lost


def _fit_groups(plan: Plan, table: Table, catalog: Catalog) -> None:
    _require(not (plan.columns or plan.extras) and set(plan.limit_per) <= set(plan.group_by))
    _require(all(key.field in (*plan.group_by, *plan.aggregates) for key in plan.order))
    for test in leaves(plan.having):
        if not (isinstance(test, Comparison) and test.field in plan.aggregates):
            raise Misfit("shape")
        _require(test.other is None and bool(plan.group_by))
        _fit_comparison(test, column_of(test.field, table, catalog), table, catalog)


def _fit_comparison(test: Comparison, column: Column, table: Table, catalog: Catalog) -> None:
    if not (_has_its_operands(test) and _suits(test, column)):
        raise Misfit("operator", test.operator, column.label)
    if test.other is not None:
        other = fit_operand(test.other, table, catalog)
        if not are_comparable(column, other):
            raise Misfit("operator", test.operator, column.label)
    is_closed = column.values and not column.open and column.type == "text"
    for value in test.values if "LIKE" not in test.operator else ():
        is_listed = not is_closed or value == "" or value in column.values
        is_uuid = column.stored != "uuid" or value == "" or UUID.fullmatch(str(value))
        if not (is_listed and is_uuid):
            raise Misfit("value", str(value), column.label)
    for value in test.values:
        if not _can_hold(column, value):
            raise Misfit("value", str(value), column.label)


def are_comparable(first: Column, second: Column) -> bool:
    kinds = (NUMERIC, TEMPORAL, {"time"}, {"text"})
    return any({first.type, second.type} <= kind for kind in kinds)


def _has_its_operands(test: Comparison) -> bool:
    if test.other is not None:
        return test.value is None and test.operator in ("=", "!=", ">", ">=", "<", "<=")
    if test.operator in ("IS NULL", "IS NOT NULL"):
        return test.value is None
    if test.operator in ("IN", "NOT IN"):
        return isinstance(test.value, tuple) and bool(test.value)
    if test.operator == "BETWEEN":
        return len(test.values) == 2
    return test.value is not None and not isinstance(test.value, tuple)


def _suits(test: Comparison, column: Column) -> bool:
    if test.by_name:
        return column.type == "text" and test.operator in ("=", "!=")
    if "LIKE" in test.operator:
        ends_in_escape = re.sub(r"\\.", "", str(test.value), flags=re.DOTALL).endswith("\\")
        return column.type == "text" and not ends_in_escape
    if test.operator in _ORDERINGS and column.type == "text":
        # Text sorts "9" after "10". Years, which all have four digits, are the safe case.
        years = (re.fullmatch("(19|20)[0-9]{2}", str(value)) for value in test.values)
        return test.other is None and all(years)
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
    if column.type == "time":
        return bool(_TIME.fullmatch(value))
    return column.type == "text" and not _UNSTORABLE.search(value)
