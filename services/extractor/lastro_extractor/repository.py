"""The stored analyses."""

from lastro_bus.work import Work
from lastro_contracts.answers import Analysis, AnswerRevision
from lastro_contracts.erasure import Traces
from lastro_database.pool import Connection


async def stored(db: Connection, answer: AnswerRevision) -> Analysis | None:
    """An analysis from before answers were screened does not count."""
    found = await db.fetchval(
        """
        SELECT analysis FROM analyses
        WHERE answer_id = $1 AND revision = $2 AND jsonb_typeof(analysis -> 'concerns') = 'array'
        """,
        answer.id,
        answer.revision,
    )
    return Analysis.model_validate(found) if found else None


async def save(db: Connection, answer: AnswerRevision, analysis: Analysis) -> Analysis:
    """Returns the analysis that stands, which is the first if two replicas read at once."""
    await db.execute(
        """
        INSERT INTO analyses (answer_id, revision, analysis) VALUES ($1, $2, $3)
        ON CONFLICT (answer_id, revision) DO UPDATE SET analysis = excluded.analysis
        WHERE jsonb_typeof(analyses.analysis -> 'concerns') IS DISTINCT FROM 'array'
        """,
        answer.id,
        answer.revision,
        analysis,
    )
    return await stored(db, answer) or analysis


async def erase(work: Work, traces: Traces) -> None:
    ids = traces.own_ids | traces.shared_ids | traces.answer_ids
    await work.db.execute("DELETE FROM analyses WHERE answer_id = ANY($1)", list(ids))


async def forget_old(work: Work) -> None:
    """No event is sent again this late."""
    await work.db.execute("DELETE FROM analyses WHERE created_at < now() - interval '90 days'")
