"""A plan as clients see it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal
from uuid import UUID, uuid4

from lastro_contracts import queries as api
from lastro_query_interpreter import paging
from lastro_query_interpreter.cells import plain
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation
from lastro_query_interpreter.plan import (
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Exists,
    conjuncts,
    leaves,
)
from lastro_query_interpreter.terms.vocabulary import Edition
from lastro_query_interpreter.wording import say

Reader = Literal["local", "claude"]


def present(
    prompt: str, read: Interpretation, reader: Reader, edition: Edition, refines: UUID | None
) -> api.Interpretation:
    plan, query_id = read.plan, uuid4()
    catalog, statement = edition.interpreter.catalog, paging.page(edition.statements.of(plan))
    tables = [catalog[name] for name in dict.fromkeys([plan.table, *related_tables(plan.where)])]
    where = _conjunction(plan.where)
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
            id=query_id, sql=statement.sql, parameters=list(map(plain, statement.parameters))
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


def related_tables(condition: Condition | None) -> Iterator[str]:
    for leaf in leaves(condition):
        if isinstance(leaf, Exists):
            yield leaf.exists
            yield from related_tables(leaf.where)


def _conjunction(condition: Condition | None) -> api.AllOf:
    parts: list[api.Where] = []
    for part in map(_where, conjuncts(condition)):
        parts += part.all if isinstance(part, api.AllOf) else [part]
    return api.AllOf(all=parts)


def _where(condition: Condition) -> api.Where:
    match condition:
        case AllOf():
            return _conjunction(condition)
        case AnyOf(any=parts):
            return api.AnyOf(any=list(map(_where, parts)))
        case Exists(exists=table, negated=negated, where=where):
            related = api.Related(table_name=table, negated=negated, where=_conjunction(where))
            return api.Exists(exists=related)
        case Comparison(operator="NOT IN", field=field):
            return api.AllOf(
                all=[api.Filter(field=field, operator="!=", value=v) for v in condition.values]
            )
        case Comparison():
            return api.Filter.model_validate(condition.model_dump(mode="json"))
