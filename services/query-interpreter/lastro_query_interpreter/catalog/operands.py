"""What kind of value an operand has, said as a column."""

from lastro_query_interpreter.catalog.model import Catalog, Column, ColumnType, Table
from lastro_query_interpreter.plan import (
    Aggregate,
    Average,
    Now,
    Operand,
    Part,
    Product,
    Related,
    Rollup,
)

PERIODS = frozenset({"day", "week", "month", "quarter"})


def column_of(operand: Operand, table: Table, catalog: Catalog) -> Column:
    """Its name is the one that results show. Raises KeyError for what the catalog lacks."""
    match operand:
        case str():
            return table[operand]
        case Related(path=path, column=name):
            return catalog[path[-1].table][name]
        case Now():
            return Column(name="now", type="timestamp")
        case Part(part=part):
            whole = column_of(operand.of, table, catalog)
            kind: ColumnType = (
                "date" if part in PERIODS else "time" if part == "time" else "integer"
            )
            return _derived(f"{whole.name}_{part}", kind, whole)
        case Product(factors=names):
            factors = [table[name] for name in names]
            kind = "money" if any(each.type == "money" for each in factors) else "number"
            return _derived("_x_".join(names), kind, *factors)
        case Average():
            averaged = column_of(operand.average, table, catalog)
            return _derived(f"avg_{averaged.name}", _fractional(averaged), averaged)
        case Rollup(path=path, total=total):
            other = catalog[path[-1].table]
            column = column_of(total, other, catalog)
            return column.model_copy(update={"name": f"{column.name}_{other.name}"})
        case Aggregate():
            return _total(operand, table, catalog)


def _total(total: Aggregate, table: Table, catalog: Catalog) -> Column:
    function = total.function
    counted: ColumnType = "number" if function == "share" else "integer"
    if total.field is None:
        return Column(name=function, type=counted)
    column = column_of(total.field, table, catalog)
    name = f"{function}_{column.name}"
    if function in ("count", "share"):
        return Column(name=name, type=counted)
    return _derived(name, _fractional(column) if function == "avg" else column.type, column)


def _fractional(column: Column) -> ColumnType:
    return "number" if column.type == "integer" else column.type


def _derived(name: str, kind: ColumnType, *sources: Column) -> Column:
    return Column(
        name=name,
        type=kind,
        cents=any(each.cents for each in sources),
        sensitive=any(each.sensitive for each in sources),
        searchable=all(each.searchable or not each.sensitive for each in sources),
    )
