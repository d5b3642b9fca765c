"""Forgetting: one person when they ask for it, and everything else in time."""

from datetime import timedelta
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.erasure import Traces
from lastro_database.pool import Connection
from lastro_slack_bridge.help_queue import current_request
from lastro_slack_bridge.outbound import queue, subjects
from lastro_slack_bridge.outbound.records import PostKind


async def erase_traces(work: Work, traces: Traces) -> None:
    """Forget their words here, and queue the posts that show them to be rewritten."""
    questions: dict[UUID, str | None] = dict.fromkeys(traces.own_ids)
    for request_id in traces.shared_ids:
        if request := await current_request(work.bus, request_id):
            questions[request_id] = traces.rewordings.get(request.question, request.question)
    for subject, question in questions.items():
        await subjects.record_erasure(work.db, subject, question)
        await queue.refresh(work.db, PostKind.REQUEST, subject)
        await queue.refresh(work.db, PostKind.REVIEW, subject)
    for digest_id in (await subjects.digests_with(work.db, list(questions))).values():
        await queue.refresh(work.db, PostKind.DIGEST, digest_id)
    await _delete_words_about(work.db, traces.own_ids)


async def _delete_words_about(db: Connection, ids: list[UUID]) -> None:
    await db.execute("DELETE FROM reviews WHERE id = ANY($1)", ids)
    await db.execute("DELETE FROM digest_terms WHERE help_request_id = ANY($1)", ids)
    await db.execute(
        """
        DELETE FROM replies r USING threads p
        WHERE p.subject = ANY($1) AND (p.channel, p.ts) = (r.channel, r.thread_ts)
        """,
        ids,
    )


async def forget_old(retention: timedelta, work: Work) -> None:
    await work.db.execute(
        """
        WITH gone AS (
            DELETE FROM posts WHERE NOT is_open AND position IS NULL
                AND sent_at < now() - $1::interval
            RETURNING subject
        ), terms AS (
            DELETE FROM digest_terms WHERE digest_id IN (SELECT * FROM gone)
        ), deleted AS (DELETE FROM deleted_posts WHERE deleted_at < now() - $1::interval)
        DELETE FROM answers WHERE created_at < now() - $1::interval
        """,
        retention,
    )
    await work.db.execute(
        """
        DELETE FROM reviews r WHERE review ->> 'status' <> 'pending'
            AND NOT EXISTS (SELECT FROM posts WHERE kind = 'review' AND subject = r.id)
            AND (review ->> 'created_at')::timestamptz < now() - $1::interval
        """,
        retention,
    )
    # Slack sends nothing again after a day, so two are enough to know a repeat.
    await work.db.execute(
        """
        DELETE FROM clicks WHERE done AND heard_at < now() - interval '2 days';
        DELETE FROM erasures WHERE erased_at < now() - interval '2 days';
        DELETE FROM replies r WHERE heard_at < now() - interval '2 days' AND NOT EXISTS (
            SELECT FROM threads p WHERE (p.channel, p.ts) = (r.channel, r.thread_ts)
        )
        """
    )
