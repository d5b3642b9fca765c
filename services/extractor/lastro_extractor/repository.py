"""The stored analyses."""

from lastro_contracts.answers import Analysis, AnswerRevision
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
