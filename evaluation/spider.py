"""How well a catalog alone carries the engine to other schemas, on Spider's questions.

The data is not part of this project: docs/evaluation.md says where it comes from.
"""

import argparse
from datetime import date
from pathlib import Path

import sqlglot
from sqlglot import exp

from evaluation.figures import Figure, read_cases, show
from evaluation.filters import equivalent
from evaluation.query_prompts import Verdict, figures, shown
from lastro_query_interpreter.catalog.loading import load_catalog
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.catalog.values import typed
from lastro_query_interpreter.checks.algebra import negate
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.plan import (
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Operator,
    all_of,
    any_of,
)

_TODAY = date(2026, 3, 10)
_OPERATORS: dict[type[exp.Expression], Operator] = {
    exp.EQ: "=",
    exp.NEQ: "!=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.Like: "LIKE",
}


class Inexpressible(Exception):
    """The reference SQL says what no plan can, so any plan for it is wrong."""


def evaluate(data: Path, catalogs: Path) -> list[Figure]:
    """`catalogs` holds one `<db_id>.yaml` for each schema in `data`/questions.jsonl."""
    rows = read_cases(data / "questions.jsonl")
    interpreters = {
        name: Interpreter(load_catalog(catalogs / f"{name}.yaml"))
        for name in {row["db_id"] for row in rows}
    }
    verdicts = []
    for row in rows:
        interpreter = interpreters[row["db_id"]]
        result = interpreter.interpret(row["question"], today=_TODAY)
        case = f"{shown(row['question'], result)} [{row['sql']}]"
        verdicts.append((judge(result, row["sql"], interpreter.catalog), case))
    return figures("spider", verdicts, right=0.7, wrong=0.02)


def judge(result: Interpretation | Refused, sql: str, catalog: Catalog) -> Verdict:
    """By table and filters. Text is compared without case, as the reference SQL varies in it."""
    if isinstance(result, Refused):
        return "refused"
    select, table = sqlglot.parse_one(sql, read="mysql"), catalog[result.plan.table]
    names = {each.name.lower() for each in select.find_all(exp.Table)}
    where = select.args.get("where")
    if names != {table.name.lower()} or where is None or result.plan.where is None:
        return "wrong"
    try:
        expected = _condition(where.this, table)
    except (Inexpressible, ValueError):
        return "wrong"
    return "right" if equivalent(_lower(result.plan.where), _lower(expected), table) else "wrong"


def _condition(node: exp.Expression, table: Table) -> Condition:
    match node:
        case exp.Paren():
            return _condition(node.this, table)
        case exp.Not():
            return negate(_condition(node.this, table))
        case exp.And() | exp.Or():
            join = all_of if isinstance(node, exp.And) else any_of
            return join(_condition(part, table) for part in (node.this, node.expression))
        case exp.Between():
            return _comparison(node, "BETWEEN", [node.args["low"], node.args["high"]], table)
        case exp.In():
            return _comparison(node, "IN", node.expressions, table)
    if type(node) not in _OPERATORS:
        raise Inexpressible
    return _comparison(node, _OPERATORS[type(node)], [node.expression], table)


def _comparison(
    node: exp.Expression, operator: Operator, operands: list[exp.Expression], table: Table
) -> Comparison:
    column = next((c for c in table.columns if c.name.lower() == node.this.name.lower()), None)
    if column is None or not operands or not all(isinstance(x, exp.Literal) for x in operands):
        raise Inexpressible
    values = tuple(typed(operand.name.strip(), column, _TODAY) for operand in operands)
    value = values if operator in ("BETWEEN", "IN") else values[0]
    return Comparison(field=column.name, operator=operator, value=value)


def _lower(condition: Condition) -> Condition:
    match condition:
        case AllOf():
            return all_of(map(_lower, condition.all))
        case AnyOf():
            return any_of(map(_lower, condition.any))
        case Comparison(value=str(text)):
            return condition.model_copy(update={"value": text.lower()})
        case Comparison(value=tuple(values)):
            lowered = tuple(each.lower() if isinstance(each, str) else each for each in values)
            return condition.model_copy(update={"value": lowered})
        case _:
            return condition


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evaluation.spider", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with questions.jsonl")
    parser.add_argument("catalogs", type=Path, help="the folder with a catalog for each schema")
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    arguments = parser.parse_args()
    found = evaluate(arguments.data, arguments.catalogs)
    show(found, arguments.misses)
    return 0 if all(figure.met for figure in found) else 1


if __name__ == "__main__":
    raise SystemExit(main())
