"""The tables that can be asked about, with the words that may be used."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from lastro_bus.work import Work
from lastro_contracts import queries as api
from lastro_contracts.base import Page
from lastro_database.paging import page_of, position
from lastro_query_interpreter.catalog.model import Column, Table
from lastro_query_interpreter.catalog.values import aggregate_of, condition_of, typed
from lastro_query_interpreter.language.summary import operand_name
from lastro_query_interpreter.terms.vocabulary import Edition, Vocabulary


async def list_sources(
    vocabulary: Vocabulary, work: Work, request: api.ListSources
) -> Page[api.CatalogSource]:
    if not vocabulary.has_catalog:
        return Page(items=[])
    edition, today = await vocabulary.current(work.db), vocabulary.today()
    tables = edition.interpreter.catalog.tables
    rows: list[Any] = [{"position": n, "table": table} for n, table in enumerate(tables, 1)]
    rest = rows[position(request.paging) or 0 :]
    return page_of(rest, request.paging, lambda row: _source(row["table"], edition, today))


def _source(table: Table, edition: Edition, today: date) -> api.CatalogSource:
    interpreter = edition.interpreter
    related = (link.target.full_name for link in interpreter.catalog.links(table))
    return api.CatalogSource(
        name=table.label,
        table_name=table.full_name,
        description=table.description,
        terms=list(table.synonyms),
        columns=[_column(column, today) for column in table.columns],
        conditions=list(_conditions(table, edition, today)),
        related=list(dict.fromkeys(related)),
        examples=list(interpreter.examples(table.full_name)),
    )


def _column(column: Column, today: date) -> api.CatalogColumn:
    values = [
        api.CatalogValue(
            value=typed(code, column, today), meaning=terms[0] if terms else code, terms=list(terms)
        )
        for code, terms in column.values.items()
    ]
    return api.CatalogColumn(
        name=column.name,
        type=column.type,
        description=column.description,
        terms=list(column.synonyms),
        sensitive=column.sensitive,
        values=[] if column.sensitive else values,
    )


def _conditions(table: Table, edition: Edition, today: date) -> Iterator[api.CatalogCondition]:
    for named in table.conditions:
        meaning = edition.interpreter.describe(condition_of(named, table, today), table.full_name)
        yield api.CatalogCondition(terms=list(named.terms), meaning=meaning, learned=False)
    for measure in table.measures:
        total = aggregate_of(measure, table, today)
        meaning = operand_name(total, table, edition.interpreter.catalog)
        yield api.CatalogCondition(terms=list(measure.terms), meaning=meaning, learned=False)
    for term in edition.terms:
        if term.table == table.full_name:
            yield api.CatalogCondition(terms=[term.term], meaning=term.summary, learned=True)
