"""The catalog's written values and conditions, as a plan's typed ones."""

import math
from datetime import date, time
from typing import cast, get_args

from lastro_portuguese.dates import read_period
from lastro_portuguese.text import fold
from lastro_query_interpreter.catalog.model import (
    NUMERIC,
    TEMPORAL,
    Column,
    Measure,
    NamedCondition,
    Table,
    Test,
    Written,
)
from lastro_query_interpreter.plan import (
    Aggregate,
    Comparison,
    Condition,
    Now,
    Operator,
    Product,
    Scalar,
    all_of,
    any_of,
)

_TRUTH = {"true": True, "false": False}


def typed(written: Written, column: Column, today: date) -> Scalar:
    """Raises ValueError if the column cannot hold it."""
    text = str(written)
    try:
        if column.type == "boolean":
            return _TRUTH[text.lower()]
        if column.type in NUMERIC:
            return int(text) if text.lstrip("-").isdigit() else _finite(text)
        if column.type in TEMPORAL:
            return _day(text, today)
        if column.type == "time":
            return f"{time.fromisoformat(text):%H:%M}"
    except (KeyError, ValueError) as error:
        raise ValueError(f"{column.name} is {column.type} and cannot hold {text!r}") from error
    return text


def condition_of(named: NamedCondition | Measure, table: Table, today: date) -> Condition:
    """Raises ValueError, with the cause, if it does not fit the table."""
    options = named.where if isinstance(named.where, list) else [named.where]
    if not options or not all(options):
        raise ValueError("it tests nothing")
    return any_of(
        all_of(_test(table, name, test, today) for name, test in option.items())
        for option in options
    )


def aggregate_of(measure: Measure, table: Table, today: date) -> Aggregate:
    """Raises ValueError, as `condition_of` does."""
    field = measure.of[0] if len(measure.of) == 1 else Product(factors=measure.of)
    where = condition_of(measure, table, today) if measure.where else None
    return Aggregate(function=measure.function, field=field, where=where)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _day(text: str, today: date) -> str:
    words = fold(text).split() or [""]
    period = read_period(words, 0, today)
    if period is None or period.end != len(words) or period.first != period.last:
        raise ValueError(text)
    return period.first.isoformat()


def _test(table: Table, name: str, test: Test, today: date) -> Condition:
    column = table.column(name)
    if column is None:
        raise ValueError(f"{table.name} has no column {name}")
    tests = test if isinstance(test, dict) else {"IN" if isinstance(test, list) else "=": test}
    if not tests:
        raise ValueError(f"it tests nothing on {name}")
    return all_of(_comparison(table, column, k.upper(), each, today) for k, each in tests.items())


def _comparison(
    table: Table, column: Column, name: str, written: Written | list[Written], today: date
) -> Comparison:
    if name not in get_args(Operator):
        raise ValueError(f"{name} is not one of {', '.join(get_args(Operator))}")
    operator = cast(Operator, name)
    if operator in ("IS NULL", "IS NOT NULL"):
        if str(written).lower() not in ("", "true"):
            raise ValueError(f"{operator} takes only true")
        return Comparison(field=column.name, operator=operator)
    if isinstance(written, list):
        values = tuple(typed(each, column, today) for each in written)
        return Comparison(field=column.name, operator=operator, value=values)
    if column.type in NUMERIC | TEMPORAL and table.column(str(written)):
        return Comparison(field=column.name, operator=operator, other=str(written))
    if column.type == "timestamp" and written == "agora":
        return Comparison(field=column.name, operator=operator, other=Now(minutes_ahead=0))
    return Comparison(field=column.name, operator=operator, value=typed(written, column, today))
