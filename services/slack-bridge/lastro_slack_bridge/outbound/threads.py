"""The threads under our posts, and when each is next read for what was missed."""

from uuid import UUID

from lastro_database.pool import Connection
from lastro_slack_bridge.outbound.records import Post

_CLOSED_THREAD_SLOWDOWN = 12


async def of_request(db: Connection, channel: str, request_id: UUID) -> str | None:
    ts: str | None = await db.fetchval(
        """
        SELECT ts FROM posts p WHERE kind = 'request' AND subject = $2 AND channel = $1
            AND NOT EXISTS (SELECT FROM deleted_posts d WHERE (d.channel, d.ts) = ($1, p.ts))
        """,
        channel,
        request_id,
    )
    return ts


async def is_ours(db: Connection, channel: str, ts: str) -> bool:
    return bool(await db.fetch("SELECT FROM threads WHERE channel = $1 AND ts = $2", channel, ts))


async def is_gone(db: Connection, channel: str, ts: str) -> bool:
    return bool(
        await db.fetchval(
            "SELECT NOT has_thread FROM deleted_posts WHERE channel = $1 AND ts = $2", channel, ts
        )
    )


async def post_at(db: Connection, channel: str, ts: str) -> Post | None:
    row = await db.fetchrow("SELECT * FROM posts WHERE channel = $1 AND ts = $2", channel, ts)
    return Post.model_validate(dict(row)) if row else None


async def next_to_check(db: Connection, channel: str) -> Post | None:
    row = await db.fetchrow(
        """
        SELECT * FROM posts WHERE check_at <= now() AND channel = $1 AND ts IS NOT NULL
        ORDER BY check_at, is_open DESC LIMIT 1
        """,
        channel,
    )
    return Post.model_validate(dict(row)) if row else None


async def check_all_now(db: Connection) -> None:
    await db.execute("UPDATE posts SET check_at = now() WHERE check_at > now()")


async def check_again(db: Connection, post_id: UUID, seconds: float) -> None:
    await db.execute(
        "UPDATE posts SET check_at = now() + make_interval(secs => $2) WHERE id = $1",
        post_id,
        seconds,
    )


async def mark_checked(db: Connection, post_id: UUID, interval: float) -> None:
    """A closed thread is read less often, for a week: its answer may yet be edited or deleted."""
    await db.execute(
        """
        UPDATE posts SET check_at = CASE
            WHEN is_open THEN now() + make_interval(secs => $2)
            WHEN sent_at > now() - interval '7 days' THEN now() + make_interval(secs => $3)
        END
        WHERE id = $1
        """,
        post_id,
        interval,
        interval * _CLOSED_THREAD_SLOWDOWN,
    )
