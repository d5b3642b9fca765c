"""Takes an erased person's words out of what is known. The facts themselves stay."""

from lastro_bus.work import Work
from lastro_contracts.erasure import Traces
from lastro_knowledge_store.facts import claims_repository as claims
from lastro_knowledge_store.facts.claim import Status


async def erase_traces(work: Work, traces: Traces) -> None:
    await _reword_questions(work, traces)
    await work.db.execute(
        "UPDATE answers SET relay = '', remainder = '' WHERE help_request_id = ANY($1)",
        traces.own_ids,
    )
    # A dispute that a gestor upheld has become the fact, and keeps its value.
    pending = await work.db.fetch(
        "SELECT id FROM claims WHERE id = ANY($1) AND status = 'pending'", traces.own_ids
    )
    await claims.retire(work.db, (row["id"] for row in pending), Status.WITHDRAWN)
    await work.db.execute(
        """
        UPDATE claims SET question = '[apagado]',
            value = CASE WHEN status = 'live' OR act = 'erase' THEN value ELSE '[apagado]' END
        WHERE id = ANY($1)
        """,
        traces.own_ids,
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
