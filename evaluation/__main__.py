"""`make eval`: prints each skill's figures, and again with Claude when a key is set."""

import argparse
import asyncio
from importlib import import_module
from pathlib import Path

from evaluation.figures import Figure
from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings

# Each is a module here with `evaluate(cases, claude)`, and a file or folder of that name.
SUITES = (
    "hospital_names",
    "doctor_questions",
    "gestor_answers",
    "gestor_text",
    "query_prompts",
    "databases",
)
# These talk to a whole Lastro, with a dictionary if one is given, and need this file of cases.
THROUGH_THE_API = {"month": "month", "dialogues": "dialogues", "routing": "dialogues"}


async def measure(
    folder: Path, claude: Claude | None, show_misses: bool, lexicon: Path | None = None
) -> list[Figure]:
    figures = []
    for suite in (*SUITES, *(() if claude else THROUGH_THE_API)):
        cases = folder / f"{THROUGH_THE_API.get(suite, suite)}.jsonl"
        cases = cases if cases.exists() else folder / suite
        if not cases.exists():
            continue
        options = {"lexicon": lexicon} if suite in THROUGH_THE_API else {}
        print(f"\n{suite}, {'with Claude' if claude else 'no API key'}")
        for figure in await import_module(f"evaluation.{suite}").evaluate(cases, claude, **options):
            figures.append(figure)
            print(f"  {figure}")
            for miss in figure.misses if show_misses else ():
                print(f"      {miss}")
    return figures


async def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evaluation", description=__doc__)
    parser.add_argument("--cases", type=Path, default=Path(__file__).parent / "cases")
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    parser.add_argument("--lexicon", type=Path, help="dictionary data to import first")
    arguments = parser.parse_args()

    figures = await measure(arguments.cases, None, arguments.misses, arguments.lexicon)
    if not figures:
        parser.error(f"{arguments.cases} has none of: {', '.join(f'{s}.jsonl' for s in SUITES)}")
    if claude := Claude.from_settings(ClaudeSettings()):
        figures += await measure(arguments.cases, claude, arguments.misses)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
