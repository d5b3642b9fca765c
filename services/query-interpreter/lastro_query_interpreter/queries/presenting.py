"""A plan as clients see it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from lastro_contracts import queries as api
from lastro_query_interpreter import paging
from lastro_query_interpreter.catalog.model import Catalog, Table
from lastro_query_interpreter.cells import plain
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation
from lastro_query_interpreter.language.summary import describe
from lastro_query_interpreter.plan import (
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    both,
    conjuncts,
    tables_of,
)
from lastro_query_interpreter.sql import render, row_limit
from lastro_query_interpreter.wording import say

Reader = Literal["local", "claude"]


def present(
    prompt: str,
    read: Interpretation,
    reader: Reader,
    interpreter: Interpreter,
    zone: ZoneInfo,
    refines: UUID | None,
) -> api.Interpretation:
    plan, query_id = read.plan, uuid4()
    catalog = interpreter.catalog
    statement = paging.page(render(plan, catalog, row_limit(plan), zone))
    tables = [catalog[name] for name in tables_of(plan)]
    tests = both(plan.where, plan.having) if plan.having else plan.where
    where = _conjunction(tests, tables[0], catalog)
    filters = [part for part in where.all if isinstance(part, api.Filter)]
    return api.Interpretation(
        id=query_id,
        prompt=prompt,
        summary=read.summary,
        confidence=read.confidence,
        entities=[api.Entity(name=table.label, table_name=table.full_name) for table in tables],
        where=where,
        filters=filters,
        filters_complete=len(filters) == len(where.all),
        query=api.Query(
            id=query_id,
            sql=statement.sql,
            parameters=list(map(plain, statement.parameters)),
            most_rows=plan.most_rows,
        ),
        refines=refines,
        reader=reader,
        created_at=datetime.now(UTC),
    )


def steps_of(read: Interpretation, reader: Reader, interpreter: Interpreter) -> Iterator[str]:
    table = interpreter.catalog[read.plan.table]
    if reader == "claude":
        yield say("step_claude")
    for correction in read.corrections:
        yield say("step_correction", typed=correction.typed, read_as=correction.read_as)
    yield say("step_table", label=table.label, table=table.full_name)
    for term in read.learned_terms:
        yield say("step_term", term=term)
    for condition in conjuncts(read.plan.where):
        yield say("step_condition", condition=interpreter.describe(condition, table.full_name))
    yield say("step_sql")


def _conjunction(condition: Condition | None, table: Table, catalog: Catalog) -> api.AllOf:
    parts: list[api.Where] = []
    for part in (_where(each, table, catalog) for each in conjuncts(condition)):
        parts += part.all if isinstance(part, api.AllOf) else [part]
    return api.AllOf(all=parts)


def _where(condition: Condition, table: Table, catalog: Catalog) -> api.Where:
    match condition:
        case AllOf():
            return _conjunction(condition, table, catalog)
        case AnyOf(any=parts):
            return api.AnyOf(any=[_where(part, table, catalog) for part in parts])
        case Exists(exists=name, negated=negated, via=via):
            where = _conjunction(condition.where, catalog[name], catalog)
            related = api.Related(table_name=name, via=via, negated=negated, where=where)
            return api.Exists(exists=related)
        case Comparison(field=str(field), operator="NOT IN"):
            return api.AllOf(
                all=[api.Filter(field=field, operator="!=", value=v) for v in condition.values]
            )
        case Comparison(field=str(field), operator=operator, other=None) if operator != "NOT IN":
            value = condition.value
            values = list[JsonValue](value) if isinstance(value, tuple) else value
            return api.Filter(field=field, operator=operator, value=values)
    return api.Computed(computed=describe(condition, table, catalog))
