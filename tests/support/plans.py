"""Random plans that fit a catalog. Some are contradictory, as people's requests are."""

from datetime import date, timedelta

from lastro_query_interpreter.catalog.model import NUMERIC, TEMPORAL
from lastro_query_interpreter.plan import Aggregate, Comparison, Exists, Order, Plan, all_of, any_of


def random_plan(rng, catalog):
    table = rng.choice(catalog.tables)
    where = random_condition(rng, catalog, table.full_name)
    return Plan(table=table.full_name, where=where, **_random_shape(rng, table))


def random_condition(rng, catalog, table, depth=2):
    """`table` is a name."""
    related = sorted(link.hop.table for link in catalog.links(catalog[table]))
    roll = rng.random() if depth else 0
    if roll < 0.4 or (roll > 0.85 and not related):
        return random_comparison(rng, rng.choice(catalog[table].columns))
    if roll > 0.85:
        other = rng.choice(related)
        where = random_condition(rng, catalog, other, 0) if rng.random() < 0.8 else None
        return Exists(exists=other, where=where, negated=rng.random() < 0.4)
    parts = [random_condition(rng, catalog, table, depth - 1) for _ in range(rng.randint(2, 3))]
    return all_of(parts) if roll < 0.7 else any_of(parts)


def random_comparison(rng, column):
    operator = rng.choice(_operators(column))
    if operator in ("IS NULL", "IS NOT NULL"):
        value = None
    elif operator in ("IN", "NOT IN"):
        value = tuple(rng.sample(sorted(column.values), 2))
    elif operator == "BETWEEN":
        value = tuple(sorted(_random_value(rng, column) for _ in range(2)))
    elif operator in ("LIKE", "NOT LIKE"):
        value = rng.choice(["%{}%", "{}%", "%{}"]).format(rng.randint(0, 99))
    else:
        value = _random_value(rng, column)
    return Comparison(field=column.name, operator=operator, value=value)


def _operators(column):
    if column.type == "boolean":
        return ["="]
    if column.type == "other":
        return ["IS NULL", "IS NOT NULL"]
    if column.type != "text":
        return ["=", "!=", ">", ">=", "<", "<=", "BETWEEN", "IS NULL", "IS NOT NULL"]
    if column.values:
        return ["=", "!="] + (["IN", "NOT IN"] if len(column.values) > 1 else [])
    return ["=", "!=", "LIKE", "NOT LIKE"]


def _random_value(rng, column):
    if column.type == "boolean":
        return rng.random() < 0.5
    if column.type == "integer":
        return rng.randint(1, 300)
    if column.type in NUMERIC:
        return rng.choice([rng.randint(0, 5000), rng.randint(0, 500_000) / 100])
    if column.type in TEMPORAL:
        return str(date(2025, 6, 1) + timedelta(days=rng.randint(0, 900)))
    return rng.choice(sorted(column.values)) if column.values else str(rng.randint(10**5, 10**6))


def _random_shape(rng, table):
    shown = [column for column in table.columns if not column.sensitive]
    amounts = [column.name for column in shown if column.type in NUMERIC]
    coded = [column.name for column in shown if column.values]
    roll = rng.random()
    if roll < 0.5:
        return {}
    if roll < 0.7:
        aggregate = Aggregate(function="count")
        if amounts and rng.random() < 0.5:
            function = rng.choice(["sum", "avg", "min", "max"])
            aggregate = Aggregate(function=function, field=rng.choice(amounts))
        groups = (rng.choice(coded),) if coded and rng.random() < 0.5 else ()
        return {"aggregates": (aggregate,), "group_by": groups}
    return {
        "columns": tuple(c.name for c in rng.sample(shown, min(len(shown), rng.randint(0, 2)))),
        "order": (Order(field=rng.choice(shown).name, descending=rng.random() < 0.5),),
        "limit": rng.choice([None, rng.randint(2, 50)]),
    }
