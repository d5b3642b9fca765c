"""The people who write, and whose turn it is to be attended.

One replica attends a person at a time. It holds a lease rather than a lock, so no transaction
stays open while Meta or the dialogue-engine thinks. A person's row is locked before their others.
"""

from datetime import datetime, timedelta
from uuid import UUID

from lastro_contracts.base import Model
from lastro_contracts.phones import international
from lastro_database.pool import Connection

_LEASE = timedelta(seconds=5)
_WINDOW = timedelta(hours=24)


class Sender(Model):
    digits: str | None = None
    user_id: str | None = None
    name: str | None = None


class Person(Model):
    conversation_id: str
    phone: str | None
    address: str
    name: str | None
    wrote_at: datetime | None
    invited_at: datetime | None
    stopped_at_seq: int | None
    turn_seq: int
    queued_seq: int
    unread: UUID | None
    paced_until: datetime
    now: datetime
    """By the database's clock, which all replicas share."""

    @property
    def is_in_window(self) -> bool:
        return self.wrote_at is not None and self.now - self.wrote_at < _WINDOW

    @property
    def was_just_invited(self) -> bool:
        return self.invited_at is not None and self.now - self.invited_at < _WINDOW


async def lock_identities(db: Connection) -> None:
    """Parallel webhooks must not make two people of one, nor lock several in different orders."""
    await db.execute("SELECT pg_advisory_xact_lock(hashtext('whatsapp.identities'))")


async def identify(db: Connection, sender: Sender) -> str:
    """The sender's conversation. The phone outranks the user id: the doctors' list goes by it."""
    phone = international(sender.digits) if sender.digits else None
    address = f"+{sender.digits}" if sender.digits else sender.user_id
    found: str | None = await db.fetchval(
        """
        SELECT conversation_id FROM contacts WHERE phone = $1 OR user_id = $2
        ORDER BY (phone = $1) IS TRUE DESC LIMIT 1
        """,
        phone,
        sender.user_id,
    )
    await db.execute(
        "UPDATE contacts SET user_id = NULL WHERE user_id = $1 AND conversation_id <> $2",
        sender.user_id,
        found,
    )
    conversation_id: str = await db.fetchval(
        """
        INSERT INTO contacts AS c (conversation_id, phone, user_id, address, name)
        VALUES (coalesce($1, 'wa-' || gen_random_uuid()), $2, $3, $4, $5)
        ON CONFLICT (conversation_id) DO UPDATE SET phone = coalesce($2, c.phone),
            user_id = coalesce($3, c.user_id), address = $4, name = coalesce($5, c.name)
        RETURNING conversation_id
        """,
        found,
        phone,
        sender.user_id,
        address,
        sender.name,
    )
    return conversation_id


async def with_phone(db: Connection, phone: str) -> str | None:
    found: str | None = await db.fetchval(
        "SELECT conversation_id FROM contacts WHERE phone = $1", phone
    )
    return found


async def lock(db: Connection, conversation_id: str) -> Person | None:
    row = await db.fetchrow(
        """
        SELECT *, clock_timestamp() AS now FROM contacts WHERE conversation_id = $1
        FOR NO KEY UPDATE
        """,
        conversation_id,
    )
    return Person.model_validate(dict(row)) if row else None


async def open_window(db: Connection, conversation_id: str, at: datetime) -> None:
    await db.execute(
        """
        UPDATE contacts SET wrote_at = greatest(wrote_at, least($2, now())), due_at = now(),
            invited_at = CASE WHEN $2 > now() - $3::interval THEN NULL ELSE invited_at END
        WHERE conversation_id = $1
        """,
        conversation_id,
        at,
        _WINDOW,
    )


async def close_window(db: Connection, conversation_id: str, unless_after: datetime) -> None:
    await db.execute(
        "UPDATE contacts SET wrote_at = NULL WHERE conversation_id = $1 AND wrote_at <= $2",
        conversation_id,
        unless_after,
    )


async def wake(db: Connection, conversation_id: str) -> None:
    update = "UPDATE contacts SET due_at = now() WHERE conversation_id = $1"
    await db.execute(update, conversation_id)


async def mark_unread(db: Connection, conversation_id: str, seq: int) -> None:
    """Reading goes back to `seq` if need be: a conversation that expired counts from 1 again."""
    await db.execute(
        """
        UPDATE contacts SET due_at = now(), unread = gen_random_uuid(),
            queued_seq = least(queued_seq, $2 - 1)
        WHERE conversation_id = $1
        """,
        conversation_id,
        seq,
    )


async def mark_read(db: Connection, person: Person, seq: int, *, has_more: bool) -> None:
    """Unless more was said meanwhile."""
    await db.execute(
        """
        UPDATE contacts SET queued_seq = $3, unread = CASE WHEN $4 THEN unread END
        WHERE conversation_id = $1 AND unread = $2
        """,
        person.conversation_id,
        person.unread,
        seq,
        has_more,
    )


async def lease_due(db: Connection, holder: UUID, most: int) -> list[str]:
    """Those who are due, and those whose replica has died."""
    rows = await db.fetch(
        """
        UPDATE contacts SET holder = $1, leased_until = now() + $3::interval, due_at = NULL
        WHERE conversation_id IN (
            SELECT conversation_id FROM contacts
            WHERE (due_at <= now() AND holder IS NULL) OR leased_until < now()
            ORDER BY due_at NULLS FIRST LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
        ) RETURNING conversation_id
        """,
        holder,
        most,
        _LEASE,
    )
    return [row["conversation_id"] for row in rows]


async def renew(db: Connection, holder: UUID, conversation_ids: list[str]) -> None:
    await db.execute(
        """
        UPDATE contacts SET leased_until = now() + $3::interval WHERE conversation_id IN (
            SELECT conversation_id FROM contacts WHERE holder = $1 AND conversation_id = ANY($2)
            FOR NO KEY UPDATE SKIP LOCKED
        )
        """,
        holder,
        conversation_ids,
        _LEASE,
    )


async def release(db: Connection, holder: UUID, conversation_id: str, wait: float | None) -> None:
    await db.execute(
        """
        UPDATE contacts SET holder = NULL, leased_until = NULL,
            due_at = least(due_at, now() + make_interval(secs => $3))
        WHERE conversation_id = $2 AND holder = $1
        """,
        holder,
        conversation_id,
        wait,
    )
