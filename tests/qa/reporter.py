"""A run's results, as Markdown and as JSON."""

import json
from collections import Counter
from datetime import UTC, datetime
from itertools import groupby


def tally(results):
    counts = Counter(result.status for result in results)
    return {
        "total": len(results),
        "passed": counts["passed"] + counts["warning"],
        "warnings": counts["warning"],
        "failed": counts["failed"],
    }


def write_reports(results, base_url, folder):
    by_category = groupby(results, lambda result: result.scenario.category)
    report = {
        "base_url": base_url,
        "finished_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "summary": tally(results),
        "categories": {name: tally(list(group)) for name, group in by_category},
        "results": [
            {
                "id": result.scenario.id,
                "title": result.scenario.title,
                "status": result.status,
                "seconds": round(result.seconds, 3),
                "detail": result.detail,
            }
            for result in results
        ],
    }
    texts = {
        folder / "qa-report.md": _markdown(report),
        folder / "qa-report.json": json.dumps(report, ensure_ascii=False, indent=1),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in texts.items():
        file.write_text(text + "\n", encoding="utf-8")
    return list(texts)


def _markdown(report):
    tallies = report["categories"] | {"All": report["summary"]}
    return "\n\n".join(
        [
            "# Query QA report",
            f"{report['base_url']}, {report['finished_at']}",
            _table([{"category": name, **counts} for name, counts in tallies.items()]),
            _table(report["results"]),
        ]
    )


def _table(rows):
    lines = [map(str.title, rows[0]), ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _cell(value):
    return " ".join(str(value).split()).replace("|", "\\|").replace("<", "&lt;")
