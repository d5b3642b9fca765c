"""Forgetting: one person when they ask for it, and everything else in time."""

from datetime import timedelta
from uuid import UUID

from lastro_bus.erasing import reword_rows
from lastro_bus.scrubbing import Scrubber
from lastro_bus.work import Work
from lastro_contracts.erasure import Traces
from lastro_database.pool import Connection
from lastro_slack_bridge.outbound import queue, subjects
from lastro_slack_bridge.outbound.records import PostKind


async def erase_traces(work: Work, traces: Traces) -> None:
    """Forget their words here, and queue the posts that show them to be rewritten."""
    db, scrubber = work.db, Scrubber(traces)
    ids = list(traces.own_ids | traces.shared_ids)
    await _delete_words_about(db, list(traces.own_ids))
    await _reword_replies(db, scrubber, ids)
    await reword_rows(db, scrubber, "posts", "data", "subject = ANY($1)", ids, names=True)
    for subject in ids + await _reword_reviews(db, scrubber):
        for kind in (PostKind.REQUEST, PostKind.REVIEW, PostKind.OUTCOME):
            await queue.refresh(db, kind, subject)
    for digest_id in (await subjects.digests_with(db, ids)).values():
        await queue.refresh(db, PostKind.DIGEST, digest_id)


async def _reword_reviews(db: Connection, scrubber: Scrubber) -> list[UUID]:
    changed = []
    for review_id, before in await db.fetch("SELECT id, review::text FROM reviews"):
        if (after := scrubber.scrub(before)) is None:
            await db.execute("DELETE FROM reviews WHERE id = $1", review_id)
        elif after != before:
            update = "UPDATE reviews SET review = $2::text::jsonb WHERE id = $1"
            await db.execute(update, review_id, after)
        if after != before:
            changed.append(review_id)
    return changed


async def _reword_replies(db: Connection, scrubber: Scrubber, ids: list[UUID]) -> None:
    for reply in await db.fetch(
        """
        SELECT r.* FROM replies r JOIN threads p ON (p.channel, p.ts) = (r.channel, r.thread_ts)
        WHERE p.subject = ANY($1)
        """,
        ids,
    ):
        await db.execute(
            "UPDATE replies SET text = $3, relayed = $4 WHERE channel = $1 AND ts = $2",
            reply["channel"],
            reply["ts"],
            scrubber.reword(reply["text"], names=True),
            {key: scrubber.reword(text, names=True) for key, text in reply["relayed"].items()},
        )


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
        DELETE FROM replies r WHERE heard_at < now() - interval '2 days' AND NOT EXISTS (
            SELECT FROM threads p WHERE (p.channel, p.ts) = (r.channel, r.thread_ts)
        )
        """
    )
