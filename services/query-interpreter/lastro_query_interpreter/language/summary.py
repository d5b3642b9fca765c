"""A plan, said back in Portuguese."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from lastro_portuguese.data import load_data
from lastro_portuguese.numbers import write_number
from lastro_portuguese.text import fold, upper_first
from lastro_query_interpreter.catalog.model import TEMPORAL, Catalog, Column, Table
from lastro_query_interpreter.language.forms import gender, plural
from lastro_query_interpreter.language.lexicon import is_identifier
from lastro_query_interpreter.plan import (
    Aggregate,
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    Plan,
    Scalar,
)

WORDING: dict[str, Any] = load_data(__package__, "wording.yaml")

_SUMMARY, _WORDS = WORDING["summary"], WORDING["words"]
_ADJECTIVE = re.compile(r"([\w-]+(?:[ai]d|iv))[oa]s?")
_SIMPLE_PATTERN = re.compile(r"(%?)((?:\\.|[^\\%_])*)(%?)", re.DOTALL)


def listing(items: Iterable[str], joint: str = "and") -> str:
    *others, last = [*items] or [""]
    return f"{', '.join(others)} {_WORDS[joint]} {last}" if others else last


def rows_of(table: Table) -> str:
    """ "Cartões", "faturas fechadas", "animais de estimação"."""
    if not table.synonyms:
        return table.name
    head, *rest = re.split(r"(?= (?:de|do|da|em|no|na|por|para) )", table.label, maxsplit=1)
    return " ".join(map(plural, head.split())) + "".join(rest)


def agreeing(term: str, table: Table) -> str:
    """An adjective as it is said of the table's rows: "ativas" for "contas"."""
    adjective = _ADJECTIVE.fullmatch(term)
    noun_gender = gender(fold(table.label.split()[0])) if table.synonyms else None
    if not (adjective and noun_gender):
        return term
    return adjective[1] + ("as" if noun_gender == "feminine" else "os")


def summarise(plan: Plan, catalog: Catalog) -> str:
    table = catalog[plan.table]
    columns = listing(table[name].label for name in plan.columns)
    aggregates = listing(_aggregate(each, table) for each in plan.aggregates)
    kind = (
        "aggregate"
        if aggregates
        else "distinct"
        if plan.distinct and columns
        else "columns"
        if columns
        else "rows"
    )
    text: str = _SUMMARY[kind].format(table=rows_of(table), columns=columns, aggregates=aggregates)
    text += f" {describe(plan.where, table, catalog)}" if plan.where else _SUMMARY["all"]
    if plan.group_by:
        text += _SUMMARY["group"].format(columns=listing(table[n].label for n in plan.group_by))
    if plan.order:
        keys = (
            _SUMMARY["down" if key.descending else "up"].format(column=table[key.field].label)
            for key in plan.order
        )
        text += _SUMMARY["order"].format(keys=listing(keys))
    if plan.limit:
        text += _SUMMARY["limit_one" if plan.limit == 1 else "limit"].format(limit=plan.limit)
    return upper_first(text) + "."


def describe(condition: Condition, table: Table, catalog: Catalog) -> str:
    """Reads on from the table's name: "com tipo igual a VIRTUAL"."""

    def nested(part: Condition) -> str:
        text = describe(part, table, catalog)
        return f"({text})" if isinstance(part, AllOf | AnyOf) else text

    match condition:
        case AllOf():
            return listing(map(nested, condition.all))
        case AnyOf():
            return f" {_WORDS['or']} ".join(map(nested, condition.any))
        case Exists():
            other = catalog[condition.exists]
            text: str = WORDING["related"]["none" if condition.negated else "some"]
            inner = f" ({describe(condition.where, other, catalog)})" if condition.where else ""
            return text.format(table=rows_of(other)) + inner
        case _:
            return _comparison(condition, table[condition.field])


def _aggregate(aggregate: Aggregate, table: Table) -> str:
    key: str = aggregate.function
    if aggregate.field and key == "count":
        key = "count_distinct" if aggregate.distinct else "count_column"
    label = table[aggregate.field].label if aggregate.field else ""
    return str(WORDING["functions"][key].format(column=label))


def _comparison(test: Comparison, column: Column) -> str:
    if "LIKE" in test.operator:
        return _pattern(test, column)
    key: str = test.operator
    if key in ("=", "!=") and isinstance(test.value, bool):
        key = "true" if test.value == (key == "=") else "false"
    elif key in ("=", "!=") and test.value == "":
        key = "empty" if key == "=" else "filled"
    template = (WORDING["dates"].get(key) if column.type in TEMPORAL else None) or WORDING[
        "comparisons"
    ][key]
    values = listing(
        (_value(each, column) for each in test.values),
        {"IN": "or", "NOT IN": "nor"}.get(key, "and"),
    )
    return str(template.format(column=column.label, value=values))


def _pattern(test: Comparison, column: Column) -> str:
    parts = _SIMPLE_PATTERN.fullmatch(str(test.value))
    template = WORDING["patterns"].get(f"{parts[1]}{{}}{parts[3]}") if parts else None
    text = re.sub(r"\\(.)", r"\1", parts[2]) if parts and template else test.value
    denial = _WORDS["not"] if test.operator == "NOT LIKE" else ""
    return str(
        (template or WORDING["patterns"]["other"]).format(
            column=column.label, denial=denial, value=text
        )
    )


def _value(value: Scalar, column: Column) -> str:
    if value == "":
        return str(_WORDS["empty"])
    if str(value) in column.values:
        meaning = next(iter(column.values[str(value)]), str(value))
        return meaning if meaning.lower() == str(value).lower() else f"{meaning} ({value})"
    if column.type in TEMPORAL:
        return f"{date.fromisoformat(str(value)):%d/%m/%Y}"
    if isinstance(value, str | bool):
        return f'"{value}"'
    return (
        str(value) if is_identifier(column) else write_number(value, money=column.type == "money")
    )
