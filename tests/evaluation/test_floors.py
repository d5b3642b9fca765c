"""The accuracy and leak cases, so that a change that understands less fails."""

from operator import ge, le

import pytest

from evaluation.suites import run_suite
from tests.support.tables import table

FLOORS = table(__file__, "floors.txt")


async def assert_floors_hold(suite):
    """Misses are not shown: reading them would spoil the cases as a measure."""
    figures = {figure.name: figure for figure in await run_suite(suite)}
    bounds = [(figures[name], bound.split()) for of, name, bound in FLOORS if of == suite]
    broken = [
        f"{figure.name}: {figure.share:.1%}, and it must be {sign} {percent}%"
        for figure, (sign, percent) in bounds
        if not {">=": ge, "<=": le}[sign](100 * figure.hits / figure.total, float(percent))
    ]
    assert bounds
    assert broken == []


@pytest.mark.parametrize(
    "suite", ["doctor_questions", "gestor_answers", "gestor_text", "non_answers", "query_prompts"]
)
async def test_the_readers_keep_their_floors(suite):
    await assert_floors_hold(suite)


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["hospital_names", "databases", "month"])
async def test_the_slower_suites_keep_their_floors(suite):
    await assert_floors_hold(suite)
