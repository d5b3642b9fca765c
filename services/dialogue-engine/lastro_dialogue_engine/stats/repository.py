"""The counts behind the figures."""

from datetime import date

from lastro_contracts.base import Model
from lastro_contracts.stats import Gap, RepeatedMatter
from lastro_database.pool import Connection


class Tally(Model):
    questions: int = 0
    answered_alone: int = 0
    offers_made: int = 0
    offers_accepted: int = 0
    offers_declined: int = 0
    answers: int = 0
    answers_that_taught: int = 0
    median_seconds_to_answer: float | None = None


# Each gives a row for every week, and one with a null week for all time.
_TALLIES = (
    """
    SELECT date_trunc('week', created_at AT TIME ZONE $1)::date AS week,
           count(*) FILTER (WHERE offer IS NULL OR offer = 'made') AS questions,
           count(*) FILTER (WHERE outcome = 'answered' OR offer = 'accepted') AS answered_alone,
           count(*) FILTER (WHERE offer = 'made') AS offers_made,
           count(*) FILTER (WHERE offer = 'accepted') AS offers_accepted,
           count(*) FILTER (WHERE offer = 'declined') AS offers_declined
    FROM messages
    WHERE skill = 'hospital' AND NOT late
      AND (outcome IN ('answered', 'partial', 'escalated') OR offer IS NOT NULL)
    GROUP BY ROLLUP (1)
    """,
    """
    SELECT date_trunc('week', a.created_at AT TIME ZONE $1)::date AS week, count(*) AS answers,
           count(*) FILTER (WHERE result = 'learned') AS answers_that_taught
    FROM answers a JOIN help_requests r ON r.id = a.help_request_id
    WHERE r.kind = 'hospital' AND result <> 'pending' AND a.kind NOT IN ('chatter', 'retracted')
    GROUP BY ROLLUP (1)
    """,
    """
    SELECT date_trunc('week', closed_at AT TIME ZONE $1)::date AS week,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY extract(epoch FROM closed_at - created_at))
               AS median_seconds_to_answer
    FROM help_requests WHERE status = 'answered'
    GROUP BY ROLLUP (1)
    """,
)


async def tallies(db: Connection, zone: str) -> dict[date | None, Tally]:
    """By week, and under None for all time."""
    columns: dict[date | None, dict[str, float]] = {}
    for query in _TALLIES:
        for row in await db.fetch(query, zone):
            counts = dict(row)
            columns.setdefault(counts.pop("week"), {}).update(counts)
    return {week: Tally.model_validate(counts) for week, counts in columns.items()}


async def count_open(db: Connection) -> int:
    count: int = await db.fetchval("SELECT count(*) FROM help_requests WHERE status = 'open'")
    return count


async def most_asked_gaps(db: Connection) -> list[Gap]:
    rows = await db.fetch(
        """
        SELECT id AS help_request_id, kind, gist AS question, hospital_name, demand
        FROM help_requests WHERE status = 'open' AND merge_key IS NOT NULL
        ORDER BY demand DESC, position LIMIT 10
        """
    )
    return [Gap.model_validate(dict(row)) for row in rows]


async def repeated_matters(db: Connection) -> list[RepeatedMatter]:
    """Two requests are one matter if they asked the same, or if one fact answered both."""
    rows = await db.fetch(
        """
        SELECT hospital_id, max(hospital_name) AS hospital_name, count(*) AS times,
               (array_agg(gist ORDER BY position DESC))[1] AS question
        FROM (
            SELECT *, coalesce(
                max(answered_as) OVER (PARTITION BY merge_key),
                -- A question's key changes when an attribute is added or removed.
                max(answered_as) OVER (PARTITION BY hospital_id, lower(gist)),
                merge_key
            ) AS matter
            FROM help_requests WHERE hospital_id IS NOT NULL AND merge_key IS NOT NULL
        ) r
        GROUP BY hospital_id, matter HAVING count(*) > 1
        ORDER BY times DESC, max(position) DESC LIMIT 20
        """
    )
    return [RepeatedMatter.model_validate(dict(row)) for row in rows]
