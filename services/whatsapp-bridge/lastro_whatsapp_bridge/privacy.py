"""Forgetting: one person when they ask for it, and everything else in time."""

from datetime import timedelta

from lastro_bus.work import Work
from lastro_contracts.erasure import Traces


async def erase_traces(work: Work, traces: Traces) -> None:
    await work.db.execute("DELETE FROM contacts WHERE conversation_id = $1", traces.conversation_id)


async def forget_old(retention: timedelta, work: Work) -> None:
    db = work.db
    # Meta repeats a webhook for 7 days, and tries to deliver a message for 30.
    await db.execute("DELETE FROM seen WHERE seen_at < now() - interval '8 days'")
    await db.execute(
        """
        DELETE FROM outgoing WHERE created_at < now() - $1::interval
            OR (created_at < now() - interval '31 days' AND state NOT IN ('invited', 'undelivered'))
        """,
        retention,
    )
    await db.execute("DELETE FROM media WHERE created_at < now() - $1::interval", retention)
    # Someone who asked us to stop is remembered, or we might write to them again.
    await db.execute(
        """
        DELETE FROM contacts WHERE stopped_at_seq IS NULL
            AND greatest(wrote_at, paced_until) < now() - $1::interval - interval '1 day'
        """,
        retention,
    )
