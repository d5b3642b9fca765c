"""What is to be sent to each person, and how far it has got. The person's row is locked first."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from lastro_bus.work import Work
from lastro_contracts.base import Model
from lastro_contracts.conversations import ChatMessage, Choice, Delivery, DeliveryState
from lastro_contracts.whatsapp import DeliveryChanged
from lastro_database.pool import Connection
from lastro_whatsapp_bridge.contacts import Person
from lastro_whatsapp_bridge.outbound.composing import Payload, choice_id, payloads_of

HELD = (DeliveryState.INVITED, DeliveryState.UNDELIVERED)
UNSENT = (DeliveryState.PENDING, *HELD)
PROGRESS = (*UNSENT, DeliveryState.SENT, DeliveryState.DELIVERED, DeliveryState.READ)
_WORST_FIRST = (DeliveryState.FAILED, *HELD, DeliveryState.PENDING, *PROGRESS[-3:])


class Outgoing(Model):
    id: UUID
    conversation_id: str
    seq: int
    payload: Payload | None
    state: DeliveryState
    reason: str | None
    attempts: int
    unconfirmed: int
    not_before: datetime


class Send(Model):
    id: UUID
    outgoing_id: UUID
    conversation_id: str
    is_invitation: bool
    created_at: datetime


async def add(db: Connection, person: str, messages: Sequence[ChatMessage]) -> None:
    await db.executemany(
        """
        INSERT INTO outgoing (conversation_id, seq, part, payload, choices)
        VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING
        """,
        [
            (person, message.seq, part, payload, message.choices)
            for message in messages
            for part, payload in enumerate(payloads_of(message))
        ],
    )


async def unsent(db: Connection, person: str) -> list[Outgoing]:
    rows = await db.fetch(
        "SELECT * FROM outgoing WHERE conversation_id = $1 AND state = ANY($2) ORDER BY seq, part",
        person,
        UNSENT,
    )
    return [Outgoing.model_validate(dict(row)) for row in rows]


async def get(db: Connection, outgoing_id: UUID) -> Outgoing:
    [row] = await db.fetch("SELECT * FROM outgoing WHERE id = $1", outgoing_id)
    return Outgoing.model_validate(dict(row))


async def has_incoming(db: Connection, person: str) -> bool:
    return bool(await db.fetchval("SELECT true FROM incoming WHERE conversation_id = $1", person))


async def open_choices(db: Connection, person: Person, target: str) -> dict[str, Choice]:
    """Of the message that has this id or this choice, unless the person has written since."""
    row = await db.fetchrow(
        """
        SELECT seq, choices FROM outgoing o WHERE conversation_id = $1 AND seq >= $2 AND (
            starts_with($3, seq || ':')
            OR EXISTS (SELECT FROM sends WHERE outgoing_id = o.id AND message_id = $3)
        )
        """,
        person.conversation_id,
        person.turn_seq,
        target,
    )
    if row is None:
        return {}
    return {choice_id(row["seq"], at): Choice(**it) for at, it in enumerate(row["choices"])}


async def move(
    work: Work,
    item: Outgoing,
    state: DeliveryState,
    reason: str | None = None,
    warning: str | None = None,
) -> None:
    """A reply in several parts is shown as far along as the least of them."""
    if (item.state, item.reason) == (state, reason):
        return
    await work.db.execute(
        """
        UPDATE outgoing SET state = $2, reason = $3, warning = $4,
            payload = CASE WHEN $2 IN ('delivered', 'read') THEN NULL ELSE payload END
        WHERE id = $1
        """,
        item.id,
        state,
        reason,
        warning,
    )
    [least] = await work.db.fetch(
        """
        SELECT state, reason, nextval('delivery_revisions') AS revision FROM outgoing
        WHERE conversation_id = $1 AND seq = $2 ORDER BY array_position($3::text[], state) LIMIT 1
        """,
        item.conversation_id,
        item.seq,
        _WORST_FIRST,
    )
    changed = DeliveryChanged(
        conversation_id=item.conversation_id,
        seq=item.seq,
        delivery=Delivery(state=least["state"], reason=least["reason"]),
        revision=least["revision"],
    )
    await work.emit(changed)


async def begin_send(db: Connection, item: Outgoing, is_invitation: bool, patience: float) -> Send:
    """Until its outcome is recorded it counts as unconfirmed, and is not sent again at once."""
    [row] = await db.fetch(
        """
        WITH tried AS (
            UPDATE outgoing SET attempts = attempts + 1, unconfirmed = unconfirmed + 1,
                not_before = now() + make_interval(secs => $3)
            WHERE id = $1
        )
        INSERT INTO sends (outgoing_id, is_invitation) VALUES ($1, $2) RETURNING *
        """,
        item.id,
        is_invitation,
        patience,
    )
    return Send(**row, conversation_id=item.conversation_id)


async def find_send(db: Connection, reference: UUID | None, message_id: str) -> Send | None:
    row = await db.fetchrow(
        """
        SELECT s.*, conversation_id FROM sends s JOIN outgoing o ON o.id = outgoing_id
        WHERE s.id = $1 OR message_id = $2
        """,
        reference,
        message_id,
    )
    return Send.model_validate(dict(row)) if row else None


async def record_outcome(db: Connection, send: Send, message_id: str | None, failed: bool) -> bool:
    """False if the send has already failed, or is gone: a late word on it then changes nothing."""
    update = """
        UPDATE sends SET message_id = coalesce($2, message_id), failed = $3
        WHERE id = $1 AND NOT failed RETURNING true
    """
    return bool(await db.fetchval(update, send.id, message_id, failed))


async def was_sent_again(db: Connection, send: Send) -> bool:
    later = """
        SELECT true FROM sends WHERE outgoing_id = $1 AND created_at > $2 AND NOT failed
            AND (NOT is_invitation OR $3)
    """
    return bool(await db.fetchval(later, send.outgoing_id, send.created_at, send.is_invitation))


async def try_again_in(db: Connection, item: Outgoing, seconds: float) -> None:
    await db.execute(
        """
        UPDATE outgoing SET unconfirmed = 0, not_before = now() + make_interval(secs => $2)
        WHERE id = $1
        """,
        item.id,
        seconds,
    )


async def hold_all(db: Connection, warning: str, seconds: float) -> None:
    await db.execute(
        """
        INSERT INTO hold (warning, until) VALUES ($1, now() + make_interval(secs => $2))
        ON CONFLICT (only_row) DO UPDATE SET warning = $1, until = excluded.until
        """,
        warning,
        seconds,
    )


async def held_until(db: Connection) -> datetime | None:
    until: datetime | None = await db.fetchval("SELECT until FROM hold")
    return until


async def lift_hold(db: Connection) -> None:
    await db.execute("DELETE FROM hold")


async def warnings(db: Connection) -> list[str]:
    rows = await db.fetch(
        """
        SELECT warning FROM hold
        UNION SELECT warning FROM outgoing
        WHERE warning IS NOT NULL AND not_before > now() - interval '1 day'
        UNION SELECT count(*) || ' WhatsApp message(s) have waited over five minutes to be sent.'
        FROM outgoing WHERE state = 'pending' AND not_before > now() - interval '1 day'
            AND attempts > 1 AND created_at < now() - interval '5 minutes' HAVING count(*) > 0
        """
    )
    return sorted(row["warning"] for row in rows)
