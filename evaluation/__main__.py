"""`make eval`: prints each skill's figures, and again with Claude when a key is set."""

import argparse
import asyncio
from pathlib import Path

from evaluation.figures import Figure, show
from evaluation.suites import CASES, IN_PROCESS, THROUGH_THE_API, cases_of, run_suite
from lastro_claude.client import Claude
from lastro_claude.settings import ClaudeSettings


async def measure(
    folder: Path, claude: Claude | None, show_misses: bool, lexicon: Path | None = None
) -> list[Figure]:
    figures = []
    for suite in (*IN_PROCESS, *(() if claude else THROUGH_THE_API)):
        if cases_of(suite, folder).exists():
            print(f"\n{suite}, {'with Claude' if claude else 'no API key'}")
            figures += (found := await run_suite(suite, folder, claude, lexicon))
            show(found, show_misses)
    return figures


async def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evaluation", description=__doc__)
    parser.add_argument("--cases", type=Path, default=CASES)
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    parser.add_argument("--lexicon", type=Path, help="dictionary data to import first")
    arguments = parser.parse_args()

    figures = await measure(arguments.cases, None, arguments.misses, arguments.lexicon)
    if not figures:
        parser.error(f"{arguments.cases} has no cases: see those in {CASES}")
    if claude := Claude.from_settings(ClaudeSettings()):
        figures += await measure(arguments.cases, claude, arguments.misses)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
