"""Replies and clicks, from when they are heard until they have had their effect."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from uuid import UUID

from lastro_contracts.base import Model
from lastro_database.pool import Connection
from lastro_slack_bridge.inbound.payloads import Click, Reply
from lastro_slack_bridge.outbound.records import PostKind


class StoredReply(Model):
    ts: str
    thread_ts: str
    author: str
    text: str | None
    changed_ts: Decimal
    revision: int
    relayed: dict[UUID, str]
    parent_kind: PostKind
    parent_subject: UUID


async def save_reply(
    db: Connection, channel: str, reply: Reply, *, overrides_before: datetime | None = None
) -> None:
    """Keep the latest state. Only a new text is a new revision, so a repeat changes nothing.

    What was read from the thread itself also overrides what was heard before `overrides_before`.
    """
    await db.execute(
        """
        INSERT INTO replies AS r (channel, ts, thread_ts, author, text, changed_ts)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (channel, ts) DO UPDATE SET
            text = $5, changed_ts = greatest(r.changed_ts, $6), heard_at = now(),
            revision = r.revision + (r.text IS DISTINCT FROM $5)::integer
        WHERE r.text IS NOT NULL
            AND ($5 IS NULL OR $6 > r.changed_ts OR (r.text <> $5 AND r.heard_at < $7))
        """,
        channel,
        reply.ts,
        reply.thread_ts,
        reply.author,
        reply.text,
        Decimal(reply.changed_ts),
        overrides_before,
    )


async def delete_all_but(
    db: Connection, channel: str, thread_ts: str, present: Sequence[str], heard_before: datetime
) -> None:
    await db.execute(
        """
        UPDATE replies SET text = NULL, revision = revision + 1,
            changed_ts = greatest(changed_ts, extract(epoch FROM now()))
        WHERE channel = $1 AND thread_ts = $2 AND text IS NOT NULL
            AND ts <> ALL($3) AND heard_at < $4
        """,
        channel,
        thread_ts,
        present,
        heard_before,
    )


async def heard_since(db: Connection, channel: str, thread_ts: str, moment: datetime) -> bool:
    return bool(
        await db.fetchval(
            "SELECT true FROM replies WHERE channel = $1 AND thread_ts = $2 AND heard_at >= $3",
            channel,
            thread_ts,
            moment,
        )
    )


async def seconds_ago(db: Connection, seconds: float) -> datetime:
    """By the clock that `heard_at` goes by."""
    moment: datetime = await db.fetchval("SELECT now() - make_interval(secs => $1)", seconds)
    return moment


async def next_reply(db: Connection, channel: str) -> StoredReply | None:
    """The oldest change to a reply under one of our posts. Others wait for theirs to be known."""
    row = await db.fetchrow(
        """
        SELECT r.*, p.kind AS parent_kind, p.subject AS parent_subject
        FROM replies r JOIN threads p ON (p.channel, p.ts) = (r.channel, r.thread_ts)
        WHERE r.revision > r.relayed_revision AND r.channel = $1
        ORDER BY r.changed_ts LIMIT 1
        """,
        channel,
    )
    return StoredReply.model_validate(dict(row)) if row else None


async def mark_relayed(
    db: Connection, channel: str, reply: StoredReply, answers: dict[UUID, str]
) -> bool:
    """False if another replica has done so."""
    return bool(
        await db.fetchval(
            """
            UPDATE replies SET relayed_revision = $3, relayed = $4
            WHERE channel = $1 AND ts = $2 AND relayed_revision < $3 RETURNING true
            """,
            channel,
            reply.ts,
            reply.revision,
            answers,
        )
    )


async def save_click(db: Connection, click: Click) -> None:
    await db.execute(
        """
        INSERT INTO clicks
            (author, action, value, action_ts, message_ts, trigger_id, text, question)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING
        """,
        *_key_of(click),
        click.message_ts,
        click.trigger_id,
        click.text,
        click.question,
    )


async def next_click(db: Connection, _channel: str) -> Click | None:
    """One that opens a form goes first, since Slack allows three seconds for that."""
    row = await db.fetchrow(
        "SELECT * FROM clicks WHERE NOT done ORDER BY action <> 'edit', heard_at LIMIT 1"
    )
    return Click.model_validate(dict(row)) if row else None


async def mark_done(db: Connection, click: Click) -> None:
    await db.execute(
        """
        UPDATE clicks SET done = true, trigger_id = NULL, text = NULL, question = NULL
        WHERE (author, action, value, action_ts) = ($1, $2, $3, $4)
        """,
        *_key_of(click),
    )


def _key_of(click: Click) -> tuple[str, ...]:
    return click.author, click.action, click.value, click.action_ts
