"""The four success metrics: two from conversations, two from the knowledge-store."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from lastro_bus.work import Work
from lastro_contracts.knowledge import GetLearningFigures
from lastro_contracts.stats import GetStats, Offers, Stats, Week
from lastro_dialogue_engine.stats import repository
from lastro_dialogue_engine.stats.repository import Tally


async def get_stats(zone: ZoneInfo, work: Work, query: GetStats) -> Stats:
    learning = await work.bus.ask(GetLearningFigures(weeks=query.filter.weeks))
    tallies = await repository.tallies(work.db, zone.key)
    facts = {week.week: (week.learned, week.corrected) for week in learning.weeks}
    total = tallies[None]
    return Stats(
        answered_without_gestor=_share(total.answered_alone, total.questions),
        facts_per_week=learning.learned_last_7_days,
        extraction_rate=_share(total.answers_that_taught, total.answers),
        precision=_share(learning.learned - learning.corrected, learning.learned),
        questions=total.questions,
        answers=total.answers,
        current_facts=learning.current_facts,
        open_requests=await repository.count_open(work.db),
        median_seconds_to_answer=total.median_seconds_to_answer,
        weeks=[
            _week(monday, tallies.get(monday, Tally()), *facts.get(monday, (0, 0)))
            for monday in _mondays(datetime.now(zone).date(), query.filter.weeks)
        ],
        gaps=await repository.most_asked_gaps(work.db),
        offers=Offers(
            made=total.offers_made, accepted=total.offers_accepted, declined=total.offers_declined
        ),
        repeated=await repository.repeated_matters(work.db),
    )


def _mondays(today: date, count: int) -> list[date]:
    return [today - timedelta(days=today.weekday(), weeks=ago) for ago in reversed(range(count))]


def _week(monday: date, tally: Tally, learned: int, corrected: int) -> Week:
    return Week(
        week=monday,
        answered_without_gestor=_share(tally.answered_alone, tally.questions),
        facts_per_week=learned,
        extraction_rate=_share(tally.answers_that_taught, tally.answers),
        precision=_share(learned - corrected, learned),
        questions=tally.questions,
        median_seconds_to_answer=tally.median_seconds_to_answer,
    )


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
