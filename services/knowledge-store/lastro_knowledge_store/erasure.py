"""Takes doctors' words out of what is known, on request and in time. The facts themselves stay."""

from datetime import timedelta
from uuid import UUID

from lastro_bus.erasing import reword_rows
from lastro_bus.scrubbing import Scrubber
from lastro_bus.work import Work
from lastro_contracts.erasure import Traces, digest
from lastro_database.pool import Connection
from lastro_hospital.matters import keywords_of

_WORDS_BY_HOSPITAL = {
    "claims": "question, value",
    "reviews": "question, value, addition",
    "fact_versions": "value",
    "conhecimento_hospitais": "question, questions, notice",
}


async def erase_traces(work: Work, traces: Traces) -> Traces:
    db = work.db
    # Whoever changes a fact or decides a review holds its hospital's lock.
    await db.execute("SELECT FROM hospitais ORDER BY id FOR NO KEY UPDATE")
    traces = await _with_their_questions(db, await _without_their_reviews(db, traces))
    traces = await _with_values_that_name_them(db, traces)
    scrubber, hospitals = Scrubber(traces), list(traces.hospital_ids)
    answers = list(traces.shared_ids | traces.answer_ids)
    await reword_rows(db, scrubber, "answers", "relay", "id = ANY($1)", answers, names=True)
    held = _WORDS_BY_HOSPITAL["reviews"]
    await reword_rows(db, scrubber, "reviews", held, "answer_id = ANY($1)", answers, names=True)
    for table, columns in _WORDS_BY_HOSPITAL.items():
        where = "hospital_id = ANY($1)"
        await reword_rows(db, scrubber, table, columns, where, hospitals, names=False)
    for fact in await db.fetch(
        "SELECT id, valor FROM conhecimento_hospitais WHERE hospital_id = ANY($1)", hospitals
    ):
        if (value := scrubber.reword(fact["valor"], names=False)) != fact["valor"]:
            update = "UPDATE conhecimento_hospitais SET valor = $2 WHERE id = $1"
            await db.execute(update, fact["id"], value)
    return traces


async def _without_their_reviews(db: Connection, traces: Traces) -> Traces:
    """Their disputes go, and what was held of an answer that nobody else waits for."""
    rows = await db.fetch(
        """
        WITH theirs AS (
            UPDATE answers SET relay = '' WHERE ARRAY[id, help_request_id] && $1 RETURNING id
        ), never_stood AS (  -- format 1 kept a review's words in a claim
            DELETE FROM claims WHERE id = ANY($1) AND status IN ('withdrawn', 'rejected')
                AND id NOT IN (SELECT learned_from FROM fact_versions WHERE learned_from NOTNULL)
        ), upheld AS (
            UPDATE claims SET question = NULL WHERE id = ANY($1) AND approved_at IS NOT NULL
                AND status NOT IN ('withdrawn', 'rejected')
        )
        DELETE FROM reviews WHERE id = ANY($1) OR answer_id IN (SELECT * FROM theirs) RETURNING id
        """,
        list(traces.own_ids),
    )
    return traces.model_copy(update={"own_ids": traces.own_ids | {row["id"] for row in rows}})


async def _with_their_questions(db: Connection, traces: Traces) -> Traces:
    """As they were made public, here and wherever a gestor reused the answer."""
    rows = await db.fetch(
        """
        SELECT question, string_agg(value, ' ') AS answer, ARRAY(
            SELECT hospital_id FROM claims WHERE question = said.question
            UNION SELECT hospital_id FROM reviews
            WHERE question = said.question AND hospital_id IS NOT NULL
        ) AS hospital_ids
        FROM (
            SELECT question, value FROM claims WHERE answer_id = ANY($1)
            UNION ALL SELECT question, value FROM reviews WHERE answer_id = ANY($1)
        ) said
        WHERE question IS NOT NULL GROUP BY question
        """,
        list(traces.answer_ids),
    )
    new = [row for row in rows if digest(row["question"].lower(), traces.id) not in traces.phrases]
    keywords = {row["question"]: keywords_of(row["question"], row["answer"]) for row in new}
    return _at(traces, {it for row in rows for it in row["hospital_ids"]}).rewording(keywords)


async def _with_values_that_name_them(db: Connection, traces: Traces) -> Traces:
    rows = await db.fetch(
        "SELECT hospital_id, value FROM claims WHERE answer_id = ANY($1)",
        list(traces.shared_ids | traces.answer_ids),
    )
    unnamed = Scrubber(traces).without_names
    named = [row for row in rows if unnamed(row["value"]) != row["value"]]
    values = {row["value"]: unnamed(row["value"]) for row in named}
    return _at(traces, {row["hospital_id"] for row in named}).rewording(values)


def _at(traces: Traces, hospital_ids: set[UUID]) -> Traces:
    return traces.model_copy(update={"hospital_ids": traces.hospital_ids | hospital_ids})


async def forget_old_questions(retention: timedelta, work: Work) -> None:
    """Once a conversation has expired, no erasure could find what was never screened."""
    await work.db.execute(
        """
        WITH unscreened AS (
            UPDATE answers SET relay = '' WHERE relay <> '' AND revised_at < now() - $1::interval
        )
        DELETE FROM reviews WHERE created_at < now() - $1::interval
            AND (status <> 'pending' OR reason IN ('held', 'disputed'))
        """,
        retention,
    )
