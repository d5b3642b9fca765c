import argparse
import tempfile
from pathlib import Path

import uvloop

from benchmarks.drill.run import Report, run_drill

_RECOVERY_SECONDS = 10


def show(report: Report) -> bool:
    """Return whether every promise held."""
    print(f"{'fault':<36} {'serving after':>14} {'learning after':>15}")
    for each in report.recoveries:
        print(f"{each.fault:<36} {each.serving_seconds:>12.1f} s {each.learning_seconds:>13.1f} s")
    ledger, audit = report.ledger, report.audit
    print(
        f"\n{len(ledger.acknowledged)} answers acknowledged; failed calls: {dict(ledger.failures)}"
    )
    print(f"The slowest call took {ledger.slowest_seconds:.1f} s.")
    phones = report.whatsapp
    print(
        f"WhatsApp: {phones.expected} messages due, "
        f"{phones.doubled_unknowingly} doubled after a send of unknown outcome.\n"
    )
    allowed = ledger.failures["HTTP 503"] + ledger.failures["gateway gone"]
    was_poisoned = any("poison" in each.fault for each in report.recoveries)
    must_be_zero = {
        "answers lost": audit.lost,
        "effects repeated": audit.repeated,
        "WhatsApp messages lost": phones.lost,
        "WhatsApp messages repeated": phones.repeated,
        "WhatsApp limits broken": phones.violations,
        "false 'não sei'": ledger.false_unknowns,
        "hangs and other 5xx": ledger.failures.total() - allowed,
        "calls dropped by the rolling restart": report.dropped_in_rolling_restart.total(),
        "poison messages not kept": int(was_poisoned and not audit.poison_kept),
        "other dead letters": audit.other_dead_letters,
        f"recoveries over {_RECOVERY_SECONDS} s": sum(
            each.serving_seconds > _RECOVERY_SECONDS for each in report.recoveries
        ),
    }
    for name, found in must_be_zero.items():
        print(f"{name:<40} {found:>5}{'  FAILED' if found else ''}")
    return not any(must_be_zero.values())


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.drill")
    parser.add_argument("--answers", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder to leave the data and logs in")
    parser.add_argument("--nats-nodes", type=int, choices=(1, 3), default=1)
    parser.add_argument("--only", default="", help="only the faults whose names hold this")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).absolute()
        choice = {"nats_nodes": arguments.nats_nodes, "only": arguments.only}
        report = uvloop.run(run_drill(folder, arguments.answers, arguments.seed, **choice))
    return 0 if show(report) else 1


raise SystemExit(main())
