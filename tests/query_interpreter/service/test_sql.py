"""A plan's SQL, run on PostgreSQL, against the same plan evaluated in Python."""

import operator
import re
from datetime import datetime
from random import Random
from statistics import fmean
from zoneinfo import ZoneInfo

import asyncpg
import pytest

from lastro_contracts.problems import Rejected, Unavailable
from lastro_deploy.ports import free_port
from lastro_query_interpreter.catalog.loading import parse_catalog
from lastro_query_interpreter.execution.database import UserDatabase
from lastro_query_interpreter.execution.sheet import Sheet
from lastro_query_interpreter.plan import Aggregate, AllOf, AnyOf, Comparison, Exists, Plan
from lastro_query_interpreter.sql import Output, Statement, render
from tests.support import shop
from tests.support.plans import random_plan

ZONE = ZoneInfo("America/Sao_Paulo")
CATALOG = parse_catalog(shop.CATALOG)
ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
TOTALS = {"sum": sum, "avg": fmean, "min": min, "max": max}


@pytest.fixture
async def database(shop_url):
    database = UserDatabase(shop_url, 5, ZONE)
    async with database.opened(None):
        yield database


async def run(database, plan, limit=1_000, catalog=CATALOG):
    statement = render(plan, catalog, limit, ZONE)
    sheet = Sheet(statement.outputs, limit, ZONE)
    await database.fill(sheet, statement)
    return sheet.rows


async def read_tables(url):
    """Every row, converted by PostgreSQL rather than by the code under test."""
    db = await asyncpg.connect(url, server_settings={"TimeZone": ZONE.key})
    try:
        clients = await db.fetch(
            'SELECT id, chave::text, nome, cpf, uf::text, salario::float8 FROM "Loja".clientes'
        )
        orders = await db.fetch(
            """
            SELECT id, "clienteId", fase::text, canal, centavos / 100.0::float8 AS centavos,
                   frete::numeric::float8, peso, "a ""$1"" b", entrega::text,
                   to_json(criado) #>> '{}' AS criado, extra::text
            FROM "Loja"."order"
            """
        )
    finally:
        await db.close()
    return {"Loja.clientes": list(map(dict, clients)), "Loja.order": list(map(dict, orders))}


def holds(condition, row, table, tables):
    match condition:
        case None:
            return True
        case AllOf(all=parts):
            return all(holds(part, row, table, tables) for part in parts)
        case AnyOf(any=parts):
            return any(holds(part, row, table, tables) for part in parts)
        case Exists(exists=other, where=where, negated=negated):
            ((ours, theirs),) = CATALOG.link(CATALOG[table], condition.hop).on.items()
            linked = (r for r in tables[other] if r[theirs] == row[ours] and row[ours] is not None)
            return any(holds(where, each, other, tables) for each in linked) != negated
    cell = row[condition.field]
    if cell and CATALOG[table][condition.field].type == "timestamp":
        cell = datetime.fromisoformat(cell).date().isoformat()
    return compares(cell, condition.operator, condition.values)


def compares(cell, name, values):
    negatives = {"!=": "=", "NOT IN": "IN", "NOT LIKE": "LIKE", "IS NOT NULL": "IS NULL"}
    if name in negatives:
        return not compares(cell, negatives[name], values)
    if cell is None:
        return name == "IS NULL" or (name in ("=", "IN") and "" in values)
    if name == "LIKE":
        return re.fullmatch(values[0].replace("%", ".*"), cell, re.IGNORECASE) is not None
    if name == "BETWEEN":
        return values[0] <= cell <= values[1]
    return ORDERINGS[name](cell, values[0]) if name in ORDERINGS else cell in values


def evaluate(plan, tables):
    table = CATALOG[plan.table]
    rows = [row for row in tables[plan.table] if holds(plan.where, row, plan.table, tables)]
    if not plan.aggregates:
        columns = [table[name] for name in plan.columns] or table.columns
        return [["***" if c.sensitive and r[c.name] else r[c.name] for c in columns] for r in rows]
    groups = {} if plan.group_by else {(): []}
    for row in rows:
        groups.setdefault(tuple(row[name] for name in plan.group_by), []).append(row)
    return [[*key, *(total(a, group) for a in plan.aggregates)] for key, group in groups.items()]


def total(aggregate, rows):
    if aggregate.field is None:
        return len(rows)
    cells = [row[aggregate.field] for row in rows if row[aggregate.field] is not None]
    return TOTALS[aggregate.function](cells) if cells else None


def comparable(rows):
    def cell_of(cell):
        cell = cell.rstrip() if isinstance(cell, str) else cell  # char(n) is shown padded
        is_number = isinstance(cell, int | float) and not isinstance(cell, bool)
        # Nudged, so that two ways of adding up never round to different sides of a tie.
        return f"{cell + 1.234e-6:.3f}" if is_number else repr(cell)

    return sorted([cell_of(cell) for cell in row] for row in rows)


