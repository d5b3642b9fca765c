"""The stored analyses."""

from lastro_bus.work import Work
from lastro_contracts.answers import Analysis, AnswerRevision
from lastro_contracts.erasure import Traces
from lastro_database.pool import Connection


async def claim(db: Connection, answer: AnswerRevision) -> Analysis | None:
    """Hold a revision until the transaction ends, and return its analysis if it has one."""
    key = f"extractor:{answer.id}:{answer.revision}"
    await db.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", key)
    stored = await db.fetchval(
        "SELECT analysis FROM analyses WHERE answer_id = $1 AND revision = $2",
        answer.id,
        answer.revision,
    )
    return Analysis.model_validate(stored) if stored else None


async def save(db: Connection, answer: AnswerRevision, analysis: Analysis) -> None:
    await db.execute(
        "INSERT INTO analyses (answer_id, revision, analysis) VALUES ($1, $2, $3)",
        answer.id,
        answer.revision,
        analysis,
    )


async def erase(work: Work, traces: Traces) -> None:
    await work.db.execute("DELETE FROM analyses WHERE answer_id = ANY($1)", traces.shared_ids)


async def forget_old(work: Work) -> None:
    """No event is sent again this late."""
    await work.db.execute("DELETE FROM analyses WHERE created_at < now() - interval '90 days'")
