import random

import pytest

from lastro_query_interpreter.catalog.fit import Misfit, fit_plan
from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.checks.algebra import simplify
from lastro_query_interpreter.checks.reasoning import conflict, holds
from lastro_query_interpreter.plan import Aggregate, AllOf, AnyOf, Comparison, Exists, Plan
from tests.support.plans import random_comparison, random_plan

CATALOG = load_catalog(DEMO_CATALOG)
INVOICE = CATALOG["invoice"]


def that(field, operator, value=None):
    return Comparison(field=field, operator=operator, value=value)


@pytest.mark.parametrize(
    ("tests", "is_contradictory"),
    [
        ([that("value", ">", 5), that("value", "<", 5.01)], False),
        ([that("value", ">", 5), that("value", "<=", 5)], True),
        ([that("id", ">", 5), that("id", "<", 6)], True),
        ([that("value", "BETWEEN", (9, 1))], True),
        ([that("value", "IS NULL"), that("value", ">", 0)], True),
        ([that("value", "IS NULL"), that("value", "!=", 0)], False),
        ([that("dueDate", ">", "2026-01-01"), that("dueDate", "<", "2026-01-02")], True),
        ([that("status", "NOT IN", tuple(INVOICE["status"].values))], False),
        ([that("consumerId", "LIKE", "1%"), that("consumerId", "LIKE", "%2")], False),
        ([that("consumerId", "LIKE", "1%"), that("consumerId", "LIKE", "2%")], True),
        ([AnyOf(any=(that("id", "=", 1), that("value", "=", 1))), that("id", "=", 2)], False),
        ([AnyOf(any=(that("id", "=", 1), that("id", ">", 5))), that("id", "=", 2)], True),
        ([Exists(exists="card_main"), Exists(exists="card_main", negated=True)], True),
    ],
)
def test_contradictions_are_found_by_reasoning(tests, is_contradictory):
    assert bool(conflict(AllOf(all=tuple(tests)), INVOICE, CATALOG)) == is_contradictory


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"table": "users"}, "table"),
        ({"columns": ("cpf",)}, "column"),
        ({"where": that("status", "=", "LOST")}, "value"),
        ({"where": that("value", "=", "1; DROP")}, "value"),
        ({"where": that("dueDate", "=", "2026-02-30")}, "value"),
        ({"where": that("consumerId", "=", "a\0")}, "value"),
        ({"where": that("consumerId", ">", "9")}, "operator"),
        ({"where": that("value", "IN", ())}, "operator"),
        ({"where": Exists(exists="closed_invoice")}, "unrelated"),
        ({"where": AnyOf(any=())}, "shape"),
        ({"aggregates": (Aggregate(function="sum", field="status"),)}, "aggregate"),
        ({"limit": 0}, "limit"),
    ],
)
def test_a_plan_must_fit_the_catalog(parts, reason):
    with pytest.raises(Misfit) as misfit:
        fit_plan(Plan(**{"table": "invoice"} | parts), CATALOG)
    assert misfit.value.reason == reason


def test_an_exclusion_keeps_missing_values():
    assert all(holds(that("block_code", "!=", "R"), value) for value in (None, "", "P"))
    assert not any(holds(that("block_code", "!=", ""), value) for value in (None, ""))


def test_simplifying_keeps_the_same_rows():
    rng, cards = random.Random(1), CATALOG["card_main"]

    def passes(condition, value):
        if isinstance(condition, AllOf):
            return all(passes(part, value) for part in condition.all)
        if isinstance(condition, AnyOf):
            return any(passes(part, value) for part in condition.any)
        return holds(condition, value)

    for _ in range(300):
        a, b, c = (random_comparison(rng, cards["block_code"]) for _ in range(3))
        for condition in (AllOf(all=(a, b, c)), AnyOf(any=(a, AllOf(all=(b, c)), c))):
            simple = simplify(condition, cards, CATALOG)
            for value in (None, "?", *cards["block_code"].values):
                assert passes(simple, value) == passes(condition, value)


def test_a_plan_survives_json():
    rng = random.Random(2)
    for plan in (random_plan(rng, CATALOG) for _ in range(200)):
        assert Plan.model_validate_json(plan.model_dump_json()) == plan
