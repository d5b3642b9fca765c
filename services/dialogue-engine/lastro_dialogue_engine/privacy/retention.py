"""Old conversations go; the facts that they led to stay."""

from datetime import timedelta

from lastro_bus.work import Work

# In batches, so that turning the setting down on a large database never holds many locks at once.
_EXPIRED = (
    """
    DELETE FROM help_requests WHERE id IN (
        SELECT id FROM help_requests WHERE closed_at < now() - $1::interval
        LIMIT 10000 FOR UPDATE SKIP LOCKED
    )
    """,
    """
    DELETE FROM messages WHERE (conversation_id, seq) IN (
        SELECT conversation_id, seq FROM messages WHERE created_at < now() - $1::interval
        LIMIT 100000 FOR UPDATE SKIP LOCKED
    )
    """,
    """
    DELETE FROM conversations WHERE id IN (
        SELECT id FROM conversations c WHERE updated_at < now() - $1::interval
          AND NOT EXISTS (SELECT FROM messages WHERE conversation_id = c.id)
          AND NOT EXISTS (SELECT FROM waiters WHERE conversation_id = c.id)
        LIMIT 10000 FOR UPDATE SKIP LOCKED
    )
    """,
    "DELETE FROM erasures WHERE resume_at IS NULL AND erased_at < now() - $1::interval",
)


async def forget_old(retention: timedelta, work: Work) -> None:
    for statement in _EXPIRED:
        await work.db.execute(statement, retention)