async def test_a_random_plans_sql_returns_the_rows_that_python_finds(database, shop_url):
    tables, rng, with_rows = await read_tables(shop_url), Random(3), 0
    for _ in range(250):
        plan = random_plan(rng, CATALOG)
        expected = evaluate(plan, tables)
        assert comparable(await run(database, plan)) == comparable(expected), plan
        with_rows += bool(expected)
    assert with_rows > 125


@pytest.mark.parametrize("descending", [True, False])
async def test_missing_values_sort_last_in_both_directions(database, descending):
    order = [{"field": "centavos", "descending": descending}]
    cells = [
        c for (c,) in await run(database, Plan(table="order", columns=["centavos"], order=order))
    ]

    prices = sorted((cell for cell in cells if cell is not None), reverse=descending)
    assert cells == prices + [None] * (300 - len(prices)) != prices


async def test_numbers_stored_as_text_are_sorted_summed_and_joined_as_numbers(new_database):
    catalog = parse_catalog("""
tables:
  - name: cars
    columns: [{name: power, type: number}, {name: maker, type: text}]
    relationships: [{table: makers, on: {maker: id}}]
  - name: makers
    columns: [{name: id, type: integer}]
""")
    db = await asyncpg.connect(url := new_database())
    await db.execute("""
        CREATE TABLE makers AS SELECT 1 AS id;
        CREATE TABLE cars (power text, maker text);
        INSERT INTO cars VALUES ('10', '1'), ('9', 'none'), ('100', '2')
    """)
    await db.close()
    database = UserDatabase(url, 5, ZONE)

    async def cells(**shape):
        rows = await run(database, Plan(table="cars", **shape), catalog=catalog)
        return [float(row[0]) for row in rows]

    power = {"columns": ["power"], "order": [{"field": "power"}]}
    async with database.opened(None):
        assert await cells(**power) == await cells(**power, distinct=True) == [9, 10, 100]
        assert await cells(aggregates=[Aggregate(function="max", field="power")]) == [100]
        assert await cells(**power, where=Exists(exists="makers")) == [10]


async def test_a_timestamp_falls_on_its_day_in_the_configured_zone(database):
    # 01:30 UTC is the evening before in São Paulo.
    days = Comparison(field="criado", operator="BETWEEN", value=("2025-06-03", "2025-06-30"))
    (first,) = min(await run(database, Plan(table="order", columns=["criado"], where=days)))
    that_day = Comparison(field="criado", operator="=", value=first[:10])

    assert first.endswith("T22:30:00-03:00")
    assert await run(database, Plan(table="order", columns=["criado"], where=that_day)) == [[first]]


async def test_a_value_is_bound_and_never_part_of_the_sql(database):
    name = Comparison(field="nome", operator="=", value="D'Ávila_x")
    plan = Plan(table="clientes", columns=["id"], where=name)

    assert "Ávila" not in render(plan, CATALOG, 1, ZONE).sql
    assert await run(database, plan) == [[64]]


@pytest.mark.parametrize(
    "shape",
    [
        {"columns": ["cpf", "salario"], "distinct": True},
        {"aggregates": [Aggregate(function="count")], "group_by": ["cpf"]},
        {"aggregates": [Aggregate(function=f, field="salario") for f in TOTALS]},
        {"aggregates": [Aggregate(function="max", field="cpf")]},
    ],
)
async def test_no_shape_of_query_reveals_a_sensitive_column(database, shape):
    rows = await run(database, Plan(table="clientes", **shape))

    assert "***" in str(rows)
    assert not re.search(r"\d{3}", str(rows))


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ('DELETE FROM "Loja"."order" RETURNING id', "QUERY_FAILED"),
        ("SELECT pg_sleep(30)", "QUERY_TIMEOUT"),
        ('SELECT gone FROM "Loja".clientes', "CATALOG_MISMATCH"),
    ],
)
async def test_even_the_owners_role_only_reads_and_for_a_limited_time(shop_url, statement, code):
    database = UserDatabase(shop_url, 0.5, ZONE)
    async with database.opened(None):
        with pytest.raises(Rejected) as refusal:
            await database.fill(Sheet([Output("id", None)], 1, ZONE), Statement(statement, []))

    assert refusal.value.problem.code == code


async def test_a_database_that_is_down_is_an_outage_rather_than_an_empty_result():
    database = UserDatabase(f"postgresql://reader@127.0.0.1:{free_port()}/shop", 1, ZONE)
    async with database.opened(None):
        with pytest.raises(Unavailable):
            await run(database, Plan(table="clientes"))
