import json

import pytest

from lastro_deploy.ports import free_port
from tests.qa import run_qa
from tests.qa.outcomes import attempt
from tests.qa.test_cases import SCENARIOS


def category(number):
    marks = {True: [pytest.mark.critical], False: []}
    chosen = [scenario for scenario in SCENARIOS if scenario.id.startswith(f"{number}.")]
    return pytest.mark.parametrize(
        "scenario", [pytest.param(s, id=s.id, marks=marks[s.is_critical]) for s in chosen]
    )


async def passes(scenario, target):
    result = await attempt(scenario, target)
    assert result.status == "passed", f"{scenario.title}: {result.detail}"


@category(1)
async def test_interpretation(scenario, target):
    await passes(scenario, target)


@category(2)
async def test_ambiguity(scenario, target):
    await passes(scenario, target)


@category(3)
async def test_schema(scenario, target):
    await passes(scenario, target)


@category(4)
async def test_performance(scenario, target):
    await passes(scenario, target)


@category(5)
async def test_websocket(scenario, target):
    await passes(scenario, target)


def test_the_plan_has_87_scenarios():
    assert len({scenario.id for scenario in SCENARIOS}) == len(SCENARIOS) == 87


def test_the_runner_reports_in_markdown_and_json(qa_stack, tmp_path):
    options = ["--base-url", qa_stack.ws_url, "--protocol", "rest", "--output-dir", str(tmp_path)]

    assert run_qa.main(options) == 0
    summary = json.loads((tmp_path / "qa-report.json").read_text())["summary"]
    assert (summary["total"], summary["passed"]) == (72, 72)
    assert "| 1.1.2 | cartoes perdidos | passed |" in (tmp_path / "qa-report.md").read_text()


def test_the_runner_fails_when_nothing_answers(tmp_path):
    nowhere = f"ws://127.0.0.1:{free_port()}"
    options = ["--base-url", nowhere, "--protocol", "websocket", "--output-dir", str(tmp_path)]

    assert run_qa.main(options) == 1
    assert json.loads((tmp_path / "qa-report.json").read_text())["summary"]["failed"] == 15
