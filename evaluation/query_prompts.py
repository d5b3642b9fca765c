"""How many requests for data get the right table and filters, and how many get wrong ones."""

from datetime import date
from pathlib import Path
from typing import Any, Literal

from evaluation.figures import Figure, read_cases
from evaluation.filters import equivalent
from lastro_claude.client import Claude
from lastro_query_interpreter.catalog.loading import DEMO_CATALOG, load_catalog
from lastro_query_interpreter.catalog.model import Catalog
from lastro_query_interpreter.language.interpreter import Interpreter
from lastro_query_interpreter.language.results import Interpretation, Refused
from lastro_query_interpreter.plan import Comparison, all_of

Verdict = Literal["right", "refused", "wrong"]

_TODAY = date(2026, 3, 10)


async def evaluate(cases: Path, claude: Claude | None) -> list[Figure]:
    """A refusal with another code than the expected one is a miss, but not a wrong answer."""
    if claude:
        return []
    interpreter = Interpreter(load_catalog(DEMO_CATALOG))
    verdicts = []
    for row in read_cases(cases):
        result = interpreter.interpret(row["prompt"], today=_TODAY)
        verdicts.append((judge(result, row, interpreter.catalog), shown(row["prompt"], result)))
    return figures("prompts", verdicts, right=0.9, wrong=0)


def judge(result: Interpretation | Refused, row: dict[str, Any], catalog: Catalog) -> Verdict:
    if isinstance(result, Refused):
        return "right" if row.get("error") in ("ANY", result.code) else "refused"
    if "error" in row or catalog[result.plan.table] is not catalog[row["table"]]:
        return "wrong"
    expected = all_of(Comparison.model_validate(each) for each in row["filters"])
    return "right" if equivalent(result.plan.where, expected, catalog[row["table"]]) else "wrong"


def shown(prompt: str, result: Interpretation | Refused) -> str:
    return f"{prompt} → {result.message if isinstance(result, Refused) else result.summary}"


def figures(
    name: str, verdicts: list[tuple[Verdict, str]], *, right: float, wrong: float
) -> list[Figure]:
    refused = tuple(case for verdict, case in verdicts if verdict == "refused")
    mistaken = tuple(case for verdict, case in verdicts if verdict == "wrong")
    total = len(verdicts)
    return [
        Figure(f"{name}: right", total - len(refused) - len(mistaken), total, right),
        Figure(f"{name}: refused", len(refused), total, misses=refused),
        Figure(f"{name}: silently wrong", len(mistaken), total, at_most=wrong, misses=mistaken),
    ]
