"""Takes doctors' words out of what is known, on request and in time. The facts themselves stay."""

from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.erasure import Traces
from lastro_hospital.matters import keywords_of


async def erase_traces(work: Work, traces: Traces) -> None:
    db, ids = work.db, [*traces.own_ids, *traces.shared_ids]
    asked = await db.fetch(
        "SELECT * FROM claims WHERE answer_id = ANY($1) AND question IS NOT NULL", ids
    )
    for claim in asked:
        await db.execute(
            """
            WITH reworded AS (
                UPDATE claims SET question = $4
                WHERE hospital_id = $1 AND attribute = $2 AND question = $3
            )
            UPDATE conhecimento_hospitais
            SET questions = array_replace(questions, $3, $4), question = replace(question, $3, $4)
            WHERE hospital_id = $1 AND atributo = $2
            """,
            claim["hospital_id"],
            claim["attribute"],
            claim["question"],
            keywords_of(claim["question"], claim["value"]),
        )
    await db.execute("UPDATE answers SET relay = '' WHERE ARRAY[id, help_request_id] && $1", ids)
    await db.execute("DELETE FROM reviews WHERE ARRAY[id, answer_id] && $1", ids)


async def forget_old_questions(retention: timedelta, work: Work) -> None:
    """Once a conversation has expired, no erasure could find what was never screened."""
    await work.db.execute(
        "DELETE FROM reviews WHERE status <> 'pending' AND created_at < now() - $1::interval",
        retention,
    )
