"""Each suite is a module here with `evaluate(cases, claude)`, and cases of the same name."""

from importlib import import_module
from pathlib import Path

from evaluation.figures import Figure
from lastro_claude.client import Claude

CASES = Path(__file__).parent / "cases"
IN_PROCESS = (
    "hospital_names",
    "doctor_questions",
    "gestor_answers",
    "gestor_text",
    "non_answers",
    "query_prompts",
    "databases",
)
THROUGH_THE_API = {"month": "month", "dialogues": "dialogues", "routing": "dialogues"}
"""These talk to a whole Lastro, with a dictionary if one is given. Each names its cases."""


def cases_of(suite: str, folder: Path) -> Path:
    file = folder / f"{THROUGH_THE_API.get(suite, suite)}.jsonl"
    return file if file.exists() else folder / suite


async def run_suite(
    suite: str, folder: Path = CASES, claude: Claude | None = None, lexicon: Path | None = None
) -> list[Figure]:
    options = {"lexicon": lexicon} if suite in THROUGH_THE_API else {}
    module = import_module(f"evaluation.{suite}")
    return list(await module.evaluate(cases_of(suite, folder), claude, **options))
