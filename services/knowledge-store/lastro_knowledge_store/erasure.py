"""Takes doctors' words out of what is known, on request and in time. The facts themselves stay."""

from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.erasure import Traces
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Status


async def erase_traces(work: Work, traces: Traces) -> None:
    await _reword_questions(work, traces)
    await work.db.execute(
        "UPDATE answers SET relay = '', remainder = '' WHERE ARRAY[id, help_request_id] && $1",
        traces.own_ids,
    )
    pending = await work.db.fetch(
        "SELECT id FROM claims WHERE id = ANY($1) AND status = 'pending'", traces.own_ids
    )
    await claims.retire(work.db, (row["id"] for row in pending), Status.WITHDRAWN)
    await work.db.execute(
        "UPDATE claims SET question = '[apagado]' WHERE id = ANY($1)", traces.own_ids
    )


async def forget_old_questions(retention: timedelta, work: Work) -> None:
    """Once its conversation has expired, no erasure could find a question here."""
    await work.db.execute(
        """
        WITH old AS (
            SELECT id, hospital_id, attribute, question FROM claims
            WHERE said_at < now() - $1::interval AND question <> '[apagado]'
        ), forgotten AS (
            UPDATE claims SET question = '[apagado]' WHERE id IN (SELECT id FROM old)
        )
        UPDATE conhecimento_hospitais f
        SET questions = ARRAY(SELECT unnest(questions) EXCEPT SELECT question FROM old)
        WHERE (hospital_id, atributo) IN (SELECT hospital_id, attribute FROM old)
        """,
        retention,
    )


async def _reword_questions(work: Work, traces: Traces) -> None:
    for theirs, other in traces.rewordings.items():
        await work.db.execute(
            """
            WITH reworded AS (
                UPDATE claims SET question = $3 WHERE answer_id = ANY($1) AND question = $2
                RETURNING hospital_id, attribute
            )
            UPDATE conhecimento_hospitais SET questions = array_replace(questions, $2, $3)
            WHERE (hospital_id, atributo) IN (SELECT * FROM reworded)
            """,
            traces.shared_ids,
            theirs,
            other,
        )
