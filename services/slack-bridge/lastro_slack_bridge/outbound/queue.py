"""The posting queue: the posts that Slack does not show yet, or shows out of date."""

from uuid import NAMESPACE_URL, UUID, uuid5

from lastro_contracts.base import Model
from lastro_database.pool import Connection
from lastro_slack_bridge.outbound.blocks import Message
from lastro_slack_bridge.outbound.records import Post, PostKind

# One that is already waiting keeps its place.
_REQUEUE = """
    position = coalesce(posts.position, nextval('queue_positions')), touches = posts.touches + 1
"""
_DEQUEUE = """
    position = CASE WHEN touches <> $2 THEN nextval('queue_positions') END,
    refusal = NULL, refusals = 0
"""


async def put(
    db: Connection, kind: PostKind, subject: UUID, variant: str = "", data: Model | None = None
) -> None:
    """Have a message posted, or brought up to date if it has been."""
    await db.execute(
        f"""
        INSERT INTO posts (kind, subject, variant, data) VALUES ($1, $2, $3, $4)
        ON CONFLICT (kind, subject, variant) DO UPDATE SET {_REQUEUE}
        """,
        kind,
        subject,
        variant,
        data or {},
    )


async def put_missing(db: Connection, kind: PostKind, subjects: list[UUID]) -> None:
    await db.execute(
        """
        INSERT INTO posts (kind, subject, variant, data) SELECT $1, unnest($2::uuid[]), '', '{}'
        ON CONFLICT DO NOTHING
        """,
        kind,
        subjects,
    )


async def put_notice(db: Connection, channel: str, thread_ts: str, cause: str, text: str) -> None:
    """Say something in a thread, once for each `cause`."""
    await db.execute(
        """
        INSERT INTO posts (kind, subject, variant, data, channel, thread_ts)
        VALUES ('notice', $1, $2, $3, $4, $5) ON CONFLICT DO NOTHING
        """,
        uuid5(NAMESPACE_URL, f"slack:{channel}/{thread_ts}"),
        cause,
        {"text": text},
        channel,
        thread_ts,
    )


async def refresh(db: Connection, kind: PostKind, subject: UUID) -> None:
    await db.execute(f"UPDATE posts SET {_REQUEUE} WHERE kind = $1 AND subject = $2", kind, subject)


async def resend_if_open(db: Connection, channel: str, ts: str) -> None:
    """For a post that seems to be gone: updating it shows whether it must be posted again."""
    await db.execute(
        f"UPDATE posts SET {_REQUEUE}, shown = NULL WHERE channel = $1 AND ts = $2 AND is_open",
        channel,
        ts,
    )


async def record_deletion(db: Connection, channel: str, ts: str, *, has_thread: bool) -> None:
    """Queue the post, which is made again if it still waits for a gestor, now or later."""
    await db.execute(
        f"""
        WITH post AS (
            UPDATE posts SET {_REQUEUE} WHERE channel = $1 AND ts = $2
                AND NOT EXISTS (SELECT FROM deleted_posts WHERE channel = $1 AND ts = $2)
            RETURNING kind, subject
        )
        INSERT INTO deleted_posts AS d (channel, ts, kind, subject, has_thread)
        VALUES ($1, $2, (SELECT kind FROM post), (SELECT subject FROM post), $3)
        ON CONFLICT (channel, ts) DO UPDATE SET has_thread = d.has_thread AND $3
        """,
        channel,
        ts,
        has_thread,
    )


async def bring_open_posts_to(db: Connection, channel: str) -> None:
    """After a change of channel, what still waits for a gestor is asked again in the new one."""
    await db.execute(f"UPDATE posts SET {_REQUEUE} WHERE is_open AND channel <> $1", channel)


async def head(db: Connection, channel: str) -> Post | None:
    """A post that was made in another channel counts as not made."""
    row = await db.fetchrow(
        """
        SELECT p.*, d.ts IS NOT NULL AS is_deleted
        FROM posts p LEFT JOIN deleted_posts d USING (channel, ts)
        WHERE position IS NOT NULL AND retry_at <= now() ORDER BY position LIMIT 1
        """
    )
    if row is None:
        return None
    elsewhere = {} if row["channel"] == channel else {"ts": None, "in_doubt": False}
    return Post.model_validate(dict(row) | elsewhere)


async def variants(db: Connection, kind: PostKind, subject: UUID) -> list[Post]:
    rows = await db.fetch("SELECT * FROM posts WHERE kind = $1 AND subject = $2", kind, subject)
    return [Post.model_validate(dict(row)) for row in rows]


async def begin_posting(db: Connection, post: Post, channel: str, thread_ts: str | None) -> None:
    """Committed before the call, so that a crash during it also leaves the post in doubt."""
    await db.execute(
        """
        UPDATE posts SET in_doubt = true, channel = $2, thread_ts = $3, ts = NULL, data = data ||
            jsonb_build_object('after', (SELECT max(ts) FROM posts WHERE channel = $2))
        WHERE id = $1
        """,
        post.id,
        channel,
        thread_ts,
    )


async def record_fate(db: Connection, post: Post, ts: str | None) -> None:
    """Where the post is, or None if it is known not to be in Slack."""
    await db.execute(
        "UPDATE posts SET in_doubt = false, ts = $2, shown = NULL WHERE id = $1", post.id, ts
    )


async def finish(db: Connection, post: Post, message: Message, check_in: float) -> None:
    await db.execute(
        f"""
        UPDATE posts SET {_DEQUEUE}, shown = $3, is_open = $4, sent_at = now(),
            check_at = CASE WHEN $6 THEN least(check_at, now() + make_interval(secs => $5)) END
        WHERE id = $1
        """,
        post.id,
        post.touches,
        message.fingerprint,
        message.is_open,
        check_in,
        message.takes_answers,
    )


async def drop(db: Connection, post: Post) -> None:
    """Take out a post that has nothing to say."""
    await db.execute(
        "DELETE FROM posts WHERE id = $1 AND touches = $2 AND ts IS NULL", post.id, post.touches
    )
    await db.execute(
        f"UPDATE posts SET {_DEQUEUE}, is_open = false WHERE id = $1", post.id, post.touches
    )


async def set_aside(db: Connection, post: Post, refusal: str, seconds: float) -> None:
    await db.execute(
        """
        UPDATE posts SET refusal = $2, refusals = refusals + 1,
            retry_at = now() + make_interval(secs => $3)
        WHERE id = $1
        """,
        post.id,
        refusal,
        seconds,
    )


async def refusals(db: Connection) -> list[str]:
    rows = await db.fetch(
        "SELECT DISTINCT refusal FROM posts WHERE position IS NOT NULL AND refusal IS NOT NULL"
    )
    return sorted(row["refusal"] for row in rows)
