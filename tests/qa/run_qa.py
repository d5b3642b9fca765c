"""Run the QA plan against a Lastro that has the demo catalog."""

import argparse
import asyncio
import os
import sys
from pathlib import Path

from tests.qa.config import BASE_URL, IDLE_SECONDS, Target
from tests.qa.outcomes import attempt
from tests.qa.reporter import tally, write_reports
from tests.qa.test_cases import SCENARIOS


def parse_options(arguments):
    parser = argparse.ArgumentParser(prog="python -m tests.qa.run_qa", description=__doc__)
    parser.add_argument("--base-url", default=BASE_URL, help="http:// or ws://")
    parser.add_argument("--output-dir", type=Path, default=Path("reports"))
    parser.add_argument("--protocol", choices=["all", "rest", "websocket"], default="all")
    parser.add_argument("--verbose", action="store_true", help="list what passes too")
    parser.add_argument(
        "--idle-seconds",
        type=float,
        default=os.environ.get("LASTRO_QUERY_IDLE_SECONDS") or IDLE_SECONDS,
        help="the server's LASTRO_QUERY_IDLE_SECONDS",
    )
    options = parser.parse_args(arguments)
    if not options.base_url.startswith(("http://", "https://", "ws://", "wss://")):
        parser.error("--base-url must start with http://, https://, ws:// or wss://")
    return options


async def run_scenarios(options):
    target = Target(options.base_url, os.environ.get("LASTRO_API_KEY"), options.idle_seconds)
    results = []
    for scenario in SCENARIOS:
        if options.protocol in ("all", scenario.protocol):
            results.append(result := await attempt(scenario, target))
            if options.verbose or result.status != "passed":
                print(
                    f"{result.status:7} {scenario.id:5} {scenario.title}  {result.detail}".strip()
                )
    return results


def main(arguments=None):
    options = parse_options(arguments)
    results = asyncio.run(run_scenarios(options))
    reports = write_reports(results, options.base_url, options.output_dir)
    counts = tally(results)
    print("{passed} of {total} passed, {warnings} with a warning.".format(**counts))
    print("Reports:", *reports)
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
