"""Finding and deleting what a person left here."""

from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.erasure import Tombstone, Traces
from lastro_database.pool import Connection


class Asked(Model):
    """A help request that a person asked."""

    id: UUID
    is_in_their_words: bool
    """They were the first to ask it."""
    question: str
    gist: str
    asked: str
    hospital_name: str | None
    heir_question: str | None
    heir_gist: str | None
    """The words of the first other person who asked it, if anyone did."""


class Given(Model):
    """An answer to one of those requests."""

    id: UUID
    help_request_id: UUID
    text: str
    kind: str | None
    is_to_them: bool


class Identity(Model):
    """Who a person is, besides their conversation."""

    doctor_ids: tuple[UUID, ...] = ()
    names: tuple[str, ...] = ()
    profile: str | None = None
    """The name on their WhatsApp, which may hold any word: "Ana Pediatria"."""


async def lock_requests_of(db: Connection, conversation_id: str) -> list[Asked]:
    """Locked before they are read, so that whoever was just joining one is its heir."""
    await db.execute(
        """
        SELECT FROM help_requests
        WHERE id IN (SELECT help_request_id FROM waiters WHERE conversation_id = $1)
        ORDER BY position FOR UPDATE
        """,
        conversation_id,
    )
    await db.execute("SELECT FROM conversations WHERE id = $1 FOR UPDATE", conversation_id)
    rows = await db.fetch(
        """
        SELECT r.id, r.question, r.gist, r.hospital_name,
               coalesce(r.understanding ->> 'text', r.question) AS asked,
               (heir.position < own.position) IS NOT TRUE AS is_in_their_words,
               heir.question AS heir_question, heir.gist AS heir_gist
        FROM waiters own
        JOIN help_requests r ON r.id = own.help_request_id
        LEFT JOIN LATERAL (
            SELECT * FROM waiters WHERE help_request_id = r.id AND conversation_id <> $1
            ORDER BY position LIMIT 1
        ) heir ON true
        WHERE own.conversation_id = $1 ORDER BY r.position
        """,
        conversation_id,
    )
    return [Asked.model_validate(dict(row)) for row in rows]


async def answers_to(db: Connection, conversation_id: str) -> list[Given]:
    rows = await db.fetch(
        """
        SELECT a.*, (first_asker = $1) IS TRUE AS is_to_them
        FROM answers a JOIN waiters w USING (help_request_id) WHERE w.conversation_id = $1
        """,
        conversation_id,
    )
    return [Given.model_validate(dict(row)) for row in rows]


async def identity_of(db: Connection, conversation_id: str) -> Identity:
    row = await db.fetchrow(
        """
        SELECT ARRAY(SELECT id FROM doctors WHERE phone = c.phone OR known_by = c.id) AS doctor_ids,
            c.name AS profile, ARRAY(
                SELECT name FROM doctors WHERE phone = c.phone OR known_by = c.id UNION
                SELECT sender FROM messages
                WHERE conversation_id = c.id AND author = 'user' AND sender IS NOT NULL
            ) AS names
        FROM conversations c WHERE id = $1
        """,
        conversation_id,
    )
    return Identity.model_validate(dict(row or {}))


async def disputes_of(db: Connection, conversation_id: str) -> list[UUID]:
    rows = await db.fetch("SELECT * FROM disputes WHERE conversation_id = $1", conversation_id)
    return [row["review_id"] for row in rows]


async def hand_over(db: Connection, asked: Asked, understood_as: str) -> None:
    await db.execute(
        """
        UPDATE help_requests SET question = $2, gist = $3, understanding = CASE
            WHEN understanding ? 'text' THEN jsonb_set(understanding, '{text}', to_jsonb($4::text))
            ELSE understanding
        END
        WHERE id = $1
        """,
        asked.id,
        asked.heir_question,
        asked.heir_gist,
        understood_as,
    )


async def delete(db: Connection, conversation_id: str, own_ids: list[UUID]) -> int:
    """Return how many messages there were."""
    count: int = await db.fetchval(
        "SELECT count(*) FROM messages WHERE conversation_id = $1", conversation_id
    )
    await db.execute("DELETE FROM help_requests WHERE id = ANY($1)", own_ids)
    await db.execute("DELETE FROM answers WHERE id = ANY($1)", own_ids)
    await db.execute("DELETE FROM doctors WHERE id = ANY($1)", own_ids)
    await db.execute("DELETE FROM conversations WHERE id = $1", conversation_id)
    return count


async def earlier_erasure(db: Connection, person: str) -> Tombstone | None:
    found = await db.fetchval("SELECT traces FROM erasures WHERE person = $1", person)
    return Tombstone.model_validate(found) if found else None


async def record_erasure(db: Connection, traces: Traces) -> None:
    await db.execute(
        """
        INSERT INTO erasures VALUES ($1, $2, now(), now() + interval '5 seconds')
        ON CONFLICT (person) DO UPDATE
        SET traces = $2, erased_at = now(), resume_at = excluded.resume_at
        """,
        traces.person,
        traces,
    )


async def take_unfinished_erasure(db: Connection) -> Traces | None:
    found = await db.fetchval(
        """
        UPDATE erasures SET resume_at = now() + interval '10 seconds' WHERE person = (
            SELECT person FROM erasures WHERE resume_at <= now()
            ORDER BY resume_at LIMIT 1 FOR UPDATE SKIP LOCKED
        ) RETURNING traces
        """
    )
    return Traces.model_validate(found) if found else None


async def finish_erasure(db: Connection, traces: Traces) -> None:
    """Only ids are kept, for a repeat. One that was begun again meanwhile stays unfinished."""
    await db.execute(
        """
        UPDATE erasures SET traces = $2, resume_at = NULL
        WHERE person = $1 AND (traces ->> 'at')::timestamptz = $3
        """,
        traces.person,
        traces.model_dump(mode="json", exclude={"conversation_id", "phrases", "names"}),
        traces.at,
    )
