from benchmarks.drill.run import run_drill


async def test_a_short_drill_loses_nothing_and_repeats_nothing(tmp_path):
    report = await run_drill(tmp_path, answers=300, seed=7, short=True)

    assert len(report.ledger.acknowledged) >= 300
    assert (report.audit.lost, report.audit.repeated, report.ledger.false_unknowns) == (0, 0, 0)
    assert (report.audit.poison_kept, report.audit.other_dead_letters) == (True, 0)
    phones = report.whatsapp
    assert phones.expected > 0 and (phones.lost, phones.repeated, phones.violations) == (0, 0, 0)
    assert report.dropped_in_rolling_restart == {}
    assert report.ledger.failures.keys() <= {"HTTP 503", "gateway gone"}
    assert report.ledger.failures["HTTP 503"] > 0
