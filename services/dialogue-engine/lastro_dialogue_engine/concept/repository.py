"""The unknown terms that still wait for a definition."""

from uuid import UUID

from lastro_database.pool import Connection


async def open_terms(db: Connection) -> list[tuple[UUID, str]]:
    """Each open request for a definition with its word, oldest first."""
    rows = await db.fetch(
        """
        SELECT id, topic FROM help_requests
        WHERE kind = 'term' AND status = 'open' ORDER BY position
        """
    )
    return [(row["id"], row["topic"]) for row in rows]
